"""The TLS recipe in docs/network.md, run with a real nginx on loopback."""

import re
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests.hosting import free_port

DOC = Path(__file__).parents[2] / "docs" / "network.md"
CERTIFICATES = "/etc/letsencrypt/live/cards.example.com"
AROUND_THE_RECIPE = """
daemon off; pid nginx.pid; error_log stderr notice;
events {{}}
http {{
    access_log off;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .;
    uwsgi_temp_path .; scgi_temp_path .;
    {}
}}
"""


@contextmanager
def tls_proxy(folder, behind):
    """Gives the public URL, and the certificate that a client must trust."""
    certificate = folder / "fullchain.pem"
    request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost"
    files = ("-keyout", folder / "privkey.pem", "-out", certificate)
    names = ("-addext", "subjectAltName=DNS:localhost")
    subprocess.run([*request.split(), *files, *names], check=True, capture_output=True)
    port = free_port()
    recipe = re.search(r"```nginx\n(.*?)```", DOC.read_text(encoding="utf-8"), re.S)[1]
    recipe = recipe.replace(CERTIFICATES, str(folder)).replace("cards.example.com", "localhost")
    recipe = recipe.replace(" 443 ", f" 127.0.0.1:{port} ").replace(":8765;", f":{behind};")
    (folder / "nginx.conf").write_text(AROUND_THE_RECIPE.format(recipe))
    program = shutil.which("nginx") or "/usr/sbin/nginx"
    command = [program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as nginx:
        try:
            assert any("start worker process" in line for line in nginx.stderr)
            yield f"https://localhost:{port}", certificate
        finally:
            nginx.terminate()
