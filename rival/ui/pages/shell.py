"""The stack of open pages, and the one way from a key, a tap or typing to what it does.

A front end calls `press`, `tap`, `type`, `point`, `follow`, `back` or `tick`, and then draws `sheet`.
None of them raises: a failure becomes a notice, and leaves the game as it was.
"""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Protocol

from rival.engine.errors import Refused, RivalError
from rival.engine.words import quote
from rival.session import Session
from rival.session.reference import Preferences, log_error
from rival.ui.pages.guard import DOUBLED, TAP, Guard
from rival.ui.pages.page import Page
from rival.ui.pages.sheet import Action, Block, Notice, Sheet, Words

_ARROWS = {"up": -1, "left": -1, "down": 1, "right": 1}
_AZERTY = dict(zip("&é\"'(-è_çà§", "12345678906", strict=True))
"""What the digit keys give without Shift, in France and in Belgium."""
_PLACES = {
    "menu": "menu:Menu",
    "play": "play.page:PlayPage",
    "new": "new_game.page:NewGamePage",
    "games": "games:GamesPage",
    "rules": "rules:RulesPage",
    "record": "record:RecordPage",
    "manual": "manual:ManualPage",
    "settings": "settings:SettingsPage",
    "log_play": "record:LogPlayPage",
    "odds": "play.odds:OddsPage",
    "timeline": "play.timeline:TimelinePage",
    "collection": "collection.browsing:CollectionPage",
    "cards": "collection.sitting:SittingPage",
}
"""Each is imported when it is first opened, so that a game resumes quickly."""


class Browser(Protocol):
    """What a browser does in place of paths on a disk."""

    def offer(self, name: str, data: bytes) -> None:
        """Let the player download or share a file."""

    def pick(self, then: Callable[[Path], object]) -> None:
        """Let the player choose a file. `then` gets a copy that lasts until the next is picked."""


