"""The card language in play: chips in order, a card's icons, the Leader track, figures and free text."""

import pytest
from pydantic import ValidationError

from rival.games.wonderland.cards.models import Rival, Tactic, Wonderlandian
from rival.games.wonderland.cards.reminders import reminders
from tests.games.wonderland.positions import KEEP, POOL, Position

TWEEDLES = {"name": "Tweedles", "piece": "figure", "strength": 2, "figures": 2}


def turned(game):
    return len(game.state.deck.discards)


@pytest.mark.parametrize(
    ("round", "strength", "status"), [(1, 8, "halted"), (2, 11, "drawing"), (3, 16, "halted")]
)
def test_a_value_for_each_round(round, strength, status):
    game = Position(tactic={"halt": ["strength >= 8/12/16"]}).fight(strength, 20, drawn=1, round=round)
    assert game.next_chip("faction 1").answer("draw").battle.rival == status


def test_chips_in_a_row():
    game = Position(tactic={"restrategize": ["draws 2 madness in a row"]}).fight(supporters=5)
    chips = ("madness", "faction 1", "madness", "madness")
    assert [turned(game.draw(chip)) for chip in chips] == [0, 0, 0, 1]
    game = Position(tactic={"halt": ["artifacts in a row >= 2"]}).fight().draw("artifact").draw("artifact")
    assert game.answer("draw").battle.rival == "halted"


@pytest.mark.parametrize(("once", "strengths"), [(None, [0, 0, 5, 8]), ("battle", [0, 0, 5, 6])])
def test_madness_and_poison_are_not_playable_chips(once, strengths):
    worth_more = {"when": "draws playable chip", "do": "gain 2 strength", "once": once}
    game = Position(tactic={"ongoing": [worth_more]}).fight(supporters=5)
    chips = ("madness", "poison", "artifact", "faction 1")
    assert [game.draw(chip).battle.strength for chip in chips] == strengths


def test_the_ally_on_the_card():
    game = Position(tactic={"restrategize": ["draws card ally"]}).fight()
    assert [turned(game.draw(chip)) for chip in ("weak rose", "strong flamingo")] == [0, 1]


@pytest.mark.parametrize(("region", "strength"), [("Red Keep", 3), ("Wits End", 3), ("Pool of Tears", 0)])
def test_the_region_on_the_card_or_the_one_that_stands_for_it(region, strength):
    tactic = {"ongoing": [{"when": "battle starts", "if": "in card region", "do": "gain 3 strength"}]}
    assert Position(tactic=tactic, card={"region": region}).fight().battle.strength == strength


@pytest.mark.parametrize(
    ("effect", "adds"), [("multiply its next chip by 2", 6), ("add 2 strength to its next chip", 5)]
)
def test_an_effect_on_the_next_chip_outlasts_madness_and_is_used_once(effect, adds):
    game = Position().fight().effect(effect).draw("madness").draw("artifact")
    assert (game.battle.strength, game.draw("artifact").battle.strength) == (adds, adds + 3)


def test_the_previous_chip():
    gain = {"when": "draws creature", "do": "gain 1 strength per previous chip strength"}
    game = Position(tactic={"ongoing": [gain], "halt": ["previous chip = madness"]}).fight()
    assert game.draw("weak creature").draw("artifact").draw("weak creature").battle.strength == 1 + 3 + 4
    assert game.draw("madness").answer("draw").battle.rival == "halted"


def test_a_leader_reward_comes_once_on_reaching_its_space():
    rewards = [{"space": 2, "do": "gain 3 vp"}, {"space": 3, "do": "gain 1 quest"}]
    game = Position(rival={"leader_rewards": rewards}).effect("gain 1 leader strength")
    assert (game.state.vp, game.state.quests) == (3, 1)
    game.effect("gain 2 leader strength")
    assert (game.state.vp, game.state.quests) == (3, 2)


