"""The effects on what a side keeps away from the board, with the solo rules' exceptions for the Rival."""

from collections.abc import Callable
from functools import partial
from operator import attrgetter

from rival.engine.reason import Reason
from rival.engine.words import capital
from rival.games.wonderland.cards import vocabulary as on
from rival.games.wonderland.cards import wording
from rival.games.wonderland.cards.abilities import Apply, Occurrence, carry_out
from rival.games.wonderland.cards.learning import rival_parts
from rival.games.wonderland.cards.vocabulary import LANGUAGE, REWARDS, SHARDS, UPGRADE
from rival.games.wonderland.components import QUEST_VP
from rival.games.wonderland.rules.exceptions import roll
from rival.games.wonderland.rules.timing import fire, fire_together
from rival.games.wonderland.rules.you.score import score, take_shards
from rival.games.wonderland.state import MOST, Game, Wonderland
from rival.games.wonderland.table import change, tell

_effect = partial(LANGUAGE.add_effect, group=REWARDS)
_GAINS = {"shards": on.GAINS_SHARD, "quests": on.GAINS_QUEST}
_YOURS: dict[str, Callable[[Game, int], None]] = {
    "vp": score,
    "shards": take_shards,
    "quests": lambda play, amount: tell(play, "quests", amount),
}


def _lacks(counter: str, state: Wonderland, amount: int) -> str:
    noun = "VP" if counter == "vp" else counter.title().removesuffix("s")
    return "" if getattr(state, counter) else f"{capital(state.who)} has no {noun} to lose."


def _add(counter: str, sign: int, play: Game, amount: int) -> None:
    why = (
        Reason("rival.quests", f"Each is worth {QUEST_VP} VP at the end.")
        if counter == "quests"
        else Reason()
    )
    change(play, counter, sign * amount, why)
    if counter in _GAINS and sign > 0:
        fire_together(play, [Occurrence(_GAINS[counter])] * amount)


def _add_yours(counter: str, sign: int, play: Game, amount: int) -> None:
    _YOURS[counter](play, sign * amount)


def _counter(counter: str, sign: int, says: str, help: str, *reads: str) -> None:
    """`says` gives the phrase too: "gains {n} VP" is "gain {n} vp"."""
    _effect(
        says.lower().replace("s ", " ", 1),
        group=SHARDS if counter == "shards" else REWARDS,
        help=help,
        says=f"{{it}} {says}",
        reads=reads,
        unless=partial(_lacks, counter) if sign < 0 else None,
        spends=attrgetter(counter) if sign < 0 else None,
        harm=(sign > 0) == (counter == "shards"),
        yours=partial(_add_yours, counter, sign),
    )(partial(_add, counter, sign))


_counter("shards", +1, "gains {n} Shard(s)", "Each Shard costs 1 VP at the end.")
_counter(
    "shards", -1, "discards {n} Shard(s)", "As many as it has.", "(lose|remove|return) {n} Shard [to supply]"
)
_counter("vp", +1, "gains {n} VP", "It scores points.")
_counter("vp", -1, "loses {n} VP", "It loses points, down to 0.", "(pay|spend) {n} VP", "[gain] -{n} VP")
_counter(
    "quests",
    +1,
    "gains {n} Quest(s)",
    "Each goes to its scoring pile, worth 5 VP.",
    "draw {n} Quest",
    "(add|place|draw|gain) {n} Quest [from deck] (to|in) [scoring] pile",
    "add top Quest [of deck] to [scoring] pile",
)
_counter(
    "quests", -1, "discards {n} Quest(s)", "From its scoring pile.", "(lose|discard) {n} Quest [from hand]"
)


def _score_each(counter: str, play: Game, amount: int) -> None:
    if pieces := getattr(play.state, counter):
        change(play, "vp", amount * pieces)


for _piece, _counted in (("castle", "upright_castles"), ("quest", "quests")):
    _effect(
        f"score {{n}} more a {_piece}",
        help=f"It gains that many VP for each {_piece} that scores at the end.",
        says=f"{{it}} scores {{n}} more VP a {LANGUAGE.titled(_piece)}",
        yours=None,
        in_menu=False,
    )(partial(_score_each, _counted))


@_effect(
    "roll the die",
    group=SHARDS,
    help="It rolls the Shard die and takes the Shards.",
    says="{it} rolls the Shard die",
    reads=("roll die [for] [and take (that many|those) Shards|and take Shards rolled]",),
    harm=True,
)
def roll_for_shards(play: Game) -> None:
    change(play, "shards", shards := roll(play), Reason("smoke.rival" if play.state.smoke else ""), "the die")
    fire_together(play, [Occurrence(on.GAINS_SHARD)] * shards)


