"""One running app for each browser tab. It outlives its websocket, so a locked phone loses nothing."""

import asyncio
import time
from contextlib import suppress

from aiohttp import web

from rival.ui.web.tab import Tab

MOST_SEATS = 4
LONGEST_MESSAGE = 140_000_000
"""Bytes. The page takes a file of up to 100 MB, and sends it in base 64."""
FAILED, FULL, MOVED = 4001, 4002, 4003
"""Why a websocket was closed. start.js has a notice for each."""


class Seat:
    def __init__(self) -> None:
        self.socket: web.WebSocketResponse | None = None
        self.left_at = 0.0
        self._replies: list[str] = []
        self.tab = Tab(self._replies.append)

    async def serve(self, socket: web.WebSocketResponse) -> None:
        """Answer this socket until it closes, or until the tab dials again."""
        earlier, self.socket = self.socket, socket
        try:
            await hang_up(earlier, MOVED)
            async for message in socket:
                if message.type == web.WSMsgType.TEXT and self.socket is socket:
                    self.tab.receive(message.data)
                    while self._replies:
                        await socket.send_str(self._replies.pop(0))
        finally:
            if self.socket is socket:
                self.socket, self.left_at = None, time.monotonic()


class Seats:
    def __init__(self) -> None:
        self._seats: dict[str, Seat] = {}

    def find(self, tab: str) -> Seat | None:
        """The tab's own seat, or a new one in place of the longest empty. None if all are in use."""
        if tab not in self._seats:
            if len(self._seats) >= MOST_SEATS:
                empty = [(seat.left_at, name) for name, seat in self._seats.items() if seat.socket is None]
                if not empty:
                    return None
                self.drop(min(empty)[1])
            self._seats[tab] = Seat()
        return self._seats[tab]

    def drop(self, tab: str) -> None:
        if seat := self._seats.pop(tab, None):
            seat.tab.close()

    async def close(self) -> None:
        await asyncio.gather(*(hang_up(seat.socket, 1001) for seat in self._seats.values()))
        for tab in list(self._seats):
            self.drop(tab)


async def hang_up(socket: web.WebSocketResponse | None, code: int) -> None:
    """A phone that is asleep never answers, so this does not wait long."""
    if socket is not None:
        with suppress(TimeoutError):
            async with asyncio.timeout(0.5):
                await socket.close(code=code)
