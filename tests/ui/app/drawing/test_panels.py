"""Drawings keep within their width and lose no word."""

import re

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from rival.engine.panels import (
    Arm,
    Bar,
    Card,
    Chart,
    Chip,
    ChipRow,
    Chips,
    Mark,
    Result,
    Ring,
    Row,
    Scale,
    Score,
    Slot,
    Slots,
    Standings,
    Track,
)
from rival.ui.app.drawing.panels import draw_panel, draw_within
from rival.ui.app.drawing.panels.lettering import draw_number
from rival.ui.app.drawing.play.lines import draw_echo
from rival.ui.app.drawing.spans import Span, text_of, width_of, wrap

words = st.text("ab [/]白é", max_size=50)
few = {"max_size": 7}
chips = st.lists(st.builds(Chip, words, st.just("red"), st.integers(1, 12)), **few)
slots = st.lists(st.builds(Slot, words, st.lists(words, max_size=2), current=st.booleans()), **few)
bars = st.builds(Bar, words, st.integers(-5, 99), st.integers(0, 60), note=words, ticks=st.just([3, 99]))
arms = st.builds(Arm, words, st.just([1, 2, 3, 4, 5]), note=words)
scales = st.builds(Scale, arms, arms, st.integers(-5, 5), st.none() | st.tuples(words, st.integers(-5, 5)))
scores = st.lists(st.builds(Score, words, st.integers(-9, 199)), min_size=2, max_size=2)
shared = {
    "title": words,
    "footer": words,
    "rows": st.lists(st.builds(Row, words, words, note=words), max_size=3),
}
panels = st.one_of(
    st.builds(Card, chips=chips, source=st.just("house"), **shared),
    st.builds(Track, bars=st.lists(bars, max_size=3), scale=st.none() | scales, **shared),
    st.builds(
        Chips, groups=st.lists(st.builds(ChipRow, words, chips, st.integers(0, 6)), max_size=2), **shared
    ),
    st.builds(Track, bars=st.lists(bars, min_size=2, max_size=2), large=st.just(True), **shared),
    st.builds(Result, scores=scores, **shared),
    st.builds(Standings, stages=st.lists(st.tuples(words, scores), max_size=4), **shared),
    st.builds(Slots, slots=slots, **shared),
    st.builds(Ring, seats=slots, **shared),
    st.builds(Chart, columns=st.lists(st.tuples(words, st.floats(0, 9), st.just("you")), **few), **shared),
)


@settings(max_examples=60, phases=[Phase.generate])
@given(panels, st.integers(34, 80), st.none() | st.integers(3, 12))
def test_a_panel_is_exactly_the_size_that_it_is_asked_to_be(panel, width, height):
    rows = draw_panel(panel, width, height=height)
    assert set(map(width_of, rows)) == {width}
    assert height in (None, len(rows))


@given(words, st.integers(4, 30))
def test_wrapping_keeps_every_letter_within_the_width(text, width):
    rows = wrap([Span(text)], width)
    assert max(map(width_of, rows)) <= width
    assert "".join(map(text_of, rows)).replace(" ", "") == text.replace(" ", "")


def test_a_comma_stays_with_a_word_in_another_ink():
    rows = wrap([Span("Press "), Span("Enter", "teal"), Span(", then go")], 11)
    assert list(map(text_of, rows)) == ["Press", "Enter, then", "go"]


def test_a_track_fills_a_space_for_each_point_and_marks_its_special_spaces():
    track = Track(title="Battle", bars=[Bar("Rival", 7, 25, ticks=(5, 10))])
    assert "Rival ████◆██░░◇░░░░░░░░░░░░░░░  7" in text_of(draw_panel(track, 46)[1])


def test_a_name_too_long_for_its_slot_gives_way_to_a_whole_word():
    slots = [Slot(name) for name in ("Wits End", "Tulgey Wood", "The Mushroom", "Pool of Tears")]
    names = text_of(draw_panel(Slots(title="Regions", slots=slots), 42)[1])
    assert names.strip("│").split() == ["Wits", "End", "Tulgey", "Mushroom", "Pool"]


