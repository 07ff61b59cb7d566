"""The export file: one game as JSON, with every line of play and its cards."""

import json
import re
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, ValidationError

from rival.engine.errors import Refused
from rival.engine.model import Model
from rival.engine.words import quote
from rival.storage import files
from rival.storage.saves.blobs import to_json
from rival.storage.saves.catalog import NAME_LENGTH
from rival.storage.saves.database import Save
from rival.storage.saves.errors import Newer
from rival.storage.saves.history import Doing, SavedStep, play_id

MARK = "rival game"
FORMAT = 3
MOST_BYTES = 64 << 20
MOST_STEPS = 20_000
MOST_STEP_BYTES = 256 << 10
MOST_CARD_BYTES = 2 << 20
DEEPEST = 32
LONGEST_TEXT = 5_000
LARGEST_NUMBER = 1_000_000

# Control codes, lone surrogates, and the marks that reorder or break a line.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_UNBOUNDED = ("seed", "created", "played", "seconds")
_ARCHIVES = {b"PK\x03\x04": "a zip archive", b"\x1f\x8b": "a gzip archive"}
_Time = Annotated[float, Field(ge=0, le=1e10)]
_Checks = list[tuple[str, bool]]
_Line = (
    tuple[str, bool, str, str, str, _Checks, str]
    | tuple[str, bool, str, str, str, _Checks]
    | tuple[str, bool, str, str, str]
)
"""As formats 3, 2 and 1 write a line."""


class ExportedStep(Model):
    id: int = Field(ge=1)
    parent: int
    next: int
    number: int
    doing: Doing
    version: int = Field(ge=1)
    cards: str
    chapter: str
    scene: str
    prompt: str
    question: str
    answer: str
    shown: str
    lines: list[_Line]
    draws: list[str]
    form: str
    topic: str
    learned: list[tuple[str, str, str]]
    subject: str | None = None
    state: dict[str, Any]

    @property
    def step(self) -> SavedStep:
        return SavedStep.read({name: getattr(self, name) for name in SavedStep._fields})


class Export(Model):
    format: Literal["rival game"]
    version: Literal[1, 2, 3]
    game: str
    name: str = Field(max_length=NAME_LENGTH)
    created: _Time
    played: _Time
    seconds: _Time | None = None
    note: str = ""
    cursor: int
    anchor: int
    said: list[_Line]
    cards: dict[str, list[Any]]
    steps: list[ExportedStep] = Field(min_length=1)


def write_export(save: Save) -> str:
    """The file's text, a step to a line, in ASCII so that any terminal or mailer passes it on."""
    head, nexts = save.head(), save.nexts()
    snapshots = [save.snapshot(id) for id in sorted(nexts)]
    about = {"format": MARK, "version": FORMAT, "game": head.game, "name": head.name}
    seconds = None if head.seconds is None else float(head.seconds)
    times = {"created": head.created, "played": head.played, "seconds": seconds}
    undoing = {"note": head.note, "cursor": head.cursor, "anchor": head.anchor, "said": head.said}
    sets = dict.fromkeys(step.cards for step, _ in snapshots)
    cards = ",\n".join(f'"{hash}":{_ascii(json.loads(save.cards(hash)))}' for hash in sets)
    rows = ",\n".join(
        _ascii({**step._asdict(), "next": nexts[step.id], "state": json.loads(state)})
        for step, state in snapshots
    )
    return f'{_ascii(about | times | undoing)[:-1]},\n"cards":{{\n{cards}\n}},\n"steps":[\n{rows}\n]}}\n'


def play_in(start: bytes) -> str:
    """The play that an export holds, from its first line. Empty for any other file."""
    with suppress(ValueError, LookupError, TypeError, RecursionError):
        about = json.loads(start.partition(b"\n")[0].removesuffix(b",") + b"}")
        return play_id(about["game"], about["created"]) if about["format"] == MARK else ""
    return ""


def is_export(path: Path) -> bool:
    """Tell an export from a pack by how it starts: TOML never opens with a brace."""
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            start = file.read(4096)
    except OSError:
        return False
    _refuse_lookalikes(path, start)
    return start.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"{") or path.suffix.lower() == ".json"


def read_export(path: Path) -> Export:
    """Read a file and check its size, shape and text. The caller checks it against the rules."""
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise Refused(f"{path} cannot be read: {files.cause(error)}.") from None
    return parse_export(data, path)


