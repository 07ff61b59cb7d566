import pytest

from rival.engine import corrections
from rival.engine.errors import Refused, Runaway
from rival.games.wendake.automaton import AUTOMATON
from rival.games.wendake.cards.models import Adversity, Challenge
from rival.storage.content import builtin
from tests.games.wendake.games import begun, contested, haunted, own

HOUSE = [card for card in builtin(AUTOMATON).all(Adversity) if card.deck == "first"]


def test_the_16_house_cards_all_differ():
    assert len(HOUSE) == 16
    assert {card.source for card in HOUSE} == {"house"}
    assert len({(card.burden, card.blocks, card.weakens) for card in HOUSE}) == 16
    assert len({(card.needs, card.remedy) for card in HOUSE}) == 16
    assert len({card.penalty for card in HOUSE}) == 16


@pytest.mark.parametrize("card", HOUSE, ids=lambda card: card.name)
def test_a_house_card_is_overcome_for_good_or_strikes_once(card):
    def facing():
        return begun().set(disk="french 2", french_ship="erie").face(card.name)

    game = facing().set(ritual_actions=1, build_canoe_actions=1, disk="french 3")
    if game.state.threats:
        game.answer("overcome", "1")
    assert (game.until_year(6).state.overcome, game.state.struck) == (1, 0)
    struck = facing()
    assert f"{card.name} strikes. Its deadline was year {card.deadline}." in struck.until_struck().said
    assert (struck.until_year(6).state.struck, struck.state.threats) == (1, [])


def test_the_standard_challenge_reveals_one_in_each_of_years_1_to_6():
    game = begun(challenge="standard")
    said = game.said + game.until_asked("score.economic").said
    heads = [line.split(":")[0] for line in said if line.startswith(("Year", "A new Adversity"))]
    years = [[f"Year {year} begins", "A new Adversity"] for year in range(1, 7)]
    assert heads == [*(line for year in years for line in year), "Year 7 begins"]
    assert game.state.struck == 6


def test_a_remedy_is_paid_and_then_rewarded_without_using_the_turn():
    game = begun().face("Early Frost").answer("overcome", "1")
    assert game.orders == [
        "Early Frost: Return 2 Fish to the supply.",
        "Early Frost: Take 1 Corn from the supply.",
    ]
    assert (game.prompt.id, game.state.turn.number) == ("turn.choose", 1)
    assert "overcome" not in game.offered


def test_a_condition_on_the_table_is_asked():
    game = begun().face("Scarce Beaver").answer("overcome", "1", "no")
    assert (game.orders, game.facts["adversities"]) == ([], 1)


def test_a_remedy_that_the_app_can_check_is_offered_only_when_it_can_be_met():
    assert "overcome" not in begun().set(disk="french 2").face("Broken Promise").offered
    assert "overcome" not in begun().face("Hard Bargains").offered
    assert begun().face("Broken Promise", "Late Messengers").answer("overcome").offered == ["2", "none"]


def test_a_burden_is_recalled_at_its_action_only():
    game = begun().face("Early Frost")
    assert game.answer("tile").orders == []
    assert game.answer("harvest").orders == ["Burden of Early Frost: take 1 Vegetable fewer in all."]


def test_you_lose_only_what_you_have():
    game = own(penalty="lose 2 fish", deadline=1).until_asked("pay.lose")
    assert game.prompt.text == "Mine: You lose 2 Fish. How many can you give?"
    assert (game.answer("1").orders[0], game.facts["target"]) == ("Mine: Return 1 Fish to the supply.", 40)


@pytest.mark.parametrize(
    ("card", "has", "target"), [("Thin Ice", 2, 40), ("Thin Ice", 0, 42), ("Village Fire", 1, 42)]
)
def test_what_you_owe_and_lack_raises_the_target(card, has, target):
    game = begun().face(card).until_asked("pay.lose").answer(str(has))
    told = game.state.told
    assert (sum((told.goods | told.points).values()), game.facts["target"]) == (-has, target)


def test_full_slots_make_the_oldest_strike():
    game = begun().face("Tired Fields", "Scarce Beaver", "Flooded Trails").effect("reveal an adversity")
    assert game.said[0].startswith("Tired Fields strikes.")
    assert [threat.slot for threat in game.state.threats] == [2, 3, 1]


def test_what_is_left_strikes_once_before_the_score():
    game = begun().set(year=7).face("Scarce Beaver", "Flooded Trails").until_asked("score.economic")
    assert (game.state.told.goods, game.state.told.points) == ({"beaver": -2}, {"military": -2})


