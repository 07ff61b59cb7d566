"""Questions, lines and panels as whole sentences that read well aloud."""

import re
from collections.abc import Iterable, Iterator, Sequence

from rival.engine import panels
from rival.engine.cards.card_line import OWN_WORDS, CardLine, CardName
from rival.engine.lines import Line
from rival.engine.prompts import (
    Amount,
    AnyPrompt,
    Choice,
    Confirm,
    Icons,
    Number,
    Option,
    Several,
    Text,
    matching,
)
from rival.engine.words import capital, count, listing

MOST_OPTIONS = 24
"""A longer list is read out only when asked for."""
_SPOKEN = {"×": " times ", "→": " to ", "·": ", ", "≥": " at least ", "≤": " at most "}
_SYMBOLS = str.maketrans({**_SPOKEN, "±": " plus or minus ", "…": "...", "−": "-", "–": "-"})
# Control codes, arrows, box drawing, shapes and dingbats.
_SILENT = re.compile("[\x00-\x1f\x7f-\x9f\u2190-\u21ff\u2500-\u27bf]")
_COMMANDS = {
    "Tab": "/status all",
    "F2": "/why",
    "F3": "/effect",
    "F4": "/correct",
    "F5": "/odds",
    "F6": "/timeline",
}
_SOURCES = {"house": "house, not the publisher's"}


def spoken(text: str) -> str:
    return " ".join(_SILENT.sub(" ", text.translate(_SYMBOLS)).split()).replace(" ,", ",").replace(" :", ":")


def sentence(*parts: str) -> str:
    """The parts that are not empty, each ended as a sentence."""
    ended = (
        part if part.rstrip("\"')").endswith((".", "?", "!", ":", "…")) else f"{part}."
        for part in parts
        if part
    )
    return " ".join(ended)


def hint(text: str) -> str:
    """Hints are written for the app, so its keys become commands."""
    return re.sub(r"\b(Tab|F[2-6])\b", lambda key: _COMMANDS[key[0]], text)


def source(label: str) -> str:
    return f"Source: {_SOURCES.get(label, label)}" if label else ""


def lines(said: Iterable[Line]) -> Iterator[str]:
    for line in said:
        text = sentence(f"Do this: {line.text}" if line.order else line.text)
        yield f"{text} ({line.tally}.)" if line.tally else text


def question(prompt: AnyPrompt, in_full: bool = False) -> Iterator[str]:
    if prompt.preview:
        yield f"So far: {sentence(*prompt.preview)}"
    if prompt.panel:
        yield panel(prompt.panel)
    yield sentence(prompt.text, prompt.note)
    if type(prompt) is Choice and len(prompt.options) == 1 and prompt.default:
        yield f"Press Enter for {prompt.options[0].label}."
        return
    default = ""
    if prompt.default is not None and prompt.accepts(""):
        default = f"Enter alone means {prompt.show(prompt.parse('')) or 'nothing'}"
    if isinstance(prompt, Icons) and prompt.known:
        numbers = listing(sorted({option.group for option in prompt.known}), "or")
        yield f"Type {numbers} to hear the known cards with that number. For any other card:"
    yield sentence(_how(prompt, in_full), default)
    if in_full or len(prompt.options) <= MOST_OPTIONS:
        notes = ((option.label, option.note) for option in _offered(prompt) if option.note)
        yield from (sentence(f"{label}: {note}") for label, note in notes)
    if in_full:
        yield from _further(prompt)


def known_cards(options: Iterable[Option]) -> Iterator[str]:
    for option in options:
        yield sentence(
            f"Type {option.group}{option.key} for {', '.join(filter(None, (option.label, option.note)))}"
        )


def _further(prompt: AnyPrompt) -> Iterator[str]:
    """What is read out only when asked for."""
    yield from (sentence(f"Not now: {each.label}", each.idle) for each in prompt.options if each.idle)
    if isinstance(prompt, Icons):
        yield from known_cards(sorted(prompt.known, key=lambda option: option.group))
    if isinstance(prompt, CardLine):
        yield from (sentence(f"For example: {example}") for example in prompt.examples())
        yield f'Put "{OWN_WORDS}" before a line that you will resolve yourself.'
    if isinstance(prompt, CardName) and prompt.known:
        yield f"Names that it knows: {listing(prompt.known)}."
    if isinstance(prompt, CardLine | CardName) and prompt.headings:
        yield f"A whole card fits on one line, with a colon after each of {listing(prompt.headings)}."


def _offered(prompt: AnyPrompt) -> list[Option]:
    return [option for option in prompt.options if not option.idle]


