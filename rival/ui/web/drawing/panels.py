"""The engine's panels: cards, tracks, chips, slots, the ring, charts and results."""

from collections.abc import Iterator, Sequence
from itertools import repeat

from rival.engine.panels import (
    Bar,
    Card,
    Chart,
    Chip,
    ChipRow,
    Chips,
    Mark,
    Panel,
    Result,
    Ring,
    Row,
    Scale,
    Slot,
    Slots,
    Standings,
    Track,
)
from rival.ui.web.drawing.elements import Element, element, optional, share
from rival.ui.web.drawing.icons import icon, icon_in, piece

_SOURCE_TONES = {"printed": "good", "reported": "blue", "house": "orange", "yours": "purple"}


def draw_panel(panel: Panel, brief: bool = False) -> Element:
    """A `brief` one shows its gist, if it has one, until it is tapped."""
    kind = "contest" if isinstance(panel, Track) and panel.large else type(panel).__name__.lower()
    cap = optional("h2", panel.title), source_label(panel.source)
    body = *_picture(panel), _rows(panel.rows), optional("p.footer", panel.footer)
    if brief and panel.gist:
        summary = element("summary", element("div.cap", cap, icon("next")), _rows(panel.gist))
        return element(f"details.framed.{kind}", summary, element("div.whole", body), data_tone=panel.tone)
    return element(f"div.framed.{kind}", element("div.cap", cap), body, data_tone=panel.tone)


def source_label(source: str) -> Element | None:
    return optional("span.source", source, data_tone=_SOURCE_TONES.get(source, "muted"))


def verdict(met: bool | None) -> Element | None:
    if met is None:
        return None
    name, words, tone = ("yes", "Met", "good") if met else ("no", "Not met", "bad")
    return element("span.verdict", icon(name), role="img", aria_label=words, data_tone=tone)


def draw_chip(chip: Chip) -> Element:
    times = optional("span.times", f"×{chip.times}" if chip.times > 1 else "")
    if not chip.face:
        return element("span.tag", icon_in(chip.label), chip.label, times, data_tone=chip.tone)
    name = chip.label + f", {chip.times} of them" * (chip.times > 1)
    disc = element("span.disc", icon_in(chip.label), chip.face, role="img", aria_label=name)
    caption = element("span.caption", chip.label, times, aria_hidden="true")
    return element("span.chip", disc, caption, title=chip.label, data_tone=chip.tone, data_fresh=chip.fresh)


def draw_chip_row(group: ChipRow) -> Element:
    label = optional("span.label", group.label)
    if not group.slots:
        return element("div.chip-row", label, element("span.pile", map(draw_chip, group.chips)))
    full = [element("i", data_tone=chip.tone) for chip in group.chips for _ in range(chip.times)]
    empty = (element("i") for _ in range(len(full), group.slots))
    beads = element("span.beads", *full, empty, role="img", aria_label=f"{len(full)} of {group.slots}")
    return element("div.chip-row.short", label, beads)


def _picture(panel: Panel) -> Iterator[Element]:
    match panel:
        case Card() if panel.chips:
            yield element("div.pile", map(draw_chip, panel.chips))
        case Track():
            yield from _track(panel)
        case Result():
            yield element(
                "div.figures", (_figure(it.value, it.name, it.unit, it.tone) for it in panel.scores)
            )
        case Chips():
            yield from map(draw_chip_row, panel.groups)
        case Slots():
            yield element("div.spaces", map(_slot, panel.slots))
            yield _legend([mark for slot in panel.slots for mark in slot.marks])
        case Ring():
            half = (len(panel.seats) + 1) // 2
            yield element("div.spaces.far", map(_slot, panel.seats[:half]))
            yield element("div.spaces.near", map(_slot, panel.seats[half:]))
        case Chart() if panel.columns:
            columns = zip(panel.columns, panel.figures or repeat(""), strict=False)
            yield _plot([(name, [(height, figure, tone)]) for (name, height, tone), figure in columns])
        case Standings() if panel.stages:
            yield _plot(
                [(name, [(it.value, str(it.value), it.tone) for it in row]) for name, row in panel.stages]
            )


def _rows(rows: Sequence[Row]) -> Element | None:
    return element("div.rows", map(_row, rows)) if rows else None


