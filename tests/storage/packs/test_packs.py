import json

import pytest

from rival.engine.cards.entries import Cards, Checklist, Say, SettingValue
from rival.engine.errors import RivalError
from rival.storage.packs.loading import PackError, parse_pack, read_pack
from rival.storage.saves.snapshots import dump_cards, load_cards
from tests.engine.marbles import GAME, Ability, Game, Trick

CLEAN = """\
# Tricks from the café.
game = "marbles"

[[trick]]
name = "Café Flick"
size = 2
half = "bottom"
on_reveal = ["gain 1 vp"]
ongoing = [{ when = "draws sea green", do = [{ say = "Shout." }], once = true }]

[[trick]]
name = "Lag"
follows = "Café Flick"

[[setting]]
name = "tie break"
value = "no"
"""
ENTRIES = [
    Trick(
        name="Café Flick",
        size=2,
        half="bottom",
        on_reveal=("gain 1 vp",),
        ongoing=(Ability(when="draws sea green", do=(Say(say="Shout."),), once=True),),
    ),
    Trick(name="Lag", follows="Café Flick"),
    SettingValue(name="tie break", value="no"),
]


def entries(data):
    return parse_pack(data if isinstance(data, bytes) else data.encode(), [GAME]).entries


def faults(data):
    with pytest.raises(PackError) as error:
        entries(data)
    return error.value.faults


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_pack_reads_alike_however_it_was_saved(encoding, ending):
    assert entries(CLEAN.replace("\n", ending).encode(encoding)) == ENTRIES


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ('game = "marbles"', ""),
        ('game = "marbles"', 'Game = " MARBLES"\nauthor = "Me"'),
        ("[[trick]]", "[trick]"),
        ("[[trick]]", "  [[ TRICK ]]  # one more"),
        ('[[trick]]\nname = "Lag"', '[Trick]\nNAME = "  Lag "'),
        ("on_reveal", "On-Reveal"),
        ("on_reveal", '"on reveal"'),
        ("when =", "WHEN="),
        ("say =", "Say ="),
        ("size = 2", 'size\u00a0=\t" 2"'),
        ("size = 2", "size = 2.0"),
        ("size = 2", 'size = 2\nsource = "printed"'),
        ('"bottom"', '" Bottom "'),
        ('"bottom"', '["bottom"]'),
        ('"bottom"', "“bottom”"),
        ('"bottom"', "‘bottom’"),
        ('["gain 1 vp"]', '"Gain  1 VP"'),
        ('["gain 1 vp"]', '[\n  "gain “1” vp",\n]'),
        ('[{ say = "Shout." }]', '{ say = "Shout." }'),
        ("true", "True"),
        ("true", '"YES"'),
        ("é", "e\u0301"),
        ("[[setting]]", "\ufeff[[setting]]"),
        ('"tie break"', '"Tie_Break"'),
        ('"no"', "false"),
        (
            'ongoing = [{ when = "draws sea green", do = [{ say = "Shout." }], once = true }]',
            '[[trick.ongoing]]\nwhen = "draws sea green"\ndo.say = "Shout."\nonce = true',
        ),
    ],
)
def test_a_pack_reads_alike_however_it_was_typed(clean, typed):
    assert clean in CLEAN
    assert entries(CLEAN.replace(clean, typed)) == ENTRIES


def test_text_that_looks_like_toml_stays_text():
    text = "[[trick]]\nname = '[/] True # “x”'\non_reveal = { say = '''\n[[trick]]\n[[[[[[[[[[''' }"
    assert entries(text) == [Trick(name="[/] True # “x”", on_reveal=(Say(say="[[trick]] [[[[[[[[[["),))]


