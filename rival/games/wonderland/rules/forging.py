"""How the Rival forges, and the Artifacts that this earns it."""

from rival.engine.reason import Reason
from rival.engine.words import count
from rival.games.wonderland.cards.abilities import Announce
from rival.games.wonderland.cards.learning import rival_parts
from rival.games.wonderland.cards.vocabulary import AFTER_FORGING, FORGES, FORGING, LANGUAGE
from rival.games.wonderland.components import chip
from rival.games.wonderland.rules.bag import choose_chip, gain_artifacts, new_chip, of_kind, shift
from rival.games.wonderland.state import MOST_CHIPS, Game, WonderlandStep
from rival.games.wonderland.table import moving_chips


def _forge(play: Game, id: str, source: str | None, reason: Reason) -> None:
    """With no source, a new chip comes from the supply."""
    state = play.state
    with moving_chips(play, reason):
        if source:
            shift(state, id, source, "forged")
        else:
            id = new_chip(state, id, "forged")
    if len(state.forged) % 2 == 0:
        why = f"It has forged {count(len(state.forged), 'chip')}."
        gain_artifacts(play, 1, Reason("forge.artifacts", why))
    play.then(*rival_parts(state, "forged_power"), Announce(event=FORGES, chip=id))


@LANGUAGE.add_effect(
    "forge {n} chip(s)", FORGING, "Where it may choose, it forges Forge chips from the supply."
)
def forge_from_supply(play: Game, amount: int, why: str = "") -> None:
    for _ in range(min(amount, MOST_CHIPS - play.state.chips)):
        _forge(play, "forge", None, Reason("forge.supply", why))


@LANGUAGE.add_effect(
    "forge its {kind}", FORGING, "A chip that an effect names: Active, else Exhausted, else in the bag."
)
def forge_named(play: Game, kind: str) -> None:
    for pile in ("active", "exhausted", "bag"):
        if ids := [id for id in of_kind(play.state.pile(pile), kind) if not chip(id).cost]:
            id = choose_chip(play, ids, "Which chip is forged?", f"{pile} to forged")
            return _forge(play, id, pile, Reason("forge.named"))
    return play.say(f"The Rival has no {LANGUAGE.word(kind)} to forge.", Reason("forge.named"))


@LANGUAGE.add_effect(
    "forge this chip", FORGING, "The Active chip that the line is about, else the last one drawn."
)
def forge_this(play: Game) -> None:
    if (id := play.state.this_chip) in play.state.active:
        return _forge(play, id, "active", Reason("forge.named"))
    return play.say("That chip is not Active, so it is not forged.", Reason("forge.named"))


class ForgeAfterBattle(WonderlandStep, tag="battle.forge"):
    def run(self, play: Game) -> None:
        state, battle = play.state, play.state.fight
        if battle.rival == "bust":
            return
        for id in of_kind(state.active, "forge chip"):
            _forge(play, id, "active", Reason("forge.active"))
        if battle.strength in (state.forge_spaces or ()):
            forge_from_supply(play, 1, f"It ended on {battle.strength}, a Forge symbol.")
        play.then(Announce(event=AFTER_FORGING))
