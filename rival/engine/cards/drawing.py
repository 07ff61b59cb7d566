"""Naming a card that the player has drawn by hand, and learning it if it is new."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from rival.engine.cards.entries import Entry
from rival.engine.play import Play
from rival.engine.prompts import Choice, Confirm

E = TypeVar("E", bound=Entry)

NEW = "new"


def name_card(
    play: Play[Any],
    question: Choice,
    known: Mapping[str, str],
    describe: Callable[[str], E | None],
    add: Callable[[E], str],
    prefix: str = "",
    twin: Confirm | None = None,
) -> str:
    """The id of the card that came up, or an empty string if none did.

    `known` gives the id of each card that it could be, by `prefix` and its key, which is its option's value.
    `describe` finds the card behind any other answer, and `add` learns one that is not known and gives its
    id. With `twin`, the player is asked whether a new card that looks like a known one is a second copy.
    """
    answer = play.ask(question)
    if answer in known:
        return known[answer]
    card = describe(answer)
    if card is None:
        return ""
    same = known.get(prefix + card.key)
    if same is None or (twin and answer == NEW and play.ask(twin)):
        return add(card)
    return same


def learn_copy(play: Play[Any], card: E, slot: str, most: int) -> E:
    """Keep a card that has `copies`, or count one more of it if the player has it already."""
    owned: Any = play.state.cards.find(type(card), card.key, own=True)
    if owned:
        card = owned.model_copy(update={"copies": min(most, owned.copies + 1)})
    play.learn(card, slot)
    return card
