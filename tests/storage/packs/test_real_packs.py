"""Packs of the real games, as people save, type and break them."""

import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rival.engine.asking import Dialogue
from rival.engine.cards.entries import Ask, SettingValue
from rival.games import registry
from rival.games.wonderland.cards.models import Rival, Tactic, TacticsCard, Wonderlandian
from rival.storage.content import builtin
from rival.storage.packs.collection import Collection
from rival.storage.packs.loading import PackError
from rival.storage.packs.writer import appended
from tests.cli.running import json_lines, rival
from tests.storage.packs.real_packs import FOLDER, GAMES, random_entry, read, text_of

SHORT = """\
[[tactic]]
name = "Bide"
halt = ["lead >= 3", "units <= 1 and lead >= 0", { ask = "Do you have more castles?" }]  # any one is enough
on_reveal = ["gain 1 strength"]
ongoing = [{ when = "draws ally", do = "gain 1 strength" }]
restrategize = ["draws madness", "wins battle"]

[[card]]
tactic = "Bide"
move = 2
half = "top"
region = "Pool of Tears"
ally = "Flamingo"
"""
PHRASE = re.compile(r'"[a-z][^"\n]*"')
HABITS = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "Windows line ends": lambda text: text.replace("\n", "\r\n"),
    "capital phrases": lambda text: PHRASE.sub(lambda found: found[0].upper(), text),
    "capital keys": lambda text: re.sub(r"\w+ = |\[\[\w+", lambda found: found[0].upper(), text),
    "stray spaces": lambda text: re.sub(r'"([^"\n]*)"', lambda m: f'" {m[1].replace(" ", "  ")} "', text),
    "signs": lambda text: text.replace(">=", "≥").replace("<=", "≤"),
    "curly quotes": lambda text: re.sub(r'"([^"\n]*)"', r"“\1”", text),
    "quoted numbers": lambda text: re.sub(r"(?m)(?<== )(\d+)$", r'"\1"', text),
    "no brackets": lambda text: re.sub(r'\[("[^"\n]*")\]', r"\1", text),
    "code fence": lambda text: f"```toml\n{text}```\n",
    "no game": lambda text: re.sub(r"game = .*", "", text),
}


def faults(text):
    with pytest.raises(PackError) as error:
        read(text)
    return [fault.removeprefix("pack:") for fault in error.value.faults]


def test_a_short_pack_needs_no_heading():
    tactic, card = read(SHORT)
    assert tactic.halt == ("lead >= 3", "units <= 1 and lead >= 0", Ask(ask="Do you have more castles?"))
    assert tactic.ongoing[0].do == ("gain 1 strength",)
    assert card.title == "Bide 2, top, Pool of Tears, Flamingo"


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("habit", HABITS)
def test_a_pack_reads_alike_however_it_was_saved_or_typed(game, habit):
    # `rule` is an id, which is kept as typed.
    clean = text_of(game).replace('rule = "turn-cards"\n', "")
    assert HABITS[habit](clean) != clean
    assert read(HABITS[habit](clean)) == read(clean)


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ('"Wits End"', '"Wit’s End"'),
        ('"Pool of Tears"', '"the pool of tears"'),
        ('"Flamingo"', '"Flamingos"'),
        ("halt = []", 'halt = "Never"'),
        ("[1, 2, 2, 4]", '"1, 2, 2, 4"'),
        ("[1, 1, 1]", '"1 1 1"'),
        ('"-5"', "-5"),
        ('"-5"', '"−5"'),
        ("lead >= 3", "Lead 3 or more"),
        ("strength < your", "strength is less than your"),
        ("draws madness", "draws a Madness chip"),
        ("draws ally", "draws an ‘ally’"),
        ("per forged", "for each forged chip"),
        ("gain 2 vp", "gain 2VP."),
        ("cancel the madness", "cancel Madness"),
        ("region = Red Keep", "region is red keep"),
    ],
)
def test_a_card_may_be_copied_in_plain_english(clean, typed):
    text = text_of("wonderland")
    assert clean in text
    assert read(text.replace(clean, typed)) == read(text)


@pytest.mark.parametrize(("typed", "value"), [("-5", "-5"), ("5", "5"), ('"+10"', "10"), ('"-10"', "-10")])
def test_a_settings_number_keeps_its_sign(typed, value):
    assert read(f'[[setting]]\nname = "handicap"\nvalue = {typed}') == [
        SettingValue(name="handicap", value=value)
    ]


