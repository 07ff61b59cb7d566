from rival.games.wonderland.automaton import AUTOMATON
from rival.games.wonderland.cards.models import Rival
from rival.storage.content import builtin
from tests.games.wonderland.positions import Position


def test_active_forge_chips_and_a_forge_symbol():
    game = Position(forge=[5]).fill(forged=["forge"]).fight(3).draw("forge").draw("forge", "bust")
    assert (len(game.state.forged), len(game.state.spare)) == (4, 2)
    assert "forge" not in game.chips("bag") + game.chips("active")
    assert game.chips("bag").count("artifact") == 4


def test_alices_forged_power():
    power = builtin(AUTOMATON).find(Rival, "Alice").forged_power
    game = Position(rival={"forged_power": power}).fill(forged=["forge"] * 3).fight().draw("artifact")
    assert (game.battle.strength, list(game.battle.played.values())) == (6, [6])
    assert "Source: printed" in game.play.lines[0].why


def test_no_spare_artifact():
    game = Position().fill(forged=["forge"] * 9, spare=[]).effect("forge 1 chip")
    assert (len(game.state.forged), game.chips("bag").count("artifact")) == (10, 2)


def test_a_rival_below_local_resistance_still_forges():
    game = Position(tactic={"halt": ["draws >= 1"]}).war().next_chip("forge").answer("absent")
    assert (game.battle.outcome, game.chips("forged")) == ("nothing", ["forge"])


def test_a_named_chip_is_forged_and_counts():
    game = Position().fill(forged=["forge"], exhausted=["weak rose"]).effect("forge its ally")
    assert (game.chips("forged"), len(game.state.spare)) == (["forge", "weak rose"], 3)


def test_a_named_chip_is_taken_from_active_then_exhausted_then_the_bag():
    game = Position().fight().draw("weak rose").fill(exhausted=["weak rose"], bag=["weak rose", "forge"])
    for left in ([0, 1, 1], [0, 0, 1], [0, 0, 0]):
        game.effect("forge its rose")
        assert [game.chips(pile).count("weak rose") for pile in ("active", "exhausted", "bag")] == left


def test_your_feats_and_abilities_come_before_its_forging():
    game = Position(forge=[9]).fight(8, 2, drawn=1).draw("forge", "halt")
    assert (game.asks, game.state.forged) == ("battle.result", [])
    assert game.play.prompt.note.endswith("Alice then forges 2 chips.")
    assert len(game.effect("exhaust an active forge chip").answer("done").state.forged) == 1


def test_a_tie_with_local_resistance_is_no_win_for_forged_power():
    power = [{"when": "wins battle", "do": "gain 1 vp per forged"}]
    game = Position(rival={"forged_power": power}).fill(forged=["forge"] * 3).settle(3, "absent")
    assert game.answer("castle").state.vp == 0


def test_madness_is_never_forged():
    assert Position().fill(bag=["madness"]).effect("forge its chip").state.forged == []


def test_a_rival_that_busts_has_no_forging_step():
    rival = {"abilities": [{"when": "after forging", "do": "gain 1 shard"}]}
    assert Position(rival=rival).fight(supporters=1).draw("madness", 4).answer("done").state.shards == 1
    assert Position(rival=rival).settle(2, 4).answer("done").state.shards == 2
