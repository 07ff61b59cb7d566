"""A chip whose card the app cannot read: the player reads it, and the printed rulings decide."""

from dataclasses import replace
from typing import NamedTuple

from rival.engine.prompts import Amount, Number, Option
from rival.engine.reason import Reason
from rival.games.wonderland.answers import strength_question
from rival.games.wonderland.cards import forms
from rival.games.wonderland.cards.abilities import Apply
from rival.games.wonderland.cards.models import Ability, Ally, Wonderlandian
from rival.games.wonderland.cards.vocabulary import DRAWS_THIS
from rival.games.wonderland.components import chip
from rival.games.wonderland.state import Game, Wonderland, WonderlandStep


class SoloRuling(NamedTuple):
    """The solo rules' choice for one ally card. The card's own condition is not printed there."""

    reason: Reason
    ruling: str
    option: str = ""
    effect: str = ""
    """With {} where the player gives the amount."""


_DOUBLES = SoloRuling(
    Reason("allies.card-soldier-ab"),
    "If it may double the chip, it does.",
    "It may double",
    "multiply this chip by 2",
)
PRINTED = {
    "Card Soldier A": _DOUBLES,
    "Card Soldier B": _DOUBLES,
    "Card Soldier C": SoloRuling(
        Reason("allies.card-soldier-c"),
        "Of chips revealed, it plays the strongest.",
        "It reveals chips",
        "draw {} chips and keep one",
    ),
    "Card Soldier D": SoloRuling(
        Reason("allies.card-soldier-d"),
        "If it may triple the chip, it does.",
        "It may triple",
        "multiply this chip by 3",
    ),
    "Rose C": SoloRuling(
        Reason("allies.rose-c"), "A Feat scores it a Quest.", "It completes a Feat", "complete a feat"
    ),
    "Flamingo C": SoloRuling(
        Reason("allies.flamingo-c"),
        "It takes the closest Forge symbol, but never moves back.",
        "It may advance",
        "advance to the nearest forge symbol",
    ),
    "Red Rook C": SoloRuling(Reason("allies.red-rook-c"), "For the Rival it is only its strength."),
}


def unread_card(state: Wonderland, id: str) -> Ally | Wonderlandian | None:
    """The card behind a chip, blank, if its text is not known."""
    if ally := chip(id).ally:
        return None if state.ally(ally) else Ally(name=ally, set=state.sets[ally])
    card = state.wonderlandian(chip(id).name) if chip(id).kind == "wonderlandian" else None
    return card if card and card.abilities is None else None


class ReadCard(WonderlandStep, tag="battle.read"):
    chip: str
    at_end: bool = False

    def run(self, play: Game) -> None:
        state = play.state
        card = unread_card(state, self.chip)
        if card is None or self.chip not in state.active:
            return
        printed = PRINTED.get(card.title) if isinstance(card, Ally) else None
        if printed and not printed.option:
            play.say(f"{card.title} does nothing for {state.who}.", printed.reason)
            return
        answer = play.ask(self._prompt(state, card.title, printed))
        why = f"You read {card.title}."
        if isinstance(answer, int):
            play.then(Apply(effect=f"gain {answer} strength", name=card.title, why=why, chip=self.chip))
        elif printed and answer in ("yes", "always"):
            self._choose(play, card, printed, always=answer == "always" and not self.at_end)
        elif answer == "later":
            state.fight.read_later.append(self.chip)
        elif answer == "never":
            play.learn(card.model_copy(update={"abilities": ()}))
            play.say(f"{card.title} is kept as having no battle effect.", Reason("cards.yours"))
        elif answer == "teach":
            play.learn(forms.card_text(play, card, printed.ruling if printed else ""))
            play.say(f"{card.title} is kept in your collection.", Reason("cards.yours"))

    def _prompt(self, state: Wonderland, title: str, printed: SoloRuling | None) -> Amount:
        options = [Option("nothing", "Nothing", "n")]
        if printed:
            options.append(Option("yes", printed.option, "y"))
        options.append(Option("teach", "Type what it says", "t"))
        when = "at the end of the battle" if self.at_end else f"for {state.who}"
        text = f"Read the {title} card. What does it do {when}?"
        note = printed.ruling if printed else "Type it once, and the app runs it from then on."
        prompt = strength_question("battle.read", text, options, "nothing", note, title, "rival")
        return replace(prompt, learns=True, unit="more strength")

    def _choose(self, play: Game, card: Ally | Wonderlandian, printed: SoloRuling, always: bool) -> None:
        effect = printed.effect
        if "{}" in effect:
            many = Number(
                "battle.read.amount", "How many chips does it reveal?", low=1, high=9, subject=card.title
            )
            effect = effect.format(play.ask(many))
        if always:
            # The draw's own trigger follows this step, and runs the new line.
            line = Ability.model_validate({"when": DRAWS_THIS, "do": effect})
            play.learn(card.model_copy(update={"abilities": (line,)}))
            play.say(f"{card.title} is kept in your collection. {printed.ruling}", printed.reason)
        else:
            play.then(Apply(effect=effect, name=card.title, chip=self.chip).because(printed.reason))
