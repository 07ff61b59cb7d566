import re
from pathlib import Path

import pytest

import rival.games.wendake
from rival import rules_search
from rival.games.wendake.automaton import AUTOMATON
from rival.games.wendake.cards import display
from rival.games.wendake.cards.models import BLOCKS, Adversity, TurnCard, TurnEffect
from rival.games.wendake.components import ACTIONS, TEMPERAMENTS, TRACKS
from rival.games.wendake.rules import setup
from rival.games.wendake.rules.turn import END_OF_TURN
from rival.storage.content import builtin, content_dir, hint_for, hints, prefixes
from rival.storage.packs.loading import parse_pack
from rival.storage.rulings import rulings

CARDS, RULINGS = builtin(AUTOMATON), rulings("wendake")
SOURCE = "".join(
    path.read_text("utf-8")
    for path in Path(rival.games.wendake.__file__).parent.rglob("*.py")
    if "grammar" not in path.parts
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


def test_a_rulings_steps_and_effect_are_real():
    known = {prefix for prompt in PROMPTS for prefix in prefixes(prompt)}
    assert {step for ruling in RULINGS.values() for step in ruling.steps} - known == set()
    for ruling in RULINGS.values():
        assert not ruling.effect or str(AUTOMATON.language.effect(ruling.effect)) == ruling.effect
    assert set(hints("wendake")) - known == {"pick"}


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
