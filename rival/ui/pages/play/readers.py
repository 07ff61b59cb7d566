"""Pages that only read the game: Why, the log, the table, Help and More."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby

from rival.engine.lines import Line
from rival.engine.words import unaccented
from rival.session.reference import hint_for, reason
from rival.session.timeline import describe, place
from rival.ui.pages.page import VERSIONS, Page, Reading
from rival.ui.pages.play.actions import KEYS, game_actions
from rival.ui.pages.play.page import PlayPage
from rival.ui.pages.sheet import Action, Block, Field, Said, Sheet, Words

_EARLIER = 12
_GROUPS = ("Mend", "Look", "App")
_ALWAYS_IN_THE_FOOT = ("undo", "why", "table")


def open_table(page: PlayPage) -> None:
    view = page.step.view
    panels: Sequence[Block] = [*view.more, *view.panels] or [Words("Nothing is on the table yet.", "quiet")]
    page.shell.open(
        Reading(page.shell, "Table", panels, "Everything that the app keeps", closed_by=KEYS["table"])
    )


def open_why(page: PlayPage) -> None:
    session = page.session
    own = len(session.position.step.lines)
    logged = session.log(own + _EARLIER)
    earlier = logged[: max(0, len(logged) - own)][::-1]
    explain = partial(_explained, session.automaton.name, set())
    blocks = [block for line in session.said for block in explain(line)]
    blocks = blocks or [Words("Nothing was said at this step.", "quiet")]
    if earlier:
        blocks.append(Words("Before that, latest first", "heading"))
        blocks += [block for line in earlier for block in explain(line)]
    page.shell.open(
        Reading(page.shell, "Why", blocks, "The reasons for what was said", closed_by=KEYS["why"])
    )


def _explained(game: str, rulings_given: set[str], line: Line) -> Iterator[Block]:
    _, source, ruling = reason(game, line)
    yield Said([line])
    for text, met in line.checks:
        yield Words(text, "reason", mark=met)
    if line.why or line.source:
        yield Words(line.why, "reason", source=source if line.source or not ruling else "")
    if ruling:
        text = "See above." if ruling.id in rulings_given else ruling.text
        rulings_given.add(ruling.id)
        yield Words(f"{ruling.title}. {text}", "reason", "muted", ruling.source)


def open_log(page: PlayPage) -> None:
    blocks: list[Block] = []
    for turn, steps in groupby(page.session.past(), place):
        blocks.append(Words(turn, "heading"))
        for step in steps:
            if step.number and step.answer != "done":
                blocks.append(Words(describe(step), tone="you"))
            if step.lines:
                blocks.append(Said(step.lines))
    aside = f"Step {page.session.step}"
    page.shell.open(Reading(page.shell, "Log", blocks, aside, closed_by=KEYS["log"], from_end=True))


def open_more(page: PlayPage) -> None:
    page.shell.open(More(page))


def open_help(page: PlayPage) -> None:
    page.shell.open(Help(page))


class _Commands(Page):
    """A list of the game's actions. It closes before the chosen one is done."""

    def __init__(self, game: PlayPage) -> None:
        super().__init__(game.shell)
        self.game = game

    def commands(self, without: Sequence[str]) -> list[Action]:
        actions = (
            action for action in game_actions(self.game) if action.group and action.icon not in without
        )
        ordered = sorted(actions, key=lambda action: _GROUPS.index(action.group))
        return [replace(action, do=partial(self._run, action)) for action in ordered]

    def _run(self, action: Action) -> None:
        self.back()
        action.do()


class More(_Commands):
    """With a keyboard, every action is found by a few letters."""

    def __init__(self, game: PlayPage) -> None:
        super().__init__(game)
        self._typed, self._version = "", next(VERSIONS)

    def sheet(self) -> Sheet:
        if self.shell.browser:
            return Sheet(title="More", items=self.commands(without=_ALWAYS_IN_THE_FOOT))
        items = self.commands(without=())
        items.append(
            Action("Menu", partial(self.shell.close, self.game), note="New and saved games", group="App")
        )
        items.append(Action("Quit", self.shell.quit, ("ctrl+q",), "Every step is already saved", group="App"))
        typed = unaccented(self._typed).strip()
        named = [item for item in items if f" {typed}" in f" {unaccented(item.label)}"]
        found = named or [item for item in items if typed in unaccented(item.note)]
        return Sheet(
            title="More",
            field=Field("Find an action", self._typed, self._version, search=True),
            items=found,
            blocks=() if found else [Words("No action has those letters.", "quiet")],
        )

    def type(self, text: str) -> None:
        self._typed, self.cursor = text, 0


class Help(_Commands):
    closed_by = KEYS["help"]

    def sheet(self) -> Sheet:
        session, answering = self.game.session, self.game.answering
        if session.prompt is None or answering is None:
            blocks = [Words("The game is over and is in your record. You can still undo.")]
        else:
            hint = (hint_for(session.automaton.name, session.prompt.id) or ("", ""))[1]
            blocks = [Words(session.prompt.text, "strong")]
            blocks += [Words(text) for text in (session.prompt.note, hint) if text]
            blocks.append(
                Words(f"{answering.how} A line on a coloured band is to be done on the table.", "quiet")
            )
        read = partial(self.shell.visit, "manual", session.automaton.name)
        manual = Action("Manual", read, ("m",), "How a whole game goes", icon="manual")
        items = [manual, *self.commands(without=("help",))]
        return Sheet(title="Help", aside=session.automaton.title, blocks=blocks, items=items)
