"""Playing with the player's own cards, bag and die, which the app learns as they come up."""

import random
from collections import Counter

import pytest

from rival.engine.errors import Refused
from rival.games.wonderland.automaton import AUTOMATON
from rival.games.wonderland.cards.models import Rival, Tactic, TacticsCard
from rival.games.wonderland.components import ALLIES, REGIONS, chip
from rival.session import Session
from rival.storage.packs.collection import Collection
from tests.games.wonderland.players import TEA_CARDS, new_game, random_player, steps
from tests.games.wonderland.positions import CARD, Position, plain_cards
from tests.storage.packs.real_packs import against_alice

PRINTED = [
    TacticsCard(
        tactic=f"Plan {n % 8}",
        move=n % 4 + 1,
        half=("top", "bottom")[n % 2],
        region=REGIONS[n % 5],
        ally=ALLIES[n % 3],
    )
    for n in range(15)
]
"""A stand-in for the deck on the player's table."""
SETUP = {
    "setup.faction": "Alice",
    "setup.rival": "Red Queen",
    "setup.allies": "A",
    "setup.parts": "rival card, deck, bag, die",
    "setup.shuffle": "me",
    "setup.missing": "Wits End",
    "setup.first": "Red Keep",
    "battle.read": "never",
    "learn.strength": "3",
    "learn.forge": "4 9",
    "learn.piece": "chips",
    "learn.rival.leader": "2 3 4",
    "learn.abilities": "done",
    "learn.ongoing": "done",
    "learn.rival.abilities": "done",
    "learn.rival.upgrade": "done",
    "learn.rival.power": "done",
}


class Owner:
    """Draws everything by hand, and reads out what is new."""

    def __init__(self, seed):
        self.rng, self.session = random.Random(seed), Session.new("wonderland", seed)
        self.stock, self.discards, self.active = self.rng.sample(PRINTED, 15), [], None
        self.typing, self.asked, self.cards, self.recruits = [], [], iter(TEA_CARDS * 2), iter("XYZ")
        self.other = random_player(self.rng)

    def play(self):
        while prompt := self.session.prompt:
            if prompt.learns or prompt.id == "battle.read":
                self.asked.append(prompt)
            self.session.answer(self.typing.pop(0) if self.typing else self.answer(prompt))
        return self

    def answer(self, prompt):
        if prompt.id == "draw.card":
            return self.reveal(prompt)
        if prompt.id == "draw.chip":
            return chip(self.rng.choice(self.session.state.bag)).name
        if prompt.id == "tea.icons":
            return next(self.cards)
        if prompt.id == "learn.halt":
            self.typing = ["done"]
            return "The Rival leads you by 2"
        if prompt.id == "learn.restrategize":
            self.typing = ["done"]
            return "At the end of the Battle"
        if prompt.id == "draw.wonderlandian":
            name = next(self.recruits)
            self.typing = [] if prompt.accepts(f"wonderlandian {name}") else [name]
            return "new" if self.typing else f"wonderlandian {name}"
        return SETUP.get(prompt.id) or (prompt.default if prompt.learns else self.other(None, prompt))

    def reveal(self, prompt):
        if not self.stock:
            self.stock, self.discards = self.rng.sample(self.discards, len(self.discards)), []
        self.discards += [self.active] if self.active else []
        card = self.active = self.stock.pop()
        if card.key in prompt.answers():
            return card.key
        self.typing = [str(card.move), card.half, card.region, card.ally, card.tactic]
        return "new"


@pytest.mark.sweep
def test_a_game_from_an_empty_collection_and_a_second_that_asks_nothing_twice():
    first = Owner(1).play()
    assert Counter(prompt.id for prompt in first.asked)["learn.card.move"] == 15
    known = Collection(AUTOMATON).cards()
    assert set(known.all(TacticsCard, own=True)) == set(PRINTED)
    assert known.find(Rival, "Red Queen", own=True).leader == (2, 3, 4)
    assert {tactic.halt for tactic in known.all(Tactic, own=True)} <= {("lead over you >= 2",), None}

    def subjects(owner):
        return {(prompt.text, tuple(prompt.preview[:1])) for prompt in owner.asked}

    second = Owner(2).play()
    assert subjects(first) & subjects(second) == set()
    assert len(second.asked) < len(first.asked) / 5


def own_deck(**cards):
    return Position(parts="deck", **cards).answer("done")


BOLD = ("new", 2, "top", "Red Keep", "Rose", "Bold")


def test_a_new_card_takes_six_answers_and_its_battle_lines_are_offered_after_the_turn():
    game = own_deck().answer(*BOLD)
    assert (game.asks, game.state.card.source, game.state.tactic.unread) == ("tea.icons", "yours", True)
    assert game.answer("1 supporter").asks == "learn.now"
    assert game.orders
    game.answer("", "Strength is 9 or more", "done", "done", "done")
    assert (game.state.tactic.halt, game.asks) == (("strength >= 9",), "tea.yours")


