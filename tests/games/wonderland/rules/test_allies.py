import pytest

from tests.games.wonderland.positions import Position

HALTS_AT_ONCE = {"halt": ["strength >= 0"]}


def reading(name, allies, **cards):
    game = Position(allies=allies, **cards).fight().next_chip(name).answer("draw")
    assert game.asks == "battle.read"
    return game


def test_a_card_that_the_app_lacks_is_named_and_its_result_taken():
    game = reading("weak rose", "A")
    assert "Rose A" in game.play.prompt.text
    assert game.answer(3).battle.strength == 5


def test_you_can_stop_the_question_for_good():
    game = reading("weak rose", "A").answer("never")
    assert [entry.title for entry, _ in game.play.learned] == ["Rose A"]
    assert game.answer(0).next_chip("weak rose").answer("draw").asks == "battle.chip"


def test_a_taught_ability_runs_at_once():
    game = reading("weak rose", "A").answer("teach", "add", "draws this chip")
    game.answer("strength", "gain N strength", 3, "done", "done")
    assert game.battle.strength == 5


def test_the_prompt_offers_nothing_a_number_or_typing_the_card():
    game = reading("weak rose", "A")
    assert [option.label for option in game.play.prompt.options if option.listed] == [
        "Nothing",
        "Type what it says",
    ]
    assert game.answer("teach", "Gain 1 VP.", "").state.vp == 1


def test_a_card_can_be_read_at_the_end_of_the_battle():
    game = reading("strong rose", "C").answer("later", "bust")
    assert (game.asks, game.answer("yes").state.quests) == ("battle.read", 2)


def test_a_wonderlandians_chip_is_read_and_may_forge_itself():
    game = Position()
    game.state.wonderlandians.append("carpenter")
    game.fight().next_chip("wonderlandian carpenter").answer("draw")
    assert "Carpenter" in game.play.prompt.text
    assert game.effect("forge this chip").chips("forged") == ["wonderlandian carpenter"]


@pytest.mark.parametrize(("allies", "strength", "rule"), [("A", 8, "ab"), ("B", 8, "ab"), ("D", 12, "d")])
def test_card_soldiers_double_and_triple(allies, strength, rule):
    game = reading("strong card soldier", allies).answer("yes")
    assert (game.battle.strength, game.rules) == (strength, [f"allies.card-soldier-{rule}"])
    assert reading("strong card soldier", allies).answer("nothing").battle.strength == 4


def test_an_option_that_is_always_there_is_asked_once():
    game = reading("strong card soldier", "A").answer("always", 0)
    assert game.draw("strong card soldier").battle.strength == 16


def test_card_soldier_c_plays_the_strongest_and_you_break_a_tie():
    game = reading("weak card soldier", "C").fill(bag=["madness", "artifact", "forge"]).answer("yes", 3)
    assert game.chips("active") == ["artifact", "weak card soldier"]
    game = reading("weak card soldier", "C").fill(bag=["madness", "faction 1", "forge"]).answer("yes", 3)
    assert game.play.prompt.answers() == ["faction 1", "forge"]


def test_rose_c_scores_a_quest_as_a_feat():
    state = reading("weak rose", "C").answer("yes").state
    assert (state.quests, state.feats) == (2, 1)


@pytest.mark.parametrize(("forge", "strength"), [([1, 6], 6), ([3, 6], 4), ([2, 6], 6), ([4, 5], 4), ([], 4)])
def test_flamingo_c_moves_only_forward(forge, strength):
    assert reading("strong flamingo", "C", forge=forge).answer("yes").battle.strength == strength


def test_red_rook_c_does_not_affect_the_rival():
    game = Position(allies="C").fight().next_chip("weak red rook").answer("draw")
    assert (game.asks, game.rules[-1], game.battle.strength) == ("battle.chip", "allies.red-rook-c", 3)


def test_the_first_flamingo_gains_two_and_a_pair_scores_a_quest():
    game = Position().fight().draw("weak flamingo")
    assert game.battle.strength == 3
    game.draw("weak flamingo", "bust")
    assert (game.battle.strength, game.state.quests) == (4, 2)


def test_three_flamingos_score_no_quest():
    game = Position().fight().draw("weak flamingo").draw("weak flamingo").draw("weak flamingo", "bust")
    assert game.state.quests == 1


def test_madness_does_not_free_a_red_rook():
    game = Position(tactic=HALTS_AT_ONCE).fight().draw("weak red rook").draw("madness").draw("faction 1")
    assert game.battle.strength == 4
    assert game.answer("draw").battle.rival == "halted"


def test_a_red_rook_keeps_a_lone_rival_drawing():
    game = Position().war(leader=True).fill(bag=["faction 1"] * 3).next_chip("weak red rook").answer("absent")
    assert (game.battle.draws, game.battle.strength) == (2, 6)
    game = Position().war(leader=True).fill(bag=["madness"] * 3).next_chip("weak red rook").answer("absent")
    assert game.battle.rival == "bust"


def test_your_red_rook_binds_you_too():
    game = Position(tactic=HALTS_AT_ONCE).fight(1, 2, drawn=1).answer("draw", "red rook", 3)
    assert game.play.prompt.answers() == ["draw"]
    assert game.answer("draw", "madness").play.prompt.answers() == ["draw"]
    assert game.answer("draw", 1).asks == "battle.result"


def test_card_soldier_e_counts_other_active_and_forged_soldiers():
    game = Position().fill(forged=["weak card soldier", "forge"]).fight().draw("weak card soldier")
    assert game.battle.strength == 2
    assert game.draw("weak card soldier").battle.strength == 5


def test_rose_e_pays_for_a_feat():
    game = Position().fill(forged=["strong rose"]).fight().draw("weak rose").draw("weak rose")
    assert game.effect("complete a feat").state.vp == 3


def test_rose_e_may_add_a_weak_rose_for_a_strong_one_forged():
    game = Position().fill(exhausted=["strong rose"]).effect("forge its rose").answer("yes")
    assert game.chips("bag").count("weak rose") == 1
    assert Position().fill(exhausted=["weak rose"]).effect("forge its rose").asks == "tea.yours"


@pytest.mark.parametrize(("name", "feats", "adds"), [("weak", 2, 3), ("strong", 2, 2), ("strong", 9, 0)])
def test_creature_e(name, feats, adds):
    assert Position().set(feats=feats).fight(5).draw(f"{name} creature").battle.strength == 5 + adds


def test_drawing_two_quests_to_keep_one_scores_one_and_is_no_feat():
    state = Position().effect("draw 2 quests and keep one").state
    assert (state.quests, state.feats) == (2, 0)


def test_a_figure_whose_card_is_unread_is_recalled_at_its_battle():
    assert "Read her Walrus" in Position().war(figures=["walrus"]).answer(0).said[-1]
