"""What every screen but the game's own shares: a title, a way back, and keys that can be tapped."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, ClassVar, NamedTuple, TypeVar, cast

from textual.app import ComposeResult
from textual.await_complete import AwaitComplete
from textual.binding import Binding, BindingType
from textual.screen import Screen

from rival.ui.app.actions import key_label
from rival.ui.app.answering import Answering
from rival.ui.app.drawing.buttons import Button, draw_key_bar
from rival.ui.app.drawing.room import ask_for_room, too_small
from rival.ui.app.drawing.spans import Span, Spans, over, spread
from rival.ui.app.widgets.canvas import Canvas

if TYPE_CHECKING:
    from rival.ui.app.app import RivalApp

T = TypeVar("T")


class Command(NamedTuple):
    label: str
    key: str
    action: str
    help: str = ""


class RivalScreen(Screen[T]):
    @property
    def rival(self) -> "RivalApp":
        return cast("RivalApp", self.app)

    @property
    def answering(self) -> Answering | None:
        """The answer being made on this screen, if it is asking something."""
        return None

    def take_key(self, key: str) -> bool:
        """Act on a key before the next is read, so that fast typing cannot reach the wrong screen."""
        return False

    def commands(self) -> Iterator[Command]:
        """What the command palette offers here."""
        return iter(())

    @property
    def on_top(self) -> bool:
        return self.app.screen is self

    def dismiss(self, result: T | None = None) -> AwaitComplete:
        """Textual closes whichever screen is on top, so a second call would close the game beneath."""
        return super().dismiss(result) if self.on_top else AwaitComplete()

    def restyle(self) -> None:
        """Follow a change of size or of preferences."""
        for canvas in self.query(Canvas):
            canvas.redraw()

    def on_resize(self) -> None:
        self.restyle()

    def on_screen_resume(self) -> None:
        self.restyle()

    def tell(self, message: str, *, error: bool = False) -> None:
        self.notify(message, severity="error" if error else "information", markup=False)


class Page(RivalScreen[T | None]):
    """Subclasses yield their widgets from `body`. Their shown BINDINGS become the keys along the foot."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "back", "Back")]

    def __init__(self, title: str, aside: str = "") -> None:
        super().__init__()
        self._heading = Canvas(self._draw_heading, id="page-title")
        self._key_bar = Canvas(self._draw_keys, self._run, id="page-keys")
        self._words = (title, aside)

    def body(self) -> ComposeResult:
        yield from ()

    def compose(self) -> ComposeResult:
        yield self._heading
        yield from self.body()
        yield self._key_bar
        yield Canvas(ask_for_room, id="page-too-small")

    def retitle(self, title: str, aside: str = "") -> None:
        self._words = (title, aside)
        self._heading.redraw()

    def action_back(self) -> None:
        self.dismiss(None)

    def refresh_bindings(self) -> None:
        super().refresh_bindings()
        self._key_bar.redraw()

    def restyle(self) -> None:
        self.set_class(too_small(*self.app.size), "-too-small")
        super().restyle()

    def commands(self) -> Iterator[Command]:
        bindings: dict[str, Binding] = {}
        for cls in reversed(type(self).__mro__[: type(self).__mro__.index(Page) + 1]):
            bindings |= {each.key: each for each in Binding.make_bindings(vars(cls).get("BINDINGS", ()))}
        offered = set()
        for binding in bindings.values():
            allowed = self.check_action(binding.action.partition("(")[0], ())
            if binding.show and binding.description and allowed and binding.action not in offered:
                offered.add(binding.action)
                key = binding.key_display or key_label(binding.key)
                yield Command(binding.description, key, binding.action, binding.tooltip)

    def _run(self, action: str) -> None:
        async def run() -> None:
            if self.on_top:
                await self.run_action(action)

        self.call_next(run)

    def _draw_heading(self, width: int, height: int) -> list[Spans]:
        title, aside = self._words
        right = [Span(f"{aside} ", "muted")] if len(title) + len(aside) + 3 <= width else []
        return [over(spread([Span(f" {title}", "bold accent")], right, width), "on-raised")]

    def _draw_keys(self, width: int, height: int) -> list[Spans]:
        buttons = [Button(key, label, action) for label, key, action, *_ in self.commands()]
        return draw_key_bar(buttons, width, self.rival.touch)
