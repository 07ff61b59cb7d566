"""Forms that build the phrases of a card language, with no syntax to learn."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from rival.engine.asking import Asker
from rival.engine.cards import TEXT_LENGTH, Ask, Say
from rival.engine.language import COMPARISONS, MOST, Arg, Clause, Fact, Language, Phrase, Template, Value
from rival.engine.prompts import Choice, Confirm, Number, Option, Prompt, Text
from rival.engine.words import capital

T = TypeVar("T")
MOST_LINES = 8
_FREE = Option("free text", "In my own words", "w")


@dataclass(frozen=True)
class Picker:
    asker: Asker
    language: Language[Any]
    preview: tuple[str, ...] = ()
    """The card so far, shown with every question."""
    learns: bool = True

    def showing(self, *lines: str) -> "Picker":
        return replace(self, preview=(*self.preview, *lines))

    def ask(self, prompt: Prompt[T], so_far: str = "") -> T:
        prompt.preview = (*self.preview, f"{capital(so_far)} …") if so_far else self.preview
        prompt.learns = self.learns
        return self.asker.ask(prompt)

    def lines(
        self,
        id: str,
        title: str,
        start: Sequence[T],
        build: Callable[["Picker"], T],
        word: Callable[[T], str],
        none: str = "None",
    ) -> tuple[T, ...]:
        """Add and remove lines until the player is done."""
        lines = list(start)
        while True:
            shown = self.showing(*(f"{title}: {word(line)}" for line in lines))
            options = [Option("done", "That is all" if lines else none, "d")]
            if len(lines) < MOST_LINES:
                options.append(Option("add", "Add a line", "a"))
            options += [
                Option(f"remove {n}", f"Remove line {n}", str(n)) for n in range(1, len(lines) + 1)[:9]
            ]
            text = f"{title}: anything more?" if lines else f"{title}: what does the card say?"
            answer = shown.ask(Choice(id, text, options, "done" if lines or start else "add"))
            if answer == "done":
                return tuple(lines)
            if answer == "add":
                lines.append(build(shown))
            else:
                del lines[int(answer.split()[1]) - 1]

    def condition(self, text: str = "What does it depend on?") -> str | Ask:
        clauses: list[Clause] = []
        while True:
            so_far = "".join(f"{self.language.titled(clause.wording)} and " for clause in clauses)
            facts = [fact for fact in self.language.facts.values() if fact.on_cards]
            fact = self.fact(text, facts, so_far.strip(), free=not clauses)
            if fact is None:
                return self._question()
            clauses.append(self._clause(fact, so_far + self.language.titled(fact.name)))
            condition = " and ".join(map(str, clauses))
            more = Confirm("pick.and", "Must something else be true as well?", default="no")
            if len(clauses) == 4 or not self.ask(more, self.language.word_condition(condition)):
                return condition

    def trigger(self, text: str = "When does it happen?") -> str | Ask:
        phrase = self._phrase("pick.trigger", text, self.language.triggers, free=True)
        return self._question() if phrase is None else str(phrase)

    def effect(self, text: str = "What does it do?") -> str | Say:
        phrase = self._phrase("pick.effect", text, self.language.effects, free=True)
        if phrase is None:
            typed = Text("pick.say", "What should the app tell you to do?", longest=TEXT_LENGTH)
            return Say(say=self.ask(typed))
        so_far = self.language.titled(str(phrase))
        scales = Confirm("pick.scale", 'Does the amount grow with something ("for each …")?', default="no")
        if "n" in phrase.template.slots and self.ask(scales, so_far):
            facts = [fact for fact in self.language.facts.values() if fact.on_cards and fact.numeric]
            per = self.fact("For each what?", facts, f"{so_far} per")
            every = Number("pick.every", "For each how many of them?", default="1", low=1, high=9)
            phrase = phrase._replace(per=per)
            phrase = phrase._replace(every=self.ask(every, self.language.titled(str(phrase))))
        return str(phrase)

    def menu_effect(self, text: str = "Which effect?") -> str:
        """An effect to apply now."""
        offered = [template for template in self.language.effects if template.in_menu]
        return str(self._phrase("pick.effect", text, offered, free=False))

    def fact(
        self, text: str, facts: Sequence[Fact[Any]], so_far: str = "", free: bool = False
    ) -> Fact[Any] | None:
        """One of the facts, or None for free text."""
        options: dict[str, list[Option]] = {}
        for fact in facts:
            label = capital(self.language.titled(fact.name))
            options.setdefault(fact.group, []).append(Option(fact.name, label, note=fact.help))
        name = self._grouped("pick.fact", text, options, so_far, free)
        return None if name is None else self.language.facts[name]

    def value(self, fact: Fact[Any], text: str, now: Value | None = None, so_far: str = "") -> Value:
        if fact.negative:
            default = None if now is None else "yes" if now else "no"
            return self.ask(Confirm("pick.true", text, default=default), so_far)
        if fact.words:
            default = str(now) if now in fact.words else None
            return self.ask(Choice("pick.word", text, self._options(fact.words), default), so_far)
        default = str(now) if isinstance(now, int) and fact.low <= now <= fact.high else None
        return self.ask(Number("pick.number", text, default=default, low=fact.low, high=fact.high), so_far)

    def _question(self) -> Ask:
        text = "What should the app ask you? Make it a yes/no question."
        return Ask(ask=self.ask(Text("pick.ask", text, samples=("Is it so?",), longest=TEXT_LENGTH)))

    def _options(self, words: Sequence[str]) -> list[Option]:
        return [Option(word, capital(self.language.titled(word))) for word in words]

    def _clause(self, fact: Fact[Any], so_far: str) -> Clause:
        if fact.negative:
            return Clause(fact, "=", self.value(fact, "Must that be true?", True, so_far))
        comparisons = ("=", "!=") if fact.words else tuple(COMPARISONS)
        options = [Option(sign, capital(COMPARISONS[sign][1].format("…"))) for sign in comparisons]
        sign = self.ask(Choice("pick.comparison", "How is it compared?", options, comparisons[0]), so_far)
        so_far = f"{so_far} {COMPARISONS[sign][1].format('…')}".removesuffix(" …")
        return Clause(fact, sign, self.value(fact, "Compared with what?", None, so_far))

    def _grouped(
        self, id: str, text: str, groups: Mapping[str, Sequence[Option]], so_far: str, free: bool
    ) -> str | None:
        options = [Option(group.lower(), group) for group in groups] + [_FREE] * free
        chosen = (
            options[0].value if len(options) == 1 else self.ask(Choice(f"{id}.group", text, options), so_far)
        )
        if chosen == _FREE.value:
            return None
        group = next(name for name in groups if name.lower() == chosen)
        return self.ask(Choice(id, f"{group}: which one?", groups[group]), so_far)

    def _phrase(self, id: str, text: str, templates: Sequence[Template], free: bool) -> Phrase | None:
        options: dict[str, list[Option]] = {}
        by_name = {_blanks(template, ()): template for template in templates}
        for name, template in by_name.items():
            label = capital(self.language.titled(name))
            options.setdefault(template.group, []).append(Option(name, label, note=template.help))
        chosen = self._grouped(id, text, options, "", free)
        if chosen is None:
            return None
        template = by_name[chosen]
        args: list[Arg] = []
        for slot in template.slots:
            so_far = self.language.titled(_blanks(template, args))
            if slot == "n":
                many = Number("pick.amount", "How many?", default="1", low=1, high=MOST)
                args.append(self.ask(many, so_far))
            else:
                words = self._options(self.language.words[slot])
                args.append(self.ask(Choice("pick.slot", f"Which {slot}?", words), so_far))
        return Phrase(template, tuple(args))


def _blanks(template: Template, args: Sequence[Arg]) -> str:
    """A template with the slots filled so far, and the names of the rest."""
    rest = ("N" if slot == "n" else f"({slot})" for slot in template.slots[len(args) :])
    return template.fill([*args, *rest])
