"""`rival rules`."""

import shutil
import textwrap
from argparse import Namespace

from rival import rules_search
from rival.engine.errors import Refused
from rival.engine.words import quote
from rival.games import registry

FULL_RULINGS = 3
MORE_TITLES = 8


def rules(args: Namespace) -> None:
    text = " ".join(args.words).strip()
    if not text:
        everything = rules_search.everything()
        for name, game in registry.GAMES.items():
            print(game.title)
            for hit in everything:
                if hit.game == name:
                    print(f"  {hit.ruling.title} ({hit.ruling.source})")
        print("To read one, give a few of its words: rival rules out of supporters")
        return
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
