"""Taking a game out to a file, and bringing one in after checking all of it against the rules."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from rival.engine.automaton import Automaton, Summary
from rival.engine.cards.entries import Cards
from rival.engine.errors import Refused, RivalError
from rival.engine.lines import Line
from rival.engine.play import advance
from rival.engine.words import quote
from rival.games import registry
from rival.session.core import Session
from rival.session.report import ENDING
from rival.storage import files
from rival.storage.saves import backups, catalog
from rival.storage.saves.blobs import to_json
from rival.storage.saves.database import Save
from rival.storage.saves.errors import Newer
from rival.storage.saves.export import MARK, Export, ExportedStep, bad, invalid, read_export, write_export
from rival.storage.saves.history import Head, Snapshot
from rival.storage.saves.snapshots import cards_hash, read_cards, read_state


def exported(session: Session) -> str:
    with session.reading() as save:
        return write_export(save)


def write_out(path: Path, text: str, force: bool = False) -> None:
    """Write an export or a report. Unless forced, it replaces no file but another of those."""
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(text.encode())  # A pipe or a device must be written to, not replaced.
        elif not path.parent.is_dir():
            raise Refused(f"{path} cannot be written: there is no folder {path.parent}.")
        elif force or not path.exists() or _ours(path):
            files.write_atomically(path, text.encode())
        else:
            raise Refused(f"{path} exists and is not an export or a report. Choose another name.")
    except BrokenPipeError:
        raise
    except OSError as error:
        raise RivalError(f"{path} cannot be written: {files.cause(error)}.") from None


def check_export(path: Path) -> tuple[Export, Head]:
    export = read_export(path)
    if export.game not in registry.GAMES:
        raise bad(path, f"It is a game of {quote(export.game)}, which this version of Rival does not play.")
    automaton = registry.load(export.game)
    version = max(step.version for step in export.steps)
    if version > automaton.version:
        raise Newer(path)
    try:
        cards = {hash: read_cards(automaton, to_json(found)) for hash, found in export.cards.items()}
        summaries = {step.id: _check_step(automaton, step, cards[step.cards]) for step in export.steps}
    except RivalError as error:
        raise bad(path, str(error)) from None
    said = tuple(Line.read(line) for line in export.said)
    head = Head(export.game, version, summaries[export.cursor], export.created, export.played, export.name)
    return export, head._replace(cursor=export.cursor, anchor=export.anchor, said=said)


def import_game(path: Path) -> str:
    """Store an export as a new game, and return its id."""
    export, head = check_export(path)
    texts = {name: to_json(cards) for name, cards in export.cards.items()}
    hashes = {name: cards_hash(text) for name, text in texts.items()}

    def fill(save: Save) -> None:
        save.set_head(head)
        for step in export.steps:
            save.add_cards(hashes[step.cards], texts[step.cards])
            save.add(Snapshot(step.step._replace(cards=hashes[step.cards]), to_json(step.state)))
        redone = {step.next for step in export.steps}
        save.follow([step.step for step in export.steps if step.id in redone])
        save.follow(save.line(head.cursor))

    id = catalog.create(fill)
    with suppress(RivalError):  # The next backup is tried, and reported, once the game is played.
        backups.back_up(id)
    return id


def _check_step(automaton: Automaton[Any], step: ExportedStep, cards: Cards) -> Summary:
    """Do with a state all that playing and showing it would."""
    try:
        state = read_state(automaton, to_json(step.state), step.version, cards)
        if faults := automaton.faults(state):
            raise Refused(" ".join(faults))
        prompt = advance(state).prompt
        if prompt and not prompt.answers():
            raise Refused("Its question has no answer.")
        automaton.view(state)
        automaton.table(state)
        automaton.facts(state)
        return automaton.summary(state)
    except ValidationError as error:
        fault = invalid(error)
    except RivalError as error:
        fault = str(error)
    except Exception as error:
        fault = f"The rules cannot play it ({quote(repr(error))})."
    raise Refused(f"Step {step.number} is not a possible position. {fault}")


def _ours(path: Path) -> bool:
    with path.open("rb") as file:
        start = file.read(100)
        file.seek(max(0, path.stat().st_size - 200))
        return (
            not start or start.startswith(f'{{"format":"{MARK}"'.encode()) or ENDING.encode() in file.read()
        )
