"""The app's end of a browser tab. Each message is a JSON pair, of its kind and its detail.

From the page: stdin, resize, rejoin, press (a button of the outline), file (the one picked) and backup.
To the page: frame, outline, give file, ask file, link and ended.
"""

import asyncio
import binascii
import json
import re
import time
from base64 import b64decode, b64encode
from collections.abc import Callable
from contextlib import suppress
from inspect import isawaitable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import cast

from textual.driver import Driver
from textual.geometry import Offset, Size

from rival.engine.errors import RivalError
from rival.session.backup import backup
from rival.session.library import last_game
from rival.session.reference import cause, log_error
from rival.ui.app.app import RivalApp
from rival.ui.app.screens.page import RivalScreen
from rival.ui.app.screens.play.screen import PlayScreen
from rival.ui.web.driver import PageDriver
from rival.ui.web.reading import read

_MOST_CELLS = 500
_OUTLINE_DELAY = 0.04
"""Seconds after a frame, so that working the outline out never holds the frame up."""
_TYPES = {".csv": "text/csv", ".json": "application/json", ".zip": "application/zip"}


class Tab:
    """It is also the app's `Device`."""

    def __init__(self, send: Callable[[str], object], touch: bool, width: int, height: int) -> None:
        self.touch = touch
        self._send, self._size = send, _size(width, height)
        self._driver: PageDriver | None = None
        self._due: asyncio.TimerHandle | None = None
        self._told: dict[str, object] = {}
        self._moment: tuple[int, object] = (0, None)
        """A number for the outline's moment, which the page can hand back."""
        self._picked: Callable[[Path], object] | None = None
        self._uploads = TemporaryDirectory(prefix="rival-import-")
        self._closed = False

    async def run(self) -> Exception | None:
        """Play until the app closes, and give the fault that closed it, if one did."""
        with self._uploads:
            try:
                session, notice = last_game()
                connect = cast(type[Driver], self._connect)
                app = self._app = RivalApp(session, notice=notice, device=self, driver_class=connect)
                await app.run_async()
                if app.session:
                    app.session.close()
                fault = app.fault
            except Exception as error:
                fault = error
        self._driver = None
        if fault:
            log_error(fault, "in a browser")
        self._tell("ended", f"Rival hit an error of its own ({fault!r})." if fault else "")
        return fault

    def close(self) -> None:
        self._closed = True
        if self._driver:
            self._app.call_later(self._app.exit)

    def receive(self, text: str) -> None:
        """Anything that is not one of the page's messages is ignored."""
        try:
            message = json.loads(text)
        except (ValueError, RecursionError):
            return
        match message, self._driver:
            case ["resize" | "rejoin" as kind, {"width": int(width), "height": int(height)}], driver:
                self._size = _size(width, height)
                if driver:
                    driver.resize(self._size)
                if driver and kind == "rejoin":
                    self._app.call_later(self._paint_afresh)
            case ["stdin", str(keys)], PageDriver() as driver if keys:
                driver.type(keys.encode(errors="ignore").decode())
            case ["press", [int(moment), str(group), int(place), str(label)]], PageDriver():
                self._app.call_later(self._press, moment, group, place, label)
            case ["file", {"name": str(name), "data": str(data)}], PageDriver():
                self._app.call_later(self._import, name, data)
            case ["backup", _], PageDriver():
                self._app.call_later(self._back_up)

    def offer(self, name: str, data: bytes) -> None:
        kind = _TYPES.get(Path(name).suffix, "text/plain")
        self._tell("give file", {"name": name, "type": kind, "data": b64encode(data).decode()})

    def pick(self, then: Callable[[Path], object]) -> None:
        self._picked = then
        self._tell("ask file", None)

    def link(self, label: str, url: str) -> None:
        self._tell("link", {"label": label, "url": url})

    def _tell(self, kind: str, detail: object) -> None:
        self._send(json.dumps([kind, detail]))

    def _connect(self, app: RivalApp, **_: object) -> PageDriver:
        self._driver = PageDriver(app, self._size, self._painted)
        if self._closed:
            self.close()
        return self._driver

    def _painted(self, frame: str) -> None:
        self._tell("frame", frame)
        if self._due is None:
            loop = asyncio.get_running_loop()
            self._due = loop.call_later(_OUTLINE_DELAY, self._app.call_later, self._describe)

    def _describe(self) -> None:
        """Tell the page what it cannot see in the picture."""
        app, self._due = self._app, None
        if not (app.screen_stack and isinstance(screen := app.screen, RivalScreen)):
            return
        outline, details = read(screen, self._click)
        if outline.moment != self._moment[1]:
            self._moment = (self._moment[0] + 1, outline.moment)
        field = screen.field
        playing = any(isinstance(each, PlayScreen) for each in app.screen_stack)
        told = {
            "title": outline.title,
            "lines": [{"text": line.text, "order": line.order} for line in outline.lines],
            "question": outline.question,
            "answers": [control.label for control in outline.answers],
            "actions": [control.label for control in outline.actions],
            "details": details,
            "moment": self._moment[0],
            "pages": outline.pages,
            "field": field
            and {
                "top": field.region.y,
                "bottom": field.region.bottom,
                "needed": bool(outline.question) and not outline.searching,
            },
            "paper": app.current_theme.background,
            "aloud": app.preferences.speech == "on",
            "playing": bool(playing and app.session and app.session.prompt),
        }
        if told != self._told:
            self._told = told
            self._tell("outline", told)

    def _click(self, place: Offset) -> None:
        assert self._driver
        cell = f"{place.x + 1};{place.y + 1}"
        self._driver.type(f"\x1b[<0;{cell}M\x1b[<0;{cell}m")

    async def _press(self, moment: int, group: str, place: int, label: str) -> None:
        """A button of an outline that has since changed does nothing, and so neither does a doubled press."""
        outline = read(self._app.screen, self._click)[0]
        controls = (outline.answers if group == "answers" else outline.actions)[place : place + 1]
        if (moment, outline.moment) == self._moment and [each.label for each in controls] == [label]:
            done = controls[0].press()
            if isawaitable(done):
                await done

    def _import(self, name: str, data: str) -> None:
        then, self._picked = self._picked, None
        if then is None:
            return
        # The name is kept for messages and for its ending. It must not lead out of the folder.
        path = Path(self._uploads.name) / (re.sub(r"[^\w.() -]", "_", name)[-60:].strip(". ") or "file")
        try:
            path.write_bytes(b64decode(data))
        except OSError as error:
            self._app.complain(f"The file could not be received: {cause(error)}.")
        except (binascii.Error, ValueError):
            self._app.complain("The file did not arrive whole. Choose it again.")
        else:
            then(path)

    def _back_up(self) -> None:
        try:
            self.offer(time.strftime("rival-backup-%Y-%m-%d.zip"), backup().data)
        except RivalError as error:
            self._app.complain(str(error))

    def _paint_afresh(self) -> None:
        """For a page that has just loaded, or has missed some frames."""
        app, self._told = self._app, {}
        if session := app.session:
            # If the game went on in another window meanwhile, this catches up with it.
            with suppress(RivalError), session.reading() as save:
                save.expect(session.head.revision)
        if isinstance(app.screen, RivalScreen):
            app.screen.restyle()
        app.screen.refresh()


def _size(width: int, height: int) -> Size:
    return Size(*(max(1, min(cells, _MOST_CELLS)) for cells in (width, height)))
