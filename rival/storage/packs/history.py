"""The history of a collection's cards: finding what has changed, and which cards a history comes to."""

from collections.abc import Collection, Iterable, Sequence
from itertools import permutations
from typing import Any, NamedTuple

from rival.engine.automaton import Automaton
from rival.engine.cards.entries import Entry
from rival.storage.ancestry import History, Revisions
from rival.storage.packs.faults import PackError
from rival.storage.packs.merging import EntryId, place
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
        for key, entry in held.items():
            old = self.cards.pop(renamed.get(key, key), None)
            if old is None:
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
        return entry.model_copy(update={"source": "yours"})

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
        card = Card(versions[0], heads, versions[1:], len(live) < len(heads))
        if not card.rivals:
            return card
        fields, losers = self._merged(live)
        try:
            merged = _worded(self._entry(fields), versions)
        except PackError:  # Each change is sound, but not both together.
            return card
        if place(merged) in taken and place(merged) not in map(place, versions):
            return card
        return card._replace(entry=merged, rivals=[entries[head] for head in losers])

    def _merged(self, heads: list[str]) -> tuple[Fields, list[str]]:
        """Each part as the first side that changed it has it, and the heads that changed one otherwise."""
        pairs = [(one, other, self._bases(one, other)) for one, other in permutations(heads, 2)]
        fields, losers = {}, set[str]()
        for key in {key for head in heads for key in self.value(head)} - {"printed"}:
            part = {head: self.value(head).get(key) for head in heads}
            outdated = {
                one
                for one, other, bases in pairs
                if part[one] != part[other] and any(base.get(key) == part[one] for base in bases)
            }
            first, *others = [head for head in heads if head not in outdated] or heads
            losers.update(head for head in others if part[head] != part[first])
            if part[first] is not None:
                fields[key] = part[first]
        return fields, sorted(losers)

    def _bases(self, one: str, other: str) -> list[Fields]:
        """What both last had in common. Of two that were entered apart, one may just be less complete."""
        if shared := self.last_shared(one, other):
            return [self.value(id) or {} for id in shared]
        return [self.value(one)] if _within(self.value(one), self.value(other)) else []


def _fields(entry: Entry) -> Fields:
    return dump_cards([entry])[0]


def _worded(entry: Entry, versions: Sequence[Entry]) -> Entry:
    """With whichever printed sentences still fit its lines."""
    printed = {str(each.means): each for version in versions for each in version.printed}
    entry = entry.model_copy(update={"printed": tuple(printed.values())})
    return entry.model_copy(update={"printed": tuple(entry.printed_for())})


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
