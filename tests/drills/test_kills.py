import sys
from random import Random

import pytest

from tests.drills.commands import Commands
from tests.drills.kills import Game


@pytest.mark.skipif(sys.platform != "linux", reason="the server is found through /proc")
async def test_a_game_outlives_its_host_its_server_and_a_client(tmp_path):
    async with Commands() as commands:
        game = Game(commands, tmp_path, ("Ann", "Bob"), Random(1))
        await game.play(["host", "client", "server"], "--hand", "defuse=12")  # a long game
    assert game.killed == {"server": 1, "client": 1, "host": 1}