def test_every_fault_is_reported_at_once_with_its_file_line_card_key_and_nearest_word(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text("""\
[[trick]]
name = "One"
szie = 2
half = "botom"
ongoing = [{ when = "draws red", do = "pass" }, { when = "draws rde", do = "gian 1 vp" }]
[[trick]]
name = "Two"
half = top
[[trik]]
[[trick]]
name = "Three"
follows = "Fuor"
[[trick]]
name = "Four"
[[trick]]
name = "FOUR"
[[setting]]
name = "tie brake"
value = "no"
""")
    with pytest.raises(PackError) as error:
        read_pack(path, [GAME])
    assert [fault.removeprefix(f"{path}:") for fault in error.value.faults] == [
        '3: trick "One": szie: "szie" is not a known key. Did you mean "size"?',
        '4: trick "One": half: "botom" is not a known value. Did you mean "bottom"? '
        "The choices are top and bottom.",
        '5: trick "One": ongoing 2, when: "draws rde" is not a known trigger. Did you mean "draws red"?',
        '5: trick "One": ongoing 2, do 1: "gian 1 vp" is not a known effect. Did you mean "gain 1 vp"?',
        '8: trick "Two": "half = top" is not valid TOML. Put text in double quotes, as in name = "Bide".',
        '9: trik: "trik" is not a known kind of card. Did you mean "trick"?',
        '12: trick "Three": follows: "Fuor" is not a known trick. Did you mean "Four"?',
        '15: trick "FOUR": It is given twice: see line 13. Rename or delete one.',
        '18: setting "tie brake": name: "tie brake" is not a known setting. Did you mean "tie break"?',
    ]


@pytest.mark.parametrize(
    ("clean", "typed", "cause"),
    [
        ('"marbles"', '"marbels"', 'Did you mean "marbles"'),
        ('name = "Lag"', "", "name: This is missing"),
        ('name = "Lag"', 'nmae = "Lag"', 'Did you mean "name"'),
        ('name = "Lag"', 'name = "L\\u001b[2Jag"', "control character (U+001B)"),
        ('name = "Lag"', 'name = "Lag', 'A double quote (") is missing'),
        ('name = "Lag"', "name: Lag", "with ="),
        ("size = 2", "size = 2\nSize = 3", "given twice"),
        ("size = 2", "size = 2\nsize = 3", "given twice"),
        ("size = 2", "size = 10", "10 is too high: the most is 9"),
        ("size = 2", "size = 2.5", "2.5 is not a whole number"),
        ("size = 2", "size = true", "true is not a whole number"),
        ("size = 2", "size = 0x" + "f" * 5000, "too long"),
        ("size = 2", "size =", "no value"),
        ("size = 2", "\x1b[32msize = 2", "control code"),
        ("on_reveal", "on reveal", "Join the words"),
        ('["gain 1 vp"]', '["gain 1 vp"', "closing ]"),
        ('["gain 1 vp"]', '"gain 1 vp", "pass"', "square brackets"),
        ('["gain 1 vp"]', "[{ gain = 1 }]", "must be a phrase in quotes"),
        ('["gain 1 vp"]', '[{ sya = "Shout." }]', 'Did you mean "say"'),
        ('"no"', '"maybe"', "The choices are yes and no"),
        ("[[setting]]", "[[checklist]]", "not a known kind of card"),
    ],
)
def test_one_mistake_gives_one_message_that_names_its_cause(clean, typed, cause):
    (fault,) = faults(CLEAN.replace(clean, typed))
    assert cause in fault
    assert "\x1b" not in fault


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a pack of cards"),
        (b"#" * 1_000_001, "over 1 MB"),
        (b"[[trick]]\n" * 2001, "over 2,000 cards"),
        (b"trick = [" + b"{}," * 2001 + b"]", "over 2,000 cards"),
        (b"a = " + b"[" * 100_000, "over 8 levels"),
        (b"a = " + b"{a=" * 100_000, "over 8 levels"),
        (b"a." * 100_000 + b"a = 1", "over 8 levels"),
        (b"\xff\xd8\xff\xe0\x00\x10JFIF", "not a pack of cards"),
        (b'{\n"trick": []}', "not a pack of cards"),
        (b"game,date,score\nmarbles,2026-01-01,3\n", "not a pack of cards"),
        *((CLEAN.encode(other), "save it as UTF-8") for other in ("utf-16", "utf-16-le", "utf-32", "cp1252")),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_pack_is_refused_in_one_line(data, cause):
    (fault,) = faults(data)
    assert cause in fault


def test_two_thousand_cards_are_allowed():
    assert len(entries("".join(f'[[trick]]\nname = "{number}"\n' for number in range(2000)))) == 2000


@pytest.mark.parametrize(("name", "cause"), [("absent.toml", "no such file"), ("", "cannot be read")])
def test_a_file_that_cannot_be_read_is_named(tmp_path, name, cause):
    with pytest.raises(PackError, match=cause) as error:
        read_pack(tmp_path / name, [GAME])
    assert str(tmp_path) in str(error.value)


def test_a_pack_that_fits_two_games_must_name_one():
    twin = type("Twin", (Game,), {"name": "twin", "title": "Twin"})()
    with pytest.raises(PackError, match='game = "marbles" or game = "twin"'):
        parse_pack('[[trick]]\nname = "Lag"', [GAME, twin])
    assert parse_pack('game = "twin"\n[[trick]]\nname = "Lag"', [GAME, twin]).game == "twin"


def test_a_save_keeps_source_labels_and_checklists():
    cards = Cards([*ENTRIES, Trick(name="Lag", source="printed"), Checklist(name="Go", steps=("Sit.",))])
    assert load_cards(GAME, json.loads(json.dumps(dump_cards(cards)))) == cards


@pytest.mark.parametrize("data", [None, [3], [{}], [{"kind": "trick"}], [{"kind": "trick", "name": []}]])
def test_damaged_cards_in_a_save_are_a_clear_error(data):
    with pytest.raises(RivalError, match="The game's cards"):
        load_cards(GAME, data)
