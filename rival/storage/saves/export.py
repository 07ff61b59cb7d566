"""The export file: one game as JSON, with every line of play and its cards."""

import json
import re
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter, ValidationError

from rival.engine.automaton import Summary
from rival.engine.errors import Refused
from rival.engine.lines import Line
from rival.engine.model import Model
from rival.engine.words import quote
from rival.storage.ancestry import Revisions
from rival.storage.saves.blobs import to_json
from rival.storage.saves.errors import Newer
from rival.storage.saves.history import Head, SavedStep, Snapshot, Stand, WholeGame
from rival.storage.saves.snapshots import cards_hash

MARK = "rival game"
FORMAT = 3
MOST_BYTES = 64 << 20
MOST_STEPS = 20_000
MOST_STEP_BYTES = 256 << 10
MOST_CARD_BYTES = 2 << 20
MOST_VALUES = 2_000_000
"""In any JSON that is read in one piece. Each takes some 70 bytes of memory, however short its text."""
DEEPEST = 32
LONGEST_TEXT = 5_000
LARGEST_NUMBER = 1_000_000

# Control codes, lone surrogates, and the marks that reorder or break a line.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
# Format 2 doubled a note at each exchange, so it may be of any length.
_UNBOUNDED = ("seed", "created", "played", "seconds", "note")
_OF_THE_HEAD = (
    "game",
    "name",
    "created",
    "played",
    "seconds",
    "note",
    "cursor",
    "anchor",
    "said",
    "ancestry",
)
_STEPS = re.compile(r'"steps"\s*:\s*\[\s*(?=\{)')
_NEXT_STEP = re.compile(r"\s*,\s*(?=\{)")
_Time = Annotated[float, Field(ge=0, le=1e10)]


class _Row(Model, extra="allow"):
    """What an export has beside the fields of each saved step."""

    next: int
    state: dict[str, Any]


class Ancestry(Model):
    name: Revisions[str] = Field(default_factory=dict)
    note: Revisions[str] = Field(default_factory=dict)
    stand: Revisions[Stand] = Field(default_factory=dict)


class Export(Model):
    format: Literal["rival game"]
    version: Literal[1, 2, 3]
    game: str
    name: str
    created: _Time
    played: _Time
    seconds: _Time | None = None
    note: str = ""
    cursor: int
    anchor: int
    said: list[Line]
    ancestry: Ancestry = Field(default_factory=Ancestry)
    cards: dict[str, list[Any]]
    steps: list[SavedStep]


def write_export(game: WholeGame) -> str:
    """The file's text, a step to a line, in ASCII so that any terminal or mailer passes it on."""
    head = game.head
    about = {"format": MARK, "version": FORMAT, **{key: getattr(head, key) for key in _OF_THE_HEAD}}
    about["seconds"] = None if head.seconds is None else float(head.seconds)
    cards = ",\n".join(f'"{hash}":{_ascii(json.loads(text))}' for hash, text in game.cards.items())
    rows = ",\n".join(
        _ascii({**step._asdict(), "next": game.nexts[step.id], "state": json.loads(state)})
        for step, state in game.snapshots
    )
    return f'{_ascii(about)[:-1]},\n"cards":{{\n{cards}\n}},\n"steps":[\n{rows}\n]}}\n'


def parse_export(data: bytes, path: Path | str) -> WholeGame:
    """Check a file's size, shape and text. The caller checks it against the rules."""
    try:
        if len(data) > MOST_BYTES:
            raise Refused(f"It is larger than {MOST_BYTES >> 20} MB.")
        rest, rows = _taken_apart(data.decode(json.detect_encoding(data)))
        found = bounded_json(rest)
        if not isinstance(found, dict) or found.get("format") != MARK:
            raise Refused("It is not a game exported by Rival.")
        if isinstance(found.get("version"), int) and found["version"] > FORMAT:
            raise Newer(path)
        return _whole(found, rows)
    except Refused as refusal:
        raise bad(path, str(refusal)) from None
    except ValidationError as error:
        raise bad(path, invalid(error)) from None
    except RecursionError:
        raise bad(path, f"It is nested more than {DEEPEST} deep.") from None
    except json.JSONDecodeError:
        raise bad(path, "It is cut short or is not JSON.") from None
    except ValueError:
        raise bad(path, "It is not UTF-8 text, or it holds an endless number.") from None


def bounded_json(text: str) -> Any:
    if sum(map(text.count, ",[{")) > MOST_VALUES:
        raise Refused(f"It holds more than {MOST_VALUES:,} values.")
    return json.loads(text)


def bad(path: Path | str, fault: str) -> Refused:
    return Refused(f"{path} cannot be imported, and nothing was stored. {fault}")


