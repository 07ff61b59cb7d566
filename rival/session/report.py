"""A play report in Markdown, for a forum."""

import re
import time
from collections.abc import Iterator
from itertools import groupby

from rival.session.core import Session
from rival.session.timeline import Timeline, describe, scenes
from rival.storage.history import Record

ENDING = "Played with Rival. Cards and rulings labelled house are Rival's own, not the publisher's."
_MARKUP = re.compile(r"[\\`*_\[\]<>|~&#]|^[-+]|(?<=^\d)[.)]|(?<=^\d\d)[.)]")


def report(session: Session) -> str:
    """The line of play up to where the game stands."""
    timeline = Timeline(session)
    blocks = list(_opening(session))
    for chapter, found in groupby(scenes(timeline.line_to(timeline.now.id)), lambda scene: scene.chapter):
        blocks.append(f"## {_text(chapter)}")
        for scene in found:
            if items := [f"- {item}" for _, step in scene.moments if step for item in _items(step)]:
                blocks += [f"### {_text(scene.name)}"] if scene.name else []
                blocks.append("\n".join(items))
    return "\n\n".join([*blocks, f"*{ENDING}*"]) + "\n"


def _opening(session: Session) -> Iterator[str]:
    summary = session.head.summary
    title = f"{session.automaton.title} against {summary.opponent}"
    yield f"# {_text(session.head.name or title)}"
    scores = " to ".join(str(score) for score in (summary.score, summary.opponent_score) if score is not None)
    rows = {
        "Game": session.automaton.title,
        "Opponent": summary.opponent,
        "Difficulty": summary.difficulty,
        "My side": summary.side,
        "Result": f"{summary.result.capitalize()} {scores}".strip() if summary.result else "Not finished",
        "Last played": time.strftime("%Y-%m-%d", time.localtime(session.head.played)),
    }
    yield "\n".join(f"- **{name}:** {_text(value)}" for name, value in rows.items() if value)


def _items(step: Record) -> Iterator[str]:
    # Describing a component and saying "done" are not part of the story.
    if step.doing in ("answer", "effect") and not step.topic and step.answer != "done":
        yield f"*{_text(describe(step))}*"
    for line in step.lines:
        yield _text(line.text) + (" (house)" if line.source == "house" else "")


def _text(text: str) -> str:
    return _MARKUP.sub(lambda mark: f"\\{mark[0]}", text)
