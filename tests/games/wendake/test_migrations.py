from rival.games.wendake import deeds
from rival.games.wendake.automaton import AUTOMATON
from rival.games.wendake.state import Wendake
from tests.games.wendake.games import begun, contested


def test_the_deeds_of_version_1_get_the_names_that_play_gives_them_now():
    game = begun().hold("Harvest one crop").answer("use harvest one crop", "alliance", "france", "patrols")
    game.effect("bring 2 natives home").until_asked("restore.done")
    saved = game.state.model_dump(mode="json")
    saved["told"]["deeds"] = {
        "Now choose your Tribe card.": 1,
        "Harvest one kind of Vegetable, with every Woman of yours on a field of that kind.": 1,
        "Move your French Patrols up to 1 step in all.": 1,
        "Bring 2 Natives Home from your Long House, each of a different kind.": 1,
        "Restore your action tiles. You may swap one for an Advanced tile.": 1,
        "Restore the Masks, then your Progress tiles.": 1,
    }
    migrated = Wendake.model_validate(AUTOMATON.migrate(saved, 1))
    assert migrated.told.deeds | {"tile:0": 2} == game.state.told.deeds


def test_a_deed_with_no_known_name_stands_for_itself():
    assert deeds.word("tile: dance", done=False) == "Take back what you did for this: tile: dance"


def test_a_game_of_version_2_keeps_a_ghost_that_grabs_nothing_and_goes_past_its_old_pauses():
    game = contested(plan=())
    saved = game.state.model_dump(mode="json")
    del saved["ghost_grabs"]
    saved["agenda"] += [
        {"step": "adversity.show", "card": "house 1:fever"},
        {"step": "adversity.suffer", "name": "Fever"},
    ]
    cards, game.state = game.state.cards, Wendake.model_validate(AUTOMATON.migrate(saved, 2))
    game.state.cards = cards
    orders = game.until_asked("score.economic").orders
    assert any("Ghost Canoe" in order for order in orders)
    assert [order for order in orders if "Give the Ghost" in order or "Mask space" in order] == []


def test_a_game_of_version_2_that_stopped_at_a_picked_cost_still_pays_it():
    game = begun()
    saved = game.state.model_dump(mode="json")
    threat = {"card": "house 1:long winter", "slot": 1, "due": 2}
    cost = {"phrase": "pay 3 different resources", "threat": threat, "place": 0, "later": 0}
    saved["agenda"].append({"step": "adversity.pay", "cause": ["Long Winter"], **cost})
    cards, game.state = game.state.cards, Wendake.model_validate(AUTOMATON.migrate(saved, 2))
    game.state.cards = cards
    assert game.answer("fish, corn, bean").orders == [
        "Long Winter: Return 1 Fish, 1 Corn and 1 Bean to the supply."
    ]
