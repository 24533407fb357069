"""The cards' pictures and colours."""

import pytest

from exploding_tui.art.palette import PALETTES
from exploding_tui.art.pictures import ART
from exploding_tui.engine.cards import CARDS
from exploding_tui.ui.art.cards import MEDIUM, SMALL, card_picture
from exploding_tui.ui.art.prose import prose_content


@pytest.mark.parametrize(("size", "width", "height"), [(SMALL, 7, 6), (MEDIUM, 12, 12)])
def test_every_card_has_a_picture_that_fills_its_frame(size, width, height):
    for card in CARDS:
        assert [len(row) for row in card_picture(card, size)] == [width] * height, card


def test_no_two_cards_share_a_colour():
    assert len({ART[card].colour for card in CARDS}) == len(CARDS)


def test_only_the_names_of_cards_are_coloured():
    text = "Rigby, in reverse order, played Dig to dig, and drew DOOM! Doom doomed the Spy."
    _, *names = prose_content(text, "#ffffff", PALETTES["dark"]).spans
    assert [text[name.start : name.end] for name in names] == ["Dig", "DOOM", "Doom", "Spy"]
