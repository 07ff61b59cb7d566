"""Phrases as a publisher would print them, from the words on each entry."""

import re
from collections.abc import Iterable
from itertools import groupby, pairwise
from typing import Any, NamedTuple

from rival.engine.cards.entries import Ask, Branch, Effect, Say
from rival.engine.cards.phrasebook import Phrasebook
from rival.engine.cards.terms import MOST, ByRound, Clause, Count, Fact, Phrase, Statement, Value, agreeing
from rival.engine.words import a, listing


class Subject(NamedTuple):
    it: str = "it"
    its: str = "its"
    named: str = ""
    """What stands for `its` until `it` has been said."""


IT = Subject()


class ClauseCheck(NamedTuple):
    """One clause of a condition, beside the table as it stands."""

    text: str
    holds: bool
    now: str


class _Noun(NamedTuple):
    one: str
    many: str
    single: bool

    def __format__(self, form: str) -> str:
        if form == "a":
            return self.one if self.one.startswith("the ") else a(self.one)
        return self.many if form == "s" or (form == "n" and not self.single) else self.one


_BOUNDS = {
    ">=": "{n} or {more}",
    "<=": "{n} or {fewer}",
    "=": "exactly {n}",
    "!=": "other than {n}",
    ">": "more than {n}",
    "<": "{fewer} than {n}",
}
_RELATIONS = {
    ">=": "is at least",
    "<=": "is at most",
    "=": "is exactly",
    "!=": "is other than",
    ">": "is more than",
    "<": "is less than",
}
_SUBJECTS = ("{it} ", "you ")
_GATHERED = ("gain", "gains", "lose", "loses", "pay", "score")
"""The verbs that can take several amounts at once."""


