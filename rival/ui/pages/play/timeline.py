"""The timeline: look back over the game, go to any step, or amend an old answer."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from rival.engine.lines import Line
from rival.engine.words import count
from rival.session import amend
from rival.session.library import SavedStep
from rival.session.reference import reason
from rival.session.timeline import Timeline, deed, place, preview, undo_scene
from rival.ui.pages.form import ask
from rival.ui.pages.page import Page, Reading
from rival.ui.pages.play.actions import KEYS
from rival.ui.pages.play.page import PlayPage
from rival.ui.pages.sheet import Action, Block, Said, Sheet, Words
from rival.ui.pages.shell import Shell


class Stop(NamedTuple):
    """A row of the timeline."""

    row: Action
    at: SavedStep
    """Where going there leads."""
    taken: SavedStep | None
    """What was done next."""
    left: bool = False
    """It is the end of a line of play that was left."""


class TimelinePage(Page):
    closed_by = KEYS["timeline"]

    def __init__(self, shell: Shell, game: PlayPage) -> None:
        super().__init__(shell)
        self._game, self._session = game, game.session
        self._load()

    def _load(self) -> None:
        timeline, self._revision = Timeline(self._session), self._session.head.revision
        self._ahead = timeline.line[-1].number - self._session.step
        last = self._session.position_at(timeline.line[-1].id).prompt
        self._waiting = last.text if last else "The game is over"
        self._stops = list(self._read(timeline))
        latest = max(0, self._session.step - 1)
        self.cursor = max(
            n for n, stop in enumerate(self._stops) if not stop.left and stop.at.number <= latest
        )

    def sheet(self) -> Sheet:
        if self._revision != self._session.head.revision:  # Another window has moved the game on.
            self._load()
        stop = self._stops[self.cursor]
        undo = Action("Undo turn", partial(self._game.change, partial(undo_scene, self._session)), ("t",))
        shortcuts = self._actions(stop)
        for action in shortcuts:
            action.reach, action.keys = "keyboard", action.keys[-1:]
        return Sheet(
            title="Timeline",
            aside=f"At step {self._session.step}" + (f", {self._ahead} to redo" if self._ahead else ""),
            items=[each.row for each in self._stops],
            beside=partial(self._detail, stop),
            actions=[*shortcuts, undo] if self._session.can_undo else shortcuts,
        )

    def take(self, key: str) -> bool:
        """Left and Right go to the start of a turn or battle."""
        if key not in ("left", "right"):
            return False
        groups = [stop.row.group for stop in self._stops]
        starts = [n for n, group in enumerate(groups) if n == 0 or group != groups[n - 1]]
        if key == "left":
            self.cursor = max((n for n in starts if n < self.cursor), default=0)
        else:
            self.cursor = min((n for n in starts if n > self.cursor), default=self.cursor)
        return True

    def _read(self, timeline: Timeline) -> Iterator[Stop]:
        forks, now = timeline.forks(), self._session.step
        for at, taken in zip_longest(timeline.line, timeline.line[1:]):
            group = " · ".join(filter(None, (at.chapter, at.scene)))
            asked, given = deed(taken) if taken else (self._waiting, "")
            row = Action(f"{at.number}. {asked}", self._open, value=given, group=group)
            if at.number == now:
                row.value, row.tone = "Now", "you"
            elif at.number > now:
                row.tone = "muted"
            yield Stop(row, at, taken)
            for _, first, end in (fork for fork in forks if fork.start.id == at.id):
                asked, given = deed(first)
                label, length = (
                    f"A line that you left: {given or asked}",
                    count(end.number - at.number, "step"),
                )
                yield Stop(
                    Action(label, self._open, value=length, tone="purple", group=group), end, first, True
                )

    def _open(self) -> None:
        stop = self._stops[self.cursor]
        title = "A line that you left" if stop.left else f"Step {stop.at.number}"
        self.shell.open(Reading(self.shell, title, self._detail(stop), place(stop.at), self._actions(stop)))

    def _actions(self, stop: Stop) -> list[Action]:
        session, actions = self._session, []
        if stop.at.id != session.position.step.id:
            go = partial(self._game.change, partial(session.go_to, stop.at.id))
            actions.append(Action("Go here", go, ("enter", "g"), icon="timeline", strong=True))
        is_past = not stop.left and stop.at.number < session.step
        if is_past and stop.taken and stop.taken.doing == "answer":
            actions.append(Action("Amend", partial(self._amend, stop.at), ("a",), icon="correct"))
        return actions

    def _detail(self, stop: Stop) -> list[Block]:
        session, at, taken = self._session, stop.at, stop.taken
        position = session.position_at(at.id)
        blocks: list[Block] = [Words(" ".join(deed(taken)).strip() if taken else self._waiting, "strong")]
        if taken and stop.left:
            blocks.append(Words(f"It parts at step {taken.number - 1} and ends in {place(at)}.", "quiet"))
        elif taken:
            blocks += _with_reasons(session.automaton.name, taken.lines)
        if at.id != session.position.step.id:
            way = "back to" if at.number < session.step and not stop.left else "to"
            orders = preview(session, position).orders
            blocks += [Words(f"If you go {way} step {at.number}", "heading"), _changes(orders)]
        view = session.view(position)
        figures = [f"{score.name} {score.value} {score.unit}".strip() for score in view.scores]
        figures += [f"{name} {value}" for name, value in view.stats]
        blocks.append(Words(f"The game at step {at.number}", "heading"))
        return [*blocks, Words(" · ".join(figures)), *view.panels]

    def _amend(self, at: SavedStep) -> None:
        session = self._session

        def review(answer: str) -> None:
            plan = amend.plan(session, at.number, answer)
            change = partial(self._game.change, partial(amend.accept, session, plan))
            accept = Action("Accept", change, ("enter",), strong=True)
            blocks = _consequences(session.automaton.name, plan)
            self.shell.open(Reading(self.shell, title, blocks, "Nothing has changed yet", [accept]))

        title = f"Amend step {at.number}"
        ask(self.shell, title, amend.question(session, at.number), review, place(at))


def _consequences(game: str, plan: amend.Amendment) -> list[Block]:
    (change, *replay), end = plan.report, plan.steps[-1]
    blocks: list[Block] = [Words(change, "strong")]
    blocks += [Words(sentence, tone="orange" if plan.stopped else "good") for sentence in replay]
    blocks += [Words("What you will change on the table", "heading"), _changes(plan.orders)]
    if plan.facts:
        blocks += [Words("What the app will change", "heading"), Said([Line(fact) for fact in plan.facts])]
    if plan.news:
        blocks += [Words("What now happens along the way", "heading"), *_with_reasons(game, plan.news)]
    return [
        *blocks,
        Words(f"You go on from step {end.step.number}", "heading"),
        Words(end.prompt.text if end.prompt else "The game is over."),
        Words("The line that you leave stays in the timeline.", "quiet"),
    ]


def _changes(orders: Sequence[Line]) -> Block:
    return Said(orders) if orders else Words("Nothing moves on the table.", "quiet")


def _with_reasons(game: str, lines: Sequence[Line]) -> Iterator[Block]:
    """Each line with its reason, unless that has just been given."""
    last = ""
    for line in lines:
        yield Said([line])
        if line.why and line.why != last:
            yield Words(line.why, "reason", "muted", reason(game, line).source)
        last = line.why