@pytest.mark.parametrize(
    ("blocks", "gone"),
    [("ships", ["ship"]), ("patrols", ["patrols"]), ("rifle points", ["economic", "ritual"])],
)
def test_a_blocked_alliance_effect_is_not_offered(blocks, gone):
    game = own(blocks=[blocks]).answer("alliance", "france")
    assert game.offered == [
        name for name in ("ship", "patrols", "economic", "ritual", "none") if name not in gone
    ]
    assert game.prompt.note.startswith("Mine: you cannot")


def test_a_held_disk_moves_by_no_means():
    game = own(blocks=["disk"]).set(disk="french 2").hold("Raise the disk")
    assert "use raise the disk" not in game.offered
    with pytest.raises(Refused, match="Mine: you cannot move"):
        game.effect("move the disk towards england")
    assert game.answer("alliance").offered == ["stay", "skip"]


def test_a_ban_on_changing_sides_leaves_your_own():
    game = own(blocks=["changing sides"]).set(disk="english 2").answer("alliance")
    assert game.offered == ["england", "stay", "skip"]


def test_a_weakened_alliance_trades_less():
    game = begun().set(disk="french 2").face("Broken Promise").answer("alliance", "stay", "ship", "erie")
    assert game.prompt.high == 1


def test_blocked_turn_cards_come_back_with_the_remedy():
    game = begun().hold("Pick a Mask").face("Time of Mourning")
    assert "use pick a mask" not in game.offered
    assert "use pick a mask" in game.answer("overcome", "1").offered


def test_a_long_winter_keeps_cards_flipped():
    game = begun().hold("Pick a Mask").face("Long Winter").answer("use pick a mask").until_year(2)
    assert game.names(game.state.flipped) == ["Pick a Mask"]


def test_the_first_space_is_barred_unless_it_is_the_only_one():
    assert begun().face("Late Messengers").answer("order").offered == ["2", "3"]
    two = begun(challenge=Challenge(name="Two", target=1, spaces=2, ghost="told")).face("Late Messengers")
    assert two.answer("ghost", "2", "order").offered == ["1"]


def test_the_disk_falls_no_further_than_the_centre():
    game = begun().set(disk="english 1").face("Broken Promise").until_asked("pay.lose")
    assert game.orders[-2:] == [
        "Broken Promise: Take your 2 English Patrols out of play.",
        "Broken Promise: Move your Alliance disk to the centre.",
    ]


def test_a_burden_in_your_own_words_is_asked_as_the_turn_ends():
    game = own(burden=[{"when": {"ask": "Did you fight?"}, "do": "pay 1 corn"}]).answer("tile")
    assert game.prompt.text == "Mine: Did you fight?"
    assert game.answer("yes").orders == ["Mine: Return 1 Corn to the supply."]


def test_a_burden_that_sets_itself_off_is_stopped_by_name():
    game = own(burden=[{"when": "hunt action", "do": "do the hunt action"}])
    with pytest.raises(Runaway, match="Mine"):
        game.answer("hunt")


def test_a_deadline_of_2_from_year_3_strikes_once_in_year_4s_restore():
    game = begun().set(year=3).face("Flooded Trails")
    strikes = []
    while game.prompt.id != "score.economic":
        before = game.state
        game.until(lambda game, before=before: game.state is not before)
        if "Flooded Trails: Take 2 points off the Military track." in game.orders:
            strikes.append((before.year, before.phase))
    assert strikes == [(4, "restore")]


def test_a_question_that_names_its_moment_is_asked_only_then():
    game = own(burden=[{"when": {"ask": "In a forest?", "at": "Hunt action"}, "do": "pay 1 corn"}])
    assert "hunt" in game.offered
    assert game.answer("tile").prompt.id == "turn.choose"
    assert game.answer("hunt", "yes").orders == ["Mine: Return 1 Corn to the supply."]


def test_a_reminder_is_never_asked_and_is_fired_by_the_player():
    game = own(burden=[{"when": {"ask": "Did you fight?", "at": "reminder"}, "do": "pay 1 corn"}]).answer(
        "tile"
    )
    (reminder,) = AUTOMATON.view(game.state).reminders
    assert game.prompt.id == "turn.choose"
    assert game.effect(reminder.effect).orders == ["Mine: Return 1 Corn to the supply."]


