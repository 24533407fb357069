from tests.outside.proxy import tls_proxy
from tools.harness.hosting import QUICK_DUEL, finish, free_port, hosting, started


def test_a_game_through_the_documented_proxy(tmp_path):
    port = free_port()
    with (
        tls_proxy(tmp_path, behind=port) as (url, certificate),
        hosting(*QUICK_DUEL, "--seats", "open,easy", "--public-url", url, port=port) as host,
    ):
        assert host.link.startswith(f"{url}/t/")
        with started("join", host.link, "--bot", "easy") as wary:
            status, printed = finish(wary)
        assert (status, "certificate" in printed) == (2, True)
        with started("join", host.link, "--bot", "easy", SSL_CERT_FILE=str(certificate)) as guest:
            status, printed = finish(guest)
        assert (status, "won!" in printed) == (0, True)
