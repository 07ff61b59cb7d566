"""The menus of Effect and Correct: an effect or a fact, picked from the game's language."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from rival.engine.asking import Asker
from rival.engine.cards.examples import fillings
from rival.engine.cards.language import Language
from rival.engine.cards.terms import MOST, Arg, Clause, Fact, Template, Value
from rival.engine.errors import Refused
from rival.engine.prompts import Amount, Choice, Confirm, Number, Option, keyed
from rival.engine.words import capital

_SEARCH = Option("search", "Search them all", "x")
_SEARCH_FROM = 13
"""With fewer to choose from, the groups are quicker."""
_ONE_LIST = 20
"""So many effects that can apply need no groups."""
_SLOT = re.compile(r"\(\w+\)")


@dataclass(eq=False, repr=False)
class Picker:
    asker: Asker
    language: Language[Any]

    def menu_effect(self, text: str = "Which effect?", applies: Callable[[str], bool] | None = None) -> str:
        """An effect to apply now, of those that `applies` allows with an amount of 1."""
        ways = {
            template: [
                each.args for each in fillings(self.language, template) if not applies or applies(str(each))
            ]
            for template in self.language.effects
            if template.in_menu
        }
        named = {_blanks(template, ()): template for template in ways if ways[template]}
        if not named:
            raise Refused("No effect can apply just now.")
        if applies and len(named) <= _ONE_LIST:
            name = self.asker.ask(Choice("pick.effect", text, list(map(self._option, named))))
        else:
            groups: dict[str, list[Option]] = {}
            for name, template in named.items():
                groups.setdefault(template.group, []).append(self._option(name, template.help))
            name = self._grouped("pick.effect", text, groups)
        return self._fill(named[name], ways[named[name]])

    def fact(self, text: str, facts: Sequence[Fact[Any]]) -> Fact[Any]:
        groups: dict[str, list[Option]] = {}
        for fact in facts:
            option = self._option(fact.name, fact.help)
            if fact.negative:
                statement = self.language.wording.clause(Clause(fact, "=", True), self.language.subject)
                option = option._replace(label=capital(statement))
            groups.setdefault(fact.group, []).append(option)
        return self.language.facts[self._grouped("pick.fact", text, groups)]

    def value(self, fact: Fact[Any], text: str, now: Value) -> Value:
        if fact.negative:
            return self.asker.ask(Confirm("pick.true", text, default="yes" if now else "no"))
        if fact.words:
            default = str(now) if now in fact.words else None
            return self.asker.ask(Choice("pick.word", text, list(map(self._option, fact.words)), default))
        default = str(now) if fact.low <= int(now) <= fact.high else None
        return self.asker.ask(Number("pick.number", text, default=default, low=fact.low, high=fact.high))

    def _option(self, words: str, note: str = "") -> Option:
        return Option(words, capital(self.language.titled(_SLOT.sub("…", words))), note=note)

    def _grouped(self, id: str, text: str, groups: Mapping[str, Sequence[Option]]) -> str:
        every = [option for group in groups.values() for option in group]
        options = [Option(name.lower(), name) for name in groups]
        if len(every) >= _SEARCH_FROM:
            options.append(_SEARCH)
        chosen = (
            self.asker.ask(Choice(f"{id}.group", text, keyed(options))) if options[1:] else options[0].value
        )
        if chosen == _SEARCH.value:
            return self.asker.ask(Choice(id, text, every, search=True))
        group = next(name for name in groups if name.lower() == chosen)
        return self.asker.ask(Choice(id, f"{group}: which one?", groups[group]))

    def _fill(self, template: Template, ways: Sequence[Sequence[object]]) -> str:
        args: list[Arg] = []
        for place, slot in enumerate(template.slots):
            so_far = self._option(_blanks(template, args)).label
            if slot == "n":
                args.append(
                    self.asker.ask(Amount("pick.amount", "How many?", (), "1", so_far, low=1, high=MOST))
                )
                continue
            words = list(dict.fromkeys(str(way[place]) for way in ways))
            # Beside "forge chip", plain "chip" reads as "Any chip".
            general = {word.rpartition(" ")[2] for word in words if " " in word}
            options = [self._option(f"any {w}" if w in general else w)._replace(value=w) for w in words]
            args.append(self.asker.ask(Choice("pick.slot", f"Which {slot}?", options, note=so_far)))
            ways = [way for way in ways if way[place] == args[-1]]
        return template.fill(args)


def _blanks(template: Template, args: Sequence[Arg]) -> str:
    """A template with the slots filled so far, and the names of the rest."""
    rest = ("N" if slot == "n" else f"({slot})" for slot in template.slots[len(args) :])
    return template.fill([*args, *rest])
