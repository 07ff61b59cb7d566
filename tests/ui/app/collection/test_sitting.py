from rival.games import registry
from rival.games.wonderland.cards.models import Rival, Tactic, TacticsCard
from rival.session.collection import progress
from rival.ui.app.screens.collection.screen import CollectionScreen
from rival.ui.app.screens.collection.sitting import SittingScreen
from tests.storage.packs.real_packs import against_alice
from tests.ui.app.collection.owner import HALT, collection, enter_everything, line
from tests.ui.app.driver import drive

WONDERLAND = registry.load("wonderland")
IN_ALL = 1 + 15 + 5 + 5 + 1


async def test_a_sitting_counts_each_card_and_resumes_where_it_was_left():
    async with drive(screen=CollectionScreen()) as app:
        await app.press("m")
        assert app.shows(f"0 of {IN_ALL}")
        await app.press("enter", "j", *"2 3 4", "enter", "enter", "2", "enter")
        await line(app, "Gain 1 VP")
        await app.press("enter")
        await line(app, "Gain 2 VP")
        await app.press("enter")
        assert app.shows("Tactics cards: 1 of 15") and app.shows(f"1 of {IN_ALL} cards entered")
        await app.press("2", "t", "4", "f", "B", "enter")
        await line(app, HALT)
        await app.press("enter", "enter", "escape")
        assert isinstance(app.app.screen, SittingScreen)
    rival = collection().cards().find(Rival, "Jabberwock", own=True)
    assert (rival.leader, rival.upgrade, rival.abilities) == ((2, 3, 4), ("gain 2 vp",), ())
    assert [(each.space, each.do) for each in rival.leader_rewards] == [(2, ("gain 1 vp",))]
    async with drive(screen=SittingScreen(WONDERLAND)) as app:
        await app.press("enter")
        assert app.shows("Tactics cards: 2 of 15")
        await app.press("2", "t", "4", "f", "b", "c")
    assert [card.copies for card in collection().cards().all(TacticsCard, own=True)] == [2]
    assert progress(WONDERLAND) == (3, IN_ALL)


async def test_set_e_needs_no_typing_and_the_sitting_ends_with_the_last_card():
    enter_everything()
    async with drive(screen=SittingScreen(WONDERLAND)) as app:
        await app.press("enter", "e", *"23454")
        assert app.shows(f"{IN_ALL} of {IN_ALL}") and app.shows("The app knows all your cards.")


async def test_cards_entered_in_the_middle_of_a_game_are_offered_to_it():
    game = against_alice(parts="deck")
    async with drive(game, screen=CollectionScreen(game)) as app:
        await app.press(
            "m", "down", "enter", "2", "t", "4", "f", "B", *["enter"] * 4, "escape", "escape", "y"
        )
    assert list(game.state.deck.cards.values()) == ["b 2, top, pool of tears, flamingo"]
    assert game.state.cards.find(Tactic, "B").halt == ()
