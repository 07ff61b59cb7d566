"""The card language of one game: its entries, with their wording and the reader of its sentences."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache, partial
from typing import Any, Literal, Protocol, TypeVar

from rival.engine.cards.entries import Ask, Effect, Say
from rival.engine.cards.phrasebook import Phrasebook
from rival.engine.cards.reader.patterns import Dictionary
from rival.engine.cards.reader.senses import Senses
from rival.engine.cards.reader.text import read
from rival.engine.cards.reader.tokens import OTHER, OWN
from rival.engine.cards.reading import PartReader, Reading, Where
from rival.engine.cards.terms import COMPARISONS, Fact, Phrase, Saying, Template, Value
from rival.engine.cards.wording import IT, Subject, Wording, unconjugated
from rival.engine.play import Play, S
from rival.engine.words import sentence

__all__ = ["COMPARISONS", "Fact", "Language", "Value"]

Read = TypeVar("Read", covariant=True)
Apply = TypeVar("Apply", bound=Callable[..., None])
ON_YOU = "On you"
"""The group of the effects on the player, where cards speak of an opponent that the app runs."""


class AddFact(Protocol[Read]):
    def __call__(
        self, name: str, help: str, read: Callable[[Read], Value], write: Any = None, **details: Any
    ) -> None: ...


class Language(Phrasebook[S]):
    """`groups` puts the groups of effects in the order that menus list them.

    A card speaks of its own side unless it names the other. With `opponent`, as the app words it, that is the
    side that the app runs, and each effect can be ordered for the player too. Without, it is the player, and
    `other` is the one word for the other side. The other side's entries begin with its word.
    """

    def __init__(
        self,
        words: Mapping[str, Sequence[str]],
        proper: Sequence[str] = (),
        groups: Sequence[str] = (),
        by_round: str = "",
        spellings: Mapping[str, str] | None = None,
        opponent: Subject | None = None,
        other: str = "",
    ) -> None:
        super().__init__(words, proper, by_round, spellings)
        self.wording = Wording(self)
        self.subject, self.keeps_own_side = opponent or IT, opponent is not None
        self.other_side = ("you", "your") if opponent else (other,)
        self.synonyms: dict[str, str] = {}
        """Other words for the fixed values of a pack's keys."""
        self.units: dict[str, Sequence[str]] = {}
        """By pack key, the words that may stand beside its number."""
        self.same_words: dict[str, str] = {}
        """For reading sentences: a pattern of the words that mean the same as each key, or nothing at all."""
        self.parts: dict[tuple[str, str], PartReader] = {}
        """By kind of card and key. A key inside a table is named like `ongoing.when`."""
        self._ranks = {group: rank for rank, group in enumerate(groups)}
        self._readings = lru_cache(256)(self._read)
        self.examples = lru_cache(64)(self._examples_for)

    def reads(self, kind: str, part: str) -> bool:
        return (kind, part) in self.parts

    def knows(self, word: str) -> bool:
        return self.senses.known.issuperset(self.senses.dictionary.words(word))

    @cached_property
    def senses(self) -> Senses:
        """Made when a sentence is first read, as most runs read none."""
        you = "you|your|yours|yourself"
        named = "|".join((self.subject.it,) if self.keeps_own_side else self.other_side)
        sides = {OWN: named, OTHER: you} if self.keeps_own_side else {OWN: you, OTHER: named}
        return Senses(self.wording, Dictionary(self.wording, sides, self.same_words), self.keeps_own_side)

    def read(self, kind: str, part: str, text: str, name: str = "", piece: str = "") -> Reading:
        """What a text means as one part of a card, of this kind and name."""
        return self._readings(Where(kind, part, name, piece), text)

    def _read(self, where: Where, text: str) -> Reading:
        if (part := self.parts.get((where.kind, where.part))) is None:
            return Reading(problem="This part of a card is not a sentence.")
        return read(self.senses, part, where, text)

    def _examples_for(self, kind: str, part: str) -> list[str]:
        """A sentence for each entry that this part of a card can have."""
        if (reader := self.parts.get((kind, part))) is None:
            return []
        entries: dict[str, Sequence[Fact[S] | Template | Saying]] = {
            "saying": [saying for saying in self.sayings if saying.example],
            "fact": [fact for fact in self.facts.values() if fact.on_cards],
            "trigger": self.triggers,
            "effect": [effect for effect in self.effects if effect.on_cards],
        }
        texts = (
            sentence(frame.format(self._example(entry)))
            for sort, frame in reader.examples.items()
            for entry in filter(reader.suits, entries[sort])
        )
        return list(dict.fromkeys((*reader.typical, *texts)))

    def _example(self, entry: Fact[S] | Template | Saying) -> str:
        if isinstance(entry, Fact):
            test = f" = {entry.words[0]}" if entry.words else f" >= {min(entry.high, 2)}"
            return self.wording.condition(entry.name + ("" if entry.negative else test), self.subject)
        if isinstance(entry, Saying) or entry.example:
            return entry.example
        phrase = Phrase(entry, tuple(2 if slot == "n" else self.words[slot][0] for slot in entry.slots))
        return self.wording.phrase(phrase, self.subject)

    def word(self, line: str | Ask | Say) -> str:
        if isinstance(line, str):
            return self.titled(line)
        return line.ask if isinstance(line, Ask) else line.say

    def worded(self, effects: Iterable[Effect]) -> str:
        """Effects in words that name their side."""
        return self.wording.effects(effects, self.subject)

    def _is_others(self, text: str) -> bool:
        return text.removeprefix("the ").partition(" ")[0] in self.other_side

    def add_facts(self, *facts: Fact[S]) -> None:
        for fact in facts:
            fact.other = fact.other or self._is_others(fact.name)
            self.facts[fact.name] = fact

    def fact_group(
        self, group: str, wrap: Callable[[Any], Any] = lambda write: write, **usual: Any
    ) -> AddFact[S]:
        """What adds a fact to this group. Each `write` goes through `wrap`; `usual` are `Fact` fields."""

        def add(name: str, help: str, read: Callable[[S], Value], write: Any = None, **details: Any) -> None:
            self.add_facts(Fact(name, group, help, read, write and wrap(write), **usual | details))

        return add

    def add_trigger(self, text: str, group: str, help: str, **details: Any) -> None:
        """`details` are `Template` fields."""
        details.setdefault("other", self._is_others(text))
        self.triggers.append(Template(text, group, help, **details))

    def add_saying(self, reads: Sequence[str], **details: Any) -> None:
        """`details` are `Saying` fields."""
        self.sayings.append(Saying(reads, **details))

    def add_effect(
        self,
        text: str,
        group: str,
        help: str,
        yours: Callable[..., None] | Literal["order"] | None = "order",
        yours_unless: Callable[..., str] | None = None,
        **details: Any,
    ) -> Callable[[Apply], Apply]:
        """`details` are `Template` fields. `yours` does it to the player; else that is an order."""

        def register(apply: Apply) -> Apply:
            details.setdefault("other", self._is_others(text))
            effect = Template(text, group, help, apply, **details)
            self.effects.append(effect)
            if self.keeps_own_side and yours and effect.says and not effect.other:
                self.effects.append(self._for_you(effect, yours, yours_unless))
            self.effects.sort(key=lambda effect: self._ranks.get(effect.group, len(self._ranks)))
            return apply

        return register

    def _for_you(
        self, effect: Template, apply: Callable[..., None] | str, unless: Callable[..., str] | None
    ) -> Template:
        twin = replace(
            effect,
            text=f"you {effect.text}".replace(" its ", " your "),
            group=ON_YOU,
            help="The same, for you.",
            in_menu=effect.in_menu and callable(apply),
            unless=unless,
            spends=None,
            says=_of_you(effect.says),
            cases={values: _of_you(says) for values, says in effect.cases.items()},
            example="",
            other=True,
            always=False,
        )
        twin.apply = apply if callable(apply) else partial(self._order, twin)
        return twin

    def _order(self, effect: Template, play: Play[S], *values: int | str) -> None:
        play.order(sentence(self.wording.effect(effect.fill(values))))


def _of_you(says: str) -> str:
    before, it, after = says.replace("{its}", "your").partition("{it} ")
    return f"{before}you {unconjugated(after)}" if it else before