def test_a_leader_reward_must_be_on_the_track():
    with pytest.raises(ValidationError, match="past the end"):
        Rival(name="Alice", leader=[1, 2], leader_rewards=[{"space": 3, "do": "gain 1 vp"}])


def test_a_wonderlandian_with_two_figures():
    game = Position(extra=[Wonderlandian(**TWEEDLES)], card={"region": "Red Keep"})
    game.rival_turn().answer("wonderlandian", "Tweedles")
    assert game.orders[-1] == "Place Alice's 2 Tweedles figures in the Red Keep."
    game.set(phase="war").answer(0)
    assert (game.battle.strength, game.state.units(KEEP)) == (4, 2)
    game.draw("madness")
    assert (game.state.regions[KEEP].figures, game.state.waiting_figures) == (["tweedles"], ["tweedles"])


def test_a_figure_acts_as_it_is_gained_placed_and_lost_and_in_its_own_battle():
    vp = {"gains this card": 1, "places this figure": 10, "loses this figure": 50}
    lines = [{"when": when, "do": f"gain {n} vp"} for when, n in vp.items()]
    lines.append({"when": "battle starts", "do": "gain 4 strength"})
    game = Position(extra=[Wonderlandian(name="Gryphon", piece="figure", strength=1, abilities=lines)])
    assert game.rival_turn().answer("wonderlandian", "Gryphon").state.vp == 11
    assert game.set(phase="war", supporters_in_red_keep=1).answer(0).battle.strength == 0
    assert game.set(region="Pool of Tears").answer(0).battle.strength == 5
    assert (game.effect("lose 1 unit").state.vp, game.state.units(POOL)) == (61, 0)


def free_text(at, do="gain 2 strength"):
    return {"when": {"ask": "Is the kettle on?", "at": at}, "do": do}


def test_free_text_is_asked_only_at_the_moment_that_it_names():
    game = Position(tactic={"ongoing": [free_text("you draw madness")]}).fight().draw("faction 1", 1)
    assert game.asks == "battle.commit"
    assert game.draw("faction 1", "madness").asks == "card.ask"
    assert game.answer("yes").battle.strength == 4


def test_a_free_text_halt_is_asked_once_after_its_moment():
    game = Position(tactic={"halt": [{"ask": "Afraid?", "at": "draws madness"}]}).fight(supporters=3)
    game.draw("faction 1").draw("madness")
    assert game.next_chip("faction 1").answer("draw").asks == "card.ask"
    assert game.answer("no", 0).next_chip("artifact").answer("draw").asks == "battle.chip"


def test_a_free_text_restrategize_is_asked_at_its_moment():
    game = Position(tactic={"restrategize": [{"ask": "Bored?", "at": "battle ends"}]}).fight(5)
    assert game.draw("faction 1", "bust").asks == "card.ask"
    assert turned(game.answer("yes")) == 1


def test_a_reminder_is_never_asked_and_the_player_fires_it():
    tactic = {"ongoing": [free_text("reminder")], "halt": [{"ask": "Afraid?", "at": "reminder"}]}
    game = Position(tactic=tactic).fight().draw("faction 1").draw("faction 1")
    ability, halt = reminders(game.state)
    assert "Is the kettle on?" in ability.text
    assert game.effect(ability.effect).battle.strength == 4
    assert game.effect(halt.effect).battle.rival == "halted"
    assert Position().effect(ability.effect).said == ["Effect: There is no reminder 1 now."]


@pytest.mark.parametrize(("do", "asks"), [("gain 2 strength", "tea.yours"), ("gain 1 vp", "card.ask")])
def test_a_battles_line_is_never_asked_in_the_tea_party(do, asks):
    game = Position(
        rival={"abilities": [free_text(None, do)], "forged_power": [free_text(None, "gain 1 vp")]}
    )
    assert game.rival_turn().answer("none").asks == asks


def test_a_moment_must_be_a_trigger():
    with pytest.raises(ValidationError):
        Tactic(name="Odd", halt=[{"ask": "Afraid?", "at": "teatime"}])
