"""A page that sends what ours never would."""

import pytest

from exploding_tui.protocol import wire
from tests.net.clock import on_fake_clock
from tests.net.mutants import ODD_VALUES
from tests.net.party import Party, moment, small_game
from tests.net.web.test_secrecy import Page


async def at_a_game(folder):
    party = Party(folder, small_game(players=2, skip=1, nope=1))
    page = Page(party, "Ann")
    await moment()
    bob = await party.join("Bob")
    await page.send("command", {"type": "start"})
    return party, page, bob


def asked(page):
    states = (message[1].get("parts", {}).get("state") for _, message in page.received)
    return list(filter(None, states))[-1]["asked"]


@on_fake_clock
async def test_an_answer_to_an_old_prompt_does_nothing(tmp_path):
    party, page, bob = await at_a_game(tmp_path)
    first = asked(page)
    await page.send("act", first, "draw")
    await bob.play("draw")
    await page.send("act", first, "draw")
    await page.send("act", first, "card", "nope")
    assert len(party.saved_game().moves) == 2
    assert "you keep your Nope" in page.html


@on_fake_clock
async def test_nonsense_changes_nothing_and_keeps_the_page(tmp_path):
    party, page, _ = await at_a_game(tmp_path)
    for odd in (value for value in ODD_VALUES if type(value) is not object):
        await page.send("open", "charms", odd)
        await page.send("command", odd)
        for verb in ("slot", "option", "order"):
            await page.send("act", asked(page), verb, None, [odd])
    assert (party.saved_game().moves, page.running.done()) == ((), False)


@pytest.mark.parametrize(
    ("message", "times", "words"),
    [(("say", "hi"), 12, "typing faster"), (("ping", ""), 300, "Too many messages")],
)
@on_fake_clock
async def test_the_protocols_limits_apply(tmp_path, message, times, words):
    _, page, bob = await at_a_game(tmp_path)
    for _ in range(times):
        await page.send_at_once(*message)
    await moment()
    assert words in page.html
    assert len(bob.told(wire.Said)) <= 8


@on_fake_clock
async def test_a_television_comes_back_to_a_locked_table(tmp_path):
    party = Party(tmp_path)
    ann, television = await party.join("Ann"), Page(party, is_television=True)
    await moment()
    await ann.do(wire.SetOptions(locked=True))
    television.running.cancel()
    again = Page(party, is_television=True)
    await moment()
    assert "Scan the code" in again.html
