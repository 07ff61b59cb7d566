"""A play report in Markdown, for a forum."""

import re
import time
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise

from rival.engine.lines import Line
from rival.engine.panels import Panel, Result, Standings, Track
from rival.session.codes import code_of
from rival.session.core import Session
from rival.session.timeline import deed, describe
from rival.storage.saves import catalog
from rival.storage.saves.history import SavedStep

ENDING = "Played with Rival. A † marks a house card or ruling: Rival's own, not the publisher's."
_MARKUP = re.compile(r"[\\`*_\[\]<>|~&#]|^[-+](?= )|(?<=^\d)[.)]|(?<=^\d\d)[.)]")


def report(session: Session) -> str:
    """The line of play up to where the game stands: a paragraph for each turn or battle, then the panels."""
    # A step is told under the place where it was taken, not the one that it led to.
    steps = (step._replace(chapter=at.chapter, scene=at.scene) for at, step in pairwise(session.past()))
    blocks = list(_opening(session))
    for number, (chapter, played) in enumerate(groupby(steps, lambda step: step.chapter)):
        if told := list(_story(session, list(played)) if number else _choices(played)):
            blocks += [f"## {_text(chapter)}", *told]
    view = session.view()
    blocks.append("## Where it stands" if session.prompt else "## The end")
    blocks += [block for panel in view.panels for block in _table(panel)]
    return "\n\n".join([*filter(None, blocks), f"*{ENDING} Play {session.head.play_id}.*"]) + "\n"


def covers(report: bytes, earlier: bytes) -> bool:
    """Whether it is of the same play, and tells every turn that the earlier report does."""
    turns = re.findall(rb"^\*\*[^*\n]+\.\*\* [^\r\n]*", earlier, re.MULTILINE)
    return earlier.split()[-1] == report.split()[-1] and all(turn in report for turn in turns)


def _opening(session: Session) -> Iterator[str]:
    saved = catalog.saved_game(session.id)
    summary = saved.summary
    yield f"# {_text(saved.name or f'{session.automaton.title}, solo')}"
    rows = {
        "Game": session.automaton.title,
        "Opponent": summary.opponent,
        "Difficulty": summary.difficulty,
        "My side": summary.side,
        "Result": saved.progress if summary.result else "Not finished",
        "Last played": time.strftime("%Y-%m-%d", time.localtime(session.head.played)),
        "Time played": saved.duration,
        "Note": saved.note,
        "Code for the same challenge": code_of(session) if summary.result else "",
    }
    yield "\n".join(f"- **{name}:** {_text(value)}" for name, value in rows.items() if value)


def _choices(setup: Iterable[SavedStep]) -> Iterator[str]:
    # Describing a component and saying "done" are no choices.
    if steps := [step for step in setup if not step.topic and step.answer != "done"]:
        yield "\n".join(f"- {_text(describe(step))}" for step in steps)
        yield " ".join(_line(line) for step in steps for line in step.lines if not line.order)


def _story(session: Session, played: Sequence[SavedStep]) -> Iterator[str]:
    for scene, steps in groupby(played, lambda step: step.scene):
        if told := [words for step in steps for words in _told(step)]:
            yield " ".join([f"**{_text(scene)}.**", *told] if scene else told)
    view = session.view(session.position_at(played[-1].id))
    stats = [*((score.name, f"{score.value} {score.unit}".strip()) for score in view.scores), *view.stats]
    yield " · ".join(f"**{_text(name)}** {_text(str(value))}" for name, value in stats)


def _told(step: SavedStep) -> Iterator[str]:
    if step.doing in ("effect", "correction", "cards"):
        yield f"*{_text(deed(step)[0])}:*"
    yield from map(_line, step.lines)


def _line(line: Line) -> str:
    return _marked(line.text, line.source)


def _marked(text: str, source: str) -> str:
    return f"{_text(text)}†" if source == "house" else _text(text)


def _table(panel: Panel) -> Iterator[str]:
    rows = [(bar.label, str(bar.value)) for bar in panel.bars] if isinstance(panel, Track) else []
    if isinstance(panel, Track) and panel.scale:
        rows.append(("Marker", panel.scale.reading))
    if isinstance(panel, Result):
        rows += [(score.name, str(score.value)) for score in panel.scores]
    if isinstance(panel, Standings):
        rows += [(stage, ", ".join(f"{s.name} {s.value}" for s in scores)) for stage, scores in panel.stages]
    if rows := rows + [(row.label, f"{row.text} {row.note}".strip()) for row in panel.rows]:
        title = _marked(panel.title, panel.source)
        cells = "\n".join(f"| {_text(label)} | {_text(text)} |" for label, text in rows)
        yield f"| {title} | |\n|---|---|\n{cells}"


def _text(text: str) -> str:
    return _MARKUP.sub(lambda mark: f"\\{mark[0]}", text)
