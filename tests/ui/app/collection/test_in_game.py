import random
from collections import Counter

from rival.games.wendake.cards.models import Adversity
from rival.games.wonderland.cards.models import Ally, Tactic
from rival.games.wonderland.components import chip
from rival.session import Session
from rival.ui.app.screens.collection.in_game import InGameForm
from tests.storage.packs.real_packs import against_alice, begun
from tests.ui.app.collection.owner import HALT, TURNS, collection, enter_everything, line
from tests.ui.app.driver import drive
from tests.ui.app.games import Regular

NEW_CARD = ("enter", "enter", "2", "t", "4", "f", "B", "enter")
"""End your turn, and enter the icons of the card that the Rival reveals."""


def in_form(app):
    return isinstance(app.app.screen, InGameForm)


async def test_a_tactic_is_asked_for_as_its_card_is_revealed_and_the_orders_are_still_there():
    game = against_alice(parts="deck")
    async with drive(game) as app:
        await app.read_on()
        await app.press(*NEW_CARD)
        assert app.shows("B is a new tactic") and game.state.phase == "tea"
        await line(app, HALT)
        await app.press("enter")
        await line(app, TURNS)
        assert not in_form(app) and game.prompt.id == "tea.icons"
        orders = [each.text for each in game.said if each.order]
        assert orders and all(map(app.shows, orders))
    assert game.state.tactic.halt == ("lead over you >= 3",)
    assert collection().cards().find(Tactic, "B") == game.state.tactic


async def test_a_tactic_that_is_put_off_is_not_asked_again_until_the_rules_need_it():
    game = against_alice(parts="deck")
    async with drive(game) as app:
        await app.read_on()
        await app.press(*NEW_CARD, "escape")
        await app.answer("1")
        assert not in_form(app) and game.state.tactic.unread
        game.set_fact("phase", "war")
        app.app.screen.restyle()
        while not in_form(app):
            await app.answer(game.prompt.default or game.prompt.answers()[0])
        assert game.prompt.id == "learn.halt"
        await line(app, HALT)
        await app.press("enter", "enter")
        assert not in_form(app)
    assert game.state.tactic.halt == ("lead over you >= 3",)


async def test_undo_passes_back_through_a_card_that_was_asked_ahead():
    game = against_alice(parts="deck")
    start = game.step
    async with drive(game) as app:
        await app.read_on()
        await app.press(*NEW_CARD, *["enter"] * 3)
        for _ in range(game.step - start):
            await app.press("u")
        assert (game.step, in_form(app)) == (start, False)


async def test_an_ally_and_a_strong_chip_are_asked_for_as_they_are_gained():
    sides = {
        "setup.faction": "Mad Hatter",
        "setup.rival": "Alice",
        "setup.allies": "A",
        "setup.parts": "none",
    }
    game = begun("wonderland", answers=sides)
    game.answer("")
    async with drive(game) as app:
        await app.answer("strong, rose")
        await app.press("4")
        assert app.shows("The Rival has gained a strong Rose.")
        await line(app, "1 VP")
        assert not in_form(app)
    rose = game.state.cards.find(Ally, "Rose A")
    assert [(each.when, each.do) for each in rose.abilities] == [("draws this chip", ("gain 1 vp",))]


async def test_an_adversity_is_typed_as_it_is_revealed():
    game = Session.new("wendake", 1)
    while game.prompt.id != "adversity.which":
        game.answer("by hand" if game.prompt.id == "setup.adversities" else "")
    async with drive(game) as app:
        await app.answer("new")
        await app.answer("Thaw")
        await line(app, "You cannot use Patrols.")
        await line(app, "Pay 2 Fish.")
        await app.press("enter")
        await line(app, "Lose 2 Ritual points.")
        await app.press("3")
        assert not in_form(app) and app.shows("Pay 2 Fish.")
    assert collection("wendake").cards().find(Adversity, "Thaw").remedy == ("pay 2 fish",)


async def round_one(seed, parts, enough=None):
    """The keys of setup and round I with every card known, and those of each draw that you both make."""
    enter_everything()
    chance, draws = random.Random(seed), Counter()
    fixed = {
        "setup.faction": "Mad Hatter",
        "setup.rival": "Alice",
        "setup.allies": "E",
        "setup.shuffle": "me",
    }
    player = Regular(seed, fixed=fixed | {"setup.parts": parts, "learn.strength": "3"})
    game = Session.new("wonderland", seed)
    async with drive(game) as app:
        began = None
        while game.state.round == 1 and draws.total() != enough:
            prompt, state = game.prompt, game.state
            if in_form(app):
                assert not state.battle or not state.battle.draws, "A card was asked for after Draw."
                await app.press("escape") if prompt.draft is None else await app.answer(player(prompt, state))
                continue
            await app.read_on()
            if prompt.id == "battle.commit":
                if began is not None:
                    draws[app.keys - began] += 1
                began = app.keys
            elif prompt.id not in ("battle.chip", "draw.chip"):
                began = None
            if prompt.id == "draw.card":
                answer = state.card_with(chance.choice(state.deck.stock)).key
            elif prompt.id == "draw.chip":
                answer = chip(chance.choice(state.bag)).name
            else:
                answer = player(prompt, state)
            await app.answer(answer)
        return app.keys, draws


async def test_setup_and_round_one_with_the_real_deck_and_bag_take_at_most_150_keys():
    keys, draws = await round_one(1, "rival card, deck, bag")
    assert keys <= 150
    assert max(draws) == 3


async def test_a_draw_by_your_own_tactic_is_two_keys():
    _, draws = await round_one(1, "rival card, deck", enough=2)
    assert max(draws) == 2


async def test_a_form_that_the_game_waits_for_is_still_there_after_the_menu():
    game = against_alice(parts="deck")
    async with drive(game) as app:
        await app.read_on()
        await app.press(*NEW_CARD[:3], "escape")
        assert app.shows("Continue")
        await app.press("enter")
        assert in_form(app) and app.shows("Move 2") and app.prompt.id == "learn.card.half"
