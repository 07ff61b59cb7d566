"""The timeline: look back over the game, go to any step, or amend an old answer."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from rival.engine.asking import Asker
from rival.engine.errors import RivalError
from rival.engine.words import count
from rival.session import Session, amend
from rival.session.amend import Amendment
from rival.session.timeline import Fork, Moment, Scene, Timeline, place, preview, scenes, undo_scene
from rival.storage.saves.history import SavedStep
from rival.ui.app.drawing import history
from rival.ui.app.drawing.panels import draw_panels
from rival.ui.app.drawing.spans import Span, Spans, gap, wrap
from rival.ui.app.screens.form import FormScreen
from rival.ui.app.screens.page import Page
from rival.ui.app.screens.play.readers import Reader
from rival.ui.app.widgets.browser import WIDEST_TEXT, Item
from rival.ui.app.widgets.ledger import Ledger

Stop = Scene | Moment | Fork
"""A row of the timeline."""
ROOMY = 30
"""Rows from which the preview has space between its parts."""
GLANCE = 0.7
"""Seconds within which a key is taken for the last one, held or doubled."""


def _target(stop: Stop) -> SavedStep:
    """The step that choosing a row goes to."""
    if isinstance(stop, Scene):
        return stop.moments[0].at
    return stop.end if isinstance(stop, Fork) else stop.at


class TimelineScreen(Page[None]):
    """Acts on the session itself, and then dismisses."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "go", "Go here"),
        Binding("a", "amend", "Amend"),
        Binding("t", "undo_turn", "Undo turn"),
        Binding("o", "overview", "Overview"),
        Binding("s", "steps", "Steps"),
        Binding("tab", "read", "Read"),
    ]

    def __init__(self, session: Session) -> None:
        super().__init__("Timeline")
        self._session = session
        self._overview = False
        self._waiting = ""
        self._drawn: dict[tuple[int, bool, int], list[Spans]] = {}
        self._ledger: Ledger[Stop] = Ledger(self._draw_row, self._draw_detail, self.refresh_bindings)

    def body(self) -> ComposeResult:
        yield self._ledger

    def on_mount(self) -> None:
        self._show(max(0, self._session.step - 1))

    def take_key(self, key: str) -> bool:
        actions: dict[str, Callable[[], None]] = {
            "enter": self.action_go if self._ledger.in_sight else self.action_read,
            "a": self.action_amend,
            "t": self.action_undo_turn,
            "o": self.action_overview,
            "s": self.action_steps,
            "tab": self.action_read,
            "left": partial(self._skip, -1),
            "right": partial(self._skip, 1),
            "escape": self.action_back,
        }
        if key not in actions:
            return self._ledger.press(key)
        actions[key]()
        return True

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        ledger, stop = self._ledger, self._ledger.value
        allowed = {
            "go": stop and ledger.in_sight and _target(stop).id != self._session.position.step.id,
            "amend": self._amendable(stop) and (ledger.in_sight or not self.rival.touch),
            "undo_turn": self._session.can_undo and not ledger.opened,
            "overview": not self._overview and not ledger.opened,
            "steps": self._overview and not ledger.opened,
            "read": not ledger.opened and not self.rival.touch,
        }
        return bool(allowed.get(action, True))

    def action_back(self) -> None:
        if self._ledger.opened:
            self.action_read()
        else:
            super().action_back()

    def action_read(self) -> None:
        self._ledger.select(self._ledger.cursor, opened=not self._ledger.opened)

    def action_overview(self) -> None:
        self._overview = True
        self._show(self._number)

    def action_steps(self) -> None:
        self._overview = False
        self._show(self._number)

    def action_go(self) -> None:
        if (stop := self._ledger.value) and self.check_action("go", ()):
            self._act(partial(self._session.go_to, _target(stop).id))
        else:
            self.dismiss(None)

    def action_undo_turn(self) -> None:
        self._act(partial(undo_scene, self._session))

    def action_amend(self) -> None:
        stop, session = self._ledger.value, self._session
        if not (isinstance(stop, Moment) and self._amendable(stop)):
            self.tell("Choose an earlier step that was an answer. Only those can be amended.")
            return
        number = stop.at.number

        def form(asker: Asker) -> Amendment:
            prompt = amend.question(session, number)
            return amend.plan(session, number, prompt.spell(asker.ask(prompt)))

        def review(plan: Amendment | None) -> None:
            if plan:
                accept = partial(amend.accept, session, plan)
                screen = AmendScreen(session.automaton.name, plan)
                self.app.push_screen(screen, lambda yes: self._act(accept) if yes else None)

        try:
            self.app.push_screen(FormScreen[Amendment](f"Amend step {number}", form, place(stop.at)), review)
        except RivalError as error:
            self.tell(str(error), error=True)

    @property
    def _number(self) -> int:
        stop = self._ledger.value
        return stop.start.number if isinstance(stop, Fork) else _target(stop).number if stop else 0

    def _amendable(self, stop: Stop | None) -> bool:
        taken = stop.taken if isinstance(stop, Moment) else None
        return bool(taken and taken.doing == "answer" and taken.number <= self._session.step)

    def _act(self, action: Callable[[], None]) -> None:
        try:
            action()
        except RivalError as error:
            self.tell(str(error), error=True)
            self._show(self._number)
        else:
            self.dismiss(None)

    def _skip(self, way: int) -> None:
        """To the start of the turn or battle before or after the cursor."""
        ledger = self._ledger
        rows = range(ledger.cursor + way, len(ledger.items) if way > 0 else -1, way)
        found = next((row for row in rows if isinstance(ledger.items[row].value, Scene)), ledger.cursor)
        ledger.select(found, ledger.opened)

    def _show(self, number: int) -> None:
        """Read the game afresh, and put the cursor on this step."""
        session = self._session
        self._drawn.clear()
        try:
            timeline = Timeline(session)
            last = session.position_at(timeline.line[-1].id).prompt
        except RivalError as error:
            self._ledger.offer((), nothing=str(error))
            return
        self._waiting = last.text if last else "The game is over"
        stops = list(self._stops(timeline))
        reached = (n for n, s in enumerate(stops) if not isinstance(s, Fork) and _target(s).number <= number)
        self._ledger.offer([Item(stop, "") for stop in stops], max(reached))
        self._ledger.centre()
        ahead = timeline.line[-1].number - session.step
        self.retitle("Timeline", f"At step {session.step}" + (f", {ahead} to redo" if ahead else ""))

    def _stops(self, timeline: Timeline) -> Iterator[Stop]:
        forks: dict[int, list[Fork]] = {}
        for fork in timeline.forks():
            forks.setdefault(fork.start.id, []).append(fork)
        for scene in scenes(timeline.line):
            yield scene
            for moment in scene.moments:
                if not self._overview:
                    yield moment
                yield from forks.get(moment.at.id, ())

    def _draw_row(self, stop: Stop, width: int, touch: bool) -> list[Spans]:
        now = self._session.position.step
        if isinstance(stop, Scene):
            return history.scene_row(stop, width, touch, now)
        if isinstance(stop, Fork):
            return history.fork_row(stop, width, touch)
        return history.moment_row(stop, width, touch, now, self._waiting)

    def _draw_detail(self, stop: Stop, width: int) -> list[Spans]:
        key = (id(stop), self._overview, width)
        if key not in self._drawn:
            try:
                self._drawn = {key: self._detail(stop, width)}
            except RivalError as error:
                self._drawn = {key: wrap([Span(str(error), "bad")], width)}
        return self._drawn[key]

    def _detail(self, stop: Stop, width: int) -> list[Spans]:
        session, at = self._session, _target(stop)
        game = session.automaton.name
        position, orders, facts = preview(session, at.id)
        heading = partial(history.heading, width=width, spaced=self.app.size.height >= ROOMY)
        going: list[Spans] = []
        if at.id != session.position.step.id:
            way = "back to" if at.number < session.step and not isinstance(stop, Fork) else "to"
            going = heading(f"If you go {way} step {at.number}")
            going += history.draw_changes(orders, facts, width)
        if isinstance(stop, Scene):
            rows = _title(place(at), history.steps(stop), width) + going
            rows += heading("What happened")
            for step in filter(None, (moment.taken for moment in stop.moments)):
                rows += history.draw_deed(step, width) + history.draw_said(game, step.lines, width)
            return rows
        if isinstance(stop, Fork):
            rows = _title("A line that you left", count(stop.length, "step"), width)
            rows += history.draw_deed(stop.first, width)
            rows += wrap(
                [Span(f"It parts at step {stop.start.number} and ends in {place(at)}.", "muted")], width
            )
        else:
            rows = _title(f"Step {at.number}", place(at), width)
            if stop.taken:
                rows += history.draw_deed(stop.taken, width)
                rows += history.draw_said(game, stop.taken.lines, width)
            else:
                rows += wrap([Span(self._waiting)], width)
        view = session.view(position)
        rows += going + heading(f"The game at step {at.number}")
        rows += wrap([Span("  ".join(f"{name} {value}" for name, value in view.stats))], width)
        return rows + draw_panels([*view.left, *view.right], width, 2 if width >= 76 else 1)


