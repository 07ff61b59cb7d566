"""Using the lower effects of Turn cards."""

from collections.abc import Collection, Iterable

from rival.engine.cards.entries import Ask
from rival.engine.cards.running import question
from rival.engine.prompts import Amount, Choice, Option
from rival.engine.reason import Reason
from rival.engine.words import count, listing
from rival.games.wendake.cards.abilities import blocked, burden, doing, remind
from rival.games.wendake.cards.models import TurnEffect
from rival.games.wendake.cards.vocabulary import LANGUAGE
from rival.games.wendake.cards.wording import cost, effect_text
from rival.games.wendake.components import CANCEL, RESOURCES
from rival.games.wendake.rules import decks
from rival.games.wendake.rules.cancelling import Cancelled, unless_cancelled
from rival.games.wendake.rules.stock import NO_RIFLES, ask_payment, exchange
from rival.games.wendake.state import Game, Wendake, WendakeStep
from rival.games.wendake.table import caused, is_real, ordering


def _reason(effect: TurnEffect, why: str = "") -> Reason:
    return Reason(effect.rule if effect.rule else "turn-cards", why, effect.source)


def usable(state: Wendake, effect: TurnEffect, moments: Collection[str]) -> bool:
    if effect.copies_another:
        return bool(copyable(state, moments))
    return (
        effect.when in moments
        and all(LANGUAGE.holds(need, state) for need in effect.needs if isinstance(need, str))
        and _possible(state, effect, 1)
    )


def _possible(state: Wendake, effect: TurnEffect, amount: int) -> bool:
    chosen = state.model_copy(update={"amount": amount})
    return not any(LANGUAGE.obstacle(chosen, line) for line in effect.do)


def copyable(state: Wendake, moments: Collection[str], seen_only: bool = False) -> list[TurnEffect]:
    """The unused effects on the table. Where the app has not seen a card, it could be any."""
    cards = [*state.face_up, *filter(None, state.row)]
    effects = [decks.effect_of(state, card) for card in cards if not decks.unseen(card)]
    if not seen_only and any(map(decks.unseen, cards)):
        effects += state.cards.prevailing(TurnEffect)
    unique = {effect.key: effect for effect in effects if not effect.copies_another}
    return [effect for effect in unique.values() if usable(state, effect, moments)]


def offers(state: Wendake, moments: Collection[str]) -> dict[Option, str]:
    """The cards that can be used now. The second card with one effect has its number in its answer."""
    found: dict[Option, str] = {}
    for card, number in () if blocked(state, "turn cards") else state.held.items():
        effect = decks.effect_of(state, card)
        if card not in state.flipped and usable(state, effect, moments):
            twin = any(option.label == effect.name for option in found)
            value = f"use {effect.key} {number}" if twin else f"use {effect.key}"
            found[Option(value, effect.name, str(number) if number <= 9 else "", tone="good")] = card
    return found


def chosen(offered: dict[Option, str], answer: str, moments: Iterable[str]) -> "UseCard | None":
    card = next((card for option, card in offered.items() if option.value == answer), None)
    return UseCard(card=card, moments=list(moments)) if card else None


def timed(state: Wendake, moment: str) -> list[tuple[TurnEffect, TurnEffect]]:
    """The held cards that belong to this moment, each with the effect that it would have."""
    held = [decks.effect_of(state, card) for card in state.face_up]
    found = []
    for card in offers(state, [moment]).values():
        own = decks.effect_of(state, card)
        if own.copies_another:
            found += [
                (own, other) for other in copyable(state, [moment], seen_only=True) if other not in held
            ]
        else:
            found.append((own, own))
    return found


def point_out(play: Game, moment: str) -> None:
    """Name the cards whose moment has just come."""
    for own, effect in timed(play.state, moment):
        use = f", for {effect.name}." if own.copies_another else f". {effect_text(effect)}"
        remind(play, f"{own.key}:{effect.key}", f"You may use {own.name} now{use}", _reason(own))


class UseCard(WendakeStep, tag="card.use"):
    card: str
    moments: list[str]

    def run(self, play: Game) -> None:
        state = play.state
        own = decks.effect_of(state, self.card) if self.card in state.face_up else None
        if not own or not usable(state, own, self.moments):
            return
        try:
            effects = [own, self._copied(play)] if own.copies_another else [own]
            terms = [_terms(play, effect) for effect in effects]
        except Cancelled:
            play.say(f"{own.name} is not used, and stays face up.", Reason("turn-cards"))
            return
        used = effects[-1]
        state.amount, state.turn.tentative = terms[-1][1], False
        what = f"{own.name} as {used.name}" if own.copies_another else own.name
        fate = (
            "" if is_real(state, self.card) else f" It is {'flipped' if own.fate == 'flip' else 'discarded'}."
        )
        play.say(f"You use {what}.{fate}", _reason(own))
        with caused(play, own.name):
            exchange(
                play, [good for paid, _ in terms for good in paid], [], _reason(used)._replace(source="")
            )
        with ordering(play, Reason("flip-or-discard")):
            use_up(state, self.card, own.fate)
        for effect in effects:
            play.then(*doing(effect, effect.do, _reason(used, f"It is the effect of {effect.name}.")))
        burden(play, "turn card is used")

    def _copied(self, play: Game) -> TurnEffect:
        effects = copyable(play.state, self.moments)
        options = [Option(effect.key, effect.name, note=effect_text(effect)) for effect in effects]
        text = "Which unused Turn card do you copy?"
        key = unless_cancelled(
            play.ask(Choice("card.copy", text, [*options, CANCEL], search=len(options) > 6))
        )
        return next(effect for effect in effects if effect.key == key)


def _terms(play: Game, effect: TurnEffect) -> tuple[list[str], int]:
    """What the player pays and the number that they choose."""
    for need in effect.needs:
        if isinstance(need, Ask) and not play.ask(question("card.needs", "", need, "yes")):
            raise Cancelled
    amount = 1
    most = max((n for n in range(1, effect.most + 1) if _possible(play.state, effect, n)), default=1)
    if effect.varies in ("rifles", "gain"):
        text = effect.how_many or "How many?"
        answer = play.ask(
            Amount("card.amount", text, [CANCEL], low=1, high=most, at_once=most < 10, subject=effect.key)
        )
        amount = int(unless_cancelled(str(answer)))
    paid = ["rifle"] * (amount if effect.varies == "rifles" else effect.rifles)
    kinds = NO_RIFLES if paid else tuple(RESOURCES)
    if effect.varies == "resources":
        text = effect.how_many or f"{effect.name} costs {cost(effect)}. Which do you pay?"
        resources = ask_payment(play, text, effect.key, 1, most, kinds, optional=True)
        return paid + resources, len(resources)
    if effect.resources:
        text = f"{effect.name}: which {count(effect.resources, 'Resource')} do you pay?"
        paid += ask_payment(play, text, effect.key, effect.resources, effect.resources, kinds, optional=True)
    return paid, amount


def use_up(state: Wendake, card: str, fate: str) -> None:
    if fate == "flip":
        state.flipped.append(card)
    else:
        del state.held[card]
        state.flipped = [each for each in state.flipped if each != card]
        state.turn_deck.discards.append(card)


def restore(play: Game) -> None:
    state = play.state
    on_screen = [decks.effect_of(state, card).name for card in state.flipped if not is_real(state, card)]
    with ordering(play, Reason("restore-cards")):
        state.flipped = []
    if on_screen:
        verb = "is" if len(on_screen) == 1 else "are"
        play.say(f"{listing(on_screen)} {verb} face up again.", Reason("restore-cards"))