def _row(row: Row) -> Element:
    is_figure = row.text.lstrip("+-−").rstrip("%").replace(".", "").isdigit()
    return element(
        "p.row.heading" if row.heading else "p.row",
        optional("span.label", row.label),
        element("span.text", element("span", row.text), optional("span.note", row.note), verdict(row.mark)),
        data_tone=row.tone,
        data_figure=is_figure and bool(row.label),
        data_clause=row.text.startswith(" "),
    )


def _figure(value: int, name: str, note: str, tone: str) -> Element:
    return element(
        "p", element("b", str(value)), element("span", name, optional("small", note)), data_tone=tone
    )


def _track(track: Track) -> Iterator[Element]:
    if track.large:
        yield element(
            "div.figures", (_figure(bar.value, bar.label, bar.note, bar.tone) for bar in track.bars)
        )
        bars = [_gauge(bar) for bar in track.bars]
    else:
        bars = [_bar(bar) for bar in track.bars]
    if track.threshold and track.bars:
        name, space = track.threshold
        at = share(space, track.bars[0].most)
        bars.append(element("p.threshold", element("span", f"{name} {space}"), style=f"--at:{at}"))
    if bars:
        yield element("div.bars", *bars)
    if track.groups:
        yield element("div.groups", map(draw_chip_row, track.groups))
    if track.scale:
        yield _scale(track.scale)


def _gauge(bar: Bar) -> Element:
    ticks = (element("i", style=f"--at:{share(tick, bar.most)}") for tick in bar.ticks)
    return element("div.gauge", ticks, style=f"--filled:{share(bar.value, bar.most)}", data_tone=bar.tone)


def _bar(bar: Bar) -> Element:
    words = element("p", bar.label, element("b", str(bar.value)), optional("small", bar.note))
    return element("div.bar", words, _gauge(bar), data_tone=bar.tone)


def _scale(scale: Scale) -> Element:
    left, right = scale.left, scale.right
    spaces = [
        *((str(number), left.tone) for number in reversed(left.numbers)),
        ("◆", "gold"),
        *((str(number), right.tone) for number in right.numbers),
    ]
    name, other = scale.other or ("", None)
    cells = (
        element("span", text, data_tone=tone, data_current=at == scale.place, data_other=at == other and name)
        for at, (text, tone) in enumerate(spaces, -len(left.numbers))
    )
    reading = scale.reading + ("" if other is None else f". {name}: {scale.space(other)}")
    arms = (element("p", arm.label, optional("small", arm.note), data_tone=arm.tone) for arm in (left, right))
    return element(
        "div.scale", element("div.arms", arms), element("div.steps", cells, role="img", aria_label=reading)
    )


def _mark(mark: Mark) -> Element:
    number = str(mark.number) if mark.number > 1 else ""
    words = f"{mark.name}: {mark.number}"
    return element("span.mark", piece(mark.symbol), number, role="img", aria_label=words, data_tone=mark.tone)


def _legend(marks: Sequence[Mark]) -> Element:
    kinds = dict.fromkeys((mark.symbol, mark.name, mark.tone) for mark in marks)
    keys = (element("span", piece(symbol), name, data_tone=tone) for symbol, name, tone in kinds)
    return element("p.legend", keys, aria_hidden="true")


def _slot(slot: Slot) -> Element:
    return element(
        "div.slot",
        element("b", slot.title),
        element("span.marks", map(_mark, slot.marks)) if slot.marks else None,
        (element("span", line) for line in slot.lines if line),
        data_tone=slot.tone,
        aria_current=slot.current and "true",
    )


def _plot(stages: Sequence[tuple[str, Sequence[tuple[float, str, str]]]]) -> Element:
    """Each stage has a name, and columns of a height, a figure and a tone."""
    most = max(height for _, columns in stages for height, _, _ in columns)
    drawn = []
    for name, columns in stages:
        bars = (
            element(
                "span", optional("small", figure), style=f"--filled:{share(height, most)}", data_tone=tone
            )
            for height, figure, tone in columns
        )
        drawn.append(element("div", element("span.columns", bars), element("span.name", name)))
    return element("div.plot", *drawn, style=f"--count:{len(stages)}")
