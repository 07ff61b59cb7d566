"""The web server: the page, its files, and the websocket between a tab and its app."""

import asyncio
import logging
import secrets
import signal
import socket
from contextlib import suppress
from pathlib import Path

from aiohttp import web

from rival.ui.web.assets import MEDIA_TYPES, page_files
from rival.ui.web.served import address
from rival.ui.web.served.gate import confine, gate
from rival.ui.web.served.seat import Seat

MOST_CONNECTIONS = 64
"""Of any kind. A browser opens up to six to fetch a page."""
_IDLE_SECONDS = 10
_FILES = page_files() | {"start.js": Path(__file__).with_name("start.js")}


def run(lan: bool, port: int | None) -> None:
    host = address.lan_address() if lan else address.LOOPBACK
    token = secrets.token_urlsafe(16)
    with address.listen(lan, port) as listener, suppress(KeyboardInterrupt):
        url = f"http://{host}:{listener.getsockname()[1]}/{token}/"
        asyncio.run(_until_stopped(listener, token, address.invitation(url, lan)))
    with suppress(OSError):  # The terminal may be gone.
        print("Stopped. Every step that was shown is saved.", flush=True)


async def _until_stopped(listener: socket.socket, token: str, invitation: str) -> None:
    loop, stopped = asyncio.get_running_loop(), asyncio.Event()
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        with suppress(NotImplementedError, AttributeError):  # Windows raises KeyboardInterrupt instead.
            loop.add_signal_handler(getattr(signal, name), stopped.set)
    # aiohttp's logs quote requests, and every request holds the token.
    silent = logging.Logger("rival.serve", logging.CRITICAL + 1)
    runner = web.AppRunner(
        _site(token), access_log=None, logger=silent, keepalive_timeout=_IDLE_SECONDS, shutdown_timeout=1
    )
    await runner.setup()

    def admit() -> asyncio.BaseProtocol:
        assert runner.server
        return runner.server() if len(runner.server.connections) < MOST_CONNECTIONS else _TurnedAway()

    # A backlog of one has each connection counted before the next is admitted.
    server = await loop.create_server(admit, sock=listener, backlog=1)
    listener.listen(MOST_CONNECTIONS)
    try:
        print(invitation, flush=True)
        await stopped.wait()
    finally:
        server.close()
        await runner.cleanup()


class _TurnedAway(asyncio.Protocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        transport.close()


def _site(token: str) -> web.Application:
    site = web.Application(middlewares=[gate(token)])
    seat = Seat()
    site.router.add_get("/{token}", _add_slash)
    site.router.add_get("/{token}/ws", seat.connect)
    site.router.add_get("/{token}/{name:[^/]*}", _file)
    site.on_response_prepare.append(confine)
    site.on_shutdown.append(lambda _: seat.close())
    return site


async def _add_slash(request: web.Request) -> web.StreamResponse:
    raise web.HTTPFound(f"{request.path}/")


async def _file(request: web.Request) -> web.StreamResponse:
    if (path := _FILES.get(request.match_info["name"] or "index.html")) is None:
        raise web.HTTPNotFound
    return web.FileResponse(path, headers={"Content-Type": MEDIA_TYPES[path.suffix]})
