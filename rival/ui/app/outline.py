"""A screen as data, for screen readers and for reading aloud."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rival.engine.lines import Line


class Control(NamedTuple):
    label: str
    press: Callable[[], object]
    """Does what a tap on it does. It may return an awaitable."""


class Outline(NamedTuple):
    title: str = ""
    lines: Sequence[Line] = ()
    """All of the step's notices, news and orders, however many pages they take."""
    question: str = ""
    """With its note, any refusal, and what has been picked or typed."""
    answers: Sequence[Control] = ()
    actions: Sequence[Control] = ()
    moment: object = None
    """Changes with each new step or question."""
    searching: bool = False
    pages: tuple[bool, bool] | None = None
    """Where something is paged: whether there is a page before this one, and after it."""
