"""What the player has still to read, and the guard that keeps a held or doubled key from skipping it."""

import textwrap
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from rival.engine.lines import Line

READING_TIME = 0.7
"""Seconds for which an instruction outlasts the key that brought it. Keyboards start to repeat sooner."""
DOUBLED = 0.25
"""The same for mere news, and for any tap: the second half of a double tap lands on the next question."""
REPEAT_GAP = 0.12
"""Seconds between presses under which a key is being held, or has bounced."""
TAP = "tap"
_LONGEST = 260
"""Characters that fit on one page of the smallest screen."""


class Message(NamedTuple):
    kind: Literal["order", "news", "notice"]
    text: str
    why: str = ""


def told(line: Line) -> Message:
    return Message("order" if line.order else "news", line.text, line.why)


def _each_reason_once(lines: Iterable[Line]) -> Iterator[Message]:
    last = ""
    for line in lines:
        yield told(line._replace(why="") if line.why == last else line)
        last = line.why


class Pager:
    """The lines of one step. Where they need more than a page, the question waits for the last."""

    def __init__(self, lines: Iterable[Line], notices: Iterable[str] = ()) -> None:
        self.lines = [
            each._replace(text=part)
            for each in (*(Message("notice", notice) for notice in notices), *_each_reason_once(lines))
            for part in (textwrap.wrap(each.text, _LONGEST) if len(each.text) > _LONGEST else [each.text])
        ]
        self.page_ends: list[int] = []
        """Where each page that has been turned ended."""
        self.next_page: int | None = None
        """The first line that did not fit, while the question waits. The drawing sets it."""
        self.asked_at: tuple[int, int] | None = None
        """The size of screen on which the question appeared. Typing there never brings the pages back."""

    @property
    def unread(self) -> list[Message]:
        return self.lines[self.page_ends[-1] if self.page_ends else 0 :]

    @property
    def seconds(self) -> float:
        """How long these lines outlast the key that brought them."""
        if self.next_page is not None or any(line.kind != "news" for line in self.unread):
            return READING_TIME
        return DOUBLED if self.unread else 0

    def warn(self, text: str) -> None:
        """Put a notice after the lines, in place of any earlier one."""
        kept = [line for line in self.unread if line.kind != "notice"]
        self.lines[len(self.lines) - len(self.unread) :] = kept + Pager((), [text]).lines
        self.asked_at = None

    def turn(self) -> None:
        if self.next_page is not None:
            self.page_ends.append(self.next_page)
            self.next_page = None

    def turn_back(self) -> None:
        if self.page_ends:
            self.page_ends.pop()
            self.asked_at = None


class Guard:
    """Terminals do not say that a key is repeating, so time has to."""

    def __init__(self) -> None:
        self._key = ""
        self._moved_on = self._pressed = 0.0

    def moved_on(self, key: str, now: float) -> None:
        """This key has just put something new on screen."""
        self._key, self._moved_on, self._pressed = key, now, now

    def blocks(self, key: str, now: float, seconds: float) -> bool:
        held = now - self._pressed < REPEAT_GAP
        hasty = now - self._moved_on < max(seconds, DOUBLED if key == TAP else 0)
        if key == self._key and (held or hasty):
            self._pressed = now
            return True
        self._key = ""
        return False
