"""The player's VP, castles and Shards, as far as the app has ordered them."""

from rival.engine.prompts import Choice, Option
from rival.engine.reason import NO_REASON, Reason
from rival.engine.words import capital
from rival.games.wonderland.answers import CASTLE_KEY, ask_tile, done
from rival.games.wonderland.state import MOST, BattleResult, Game, Outcome, Wonderland
from rival.games.wonderland.table import tell, word_castle


def count_vp(state: Wonderland, amount: int) -> None:
    state.you.vp = max(0, min(MOST, state.you.vp + amount))


def score(play: Game, amount: int, reason: Reason = NO_REASON) -> None:
    count_vp(play.state, amount)
    if amount:
        tell(play, "vp", amount, reason)


def take_shards(play: Game, amount: int, reason: Reason = NO_REASON) -> None:
    you = play.state.you
    if you.shards is not None:
        you.shards = max(0, min(MOST, you.shards + amount))
    tell(play, "shards", amount, reason)


def build_your_castle(play: Game, region: int, why: str = "") -> None:
    castles, place = play.state.you.castles, play.state.place(region)
    reason = Reason("castle.steps", why)
    if castles[region] == 2:
        play.say(f"Your castle in {place} already stands.", reason)
        return
    castles[region] += 1
    tell(play, "castle", 1, reason, region, word_castle("your", place, castles[region] - 1, castles[region]))


def fight_alone(play: Game, here: int) -> None:
    """The app does not run a battle that the Rival is not in. It takes the result, if the player has one."""
    state, level = play.state, play.state.local_resistance
    vp = "the VP" if state.award is None else f"{state.award} VP"
    options = [
        done("No award"),
        Option("won", "I won", "w", tone="good"),
        Option("vp", f"Tie: {vp}", "v"),
        Option(
            "castle", "Tie: castle", CASTLE_KEY, idle="Yours stands." if state.you.castles[here] == 2 else ""
        ),
    ]
    text = f"{capital(state.place(here))}: {state.who} is absent. How do you fare?"
    note = f"Alone, draw at least once. Passing {level} ends the battle and wins; {level} ties."
    if state.side.opening:
        note += " With a Chess Piece there, you may draw an opening chip first."
    answer = play.ask(Choice("battle.alone", text, options, "done", note, whose="you"))
    if answer == "done":
        return
    if state.award is None and answer != "castle":
        state.regions[here].awards = ask_tile(play, "battle.tile", here)
    won, gained = answer == "won", 0 if answer == "castle" else state.award or 0
    score(play, gained, Reason("award.first" if won else "award.tie"))
    if answer != "vp":
        build_your_castle(play, here)
    outcome: Outcome = "won" if won else "tied"
    state.keep_result(BattleResult(round=state.round, region=here, your_outcome=outcome, your_vp=gained))
