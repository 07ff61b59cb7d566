"""Any mix of answers, undos, amendments, corrections, restarts and transfers keeps a game whole.

For a longer search, set RIVAL_EXAMPLES to some hundreds.
"""

import os
import random
import tempfile
from collections import Counter
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from rival.engine.errors import Refused
from rival.session import Session, amend, transfer
from rival.session.collection import Collection
from rival.session.timeline import Timeline, undo_scene
from rival.storage.packs.merging import adds_nothing, place
from tests.session.playing import GAMES, imported, meddle, play_on, random_answer

EXAMPLES = int(os.environ.get("RIVAL_EXAMPLES", "3"))
ACTIONS = {"answer", "undo", "redo", "jump", "amend", "correct", "restart", "import"}
MOST_IMPORTED = 15 * EXAMPLES
"""An import checks every step, so a quick search imports only short games, once each."""
PICKS = st.integers(0, 9999)
CHANCES = PICKS.map(random.Random)


class Table(RuleBasedStateMachine):
    """The model is the state that each step had when it was first seen, and the line that was last walked."""

    def __init__(self, game, folder, done):
        super().__init__()
        self.game, self.done = game, done
        self.folder, self.seen, self.amends = folder, {}, set()
        self.imported = self.deleted = False
        self.use_a_new_folder()

    def use_a_new_folder(self):
        os.environ["RIVAL_HOME"] = tempfile.mkdtemp(dir=self.folder)
        self.entries = set()

    @property
    def here(self):
        return self.session.position.step

    def play(self, chance, steps):
        for _ in range(steps):
            play_on(self.session, chance, 1, by_default=0.7)
            self.remember()

    def remember(self):
        state = self.session.state.model_dump_json()
        assert self.seen.setdefault(self.here.id, (state, self.here.cards)) == (state, self.here.cards)

    @initialize(seed=PICKS, depth=st.sampled_from([25, 45, 0]))
    def start(self, seed, depth):
        self.session = Session.new(self.game, seed)
        self.remember()
        self.play(random.Random(seed), depth)

    @precondition(lambda self: self.session.prompt)
    @rule(chance=CHANCES, steps=st.integers(1, 8))
    def answer(self, chance, steps):
        self.play(chance, steps)
        self.done["answer"] += 1

    @precondition(lambda self: self.session.can_undo)
    @rule()
    def undo(self):
        left = self.here
        self.session.undo()
        assert self.session.can_redo
        if (self.here.id, left.id) not in self.amends:
            assert (self.here.id, self.session.find(left.number).id) == (left.parent, left.id)
        self.done["undo"] += 1

    @precondition(lambda self: self.session.can_undo)
    @rule()
    def undo_turn(self):
        step = self.session.step
        undo_scene(self.session)
        assert self.session.step < step

    @precondition(lambda self: self.session.can_redo or self.session.can_undo)
    @rule()
    def redo(self):
        if not self.session.can_redo:
            self.undo()
        left = self.here
        self.session.redo()
        assert self.here.parent == left.id or (left.id, self.here.id) in self.amends
        self.done["redo"] += 1

    @rule(back=PICKS)
    def jump(self, back):
        ids = sorted(Timeline(self.session).steps, reverse=True)
        assert set(ids) >= self.seen.keys()
        self.session.go_to(target := ids[back % min(len(ids), 30)])
        assert self.here.id == target
        self.done["jump"] += 1

    @precondition(lambda self: self.session.step)
    @rule(chance=CHANCES)
    def amend(self, chance):
        step = self.session.step
        for number in chance.sample(range(step), min(step, 3)):
            with suppress(Refused):
                answer = random_answer(amend.question(self.session, number), chance, by_default=0)
                plan = amend.plan(self.session, number, answer)
                break
        else:
            return
        old = [self.session.find(n).answer for n in range(number + 2, step + 1)]
        before = self.here
        amend.accept(self.session, plan)
        self.amends.add((before.id, self.here.id))
        self.session.undo()
        assert self.here == before
        self.session.redo()
        assert self.session.position.saved == plan.steps[-1].saved
        # The answers to questions that the new answer removed are skipped. The rest keep their order.
        kept, later = (
            [self.session.find(n).answer for n in range(number + 2, self.session.step + 1)],
            iter(old),
        )
        assert all(answer in later for answer in kept)
        assert len(kept) < len(old) or not plan.stopped
        self.done["amend"] += 1

    @rule(chance=CHANCES)
    def correct(self, chance):
        before = self.here
        if meddle(self.session, chance):
            assert self.here.parent == before.id
            self.done["correct"] += 1
        else:
            assert self.here == before

    @rule()
    def restart(self):
        before = self.session
        before.close()
        self.session = Session.open()
        assert (self.session.id, self.here) == (before.id, before.position.step)
        self.done["restart"] += 1

    @precondition(lambda self: not self.imported and len(self.seen) <= MOST_IMPORTED)
    @rule()
    def export_and_import(self):
        self.imported = True
        before, file = self.session, Path(os.environ["RIVAL_HOME"]) / "game.json"
        transfer.write_out(file, text := transfer.exported(before))
        self.use_a_new_folder()
        self.session = Session.open(imported(file))
        assert (self.session.said, transfer.exported(self.session)) == (before.said, text)
        self.done["import"] += 1

    @precondition(lambda self: self.entries and not self.deleted)
    @rule(pick=PICKS)
    def delete_a_card_in_another_window(self, pick):
        self.deleted = True
        collection = Collection(self.session.automaton)
        if mine := collection.own():
            collection.remove(mine[pick % len(mine)])

    @invariant()
    def no_entry_of_the_collection_is_lost(self):
        """test_collection_machine.py tries the collection harder. Here, real games write to it."""
        collection = Collection(self.session.automaton)
        held = collection.own()
        kept = [*held, *(each.entry for each in collection.earlier())]
        self.entries.update(held)
        for entry in self.entries.difference(kept):
            assert any(place(each) == place(entry) and adds_nothing(entry, each) for each in held)

    @invariant()
    def the_game_is_whole_and_saved(self):
        live, saved = self.session, Session.open(self.session.id)
        self.remember()
        assert live.automaton.faults(live.state) == []
        assert (saved.state, saved.said, saved.can_redo) == (live.state, live.said, live.can_redo)
        assert saved.head.summary == live.automaton.summary(live.state)
        assert live.automaton.view(live.state).heading
        assert live.notices == saved.notices == []
        if live.prompt:
            assert (saved.prompt.id, saved.prompt.default) == (live.prompt.id, live.prompt.default)
            assert live.prompt.answers()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.sweep
def test_any_mix_of_actions_keeps_the_game_whole(game, tmp_path):
    done = Counter()
    for number in range(8):
        run_state_machine_as_test(
            seed(number)(lambda: Table(game, tmp_path, done)),
            settings=settings(max_examples=EXAMPLES, stateful_step_count=20, phases=[Phase.generate]),
        )
        if done.keys() == ACTIONS:
            break
    assert done.keys() == ACTIONS
