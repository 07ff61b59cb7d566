"""Someone who typed in their cards never loses one."""

import tomllib

import pytest

from rival.engine.errors import Refused
from rival.games import registry
from rival.games.wendake.cards.models import Challenge, TurnCard, TurnEffect
from rival.games.wonderland.cards.models import AllyChip, Tactic
from rival.session import Session
from rival.storage.packs import versions
from rival.storage.packs.collection import Collection
from rival.storage.packs.merging import Conflict
from tests.engine.marbles import GAME, Trick
from tests.storage.packs.real_packs import against_alice, read
from tests.storage.packs.test_collection import BY_HAND, FLICK, LAG, NEW, written


@pytest.fixture
def collection(tmp_path):
    return Collection(GAME, tmp_path)


def earlier(collection):
    return [each.entry for each in collection.earlier()]


def test_a_changed_and_a_deleted_card_are_among_the_earlier_ones(collection):
    written(collection, BY_HAND).put(Trick(name="Flick", size=5))
    collection.remove(LAG)
    assert {(each.entry, each.gone) for each in collection.earlier()} == {(FLICK, False), (LAG, True)}
    collection.put(FLICK)
    assert set(earlier(collection)) == {Trick(name="Flick", size=5), LAG}


def test_a_deleted_file_leaves_its_cards_among_the_earlier_ones(collection):
    collection.put_all([FLICK, LAG])
    collection.path.unlink()
    assert (collection.own(), set(earlier(collection))) == ([], {FLICK, LAG})


def test_old_versions_go_only_when_the_next_holds_all_their_text(collection, monkeypatch):
    monkeypatch.setattr(versions, "ALL_KEPT", 2)
    collection.put(FLICK)
    collection.remove(FLICK)
    for number in range(8):
        collection.put(Trick(name=f"Trick {number}"))
    assert earlier(collection) == [FLICK]
    assert len(list(collection.path.parent.glob("versions/*/*"))) <= 5


def test_what_the_first_release_set_aside_is_among_the_earlier_ones(collection):
    (folder := collection.path.parent / "replaced").mkdir(parents=True)
    (folder / "marbles-1.toml").write_text(BY_HAND)
    assert set(earlier(collection)) == {FLICK, LAG}


@pytest.mark.parametrize(
    "wipe",
    [lambda data: b"", lambda data: b"\n", lambda data: bytes(len(data)), lambda data: data[:60] + bytes(99)],
    ids=["emptied", "a blank line", "NULs", "NULs from the middle on"],
)
def test_a_wiped_file_is_a_problem_and_its_last_version_takes_its_place(collection, wipe):
    written(collection, BY_HAND).own()
    collection.path.write_bytes(wipe(collection.path.read_bytes()))
    assert "emptied or overwritten" in collection.problems[0]
    assert collection.own() == [FLICK, LAG]
    collection.put(NEW)
    assert collection.path.read_text().startswith(BY_HAND)
    assert (collection.own(), collection.problems) == ([FLICK, LAG, NEW], [])


def test_a_wiped_file_with_no_version_is_still_a_problem(collection):
    assert "emptied" in written(collection, "\0" * 500).problems[0]


def test_a_wiped_newest_version_gives_way_to_the_one_before(collection):
    collection.put(FLICK)
    collection.put(LAG)
    for path in (collection.path, max(collection.path.parent.glob("versions/*/*"))):
        path.write_bytes(bytes(80))
    assert collection.own() == [FLICK]


def test_deleting_the_last_card_of_a_bare_file_leaves_a_sound_one(collection):
    written(collection, '[[trick]]\nname = "Lag"\n').remove(LAG)
    assert (collection.own(), collection.problems) == ([], [])


def test_a_rename_keeps_an_edit_made_to_the_file_meanwhile(collection):
    written(collection, BY_HAND.replace("size = 2", "size = 4"))
    collection.edit((FLICK, FLICK.model_copy(update={"name": "Flip"})))
    assert collection.own() == [FLICK.model_copy(update={"name": "Flip", "size": 4}), LAG]


def test_two_edits_to_one_key_are_a_conflict_that_writes_nothing(collection):
    written(collection, text := BY_HAND.replace("size = 2", "size = 4"))
    edit = (FLICK, FLICK.model_copy(update={"size": 5}))
    with pytest.raises(Conflict, match="size"):
        collection.edit(edit)
    assert collection.path.read_text() == text
    collection.edit(edit, insist=True)
    assert (collection.own()[0].size, earlier(collection)[0].size) == (5, 4)


