"""An open game. Every action is saved before it shows, or fails and changes nothing."""

import os
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from rival.engine import corrections
from rival.engine.automaton import Automaton
from rival.engine.cards.entries import Cards, Entry
from rival.engine.cards.language import Value
from rival.engine.errors import Refused, RivalError, RuleError
from rival.engine.lines import Line
from rival.engine.panels import Panel, Row, View
from rival.engine.play import Change
from rival.engine.prompts import AnyPrompt
from rival.games import registry
from rival.session import learning, positions
from rival.session.positions import Position, guarded
from rival.session.rewinding import Trail, amends_after, redo_target, rewound, route_to
from rival.storage.saves import backups, catalog
from rival.storage.saves.database import Save, reading, writing
from rival.storage.saves.errors import Damaged, Newer, Stale
from rival.storage.saves.history import Doing, Head, SavedStep, Snapshot
from rival.storage.saves.snapshots import write_cards

BACKUP_EVERY = 25
"""Writes between backups. A very long game waits longer, so that their cost for each step stays level."""
NO_GAME = "There is no saved game yet. Start one with `rival new`."
NOTHING_TO_UNDO = "There is nothing to undo: this is the first question."


class Session:
    automaton: Automaton[Any]
    position: Position
    head: Head
    can_redo: bool

    def __init__(self, game_id: str) -> None:
        self.id = game_id
        self.notices: list[str] = []
        """Things to tell the player once. The front end shows and clears them."""
        self._path = catalog.find(game_id)
        self._since_backup = 0
        self._turn: Position | None = None

    @classmethod
    def new(
        cls, game: str, seed: int | None = None, entries: Iterable[Entry] = (), cards: Cards | None = None
    ) -> "Session":
        """`entries` are laid over the collection, or over `cards` in its place, for this game only."""
        from rival.storage.packs import reread  # Resuming a game reads no packs.
        from rival.storage.packs.collection import Collection

        automaton = registry.load(game)
        collection = Collection(automaton)
        seed = int.from_bytes(os.urandom(4)) if seed is None else seed
        cards = (cards or collection.cards()).plus(*entries)
        first = positions.start(automaton, seed, cards, catalog.summaries(game))
        summary, now = automaton.summary(first.state), time.time()

        def fill(save: Save) -> None:
            save.set_head(Head(game, automaton.version, summary, now, now, seconds=0))
            save.add_cards(first.step.cards, write_cards(first.state.cards))
            save.add(Snapshot(first.step, first.saved))

        session = cls(catalog.create(fill))
        session.notices += [*collection.problems, *reread.notices(collection)]
        session._catch_up()
        session._back_up()
        catalog.note_played(session.id)
        return session

    @classmethod
    def open(cls, game_id: str | None = None, playing: bool = True) -> "Session":
        """Open a game, or the one last played. Unless `playing`, it does not become the last played."""
        game_id = catalog.last_played() if game_id is None else game_id
        if game_id is None:
            raise Refused(NO_GAME)
        session = cls(game_id)
        session.refresh()
        if playing:
            catalog.note_played(game_id)
            session._supply()
        return session

    def close(self) -> None:
        if self._since_backup:
            self._back_up()

    @property
    def state(self) -> Any:
        return self.position.state

    @property
    def prompt(self) -> AnyPrompt | None:
        return self.position.prompt

    @property
    def said(self) -> list[Line]:
        return list(self.head.said or self.position.step.lines)

    @property
    def rewound(self) -> bool:
        """`said` is what an undo, a redo or a jump leaves to do on the table, under its own headings."""
        return bool(self.head.anchor)

    @property
    def step(self) -> int:
        """How many steps led here."""
        return self.position.step.number

    @property
    def can_undo(self) -> bool:
        return self.step > (self.position.step.doing == "settle")

    def view(self, at: Position | None = None) -> View:
        at = at or self.position
        try:
            with guarded(self.automaton, f"drawing step {at.step.number}"):
                return self.automaton.view(at.state)
        except RuleError as error:
            return View(
                heading=[self.automaton.title], left=[Panel(title="Error", rows=[Row("", str(error))])]
            )

    def facts(self) -> dict[str, Value]:
        with guarded(self.automaton, f"reading the facts of step {self.step}"):
            return self.automaton.facts(self.state)

    def log(self, limit: int = 200) -> list[Line]:
        """The last lines said on this line of play, oldest first. It is empty if the save cannot be read."""
        with suppress(RivalError), reading(self._path) as save:
            return [line for step in save.line(self.position.step.id, limit) for line in step.lines][-limit:]
        return []

    def refresh(self) -> None:
        """Catch up with whatever an import or another window has done to this game."""
        try:
            self._catch_up()
        except Damaged as damage:
            self._recover(damage)

    def answer(self, text: str) -> None:
        try:
            then = positions.answered(self.automaton, self.position, text)
        except Refused:
            with self.reading() as save:  # It may be meant for another window's question.
                save.expect(self.head.revision)
            raise
        self.extend(self.position, [then])
        self._supply()

    def undo(self) -> None:
        """Take back the last step, or the Amend that led here."""
        with self.reading() as save:
            before = {after: before for before, after in save.expect(self.head.revision).amends}
            if not self.can_undo:
                raise Refused(NOTHING_TO_UNDO)
            step = self.position.step
            while step.id not in before and self.is_retired(save, step):
                step = save.step(step.parent)
        self.go_to(before.get(step.id, step.parent), "Undone: your Amend." if step.id in before else "")

    def redo(self) -> None:
        with self.reading() as save:
            head, here = save.expect(self.head.revision), self.position.step
            if not (target := redo_target(save, head, here)):
                raise Refused("There is nothing to redo.")
            amended = (here.id, target) in head.amends
            while not amended and (later := save.next(target)) and self.is_retired(save, save.step(later)):
                target = later
        self.go_to(target, "Redone: your Amend." if amended else "")

    def is_retired(self, save: Save, step: SavedStep) -> bool:
        """Whether this step now leads nowhere: a pause that is no longer made, or an answer that is gone."""
        if step.doing != "answer" or step.version == self.automaton.version or step.number < 2:
            return step.doing == "settle"
        before = self._look_at(save, step.parent)
        still_taken = before.prompt and before.prompt.id == step.prompt and before.prompt.accepts(step.answer)
        return not still_taken and before.question == self._look_at(save, step.id).question

    def jump(self, step: int) -> None:
        """Go to a step of this line of play by its number, backwards or forwards."""
        self.go_to(self.find(step).id)

    def find(self, step: int) -> SavedStep:
        line = self.line()
        if not 0 <= step < len(line):
            raise Refused(f"There is no step {step}: this line of play has steps 0 to {len(line) - 1}.")
        return line[step]

    def line(self) -> list[SavedStep]:
        """This line of play, from the first step to the last that can be redone."""
        with self.reading() as save:
            last = self.position.step.id
            while following := save.next(last):
                last = following
            return save.line(last)

    def past(self) -> list[SavedStep]:
        """From the first step to this one."""
        return self.line()[: self.step + 1]

    def go_to(self, id: int, heading: str = "") -> None:
        """Go to any saved step, on any line of play."""
        with self._mending(), writing(self._path) as save:
            head = save.expect(self.head.revision)
            reached, settled = positions.load(self.automaton, save, id)
            trail = self.trail(save, reached)
            route = route_to(save, self.position.step, reached.step)
            save.follow(route)
            if not settled:
                reached = self._settle(save, reached)
            in_setup = reached.step.chapter == save.step(1).chapter
            said = rewound(self.automaton, trail, reached, in_setup, heading)
            arrival = self._arrive(save, head._replace(anchor=trail.start.step.id, said=tuple(said)), reached)
        self._turn = trail.turn
        self._adopt(arrival, route)

    def extend(
        self, start: Position, steps: Sequence[Position], said: Sequence[Line] = (), amending: bool = False
    ) -> None:
        """Save steps that follow on from `start`, all or none, and go to the last."""
        with self._mending(), writing(self._path) as save:
            head = save.expect(self.head.revision)
            save.follow([*route_to(save, self.position.step, start.step), start.step])
            at, saved, last_id = start, [], save.last_id()
            for step in steps:
                at = _add(save, at, step)
                saved.append(at.step)
            head = amends_after(head, saved, amending, last_id)._replace(anchor=0, said=tuple(said))
            arrival = self._arrive(save, head, at)
        self._adopt(arrival, saved, given=saved[0].id)

    def effect(self, phrase: str) -> None:
        change = corrections.apply_effect(self.automaton, phrase)
        self._change("effect", change, str(self.automaton.language.effect(phrase)))

    def set_fact(self, name: str, value: str) -> None:
        self._change("correction", corrections.set_fact(self.automaton, name, str(value)))

    def move_piece(self, piece: str, source: str, target: str) -> None:
        self._change("correction", corrections.move_piece(self.automaton, piece, source, target))

    def put_on_top(self, piece: str, pile: str) -> None:
        self._change("correction", corrections.put_on_top(self.automaton, piece, pile))

    def reshuffle(self, pile: str) -> None:
        self._change("correction", corrections.reshuffle(self.automaton, pile))

    def edit_cards(self, old: Entry | None, new: Entry | None, keep_said: bool = False) -> None:
        """`keep_said` is for an edit that comes before this step's orders have been followed."""
        self._change("cards", corrections.edit_cards(self.automaton, old, new), keep_said=keep_said)

    @contextmanager
    def reading(self) -> Iterator[Save]:
        with self._mending(), reading(self._path) as save:
            yield save

    def position_at(self, id: int) -> Position:
        """A saved step as the present rules have it."""
        with self.reading() as save:
            return self._look_at(save, id)

    def trail(self, save: Save, towards: Position) -> Trail:
        """Where the pieces may stand, for a move to another position."""
        now = self.position
        if not self.head.anchor:
            return Trail(now, now, now)
        start, turn = self._look_at(save, self.head.anchor), self._turn or now
        same_way = (towards.step.number < self.step) == (self.step < turn.step.number)
        return Trail(start, turn if same_way else now, now)

    def _supply(self) -> None:
        """Not where a step can be redone: taking a card would leave that line of play."""
        if self.prompt and self.prompt.learns and not self.can_redo:
            from rival.session.collection import supply  # Most steps read no packs.

            supply(self)

    def _change(self, doing: Doing, change: Change[Any], phrase: str = "", keep_said: bool = False) -> None:
        then = positions.changed(self.automaton, self.position, doing, change, phrase)
        self.extend(self.position, [then], [*self.said, *then.step.lines] if keep_said else ())

    def _look_at(self, save: Save, id: int) -> Position:
        at, settled = positions.load(self.automaton, save, id)
        if settled:
            return at
        step = at.step._replace(version=self.automaton.version)
        return positions.settled(self.automaton, at)._replace(step=step)

    def _settle(self, save: Save, at: Position) -> Position:
        """Save what the present rules make of an old position. What followed that can still be redone."""
        redone = save.next(at.step.id)
        settled = _add(save, at, positions.settled(self.automaton, at))
        save.follow([save.step(redone)] if redone else [])
        return settled

    def _arrive(self, save: Save, head: Head, at: Position) -> tuple[Head, Position, bool]:
        with guarded(self.automaton, f"summing up step {at.step.number}"):
            summary = self.automaton.summary(at.state)
        head = head.played_at(time.time())._replace(cursor=at.step.id, revision=head.revision + 1)
        head = head._replace(summary=summary, version=self.automaton.version)
        save.set_head(head)
        learning.fill_in(self.automaton, save, at)
        return head, at, bool(redo_target(save, head, at.step))

    def _adopt(self, arrival: tuple[Head, Position, bool], way: Sequence[SavedStep], given: int = 0) -> None:
        """Follow a move that has been saved."""
        self.head, self.position, self.can_redo = arrival
        catalog.note_played(self.id)
        if any(step.learned for step in way):
            try:
                with reading(self._path) as save:
                    self.notices += filter(None, learning.teach(self.automaton, save, way, given))
            except (RivalError, OSError) as error:
                self.notices.append(f"This game knows it, but your collection was not updated. {error}")
        self._since_backup += 1
        if self._since_backup >= max(BACKUP_EVERY, self.head.cursor // 20):
            self._back_up()

    def _back_up(self) -> None:
        self._since_backup = 0
        try:
            try:
                backups.back_up(self.id)
            except Damaged as damage:
                self._recover(damage)
        except RivalError as error:
            self.notices.append(f"The game is saved, but its backup failed. {error}")

    def _catch_up(self) -> None:
        with reading(self._path) as save:
            head = save.head()
            self.automaton = registry.load(head.game)
            if head.version > self.automaton.version:
                raise Newer(self._path)
            at, settled = positions.load(self.automaton, save, head.cursor)
            learning.fill_in(self.automaton, save, at)
            self.head, self.position, self.can_redo = head, at, bool(redo_target(save, head, at.step))
        if not settled:
            with writing(self._path) as save:
                at = self._settle(save, at)
                head = save.expect(head.revision)._replace(said=(*self.said, *at.step.lines))
                self.head, self.position, self.can_redo = self._arrive(save, head, at)

    def _recover(self, damage: Damaged) -> None:
        self.notices.append(backups.recover(self.id, damage))
        self._catch_up()

    @contextmanager
    def _mending(self) -> Iterator[None]:
        """Catch up with another window, or mend a damaged save, and then say that the action was not done."""
        try:
            yield
        except Stale as stale:
            self._catch_up()
            raise RivalError(str(stale)) from None
        except Damaged as damage:
            self._recover(damage)
            raise RivalError(
                "The save was damaged and has been mended. Check the question, then try again."
            ) from None


def _add(save: Save, at: Position, then: Position) -> Position:
    """Store a step, unless it was taken before: then what followed it can still be redone."""
    step = learning.labelled(save, at, then)._replace(parent=at.step.id)
    for twin in save.children(at.step.id):
        if twin._replace(id=0) == step and save.snapshot(twin.id).state == then.saved:
            then = then._replace(step=twin)
            break
    else:
        then = then._replace(step=step._replace(id=save.last_id() + 1))
        if step.cards != at.step.cards:
            save.add_cards(step.cards, write_cards(then.state.cards))
        save.add(Snapshot(then.step, then.saved))
    save.follow([then.step])
    return then
