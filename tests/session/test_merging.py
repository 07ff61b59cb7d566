"""Carrying backups between two devices. The files in tests/saves/backups were written by 784b203."""

import random
import shutil
import time
import zipfile

import pytest

from rival.engine.cards.entries import SettingValue
from rival.engine.errors import RivalError
from rival.games import registry
from rival.games.wonderland.cards.models import Tactic, TacticsCard
from rival.session import Session, backup, library, transfer
from rival.session.timeline import Timeline
from rival.storage.packs.collection import Collection
from rival.storage.preferences import Preferences
from tests.saves.make import HERE
from tests.session.playing import FIRST_TURN, GAMES, SETUP, duel, finish, play, play_on

pytestmark = pytest.mark.usefixtures("toy")
RELEASED = HERE / "backups"
WONDERLAND = registry.load("wonderland")
CARD = TacticsCard(tactic="Bold", move=2, half="top", region="Red Keep", ally="Rose")
BOLD = Tactic(name="Bold", halt=("lead >= 4",), on_reveal=("gain 1 vp",))


@pytest.fixture
def carry(use, tmp_path):
    """Back one device up and import that on another, which is then the one in use."""

    def carry(source, target):
        use(source)
        (file := tmp_path / "all.zip").write_bytes(backup.backup().data)
        use(target)
        return backup.import_any(file)

    return carry


@pytest.fixture
def agreed(carry):
    """What `look` finds on both devices after a backup has gone each way."""

    def agreed(look):
        carry("home", "phone")
        on_the_phone = look()
        carry("phone", "home")
        assert look() == on_the_phone
        assert carry("home", "phone").lines[1:] == []
        return on_the_phone

    return agreed


def cards():
    return Collection(WONDERLAND)


def held():
    return set(cards().own())


def change(entry, **parts):
    return cards().edit((entry, entry.model_copy(update=parts)))[0]


def only_game():
    (row,) = library.list_games()
    return row


@pytest.mark.parametrize("taps", [[], ["right"]], ids=["untouched", "tapped once"])
def test_a_stale_copy_with_a_fast_clock_leaves_a_finished_game_finished(
    taps, use, carry, agreed, monkeypatch
):
    duel("", "", "1")
    carry("home", "phone")
    use("home")
    result = play_on(Session.open("1"), random.Random(1), by_default=1).head.summary
    use("phone")
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now + 3600)
    play(Session.open("1"), *taps)
    imported = carry("phone", "home")
    assert (only_game().summary, len(imported.conflicts)) == (result, len(taps))
    assert agreed(lambda: only_game().summary) == result
    assert len(Timeline(Session.open("1")).forks()) == len(taps)


def test_an_undo_travels_and_an_older_backup_does_not_take_it_back(use, carry, tmp_path):
    duel(*SETUP, *FIRST_TURN)
    carry("home", "phone")
    older = (tmp_path / "all.zip").rename(tmp_path / "older.zip")
    Session.open("1").jump(3)
    carry("phone", "home")
    backup.import_any(older)
    assert (Session.open("1").step, Session.open("1").said[0].text) == (3, "Back to Round 1, Turn 1.")


def test_an_open_game_catches_up_with_an_import_and_takes_the_next_answer(carry):
    game, stale = duel(*SETUP), Session.open("1")
    carry("home", "phone")
    play(Session.open("1"), "left")
    carry("phone", "home")
    game.refresh()
    assert play(game, "3").step == 5
    with pytest.raises(RivalError, match="moved on"):
        stale.undo()


def test_a_second_rename_and_a_cleared_note_travel(use, carry, agreed):
    duel()
    library.rename("1", "Sunday"), library.set_note("1", "Close")
    carry("home", "phone")
    library.rename("1", "Monday")
    use("home")
    library.set_note("1", "")
    assert agreed(lambda: (only_game().name, only_game().note)) == ("Monday", "")


