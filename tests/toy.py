"""Pebble Duel: a tiny third automaton that uses every kind of prompt and panel.

Setup asks the Crow's name (text), the sides in play (several) and the rounds (number). Each round has two
turns: which side (choice), the Crow's draw, what yours adds (amount), your icons, and "go on?" (confirm).
The first time that a pebble of some colour is drawn, a two-question form learns its worth and nickname.
"""

from typing import ClassVar

from pydantic import Field

from rival.engine import panels
from rival.engine.automaton import Automaton, Summary
from rival.engine.cards.entries import Kind, Named, Setting
from rival.engine.cards.language import Fact, Language
from rival.engine.lines import Line
from rival.engine.panels import Bar, Chip, ChipRow, Row, Slot, View
from rival.engine.prompts import Amount, Choice, Confirm, Icons, Number, Option, Several, Text
from rival.engine.reason import Reason
from rival.engine.state import State, Step
from rival.engine.table import Pile, moves, word_move

SIDES = (Option("left", "Left bank"), Option("right", "Right bank"))
PEBBLES = {"red1": "red", "red2": "red", "blue1": "blue", "blue2": "blue", "gold1": "gold"}
TWIGS = 20
SPEED = Setting("speed", "Speed", {"slow": "The Crow walks.", "fast": "The Crow flies."})


class Pebble(Named):
    kind = "pebble"
    colour: str
    worth: int = Field(ge=0, le=9)


def pebble_form(asker, colour, start=None):
    worth = asker.ask(Number("pebble.worth", f"What is a {colour} pebble worth?", high=9, learns=True))
    usual = f"The {colour} one"
    name = Text("pebble.name", "What do you call it?", (), usual, samples=[usual], longest=40, learns=True)
    return Pebble(name=asker.ask(name), colour=colour, worth=worth)


class ToyStep(Step):
    tags: ClassVar = {}


class Toy(State):
    steps: ClassVar = ToyStep
    name: str = "Crow"
    sides: list[str] = Field(default_factory=list)
    rounds: int = 0
    round: int = 0
    turn: int = 0
    vp: int = 0
    yours: int = 0
    twigs: dict[str, int] = Field(default_factory=dict)
    bag: list[str] = Field(default_factory=lambda: sorted(PEBBLES))
    drawn: list[str] = Field(default_factory=list)


class Setup(ToyStep, tag="setup"):
    def run(self, play):
        state = play.state
        name = play.ask(Text("setup.name", "What is the opponent called?", default="Crow", longest=40))
        sides = play.ask(Several("setup.sides", "Which banks are in play?", SIDES, "left, right"))
        rounds = play.ask(Number("setup.rounds", "How many rounds?", default="2", low=1, high=9999))
        state.name, state.sides, state.rounds = name, sides or ["left"], rounds
        play.order("Put five pebbles in the bag.", Reason(why="Every duel starts so.", source="house"))
        play.then(Round())


class Round(ToyStep, tag="round"):
    def run(self, play):
        state = play.state
        if state.round >= state.rounds:
            play.say(f"{state.name} ends with {state.vp} VP, and you with {state.yours}.")
            return
        state.round, state.turn = state.round + 1, 0
        play.say(f"Round {state.round} begins.")
        play.then(Turn(), Turn(), Round())


class Turn(ToyStep, tag="turn"):
    def run(self, play):
        play.state.turn += 1
        play.then(Place(), Draw(), Reply())


class Place(ToyStep, tag="place"):
    def run(self, play):
        state = play.state
        options = [side for side in SIDES if side.value in state.sides]
        side = play.ask(Choice("turn.side", "Where does the twig go?", options, options[0].value))
        if sum(state.twigs.values()) < TWIGS:
            state.twigs[side] = state.twigs.get(side, 0) + 1
            play.order(f"Put twig on the {side} bank.", Reason(why="It places one a turn.", source="house"))


class Draw(ToyStep, tag="draw"):
    def run(self, play):
        state = play.state
        if not state.bag:
            state.bag, state.drawn = sorted(state.drawn), []
            play.say("The pebbles go back into the bag.")
        pebble = play.draw("bag", {pebble: PEBBLES[pebble] for pebble in state.bag})
        state.bag.remove(pebble)
        state.drawn.append(pebble)
        play.say(f"{state.name} draws a {PEBBLES[pebble]} pebble.")
        play.then(Score(colour=PEBBLES[pebble]))


class Score(ToyStep, tag="score"):
    colour: str

    def run(self, play):
        known = [pebble for pebble in play.state.cards.all(Pebble) if pebble.colour == self.colour]
        pebble = known[0] if known else pebble_form(play, self.colour)
        if not known:
            play.learn(pebble, self.colour)
        play.state.vp += pebble.worth
        play.say(
            f"It gains {pebble.worth} VP.", Reason(why=f"{pebble.name} is worth that.", source=pebble.source)
        )


class Reply(ToyStep, tag="reply"):
    def run(self, play):
        adds = play.ask(Amount("turn.adds", "Your pebble adds?", (Option("miss", "Miss", "m"),), high=20))
        icons = (Option("sun", "Sun", "s"), Option("moon", "Moon", "m"))
        shown = play.ask(Icons("turn.icons", "Which icons does it show?", icons, "none"))
        play.ask(Confirm("turn.ready", "Ready for the next turn?", default="yes"))
        play.state.yours += (0 if adds == "miss" else adds) + len(shown)
        play.say(f"You have {play.state.yours} VP.")


