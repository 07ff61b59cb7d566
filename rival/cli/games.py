"""`rival list`, `rename`, `delete`, `restore`, `export`, and `import` and `check` of a file."""

import sys
from argparse import Namespace
from pathlib import Path

from rival.cli import packs
from rival.cli.tables import table
from rival.engine.words import count
from rival.games import registry
from rival.session import Session, library, transfer
from rival.session.report import report
from rival.storage.saves.export import is_export
from rival.ui.text.terminal import printable


def list_games(args: Namespace) -> int:
    games = library.list_games(args.deleted)
    if not games:
        print(
            "No game is deleted."
            if args.deleted
            else "There is no saved game yet. Start one with `rival new`."
        )
        return 0
    rows = [("ID", "Game", "Opponent", "Progress", "Played", "Name")]
    rows += [(g.id, g.title, g.summary.opponent, g.progress, g.date, g.name) for g in games]
    print("\n".join(table(rows, left=range(6))))
    return 0


def rename(args: Namespace) -> int:
    name = library.rename(args.id, " ".join(args.name))
    print(f'Game {args.id} is now called "{name}".' if name else f"Game {args.id} now has no name.")
    return 0


def delete(args: Namespace) -> int:
    library.delete(args.id)
    print(f"Game {args.id} is deleted. `rival restore {args.id}` brings it back.")
    return 0


def restore(args: Namespace) -> int:
    library.restore(args.id)
    print(f"Game {args.id} is back. `rival resume {args.id}` opens it.")
    return 0


def export(args: Namespace) -> int:
    as_report = args.report or (args.file or "").lower().endswith((".md", ".markdown"))
    session = Session.open(args.id, playing=False)
    try:
        text = report(session) if as_report else transfer.exported(session)
    finally:
        for notice in session.notices:
            print(notice, file=sys.stderr)
    if args.file in (None, "-"):
        sys.stdout.write(text)
    else:
        transfer.write_out(Path(args.file), text, args.force)
        print(
            f"Game {args.id} is written to {printable(args.file)}{' as a play report' if as_report else ''}."
        )
    return 0


def import_file(args: Namespace) -> int:
    if not is_export(Path(args.file)):
        return packs.import_pack(args.file)
    id = transfer.import_game(Path(args.file))
    print(f"Imported as game {id}. `rival resume {id}` opens it.")
    return 0


def check_file(args: Namespace) -> int:
    if not is_export(Path(args.file)):
        return packs.check(args.file)
    found, _ = transfer.check_export(Path(args.file))
    print(f"The export is sound: {count(len(found.steps), 'step')} of {registry.GAMES[found.game].title}.")
    return 0
