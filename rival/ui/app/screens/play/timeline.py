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
from rival.session.library import SavedStep
from rival.session.timeline import Fork, Moment, Scene, Timeline, place, preview, scenes, undo_scene
from rival.ui.app.base import rival_of
from rival.ui.app.drawing import history
from rival.ui.app.drawing.panels import draw_panels
from rival.ui.app.drawing.spans import Span, Spans, gap, wrap
from rival.ui.app.screens.form import FormScreen
from rival.ui.app.screens.page import Page
from rival.ui.app.screens.scroll_page import ScrollPage
from rival.ui.app.widgets.browser import WIDEST_TEXT, Browser, Item

Stop = Scene | Moment | Fork
"""A row of the timeline."""
ROOMY = 30
"""Rows from which the preview has space between its parts."""
_BESIDE_FROM = 110
"""Rows of a question and its answer need the whole width of a narrower screen."""


def _target(stop: Stop) -> SavedStep:
    """The step that choosing a row goes to."""
    if isinstance(stop, Scene):
        return stop.moments[0].at
    return stop.end if isinstance(stop, Fork) else stop.at


class _Stops(Browser[Stop]):
    row: Callable[[Stop, int, bool], list[Spans]]

    @property
    def list_width(self) -> int:
        width = self.app.size.width
        return min(76, width // 2) if width >= _BESIDE_FROM or rival_of(self).touch else 0

    def draw_item(self, place: int, width: int, touch: bool) -> list[Spans]:
        return self.row(self.items[place].value, width, touch)

    def centre(self) -> None:
        """Scroll so that what comes after the cursor is in sight too."""
        listing = self.listing
        listing.scroll_to(y=self.cursor * listing.tall - listing.size.height // 2, animate=False)


class TimelineScreen(Page[None]):
    """Acts on the session itself, and then dismisses."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "go", "Go here"),
        Binding("a", "amend", "Amend"),
        Binding("t", "undo_turn", "Undo turn"),
        Binding("o", "overview(True)", "By turn"),
        Binding("s", "overview(False)", "By step"),
        Binding("tab,enter", "read", "Read"),
        Binding("left", "skip(-1)"),
        Binding("right", "skip(1)"),
        Binding("f6", "back"),
    ]
    REPEATS = frozenset({"skip"})

    def __init__(self, session: Session) -> None:
        super().__init__("Timeline")
        self._session = session
        self._overview = False
        self._waiting = ""
        self._browser = _Stops(self._draw_detail)
        self._browser.row = self._draw_row

    def body(self) -> ComposeResult:
        yield self._browser

    def on_mount(self) -> None:
        self._show(max(0, self._session.step - 1))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        browser, stop = self._browser, self._browser.value
        allowed = {
            "go": stop and browser.in_sight and _target(stop).id != self._session.position.step.id,
            "amend": self._amendable(stop) and (browser.in_sight or not self.rival.touch),
            "undo_turn": self._session.can_undo and not browser.opened,
            "overview": parameters != (self._overview,) and not browser.opened,
            "read": not browser.opened,
        }
        return bool(allowed.get(action, True))

    def action_back(self) -> None:
        if self._browser.opened:
            self.action_read()
        else:
            super().action_back()

    def action_read(self) -> None:
        self._browser.select(self._browser.cursor, opened=not self._browser.opened)

    def action_overview(self, overview: bool) -> None:
        self._overview = overview
        self._show(self._number)

    def action_go(self) -> None:
        if stop := self._browser.value:
            self._act(partial(self._session.go_to, _target(stop).id))

    def action_undo_turn(self) -> None:
        self._act(partial(undo_scene, self._session))

    def action_amend(self) -> None:
        session, number = self._session, self._number

        def form(asker: Asker) -> Amendment:
            prompt = amend.question(session, number)
            return amend.plan(session, number, prompt.spell(asker.ask(prompt)))

        def review(plan: Amendment) -> None:
            accept = partial(amend.accept, session, plan)
            self.rival.visit(lambda: AmendScreen(session.automaton.name, plan), lambda _: self._act(accept))

        self.rival.visit(
            lambda: FormScreen(f"Amend step {number}", form, place(session.find(number))), review
        )

    @property
    def _number(self) -> int:
        stop = self._browser.value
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

    def action_skip(self, way: int) -> None:
        """To the start of the turn or battle before or after the cursor."""
        browser = self._browser
        rows = range(browser.cursor + way, len(browser.items) if way > 0 else -1, way)
        found = next((row for row in rows if isinstance(browser.items[row].value, Scene)), browser.cursor)
        browser.select(found, browser.opened)

    def _show(self, number: int) -> None:
        """Read the game afresh, and put the cursor on this step."""
        session = self._session
        try:
            timeline = Timeline(session)
            last = session.position_at(timeline.line[-1].id).prompt
        except RivalError as error:
            self._browser.offer((), nothing=str(error))
            return
        self._waiting = last.text if last else "The game is over"
        stops = list(self._stops(timeline))
        reached = (n for n, s in enumerate(stops) if not isinstance(s, Fork) and _target(s).number <= number)
        self._browser.offer([Item(stop, "") for stop in stops], max(reached))
        self.call_after_refresh(self._browser.centre)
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
        try:
            return self._detail(stop, width)
        except RivalError as error:
            return wrap([Span(str(error), "bad")], width)

    def _detail(self, stop: Stop, width: int) -> list[Spans]:
        session, at = self._session, _target(stop)
        game = session.automaton.name
        position, orders, *_ = preview(session, at.id)
        heading = partial(history.heading, width=width, spaced=self.app.size.height >= ROOMY)
        going: list[Spans] = []
        if at.id != session.position.step.id:
            way = "back to" if at.number < session.step and not isinstance(stop, Fork) else "to"
            going = heading(f"If you go {way} step {at.number}")
            going += history.draw_changes(orders, width)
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
        figures = [f"{score.name} {score.value} {score.unit}".strip() for score in view.scores]
        rows += wrap(
            [Span(" · ".join([*figures, *(f"{name} {value}" for name, value in view.stats)]))], width
        )
        return rows + draw_panels([*view.panels], width, 2 if width >= 76 else 1)


def _title(title: str, aside: str, width: int) -> list[Spans]:
    return wrap([Span(title, "bold accent"), Span(f"  {aside}", "muted")], width)


class AmendScreen(ScrollPage):
    """What an amendment would do. Dismisses with "accept", or with None."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "back", "Cancel"),
        Binding("enter", "accept", "Accept"),
    ]

    def __init__(self, game: str, plan: Amendment) -> None:
        super().__init__(f"Amend step {plan.start.step.number}", "Nothing has changed yet")
        self._game, self._plan = game, plan

    def action_accept(self) -> None:
        self.dismiss("accept")

    def draw(self, width: int) -> list[Spans]:
        plan, width = self._plan, min(width, WIDEST_TEXT) - 2
        (change, *replay), end = plan.report, plan.steps[-1]
        rows = [[], *wrap([Span(change, "bold")], width)]
        for sentence in replay:
            rows += wrap([Span(sentence, "orange" if plan.stopped else "good")], width)
        rows += history.heading("What you will change on the table", width)
        rows += history.draw_changes(plan.orders, width)
        if plan.facts:
            rows += history.heading("What the app will change", width)
            rows += [row for fact in plan.facts for row in wrap([Span(fact)], width, [Span("· ", "muted")])]
        if plan.news:
            rows += history.heading("What now happens along the way", width)
            rows += history.draw_said(self._game, plan.news, width)
        rows += history.heading(f"You go on from step {end.step.number}", width)
        rows += wrap([Span(end.prompt.text if end.prompt else "The game is over.")], width)
        rows += [[], *wrap([Span("The line that you leave stays in the timeline.", "muted")], width)]
        return [[gap(1), *row] for row in rows]
