import asyncssh
import pytest

from tests.net.guests.test_ssh import connect, free_port, serving


@pytest.mark.slow
async def test_without_a_terminal_a_guest_plays_a_run_of_their_own_by_lines(home):
    port, key = free_port(), asyncssh.generate_private_key("ssh-ed25519")
    with serving("--ssh-port", port):
        async with connect(port, "Campaign", key) as connection:
            first = await connection.run(input="1\nq\n")
        async with connect(port, "campaign", key) as connection:
            second = await connection.run(input="q\n")
    assert "Choose a rival" in first.stdout
    assert first.stdout.endswith("Log in again to go on from here.\n")
    assert ("Choose a rival" in second.stdout, "Duel with" in second.stdout) == (False, True)
    assert not (home / "campaign").exists()
