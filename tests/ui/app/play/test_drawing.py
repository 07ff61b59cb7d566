"""Drawings keep within their width and lose no word."""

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
from rival.engine.prompts import Choice, Option
from rival.ui.app.answering import Answering
from rival.ui.app.drawing.lettering import draw_scores
from rival.ui.app.drawing.panels import draw_panel
from rival.ui.app.drawing.play.lines import draw_echo
from rival.ui.app.drawing.play.question import draw_question
from rival.ui.app.drawing.spans import Span, text_of, width_of, wrap
from rival.ui.app.taps import Pick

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
    st.builds(Result, scores=scores, **shared),
    st.builds(Standings, stages=st.lists(st.tuples(words, scores), max_size=4), **shared),
    st.builds(Slots, slots=slots, **shared),
    st.builds(Ring, seats=slots, **shared),
    st.builds(Chart, columns=st.lists(st.tuples(words, st.floats(0, 9), st.just("you")), **few), **shared),
)


@settings(max_examples=60, phases=[Phase.generate])
@given(panels, st.integers(20, 70), st.none() | st.integers(3, 12))
def test_a_panel_is_exactly_the_size_that_it_is_asked_to_be(panel, width, height):
    rows = draw_panel(panel, width, height=height)
    assert set(map(width_of, rows)) == {width}
    assert height in (None, len(rows))


@given(words, st.integers(4, 30))
def test_wrapping_keeps_every_letter_within_the_width(text, width):
    rows = wrap([Span(text)], width)
    assert max(map(width_of, rows)) <= width
    assert "".join(map(text_of, rows)).replace(" ", "") == text.replace(" ", "")


def test_a_track_fills_a_space_for_each_point_and_marks_its_special_spaces():
    track = Track(title="Battle", bars=[Bar("Rival", 7, 25, ticks=(5, 10))])
    assert "Rival ████◆██░░◇░░░░░░░░░░░░░░░  7" in text_of(draw_panel(track, 46)[1])


def test_on_a_phone_your_bar_is_named_on_its_own_row():
    bars = [Bar("Caterpillar", 7, 25, note="2 units"), Bar("You", 3, 25)]
    names, its, yours = map(text_of, draw_panel(Track(title="Battle", bars=bars), 42)[1:4])
    assert "Caterpillar: 2 units" in names
    assert "You" not in names + its
    assert " 3  You" in yours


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


def test_scores_are_lettered_even_below_zero():
    rows = draw_scores([Score("You", -1), Score("Crow", 70)], 40)
    assert text_of(rows[1]).strip() == "You  ╺━╸ ┃  to   ┃┃ ┃  Crow"


def test_a_card_that_is_cut_loses_the_end_of_its_longest_line_and_says_so():
    card = Card(title="Card", rows=[Row("", "one two three four five six"), Row("", "seven", True)])
    rows = [text_of(row)[1:-1].split() for row in draw_panel(card, 14, height=5)[1:-1]]
    assert rows == [["one", "two"], ["three…"], ["seven", "✓"]]


def test_the_chip_just_drawn_stands_out():
    chips = [Chip("Old", "gold"), Chip("New", "gold", fresh=True)]
    row = draw_panel(Track(title="Battle", groups=[ChipRow("Drawn", chips)]), 40)[1]
    assert [span.text for span in row if "on-gold" in span.ink] == ["▸New"]


def test_pieces_are_symbols_with_counts_and_a_legend():
    slot = Slot("Erie", marks=[Mark("supporter", "supporter", 3), Mark("castle", "castle")])
    *_, pieces, legend = map(text_of, draw_panel(Slots(title="Map", slots=[slot]), 40))
    assert pieces.split()[1:-1] == ["♙", "3", "♜"]
    assert "♙ supporter  ♜ castle" in legend


def test_a_question_about_the_opponents_chip_shares_no_look_with_one_about_yours():
    def drawn(whose):
        prompt = Choice("q", "Which chip?", [Option("forge", "Forge", "o")], whose=whose)
        return draw_question(Answering(prompt), 60, 5, opponent="Rival").rows[0]

    its, yours = drawn("rival"), drawn("you")
    assert "RIVAL" in text_of(its)
    assert "RIVAL" not in text_of(yours)
    assert not {span.ink for span in its} & {span.ink for span in yours}


def test_nineteen_noted_options_take_at_most_three_pages_of_a_phone():
    note = "Pay 2 different Resources to gain a Rifle."
    options = [Option(f"effect {n}", f"Effect number {n}", note=note) for n in range(19)]
    assert len(draw_question(Answering(Choice("q", "Which?", options)), 42, 28, True).page_starts) <= 3
