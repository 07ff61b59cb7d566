"""The forms behind the screens, answered without the app, which is far quicker."""

from rival.engine.asking import Dialogue
from rival.games.wendake.cards.models import Adversity, TurnCard, TurnEffect
from rival.games.wonderland.cards.models import Ally, Rival, Tactic, TacticsCard
from rival.session.collection import due, save
from tests.storage.packs.real_packs import against_alice, read
from tests.ui.app.collection.owner import HALT, collection


def saved(mine, form, *answers):
    dialogue = Dialogue(form)
    for answer in answers:
        dialogue.answer(answer)
    assert dialogue.prompt is None
    return [edit.new for edit in save(mine, dialogue.result, (), insist=False)]


def whole(game, model, *answers, start=None):
    mine = collection(game)
    kind = next(kind for kind in mine.automaton.kinds if kind.model is model)
    cards, forms = mine.cards(), mine.automaton.forms
    return saved(mine, lambda asker: forms.whole(asker, kind, cards, start, bool(start)), *answers)


def next_of(game, stack, *answers):
    mine = collection(game)
    return saved(mine, mine.automaton.forms.stacks(mine.cards())[stack].form, *answers)


def test_an_ally_starts_from_its_own_chip():
    answers = ("Rose", "A", "add", "t", "rewards", "gain N vp", "2", "battle", "done")
    line = {"when": "draws this chip", "do": "gain 2 vp", "once": "battle"}
    assert whole("wonderland", Ally, *answers) == [Ally(name="Rose", set="A", abilities=[line])]


def test_a_rivals_parts_may_be_left_for_a_game_to_ask():
    assert whole("wonderland", Rival, "Jabberwock", *[""] * 5) == [Rival(name="Jabberwock")]


def test_enter_through_a_whole_house_card_changes_nothing():
    card = collection().cards().all(TacticsCard)[0]
    assert whole("wonderland", TacticsCard, *[""] * 8, start=card) == collection().own() == []


def test_a_rename_keeps_what_an_editor_changed_since_the_card_was_shown():
    collection().put(Tactic(name="Feint", halt=["lead >= 5"]))
    shown = Tactic(name="Feint", halt=["lead >= 3"])
    whole("wonderland", Tactic, "Dodge", "", "", "", start=shown)
    assert collection().own() == [Tactic(name="Dodge", halt=["lead >= 5"])]


def test_an_adversity_and_a_turn_card_effect_are_typed_too():
    lines = (
        "You cannot use Patrols.",
        "",
        "Pay 2 Fish.",
        "",
        "Gain 1 Rifle.",
        "",
        "Lose 2 Ritual points.",
        "",
    )
    (card,) = whole("wendake", Adversity, "Thaw", *lines, "3", "")
    assert (card.blocks, card.remedy, card.reward) == (("patrols",), ("pay 2 fish",), ("gain 1 rifle",))
    assert (card.penalty, card.deadline) == (("lose 2 ritual points",), 3)
    (effect,) = whole("wendake", TurnEffect, "Barter", "Spend 1 Rifle to gain 2 Resources.", "")
    assert (effect.rifles, effect.do) == (1, ("gain 2 resources",))


def test_a_burdens_condition_is_one_that_the_app_can_see():
    kind = collection("wendake").automaton.kinds[0]
    dialogue = Dialogue(lambda asker: kind.form(asker, collection("wendake").cards(), None))
    for answer in ("Thaw", "add", "sometimes", "the year", "restore"):
        dialogue.answer(answer)
    assert dialogue.prompt.id == "pick.fact.group" and not dialogue.prompt.accepts("free text")


def test_a_sitting_takes_first_a_tactic_that_a_game_left_unread():
    collection().edit((None, TacticsCard(tactic="Bold", move=1, half="top", region="Red Keep", ally="Rose")))
    (tactic,) = next_of("wonderland", 1, HALT, "done", "done", "done")
    assert (tactic.name, tactic.halt) == ("Bold", ("lead over you >= 3",))


def test_a_sitting_skips_the_ally_that_does_nothing_for_the_rival():
    next_of("wonderland", 2, "C")
    typed = [next_of("wonderland", 2, "When played, gain 1VP.", "")[0] for _ in range(4)]
    assert [card.title for card in typed] == ["Card Soldier C", "Flamingo C", "Rose C", "Creature C"]
    assert {card.abilities[0].do for card in typed} == {("gain 1 vp",)}


def test_in_a_sitting_a_turn_card_is_its_effect_and_its_flags():
    card = TurnCard(effect="Extra Tan Pelts", level=2, flags="france")
    assert next_of("wendake", 3, "tan pelts", "france") == [card]


def test_a_tactic_imported_since_the_game_began_is_taken_and_not_asked():
    game = against_alice(parts="deck")
    collection().merge(read('[[tactic]]\nname = "Bold"\nhalt = "lead >= 4"'))
    for answer in ("done", "new", "2", "top", "Red Keep", "Rose", "Bold"):
        game.answer(answer)
    assert (due(game), game.state.tactic.halt) == (None, ("lead >= 4",))
    assert [each.name for each in collection().cards().all(Tactic, own=True)] == ["Bold"]
