"""The past on screen: the timeline's rows, what was said at a step, and what going there would change."""

from collections.abc import Sequence

from rival.engine.lines import Line
from rival.engine.words import count
from rival.session.library import SavedStep
from rival.session.reference import reason
from rival.session.timeline import Fork, Moment, Scene, deed
from rival.ui.app.drawing.panels import source_label
from rival.ui.app.drawing.spans import Span, Spans, clip, gap, spread, wrap

_NUMBER = 4


def scene_row(scene: Scene, width: int, touch: bool, now: SavedStep) -> list[Spans]:
    first, last = scene.moments[0].at, scene.moments[-1].at
    here = first.number <= now.number <= last.number
    ink = "bold muted" if first.number > now.number else "bold accent"
    name = [Span(scene.chapter, ink), Span(f" · {scene.name} " if scene.name else " ", ink)]
    mark = [Span(" now", "bold you")] if here else []
    if touch:
        return [clip(name, width), spread([Span(steps(scene).capitalize(), "muted")], mark, width)]
    return [spread(name, mark, width, Span("─", "line"))]


def steps(scene: Scene) -> str:
    first, last = scene.moments[0].at.number, scene.moments[-1].at.number
    return f"step {first}" if first == last else f"steps {first} to {last}"


def moment_row(moment: Moment, width: int, touch: bool, now: SavedStep, waiting: str) -> list[Spans]:
    """`waiting` is the question of the last step, which nothing has answered."""
    at, taken = moment
    asked, given = deed(taken) if taken else (waiting, "")
    undone = at.number >= now.number
    answer = Span(given, "italic muted" if undone else "bold")
    if at.id == now.id:
        answer = Span("◂ now", "bold you")
    number = Span(f"{at.number:>{_NUMBER - 1}} ", "muted")
    question = [number, Span(asked, "you" if at.id == now.id else "muted" if undone else "")]
    if touch:
        return [clip(question, width), clip([gap(_NUMBER), answer], width)]
    room = max(width // 2, width - _NUMBER - len(asked) - 2)
    return [spread(question, [gap(2), *clip([answer], room)], width)]


def fork_row(fork: Fork, width: int, touch: bool) -> list[Spans]:
    asked, given = deed(fork.first)
    title = [Span("  └ ", "purple"), Span("Line you left: ", "purple"), Span(given or asked, "italic")]
    length = Span(count(fork.length, "step"), "muted")
    return [clip(title, width), [gap(_NUMBER), length]] if touch else [spread(title, [gap(1), length], width)]


def heading(text: str, width: int, spaced: bool = True) -> list[Spans]:
    rule = spread([Span(f"{text} ", "bold accent")], [], width, Span("─", "line"))
    return [[], rule] if spaced else [rule]


def draw_deed(step: SavedStep, width: int) -> list[Spans]:
    asked, given = deed(step)
    return wrap([Span(asked), gap(1), Span(given, "bold you")], width)


def draw_said(game: str, lines: Sequence[Line], width: int) -> list[Spans]:
    """Each line with its reason, unless that has just been given."""
    rows: list[Spans] = []
    last = ""
    for line in lines:
        rows += wrap([Span(line.text)], width, [Span("▶ ", "accent") if line.order else Span("· ", "muted")])
        if line.why and line.why != last:
            rows += wrap(
                [Span(f"{line.why} ", "muted"), source_label(reason(game, line).source)], width, [gap(2)]
            )
        last = line.why
    return rows


def draw_changes(orders: Sequence[Line], width: int) -> list[Spans]:
    rows: list[Spans] = []
    for line in orders:
        lead = [Span("▶ ", "accent")] if line.order else []
        rows += wrap([Span(line.text, "bold" if line.order else "")], width, lead)
    return rows or wrap([Span("Nothing moves on the table.", "muted")], width)
