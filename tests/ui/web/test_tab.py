"""The app's end of a tab, with no browser."""

import pkgutil
from base64 import b64encode
from importlib import import_module
from typing import get_args

import pytest

from rival.engine import panels
from rival.engine.lines import Line
from rival.engine.panels import Bar, Chip, ChipRow, Mark, Row, Score, Slot
from rival.session import Session
from rival.storage.preferences import Preferences
from rival.ui import pages
from rival.ui.app.drawing.spans import text_of
from rival.ui.app.viewer import Viewer
from rival.ui.pages.page import Page, Reading
from rival.ui.pages.sheet import Action, Article, Block, Buttons, Grid, Link, Portrait, Said, Words
from tests.session.playing import SETUP, duel
from tests.ui.web.games import game_at
from tests.ui.web.screens import DESKTOP, Visitor, elements, every_screen, words
from tests.ui.web.tour import MARKUP

BLOCKS = [
    Words(MARKUP),
    Said([Line(MARKUP, order=True)]),
    Grid("", ("", "Plays"), [(MARKUP, "3")]),
    Portrait(MARKUP, emblem=["▀▄█"]),
    Article(f"# Title\n\n`{MARKUP}`"),
    Link(MARKUP, "https://example.org/"),
    Buttons([Action(MARKUP, print)]),
    panels.Panel(title="", rows=[Row("", MARKUP)]),
    panels.Card(title="", chips=[Chip(MARKUP)]),
    panels.Track(title="", bars=[Bar(MARKUP, 2, 5)]),
    panels.Result(title="", scores=[Score(MARKUP, 7)]),
    panels.Chips(title="", groups=[ChipRow("Bag", [Chip(MARKUP)])]),
    panels.Slots(title="", slots=[Slot(MARKUP, marks=[Mark("leader", "Leader")])]),
    panels.Ring(title="", seats=[Slot(MARKUP)]),
    panels.Chart(title="", columns=[(MARKUP[:8], 1, "plain")]),
    panels.Standings(title="", stages=[(MARKUP[:8], [Score("You", 1), Score("It", 2)])]),
]


def descendants(base):
    return {each for child in base.__subclasses__() for each in (child, *descendants(child))}


def in_a_terminal(shell):
    return "\n".join(map(text_of, Viewer(shell).draw(100, 50)))


def test_there_is_an_example_of_every_kind_of_block():
    assert set(map(type, BLOCKS)) == {*get_args(Block), *descendants(panels.Panel)}


@pytest.mark.parametrize("block", BLOCKS, ids=lambda block: type(block).__name__)
def test_both_front_ends_draw_each_kind_of_block_and_its_words_stay_text(block):
    visitor = Visitor()
    visitor.shell.open(Reading(visitor.shell, "Block", [block]))
    sheet = visitor.send("hello", *DESKTOP)
    assert MARKUP[:8] in words(sheet) and MARKUP[:8] in in_a_terminal(visitor.shell)
    assert not [tag for tag, attributes, *_ in elements(sheet) if tag == "img" or "onerror" in attributes]


@pytest.mark.sweep
def test_both_front_ends_draw_every_page():
    for module in pkgutil.walk_packages(pages.__path__, "rival.ui.pages."):
        import_module(module.name)
    drawn = set()
    for name, visitor in every_screen():
        sheet, terminal = visitor.shell.sheet, in_a_terminal(visitor.shell)
        heading = sheet.step.view.heading[0] if sheet.step else sheet.aside if sheet.cover else sheet.title
        assert heading in words(visitor.sheet) and heading in terminal, name
        assert "error of its own" not in terminal, name
        wanted = [
            it
            for it in sheet.every_action()
            if it.reach == "all" and not (sheet.step and it in sheet.actions)
        ]
        labels = [it[1]["data-do"].partition(" ")[2] for it in elements(visitor.sheet) if "data-do" in it[1]]
        assert {action.label for action in wanted} <= set(labels), name
        drawn.update(type(visitor.shell.page).__mro__)
    ours = {page for page in descendants(Page) if page.__module__.startswith("rival.")}
    assert {page.__name__ for page in ours - drawn} == {"_PathPage"}  # A browser has no paths.


def test_it_opens_at_the_menu_unless_it_is_asked_to_resume(toy):
    game = duel(*SETUP)
    assert Visitor().sheet["place"] == "menu"
    assert game.prompt.text in words(Visitor(resume=True).sheet)


def test_a_tap_or_a_back_that_was_meant_for_an_earlier_screen_does_nothing():
    before = game_at("battle.commit")
    visitor = Visitor(resume=True)
    moment, one = visitor.sheet["moment"], visitor.name_of("1")
    visitor.tap("1")
    visitor.shell.guard.moved_on(0)
    visitor.send("tap", moment, one, False)
    assert visitor.send("back", moment)["place"] == "game"
    assert Session.open().step == before.step + 1


def test_typing_that_was_meant_for_an_earlier_field_is_dropped():
    visitor = Visitor()
    visitor.tap("Rules")
    visitor.send("type", visitor.shell.sheet.field.version - 1, "stale")
    assert visitor.shell.sheet.field.text == ""
    visitor.type("half a pair \ud800")
    assert visitor.shell.sheet.field.text == "half a pair ?"


@pytest.mark.parametrize("text", ["{", "7", "[" * 100_000, '["press"]', '["press", 5]', '["point", 1, -1]'])
def test_anything_else_changes_nothing(text):
    visitor = Visitor()
    before = visitor.sheet
    visitor.tab.receive(text)
    assert visitor.sheet == before


def test_a_page_that_cannot_be_drawn_can_still_be_left():
    visitor = Visitor()
    visitor.shell.open(Reading(visitor.shell, "Faulty", [panels.Chart(title="", columns=[()])]))
    assert "Something went wrong" in words(visitor.send("hello", *DESKTOP))
    visitor.back()
    assert visitor.sheet["place"] == "menu"


def test_each_line_is_spoken_once_and_only_if_that_is_asked_for():
    session = game_at("tea.icons")
    assert Visitor(resume=True).sheet["speech"] is None
    Preferences(speech="on").save()
    visitor = Visitor(resume=True)
    visitor.tap("Why")
    visitor.back()
    first, *later = [sheet["speech"] for _, sheet in visitor.heard]
    assert first == [[line.text for line in session.said], True] and later == [[[], False]] * 2


def test_a_panel_that_a_question_is_about_is_shown_once():
    game_at("order.space", game="wendake")
    visitor = Visitor(resume=True)
    title = visitor.shell.sheet.question.panel.title
    assert [it[2] for it in elements(visitor.sheet) if it[0] == "h2"].count(title) == 1


def test_a_usual_answer_of_one_digit_has_one_key():
    session = game_at("score.swap", game="wendake")
    drawn = [it[1] for it in elements(Visitor(resume=True).sheet)]
    keys = [it for it in drawn if it.get("data-do", "").partition(" ")[2] == session.prompt.default]
    assert len(keys) == 1 and "data-lit" in keys[0]


def test_a_picked_files_name_leads_nowhere():
    visitor = Visitor()
    visitor.tap("Saved games", "Import")
    assert ["ask file"] in visitor.heard
    visitor.send("file", "../../notes.json", b64encode(b"{").decode())
    visitor.tap()
    assert "_.._notes.json" in words(visitor.sheet) and "rival-import" not in words(visitor.sheet)
