"""The Tea Party card that the Rival lands on: which it is, and what it gives."""

from collections import Counter
from collections.abc import Sequence

from rival.engine.cards.running import explained
from rival.engine.prompts import Choice, Number, Option
from rival.engine.reason import Reason
from rival.engine.words import capital
from rival.games.wonderland.cards import tea_cards as tea
from rival.games.wonderland.cards import vocabulary as on
from rival.games.wonderland.cards.abilities import Apply
from rival.games.wonderland.cards.models import TacticsCard
from rival.games.wonderland.cards.tea_cards import DIE, POISON, SHARD, Face, TeaCard
from rival.games.wonderland.components import CARDS_EACH, ROUNDS
from rival.games.wonderland.rules.bag import gain_allies
from rival.games.wonderland.rules.tactics import Reveal
from rival.games.wonderland.rules.timing import Announce
from rival.games.wonderland.rules.you.leader import poison_card
from rival.games.wonderland.state import MOST, Game, Wonderland, WonderlandStep
from rival.games.wonderland.table import change, tell

_GAINS = {
    DIE: ("", "roll the die"),
    SHARD: ("Shard icon", "gain {} shards"),
    "forge": ("Forge icon", "gain {} forge chips"),
    "wonderlandian": ("", "gain a wonderlandian"),
    "upgrade": ("", "gain an upgrade"),
    "castle": ("Castle icon", "gain a castle step"),
    "leader": ("Leader icon", "gain {} leader strength"),
    "quest": ("Quest icon", "gain {} quests"),
    "shield": ("Shield icon", "repair its shield"),
    "discard shard": ("Drop Shard icon", "discard {} shards"),
    "discard madness": ("Drop Madness icon", "discard {} madness"),
}
"""Each icon as a cause, unless its own lines say so, and its effect, with {} where like icons add up."""
_REASON = Reason("tea.icons")
_FACING = (Option("up", "Face up", "p"), Option("down", "Face down", "d"))


def _apply(phrase: str, cause: str = "") -> Apply:
    """The phrase is spelled as a save reads it back."""
    return Apply(effect=str(on.LANGUAGE.effect(phrase)), name=cause).because(_REASON)


def _gains(icons: Sequence[str]) -> list[WonderlandStep]:
    """Shards come before whatever may discard one."""
    units = sum(tea.UNITS.get(icon, 0) for icon in icons)
    steps: list[WonderlandStep] = [_apply(f"place {units} units")] if units else []
    shown = Counter(icons)
    for icon, times in shown.items():
        if (ally := tea.plain(icon)) in tea.ALLIES:
            steps.append(GainAllies(ally=ally, strong=ally != icon, number=times))
    for icon, (cause, effect) in _GAINS.items():
        if times := shown[icon]:
            effects = [effect.format(times)] if "{}" in effect else [effect] * times
            steps += [_apply(each, cause) for each in effects]
    return steps


class GainAllies(WonderlandStep, tag="tea.allies"):
    ally: str
    strong: bool = False
    number: int = 1

    def run(self, play: Game) -> None:
        with explained(play, _REASON, f"{tea.ICONS[self.ally].label} icon"):
            gain_allies("strong" if self.strong else "weak", play, self.ally, self.number)


def _which_card(state: Wonderland, round: int) -> tea.Pad:
    cards = state.cards.derived(tea.listed, round)
    known = [answer for card, answer in cards if state.tea_cards.count(card.key) < card.copies]
    return tea.Pad(
        "tea.icons",
        f"Which Tea Party card is {state.who} on?",
        [*tea.PAD, tea.POISON_ICON] if state.side.poisons else tea.PAD,
        note="Its units are in the top left corner." if known else tea.HOW_TO_KEY,
        whose="rival",
        if_empty="No icons at all? Look at the card again, and confirm once more if so.",
        known=known,
    )


def _remember(play: Game, round: int, face: Face) -> None:
    """A card that the Rival takes more often than the deck was known to hold it is one more copy."""
    state, card = play.state, TeaCard(round=round, icons=face.spelled)
    state.tea_cards.append(card.key)
    known, copies = state.cards.find(TeaCard, card.key), min(tea.DECK_SIZE, state.tea_cards.count(card.key))
    # With its slot, a card given after an undo takes the place of the one keyed wrongly.
    slot = f"round {state.round}, card {state.party.taken + 1}"
    if known is None or known.copies < copies:
        play.learn(card.model_copy(update={"copies": copies}), slot)
        play.say(f"That card is kept in your round {ROUNDS[round - 1]} deck.", Reason("tea.decks"))
    elif known.own:
        play.learn(known, slot)


def _choose(play: Game, face: Face, card: TacticsCard) -> list[str]:
    """The icons that the Rival takes."""
    state, icons = play.state, list(face.gives(card.half))
    shown, it = f"{capital(state.who)}'s card: {face.worded}.", capital(state.it)
    reason = Reason("tea.half", f"{card.tactic} shows the {card.half} half.")
    if face.bottom:
        play.say(f"{shown} {it} takes the {card.half} half.", reason)
    elif face.extra and card.half == "bottom":
        play.say(f"{shown} {it} rolls for the extra.", reason)
        icons += [DIE, *face.extra]
    elif face.extra:
        play.say(f"{shown} {it} leaves the extra.", reason)
    else:
        play.say(shown, _REASON)
    return icons


class TakeCard(WonderlandStep, tag="tea.card"):
    def run(self, play: Game) -> None:
        state, card, who = play.state, play.state.card, play.state.who
        if card is None:
            play.then(Reveal(), TakeCard())
            return
        facing, round = "", state.round
        if state.scenario == "rabbit hole":
            facing = play.ask(Choice("tea.facing", f"How does {who}'s card lie?", _FACING, whose="rival"))
        if state.scenario == "mad tea party":
            text = f"Which round's card does {who} land on?"
            round = play.ask(Number("tea.round", text, low=1, high=len(ROUNDS), whose="rival"))
        keyed = play.ask(_which_card(state, round))
        face = tea.face_of(keyed)
        if state.scenario == "mad tea party":
            state.card_rounds = min(MOST, state.card_rounds + round)
        tell(play, "tea", 1, Reason("tea.card"), text=f"Set {who}'s Tea Party card aside.")
        icons = _choose(play, face, card)
        if face != Face():
            _remember(play, round, face)
        if facing == "up":
            change(play, "shards", 1, Reason("scenario.rabbit-hole"), "a face-up card")
        elif facing and {DIE, SHARD} & set(icons):
            text = f"The card lay face down, so {who} ignores its Shards and dice."
            play.say(text, Reason("scenario.rabbit-hole"))
            icons = [icon for icon in icons if icon not in (DIE, SHARD)]
        if POISON in keyed:
            poison_card(play, state.party.taken + 1)
        play.then(*_gains(icons), Announce(event=on.TAKES_CARD), Announce(event=on.ASKED), EndTurn())


class EndTurn(WonderlandStep, tag="tea.end-turn"):
    def run(self, play: Game) -> None:
        play.state.party.taken = min(CARDS_EACH, play.state.party.taken + 1)
