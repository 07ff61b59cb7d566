import pytest

from rival.engine.errors import Refused
from tests.games.wendake.games import allied, begun


@pytest.mark.parametrize("space", [1, 2, 3, 4])
def test_a_step_up_leaves_the_patrols_alone(space):
    game = allied(f"english {space}", flags="england").answer("england")
    assert game.orders == [f"Move your Alliance disk to English {space + 1}."]


def test_only_the_flags_shown_are_offered():
    assert allied("centre", flags="england").offered == ["england", "skip"]
    assert allied("french 1", flags="both").offered == ["france", "england", "stay", "skip"]


def test_a_card_with_no_flag_has_no_alliance_action():
    assert allied("french 2", flags="none").prompt.id == "turn.more"


def test_enter_never_changes_sides():
    assert allied("french 3", flags="england").prompt.default is None


def test_leaving_space_5_scores_5_under_the_old_flag():
    game = allied("english 5").answer("france")
    assert game.offered == ["military", "mask"]
    assert game.answer("mask").orders[0] == "Score 5 points on the Mask track."


def test_an_advanced_tile_gives_the_action_and_counts_as_a_tile():
    game = begun().answer("alliance", "england", "military")
    assert game.orders[-2:] == ["Return 1 Rifle to the supply.", "Score 1 point on the Military track."]
    assert (game.facts["disk"], game.facts["tiles_used"], game.prompt.id) == ("english 1", 1, "turn.more")


def test_unusable_lakes_take_neither_ship_nor_canoe():
    game = allied("centre", huron_usable="no", erie_usable="no").answer("france", "ship")
    assert game.offered == ["superior", "michigan", "ontario"]
    assert game.answer("ontario").orders == ["Put the French Ship on Lake Ontario."]
    assert game.answer("canoe").offered == ["none", "superior", "michigan"]


@pytest.mark.parametrize("answers", [("canoe", "erie", "1"), ("1", "erie")])
def test_one_canoe_moves_before_or_after_the_trade(answers):
    game = allied("centre").answer("france", "ship", "huron", *answers)
    assert game.orders.count("Move 1 Canoe from Lake Huron to Lake Erie.") == 1
    assert game.state.told.goods == {"leather": -1, "rifle": 1}
    assert game.prompt.id == "turn.more"


def test_patrols_recall_who_may_attack_what():
    rules = allied("english 2").answer("stay", "patrols").said[1]
    assert rules.startswith("Under the English flag one may guard, or attack a Guard or Patrol")
    assert rules.endswith("never an Outpost, Woman or Hunter. Under the French flag it only guards.")


@pytest.mark.parametrize(("disk", "words"), [("centre", "does nothing"), ("french 2", "follows France")])
def test_a_military_action_recalls_rifle_turtles_and_the_alliance_tiles(disk, words):
    _, turtles, tiles = begun().set(disk=disk).answer("military").said
    assert "Rifle Turtles" in turtles
    assert words in tiles


def test_the_numbers_on_the_track_are_a_setting():
    game = begun(alliance_space_2="4").set(disk="french 2", year=7).answer("alliance", "stay", "ship", "erie")
    with pytest.raises(Refused, match="0 to 4"):
        game.answer("5")
    assert game.until_asked("score.economic").answer("10", "10", "10", "10").facts["score"] == 24


@pytest.mark.parametrize(("setting", "words"), [("no", "A tie is not enough."), ("yes", "A tie counts.")])
def test_a_tie_for_canoes_is_a_setting(setting, words):
    assert begun(canoe_tie=setting).answer("alliance", "france", "ship", "erie").prompt.note.endswith(words)
