"""The effects on what a side keeps away from the board, with the solo rules' exceptions for the Rival."""

from collections.abc import Callable
from functools import partial
from operator import attrgetter

from rival.engine.reason import Reason
from rival.engine.words import capital
from rival.games.wonderland.cards import vocabulary as on
from rival.games.wonderland.cards import wording
from rival.games.wonderland.cards.abilities import Apply, Occurrence, carry_out
from rival.games.wonderland.cards.effects.adding import effect, needs
from rival.games.wonderland.cards.learning import rival_parts
from rival.games.wonderland.cards.vocabulary import LANGUAGE, REWARDS, SHARDS, UPGRADE
from rival.games.wonderland.components import QUEST_VP
from rival.games.wonderland.rules.exceptions import roll
from rival.games.wonderland.rules.timing import fire, fire_together
from rival.games.wonderland.rules.you.score import score, take_shards
from rival.games.wonderland.state import MOST, Game
from rival.games.wonderland.table import change, tell

_effect = partial(effect, group=REWARDS)


def _add(counter: str, play: Game, amount: int) -> None:
    why = f"Each is worth {QUEST_VP} VP at the end."
    change(play, counter, amount, Reason("rival.quests", why) if counter == "quests" else Reason())
    if amount > 0 and (event := {"shards": on.GAINS_SHARD, "quests": on.GAINS_QUEST}.get(counter)):
        fire_together(play, [Occurrence(event)] * amount)


def _counter(
    counter: str, noun: str, yours: Callable[[Game, int], None], verb: str, *reads: str, help: str
) -> None:
    """The effect that gains some of a counter, or with another `verb` loses some."""
    sign, bad = 1 if verb == "gain" else -1, counter == "shards"
    _effect(
        f"{verb} {{n}} {noun.lower()}",
        *reads,
        group=SHARDS if bad else REWARDS,
        help=help,
        unless=needs(f"{noun.removesuffix('(s)')} to lose", attrgetter(counter)) if sign < 0 else None,
        spends=attrgetter(counter) if sign < 0 else None,
        harm=(sign > 0) == bad,
        yours=lambda play, amount: yours(play, sign * amount),
    )(lambda play, amount: _add(counter, play, sign * amount))


_shards = partial(_counter, "shards", "Shard(s)", take_shards)
_shards("gain", help="Each Shard costs 1 VP at the end.")
_shards("discard", "(lose|remove|return) {n} Shard [to supply]", help="As many as it has.")
_vp = partial(_counter, "vp", "VP", score)
_vp("gain", help="It scores points.")
_vp("lose", "(pay|spend) {n} VP", "[gain] -{n} VP", help="It loses points, down to 0.")
_quests = partial(_counter, "quests", "Quest(s)", lambda play, amount: tell(play, "quests", amount))
_quests(
    "gain",
    "draw {n} Quest",
    "(add|place|draw|gain) {n} Quest [from deck] (to|in) [scoring] pile",
    "add top Quest [of deck] to [scoring] pile",
    help="Each goes to its scoring pile, worth 5 VP.",
)
_quests("discard", "(lose|discard) {n} Quest [from hand]", help="From its scoring pile.")


def _score_each(counter: str, play: Game, amount: int) -> None:
    if pieces := getattr(play.state, counter):
        change(play, "vp", amount * pieces)


for _piece, _counted in (("castle", "upright_castles"), ("quest", "quests")):
    _effect(
        f"score {{n}} more a {_piece}",
        says=f"scores {{n}} more VP a {LANGUAGE.titled(_piece)}",
        help=f"It gains that many VP for each {_piece} that scores at the end.",
        yours=None,
        in_menu=False,
    )(partial(_score_each, _counted))


@_effect(
    "roll the die",
    "roll die [for] [and take (that many|those) Shards|and take Shards rolled]",
    says="rolls the Shard die",
    group=SHARDS,
    help="It rolls the Shard die and takes the Shards.",
    harm=True,
)
def roll_for_shards(play: Game) -> None:
    change(play, "shards", shards := roll(play), Reason("smoke.rival" if play.state.smoke else ""), "the die")
    fire_together(play, [Occurrence(on.GAINS_SHARD)] * shards)


@_effect(
    "draw {n} quest(s) and keep one",
    "draw {n} Quest [and|then] (keep|discard) 1 => 2",
    says="draws {n} Quest(s) and keeps one",
    help="It scores one Quest, however many it draws.",
)
def keep_one_quest(play: Game, amount: int) -> None:
    change(play, "quests", 1, Reason("rival.quests", f"Of {amount} drawn, only one is scored."))
    fire(play, on.GAINS_QUEST)


@_effect(
    "complete a feat",
    "complete {n} [Quest] Feat [from hand] [without meeting (it|this chip) (conditions|requirements)]",
    help="It scores a Quest, which counts as a Feat.",
)
def complete_feat(play: Game) -> None:
    play.state.feats = min(MOST, play.state.feats + 1)
    change(play, "quests", 1, Reason("rival.feats"), "a Feat")
    fire_together(play, [Occurrence(on.FEAT), Occurrence(on.GAINS_QUEST)])


@_effect(
    UPGRADE,
    "(gain|resolve|unlock) [a] [Faction] Upgrade [effect]",
    "(gain|unlock) a Faction ability",
    says="gains {its} Upgrade",
    help="It gains the Upgrade effect on its Rival card.",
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
    "(increase|raise|advance|move) Leader strength [up|forward] [by] {n} [space|step]",
    "Leader gains {n} strength",
    help="A space on its Leader track for each.",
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


_no_shield = needs("Shield", lambda state: False)
_shield = partial(_effect, help="Nothing happens: it has no Shield.", in_menu=False)


@_shield(
    "repair its shield",
    "(repair|restore|refresh|mend) [broken] Shield",
    "flip Shield (face up|to [it] (active|unbroken) side)",
)
def repair_shield(play: Game) -> None:
    play.say(_no_shield(play.state), Reason("rival.shields"))


_shield(
    "break its shield",
    "Shield (breaks|is broken)",
    "flip Shield (face down|to [it] broken side)",
    unless=_no_shield,
    harm=True,
)(repair_shield)
_shield("set aside its shield", says="cannot use {its} Shield in this battle", harm=True)(lambda play: None)


@_effect("gain {n} smoke", help="Nothing happens: it takes no Smoke.", in_menu=False)
def gain_smoke(play: Game, amount: int) -> None:
    play.say(f"{capital(play.state.who)} takes no Smoke.", Reason("smoke.rival"))