def test_adding_or_deleting_over_what_came_meanwhile_is_a_conflict(collection):
    written(collection, BY_HAND)
    with pytest.raises(Conflict):
        collection.edit((None, Trick(name="Lag", size=3)))
    with pytest.raises(Conflict):
        collection.remove(Trick(name="Lag", size=3))


@pytest.mark.parametrize(
    "lines",
    [("gain 1 vp", "pass"), ("gain 2 vp",), ("pass", "gain 1 vp"), ()],
    ids=["added", "changed", "inserted", "emptied"],
)
def test_a_comment_inside_a_list_outlasts_an_import(collection, lines):
    written(collection, BY_HAND).merge([new := FLICK.model_copy(update={"on_reveal": lines})])
    text = collection.path.read_text()
    assert "# top line" in text and collection.own() == [new, LAG]
    assert ('"Gain 1 VP",  # top line' in text) == ("gain 1 vp" in lines)


@pytest.mark.parametrize(
    "lines", [("pass", "gain 1 vp"), ("gain 2 vp", "pass", "pass"), ("pass", "gain 2 vp")]
)
def test_a_commented_list_takes_the_order_of_its_new_lines(collection, lines):
    text = BY_HAND.replace("# top line", '# top line\n    "pass",  # bottom line')
    written(collection, text).put(new := FLICK.model_copy(update={"on_reveal": lines}))
    assert collection.own() == [new, LAG]
    assert all(comment in collection.path.read_text() for comment in ("# top line", "# bottom line"))


def test_importing_twice_changes_nothing_and_a_replaced_card_is_kept(collection):
    pack = [Trick(name="Lag", size=3), NEW]
    assert "replaces your Lag" in written(collection, BY_HAND).merge(pack)
    text = collection.path.read_text()
    assert "You already had 2 of them" in collection.merge(pack)
    assert (collection.path.read_text(), earlier(collection)) == (text, [LAG])


def test_the_text_of_a_faulty_collection_is_a_sound_pack(collection):
    written(collection, BY_HAND.replace("size = 2", "size = two")).put(NEW)
    assert tomllib.loads(collection.text())["trick"] == [{"name": "Lag"}, {"name": "New"}]


def booklet(session, name, target):
    session.answer("my booklet")
    session.answer(name)
    while session.prompt.id != "learn.challenge.target":
        session.answer("")
    session.answer(str(target))
    return session


def targets():
    return {
        entry.name: entry.target
        for entry in Collection(registry.load("wendake")).cards().all(Challenge, True)
    }


def test_a_booklet_cannot_take_an_imported_challenges_name():
    Collection(registry.load("wendake")).merge([Challenge(name="Long winter", target=50)])
    with pytest.raises(Refused, match="already have"):
        booklet(Session.new("wendake", 1), "Long winter", 33)
    assert targets() == {"Long winter": 50}


def test_two_games_that_take_the_default_name_keep_both():
    first, second = Session.new("wendake", 1), Session.new("wendake", 2)
    booklet(first, "", 31)
    booklet(second, "", 32)
    assert sorted(targets().values()) == [31, 32]


def test_a_tactic_imported_before_a_game_asks_for_it_is_taken_and_not_asked():
    game, collection = against_alice(parts="deck"), Collection(registry.load("wonderland"))
    for answer in ("done", "new", "2", "top", "Red Keep", "Rose", "Bold"):
        game.answer(answer)
    collection.merge(read('[[tactic]]\nname = "Bold"\nhalt = "lead >= 4"'))
    game.answer("2 supporters")
    assert not game.prompt.learns and any(line.order for line in game.said)
    for cards in (collection.cards(), game.state.cards):
        assert {tactic.name: tactic.halt for tactic in cards.all(Tactic, True)} == {"Bold": ("lead >= 4",)}


def test_cards_follow_their_effect_when_another_takes_its_name():
    collection = Collection(registry.load("wendake"))
    collection.put_all([TurnEffect(name="Mine", rifles=1), TurnCard(effect="Mine", level=1, flags="none")])
    collection.learn(TurnEffect(name="Mine", rifles=2))
    assert [card.effect for card in collection.cards().all(TurnCard, True)] == ["Mine (earlier)"]


def test_a_game_that_has_seen_fewer_copies_takes_none_away():
    collection = Collection(registry.load("wendake"))
    collection.put(three := TurnCard(effect="Mine", level=1, flags="none", copies=3))
    assert (collection.learn(three.model_copy(update={"copies": 1})), collection.own()) == ("", [three])


def test_a_component_that_a_game_overwrites_is_said_and_kept():
    collection = Collection(registry.load("wonderland"))
    collection.put(four := AllyChip(ally="Rose", grade="strong", strength=4))
    assert "Earlier" in collection.learn(four.model_copy(update={"strength": 5}))
    assert earlier(collection) == [four]
