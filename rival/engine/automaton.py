"""What a game must provide to be played, saved, shown and corrected."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Generic, Literal, NamedTuple

from rival.engine.cards.entries import Cards, Checklist, Entry, Kind, Setting, SettingValue
from rival.engine.cards.forms import CardForms
from rival.engine.cards.language import Language, Value
from rival.engine.chance import Chance
from rival.engine.errors import Refused
from rival.engine.lines import Line
from rival.engine.panels import Panel, View
from rival.engine.play import Play, S
from rival.engine.simulator import Simulator
from rival.engine.state import Step
from rival.engine.table import Pile, Table


class Summary(NamedTuple):
    """Where a game stands, for the list of games, the timeline and the record."""

    opponent: str
    chapter: str
    """"Setup", "Round II", "Year 3"."""
    scene: str = ""
    """A turn or the like, unique within the chapter."""
    side: str = ""
    """The one that the player took."""
    difficulty: str = ""
    result: Literal["won", "lost", "tied"] | None = None
    score: int | None = None
    opponent_score: int | None = None


class Automaton(ABC, Generic[S]):
    name: str
    """Its name in the registry and on the command line, and its folder under `content/`."""
    title: str
    opponent_noun = "opponent"
    """What its rules call the one that the player is up against."""
    side_noun = "side"
    """What they call the one that the player takes."""
    bgg_id = 0
    """Its number on BoardGameGeek."""
    state_type: type[S]
    language: Language[S]
    version = 1
    """The format of its snapshots and cards. Raising it needs a branch in `migrate`."""
    kinds: Sequence[Kind] = ()
    settings: Sequence[Setting] = ()
    forms: CardForms = CardForms()
    """How its cards are entered whole, in one sitting, and ahead of need."""

    def new_state(self, seed: int, cards: Cards) -> S:
        """A game before its first question: `advance` it to get there."""
        return self.state_type(chance=Chance(seed=seed), agenda=[self.first_step()], cards=cards)

    def models(self, builtin: bool = False) -> dict[str, type[Entry]]:
        """The table names that its packs may use."""
        shared: list[type[Entry]] = [SettingValue, Checklist] if builtin else [SettingValue]
        return {model.kind: model for model in (*shared, *(kind.model for kind in self.kinds))}

    def recall(self, state: S, past: Iterable[Summary]) -> None:
        """Tell a new game how the player's earlier ones ended. They are read only if it looks."""

    @abstractmethod
    def first_step(self) -> Step: ...

    @abstractmethod
    def effect_step(self, state: S, phrase: str) -> Step:
        """The step that applies an effect chosen by the player. Refuses if it cannot apply now."""

    @abstractmethod
    def view(self, state: S) -> View: ...

    @abstractmethod
    def summary(self, state: S) -> Summary: ...

    @abstractmethod
    def table(self, state: S) -> Table: ...

    @abstractmethod
    def faults(self, state: S) -> list[str]:
        """Every broken invariant, in the player's words."""

    def facts(self, state: S) -> dict[str, Value]:
        """The facts as the JSON lines give them."""
        return {name.replace(" ", "_"): fact.read(state) for name, fact in self.language.facts.items()}

    @abstractmethod
    def table_orders(self, before: S, after: S) -> list[Line]:
        """The orders that turn one state's table into another's."""

    def piles(self, state: S) -> Sequence[Pile]:
        """The cards and chips that a correction may move. Nothing secret belongs here."""
        return ()

    def move_piece(self, play: Play[S], piece: str, source: str, target: str) -> None:
        """Move a piece between two named piles of one family, or refuse with the reason."""
        raise Refused("Nothing can be moved in this game.")

    def reshuffle(self, play: Play[S], pile: Pile) -> None:
        """Shuffle a pile that is drawn from, with whatever goes back into it."""
        play.state.chance.shuffle(pile.source)

    def edited(self, play: Play[S], old: Entry | None, new: Entry | None) -> None:
        """Follow a change that was just made to `state.cards`, or refuse it with the reason."""

    def moments(self, state: S) -> Sequence[str]:
        """The big moments so far, oldest first, for an opponent to remark on."""
        return ()

    def migrate(self, snapshot: dict[str, Any], version: int) -> dict[str, Any]:
        """Turn a snapshot of the given version into one of the next."""
        raise NotImplementedError

    def odds(self, state: S) -> Iterator[Sequence[Panel]]:
        """Ever better estimates of what comes next, from what the player could know."""
        return iter(())

    def simulator(self, cards: Cards, scripts: Mapping[str, Any]) -> Simulator:
        """Its scripted games, from the stand-ins in its `simulation` folder under `content/`."""
        raise Refused(f"{self.title} cannot be simulated.")

    def ladder(self, cards: Cards) -> Sequence[tuple[str, str]]:
        """The opponents and their difficulties as `summary` names them, easiest first."""
        return ()
