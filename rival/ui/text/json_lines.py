"""`--json`: one line out at the start, and one for each line read."""

import json
from typing import Any

from rival.engine.cards.card_line import CardLine
from rival.engine.errors import RivalError
from rival.engine.prompts import AnyPrompt
from rival.session import Session
from rival.session.positions import Position
from rival.session.rewinding import net_orders
from rival.ui.text import commands, speech
from rival.ui.text.terminal import read_line


def play(session: Session) -> None:
    error, before = None, None
    while True:
        print(json.dumps(report(session, error, before)), flush=True)
        error, before = None, session.position
        try:
            if (line := read_line()) is None:
                return
            commands.act(session, line)
            before = before if commands.split(line)[0] else None
        except RivalError as refusal:
            error = str(refusal)


def report(session: Session, error: str | None, before: Position | None) -> dict[str, Any]:
    """A program that follows the `orders` of every line has the right table: none is given twice.

    `before` is where the game stood before a command.
    """
    said = [] if error else session.said
    orders = [line for line in said if line.order]
    notices, session.notices = session.notices, []
    facts = {}
    try:
        if before and session.head.said and not error:
            orders = net_orders(session.automaton, before, session.position)
        facts = session.facts()
    except RivalError as fault:
        notices.append(str(fault))
    return {
        "game": session.id,
        "step": session.step,
        "said": [line.text for line in said],
        "tallies": [line.tally for line in said],
        "orders": [line.text for line in orders],
        "error": error,
        "notices": notices,
        "prompt": session.prompt and _prompt(session.prompt),
        "facts": facts,
    }


def _prompt(prompt: AnyPrompt) -> dict[str, Any]:
    return {
        "id": prompt.id,
        "text": prompt.text,
        "answers": prompt.answers(),
        "default": prompt.default,
        "kind": prompt.kind,
        "note": prompt.note,
        "labels": {option.value: option.label for option in prompt.options},
        "keys": {option.value: option.key for option in prompt.options if option.key},
        "unlisted": [option.value for option in prompt.options if option.idle],
        "notes": {option.value: note for option in prompt.options if (note := option.idle or option.note)},
        "known": {option.group + option.key: option.value for option in commands.known(prompt)},
        "panel": prompt.panel and speech.panel(prompt.panel),
        "preview": list(prompt.preview),
        "examples": prompt.examples() if isinstance(prompt, CardLine) else [],
    }
