"""`rival serve` on Windows Python under Wine, where a pipe cannot be read with a time limit."""

import asyncio
import re

import aiohttp
import pytest

from rival.ui.web.served.seats import ENDED
from tests.windows.test_windows import Computer

pytestmark = pytest.mark.windows


async def shown(tab, words):
    async for message in tab:
        if words in message.data:
            return True
    return False


async def test_escape_acts_with_no_key_after_it_and_quit_ends_the_app(tmp_path):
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
                tab = await client.ws_connect(f"{origin}{path}ws?width=80&height=24", origin=origin)
                assert await shown(tab, '["outline"')
                await tab.send_json(["stdin", "\x1b"])
                assert await shown(tab, "Saved games")
                await tab.send_json(["stdin", "\x11"])
                assert await shown(tab, '["ended", ""]')
                assert not await shown(tab, "")
                assert tab.close_code == ENDED
        finally:
            server.terminate()
