"""The Caterpillar, the White Queen and the scenarios."""

from tests.games.wonderland.positions import KEEP, Position

ARTIFACTS_SCORE = {"abilities": [{"when": "draws artifact", "do": "gain 1 vp"}]}


def test_smoke_is_offered_only_with_the_caterpillar_on_either_side():
    def smoke(**sides):
        return {"smoke break", "snuff", "chase"} & set(Position(**sides).fight().play.prompt.answers())

    assert (len(smoke(faction="Caterpillar")), len(smoke(against="Caterpillar")), smoke()) == (3, 3, set())


def test_a_snuffed_chip_is_exhausted_and_adds_nothing():
    game = Position("Caterpillar", rival=ARTIFACTS_SCORE, tactic={"restrategize": ["draws artifact"]})
    game.fight().next_chip("artifact").answer("snuff")
    assert (game.battle.yours, game.battle.strength, game.chips("exhausted")) == (1, 0, ["artifact"])
    assert (game.state.vp, game.state.deck.discards, game.orders) == (0, [], ["Spend 2 Smoke."])


def test_madness_is_not_snuffed():
    game = Position("Caterpillar").fight().next_chip("madness").answer("snuff")
    assert (game.state.units(KEEP), game.chips("madness"), game.battle.yours) == (1, ["madness"], 1)


def test_poison_is_snuffed():
    game = Position("Caterpillar").fight().next_chip("poison").answer("snuff")
    assert (game.state.units(KEEP), game.chips("exhausted")) == (2, ["poison"])


def test_a_snuffed_chip_does_not_free_a_red_rook():
    game = Position("Caterpillar").fight().draw("weak red rook").next_chip("artifact").answer("snuff")
    assert game.battle.bound


def test_smoke_break_stands_for_your_first_draw():
    game = Position("Caterpillar").fight().next_chip("artifact").answer("smoke break")
    assert (game.orders, game.battle.strength, game.battle.yours) == (["Spend 1 Smoke."], 3, 0)
    assert "halt" in game.play.prompt.answers()


def test_a_chased_chip_is_your_next_draw():
    game = Position("Caterpillar").fight().next_chip("artifact").answer("chase")
    assert (game.orders, game.asks) == (["Spend 3 Smoke."], "battle.commit")
    assert game.next_chip("artifact").answer("draw").play.prompt.text == "What does YOUR Chased chip add?"
    assert game.answer(3).next_chip("artifact").answer("draw").play.prompt.text == "What does YOUR chip add?"


def test_the_rival_takes_no_smoke():
    game = Position("Caterpillar").effect("gain 2 smoke")
    assert (game.said, game.rules) == (["Effect: Alice takes no Smoke."], ["smoke.rival"])


def test_the_opening_comes_before_the_first_draw():
    game = Position("White Queen").war().answer(2)
    assert game.asks == "battle.opening"
    assert (game.answer(3).battle.yours, game.play.prompt.accepts("halt")) == (5, False)


def test_opening_madness_recalls_the_bishop_once():
    game = Position("White Queen").war().answer(2, "madness")
    assert "no unit" in game.said[0]
    assert "Bishop" in game.play.prompt.note
    assert game.answer("madness").asks == "battle.commit"


def test_nobody_else_is_asked_about_an_opening():
    assert Position(against="White Queen").war().answer(2).asks == "battle.commit"


def test_cabbages_gives_the_rival_a_quest_for_each_madness():
    game = Position(scenario="cabbages")
    assert game.state.quests == 3
    game.turn_up().set(shards=7, cards_taken=5, your_cards_taken=5).answer(4)
    assert game.state.quests == 5
    assert "Draw 1 Quest for yourself." in game.orders


def test_on_the_croquet_ground_the_leader_is_6_and_a_gain_discards_a_shard():
    game = Position(scenario="croquet").effect("gain 1 leader strength")
    assert game.state.shards == 0
    assert game.war(leader=True).answer(0).battle.strength == 6


def test_rover_cards_are_recalled_after_a_battle():
    for rival, you, fate in ((4, 9, "are discarded"), (9, 4, "return to your hand")):
        assert (
            f"Any Rover cards that you played {fate}." in Position(scenario="croquet").settle(rival, you).said
        )


def test_a_face_up_card_costs_a_shard():
    game = Position(scenario="rabbit hole").next_roll(2).rival_turn().answer("up", "die, shard")
    assert game.state.shards == 1 + 1 + 2 + 1


def test_a_face_down_card_ignores_its_shards_and_dice():
    game = Position(scenario="rabbit hole", card={"half": "bottom"}).rival_turn()
    game.answer("down", "die, shard, gray, quest")
    assert (game.state.shards, game.state.quests) == (1, 2)


def test_a_mad_tea_party_adds_up_the_rivals_cards():
    game = Position(scenario="mad tea party").rival_turn().answer(3, "none").rival_turn().answer(2, "none")
    assert game.state.card_rounds == 5