class Wording:
    def __init__(self, language: Phrasebook[Any]) -> None:
        self.language = language
        self.nouns: dict[str, tuple[str, str]] = {}
        """A slot's word, in the singular and the plural."""

    def noun(self, word: str, many: bool = False) -> str:
        titled = self.language.titled(word)
        one, several = self.nouns.get(word, (titled, f"{titled}s"))
        return several if many else one

    def words_of(self, fact: Fact[Any]) -> Count | Statement:
        if fact.says:
            return fact.says
        name = self.language.titled(fact.name)
        if fact.numeric:
            return Count(f"{name} is {{n}}", name, fewer="less")
        if fact.negative:
            return Statement(name, self.language.titled(fact.negative))
        return Statement(f"{name} is {{word}}", f"{name} is not {{word}}")

    def clause(self, clause: Clause, who: Subject = IT) -> str:
        return self._fill(self._clause(clause), who)

    def clauses(self, line: str, who: Subject = IT) -> list[str]:
        """Each clause of a condition, as it reads after the one before and an "and"."""
        return [self._fill(text, who) for text in _run_on(map(self._clause, self.language.condition(line)))]

    def condition(self, line: str | Ask, who: Subject = IT) -> str:
        return line.ask if isinstance(line, Ask) else listing(self.clauses(line, who))

    def standing(
        self,
        values: Iterable[tuple[Fact[Any], Value]],
        who: Subject = IT,
        still: bool = False,
        only: bool = False,
    ) -> list[str]:
        """Facts with their values, each as it reads after the one before: "it leads by 3", "has 4 units".

        `still` and `only` say that the last is too high or too low.
        """
        *first, (fact, value) = values
        last = self._standing(fact, value, "only " if only else "")
        if still and (subject := _subject_of(last)):
            last = f"{subject}still {last.removeprefix(subject)}"
        return [self._fill(text, who) for text in _run_on([*(self._standing(*pair) for pair in first), last])]

    def checks(self, line: str, state: Any, who: Subject = IT) -> list[ClauseCheck]:
        checks = []
        for clause, text in zip(self.language.condition(line), self.clauses(line, who), strict=True):
            facts = [side for side in (clause.fact, clause.value) if isinstance(side, Fact)]
            now = listing(self.standing(((fact, fact.read(state)) for fact in facts), who))
            checks.append(ClauseCheck(text, clause.holds(state), now))
        return checks

    def trigger(self, line: str | Ask, who: Subject = IT) -> str:
        """With its "when", "at" or "after"."""
        if isinstance(line, Ask):
            return line.ask
        phrase = self.language.trigger(line)
        text = self._fill(self._phrase(phrase, f"when {self.language.titled(line)}"), who)
        return f"{text}, if {self.condition(phrase.only_if, who)}" if phrase.only_if else text

    def effect(self, line: Effect, who: Subject = IT, now: Any = None) -> str:
        """With a state as `now`, an amount that scales is given as it stands."""
        return self.effects([line], who, now)

    def effects(self, lines: Iterable[Effect], who: Subject = IT, now: Any = None) -> str:
        return self._fill(self._effects(lines, now), who)

    def _effects(self, lines: Iterable[Effect], now: Any) -> str:
        said: list[str] = []
        for branching, run in groupby(lines, lambda line: isinstance(line, Branch)):
            alike = list(run)
            if branching:
                said += [self._branch(line, now) for line in alike if isinstance(line, Branch)]
            else:
                said.append(self._listed([line for line in alike if not isinstance(line, Branch)], now))
        return "; ".join(said)

    def _branch(self, branch: Branch, now: Any) -> str:
        does, otherwise = self._effects(branch.do, now), self._effects(branch.otherwise, now)
        if branch.only_if:
            clauses = self.language.condition(" and ".join(branch.only_if))
            test = listing(_run_on(map(self._clause, clauses)))
            return f"if {test}, {does}" + (f"; otherwise, {otherwise}" if otherwise else "")
        if not branch.choice:
            if branch.do[1:] and not otherwise:
                return f"{self._effects(branch.do[:1], now)}; if so, {self._effects(branch.do[1:], now)}"
            return f"{does}; if that is not possible, {otherwise}" if otherwise else does
        if otherwise:
            return f"either {does}, or {otherwise.removeprefix('either ')}"
        subject = _subject_of(does)
        return f"{subject or 'you '}may {unconjugated(does.removeprefix(subject))}"

    def _listed(self, lines: list[str | Say], now: Any) -> str:
        for at, (line, after) in enumerate(pairwise(lines), 1):
            if isinstance(line, Say) and isinstance(after, Say) and line.say.endswith("."):
                return f"{self._listed(lines[:at], now)} {self._listed(lines[at:], now)}"
        texts = []
        for line, alike in groupby(lines):
            (start, rest), times = self._effect(line, now, last=line is lines[-1]), len(list(alike))
            again = " twice" if times == 2 else f" {times} times"
            texts.append((start, rest) if times == 1 else ("", f"{start} {rest}{again}".strip()))
        gathered = []
        for shared, run in groupby(texts, lambda text: text[0] or object()):
            objects = listing(rest for _, rest in run)
            gathered.append(f"{shared} {objects}" if isinstance(shared, str) else objects)
        # A scale at the end of a list could be taken for the whole list's.
        scaled = any(isinstance(line, str) and " per " in line for line in lines[1:])
        return ", then ".join(gathered) if scaled and now is None else listing(_run_on(gathered))

    def phrase(self, phrase: Phrase, who: Subject = IT) -> str:
        return self._fill(self._phrase(phrase, self.language.titled(str(phrase))), who)

    def scale(self, phrase: Phrase, who: Subject = IT) -> str:
        """ " for each forged chip", or nothing."""
        return self._fill(self._scale(phrase), who)

    def _effect(self, line: str | Say, now: Any, last: bool) -> tuple[str, str]:
        """The subject and verb that it could share with its neighbours, and the rest."""
        if isinstance(line, Say):
            return "", _literal(line.say if last else line.say.removesuffix("."))
        phrase = self.language.effect(line)
        if now is not None:
            phrase = Phrase(phrase.template, phrase.values(now))
        text = self._phrase(phrase, self.language.titled(phrase.template.fill(phrase.args)))
        subject = _subject_of(text)
        verb, _, rest = text.removeprefix(subject).partition(" ")
        if phrase.per or verb not in _GATHERED:
            return "", text + self._scale(phrase)
        return subject + verb, rest

    def _scale(self, phrase: Phrase) -> str:
        if phrase.per is None:
            return ""
        words = self.words_of(phrase.per)
        assert isinstance(words, Count)
        each = words.each or f"point(s) of {words.name}"
        most = " (rounded up)" if phrase.rounds_up else ""
        most += f" (at most {phrase.most})" if phrase.most < MOST else ""
        if phrase.every == 1:
            return f" for each {agreeing(each, single=True)}{most}"
        return f" for every {phrase.every} {agreeing(each, single=False)}{most}"

    def _phrase(self, phrase: Phrase, plain: str) -> str:
        case = not phrase.per and phrase.template.cases.get(" ".join(map(str, phrase.args)))
        words = case or phrase.template.says or plain
        slots: dict[str, object] = dict(zip(phrase.template.slots, phrase.args, strict=True))
        single = slots.get("n") == 1
        for slot, word in slots.items():
            if isinstance(word, str):
                slots[slot] = _Noun(self.noun(word), self.noun(word, many=True), single)
        return agreeing(words, single).format(it="{it}", its="{its}", **slots)

    def _clause(self, clause: Clause) -> str:
        words, sign, value = self.words_of(clause.fact), clause.comparison, clause.value
        if case := words.cases.get(f"{sign} {value.name if isinstance(value, Fact) else value}"):
            return case
        if isinstance(value, Fact):
            other = self.words_of(value)
            assert isinstance(words, Count) and isinstance(other, Count)
            alike = {clause.fact.name.removeprefix("your "), value.name.removeprefix("your ")}
            if len(alike) == 1 and sign in ("<", ">") and clause.fact is not value:
                more = agreeing(words.says, single=False).replace(
                    "{n}", words.more if sign == ">" else words.fewer
                )
                return f"{more} than {'you' if value.other else '{it} has'}"
            return f"{words.name} {_RELATIONS[sign]} {other.name}"
        if isinstance(words, Statement):
            text = words.yes if value is not False and sign == "=" else words.no
            return text.replace("{word}", self.noun(str(value))).replace("{word:a}", a(self.noun(str(value))))
        if words.below:
            lowest = min(value.numbers) if isinstance(value, ByRound) else int(value)
            if sign == "<=" and isinstance(value, int) and value < 0:
                return words.below.replace("{n}", f"{-value} or more")
            if sign != ">=" or lowest < 1:
                return f"{words.name} {_RELATIONS[sign]} {value}"
        if words.ordinal and sign not in (">=", "<=", "="):
            return f"{words.name} {_RELATIONS[sign]} {value}"
        bound = _BOUNDS[sign].format(n=value, more=words.more, fewer=words.fewer)
        if words.ordinal and sign == "=":
            bound = str(value)
        elif (sign, value) == ("<=", 1) and "(" in words.says:
            return agreeing(words.says, single=True).replace("{n}", "at most 1")
        return agreeing(words.says, value == 1 and sign not in (">=", "<=")).replace("{n}", bound)

    def _standing(self, fact: Fact[Any], value: Value, only: str = "") -> str:
        words = self.words_of(fact)
        if isinstance(words, Statement):
            return self._clause(Clause(fact, "=", value))
        if case := words.cases.get(f"= {value}"):
            return case
        text, number = (words.below, -int(value)) if words.below and int(value) < 0 else (words.says, value)
        return agreeing(text, number == 1).replace("{n}", f"{only}{number}")

    @staticmethod
    def _fill(text: str, who: Subject) -> str:
        if who.named and re.match(r"[^{]*{its}", text):
            text = text.replace("{its}", who.named, 1)
        return text.format(it=who.it, its=who.its)


def _literal(text: str) -> str:
    """A player's own words, safe among the blanks."""
    return text.replace("{", "{{").replace("}", "}}")


def unconjugated(text: str) -> str:
    """ "draws 2 and keeps one" as "draw 2 and keep one"."""

    def plain(verb: re.Match[str]) -> str:
        irregular = {"has": "have", "is": "are"}.get(verb[0])
        return irregular or re.sub("(?<=[sc]h)es$|(?<=ss)es$|(?<!s)s$", "", re.sub("ies$", "y", verb[0]))

    return re.sub(r"^[a-z]+|(?<= and )[a-z]+", plain, text)


def _subject_of(text: str) -> str:
    return next((subject for subject in _SUBJECTS if text.startswith(subject)), "")


def _run_on(texts: Iterable[str]) -> list[str]:
    """A subject is said once for all that follow it."""
    said = []
    for subject, run in groupby(texts, _subject_of):
        first, *rest = run
        said += [first, *(text.removeprefix(subject) for text in rest)]
    return said
