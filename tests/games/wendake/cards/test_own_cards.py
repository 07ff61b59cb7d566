"""The player's printed cards and booklet: learned on first sight, and kept."""

import random

import pytest

from rival.engine.asking import Dialogue
from rival.engine.cards.entries import Say
from rival.engine.prompts import matching
from rival.games.wendake.automaton import AUTOMATON
from rival.games.wendake.cards.models import Adversity, Challenge, Lakes, TurnCard
from rival.session import Session
from rival.storage.content import builtin
from rival.storage.packs.collection import Collection
from rival.storage.packs.loading import PackError, parse_pack
from tests.games.wendake.games import Game, begun
from tests.storage.packs.real_packs import random_entry

ONE = Challenge(name="One", reveals=[1], target=40, ghost="off")
IN_WORDS = [
    *("own words: Hunt less", "other", "hunt action", "done"),
    *("own words: Give up a tile", "done"),
    *("own words: Draw a Mask", "done"),
    *("own words: Lose a Canoe", "done"),
    "1",
]


def test_you_name_only_the_card_that_you_take():
    game = begun(turn_cards="by hand")
    assert game.orders[-2:] == [
        "For year 1, deal a Level 1 Turn card under each of spaces 1, 2 and 3.",
        "Now choose your Tribe card.",
    ]
    game.answer("order", "2", "beav", "england")
    assert game.learned == [TurnCard(effect="Pay in Beavers", level=1, flags="england")]
    assert game.offered == ["england", "skip"]
    assert game.answer("skip").orders == [
        'Take the Turn card "Pay in Beavers (Level 1, England)" from under space 2, and keep it face up.'
    ]


def test_a_known_card_is_one_pick_and_its_twin_is_a_second_copy():
    known = TurnCard(effect="Pay in Beavers", level=1, flags="england")
    game = begun(known, turn_cards="by hand").answer("order", "2")
    labels = [option.label for option in matching("beav", game.prompt.options)]
    assert labels == ["Pay in Beavers, England", "Pay in Beavers, other flags"]
    assert (game.answer("beav eng").prompt.id, game.learned) == ("alliance.move", [])
    game.until_year(2).answer("order", "1", "beav", "england", "skip")
    assert [card.copies for card in game.learned] == [2]
    assert game.names(game.state.held) == ["Pay in Beavers"] * 2


def test_an_effect_that_is_not_listed_is_entered_and_played():
    game = begun(turn_cards="by hand").answer("order", "1", "unlisted", "Promo")
    game.answer("Spend 2 Rifles to swap two tiles", "done", "your turn", "discard")
    game.answer("none", "use promo")
    assert game.orders[-2:] == [
        'Discard your face-up Turn card "Promo (Level 1, No flag)".',
        "Promo: Spend 2 Rifles to swap two tiles",
    ]


def test_the_app_deals_your_turn_cards_once_it_knows_them_all():
    level_1 = TurnCard(effect="Pick a Mask", level=1, flags="both", copies=17)
    level_2 = TurnCard(effect="Buy a Rifle", level=2, flags="both", copies=22)
    assert Game(level_1).answer("gentle").offered == ["house", "by hand"]
    game = begun(level_1, level_2, turn_cards="yours")
    assert game.names(game.state.row) == ["Pick a Mask"] * 3


def test_an_adversity_all_in_your_own_words():
    game = begun(challenge=ONE, adversities="by hand").answer("new", "[/] Storm", *IN_WORDS)
    assert game.orders == ['Put the Adversity "[/] Storm" in slot 1.']
    assert game.answer("hunt").orders[-1] == "Burden of [/] Storm: Hunt less"
    again = begun(*game.learned, challenge=ONE, adversities="by hand").answer("storm")
    assert "[/] Storm: Lose a Canoe" in again.until_year(2).orders
    assert game.answer("overcome", "1").orders[1:] == ["[/] Storm: Give up a tile", "[/] Storm: Draw a Mask"]


