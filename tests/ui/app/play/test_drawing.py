"""Drawings keep within their width and lose no word."""

from hypothesis import given, settings
from hypothesis import strategies as st

from rival.engine.automaton import Summary
from rival.engine.panels import (
    Arm,
    Bar,
    Card,
    Chart,
    Chip,
    ChipRow,
    Chips,
    Ring,
    Row,
    Scale,
    Slot,
    Slots,
    Track,
)
from rival.engine.prompts import Choice, Option
from rival.ui.app.answering import Answering
from rival.ui.app.drawing.lettering import draw_result
from rival.ui.app.drawing.panels import draw_panel
from rival.ui.app.drawing.play.question import draw_question
from rival.ui.app.drawing.spans import Span, text_of, width_of, wrap
from rival.ui.app.taps import Pick

words = st.text("ab [/]白é", max_size=50)
few = {"max_size": 7}
chips = st.lists(st.builds(Chip, words, st.just("red"), st.integers(1, 12)), **few)
slots = st.lists(st.builds(Slot, words, st.lists(words, max_size=2), current=st.booleans()), **few)
bars = st.builds(Bar, words, st.integers(-5, 99), st.integers(0, 60), note=words, ticks=st.just([3, 99]))
arms = st.builds(Arm, words, st.just([1, 2, 3, 4, 5]), note=words)
scales = st.builds(Scale, arms, arms, st.integers(-5, 5))
shared = {"title": words, "footer": words, "rows": st.lists(st.builds(Row, words, words), max_size=3)}
panels = st.one_of(
    st.builds(Card, chips=chips, source=st.just("house"), **shared),
    st.builds(Track, bars=st.lists(bars, max_size=3), scale=st.none() | scales, **shared),
    st.builds(
        Chips, groups=st.lists(st.builds(ChipRow, words, chips, st.integers(0, 6)), max_size=2), **shared
    ),
    st.builds(Slots, slots=slots, **shared),
    st.builds(Ring, seats=slots, **shared),
    st.builds(Chart, columns=st.lists(st.tuples(words, st.floats(0, 9), st.just("you")), **few), **shared),
)


@settings(max_examples=120)
@given(panels, st.integers(20, 70), st.booleans())
def test_a_panel_is_exactly_as_wide_as_it_is_asked_to_be(panel, width, tight):
    assert {width_of(row) for row in draw_panel(panel, width, tight=tight)} == {width}


@given(words, st.integers(4, 30))
def test_wrapping_keeps_every_letter_within_the_width(text, width):
    rows = wrap([Span(text)], width)
    assert max(map(width_of, rows)) <= width
    assert "".join(map(text_of, rows)).replace(" ", "") == text.replace(" ", "")


def test_a_track_fills_a_space_for_each_point_and_marks_its_special_spaces():
    track = Track(title="Battle", bars=[Bar("Rival", 7, 25, ticks=(5, 10))])
    assert "Rival ████◆██░░◇░░░░░░░░░░░░░░░ 7" in text_of(draw_panel(track, 46)[1])


def test_a_chart_gives_its_figures_only_where_all_of_them_fit():
    chart = Chart(title="Odds", columns=[("7", 1, "you"), ("8", 3, "you")] * 4, figures=["25%", "75%"] * 4)
    assert text_of(draw_panel(chart, 40)[-2]).split()[1:3] == ["25%", "75%"]
    assert "%" not in "".join(map(text_of, draw_panel(chart, 24)))


def test_every_option_of_a_long_list_is_on_one_of_its_pages():
    options = [Option(f"card {n}", f"The card numbered {n}") for n in range(60)]
    for touch in (False, True):
        answering, seen = Answering(Choice("q", "Which?", options)), set()
        for _ in options:
            rows, _, starts, *_ = draw_question(answering, 40, 16, touch)
            assert len(rows) <= 16
            seen |= {span.tap for row in rows for span in row}
            answering.press("pagedown", starts)
        assert seen >= {Pick(option.value) for option in options}


def test_the_final_score_is_lettered_even_below_zero():
    rows = draw_result(Summary("Crow", "", score=-1, opponent_score=70), 40)
    assert text_of(rows[1]).strip() == "You  ╺━╸ ┃  to   ┃┃ ┃  Crow"
