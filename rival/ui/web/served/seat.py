"""The one running app. It outlives a websocket, so a locked phone loses nothing."""

import asyncio
from contextlib import suppress

from aiohttp import WSCloseCode, web

from rival.session.reference import log_error
from rival.ui.web.tab import Tab

LONGEST_MESSAGE = 140_000_000
"""Bytes. The page takes a file of up to 100 MB, and sends it in base 64."""
FAILED, MOVED = 4001, 4003
"""Why a websocket was closed. start.js has a notice for each."""


class Seat:
    def __init__(self) -> None:
        self._socket: web.WebSocketResponse | None = None
        self._tab: Tab | None = None
        self._replies: list[str] = []

    async def connect(self, request: web.Request) -> web.StreamResponse:
        """Answer this websocket until it closes, or until a newer one takes its place."""
        # Some versions of Safari drop a compressed websocket, and a local network has no need of one.
        socket = web.WebSocketResponse(heartbeat=20, max_msg_size=LONGEST_MESSAGE, compress=False)
        await socket.prepare(request)
        earlier, self._socket = self._socket, socket
        await _hang_up(earlier, MOVED)
        try:
            async for message in socket:
                if message.type == web.WSMsgType.TEXT and self._socket is socket:
                    self._tab = self._tab or Tab(self._replies.append)
                    self._tab.receive(message.data)
                    while self._replies:
                        await socket.send_str(self._replies.pop(0))
        except ConnectionError:
            pass
        except Exception as error:
            print(f"Rival could not serve a browser. {log_error(error, 'serving a browser')}", flush=True)
            await self.close(FAILED)
        return socket

    async def close(self, code: int = WSCloseCode.GOING_AWAY) -> None:
        await _hang_up(self._socket, code)
        tab, self._tab = self._tab, None
        if tab:
            tab.close()


async def _hang_up(socket: web.WebSocketResponse | None, code: int) -> None:
    """A phone that is asleep never answers, so this does not wait long."""
    if socket is not None:
        with suppress(TimeoutError):
            async with asyncio.timeout(0.5):
                await socket.close(code=code)