def test_a_booklet_sets_the_schedule_slots_ghost_and_target():
    game = Game().answer("my booklet", "Printed", "2, 2, 7", "4", "off", "2", "51")
    assert game.learned == [
        Challenge(name="Printed", reveals=[2, 2, 7], slots=4, ghost="off", spaces=2, target=51)
    ]
    game.until_asked("setup.adversities").answer("house").until_year(2)
    assert (game.facts["adversities"], game.facts["target"], len(game.state.row)) == (2, 51, 2)
    assert Game(*game.learned).prompt.default == "printed"


@pytest.mark.sweep
def test_the_second_game_asks_about_no_card_twice():
    def play():
        """The same real cards come up in both games."""
        session, asked, effects = (
            Session.new("wendake", 5),
            [],
            ["beav", "sell", "buy", "crop", "tan", "fish", "pick"],
        )
        script = ["standard", "by hand", "by hand"]
        while prompt := session.prompt:
            year = session.state.year
            if prompt.id == "adversity.which":
                known = f"card storm {year}"
                script = [known] if known in prompt.answers() else ["new", f"Storm {year}", *IN_WORDS]
            elif prompt.id == "order.card":
                script = [matching(effects[year - 1], prompt.options)[0].value]
            asked += [prompt.id] * prompt.learns
            session.answer(script.pop(0) if script else prompt.default or prompt.answers()[0])
        return asked

    first = play()
    assert (first.count("learn.flags"), first.count("learn.adversity.name")) == (7, 6)
    assert play() == []
    assert {entry.source for entry in Collection(AUTOMATON).own()} == {"yours"}


def test_after_an_undo_the_flags_are_asked_again_and_replaced():
    session = Session.new("wendake", 1)
    for answer in ("gentle", "by hand", "house", "", "", "", "order", "1", "beav", "england"):
        session.answer(answer)
    session.undo()
    assert (session.prompt.id, session.prompt.default) == ("learn.flags", "england")
    session.answer("both")
    assert [card.flags for card in Collection(AUTOMATON).own()] == ["both"]


KINDS = {kind.model: kind for kind in AUTOMATON.kinds}


def test_enter_at_every_question_leaves_a_card_as_it_was():
    cards = builtin(AUTOMATON).plus(Lakes(unusable=["erie"]))
    for entry in (entry for entry in cards if type(entry) in KINDS):
        form = Dialogue(lambda asker, entry=entry: KINDS[type(entry)].form(asker, cards, entry))
        while form.prompt:
            form.answer("")
        assert form.result.model_copy(update={"source": entry.source}) == entry
        assert KINDS[type(entry)].panel(entry, cards).source == entry.source


@pytest.mark.parametrize("kind", AUTOMATON.kinds, ids=lambda kind: kind.label)
def test_whatever_a_form_builds_is_kept_and_shown(kind):
    rng, collection = random.Random(1), Collection(AUTOMATON)
    for _ in range(8):
        collection.put(entry := random_entry(kind, builtin(AUTOMATON), rng))
        assert entry in collection.own()
        assert kind.panel(entry, collection.cards()).rows


def test_a_pack_is_read_as_people_type_it():
    text = """game = "Wendake"
[[Adversity]]
name = "Storm"
blocks = "Ships"
burden = { when = "Hunt action", do = "Lose 2 Beans" }
needs = "Disk space ≥ 2"
penalty = { say = "Lose a Canoe" }
deadline = "3"
"""
    expected = Adversity(
        name="Storm",
        blocks=["ships"],
        burden=[{"when": "hunt action", "do": "lose 2 bean"}],
        needs=["disk space >= 2"],
        penalty=[Say(say="Lose a Canoe")],
        deadline=3,
    )
    assert parse_pack(text, [AUTOMATON]).entries == [expected]


def test_a_turn_card_with_an_unknown_effect_names_the_nearest():
    text = 'game = "wendake"\n[[turn_card]]\neffect = "Sell a Rifel"\nlevel = 1\nflags = "France"\n'
    with pytest.raises(PackError, match='Did you mean "Sell a Rifle"'):
        parse_pack(text, [AUTOMATON])
