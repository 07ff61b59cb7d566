"""What screens share: bindings that say what can be done, and for most a title and a foot."""

from collections.abc import Callable, Iterator
from functools import cache
from pkgutil import resolve_name
from string import punctuation
from typing import Any, ClassVar, NamedTuple, TypeVar

from textual import actions
from textual.app import ComposeResult
from textual.await_complete import AwaitComplete
from textual.binding import Binding, BindingType
from textual.screen import Screen

from rival.ui.app.actions import key_label
from rival.ui.app.answering import Answering
from rival.ui.app.base import BaseApp, rival_of
from rival.ui.app.drawing.buttons import Button, draw_key_bar, draw_pad, draw_targets
from rival.ui.app.drawing.room import ask_for_room, too_small
from rival.ui.app.drawing.spans import Span, Spans, beside, over, spread
from rival.ui.app.taps import Do
from rival.ui.app.widgets.canvas import Canvas, Drawn
from rival.ui.app.widgets.drawn_list import DrawnList
from rival.ui.app.widgets.scroller import Scroller
from rival.ui.app.widgets.text_field import TextField

T = TypeVar("T")
_BACK_WIDTH, _TURN_WIDTH = 8, 5
_CHARACTERS = {"space": " ", "comma": ","} | {
    binding.key: mark
    for mark in punctuation
    if mark != ","
    for binding in Binding.make_bindings([(mark, "")])
}
"""What each of Textual's names for a key types."""


class ScreenAction(NamedTuple):
    label: str
    key: str
    """The character that the key types, or else its name."""
    do: Do
    help: str = ""


def on_demand(name: str, *args: object) -> Callable[[], Screen[Any]]:
    """A screen that is imported when it is first opened, so that the game need not wait for them all."""
    return lambda: resolve_name(f"rival.ui.app.screens.{name}")(*args)


@cache
def bindings_of(owner: type) -> list[ScreenAction]:
    """A class's bindings, in the order of its foot. Hidden ones have no label."""
    found: list[ScreenAction] = []
    for cls in reversed(owner.__mro__):
        own = list(map(_command, Binding.make_bindings(vars(cls).get("BINDINGS", ()))))
        if own and not cls.__module__.startswith(("textual.screen", "textual.app", "textual.containers")):
            found = [old for old in found if all(old.key != new.key for new in own)] + own
    return found


def _command(binding: Binding) -> ScreenAction:
    key = _CHARACTERS.get(binding.key, binding.key)
    _, action, arguments = actions.parse(binding.action)
    return ScreenAction(
        binding.description if binding.show else "", key, Do(action, arguments), binding.tooltip
    )


class RivalScreen(Screen[T]):
    AUTO_FOCUS = "TextField"
    HAS_PALETTE: ClassVar[bool] = True
    REPEATS: ClassVar[frozenset[str]] = frozenset()
    """The actions that a held key or a run of taps may repeat."""

    @property
    def rival(self) -> BaseApp:
        return rival_of(self)

    @property
    def answering(self) -> Answering | None:
        """The answer being made on this screen, if it is asking something."""
        return None

    @property
    def field(self) -> TextField | None:
        """Where typed text goes just now."""
        return None

    def take_key(self, key: str) -> bool:
        """Take one of the question's own keys. Any other is looked up in the bindings."""
        return False

    def take_paste(self, text: str) -> None:
        if self.field:
            self.field.put(text)

    def repeats(self, do: Do) -> bool:
        return do.action in (*self.REPEATS, "page") or do.arguments in (("undo",), ("redo",))

    def commands(self) -> Iterator[ScreenAction]:
        """What is enabled, each by its first key: the foot, and the start of the command palette."""
        offered = set()
        for command in bindings_of(type(self)):
            do = command.do
            if command.label and do not in offered and self.check_action(do.action, do.arguments):
                offered.add(do)
                yield command

    def dismiss(self, result: T | None = None) -> AwaitComplete:
        """Textual closes whichever screen is on top, so a second call would close the game beneath."""
        return super().dismiss(result) if self.app.screen is self else AwaitComplete()

    def restyle(self) -> None:
        """Follow a change of size or of preferences."""
        for widget in self.walk_children(Drawn):
            widget.redraw()

    def on_resize(self) -> None:
        self.restyle()

    def on_screen_resume(self) -> None:
        self.restyle()

    def tell(self, message: str, *, error: bool = False) -> None:
        self.notify(message, severity="error" if error else "information", markup=False)


