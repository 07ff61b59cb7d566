"""A turn with no busywork."""

import pytest

from rival.engine.errors import Refused
from rival.games.wendake.cards.models import Adversity, Challenge
from tests.games.wendake.games import begun


def test_one_answer_plays_a_tile_turn():
    game = begun().answer("tile")
    assert (game.said, game.prompt.id, game.facts["turn"], game.facts["tiles_used"]) == (
        [],
        "turn.choose",
        2,
        1,
    )
    assert game.answer("tile", "tile").prompt.id == "order.space"


def test_only_the_actions_that_a_card_touches_are_offered():
    assert begun().offered == ["tile", "order", "alliance"]
    game = begun().face("Early Frost", "Flooded Trails").hold("Pay in Beavers")
    assert game.offered == [
        "tile",
        "order",
        "move",
        "build canoe",
        "harvest",
        "trade",
        "alliance",
        "progress move",
        "overcome",
    ]


@pytest.mark.parametrize(("setting", "times"), [("once", 1), ("always", 2)])
def test_a_reminder_comes_once_unless_asked_for(setting, times):
    said = (
        begun(reminders=setting).answer("alliance", "france", "patrols", "alliance", "stay", "patrols").said
    )
    assert sum("Under the French flag" in line for line in said) == times


def test_under_a_siege_patrols_are_not_also_said_to_count_as_guards():
    said = begun().set(disk="french 1").face("Distant Siege").answer("military").said
    assert [line for line in said if "Guards" in line] == [
        "Burden of Distant Siege: your Patrols do not count as Guards."
    ]


def test_an_action_from_a_card_does_not_end_the_tiles_own():
    game = begun().hold("Extra Tan Pelts", "Pay in Beavers").answer("trade", "use extra tan pelts")
    assert game.answer("use pay in beavers").orders[0] == "Pay in Beavers: Return 1 Rifle to the supply."


def test_the_last_turn_before_a_strike_has_a_warning():
    game = begun().face("Thin Ice", "Early Frost").answer("tile", "tile")
    assert game.prompt.note == ""
    assert game.answer("tile").prompt.note == "This is your last turn before Thin Ice strikes."


def test_the_warning_includes_a_card_that_next_years_will_push_out():
    game = begun(challenge=Challenge(name="Tight", reveals=[2], slots=1, ghost="off", target=1))
    assert (
        "before Tired Fields strikes" in game.face("Tired Fields").answer("tile", "tile", "tile").prompt.note
    )


def test_effect_refuses_what_would_do_nothing():
    with pytest.raises(Refused, match="No Ship is on the Lakes"):
        begun().effect("send the ships away")


SUB_QUESTIONS = {
    "order.space": (["order"], "cancel"),
    "alliance.move": (["order", "1"], "cancel"),
    "alliance.move, on a tile": (["alliance"], "cancel"),
    "points.track": (["alliance", "england"], "cancel"),
    "alliance.effect": (["order", "1", "stay"], "cancel"),
    "ship.lake": (["alliance", "stay", "ship"], "cancel cancel"),
    "ship.trade": (["alliance", "stay", "ship", "erie"], "cancel cancel"),
    "card.copy": (["use copy a card"], "cancel"),
    "card.amount": (["use fish from lakes"], "cancel"),
    "pay.resources": (["overcome", "1"], "none"),
    "card.lose": (["overcome", "2"], "cancel"),
    "adversity.remedy": (["overcome"], "none"),
    "ghost.space": (["ghost"], "cancel"),
}


@pytest.mark.parametrize("name", SUB_QUESTIONS)
def test_a_sub_question_is_cancelled_and_leaves_the_game_as_it_was(name):
    answers, way_out = SUB_QUESTIONS[name]
    game = begun(
        Adversity(name="Flip", remedy="flip 1 turn card"),
        challenge=Challenge(name="Told", target=40, ghost="told"),
    )
    game.set(disk="french 2", french_ship="huron", adversity_deck="both")
    game.lay(1).hold("Copy a card", "Fish from Lakes").face("Long Winter", "Flip")
    before = game.state
    if name != "card.lose":
        game.state.threats.pop()
    assert game.answer(*answers).prompt.id == name.partition(",")[0]
    assert game.answer(*way_out.split()).state.model_dump() == before.model_dump()


def test_naming_your_own_card_can_be_cancelled():
    game = begun(turn_cards="by hand").answer("order", "2", "cancel")
    assert (game.orders[-1], game.prompt.id) == ("Take your marker off Turn Order space 2.", "turn.choose")


def test_once_something_is_paid_only_undo_goes_back():
    game = begun().hold("Other flag").lay(1).answer("order", "1", "use other flag")
    assert not game.prompt.accepts("cancel")


def test_year_1_has_no_ritual():
    game = begun().hold("Ritual return")
    assert ("ritual" in game.offered, "ritual" in game.until_year(2).offered) == (False, True)


def test_after_a_change_of_turn_order_the_turn_ends_unless_something_cannot_wait():
    def asked(effect, **facts):
        return begun().face("Early Frost").lay(1, effect).set(**facts).answer("order", "1", "skip").prompt.id

    assert asked("Ritual return") == "turn.choose"
    assert asked("Pick a Mask") == asked("Ritual return", turn=4) == "turn.more"
