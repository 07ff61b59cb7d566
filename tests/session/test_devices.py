"""Three devices with skewed clocks play, edit, delete, back up and import in any order.

For a longer search, set RIVAL_EXAMPLES to some hundreds.
"""

import os
import random
import tempfile
import time
from collections import Counter
from copy import deepcopy
from dataclasses import dataclass, field
from itertools import count, permutations
from pathlib import Path

import pytest
from hypothesis import Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from rival.games import registry
from rival.games.wonderland.cards.models import TacticsCard
from rival.session import Session, backup, library
from rival.session.play_log import plays_csv
from rival.session.timeline import Timeline
from rival.storage.packs.collection import Collection
from rival.storage.preferences import Preferences
from rival.storage.saves import catalog
from tests.session.playing import duel, play_on

EXAMPLES = 8 * int(os.environ.get("RIVAL_EXAMPLES", "3"))
SKEWS = (0, 3600, -86_400)
DEVICES, PICKS = st.integers(0, 2), st.integers(0, 999)
ACTIONS = {"finish", "undo", "label", "delete game", "edit", "by hand", "delete card", "conflict", "import"}


@dataclass
class Known:
    """What a device must know: all that was done on it, or on any device whose backup has reached it."""

    steps: set = field(default_factory=set)
    finished: set = field(default_factory=set)
    written: set = field(default_factory=set)
    """Each value that a label or a card was given, with what it is about. No value is given twice."""
    replaced: set = field(default_factory=set)
    """Those that were changed or deleted by someone who saw them."""

    def take(self, other):
        for name, known in vars(self).items():
            known |= getattr(other, name)

    def standing(self, about):
        return {value for what, value in self.written - self.replaced if what == about}


def collection():
    return Collection(registry.load("wonderland"))


def games():
    return sorted((*library.list_games(), *library.list_games(deleted=True)), key=lambda row: row.play_id)


def steps_of(session):
    timeline = Timeline(session)
    lines = (timeline.line_to(id) for id in timeline.steps)
    return {(session.head.play_id, *(step.answer for step in line)) for line in lines}


