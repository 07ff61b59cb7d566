"""Pages that only read the game: Why, the log, all the panels, and Help."""

from collections.abc import Sequence
from itertools import groupby
from typing import ClassVar

from textual.binding import Binding, BindingType

from rival.engine.lines import Line
from rival.engine.panels import Panel
from rival.engine.prompts import Amount, AnyPrompt, Choice, Icons, Number, Several, Text
from rival.session import Session
from rival.session.reference import hint_for, reason
from rival.session.timeline import Timeline, describe, place
from rival.ui.app import actions
from rival.ui.app.drawing.panels import draw_panels, source_label
from rival.ui.app.drawing.play.lines import draw_logged
from rival.ui.app.drawing.rows import draw_mark
from rival.ui.app.drawing.spans import Span, Spans, gap, over, spread, wrap
from rival.ui.app.paging import told
from rival.ui.app.screens.page import on_demand
from rival.ui.app.screens.scroll_page import ScrollPage
from rival.ui.app.widgets.browser import WIDEST_TEXT
from rival.ui.app.widgets.scroller import END

_EARLIER = 12
_PANEL_WIDTH = 39
_FROM_HELP = [action for action in actions.ACTIONS if action.name != "menu"]


def _closed_by(action: str) -> list[BindingType]:
    """The key that opened a page closes it again."""
    return [Binding(",".join(actions.BY_NAME[action].keys), "back", show=False)]


def _section(title: str, width: int) -> list[Spans]:
    return [[], spread([Span(f" {title} ", "bold accent")], [gap(1)], width, Span("─", "line"))]


def _paragraph(text: str, width: int, ink: str = "", indent: int = 1) -> list[Spans]:
    return wrap([Span(text, ink)], width - 1, [gap(indent)])


