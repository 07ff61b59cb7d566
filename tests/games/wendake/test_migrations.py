from rival.games.wendake import deeds
from rival.games.wendake.automaton import AUTOMATON
from rival.games.wendake.state import Wendake
from tests.games.wendake.games import begun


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