class Effect(ToyStep, tag="effect"):
    phrase: str

    def run(self, play):
        LANGUAGE.apply(play, self.phrase)


LANGUAGE = Language({"side": ["left", "right"]}, proper=["VP"])
LANGUAGE.add_facts(
    Fact("round", "Game", "The present round.", lambda state: state.round),
    Fact("vp", "Crow", "Its VP.", lambda s: s.vp, lambda play, vp: setattr(play.state, "vp", vp)),
    Fact(
        "left twigs",
        "Crow",
        "Its twigs on the left bank.",
        lambda state: state.twigs.get("left", 0),
        lambda play, twigs: play.state.twigs.update(left=twigs),
    ),
)


@LANGUAGE.add_effect("gain {n} vp", "Points", "The Crow gains VP.")
def gain(play, amount):
    play.state.vp += amount
    play.say(f"{play.state.name} gains {amount} VP.")


@LANGUAGE.add_effect("draw a pebble", "Bag", "The Crow draws and scores a pebble.")
def draw(play):
    play.then(Draw())


@LANGUAGE.add_effect("echo", "Bag", "A card that sets itself off for ever.")
def echo(play):
    play.state.vp += 1
    play.then(Effect(phrase="echo", cause=("Echo",)))


def pebble_card(pebble, cards):
    return panels.Card(title=pebble.name, source=pebble.source, rows=[Row("Worth", str(pebble.worth))])


def edit_pebble(asker, cards, start):
    colours = [Option(colour, colour.title()) for colour in dict.fromkeys(PEBBLES.values())]
    return pebble_form(asker, asker.ask(Choice("pebble.colour", "Which colour?", colours)), start)


class PebbleDuel(Automaton[Toy]):
    name = "toy"
    title = "Pebble Duel"
    state_type = Toy
    language = LANGUAGE
    kinds = (Kind(Pebble, "Pebbles", pebble_card, edit_pebble),)
    settings = (SPEED,)

    def first_step(self):
        return Setup()

    def effect_step(self, state, phrase):
        return Effect(phrase=phrase)

    def view(self, state):
        bag = [Chip(PEBBLES[pebble].title(), PEBBLES[pebble]) for pebble in sorted(state.bag)]
        drawn = [Chip(PEBBLES[pebble].title(), PEBBLES[pebble]) for pebble in state.drawn]
        banks = [Slot(s.label, [f"{state.twigs.get(s.value, 0)} twigs"]) for s in SIDES]
        bars = [Bar(state.name, state.vp, 25, "rival", ticks=(5, 10)), Bar("You", state.yours, 25, "you")]
        seats = [Slot(str(seat), ["Crow"] * (seat == 1), current=seat == state.turn) for seat in range(1, 7)]
        return View(
            heading=[state.name, self.summary(state).chapter],
            stats=[("VP", state.vp), ("You", state.yours)],
            left=[
                panels.Track(title="Score", bars=bars),
                panels.Chips(title="Bag", groups=[ChipRow("Inside", bag), ChipRow("Drawn", drawn, 5)]),
            ],
            right=[
                panels.Card(
                    title="Greedy",
                    source="house",
                    footer="1 in deck",
                    chips=[Chip("Sun", "gold", 2)],
                    rows=[Row("Gloat", "leads", state.vp > state.yours)],
                ),
                panels.Slots(title="Banks", slots=banks),
            ],
            more=[
                panels.Ring(title="Pond", seats=seats),
                panels.Chart(title="Points", columns=[("It", state.vp, "rival"), ("Me", state.yours, "you")]),
                panels.Panel(title="Supply", rows=[Row("Twigs", str(TWIGS - sum(state.twigs.values())))]),
            ],
        )

    def summary(self, state):
        if not state.agenda:
            result = "won" if state.yours > state.vp else "lost" if state.yours < state.vp else "tied"
            return Summary(state.name, "Final score", "", "Heron", "easy", result, state.yours, state.vp)
        if not state.round:
            return Summary(state.name, "Setup")
        return Summary(state.name, f"Round {state.round}", f"Turn {state.turn}", "Heron", "easy")

    def table(self, state):
        return {("twig", f"the {side} bank"): twigs for side, twigs in state.twigs.items() if twigs}

    def table_orders(self, before, after):
        changes = moves(self.table(before), self.table(after))
        named = (m._replace(piece=f"{m.number} × twig") if m.number > 1 else m for m in changes)
        return [Line(word_move(move), True) for move in named]

    def faults(self, state):
        faults = []
        if sorted(state.bag + state.drawn) != sorted(PEBBLES):
            faults.append("A pebble is missing, or in two places.")
        if sum(state.twigs.values()) > TWIGS:
            faults.append(f"There are only {TWIGS} twigs.")
        return faults

    def piles(self, state):
        return [
            Pile("bag", "the bag", "pebble", {pebble: PEBBLES[pebble] for pebble in state.bag}, "bag"),
            Pile("drawn", "the drawn row", "pebble", {pebble: PEBBLES[pebble] for pebble in state.drawn}),
        ]

    def move_piece(self, play, piece, source, target):
        getattr(play.state, source).remove(piece)
        getattr(play.state, target).append(piece)

    def ladder(self, cards):
        return [("Crow", "easy")]


AUTOMATON = PebbleDuel()
