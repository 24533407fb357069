"""The proxy recipe in the docs, run with a real nginx on loopback."""

import re
import shutil
import subprocess
from contextlib import contextmanager

from tests.manual import examples
from tools.harness.hosting import free_port

(RECIPE,) = examples("nginx")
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


def certificate_in(folder):
    certificate = folder / "fullchain.pem"
    request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost"
    files = ("-keyout", folder / "privkey.pem", "-out", certificate)
    names = ("-addext", "subjectAltName=DNS:localhost")
    subprocess.run([*request.split(), *files, *names], check=True, capture_output=True)
    return certificate


@contextmanager
def tls_proxy(folder, behind):
    """Gives the public URL, and the certificate that a client must trust."""
    certificate, port = certificate_in(folder), free_port()
    recipe = _recipe(behind).replace(CERTIFICATES, str(folder))
    with _nginx(folder, recipe.replace(" 443 ", f" 127.0.0.1:{port} ")):
        yield f"https://localhost:{port}", certificate


@contextmanager
def plain_proxy(folder, behind, without=None, host=None):
    """Gives the port of the recipe with no TLS, and perhaps a header left out or another Host."""
    port = free_port()
    recipe = re.sub(r".*ssl_cert.*", "", _recipe(behind)).replace("443 ssl", f"127.0.0.1:{port}")
    if without:
        recipe = re.sub(f"proxy_set_header {without} .*", "", recipe)
    folder = folder / f"proxy-{port}"
    folder.mkdir()
    with _nginx(folder, recipe.replace("$http_host", host or "$http_host")):
        yield port


def _recipe(behind):
    return RECIPE.text.replace("cards.example.com;", "localhost;").replace(":8765;", f":{behind};")


@contextmanager
def _nginx(folder, recipe):
    (folder / "nginx.conf").write_text(AROUND_THE_RECIPE.format(recipe))
    program = shutil.which("nginx") or "/usr/sbin/nginx"
    command = [program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as nginx:
        try:
            assert any("start worker process" in line for line in nginx.stderr)
            yield
        finally:
            nginx.terminate()
