"""`rival export`, `backup`, `import` and `check`: files going out and coming in."""

import json
import sys
from argparse import Namespace
from pathlib import Path

import segno

from rival.cli.tables import progress_bar
from rival.engine.errors import RivalError
from rival.games import registry
from rival.session import Session, backup, play_log, transfer
from rival.session.library import typed_path
from rival.session.report import report
from rival.storage.packs import loading
from rival.ui.text.terminal import printable, write_data


def export(args: Namespace) -> None:
    suffix = Path(args.file or "").suffix.lower()
    if args.bgstats:
        text, form = play_log.bgstats_link(args.id) + "\n", " as a BG Stats link"
    elif suffix == ".csv" and not args.report:
        text, form = "\ufeff" + play_log.plays_csv(args.id), " as a row of the play log"
    elif args.report or suffix in (".md", ".markdown"):
        text, form = _read(args.id, as_report=True), " as a play report"
    else:
        text, form = _read(args.id, as_report=False), ""
    if args.file not in (None, "-"):
        transfer.write_out(typed_path(args.file), text, args.force)
        print(f"Game {args.id} is written to {printable(args.file)}{form}.")
        return
    if args.bgstats and sys.stdout.isatty():
        segno.make(text.strip(), error="l").terminal(compact=True, border=2)
    write_data(text)


def back_up(args: Namespace) -> None:
    with progress_bar("Backing up") as progress:
        data, message = backup.backup(progress)
    transfer.write_out(typed_path(args.file), data, args.force)
    print(printable(f"{message} It is written to {args.file}."))


def import_file(args: Namespace) -> None:
    with progress_bar("Importing") as progress:
        imported = backup.import_any(typed_path(args.file), progress)
    print(printable("\n".join(imported.lines)))
    if imported.game:
        print(f"`rival resume {imported.game}` opens it.")


def check(args: Namespace) -> int:
    path = typed_path(args.file)
    if not args.as_json:
        print(printable("\n".join(backup.check(path))))
        return 0
    try:
        if backup.importable(path)[0] == "pack":
            found = loading.checked(path, map(registry.load, registry.GAMES))
        else:
            backup.check(path)
            found = {"faults": [], "cards": []}
    except RivalError as fault:
        found = {"faults": [str(fault)], "cards": []}
    print(json.dumps(found))
    return 1 if found["faults"] else 0


def _read(id: str, as_report: bool) -> str:
    session = Session.open(id, playing=False)
    try:
        return report(session) if as_report else transfer.exported(session)
    finally:
        for notice in session.notices:
            print(notice, file=sys.stderr)
