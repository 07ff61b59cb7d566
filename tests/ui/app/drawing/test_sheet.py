"""Every kind of block, panel and question is drawn, at every size, and every answer can be reached."""

from dataclasses import replace
from typing import get_args, get_type_hints

import pytest

from rival.engine import panels
from rival.engine.lines import Line
from rival.engine.panels import Bar, Card, Chip, ChipRow, Panel, Row, Score, Slot, View
from rival.ui.app.drawing.spans import width_of
from rival.ui.pages import sheet as model
from rival.ui.pages.sheet import Action, Field, Portrait, Question, Sheet, Step, Words
from tests.ui.app.sheets import showing

SIZES = [(36, 16), (44, 30), (80, 24), (120, 36), (200, 60)]
NEEDLE = "[/]needle"
"""Each sample shows it by the part that is particular to its kind. As markup it would be an error."""
BLOCKS = [
    *(Words(NEEDLE, style) for style in get_args(get_type_hints(Words)["style"])),
    model.Said([Line("It gains.", tally=NEEDLE)]),
    model.Grid("Record", ["", "Won"], [["Alice", NEEDLE]]),
    Portrait("Alice", emblem=["▄▄", "▀▀"], facts=[NEEDLE]),
    model.Article(f"# Title\n\n- `{NEEDLE}`"),
    model.Link(NEEDLE, "https://example.org"),
    model.Buttons([Action(NEEDLE, str)]),
    Panel(title="", rows=[Row("", NEEDLE)]),
    Card(title="", chips=[Chip(NEEDLE)]),
    panels.Track(title="", bars=[Bar(NEEDLE, 1, 5)]),
    panels.Track(title="", bars=[Bar("It", 1, 25), Bar("You", 1, 25)], threshold=(NEEDLE, 3), large=True),
    panels.Result(title="", scores=[Score(NEEDLE, 3)]),
    panels.Chips(title="", groups=[ChipRow("Bag", [Chip(NEEDLE)])]),
    panels.Slots(title="", slots=[Slot(NEEDLE)]),
    panels.Ring(title="", seats=[Slot("Head", [NEEDLE])]),
    panels.Chart(title="", columns=[(NEEDLE, 1, "you")]),
    panels.Standings(title="", stages=[(NEEDLE, [Score("You", 3)])]),
]
LAYOUTS = get_args(get_type_hints(Question)["layout"])


def in_a_game(sheet, **step):
    return replace(sheet, step=Step(view=View(heading=["Round I"]), opponent=Portrait("Alice"), **step))


def answers(number, note=""):
    keys = "abcdefghijklmnopqrstvwxyz"
    return [Action(f"Answer {n}", str, (keys[n % 25],), note, group=f"Set {n // 5}") for n in range(number)]


def fits(screen):
    width, height = screen.size
    return len(screen.viewer.rows) == height and max(map(width_of, screen.viewer.rows)) <= width


def test_the_samples_cover_every_kind_of_block_and_panel():
    assert set(map(type, BLOCKS)) == {*get_args(model.Block), *Panel.__subclasses__()}


@pytest.mark.parametrize("block", BLOCKS, ids=lambda block: type(block).__name__)
def test_every_kind_of_block_is_drawn(block):
    screen = showing(Sheet(title="Page", blocks=[block]))
    for size in SIZES:
        assert screen.draw(size).shows(NEEDLE), screen.text
        assert fits(screen)


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("place", [in_a_game, replace], ids=["in a game", "on a page"])
@pytest.mark.parametrize(("number", "note"), [(1, ""), (9, "Its note"), (50, ""), (25, "A long note. " * 4)])
def test_every_answer_of_every_layout_can_be_scrolled_to(layout, place, number, note):
    done = Action("Done", str, ("enter",))
    question = Question(id="q", text=NEEDLE, layout=layout, answers=answers(number, note), controls=[done])
    for size in SIZES[:3]:
        screen, reached = showing(place(Sheet(title="Page", question=question)), size), set()
        while not (in_sight := {place[0] for place in screen.viewer.places()}) <= reached:
            assert fits(screen) and screen.shows(NEEDLE), screen.text
            reached |= in_sight
            screen.press("pagedown")
            if reached >= {done, *question.answers}:
                break
        assert reached >= {done, *question.answers}, screen.text


@pytest.mark.parametrize("size", SIZES)
def test_what_has_been_entered_stays_in_sight_beside_a_refusal(size):
    entered = [Chip(label) for label in ("1 unit", "Wonderlandian", "Gray extra", "Wild ally")]
    question = Question(
        id="q", text="Which?", layout="pad", answers=answers(25), entered=entered, refusal="No."
    )
    screen = showing(in_a_game(Sheet(title="Page", question=question)), size)
    assert all(map(screen.shows, ["No.", *(chip.label for chip in entered)])), screen.text
    assert fits(screen)


@pytest.mark.parametrize("size", SIZES)
def test_a_question_keeps_its_panel_in_sight(size):
    card = Card(title="Dry Summer", rows=[Row("Remedy", "Pay 2 Corn.")])
    question = Question(id="q", text="Which?", answers=answers(4), panel=card)
    screen = showing(in_a_game(Sheet(title="Page", question=question)), size)
    assert all(map(screen.shows, ("Dry Summer", "Pay 2 Corn.", "Answer 3"))), screen.text


def test_a_receipt_has_its_tallies_in_one_column():
    said = [Line("It wins the region.", tally="+6 VP"), Line("A castle stands.", tally="+12 VP")]
    screen = showing(in_a_game(Sheet(title="Page"), said=said))
    ends = [(line[:6], line[-7:]) for line in screen.lines if "VP" in line]
    assert ends == [(" · It ", " +6 VP "), (" · A c", "+12 VP ")]


def test_while_a_field_has_the_keys_an_action_is_shown_by_one_that_still_works():
    sheet = Sheet(title="Page", actions=[Action("Undo", str, ("u", "ctrl+z")), Action("Add", str, ("a",))])
    assert showing(sheet).lines[-1].split() == ["Esc", "Back", "u", "Undo", "a", "Add"]
    typing = showing(replace(sheet, field=Field("Name")))
    assert typing.lines[-1].split() == ["Esc", "Back", "^Z", "Undo", "Add"]


def test_a_question_about_the_opponents_chip_shares_no_look_with_one_about_yours():
    def drawn(whose):
        question = Question(id="q", text="Which chip?", whose=whose)
        screen = showing(in_a_game(Sheet(title="Page", question=question), noun="Rival"))
        y = screen.place_of("Which chip?")[1]
        return screen.lines[y], {span.ink for span in screen.viewer.rows[y]}

    (its, its_inks), (yours, your_inks) = drawn("rival"), drawn("you")
    assert "RIVAL" in its
    assert "RIVAL" not in yours
    assert not its_inks & your_inks


@pytest.mark.parametrize("size", SIZES)
def test_a_notice_is_shown_on_every_kind_of_sheet(size):
    page = Sheet(title="Page", items=answers(9))
    for sheet in (page, replace(page, cover=True), in_a_game(Sheet(title="Page"))):
        screen = showing(sheet, size)
        screen.shell.complain("The disk is full, so nothing has been saved.")
        assert screen.draw().shows("! The disk is full, so nothing has been saved."), screen.text
        assert fits(screen)
