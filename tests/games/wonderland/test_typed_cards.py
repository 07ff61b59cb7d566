"""A card's sentence as the answer to a game's own question, as plain mode and JSON give it."""

import os

import pytest

from rival.engine.asking import Dialogue
from rival.engine.errors import Refused
from rival.games.wonderland.cards.models import Ally
from rival.session.collection import due, teach
from tests.games.wonderland.positions import Position
from tests.games.wonderland.test_own_cards import Owner


@pytest.fixture
def game():
    """At the Halt lines of a tactic of yours."""
    game = Position(parts="deck").answer("done", "new", 2, "top", "Red Keep", "Rose", "Bold")
    return game.set(phase="war", supporters_in_red_keep=1).answer(0)


def test_each_sentence_is_read_back_and_the_card_keeps_its_wording(game):
    game.answer("It has passed Local Resistance, or has drawn 6 chips.")
    assert game.play.prompt.note.startswith("Read as: Halts when")
    game.answer("", "When revealed: +2 Strength", "", "You draw a Madness chip.", "")
    tactic = game.state.tactic
    assert (tactic.halt, tactic.on_reveal) == (("margin >= 1", "draws >= 6"), ("gain 2 strength",))
    assert tactic.restrategize == ("you draw madness",)
    assert tactic.printed[1].text == "When revealed: +2 Strength"


def test_never_is_the_whole_of_its_part(game):
    assert game.answer("Never.").asks == "learn.ongoing"


@pytest.mark.parametrize(
    ("answer", "asks"),
    [("", "pick.fact.group"), ("a", "pick.fact.group"), ("d", "learn.ongoing"), ("never", "learn.ongoing")],
)
def test_the_released_answers_mean_what_they_did(game, answer, asks):
    assert (game.play.prompt.kind, game.answer(answer).asks) == ("choice", asks)


def test_words_that_could_pick_an_option_are_a_sentence_in_quotes(game):
    with pytest.raises(Refused):
        game.answer('"It"')


def test_unknown_words_are_named_and_nothing_is_guessed(game):
    with pytest.raises(Refused, match="kettle"):
        game.answer("Strength is 8 or more and the kettle has boiled")
    assert game.asks == "learn.halt"


def test_an_ambiguity_is_asked_about(game):
    game.answer("The Rival is ahead")
    mine = next(each.value for each in game.play.prompt.options if "of you" in each.label)
    assert game.answer(mine, "", "done", "done").state.tactic.halt == ("lead over you >= 1",)


def test_free_text_says_when_it_matters(game):
    game.answer("done", "done", "Own words: The kettle has boiled", "battle ends", "")
    assert [(line.ask, line.at) for line in game.state.tactic.restrategize] == [
        ("The kettle has boiled", "battle ends")
    ]


def test_lines_are_removed_by_the_order_in_which_they_were_given(game):
    game.answer(
        "done", "Faction chips have +1 Strength.", "When revealed: +2 Strength", "remove 1", "", "done"
    )
    assert (game.state.tactic.on_reveal, game.state.tactic.ongoing) == (("gain 2 strength",), None)
    assert [each.text for each in game.state.tactic.printed] == ["When revealed: +2 Strength"]


def test_a_part_holds_eight_lines(game):
    game.answer(*(f"strength >= {number}" for number in range(10, 18)))
    with pytest.raises(Refused, match="Remove one first"):
        game.answer("strength >= 20")


def test_a_roses_vp_is_typed_as_its_chip_is_drawn():
    game = Position(allies="A").fight().next_chip("weak rose").answer("draw", "teach", "1 VP", "")
    assert game.state.vp == 1
    assert [each.text for each in game.state.cards.find(Ally, "Rose A").printed] == ["1 VP"]


def test_a_wonderlandian_needs_no_name_and_may_have_two_figures():
    game = Position().rival_turn().effect("gain a wonderlandian").answer("new", "", "twins", 2)
    card = game.state.wonderlandian("wonderlandian 1")
    assert (card.piece, card.figures, card.strength) == ("figure", 2, 2)


@pytest.mark.parametrize("seed", range(int(os.environ.get("RIVAL_EXAMPLES", "1"))))
def test_a_game_that_is_told_of_each_card_as_it_comes_never_asks_for_one_in_a_battle(seed):
    owner, asked_ahead = Owner(seed), set()
    session = owner.session
    while (prompt := session.prompt) and session.state.round < 3:
        if not prompt.draft and (wanted := due(session)):
            asked_ahead.add(wanted.entry.kind)
            dialogue = Dialogue(wanted.form)
            while question := dialogue.prompt:
                given = [each for each in ("done", "none", "3", "2 3 4") if question.accepts(each)]
                dialogue.answer(given[0])
            teach(session, wanted, dialogue.result)
            continue
        naming_a_card = prompt.id.startswith(("learn.card.", "learn.name"))
        assert prompt.id != "battle.read" and not (
            session.state.battle and prompt.learns and not naming_a_card
        )
        session.answer(owner.typing.pop(0) if owner.typing else owner.answer(prompt))
    assert asked_ahead >= {"tactic", "rival", "ally"}
