"""Asking for a part of the player's own cards at the moment when the game first needs it."""

from collections.abc import Iterable

from rival.engine.reason import Reason
from rival.games.wonderland.cards import forms
from rival.games.wonderland.cards.models import AllyChip
from rival.games.wonderland.components import chip
from rival.games.wonderland.state import Game, Wonderland, WonderlandStep


class ReadRival(WonderlandStep, tag="learn.rival"):
    part: str

    def run(self, play: Game) -> None:
        card = play.state.rival_card
        if self.part in forms.RIVAL_PARTS and getattr(card, self.part) is None:
            picker = forms.picker_for(play, f"Your Rival card: {card.name}")
            play.learn(forms.RIVAL_PARTS[self.part](picker, card))
            play.say(f"That part of {card.name}'s card is kept in your collection.", Reason("cards.yours"))


def rival_parts(state: Wonderland, *parts: str) -> list[WonderlandStep]:
    """The steps that read these parts of the Rival card, where they are not known."""
    card = state.rival_card
    return [ReadRival(part=part) for part in parts if getattr(card, part) is None]


class ReadTactic(WonderlandStep, tag="learn.tactic"):
    def run(self, play: Game) -> None:
        card, known = play.state.card, play.state.tactic
        if card and (known is None or known.unread):
            play.learn(forms.tactic(play, play.state.cards, None, card.tactic))
            play.say(f"The tactic {card.tactic} is kept in your collection.", Reason("cards.yours"))


class ReadTrack(WonderlandStep, tag="learn.track"):
    def run(self, play: Game) -> None:
        if play.state.forge_spaces is None:
            play.learn(forms.battle_track(play, play.state.cards, None))


def unknown_chips(play: Game, ids: Iterable[str]) -> list[AllyChip]:
    """Ask for the strengths that are not known. The caller learns them once it has asked the rest."""
    chips = dict.fromkeys(chip(id) for id in ids if play.state.printed_strength(id) is None)
    return [forms.chip_strength(play, each.ally, "strong" if each.strong else "weak") for each in chips]