def test_two_notes_are_both_kept_once_however_often_they_travel(use, carry, agreed):
    duel()
    carry("home", "phone")
    library.set_note("1", "On the train")
    use("home")
    library.set_note("1", "Close")
    assert carry("home", "phone").conflicts == [
        'Game 1 got two notes, and keeps both: "Close / On the train".'
    ]
    assert {agreed(lambda: only_game().note) for _ in range(5)} == {"Close / On the train"}
    library.set_note("1", "Close")
    assert agreed(lambda: only_game().note) == "Close"


def test_deleting_a_game_travels_unless_it_was_played_on_meanwhile(use, carry, agreed):
    duel(), duel()
    carry("home", "phone")
    play(Session.open("2"), "Magpie")
    use("home")
    library.delete("1"), library.delete("2")
    assert agreed(lambda: [row.id for row in library.list_games()]) == ["2"]
    library.restore("1")
    assert agreed(lambda: len(library.list_games())) == 2


def test_importing_the_export_of_a_deleted_game_brings_it_back(tmp_path):
    transfer.write_out(tmp_path / "game.json", transfer.exported(duel()))
    library.delete("1")
    assert "It is back" in backup.import_any(tmp_path / "game.json").message
    assert only_game().id == "1"


def test_a_setting_travels_each_time_that_it_changes(use, carry, agreed):
    for value in ("off", "on", "off"):
        use("phone")
        Preferences.load().change("hints", value)
        cards().put(SettingValue(name="handicap", value="-10" if value == "on" else "10"))
        assert agreed(lambda: (Preferences.load().hints, held())) == (value, held())


@pytest.fixture
def shared(carry):
    """Both devices have a tactic and its card, and the phone is in use."""
    cards().put_all([BOLD, CARD])
    carry("home", "phone")


