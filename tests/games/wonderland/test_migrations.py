from rival.games.wonderland.automaton import AUTOMATON
from rival.games.wonderland.state import Wonderland


def migrated(**snapshot):
    return Wonderland.model_validate(AUTOMATON.migrate(snapshot, 1))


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
