"""Simulated players. Each gives the answer to one question, from the prompt and the state."""

from rival.engine.prompts import Icons, Number, Text
from rival.games.wendake.components import ACTIONS
from rival.games.wendake.rules import decks, remedy
from rival.session import Session

TILES = (("harvest",), ("hunt", "fish"), ("move", "military"), ("trade",), ("tan pelts",), ("ritual",))
TRACKS = {"score.economic": "27", "score.military": "21", "score.ritual": "24", "score.mask": "19"}


def at_random(prompt, rng):
    """Any accepted answer, leaning towards those that keep the game moving and use the cards."""
    answers = prompt.answers()
    if prompt.id.startswith("turn."):
        special = [answer for answer in answers if answer not in ACTIONS or answer == "alliance"]
        answers = special if special and rng.random() < 0.7 else answers
    elif "done" in answers and rng.random() < 0.5:
        return "done"
    elif isinstance(prompt, Text):
        text = rng.choice([prompt.default or "Do as the card says", "[/] a «card» #2: [b]"])
        return text if prompt.accepts(text) else f"Card {rng.randrange(10**6)}"  # The name is taken.
    elif isinstance(prompt, Number):
        return str(rng.randint(prompt.low, min(prompt.high, 45)))
    elif isinstance(prompt, Icons):
        keys = ", ".join(rng.choice(prompt.options).value for _ in range(rng.randint(1, 4)))
        return keys if prompt.accepts(keys) else rng.choice(answers)
    return rng.choice(answers)


class Pilot:
    """Changes turn order first, takes an Alliance action and uses a Turn card every year, and overcomes
    what it can. It plays the house decks. `alliances` and `cards_used` hold the years in which it did."""

    def __init__(self):
        self.alliances, self.cards_used = set(), set()

    def __call__(self, prompt, state):
        answers = [answer for answer in prompt.answers() if answer != "cancel"]
        if prompt.id.startswith("turn."):
            return self._turn(answers, state)
        if prompt.id == "order.space":
            return max(answers, key=lambda space: self._worth(state, state.row[int(space) - 1]))
        if prompt.id == "alliance.move":
            return state.ally if state.ally in answers else answers[0]
        if prompt.id == "alliance.effect":
            self.alliances.add(state.year)
            return answers[(state.year + 1) % 2 % len(answers)]
        if prompt.id == "ghost.canoes":
            return str(state.year % 3)
        if prompt.id == "adversity.remedy":
            return prompt.default or answers[0]
        if prompt.id == "ship.trade":
            return str(prompt.high)
        return TRACKS.get(prompt.id) or prompt.default or answers[0]

    @staticmethod
    def _worth(state, card):
        effect, flags = decks.effect_of(state, card), decks.turn_card(state, card).flags
        return flags != "none", effect.when == "your turn", effect.fate == "flip"

    def _turn(self, answers, state):
        cards = [answer for answer in answers if answer.startswith("use ")]
        if "overcome" in answers and (
            state.rules.deck == "first" or any(way.met for way in remedy.ways(state))
        ):
            return "overcome"
        if cards and state.year not in self.cards_used:
            self.cards_used.add(state.year)
            return cards[0]
        if "order" in answers:
            return "order"
        tile = TILES[(state.year * 3 + state.turn.number) % len(TILES)]
        if state.turn.number == 4 and state.year not in self.alliances and not state.turn.choice:
            return "alliance"
        shown = [action for action in tile if action in answers]
        if state.turn.choice == "order" or state.turn.action == "alliance" or state.turn.action in tile:
            return "done"
        return shown[0] if shown else "tile" if "tile" in answers else "done"


def showpiece():
    """A game for the screenshot: three Adversities in play, both Ships out, and the Ghost yet to move."""
    for seed in range(40):
        session, pilot = Session.new("wendake", seed), Pilot()
        for answer in ("crosscurrents", "paddler", "house", "house", "done", "random", "superior"):
            session.answer(answer)
        while session.prompt and session.state.year < 5:
            state = session.state
            crowded = len(state.threats) == 3 and len(state.ships) == 2 and state.year > 2
            if (
                crowded
                and session.prompt.id == "turn.choose"
                and state.turn.number == 2
                and not state.ghost_space
            ):
                return session
            waits = session.prompt.id == "turn.choose" and state.turn.number < 3
            session.answer("tile" if waits else pilot(session.prompt, state))
    raise LookupError("No such position comes up.")