@pytest.mark.usefixtures("shared")
class TestCards:
    def test_a_changed_move_stays_one_card_and_is_said(self, carry, agreed):
        moved = change(CARD, move=3)
        assert carry("phone", "home").changes == [
            '"Bold 2, top, Red Keep, Rose" has changed: move 3 in place of 2.'
        ]
        assert agreed(held) == {BOLD, moved}

    def test_a_deleted_card_stays_deleted_and_is_among_the_earlier_ones(self, use, agreed):
        cards().remove(CARD)
        assert agreed(held) == {BOLD}
        use("home")
        assert [each.entry for each in cards().earlier()] == [CARD]
        cards().put(CARD)
        assert agreed(held) == {BOLD, CARD}

    def test_a_deletion_that_was_taken_back_deletes_nothing_elsewhere(self, carry, agreed):
        cards().remove(CARD)
        cards().put(CARD)
        assert carry("phone", "home").changes == []
        assert held() == agreed(held) == {BOLD, CARD}

    def test_a_card_that_was_deleted_and_restored_takes_a_change_from_elsewhere(self, use, agreed):
        cards().remove(CARD)
        cards().put(CARD)
        use("home")
        moved = change(CARD, move=3)
        assert agreed(held) == {BOLD, moved}

    def test_a_new_card_with_the_name_of_a_deleted_one_travels(self, carry, agreed):
        cards().remove(BOLD)
        cards().put(other := Tactic(name="Bold", halt=("can bust",)))
        carry("phone", "home")
        assert held() == agreed(held) == {other, CARD}

    def test_a_line_corrected_by_hand_travels_and_each_file_keeps_its_comments(self, use, agreed):
        cards().path.write_text(cards().path.read_text().replace("lead >= 4", "lead >= 5"))
        use("home")
        cards().path.write_text(cards().path.read_text().replace('name = "Bold"', 'name = "Bold"  # mine'))
        assert agreed(held) == {BOLD.model_copy(update={"halt": ("lead >= 5",)}), CARD}
        use("home")
        assert "# mine" in cards().path.read_text()

    def test_changes_to_different_parts_are_both_taken(self, use, carry, agreed):
        change(change(CARD, move=3), half="bottom")
        change(BOLD, name="Brave")
        use("home")
        change(BOLD, halt=("lead >= 5",))
        change(CARD, ally="Flamingo")
        assert carry("home", "phone").conflicts == []
        assert agreed(held) == {
            Tactic(name="Brave", halt=("lead >= 5",), on_reveal=("gain 1 vp",)),
            TacticsCard(tactic="Brave", move=3, half="bottom", region="Red Keep", ally="Flamingo"),
        }

    def test_two_changes_to_one_part_leave_one_card_in_use_and_keep_the_other(self, use, carry, agreed):
        three = change(CARD, move=3)
        use("home")
        four = change(CARD, move=4)
        (conflict,) = carry("home", "phone").conflicts
        assert "changed on both devices" in conflict and "Earlier" in conflict
        (used,) = agreed(held) - {BOLD}
        for device in ("home", "phone"):
            use(device)
            assert {used, *(each.entry for each in cards().earlier())} == {CARD, three, four}
        assert {BOLD, change(used, move=5)} == agreed(held)

    def test_a_conflict_in_one_part_keeps_each_sides_changes_to_the_others(self, use, agreed):
        change(CARD, move=3, half="bottom")
        use("home")
        change(CARD, move=4, ally="Flamingo")
        (used,) = agreed(held) - {BOLD}
        assert (used.half, used.ally, used.move in (3, 4)) == ("bottom", "Flamingo", True)

    def test_a_change_back_after_a_merge_on_both_devices_is_kept(self, use, carry, agreed, tmp_path):
        change(CARD, move=3)
        (phones := tmp_path / "phone.zip").write_bytes(backup.backup().data)
        use("home")
        change(CARD, half="bottom")
        carry("home", "phone")
        both = CARD.model_copy(update={"move": 3, "half": "bottom"})
        change(both, move=2)
        use("home")
        backup.import_any(phones)
        change(both, ally="Flamingo")
        assert carry("home", "phone").conflicts == []
        assert agreed(held) == {BOLD, CARD.model_copy(update={"half": "bottom", "ally": "Flamingo"})}

    def test_a_change_outlasts_a_deletion(self, use, carry, agreed):
        moved = change(CARD, move=3)
        use("home")
        cards().remove(CARD)
        assert "deleted on one device and changed on the other" in carry("phone", "home").conflicts[0]
        assert agreed(held) == {BOLD, moved}

    @pytest.mark.parametrize("then_added", [[], [Tactic(name="Shy")]])
    def test_a_lost_file_deletes_nothing_elsewhere_and_a_backup_brings_it_back(
        self, then_added, carry, agreed
    ):
        cards().path.unlink()
        cards().put_all(then_added)
        carry("phone", "home")
        assert agreed(held) == {BOLD, CARD, *then_added}

    def test_a_fault_in_the_file_deletes_nothing_elsewhere_and_holds_a_merge_back(self, carry, agreed):
        text = cards().path.read_text()
        cards().path.write_text(text.replace("move = 2", "move = two"))
        carry("phone", "home")
        assert held() == {BOLD, CARD}
        moved = change(CARD, move=3)
        assert "Mend it, and import again" in carry("home", "phone").conflicts[0]
        cards().path.write_text(text)
        assert agreed(held) == {BOLD, moved}


def test_a_card_renamed_to_the_old_name_of_another_keeps_its_own_lines(carry, agreed):
    cards().put_all([shy := Tactic(name="Shy", halt=("lead >= 1",)), BOLD])
    carry("home", "phone")
    shy, bold = change(shy, name="Timid"), change(BOLD, name="Shy")
    carry("phone", "home")
    assert held() == {shy, bold} == agreed(held)


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(12))
def test_whatever_one_device_does_with_a_few_names_the_other_ends_with_the_same_cards(seed, use, carry):
    chance, devices = random.Random(seed), ["home", "phone"]
    for _ in range(8):
        use(devices[0])
        for _ in range(chance.randint(1, 6)):
            new = Tactic(name=chance.choice("ABC"), halt=(f"lead >= {chance.randint(1, 3)}",))
            old = chance.choice([None, *cards().own()])
            if old and chance.random() < 0.4:
                cards().remove(old)
            else:
                cards().put(new, replacing=old)
        wanted = held()
        assert (carry(*devices).conflicts, held()) == ([], wanted)
        chance.shuffle(devices)


