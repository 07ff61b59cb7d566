"""Taking a game out to a file, and bringing one in after checking all of it against the rules."""

from codecs import BOM_UTF8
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
from rival.session import play_log, report
from rival.session.core import Session
from rival.storage import archive, files
from rival.storage.saves import export
from rival.storage.saves.blobs import to_json
from rival.storage.saves.errors import Newer
from rival.storage.saves.export import MOST_BYTES, Export, ExportedStep, bad, invalid
from rival.storage.saves.history import Head, Snapshot
from rival.storage.saves.merging import Merger, WholeGame
from rival.storage.saves.snapshots import cards_hash, read_cards, read_state


def exported(session: Session) -> str:
    with session.reading() as save:
        return export.write_export(save)


def write_out(path: Path, text: str | bytes, force: bool = False) -> None:
    """Unless forced, it replaces only an earlier file of the same play, or a backup or log that it holds."""
    data = text.encode() if isinstance(text, str) else text
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # A pipe or a device must be written to, not replaced.
        elif not path.parent.is_dir():
            raise Refused(f"{path} cannot be written: there is no folder {path.parent}.")
        elif force or not path.exists() or _supersedes(data, path):
            files.write_atomically(path, data)
        else:
            raise Refused(f"{path} exists, and what it holds would be lost. Choose another name.")
    except BrokenPipeError:
        raise
    except OSError as error:
        raise RivalError(f"{path} cannot be written: {files.cause(error)}.") from None


def check_export(path: Path) -> WholeGame:
    found = export.read_export(path)
    check_rules(found, path)
    return whole_game(found)


def import_game(path: Path) -> str:
    """Store an export, and return the game's number."""
    return Merger().store(check_export(path))[0]


def check_rules(found: Export, path: Path | str) -> None:
    if found.game not in registry.GAMES:
        raise bad(path, f"It is a game of {quote(found.game)}, which this version of Rival does not play.")
    automaton = registry.load(found.game)
    if max(step.version for step in found.steps) > automaton.version:
        raise Newer(path)
    try:
        cards = {hash: read_cards(automaton, to_json(entries)) for hash, entries in found.cards.items()}
        for step in found.steps:
            _check_step(automaton, step, cards[step.cards])
    except RivalError as error:
        raise bad(path, str(error)) from None


def whole_game(found: Export) -> WholeGame:
    """A checked export, as a save holds it."""
    automaton = registry.load(found.game)
    texts = {name: to_json(found.cards[name]) for name in dict.fromkeys(step.cards for step in found.steps)}
    hashes = {name: cards_hash(text) for name, text in texts.items()}
    snapshots = [
        Snapshot(each.step._replace(cards=hashes[each.cards]), to_json(each.state)) for each in found.steps
    ]
    now = next(step for step in found.steps if step.id == found.cursor)
    summary = _check_step(automaton, now, read_cards(automaton, texts[now.cards]))
    head = Head(
        found.game,
        max(step.version for step in found.steps),
        summary,
        said=tuple(Line.read(line) for line in found.said),
        **found.model_dump(include={"created", "played", "name", "cursor", "anchor", "seconds", "note"}),
    )
    cards = {hashes[name]: text for name, text in texts.items()}
    return WholeGame(head, snapshots, cards, frozenset(step.next for step in found.steps))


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


def _supersedes(data: bytes, path: Path) -> bool:
    """Whether nothing is lost when this takes the file's place."""
    if archive.is_archive(path):
        with suppress(RivalError), archive.opened(path) as old:
            return data.startswith(b"PK") and set(old.plays) <= set(archive.plays_in(data))
        return False
    with path.open("rb") as file:
        held = file.read(MOST_BYTES)
    if held.removeprefix(BOM_UTF8).startswith(",".join(play_log.COLUMNS).encode()):
        return set(held.splitlines()) <= set(data.splitlines())
    return not held or _play_in(held) == _play_in(data) != ""


def _play_in(data: bytes) -> str:
    return export.play_in(data) or report.play_in(data)
