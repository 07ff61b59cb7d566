"""`rival export`, `backup`, `import` and `check`: files going out and coming in."""

import json
import sys
from argparse import Namespace
from collections import Counter
from pathlib import Path

import segno

from rival.cli.tables import progress_bar
from rival.engine.errors import RivalError
from rival.engine.words import count
from rival.games import registry
from rival.session import Session, backup, play_log, transfer
from rival.session.library import typed_path
from rival.session.report import report
from rival.storage.archive import is_archive
from rival.storage.packs import loading
from rival.storage.saves.export import is_export
from rival.ui.text.terminal import printable, write_data


def export(args: Namespace) -> int:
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
        return 0
    if args.bgstats and sys.stdout.isatty():
        segno.make(text.strip(), error="l").terminal(compact=True, border=2)
    write_data(text)
    return 0


def back_up(args: Namespace) -> int:
    with progress_bar("Backing up") as progress:
        data, message = backup.backup(progress)
    transfer.write_out(typed_path(args.file), data, args.force)
    print(printable(f"{message} It is written to {args.file}."))
    return 0


def import_file(args: Namespace) -> int:
    with progress_bar("Importing") as progress:
        message, id = backup.import_any(typed_path(args.file), progress)
    print(printable(f"{message} `rival resume {id}` opens it." if id else message))
    return 0


def check(args: Namespace) -> int:
    path = typed_path(args.file)
    if not args.as_json:
        print(printable(_checked(path)))
        return 0
    try:
        if not (is_archive(path) or is_export(path)):
            found = loading.checked(path, map(registry.load, registry.GAMES))
        else:
            _checked(path)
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


def _checked(path: Path) -> str:
    if is_archive(path):
        return backup.check_backup(path)
    if is_export(path):
        game = transfer.check_export(path)
        title = registry.GAMES[game.head.game].title
        return f"The export is sound: {count(len(game.snapshots), 'step')} of {title}."
    pack = loading.read_pack(path, map(registry.load, registry.GAMES))
    held = f"The pack is sound. For {registry.GAMES[pack.game].title}, it holds: {_contents(pack)}."
    return "\n".join([*pack.notes, held])


def _contents(pack: loading.Pack) -> str:
    """The sections of the collection that it fills."""
    labels = {kind.model.kind: kind.label for kind in registry.load(pack.game).kinds}
    sections = Counter(labels.get(entry.kind, "Settings") for entry in pack.entries)
    return ", ".join(f"{label} ({number})" for label, number in sections.items())
