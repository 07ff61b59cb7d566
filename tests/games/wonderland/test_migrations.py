from rival.games.wonderland.automaton import AUTOMATON
from rival.games.wonderland.state import Wonderland
from tests.games.wonderland.positions import Position


def migrated(**snapshot):
    return Wonderland.model_validate(AUTOMATON.migrate(AUTOMATON.migrate(snapshot, 1), 2))


def test_your_score_is_rebuilt_from_what_was_ordered():
    you = migrated(told={"vp": 14, "castle/1": 1, "castle/3": 3}).you
    assert (you.vp, you.castles, you.shards) == (14, [0, 1, 0, 2, 0], None)


def test_a_waiting_unit_icon_may_still_bring_a_figure_back():
    icon = {"step": "effect", "effect": "place 2 supporters", "rule": "tea.icons"}
    card = {"step": "effect", "effect": "place 2 supporters", "rule": "rival.card"}
    assert [step.effect for step in migrated(agenda=[icon, card]).agenda] == [
        "place 2 units",
        "place 2 supporters",
    ]


def released(game, battle, *agenda, **deck):
    """A position as format 2 would have kept it, with these steps waiting."""
    snapshot = game.state.model_dump(mode="json")
    snapshot["battle"] = {"draws": 1, "your_draws": 1, "beyond": 0, "running": False, "last": None} | battle
    snapshot["deck"] |= {"turning": "", "excused": [], "due": []} | deck
    snapshot["agenda"] = [{"step": "proceed"}, *agenda]
    state = Wonderland.model_validate(AUTOMATON.migrate(snapshot, 2))
    state.cards, game.state = game.state.cards, state
    return game.run()


def test_a_draw_that_waited_for_your_chip_goes_on_and_keeps_what_was_promised():
    battle = {"strength": 4, "yours": 1, "next_times": 2, "next_for": "Flamingo A"}
    steps = ({"step": "battle.after-draw", "asking": True, "card": "t1"}, {"step": "battle.chip", "since": 1})
    game = released(Position().fight(), battle, *steps, turning="draws artifact")
    assert (game.asks, game.answer(2).battle.yours, game.battle.strength) == ("battle.chip", 3, 4)
    assert (len(game.state.deck.discards), game.draw("artifact").battle.strength) == (1, 10)


def test_a_result_that_was_on_show_still_is():
    battle = {"strength": 4, "outcome": "won", "you": "halted"}
    game = released(Position().set(supporters_in_tulgey_wood=1).fight(), battle, {"step": "battle.close"})
    assert (game.asks, game.answer("done").asks, game.state.vp) == ("battle.result", "battle.start", 0)
