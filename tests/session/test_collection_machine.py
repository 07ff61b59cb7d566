"""Two windows, games, imports and an editor all change one collection, and no entry is ever lost.

For a longer search, set RIVAL_EXAMPLES to some hundreds.
"""

import os
import tempfile
from collections import Counter
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from rival.engine.errors import Refused
from rival.session.collection import Collection, Conflict
from rival.storage.packs import writer
from tests.engine.marbles import GAME, Trick

EXAMPLES = 3 * int(os.environ.get("RIVAL_EXAMPLES", "3"))
NAMES, SIZES, WINDOWS = st.sampled_from("ABCD"), st.integers(1, 5), st.integers(0, 1)
TRICKS = st.builds(Trick, name=NAMES, size=SIZES, half=st.sampled_from(["top", "bottom"]))
CHANGES = st.one_of(st.builds(dict, name=NAMES), st.builds(dict, size=SIZES))
ACTIONS = {"edit", "conflict", "merged edit", "delete", "learn", "import", "by hand", "wipe", "break", "mend"}
FAULT = "\n[[trick]]\noops\n"


def unnamed(entries):
    return {(entry.size, entry.half) for entry in entries}


class Windows(RuleBasedStateMachine):
    """The model is every entry that the collection has held, and what each window last saw of it."""

    def __init__(self, folder, done):
        super().__init__()
        home = Path(tempfile.mkdtemp(dir=folder))
        self.windows, self.done = [Collection(GAME, home), Collection(GAME, home)], done
        self.path = self.windows[0].path
        self.windows[0].put_all([Trick(name="A"), Trick(name="B", size=2)])
        self.seen = [window.own() for window in self.windows]
        self.ever = set()

    @property
    def held(self):
        return {entry.name: entry for entry in self.windows[0].own()}

    @rule(window=WINDOWS)
    def look(self, window):
        self.seen[window] = self.windows[window].own() or self.seen[window]

    @rule(window=WINDOWS, which=st.integers(0, 9), change=CHANGES, insist=st.booleans())
    def edit(self, window, which, change, insist):
        old, before = self.seen[window][which % len(self.seen[window])], self.held
        try:
            (new,) = self.windows[window].edit((old, old.model_copy(update=change)), insist=insist)
        except Conflict:
            assert self.held == before and not insist
            self.done["conflict"] += 1
            return
        edited = {key: value for key, value in change.items() if value != getattr(old, key)}
        assert self.held[new.name] == new == before.get(old.name, old).model_copy(update=edited)
        assert insist or all(self.held[name] == before[name] for name in before.keys() - {old.name})
        self.done["edit" if before.get(old.name) == old else "merged edit"] += 1

    @rule(window=WINDOWS, which=st.integers(0, 9))
    def delete(self, window, which):
        old, before = self.seen[window][which % len(self.seen[window])], self.held
        with suppress(Conflict, Refused):
            self.windows[window].remove(old)
            self.done["delete"] += 1
        assert set(before.values()) - set(self.held.values()) <= {old}

    @rule(window=WINDOWS, trick=TRICKS)
    def learn_in_a_game(self, window, trick):
        before = self.held
        notice = self.windows[window].learn(trick)
        assert self.held[trick.name] == trick
        assert unnamed(self.held.values()) >= unnamed(before.values())
        assert bool(notice) == (before.get(trick.name, trick) != trick)
        self.done["learn"] += 1

    @rule(window=WINDOWS, trick=TRICKS)
    def import_a_pack(self, window, trick):
        before = self.held
        self.windows[window].merge([trick])
        assert self.held == before | {trick.name: trick}
        self.ever.add(trick)
        self.done["import"] += 1

    @rule(tricks=st.lists(TRICKS, min_size=1, max_size=3, unique_by=lambda trick: trick.name))
    def edit_by_hand(self, tricks):
        self.path.write_text(writer.appended("# Mine", tricks))
        self.done["by hand"] += 1

    @rule(nuls=st.booleans())
    def wipe(self, nuls):
        before = self.held
        self.path.write_bytes(bytes(self.path.stat().st_size if nuls else 0))
        assert self.windows[0].problems and self.held.keys() >= before.keys()
        self.done["wipe"] += 1

    @rule()
    def break_or_mend(self):
        text = self.path.read_text()
        if text.strip("\0"):
            self.path.write_text(text.replace(FAULT, "") if FAULT in text else text + FAULT)
            self.done["mend" if FAULT in text else "break"] += 1

    @invariant()
    def no_entry_is_lost(self):
        first, second = self.windows
        self.ever |= set(first.own())
        assert first.own() == second.own()
        assert self.ever <= {*first.own(), *(each.entry for each in second.earlier())}


@pytest.mark.sweep
def test_no_mix_of_windows_and_outside_edits_loses_an_entry(tmp_path):
    done = Counter()
    run_state_machine_as_test(
        seed(1)(lambda: Windows(tmp_path, done)),
        settings=settings(max_examples=EXAMPLES, stateful_step_count=25, phases=[Phase.generate]),
    )
    assert done.keys() == ACTIONS
