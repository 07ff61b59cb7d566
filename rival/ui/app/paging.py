"""What the player has still to read."""

import textwrap
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from rival.engine.lines import Line
from rival.ui.app.taps import Tap

_LONGEST = 260
"""Characters that fit on one page of the smallest screen."""


@dataclass(frozen=True)
class ReadOn(Tap):
    pass


@dataclass(frozen=True)
class ReadBack(Tap):
    pass


class Message(NamedTuple):
    kind: Literal["order", "news", "notice"]
    text: str


def told(line: Line) -> Message:
    return Message("order" if line.order else "news", line.text)


class Pager:
    """The lines of one step. Where they need more than a page, the question waits for the last."""

    def __init__(self, lines: Iterable[Line], notices: Iterable[str] = (), rewound: bool = False) -> None:
        self.rewound = rewound
        """The lines follow an undo, a redo or a jump. The log lacks them, so none may give way."""
        self.lines = [
            each._replace(text=part)
            for each in (*(Message("notice", notice) for notice in notices), *map(told, lines))
            for part in (textwrap.wrap(each.text, _LONGEST) if len(each.text) > _LONGEST else [each.text])
        ]
        self.page_ends: list[int] = []
        """Where each page that has been turned ended."""
        self.read = False
        """The player has begun to answer, so that typing never brings the pages back."""

    @property
    def unread(self) -> list[Message]:
        return self.lines[self.page_ends[-1] if self.page_ends else 0 :]

    def warn(self, text: str) -> None:
        """Put a notice after the lines, in place of any earlier one."""
        kept = [line for line in self.unread if line.kind != "notice"]
        self.lines[len(self.lines) - len(self.unread) :] = kept + Pager((), [text]).lines
        self.read = False

    def turn_back(self) -> None:
        if self.page_ends:
            self.page_ends.pop()
        self.read = False
