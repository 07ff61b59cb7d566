import re
from pathlib import Path

import pytest

import rival.games.wendake
from rival import rules_search
from rival.engine.cards.entries import leaves
from rival.games.wendake.automaton import AUTOMATON
from rival.games.wendake.cards import display
from rival.games.wendake.cards.models import Adversity, TurnCard, TurnEffect
from rival.games.wendake.cards.vocabulary import BLOCKS, LANGUAGE
from rival.games.wendake.components import ACTIONS, TEMPERAMENTS, TRACKS
from rival.games.wendake.rules import setup
from rival.games.wendake.rules.turn import END_OF_TURN
from rival.storage.content import builtin, content_dir, hint_for, hints, prefixes
from rival.storage.packs.loading import parse_pack
from rival.storage.rulings import rulings
from tests.games.wendake.games import begun

CARDS, RULINGS = builtin(AUTOMATON), rulings("wendake")
SOURCE = "".join(
    path.read_text("utf-8")
    for path in Path(rival.games.wendake.__file__).parent.rglob("*.py")
    if path.name not in ("reader.py", "migrations.py")
)
MANUAL = (content_dir() / "manual" / "wendake.md").read_text("utf-8")
PROMPTS = set(re.findall(r'(?<!tag=)"([a-z]+(?:\.[a-z_]+)+)"', SOURCE)) | {
    f"{when}.{track}" for when in ("score", "reading") for track in TRACKS
}
PROMPTS.remove(END_OF_TURN)


def test_the_decks_have_17_and_22_cards_with_every_effect():
    cards = CARDS.all(TurnCard)
    assert [sum(card.copies for card in cards if card.level == level) for level in (1, 2)] == [17, 22]
    assert {card.effect for card in cards} == {effect.name for effect in CARDS.all(TurnEffect)}
    assert {card.source for card in cards} == {"house"}


HOUSE = pytest.mark.parametrize("card", CARDS.all(Adversity), ids=lambda card: card.name)
SURE_COSTS = re.compile(r"owe |pay |raise the target|send \d native|move the ghost disk up")
"""Those that can be neither dodged nor paid with something that you lack."""


def phrases(lines):
    return [line for line in leaves(lines) if isinstance(line, str)]


@HOUSE
def test_no_house_card_moves_a_native_as_the_book_forbids_or_takes_a_turn_card_that_may_be_spare(card):
    lines = phrases([*card.remedy, *card.or_remedy, *card.penalty, *card.or_penalty])
    assert [line for line in lines if re.match(r"recall|discard|flip", line)] == []


@HOUSE
def test_each_harm_and_each_way_of_buying_a_house_card_off_costs_something(card):
    for harm in filter(None, (card.penalty, card.or_penalty, *([line.do] for line in card.burden))):
        assert not phrases(harm) or any(map(SURE_COSTS.match, phrases(harm))), harm
    for line in phrases([*card.remedy, *card.or_remedy]):
        checked = re.fullmatch(r"move the disk back 1 space|lose 1 canoe|the ghost builds 1 canoe", line)
        assert SURE_COSTS.match(line) or checked, line


@HOUSE
def test_a_house_card_that_asks_for_a_ritual_never_comes_in_year_1(card):
    state = begun().state
    assert "ritual actions >= 1" not in card.needs or not all(
        LANGUAGE.holds(line, state) for line in card.arrives
    )


@HOUSE
def test_a_house_cards_short_form_is_two_sentences_that_name_its_burdens_action(card):
    assert all(re.fullmatch(r"[A-Z][^.;]+\.", line) for line in card.brief)
    for line in card.burden:
        assert not line.when.endswith(" action") or line.when.split()[0].title() in card.brief[0]


def test_a_rulings_steps_and_effect_are_real():
    known = {prefix for prompt in PROMPTS for prefix in prefixes(prompt)}
    assert {step for ruling in RULINGS.values() for step in ruling.steps} - known == set()
    for ruling in RULINGS.values():
        assert not ruling.effect or str(AUTOMATON.language.effect(ruling.effect)) == ruling.effect
    assert set(hints("wendake")) - known == {
        "pick",
        "card.choice",
        "card.may",
        "card.can",
        "card.say",
    }  # The engine asks these.


def test_every_question_has_a_hint():
    assert [prompt for prompt in PROMPTS if not hint_for("wendake", prompt)] == []


@pytest.mark.parametrize(
    ("words", "id"),
    [
        ("change sides", "change-sides"),
        ("chnage side", "change-sides"),
        ("smallpox", "ship-smallpox"),
        ("rifle turtle", "rifle-turtles"),
        ("ghost token", "ghost"),
        ("patrol attack", "patrol-fights"),
        ("canoe tie", "most-canoes"),
        *((effect.name, effect.rule) for effect in CARDS.all(TurnEffect)),
    ],
)
def test_the_look_up_finds_the_right_entry_first(words, id):
    assert rules_search.search(words, "wendake")[0].ruling.id == id


def test_change_sides_is_first_whichever_game_is_open():
    assert {rules_search.search("change sides", game)[0].ruling.id for game in ("", "wonderland")} == {
        "change-sides"
    }


def test_the_manuals_tables_are_the_codes():
    for action, key in ACTIONS.items():
        assert f"| {key} | {action.title()} |" in MANUAL
    for entry in setup.challenges(CARDS):
        assert (
            f"| {entry.name} | {display.schedule(entry.reveals)} | {entry.slots} | {entry.target} |" in MANUAL
        )
    for kind in AUTOMATON.kinds:
        fields = {
            name: field
            for name, field in kind.model.model_fields.items()
            if name not in ("source", "printed")
        }
        keys = (f"**`{name}`**" if field.is_required() else f"`{name}`" for name, field in fields.items())
        assert f"| `{kind.model.kind}` | {', '.join(keys)} |" in MANUAL
    assert ", ".join(BLOCKS) in MANUAL
    assert all(f"| {name.title()} |" in MANUAL for name in TEMPERAMENTS)
    assert (
        f"{setup.USUAL_RISE} higher" in MANUAL
        and f"{setup.USUAL_RISE} higher" in RULINGS["competing-ghost"].text
    )


def test_the_manuals_pack_is_sound():
    entries = parse_pack(MANUAL.split("```toml")[1].split("```")[0], [AUTOMATON]).entries
    assert [type(entry) for entry in entries] == [Adversity, TurnCard]