class Page(RivalScreen[T]):
    """Subclasses yield their widgets from `body`. Their shown BINDINGS become the keys along the foot."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "back", "Back")]
    ROW_TAPS: ClassVar[frozenset[Do]] = frozenset({Do("read"), Do("change")})
    """What a tap on a row does needs no button."""

    def __init__(self, title: str, aside: str = "") -> None:
        super().__init__()
        self._heading = Canvas(self._draw_heading, id="page-title")
        self._key_bar = Canvas(self._draw_keys, id="page-keys")
        self._title_and_aside = (title, aside)

    def body(self) -> ComposeResult:
        yield from ()

    def compose(self) -> ComposeResult:
        yield self._heading
        yield from self.body()
        yield self._key_bar
        yield Canvas(ask_for_room, id="page-too-small")

    def retitle(self, title: str, aside: str = "") -> None:
        self._title_and_aside = (title, aside)
        self._heading.redraw()

    def action_back(self) -> None:
        self.dismiss(None)

    def action_page(self, way: int) -> None:
        if pane := self._long_pane():
            pane.action_page(way)

    def refresh_bindings(self) -> None:
        self._key_bar.redraw()

    def restyle(self) -> None:
        self.set_class(too_small(*self.app.size), "-too-small")
        self.set_class(self.rival.touch, "-touch")
        super().restyle()

    def _long_pane(self) -> DrawnList | Scroller | None:
        """The list or text that is too long for the screen. The one that has the keys comes first."""
        panes = [
            each for each in self.walk_children() if isinstance(each, DrawnList | Scroller) and each.display
        ]
        long = [pane for pane in panes if pane.show_vertical_scrollbar]
        return max(long, key=lambda pane: pane.listens, default=None)

    def _draw_heading(self, width: int, height: int) -> list[Spans]:
        title, aside = self._title_and_aside
        right = [Span(f"{aside} ", "muted")] if len(title) + len(aside) + 3 <= width else []
        if self.rival.guard.too_soon:
            right = [Span(f" Too soon: {'tap' if self.rival.touch else 'press'} again. ", "bold orange")]
        return [over(spread([Span(f" {title}", "bold accent")], right, width), "on-raised")]

    def _draw_keys(self, width: int, height: int) -> list[Spans]:
        buttons = [
            Button(key_label(each.key), each.label, each.do, each.key == "enter") for each in self.commands()
        ]
        if not self.rival.touch:
            if isinstance(pane := self._long_pane(), Scroller) and pane.listens:
                buttons.append(Button("↑↓", "Scroll", Do("page", (1,))))
            return draw_key_bar(buttons, width, False)
        turns = [Button("", "▲", Do("page", (-1,))), Button("", "▼", Do("page", (1,)))]
        return _draw_foot(
            [button._replace(key="") for button in buttons if button.tap not in self.ROW_TAPS],
            turns if self._long_pane() else [],
            width,
        )


def _draw_foot(buttons: list[Button], turns: list[Button], width: int) -> list[Spans]:
    """The way back and the page turns keep their corners and their size, whatever else comes and goes."""
    back = [button for button in buttons if button.tap == Do("back")]
    rest = [button for button in buttons if button not in back]
    corner = max(_BACK_WIDTH, len(back[0].label) + 2) if back else 0
    room = width - corner - _TURN_WIDTH * len(turns)
    above = next(n for n in range(len(rest) + 1) if sum(len(button.label) + 2 for button in rest[n:]) <= room)
    parts = ((back, corner), (rest[above:], room), (turns, _TURN_WIDTH * len(turns)))
    return draw_pad(rest[:above], width) + beside(*((draw_targets(*part), part[1]) for part in parts))
