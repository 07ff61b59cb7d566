"""Adding an entry to the Rival's language: its phrase, then the ways in which a card may say it."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from rival.engine.cards.terms import Count, Fact, Statement, Value
from rival.engine.words import capital
from rival.games.wonderland.cards.vocabulary import LANGUAGE, OF_A_BATTLE
from rival.games.wonderland.corrections.setters import after_setup
from rival.games.wonderland.state import Wonderland

Apply = TypeVar("Apply", bound=Callable[..., None])


def fact(
    name: str,
    read: Callable[[Wonderland], Value],
    says: Count | Statement,
    *reads: str,
    help: str = "",
    group: str = "Battle",
    write: Any = None,
    **details: Any,
) -> None:
    """With `write`, Correct offers it, in its `group`."""
    if isinstance(says, Statement) and "words" not in details:
        details.setdefault("negative", f"not {name}")
    write = write and after_setup(write)
    LANGUAGE.add_facts(Fact(name, group, help, read, write, says=says, reads=reads, **details))


battle_fact = partial(fact, traits=(OF_A_BATTLE,))


def _conjugated(phrase: str) -> str:
    """ "refresh its bag" as "refreshes {its} bag"."""
    verb, space, rest = phrase.replace("this chip", "that chip").replace(" its ", " {its} ").partition(" ")
    titled = LANGUAGE.titled(rest.replace("(s)", " (s)")).replace(" (s)", "(s)")
    return f"{verb}{'es' if verb.endswith('sh') else 's'}{space}{titled}"


def effect(text: str, *reads: str, says: str = "", **details: Any) -> Callable[[Apply], Apply]:
    """`says` is what the Rival does, where the phrase is not the best way to put it."""
    return LANGUAGE.add_effect(text, says=f"{{it}} {says or _conjugated(text)}", reads=reads, **details)


def needs(what: str, has: Callable[[Wonderland], object]) -> Callable[..., str]:
    """The obstacle of an effect for which the Rival must have something."""
    return lambda state, *values: "" if has(state) else f"{capital(state.who)} has no {what}."
