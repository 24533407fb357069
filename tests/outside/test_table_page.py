"""A table's page, in headless Chromium: whole games, each kind of choice, and careless fingers."""

import re
from itertools import count
from random import Random

import pytest
from playwright.sync_api import expect

from tests.outside.guest import (
    LAPTOP_WINDOW,
    OVER,
    PHONE_HELD_UP,
    PHONE_LYING_DOWN,
    SMALL_PHONE,
)
from tools.harness.hosting import WALKOVER, finish, hosting
from tools.harness.terminal import keep_playing

SIZES = [SMALL_PHONE, PHONE_HELD_UP, PHONE_LYING_DOWN, LAPTOP_WINDOW]
NO_CLOCK = ("--nope-seconds", 0)
TWENTY_FIVE = (
    "defuse=1,future=2,alter=1,skip=1,reverse=1,flee=1,rig=1,attack=1,snipe=1,dig=1,swap=1,"
    "shuffle=1,favor=1,spy=1,sock=3,duck=3,spoon=1,cactus=1,joker=1,banana=1"
)
CROWD = ("--seats", "open" + ",easy" * 7, "--hand", TWENTY_FIVE, "--seed", 2)
DUEL = ("roulette", "--pile", "blank=30", "--seats", "open,open", "--seed", 1, *NO_CLOCK)


def duel(guest, host):
    ann, bo = guest().sit(host.link, "Ann"), guest().sit(host.link, "Bo")
    expect(ann.button("Draw")).to_be_enabled()
    return ann, bo


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("mode", ["party", "mayhem"])
def test_a_whole_game_by_taps_alone(guest, mode, size):
    with hosting(mode, "--seats", "open,normal,easy", "--seed", size[0], *NO_CLOCK) as host:
        zoe = guest(size).sit(host.link, "Zoe")
        assert zoe.play_to_the_end(Random(0)) == set()
        zoe.sees("Accuracy")
        assert all(url.startswith(host.link.partition("/t/")[0]) for url in zoe.requests)


@pytest.mark.parametrize("size", SIZES)
def test_an_alter_and_a_triple_from_a_hand_of_25_at_a_table_of_eight(guest, size, dealing):
    with hosting(*dealing("mayhem", 0), *CROWD, "--pile", "nope=0", *NO_CLOCK) as host:
        zoe = guest(size).sit(host.link, "Zoe")
        expect(zoe.page.get_by_role("group", name="Your hand: 25 cards")).to_be_visible()
        zoe.lift("Alter")
        assert zoe.misfits() == []
        zoe.picture("crowd")
        zoe.tap("Play Alter")
        cards = zoe.page.get_by_role("group", name="The top cards").get_by_role("button")
        expect(cards).to_have_count(3)
        places = [card.bounding_box() for card in cards.all()]
        for index in (0, 1, 0, 2, 0):  # the first is taken back, and goes last
            zoe.touch(cards.nth(index))
        assert [card.get_attribute("data-place") for card in cards.all()] == ["3", "1", "2"]
        assert ([card.bounding_box() for card in cards.all()], zoe.misfits()) == (places, [])
        zoe.picture("alter")
        zoe.tap("Put back")
        zoe.sees("Play cards")
        assert '"order",null,[2,3,1]' in "".join(zoe.sent)

        zoe.lift("Sock")
        zoe.tap("Triple")
        zoe.sees("on whom?")
        assert zoe.misfits() == []
        zoe.picture("target")
        zoe.tap("Choose Pip")
        zoe.sees("Ask for which card?")
        assert zoe.misfits() == []
        zoe.picture("triple")
        zoe.tap("Defuse")
        expect(zoe.log).to_contain_text(re.compile("Defuse from Pip"))


@pytest.mark.parametrize("size", SIZES)
def test_a_slot_in_a_pile_of_35_can_be_changed_until_it_is_confirmed(guest, size, dealing):
    game = (*dealing("party", 0), "--seats", "open,easy", "--hand", "defuse=1,rig=1", *NO_CLOCK)
    with hosting(*game, "--pile", "nope=0,sock=0,duck=0,spoon=0,blank=4", "--seed", 1) as host:
        zoe = guest(size).sit(host.link, "Zoe")
        zoe.lift("Rig")
        zoe.tap("Play Rig")
        zoe.sees("100%")
        zoe.tap("Draw")
        zoe.sees("DEFUSED")
        expect(zoe.button("Hide it")).to_be_disabled()
        zoe.tap("Slot 36, the bottom", "Slot 17")
        assert (zoe.misfits(), zoe.faults_for_access()) == ([], [])
        zoe.picture("slot")
        zoe.tap("Hide it")
        expect(zoe.log).to_contain_text("17")


