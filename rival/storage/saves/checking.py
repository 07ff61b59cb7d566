"""Checking a game from elsewhere against the rules, before any of it is stored."""

from collections.abc import Collection
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from rival.engine.automaton import Automaton, Summary
from rival.engine.cards.entries import Cards
from rival.engine.errors import Refused, RivalError
from rival.engine.play import advance
from rival.engine.words import quote
from rival.games import registry
from rival.storage.saves.database import Save
from rival.storage.saves.errors import Newer
from rival.storage.saves.export import bad, invalid
from rival.storage.saves.history import Head, Snapshot, WholeGame
from rival.storage.saves.snapshots import read_cards, read_state


def check_rules(game: WholeGame, path: Path | str, known: Collection[str] = ()) -> None:
    """`known` are the keys of the steps that are here already, and so need no check."""
    name = game.head.game
    if name not in registry.GAMES:
        raise bad(path, f"It is a game of {quote(name)}, which this version of Rival does not play.")
    automaton, cards = registry.load(name), dict[str, Cards]()
    if game.head.version > automaton.version:
        raise Newer(path)
    try:
        for snapshot in game.snapshots:
            step = snapshot.step
            if game.keys[step.id] not in known:
                if step.cards not in cards:
                    cards[step.cards] = read_cards(automaton, game.cards[step.cards])
                _summary(automaton, snapshot, cards[step.cards])
    except RivalError as error:
        raise bad(path, str(error)) from None


def summed_up(save: Save, head: Head) -> Head:
    """Make the head's step the one that the list of games sums up, and that Redo leads to."""
    automaton, snapshot = registry.load(head.game), save.snapshot(head.cursor)
    save.follow(save.line(head.cursor))
    cards = read_cards(automaton, save.cards(snapshot.step.cards))
    return head._replace(summary=_summary(automaton, snapshot, cards))


def _summary(automaton: Automaton[Any], snapshot: Snapshot, cards: Cards) -> Summary:
    """On the way, it does with the state all that playing and showing it would."""
    try:
        state = read_state(automaton, snapshot.state, snapshot.step.version, cards)
        if faults := automaton.faults(state):
            raise Refused(" ".join(faults))
        prompt = advance(state).prompt
        if prompt and not prompt.answers():
            raise Refused("Its question has no answer.")
        automaton.view(state)
        automaton.table(state)
        automaton.facts(state)
        return automaton.summary(state)
    except ValidationError as error:
        fault = invalid(error)
    except RivalError as error:
        fault = str(error)
    except Exception as error:
        fault = f"The rules cannot play it ({quote(repr(error))})."
    raise Refused(f"Step {snapshot.step.number} is not a possible position. {fault}")
