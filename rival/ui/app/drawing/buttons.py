"""Things to press: a key and its label on one row, or a target three rows tall."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rich.cells import cell_len

from rival.ui.app.drawing.room import keyless
from rival.ui.app.drawing.spans import (
    Span,
    Spans,
    beside,
    centre,
    clip,
    fill,
    fit,
    gap,
    over,
    shares,
    spread,
    width_of,
    wrap,
)
from rival.ui.app.taps import Tap

TALL = 3


class Button(NamedTuple):
    key: str
    label: str
    tap: Tap | None
    lit: bool = False
    note: str = ""
    tone: str = "plain"
    idle: bool = False
    """It keeps its place, but does nothing just now."""
    group: str = ""


def draw_key(button: Button) -> Spans:
    cap = Span(f" {button.key} ", "bold paper on-accent" if button.lit else "bold accent on-raised")
    label = Span(f" {button.label}", f"bold {button.tone}" if button.lit else button.tone)
    if button.idle:
        cap, label = cap._replace(ink="muted"), label._replace(ink="italic muted")
    return over([cap, label] if button.key else [label], tap=button.tap)


def _label_ink(button: Button) -> str:
    if button.idle:
        return "italic muted"
    return "bold accent" if button.lit and button.tone == "plain" else f"bold {button.tone}"


def _key_mark(button: Button) -> Spans:
    return [] if keyless() or button.key in ("", button.label) else [Span(button.key, "muted")]


def _target(button: Button, width: int) -> list[Spans]:
    """The key, the label and the note, in a frame that fills the three rows."""
    inner = width - 2
    edge = "accent" if button.lit else "line"
    corners = "┏━┓┃┗┛" if button.lit else "╭─╮│╰╯"
    top_left, rule, top_right, side, bottom_left, bottom_right = list(corners)
    label = wrap([Span(button.label, _label_ink(button))], inner)
    key = _key_mark(button)
    note = clip([Span(button.note, "muted")], inner) if button.note else []
    if len(label) > 1:
        note = clip([span for row in label[1:] for span in (*row[1:], gap(1))][:-1], inner)

    def ruled(left: str, spans: Spans, right: str) -> Spans:
        spans = clip(spans, inner)
        return [Span(left, edge), *spans, Span(rule * (inner - width_of(spans)) + right, edge)]

    rows = [
        ruled(top_left, key, top_right),
        [Span(side, edge), *centre(label[0], inner), Span(side, edge)],
        ruled(bottom_left, note, bottom_right),
    ]
    return [over(row, tap=button.tap) for row in rows]


def draw_noted_target(button: Button, width: int) -> list[Spans]:
    """A target as wide as the screen, with its label on its edge and the whole of its note inside."""
    top, middle, bottom = _target(button._replace(key="", note=""), width)
    corner, side = top[0], middle[0]
    key = [*_key_mark(button), gap(1)]
    label = [*key, Span(button.label, _label_ink(button)), gap(1)]
    notes = wrap([Span(button.note, "" if button.lit else "muted")], width - 3, [gap(1)])
    if width_of(label) <= width - 2:
        rule, end = (top[-1]._replace(text=top[-1].text[at]) for at in (0, -1))
        top = [corner, *spread(label, [end], width - 1, rule)]
    else:
        notes = wrap(label, width - 2) + notes
    rows = [top, *([side, *fit(row, width - 2), side] for row in notes), bottom]
    return [over(row, tap=button.tap) for row in rows]


def draw_targets(buttons: Sequence[Button], width: int) -> list[Spans]:
    """One band of tall targets that share the width."""
    if not buttons:
        return []
    needs = [_need(button) for button in buttons]
    widths = shares(width, len(buttons))
    if max(needs) > min(widths) and sum(needs) <= width:
        widths = [
            need + extra for need, extra in zip(needs, shares(width - sum(needs), len(needs)), strict=True)
        ]
    return beside(*((_target(button, share), share) for button, share in zip(buttons, widths, strict=True)))


def _need(button: Button) -> int:
    return max(5, width_of([Span(button.label)]) + 2)


def bands(buttons: Sequence[Button], width: int, need: Callable[[Button], int] = _need) -> list[list[Button]]:
    """As few bands as hold the labels, shared evenly if they can be."""
    packed: list[list[Button]] = []
    for button in buttons:
        if not packed or sum(map(need, [*packed[-1], button])) > width:
            packed.append([])
        packed[-1].append(button)
    across = -(-len(buttons) // len(packed)) if packed else 1
    even = [list(buttons[start : start + across]) for start in range(0, len(buttons), across)]
    return even if all(sum(map(need, group)) <= width for group in even) else packed


def draw_tiles(buttons: Sequence[Button], width: int) -> list[tuple[list[Spans], int]]:
    """Tall targets with no frames, for when there are many: the rows of each band, and how many it holds."""
    drawn = []
    for band in bands(buttons, width, _tile_need):
        needs = list(map(_tile_need, band))
        extras = shares(width - sum(needs), len(band))
        columns = [
            (draw_tile(button, need + extra), need + extra)
            for button, need, extra in zip(band, needs, extras, strict=True)
        ]
        drawn.append((beside(*columns), len(band)))
    return drawn


def _tile_need(button: Button) -> int:
    """The width of its label on two rows, and a column between it and the next."""
    words = button.label.split()
    halves = ((" ".join(words[:cut]), " ".join(words[cut:])) for cut in range(len(words) + 1))
    return max(4, min(max(map(cell_len, pair)) for pair in halves)) + 1


def draw_tile(button: Button, width: int, heading: str = "") -> list[Spans]:
    """A tall target with no frame. It leaves its last column clear, unless its label needs that."""
    inner = width if max(map(cell_len, button.label.split()), default=0) >= width else width - 1
    label = fill(wrap([Span(button.label)], inner), TALL - 1)
    ink = f"{_label_ink(button)} on-raised"
    if button.lit or button.tone not in ("plain", "muted"):
        ink = f"bold paper on-{'accent' if button.lit else button.tone}"
    if button.idle:
        ink = "italic muted on-paper"
    key = [] if heading else _key_mark(button)
    top = spread([Span(heading, "muted")], key, inner)
    rows = [top, *(over(centre(row, inner), ink) for row in label)]
    return [fit(over(row, tap=button.tap), width) for row in rows]


def draw_listed_target(button: Button, width: int, shaded: bool) -> list[Spans]:
    """A target with no frame for a long list: its label, and its note run on."""
    rows = wrap(
        [Span(button.label, _label_ink(button)), gap(2), Span(button.note, "muted")], width - 1, [gap(1)]
    )
    ground = "on-raised" if shaded else "on-paper"
    return [over(fit(row, width), ground, button.tap) for row in fill(rows, max(2, len(rows)))]


def draw_pad(buttons: Sequence[Button], width: int) -> list[Spans]:
    return [row for band in bands(buttons, width) for row in draw_targets(band, width)]


def draw_key_bar(buttons: Sequence[Button], width: int, touch: bool) -> list[Spans]:
    """The foot of a screen, on as many rows as its buttons need."""
    if touch:
        return draw_pad([button._replace(key="") for button in buttons], width)
    rows: list[Spans] = [[]]
    for button in buttons:
        item = [
            Span(f" {button.key}", "muted" if button.idle else "bold accent", button.tap),
            Span(f" {button.label} ", "italic muted" if button.idle else "muted", button.tap),
        ]
        if rows[-1] and width_of(rows[-1] + item) > width:
            rows.append([])
        rows[-1] += item
    return [fit(row, width) for row in rows]