class PanelsScreen(ScrollPage):
    BINDINGS = _closed_by("panels")

    def __init__(self, panels: Sequence[Panel]) -> None:
        super().__init__("Panels", "Everything that the app keeps")
        self._panels = panels

    def draw(self, width: int) -> list[Spans]:
        if not self._panels:
            return [[], *_paragraph("Nothing is on the table yet.", width, "muted")]
        return draw_panels(self._panels, width, max(1, min(len(self._panels), width // _PANEL_WIDTH)))


class WhyScreen(ScrollPage):
    BINDINGS = _closed_by("why")

    def __init__(self, session: Session) -> None:
        super().__init__("Why", "The reasons for what was said")
        self._game, self._now = session.automaton.name, session.said
        own = len(session.position.step.lines)
        logged = session.log(own + _EARLIER)
        self._earlier = logged[: max(0, len(logged) - own)][::-1]

    def draw(self, width: int) -> list[Spans]:
        width = min(width, WIDEST_TEXT)
        told_of: set[str] = set()
        rows = [row for line in self._now for row in self._explained(line, width, told_of)]
        rows = rows or [[], *_paragraph("Nothing was said at this step.", width, "muted")]
        if self._earlier:
            rows += _section("Before that, latest first", width)
            rows += [row for line in self._earlier for row in self._explained(line, width, told_of)]
        return rows

    def _explained(self, line: Line, width: int, told_of: set[str]) -> list[Spans]:
        _, source, ruling = reason(self._game, line)
        marker = Span(" ▶ ", "accent") if line.order else Span(" · ", "muted")
        rows = [[], *wrap([Span(line.text, "bold")], width - 1, [marker])]
        for text, met in line.checks:
            rows += wrap([Span(text)], width - 1, [gap(3), draw_mark(met), gap(1)])
        if line.why or line.source:
            label = [gap(1), source_label(source)] if line.source or (source and not ruling) else []
            rows += wrap([Span(line.why), *label] if line.why else label[1:], width - 1, [gap(3)])
        if ruling:
            text = "See above." if ruling.id in told_of else ruling.text
            told_of.add(ruling.id)
            rule = [Span(f"{ruling.title}. ", "teal"), Span(f"{text} ", "muted"), source_label(ruling.source)]
            rows += wrap(rule, width - 1, [gap(3)])
        return rows


class LogScreen(ScrollPage):
    BINDINGS = _closed_by("log")

    def __init__(self, session: Session) -> None:
        super().__init__("Log", f"Step {session.step}", top=END)
        timeline = Timeline(session)
        self._steps = timeline.line_to(timeline.now.id)

    def draw(self, width: int) -> list[Spans]:
        width = min(width, WIDEST_TEXT)
        rows: list[Spans] = []
        for turn, steps in groupby(self._steps, place):
            rows += _section(turn, width)
            for step in steps:
                if step.number and step.answer != "done":
                    rows += _paragraph(describe(step), width, "you")
                rows += [
                    [gap(1), *row] for line in step.lines for row in draw_logged(told(line), width - 2, True)
                ]
        return rows


class HelpScreen(ScrollPage):
    """Dismisses with the name of an action that was chosen."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,m", "manual", "Manual"),
        Binding("slash", "do('rules')", "Rules"),
        *_closed_by("help"),
        *(Binding(",".join(each.keys), f"do({each.name!r})", show=False) for each in _FROM_HELP),
    ]

    def __init__(self, session: Session) -> None:
        super().__init__("Help", session.automaton.title)
        self._game, self._prompt = session.automaton.name, session.prompt

    def action_manual(self) -> None:
        self.rival.visit(on_demand("manual:ManualScreen", self._game))

    def action_do(self, name: str) -> None:
        self.dismiss(name)

    def draw(self, width: int) -> list[Spans]:
        width, prompt, touch = min(width, WIDEST_TEXT), self._prompt, self.rival.touch
        rows = _section("This step", width)
        if prompt is None:
            rows += _paragraph("The game is over and is in your record. You can still undo.", width)
        else:
            rows += _paragraph(prompt.text, width, "bold")
            for text in (prompt.note, (hint_for(self._game, prompt.id) or ("", ""))[1]):
                rows += _paragraph(text, width) if text else []
            rows += _paragraph(_how_to_answer(prompt, touch), width, "muted")
        order = [Span("marks something to do on the table. Every step is saved.")]
        rows += [[], *wrap(order, width - 1, [gap(1), Span(" ▶ ", "bold accent on-order"), gap(1)])]
        rows += _section("Buttons, at the foot or under More" if touch else "Keys", width)
        for action in actions.ACTIONS:
            keys = "" if touch else f"{' '.join(map(actions.key_label, action.keys)):<7}"
            lead = [Span(f" {keys}", "bold accent"), Span(f"{action.label:<12}", "bold")]
            tap = None if action.name == "help" else actions.tap(action.name)
            if not (touch and action.name == "palette"):
                rows += [over(row, tap=tap) for row in wrap([Span(action.help, "muted")], width - 1, lead)]
        return rows


def _how_to_answer(prompt: AnyPrompt, touch: bool) -> str:
    match prompt:
        case Several():
            return (
                "Tap each box to tick or clear it, then Done."
                if touch
                else "Each key ticks or clears its box. Enter finishes."
            )
        case Icons() if touch:
            return "Tap each icon, twice for two. Erase takes one back, and Done finishes."
        case Icons():
            return "Press a key for each icon, twice for two. Backspace erases one, and Enter finishes."
        case Text():
            return (
                "Tap the field and type your own words, then Done."
                if touch
                else "Type your own words, then Enter."
            )
        case Amount(at_once=True):
            return f"A digit answers at once, and so does any other {'button' if touch else 'key'} shown."
        case Number() | Amount():
            return (
                "Tap the digits, then Done."
                if touch
                else "Type the number. Enter finishes it, if it could go on."
            )
        case Choice(search=True) if touch:
            return "Tap your answer. To shorten the list, tap the field and type a few letters."
        case Choice(search=True):
            return "Type a few letters, move with the arrows, then Enter."
    return (
        "Tap your answer." if touch else "Press the key beside your answer. Enter takes the one that is lit."
    )
