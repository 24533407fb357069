"""Real proxies, set up rightly and wrongly."""

from http.client import HTTPConnection

import pytest

from tests.outside.proxy import plain_proxy
from tools.harness.hosting import (
    QUICK_DUEL,
    finish,
    free_port,
    hosting,
    read_until,
    serving,
    started,
)

TABLE = (*QUICK_DUEL, "--seats", "Ann,open,open")


@pytest.mark.parametrize(
    ("fault", "header"),
    [
        ({"without": "Upgrade"}, "Upgrade"),
        ({"without": "Connection"}, "Upgrade"),
        ({"host": "backend"}, "Host header"),
    ],
)
def test_join_and_the_host_are_told_what_the_proxy_drops(tmp_path, fault, header):
    port = free_port()
    with (
        plain_proxy(tmp_path, port, **fault) as proxy,
        hosting(*TABLE, "--public-url", f"http://localhost:{proxy}", port=port) as host,
    ):
        read_until(host, "You sit as")
        with started("join", host.link) as guest:
            status, printed = finish(guest)
        assert (status, "proxy" in printed, header in printed) == (2, True, True)
        assert "proxy" in read_until(host, header)


@pytest.mark.parametrize(
    ("fault", "header"),
    [
        ({"without": "Upgrade"}, "Upgrade"),
        ({"without": "Host"}, "Host header"),
        ({"host": "backend"}, "Host header"),
    ],
)
def test_the_page_and_the_host_are_told_what_the_proxy_drops(device, tmp_path, fault, header):
    port = free_port()
    with plain_proxy(tmp_path, port, **fault) as proxy, serving(port=port) as club:
        guest = device()
        guest.page.goto(f"http://localhost:{proxy}/")
        assert guest.is_told(header)
        assert header in club.stderr.readline()


def test_a_browser_gets_in_by_a_name_that_is_not_ascii(guest, tmp_path):
    port = free_port()
    with (
        plain_proxy(tmp_path, port) as proxy,
        hosting(*TABLE, "--public-url", f"http://Spaß.test:{proxy}", port=port) as host,
    ):
        assert guest().sit(host.link, "Bo").sees("Bo (you)")


def test_behind_two_proxies_each_guest_has_their_own_limit(tmp_path):
    def status(path, claim):
        http = HTTPConnection("127.0.0.1", outer)
        http.request("GET", path, headers={"X-Forwarded-For": claim})
        with http.getresponse() as response:
            http.close()
            return response.status

    port = free_port()
    with (
        plain_proxy(tmp_path, port) as inner,
        plain_proxy(tmp_path, inner) as outer,
        hosting(*TABLE, "--public-url", f"http://localhost:{outer}", port=port) as host,
    ):
        # Only loopback can call here, so each guest's address comes as from a third proxy.
        guesses = [status("/t/ant", f"192.0.2.{n}, 192.0.2.99") for n in range(11)]
        assert guesses == [404] * 10 + [429]
        assert status(host.link.partition(str(outer))[2], "192.0.2.1") == 200