def test_a_tactic_left_for_later_is_not_offered_again_and_is_asked_when_a_battle_needs_it():
    game = own_deck().answer(*BOLD, "none", "later", "done", "new", 1, *BOLD[2:], "none")
    assert game.asks == "tea.yours"
    assert game.set(phase="war", supporters_in_red_keep=1).answer(0).asks == "learn.halt"


def test_a_card_that_should_not_be_in_the_deck_is_queried():
    game = own_deck().answer(*BOLD, "none", "later", "done")
    game.answer("new", 1, *BOLD[2:], "none", "done", "other", "Bold 2")
    assert game.asks == "draw.query"
    assert game.answer("no").asks == "draw.card"
    game.answer("other", "Bold 2", "yes")
    assert (game.state.card.move, len(game.state.deck.stock)) == (2, 13)


def test_two_copies_of_a_card_are_counted():
    assert own_deck().answer(*BOLD, "none", "later", "done", *BOLD, "yes").state.card.copies == 2


def test_a_card_entered_again_that_is_no_second_copy_is_the_known_one():
    game = own_deck().answer(*BOLD, "none", "later", "done", *BOLD, "no")
    assert (game.asks, game.answer("yes").state.card.copies) == ("draw.query", 1)


def test_the_app_shuffles_your_deck_only_once_it_knows_every_card():
    with pytest.raises(Refused, match="not seen 15 cards"):
        own_deck().set(deck_drawn_by="app")
    mine = [Tactic(name="Plain", halt=[]), TacticsCard(**CARD, copies=15)]
    game = Position(parts="deck", shuffle="app", extra=mine).rival_turn()
    assert (game.asks, game.state.card.source) == ("tea.icons", "yours")


def test_a_real_bag_names_each_chip_with_one_key_and_is_told_what_to_move():
    game = Position(parts="bag").fight().answer("draw")
    assert all(len(option.key) == 1 for option in game.play.prompt.options)
    assert game.answer("a").orders == ["Put the Artifact chip on Alice's Active track."]
    assert game.set(strength=4).answer("bust", "done").orders[0] == "Exhaust Alice's Active chips."


def test_a_chip_that_should_not_be_in_the_bag_is_queried():
    game = Position(parts="bag").fill(exhausted=["weak rose"]).fight().answer("draw", "weak rose")
    assert game.asks == "draw.query"
    game.answer("yes")
    assert (game.chips("active"), game.state.exhausted, game.state.chips) == (["weak rose"], [], 16)


def test_the_bag_and_die_can_change_hands_in_mid_game():
    game = Position().set(bag_drawn_by="player")
    assert "2 Artifact chips" in game.orders[0]
    assert game.set(die_rolled_by="player").effect("roll the die").answer(3).state.shards == 4


def test_the_rest_of_your_rival_card_can_wait_and_is_then_asked_part_by_part():
    game = Position(against="Red Queen", parts="rival card").answer("done", "later")
    assert (game.state.rival_card.source, game.state.card, game.asks) == ("yours", None, "tea.yours")
    assert game.effect("gain an upgrade").asks == "learn.rival.upgrade"
    game.answer("Gain 3 VP", "done")
    assert (game.state.vp, game.state.rival_card.leader) == (3, None)


def test_a_line_that_does_not_read_is_refused_with_the_nearest_that_do():
    game = Position(against="Red Queen", parts="rival card")
    with pytest.raises(Refused, match=r'own words:.*The nearest that do read are ".*Shard'):
        game.answer("The Rival pinches 2 Shards from the jam jar.")


def test_after_an_undo_the_question_comes_again_with_the_answer_filled_in():
    session = against_alice()
    session.effect("gain a strong rose")
    session.answer("5")
    session.undo()
    assert (session.prompt.id, session.prompt.default) == ("learn.strength", "5")


def test_a_whole_game_with_every_line_in_free_text():
    tactic = {
        "halt": [{"ask": "Is it ahead?"}],
        "on_reveal": [{"say": "Read the bonus."}],
        "ongoing": [{"when": {"ask": "Did it draw an ally?"}, "do": {"say": "Read the ability."}}],
        "restrategize": [{"ask": "Is it tired?"}],
    }
    state, asked = new_game(5, plain_cards(tactic=tactic)), Counter()
    for play in steps(state, random_player(random.Random(5), setup_parts="none")):
        if play.prompt and play.prompt.id.startswith("card."):
            asked[play.prompt.text] += 1
            assert state.battle
    assert state.score
    assert set(asked) == {
        "Plain, Halt: Is it ahead?",
        "Plain: Read the bonus.",
        "Plain: Did it draw an ally?",
        "Plain: Read the ability.",
        "Plain, Restrategize: Is it tired?",
    }


def test_a_free_text_halt_is_obeyed_and_a_free_text_bonus_takes_a_digit():
    tactic = {"halt": [{"ask": "Stop?"}], "ongoing": [{"when": "draws artifact", "do": {"say": "Read it."}}]}
    game = Position(tactic=tactic).fight().next_chip("artifact").answer("draw", 9, 2)
    assert game.answer("draw", "yes").said == ["Alice halts at 5: you answered yes."]
