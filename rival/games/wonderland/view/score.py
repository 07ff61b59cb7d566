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


def _verdict(state: Wonderland) -> tuple[str, Tone]:
    match state.score and state.score.result:
        case "won":
            return "You win", "you"
        case "lost":
            return f"{capital(state.who)} wins", "rival"
    return "A tie" if state.score else "The war is over", "gold"


def final(state: Wonderland, shown: View) -> View:
    score, (title, tone) = state.score, _verdict(state)
    its = _ledger(state.rival_card.name, score.rival if score else rival_items(state), "rival")
    stages = [(ROUNDS[each.round - 1], _sides(state, each.rival, each.you)) for each in state.standings]
    story = [_battles_won(state, state.results), _closest(state)] if state.results else []
    if score is None:
        waiting = Row("", "Answer below, from your side of the table.", tone="muted")
        yours = Panel(title="You", rows=[waiting], tone="you")
    else:
        if total(score.you) == total(score.rival) or state.scenario == "mad tea party":
            story.insert(0, score.verdict)  # The scores alone do not explain it.
        yours = _ledger("You", score.you, "you")
        stages.append(("End", scores(state)))
    totals = scores(state) if score else _sides(state, total(rival_items(state)))
    top = Result(title=title, scores=totals, rows=[Row("", text) for text in story if text], tone=tone)
    middle = [Standings(title="By round", stages=stages)] if state.standings else []
    split = 26 if middle else 40
    return replace(
        shown, scores=totals, top=[top], left=[its], middle=middle, right=[yours], strip=None, split=split
    )
