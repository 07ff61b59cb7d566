"""`rival list`, `rename`, `delete`, `restore`, `export`, and `import` and `check` of a file."""

import sys
from pathlib import Path

from rival.cli import packs
from rival.cli.tables import table
from rival.engine.words import count
from rival.games import registry
from rival.session import Session, library, transfer
from rival.session.report import report
from rival.storage.saves.export import is_export
from rival.ui.text.terminal import printable


def list_games(deleted: bool) -> int:
    games = library.list_games(deleted)
    if not games:
        print("No game is deleted." if deleted else "There is no saved game yet. Start one with `rival new`.")
        return 0
    rows = [("ID", "Game", "Opponent", "Progress", "Played", "Name")]
    rows += [(g.id, g.title, g.summary.opponent, g.progress, g.date, g.name) for g in games]
    print("\n".join(table(rows, left=range(6))))
    return 0


def rename(id: str, name: str) -> int:
    name = library.rename(id, name)
    print(f'Game {id} is now called "{name}".' if name else f"Game {id} now has no name.")
    return 0


def delete(id: str) -> int:
    library.delete(id)
    print(f"Game {id} is deleted. `rival restore {id}` brings it back.")
    return 0


def restore(id: str) -> int:
    library.restore(id)
    print(f"Game {id} is back. `rival resume {id}` opens it.")
    return 0


def export(id: str, file: str | None, as_report: bool, force: bool) -> int:
    as_report = as_report or (file or "").lower().endswith((".md", ".markdown"))
    session = Session.open(id, playing=False)
    try:
        text = report(session) if as_report else transfer.exported(session)
    finally:
        for notice in session.notices:
            print(notice, file=sys.stderr)
    if file in (None, "-"):
        sys.stdout.write(text)
    else:
        transfer.write_out(Path(file), text, force)
        print(f"Game {id} is written to {printable(file)}{' as a play report' if as_report else ''}.")
    return 0


def import_file(file: str) -> int:
    if not is_export(Path(file)):
        return packs.import_pack(file)
    id = transfer.import_game(Path(file))
    print(f"Imported as game {id}. `rival resume {id}` opens it.")
    return 0


def check_file(file: str) -> int:
    if not is_export(Path(file)):
        return packs.check(file)
    found = transfer.check_export(Path(file)).export
    print(f"The export is sound: {count(len(found.steps), 'step')} of {registry.GAMES[found.game].title}.")
    return 0
