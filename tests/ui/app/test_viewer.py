"""Reading on, scrolling and clicking."""

import pytest

from rival.engine.lines import Line
from rival.engine.panels import Bar, Card, ChipRow, Row, Track, View
from rival.ui.pages.page import Reading
from rival.ui.pages.sheet import Action, Article, Portrait, Question, Sheet, Step, Words
from tests.ui.app.sheets import showing

CARD = Card(title="Entrench", rows=[Row("", f"Clause {n}") for n in range(6)], gist=[Row("", "Its gist")])


def step(lines, given=None, order=True, wake=None):
    said = [Line(f"Line {n}.", order) for n in range(lines)]
    yes = Action("Yes", lambda: given.append("yes"), ("y",), lit=True)
    return Sheet(
        title="Game",
        step=Step(view=View(heading=["Round I"], left=[CARD]), opponent=Portrait("Alice"), said=said),
        question=Question(id="q", text="Ready?", answers=[yes]),
        actions=[Action("Undo", lambda: given.append("undo"), ("u",))],
        wake=wake,
    )


@pytest.mark.parametrize(("lines", "card"), [(11, "Clause 5"), (12, "Its gist"), (16, "Its gist"), (19, "")])
def test_a_card_shrinks_to_its_gist_and_then_goes_before_a_line_is_cut(lines, card):
    screen = showing(step(lines))
    assert all(screen.shows(f"Line {n}.") for n in range(lines))
    assert screen.shows("Ready?")
    assert screen.shows(card) if card else not screen.shows("Entrench")


@pytest.mark.parametrize(("lines", "shown"), [(13, "Witzend"), (15, "▄█▀█▄"), (16, "Alice 8 You 3")])
def test_the_strengths_stay_large_while_they_can_and_then_take_one_row(lines, shown):
    sheet, bars = step(lines), [Bar("Alice", 8, 25), Bar("You", 3, 25)]
    sheet.step.view.top = [Track(title="Witzend", bars=bars, groups=[ChipRow("Drawn", [])], large=True)]
    screen = showing(sheet)
    assert all(map(screen.shows, (shown, "Line 0.", f"Line {lines - 1}.", "Ready?"))), screen.text


def test_nothing_is_answered_before_its_orders_have_been_seen():
    screen, seen = showing(step(50, given := [])), ""
    while screen.waiting:
        seen += screen.text
        assert not screen.shows("Ready?")
        screen.press("y", "enter")
    assert given == []
    assert all(f"Line {n}." in seen + screen.text for n in range(50))
    screen.press("y")
    assert given == ["yes"]


def test_a_held_enter_turns_one_page_and_says_so():
    screen = showing(step(60)).press("enter").press(*["enter"] * 9, after=0.03)
    assert screen.shows("Line 21.")
    assert screen.shows("Too soon")


def test_undo_works_and_the_mouse_reads_on_while_the_question_waits():
    screen = showing(step(30, given := [])).press("u").tap("Read on")
    assert given == ["undo"]
    assert screen.shows("Line 29.") and screen.shows("Ready?")
    assert screen.press("pageup").shows("Line 0.")


def test_lines_that_were_read_stay_read_after_a_look_at_another_page():
    screen = showing(step(30)).press("enter")
    screen.shell.open(Reading(screen.shell, "Why", []))
    assert screen.draw().press("escape").shows("Ready?")


def test_a_line_longer_than_the_screen_is_read_in_parts():
    sheet = step(0)
    sheet.step.said = [Line(" ".join(f"w{n}." for n in range(300)), True)]
    screen, seen = showing(sheet, (36, 16)), ""
    while screen.waiting:
        seen += screen.text
        screen.press("enter")
    assert all(f"w{n}." in seen + screen.text for n in range(300))


@pytest.mark.parametrize("order", [False, True])
def test_paced_news_scrolls_by_itself_but_paced_orders_wait(order):
    screen = showing(step(15, order=order, wake=1))
    screen.shell.page.made = step(30, order=order, wake=1)
    screen.tick()
    assert screen.waiting == order
    assert screen.shows("Line 0." if order else "Line 29.")


def test_an_undo_in_the_midst_of_paced_news_is_read_from_its_first_line():
    screen = showing(step(15, order=False, wake=1)).tick()
    screen.shell.page.made = step(30)
    screen.shell.moved_on()
    assert screen.draw().waiting
    assert screen.shows("Line 0.")


def test_a_long_page_scrolls_by_keys_and_wheel_and_back_finds_it_as_it_was_left():
    screen = showing(Sheet(title="Page", blocks=[Words(f"Row {n}.") for n in range(100)]))
    assert screen.press("down", "pagedown").lines[1].startswith(" Row 22.")
    screen.viewer.wheel(5, -1)
    assert screen.draw().lines[1].startswith(" Row 19.")
    screen.shell.open(Reading(screen.shell, "Other", []))
    assert screen.draw().press("escape").lines[1].startswith(" Row 19.")
    assert screen.press("end").shows("Row 99.")
    assert screen.press("home").shows("Row 0.")


def test_a_page_may_open_at_its_end_or_at_a_heading_and_a_link_is_followed():
    assert showing(Sheet(title="Log", blocks=[Words(f"{n}.") for n in range(99)], from_end=True)).shows("98.")
    text = "".join(f"## Part {n}\n\nSee [part {n}](#part-{n}).\n\n" for n in range(40))
    screen = showing(Sheet(title="Manual", blocks=[Article(text, "part-20")]))
    assert screen.lines[1].startswith(" Part 20")
    assert screen.tap("part 21").shell.page.followed == ["#part-21"]


def test_a_page_that_opens_at_its_end_stays_where_it_was_scrolled_to():
    screen = showing(Sheet(title="Log", blocks=[Words(f"Row {n}.") for n in range(99)], from_end=True))
    assert screen.press("home", "x").draw((100, 30)).shows("Row 0.")


def test_the_cursor_stays_in_sight_and_a_click_previews_before_it_opens():
    opened = []
    items = [Action(f"Item {n}.", lambda n=n: opened.append(n)) for n in range(100)]
    sheet = Sheet(title="List", items=items, beside=lambda: [Words(f"About {screen.shell.page.cursor}.")])
    screen = showing(Sheet(title="List"))
    screen.shell.page.made = sheet
    assert screen.press("x", "up").shows("▸ Item 99.")
    assert screen.tap("Item 95.").shows("About 95.")
    assert opened == []
    screen.tap("Item 95.").draw((44, 30)).tap("Item 94.")
    assert opened == [95, 94]
