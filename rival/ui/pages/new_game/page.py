"""Every choice for a new game on one page, and the opponents to choose from."""

from dataclasses import replace
from functools import partial

from rival.engine.errors import RivalError
from rival.engine.prompts import Option, Text
from rival.engine.words import capital
from rival.session import Session, codes
from rival.session.collection import Collection, progress, reread
from rival.statistics import records
from rival.ui.characters import character, portrait, usual_score
from rival.ui.pages.checklist import Checklist
from rival.ui.pages.collection.rereading import check_cards
from rival.ui.pages.form import ask
from rival.ui.pages.new_game.choices import Chosen, NewGame
from rival.ui.pages.page import Page, Reading
from rival.ui.pages.sheet import Action, Block, Portrait, Sheet, Words
from rival.ui.pages.shell import Shell

_UNPLAYED = "Not played yet"


def rematch(shell: Shell, last: Session) -> None:
    _begin(shell, NewGame(last.automaton.name, like=last))


def _begin(shell: Shell, setup: NewGame) -> None:
    shell.play(setup.start())
    if setup.checklist:
        shell.open(Checklist(shell, setup.checklist))


class NewGamePage(Page):
    def __init__(self, shell: Shell, game: str, seed: int | None = None) -> None:
        super().__init__(shell)
        self.setup = NewGame(game, seed=seed)
        self._record = next(record for record in records()[0] if record.title == self.setup.automaton.title)
        self._first_look = True

    def shown(self) -> None:
        self._entered = progress(self.setup.automaton)
        if self._first_look:
            self._first_look = False
            if reread.untold(collection := Collection(self.setup.automaton)):
                check_cards(self.shell, collection)
        else:
            self.setup.read_cards()

    def sheet(self) -> Sheet:
        setup, option = self.setup, self.setup.opponent and self.setup.opponent.option
        enter = partial(self.shell.visit, "cards", setup.automaton.name)
        about = "Type the printed solo cards that you own"
        items = [
            *map(self._row, setup.chosen),
            Action("Enter my cards", enter, ("m",), about, "{} of {}".format(*self._entered)),
            Action("A friend's code", self._ask_code, ("c",), "Play the same challenge as they did"),
        ]
        actions = [
            Action("Start", self._start, ("enter",), icon="play", strong=True),
            Action("Change", items[min(self.cursor, len(items) - 1)].do, (" ",), reach="keyboard"),
        ]
        if option and setup.card(option):
            actions.append(Action("Its card", partial(self._show_card, option), ("tab",), icon="cards"))
        return Sheet(
            title="New game",
            aside=setup.automaton.title,
            blocks=[self.portrait(option)] if option else (),
            items=items,
            beside=partial(self.card, option) if option else None,
            actions=actions,
        )

    def _row(self, chosen: Chosen) -> Action:
        note = capital(chosen.option.note) if chosen.option else ""
        return Action(
            chosen.label, partial(self._change, chosen), tuple(chosen.field.key), note, chosen.shown
        )

    def _start(self) -> None:
        problem = ""
        try:
            self.setup.remember_settings()
        except RivalError as error:
            problem = f"These settings are for this game only. {error}"
        _begin(self.shell, self.setup)
        if problem:
            self.shell.complain(problem)

    def _change(self, chosen: Chosen) -> None:
        if chosen is self.setup.opponent:
            self.shell.open(_Opponents(self, chosen))
        else:
            question = replace(chosen.prompt, default=chosen.answer)
            ask(self.shell, chosen.label, question, partial(self.setup.choose, chosen.place), "New game")

    def _ask_code(self) -> None:
        note = "It is on their final score and in their report. It sets the seed and the whole setup."
        prompt = Text("code", "What is your friend's code?", note=note, longest=1000)
        ask(self.shell, "Code", prompt, lambda code: self.shell.play(codes.start(code)), "New game")

    def _show_card(self, option: Option) -> None:
        blocks = [self.portrait(option), *self.card(option)]
        self.shell.open(Reading(self.shell, option.label, blocks, "New game", closed_by=("tab",)))

    def portrait(self, option: Option) -> Portrait:
        game, opponent, card = self.setup.automaton.name, self.setup.opponent, self.setup.card(option)
        assert opponent
        games = [each for each in self._record.games if getattr(each, opponent.field.names) == option.label]
        wins = sum(each.result == "won" for each in games)
        facts = [f"You won {wins} of {len(games)}" if games else _UNPLAYED] if card else []
        if card and card.source != "yours" and (usual := usual_score(game, option.label)) is not None:
            facts.insert(0, f"About {usual} VP (simulated)")
        level = dict(self._record.ladder).get(option.label, "")
        return portrait(game, option.label)._replace(level=level, facts=facts)

    def card(self, option: Option) -> list[Block]:
        card, known = self.setup.card(option), character(self.setup.automaton.name, option.label)
        if card is None:
            return [Words(option.note, "quiet")]
        return [Words(known.plays, "quiet"), card] if known and card.source != "yours" else [card]

    def suggestion(self, opponent: Chosen) -> str:
        record = self._record
        if not (record.games and record.next_to_try):
            return ""
        rung = next(rung for rung in record.ladder if record.named(rung) == record.next_to_try[0])
        label = next((option.label for option in opponent.prompt.options if option.label in rung), "")
        return f"Next to try: {label or f'{rung[0]}, with another {record.side_noun}'}."


class _Opponents(Page):
    def __init__(self, page: NewGamePage, chosen: Chosen) -> None:
        super().__init__(page.shell)
        self._page, self._chosen = page, chosen
        self.cursor = [option.value for option in chosen.prompt.options].index(chosen.answer)

    def sheet(self) -> Sheet:
        page, options = self._page, self._chosen.prompt.options
        suggestion, lit = page.suggestion(self._chosen), options[self.cursor]
        return Sheet(
            title=self._chosen.label,
            aside="New game",
            blocks=[Words(suggestion, tone="gold")] if suggestion else (),
            items=list(map(self._row, options)),
            beside=lambda: [page.portrait(lit), *page.card(lit)],
        )

    def _row(self, option: Option) -> Action:
        face = self._page.portrait(option)
        facts = [fact for fact in (capital(option.note), *face.facts) if fact not in ("", _UNPLAYED)]
        level = "" if face.level.lower() in option.note.lower() else face.level
        row = Action(option.label, partial(self._choose, option), tuple(option.key), " · ".join(facts), level)
        return replace(row, emblem=face.emblem, tone=face.tone) if face.emblem else row

    def _choose(self, option: Option) -> None:
        self._page.setup.choose(self._chosen.place, option.value)
        self.back()
