"""What an automaton shows. The app draws these richly and plain mode speaks them.

All text is plain words: the front ends add every symbol. A panel's frame takes 2 rows and 4 columns.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

Colour = Literal["red", "orange", "gold", "green", "teal", "blue", "purple", "pink"]
Tone = Literal["plain", "muted", "rival", "you", "good", "bad", Colour]
Castle = Literal["castle", "sideways castle"]
Symbol = Literal["supporter", "leader", "figure", Castle, "canoe", "ship"]


class Mark(NamedTuple):
    """Pieces, drawn as a symbol and a count."""

    symbol: Symbol
    name: str
    """Of one piece, for the legend and for speech."""
    number: int = 1
    tone: Tone = "plain"


class Score(NamedTuple):
    name: str
    value: int
    tone: Tone = "plain"
    unit: str = ""


class Event(NamedTuple):
    text: str
    tone: Tone = "gold"


class Reminder(NamedTuple):
    """A card line in the player's own words, which one key fires."""

    text: str
    effect: str


class Row(NamedTuple):
    label: str
    text: str
    mark: bool | None = None
    """Whether this line was met, where it has been checked."""
    tone: Tone = "plain"
    note: str = ""
    """A few words at the right-hand end."""
    heading: bool = False
    """It names the rows under it."""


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
    """A track that runs both ways from a centre, with the player's marker on it."""

    left: Arm
    right: Arm
    place: int
    """Spaces from the centre. Below 0 is on the left."""
    other: tuple[str, int] | None = None
    """The name and place of the opponent's marker."""

    @property
    def reading(self) -> str:
        return self.space(self.place)

    def space(self, place: int) -> str:
        arm = self.left if place < 0 else self.right
        return f"{arm.label} {abs(place)}" if place else "the centre"


class Chip(NamedTuple):
    label: str
    tone: Tone = "plain"
    times: int = 1
    fresh: bool = False
    """It has just been drawn."""
    face: str = ""
    """The figure on it, where chips are drawn round."""


class ChipRow(NamedTuple):
    label: str
    chips: Sequence[Chip]
    slots: int = 0
    """If not 0, the row is a track of this many spaces, filled by the chips."""
    brief: Sequence[Chip] = ()
    """The same in fewer chips, for where there is one short row."""


class Slot(NamedTuple):
    title: str
    lines: Sequence[str] = ()
    tone: Tone = "plain"
    current: bool = False
    marks: Sequence[Mark] = ()


@dataclass(kw_only=True)
class Panel:
    title: str
    source: str = ""
    footer: str = ""
    rows: Sequence[Row] = ()
    """Labelled lines, under whatever else the panel holds."""
    tone: Tone = "plain"
    """Of its frame."""
    least: int = 1
    """The rows inside it that are not cut while another panel of its column can give way."""
    gist: Sequence[Row] = ()
    """What matters now, shown in place of the rest where room is short."""


@dataclass(kw_only=True)
class Card(Panel):
    chips: Sequence[Chip] = ()
    """The icons along the top of the card."""


@dataclass(kw_only=True)
class Track(Panel):
    bars: Sequence[Bar] = ()
    scale: Scale | None = None
    threshold: tuple[str, int] | None = None
    """A named space, pointed at from under the bars."""
    groups: Sequence[ChipRow] = ()
    large: bool = False
    """Its two bars are a contest, whose values are shown large enough to read across a table."""


@dataclass(kw_only=True)
class Result(Panel):
    """One or two scores in figures three rows tall, under a verdict as the title."""

    scores: Sequence[Score] = ()


@dataclass(kw_only=True)
class Chips(Panel):
    groups: Sequence[ChipRow] = ()


@dataclass(kw_only=True)
class Slots(Panel):
    """Spaces side by side, sharing the width."""

    slots: Sequence[Slot] = ()


@dataclass(kw_only=True)
class Ring(Panel):
    """Spaces around a table, clockwise, each with a title and one short line."""

    seats: Sequence[Slot] = ()


@dataclass(kw_only=True)
class Chart(Panel):
    """Upright columns: a label, a height and a tone for each."""

    columns: Sequence[tuple[str, float, Tone]] = ()
    figures: Sequence[str] = ()
    """A figure for each column, shown under the labels if all of them fit."""


@dataclass(kw_only=True)
class Standings(Panel):
    """Each side's score as the game went on."""

    stages: Sequence[tuple[str, Sequence[Score]]] = ()


@dataclass(kw_only=True)
class View:
    heading: Sequence[str]
    """Where the game stands, widest part first."""
    stats: Sequence[tuple[str, int | str]] = ()
    scores: Sequence[Score] = ()
    top: Sequence[Panel] = ()
    """As wide as both columns, and above them."""
    left: Sequence[Panel] = ()
    middle: Sequence[Panel] = ()
    """With a middle column, the right one is as wide as the left."""
    right: Sequence[Panel] = ()
    more: Sequence[Panel] = ()
    """Everything else that the automaton keeps: one key away, or on screen where there is room."""
    strip: ChipRow | None = None
    """One row with no frame, under the columns."""
    event: Event | None = None
    reminders: Sequence[Reminder] = ()
    split: int = 46
    """The left column's width, out of 80."""

    @property
    def panels(self) -> list[Panel]:
        """Those that are always in sight."""
        return [*self.top, *self.left, *self.middle, *self.right]


class Beat(NamedTuple):
    """A moment within a step, such as one chip of several that the opponent draws alone."""

    lines: int
    """How many of the step's lines have been said by then."""
    view: View