def test_every_fault_comes_at_once_with_the_nearest_word():
    text = SHORT.replace("lead >= 3", "leed >= 3").replace("draws ally", "draws aly")
    text = text.replace('tactic = "Bide"', 'tactic = "Bied"').replace("Flamingo", "Flamengo")
    assert faults(text.replace("move", "mvoe")) == [
        '3: tactic "Bide": halt 1: "leed" is not a known fact. Did you mean "lead"?',
        '5: tactic "Bide": ongoing 1, when: "draws aly" is not a known trigger. Did you mean "draws ally"?',
        '9: card (Bied): tactic: "Bied" is not a known tactic. Did you mean "Bide"?',
        '10: card (Bied): mvoe: "mvoe" is not a known key. Did you mean "move"?',
        '13: card (Bied): ally: "Flamengo" is not a known ally. Did you mean "Flamingo"?',
    ]


@pytest.mark.parametrize(
    ("clean", "typed", "nearest"),
    [
        ('"wins battle"', '"cann bust"', "can bust"),
        ('"wins battle"', '"you hatl"', "you halt"),
        ('"wins battle"', '"wins batle"', "wins battle"),
        ('"wins battle"', '"drwas >= 2"', "draws"),
        ("[[card]]", '[[rival]]\nname = "Alcie"\n[[card]]', "Alice"),
    ],
)
def test_the_nearest_word_is_of_whichever_sort_was_meant(clean, typed, nearest):
    (fault,) = faults(SHORT.replace(clean, typed))
    assert f'Did you mean "{nearest}' in fault


def test_a_line_that_could_never_be_met_is_a_fault():
    (fault,) = faults(SHORT.replace("draws ally", "draws this chip"))
    assert 'ongoing: "draws this chip" is for allies and Wonderlandians' in fault


@pytest.mark.parametrize("wrong", [("Bide", "Nope"), ("top", "tpo")])
def test_a_flood_of_faults_is_cut_short_and_says_so(wrong):
    card = SHORT.partition("\n\n")[2].replace(*wrong)
    found = faults("".join(card.replace("Nope", f"Nope {number}") for number in range(300)))
    assert len(found) == 201
    assert found[-1].endswith("Checking stopped here, after 200 faults.")


def pack_or_clear_error(data):
    try:
        assert read(data)
    except PackError as error:
        assert error.faults and not re.search("[\\x00-\\x1f\\x7f-\\x9f]", "".join(error.faults))
        assert not any("pydantic" in fault or "cannot be used here" in fault for fault in error.faults)


@settings(max_examples=100)
@given(st.binary() | st.text())
def test_arbitrary_text_gives_a_pack_or_a_clear_error(data):
    pack_or_clear_error(data)


VALUES = ["[]", "{}", "[[]]", "[{}]", "true", "-1", "1e999", "nan", "1979-05-27", '""', '"[/]"', "{ a = 1 }"]
VALUES += ["{ ask = 1 }", '{ say = "" }', '"\\u001b[2J"', '"per"', '" and "', '"a a a"', "[1, [2]]", "9" * 40]


def damaged(text, chance):
    lines = text.split("\n")
    for _ in range(chance.randint(1, 4)):
        at = chance.randrange(len(lines))
        line, cut = lines[at], chance.randint(0, len(lines[at]))
        lines[at] = chance.choice(
            [
                f"{line.partition('=')[0]}= {chance.choice(VALUES)}",
                re.sub(r'"[^"]*"', lambda _: chance.choice(VALUES), line, count=chance.randint(1, 2)),
                f"{line.partition('=')[0]}= {chance.choice(lines).partition('=')[2]}",
                line[:cut] + chance.choice("\"'[]{}.,=#\\\n é“\x00\x1b\u2028") + line[cut + 1 :],
                chance.choice(lines),
            ]
        )
    return "\n".join(lines)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.sweep
def test_a_damaged_pack_gives_a_pack_or_a_clear_error(game):
    for seed in range(250):
        pack_or_clear_error(damaged(text_of(game), random.Random(seed)))


def kinds():
    return [
        pytest.param(game, kind, id=f"{game}-{kind.model.kind}")
        for game in GAMES
        for kind in registry.load(game).kinds
    ]