class Shell:
    def __init__(
        self,
        session: Session | None = None,
        browser: Browser | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        """It starts at the menu."""
        self.session, self.browser = session, browser
        self.preferences = Preferences.load()
        self.copy: Callable[[str], object] | None = None
        """A terminal's way to the clipboard."""
        self.running = True
        self.guard = Guard(clock)
        self._pages: list[Page] = []
        self._notices: list[Notice] = []
        self._refusal = ""
        self._sheet: Sheet | None = None
        self._moment = 0
        self.visit("menu")

    @property
    def page(self) -> Page:
        return self._pages[-1]

    @property
    def sheet(self) -> Sheet:
        if self._sheet is None:
            try:
                sheet = self.page.sheet()
            except Exception as error:
                sheet = Sheet(title="Something went wrong", blocks=[Words(_worded(error), tone="bad")])
            for place, item in enumerate(sheet.items):
                item.lit = place == min(self.page.cursor, len(sheet.items) - 1)
            notices = list(self._notices)
            if self._refusal and sheet.question:
                sheet = replace(sheet, question=replace(sheet.question, refusal=self._refusal))
            elif self._refusal:
                notices.append(Notice(self._refusal, "bad"))
            self._sheet = replace(
                sheet,
                beside=sheet.beside and partial(_preview, sheet.beside),
                notices=notices,
                depth=len(self._pages) - 1,
                moment=self._moment,
            )
        return self._sheet

    def press(self, key: str) -> bool:
        """`key` is one printable character, or the name of any other key. False if it came too soon."""
        sheet = self.sheet
        if admitted := key in _ARROWS or self.guard.admits(key):
            with self.acting():
                if not self.page.take(key):
                    self._obey(key, sheet)
        return admitted

    def tap(self, action: Action, near: bool = True) -> bool:
        """`near` says that it is within a thumb's width of the tap before. False if it came too soon."""
        sheet = self.sheet
        if admitted := self.guard.admits(TAP, near):
            with self.acting():
                self._do(action, sheet)
        return admitted

    def type(self, text: str) -> None:
        with self.acting():
            self.page.type(text)

    def point(self, place: int) -> None:
        """Put the cursor on one of the sheet's items."""
        self.page.cursor, self._sheet = place, None

    def follow(self, address: str) -> None:
        with self.acting():
            self.page.follow(address)

    def back(self) -> None:
        with self.acting():
            if self.sheet.back:
                self.page.back()

    def tick(self) -> None:
        with self.acting(keep_notices=True):
            self.page.tick()

    @contextmanager
    def acting(self, keep_notices: bool = False) -> Iterator[None]:
        if not keep_notices:
            self._notices, self._refusal = [], ""
        try:
            yield
        except Refused as refusal:
            self._refusal = str(refusal)
        except Exception as error:
            self.complain(_worded(error))
        finally:
            self._sheet = None

    def open(self, page: Page) -> None:
        self._pages.append(page)
        self.moved_on()
        try:
            page.shown()
        except Exception:
            self._pages.remove(page)
            raise

    def visit(self, place: str, *details: object) -> None:
        """Open a page by its name."""
        module, _, name = _PLACES[place].partition(":")
        self.open(getattr(import_module(f"rival.ui.pages.{module}"), name)(self, *details))

    def close(self, page: Page) -> None:
        """Close a page, and any that are over it."""
        if page in self._pages[1:]:
            self._keep_pages(self._pages.index(page))

    def drop(self, page: Page) -> None:
        """Close a page that has done its work, but none that it has opened."""
        if page is self.page:
            self.close(page)
        elif page in self._pages:
            self._pages.remove(page)

    def return_to(self, page: Page) -> None:
        if page is not self.page:
            self._keep_pages(self._pages.index(page) + 1)

    def play(self, session: Session) -> None:
        """Show a game, with only the menu under it."""
        if self.session and self.session is not session:
            self.session.close()
        self.session = session
        self._keep_pages(1)
        self.visit("play", session)

    def moved_on(self, seconds: float = DOUBLED) -> None:
        """Something new is on screen, which the press that brought it must not answer too."""
        self._moment, self._sheet = self._moment + 1, None
        self.guard.moved_on(seconds)

    def tell(self, text: str) -> None:
        self._notices.append(Notice(text))
        self._sheet = None

    def complain(self, text: str) -> None:
        self._notices.append(Notice(text, "bad"))
        self._sheet = None

    def quit(self) -> None:
        self.running = False
        while self._pages[1:]:
            self._pages.pop().closed()
        if self.session:
            self.session.close()

    def _obey(self, key: str, sheet: Sheet) -> None:
        """Caps Lock and Shift are forgiven where they do not make another key that is in use."""
        if action := sheet.action_for(key) or sheet.action_for(_AZERTY.get(key.lower(), key.lower())):
            self._do(action, sheet)
        elif key == "escape" or key in self.page.closed_by:
            self.back()
        elif key in _ARROWS:
            self.page.move(_ARROWS[key], sheet)
        elif key == "enter" and sheet.question:
            raise Refused("No answer is lit for Enter to take.")
        elif key.strip() and len(key) == 1:
            layout = "" if key.isascii() else " Is the keyboard set to Latin letters?"
            raise Refused(f"The key {quote(key)} does nothing here.{layout}")

    def _do(self, action: Action, sheet: Sheet) -> None:
        if action.idle:
            raise Refused(action.idle)
        if action in sheet.items:
            self.page.cursor = sheet.items.index(action)
        action.do()

    def _keep_pages(self, number: int) -> None:
        while len(self._pages) > number:
            self._pages.pop().closed()
        self.moved_on()
        self.page.shown()


def _preview(read: Callable[[], Sequence[Block]]) -> Sequence[Block]:
    try:
        return read()
    except Exception as error:
        return [Words(_worded(error), tone="bad")]


def _worded(error: Exception) -> str:
    if isinstance(error, RivalError):
        return str(error)
    return f"Rival hit an error of its own. Your game is as it was. {log_error(error, 'on a page')}"
