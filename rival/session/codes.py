"""A game's seed and setup as a short code, from which a friend starts the same challenge.

The bytes are the format, the game, the seed, the changed house rulings, the kinds of the sender's own
cards that the setup depends on, each answer, and a checksum. A name or an answer is one byte of its hash,
so that a code outlasts a reordered list and a collection with more in it.
"""

import base64
import io
import zlib
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from itertools import pairwise, takewhile
from typing import Any, NamedTuple, TypeVar

from rival.engine.automaton import Automaton
from rival.engine.cards.entries import Cards, Entry, Kind, SettingValue
from rival.engine.errors import Refused
from rival.engine.lines import Line
from rival.engine.play import advance
from rival.engine.prompts import AnyPrompt, Choice, Confirm, Several
from rival.engine.words import listing, quote
from rival.games import registry
from rival.session import positions
from rival.session.core import Session
from rival.session.timeline import describe
from rival.storage.content import builtin
from rival.storage.saves.history import SavedStep

T = TypeVar("T")
_Answerer = Callable[[AnyPrompt], str]
LONGEST = 5_000
_MOST_ANSWERS = 200
_FORMAT = 1
_SEVERAL, _TEXT = 254, 255
# Crockford's alphabet, which has no letter that looks like a digit.
_ALPHABET, _STANDARD = "0123456789ABCDEFGHJKMNPQRSTVWXYZ", "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
_LOOKALIKES = str.maketrans("OIL", "011")
_NEWER = "This code is from a newer version of Rival. Upgrade Rival to play it."


class _Setup(NamedTuple):
    asked: list[tuple[AnyPrompt, str]]
    state: str