def test_a_card_lifts_without_a_word_to_the_server_and_a_deadly_draw_is_asked_about(guest):
    only_an_explosive = ("roulette", "--pile", "blank=0", "--hand", "skip=1,defuse=1")
    with hosting(*only_an_explosive, "--seats", "open,easy") as host:
        zoe = guest().sit(host.link, "Zoe")
        expect(zoe.button("Draw")).to_be_enabled()
        zoe.sent.clear()
        zoe.lift("Skip")
        assert zoe.button("Play Skip").is_visible()
        assert [message for message in zoe.sent if "ping" not in message] == []
        zoe.tap("Draw", "No, go back", "Draw", "Yes, draw it")
        expect(zoe.log).to_contain_text("You spent a Defuse")


def test_a_double_tap_under_attack_draws_once_and_a_tap_during_an_update_does_nothing(guest):
    with hosting(*DUEL, "--hand", "attack=1") as host:
        ann, bo = duel(guest, host)
        ann.lift("Attack")
        ann.tap("Play Attack")
        expect(bo.button("Draw")).to_be_enabled()
        bo.button("Draw").dblclick(delay=60)
        bo.sees("the last turn you owe")
        expect(bo.button("Draw")).to_be_enabled()
        assert bo.log.text_content().count("You drew") == 1

        ann.button("Draw").hover()
        ann.page.mouse.down()
        bo.tap("Draw")
        expect(ann.button("Draw")).to_be_enabled()
        ann.page.mouse.up()
        ann.tap("Log")
        ann.sees("What happened")
        assert '"draw"' not in "".join(ann.sent)


def test_a_nope_lands_while_typing_and_a_late_one_is_not_spent(guest):
    game = ("roulette", "--pile", "blank=30", "--hand", "attack=1,nope=1", *NO_CLOCK)
    with hosting(*game, "--seats", "open,open,open") as host:
        ann, bo, cy = (guest().sit(host.link, name) for name in ("Ann", "Bo", "Cy"))
        places = [bo.button(name).bounding_box() for name in ("Nope", "Draw")]
        ann.lift("Attack")
        ann.tap("Play Attack")
        expect(cy.button("Nope")).to_be_enabled()
        assert [bo.button(name).bounding_box() for name in ("Nope", "Draw")] == places
        cy.button("Nope").hover()
        cy.page.mouse.down()

        bo.tap("Chat")
        bo.page.keyboard.insert_text("not so")
        bo.page.set_viewport_size({"width": 390, "height": 420})  # the keyboard has the rest
        expect(bo.button("Nope")).to_be_in_viewport(ratio=1)
        bo.tap("Nope")
        ann.sees("Noped once")
        expect(bo.box).to_be_focused()
        bo.page.keyboard.type(" fast\n")
        expect(ann.log).to_contain_text("Bo: “not so fast”")

        expect(cy.button("Nope")).to_be_enabled()
        cy.page.mouse.up()
        cy.tap("Pass")
        ann.tap("Pass")
        ann.sees("YOUR TURN")
        expect(cy.hand.get_by_role("button", name="Nope")).to_be_visible()


def test_a_game_can_be_finished_by_keyboard_alone(guest):
    keys = {"NOPE?": " ", "DEFUSED": "b\n", "SURE?": "y", "YOUR TURN": "xd"}

    def press():
        prompt = zoe.prompt.inner_text()
        if "FAVOR" in prompt:
            zoe.press("ArrowRight", "Enter")
        elif "You are out" in zoe.text:
            zoe.press("Enter")
        zoe.page.keyboard.type(next((keys[tag] for tag in keys if tag in prompt), ""), delay=30)

    with hosting("party", "--seats", "open,normal", "--seed", 4, *NO_CLOCK) as host:
        zoe = guest(LAPTOP_WINDOW)
        zoe.page.goto(host.link)
        expect(zoe.page.get_by_label("What is your name?")).to_be_focused()
        zoe.page.keyboard.type("Zoe\n")
        keep_playing(press, lambda: OVER.search(zoe.text), [zoe])
        assert "You drew" in zoe.log.text_content()


