"""Setup: the game's first questions."""

from dataclasses import replace
from itertools import combinations

from rival.engine.cards.entries import Cards, Checklist
from rival.engine.prompts import Choice, Option, pause
from rival.engine.reason import Reason
from rival.engine.words import count, listing
from rival.games.wendake import boards
from rival.games.wendake.cards import display, forms
from rival.games.wendake.cards.models import Adversity, Challenge, Lakes, TurnCard
from rival.games.wendake.components import ADJECTIVES, DECK_SIZES, NATIONS, TEMPERAMENTS, TRACKS
from rival.games.wendake.rules.year import StartYear
from rival.games.wendake.state import Dealer, Game, Rules, Wendake, WendakeStep
from rival.games.wendake.table import ordering

PAIRS = {" and ".join(pair): list(pair) for pair in combinations(TRACKS, 2)}
DEALERS: dict[str, Dealer] = {"house": "house", "yours": "yours", "both": "both", "by hand": "by hand"}
USUAL_RISE = 20
"""About what the competing Ghost adds to the target in simulated games: added at once if it is left off."""
_KEYS = {"open water": "o", "crosscurrents": "c", "white water": "w"}


def challenges(cards: Cards) -> list[Challenge]:
    """Those with a competing Ghost before the others, and then the easiest first."""
    return sorted(
        cards.prevailing(Challenge),
        key=lambda entry: (entry.ghost != "competing", entry.target, len(entry.reveals), entry.key),
    )


def adopt(state: Wendake, challenge: Challenge) -> None:
    state.rules = Rules(**challenge.model_dump(include=set(Rules.model_fields)))


def _terms(state: Wendake, challenge: Challenge) -> str:
    best = state.bests.get(challenge.name)
    return display.terms(challenge) + ("" if best is None else f", your best {best}")


class ChooseChallenge(WendakeStep, tag="setup.challenge"):
    def run(self, play: Game) -> None:
        state = play.state
        known = {entry.key: entry for entry in challenges(state.cards)}
        digits = iter("123456789")
        choices = [
            Option(
                key, entry.name, _KEYS.get(key) or next(digits, ""), f"{entry.source}: {_terms(state, entry)}"
            )
            for key, entry in known.items()
        ]
        booklet = "my booklet"
        while booklet in known:
            booklet += " again"
        choices.append(Option(booklet, "My booklet", "b", "enter the printed solo rules' numbers"))
        own = [key for key, entry in known.items() if entry.own]
        default = own[0] if own else choices[0].value
        note = "House ones are ours, not the publisher's, and their targets are untested."
        answer = play.ask(Choice("setup.challenge", "Which solo challenge?", choices, default, note))
        challenge = known.get(answer) or forms.challenge_form(play, state.cards, None)
        if answer not in known:
            play.learn(challenge, "challenge")
        adopt(state, challenge)
        play.say(f"{challenge.name}: {_terms(state, challenge)}.", Reason("target", source=challenge.source))
        play.then(ChooseTemperament(), ChooseDecks(), Prepare(), PairTracks(), CoverLakes(), StartYear())


class ChooseTemperament(WendakeStep, tag="setup.temperament"):
    def run(self, play: Game) -> None:
        state = play.state
        if not state.competing:
            return
        choices = [
            Option("random", "Pick one for me", "p"),
            *(
                Option(name, name.title(), str(n), TEMPERAMENTS[name].about)
                for n, name in enumerate(TEMPERAMENTS, 1)
            ),
            Option(
                "off", "Leave it off", "o", "for the booklet's Ghost on the map; it then only takes a card"
            ),
        ]
        name = play.ask(Choice("setup.temperament", "Which Ghost do you face?", choices, "random"))
        if name == "off":
            state.rules.ghost = "house"
            state.rules.target += USUAL_RISE
            play.say(
                f"The Ghost does not compete, so the target starts at {state.rules.target}.",
                Reason("competing-ghost"),
            )
            return
        if name == "random":
            name = play.draw("temperament", {name: name for name in TEMPERAMENTS})
        state.ghost.temperament = name


class ChooseDecks(WendakeStep, tag="setup.decks"):
    def run(self, play: Game) -> None:
        state = play.state
        turn_cards = _ask_turn_cards(play)
        adversities = _ask_adversities(play) if state.rules.reveals else "house"
        state.turn_deck.dealer, state.adversity_deck.dealer = turn_cards, adversities