def _how(prompt: AnyPrompt, in_full: bool) -> str:
    if isinstance(prompt, Confirm) and [option.label for option in prompt.options] == ["Yes", "No"]:
        return "Answer yes or no"
    if isinstance(prompt, Text):
        return "Type your answer"
    options = listing((_option(option, prompt) for option in _offered(prompt)), "or")
    if len(prompt.options) > MOST_OPTIONS and not in_full:
        options = f"a few letters of a choice; /options lists all {len(prompt.options)}"
    if isinstance(prompt, CardLine):
        return (
            f"Type the line as it is printed{f', or {options}' if options else ''}. /options gives examples"
        )
    if isinstance(prompt, Number | Amount):
        return f"Type a number from {prompt.low} to {prompt.high}" + (f", or {options}" if options else "")
    if isinstance(prompt, Icons):
        how = "any of these" if isinstance(prompt, Several) else "each icon in order"
        return f"Type {how}, with commas between, or none: {options}"
    return f"Type {options}"


def _option(option: Option, prompt: AnyPrompt) -> str:
    # Typed keys have no case and give way to values, so a key may not reach its own option.
    key = option.key if option.key and matching(option.key, prompt.options) == [option] else option.value
    return option.label if key.lower() == option.label.lower() else f"{key} for {option.label}"


def view(shown: panels.View, in_full: bool) -> Iterator[str]:
    stats = ", ".join(f"{name} {value}" for name, value in shown.stats)
    event = shown.event.text if shown.event else ""
    yield sentence(", ".join(filter(None, shown.heading)), _scores(shown.scores), stats, event)
    yield from map(panel, shown.panels)
    if shown.strip:
        yield sentence(_group(shown.strip))
    for reminder in shown.reminders:
        yield sentence(f"Reminder: {reminder.text}", f"When it applies, type /effect {reminder.effect}")
    if in_full:
        yield from map(panel, shown.more)
    if shown.more and not in_full:
        yield f"Type /status all for {listing(each.title for each in shown.more)}."


def panel(shown: panels.Panel) -> str:
    body = [*_body(shown), *map(_row, shown.rows)]
    return sentence(shown.title, *map(capital, body), capital(shown.footer), source(shown.source))


def _body(shown: panels.Panel) -> Iterator[str]:
    if isinstance(shown, panels.Card) and shown.chips:
        yield f"It shows {_chips(shown.chips)}"
    elif isinstance(shown, panels.Track):
        yield from _track(shown)
    elif isinstance(shown, panels.Chips):
        yield from map(_group, shown.groups)
    elif isinstance(shown, panels.Result):
        yield _scores(shown.scores)
    elif isinstance(shown, panels.Standings):
        yield from (_labelled(stage, _scores(scores)) for stage, scores in shown.stages)
    elif isinstance(shown, panels.Slots):
        yield from map(_slot, shown.slots)
    elif isinstance(shown, panels.Ring):
        yield "Clockwise:"
        yield from map(_slot, shown.seats)
    elif isinstance(shown, panels.Chart):
        figures = shown.figures or [f"{height:g}" for _, height, _ in shown.columns]
        columns = zip(shown.columns, figures, strict=True)
        yield "; ".join(f"{label}: {figure}" for (label, _, _), figure in columns if figure) or "Nothing yet"


def _track(shown: panels.Track) -> Iterator[str]:
    for bar in shown.bars:
        ticks = f"marked at {listing(map(str, bar.ticks))}" if bar.ticks else ""
        parts = (f"{bar.label} {bar.value} of {bar.most}".strip(), bar.note, ticks)
        yield ", ".join(filter(None, parts))
    if shown.threshold:
        yield "{} is at {}".format(*shown.threshold)
    if scale := shown.scale:
        yield f"The marker is on {scale.reading}"
        if scale.other:
            yield f"{scale.other[0]}: {scale.space(scale.other[1])}"
        yield from (_labelled(arm.label, arm.note) for arm in (scale.left, scale.right) if arm.note)
    yield from map(_group, shown.groups)


def _group(group: panels.ChipRow) -> str:
    filled = sum(chip.times for chip in group.chips)
    spaces = f", {filled} of {group.slots} spaces" if group.slots else ""
    return _labelled(group.label + spaces, _chips(group.chips))


def _scores(scores: Sequence[panels.Score]) -> str:
    return ", ".join(f"{score.name} {score.value} {score.unit}".strip() for score in scores)


def _marks(marks: Sequence[panels.Mark]) -> str:
    return listing(count(mark.number, mark.name) for mark in marks)


def _row(row: panels.Row) -> str:
    note = f" ({row.note})" if row.note else ""
    met = "" if row.mark is None else " (met)" if row.mark else " (not met)"
    return _labelled(row.label, row.text.removesuffix(".") + note + met)


def _slot(slot: panels.Slot) -> str:
    title = f"{slot.title} (current)" if slot.current else slot.title
    return _labelled(title, ", ".join(filter(None, (_marks(slot.marks), *slot.lines))) or "empty")


def _chips(chips: Sequence[panels.Chip]) -> str:
    return (
        listing(chip.label if chip.times == 1 else f"{chip.times} of {chip.label}" for chip in chips)
        or "none"
    )


def _labelled(label: str, text: str) -> str:
    return f"{label}: {text}" if label and text else label or text