def invalid(error: ValidationError) -> str:
    first = error.errors()[0]
    return f"{quote('.'.join(map(str, first['loc'])))} is wrong: {quote(first['msg'])}."


def _ascii(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _taken_apart(text: str) -> tuple[str, list[str]]:
    """The file without its steps, and each step's text, so that only one at a time is unfolded in memory."""
    if not (found := _STEPS.search(text)):
        return text, []
    start, rows, decoder = found.end(), list[str](), json.JSONDecoder()
    while found:
        window = text[found.end() : found.end() + MOST_STEP_BYTES]
        if len(rows) == MOST_STEPS:
            raise Refused(f"It has more than {MOST_STEPS:,} steps.")
        try:
            rows.append(window[: decoder.raw_decode(window)[1]])
        except json.JSONDecodeError:
            if len(window) < MOST_STEP_BYTES:
                raise
            raise Refused(f"A step is damaged, or larger than {MOST_STEP_BYTES >> 10} KB.") from None
        end = found.end() + len(rows[-1])
        found = _NEXT_STEP.match(text, end)
    return text[:start] + text[end:], rows


def _whole(found: dict[str, Any], rows: list[str]) -> WholeGame:
    seen: set[str] = set()
    _check_values(found, "", 0, seen)
    export = Export.model_validate(found)
    texts = {name: to_json(cards) for name, cards in export.cards.items()}
    if any(len(text.encode()) > MOST_CARD_BYTES for text in texts.values()):
        raise Refused(f"A set of its cards is larger than {MOST_CARD_BYTES >> 20} MB.")
    hashes = {name: cards_hash(text) for name, text in texts.items()}
    snapshots, nexts, cards, reader = [], {}, {}, TypeAdapter(SavedStep)
    for fields in map(json.loads, rows):
        _check_values(fields, "steps", 2, seen)
        row = _Row.model_validate(fields)
        step = reader.validate_python(row.model_extra)
        if step.cards not in hashes:
            raise Refused(f"The cards of step {step.number} are missing.")
        snapshots.append(Snapshot(step._replace(cards=hashes[step.cards]), to_json(row.state)))
        nexts[step.id], cards[hashes[step.cards]] = row.next, texts[step.cards]
    _check_tree([step for step, _ in snapshots], nexts)
    if export.cursor not in nexts or (export.anchor and export.anchor not in nexts):
        raise Refused("The step at which it stands is missing.")
    fields = {key: getattr(export, key) for key in _OF_THE_HEAD}
    fields |= {"said": tuple(export.said), "ancestry": dict(export.ancestry)}
    head = Head(version=max(step.version for step, _ in snapshots), summary=Summary("", ""), **fields)
    return WholeGame(head, snapshots, cards, nexts)


def _check_values(value: object, key: str, depth: int, seen: set[str], bounded: bool = True) -> None:
    bounded = bounded and key not in _UNBOUNDED
    if isinstance(value, str):
        if value not in seen:
            if unsafe := _UNSAFE.search(value):
                raise Refused(
                    f"A text under {quote(key)} holds a control character (U+{ord(unsafe[0]):04X})."
                )
            if bounded and len(value) > LONGEST_TEXT:
                raise Refused(f"A text under {quote(key)} is longer than {LONGEST_TEXT:,} characters.")
            seen.add(value)
    elif isinstance(value, dict | list):
        if depth == DEEPEST:
            raise Refused(f"It is nested more than {DEEPEST} deep.")
        for name, item in value.items() if isinstance(value, dict) else ((key, item) for item in value):
            if name not in seen:
                _check_values(name, key, depth, seen)
            _check_values(item, name, depth + 1, seen, bounded)
    elif isinstance(value, int | float) and bounded and not abs(value) <= LARGEST_NUMBER:
        raise Refused(f"The number under {quote(key)} is beyond {LARGEST_NUMBER:,}.")


def _check_tree(steps: list[SavedStep], nexts: dict[int, int]) -> None:
    """Ids rise, and each step comes after its parent."""
    by_id, last = {step.id: step for step in steps}, 0
    for step in steps:
        if not last:
            follows = (step.id, step.parent, step.number, step.doing) == (1, 0, 0, "start")
        else:
            parent = by_id.get(step.parent)
            follows = bool(parent and parent.id <= last < step.id and step.number == parent.number + 1)
        redone = by_id.get(nexts[step.id])
        if (
            not follows
            or step.version < 1
            or (nexts[step.id] and (redone is None or redone.parent != step.id))
        ):
            raise Refused(f"Its history is broken at step {step.number}.")
        last = step.id
