"""A game on the bare engine, and quick ways into a position."""

from rival.engine import corrections
from rival.engine.cards.entries import SettingValue
from rival.engine.play import advance, intervene
from rival.games.wendake.automaton import AUTOMATON
from rival.games.wendake.cards.models import Adversity, Challenge, TurnCard
from rival.games.wendake.components import ACTIONS
from rival.games.wendake.rules import decks
from rival.games.wendake.state import Secret
from rival.storage.content import builtin

QUIET = Challenge(name="Quiet", target=40, ghost="off", spaces=3)
"""No Adversities and no Ghost, so that a test sees only what it sets up."""


class Game:
    def __init__(self, *entries, seed=1):
        self.state = AUTOMATON.new_state(seed, builtin(AUTOMATON).plus(*entries))
        self.learned = []
        self.run(advance)

    def run(self, action, *args):
        """Like a session: a refusal changes nothing, and no result may break an invariant."""
        state = self.state.model_copy(deep=True)
        play = action(state, *args)
        assert AUTOMATON.faults(state) == []
        self.state, self.prompt, self.lines = state, play.prompt, play.lines
        self.learned += [entry for entry, _ in play.learned]

    def answer(self, *answers):
        """Give some answers. `lines` is then all that they led to."""
        lines = []
        for answer in answers:
            self.run(advance, answer)
            lines += self.lines
        self.lines = lines
        return self

    def correct(self, change, *args):
        self.run(intervene, change(AUTOMATON, *args))
        return self

    def set(self, **facts):
        for name, value in facts.items():
            self.correct(corrections.set_fact, name, str(value))
        return self

    def effect(self, phrase):
        return self.correct(corrections.apply_effect, phrase)

    @property
    def said(self):
        return [line.text for line in self.lines]

    @property
    def orders(self):
        return [line.text for line in self.lines if line.order]

    @property
    def offered(self):
        return [option.value for option in self.prompt.options if option.value != "cancel"]

    @property
    def facts(self):
        return AUTOMATON.facts(self.state)

    def names(self, cards):
        return [decks.effect_of(self.state, card).name for card in cards]

    def _new_card(self, effect, flags):
        card = TurnCard(effect=effect, level=1, flags=flags, copies=9)
        self.state.cards = self.state.cards.plus(card)
        return next(id for id in decks.ids_of(card) if id not in decks.turn_cards_out(self.state))

    def hold(self, *effects):
        for effect in effects:
            self.state.hold(self._new_card(effect, "none"))
        self.run(advance)
        return self

    def lay(self, space, effect="Pick a Mask", flags="france"):
        self.state.row[space - 1] = self._new_card(effect, flags)
        self.run(advance)
        return self

    def face(self, *adversities):
        for name in adversities:
            self.correct(corrections.move_piece, name, "adversity deck", "in play")
        return self

    def until(self, reached):
        """Play quietly on: tiles, Change turn order last, no Alliance action, no card, no remedy."""
        lines = []
        while not reached(self):
            answers = self.prompt.answers()
            quiet = [answer for answer in ("done", "tile", "order", "skip") if answer in answers]
            self.answer(next(iter(quiet), self.prompt.default or answers[0]))
            lines += self.lines
        self.lines = lines
        return self

    def until_asked(self, prompt_id):
        return self.until(lambda game: game.prompt.id == prompt_id)

    def until_struck(self):
        """On to the next question of the year's own after one more Adversity has struck."""
        struck, own = self.state.struck, ("turn.", "order.", "restore.", "score.")
        return self.until(lambda game: game.state.struck > struck and game.prompt.id.startswith(own))

    def until_year(self, year):
        return self.until(lambda game: game.state.year == year and game.prompt.id == "turn.choose")


def begun(
    *entries,
    challenge=QUIET,
    turn_cards="house",
    adversities="house",
    seed=1,
    temperament="trader",
    **settings,
):
    """A game after setup. Economic and Ritual are French; Military and Mask are English."""
    settings = [SettingValue(name=name.replace("_", " "), value=value) for name, value in settings.items()]
    named = isinstance(challenge, str)
    game = Game(*entries, *settings, *([] if named else [challenge]), seed=seed)
    game.answer(challenge if named else challenge.key)
    if game.prompt.id == "setup.temperament":
        game.answer(temperament)
    game.answer(turn_cards)
    if game.prompt.id == "setup.adversities":
        game.answer(adversities)
    return game.answer("done", "economic and ritual", "none")


def watched():
    """A game in which every action is asked about, for a card that is never overcome counts them all."""
    needs = [f"{action} actions >= 99" for action in ACTIONS]
    card = Adversity(name="Watch", needs=needs, or_remedy="pay 9 fish", deadline=7)
    return begun(card).set(adversity_deck="yours").face("Watch")


def own(**fields):
    """A game in which this card of the player's has just come."""
    return begun(Adversity(name="Mine", **fields)).set(adversity_deck="yours").face("Mine")


def allied(disk, flags="france", **facts):
    """At the Alliance action of a Turn card that shows these flags."""
    return begun().set(disk=disk, **facts).lay(1, flags=flags).answer("order", "1")


HAUNTED = Challenge(name="Haunted", target=40)


def haunted(turn, token, **settings):
    game = begun(challenge=HAUNTED, **settings)
    game.state.secret = Secret(turn=turn, token=token)
    return game


CONTESTED = Challenge(name="Contested", target=20, ghost="competing", deck="second")
"""A competing Ghost with no Canoes yet, and the second deck, though none of its cards comes by itself."""


def contested(*row, secret=4, temperament="trader", plan=("canoe",), **facts):
    """Year 1, with these (effect, flags) on offer, and the Ghost's secret turn and its tiles as given."""
    game = begun(challenge=CONTESTED, temperament=temperament)
    game.state.secret, game.state.ghost.plan = Secret(turn=secret), list(plan)
    for space, card in enumerate(row, 1):
        game.lay(space, *card)
    return game.set(**facts)
