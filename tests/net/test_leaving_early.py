"""A player who goes before the end can still have the game, for their history and its review."""

from exploding_tui.protocol import wire
from tests.net.clock import on_fake_clock
from tests.net.party import Party, play_out


@on_fake_clock
async def test_one_who_left_gets_the_game_on_returning_and_nobody_else_does(tmp_path):
    party = Party(tmp_path)
    ann, bob, cat = await party.begin()
    await bob.leave()
    await play_out(ann, cat)
    namesake = await party.join("Bob", token="another", watch=True)
    await namesake.do(wire.Leave())
    assert namesake.results == []
    (result,) = (await party.join("Bob")).results
    assert (result.seat, result.record.moves) == (2, ann.results[0].record.moves)
    assert result.record.people == (2,)
