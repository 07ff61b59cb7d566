"""A game of marbles that uses the engine alone, small enough to read beside a test."""

from typing import Annotated, ClassVar, Literal

from pydantic import BeforeValidator, Field

from rival.engine.automaton import Automaton, Summary
from rival.engine.cards.entries import LISTED, Ask, Cards, Kind, Name, Named, Part, Say, Setting
from rival.engine.cards.language import Fact, Language
from rival.engine.errors import Refused
from rival.engine.lines import Line
from rival.engine.panels import Card, View
from rival.engine.play import advance
from rival.engine.prompts import Confirm, Number, Text
from rival.engine.state import State, Step
from rival.engine.table import Pile, moves, word_move
from rival.engine.words import unknown

COLOURS = ("red", "sea green")
LANGUAGE = Language({"colour": COLOURS}, proper=["VP"])


class MarbleStep(Step):
    tags: ClassVar[dict] = {}


class Marbles(State):
    steps = MarbleStep
    vp: int = 0
    wet: bool = False
    colour: str = "red"
    bag: list[str] = Field(default_factory=lambda: ["m1", "m2", "m3"])
    ring: list[str] = Field(default_factory=list)


class Turn(MarbleStep, tag="turn"):
    def run(self, play):
        if play.ask(Confirm("turn", "Play on?")):
            play.then(Score(points=play.ask(Number("points", "Points?"))), Draw(), Turn())


class Score(MarbleStep, tag="score"):
    points: int

    def run(self, play):
        play.state.vp += self.points
        play.say(f"You gain {self.points}.")


class Draw(MarbleStep, tag="draw"):
    def run(self, play):
        marble = play.draw("bag", dict.fromkeys(play.state.bag, "marble"))
        play.state.bag.remove(marble)
        play.state.ring.append(marble)
        play.order(f"Put {marble} in the ring.")


class Apply(MarbleStep, tag="apply"):
    phrase: str

    def run(self, play):
        LANGUAGE.apply(play, self.phrase)


class Echo(MarbleStep, tag="echo"):
    """An ability that sets off the next card's, round and round."""

    ring: tuple[str, ...]
    asks: bool = False

    def run(self, play):
        if self.asks:
            play.ask(Confirm("echo", "Does it trigger?"))
        play.state.vp += 1
        ring = (*self.ring[1:], self.ring[0])
        play.then(Echo(ring=ring, asks=self.asks, cause=ring[:1]))


def _writes(name):
    return lambda play, value: setattr(play.state, name, value)


LANGUAGE.add_facts(
    Fact("vp", "Score", "Points.", lambda game: game.vp, _writes("vp")),
    Fact("marbles", "Table", "In the ring.", lambda game: len(game.ring)),
    Fact("wet", "Table", "It rains.", lambda game: game.wet, _writes("wet"), negative="dry"),
    Fact("colour", "Table", "Yours.", lambda game: game.colour, _writes("colour"), words=COLOURS),
    Fact("seed", "Score", "Secret.", lambda game: game.chance.seed, on_cards=False),
)
LANGUAGE.add_effect("gain {n} vp", "Score", "Score.")(lambda play, n: play.then(Score(points=n)))
LANGUAGE.add_effect("draw {n} {colour} marble(s)", "Table", "Draw.")(
    lambda play, n, colour: play.then(*(Draw() for _ in range(n)))
)
LANGUAGE.add_effect("pass", "Table", "Do nothing.", in_menu=False)(lambda play: None)
LANGUAGE.add_trigger("draws {colour}", "Table", "A marble is drawn.")

Effect = Annotated[str | Say, BeforeValidator(LANGUAGE.read_effect)]
Trigger = Annotated[str | Ask, BeforeValidator(LANGUAGE.read_trigger)]


class Ability(Part):
    when: Trigger
    do: Annotated[tuple[Effect, ...], LISTED]
    once: bool = False


class Trick(Named):
    kind = "trick"
    size: int = Field(1, ge=1, le=9)
    half: Literal["top", "bottom"] = "top"
    on_reveal: tuple[Effect, ...] = ()
    ongoing: tuple[Ability, ...] = ()
    follows: Name | None = None


def _trick_faults(trick, cards):
    if trick.follows and not cards.find(Trick, trick.follows):
        return [("follows", str(unknown("trick", trick.follows, (t.name for t in cards.all(Trick)))))]
    return []


def _trick_form(asker, cards, start):
    return Trick(name=asker.ask(Text("name", "Name?", default=start and start.name, longest=40)))


class Game(Automaton):
    name, title, state_type, language = "marbles", "Marbles", Marbles, LANGUAGE
    kinds = (Kind(Trick, "Tricks", lambda trick, cards: Card(title=trick.name), _trick_form, _trick_faults),)
    settings = (Setting("tie break", "Ties", {"yes": "You win them.", "no": "You lose them."}),)

    def first_step(self):
        return Turn()

    def effect_step(self, state, phrase):
        return Apply(phrase=phrase)

    def view(self, state):
        return View(heading=["Marbles"])

    def summary(self, state):
        return Summary("Nobody", "Play")

    def table(self, state):
        return {(marble, "the ring"): 1 for marble in state.ring}

    def table_orders(self, before, after):
        return [Line(word_move(move), True) for move in moves(self.table(before), self.table(after))]

    def faults(self, state):
        return ["Nobody scores over 50."] if state.vp > 50 else []

    def piles(self, state):
        return [
            Pile("bag", "the bag", "marble", {id: f"marble {id[1]}" for id in state.bag}, "bag"),
            Pile("ring", "the ring", "marble", {id: f"marble {id[1]}" for id in state.ring}),
            Pile("hand", "your hand", "card", {}),
        ]

    def move_piece(self, play, piece, source, target):
        getattr(play.state, source).remove(piece)
        getattr(play.state, target).append(piece)

    def edited(self, play, old, new):
        if new and new.title == "Cheat":
            raise Refused("That trick is not allowed.")


GAME = Game()


def started(*answers, **fields):
    state = GAME.new_state(1, Cards()).model_copy(update=fields)
    advance(state)
    for answer in answers:
        advance(state, answer)
    return state