def test_a_burden_for_every_turn_is_said_once():
    said = own(burden=[{"do": {"say": "no singing."}}]).answer("tile", "tile", "tile").said
    assert said == ["Burden of Mine: no singing."]


def test_a_new_card_is_shown_whole_until_your_first_answer():
    game = (
        begun().correct(corrections.put_on_top, "Early Frost", "adversity deck").effect("reveal an adversity")
    )
    assert [(row.label, row.text) for row in game.prompt.panel.rows] == [
        ("Burden", "When you take a Harvest action, take 1 Vegetable fewer in all."),
        ("Remedy", "Pay 2 Fish."),
        ("Reward", "Gain 1 Corn."),
        ("Penalty", "Owe 3 Economic points."),
    ]
    assert game.prompt.panel.footer == "strikes as year 2 ends; what you owe and lack raises the target"
    assert game.answer("tile").prompt.panel is None


def test_a_deadline_brought_forward_to_this_year_strikes_in_this_restore_after_a_warning():
    game = contested(ghost="off", year=3).face("Seed Corn", "Dry Summer").set(slot_2_years=1)
    note = game.answer("tile", "tile", "tile").prompt.note
    assert note == "This is your last turn before Dry Summer and Seed Corn strike."
    said = game.until_year(4).said
    assert said.index("Seed Corn strikes. Its deadline was year 3.") < said.index(
        "Move the Year marker to year 4."
    )


def test_a_card_that_comes_in_a_restore_has_next_year_to_be_met():
    game = own(penalty="reveal an adversity", deadline=1)
    game.state.cards = game.state.cards.plus(Adversity(name="Next", deadline=1))
    assert [threat.due for threat in game.until_year(2).state.threats] == [2]


def test_each_of_two_strikes_names_its_order():
    game = begun().face("Village Fire", "Late Messengers").until_year(3)
    assert [order for order in game.orders if "Mask track" in order] == [
        "Village Fire: Take 3 points off the Mask track.",
        "Late Messengers: Take 2 points off the Mask track.",
    ]


@pytest.mark.parametrize("first", ["order", "tile"])
def test_a_progress_tiles_move_is_a_move_action_on_any_turn_and_uses_no_tile(first):
    game = begun().lay(1).face("Flooded Trails")
    game.answer(*(["order", "1", "skip"] if first == "order" else []), "progress move")
    assert game.orders[-1] == "Burden of Flooded Trails: take 1 step fewer in all."
    assert (game.facts["move_actions"], game.facts["tiles_used"]) == (1, 0)


def test_the_tile_that_sacred_fire_activates_counts_as_its_actions():
    game = contested(ghost="off").face("A Place at the Fire", "Seed Corn")
    assert "by Sacred Fire count too" in game.prompt.text
    assert "You overcome Seed Corn." in game.answer("sacred fire", "hunt", "fish").said
    assert game.facts["tiles_used"] == 1


def test_a_burden_at_the_end_of_each_year_falls_in_year_7_too():
    game = own(burden={"when": "year ends", "do": "pay 1 corn"}, deadline=7).set(year=6, slot_1_years=2)
    assert game.until_asked("score.economic").state.told.goods == {"corn": -2}


@pytest.mark.parametrize("when", ["turn starts", "restore"])
def test_a_card_can_settle_who_goes_first_next_year(when):
    game = haunted(4, 3).answer("order", "1", "skip")
    if when == "restore":
        game.until_asked("restore.done")
    assert game.effect("go last next year").until_year(2).facts["you_go_first"] is False


def test_words_about_your_next_trade_are_recalled_at_it_once():
    game = own(remedy="pay 1 fish", reward={"say": "Your next Progress tile costs 2 fewer Resources."})
    assert game.answer("overcome", "1", "tile", "trade").said[-1] == (
        "From Mine, in year 1: Your next Progress tile costs 2 fewer Resources."
    )
    assert "trade" not in game.offered


def test_unread_words_about_the_ghosts_points_offer_to_score_them():
    game = own(penalty={"say": "The Ghost scores 2 points on each of its tracks."}, deadline=1)
    assert "the ghost scores 2 points" in game.until_asked("card.say").offered


def test_unread_words_about_the_disk_have_their_effect_one_key_away():
    game = own(penalty={"say": "Your disk slides back 2 spaces, in shame."}, deadline=1).set(disk="french 3")
    assert game.until_asked("card.say").answer("move the disk back 2 spaces").facts["disk"] == "french 1"