class Devices(RuleBasedStateMachine):
    def __init__(self, folder, done, clock):
        super().__init__()
        self.folder, self.done, self.clock = Path(tempfile.mkdtemp(dir=folder)), done, clock
        self.known, self.files, self.numbers = [Known() for _ in SKEWS], [], count(1)
        self.moves = count()

    def use(self, device):
        os.environ["RIVAL_HOME"], self.clock["skew"] = str(self.folder / str(device)), SKEWS[device]
        return self.known[device]

    def write(self, known, about, value):
        known.replaced |= {(about, old) for old in known.standing(about)}
        known.written |= {(about, value)} if value else set()

    @initialize()
    def start_together(self):
        self.start_a_game(0), self.start_a_game(0), self.add_a_card(0), self.add_a_card(0)
        self.carry(0, 1), self.carry(0, 2)

    @rule(device=DEVICES)
    def start_a_game(self, device):
        self.use(device).steps |= steps_of(duel("", "", "1"))

    @rule(device=DEVICES, pick=PICKS, steps=st.sampled_from([1, 3, 100]), undo=st.booleans())
    def play(self, device, pick, steps, undo):
        known = self.use(device)
        if rows := [row for row in library.list_games() if not row.summary.result]:
            game = Session.open(rows[pick % len(rows)].id)
            if undo and game.step > 3:
                game.undo()
                self.done["undo"] += 1
            known.steps |= steps_of(play_on(game, random.Random(pick), steps))
            if game.prompt is None:
                known.finished.add(game.head.play_id)
                self.done["finish"] += 1

    @rule(device=DEVICES, pick=PICKS, label=st.sampled_from(["name", "note"]))
    def label(self, device, pick, label):
        known = self.use(device)
        if rows := library.list_games():
            row, text = rows[pick % len(rows)], f"Text {next(self.numbers)}"
            (library.rename if label == "name" else library.set_note)(row.id, text)
            self.write(known, (row.play_id, label), text)
            self.done["label"] += 1

    @rule(device=DEVICES, pick=PICKS)
    def delete_or_restore_a_game(self, device, pick):
        self.use(device)
        row = games()[pick % len(games())]
        (library.restore if catalog.is_deleted(row.id) else library.delete)(row.id)
        self.done["delete game"] += 1

    @rule(device=DEVICES)
    def add_a_card(self, device):
        known, name = self.use(device), f"Card {next(self.numbers)}"
        collection().put(card := TacticsCard(tactic=name, move=1, half="top", region="Red Keep", ally="Rose"))
        self.write(known, name, card)

    @rule(device=DEVICES, pick=PICKS, how=st.sampled_from(["edit", "by hand", "delete card"]))
    def change_a_card(self, device, pick, how):
        """Its move is part of its name, so only its history tells that it is the same card."""
        known, cards = self.use(device), collection().own()
        if not cards:
            return
        card, move = cards[pick % len(cards)], next(self.moves) % 8 + 2
        new = card.model_copy(update={"move": move})
        if how == "delete card":
            collection().remove(card)
        elif (card.tactic, new) in set().union(*(each.written for each in self.known)):
            return
        elif how == "edit":
            collection().put(new, replacing=card)
        else:
            old, typed = (f'"{card.tactic}"\nmove = {each}' for each in (card.move, move))
            collection().path.write_text(collection().path.read_text().replace(old, typed))
        self.write(known, card.tactic, None if how == "delete card" else new)
        self.done[how] += 1

    @rule(device=DEVICES, value=st.sampled_from(["on", "off"]))
    def change_a_setting(self, device, value):
        self.use(device)
        Preferences.load().change("hints", value)

    @rule(device=DEVICES)
    def back_up(self, device):
        known, file = self.use(device), self.folder / f"{len(self.files)}.zip"
        file.write_bytes(backup.backup().data)
        self.files.append((file, deepcopy(known)))

    @rule(device=DEVICES, pick=PICKS)
    def import_any_earlier_backup(self, device, pick):
        file, theirs = self.files[-1 - pick % len(self.files)]
        self.use(device).take(theirs)
        imported = backup.import_any(file)
        self.done.update({"import": 1, "conflict": len(imported.conflicts)})
        self.check(device)
        merged = self.seen()
        assert (backup.import_any(file).lines[1:], self.seen()) == ([], merged)

    @rule(source=DEVICES, to=DEVICES)
    def carry(self, source, to):
        self.back_up(source)
        self.import_any_earlier_backup(to, 0)

    def check(self, device):
        known, rows, cards = self.use(device), games(), collection().own()
        plays = [row.play_id for row in rows]
        assert plays == sorted({step[0] for step in known.steps})
        assert {row.play_id for row in rows if row.summary.result} == known.finished
        counted = [row for row in library.list_games() if row.summary.result]
        assert len(plays_csv().splitlines()) == 1 + len(counted)
        for row in library.list_games():
            assert steps_of(Session.open(row.id)) == {step for step in known.steps if step[0] == row.play_id}
        for row, label in ((row, label) for row in rows for label in ("name", "note")):
            parts = sorted(filter(None, getattr(row, label).split(" / ")))
            assert parts == sorted(known.standing((row.play_id, label)))
        standing = {card for name, card in known.written - known.replaced if isinstance(name, str)}
        assert sorted(card.tactic for card in cards) == sorted({card.tactic for card in standing})
        assert set(cards) <= standing <= {*cards, *(each.entry for each in collection().earlier())}

    def seen(self):
        rows = [(row.play_id, row.name, row.note, row.summary, catalog.is_deleted(row.id)) for row in games()]
        places = {row.play_id: Session.open(row.id).position.saved for row in library.list_games()}
        return rows, places, set(collection().own()), Preferences.load().hints

    def teardown(self):
        """Each device imports what the other two had, in an order of its own."""
        if not self.files:
            return
        for device in range(3):
            self.back_up(device)
        seen = []
        for device, order in enumerate(list(permutations(range(3)))[::2]):
            for back in order:
                self.import_any_earlier_backup(device, back)
            seen.append(self.seen())
        assert seen[0] == seen[1] == seen[2]


@pytest.mark.sweep
def test_nothing_is_lost_or_counted_twice_and_a_full_exchange_leaves_all_agreed(toy, tmp_path, monkeypatch):
    done, clock, ticks = Counter(), {"skew": 0}, count(1_800_000_000)
    monkeypatch.setattr(time, "time", lambda: float(next(ticks) + clock["skew"]))
    run_state_machine_as_test(
        seed(1)(lambda: Devices(tmp_path, done, clock)),
        settings=settings(max_examples=EXAMPLES, stateful_step_count=30, phases=[Phase.generate]),
    )
    assert (+done).keys() == ACTIONS
