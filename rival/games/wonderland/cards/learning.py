"""Asking for the player's own cards in a game: at a calm moment, or else when a rule needs them."""

from collections.abc import Iterable, Iterator

from rival.engine.cards.entries import Entry
from rival.engine.prompts import Choice, Option
from rival.engine.reason import Reason
from rival.engine.words import capital
from rival.games.wonderland.cards import forms
from rival.games.wonderland.cards.models import AllyChip, Rival, Tactic, Wonderlandian
from rival.games.wonderland.components import chip
from rival.games.wonderland.state import Game, Wonderland, WonderlandStep


def _keep(play: Game, card: Entry) -> None:
    play.learn(card)
    play.say(f"{card.title} is kept in your collection.", Reason("cards.yours"))


class ReadRival(WonderlandStep, tag="learn.rival"):
    part: str

    def run(self, play: Game) -> None:
        card = play.state.rival_card
        if self.part in forms.unread_parts(card):
            _keep(play, forms.rival_parts(play, card, [self.part]))


def rival_parts(state: Wonderland, *parts: str) -> list[WonderlandStep]:
    """The steps that read these parts of the Rival card, where they are not known."""
    card = state.rival_card
    return [ReadRival(part=part) for part in parts if getattr(card, part) is None]


def _unread_tactic(state: Wonderland) -> Tactic | None:
    card, known = state.card, state.tactic
    return Tactic(name=card.tactic) if card and (known is None or known.unread) else None


class ReadTactic(WonderlandStep, tag="learn.tactic"):
    def run(self, play: Game) -> None:
        if tactic := _unread_tactic(play.state):
            _keep(play, forms.card_text(play, tactic))


class ReadTrack(WonderlandStep, tag="learn.track"):
    may_wait: bool = False

    def run(self, play: Game) -> None:
        known = play.state.forge_spaces is not None
        if not known and (track := forms.forge_spaces(play, forms.LATER if self.may_wait else None)):
            play.learn(track)


def unknown_chips(play: Game, ids: Iterable[str]) -> list[AllyChip]:
    """Ask for the strengths that are not known. The caller learns them once it has asked the rest."""
    chips = dict.fromkeys(chip(id) for id in ids if play.state.printed_strength(id) is None)
    return [forms.chip_strength(play, each.ally, "strong" if each.strong else "weak") for each in chips]


def wanted(state: Wonderland) -> Iterator[Rival | Tactic | Wonderlandian]:
    """The cards that have come into the game, and that a battle would have to ask about."""
    if state.rival and forms.unread_parts(state.rival_card):
        yield state.rival_card
    if tactic := _unread_tactic(state):
        yield tactic
    for key in state.wonderlandians:
        if (gained := state.wonderlandian(key)) and gained.abilities is None:
            yield gained


def _label(card: Entry) -> str:
    return f"{card.kind} {card.key}"


def _due(state: Wonderland) -> Rival | Tactic | Wonderlandian | None:
    return next((card for card in wanted(state) if _label(card) not in state.put_off), None)


class OfferForm(WonderlandStep, tag="learn.offer"):
    """The first question leaves the last orders in sight, and lets the card wait."""

    def run(self, play: Game) -> None:
        state = play.state
        if (card := _due(state)) is None:
            return
        if isinstance(card, Rival):
            text = f"Type the rest of your {card.name} card now?"
        elif isinstance(card, Tactic):
            text = f"{card.name} is a new tactic. Type its battle lines now?"
        else:
            text = f"{capital(state.who)} has gained {card.name}. Type what its card says now?"
        options = (
            Option("now", "Now", "n", "once, and the app runs it"),
            Option("later", "Later", "l", "when the rules need it"),
        )
        question = Choice("learn.now", text, options, "now", learns=True, subject=_label(card))
        if play.ask(question) == "later":
            state.put_off.append(_label(card))
        else:
            _keep(play, forms.card_text(play, card))
        play.then(OfferForm())


def calm_moment(state: Wonderland) -> list[WonderlandStep]:
    """What to ask between turns and battles, with no hand in a bag. Rival abilities may act at any time."""
    return [*rival_parts(state, "abilities"), OfferForm()] if _due(state) else rival_parts(state, "abilities")
