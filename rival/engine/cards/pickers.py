"""Forms that build the phrases of a card language, with no syntax to learn."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import product
from typing import Any, TypeVar

from rival.engine.asking import Asker
from rival.engine.cards.entries import TEXT_LENGTH, Ask, Say
from rival.engine.cards.language import Language
from rival.engine.cards.terms import COMPARISONS, MOST, Arg, ByRound, Clause, Fact, Phrase, Template, Value
from rival.engine.errors import Refused
from rival.engine.panels import Card
from rival.engine.prompts import Amount, Choice, Confirm, Number, Option, Prompt, Text, keyed
from rival.engine.words import capital

T = TypeVar("T")
BLANK = "…"
"""Stands on a draft for what has not been entered yet."""
MOST_CLAUSES = 4
_FREE = Option("free text", "In my own words", "w")
_SEARCH = Option("search", "Search them all", "x")
_BY_ROUND = Option("by round", "A value for each round", "r")
_SEARCH_FROM = 13
"""With fewer to choose from, the groups are quicker."""
_ONE_LIST = 20
"""So many effects that can apply need no groups."""
_SAMPLES_LENGTH = 48
_SIGN_KEYS = {">=": "m", "<=": "l", "=": "e", "!=": "n", ">": "o", "<": "d"}


@dataclass(eq=False, repr=False, kw_only=True)
class _Comparison(Choice):
    """One of some clauses, which may also be given as a phrase: "lead 3 or more"."""

    language: Language[Any]
    clauses: Mapping[str, Clause]

    def _read(self, text: str) -> str:
        with suppress(Refused):
            meant = self.language.condition(text)
            for value, clause in self.clauses.items():
                if meant == (clause,):
                    return value
        return super()._read(text)


def in_words(draft: Card | None) -> list[str]:
    """What a draft has so far, as the first lines of a preview."""
    if draft is None:
        return []
    icons = ", ".join(chip.label for chip in draft.chips if chip.tone != "muted")
    rows = [f"{row.label}: {row.text}" for row in draft.rows if row.text != BLANK]
    return [f"{draft.title}: {icons}" if icons else draft.title, *rows]


@dataclass(eq=False, repr=False)
class Picker:
    asker: Asker
    language: Language[Any]
    draft: Card | None = None
    """The card so far, shown with every question."""
    learns: bool = True
    label: str = ""
    """The start of the line being built."""
    subject: str = ""
    """Which line of which card that is, so that an answer about one is never offered for another."""
    editing: bool = False
    """Enter changes nothing."""
    known: Mapping[str, Option] = field(default_factory=dict)
    """Words that have one key and one colour in every question."""

    def begun(self, words: str) -> "Picker":
        return replace(self, label=f"{self.label} {words}".strip())

    def about(self, subject: str) -> "Picker":
        return replace(self, subject=f"{self.subject}/{subject}".lstrip("/"))

    def showing(self, **changes: Any) -> "Picker":
        """The same, with these parts of the draft changed."""
        return replace(self, draft=replace(self.draft or Card(title=""), **changes))

    def ask(self, prompt: Prompt[T], so_far: str = "") -> T:
        line = capital(f"{self.label} {so_far}".strip())
        prompt.draft, prompt.preview = self.draft, tuple(in_words(self.draft))
        if line:
            prompt.preview = (*prompt.preview, line if BLANK in line else f"{line} {BLANK}")
        prompt.learns, prompt.subject = self.learns, self.subject
        return self.asker.ask(prompt)

    def choose(self, id: str, text: str, options: Sequence[Option], start: str | None = None) -> str:
        return self.ask(Choice(id, text, options, start))

    def number(self, id: str, text: str, start: int | None, low: int, high: int) -> int:
        default = None if start is None else str(min(max(start, low), high))
        return self.ask(Number(id, text, default=default, low=low, high=high))

    def condition(self, text: str = "What does it depend on?", free: bool = True) -> str | Ask:
        clauses: list[Clause] = []
        facts = [fact for fact in self.language.facts.values() if fact.on_cards]
        picker = self
        while True:
            fact = picker.fact(text, facts, free=free and not clauses)
            if fact is None:
                return self._question()
            clauses.append(picker.about(fact.name)._clause(fact))
            condition = " and ".join(map(str, clauses))
            worded = self.language.wording.condition(condition)
            more = Confirm("pick.and", "Must something else be true at the same time?", default="no")
            if len(clauses) == MOST_CLAUSES or not self.ask(more, worded):
                return condition
            picker = self.begun(f"{worded} and")

    def trigger(
        self, text: str = "When does it happen?", usual: Sequence[Option] = (), without: Sequence[str] = ()
    ) -> str | Ask:
        """One of `usual`, which come first, gives its own value. `without` are templates to leave out."""
        offered = [template for template in self.language.triggers if template.text not in without]
        chosen = self._template("pick.trigger", text, offered, True, usual)
        if isinstance(chosen, Template):
            return str(self.about(chosen.text)._fill(chosen, scales=False))
        return self._question() if chosen is None else chosen

    def effect(self, text: str = "What does it do?") -> str | Say:
        offered = [template for template in self.language.effects if template.on_cards]
        chosen = self._template("pick.effect", text, offered, free=True)
        if isinstance(chosen, Template):
            return str(self.about(chosen.text)._fill(chosen, scales=True))
        typed = Text("pick.say", "What should the app tell you to do?", longest=TEXT_LENGTH)
        return Say(say=self.ask(typed))

    def menu_effect(self, text: str = "Which effect?", applies: Callable[[str], bool] | None = None) -> str:
        """An effect to apply now, of those that `applies` allows with an amount of 1."""

        def fillings(template: Template) -> Iterator[tuple[Arg, ...]]:
            lists: list[Sequence[Arg]] = [
                (1,) if slot == "n" else self.language.words[slot] for slot in template.slots
            ]
            return (args for args in product(*lists) if not applies or applies(template.fill(args)))

        offered = [
            each for each in self.language.effects if each.in_menu and any(True for _ in fillings(each))
        ]
        if not offered:
            raise Refused("No effect can apply just now.")
        if applies and len(offered) <= _ONE_LIST:
            named = {_blanks(template, ()): template for template in offered}
            chosen: object = named[self.choose("pick.effect", text, list(map(self._option, named)))]
        else:
            chosen = self._template("pick.effect", text, offered, free=False)
        assert isinstance(chosen, Template)
        return str(self.about(chosen.text)._fill(chosen, scales=False, allowed=list(fillings(chosen))))

    def fact(self, text: str, facts: Sequence[Fact[Any]], free: bool = False) -> Fact[Any] | None:
        """One of the facts, or None for free text."""
        options: dict[str, list[Option]] = {}
        for fact in facts:
            options.setdefault(fact.group, []).append(self._option(fact.name, fact.help))
        name = self._grouped("pick.fact", text, options, free)
        return None if name is None else self.language.facts[name]

    def value(self, fact: Fact[Any], text: str, now: Value | None = None) -> Value:
        if fact.negative:
            default = None if now is None else "yes" if now else "no"
            return self.ask(Confirm("pick.true", text, default=default))
        if fact.words:
            default = str(now) if now in fact.words else None
            return self.choose("pick.word", text, list(map(self._option, fact.words)), default)
        start = now if isinstance(now, int) and fact.low <= now <= fact.high else None
        return self.number("pick.number", text, start, fact.low, fact.high)

    def _question(self) -> Ask:
        text = "What should the app ask you? Make it a yes/no question."
        return Ask(ask=self.ask(Text("pick.ask", text, samples=("Is it so?",), longest=TEXT_LENGTH)))

    def _option(self, words: str, note: str = "") -> Option:
        option = Option(words, capital(self.language.titled(words)), note=note)
        known = self.known.get(words.lower())
        return option._replace(key=known.key, tone=known.tone) if known else option

    def _slot_options(self, words: Sequence[str]) -> list[Option]:
        """Beside "forge chip", plain "chip" reads as "Any chip"."""
        general = {word.rpartition(" ")[2] for word in words if " " in word}
        return [self._option(f"any {w}" if w in general else w)._replace(value=w) for w in words]

    def _numeric_fact(self, text: str) -> Fact[Any]:
        fact = self.fact(text, [f for f in self.language.facts.values() if f.on_cards and f.numeric])
        assert fact
        return fact

    def _clause(self, fact: Fact[Any]) -> Clause:
        """The value comes first, so that the player chooses between whole lines."""
        name = self.language.titled(fact.name)
        if fact.negative:
            clauses = {"yes": Clause(fact, "=", True), "no": Clause(fact, "=", False)}
            keys = {"yes": "y", "no": "n"}
        else:
            other = self.begun(name)._other_side(fact)
            clauses = {
                sign: Clause(fact, sign, other) for sign in (("=", "!=") if fact.words else COMPARISONS)
            }
            keys = _SIGN_KEYS
        options = [
            Option(value, capital(self.language.wording.clause(clause)), keys[value])
            for value, clause in clauses.items()
        ]
        which = _Comparison(
            "pick.comparison",
            "Which of these?",
            options,
            options[0].value,
            language=self.language,
            clauses=clauses,
        )
        return clauses[self.ask(which, name)]

    def _other_side(self, fact: Fact[Any]) -> Value | Fact[Any] | ByRound:
        if fact.words:
            return self.value(fact, "Which one?")
        another = [Option("fact", "Compare it with another fact", "f")]
        text = "Which number does the card give?"
        if self.language.by_round not in ("", fact.name):
            another.append(_BY_ROUND)
        number = self.ask(Amount("pick.number", text, another, low=fact.low, high=fact.high))
        if number == _BY_ROUND.value:
            return self._by_round(fact.low, fact.high)
        return number if isinstance(number, int) else self._numeric_fact("Compared with what?")

    def _by_round(self, low: int, high: int) -> ByRound:
        round = self.language.facts[self.language.by_round]
        numbers = (
            self.number("pick.by_round", f"How many in {round.name} {number}?", None, low, high)
            for number in range(round.low, round.high + 1)
        )
        return ByRound(round, tuple(numbers))

    def _grouped(
        self,
        id: str,
        text: str,
        groups: Mapping[str, Sequence[Option]],
        free: bool,
        usual: Sequence[Option] = (),
    ) -> str | None:
        every = [option for group in groups.values() for option in group]
        options = [*usual, *(Option(name.lower(), name, note=_samples(groups[name])) for name in groups)]
        if len(every) >= _SEARCH_FROM:
            options.append(_SEARCH)
        if free:
            options, every = [*options, _FREE], [*every, _FREE]
        chosen = (
            options[0].value if len(options) == 1 else self.ask(Choice(f"{id}.group", text, keyed(options)))
        )
        if chosen == _SEARCH.value:
            chosen = self.ask(Choice(id, text, every, search=True))
        elif group := next((name for name in groups if name.lower() == chosen), None):
            chosen = self.ask(Choice(id, f"{group}: which one?", groups[group]))
        return None if chosen == _FREE.value else chosen

    def _template(
        self, id: str, text: str, templates: Sequence[Template], free: bool, usual: Sequence[Option] = ()
    ) -> Template | str | None:
        options: dict[str, list[Option]] = {}
        by_name = {_blanks(template, ()): template for template in templates}
        for name, template in by_name.items():
            options.setdefault(template.group, []).append(self._option(name, template.help))
        chosen = self._grouped(id, text, options, free, usual)
        return None if chosen is None else by_name.get(chosen, chosen)

    def _fill(self, template: Template, scales: bool, allowed: Sequence[Sequence[Arg]] = ()) -> Phrase:
        """`allowed` lists the ways to fill it, where not all will do."""
        args: list[Arg | ByRound] = []
        scaled = False
        for place, slot in enumerate(template.slots):
            so_far = self.language.titled(_blanks(template, args))
            if slot != "n":
                words = self._slot_options(self.language.words[slot])
                if allowed:
                    words = [word for word in words if any(word.value == way[place] for way in allowed)]
                args.append(self.ask(Choice("pick.slot", f"Which {slot}?", words), so_far))
                allowed = [way for way in allowed if way[place] == args[-1]]
                continue
            others = [Option("each", "So many for each…", "e")] if scales else []
            if scales and self.language.by_round:
                others.append(_BY_ROUND)
            amount = self.ask(Amount("pick.amount", "How many?", others, "1", low=1, high=MOST), so_far)
            if amount == "each":
                scaled, many = True, Amount("pick.each", "How many for each?", default="1", low=1, high=MOST)
                amount = self.ask(many, f"{so_far} per")
            args.append(self.begun(so_far)._by_round(0, MOST) if amount == _BY_ROUND.value else amount)
        phrase = Phrase(template, tuple(args))
        if not scaled:
            return phrase
        per = self.begun(f"{self.language.titled(str(phrase))} per")._numeric_fact("For each what?")
        phrase = phrase._replace(per=per)
        every = Number("pick.every", "For every 1 of them, every 2, or more?", default="1", low=1, high=9)
        return phrase._replace(every=self.ask(every, self.language.titled(str(phrase))))


def _samples(options: Sequence[Option]) -> str:
    """As many of a group's labels as fit on a line."""
    labels = [option.label for option in options]
    while labels[1:] and len(", ".join(labels)) > _SAMPLES_LENGTH:
        labels.pop()
    return ", ".join(labels) + ("…" if len(labels) < len(options) else "")


def _blanks(template: Template, args: Sequence[Arg | ByRound]) -> str:
    """A template with the slots filled so far, and the names of the rest."""
    rest = ("N" if slot == "n" else f"({slot})" for slot in template.slots[len(args) :])
    return template.fill([*args, *rest])
