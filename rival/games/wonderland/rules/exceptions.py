"""What the Rival gains and loses away from the board, with the solo rules' exceptions."""

from rival.engine.prompts import Choice, Option
from rival.engine.reason import NO_REASON, Reason
from rival.engine.words import capital, count
from rival.games.wonderland import settings
from rival.games.wonderland.cards import wording
from rival.games.wonderland.cards.abilities import Apply, carry_out
from rival.games.wonderland.cards.learning import rival_parts
from rival.games.wonderland.cards.vocabulary import FEAT, LANGUAGE, REWARDS, SHARDS, UPGRADE
from rival.games.wonderland.components import DIE, QUEST_VP
from rival.games.wonderland.rules.timing import fire
from rival.games.wonderland.state import MOST, Game, Wonderland
from rival.games.wonderland.table import word_told

_DIE = {f"side {side}": str(shards) for side, shards in enumerate(DIE)}
_ROLLS = tuple(Option(str(shards), count(shards, "Shard"), str(shards)) for shards in sorted(set(DIE)))


def change(play: Game, counter: str, amount: int, reason: Reason = NO_REASON, start: str = "") -> None:
    """Move the Rival's VP, Shards or Quests, as far as they can go."""
    state = play.state
    had = getattr(state, counter)
    setattr(state, counter, has := max(0, min(MOST, had + amount)))
    noun = "VP" if counter == "vp" else counter.title()
    if has == had:
        play.say(f"{start}{capital(state.who)}'s {noun} stay at {has}.", reason)
    elif not play.unheard:
        on_table = state.cards.setting(settings.ON_TABLE) == "yes"
        text = f"{start}{word_told(state, f'rival {counter}', has - had).removesuffix('.')}, and has {has}."
        (play.order if on_table else play.say)(text, reason)


def die_name(play: Game) -> str:
    return "Smoke die" if play.state.smoke else "Shard die"


def roll(play: Game) -> int:
    """A roll for the Rival. With the player's die it asks."""
    if not play.state.by_hand("die"):
        return int(_DIE[play.draw("die", _DIE)])
    note = f"Ignore any Smoke: {play.state.who} gains none." if play.state.smoke else ""
    text = f"Roll the {die_name(play)} for {play.state.who}. What does it show?"
    return int(play.ask(Choice("draw.die", text, _ROLLS, note=note, whose="rival")))


@LANGUAGE.add_effect("roll the die", SHARDS, "It rolls the Shard die and takes the Shards.")
def roll_for_shards(play: Game) -> None:
    shards = roll(play)
    reason = Reason("smoke.rival" if play.state.smoke else "")
    change(play, "shards", shards, reason, f"The die shows {shards}. ")


def _counter_effect(text: str, group: str, help: str, counter: str, sign: int) -> None:
    def none_to_lose(state: Wonderland, amount: int) -> str:
        noun = "VP" if counter == "vp" else "Shard"
        return "" if sign > 0 or getattr(state, counter) else f"{capital(state.who)} has no {noun} to lose."

    add = LANGUAGE.add_effect(text, group, help, unless=none_to_lose)
    add(lambda play, amount: change(play, counter, sign * amount))


_counter_effect("gain {n} shard(s)", SHARDS, "Each Shard costs 1 VP at the end.", "shards", +1)
_counter_effect("discard {n} shard(s)", SHARDS, "As many as it has.", "shards", -1)
_counter_effect("gain {n} vp", REWARDS, "It scores points.", "vp", +1)
_counter_effect("lose {n} vp", REWARDS, "It loses points, down to 0.", "vp", -1)


@LANGUAGE.add_effect("gain {n} quest(s)", REWARDS, "Each goes to its scoring pile, worth 5 VP.")
def gain_quests(play: Game, amount: int) -> None:
    change(play, "quests", amount, Reason("rival.quests", f"Each is worth {QUEST_VP} VP at the end."))


@LANGUAGE.add_effect("draw {n} quest(s) and keep one", REWARDS, "It scores one Quest, however many it draws.")
def keep_one_quest(play: Game, amount: int) -> None:
    change(play, "quests", 1, Reason("rival.quests", f"Of {amount} drawn, only one is scored."))


@LANGUAGE.add_effect("complete a feat", REWARDS, "It scores a Quest, which counts as a Feat.")
def complete_feat(play: Game) -> None:
    play.state.feats = min(MOST, play.state.feats + 1)
    change(play, "quests", 1, Reason("rival.feats"), "For a Feat: ")
    fire(play, FEAT)


@LANGUAGE.add_effect(UPGRADE, REWARDS, "It gains the Upgrade effect on its Rival card.")
def gain_upgrade(play: Game) -> None:
    card = play.state.rival_card
    if card.upgrade is None:
        return play.then(*rival_parts(play.state, "upgrade"), Apply(effect=UPGRADE))
    if not card.upgrade:
        return play.say(f"{capital(play.state.who)}'s card has no Upgrade effect.", Reason("rival.upgrades"))
    reason = Reason("rival.upgrades", f"{card.name}'s Upgrade: {wording.upgrade(card.upgrade)}", card.source)
    return play.then(*carry_out(card.upgrade, f"{card.name}: upgrade", "Upgrade", reason, card=card.name))


@LANGUAGE.add_effect("gain {n} leader strength", REWARDS, "A space on its Leader track for each.")
def gain_leader(play: Game, amount: int) -> None:
    state, track = play.state, play.state.rival_card.leader
    if state.scenario == "croquet":
        return change(play, "shards", -amount, Reason("scenario.croquet-rival"), "No Rover cards are drawn. ")
    if track is None:
        return play.then(*rival_parts(state, "leader"), Apply(effect=f"gain {amount} leader strength"))
    spaces = max(0, min(amount, len(track) - 1 - state.leader_space))
    if spaces:
        _climb(play, spaces)
    if amount > spaces:
        change(play, "shards", spaces - amount, Reason("tea.leader-top"), "The Leader track is at its top. ")
    return None


def _climb(play: Game, spaces: int) -> None:
    state, card = play.state, play.state.rival_card
    had, left = state.leader_strength, state.leader_space + 1
    state.leader_space += spaces
    reached, leader = state.leader_space + 1, f"{capital(state.who)}'s Leader"
    if state.leader_strength == had:
        play.say(
            f"{leader} moves to space {reached} of the track, and is no stronger yet.", Reason("rival.card")
        )
    else:
        play.say(f"{leader} goes from strength {had} to {state.leader_strength}.", Reason("rival.card"))
    for reward in sorted(card.leader_rewards, key=lambda reward: reward.space):
        if left < reward.space <= reached:
            why = f"Space {reward.space} of {card.name}'s Leader track: {wording.upgrade(reward.do)}"
            line, reason = f"{card.name}: leader {reward.space}", Reason("rival.card", why, card.source)
            play.then(*carry_out(reward.do, line, "Leader track", reason, card=card.name))


@LANGUAGE.add_effect("repair its shield", REWARDS, "Nothing happens: it has no Shield.", in_menu=False)
def repair_shield(play: Game) -> None:
    play.say(f"{capital(play.state.who)} has no Shield to repair.", Reason("rival.shields"))


@LANGUAGE.add_effect("gain {n} smoke", REWARDS, "Nothing happens: it takes no Smoke.", in_menu=False)
def gain_smoke(play: Game, amount: int) -> None:
    play.say(f"{capital(play.state.who)} takes no Smoke.", Reason("smoke.rival"))
