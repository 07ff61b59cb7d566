"""The cards of one kind, and one card of them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from zlib import crc32

from rival.engine.cards.entries import Entry, Kind
from rival.engine.cards.forms import Edit
from rival.engine.words import count
from rival.session.collection import drafts
from rival.ui.pages.collection.card_page import CardPage, overruling
from rival.ui.pages.collection.shelf import Shelf
from rival.ui.pages.page import Reading
from rival.ui.pages.sheet import Action, Block, Buttons, Sheet, Words
from rival.ui.pages.shell import Shell

_GROUPS = {True: "Yours", False: "Built in"}


class KindPage(Shelf):
    def __init__(self, shell: Shell, game: str, kind: Kind) -> None:
        super().__init__(shell, game)
        self._kind = kind
        self._deleted: list[Entry] = []

    def shown(self) -> None:
        super().shown()
        self._entries = sorted(self.cards.all(self._kind.model), key=lambda entry: not entry.own)
        self.cursor = max(0, min(self.cursor, len(self._entries) - 1))
        self._begun = self._draft(None) in drafts()

    def sheet(self) -> Sheet:
        kind, entry = self._kind, self._entries[self.cursor] if self._entries else None
        items = [
            Action(each.title, partial(self._open, each), group=_GROUPS[each.own], source=each.source)
            for each in self._entries
        ]
        shortcuts = [replace(action, reach="keyboard") for action in self._actions(entry)] if entry else []
        label = "Finish the new one" if self._begun else "Add"
        about = kind.about if entry else f"{kind.about} There is none yet."
        return Sheet(
            title=kind.label,
            aside=self.automaton.title,
            blocks=[*self._after_deleting(), *([Words(about.strip(), "quiet")] if about else [])],
            items=items,
            beside=partial(self._blocks, entry) if entry else None,
            actions=[Action(label, partial(self._form, None), ("a",), icon="add"), *shortcuts],
        )

    def _blocks(self, entry: Entry) -> list[Block]:
        lacks = [Words("The open game does not have this.", tone="orange")]
        return [*self.blocks(entry), *(lacks if self.game_lacks(entry) else [])]

    def _actions(self, entry: Entry) -> list[Action]:
        note = "" if entry.own else "Your version is kept beside the built-in one"
        actions = [Action("Edit", partial(self._form, entry), ("e",), note, icon="edit", strong=True)]
        if entry.own:
            delete = partial(overruling, self.shell, partial(self._delete, entry))
            actions.append(Action("Delete", delete, ("d", "delete"), icon="delete"))
        if self.game_lacks(entry):
            actions.append(Action("Use in game", partial(self._change_game, self.held(entry), entry), ("p",)))
        return actions

    def _open(self, entry: Entry) -> None:
        actions = self._actions(entry)
        actions[0].lit = True
        self.shell.open(Reading(self.shell, entry.title, self._blocks(entry), self._kind.label, actions))

    def _draft(self, start: Entry | None) -> str:
        """A draft is of one version of a card."""
        version = crc32(start.model_dump_json().encode()) if start else "new"
        return f"{self.automaton.name}: {self._kind.model.kind} {version}"

    def _form(self, start: Entry | None) -> None:
        form = partial(self.automaton.forms.whole, kind=self._kind, cards=self.cards, start=start)
        title = f"Edit {start.title}" if start else f"{self._kind.label}: add one"
        self.shell.open(CardPage(self, title, self._draft(start), form, self._saved))

    def _saved(self, edits: Sequence[Edit]) -> None:
        self.shell.return_to(self)
        self.shell.tell(f"Saved: {edits[0].new.title}." if edits else "Nothing was changed.")
        self._point_at([edit.new for edit in edits])
        self.offer_to_game(edits)

    def _point_at(self, entries: Sequence[Entry]) -> None:
        places = (place for place, each in enumerate(self._entries) if each in entries)
        self.cursor = next(places, self.cursor)

    def _delete(self, entry: Entry, insist: bool) -> None:
        self.collection.remove(entry, insist)
        self._deleted.append(entry)
        self.shell.return_to(self)
        self.shown()

    def _after_deleting(self) -> list[Block]:
        if not self._deleted:
            return []
        entry = self._deleted[-1]
        told = f"{entry.title} is deleted."
        if users := self.collection.naming(entry):
            told += f" It is still named by {count(len(users), 'card')} of yours."
        undo = partial(overruling, self.shell, partial(self._bring_back, entry))
        actions = [Action("Undo", undo, ("u", "ctrl+z"), icon="undo")]
        if self.matters(held := self.held(entry, own=True)):
            there = partial(self._change_game, held, None)
            actions.append(Action("Delete it in the open game too", there, ("g",)))
        return [Words(told, "strong"), Buttons(actions)]

    def _bring_back(self, entry: Entry, insist: bool) -> None:
        self.collection.edit((None, entry), insist=insist)
        self._deleted.pop()
        self.shown()
        self._point_at([entry])
        self.shell.tell(f"{entry.title} is back.")

    def _change_game(self, old: Entry | None, new: Entry | None) -> None:
        self.apply([(old, new)])
        self.shell.return_to(self)
