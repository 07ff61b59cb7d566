"""What the play screen shows, at 80×24."""

import pytest

from rival.games.wendake.automaton import AUTOMATON
from rival.games.wendake.cards.models import Adversity, Challenge, TurnCard
from rival.storage.content import builtin
from rival.ui.app.drawing.panels import draw_panel
from rival.ui.app.drawing.play.panel_area import PanelArea
from rival.ui.app.drawing.spans import text_of
from rival.ui.text import speech
from tests.games.wendake.games import begun, contested, haunted

CARDS = builtin(AUTOMATON)
HEIGHT = 18
"""What a question of four rows leaves for the panels."""


def board(game):
    view = AUTOMATON.view(game.state)
    return "\n".join(map(text_of, PanelArea(view, 80, ()).draw(HEIGHT, spare=99)))


def rows_of(panel, width):
    return len(draw_panel(panel, width)) - 2


@pytest.mark.parametrize("card", CARDS.all(Adversity), ids=lambda card: card.name)
def test_an_adversity_takes_at_most_6_rows(card):
    view = AUTOMATON.view((contested() if card.deck == "second" else begun()).face(card.name).state)
    assert rows_of(view.left[0], view.split) <= 6


def test_every_turn_card_fits_on_one_row():
    game = begun()
    for card in CARDS.all(TurnCard):
        view = AUTOMATON.view(game.lay(1, card.effect, card.flags).state)
        assert rows_of(view.right[0], 80 - view.split) == 3, card.title


def test_the_fullest_table_is_whole():
    game = contested(disk="english 5", ghost_disk="french 4", ghost_canoes_on_erie=3, french_ship="erie")
    text = board(game.face("The Governor's Summons", "Sparks on the Wind", "The Forts Change Hands"))
    assert "…" not in text
    assert all(lake in text for lake in ("Superior", "Michigan", "Huron", "Erie", "Ontario"))


def test_an_adversity_shows_its_burden_remedy_and_time_left():
    game = contested(ghost="off").face("Seed Corn")
    assert [(row.text, row.note) for row in AUTOMATON.view(game.state).left[0].rows] == [
        ("Seed Corn", "2 years"),
        ("A Harvest gives 2 Vegetables fewer.", ""),
        ("Remedy: Both Hunt and Fish in one year, or pay 2 Corn and 1 Bean.", ""),
    ]
    assert "this year" in board(game.until_year(2))
    assert "last turn" in board(game.answer("tile", "tile", "tile"))


def test_a_card_that_will_strike_before_its_deadline_says_why():
    game = begun(challenge=Challenge(name="Tight", reveals=[3], slots=1, ghost="off", target=1))
    assert "4 years" in board(game.face("Tired Fields"))
    text = board(game.until_year(2))
    assert "pushed out" in text and "next year's cards need its slot" in text


def test_the_question_of_a_space_shows_the_cards_and_the_one_that_the_ghost_wants():
    panel = contested(("Pick a Mask", "none"), ("Sell a Rifle", "france")).answer("order").prompt.panel
    assert (panel.title, panel.rows[1][:2]) == (
        "Turn cards: the Ghost wants 2",
        ("2", "Sell a Rifle, France"),
    )


def test_the_row_says_one_use_or_each_year():
    rows = AUTOMATON.view(begun().lay(1, "Copy a card").lay(2, "Sell a Rifle", "both").state).right[0].rows
    assert [(row.text, row.note) for row in rows[:2]] == [
        ("Copy a card, France", "one use"),
        ("Sell a Rifle, both", "each year"),
    ]


def test_in_the_restore_the_new_order_is_next_years():
    assert "the Ghost goes first next year" in board(haunted(1, 1).until_asked("restore.done"))


@pytest.mark.parametrize(
    ("disk", "drawn", "spoken"),
    [
        ("centre", "5 4 3 2 1▐◆▌1 2 3 4 5", "the centre"),
        ("french 3", "5 4▐3▌2 1 ◆ 1 2 3 4 5", "France 3"),
        ("english 5", "5 4 3 2 1 ◆ 1 2 3 4▐5▌", "England 5"),
    ],
)
def test_the_alliance_track_shows_the_disk_between_its_two_flags(disk, drawn, spoken):
    game = begun().set(disk=disk)
    assert drawn in board(game)
    assert spoken in "".join(speech.panel(AUTOMATON.view(game.state).right[1]))


def test_each_ships_lake_is_named_under_its_nation():
    scale = AUTOMATON.view(begun().set(english_ship="erie").state).right[1].scale
    assert (scale.left.note, scale.right.note) == ("no Ship out", "Ship on Erie")
