"""How the screen looks. Each change shows at once and is remembered."""

from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from rival.session.reference import CHOICES
from rival.ui.app.drawing.buttons import TALL, Button, draw_key, draw_targets
from rival.ui.app.drawing.spans import Span, Spans, fit, gap, over, wrap
from rival.ui.app.screens.page import Page
from rival.ui.app.taps import Do
from rival.ui.app.widgets.canvas import Canvas


class _Setting(NamedTuple):
    name: str
    key: str
    label: str
    help: str


_SETTINGS = (
    _Setting("theme", "t", "Theme", "Dark or light."),
    _Setting("hints", "h", "Hints", "A short hint the first time that each kind of step comes up."),
    _Setting("voice", "v", "Voice", "The Rival's own remarks, at a few big moments."),
    _Setting("ascii", "a", "ASCII", "Plain characters, for a font that lacks the symbols."),
    _Setting("touch", "o", "Touch", "Tall targets and a number pad. Auto uses them on narrow screens."),
    _Setting("speech", "r", "Aloud", "Read the news and orders aloud."),
)


class SettingsScreen(Page[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(setting.key, f"cycle(1, {place})") for place, setting in enumerate(_SETTINGS)),
        Binding("enter,space,right", "cycle(1)"),
        Binding("left", "cycle(-1)"),
        Binding("up", "move(-1)"),
        Binding("down", "move(1)"),
        Binding("s", "hint_again"),
        Binding("f9", "back"),
    ]
    REPEATS = frozenset({"move", "cycle"})

    def __init__(self) -> None:
        super().__init__("Settings")
        self._cursor = 0
        self._canvas = Canvas(self._draw, classes="rest")

    def body(self) -> ComposeResult:
        yield self._canvas

    @property
    def _shown(self) -> Sequence[_Setting]:
        """Only a browser can read aloud."""
        return _SETTINGS if self.rival.device else _SETTINGS[:-1]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "cycle" or parameters[1:] != (len(self._shown),)

    def action_move(self, step: int) -> None:
        self._cursor = (self._cursor + step) % len(self._shown)
        self._canvas.redraw()

    def action_cycle(self, step: int, place: int | None = None) -> None:
        self._cursor = self._cursor if place is None else place
        name, preferences = _SETTINGS[self._cursor].name, self.rival.preferences
        values = CHOICES[name]
        value = values[(values.index(getattr(preferences, name)) + step) % len(values)]
        self.rival.keep(lambda: preferences.change(name, value))

    def action_hint_again(self) -> None:
        self.rival.keep(self.rival.preferences.forget_hints)
        self.tell("Each hint will be shown once more.")

    def _draw(self, width: int, height: int) -> list[Spans]:
        width = min(width, 72)
        again = Button("s", "Show every hint again", Do("hint_again"))
        if self.rival.touch and height >= TALL * (len(self._shown) + 1):
            bands = [row for setting in self._shown for row in self._targets(setting, width)]
            return bands + draw_targets([again._replace(key="")], width)
        rows: list[Spans] = []
        for place, setting in enumerate(self._shown):
            rows += [[], self._row(setting, place == self._cursor)]
            if height >= 20 and width >= 72:
                rows += wrap([Span(setting.help, "muted")], width - 1, [gap(6)])
        return [*rows, [], [gap(2), *draw_key(again)]]

    def _values(self, setting: _Setting) -> list[Button]:
        now = getattr(self.rival.preferences, setting.name)
        return [
            Button("", value.capitalize(), Do("prefer", (setting.name, value)), value == now)
            for value in CHOICES[setting.name]
        ]

    def _row(self, setting: _Setting, lit: bool) -> Spans:
        row = [
            Span("▸ " if lit else "  ", "accent"),
            *fit(draw_key(Button(setting.key, setting.label, None)), 11),
        ]
        for value in self._values(setting):
            text = f"● {value.label} " if value.lit else f"○ {value.label} "
            row += over([Span(text, "bold accent" if value.lit else "muted")], tap=value.tap)
        return row

    def _targets(self, setting: _Setting, width: int) -> list[Spans]:
        labels: list[Spans] = [[], [Span(f" {setting.label}", "bold")], []]
        targets = draw_targets(self._values(setting), width - 8)
        return [fit(label, 8) + row for label, row in zip(labels, targets, strict=True)]
