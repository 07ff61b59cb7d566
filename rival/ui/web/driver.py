"""Textual's driver for a page. It needs no thread, so it also runs inside a browser."""

import asyncio
from collections.abc import Callable, Iterable

from textual import constants, events
from textual.app import App
from textual.driver import Driver
from textual.geometry import Size
from textual.message import Message

from rival.ui.app.textual_private import XTermParser


class PageDriver(Driver):
    """The page sets its terminal's modes itself, so there is nothing to start or to restore."""

    def __init__(self, app: App[None], size: Size, painted: Callable[[str], object]) -> None:
        super().__init__(app, size=size)
        self._first_size, self._painted = size, painted
        self._parser = XTermParser()
        self._frame: list[str] = []

    def write(self, data: str) -> None:
        self._frame.append(data)

    def flush(self) -> None:
        frame, self._frame = "".join(self._frame), []
        if frame:
            self._painted(frame)

    def start_application_mode(self) -> None:
        self.resize(self._first_size)

    def disable_input(self) -> None:
        pass

    def stop_application_mode(self) -> None:
        pass

    def resize(self, size: Size) -> None:
        self.process_message(events.Resize(size, size))

    def type(self, keys: str) -> None:
        self._process(self._parser.feed(keys))
        # Esc is a key only once nothing has followed it for a while.
        wait = 1.2 * constants.ESCAPE_DELAY
        asyncio.get_running_loop().call_later(wait, lambda: self._process(self._parser.tick()))

    def _process(self, messages: Iterable[Message]) -> None:
        for message in messages:
            self.process_message(message)
