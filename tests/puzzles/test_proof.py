from hypothesis import assume, given
from hypothesis import strategies as st
from msgspec.structs import replace

from exploding_tui.engine import legal_moves, parse_move
from exploding_tui.engine.replay import last_state
from exploding_tui.puzzles.study import Study, rivals_move
from exploding_tui.puzzles.worlds import outcomes
from tests.puzzles import plain_proof
from tests.puzzles.attempts import can_win
from tools.harness.games import position, state_at

HELD = "skip attack defuse nope favor future alter dig swap flee snipe reverse spy sock joker"
hands = st.lists(st.sampled_from(HELD.split()), max_size=2).map(" ".join)
piles = st.lists(st.sampled_from(["duck", "skip", "doom", "shuffle", "rig"]), max_size=1).flatmap(
    lambda others: st.permutations([*others, "explosive", "sock"]).map(" ".join)
)


def shown(*layout, top=9, **options):
    record = position(*layout, **options)
    return replace(record, position=replace(record.position, show_top=top, show_hands=True))


def test_the_proof_rejects_a_guess_at_the_pile():
    assert not can_win(position("explosive blank", "skip"))
    assert can_win(shown("explosive blank", "skip"))


def test_the_proof_rejects_a_guess_at_a_hidden_hand():
    layout = ("explosive explosive", "favor", "sock", "defuse")
    assert not can_win(position(*layout))
    assert can_win(shown(*layout))


def test_the_proof_rejects_a_guess_at_where_a_rival_hid_the_explosive():
    """If it is on top, a Dig wins. If it is at the bottom, a draw wins. Only a look tells."""
    assert not can_win(shown("duck explosive sock", "dig", "defuse"))
    assert can_win(shown("duck explosive sock", "dig future", "defuse"))


def test_the_proof_rejects_a_lucky_steal():
    assert can_win(shown("explosive", "sock sock", "skip"))
    assert not can_win(shown("explosive", "sock sock", "skip duck"))


def test_the_proof_rejects_a_lucky_shuffle():
    assert not can_win(shown("explosive duck", "shuffle", ""))


def test_chance_is_counted_whole():
    state = state_at("explosive duck sock skip attack", "shuffle banana banana", "dig dig flee")
    assert len({after.pile for after, _ in outcomes(state, parse_move("shuffle"))}) == 120
    rigged = outcomes(state_at("duck explosive sock skip", "rig", ""), parse_move("rig"))
    assert [after.pile[0] for after, _ in rigged] == ["explosive"] * 6
    assert len({after.pile for after, _ in rigged}) == 6
    stolen = [after.hands[0] for after, _ in outcomes(state, parse_move("pair banana 2"))]
    assert sorted(stolen) == [("dig", "shuffle"), ("flee", "shuffle")]


@given(piles, hands, hands, st.integers(0, 3))
def test_it_agrees_with_a_plainer_proof_on_every_first_move(pile, yours, theirs, top):
    assume(yours)
    record = shown(pile, yours, theirs, top=top)
    study, worlds = Study(record), plain_proof.worlds(record)
    legal = legal_moves(study.opening.state)
    winning = [move for move in legal if plain_proof.forces_win(worlds, move)]
    assert study.prover.winning_moves(study.opening.worlds) == winning


def test_a_rival_takes_a_win_that_is_left_to_them():
    record = shown("duck explosive sock", "skip", "dig attack", moves="draw")
    assert str(rivals_move(record)) in ("dig", "attack")
    after = replace(record, moves=(*record.moves, rivals_move(record)))
    assert not Study(record).prover.could_win(last_state(after))


def test_a_rival_who_is_lost_still_makes_the_player_find_every_move():
    record = shown("duck explosive", "skip skip", "skip", moves="draw")
    assert str(rivals_move(record)) == "skip"


def test_the_slip_is_the_first_move_that_gives_up_the_sure_win():
    record = shown("explosive", "skip skip", "skip", moves="skip, skip, draw")
    study = Study(record)
    plies = study.plies(record.moves)
    assert study.slip(plies) is plies[2]
    assert study.slip(plies[:2]) is None
