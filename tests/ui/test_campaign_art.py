"""The pictures of charms, bosses, doors and icons, and the faces that show them."""

from itertools import combinations
from typing import get_args

import pytest
from textual.app import App

from exploding_tui.art.sheets import sheets
from exploding_tui.art.stocks import charm_colour
from exploding_tui.engine.cards import CARDS
from exploding_tui.engine.charms import CHARMS
from exploding_tui.play.campaign.content import BOSSES
from exploding_tui.play.campaign.run import Door
from exploding_tui.ui.art.cards import LARGE, MEDIUM, SMALL, card_picture
from exploding_tui.ui.art.charms import RARITY_MARKS, boss_picture, charm_face, charm_picture
from exploding_tui.ui.art.doors import Icon, door_face, door_picture, icon_face, icon_picture
from exploding_tui.ui.art.plaques import tile
from exploding_tui.ui.kit.painted import Painted

every_size = pytest.mark.parametrize("size", [SMALL, MEDIUM, LARGE], ids=str)


def pictures(large):
    """A letter that is no colour raises here. A boss that is named for a charm is listed once."""
    return {
        **{name: boss_picture(name, large) for name in BOSSES},
        **{name: charm_picture(name, large) for name in CHARMS},
        **{f"{door} door": door_picture(door, large) for door in get_args(Door)},
        **{f"{icon} icon": icon_picture(icon, large) for icon in get_args(Icon)},
    }


def text_of(face):
    return [face.strip(y).text for y in range(face.height)]


@pytest.mark.parametrize(("large", "width", "height"), [(False, 7, 6), (True, 12, 12)])
def test_everything_has_a_picture_that_fills_its_frame(large, width, height):
    for name, picture in pictures(large).items():
        assert [len(row) for row in picture] == [width] * height, name


def test_no_sheet_is_left_unused():
    assert sum(map(len, sheets().values())) == len(pictures(large=True))


@pytest.mark.parametrize("size", [SMALL, MEDIUM], ids=str)
def test_a_quarter_of_its_pixels_tell_a_picture_from_any_other(size):
    drawn = pictures(size == MEDIUM) | {f"{card} card": card_picture(card, size) for card in CARDS}
    flat = {name: [pixel for row in picture for pixel in row] for name, picture in drawn.items()}
    for one, other in combinations(flat, 2):
        differing = sum(a != b for a, b in zip(flat[one], flat[other], strict=True))
        assert differing >= len(flat[one]) / 4, (one, other)


def test_charms_share_a_colour_only_within_a_family():
    pairs = {(charm.family, charm_colour(name)) for name, charm in CHARMS.items()}
    assert len(pairs) == len(dict(pairs)) == len({colour for _, colour in pairs})


@every_size
def test_a_face_fits_a_card_and_shows_its_whole_title_and_its_rarity(size):
    for name, charm in CHARMS.items():
        face = charm_face(name, size)
        top, *_, first, second = text_of(face)
        assert (face.width, face.height) == size
        assert top.split()[1] == RARITY_MARKS[charm.rarity]
        letters = [*filter(str.isalpha, first + second)]
        assert "".join(letters).startswith("".join(filter(str.isalpha, charm.title))), name


@every_size
def test_a_selected_face_shows_it_without_colour(size):
    assert text_of(charm_face("omen", size, selected=True)) != text_of(charm_face("omen", size))


class ContactSheet(Painted):
    def paint(self, canvas, rows):
        y = 0
        for row in rows:
            for index, face in enumerate(row):
                canvas.paste(index * (face.width + 1), y, face)
            y += row[0].height + 1


def test_contact_sheet(snap_compare):
    tiles = [tile(charm_picture(name, large=False), charm_colour(name)) for name in CHARMS]
    one_of_each_family = ("spyglass", "boomerang", "sledge", "strongbox", "gavel", "pliers", "dice")
    rows = [
        [charm_face(name, MEDIUM, name == "sledge") for name in (*one_of_each_family, "jack")],
        [door_face(door, SMALL) for door in get_args(Door)]
        + [icon_face(icon, SMALL, icon.title()) for icon in get_args(Icon)],
        *(tiles[start : start + 12] for start in range(0, len(tiles), 12)),
    ]

    class Sheet(App):
        def compose(self):
            yield ContactSheet(rows)

    assert snap_compare(Sheet(), terminal_size=(120, sum(row[0].height + 1 for row in rows)))
