"""The form for one card. A new one is asked from the top; in a known one, the player picks what to change."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from operator import attrgetter
from typing import Any, Generic, NamedTuple, TypeVar

from rival.engine.asking import Asker, Waiting
from rival.engine.cards.card_line import CardLine, CardName, pasted, read_back, taken_apart, worded
from rival.engine.cards.entries import TEXT_LENGTH, Ask, Cards, E, Entry, Meaning, Named, Printed
from rival.engine.cards.language import Language
from rival.engine.cards.reading import Fields
from rival.engine.errors import Refused
from rival.engine.panels import Card, Chip, Row
from rival.engine.prompts import AnyPrompt, Choice, Option, Prompt
from rival.engine.words import fold, quote
from rival.engine.words import sentence as as_sentence

T = TypeVar("T")
BLANK = "…"
"""Stands on a draft for what has not been entered yet."""
UNNAMED = "New card"
MOST_LINES = 8
REVIEW = "learn.review"
_REVIEW_KEYS = "123456789abcefghijklmnopqrstvwxyz"
_GOES_ON = re.compile(r"(or|and|then)\b", re.IGNORECASE)
_LEADS_ON = re.compile(r":$|\bchoose (one|1|two|2)\b", re.IGNORECASE)
_EXAMPLES = Option("examples", "Look through examples", "e")


class Detail(NamedTuple):
    """Something on a card that takes one answer: its name, a number, an icon."""

    title: str
    question: AnyPrompt
    held: Callable[[Any], Any]
    """What the card has, as that question's value."""
    fields: Callable[[Any], Fields]
    """What a value changes on the card."""


def detail(title: str, key: str, question: AnyPrompt) -> Detail:
    """One whose answer is the value of a key."""
    return Detail(title, question, attrgetter(key), lambda new: {key: new})


class Section(NamedTuple):
    """A part of a card that is made of lines."""

    id: str
    title: str
    name: str
    """What the language's reader calls it."""
    keys: tuple[str, ...]
    keep: Callable[["CardForm[Any]", str], Fields]
    """Makes a free-text line of the player's words."""
    none: str = "None"
    note: str = ""
    headings: tuple[str, ...] = ()
    """What a printed card may call it, besides its title."""
    asks_moment: bool = False
    """The app cannot tell when a line that it has not read matters, so `keep` asks."""
    needed: bool = False
    """Few cards lack it, so Enter alone does not say that this one does."""
    place: Callable[["CardForm[Any]", Fields], Fields] | None = None
    """Turns what was read into this section's lines, where the reader's are another section's."""
    word: Callable[[Any], str] | None = None
    """Words one such line."""


Part = Detail | Section


class _Line(NamedTuple):
    text: str
    printed: Printed | None = None
    key: str = ""
    value: Any = None


