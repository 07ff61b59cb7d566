"""`rival list`, `rename`, `delete`, `restore`, `export`, and `import` and `check` of a file."""

import sys
from pathlib import Path

from rival.engine.words import count
from rival.games import registry
from rival.storage.saves import catalog
from rival.storage.saves.export import is_export
from rival.ui.text.terminal import printable


def list_games(deleted: bool) -> int:
    games = catalog.list_games(deleted)
    if not games:
        print("No game is deleted." if deleted else "There is no saved game yet. Start one with `rival new`.")
        return 0
    rows = [("ID", "Game", "Opponent", "Progress", "Played", "Name")]
    rows += [(g.id, g.title, g.summary.opponent, g.progress, g.date, g.name) for g in games]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())
    return 0


def rename(id: str, name: str) -> int:
    name = catalog.rename(id, name)
    print(f'Game {id} is now called "{name}".' if name else f"Game {id} now has no name.")
    return 0


def delete(id: str) -> int:
    catalog.delete(id)
    print(f"Game {id} is deleted. `rival restore {id}` brings it back.")
    return 0


def restore(id: str) -> int:
    catalog.restore(id)
    print(f"Game {id} is back. `rival resume {id}` opens it.")
    return 0


def export(id: str, file: str | None, as_report: bool, force: bool) -> int:
    from rival.session import Session, transfer
    from rival.session.report import report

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
        from rival.cli.packs import import_pack

        return import_pack(file)
    from rival.session.transfer import import_game

    id = import_game(Path(file))
    print(f"Imported as game {id}. `rival resume {id}` opens it.")
    return 0


def check_file(file: str) -> int:
    if not is_export(Path(file)):
        from rival.cli.packs import check

        return check(file)
    from rival.session.transfer import check_export

    found = check_export(Path(file)).export
    print(f"The export is sound: {count(len(found.steps), 'step')} of {registry.GAMES[found.game].title}.")
    return 0