@pytest.mark.parametrize(("game", "kind"), kinds())
@pytest.mark.sweep
def test_any_card_that_a_form_builds_is_written_and_read_back_the_same(game, kind):
    automaton = registry.load(game)
    collection = Collection(automaton)
    for seed in range(6):
        entry = random_entry(kind, builtin(automaton), random.Random(seed))
        (kept,) = collection.edit((None, entry), insist=True)
        assert kept == entry
        assert entry in collection.own()
    assert collection.problems == collection.loose_ends() == []
    assert read(collection.path.read_bytes()) == collection.own()


@pytest.mark.parametrize(("game", "kind"), kinds())
def test_enter_all_through_an_edit_changes_nothing(game, kind):
    cards = builtin(registry.load(game)).plus(*read(text_of(game)))
    for entry in cards.all(kind.model):
        dialogue = Dialogue(lambda asker, entry=entry: kind.form(asker, cards, entry))
        while dialogue.prompt:
            dialogue.answer("")
        assert dialogue.result.model_copy(update={"source": entry.source}) == entry


def test_cards_follow_their_tactic_to_a_new_name():
    collection = Collection(registry.load("wonderland"))
    tactic, card = read(SHORT)
    collection.put_all([tactic, card])
    collection.edit((tactic, tactic.model_copy(update={"name": "Wait"})))
    assert [entry.title for entry in collection.own()] == ["Wait", "Wait 2, top, Pool of Tears, Flamingo"]


def test_a_card_with_a_new_tactic_brings_a_blank_one():
    collection = Collection(registry.load("wonderland"))
    card = TacticsCard(tactic="Feint", move=1, half="top", region="Wits End", ally="Rose")
    collection.edit((None, card))
    assert collection.own() == [card, Tactic(name="Feint")]


def test_a_game_that_knows_less_of_a_card_erases_nothing():
    collection, entries = Collection(registry.load("wonderland")), read(text_of("wonderland"))
    collection.put_all(entries)
    collection.learn(Tactic(name="café gambit"))
    collection.learn(Wonderlandian(name="Gnat", piece="chips", strength=2))
    collection.learn(Rival(name="Sleepy Hatter", faction="Mad Hatter"))
    assert collection.own() == entries
    collection.learn(Rival(name="Sleepy Hatter", faction="Mad Hatter", upgrade=()))
    learned = collection.cards().find(Rival, "Sleepy Hatter")
    assert (learned.upgrade, learned.leader, learned.madness_slots) == ((), (1, 2, 2, 4), 3)


@pytest.mark.parametrize("game", GAMES)
def test_check_changes_nothing_and_import_adds_every_card(game):
    path, collection = FOLDER / f"{game}.toml", Collection(registry.load(game))
    assert rival("check", path).out.startswith("The pack is sound.")
    assert collection.own() == []
    assert rival("import", path).status == 0
    assert collection.own() == read(text_of(game))


@pytest.mark.parametrize("command", ["check", "import"])
def test_a_faulty_pack_is_reported_in_full_and_nothing_is_imported(tmp_path, command):
    path = tmp_path / "mine.toml"
    path.write_text(SHORT.replace("top", "tpo").replace("Flamingo", "Flamengo"))
    status, out, err = rival(command, path)
    assert (status, out) == (1, "")
    assert f"{path}:11: " in err and f"{path}:13: " in err
    assert Collection(registry.load("wonderland")).own() == []


def test_a_card_that_an_import_replaces_can_be_had_back(tmp_path):
    collection, mine = Collection(registry.load("wonderland")), Tactic(name="Bide", halt=("can bust",))
    collection.put(mine)
    (tmp_path / "theirs.toml").write_text(SHORT)
    assert rival("import", tmp_path / "theirs.toml").status == 0
    assert mine not in collection.own()
    assert mine in [earlier.entry for earlier in collection.earlier()]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("data", [b"\xff\xfea", b"[[" * 500, b"#" * 1_000_001], ids=len)
def test_a_game_starts_with_a_broken_collection_and_leaves_it_as_it_is(game, data):
    collection = Collection(registry.load(game))
    collection.path.parent.mkdir(parents=True)
    collection.path.write_bytes(data)
    assert json_lines("new", game)[0]["prompt"]
    assert rival("import", FOLDER / f"{game}.toml").status == 0
    assert collection.path.read_bytes() == data
    assert collection.own() == read(text_of(game))


@pytest.mark.parametrize("game", GAMES)
def test_the_built_in_cards_make_a_sound_pack(game):
    entries = [entry for entry in builtin(registry.load(game)) if entry.kind != "checklist"]
    assert read(appended(f'game = "{game}"', entries)) == [
        entry.model_copy(update={"source": "yours"}) for entry in entries
    ]