class CardForm(Asker, Generic[E]):
    """Whatever is asked through it is shown with the card so far."""

    def __init__(self, asker: Asker, language: Language[Any], parts: Sequence[Part], card: E) -> None:
        super().__init__()
        self.card = card
        self._asker, self._language, self._parts = asker, language, parts
        self._missing: list[Part] = []
        self._current: Part | None = None
        self._subject = ""
        self._was_pasted = False
        self._headings = {
            fold(heading): part
            for part in parts
            if isinstance(part, Section)
            for heading in (part.title, *part.headings)
        }

    def fill(
        self, parts: Iterable[Part] | None = None, skips: Callable[[E, Part], bool] = lambda card, part: False
    ) -> E:
        """Ask for these parts, or for all, but for any that an earlier answer has settled."""
        self._missing = list(self._parts if parts is None else parts)
        while self._missing:
            part = self._missing[0]
            if skips(self.card, part):
                pass
            elif isinstance(part, Detail):
                self._ask_detail(part)
            else:
                self._ask_lines(part)
            self._settle(part)
        return self.revise() if self._was_pasted else self.card

    def revise(self) -> E:
        """Change whatever the player picks, until they are done."""
        while True:
            self._current, self._subject = None, ""
            changes = list(self._changes())
            options = [Option("done", "Save the card", "d", strong=True)]
            for number, (option, _) in enumerate(changes):
                options.append(option._replace(key=_REVIEW_KEYS[number : number + 1]))
            answer = self.ask(Choice(REVIEW, "What do you want to change?", options, "done"))
            if answer == "done":
                return self.card
            next(change for option, change in changes if option.value == answer)()

    def ask(self, prompt: Prompt[T]) -> T:
        prompt.learns, prompt.subject = True, self._subject
        try:
            return self._asker.ask(prompt)
        except Waiting:  # Only the question that is shown needs its picture.
            prompt.draft = draft = self._draft()
            icons = ", ".join(chip.label for chip in draft.chips if chip.tone != "muted")
            rows = [f"{row.label}: {row.text}" for row in draft.rows if row.text != BLANK]
            prompt.preview = (f"{draft.title}: {icons}" if icons else draft.title, *rows)
            raise

    def _settle(self, part: Part) -> None:
        self._missing = [each for each in self._missing if each is not part]

    def _changes(self) -> Iterator[tuple[Option, Callable[[], object]]]:
        for part in self._parts:
            name = fold(part.title)
            if isinstance(part, Detail):
                yield Option(name, f"{part.title}: {self._shown(part)}"), partial(self._ask_detail, part)
                continue
            lines = self._lines(part)
            for number, line in enumerate(lines, 1):
                read = read_back(self._language, self.card, line.printed) if line.printed else ""
                option = Option(f"{name} {number}", f"{part.title}: {line.text}", note=read)
                yield option, partial(self._change_line, part, line)
            if len(lines) < MOST_LINES:
                yield Option(f"add {name}", f"{part.title}: add a line"), partial(self._ask_lines, part)

    def _ask_detail(self, part: Detail) -> None:
        self._current, self._subject = part, ""
        prompt = replace(part.question)
        if part not in self._missing and (held := part.held(self.card)) is not None:
            prompt.default = prompt.spell(held)
        if isinstance(prompt, CardName):
            prompt.headings = list(self._headings)

        def taken(answer: Any) -> tuple[E, list[tuple[str, str]]]:
            lines: list[tuple[str, str]] = []
            if isinstance(prompt, CardName) and (named := pasted(answer, prompt.headings))[1:]:
                (_, answer), *lines = named
            if part.question.check:
                part.question.check(answer)
            return self.card.revised(**part.fields(answer)), lines

        def check(answer: Any) -> None:
            taken(answer)

        prompt.check = check
        self.card, lines = taken(self.ask(prompt))
        self._settle(part)
        self._paste(lines, next(iter(self._headings.values()), None))

    def _ask_lines(self, part: Section) -> None:
        """Add lines until the player is done."""
        note = f"Type it as it is printed. {part.note}".strip()
        while len(lines := self._lines(part)) < MOST_LINES:
            options = [Option("done", "That is all" if lines else part.none, "d")]
            text = f"{part.title}: anything more?" if lines else f"{part.title}: what does the card say?"
            default = None if part.needed and not lines else "done"
            answer = self._ask_line(part, text, options, default, note)
            if answer == "done":
                break
            if (read := self._take(part, answer)) is None:
                return
            if not any(getattr(self.card, key) for key in part.keys):
                break  # "Never." is the whole of its part.
            note = f"Read as: {read}"
        self._mark_read(part)

    def _change_line(self, part: Section, line: _Line) -> None:
        options = [Option("remove", "Remove this line", "r")]
        text = f"{part.title}: what should this line say?"
        answer = self._ask_line(part, text, options, line.text, present=line.text)
        sentence, kept = taken_apart(answer)
        if sentence == line.text and not kept:
            return
        whole, self.card = self.card, _without(self.card, line)
        rest = self.card
        if answer != "remove":
            self._take(part, answer)
            self.card = _in_place(whole, rest, self.card)

    def _ask_line(
        self,
        part: Section,
        text: str,
        options: Sequence[Option],
        default: str | None,
        note: str = "",
        present: str = "",
    ) -> str:
        while True:
            self._current, self._subject = part, f"{self.card.key}/{part.id} {len(self._lines(part))}"
            prompt = replace(
                self._line(part), text=text, options=[*options, _EXAMPLES], default=default, note=note
            )
            prompt.present = present
            if (answer := self.ask(prompt)) != _EXAMPLES.value:
                return answer
            examples = [Option(each, each) for each in prompt.examples()]
            which = Choice("learn.example", "Which is nearest to your card's line?", examples, search=True)
            default, note = self.ask(which), "Change its words and numbers to those of your card."

    def _line(self, part: Section) -> CardLine:
        return CardLine(
            part.id,
            "",
            language=self._language,
            model=self.card.kind,
            part=part.name,
            name=getattr(self.card, "name", ""),
            piece=getattr(self.card, "piece", ""),
            headings=list(self._headings),
            asks_moment=part.asks_moment,
        )

    def _take(self, part: Section, answer: str) -> str | None:
        """Put an answer on the card. Gives what it was read as, or None for a paste, which is reviewed."""
        sentence, kept = taken_apart(answer)
        if kept or not self._line(part).is_pasted(sentence):
            return self._add(part, sentence, kept)
        lines = pasted(sentence, list(self._headings))
        self._paste([line for line in lines if fold(line[1]).rstrip(".") != self.card.key], part)
        return None

    def _paste(self, lines: Sequence[tuple[str, str]], under: Section | None) -> None:
        """A line that does not read is kept as free text. The player then sees how each was taken."""
        for heading, line in self._rejoined(lines, under):
            if part := self._headings.get(heading, under):
                self._add(part, line, kept=False)
                self._mark_read(part)
                self._settle(part)
                self._was_pasted = True

    def _rejoined(self, lines: Sequence[tuple[str, str]], under: Section | None) -> list[tuple[str, str]]:
        """A line that is no rule alone may qualify the one above it, as "Otherwise, …" does."""
        joined: list[tuple[str, str]] = []
        for heading, line in lines:
            part = self._headings.get(heading, under)
            alone = part and self._line(part).reading(line).meanings and not _GOES_ON.match(line)
            above = joined[-1][1] if joined and joined[-1][0] == heading else ""
            both = f"{above if above.endswith(':') else as_sentence(above)} {line}"
            if above and (not alone or _LEADS_ON.search(above)) and len(both) <= TEXT_LENGTH:
                joined[-1] = heading, both
            else:
                joined.append((heading, line))
        return joined

    def _add(self, part: Section, sentence: str, kept: bool) -> str:
        """Only a real ambiguity is asked about."""
        self._current, self._subject = part, f"{self.card.key}/{part.id}/{sentence}"
        reading = self._line(part).reading(sentence)
        read = True
        if partly := self._line(part).kept(sentence):
            meaning = partly._replace(fields=self._timed(part, partly.fields)) if part.asks_moment else partly
        elif kept or not reading.meanings:
            meaning, read = Meaning(part.keep(self, sentence), "your own words."), False
        elif len(reading.meanings) == 1:
            meaning = reading.meanings[0]
        else:
            options = [Option(str(n), each.wording, str(n)) for n, each in enumerate(reading.meanings, 1)]
            chosen = self.ask(Choice("learn.meaning", reading.question, options, note=f"“{sentence}”"))
            meaning = reading.meanings[int(chosen) - 1]
        if not any(meaning.fields.values()) and any(getattr(self.card, key) for key in part.keys):
            raise Refused(f"{quote(sentence)} cannot stand beside other lines. Remove those first.")
        if part.place:
            self.card = _with(self.card, part.place(self, meaning.fields))
        elif read:
            self.card = self.card.with_sentence(sentence, meaning)
        else:
            self.card = _with(self.card, meaning.fields)
        return meaning.wording

    def _timed(self, part: Section, fields: Fields) -> Fields:
        """A sentence that was not read at all is given its moment by the player."""
        timed = {key: () if isinstance(held, tuple) else held for key, held in fields.items()}
        for key, held in fields.items():
            for line in held if isinstance(held, tuple) else ():
                unread = getattr(line, "when", line)
                kept = part.keep(self, unread.ask) if isinstance(unread, Ask) else {key: (line,)}
                timed |= {place: (*timed.get(place, ()), *more) for place, more in kept.items()}
        return {key: held for key, held in timed.items() if held != ()}

    def _mark_read(self, part: Section) -> None:
        unread = (key for key in part.keys if getattr(self.card, key) is None)
        self.card = self.card.model_copy(update=dict.fromkeys(unread, ()))

    def _lines(self, part: Section) -> list[_Line]:
        """Those with the card's own wording, then the rest in the app's."""
        lines, rest = [], self.card
        for printed in self.card.printed_for(*part.keys):
            lines.append(_Line(printed.text, printed))
            rest = rest.without_sentence(printed)
        for key in part.keys:
            held = getattr(rest, key) or ()
            for line in held if isinstance(held, tuple) else (held,):
                fields = {key: (line,) if isinstance(held, tuple) else line}
                words = (
                    part.word(line)
                    if part.word
                    else worded(self._language, self.card.kind, fields, part.name)
                )
                lines.append(_Line(f"Or else: {words}" if key.startswith("or_") else words, None, key, line))
        return lines

    def _shown(self, part: Detail) -> str:
        held = part.held(self.card)
        return BLANK if held is None or part in self._missing else part.question.show(held)

    def _draft(self) -> Card:
        unnamed = not isinstance(self.card, Named) and any(isinstance(part, Detail) for part in self._missing)
        chips, rows = [], []
        for part in self._parts:
            missing, current = part in self._missing, part is self._current
            if isinstance(part, Section):
                texts = [line.text for line in self._lines(part)]
                unread = missing or current or all(getattr(self.card, key) is None for key in part.keys)
                for text in texts or [BLANK if unread else f"{part.none}."]:
                    rows.append(Row(part.title, text, tone="gold" if current else "plain"))
            elif not isinstance(part.question, CardName):
                label = f"{part.title}: {self._shown(part)}"
                chips.append(Chip(label, "gold" if current else "muted" if missing else "plain"))
        return Card(title=UNNAMED if unnamed else self.card.title, chips=chips, rows=rows)


