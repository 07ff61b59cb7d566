"""`--json`: one line out at the start, and one for each line read."""

import json
from typing import Any

from rival.engine.errors import RivalError
from rival.engine.prompts import AnyPrompt
from rival.session import Session
from rival.ui.commands import act
from rival.ui.terminal import read_line


def play(session: Session) -> int:
    error = None
    while True:
        print(json.dumps(report(session, error)), flush=True)
        error = None
        try:
            if (line := read_line()) is None:
                return 0
            act(session, line)
        except RivalError as refusal:
            error = str(refusal)


def report(session: Session, error: str | None = None) -> dict[str, Any]:
    """A refused line says nothing, so a program that follows the orders never follows them twice."""
    said = [] if error else session.said
    notices, session.notices = session.notices, []
    try:
        facts = session.facts()
    except RivalError as fault:
        facts, notices = {}, [*notices, str(fault)]
    return {
        "game": session.id,
        "step": session.step,
        "said": [line.text for line in said],
        "orders": [line.text for line in said if line.order],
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
    }
