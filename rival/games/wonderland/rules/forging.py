"""How the Rival forges, and the Artifacts that this earns it."""

from collections.abc import Sequence

from rival.engine.reason import Reason
from rival.engine.words import capital, count
from rival.games.wonderland.cards.learning import rival_parts
from rival.games.wonderland.cards.vocabulary import AFTER_FORGING, FORGES
from rival.games.wonderland.rules.bag import gain_artifacts
from rival.games.wonderland.rules.chips import new_chip, shift
from rival.games.wonderland.rules.timing import Announce
from rival.games.wonderland.state import MOST_CHIPS, Game, Wonderland, WonderlandStep
from rival.games.wonderland.table import moving_chips


def forge(play: Game, ids: Sequence[str], source: str, reason: Reason) -> None:
    with moving_chips(play, reason):
        for id in ids:
            shift(play.state, id, source, "forged")
    _reward(play, ids)


def forge_from_supply(play: Game, amount: int, cause: str = "") -> None:
    state = play.state
    with moving_chips(play, Reason("forge.supply"), cause):
        ids = [new_chip(state, "forge", "forged") for _ in range(min(amount, MOST_CHIPS - state.chips))]
    _reward(play, ids)


def _reward(play: Game, ids: Sequence[str]) -> None:
    """Every second chip that it has forged brings an Artifact."""
    state, forged = play.state, len(play.state.forged)
    if earned := forged // 2 - (forged - len(ids)) // 2:
        reason = Reason("forge.artifacts", f"{capital(state.who)} has forged {count(forged, 'chip')}.")
        if not state.spare:
            play.say(f"{capital(state.who)} has no spare Artifact left.", reason)
        gain_artifacts(play, earned, reason, "every second forging")
    for id in ids:
        play.then(*rival_parts(state, "forged_power"), Announce(event=FORGES, chip=id))


def _on_symbol(state: Wonderland) -> bool:
    return state.fight.strength in (state.forge_spaces or ())


def forgings_due(state: Wonderland) -> int:
    return len(state.of_kind(state.active, "forge chip")) + (1 if _on_symbol(state) else 0)


class ForgeAfterBattle(WonderlandStep, tag="battle.forge"):
    def run(self, play: Game) -> None:
        state, battle = play.state, play.state.fight
        if battle.rival == "bust":
            return
        if ids := state.of_kind(state.active, "forge chip"):
            forge(play, ids, "active", Reason("forge.active"))
        if _on_symbol(state):
            forge_from_supply(play, 1, f"ending on the Forge symbol at {battle.strength}")
        play.then(Announce(event=AFTER_FORGING))
