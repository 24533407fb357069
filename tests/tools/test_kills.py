import sys
from collections import Counter
from random import Random

import aiohttp
import pytest

from tools.drills.commands import Commands
from tools.drills.kills import Game
from tools.harness.hosting import free_port


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="the server is found through /proc")
async def test_a_game_outlives_its_host_its_server_and_a_client(tmp_path):
    victims, killed = ["host", "client", "server"], Counter()
    async with Commands() as commands:
        for number in range(len(victims)):  # bots do not wait, so a game may end before a kill
            if victims:
                game = Game(commands, tmp_path / str(number), ("Ann", "Bob"), Random(1))
                await game.play(victims, "--hand", "defuse=12")  # a long game
                killed += game.killed
    assert killed == {"server": 1, "client": 1, "host": 1}


@pytest.mark.slow
async def test_a_client_that_dies_with_the_ending_unread_can_come_back_for_it(tmp_path):
    hello = {"type": "hello", "token": "sixteen letters.", "name": "Bob", "protocol": 1, "rules": 1}

    async def play_until_the_ending(table):
        await table.send_json(hello)
        while (message := await table.receive_json())["type"] != "ended":
            if ask := message.get("ask"):
                await table.send_json({"type": "answer", "ask": ask["id"], "move": ask["legal"][0]})
        return message

    game = ("roulette", "--seats", "open,open", "--host", "127.0.0.1", "--port", free_port())
    async with Commands() as commands, aiohttp.ClientSession() as http:
        host = await commands.start(tmp_path / "host", "host", *game, "--plain")
        link, _ = await host.prints("http://")
        ann = await commands.join(tmp_path / "Ann", link)
        async with http.ws_connect(f"{link}/ws") as table:
            ending = await play_until_the_ending(table)
        assert await ann.ending() == 0
        async with http.ws_connect(f"{link}/ws") as table:
            assert await play_until_the_ending(table) == ending
            await table.send_json({"type": "noted", "game": 1})
        assert await host.ending() == 0