def parse_export(data: bytes, path: Path | str) -> Export:
    _refuse_lookalikes(path, data)
    if len(data) > MOST_BYTES:
        raise bad(path, f"It is larger than {MOST_BYTES >> 20} MB.")
    try:
        found = json.loads(data)
    except RecursionError:
        raise bad(path, f"It is nested more than {DEEPEST} deep.") from None
    except json.JSONDecodeError as error:
        raise bad(path, f"It is cut short or is not JSON (line {error.lineno}: {error.msg}).") from None
    except ValueError:
        raise bad(path, "It is not UTF-8 or UTF-16 text, or it holds an endless number.") from None
    if not isinstance(found, dict) or found.get("format") != MARK:
        raise bad(path, "It is not a game exported by Rival.")
    if isinstance(found.get("version"), int) and found["version"] > FORMAT:
        raise Newer(path)
    if isinstance(found.get("steps"), list) and len(found["steps"]) > MOST_STEPS:
        raise bad(path, f"It has more than {MOST_STEPS:,} steps.")
    try:
        _check_values(found, "", 0, set())
        export = Export.model_validate(found)
        _check_tree(export)
    except ValidationError as error:
        raise bad(path, invalid(error)) from None
    except Refused as refusal:
        raise bad(path, str(refusal)) from None
    return export


def bad(path: Path | str, fault: str) -> Refused:
    return Refused(f"{path} cannot be imported, and nothing was stored. {fault}")


def invalid(error: ValidationError) -> str:
    first = error.errors()[0]
    return f"{quote('.'.join(map(str, first['loc'])))} is wrong: {quote(first['msg'])}."


def _refuse_lookalikes(path: Path | str, start: bytes) -> None:
    if start.startswith(b"SQLite format 3"):
        raise Refused(f"{path} is a save, not an export. Make one from it with `rival export`.")
    for magic, what in _ARCHIVES.items():
        if start.startswith(magic):
            raise Refused(f"{path} is {what}. Unpack it, and give Rival the file inside.")


def _ascii(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _check_values(value: object, key: str, depth: int, seen: set[str]) -> None:
    if isinstance(value, str):
        if value not in seen:
            if unsafe := _UNSAFE.search(value):
                raise Refused(
                    f"A text under {quote(key)} holds a control character (U+{ord(unsafe[0]):04X})."
                )
            if len(value) > LONGEST_TEXT:
                raise Refused(f"A text under {quote(key)} is longer than {LONGEST_TEXT:,} characters.")
            seen.add(value)
    elif isinstance(value, dict | list):
        if depth == DEEPEST:
            raise Refused(f"It is nested more than {DEEPEST} deep.")
        for name, item in value.items() if isinstance(value, dict) else ((key, item) for item in value):
            if name not in seen:
                _check_values(name, key, depth, seen)
            _check_values(item, name, depth + 1, seen)
    elif isinstance(value, int | float) and key not in _UNBOUNDED and not abs(value) <= LARGEST_NUMBER:
        raise Refused(f"The number under {quote(key)} is beyond {LARGEST_NUMBER:,}.")


def _check_tree(export: Export) -> None:
    """Ids rise, and each step comes after its parent."""
    steps = {step.id: step for step in export.steps}
    last = 0
    for step in export.steps:
        if not last:
            follows = (step.id, step.parent, step.number, step.doing) == (1, 0, 0, "start")
        else:
            parent = steps.get(step.parent)
            follows = bool(parent and parent.id <= last < step.id and step.number == parent.number + 1)
        if not follows or (step.next and (step.next not in steps or steps[step.next].parent != step.id)):
            raise Refused(f"Its history is broken at step {step.number}.")
        last = step.id
        if step.cards not in export.cards:
            raise Refused(f"The cards of step {step.number} are missing.")
        if len(to_json([step.step, step.state])) > MOST_STEP_BYTES:
            raise Refused(f"Step {step.number} is larger than {MOST_STEP_BYTES >> 10} KB.")
    if export.cursor not in steps or (export.anchor and export.anchor not in steps):
        raise Refused("The step at which it stands is missing.")
    if any(len(to_json(cards).encode()) > MOST_CARD_BYTES for cards in export.cards.values()):
        raise Refused(f"A set of its cards is larger than {MOST_CARD_BYTES >> 20} MB.")
