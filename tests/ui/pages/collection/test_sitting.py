from rival.games.wendake.cards.models import Adversity, TurnCard
from rival.games.wonderland.cards.models import AllyChip, BattleTrack, Rival, Tactic
from rival.games.wonderland.components import ALLIES
from tests.ui.pages.collection.owner import CARD, LURK, collection, owned
from tests.ui.pages.user import User

QUEEN = Rival(name="Red Queen", leader=(1,), upgrade=(), forged_power=(), abilities=())


def sitting(game="Wonderland"):
    return User().tap("Enter my cards", game)


def test_a_rival_card_is_pasted_and_the_sitting_goes_on_to_the_deck():
    user = sitting().tap("Rival card", "Red Queen")
    user.enter(
        "Ability: When you bust, the Rival gains 3 VP.\nUpgrade: Gain 2 VP.\n"
        "Forged Power: When the Rival wins a Battle, it gains 1 VP."
    )
    user.enter("2 3 4").press("enter").enter("Gain 1 Quest").press("3", "enter", "enter")
    (card,) = owned(Rival)
    assert (card.leader, card.upgrade, card.abilities[0].when) == ((2, 3, 4), ("gain 2 vp",), "you bust")
    assert [(reward.space, reward.do) for reward in card.leader_rewards] == [(3, ("gain 1 quest",))]
    assert (user.notices, user.sheet.title) == ("Saved: Red Queen.", "Tactics cards: 1 of 15")


def test_a_sitting_resumes_at_the_first_card_that_is_missing_even_halfway_through_it():
    collection().put_all([QUEEN, LURK, CARD])
    sitting().press("enter", "3", "b")
    user = sitting().press("enter")
    assert (user.sheet.title, user.question.id) == ("Tactics cards: 2 of 15", "learn.card.region")


def test_a_sitting_takes_first_a_tactic_that_a_game_left_unread():
    collection().put_all([QUEEN, Tactic(name="Lurk"), CARD])
    user = sitting().press("enter")
    assert (user.question.id, user.question.panel.title) == ("learn.halt", "Lurk")


def test_a_sitting_ends_with_the_last_card_and_stays_on_the_menu():
    collection().put_all([QUEEN, LURK, CARD.model_copy(update={"copies": 15})])
    user = sitting().press("enter", *"23453").enter("4, 9")
    assert [(chip.ally, chip.strength) for chip in owned(AllyChip)] == list(
        zip(ALLIES, (2, 3, 4, 5, 3), strict=True)
    )
    assert owned(BattleTrack) == [BattleTrack(forge=(4, 9))]
    assert "knows all these cards" in user.text
    assert "Enter my cards" in user.press("escape").labels


def test_a_turn_card_is_its_effect_and_its_flags():
    sitting("Wendake").tap("Level 2 Turn cards").type("beav").press("enter", "e")
    assert owned(TurnCard, "wendake") == [TurnCard(effect="Pay in Beavers", level=2, flags="england")]


def test_an_adversity_that_is_named_again_counts_as_a_copy():
    user = sitting("Wendake").tap("Adversities").enter("Frost")
    user.enter("Burden: When you Hunt, lose 1 Leather. Remedy: Pay 2 Fish. Penalty: Lose 2 Ritual points.")
    user.press("enter", "3", "enter").enter("frost").tap("Count this as another copy")
    (card,) = owned(Adversity, "wendake")
    assert (card.remedy, card.penalty) == (("pay 2 fish",), ("lose 2 ritual points",))
    assert (card.deadline, card.copies) == (3, 2)
