"""Between a terminal's input and the shell: what is scrolled and read, and what was drawn where.

Keys that only change what is in sight end here. All others go to the shell.
"""

from collections.abc import Iterator
from math import dist

from rich.cells import cell_len

from rival.ui.app.drawing.panes import END, NARROW, Pane, Reading
from rival.ui.app.drawing.sheet import draw_sheet, draw_too_soon
from rival.ui.app.drawing.spans import Spans
from rival.ui.app.drawing.taps import Command, Follow, Tap
from rival.ui.pages.guard import READING_TIME, TAP
from rival.ui.pages.sheet import Action, Sheet
from rival.ui.pages.shell import Shell

NEAR = 3
"""Cells by which the halves of a double click may differ."""
_READ_ON = ("enter", " ", "pagedown", "down")
_WHEEL = 3


def _same_step(before: Sheet, sheet: Sheet) -> bool:
    """A step whose chips turn up one at a time is made anew for each, with more of its lines."""
    if before.wake and before.step and sheet.step:
        return list(sheet.step.said[: len(before.step.said)]) == list(before.step.said)
    return sheet.step is before.step


class Viewer:
    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.rows: list[Spans] = []
        self._size = (0, 0)
        self._drawn: list[tuple[Sheet, Reading]] = []
        """The last sheet of each open page, so that Back finds a page as it was left."""
        self._too_soon = False
        self._last_click = (0, 0)

    @property
    def reading(self) -> Reading:
        return self._drawn[-1][1]

    def draw(self, width: int, height: int) -> list[Spans]:
        sheet = self.shell.sheet
        reading = self._reading_of(sheet)
        self._drawn = [*(pair for pair in self._drawn if pair[0].depth < sheet.depth), (sheet, reading)]
        if width != self._size[0] and reading.read != END:
            reading.read = 0  # The lines now break in other places.
        self._size = (width, height)
        self.rows = draw_sheet(sheet, reading, width, height)
        if self._too_soon:
            self.rows[0] = draw_too_soon(width)
        return self.rows

    def places(self) -> Iterator[tuple[Tap, int, int, int]]:
        """Each span that can be clicked, with its column, row and width."""
        for y, row in enumerate(self.rows):
            x = 0
            for text, _, tap in row:
                if tap:
                    yield tap, x, y, cell_len(text)
                x += cell_len(text)

    def press(self, key: str) -> None:
        self._too_soon = False
        if self.reading.waiting:
            self._press_while_waiting(key)
        elif not self._scrolled_by(key):
            self._go_on()
            self._too_soon = not self.shell.press(key)

    def type(self, text: str) -> None:
        self._go_on()
        self.shell.type(text)

    def tick(self) -> None:
        """Lines that are being read a page at a time hold up the opponent's next chip."""
        if not self.reading.waiting:
            self.reading.read = max(self.reading.read, self.reading.shown)
            self.shell.tick()

    def click(self, x: int, y: int) -> None:
        near, self._last_click = dist((x, y), self._last_click) <= NEAR, (x, y)
        tap = next((tap for tap, at, row, cells in self.places() if row == y and at <= x < at + cells), None)
        shell, self._too_soon = self.shell, False
        if isinstance(tap, Command):
            tap = next((action for action in shell.sheet.actions if action.icon == tap.icon), None)
        match tap:
            case Action() if tap in shell.sheet.items and not tap.lit and self._previews:
                shell.point(shell.sheet.items.index(tap))
            case Action():
                self._go_on()
                self._too_soon = not shell.tap(tap, near)
            case "back":
                self._too_soon = not shell.tap(Action("Back", shell.back), near)
            case Follow(address):
                shell.follow(address)
            case "read on":
                self._read_on(TAP)

    def wheel(self, x: int, way: int) -> None:
        beside = self.reading.beside
        if pane := beside if beside.hidden and x >= self._size[0] // 2 else self._pane:
            pane.scroll(way * _WHEEL)

    @property
    def _pane(self) -> Pane | None:
        return next((pane for pane in self.reading.panes if pane.hidden), None)

    @property
    def _previews(self) -> bool:
        return bool(self.shell.sheet.beside) and self._size[0] >= NARROW

    def _reading_of(self, sheet: Sheet) -> Reading:
        before, reading = next((pair for pair in self._drawn if pair[0].depth == sheet.depth), (None, None))
        if before and reading and before.title == sheet.title:
            came_back = before is not self._drawn[-1][0]
            if before.moment == sheet.moment or (_same_step(before, sheet) if sheet.step else came_back):
                if before is not sheet and sheet.items:
                    reading.beside.top = 0
                return reading
        return Reading()

    def _go_on(self) -> None:
        """The player has begun to answer, so a question that grows does not bring the pages back."""
        if not (self.reading.waiting or self.shell.sheet.wake):
            self.reading.read = END

    def _press_while_waiting(self, key: str) -> None:
        """Only the foot's actions work, so that nothing is answered before its orders have been seen."""
        if key in _READ_ON:
            self._read_on(key)
        elif key in ("pageup", "up"):
            self.reading.read = 0
        elif key == "escape":
            self.shell.back()
        elif any(key in action.keys for action in self.shell.sheet.actions):
            self._too_soon = not self.shell.press(key)

    def _read_on(self, press: str) -> None:
        self._too_soon = not self.shell.guard.admits(press)
        if not self._too_soon:
            self.reading.read = self.reading.shown
            self.shell.guard.moved_on(READING_TIME)

    def _scrolled_by(self, key: str) -> bool:
        sheet, pane = self.shell.sheet, self._pane
        page = max(1, (pane or self.reading.main).height - 1)
        far = {"pageup": -page, "pagedown": page, "home": -END, "end": END}
        if sheet.action_for(key):
            return False
        if sheet.items and key in far:
            cursor = next(place for place, item in enumerate(sheet.items) if item.lit)
            self.shell.point(max(0, min(len(sheet.items) - 1, cursor + far[key])))
            return True
        rows = far if sheet.items or sheet.question else far | {"up": -1, "down": 1, " ": page}
        if pane and key in rows:
            pane.scroll(rows[key])
        return key in rows
