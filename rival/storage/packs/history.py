"""The history of a collection's cards: finding what has changed, and which cards a history comes to."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple

from rival.engine.automaton import Automaton
from rival.engine.cards.entries import Entry
from rival.storage.ancestry import History, Revisions
from rival.storage.packs.merging import Conflict, EntryId, place, rebased, yours
from rival.storage.saves.snapshots import dump_cards, load_cards

Fields = dict[str, Any]
"""An entry as a save holds it, without the keys that are at their defaults."""


class Card(NamedTuple):
    """One card, as all the revisions of it that still stand agree on it."""

    entry: Entry
    heads: Sequence[str]
    rivals: Sequence[Entry] = ()
    """Its other versions, where the same part was changed in two ways."""
    deleted: bool = False
    """One device deleted it while another changed it."""


class CardHistory(History):
    """A revision's value is an entry's fields, or None for its deletion."""

    def __init__(self, automaton: Automaton[Any], revisions: Revisions[Fields | None] | None = None) -> None:
        self._automaton = automaton
        self.cards: dict[EntryId, Card] = {}
        super().__init__(revisions)

    def take(self, revisions: Revisions[Any]) -> None:
        super().take(revisions)
        entries = {id: self._entry(self.value(id)) for id in self.heads() if self.value(id)}
        taken = set(map(place, entries.values()))
        cards = (self._card(heads, entries, taken) for heads in self._families(entries))
        self.cards = {place(card.entry): card for card in cards if card}

    def note_entries(self, entries: Iterable[Entry], unique: bool, whole: bool = True) -> None:
        """Note how these differ from its cards. Unless they are the `whole` collection, none is deleted."""
        held = {place(entry): entry for entry in entries}
        gone = [card.entry for key, card in self.cards.items() if key not in held and whole]
        renamed = _renamings(gone, [entry for key, entry in held.items() if key not in self.cards])
        deletions = self._deletions()
        for key, entry in held.items():
            old = self.cards.pop(renamed.get(key, key), None)
            if old is None and key in deletions:  # A card that is restored is still the same card.
                old = Card(entry, [self.add(_fields(entry), [deletions[key]], unique)])
            elif old is None:
                old = Card(entry, [self.add(_fields(entry))])
            elif old.entry != entry:
                old = Card(entry, [self.add(_fields(entry), old.heads, unique)])
            self.cards[key] = old
        for key in set(map(place, gone)) - set(renamed.values()):
            self.add(None, self.cards.pop(key).heads, unique)

    def has_had(self, fields: Fields) -> bool:
        """Whether some revision holds all that this one does."""
        return any(value and _within(fields, value) for value in self.values())

    def _entry(self, fields: Fields) -> Entry:
        (entry,) = load_cards(self._automaton, [fields])
        return yours(entry)

    def _deletions(self) -> dict[EntryId, str]:
        """The revision that deleted each card which is gone, by its last place."""
        standing = {head for card in self.cards.values() for head in card.heads}
        return {
            place(self._entry(self.value(parent))): head
            for head in self.heads()
            if head not in standing
            for parent in self.revisions[head][0]
            if parent in self.revisions and self.value(parent)
        }

    def _families(self, entries: dict[str, Entry]) -> list[list[str]]:
        """The heads, gathered by card: those that share an ancestor or a name are versions of one."""
        families: dict[object, set[object]] = {}
        for head in self.heads():
            family: set[object] = {*self.ancestors(head)}
            if head in entries:
                family.add(place(entries[head]))
            family = family.union(*(families.get(member, ()) for member in family))
            families |= dict.fromkeys(family, family)
        gathered: dict[int, list[str]] = {}
        for head in self.heads():
            gathered.setdefault(id(families[head]), []).append(head)
        return list(gathered.values())

    def _card(self, heads: list[str], entries: dict[str, Entry], taken: Collection[EntryId]) -> Card | None:
        if not (live := [head for head in heads if head in entries]):
            return None
        versions = list(dict.fromkeys(entries[head] for head in live))
        merged, rivals = self._merged(live)
        if place(merged) in taken and place(merged) not in map(place, versions):
            merged, *rivals = versions  # Together, the changes would make it another card that is here.
        return Card(merged, heads, rivals, len(live) < len(heads))

    def _merged(self, ids: Sequence[str]) -> tuple[Entry, list[Entry]]:
        """One entry with what each of these revisions changed, and the versions that lost in some part."""
        merged, rivals = self._entry(self.value(ids[0])), []
        for number, id in enumerate(ids[1:], 1):
            other = self._entry(self.value(id))
            shared = (self.ancestors(*ids[:number]) & self.ancestors(id)) - set(ids)
            bases = [base for base in self.part(shared).heads() if self.value(base)]
            if bases and (base := self._merged(bases)[0]).kind == merged.kind == other.kind:
                try:
                    merged = rebased(base, merged, other, insist=False)
                except Conflict:
                    merged = rebased(base, merged, other, insist=True)
                    rivals.append(other)
            elif _within(_fields(merged), _fields(other)):  # Of two entered apart, one may be less complete.
                merged = other
            elif not _within(_fields(other), _fields(merged)):
                rivals.append(other)
        return merged, rivals


def _fields(entry: Entry) -> Fields:
    return dump_cards([entry])[0]


def _within(fields: Fields, other: Fields) -> bool:
    return all(other.get(key) == value for key, value in fields.items() if key != "printed")


def _renamings(gone: Sequence[Entry], new: Sequence[Entry]) -> dict[EntryId, EntryId]:
    """The old place of each new entry that is mostly the same as one that is gone."""
    pairs = []
    for old in gone:
        for entry in (entry for entry in new if entry.kind == old.kind):
            before, after = _fields(old), _fields(entry)
            keys = (before.keys() | after.keys()) - {"kind", "printed"}
            differing = sum(before.get(key) != after.get(key) for key in keys)
            if differing <= len(keys) / 2 and entry.kind != "setting":
                pairs.append((differing, place(entry), place(old)))
    renamed: dict[EntryId, EntryId] = {}
    for _, key, old_key in sorted(pairs):
        if key not in renamed and old_key not in renamed.values():
            renamed[key] = old_key
    return renamed