def test_a_long_question_is_echoed_by_the_sentence_that_asks():
    question = "Alice takes the top half. Which icons does it show? Add a gray card's extra last."
    assert text_of(draw_echo(question, "Quest", 50)).startswith("── Which icons does it show? › Quest")


def test_a_chart_gives_its_figures_only_where_all_of_them_fit():
    chart = Chart(title="Odds", columns=[("7", 1, "you"), ("8", 3, "you")] * 4, figures=["25%", "75%"] * 4)
    assert text_of(draw_panel(chart, 40)[-2]).split()[1:3] == ["25%", "75%"]
    assert "%" not in "".join(map(text_of, draw_panel(chart, 24)))


def test_a_card_that_is_cut_loses_the_end_of_its_longest_line_and_says_so():
    card = Card(title="Card", rows=[Row("", "one two three four five six"), Row("", "seven", True)])
    rows = [text_of(row)[1:-1].split() for row in draw_panel(card, 14, height=5)[1:-1]]
    assert rows == [["one", "two"], ["three…"], ["seven", "✓"]]


def test_the_chip_just_drawn_stands_out():
    chips = [Chip("Old", "gold"), Chip("New", "gold", fresh=True)]
    bars = [Bar("Rival", 7, 25), Bar("You", 3, 25)]
    row = draw_panel(Track(title="Battle", bars=bars, groups=[ChipRow("Drawn", chips)], large=True), 80)[-1]
    assert [span.text for span in row if "on-gold" in span.ink] == ["▸New"]


def test_pieces_are_symbols_with_counts_and_a_legend():
    slot = Slot("Erie", marks=[Mark("supporter", "supporter", 3), Mark("castle", "castle")])
    *_, pieces, legend = map(text_of, draw_panel(Slots(title="Map", slots=[slot]), 40))
    assert pieces.split()[1:-1] == ["♙", "3", "♜"]
    assert "♙ supporter  ♜ castle" in legend


def test_a_figure_is_four_rows_tall():
    assert list(map(text_of, draw_number(-17, "you"))) == [
        "       ▄██  ▀▀▀██",
        " ▄▄▄    ██    ▄█▀",
        "        ██   ██  ",
        "       ▀▀▀▀  ▀▀  ",
    ]


@pytest.mark.parametrize("width", [36, 44, 80])
def test_a_contest_has_both_strengths_in_large_figures_on_their_own_sides(width):
    bars = [Bar("Caterpillar", 13, 25, note="4 units"), Bar("You", 10, 25)]
    rows = list(map(text_of, draw_panel(Track(title="Witzend", bars=bars, large=True), width)))
    assert [row[1:12] for row in rows[1:5]] == list(map(text_of, draw_number(13, "")))
    assert [row[-12:-1] for row in rows[1:5]] == list(map(text_of, draw_number(10, "")))
    assert all(words in "".join(rows) for words in ("Witzend", "You", "4 units"))


@pytest.mark.parametrize("width", range(20, 62, 3))
def test_the_figures_of_the_standings_never_run_together(width):
    values = [(5, 6), (28, 25), (114, 43), (131, 108)]
    stages = [("I" * n, [Score("Alice", a), Score("You", b)]) for n, (a, b) in enumerate(values, 1)]
    text = "\n".join(map(text_of, draw_panel(Standings(title="By round", stages=stages), width)))
    assert sorted(map(int, re.findall(r"\d+", text))) == sorted(sum(values, ()))


def test_a_card_shows_its_gist_only_where_it_cannot_be_whole():
    card = Card(title="Card", rows=[Row("", "one"), Row("", "two")], gist=[Row("", "now")])
    whole, short = (
        [text_of(row).strip("║ ") for row in draw_within(card, 20, rows)[1:-1]] for rows in (4, 3)
    )
    assert (whole, short) == (["one", "two"], ["now"])
