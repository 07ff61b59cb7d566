"""Writes the schemas and the saved games in this folder: python -m tests.saves.make [--anew]

What was released must load for ever, so this only adds: the files of a new version, and stops for new
questions. `--anew` replaces the present version's files, and is right only while that version is unreleased.

For each game, `format-N/` holds:
- `GAME-V-stops.sqlite`: every step after the first is a position from simulated play, chosen so that each
  question is asked, and each kind of step waits, in at least one;
- `GAME-V-unreached.txt`: those that simulated play never met, if any;
- `GAME-V-played.sqlite`: half a game, with a correction, a line that was left, and an undo in progress;
- `GAME-V-export.json`: the start of that game.
"""

import os
import random
import shutil
import sys
import tempfile
from pathlib import Path

from rival.games import registry
from rival.session import Session, transfer
from rival.storage.saves import catalog, database
from rival.storage.saves.history import Snapshot
from rival.storage.saves.snapshots import cards_hash, read_state, write_cards
from tests.saves import schemas
from tests.saves.stops import Search, kinds_at, wanted
from tests.session.playing import meddle, play_on

HERE = Path(__file__).parent


def fixture(automaton, ending, folder=HERE):
    return folder / f"format-{database.FORMAT}" / f"{automaton.name}-{automaton.version}-{ending}"


def opened(path):
    """A copy of a fixture, as a saved game."""
    target = catalog.save_path(str(len(catalog.list_games()) + 1))
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(path, target)
    return Session.open(target.stem)


def covered(session):
    """A stop's steps as they were saved, and the question that it comes to."""
    with session.reading() as save:
        stops = [save.snapshot(step.id) for step in save.children(1)]
    kinds = set()
    for step, saved in stops:
        at = session.position_at(step.id)
        agenda = read_state(session.automaton, saved, step.version, at.state.cards).agenda
        kinds |= kinds_at(agenda, at.prompt) or {"the end"}
    return kinds


def make_stops(automaton, path, **search):
    session = opened(path) if path.exists() else Session.new(automaton.name, 0)
    finder = Search(automaton, covered(session))
    stops = finder.run(**search)
    with database.writing(catalog.find(session.id)) as save:
        first = save.step(1)
        for stop in stops:
            cards = write_cards(stop.cards)
            save.add_cards(hash := cards_hash(cards), cards)
            step = first._replace(id=save.last_id() + 1, parent=1, number=1, doing="correction", lines=())
            save.add(Snapshot(step._replace(cards=hash), stop.state))
    if stops:
        keep(session, path)
    unreached = sorted(wanted(automaton) - covered(session))
    listed = path.with_name(path.name.replace("stops.sqlite", "unreached.txt"))
    listed.unlink(missing_ok=True)
    if unreached:
        listed.write_text("".join(f"{kind}\n" for kind in unreached))
    return (
        f"{automaton.name}: {len(stops)} new stops from {finder.games} games, {len(finder.covered)} kinds, "
        f"{path.stat().st_size // 1000} kB. Not reached: {', '.join(unreached) or 'none'}."
    )


def make_played(automaton, played, export):
    session, chance = Session.new(automaton.name, 1), random.Random(1)
    for steps in (12, 60):
        play_on(session, chance, steps, by_default=0.8)
        session.jump(session.step - 2)
        while not meddle(session, chance):
            pass
        play_on(session, chance, 2)
        session.undo()
        if not export.exists():
            export.write_text(transfer.exported(session))
    keep(session, played)


def keep(session, path):
    path.unlink(missing_ok=True)
    database.copy(catalog.find(session.id), path)


def main(anew):
    schemas.FOLDER.mkdir(exist_ok=True)
    for name, text in schemas.schemas():
        if anew or not (schemas.FOLDER / name).exists():
            (schemas.FOLDER / name).write_text(text)
    for automaton in map(registry.load, registry.GAMES):
        files = [fixture(automaton, end) for end in ("stops.sqlite", "played.sqlite", "export.json")]
        files[0].parent.mkdir(exist_ok=True)
        for file in files if anew else ():
            file.unlink(missing_ok=True)
        print(make_stops(automaton, files[0]), flush=True)
        if not files[1].exists():
            make_played(automaton, *files[1:])


if __name__ == "__main__":
    if sys.argv[1:] not in ([], ["--anew"]):
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as os.environ["RIVAL_HOME"]:
        main(anew=bool(sys.argv[1:]))
