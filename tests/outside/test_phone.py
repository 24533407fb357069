"""A club's terminal under a finger, and in small windows."""

import json

from playwright.sync_api import expect

from tests.outside.test_coming_back import stop_the_clock
from tests.outside.visitor import HALF_A_LAPTOP, PHONE, PHONE_ON_ITS_SIDE


def is_inside(box, viewport):
    right, bottom = box["x"] + box["width"], box["y"] + box["height"]
    return (
        min(box["x"], box["y"]) >= 0 and right <= viewport["width"] and bottom <= viewport["height"]
    )


def offer(socket, label):
    socket.send(json.dumps(["screen", {"buttons": [{"key": label.lower(), "label": label}]}]))


def fits(visitor):
    viewport, screen = visitor.page.viewport_size, visitor.page.locator(".xterm-screen")
    assert visitor.terminal("terminal.options.fontSize") >= 12
    assert is_inside(screen.bounding_box(), viewport)
    for button in visitor.page.get_by_role("button").all():
        box = button.bounding_box()
        assert (box["height"] >= 32, is_inside(box, viewport)) == (True, True)
    return screen.bounding_box()


def test_the_type_fits_half_a_laptop(club, device):
    assert fits(device(HALF_A_LAPTOP).open(club))


def test_a_phone_fits_either_way_up_and_its_terminal_never_jumps(club, device):
    phone = device(PHONE, device_scale_factor=2).open(club)
    on_the_menu = fits(phone)
    phone.tap("Choose: down")
    phone.tap("Open")
    expect(phone.button("Draw")).to_be_visible()
    assert fits(phone) == on_the_menu
    phone.page.set_viewport_size(PHONE_ON_ITS_SIDE["viewport"])
    phone.sees("EXPLODING · Party" + " " * 50)
    phone.sees("YOUR TURN")
    assert fits(phone)["width"] > on_the_menu["width"]


def test_taps_are_clicks_each_arrow_goes_its_way_and_a_swipe_scrolls(club, device):
    phone = device(PHONE).open(club)
    phone.tap("Choose: down")
    phone.sees("▶ Party")
    phone.tap("Choose: down")
    phone.sees("▶ Puzzles")
    phone.tap("Choose: up")
    phone.sees("▶ Party")
    phone.tap_on("▶ Party")
    phone.sees("YOUR TURN")
    phone.tap("Help")
    phone.sees("THIS GAME")
    phone.sees("CARDS")
    assert "KEYS" not in phone.text
    for _ in range(6):  # to the end, where the last rival is
        phone.swipe(150, 480, up=450)
    phone.sees("Wren · normal")
    assert "THIS GAME" not in phone.text


def test_the_keyboard_is_asked_for_only_while_typing(club, device):
    def has_keyboard():
        return phone.page.evaluate("document.activeElement.inputMode") != "none"

    phone = device(PHONE).open(club)
    phone.tap("Choose: up")
    phone.sees("▶ Settings")
    assert not has_keyboard()
    phone.tap("Open", "Change")
    expect(phone.box).to_be_focused()
    assert has_keyboard()
    for way_up in (PHONE_ON_ITS_SIDE, PHONE):
        phone.page.set_viewport_size(way_up["viewport"])
        expect(phone.page.locator(".xterm-screen")).to_be_in_viewport(ratio=1)
    phone.page.keyboard.type("Zoq")
    phone.press("Backspace", "e", "Enter")
    expect(phone.box).to_be_hidden()
    phone.sees("Zoe")


def test_drumming_on_hurry_never_lands_on_what_takes_its_place(club, device):
    phone, sockets, heard = device(PHONE), [], []

    def stand_in_for_the_app(socket):
        sockets.append(socket)
        socket.on_message(lambda text: heard.append(json.loads(text)))
        offer(socket, "Hurry")

    def tap_after(milliseconds):
        phone.page.clock.run_for(milliseconds)
        phone.page.touchscreen.tap(spot["x"] + 9, spot["y"] + 9)

    phone.page.clock.install()
    phone.page.route_web_socket("**/ws?*", stand_in_for_the_app)
    phone.page.goto(club)
    spot = phone.button("Hurry").bounding_box()
    stop_the_clock(phone)
    tap_after(400)
    offer(sockets[0], "Draw")
    expect(phone.button("Draw")).to_be_visible()
    for _ in range(6):
        tap_after(500)
    tap_after(800)
    tap_after(100)  # and a double tap draws once
    phone.page.evaluate("0")  # by now the last message has been handed over
    assert [key for kind, key in heard if kind == "press"] == ["hurry", "draw"]


def test_a_finger_that_is_down_while_its_button_changes_presses_nothing(club, device):
    phone, sockets, heard = device(PHONE), [], []

    def stand_in_for_the_app(socket):
        sockets.append(socket)
        socket.on_message(lambda text: heard.append(json.loads(text)))
        offer(socket, "Nope")

    phone.page.route_web_socket("**/ws?*", stand_in_for_the_app)
    phone.page.goto(club)
    phone.button("Nope").hover()
    phone.page.mouse.down()
    offer(sockets[0], "Play")
    expect(phone.button("Play")).to_be_enabled()
    phone.page.mouse.up()
    offer(sockets[0], "Log")
    phone.tap("Log")
    phone.page.evaluate("0")  # by now the last message has been handed over
    assert [key for kind, key in heard if kind == "press"] == ["log"]


def test_typing_replaces_the_text_that_a_box_opens_with(club, device):
    phone = device(PHONE).open(club)
    phone.tap("Choose: up")
    phone.sees("▶ Settings")
    phone.tap("Open", "Change")
    expect(phone.box).to_have_value("You")
    phone.page.keyboard.insert_text("Ann")
    expect(phone.box).to_have_value("Ann")
