"""Reading a card's text, clause by clause. What is not certain stays as text."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise, product
from typing import NamedTuple

from pydantic import ValidationError

from rival.engine.cards.entries import TEXT_LENGTH, Branch, Effect, Meaning, Say, leaves, written
from rival.engine.cards.reader import rules
from rival.engine.cards.reader.lists import Item
from rival.engine.cards.reader.plain import PlainText
from rival.engine.cards.reader.rules import Draft
from rival.engine.cards.reader.senses import Senses, Spent
from rival.engine.cards.reader.sentence import QUALIFIERS, Frame, Parser
from rival.engine.cards.reader.tokens import OTHER, OWN, Token, split
from rival.engine.cards.reading import Fields, PartReader, Reading, Rule, Span, Where
from rival.engine.errors import Refused
from rival.engine.words import clean, fold, listing, quote, slips

MOST_MEANINGS = 6
Sense = tuple[Draft, ...]
_LOOKS_BACK = re.compile(
    r"(?i)^(or|on (a|an|\d))\b|\b(alternatively|instead|otherwise|only|except|unless|no|not|never|\w+n't"
    r"|max\w*|limit\w*|most|once|twice|second|again|repeat\w*|doubl\w+|choose (one|1)|must have|requir\w+"
    r"|it|this|that|these|those|them|ability|effect|result|rolled|prevent\w*|cancel\w*|ignor\w+)\b"
)
"""Words with which an unread sentence might change the one before it."""


class Passage(NamedTuple):
    """A sentence, with those that go on from it."""

    tokens: Sequence[Token]
    senses: Sequence[Sense]
    problem: str = ""
    """Why some of it is free text."""
    marks: tuple[Span, ...] = ()


def read(senses: Senses, part: PartReader, where: Where, text: str) -> Reading:
    try:
        if len(text) > 2 * TEXT_LENGTH:
            raise Refused(f"The text has {len(text)} characters; the most is {TEXT_LENGTH}.")
        if not clean(text, TEXT_LENGTH):
            raise Refused("Type what the card says.")
    except Refused as refusal:
        return Reading(problem=str(refusal))
    senses.refill()
    reader = _Reader(PlainText(senses, part, where, text))
    reading = reader.read()
    mended = reader.mended(reading.marks)
    if (
        mended != text
        and len(mended) <= TEXT_LENGTH
        and _Reader(PlainText(senses, part, where, mended)).read().meanings
    ):
        return reading._replace(spelling=mended)
    if reading.kept and all(part.on_the_table(text[start:end]) for start, end in reading.unread):
        return Reading((reading.kept,), unread=reading.unread)
    return reading


class _Reader:
    def __init__(self, plain: PlainText) -> None:
        self.plain, self.senses, self.part, self.text = plain, plain.senses, plain.part, plain.text
        self.book = plain.senses.book

    def read(self) -> Reading:
        with suppress(Refused):
            if self.part.phrase:
                return Reading((self._meaning([self.part.phrase(self.text)]),))
        sentences = list(self.plain.sentences())
        words = " ".join((*(token.word for sentence in sentences for token in sentence), ""))
        if sentences and self.plain.none.match(words) is not None:
            return Reading((self._meaning([]),))
        passages: list[Passage] = []
        try:
            for tokens in sentences:
                passages[-1:] = self._go_on(passages[-1], tokens) if passages else [self._passage(tokens)]
        except Spent:
            return self._as_text("This is too much to read at once. Give it as shorter sentences.")
        return self._reading(passages) if passages else self._as_text("The app finds no rule in this.")

    def _reading(self, passages: Sequence[Passage]) -> Reading:
        meanings: dict[str, Meaning] = {}
        try:
            for number, senses in enumerate(product(*(passage.senses for passage in passages))):
                meaning = self._meaning([draft.rule for sense in senses for draft in sense])
                meanings[repr({key: written(value) for key, value in meaning.fields.items()})] = meaning
                if len(meanings) > MOST_MEANINGS or number > 2 * MOST_MEANINGS:
                    raise Refused("This can be read in too many ways. Give it as shorter sentences.")
        except Refused as refusal:
            return self._as_text(str(refusal))
        faulty = [passage for passage in passages if passage.problem]
        if not faulty:
            return Reading(tuple(meanings.values()), "Which does the card mean?" if len(meanings) > 1 else "")
        marks = tuple(mark for passage in faulty for mark in passage.marks)
        if len(meanings) > 1:
            return self._as_text(faulty[0].problem)._replace(marks=marks)
        free = (each for passage in faulty for draft in passage.senses[0] for each in leaves(draft.rule.do))
        unread = tuple(_span(self.text, each.say) for each in free if isinstance(each, Say))
        return Reading((), "", faulty[0].problem, marks, meanings.popitem()[1], unread)

    def _as_text(self, problem: str) -> Reading:
        whole = ((0, len(self.text)),)
        return Reading((), "", problem, whole, self._meaning([_unread(self.text).rule]), whole)

    def _fields(self, found: Sequence[Rule]) -> Fields:
        try:
            return self.part.fields([rules.finished(rule) for rule in found], self.plain.where)
        except ValidationError:
            raise Refused("No card can hold that.") from None

    def _meaning(self, found: Sequence[Rule]) -> Meaning:
        fields = self._fields(found)
        return Meaning(fields, self.part.word(fields, self.plain.where))

    def _parses(self, parser: Parser) -> tuple[list[Sense], str]:
        """Every sense of a sentence, or why its words make none."""
        found: list[Sense] = []
        problem, end = "", len(parser.words)
        alternative = parser.word(0) == "or" and self.part.shape != "rules"
        for before, at in parser.frames(int(alternative), True, self.part.shape == "cases"):
            if self.part.shape == "cases" and at == end:
                try:
                    found.append((rules.cases(self.book, before),))
                except Refused as refusal:
                    problem = str(refusal)
            for items, after in () if self.part.shape == "cases" else self._bodies(parser, before, at):
                try:
                    sense = tuple(rules.drafts(self.book, before, items, after, parser.shape == "demands"))
                    found.append(tuple(_alternative(draft) for draft in sense) if alternative else sense)
                except Refused as refusal:
                    problem = str(refusal)
        return list(dict.fromkeys(found)), problem

    def _bodies(
        self, parser: Parser, before: Sequence[Frame], at: int
    ) -> Iterator[tuple[Sequence[Item], Sequence[Frame]]]:
        end = len(parser.words)
        either = parser.after_other or OTHER in parser.words[:at] or _if_other(parser.words[at:])
        scales = [None, *(at for at, word in enumerate(parser.words) if word == "per")]
        for scale, side in product(scales, (OWN, OTHER) if either else (OWN,)):
            if scale is not None and not any(f.word == "per" for f in before) and scale < at:
                continue
            for items, stop in parser.bodies(at, side, scale):
                if side == OTHER and not self._unsure(parser, items[0]):
                    continue
                if any(
                    OTHER in one.span and two.side == OWN and self._unsure(parser, two)
                    for one, two in pairwise(items)
                ):
                    continue
                for after, last in parser.frames(stop, False):
                    scaling = [frame.scale for frame in (*before, *after) if frame.word == "per"]
                    if last == end and scaling == ([] if scale is None else [scale]):
                        yield items, after

    def _unsure(self, parser: Parser, item: Item) -> bool:
        """After words about you, "lose 2 VP" may be an order to either side.

        A gain is the card's own, unless another sentence names that side for what it does.
        """
        unnamed = self.senses.runs_own and not self.plain.where.piece and not rules.names_side(item)
        contrasts = self.plain.names_own_side and OWN not in parser.words and OTHER in parser.words
        return unnamed and (contrasts or rules.harms(self.book, item.value.do))

    def _usable(self, senses: Sequence[Sense], problem: str = "") -> tuple[list[Sense], str]:
        """Those that have a place on the card. Words that can be an event are one, before a condition."""
        usable = []
        for sense in senses:
            self.senses.spend(4)
            try:
                self._fields([draft.rule for draft in sense])
                usable.append(sense)
            except Refused as refusal:
                problem = str(refusal)
        best = max(map(_rank, usable), default=None)
        return [sense for sense in usable if _rank(sense) == best], problem

    def _passage(self, tokens: Sequence[Token]) -> Passage:
        parser = Parser(self.plain, tokens)
        senses, problem = self._parses(parser)
        alone = [sense for sense in senses if sense[0].marks <= {"then", "only"}]
        usable, problem = self._usable(alone, "Nothing comes before this." if senses else problem)
        return Passage(tokens, usable) if usable else self._kept(tokens, *self._fault(parser, problem))

    def _go_on(self, last: Passage, tokens: Sequence[Token]) -> list[Passage]:
        """The last passage, and a sentence that may belong to it."""
        parser, whole = Parser(self.plain, tokens), [*last.tokens, tokens[0]._replace(word="."), *tokens]
        parser.after_other = any(token.word == OTHER for token in last.tokens)
        senses, problem = self._parses(parser)
        marked = any(sense[0].marks - {"then"} for sense in senses)
        timed = [sense for sense in senses if sense[0].timed and not marked]
        if senses and not marked and (timed or self.part.shape != "rules"):
            return [last, self._passage(tokens)]
        if senses and not last.problem:
            joined = []
            for (*earlier, old), (new, *more) in product(last.senses, senses):
                try:
                    if not (more or new.timed):
                        joined.append((*earlier, rules.joined(self.book, old, new)))
                except Refused as refusal:
                    problem = str(refusal)
            usable, problem = self._usable(joined, problem)
            if usable:
                return [Passage(whole, usable)]
        if (not senses or last.problem) and len(whole) < 40 and "instead" not in parser.words:
            # "Draw 2 chips. Play one" is one effect.
            one = self._passage(
                [token._replace(word="and") if token.word == "." else token for token in whole]
            )
            if not one.problem and len(one.senses[0][-1].rule.do) == 1:
                return [one._replace(tokens=whole)]
        problem, marks = (
            (last.problem, last.marks) if senses and last.problem else self._fault(parser, problem)
        )
        words, before = set(parser.words), {token.word for token in last.tokens}
        own_moment = parser.word(0) in ("when", "at", "after", "before", "first") and "instead" not in words
        if senses:
            apart = bool(last.problem) and not marked and before.isdisjoint((*QUALIFIERS, "at", "choose"))
        else:
            apart = own_moment or (
                not _LOOKS_BACK.search(self.plain.of(tokens))
                and not self.text[: tokens[0].start].endswith("(")
                and not (last.problem and last.senses[0][0].timed)
            )
        if not apart:
            return [self._kept(whole, problem, tuple(dict.fromkeys((*last.marks, *marks))))]
        (*earlier, old), *others = last.senses
        if senses or own_moment or others or old.rule.standing or not (old.timed and old.rule.do):
            return [last, self._passage(tokens)]
        longer = old._replace(rule=old.rule._replace(do=(*old.rule.do, Say(say=self.plain.of(tokens)))))
        return [Passage(whole, [(*earlier, longer)], problem, marks)]

    def _fault(self, parser: Parser, problem: str) -> tuple[str, tuple[Span, ...]]:
        tokens = parser.tokens
        if strangers := [t for t in tokens if t.word not in self.plain.known and not t.word[0].isdigit()]:
            marks = tuple(dict.fromkeys((token.start, token.end) for token in strangers))
            typed = list(dict.fromkeys(self.text[start:end] for start, end in marks))
            doubt = "cannot tell what is meant by" if strangers[0].word == "?" else "does not know"
            return f"The app {doubt} {listing(map(quote, typed[:4]), 'or')}.", marks
        if problem or parser.doubt or parser.reached == len(tokens):
            return problem or parser.doubt or "This is not a whole rule yet.", (_extent(tokens),)
        stops = (",", ":", "and", "or", "then")
        start = next((at for at in range(parser.reached, len(tokens)) if parser.word(at) not in stops), 0)
        while start and parser.word(start - 1) not in stops:
            start -= 1
        end = next(
            (at for at in range(max(start, parser.reached) + 1, len(tokens)) if parser.word(at) in stops[:2]),
            0,
        )
        span = _extent(tokens[start : end or None])
        return f"The app cannot follow {quote(self.text[slice(*span)])}.", (span,)

    def _kept(self, tokens: Sequence[Token], problem: str, marks: tuple[Span, ...]) -> Passage:
        """As much as is certain of a passage that was not read: some of its effects, or else its moment."""
        senses: Sequence[Sense] = []
        if self.part.shape != "cases":
            parser = Parser(self.plain, tokens, lenient=True)
            parses = [] if "." in parser.words else self._parses(parser)[0]
            senses = self._usable([each for each in parses if not each[0].marks and _partly(each)])[0]
            senses = senses if len(senses) == 1 else self._usable(list(self._moments(parser))[-1:])[0]
        alternative = tokens[0].word == "or" and self.part.shape == "demands" and tokens[1:]
        free = _alternative(_unread(self.plain.of(tokens[1:]).lstrip(": "))) if alternative else None
        return Passage(tokens, senses or [(free or _unread(self.plain.of(tokens)),)], problem, marks)

    def _moments(self, parser: Parser) -> Iterator[Sense]:
        """A trigger before the first comma, with the rest as free text."""
        for frames, at in parser.frames(0, True):
            rest = parser.words[at:]
            first = parser.word(at - 1) in (",", ":") and len(frames) == 1 and frames[0].case[0].when
            # In "when it halts, busts or sings, …" the list goes on.
            goes_on = not rest or rest[0] in ("and", "or") or re.search(r" or [^.]* , ", " ".join(rest))
            if first and not goes_on and not ("otherwise" in rest and frames[0].case[0].tests):
                yield (Draft(Rule(frames[0].case, (Say(say=self.plain.of(parser.tokens[at:])),))),)

    def mended(self, marks: Sequence[Span]) -> str:
        """The text, with the nearest known word for each that is marked."""
        text = self.text
        for start, end in sorted(marks[:3], reverse=True):
            typed = fold(text[start:end])
            if typed.isalpha() and 3 < len(typed) < 20 and split(typed)[0].word not in self.plain.known:
                alike = (word for word in self.senses.spellings if len(set(word) ^ set(typed)) <= 3)
                near = [(count, word) for word in alike if (count := slips(typed, word))]
                if near:
                    word = min(near, key=lambda pair: pair[0])[1]
                    text = text[:start] + (word.title() if text[start].isupper() else word) + text[end:]
        return text


def _if_other(words: Sequence[str]) -> bool:
    """Whether a condition or a moment among these words is about the other side."""
    return any(word in ("if", "when", "unless", "while") and side == OTHER for word, side in pairwise(words))


def _unread(text: str) -> Draft:
    text = clean(text, TEXT_LENGTH)
    return Draft(Rule(do=(Say(say=text),), unread=text))


def _alternative(draft: Draft) -> Draft:
    return draft._replace(rule=draft.rule._replace(alternative=True))


def _rank(sense: Sense) -> tuple[int, bool, int, int]:
    """The best sense has the least free text, then a moment, then the longest clauses, then most events."""
    free = (each for draft in sense for each in leaves(draft.rule.do) if isinstance(each, Say))
    rule = sense[0].rule
    events = sum(bool(way.when) for way in rule.ways)
    clauses = events + sum(len(way.tests) for way in rule.ways) + len(rule.needs) + _size(rule.do)
    return -sum(len(each.say) for each in free), events > 0, -clauses, events


def _partly(sense: Sense) -> bool:
    """Whether some of it is read and some is not. Wholly unread words must not be given a moment."""
    rule = sense[0].rule
    unread = [isinstance(each, Say) for each in leaves(rule.do)]
    return any(unread) and (not all(unread) or rule.ways != rules.ALWAYS or rule.alternative)


def _size(effects: Sequence[Effect]) -> int:
    return sum(
        len(each.only_if) + _size((*each.do, *each.otherwise)) if isinstance(each, Branch) else 1
        for each in effects
    )


def _extent(tokens: Sequence[Token]) -> Span:
    return min(token.start for token in tokens), max(token.end for token in tokens)


def _span(text: str, part: str) -> Span:
    found = re.search(r"\s+".join(map(re.escape, part.split())), text)
    return found.span() if found else (0, len(text))
