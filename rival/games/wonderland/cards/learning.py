"""Asking for the player's own cards in a game: ahead of need in the app, and otherwise at the last moment."""

from collections.abc import Iterable, Iterator
from functools import partial

from rival.engine.asking import Asker
from rival.engine.cards.forms import Wanted
from rival.engine.reason import Reason
from rival.games.wonderland.cards import forms
from rival.games.wonderland.cards.models import Ally, AllyChip, Tactic
from rival.games.wonderland.components import chip
from rival.games.wonderland.rules.allies import PRINTED
from rival.games.wonderland.state import CHIP_PILES, Game, Wonderland, WonderlandStep


class ReadRival(WonderlandStep, tag="learn.rival"):
    part: str

    def run(self, play: Game) -> None:
        card = play.state.rival_card
        if self.part in forms.RIVAL_PARTS and getattr(card, self.part) is None:
            play.learn(forms.rival_parts(play, card, [self.part]))
            play.say(f"That part of {card.name}'s card is kept in your collection.", Reason("cards.yours"))


def rival_parts(state: Wonderland, *parts: str) -> list[WonderlandStep]:
    """The steps that read these parts of the Rival card, where they are not known."""
    card = state.rival_card
    return [ReadRival(part=part) for part in parts if getattr(card, part) is None]


class ReadTactic(WonderlandStep, tag="learn.tactic"):
    def run(self, play: Game) -> None:
        card, known = play.state.card, play.state.tactic
        if card and (known is None or known.unread):
            play.learn(
                forms.tactic_lines(play, Tactic(name=card.tactic), forms.icons(card, play.state.cards))
            )
            play.say(f"The tactic {card.tactic} is kept in your collection.", Reason("cards.yours"))


class ReadTrack(WonderlandStep, tag="learn.track"):
    def run(self, play: Game) -> None:
        if play.state.forge_spaces is None:
            play.learn(forms.battle_track(play, play.state.cards, None))


def unknown_chips(play: Game, ids: Iterable[str]) -> list[AllyChip]:
    """Ask for the strengths that are not known. The caller learns them once it has asked the rest."""
    chips = dict.fromkeys(chip(id) for id in ids if play.state.printed_strength(id) is None)
    return [forms.chip_strength(play, each.ally, "strong" if each.strong else "weak") for each in chips]


def wanted(state: Wonderland) -> Iterator[Wanted]:
    """The cards that have been revealed or gained, and that a battle would have to ask about."""
    if state.phase not in ("tea", "war"):
        return
    card, rival = state.card, state.rival_card
    if card and (state.tactic is None or state.tactic.unread):
        tactic, icons = Tactic(name=card.tactic), forms.icons(card, state.cards)
        why = f"{card.tactic} is a new tactic."
        yield Wanted(tactic, why, partial(forms.tactic_lines, old=tactic, icons=icons))
    if unread := [part for part in forms.RIVAL_PARTS if getattr(rival, part) is None]:
        why = f"Your {rival.name} card is not complete."
        yield Wanted(rival, why, partial(forms.rival_parts, card=rival, parts=unread, may_wait=True))
    for key in state.wonderlandians:
        if (gained := state.wonderlandian(key)) and gained.abilities is None:
            why = f"The Rival has gained {gained.name}."
            yield Wanted(gained, why, partial(forms.card_text, card=gained, may_wait=True))
    allies = (chip(id) for pile in CHIP_PILES if pile != "forged" for id in state.pile(pile) if chip(id).ally)
    for each in dict.fromkeys(allies):
        why = f"The Rival has gained a {each.label}."
        if state.printed_strength(each.name) is None:
            grade = "strong" if each.strong else "weak"
            blank = AllyChip.model_validate({"ally": each.ally, "grade": grade, "strength": 0})
            yield Wanted(blank, why, partial(forms.chip_strength, ally=each.ally, grade=grade))
        if state.ally(each.ally) is None and not is_moot(
            ally := Ally(name=each.ally, set=state.sets[each.ally])
        ):
            yield Wanted(ally, why, partial(ally_text, card=ally))


def is_moot(card: Ally) -> bool:
    """The solo rules say that the card does nothing for the Rival."""
    return card.title in PRINTED and not PRINTED[card.title].option


def ally_text(asker: Asker, card: Ally) -> Ally:
    return forms.card_text(asker, card, PRINTED[card.title].ruling if card.title in PRINTED else "")
