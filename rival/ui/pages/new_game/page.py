"""Every choice for a new game on one page, and the opponents to choose from."""

from collections.abc import Callable, Sequence
from functools import partial

from rival.engine.errors import RivalError
from rival.engine.prompts import Choice, Option, Text
from rival.engine.words import capital
from rival.session import Session, codes
from rival.session.collection import progress
from rival.statistics import records
from rival.ui.characters import character, portrait, usual_score
from rival.ui.pages.checklist import Checklist
from rival.ui.pages.collection import rereading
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
        self._setup = NewGame(game, seed=seed)
        self._record = next(record for record in records()[0] if record.title == self._setup.automaton.title)
        self._first_look = True

    def shown(self) -> None:
        self._entered = progress(self._setup.automaton)
        if self._first_look:
            self._first_look = False
            rereading.offer(self.shell, self._setup.automaton)
        else:
            self._setup.read_cards()

    def sheet(self) -> Sheet:
        setup, option = self._setup, self._opponent
        items = [
            Action(each.label, partial(self._change, each), _keys(each.field.key), _note(each), each.shown)
            for each in setup.chosen
        ]
        about = "Type the printed solo cards that you own"
        items += [
            Action("Enter my cards", self._enter_cards, ("m",), about, "{} of {}".format(*self._entered)),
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
            blocks=[self._portrait(option)] if option else (),
            items=items,
            beside=partial(self._card, option) if option else None,
            actions=actions,
        )

    def take(self, key: str) -> bool:
        """Left and Right turn the choice under the cursor."""
        chosen = self._setup.chosen[self.cursor] if self.cursor < len(self._setup.chosen) else None
        if key not in ("left", "right") or not (chosen and isinstance(chosen.prompt, Choice)):
            return False
        values = [option.value for option in chosen.prompt.options]
        place = values.index(chosen.answer) + (1 if key == "right" else -1)
        self._setup.choose(chosen.place, values[place % len(values)])
        return True

    @property
    def _opponent(self) -> Option | None:
        chosen = self._setup.opponent
        return chosen and next(each for each in chosen.prompt.options if each.value == chosen.answer)

    def _start(self) -> None:
        problem = ""
        try:
            self._setup.remember_settings()
        except RivalError as error:
            problem = f"These settings are for this game only. {error}"
        _begin(self.shell, self._setup)
        if problem:
            self.shell.complain(problem)

    def _change(self, chosen: Chosen) -> None:
        choose = partial(self._setup.choose, chosen.place)
        if chosen is self._setup.opponent:
            introduce = self._portrait, self._card
            self.shell.open(Opponents(self.shell, chosen, *introduce, self._suggestion(chosen), choose))
        else:
            ask(self.shell, chosen.label, chosen.question, choose, "New game")

    def _enter_cards(self) -> None:
        self.shell.visit("cards", self._setup.automaton.name)

    def _ask_code(self) -> None:
        note = "It is on their final score and in their report. It sets the seed and the whole setup."
        prompt = Text("code", "What is your friend's code?", note=note, longest=1000)
        ask(self.shell, "Code", prompt, lambda code: self.shell.play(codes.start(code)), "New game")

    def _show_card(self, option: Option) -> None:
        blocks = [self._portrait(option), *self._card(option)]
        self.shell.open(Reading(self.shell, option.label, blocks, "New game", closed_by=("tab",)))

    def _portrait(self, option: Option) -> Portrait:
        game, opponent, card = self._setup.automaton.name, self._setup.opponent, self._setup.card(option)
        assert opponent
        games = [each for each in self._record.games if getattr(each, opponent.field.names) == option.label]
        wins = sum(each.result == "won" for each in games)
        facts = [f"You won {wins} of {len(games)}" if games else _UNPLAYED] if card else []
        if card and card.source != "yours" and (usual := usual_score(game, option.label)) is not None:
            facts.insert(0, f"About {usual} VP (simulated)")
        level = dict(self._record.ladder).get(option.label, "")
        return portrait(game, option.label)._replace(level=level, facts=facts)

    def _card(self, option: Option) -> list[Block]:
        card, known = self._setup.card(option), character(self._setup.automaton.name, option.label)
        if card is None:
            return [Words(option.note, "quiet")]
        return [Words(known.plays, "quiet"), card] if known and card.source != "yours" else [card]

    def _suggestion(self, opponent: Chosen) -> str:
        record = self._record
        if not (record.games and record.next_to_try):
            return ""
        rung = next(rung for rung in record.ladder if record.named(rung) == record.next_to_try[0])
        label = next((option.label for option in opponent.prompt.options if option.label in rung), "")
        return f"Next to try: {label or f'{rung[0]}, with another {record.side_noun}'}."


def _keys(key: str) -> tuple[str, ...]:
    return (key,) if key else ()


def _note(chosen: Chosen) -> str:
    return capital(next((each.note for each in chosen.prompt.options if each.value == chosen.answer), ""))


class Opponents(Page):
    def __init__(
        self,
        shell: Shell,
        chosen: Chosen,
        portrait: Callable[[Option], Portrait],
        card: Callable[[Option], Sequence[Block]],
        suggestion: str,
        then: Callable[[str], None],
    ) -> None:
        super().__init__(shell)
        self._title, self._options = chosen.label, chosen.prompt.options
        self._portraits = [portrait(option) for option in self._options]
        self._card, self._suggestion, self._then = card, suggestion, then
        self.cursor = [option.value for option in self._options].index(chosen.answer)

    def sheet(self) -> Sheet:
        items = [
            Action(
                option.label,
                partial(self._choose, option),
                _keys(option.key),
                " · ".join(
                    filter(None, (capital(option.note), *(fact for fact in face.facts if fact != _UNPLAYED)))
                ),
                "" if face.level.lower() in option.note.lower() else face.level,
                emblem=face.emblem,
                tone=face.tone if face.emblem else "plain",
            )
            for option, face in zip(self._options, self._portraits, strict=True)
        ]
        return Sheet(
            title=self._title,
            aside="New game",
            blocks=[Words(self._suggestion, tone="gold")] if self._suggestion else (),
            items=items,
            beside=lambda: [self._portraits[self.cursor], *self._card(self._options[self.cursor])],
        )

    def _choose(self, option: Option) -> None:
        self._then(option.value)
        self.back()
