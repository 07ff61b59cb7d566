"""What to write when a change meets a collection that is not as its author last saw it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import count

from pydantic import ValidationError

from rival.engine.cards.entries import NAME_LENGTH, Cards, Entry, Kind, Named, SettingValue
from rival.engine.errors import RivalError
from rival.engine.words import fold, listing

EntryId = tuple[str, str]
Held = Mapping[EntryId, Entry]
Changes = dict[EntryId, Entry | None]
"""What takes each place. A renamed entry takes its old place, and so keeps its comments."""
EARLIER = 'under "Earlier" in the Collection'


class Conflict(RivalError):
    """Another window or an editor has changed what this change would overwrite. Nothing is written."""


def place(entry: Entry) -> EntryId:
    return entry.kind, entry.key


def yours(entry: Entry) -> Entry:
    return entry.model_copy(update={"source": "yours"})


def in_place(entry: Entry, old: Entry | None) -> Changes:
    """The entry, in place of an old one and of any other with its key."""
    return {place(entry): None, place(old or entry): entry}


def adds_nothing(entry: Entry, known: Entry) -> bool:
    """Whether it is the known entry, or that with parts unread."""
    unread_or_same = all(value in (None, getattr(known, key)) for key, value in entry if key != "printed")
    return unread_or_same and entry.over(known) == known


def rebased(old: Entry, new: Entry, current: Entry, insist: bool) -> Entry:
    """The edit from `old` to `new`, made to an entry that has become `current` meanwhile."""
    edited = {key: value for key, value in new if value != getattr(old, key)}
    both = [key for key in edited if getattr(current, key) not in (getattr(old, key), edited[key])]
    if "printed" in both:
        both.remove("printed")
        edited["printed"] = (*edited["printed"], *(p for p in current.printed if p not in old.printed))
    if both and not insist:
        parts = listing(key.replace("_", " ") for key in both)
        raise Conflict(f"{current.title} was changed elsewhere meanwhile, in the same place: {parts}.")
    try:
        return type(new).model_validate(dict(current) | edited)
    except ValidationError:
        if insist:
            return new
        raise Conflict(f"{current.title} was changed elsewhere meanwhile, and both cannot hold.") from None


def naming(kinds: Sequence[Kind], held: Held, named: Entry) -> Iterator[tuple[Entry, str]]:
    """The entries that refer to this one, each with the key that does."""
    for kind in kinds:
        if kind.names and isinstance(named, kind.names[1]):
            key = kind.names[0]
            for entry in held.values():
                if isinstance(entry, kind.model) and fold(getattr(entry, key)) == named.key:
                    yield entry, key


def followers(kinds: Sequence[Kind], held: Held, old: Entry, new: Entry) -> Changes:
    """Those that name a renamed entry follow it."""
    return {
        place(entry): entry.model_copy(update={key: new.title}) for entry, key in naming(kinds, held, old)
    }


def blanks(kinds: Sequence[Kind], cards: Cards, entry: Entry) -> Changes:
    """A name that is new gets a blank entry, to be filled in."""
    for kind in kinds:
        if kind.names and isinstance(entry, kind.model):
            key, model = kind.names
            if cards.find(model, getattr(entry, key)) is None:
                blank = model(name=getattr(entry, key))
                return {place(blank): blank}
    return {}


def learned(kinds: Sequence[Kind], held: Held, entry: Entry, replacing: Entry | None) -> tuple[Changes, str]:
    """What a game was told, which may be less than the collection knows, or another card of the same name."""
    known = held.get(place(entry))
    if known and (known == replacing or entry.may_be(known)):
        entry = entry.over(known)
    if known is None or known == replacing:
        return in_place(entry, replacing), ""
    if "copies" in dict(entry):  # Each game counts only the copies that it has seen.
        entry = entry.model_copy(update={"copies": max(dict(entry)["copies"], dict(known)["copies"])})
    changes = in_place(entry, replacing)
    if all(value in (None, getattr(entry, key)) for key, value in known if key not in ("copies", "printed")):
        return changes, ""
    if (aside := _renamed(known, held)) is None:
        return changes, f"Your collection had another {known.title}. That one is kept {EARLIER}."
    changes |= {place(known): aside, place(replacing or aside): entry}
    # A tactic's cards share whatever lines bear its name. An effect's cards show that very effect.
    if type(known).over is Entry.over:
        changes |= followers(kinds, held, known, aside)
    return changes, f'Your collection already had a {known.title}. It is kept as "{aside.title}".'


def _renamed(entry: Entry, held: Held) -> Entry | None:
    """The entry under a name that is free, if its name is the player's to choose."""
    if not isinstance(entry, Named) or isinstance(entry, SettingValue):
        return None
    endings = (" (earlier)" if number == 1 else f" (earlier {number})" for number in count(1))
    names = (entry.name[: NAME_LENGTH - len(ending)].strip() + ending for ending in endings)
    name = next(name for name in names if (entry.kind, fold(name)) not in held)
    try:
        return type(entry).model_validate(dict(entry) | {"name": name})
    except ValidationError:
        return None


def counted(kinds: Sequence[Kind], entries: Sequence[Entry]) -> str:
    """The sections of the collection that these entries fill."""
    labels = {kind.model.kind: kind.label for kind in kinds}
    sections = Counter(labels.get(entry.kind, "Settings") for entry in entries)
    return ", ".join(f"{label} ({number})" for label, number in sections.items())
