"""What a page shows, as plain data. A front end draws a sheet, and hands its actions back to the shell.

Every string is text to be shown as it is. Only an `Article` holds markup, and only the manual makes one.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from rival.engine.lines import Line
from rival.engine.panels import Chip, Panel, Tone, View

Layout = Literal["keys", "list", "pad", "cards"]


@dataclass(eq=False)
class Action:
    """A button, an answer, or a row of a list."""

    label: str
    do: Callable[[], object]
    keys: tuple[str, ...] = ()
    """Characters, or names such as "enter", "f2" and "ctrl+z". The first is the one to show."""
    note: str = ""
    """A second line, or what it does."""
    value: str = ""
    """A few words at the right-hand end of its row."""
    icon: str = ""
    """A name for its picture, where a front end has one."""
    emblem: Sequence[str] = ()
    """An opponent's picture, as in a portrait."""
    tone: Tone = "plain"
    group: str = ""
    """The heading over it and its neighbours."""
    short: str = ""
    """The label in 8 letters or fewer."""
    source: str = ""
    lit: bool = False
    """Enter takes it, unless another action has that key."""
    strong: bool = False
    """It stands out among its neighbours."""
    ticked: bool | None = None
    idle: str = ""
    """Why it cannot be done now. It keeps its place, and gives this reason if it is tried."""
    reach: Literal["all", "keyboard"] = "all"
    """One for the "keyboard" is a shortcut that a touch screen leaves out."""


class Words(NamedTuple):
    text: str
    style: Literal["plain", "strong", "quiet", "heading", "reason", "code"] = "plain"
    """A "reason" is set in under what it explains. A "code" is there to be copied."""
    tone: Tone = "plain"
    source: str = ""
    mark: bool | None = None
    """Ticked or crossed."""


class Said(NamedTuple):
    """Orders and news."""

    lines: Sequence[Line]


class Grid(NamedTuple):
    """A table whose first column names its rows."""

    title: str
    head: Sequence[str]
    rows: Sequence[Sequence[str]]


class Portrait(NamedTuple):
    name: str
    tone: Tone = "rival"
    emblem: Sequence[str] = ()
    """A small picture in half-block characters."""
    level: str = ""
    facts: Sequence[str] = ()


class Article(NamedTuple):
    """Markdown, opened at a heading. A link to another page or heading goes to `Shell.follow`."""

    text: str
    anchor: str = ""


class Link(NamedTuple):
    """To the outside world: a QR code in a terminal, and a link in a browser."""

    label: str
    url: str


class Buttons(NamedTuple):
    actions: Sequence[Action]


Block = Words | Said | Grid | Portrait | Article | Link | Buttons | Panel
"""Panels or grids that follow each other may stand side by side."""


class Marked(NamedTuple):
    """Characters of a field that are at fault, and perhaps a way to mend them."""

    start: int
    end: int
    mend: Action | None = None


class Field(NamedTuple):
    """The page's one text field. It takes every printable key, and each change goes to `Shell.type`."""

    label: str
    text: str = ""
    version: int = 0
    """Until this changes, the front end's own text and caret stand."""
    long: bool = False
    """It wraps, and a paste may have several lines."""
    marks: Sequence[Marked] = ()
    search: bool = False
    """The answer needs no typing, so a touch screen need not bring up its keyboard."""
    focused: bool = True


@dataclass(kw_only=True)
class Question:
    id: str
    text: str
    note: str = ""
    whose: Literal["you", "rival", ""] = ""
    panel: Panel | None = None
    """What it is about. It stays in sight."""
    hint: str = ""
    entered: Sequence[Chip] | None = None
    """The icons or digits given so far, where an answer takes several presses. They stay in sight."""
    feedback: Sequence[Block] = ()
    """Under the field: what is understood of its text."""
    refusal: str = ""
    digits: Sequence[Action] = ()
    unit: str = ""
    """What the digits count."""
    answers: Sequence[Action] = ()
    layout: Layout = "keys"
    """A "list" may be long. A "pad" is a grid by group. Of "cards", a note is the card's lower half."""
    controls: Sequence[Action] = ()
    """Done, Erase and the like."""


@dataclass(kw_only=True)
class Step:
    """A step of a game."""

    view: View
    opponent: Portrait
    noun: str = ""
    """What the game's rules call the opponent."""
    said: Sequence[Line] = ()
    """None of it may be cut."""
    rewound: bool = False
    """The lines are what an undo, a redo or a jump leaves to do on the table."""
    echo: tuple[str, str] | None = None
    """The last question, and its answer."""
    remark: str = ""
    log: Callable[[], Sequence[Line]] = tuple
    """Reads what was said up to now, for a screen with room to spare."""


class Notice(NamedTuple):
    text: str
    tone: Tone = "good"


@dataclass(kw_only=True)
class Sheet:
    """In the order of the screen, from the top."""

    title: str
    aside: str = ""
    cover: bool = False
    """The menu: its title is the app's name, and its aside a motto."""
    step: Step | None = None
    blocks: Sequence[Block] = ()
    from_end: bool = False
    """It opens at the last of its blocks."""
    field: Field | None = None
    """It belongs to the question, if there is one, and otherwise stands over the items."""
    items: Sequence[Action] = ()
    """A list. The lit one is under the cursor, and is kept in sight."""
    beside: Callable[[], Sequence[Block]] | None = None
    """A preview of the lit item, for a wide screen. Opening the item shows at least as much."""
    question: Question | None = None
    actions: Sequence[Action] = ()
    """The foot, the most needed first. In a game, More leads to those that do not fit."""
    back: str = "Back"
    """The label for `Shell.back`, or nothing where there is no way back."""
    wake: float | None = None
    """Seconds after which the front end calls `Shell.tick`."""
    # The shell fills in the rest.
    notices: Sequence[Notice] = ()
    depth: int = 0
    """How many pages lie under this one."""
    moment: int = 0
    """It changes with each new page, step or question, which then starts from its top."""

    def every_action(self) -> Iterator[Action]:
        """In the order in which they claim a key."""
        if question := self.question:
            yield from (*question.answers, *question.digits, *question.controls)
        if self.field:
            yield from (marked.mend for marked in self.field.marks if marked.mend)
        yield from (*self.actions, *self.items)
        for block in (*self.blocks, *(question.feedback if question else ())):
            if isinstance(block, Buttons):
                yield from block.actions

    def action_for(self, key: str) -> Action | None:
        """Enter takes the lit action, unless another has that key."""
        claims = [action for action in self.every_action() if key in action.keys]
        if key == "enter":
            claims += [action for action in self.every_action() if action.lit]
        return claims[0] if claims else None