def _title(title: str, aside: str, width: int) -> list[Spans]:
    return wrap([Span(title, "bold accent"), Span(f"  {aside}", "muted")], width)


class AmendScreen(Reader):
    """What an amendment would do. Dismisses with "accept", or with None."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "back", "Cancel"),
        Binding("enter", "accept", "Accept"),
    ]

    def __init__(self, game: str, plan: Amendment) -> None:
        super().__init__(f"Amend step {plan.start.step.number}", "Nothing has changed yet")
        self._game, self._plan = game, plan
        self._last_key = self.rival.clock()

    def take_key(self, key: str) -> bool:
        if key != "enter":
            return super().take_key(key)
        last, self._last_key = self._last_key, self.rival.clock()
        if self._last_key - last >= GLANCE:
            self.action_accept()
        return True

    def action_accept(self) -> None:
        self.dismiss("accept")

    def draw(self, width: int) -> list[Spans]:
        plan, width = self._plan, min(width, WIDEST_TEXT) - 2
        (change, *replay), end = plan.report, plan.steps[-1]
        rows = [[], *wrap([Span(change, "bold")], width)]
        for sentence in replay:
            rows += wrap([Span(sentence, "orange" if plan.stopped else "good")], width)
        rows += history.heading("The net change", width)
        rows += history.draw_changes(plan.orders, plan.facts, width)
        if plan.news:
            rows += history.heading("What now happens along the way", width)
            rows += history.draw_said(self._game, plan.news, width)
        rows += history.heading(f"You go on from step {end.step.number}", width)
        rows += wrap([Span(end.prompt.text if end.prompt else "The game is over.")], width)
        rows += [[], *wrap([Span("The line that you leave stays in the timeline.", "muted")], width)]
        return [[gap(1), *row] for row in rows]
