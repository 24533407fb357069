"""The portraits, and the screens that show them."""

from itertools import product

import pytest
from rich.color import Color, ColorSystem

from exploding_tui.art.palette import PALETTES
from exploding_tui.art.portraits.compose import FIGURES, figure_of, portrait
from exploding_tui.common.portraits import PORTRAITS
from exploding_tui.engine import make_rules
from exploding_tui.engine.modes import Choices
from exploding_tui.narration.cast import CAST
from exploding_tui.narration.faces import MOODS
from exploding_tui.protocol import wire
from exploding_tui.ui.art.canvas import Canvas
from exploding_tui.ui.art.portraits import LARGE, MEDIUM, TINY, paint_face
from exploding_tui.ui.kit import requests
from exploding_tui.ui.kit.posters import OutcomePoster
from tests.ui.company import SUDDEN_DEATH, evening
from tests.ui.driving import playing
from tools.harness.games import ending, position

SIZES = [TINY, MEDIUM, pytest.param(LARGE, marks=pytest.mark.slow)]
ASCII = PALETTES["dark"]._replace(ascii_only=True)


def in_sixteen_colours(face, mood, size):
    rows = portrait(face, mood, size)
    return tuple(Color.parse(c).downgrade(ColorSystem.STANDARD).number for r in rows for c in r)


def typed(face, mood, size):
    canvas = Canvas(*size, "#000000")
    paint_face(canvas, 0, 0, face, mood, size, ASCII)
    return "\n".join(canvas.strip(y).text for y in range(size.height))


def test_every_character_and_portrait_is_drawn():
    assert set(FIGURES) == {*CAST, *PORTRAITS}


@pytest.mark.parametrize("size", SIZES)
def test_no_two_faces_or_moods_are_alike_even_in_sixteen_colours(size):
    pictures = {in_sixteen_colours(face, mood, size) for face, mood in product(FIGURES, MOODS)}
    assert len(pictures) == len(FIGURES) * len(MOODS)
    assert {len(picture) for picture in pictures} == {2 * size.area}


def test_no_two_silhouettes_are_alike():
    figures = (figure_of(face, MEDIUM) for face in FIGURES)
    assert len({tuple(bool(dot) for row in f for dot in row) for f in figures}) == len(FIGURES)


@pytest.mark.parametrize("size", [TINY, MEDIUM, LARGE])
def test_in_ascii_each_mood_is_typed(size):
    faces = {typed("Pip", mood, size) for mood in MOODS}
    assert len(faces) == len(MOODS)
    assert all(face.isascii() for face in faces)


async def test_settings_store_a_portrait_and_nothing_else(store):
    async with playing(store, opening=requests.Open("settings")) as you:
        before = store.settings.path.read_text().splitlines()
        await you.burst(*["down"] * 9, "right")
        assert "pirate" in you.text
        assert "▀" in you.text
        assert store.settings.path.read_text().splitlines() == [*before, 'portrait = "pirate"']
        await you.burst("up", "right")
        assert "o  o" in you.text


async def test_help_introduces_the_rivals_and_their_habits(store):
    game = position("duck explosive explosive", "", "", "", seats="You,normal,hard")
    async with playing(store, game, size=(120, 45)) as you:
        await you.burst("question_mark")
        await you.burst("end")
        assert "Otto · normal" in you.prose
        assert "Never dodges on a hunch" in you.prose
        assert "An owl who counts." in you.prose


async def test_the_next_game_from_the_menu_has_a_new_face(store):
    store.games.keep(ending(True), 1)
    async with playing(store, opening=requests.Deal(make_rules("party"))) as you:
        assert [seat.name for seat in you.table.seats] == ["You", "Juno", "Wren", "Hugo"]


@pytest.mark.slow
async def test_a_portrait_is_chosen_in_the_lobby(store, tmp_path):
    async with (
        evening(tmp_path, Choices(mode="party", players=4)) as night,
        night.joined(store, "Ann", portrait="pirate") as you,
    ):
        bo = await night.friend("Bo", portrait="wizard")
        assert bo.client.room.person("Ann").portrait == "pirate"
        await you.sees("Bo")
        await you.press("f", "right", "enter")
        assert you.notices == ["Bo has that portrait."]
        await you.press("right", "enter")
        await bo.until(lambda client: client.room.person("Ann").portrait == "chef")
        assert (you.screen, store.settings.values.portrait) == ("Lobby", "chef")


async def test_a_friend_who_wins_wears_their_portrait_on_the_result(store, tmp_path):
    async with evening(tmp_path, SUDDEN_DEATH) as night, night.joined(store, "Ann") as you:
        await night.friend("Bo", portrait="wizard")
        await you.press("enter")
        await you.sees("YOUR TURN")
        await you.press("d")
        await you.sees("Bo wins game 1!")
        await you.press("s")
        assert you.app.screen.query_one(OutcomePoster).model.face == "wizard"


@pytest.mark.slow
@pytest.mark.parametrize(("size", "players"), [((44, 30), 5), ((80, 24), 5), ((80, 24), 7)])
async def test_faces_leave_room_for_the_lobbys_chat(store, tmp_path, size, players):
    async with (
        evening(tmp_path, Choices(mode="mayhem", players=players)) as night,
        night.joined(store, "Ann", size=size) as you,
    ):
        (await night.friend("Bo")).send(wire.Say("ready?"))
        await you.sees("ready?")
        await you.burst("m", *"yes")
        await you.sees("ready?", "yes")
