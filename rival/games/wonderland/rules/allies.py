"""The cards behind the Rival's chips: one that the app cannot read, and one that the player has typed."""

from dataclasses import replace

from rival.engine.cards.entries import SettingValue
from rival.engine.prompts import Choice, Option
from rival.engine.reason import Reason
from rival.engine.words import listing
from rival.games.wonderland import settings
from rival.games.wonderland.answers import strength_question
from rival.games.wonderland.cards import forms
from rival.games.wonderland.cards.abilities import Apply
from rival.games.wonderland.cards.models import Ally, Wonderlandian
from rival.games.wonderland.components import chip
from rival.games.wonderland.state import Game, Wonderland, WonderlandStep


def unread_card(state: Wonderland, id: str) -> Ally | Wonderlandian | None:
    """The card behind a chip, blank, if its text is not known. Only an old game can lack an ally's."""
    if ally := chip(id).ally:
        return None if state.ally(ally) else Ally(name=ally, set=state.sets[ally])
    card = state.wonderlandian(chip(id).name) if chip(id).kind == "wonderlandian" else None
    return card if card and card.abilities is None else None


class ReadCard(WonderlandStep, tag="battle.read"):
    chip: str

    def run(self, play: Game) -> None:
        state = play.state
        card = unread_card(state, self.chip)
        if card is None or self.chip not in state.active:
            return
        printed = state.printed_strength(self.chip)
        options = [Option("nothing", f"Just its {printed}", "n"), Option("teach", "Type what it says", "t")]
        text = f"Read the {card.title} card. What does the chip add in all for {state.who}?"
        note = "Use Effect for anything else. Type the card once, and the app runs it from then on."
        prompt = strength_question("battle.text", text, options, "nothing", note, card.title, "rival")
        answer = play.ask(replace(prompt, learns=True, unit="strength in all"))
        if isinstance(answer, int):
            effect, why = f"make this chip worth {answer}", f"You read {card.title}."
            play.then(Apply(effect=effect, name=card.title, why=why, chip=self.chip))
        elif answer == "teach":
            play.learn(forms.card_text(play, card))
            play.say(f"{card.title} is kept in your collection.", Reason("cards.yours"))


def typed_allies(state: Wonderland) -> list[str]:
    """The player's own versions of this game's built-in ally cards, until they have chosen between them."""
    if state.cards.setting(settings.TYPED_ALLIES) != "ask":
        return []
    typed = (card for card in state.cards.all(Ally, own=True) if state.sets.get(card.name) == card.set)
    return [card.title for card in typed if state.cards.find(Ally, card.key, own=False)]


class OfferAllies(WonderlandStep, tag="allies.offer"):
    def run(self, play: Game) -> None:
        if typed := typed_allies(play.state):
            options = [Option("mine", "Mine", "m"), Option("built in", "The built-in ones", "b")]
            text = f"The app knows the ally cards, and you have typed {listing(typed)}. Which should it play?"
            note = "Yours stay in your collection either way, and a setting changes this."
            choice = play.ask(Choice("learn.allies", text, options, "mine", note))
            play.learn(SettingValue(name=settings.TYPED_ALLIES.name, value=choice))
