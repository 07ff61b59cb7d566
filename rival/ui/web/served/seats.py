"""One running app for each browser tab. It outlives its websocket, so a locked phone loses nothing."""

import asyncio
import json
import os
import sys
import time
from asyncio.subprocess import PIPE, Process
from contextlib import suppress
from pathlib import Path

from aiohttp import web

import rival

MOST_SEATS = 4
LONGEST_MESSAGE = 140_000_000
"""Bytes. The page takes a file of up to 100 MB, and sends it in base 64."""
ENDED, FAILED, FULL, MOVED = 4000, 4001, 4002, 4003
"""Why a websocket was closed. start.js has the words for each."""
_PATIENCE = 5
"""Seconds to wait for a browser to take a frame, or for an app to quit."""
_SLOWEST_LINE = 100_000
"""Bytes a second, for the further time that a download may take."""


class Seat:
    def __init__(self, touch: bool) -> None:
        self.socket: web.WebSocketResponse | None = None
        self.left_at = 0.0
        self.ended = False
        self._touch = touch
        self._running: tuple[Process, asyncio.Task[None]] | None = None
        self._starting = asyncio.Lock()

    async def join(self, socket: web.WebSocketResponse, width: int, height: int) -> None:
        earlier, self.socket = self.socket, socket
        async with self._starting:
            if self._running is None:
                process = await _start_app(self._touch, width, height)
                self._running = process, asyncio.create_task(self._relay(process))
            else:
                await self.pass_on(json.dumps(["rejoin", {"width": width, "height": height}]))
        await hang_up(earlier, MOVED)

    def leave(self, socket: web.WebSocketResponse) -> None:
        if self.socket is socket:
            self.socket, self.left_at = None, time.monotonic()

    async def pass_on(self, message: str) -> None:
        if self._running and (pipe := self._running[0].stdin):
            with suppress(ConnectionError):  # The app has ended, and `_relay` will say so.
                pipe.write(message.replace("\n", " ").encode() + b"\n")
                await pipe.drain()

    async def stop(self) -> None:
        async with self._starting:
            if self._running:
                process, relaying = self._running
                assert process.stdin
                process.stdin.close()
                if not (await asyncio.wait([relaying], timeout=_PATIENCE))[0]:
                    with suppress(ProcessLookupError):
                        process.kill()
                    await relaying

    async def _relay(self, process: Process) -> None:
        """What nobody is there to see is dropped: the screen is painted afresh for whoever comes back."""
        assert process.stdout
        async for line in process.stdout:
            if (socket := self.socket) is not None:
                try:
                    async with asyncio.timeout(_PATIENCE + len(line) / _SLOWEST_LINE):
                        await socket.send_str(line.decode())
                except (ConnectionError, TimeoutError):
                    self.leave(socket)
                    await hang_up(socket, 1001)
        self.ended = True
        await hang_up(self.socket, FAILED if await process.wait() else ENDED)


async def _start_app(touch: bool, width: int, height: int) -> Process:
    # -P keeps a stray module in the working folder from standing in for a real one.
    flags = [] if Path(rival.__file__).parent.parent == Path.cwd() else ["-P"]
    return await asyncio.create_subprocess_exec(
        *(
            sys.executable,
            *flags,
            "-m",
            "rival.ui.web.served.child",
            str(int(touch)),
            str(width),
            str(height),
        ),
        stdin=PIPE,
        stdout=PIPE,
        limit=10 * LONGEST_MESSAGE,
        env=os.environ | {"TEXTUAL_COLOR_SYSTEM": "truecolor"},
        start_new_session=True,  # Ctrl+C is for the server, which then closes each app in turn.
    )


class Seats:
    def __init__(self) -> None:
        self._seats: dict[str, Seat] = {}
        self._closing: set[asyncio.Task[None]] = set()

    def find(self, tab: str, touch: bool) -> Seat | None:
        """The tab's own seat, or a new one in place of the longest empty. None if all are in use."""
        self._seats = {name: seat for name, seat in self._seats.items() if not seat.ended}
        if tab not in self._seats:
            if len(self._seats) >= MOST_SEATS:
                empty = [(seat.left_at, name) for name, seat in self._seats.items() if seat.socket is None]
                if not empty:
                    return None
                closing = asyncio.create_task(self._seats.pop(min(empty)[1]).stop())
                self._closing.add(closing)
                closing.add_done_callback(self._closing.discard)
            self._seats[tab] = Seat(touch)
        return self._seats[tab]

    async def close(self) -> None:
        seats, self._seats = self._seats.values(), {}
        await asyncio.gather(*(hang_up(seat.socket, 1001) for seat in seats))
        await asyncio.gather(*(seat.stop() for seat in seats), *self._closing)


async def hang_up(socket: web.WebSocketResponse | None, code: int) -> None:
    """A phone that is asleep never answers, so this does not wait long."""
    if socket is not None:
        with suppress(TimeoutError):
            async with asyncio.timeout(0.5):
                await socket.close(code=code)
