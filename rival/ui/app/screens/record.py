"""Plays, wins and scores, one game at a time, and the opponent to try next."""

from collections.abc import Sequence
from typing import ClassVar

from rich.cells import cell_len
from textual.binding import Binding, BindingType

from rival.engine.panels import Chart, Panel, Row, Tone
from rival.statistics import COLUMNS, MARKS, Record, Standing, records
from rival.ui.app.drawing.panels import draw_panel, draw_panels
from rival.ui.app.drawing.spans import Span, Spans, fit, gap, text_of, wrap
from rival.ui.app.screens.scroll_page import ScrollPage

_WIDEST = 120
_TABLE_WIDTH = 39
_FRAME = 4
_TONES: dict[str, Tone] = {"won": "good", "lost": "bad", "tied": "gold"}


class RecordScreen(ScrollPage):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("tab,left,right", "turn", "Other game")]

    def __init__(self) -> None:
        self._records, self._note = records()
        super().__init__("Record", self._records[0].title)

    def action_turn(self) -> None:
        self._records.append(self._records.pop(0))
        self.retitle("Record", self._records[0].title)
        self.scroller.go_to(0)
        self.scroller.redraw()

    def draw(self, width: int) -> list[Spans]:
        width, record = min(width, _WIDEST), self._records[0]
        lines = [[Span(record.overview, "bold")]]
        if suggested := record.next_to_try:
            name, why = suggested
            lines.append([Span("Next to try: "), Span(f"{name}. ", "bold accent"), Span(why, "muted")])
        if self._note:
            lines.append([Span(self._note, "bad")])
        rows = [row for line in lines for row in wrap(line, width - 1, [gap(1)])]
        if not record.games:
            return [[], *rows]
        if record.scored:
            rows += draw_panel(_chart(record, width), width)
        across = max(1, min(len(record.tables), width // _TABLE_WIDTH))
        tables = [_table(title, standings, width // across) for title, standings in record.tables.items()]
        return rows + draw_panels(tables, width, across)


def _chart(record: Record, width: int) -> Chart:
    columns = [(f"{score}{MARKS[result]}", max(0, score), _TONES[result]) for score, result in record.scored]
    fitting = (width - _FRAME) // (max(len(label) for label, _, _ in columns) + 1)
    title = "Your scores" if len(columns) <= fitting else f"Your last {fitting} scores"
    return Chart(title=title, columns=columns[-max(1, fitting) :], footer="W won, L lost, T tied")


def _table(title: str, standings: Sequence[Standing], width: int) -> Panel:
    def line(name: str, cells: Sequence[str]) -> str:
        figures = "".join(cell.rjust(len(column) + 1) for cell, column in zip(cells, COLUMNS, strict=True))
        return text_of(fit([Span(name)], max(1, width - _FRAME - cell_len(figures)))) + figures

    rows = [Row("", line(standing.name, standing.cells)) for standing in standings]
    return Panel(title=title, rows=[Row("", line("", COLUMNS), tone="muted"), *rows])
