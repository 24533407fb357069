"""A table's page over a whole evening: reloads, lost connections, other devices and a club."""

import re
from random import Random

from playwright.sync_api import expect

from tests.outside.guest import OVER, PHONE_LYING_DOWN, SMALL_PHONE, PageGuest
from tests.outside.proxy import tls_proxy
from tests.outside.test_table_page import DUEL, duel
from tools.harness.hosting import free_port, hosting
from tools.harness.terminal import COMMAND, Terminal, keep_playing

OFFLINE = "Trying again…"
A_LINE_THAT_CAN_BE_CUT = """window.WebSocket = class extends WebSocket {
    constructor(url) { window.lastSocket = super(window.isCut ? "/nowhere" : url); }
}"""


def test_a_reload_and_a_restarted_host_keep_the_seat_and_the_unsent_line(guest):
    with hosting(*DUEL, "--hand", "skip=1", port=(port := free_port())) as host:
        ann, bo = duel(guest, host)
        ann.tap("Chat")
        ann.page.keyboard.type("half a li")
        ann.page.reload()
        expect(ann.box).to_have_value("half a li")
        ann.tap("Close", "Draw")
        bo.sees("YOUR TURN")
    bo.sees(OFFLINE)
    with hosting("--resume", port=port):
        expect(bo.page.get_by_text(OFFLINE)).to_be_hidden()
        bo.tap("Draw")
        ann.sees("YOUR TURN")


def test_a_minute_offline_ends_with_what_was_missed_and_the_move_that_a_bot_made(guest):
    with hosting(*DUEL, "--away-seconds", 0) as host:
        ann, bo = guest().sit(host.link, "Ann"), guest()
        bo.page.clock.install()
        bo.page.add_init_script(A_LINE_THAT_CAN_BE_CUT)
        bo.sit(host.link, "Bo").sees("turn 1")
        bo.page.evaluate("() => { window.isCut = true; lastSocket.close() }")
        bo.page.clock.run_for(70_000)
        bo.sees(OFFLINE)
        ann.tap("Draw")
        expect(ann.log).to_contain_text("Bo drew")
        bo.page.evaluate("window.isCut = false")
        bo.sees(re.compile("While you were away: Ann drew.*A bot moved for you"))
        ann.tap("Draw")
        bo.sees("YOUR TURN")


def test_a_second_window_takes_over_and_a_new_device_asks_the_owner(guest):
    with hosting(*DUEL, "--hand", "skip=1") as host:
        ann, bo = duel(guest, host)
        second = PageGuest(bo.page.context)
        second.page.goto(host.link)
        expect(second.hand).to_contain_text("skip")
        bo.tap("Play here instead")
        second.sees("another window")

        new_phone = guest().sit(host.link, "Bo")
        new_phone.sees("The owner is being asked")
        expect(new_phone.hand).not_to_contain_text("skip")
        ann.tap("Give it")
        expect(new_phone.hand).to_contain_text("skip")


def test_the_name_is_filled_in_at_the_next_table_and_the_cookie_is_secure(guest, tmp_path):
    port, zoe = free_port(), guest(ignore_https_errors=True)
    with tls_proxy(tmp_path, behind=port) as (url, _):
        with hosting(*DUEL, "--public-url", url, port=port) as host:
            zoe.sit(host.link, "Zoë")
        with hosting(*DUEL, "--public-url", url, port=port) as host:
            zoe.page.goto(host.link)
            expect(zoe.page.get_by_label("What is your name?")).to_have_value("Zoë")
    assert [cookie["secure"] for cookie in zoe.page.context.cookies()] == [True]


def test_three_phones_play_two_games_of_a_series(guest, home, open_store, dealing):
    listen = ("--host", "127.0.0.1", "--port", str(free_port()), "--ssh-port", "off")
    game = (*dealing("party", 2), "--seats", "open,open,open", "--nope-seconds", "0")
    small = ("--pile", "defuse=0,sock=0,duck=0,spoon=0,cactus=0,banana=0,nope=2")
    with Terminal(COMMAND, "host", *game, *small, *listen, size=(100, 30)) as host:
        host.wait_for("Nobody yet")
        link = re.search(r"http://\S+", host.text)[0]
        phones = [
            guest().sit(link, "Ann"),
            guest(SMALL_PHONE).sit(link, "Bo"),
            guest(PHONE_LYING_DOWN).sit(link, "Cy"),
        ]
        host.wait_for("Cy has sat down")
        rng = Random(0)

        def deal():
            host.catch_up()
            host.press_afresh("\r" if re.search("Lobby|Game over", host.text) else "")

        def act():
            host.catch_up()
            for phone in phones:
                phone.take_a_step(rng)

        for _ in range(2):
            keep_playing(deal, lambda: "turn 1" in host.text, [host])
            for phone in phones:
                phone.sees("turn 1")
            keep_playing(act, lambda: all(OVER.search(phone.text) for phone in phones), phones)
            host.wait_for("Game over")
        scores = [phone.page.get_by_role("table").inner_text() for phone in phones]
        assert scores == [scores[0]] * 3
        phones[0].page.reload()
        phones[0].sees(re.compile("wins? game 2"))
    histories = [open_store(folder).games.all() for folder in (home / "guests").iterdir()]
    assert [len(games) for games in histories] == [2, 2, 2]