def _ask_turn_cards(play: Game) -> Dealer:
    mine = play.state.cards.all(TurnCard, own=True)
    choices = [
        Option("house", "The app's deck", "a", "printed effects; house levels and flags"),
        Option("by hand", "My own deck", "m", "you name only the card that you take"),
    ]
    if all(sum(c.copies for c in mine if c.level == level) >= size for level, size in DECK_SIZES.items()):
        choices.append(Option("yours", "Mine, dealt by the app", "d", "it knows them all"))
    default = "by hand" if mine else "house"
    return DEALERS[play.ask(Choice("setup.turn_cards", "Whose Turn cards?", choices, default))]


def _ask_adversities(play: Game) -> Dealer:
    known = sum(card.copies for card in play.state.cards.all(Adversity, own=True))
    choices = [
        Option("house", "The house deck", "a", "our own cards, not the publisher's"),
        Option("by hand", "My own deck", "m", "you enter each card once, when it first comes up"),
    ]
    if known:
        choices.append(Option("yours", "Mine, dealt by the app", "d", f"it knows {count(known, 'card')}"))
        choices.append(Option("both", "Mine and the house deck", "b", "shuffled together by the app"))
    default = "by hand" if known or play.state.rules.source == "yours" else "house"
    return DEALERS[play.ask(Choice("setup.adversities", "Whose Adversity cards?", choices, default))]


class Prepare(WendakeStep, tag="setup.prepare"):
    def run(self, play: Game) -> None:
        state = play.state
        if state.competing:
            name = state.ghost.temperament
            about = f"the {name.title()}, who {TEMPERAMENTS[name].about}"
            play.order(f"Make room for the Ghost: {about}.", Reason("temperaments"))
        lists = {
            "Two players": state.competing,
            "Base game": not state.competing,
            "New Allies": True,
            "Own Turn cards": state.turn_deck.dealer == "by hand",
            "Own Adversities": state.adversity_deck.dealer == "by hand",
            "Ghost": state.rules.ghost in ("house", "told"),
            "Competing Ghost": state.competing,
        }
        for name, wanted in lists.items():
            if wanted and (checklist := state.cards.find(Checklist, name)):
                for step in checklist.steps:
                    play.order(step, Reason(checklist.rule, source=checklist.source))
        boxed = {
            "Turn cards": not lists["Own Turn cards"],
            "Adversities": not lists["Own Adversities"],
            "Ghost Turn tokens": state.rules.ghost != "told",
        }
        if any(boxed.values()):
            names = listing(name for name, unused in boxed.items() if unused)
            play.order(f"Leave the {names} in the box.", Reason("house-rules"))
        play.then(Prepared())


class Prepared(WendakeStep, tag="setup.prepared"):
    def run(self, play: Game) -> None:
        ready = pause("setup.table", "Is the table ready?")
        play.ask(replace(ready, panel=boards.temperament(play.state) if play.state.competing else None))


class PairTracks(WendakeStep, tag="setup.tracks"):
    def run(self, play: Game) -> None:
        state = play.state
        choices = [Option("random", "Pair them for me", "p")]
        choices += [
            Option(name, listing(map(str.title, PAIRS[name])), str(n)) for n, name in enumerate(PAIRS, 1)
        ]
        text = "Which two Score Tracks have the French flag?"
        answer = play.ask(Choice("setup.tracks", text, choices, "random"))
        if answer == "random":
            answer = play.draw("tracks", {name: name for name in PAIRS})
        state.french_tracks = list(PAIRS[answer])
        for nation in NATIONS:
            pair = listing(map(str.title, state.tracks_of(nation)))
            play.order(f"Pair the {pair} tracks under the {ADJECTIVES[nation]} flag.", Reason("track-pairs"))


class CoverLakes(WendakeStep, tag="setup.lakes"):
    def run(self, play: Game) -> None:
        state = play.state
        known = state.cards.find(Lakes, Lakes().title) or Lakes()
        lakes = list(forms.lakes_form(play, state.cards, known).unusable)
        if set(lakes) != set(known.unusable):
            play.learn(Lakes(unusable=tuple(lakes)))
        with ordering(play, Reason("lakes")):
            state.unusable = lakes
            state.ships = {nation: at for nation, at in state.ships.items() if at not in lakes}
