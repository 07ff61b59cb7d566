"""Your Leader's power at the Tea Party, where it touches the Rival: recalled, and one key away."""

from rival.engine.prompts import Option
from rival.engine.reason import Reason
from rival.engine.words import capital
from rival.games.wonderland.cards.abilities import Apply
from rival.games.wonderland.components import CHIPS, POISON_CHIPS
from rival.games.wonderland.state import Game, Wonderland
from rival.games.wonderland.table import change

GIVE_SHARD, POISONED, STAY = "give shard", "poison", "stay"


def _poison_left(state: Wonderland) -> int:
    return POISON_CHIPS - len(state.of_kind(state.bag + state.exhausted, "poison"))


def after_its_turn(state: Wonderland) -> list[Option]:
    """The answer for a card that the Rival has just taken with your Poison on it."""
    if state.side.poisons and state.party.poisoned < state.party.taken and _poison_left(state) > 0:
        return [Option(POISONED, f"{capital(state.its)} card had my Poison", CHIPS["poison"].key)]
    return []


def on_your_turn(state: Wonderland) -> tuple[str, list[Option]]:
    """A reminder, and the answers that apply it."""
    side = state.side
    if side.gives_shards:
        reminder = f"If you roll 2 or 3 Shards, you may give one to {state.who}."
        return reminder, [Option(GIVE_SHARD, f"Give {state.who} a Shard", "z")]
    if side.refills and not state.party.stayed:
        reminder = "Once a party, you may refill the table and take any card without moving."
        return reminder, [Option(STAY, "Refill, and stay seated", "h")]
    if side.poisons and (left := _poison_left(state)) > 0:
        return f"If no Poison is on the table, first put one of your {left} on a card.", after_its_turn(state)
    return f"All your Poison is in {state.who}'s bag: place none." if side.poisons else "", []


def give_shard(play: Game) -> None:
    change(play, "shards", 1, Reason("leader.cheshire-cat"), "your Leader's power")


def poison_card(play: Game, number: int) -> None:
    """The Rival's card with this number had your Poison on it."""
    play.state.party.poisoned = number
    play.then(Apply(effect="gain 1 poison", name="Poisoned card").because(Reason("leader.jabberwock")))