@_effect(
    "draw {n} quest(s) and keep one",
    help="It scores one Quest, however many it draws.",
    says="{it} draws {n} Quest(s) and keeps one",
    reads=("draw {n} Quest [and|then] (keep|discard) 1 => 2",),
)
def keep_one_quest(play: Game, amount: int) -> None:
    change(play, "quests", 1, Reason("rival.quests", f"Of {amount} drawn, only one is scored."))
    fire(play, on.GAINS_QUEST)


@_effect(
    "complete a feat",
    help="It scores a Quest, which counts as a Feat.",
    says="{it} completes a Feat",
    reads=(
        "complete {n} [Quest] Feat [from hand] [without meeting (it|this chip) (conditions|requirements)]",
    ),
)
def complete_feat(play: Game) -> None:
    play.state.feats = min(MOST, play.state.feats + 1)
    change(play, "quests", 1, Reason("rival.feats"), "a Feat")
    fire_together(play, [Occurrence(on.FEAT), Occurrence(on.GAINS_QUEST)])


@_effect(
    UPGRADE,
    help="It gains the Upgrade effect on its Rival card.",
    says="{it} gains {its} Upgrade",
    reads=("(gain|resolve|unlock) [a] [Faction] Upgrade [effect]", "(gain|unlock) a Faction ability"),
)
def gain_upgrade(play: Game) -> None:
    card = play.state.rival_card
    if card.upgrade is None:
        return play.then(*rival_parts(play.state, "upgrade"), Apply(effect=UPGRADE))
    if not card.upgrade:
        return play.say(f"{capital(play.state.who)}'s card has no Upgrade effect.", Reason("rival.upgrades"))
    reason = Reason("rival.upgrades", f"{card.name}'s Upgrade: {wording.upgrade(card.upgrade)}", card.source)
    return play.then(*carry_out(card.upgrade, f"{card.name}: upgrade", "Upgrade", reason, card=card.name))


@_effect(
    "gain {n} leader strength",
    help="A space on its Leader track for each.",
    says="{it} gains {n} Leader strength",
    reads=(
        "(increase|raise|advance|move) Leader strength [up|forward] [by] {n} [space|step]",
        "Leader gains {n} strength",
    ),
)
def gain_leader(play: Game, amount: int) -> None:
    state, track = play.state, play.state.rival_card.leader
    if state.scenario == "croquet":
        return change(play, "shards", -amount, Reason("scenario.croquet-rival"), "Leader strength")
    if track is None:
        return play.then(*rival_parts(state, "leader"), Apply(effect=f"gain {amount} leader strength"))
    spaces = max(0, min(amount, len(track) - 1 - state.leader_space))
    if spaces:
        _climb(play, spaces)
    if amount > spaces:
        change(play, "shards", spaces - amount, Reason("tea.leader-top"), "a Leader at the top of the track")
    return None


def _climb(play: Game, spaces: int) -> None:
    state, card = play.state, play.state.rival_card
    had, left = state.leader_strength, state.leader_space + 1
    state.leader_space += spaces
    reached, leader = state.leader_space + 1, f"{capital(state.who)}'s Leader"
    text = f"{leader} goes from strength {had} to {state.leader_strength}."
    if state.leader_strength == had:
        text = f"{leader} moves to space {reached} of the track, and is no stronger yet."
    play.say(text, Reason("rival.card", source=card.source))
    for reward in sorted(card.leader_rewards, key=lambda reward: reward.space):
        if left < reward.space <= reached:
            why = f"Space {reward.space} of {card.name}'s Leader track: {wording.upgrade(reward.do)}"
            line, reason = f"{card.name}: leader {reward.space}", Reason("rival.card", why, card.source)
            play.then(*carry_out(reward.do, line, "Leader track", reason, card=card.name))


def _no_shield(state: Wonderland) -> str:
    return f"{capital(state.who)} has no Shield."


_shield = partial(_effect, help="Nothing happens: it has no Shield.", in_menu=False)


@_shield(
    "repair its shield",
    says="{it} repairs {its} Shield",
    reads=(
        "(repair|restore|refresh|mend) [broken] Shield",
        "flip Shield (face up|to [it] (active|unbroken) side)",
    ),
)
def repair_shield(play: Game) -> None:
    play.say(_no_shield(play.state), Reason("rival.shields"))


_shield(
    "break its shield",
    says="{it} breaks {its} Shield",
    reads=("Shield (breaks|is broken)", "flip Shield (face down|to [it] broken side)"),
    unless=_no_shield,
    harm=True,
)(repair_shield)
_shield("set aside its shield", says="{it} cannot use {its} Shield in this battle", harm=True)(
    lambda play: None
)


@_effect(
    "gain {n} smoke", help="Nothing happens: it takes no Smoke.", says="{it} gains {n} Smoke", in_menu=False
)
def gain_smoke(play: Game, amount: int) -> None:
    play.say(f"{capital(play.state.who)} takes no Smoke.", Reason("smoke.rival"))
