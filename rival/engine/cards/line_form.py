"""The form for the lines of a card, each typed as it is printed or built with the pickers."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from rival.engine.cards.card_line import CardLine, taken_apart
from rival.engine.cards.entries import Ask, E, Entry, Meaning, Printed
from rival.engine.cards.pickers import BLANK, Picker
from rival.engine.panels import Card, Row
from rival.engine.play import Play
from rival.engine.prompts import Option

MOST_LINES = 8
Addition = Mapping[str, Any]
"""By a card's key: a tuple of lines to add, or a number to add to it."""


class CardPart(NamedTuple):
    """One section of a printed card."""

    id: str
    title: str
    name: str
    """What the language's reader calls it."""
    keys: tuple[str, ...]
    word: Callable[[str, Any], str]
    """Words one line, given its key."""
    pick: Callable[[Picker], Addition]
    keep: Callable[[Picker, str], Addition]
    """Makes a free-text line of the player's words."""
    example: str
    none: str = "None"
    note: str = ""
    also: Mapping[Option, Callable[[Picker], Addition]] = {}
    """Other ways to add to it."""


class _Line(NamedTuple):
    text: str
    printed: Printed | None = None
    key: str = ""
    value: Any = None


@dataclass
class LineForm:
    """Asks for a card's parts under the picker's draft, which gets rows for all of them."""

    picker: Picker
    parts: Sequence[CardPart]
    may_wait: bool = False
    """A part that has not been read may be left so."""
    _answered: set[str] = field(default_factory=set)
    _added: list[_Line] = field(default_factory=list)

    def ask_all(self, entry: E) -> E:
        for part in self.parts:
            entry = self.ask(entry, part)
        return entry

    def ask(self, entry: E, part: CardPart) -> E:
        """Add and remove lines until the player is done."""
        waits = self.may_wait and all(getattr(entry, key) is None for key in part.keys)
        understood = ""
        while True:
            lines = self._lines(entry, part)
            picker = self.showing(entry, part).about(f"{part.id} {len(lines)}")
            prompt = self._prompt(entry, part, lines, waits)
            prompt.note = f"Read as: {understood}" if understood else prompt.note
            answer, understood = picker.ask(prompt), ""
            picker = picker.begun(f"{part.title}:")
            if answer == "later":
                return entry
            if answer == "done":
                break
            if answer in prompt.lines:
                entry = _without(entry, lines[list(prompt.lines).index(answer)])
                continue
            if option := prompt.option_for(answer):
                entry = _with(entry, part.also.get(option, part.pick)(picker))
            else:
                entry, understood = typed(picker, prompt, answer, entry, part.keep)
            if not any(getattr(entry, key) for key in part.keys):
                break  # "Never." is the whole of its part.
            self._added += [line for line in self._lines(entry, part) if line not in self._added]
        self._answered.add(part.id)
        return entry.model_copy(update={key: () for key in part.keys if getattr(entry, key) is None})

    def showing(self, entry: Entry, current: CardPart | None = None) -> Picker:
        """The picker, with the card so far."""
        draft = self.picker.draft or Card(title=entry.title)
        rows = [row for part in self.parts for row in self._rows(entry, part, part == current)]
        return replace(self.picker, draft=replace(draft, rows=[*draft.rows, *rows]))

    def _rows(self, entry: Entry, part: CardPart, current: bool) -> Iterator[Row]:
        lines = self._lines(entry, part)
        for number, line in enumerate(lines, 1):
            label = f"{part.title} {number}" if lines[1:] else part.title
            yield Row(label, line.text, tone="gold" if current else "plain")
        known = self.picker.editing and any(getattr(entry, key) is not None for key in part.keys)
        if not lines and not current and (known or part.id in self._answered):
            yield Row(part.title, f"{part.none}.")
        elif not lines:
            yield Row(part.title, BLANK, tone="gold" if current else "muted")

    def _lines(self, entry: Entry, part: CardPart) -> list[_Line]:
        """Those that the card had, then the new ones in the order given."""
        lines = [_Line(printed.text, printed) for printed in entry.printed_for(*part.keys)]
        for line in lines:
            entry = _without(entry, line)
        for key in part.keys:
            held = getattr(entry, key) or ()
            lines += [_Line(part.word(key, each), None, key, each) for each in _listed(held)]
        return sorted(lines, key=lambda line: self._added.index(line) if line in self._added else -1)

    def _prompt(self, entry: Entry, part: CardPart, lines: Sequence[_Line], waits: bool) -> CardLine:
        options = [Option("done", "That is all" if lines else part.none, "d")]
        if len(lines) < MOST_LINES:
            options += [Option("add", "Add a line", "a", "by picking from lists"), *part.also]
        if waits and not lines:
            options.append(Option("later", "Ask me later", "l"))
        removals = {f"remove {number}": line.text for number, line in enumerate(lines[:9], 1)}
        for number, value in enumerate(removals, 1):
            options.append(Option(value, f"Remove line {number}" if lines[1:] else "Remove it", str(number)))
        usual = "later" if waits and not lines and self.picker.editing else "done"
        # Scripts rely on an empty answer opening the pickers for a card's first line.
        untouched = not lines and not self.picker.editing
        return CardLine(
            part.id,
            f"{part.title}: anything more?" if lines else f"{part.title}: what does the card say?",
            options,
            "add" if untouched else usual,
            f"Type it as it is printed. {part.note}".strip(),
            usual=usual,
            language=self.picker.language,
            model=entry.kind,
            part=part.name,
            name=entry.title,
            example=part.example,
            lines=removals,
            full=len(lines) >= MOST_LINES,
        )


