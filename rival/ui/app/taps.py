"""What a tap on a part of a drawing means."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Tap:
    """A widget may add kinds of its own."""


@dataclass(frozen=True)
class Do(Tap):
    """Run an action of the screen, or else of the app, if it is enabled."""

    action: str
    arguments: tuple[object, ...] = ()


@dataclass(frozen=True)
class Press(Tap):
    """The same as this key of the question."""

    key: str


@dataclass(frozen=True)
class Pick(Tap):
    """An option of the question."""

    value: str
