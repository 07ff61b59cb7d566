"""A game's setup questions, gathered as choices. The engine gets them as ordinary answers."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from rival.engine.cards.entries import Entry, Setting, SettingValue
from rival.engine.errors import RivalError
from rival.engine.lines import Line
from rival.engine.panels import Card
from rival.engine.prompts import AnyPrompt, Choice, Option
from rival.engine.words import capital
from rival.games import registry
from rival.session import Session, library, positions
from rival.session.collection import Collection
from rival.session.positions import Position
from rival.session.reference import read_table
from rival.session.timeline import Timeline
from rival.ui.pages.checklist import setup_pauses

Occurrence = tuple[str, int]
"""A question's id, and how often it has come up before."""


class SetupQuestion(NamedTuple):
    """A `[[choice]]` of the game's `new-game.toml`."""

    id: str
    label: str = ""
    key: str = ""
    names: str = ""
    """For the choice of opponent: the field of a game's summary that holds the chosen option's label."""
    kind: str = ""
    """The kind of card that its options are."""
    own_with: str = ""
    """The option, of any other choice, with which the player's card replaces the house one."""
    note_is_order: bool = False
    """Its note says what to do on the table, so the game starts by giving it."""


class Chosen(NamedTuple):
    place: Occurrence
    field: SetupQuestion
    prompt: AnyPrompt
    answer: str

    @property
    def label(self) -> str:
        return self.field.label or capital(self.prompt.subject) or self.prompt.text

    @property
    def shown(self) -> str:
        return self.prompt.show(self.prompt.parse(self.answer))

    @property
    def option(self) -> Option | None:
        return next((each for each in self.prompt.options if each.value == self.answer), None)


class NewGame:
    """Filled in from `like`, or else from the last game of this kind, or else for a beginner."""

    def __init__(self, game: str, like: Session | None = None, seed: int | None = None) -> None:
        page = read_table(game, "new-game.toml")
        self.automaton = registry.load(game)
        self.checklist: list[Line] = []
        """After `start`: the orders before a pause that it went past, which are still to be followed."""
        self._seed = seed
        self.chosen: list[Chosen] = []
        self._fields = {table["id"]: SetupQuestion(**table) for table in page.get("choice", ())}
        self._pauses = setup_pauses(game)
        settings = {setting.name: setting for setting in self.automaton.settings}
        self._settings = [(settings[table["name"]], table["key"]) for table in page.get("settings", ())]
        self._answers: dict[Occurrence, str] = {}
        games = [row for row in library.list_games() if row.game == game and not row.problem]
        self._past = [row.summary for row in games]
        if like:
            self._recall(like)
            self._answers |= {(each.name, 0): like.state.cards.setting(each) for each, _ in self._settings}
        elif last := next((row for row in games if row.begun), None):
            with suppress(RivalError):
                session = Session.open(last.id, playing=False)
                self._recall(session)
                self.cards = session.position_at(1).state.cards  # Cards entered since then are preselected.
                self._work_out()
        self.read_cards()

    @property
    def opponent(self) -> Chosen | None:
        return next((each for each in self.chosen if each.field.names), None)

    def read_cards(self) -> None:
        """Read the collection again. A choice whose default changes with it takes the new one."""
        self.cards = Collection(self.automaton).cards()
        before = {each.place: each.prompt.default for each in self.chosen}
        self._work_out()
        for each in self.chosen:
            if before.get(each.place, each.prompt.default) != each.prompt.default:
                self._answers.pop(each.place, None)
        self._work_out()

    def choose(self, place: Occurrence, answer: str) -> None:
        self._answers[place] = answer
        self._work_out()

    def card(self, option: Option) -> Card | None:
        """The card of one of the opponents, as this game would play it."""
        field = next(field for field in self._fields.values() if field.names)
        kind = next(kind for kind in self.automaton.kinds if kind.model.kind == field.kind)
        ticked = any(field.own_with in each.answer.split(", ") for each in self.chosen)
        own = False if field.own_with and not ticked else None
        entry = self.cards.find(kind.model, option.value, own) or self.cards.find(kind.model, option.value)
        return kind.panel(entry, self.cards) if entry else None

    def remember_settings(self) -> None:
        """They live in the collection, which is where the next page finds them."""
        for entry in self._entries():
            Collection(self.automaton).edit((None, entry), insist=True)

    def start(self) -> Session:
        """A new game, at the first question that the page does not answer. No order on the way is lost."""
        session = Session.new(self.automaton.name, self._seed, self._entries())
        played = list(self._play(session.position))
        reached = [session.position, *(position for _, position in played)]
        last_choice = max((number for number, (chosen, _) in enumerate(played, 1) if chosen), default=0)
        first_shown = last_choice if any(each.step.prompt in self._pauses for each in reached) else 0
        self.checklist = [line for each in reached[:first_shown] for line in each.step.lines if line.order]
        said = [Line(each.prompt.note, True) for each in self.chosen if each.field.note_is_order]
        said += [line for each in reached[first_shown:] for line in each.step.lines]
        if played:
            session.extend(reached[0], reached[1:], said)
        return session

    def _recall(self, last: Session) -> None:
        times: Counter[str] = Counter()
        for step in Timeline(last).line_to(last.position.step.id):
            if step.doing == "answer" and (field := self._fields.get(step.prompt)):
                # The summary has the name of a card that was entered as the answer.
                named = getattr(last.head.summary, field.names) if field.names else ""
                self._answers[step.prompt, times[step.prompt]] = named or step.answer
                times[step.prompt] += 1

    def _value(self, setting: Setting) -> str:
        return self._answers.get((setting.name, 0)) or self.cards.setting(setting)

    def _entries(self) -> list[Entry]:
        changed = (each for each, _ in self._settings if self._value(each) != self.cards.setting(each))
        return [SettingValue(name=each.name, value=self._value(each)) for each in changed]

    def _work_out(self) -> None:
        """Play the setup on a game that is never saved, to see which questions these answers bring."""
        first = positions.start(self.automaton, 0, self.cards.plus(*self._entries()), self._past)
        asked = [chosen for chosen, _ in self._play(first) if chosen]
        self.chosen = sorted(asked, key=lambda each: list(self._fields).index(each.field.id))
        for setting, key in self._settings:
            options = [Option(value, meaning.rstrip(".")) for value, meaning in setting.choices.items()]
            prompt = Choice(setting.name, setting.label, options)
            field = SetupQuestion(setting.name, setting.label, key)
            self.chosen.append(Chosen((setting.name, 0), field, prompt, self._value(setting)))

    def _play(self, at: Position) -> Iterator[tuple[Chosen | None, Position]]:
        times: Counter[str] = Counter()
        while (prompt := at.prompt) and prompt.id in (*self._fields, *self._pauses):
            chosen = None
            if field := self._fields.get(prompt.id):
                place = (prompt.id, times[prompt.id])
                times[prompt.id] += 1
                wishes = (self._answers.get(place), prompt.default, *prompt.answers())
                answer = next(wish for wish in wishes if wish and prompt.accepts(wish))
                chosen = Chosen(place, field, prompt, prompt.spell(prompt.parse(answer)))
            at = positions.answered(self.automaton, at, chosen.answer if chosen else "")
            yield chosen, at