def test_devices_that_never_met_find_their_common_cards_in_the_files_versions(use, agreed):
    for device in ("phone", "home"):
        use(device)
        cards().put_all([BOLD, CARD, Tactic(name="Shy")])
    moved = change(CARD, move=3)
    cards().remove(Tactic(name="Shy"))
    assert agreed(held) == {BOLD, moved}


def test_a_card_entered_on_both_devices_keeps_the_fuller_one_and_two_that_differ_are_not_mixed(use, agreed):
    cards().put_all([Tactic(name="Bold"), one := Tactic(name="Shy", halt=("lead >= 1",))])
    use("phone")
    cards().put_all([BOLD, other := Tactic(name="Shy", on_reveal=("gain 2 vp",))])
    assert agreed(held) in ({BOLD, one}, {BOLD, other})


def test_opposite_corrections_made_before_two_devices_met_lose_no_card(use, agreed):
    three = CARD.model_copy(update={"move": 3})
    for device, first, then in (("home", CARD, 3), ("phone", three, 2)):
        use(device)
        cards().put_all([BOLD, first])
        change(first, move=then)
    assert agreed(held) in ({BOLD, CARD}, {BOLD, three})


def test_a_released_backup_imports_whole():
    assert backup.import_any(RELEASED / "laptop.zip").message == "Games: 3 added."
    finished, named = sorted(library.list_games(), key=lambda row: row.id)
    assert (finished.progress, Session.open("1").step) == ("Won 46 to 11", 234)
    assert (named.name, named.note, len(library.list_games(deleted=True))) == ("Sunday", "Close", 1)
    game = Session.open("2")
    assert finish(game.automaton, game.state, random.Random(1)).result
    assert Preferences.load().theme == "light"
    with zipfile.ZipFile(RELEASED / "laptop.zip") as zipped:
        for name in GAMES:
            collection = Collection(registry.load(name))
            assert collection.path.read_bytes() == zipped.read(f"collection/{name}.toml")
            assert collection.problems == []


@pytest.mark.sweep
def test_released_backups_of_two_devices_merge_and_undo_no_later_change(use, agreed):
    """On the phone, game 1 got one tap that the laptop never saw, and game 2 six more steps and a note."""
    backup.import_any(RELEASED / "laptop.zip")
    use("phone")
    backup.import_any(RELEASED / "phone.zip")

    def games():
        return sorted((row.summary.result or "", row.name, row.note) for row in library.list_games())

    assert agreed(games) == [("", "Sunday", "Close / On the train"), ("won", "", "")]
    assert Session.open("2").step >= 26
    library.rename("2", "Monday")
    card = next(entry for entry in held() if isinstance(entry, TacticsCard))
    change(card, move=9)
    before = games(), held()
    for name in ("laptop.zip", "phone.zip"):
        backup.import_any(RELEASED / name)
    assert (games(), held()) == before


def test_a_card_that_no_longer_reads_holds_back_nothing_else_of_a_released_backup(tmp_path):
    file = shutil.copyfile(RELEASED / "doubled-notes.zip", tmp_path / "all.zip")
    with zipfile.ZipFile(file, "a") as zipped:
        zipped.writestr("collection/wonderland.toml", '[[tactic]]\nname = "Shy"\n[[card]]\nmove = "odd"\n')
    assert "cannot be read" in backup.import_any(file).conflicts[0]
    assert (only_game().id, held()) == ("1", {Tactic(name="Shy")})
    assert '"odd"' in cards().path.read_text()


def test_a_released_backup_whose_note_was_doubled_past_the_limit_imports_with_each_part_once():
    backup.import_any(RELEASED / "doubled-notes.zip")
    assert sorted(only_game().note.split(" / ")) == [
        "Lost by one castle at the very end, after a long war",
        "Played on the train to Leeds, with the old bag of chips",
    ]
