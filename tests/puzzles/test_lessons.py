import pytest
from msgspec.structs import replace

from exploding_tui.bots.roster import make_bot
from exploding_tui.engine.cards import CARDS
from exploding_tui.engine.moves import DRAW, PASS
from exploding_tui.engine.replay import last_state
from exploding_tui.puzzles.catalogue import lessons, titled
from exploding_tui.puzzles.study import Study
from tests.puzzles import plain_proof
from tests.puzzles.attempts import can_win, played_by

RELEASED = (
    *("Hot potato", "After you", "Not today", "Crystal ball", "I think not", "Just asking"),
    *("Odd socks", "Ducks in a row", "The decoy", "Spoon fed", "Prickly pair", "Going bananas"),
)
each_puzzle = pytest.mark.parametrize("puzzle", lessons(), ids=lambda puzzle: puzzle.title)
NEAREST_PARTY_CARD = {
    "alter": "future",
    "dig": "skip",
    "swap": "future",
    "reverse": "skip",
    "flee": "skip",
    "snipe": "attack",
    "spy": "future",
    "rig": "shuffle",
    "joker": "spoon",
    "doom": "explosive",
}


class OnlyDraws:
    def __init__(self, slot):
        self.slot = slot

    def choose(self, view, events, rng):
        plain = [move for move in view.legal if move in (DRAW, PASS)]
        return plain[0] if plain else view.legal[self.slot % len(view.legal)]


@each_puzzle
def test_it_can_be_won_from_what_is_shown(puzzle):
    assert can_win(puzzle.record)
    assert plain_proof.can_win(plain_proof.worlds(puzzle.record))


@each_puzzle
def test_its_rating_is_the_provers(puzzle):
    assert puzzle.rating == Study(puzzle.record).rating()


@each_puzzle
def test_only_drawing_loses_whichever_slot_is_chosen(puzzle):
    for slot in range(len(puzzle.record.position.pile)):
        assert last_state(played_by(OnlyDraws(slot), puzzle.record)).winner != 1


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_going_bananas_is_too_devious_for_the_bots(level):
    record = titled("Going bananas").record
    assert last_state(played_by(make_bot(level), record)).winner != 1


def test_the_released_puzzles_keep_their_numbers_and_titles():
    assert [(lesson.id, lesson.title) for lesson in lessons()[:12]] == list(enumerate(RELEASED, 1))


@pytest.mark.parametrize(("card", "stand_in"), NEAREST_PARTY_CARD.items())
def test_each_mayhem_card_has_a_puzzle_that_needs_it(card, stand_in):
    [record] = [puzzle.record for puzzle in lessons() if card in puzzle.teaches]

    def swapped(cards):
        return tuple(stand_in if each == card else each for each in cards)

    pile, hands = record.position.pile, record.position.hands
    dropped = tuple(tuple(each for each in hand if each != card) for hand in hands)
    for others in (dropped, tuple(map(swapped, hands))):
        changed = replace(record.position, pile=swapped(pile), hands=others)
        assert not can_win(replace(record, position=changed))


def test_the_lessons_teach_every_card():
    assert len({puzzle.title for puzzle in lessons()}) == len(lessons()) == 22
    assert {card for puzzle in lessons() for card in puzzle.teaches} == set(CARDS)
    for puzzle in lessons():
        assert set(puzzle.teaches) <= set(dict(last_state(puzzle.record).rules.counts))
