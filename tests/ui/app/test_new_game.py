"""The new-game page, a rematch, and the Rivals' characters."""

from itertools import pairwise

import pytest

from rival.games import registry
from rival.games.wonderland import settings
from rival.games.wonderland.components import FACTIONS
from rival.session import Session, codes, library
from rival.session.timeline import Timeline
from rival.ui.app.app import RivalApp
from rival.ui.app.screens.collection.sitting import SittingScreen
from rival.ui.app.screens.new_game import ChecklistScreen
from rival.ui.app.taps import Do
from rival.ui.characters import Voice, character, usual_score
from rival.ui.new_game import NewGame
from tests.games.wendake.players import Pilot
from tests.ui.app.driver import drive
from tests.ui.app.games import Regular


def answers(game):
    return {step.prompt: step.answer for step in Timeline(game).line if step.doing == "answer"}


def played(game, player, until=lambda game: game.prompt is None):
    while not until(game):
        game.answer(player(game.prompt, game.state))
    return game


def set_up(game):
    return game.head.summary.chapter != "Setup"


@pytest.mark.parametrize(
    ("key", "expected"),
    [
        ("1", {"setup.rival": "Caterpillar", "setup.allies": "E", "setup.parts": "none"}),
        ("2", {"setup.challenge": "open water", "setup.turn_cards": "house"}),
    ],
)
async def test_a_first_game_is_filled_in_for_a_beginner(key, expected):
    async with drive() as app:
        await app.press(key)
        assert library.list_games() == []
        await app.press("enter")
        assert answers(app.app.session).items() >= expected.items()
        assert app.shows("▶ First set up the base game")


async def test_every_choice_is_on_one_screen_and_the_next_page_remembers_them():
    async with drive() as app:
        await app.press("1", "f", "h", "r", "down", "enter", "h")
        await app.answer("-10")
        assert all(map(app.shows, ("Rival Alice", "Your faction Mad Hatter", "Ally cards", "-10 VP")))
        await app.press("enter")
        first = app.app.session
        assert first.state.cards.setting(settings.HANDICAP) == "-10"
        await app.press("escape", "1", "enter")
        assert app.app.session.id != first.id
        assert answers(app.app.session) == answers(first)
        assert app.app.session.state.cards.setting(settings.HANDICAP) == "-10"


async def test_a_game_named_on_the_command_line_opens_its_page_and_keeps_its_seed(monkeypatch):
    monkeypatch.setattr(RivalApp, "first_page", Do("new", ("wendake", 12)))
    async with drive() as app:
        assert "New game" in app.lines[0]
        await app.press("enter")
        assert app.app.session.state.chance.seed == 12


async def test_entering_my_cards_is_offered_before_the_first_game():
    async with drive() as app:
        await app.tap("Enter my cards")
        await app.press("1")
        assert isinstance(app.app.screen, SittingScreen)
        await app.press("escape", "1")
        await app.tap("Enter my cards: 0 of")
        assert isinstance(app.app.screen, SittingScreen)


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


def test_the_page_gives_the_engine_its_usual_answers_and_keeps_every_order():
    game = (setup := NewGame("wendake")).start()
    by_hand, orders = Session.new("wendake", game.state.chance.seed), []
    for answer in answers(game).values():
        by_hand.answer(answer)
        orders += [line.text for line in by_hand.said if line.order]
    assert by_hand.position.saved == game.position.saved
    assert [line.text for line in (*setup.checklist, *game.said) if line.order] == orders != []


@pytest.mark.parametrize(
    ("name", "player", "turn"), [("wonderland", Regular, "tea."), ("wendake", Pilot, "turn.")]
)
async def test_a_rematch_reaches_the_first_turn_in_six_keys(name, player, turn):
    last = played(NewGame(name).start(), player())
    async with drive(last) as app:
        await app.read_on()
        app.keys = 0
        await app.press("p")
        game = app.app.session
        while isinstance(app.app.screen, ChecklistScreen):
            await app.press("enter")
        while not game.prompt.id.startswith(turn):
            await app.answer(game.prompt.default or game.prompt.answers()[0])
        await app.read_on()
        assert app.keys <= 6
    assert game.id != last.id
    assert game.state.chance.seed != last.state.chance.seed
    assert (game.head.summary.opponent, game.head.summary.difficulty) == (
        last.head.summary.opponent,
        last.head.summary.difficulty,
    )


@pytest.mark.parametrize("size", [(80, 24), (40, 22)])
async def test_the_setups_orders_are_all_read_before_the_first_turn(size):
    (setup := NewGame("wendake", seed=1)).start()
    unread = [line.text for line in setup.checklist if "flag" not in line.text]
    async with drive(size=size) as app:
        await app.press("2", "enter")
        await app.press("enter", after=0.2)
        while isinstance(app.app.screen, ChecklistScreen):
            unread = [order for order in unread if not app.shows(order)]
            await app.press("enter")
        await app.read_on()
        assert app.prompt.id == "turn.choose"
    assert unread == [] != setup.checklist


async def test_on_a_phone_a_rival_is_met_and_chosen_by_taps():
    async with drive(size=(40, 30)) as app:
        await app.tap("Wonderland")
        await app.tap("Rival")
        await app.tap("Jabberwock")
        usual = f"About {usual_score('wonderland', 'Jabberwock')} VP (simulated)"
        assert all(map(app.shows, ("It bites.", usual, "Not played yet", "Next to try: Caterpillar")))
        await app.tap(Do("choose"))
        await app.tap(Do("start"))
        assert app.app.session.head.summary.opponent == "Jabberwock"


async def test_a_friends_code_starts_their_game_and_a_slip_in_it_is_named():
    theirs = played(Session.new("wonderland", 7), Regular(), set_up)
    async with drive() as app:
        await app.press("1", "c")
        await app.paste(codes.code_of(theirs)[1:])
        await app.press("enter")
        assert app.shows("has a slip in it")
        await app.press("ctrl+u")
        await app.paste(codes.code_of(theirs))
        await app.press("enter")
        assert app.app.session.id != theirs.id
        assert app.app.session.state.chance.seed == 7


async def test_leaving_the_page_leaves_continue_on_the_named_game():
    game = NewGame("wendake").start()
    async with drive(game) as app:
        await app.press("escape", "g", "r", *"Sunday", "enter", "escape", "1", "escape")
        assert app.shows("Continue Sunday")
    assert library.last_played() == game.id


def test_each_rival_has_a_colour_an_emblem_and_remarks_of_its_own():
    characters = [character("wonderland", name) for name in FACTIONS]
    remarks = [remark for each in characters for lines in each.remarks.values() for remark in lines]
    assert len({each.tone for each in characters}) == len({tuple(each.emblem) for each in characters}) == 7
    assert len(set(remarks)) == len(remarks)
    assert max(map(len, remarks)) <= 60
    assert all(first.remarks.keys() == second.remarks.keys() for first, second in pairwise(characters))


def test_a_voice_never_repeats_and_leaves_the_game_alone():
    game, player, heard = Session.new("wonderland", 3), Regular(3), []
    voice = Voice(game)
    while game.prompt:
        game.answer(player(game.prompt, game.state))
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