def typed(
    picker: Picker, prompt: CardLine, answer: str, entry: E, keep: Callable[[Picker, str], Addition]
) -> tuple[E, str]:
    """The card with a sentence added, and what that was read as. Only a real ambiguity is asked about."""
    sentence, kept = taken_apart(answer)
    picker = picker.begun(f"“{sentence}”").about(sentence)
    if kept:
        return _with(entry, keep(picker, sentence)), ""
    reading = prompt.reading(sentence)
    meanings: dict[str, Meaning] = {str(number): each for number, each in enumerate(reading.meanings, 1)}
    options = [Option(number, meaning.wording, number) for number, meaning in meanings.items()]
    number = picker.choose("learn.meaning", reading.question, options) if options[1:] else "1"
    return entry.with_sentence(sentence, meanings[number]), meanings[number].wording


def ask_moment(picker: Picker, moments: Mapping[str, str], usual: Sequence[Option] = ()) -> str:
    """When a free-text line matters. The first of the game's `moments` is the default."""
    offered = {option.value for option in usual}
    options = [*usual, *(Option(value, label) for value, label in moments.items() if value not in offered)]
    return picker.choose("learn.moment", "When does it matter?", options, next(iter(moments)))


def timed(picker: Picker, moments: Mapping[str, str], line: str | Ask) -> str | Ask:
    """Scripts rely on the questions of a game's own pickers, so there free text gets no moment."""
    if isinstance(line, str) or isinstance(picker.asker, Play):
        return line
    return Ask(ask=line.ask, at=ask_moment(picker.begun(line.ask), moments))


def _listed(held: Any) -> tuple[Any, ...]:
    return held if isinstance(held, tuple) else (held,)


def _with(entry: E, fields: Addition) -> E:
    added = {key: (getattr(entry, key) or type(more)()) + more for key, more in fields.items()}
    entry = entry.model_copy(update=added)
    return entry.model_copy(update={"printed": tuple(entry.printed_for())})


def _without(entry: E, line: _Line) -> E:
    if line.printed:
        return entry.without_sentence(line.printed)
    held = getattr(entry, line.key)
    if not isinstance(held, tuple):
        return entry.model_copy(update={line.key: 0})
    place = held.index(line.value)
    return entry.model_copy(update={line.key: held[:place] + held[place + 1 :]})
