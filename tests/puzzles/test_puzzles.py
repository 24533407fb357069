import pytest
from msgspec.structs import replace

from exploding_tui.bots.arena import play_out
from exploding_tui.bots.roster import make_bot
from exploding_tui.engine.cards import CARDS
from exploding_tui.engine.moves import DRAW, PASS
from exploding_tui.engine.replay import last_state
from exploding_tui.engine.setup import opening_events
from exploding_tui.puzzles.catalogue import puzzle_of, puzzles
from tests.games import position
from tests.puzzles.plain_proof import can_win, worlds

each_puzzle = pytest.mark.parametrize("puzzle", puzzles(), ids=lambda puzzle: puzzle.title)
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
    assert can_win(worlds(puzzle.record))


@each_puzzle
def test_only_drawing_loses_whichever_slot_is_chosen(puzzle):
    record = puzzle.record
    for slot in range(len(record.position.pile)):
        bots = [OnlyDraws(slot), *(make_bot(seat.bot) for seat in record.seats[1:])]
        shown = opening_events(record.position)
        assert play_out(last_state(record), bots, record.bot_seed, shown) != 1


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_going_bananas_is_too_devious_for_the_bots(level):
    record = puzzle_of("puzzle", "Going bananas").record
    bots, shown = [make_bot(level), make_bot("hard")], opening_events(record.position)
    assert play_out(last_state(record), bots, record.bot_seed, shown) != 1


def test_the_proof_rejects_a_guess():
    assert not can_win(worlds(position("explosive blank", "skip")))


def test_the_proof_rejects_a_guess_at_a_hidden_hand():
    record = position("explosive explosive", "favor", "sock", "defuse")
    assert not can_win(worlds(record))
    assert can_win(worlds(replace(record, position=replace(record.position, show_hands=True))))


@pytest.mark.parametrize(("card", "stand_in"), NEAREST_PARTY_CARD.items())
def test_each_mayhem_card_has_a_puzzle_that_needs_it(card, stand_in):
    [record] = [puzzle.record for puzzle in puzzles() if card in puzzle.teaches]

    def swapped(cards):
        return tuple(stand_in if each == card else each for each in cards)

    pile, hands = record.position.pile, record.position.hands
    dropped = tuple(tuple(each for each in hand if each != card) for hand in hands)
    for others in (dropped, tuple(map(swapped, hands))):
        changed = replace(record.position, pile=swapped(pile), hands=others)
        assert not can_win(worlds(replace(record, position=changed)))


def test_the_puzzles_teach_every_card():
    assert len({puzzle.title for puzzle in puzzles()}) == len(puzzles()) == 22
    assert {card for puzzle in puzzles() for card in puzzle.teaches} == set(CARDS)
    for puzzle in puzzles():
        assert set(puzzle.teaches) <= set(dict(last_state(puzzle.record).rules.counts))
