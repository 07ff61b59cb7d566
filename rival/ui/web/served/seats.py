"""One running app for each browser tab. It outlives its websocket, so a locked phone loses nothing."""

import asyncio
import json
import sys
import time
from asyncio.subprocess import PIPE, Process
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path

from aiohttp import web
from textual_serve.app_service import AppService
from textual_serve.download_manager import DownloadManager

import rival

MOST_SEATS = 4
ENDED, FAILED, FULL, MOVED = 4000, 4001, 4002, 4003
"""Why a websocket was closed. page/line.js has the words for each."""
_PATIENCE = 5
"""Seconds to wait for a browser to take a frame, or for an app to quit."""


class Seat(AppService):
    def __init__(self, touch: bool) -> None:
        super().__init__(
            "rival",
            write_bytes=lambda data: self._tell(lambda socket: socket.send_bytes(data)),
            write_str=lambda text: self._tell(lambda socket: socket.send_str(text)),
            close=lambda: asyncio.sleep(0),  # `run` closes it, once it knows how the app ended.
            download_manager=DownloadManager(),
        )
        self.socket: web.WebSocketResponse | None = None
        self.left_at = 0.0
        self.ended = False
        self._touch = touch
        self._starting = asyncio.Lock()

    async def join(self, socket: web.WebSocketResponse, width: int, height: int) -> None:
        earlier, self.socket = self.socket, socket
        async with self._starting:
            if self._process is None:
                await self.start(width, height)
            else:
                await self.set_terminal_size(width, height)
                await self.send_meta({"type": "rejoin"})
        await hang_up(earlier, MOVED)

    def leave(self, socket: web.WebSocketResponse) -> None:
        if self.socket is socket:
            self.socket, self.left_at = None, time.monotonic()

    async def run(self) -> None:
        assert self._process
        await super().run()
        self.ended = True
        await hang_up(self.socket, FAILED if await self._process.wait() else ENDED)

    async def stop(self) -> None:
        async with self._starting:
            if self._process is None or self._task is None:
                return
            await self.send_meta({"type": "quit"})
            if not (await asyncio.wait([self._task], timeout=_PATIENCE))[0]:
                with suppress(ProcessLookupError):
                    self._process.kill()
                await self._task

    async def on_meta(self, data: bytes) -> None:
        meta = json.loads(data)
        if meta["type"] == "needs":
            await self.remote_write_str(json.dumps(["needs", meta["needs"]]))

    async def _open_app_process(self, width: int = 80, height: int = 24) -> Process:
        """As textual-serve does it, but with our driver and with no shell."""
        environment = self._build_environment(width, height)
        environment["TEXTUAL_DRIVER"] = "rival.ui.web.served.driver:BrowserDriver"
        environment["RIVAL_TOUCH"] = str(int(self._touch))
        # -P keeps a stray module in the working folder from standing in for a real one.
        flags = [] if Path(rival.__file__).parent.parent == Path.cwd() else ["-P"]
        self._process = await asyncio.create_subprocess_exec(
            *(sys.executable, *flags, "-m", "rival"),
            stdin=PIPE,
            stdout=PIPE,
            stderr=PIPE,
            env=environment,
            start_new_session=True,  # Ctrl+C is for the server, which then closes each app in turn.
        )
        self._stdin = self._process.stdin
        return self._process

    async def _tell(self, send: Callable[[web.WebSocketResponse], Awaitable[None]]) -> None:
        """What nobody is there to see is dropped: the screen is painted afresh for whoever comes back."""
        if (socket := self.socket) is not None:
            try:
                async with asyncio.timeout(_PATIENCE):
                    await send(socket)
            except (ConnectionError, TimeoutError):
                self.leave(socket)
                await hang_up(socket, 1001)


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
