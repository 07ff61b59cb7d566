"""Where the server listens, and how a phone is told."""

import errno
import io
import os
import socket
import sys
from contextlib import suppress

import segno

from rival.engine.errors import Refused

LOOPBACK = "127.0.0.1"
EVERY_INTERFACE = "0.0.0.0"
USUAL_PORT = 8765
_ANYWHERE_ELSE = ("192.0.2.1", 9)
"""An address reserved for examples, so it takes the default route and belongs to nobody."""
_WHITE_ON_BLACK, _RESET = "\x1b[38;5;231;48;5;16m", "\x1b[0m"


def lan_address() -> str:
    """This machine's address on its network. Connecting a datagram socket picks a route and sends nothing."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(_ANYWHERE_ELSE)
        address: str = probe.getsockname()[0]
        if address != EVERY_INTERFACE and not address.startswith("127."):
            return address
    raise Refused("This computer is on no network. Join the same Wi-Fi as your phone, or leave out --lan.")


def listen(lan: bool, port: int | None) -> socket.socket:
    """With no port named, any free one will do when the usual one is taken."""
    try:
        return socket.create_server(
            (EVERY_INTERFACE if lan else LOOPBACK, USUAL_PORT if port is None else port)
        )
    except OSError as error:
        if port is None:
            return listen(lan, 0)
        why = "it is in use" if error.errno == errno.EADDRINUSE else os.strerror(error.errno or 0).lower()
        raise Refused(f"Rival cannot listen on port {port}: {why}. Choose another with --port.") from None


def invitation(url: str, lan: bool) -> str:
    advice = (
        "Scan the code with a phone on the same network, and keep this window open.\n"
        "Anyone with the address can play your games, and the traffic is not encrypted."
        if lan
        else "Only this computer can open it. For a phone, run `rival serve --lan`."
    )
    return f"{_qr_code(url)}\nRival is at {url}\n{advice}\nCtrl+C stops it."


def _qr_code(url: str) -> str:
    code = segno.make_qr(url, error="L")
    try:
        "▀▄█".encode(sys.stdout.encoding or "ascii")
    except UnicodeError:
        return "\n".join(
            "".join("  " if dark else "##" for dark in row) for row in code.matrix_iter(border=2)
        )
    drawn = io.StringIO()
    code.terminal(drawn, compact=True, border=2)
    # The blocks are the light squares, so a light terminal would otherwise show a negative.
    on, off = (
        (_WHITE_ON_BLACK, _RESET) if sys.stdout.isatty() and not os.environ.get("NO_COLOR") else ("", "")
    )
    return "\n".join(f"{on}{row}{off}" for row in drawn.getvalue().splitlines())
