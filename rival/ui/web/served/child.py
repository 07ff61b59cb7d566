"""The process in which one tab's app runs. Its messages are the lines of its input and output."""

import asyncio
import os
import sys
from contextlib import suppress
from threading import Thread

from rival.ui.web.tab import Tab


async def _run(touch: bool, width: int, height: int) -> int:
    loop = asyncio.get_running_loop()
    output = os.fdopen(os.dup(sys.stdout.fileno()), "wb")

    def send(message: str) -> None:
        with suppress(OSError):  # If the server is gone, the end of the input closes the app.
            output.write(f"{message}\n".encode())
            output.flush()

    def listen() -> None:
        with suppress(RuntimeError):  # The loop has closed.
            for line in sys.stdin.buffer:
                loop.call_soon_threadsafe(tab.receive, line.decode(errors="replace"))
            loop.call_soon_threadsafe(tab.close)

    tab = Tab(send, touch, width, height)
    Thread(target=listen, daemon=True).start()
    return 1 if await tab.run() else 0


if __name__ == "__main__":
    touch, width, height = map(int, sys.argv[1:])
    # An ordinary exit would wait for the thread that is reading the input.
    os._exit(asyncio.run(_run(bool(touch), width, height)))