@pytest.mark.parametrize("size", [SMALL_PHONE, LAPTOP_WINDOW])
def test_axe_finds_nothing_on_any_screen(guest, size):
    screens = count()

    def check(each):
        each.picture(f"screen-{next(screens):02}")
        assert (each.faults_for_access(), each.misfits()) == ([], [])

    def check_panels(*names):
        for name in names:
            zoe.tap("More")
            zoe.touch(zoe.page.locator("#sheet-more").get_by_role("button", name=name))
            expect(zoe.page.locator("#sheet-more")).to_have_count(0)
            check(zoe)

    with hosting("mayhem", "--seats", "open,open,easy", "--seed", 2, *NO_CLOCK) as host:
        zoe, television = guest(size, reduced_motion="reduce"), guest((1920, 1080))
        television.page.goto(f"{host.link}/tv")
        zoe.page.goto(host.link)
        zoe.sees("What is your name?")
        check(zoe)
        zoe.sit(host.link, "Zoe")
        check(zoe)
        check(television)
        check_panels("People", "Invite", "Portrait", "Leave", "Rules")
        zoe.tap("Charms for Zoe")
        zoe.touch(zoe.page.get_by_role("button", name=re.compile("^Omen")))
        expect(
            zoe.page.get_by_role("button", name=re.compile("^Omen"), pressed=True)
        ).to_be_visible()
        check(zoe)
        zoe.tap("Close", "Start")
        zoe.sees("YOUR TURN")
        check(zoe)
        check(television)
        check_panels("Cards")
        for name in ("Log", "Chat", "Close"):
            zoe.tap(name)
            check(zoe)
        zoe.play_to_the_end()
        zoe.sees("Accuracy")
        for each in (zoe, television):
            expect(each.page.locator(".moment")).to_have_count(0)
            check(each)


def test_names_and_chat_stay_text(guest):
    name, line = "<b>\"x'&😀", "<img src=x onerror=alert(1)> שלום \"'&amp; 👍🏽"
    with hosting(*DUEL) as host:
        odd, bo = guest().sit(host.link, name), guest().sit(host.link, "Bo")
        odd.tap("Chat")
        odd.page.keyboard.insert_text(line)
        odd.tap("Send")
        bo.tap("Chat")
        expect(bo.page.locator("#sheet-chat bdi")).to_have_text([name, line])
        expect(bo.page.locator(".seat .name")).to_have_text(name)
        policy = bo.page.request.get(host.link).headers["content-security-policy"]
        assert ("default-src 'self'" in policy, "unsafe" in policy) == (True, False)


def test_a_turn_buzzes_and_is_in_the_title_until_vibration_is_switched_off(guest):
    with hosting(*DUEL) as host:
        ann, bo = duel(guest, host)
        bo.page.evaluate("() => { window.buzzes = 0; navigator.vibrate = () => buzzes++ }")
        bo.tap("Log", "Close")  # a browser lets no page buzz before it is touched
        for _ in range(2):
            ann.tap("Draw")
            expect(bo.page).to_have_title(re.compile("Your move!"))
            assert bo.page.evaluate("buzzes") == 1
            bo.tap("More")
            bo.page.get_by_role("switch", name="Vibration").tap()
            bo.tap("Close", "Draw")
            expect(bo.page).to_have_title("Exploding")


def test_a_table_for_one_game_leaves_its_ending_on_the_page(guest):
    with hosting(*WALKOVER) as host:
        zoe = guest()
        zoe.page.goto(host.link)
        zoe.page.get_by_role("textbox").fill("Zoe")
        zoe.tap("Sit down")
        zoe.sees("the host has closed the table")
        assert finish(host) == (0, "Zoe won!\n")
    assert (zoe.sees("You win game 1!"), zoe.sees("exploded on turn 1")) == (True, True)
    expect(zoe.page.get_by_role("button")).to_have_count(0)


def test_a_reaction_outlasts_its_entrance(guest):
    with hosting(*DUEL) as host:
        ann, bo = duel(guest, host)
        ann.page.evaluate(
            """document.getElementById("bubbles").addEventListener("animationend", (event) => {
                (window.animations ??= []).push([event.animationName, event.target.isConnected]);
            })"""
        )
        bo.touch(bo.page.locator("#prompt .reaction").first)
        ann.page.wait_for_function("() => window.animations?.at(-1)[0] === 'pass'")
        assert ann.page.evaluate("window.animations") == [["slam", True], ["pass", False]]


def test_a_tap_on_anyones_charm_explains_it(guest, tmp_path):
    seats = '[seat.1]\ncharms = ["shovel"]\n[seat.2]\ncharms = ["sledge"]'
    (rules := tmp_path / "game.toml").write_text(f'mode = "party"\nplayers = 2\n{seats}')
    with hosting("--rules", str(rules), "--seats", "open,easy") as host:
        zoe = guest(SMALL_PHONE).sit(host.link, "Zoe")
        expect(zoe.button("Draw")).to_be_enabled()
        zoe.picture("charms")
        assert (zoe.misfits(), zoe.faults_for_access()) == ([], [])
        for charm, words in (("Shovel", "bury the top card"), ("Sledge", "one more turn")):
            zoe.touch(zoe.page.get_by_role("button", name=charm))
            zoe.sees(words)
            zoe.tap("Close")
