"""The new-game page, a rematch, and the Rivals' characters."""

import random
from itertools import pairwise

import pytest

from rival.games import registry
from rival.games.wonderland import settings
from rival.games.wonderland.components import FACTIONS
from rival.session import Session, codes, library
from rival.session.timeline import Timeline
from rival.ui.characters import Voice, character, usual_score
from rival.ui.pages.new_game.choices import NewGame
from tests.session.playing import play_on, random_answer
from tests.ui.pages.user import Browser, User


def answers(game):
    return {step.prompt: step.answer for step in Timeline(game).line if step.doing == "answer"}


@pytest.mark.parametrize(
    ("key", "expected"),
    [
        ("1", {"setup.rival": "Caterpillar", "setup.allies": "A", "setup.parts": "none"}),
        ("2", {"setup.challenge": "open water", "setup.turn_cards": "house"}),
    ],
)
def test_a_first_game_is_filled_in_for_a_beginner(key, expected):
    user = User().press(key)
    assert library.list_games() == []
    assert answers(user.press("enter").session).items() >= expected.items()


def test_every_choice_is_on_one_page_and_the_next_remembers_them():
    user = User().press("1", "f", "h", "r", "down", "enter", "h").tap("-10 VP")
    assert (user.find("Rival").value, user.find("Your faction").value) == ("Alice", "Mad Hatter")
    first = user.press("enter").session
    assert first.state.cards.setting(settings.HANDICAP) == "-10"
    second = User().press("1", "enter").session
    assert second.id != first.id
    assert answers(second) == answers(first)
    assert second.state.cards.setting(settings.HANDICAP) == "-10"


def test_a_seed_from_the_command_line_is_kept():
    user = User()
    user.shell.visit("new", "wendake", 12)
    assert user.press("enter").session.state.chance.seed == 12


def test_entering_my_cards_is_offered_on_the_menu_even_with_a_game_open_and_on_the_page(game):
    assert User(game).press("escape").tap("Enter my cards", "Wonderland").sheet.title == "Enter my cards"
    assert User().press("1").tap("Enter my cards").sheet.title == "Enter my cards"


def test_a_choice_brings_the_questions_that_follow_from_it():
    setup = NewGame("wonderland")
    setup.choose(("setup.allies", 0), "mixed")
    setup.choose(("setup.allies.one", 3), "B")
    setup.choose(("setup.parts", 0), "scenario")
    assert [each.place[0] for each in setup.chosen].count("setup.allies.one") == 5
    state = setup.start().state
    assert list(state.sets.values()) == ["A", "A", "A", "B", "A"]
    assert state.scenario == "cabbages"


def test_taking_the_rivals_faction_gives_another_rival():
    setup = NewGame("wonderland")
    setup.choose(("setup.faction", 0), "Caterpillar")
    assert setup.opponent.answer == "Alice"


def test_the_page_gives_the_engine_ordinary_answers_and_keeps_every_order():
    game = (setup := NewGame("wendake")).start()
    by_hand, orders = Session.new("wendake", game.state.chance.seed), []
    for step in Timeline(game).line[1:]:
        by_hand.answer(step.answer)
        orders += [line.text for line in by_hand.said if line.order]
    assert by_hand.position.saved == game.position.saved
    assert [line.text for line in (*setup.checklist, *game.said) if line.order] == orders != []


@pytest.mark.parametrize(("name", "turn"), [("wonderland", "tea."), ("wendake", "turn.")])
def test_a_rematch_reaches_the_first_turn_in_six_keys(name, turn):
    last = play_on(NewGame(name).start(), random.Random(1))
    user, keys = User(last).press("p"), 1
    while not (user.question and user.question.id.startswith(turn)):
        lit = any(action.lit or "enter" in action.keys for action in user.sheet.every_action())
        user.press("enter" if lit else user.question.answers[0].keys[0])
        keys += 1
        assert keys <= 6
    game, before = user.session, last.head.summary
    assert game.id != last.id
    assert game.state.chance.seed != last.state.chance.seed
    assert (game.head.summary.opponent, game.head.summary.difficulty) == (before.opponent, before.difficulty)


def test_the_setups_orders_are_a_list_to_tick_that_a_doubled_key_does_not_skip():
    user = User().press("2", "enter")
    user.gap = 0.2
    assert user.press("enter").sheet.title == "Set up the table"
    user.gap = 1
    assert [item.ticked for item in user.press(" ").sheet.items][:2] == [True, False]
    assert user.tap("The table is ready").sheet.step


def test_on_a_phone_a_rival_is_met_and_chosen_by_taps():
    user = User(browser=Browser()).tap("Wonderland", "Rival", "Jabberwock", "Its card")
    usual = f"About {usual_score('wonderland', 'Jabberwock')} VP (simulated)"
    assert all(
        words in user.text for words in (character("wonderland", "Jabberwock").plays, usual, "Not played yet")
    )
    assert user.press("escape").tap("Start").session.head.summary.opponent == "Jabberwock"


def test_a_friends_code_starts_their_game_and_a_slip_in_it_is_named():
    theirs = Session.new("wonderland", 7)
    while theirs.head.summary.chapter == "Setup":
        theirs.answer(theirs.prompt.default or theirs.prompt.answers()[0])
    user = User().press("1", "c")
    assert "has a slip in it" in user.enter(codes.code_of(theirs)[1:]).question.refusal
    mine = user.enter(codes.code_of(theirs)).session
    assert (mine.id != theirs.id, mine.state.chance.seed) == (True, 7)


def test_each_rival_has_a_colour_an_emblem_and_remarks_of_its_own():
    characters = [character("wonderland", name) for name in FACTIONS]
    remarks = [remark for each in characters for lines in each.remarks.values() for remark in lines]
    assert len({each.tone for each in characters}) == len({tuple(each.emblem) for each in characters}) == 7
    assert len(set(remarks)) == len(remarks)
    assert max(map(len, remarks)) <= 60
    assert all(first.remarks.keys() == second.remarks.keys() for first, second in pairwise(characters))


def test_a_voice_never_repeats_and_leaves_the_game_alone():
    game, chance, heard = NewGame("wonderland", seed=3).start(), random.Random(3), []
    voice = Voice(game)
    while game.prompt:
        game.answer(random_answer(game.prompt, chance))
        before = game.state.model_dump_json()
        if remark := voice.remark():
            heard.append(remark)
            assert game.state.model_dump_json() == before
            game.undo()
            assert voice.remark() == ""
            game.redo()
            assert voice.remark() == ""
    speaker = character("wonderland", game.head.summary.opponent)
    assert len(set(heard)) == len(heard) > 2
    assert heard[-1] in speaker.remarks[{"won": "loses game", "lost": "wins game"}[game.head.summary.result]]
    assert set(registry.load("wonderland").moments(game.state)) <= speaker.remarks.keys()


@pytest.mark.parametrize("title", ["Wonderland", "Wendake"])
def test_on_a_phone_each_games_setup_is_a_list_to_tick(title):
    user = User(browser=Browser()).tap(title, "Start")
    while user.question:
        assert user.session.head.summary.chapter == "Setup"
        user.shell.page.give(user.session.prompt.default or user.session.prompt.answers()[0])
    assert len(user.labels) > 5
    assert user.tap("The table is ready").session.head.summary.chapter != "Setup"
    assert user.sheet.step
