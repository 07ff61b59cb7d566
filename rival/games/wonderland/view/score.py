"""Both scores: in the heading, as a round ends, and as the story of a finished game."""

from collections.abc import Sequence
from dataclasses import replace

from rival.engine.panels import Panel, Result, Row, Score, Standings, Tone, View
from rival.engine.words import capital, count
from rival.games.wonderland.components import ROUNDS
from rival.games.wonderland.rules.scoring import Items, rival_items, total
from rival.games.wonderland.state import BattleResult, Wonderland


def _sides(state: Wonderland, its: int, yours: int | None = None) -> list[Score]:
    """The player's figure is shown only where they gave it."""
    rival = Score(state.rival_card.name, its, "rival")
    return [rival] if yours is None else [rival, Score("You", yours, "you")]


def scores(state: Wonderland) -> list[Score]:
    if state.score:
        return _sides(state, total(state.score.rival), total(state.score.you))
    return [Score(state.rival_card.name, state.vp, "rival", "VP")]


def if_ended_now(state: Wonderland) -> int:
    return total(rival_items(state))


def _battles_won(state: Wonderland, results: Sequence[BattleResult]) -> str:
    fought = [result for result in results if result.rival != "absent"]
    its = sum(result.outcome == "won" for result in fought)
    yours = sum(result.your_outcome == "won" for result in fought)
    battles = count(len(fought), "battle")
    return f"{capital(state.who)} won {its} of {state.its} {battles}, and you won {yours} of them."


def _closest(state: Wonderland) -> str:
    """Of the battles that both sides fought to the end. The latest is the best remembered."""
    fought = [each for each in state.results if not {each.rival, each.you} & {"bust", "absent"}]
    if not fought:
        return ""
    battle = min(reversed(fought), key=lambda each: abs(each.strength - each.yours))
    high, low = max(battle.strength, battle.yours), min(battle.strength, battle.yours)
    to = "you" if battle.yours == high else state.who
    how = f"level at {high}" if high == low else f"{high} to {low} for {to}"
    return f"The closest was {state.place(battle.region)} in round {ROUNDS[battle.round - 1]}: {how}."


def round_result(state: Wonderland) -> Result:
    results = [result for result in state.results if result.round == state.round]
    return Result(
        title=f"Round {ROUNDS[state.round - 1]} is over",
        scores=scores(state),
        rows=[Row("", _battles_won(state, results) if results else "")],
        tone="gold",
    )


def _ledger(title: str, items: Items, tone: Tone) -> Panel:
    rows = [Row(name, str(points)) for name, points in items]
    return Panel(title=title, rows=[*rows, Row("Total", str(total(items)), tone=tone)], tone=tone)


def final(state: Wonderland, shown: View) -> View:
    name, score = state.rival_card.name, state.score
    its = _ledger(name, score.rival if score else rival_items(state), "rival")
    stages = [(ROUNDS[each.round - 1], _sides(state, each.rival, each.you)) for each in state.standings]
    story = [
        Row("", text)
        for text in (_battles_won(state, state.results), _closest(state))
        if text and state.results
    ]
    if score is None:
        top = Result(title="The war is over", scores=scores(state), rows=story, tone="gold")
        yours = Panel(
            title="You",
            rows=[Row("", "Answer below, from your side of the table.", tone="muted")],
            tone="you",
        )
    else:
        verdicts: dict[str, tuple[str, Tone]] = {
            "won": ("You win", "you"),
            "lost": (f"{capital(state.who)} wins", "rival"),
            "tied": ("A tie", "gold"),
        }
        title, tone = verdicts[score.result]
        if total(score.you) == total(score.rival) or state.scenario == "mad tea party":
            story.insert(0, Row("", score.verdict))  # The scores alone do not explain it.
        top = Result(title=title, scores=scores(state), rows=story, tone=tone)
        yours = _ledger("You", score.you, "you")
        stages.append(("End", scores(state)))
    middle = [Standings(title="By round", stages=stages)] if state.standings else []
    return replace(
        shown,
        top=[top],
        left=[its],
        middle=middle,
        right=[yours],
        strip=None,
        split=26 if middle else 40,
    )
