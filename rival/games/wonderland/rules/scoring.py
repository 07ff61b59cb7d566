"""The final score for both sides, and the tie-breaks."""

from typing import Literal

from rival.engine.prompts import Amount, Number, Option, Several
from rival.engine.reason import Reason
from rival.engine.words import capital, count, listing
from rival.games.wonderland import settings
from rival.games.wonderland.components import CARDS_EACH, CASTLE_VP, QUEST_VP, ROUNDS
from rival.games.wonderland.rules.tea.party import compare
from rival.games.wonderland.state import MOST, Game, Moment, Wonderland, WonderlandStep
from rival.games.wonderland.tea_state import Score

Items = list[tuple[str, int]]
Result = Literal["won", "lost", "tied"]
WHOLE_QUEST, HALF_QUEST, UNFINISHED_QUEST = 9, 3, -3
_MOST_VP = 299
_ENDINGS: dict[Result, Moment] = {"won": "loses game", "lost": "wins game", "tied": "ties game"}
_FORGE_ICONS = {
    Option("wonderlandians", "Wonderlandians", "w"): "How many Wonderlandians have you?",
    Option("leader", "Leader Strength", "l"): "What is your Leader Strength?",
    Option("quests", "Completed Quests", "q"): "",
    Option("colours", "Forged colours", "c"): "How many different colours have you forged?",
}


def rival_items(state: Wonderland) -> Items:
    castles = state.upright_castles
    items = [
        ("VP track", state.vp),
        (count(state.quests, "Quest"), state.quests * QUEST_VP),
        (count(castles, "upright castle"), castles * CASTLE_VP),
        (count(state.shards, "Shard"), -state.shards),
    ]
    handicap = int(state.cards.setting(settings.HANDICAP))
    return [*items, ("Handicap", handicap)] if handicap else items


def total(items: Items) -> int:
    return sum(points for _, points in items)


def _how_many(
    play: Game, id: str, text: str, high: int = 99, default: str | None = None, subject: str = ""
) -> int:
    return int(play.ask(Amount(f"score.{id}", text, (), default, high=high, subject=subject, whose="you")))


def _ordered(state: Wonderland, *kinds: str) -> str:
    """As a subject: an answer that was read off the table is stale once these orders differ."""
    return " ".join(
        f"{key}={n}" for key, n in sorted(state.told.items()) if n and key.partition("/")[0] in kinds
    )


def _your_items(play: Game) -> tuple[Items, int]:
    """The player's score, and their Shards."""
    state = play.state
    text, note = "Final score. How many VP do you have?", "Count any that your cards give at the end."
    subject = _ordered(state, "vp", "tie")
    vp = Number("score.vp", text, note=note, high=_MOST_VP, ends_itself=True, subject=subject, whose="you")
    items = [("VP track", play.ask(vp))]
    text = "How many upright castles have you?"
    castles = _how_many(play, "castles", text, 5, subject=_ordered(state, "castle", "tie"))
    text = "What is each castle worth on your board?"
    each = _how_many(play, "castle-value", text, default=str(CASTLE_VP)) if castles else 0
    whole = _how_many(play, "quests", "How many Quests have both Feat and Objective done?")
    half = _how_many(play, "half-quests", "How many have just one of the two done?")
    items += [
        (count(castles, "upright castle"), castles * each),
        (count(whole, "whole Quest"), whole * WHOLE_QUEST),
        (count(half, "half Quest"), half * HALF_QUEST),
    ]
    if state.scenario == "cabbages":
        unfinished = half + _how_many(play, "undone-quests", "And how many have neither done?")
        items.append((count(unfinished, "unfinished Quest"), unfinished * UNFINISHED_QUEST))
    shards = _how_many(play, "shards", "How many Shards have you?", subject=_ordered(state, "shards"))
    items.append((count(shards, "Shard"), -shards))
    if state.forge_boards:
        items += _forge_board(play, whole)
    return items, shards


def _forge_board(play: Game, whole_quests: int) -> Items:
    text = "Which end-game icons have you reached on your Forge board?"
    reached = play.ask(Several("score.forge", text, list(_FORGE_ICONS), "none"))
    return [
        (f"Forge: {icon.label}", _how_many(play, f"forge.{icon.value}", asked) if asked else whole_quests)
        for icon, asked in _FORGE_ICONS.items()
        if icon.value in reached
    ]


def _by_card_rounds(play: Game) -> tuple[Result, str]:
    cards, its = CARDS_EACH * len(ROUNDS), play.state.card_rounds
    text = "Add up the round numbers of your Tea Party cards. The total?"
    yours = play.ask(Number("score.cards", text, high=MOST, samples=(str(cards * 2),)))
    totals = f"Card totals are {yours} for you and {its} for {play.state.who}"
    if yours == its:
        return "lost", f"{totals}: you both lose."
    return ("lost", f"{totals}: you lose.") if yours > its else ("won", f"{totals}: you win.")


def _by_score(play: Game, lead: int, shards: int) -> tuple[Result, str]:
    state = play.state
    reason = f"by {abs(lead)}"
    if not lead:
        lead, reason = state.shards - shards, "the tie with fewer Shards"
    if not lead:
        units = count(sum(map(state.units, state.clockwise(0))), "unit")
        lead, reason = compare(play, "score.units", f"{units} on the board"), "the tie with more units"
    if not lead:
        return "tied", "The game is a tie, down to Shards and units."
    return ("won", f"You win {reason}.") if lead > 0 else ("lost", f"{capital(state.who)} wins {reason}.")


class FinalScore(WonderlandStep, tag="score"):
    def run(self, play: Game) -> None:
        state = play.state
        (yours, shards), its = _your_items(play), rival_items(state)
        by_cards = state.scenario == "mad tea party"
        lead = total(yours) - total(its)
        result, verdict = _by_card_rounds(play) if by_cards else _by_score(play, lead, shards)
        state.score = Score(rival=its, you=yours, result=result, verdict=verdict)
        if state.standings and (last := state.standings[-1]).round == len(ROUNDS):
            last.rival, (_, last.you) = state.vp, yours[0]
        state.moments.append(_ENDINGS[result])
        play.say(f"{capital(state.who)} scores {total(its)}.", Reason("score.rival", _itemised(its)))
        play.say(f"You score {total(yours)}.", Reason("score.you", _itemised(yours)))
        play.say(verdict, Reason("scenario.mad-tea-party" if by_cards else "score.ties"))


def _itemised(items: Items) -> str:
    return f"That is {listing(f'{points} for {name}' for name, points in items)}."