def code_of(session: Session) -> str:
    """Empty while the game is in its setup, or if that setup can no longer be played again."""
    automaton, seed = session.automaton, session.state.chance.seed
    with session.reading() as save:
        line = save.line(session.position.step.id)
    steps = [step for _, step in takewhile(lambda pair: pair[0].chapter == line[0].chapter, pairwise(line))]
    if not steps or steps[-1].chapter == line[0].chapter:
        return ""
    cards = _cards_brought(session, steps)
    try:
        setup = _set_up(automaton, seed, cards, _recorded(steps))
        answers = _packed_answers(setup.asked)
    except Refused:
        return ""

    def matters(kind: Kind) -> bool:
        others = Cards(entry for entry in cards if not (entry.own and isinstance(entry, kind.model)))
        with suppress(Refused):
            return (
                _set_up(automaton, seed, others, _unpacked_answers(io.BytesIO(answers))).state != setup.state
            )
        return True

    rulings = {each.name: cards.setting(each) for each in automaton.settings if each.rule}
    changed = rulings.items() - _default_rulings(automaton).items()
    needed = [kind for kind in automaton.kinds if cards.all(kind.model, own=True) and matters(kind)]
    data = bytes([_FORMAT << 4 | list(registry.GAMES).index(automaton.name)])
    data += _sized(seed.to_bytes(seed.bit_length() // 8 + 1, signed=True))
    data += _sized(bytes(_tag(text) for ruling in sorted(changed) for text in ruling))
    data += _sized(b"".join(bytes([_tag(kind.model.kind), _fingerprint(cards, kind)]) for kind in needed))
    return _encoded(data + answers)


def start(code: str, game: str | None = None) -> Session:
    """A new game that is set up as the code says. Nothing is stored unless all of it fits."""
    from rival.storage.packs.collection import Collection  # The play screen reads no packs.

    data = io.BytesIO(_decoded(code))
    format, number = divmod(_byte(data), 16)
    if format != _FORMAT or number >= len(registry.GAMES):
        raise Refused(_NEWER)
    automaton = registry.load(list(registry.GAMES)[number])
    if game not in (None, automaton.name):
        raise Refused(f"That code is for {automaton.title}.")
    seed = int.from_bytes(data.read(_byte(data)), signed=True)
    rulings = _rulings(automaton, _pairs(data))
    cards = Collection(automaton).cards().plus(*rulings)
    _check_cards(automaton, cards, _pairs(data))
    setup = _set_up(automaton, seed, cards, _unpacked_answers(data))
    session = Session.new(automaton.name, seed, rulings)
    steps, said = [session.position], [Line("Set your table up with the answers of this code.", True)]
    # A last pause is left for the player, who has yet to lay out the table.
    for prompt, answer in setup.asked[:-1] if _is_pause(setup.asked[-1][0]) else setup.asked:
        steps.append(positions.answered(automaton, steps[-1], answer))
        if not (prompt.learns or _is_pause(prompt)):
            said.append(Line(describe(steps[-1].step)))
    session.extend(steps[0], steps[1:], [*said, *(line for each in steps for line in each.step.lines)])
    return session


def _cards_brought(session: Session, setup: Sequence[SavedStep]) -> Cards:
    """The cards of the setup, without what its own questions taught."""
    taught = {(kind, key) for step in setup for kind, _, key in step.learned}
    first, last = (session.position_at(id).state.cards for id in (setup[0].parent, setup[-1].id))
    own = [entry for entry in last if (entry.kind, entry.key) not in taught]
    own += [entry for entry in first if (entry.kind, entry.key) in taught]
    return builtin(session.automaton).plus(*(entry for entry in own if entry.own))


def _recorded(steps: Sequence[SavedStep]) -> _Answerer:
    given = [(step.prompt, step.answer) for step in steps if step.doing == "answer"]
    return lambda prompt: _take(given, prompt.id) or ""


def _take(answers: list[tuple[T, str]], question: T) -> str | None:
    place = next((place for place, (asked, _) in enumerate(answers) if asked == question), None)
    return None if place is None else answers.pop(place)[1]


def _set_up(automaton: Automaton[Any], seed: int, cards: Cards, answer: _Answerer) -> _Setup:
    state = automaton.new_state(seed, cards)
    asked: list[tuple[AnyPrompt, str]] = []
    prompt, chapter = advance(state).prompt, automaton.summary(state).chapter
    while prompt and automaton.summary(state).chapter == chapter:
        if len(asked) == _MOST_ANSWERS:
            raise Refused("The setup of this code never ends.")
        asked.append((prompt, prompt.spell(prompt.parse("" if _is_pause(prompt) else answer(prompt)))))
        prompt = advance(state, asked[-1][1]).prompt
    return _Setup(asked, state.model_dump_json())


def _packed_answers(asked: Sequence[tuple[AnyPrompt, str]]) -> bytes:
    """What describes a component stands apart, since a friend is asked only what their app does not know."""
    told = [(prompt, answer) for prompt, answer in asked if prompt.learns and not _confirms(prompt, answer)]
    data = bytes([len(told)]) + b"".join(
        bytes([_tag(prompt.id)]) + _sized(answer.encode()) for prompt, answer in told
    )
    return data + b"".join(
        _packed(prompt, answer) for prompt, answer in asked if not (prompt.learns or _is_pause(prompt))
    )


def _unpacked_answers(data: io.BytesIO) -> _Answerer:
    told = [(_byte(data), _text(data)) for _ in range(_byte(data))]

    def answer(prompt: AnyPrompt) -> str:
        if not prompt.learns:
            return _unpacked(prompt, data)
        if (given := _take(told, _tag(prompt.id))) is None and not isinstance(prompt, Confirm):
            raise Refused("This challenge needs a card that you have not entered. Enter your cards first.")
        return given or ""

    return answer


def _confirms(prompt: AnyPrompt, answer: str) -> bool:
    return isinstance(prompt, Confirm) and answer == prompt.default


def _is_pause(prompt: AnyPrompt) -> bool:
    return isinstance(prompt, Choice) and len(prompt.options) == 1 and prompt.default is not None


def _default_rulings(automaton: Automaton[Any]) -> dict[str, str]:
    return {setting.name: next(iter(setting.choices)) for setting in automaton.settings if setting.rule}


def _rulings(automaton: Automaton[Any], changed: Sequence[tuple[int, int]]) -> list[Entry]:
    """Every house ruling as the sender had it, whatever this player has chosen."""
    settings = {setting.name: setting for setting in automaton.settings if setting.rule}
    values = _default_rulings(automaton)
    for name_tag, value_tag in changed:
        name = _tagged(name_tag, settings)
        if not name or not (value := _tagged(value_tag, settings[name].choices)):
            raise Refused(_NEWER)
        values[name] = value
    return [SettingValue(name=name, value=value) for name, value in values.items()]


def _check_cards(automaton: Automaton[Any], cards: Cards, needed: Sequence[tuple[int, int]]) -> None:
    kinds = {_tag(kind.model.kind): kind for kind in automaton.kinds}
    if any(tag not in kinds for tag, _ in needed):
        raise Refused(_NEWER)
    if lacking := [kinds[tag].label for tag, theirs in needed if _fingerprint(cards, kinds[tag]) != theirs]:
        raise Refused(
            f"This challenge needs cards that you lack, or that differ from yours: its sender's "
            f"{listing(lacking)}. Ask for their collection as a pack, import it, and give the code again."
        )


def _fingerprint(cards: Cards, kind: Kind) -> int:
    return _tag("\n".join(sorted(entry.key for entry in cards.all(kind.model, own=True))))


def _packed(prompt: AnyPrompt, answer: str) -> bytes:
    values = [option.value for option in prompt.options]
    if _tagged(_tag(answer), prompt.answers()) == answer and not isinstance(prompt, Several):
        return bytes([_tag(answer)])
    if isinstance(prompt, Several) and all(_tagged(_tag(value), values) == value for value in values):
        return bytes([_SEVERAL]) + _sized(bytes(map(_tag, prompt.parse(answer))))
    return bytes([_TEXT]) + _sized(answer.encode())


def _unpacked(prompt: AnyPrompt, data: io.BytesIO) -> str:
    tag = _byte(data)
    if tag == _TEXT:
        return _text(data)
    if tag == _SEVERAL:
        values = [
            _tagged(each, (option.value for option in prompt.options)) for each in data.read(_byte(data))
        ]
    else:
        values = [_tagged(tag, prompt.answers())]
    if not all(values):
        raise Refused(f"This code answers {quote(prompt.text)} with a card or a choice that you lack.")
    return ", ".join(values) or "none"


def _encoded(data: bytes) -> str:
    letters = base64.b32encode(data + _checksum(data)).decode().rstrip("=")
    letters = letters.translate(str.maketrans(_STANDARD, _ALPHABET))
    return "-".join(letters[start : start + 5] for start in range(0, len(letters), 5))


def _decoded(code: str) -> bytes:
    letters = "".join(filter(str.isalnum, code[:LONGEST].upper())).translate(_LOOKALIKES)
    with suppress(ValueError):
        padded = letters.translate(str.maketrans(_ALPHABET + "U", _STANDARD + "?")) + "=" * (
            -len(letters) % 8
        )
        data = base64.b32decode(padded)
        if data[:-2] and data[-2:] == _checksum(data[:-2]):
            return data[:-2]
    raise Refused(f"{quote(code)} is not a code, or has a slip in it. Check each letter.")


def _tag(text: str) -> int:
    return zlib.crc32(text.encode()) % _SEVERAL


def _tagged(tag: int, texts: Iterable[str]) -> str:
    return next((text for text in texts if _tag(text) == tag), "")


def _checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(4)[:2]


def _sized(data: bytes) -> bytes:
    if len(data) > 255:
        raise Refused("An answer is too long for a code.")
    return bytes([len(data)]) + data


def _byte(data: io.BytesIO) -> int:
    if not (found := data.read(1)):
        raise Refused(
            "This code does not fit the setup here. It may need cards that you lack, or a newer Rival."
        )
    return found[0]


def _text(data: io.BytesIO) -> str:
    return data.read(_byte(data)).decode(errors="replace")


def _pairs(data: io.BytesIO) -> list[tuple[int, int]]:
    tags = data.read(_byte(data))
    return list(zip(tags[::2], tags[1::2], strict=False))
