import pytest

from rival.engine.errors import Refused
from rival.games.wendake.automaton import AUTOMATON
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


def test_patrols_recall_who_may_attack_what():
    rules = allied("english 2").answer("stay", "patrols").said[1]
    assert rules == "Under the English flag a Patrol may attack a Guard or Patrol; elsewhere it guards."


def test_a_turn_cards_alliance_action_counts_as_one_unless_it_is_passed_up_or_cancelled():
    def taken(*answers):
        return allied("french 1").answer(*answers).facts["alliance_actions"]

    assert (taken("stay", "none"), taken("skip"), taken("stay", "cancel", "order", "1", "skip")) == (1, 0, 0)


def test_patrols_that_come_back_into_play_are_at_home_until_they_move():
    def undone(game):
        after = game.state
        return [line.text for line in AUTOMATON.table_orders(game.set(disk="centre").state, after)]

    moved = begun().answer("alliance", "france", "patrols", "alliance", "england", "ritual", "none")
    assert "Put your 2 English Patrols in your Home." in undone(moved)


def test_the_numbers_on_the_track_are_a_setting():
    game = begun(alliance_space_2="4").set(disk="french 2", year=7).answer("alliance", "stay", "ship", "erie")
    with pytest.raises(Refused, match="0 to 4"):
        game.answer("5")
    assert game.until_asked("score.economic").answer("10", "10", "10", "10", "0").facts["score"] == 24


def test_the_first_step_brings_two_patrols():
    game = allied("centre").answer("france")
    assert sorted(game.orders) == [
        "Move your Alliance disk to French 1.",
        "Put your 2 French Patrols in your Home.",
    ]


def test_on_space_5_the_disk_stays_and_scores():
    game = allied("french 5").answer("france")
    assert game.offered == ["economic", "ritual"]
    assert game.answer("ritual").orders == ["Score 1 point on the Ritual track."]
    assert game.facts["disk"] == "french 5"


def test_changing_sides_scores_the_old_space_and_swaps_patrols():
    game = allied("french 3", flags="england").answer("england")
    assert game.offered == ["economic", "ritual"]
    assert game.answer("economic").orders == [
        "Score 3 points on the Economic track.",
        "Take your 2 French Patrols out of play.",
        "Move your Alliance disk to English 1.",
        "Put your 2 English Patrols in your Home.",
    ]


def test_declining_the_move_keeps_the_present_allys_effect():
    game = allied("french 3", flags="england").answer("stay")
    assert game.facts["disk"] == "french 3"
    assert game.offered == ["ship", "patrols", "economic", "ritual", "none"]
    assert game.answer("patrols").orders == ["Move your French Patrols up to 3 steps in all."]
