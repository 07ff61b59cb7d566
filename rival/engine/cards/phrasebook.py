"""A game's table of entries, and the parser of the phrases in which cards are stored."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from typing import Generic, TypeVar

from rival.engine.cards import spelling
from rival.engine.cards.entries import Ask, Branch, Effect, Say
from rival.engine.cards.terms import MOST, Arg, ByRound, Clause, Fact, Phrase, Saying, Template
from rival.engine.errors import Refused
from rival.engine.play import Play, S
from rival.engine.words import fold, quote, unknown, whole_number

DEEPEST_BRANCH = 8


class Phrasebook(Generic[S]):
    """`words` lists what each slot other than `{n}` may hold.

    `by_round` names the fact that picks among numbers such as `8/12/16`. `spellings` gives a name as it is
    stored, by each other way of writing it; the first of those is the one that is shown.
    """

    def __init__(
        self,
        words: Mapping[str, Sequence[str]],
        proper: Sequence[str] = (),
        by_round: str = "",
        spellings: Mapping[str, str] | None = None,
    ) -> None:
        self.words, self.by_round, self.spellings = words, by_round, spellings or {}
        self.facts: dict[str, Fact[S]] = {}
        self.effects: list[Template] = []
        self.triggers: list[Template] = []
        self.sayings: list[Saying] = []
        self.watching = ""
        """The trigger at which a line looks for "the first time" that a condition holds."""
        self.rewordings: list[tuple[str, str]] = []
        """For reading sentences: a regular expression over plain words, each with a space after it, and
        what stands for it."""
        self.group_obstacles: dict[str, Callable[[S], str]] = {}
        """By group: why none of its effects can apply now, or an empty string."""
        self._proper = {name.lower(): name for name in sorted(proper, key=len, reverse=True)}
        for other, stored in self.spellings.items():
            if other in self._proper:
                self._proper[stored] = self._proper[other]
        self.condition = lru_cache(4096)(self._condition)
        self.effect = lru_cache(4096)(self._effect)
        self.trigger = lru_cache(4096)(self._trigger)
        self.is_trigger = lru_cache(4096)(self._is_trigger)
        self.is_effect = lru_cache(4096)(partial(_parses, self.effect))
        self.titled = lru_cache(4096)(self._titled)

    def respelled(self, text: str) -> str:
        """Folded text, with each name as it is stored."""
        for other, stored in self.spellings.items():
            text = text.replace(other, stored)
        return text

    def fact(self, name: str, on_card: bool = False) -> Fact[S]:
        facts = {fact.name: fact for fact in self.facts.values() if fact.on_cards or not on_card}
        typed = self.respelled(fold(name.replace("_", " ")))
        plural = re.sub("y$", "ie", typed) + "s"
        for spelled in (typed, plural, typed.removesuffix("s"), re.sub(" chips?$", "", typed)):
            if spelled in facts:
                return facts[spelled]
        raise unknown("fact", name, facts)

    def is_for_menu_only(self, text: str) -> bool:
        return self.is_effect(text) and not self.effect(text).template.on_cards

    def facts_read(self, phrase: Effect | Ask) -> set[str]:
        """The names of the facts that a condition, a trigger or an effect reads."""
        if isinstance(phrase, Branch):
            lines = (*phrase.only_if, *phrase.do, *phrase.otherwise)
            return {name for line in lines for name in self.facts_read(line)}
        if not isinstance(phrase, str):
            return set()
        if self.is_trigger(phrase):
            return self.facts_read(condition) if (condition := self.trigger(phrase).only_if) else set()
        if self.is_effect(phrase):
            sides: list[object] = [self.effect(phrase).per]
        else:
            sides = [side for clause in self.condition(phrase) for side in (clause.fact, clause.value)]
        return {side.name for side in sides if isinstance(side, Fact)}

    def holds(self, condition: str, state: S) -> bool:
        return all(clause.holds(state) for clause in self.condition(condition))

    def obstacle(self, state: S, effect: Effect) -> str:
        """Why an effect cannot apply now, or an empty string."""
        if not isinstance(effect, str):
            return ""
        phrase = self.effect(effect)
        for_group, unless = self.group_obstacles.get(phrase.template.group), phrase.template.unless
        return (for_group and for_group(state)) or (unless(state, *phrase.values(state)) if unless else "")

    def apply(self, play: Play[S], effect: str) -> None:
        phrase = self.effect(effect)
        assert phrase.template.apply
        phrase.template.apply(play, *phrase.values(play.state))

    # These three check one line of a card for pydantic, and give a phrase its one spelling.
    def read_condition(self, line: object) -> str | Ask:
        return " and ".join(map(str, self.condition(line))) if isinstance(line, str) else _free(line, Ask)

    def read_trigger(self, line: object) -> str | Ask:
        return str(self.trigger(line)) if isinstance(line, str) else _free(line, Ask)

    def read_effect(self, line: object, depth: int = 0) -> Effect:
        if isinstance(line, str):
            return str(self.effect(line))
        if isinstance(line, dict) and "do" in line:
            if depth >= DEEPEST_BRANCH:
                raise Refused(f"Branches go at most {DEEPEST_BRANCH} deep.")
            ways = {key: _listed(line.get(key, ())) for key in ("do", "otherwise")}
            read = {key: [self.read_effect(each, depth + 1) for each in way] for key, way in ways.items()}
            branch = Branch.model_validate(line | read)
            if branch.choice and branch.only_if:
                raise Refused('A branch is decided by "if" or by "choice", not by both.')
            return branch.model_copy(update={"only_if": tuple(map(self.read_condition, branch.only_if))})
        return line if isinstance(line, Branch) else _free(line, Say)

    def _titled(self, text: str) -> str:
        text = f" {text} "
        for lower, name in self._proper.items():
            text = text.replace(f" {lower} ", f" {name} ")
        return text.strip()

    def _condition(self, text: str) -> tuple[Clause, ...]:
        return tuple(self._clause(part) for part in self.respelled(spelling.tidy(text)).split(" and "))

    def _clause(self, text: str) -> Clause:
        if not spelling.SIGN.search(text) and text.removeprefix("not ") not in self.facts:
            for fact in self.facts.values():
                if fact.on_cards and fact.negative and text == spelling.tidy(fact.negative):
                    return Clause(fact, "=", False)
            text = spelling.with_sign(text)
        if " or " in text and not any(" or " in name and name in text for name in self.facts):
            raise Refused(f'{quote(text)}: put each side of an "or" on a line of its own.')
        name, *rest = (part.strip() for part in spelling.SIGN.split(text, maxsplit=1))
        if not rest:
            fact = self.fact(name.removeprefix("not "), on_card=True)
            if not fact.negative:
                example = f"= {fact.words[0]}" if fact.words else ">= 1"
                raise Refused(f'{quote(text)} needs a comparison, as in "{fact.name} {example}".')
            return Clause(fact, "=", not name.startswith("not "))
        fact, comparison, other = (
            self.fact(name, on_card=True),
            spelling.RESPELLED.get(rest[0], rest[0]),
            rest[1],
        )
        if not fact.numeric:
            if comparison not in ("=", "!="):
                raise Refused(f"{quote(text)}: {fact.name} is not a number, so compare it with = or !=.")
            if fact.negative:
                return Clause(fact, "=", fact.parse(other) == (comparison == "="))
            return Clause(fact, comparison, fact.parse(other))
        if (number := self._number(other)) is not None:
            return Clause(fact, comparison, number)
        if not other[:1].isalpha():
            raise Refused(f"{quote(text)} needs a whole number or a fact after {comparison}.")
        return Clause(fact, comparison, self._numeric_fact(other))

    def _number(self, text: str) -> int | ByRound | None:
        numbers = tuple(number for part in text.split("/") if (number := whole_number(part)) is not None)
        if len(numbers) <= text.count("/") or (numbers[1:] and not self.by_round):
            return None
        if len(numbers) == 1:
            return numbers[0]
        round = self.facts[self.by_round]
        if len(numbers) != (rounds := round.high - round.low + 1):
            raise Refused(f"{quote(text)} needs {rounds} numbers, one for each {round.name}.")
        return ByRound(round, numbers)

    def _numeric_fact(self, name: str) -> Fact[S]:
        fact = self.fact(name, on_card=True)
        if not fact.numeric:
            raise Refused(f'"{fact.name}" is not a number.')
        return fact

    def _trigger(self, text: str) -> Phrase:
        head, _, condition = spelling.tidy(text).partition(" if ")
        phrase = self._phrase("trigger", head, self.triggers)
        if not condition:
            return phrase
        if any(self.facts[name].ask for name in self.facts_read(condition)):
            raise Refused(f"{quote(text)}: a trigger cannot wait for what the app must ask you.")
        return phrase._replace(only_if=str(self.read_condition(condition)))

    def _effect(self, text: str) -> Phrase:
        head, scaled, scale = re.sub(" for (each|every) ", " per ", spelling.tidy(text)).partition(" per ")
        phrase = self._phrase("effect", head, self.effects)
        if not scaled:
            return phrase
        if "n" not in phrase.template.slots:
            raise Refused(f'{quote(head)} has no amount for "per" to scale.')
        if capped := re.fullmatch(r"(.*) at most (\d\d?)", scale):
            scale, phrase = capped[1], phrase._replace(most=int(capped[2]))
        phrase = phrase._replace(rounds_up=scale.endswith(" rounded up"))
        scale = scale.removesuffix(" rounded up")
        first, _, rest = scale.partition(" ")
        every = whole_number(first)
        if every is not None and not 1 <= every <= MOST:
            raise Refused(f'{quote(text)}: the number after "per" must be from 1 to {MOST}.')
        return phrase._replace(per=self._numeric_fact(scale if every is None else rest), every=every or 1)

    def _is_trigger(self, text: str) -> bool:
        """Whatever its condition, so that a fault there is told as a trigger's."""
        return _parses(self.trigger, fold(text).partition(" if ")[0])

    def _phrase(self, what: str, text: str, templates: Sequence[Template]) -> Phrase:
        typed = spelling.spaced(self.respelled(text))
        for loosely in (False, True):
            matcher = spelling.Matcher(self.words, self._number, loosely)
            for template in templates:
                for args in matcher.match(template.text.split(), typed):
                    _check_amounts(text, args)
                    return Phrase(template, args)
        raise unknown(what, text, (example for each in templates for example in self._examples(each, typed)))

    def _examples(self, template: Template, typed: Sequence[str]) -> Iterator[str]:
        """The template filled in with the typed amount and each word that it allows."""
        number = next((n for n in map(whole_number, typed) if n is not None and 0 <= n <= MOST), 1)
        lists = [(number,) if slot == "n" else self.words[slot] for slot in template.slots]
        for turn in range(max(map(len, lists), default=1)):
            yield template.fill([words[turn % len(words)] for words in lists])


def _parses(parse: Callable[[str], object], text: str) -> bool:
    try:
        parse(text)
    except Refused:
        return False
    return True


def _check_amounts(text: str, args: Sequence[Arg | ByRound]) -> None:
    amounts = (n for arg in args for n in (arg.numbers if isinstance(arg, ByRound) else (arg,)))
    if any(isinstance(amount, int) and not 0 <= amount <= MOST for amount in amounts):
        raise Refused(f"{quote(text)}: an amount must be from 0 to {MOST}.")


def _listed(lines: object) -> Sequence[object]:
    return lines if isinstance(lines, list | tuple) else [lines]


Free = TypeVar("Free", Ask, Say)


def _free(line: object, kind: type[Free]) -> Free:
    if isinstance(line, kind):
        return line
    key = kind.__name__.lower()
    if not isinstance(line, dict) or key not in line or not set(line) <= set(kind.model_fields):
        raise Refused(f'This must be a phrase in quotes, or free text as {{ {key} = "…" }}.')
    if not isinstance(line[key], str):
        raise Refused(f'The text after "{key}" must be in quotes.')
    return kind.model_validate(line)
