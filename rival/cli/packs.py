"""`rival check`, `rival import` of a pack, and `rival rules`."""

import shutil
import textwrap
from argparse import Namespace
from collections import Counter
from pathlib import Path

from rival import rules_search
from rival.engine.errors import Refused, RivalError
from rival.engine.words import listing, quote
from rival.games import registry
from rival.storage.packs.collection import Collection
from rival.storage.packs.loading import Pack, PackError, read_pack

FULL_RULINGS = 3
MORE_TITLES = 8


def check(path: Path | str) -> int:
    pack = _read(path, with_collection=False)
    print(f"The pack is sound. For {registry.GAMES[pack.game].title}, it holds: {_contents(pack)}.")
    return 0


def import_pack(path: Path | str) -> int:
    pack = _read(path, with_collection=True)
    collection = Collection(registry.load(pack.game))
    before = {(entry.kind, entry.key): entry for entry in collection.own()}
    known = [entry for entry in pack.entries if (entry.kind, entry.key) in before]
    replaced = [old for entry in known if (old := before[entry.kind, entry.key]) != entry]
    kept = collection.set_aside(replaced) if replaced else None
    collection.put_all(pack.entries)
    print(f"Imported into your {registry.GAMES[pack.game].title} collection: {_contents(pack)}.")
    if same := len(known) - len(replaced):
        print(f"You already had {same} of them.")
    if replaced:
        print(f"The pack replaces your {listing(entry.title for entry in replaced)}.")
        print(f"To get {'it' if len(replaced) == 1 else 'them'} back, import {kept}")
    if collection.problems:
        print("Your collection's file has faults, so the cards are kept beside it until it is mended:")
        print("\n".join(collection.problems))
    print("New games will use them. A saved game keeps the cards that it has.")
    return 0


def rules(args: Namespace) -> int:
    text = " ".join(args.words).strip()
    if not text:
        everything = rules_search.everything()
        for name, game in registry.GAMES.items():
            print(game.title)
            for hit in everything:
                if hit.game == name:
                    print(f"  {hit.ruling.title} ({hit.ruling.source})")
        print("To read one, give a few of its words: rival rules out of supporters")
        return 0
    hits = rules_search.search(text)
    if not hits:
        raise Refused(f"No ruling fits {quote(text)}. `rival rules` alone lists them all.")
    width = max(30, min(100, shutil.get_terminal_size().columns - 1))
    paragraphs = [
        f"{ruling.title} ({ruling.source}, {registry.GAMES[name].title})\n"
        + textwrap.fill(ruling.text, width, initial_indent="  ", subsequent_indent="  ")
        for name, ruling in hits[:FULL_RULINGS]
    ]
    if more := [hit.ruling.title for hit in hits[FULL_RULINGS:][:MORE_TITLES]]:
        paragraphs.append(textwrap.fill(f"See also: {'; '.join(more)}.", width))
    print("\n\n".join(paragraphs))
    return 0


def _read(path: Path | str, with_collection: bool) -> Pack:
    try:
        return read_pack(path, map(registry.load, registry.GAMES), with_collection)
    except PackError as error:
        if len(error.faults) == 1:
            raise
        raise RivalError(f"The pack has {len(error.faults)} faults.\n{error}") from None


def _contents(pack: Pack) -> str:
    """The sections of the collection that it fills."""
    labels = {kind.model.kind: kind.label for kind in registry.load(pack.game).kinds}
    sections = Counter(labels.get(entry.kind, "Settings") for entry in pack.entries)
    return ", ".join(f"{label} ({number})" for label, number in sections.items())