def ask_card(asker: Asker, language: Language[Any], parts: Sequence[Part], start: E | None, blank: E) -> E:
    """A known card as the player changes it, or else a new one."""
    form = CardForm(asker, language, parts, start or blank)
    return form.revise() if start else form.fill()


def name_detail(
    id: str, text: str, taken: Collection[str], spare: str = "", known: Sequence[str] = ()
) -> Detail:
    """A name whose key is not `taken`. `spare` is the stem of a default, and `known` are names to offer."""

    def check(name: str) -> None:
        if fold(name) in taken:
            raise Refused(f"You already have {quote(name)}. Give another name, or edit that one.")

    free = (name for number in count(1) if fold(name := f"{spare or 'Card'} {number}") not in taken)
    samples, known = [next(free)], [name for name in known if fold(name) not in taken]
    default = samples[0] if spare else None
    return detail("Name", "name", CardName(id, text, (), default, check=check, samples=samples, known=known))


def others(cards: Cards, kind: type[Entry], start: Entry | None) -> set[str]:
    """The keys of your cards of a kind, but for the one that is being changed."""
    return {card.key for card in cards.all(kind, own=True) if card != start}


def _with(card: E, fields: Fields) -> E:
    return card.revised(**{key: (*(getattr(card, key) or ()), *fields[key]) for key in fields})


def _without(card: E, line: _Line) -> E:
    if line.printed:
        return card.without_sentence(line.printed)
    held = getattr(card, line.key)
    if not isinstance(held, tuple):
        return card.model_copy(update={line.key: type(card).model_fields[line.key].default})
    place = held.index(line.value)
    return card.model_copy(update={line.key: held[:place] + held[place + 1 :]})


def _in_place(whole: E, rest: E, changed: E) -> E:
    """The changed card, with the lines that were added to `rest` moved to where it lost those of `whole`."""
    moved = {}
    for key, kept in rest:
        was, now = getattr(whole, key), getattr(changed, key)
        if isinstance(kept, tuple) and now[: len(kept)] == kept:
            gap = next((n for n, line in enumerate(kept) if line != was[n]), len(kept))
            moved[key] = (*kept[:gap], *now[len(kept) :], *kept[gap:])
    return changed.model_copy(update=moved)
