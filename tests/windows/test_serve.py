"""`rival serve` on Windows Python under Wine, where a pipe cannot be read with a time limit."""

import asyncio
import re

import aiohttp
import pytest

from tests.windows.test_windows import Computer

pytestmark = pytest.mark.windows


async def test_the_menu_is_sent_and_a_key_goes_on_with_the_game(tmp_path):
    computer = Computer(tmp_path)
    computer.start()
    with computer.python("-m", "rival", "serve", "--port", 0) as server:
        try:
            origin, path = next(
                found.groups()
                for line in server.stdout
                if (found := re.search(r"(http://[^/]+)(\S+)", line.decode(errors="replace")))
            )
            async with asyncio.timeout(180), aiohttp.ClientSession() as client:
                tab = await client.ws_connect(f"{origin}{path}ws", origin=origin)
                await tab.send_json(["hello", False, False])
                assert "Saved games" in await tab.receive_str()
                await tab.send_json(["press", "c"])
                assert (await tab.receive_json())[1]["place"] == "game"
        finally:
            server.terminate()
