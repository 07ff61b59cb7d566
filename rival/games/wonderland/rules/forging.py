"""How the Rival forges, and the Artifacts that this earns it."""

from rival.engine.reason import Reason
from rival.engine.words import capital, count
from rival.games.wonderland.cards.learning import rival_parts
from rival.games.wonderland.cards.vocabulary import AFTER_FORGING, FORGES, FORGING, LANGUAGE
from rival.games.wonderland.components import chip
from rival.games.wonderland.rules.bag import choose_chip, gain_artifacts, no_spare_artifact
from rival.games.wonderland.rules.chips import new_chip, shift
from rival.games.wonderland.rules.timing import Announce
from rival.games.wonderland.state import MOST_CHIPS, Game, Wonderland, WonderlandStep
from rival.games.wonderland.table import moving_chips


def _forge(play: Game, ids: list[str], source: str, reason: Reason) -> None:
    with moving_chips(play, reason):
        for id in ids:
            shift(play.state, id, source, "forged")
    _reward(play, ids)


def _reward(play: Game, ids: list[str]) -> None:
    """Every second chip that it has forged brings an Artifact."""
    state, forged = play.state, len(play.state.forged)
    if earned := forged // 2 - (forged - len(ids)) // 2:
        reason = Reason("forge.artifacts", f"{capital(state.who)} has forged {count(forged, 'chip')}.")
        if obstacle := no_spare_artifact(state, earned):
            play.say(obstacle, reason)
        gain_artifacts(play, earned, reason)
    for id in ids:
        play.then(*rival_parts(state, "forged_power"), Announce(event=FORGES, chip=id))


@LANGUAGE.add_effect(
    "forge {n} chip(s)", FORGING, "Where it may choose, it forges Forge chips from the supply."
)
def forge_from_supply(play: Game, amount: int, why: str = "") -> None:
    state = play.state
    with moving_chips(play, Reason("forge.supply", why)):
        ids = [new_chip(state, "forge", "forged") for _ in range(min(amount, MOST_CHIPS - state.chips))]
    _reward(play, ids)


def _forgeable(state: Wonderland, kind: str) -> tuple[str, list[str]]:
    """The first pile that has such a chip, and those chips."""
    for pile in ("active", "exhausted", "bag"):
        if ids := [id for id in state.of_kind(state.pile(pile), kind) if not chip(id).cost]:
            return pile, ids
    return "", []


def _none_to_forge(state: Wonderland, kind: str) -> str:
    _, ids = _forgeable(state, kind)
    return "" if ids else f"{capital(state.who)} has no {LANGUAGE.titled(kind)} to forge."


@LANGUAGE.add_effect(
    "forge its {kind}",
    FORGING,
    "A chip that an effect names: Active, else Exhausted, else in the bag.",
    unless=_none_to_forge,
)
def forge_named(play: Game, kind: str) -> None:
    pile, ids = _forgeable(play.state, kind)
    id = choose_chip(play, ids, "Which chip is forged?", f"{pile} to forged")
    _forge(play, [id], pile, Reason("forge.named"))


@LANGUAGE.add_effect(
    "forge this chip",
    FORGING,
    "The Active chip that the line is about, else the last one drawn.",
    unless=lambda state: "" if state.this_chip in state.active else "There is no such Active chip to forge.",
)
def forge_this(play: Game) -> None:
    _forge(play, [play.state.this_chip], "active", Reason("forge.named"))


class ForgeAfterBattle(WonderlandStep, tag="battle.forge"):
    def run(self, play: Game) -> None:
        state, battle = play.state, play.state.fight
        if battle.rival == "bust":
            return
        _forge(play, state.of_kind(state.active, "forge chip"), "active", Reason("forge.active"))
        if battle.strength in (state.forge_spaces or ()):
            forge_from_supply(play, 1, f"{capital(state.who)} ended on {battle.strength}, a Forge symbol.")
        play.then(Announce(event=AFTER_FORGING))
