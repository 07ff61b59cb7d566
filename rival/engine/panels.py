"""What an automaton shows. The app draws these richly and plain mode speaks them.

All text is plain words: the front ends add every symbol. A panel's frame takes 2 rows and 4 columns.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

Colour = Literal["red", "orange", "gold", "green", "teal", "blue", "purple", "pink"]
Tone = Literal["plain", "muted", "rival", "you", "good", "bad", Colour]


class Row(NamedTuple):
    label: str
    text: str
    mark: bool | None = None
    """Whether this line was met, where it has been checked."""
    tone: Tone = "plain"


class Bar(NamedTuple):
    label: str
    value: int
    most: int
    tone: Tone = "plain"
    note: str = ""
    ticks: Sequence[int] = ()
    """Special spaces of the track."""


class Arm(NamedTuple):
    label: str
    numbers: Sequence[int]
    """What its spaces show, from the centre outwards."""
    tone: Tone = "plain"
    note: str = ""


class Scale(NamedTuple):
    """A track that runs both ways from a centre, with one marker on it."""

    left: Arm
    right: Arm
    place: int
    """Spaces from the centre. Below 0 is on the left."""

    @property
    def reading(self) -> str:
        arm = self.left if self.place < 0 else self.right
        return f"{arm.label} {abs(self.place)}" if self.place else "the centre"


class Chip(NamedTuple):
    label: str
    tone: Tone = "plain"
    times: int = 1


class ChipRow(NamedTuple):
    label: str
    chips: Sequence[Chip]
    slots: int = 0
    """If not 0, the row is a track of this many spaces, filled by the chips."""


class Slot(NamedTuple):
    title: str
    lines: Sequence[str] = ()
    tone: Tone = "plain"
    current: bool = False


@dataclass(kw_only=True)
class Panel:
    title: str
    source: str = ""
    footer: str = ""
    tab: str = ""
    """Its name on a narrow screen, in about 6 letters. Left out, it is made from the title."""
    rows: Sequence[Row] = ()
    """Labelled lines, under whatever else the panel holds."""


@dataclass(kw_only=True)
class Card(Panel):
    chips: Sequence[Chip] = ()
    """The icons along the top of the card."""


@dataclass(kw_only=True)
class Track(Panel):
    bars: Sequence[Bar] = ()
    scale: Scale | None = None


@dataclass(kw_only=True)
class Chips(Panel):
    groups: Sequence[ChipRow] = ()


@dataclass(kw_only=True)
class Slots(Panel):
    """Spaces side by side, sharing the width."""

    slots: Sequence[Slot] = ()


@dataclass(kw_only=True)
class Ring(Panel):
    """Spaces around a table, clockwise, each with a title and one short line. It takes 5 rows."""

    seats: Sequence[Slot] = ()


@dataclass(kw_only=True)
class Chart(Panel):
    """Upright columns: a label, a height and a tone for each."""

    columns: Sequence[tuple[str, float, Tone]] = ()
    figures: Sequence[str] = ()
    """A figure for each column, shown under the labels if all of them fit."""


@dataclass(kw_only=True)
class View:
    heading: Sequence[str]
    """Where the game stands, widest part first."""
    stats: Sequence[tuple[str, int | str]] = ()
    left: Sequence[Panel] = ()
    right: Sequence[Panel] = ()
    more: Sequence[Panel] = ()
    """Everything else that the automaton keeps: one key away, or on screen where there is room."""
    pips: tuple[int, int] | None = None
    """The difficulty and its scale, shown after the first part of the heading."""
