"""Reading a card's text, clause by clause. What is not certain stays as text."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from pydantic import ValidationError

from rival.engine.cards.entries import TEXT_LENGTH, Meaning, Say, leaves, written
from rival.engine.cards.reader import rules
from rival.engine.cards.reader.patterns import Pattern
from rival.engine.cards.reader.rules import Draft
from rival.engine.cards.reader.senses import Senses, Spent
from rival.engine.cards.reader.sentence import EITHER, QUALIFIERS, Item, Parser
from rival.engine.cards.reader.tokens import (
    OTHER,
    OWN,
    SIDES,
    THIS,
    Synonyms,
    Token,
    replaced,
    split,
    synonyms,
    word_set,
)
from rival.engine.cards.reading import Fields, PartReader, Reading, Rule, Span, Where
from rival.engine.errors import Refused
from rival.engine.words import clean, fold, listing, quote, slips

MOST_MEANINGS = 6
Sense = tuple[Draft, ...]
_GRAMMAR = word_set("""when after once if while unless instead otherwise then and or but to either per equal
    may can not no only first next time each battle round game at in on with without before during start end
    do so none that possible for more fewer less than higher lower greater over under above below exceed
    other as many much longer give , : + - >= <= = > < @it @this it its""")
_LOOKS_BACK = word_set("instead otherwise only except unless not no <= once that ability effect twice")
_IN_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]* [^\[\]]* [^\[\]]*\]")
_RULE_IN_BRACKETS = re.compile(
    r"\d|\b(instead|unless|except|only|if|but|or|once|twice|max|maximum|not"
    r"|round|rounded|per|double|one|two|three)\b"
)
_TITLE = re.compile(r"\s*([^\d:.—–]{2,60}?)(?:!?:|[!.] |\s*[—–] ?| - )\s*(?=\S)")
_NO_TITLE = word_set("when if unless while once against vs round battle year turn game phase tea or")
_BREAKS = re.compile(r"(?:, )?(?=otherwise )|, (?:and |but |then |and then )(?=if |when )")


class Passage(NamedTuple):
    """A sentence, with those that go on from it."""

    tokens: Sequence[Token]
    senses: Sequence[Sense]
    problem: str = ""
    """Why some of it is free text."""
    marks: tuple[Span, ...] = ()


@lru_cache(256)
def _synonyms(names: tuple[tuple[str, str], ...]) -> Synonyms:
    return synonyms(names)


class TextReader:
    """Reads texts for one part of one card."""

    def __init__(self, senses: Senses, part: PartReader, where: Where, app_runs_own: bool) -> None:
        self.senses, self.part, self.where, self.app_runs_own = senses, part, where, app_runs_own
        self.book, self.text = senses.book, ""
        idle = senses.dictionary.words(f"( {part.idle} )")
        self.idle = Pattern(None, idle, OWN, senses.dictionary.slots).regex
        self.known = senses.known | _GRAMMAR | set(idle)

    def read(self, text: str) -> Reading:
        try:
            if len(text) > 2 * TEXT_LENGTH:
                raise Refused(f"The text has {len(text)} characters; the most is {TEXT_LENGTH}.")
            if not clean(text, TEXT_LENGTH):
                raise Refused("Type what the card says.")
        except Refused as refusal:
            return Reading(problem=str(refusal))
        self.senses.refill()
        reading = self._read(text)
        mended = self._mended(text, reading.marks)
        if mended != text and self._read(mended).meanings:
            return reading._replace(spelling=mended)
        if reading.kept and all(self.part.on_the_table(text[start:end]) for start, end in reading.unread):
            return Reading((reading.kept,), unread=reading.unread)
        return reading

    def _read(self, text: str) -> Reading:
        self.text = text
        with suppress(Refused):
            if self.part.phrase:
                return Reading((self._meaning([self.part.phrase(text)]),))
        passages: list[Passage] = []
        sentences = list(self._sentences(self._tokens(text)))
        none = Pattern(None, self.senses.dictionary.words(f"( {self.part.none} )"), OWN, {}).regex
        if len(sentences) == 1 and none.fullmatch(" ".join((*(token.word for token in sentences[0]), ""))):
            return Reading((self._meaning([]),))
        try:
            for tokens in sentences:
                passages[-1:] = self._go_on(passages[-1], tokens) if passages else [self._passage(tokens)]
        except Spent:
            problem = "This is too much to read at once. Give it as shorter sentences."
            return self._as_text(problem)
        if not passages:
            return self._as_text("The app finds no rule in this.")
        meanings: dict[str, Meaning] = {}
        try:
            for senses in product(*(passage.senses for passage in passages)):
                meaning = self._meaning([draft.rule for sense in senses for draft in sense])
                meanings[repr({key: written(value) for key, value in meaning.fields.items()})] = meaning
                if len(meanings) > MOST_MEANINGS:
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
        unread = tuple(_span(text, each.say) for each in free if isinstance(each, Say))
        return Reading((), "", faulty[0].problem, marks, meanings.popitem()[1], unread)

    def _as_text(self, problem: str) -> Reading:
        whole = ((0, len(self.text)),)
        return Reading((), "", problem, whole, self._meaning([_unread(self.text).rule]), whole)

    def _fields(self, found: Sequence[Rule]) -> Fields:
        try:
            return self.part.fields([rules.finished(rule) for rule in found], self.where)
        except ValidationError:
            raise Refused("No card can hold that.") from None

    def _meaning(self, found: Sequence[Rule]) -> Meaning:
        fields = self._fields(found)
        return Meaning(fields, self.part.word(fields, self.where))

    def _tokens(self, text: str) -> list[Token]:
        """Without a title and reminders. A bracket that may hold a rule is read as a clause."""

        def unbracketed(found: re.Match[str]) -> str:
            inner = found[0][1:-1]
            idle = not self._plain(inner) or not _RULE_IN_BRACKETS.search(fold(inner))
            return " " * len(found[0]) if idle else f",{inner},"

        text = _IN_BRACKETS.sub(unbracketed, text).replace("[", " ").replace("]", " ")
        if (title := _TITLE.match(text)) and self._is_title(title[1], text[title.end(1) : title.end()]):
            text = " " * title.end() + text[title.end() :]
        return self._resolved(self._plain(text))

    def _plain(self, text: str) -> list[Token]:
        names = _synonyms(tuple(self.part.names(self.text, self.where).items()))
        tokens = replaced(split(text), names, self.senses.dictionary.same)
        words = " ".join(token.word for token in tokens)
        if found := re.search(r"(?:, )?where x (?:be equal|be|equal|=) ", words):
            at = words[: found.start()].count(" ")
            tokens[at : at + found[0].count(" ")] = [tokens[at]._replace(word="per")]
            tokens = [token._replace(word="1") if token.word == "x" else token for token in tokens]
        return tokens

    def _is_title(self, title: str, after: str) -> bool:
        plain, words = [token.word for token in split(title)], [token.word for token in self._plain(title)]
        capitals = all(word[0].isupper() for word in re.findall(r"[^\W\d_][\w'’]{4,}|^\w", title))
        if not words or not capitals or len(plain) > 8 or plain[0] in _NO_TITLE:
            return False
        if not self.known.issuperset(words):
            return True
        span = tuple(words)
        says = (
            self.senses.tests(span, OWN) or self.senses.triggers(span, OWN) or self.senses.effects(span, OWN)
        )
        return (
            ":" in after
            and not says
            and _NO_TITLE.isdisjoint(words)
            and not self.idle.match(" ".join(words) + " ")
        )

    def _resolved(self, tokens: list[Token]) -> list[Token]:
        """Each "it" as what has been mentioned before: the side that the app runs, one piece, or either."""
        runs = OWN if self.app_runs_own else OTHER
        sides: list[str] = []
        pieces: dict[str, str] = {}
        for at, token in enumerate(tokens):
            word, theirs = token.word, OTHER in pieces.values()
            if word in ("it", "its"):
                side = runs in sides or (self.app_runs_own and not sides)
                piece = len(pieces.keys() - {"chip", THIS}) <= 1 and not theirs and (pieces or not side)
                word = {(True, True): EITHER, (True, False): runs, (False, True): THIS}.get(
                    (side, bool(piece)), "?"
                )
                word = runs if word == EITHER and not self.app_runs_own else word
            elif word == THIS and theirs and not self.where.piece:
                word = "?"
            tokens[at] = token._replace(word=word)
            if word in SIDES:
                sides.append(word)
            elif word == THIS or word in self.senses.pieces:
                pieces.setdefault(word, sides[-1] if sides and self.app_runs_own else OWN)
        return tokens

    def _sentences(self, tokens: Sequence[Token]) -> Iterator[list[Token]]:
        sentence: list[Token] = []
        words = [token.word for token in tokens]
        at = 0
        while at <= len(tokens):
            found = (
                self.part.shape != "cases" and sentence and _BREAKS.match(" ".join([*words[at : at + 5], ""]))
            )
            if at == len(tokens) or words[at] in (".", "!", ";") or found:
                while sentence and sentence[-1].word in (",", ":"):
                    sentence.pop()
                yield from [sentence] if sentence else []
                sentence, at = [], at + (found[0].count(" ") if found else 1)
            else:
                sentence += [tokens[at]] if sentence or words[at] not in (",", ":") else []
                at += 1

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
                    sense = tuple(rules.drafts(self.book, before, items, after, parser.demands))
                    found.append(tuple(_alternative(draft) for draft in sense) if alternative else sense)
                except Refused as refusal:
                    problem = str(refusal)
        return list(dict.fromkeys(found)), problem

    def _bodies(
        self, parser: Parser, before: Sequence[rules.Frame], at: int
    ) -> Iterator[tuple[Sequence[Item], Sequence[rules.Frame]]]:
        end = len(parser.words)
        scales = [None, *(at for at, word in enumerate(parser.words) if word == "per")]
        for scale, side in product(scales, (OWN, OTHER) if OTHER in parser.words[:at] else (OWN,)):
            if scale is not None and not any(f.word == "per" for f in before) and scale < at:
                continue
            for items, stop in parser.bodies(at, side, scale):
                # "When you bust, lose 2 VP" may be an order to either side. A gain is the card's own.
                unsure = (
                    self.app_runs_own
                    and not rules.names_side(items[0])
                    and rules.harms(self.book, items[0].value.do)
                )
                if side == OTHER and not unsure:
                    continue
                for after, last in parser.frames(stop, False):
                    scaling = [frame.scale for frame in (*before, *after) if frame.word == "per"]
                    if last == end and scaling == ([] if scale is None else [scale]):
                        yield items, after

    def _parser(self, tokens: Sequence[Token], lenient: bool = False) -> Parser:
        parser = Parser(self.senses, self.text, tokens, self.idle)
        parser.lenient, parser.demands = lenient, self.part.shape == "demands"
        return parser

    def _usable(self, senses: Sequence[Sense], problem: str = "") -> tuple[list[Sense], str]:
        """Those that have a place on the card. Words that can be an event are one, before a condition."""
        usable = []
        for sense in senses:
            try:
                self._fields([draft.rule for draft in sense])
                usable.append(sense)
            except Refused as refusal:
                problem = str(refusal)
        best = max(map(_rank, usable), default=None)
        return [sense for sense in usable if _rank(sense) == best], problem

    def _passage(self, tokens: Sequence[Token]) -> Passage:
        parser = self._parser(tokens)
        senses, problem = self._parses(parser)
        alone = [sense for sense in senses if sense[0].marks <= {"then", "only"}]
        usable, problem = self._usable(alone, "Nothing comes before this." if senses else problem)
        return Passage(tokens, usable) if usable else self._kept(tokens, *self._fault(parser, problem))

    def _go_on(self, last: Passage, tokens: Sequence[Token]) -> list[Passage]:
        """The last passage, and a sentence that may belong to it."""
        parser, whole = self._parser(tokens), [*last.tokens, tokens[0]._replace(word="."), *tokens]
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
        if not senses and len(whole) < 40:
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
                _LOOKS_BACK.isdisjoint(words) and not (last.problem and last.senses[0][0].timed)
            )
        if not apart:
            return [self._kept(whole, problem, tuple(dict.fromkeys((*last.marks, *marks))))]
        (*earlier, old), *others = last.senses
        if senses or own_moment or others or old.standing or not (old.timed and old.rule.do):
            return [last, self._passage(tokens)]
        more = old._replace(rule=old.rule._replace(do=(*old.rule.do, Say(say=self._text_of(tokens)))))
        return [Passage(whole, [(*earlier, more)], problem, marks)]

    def _fault(self, parser: Parser, problem: str) -> tuple[str, tuple[Span, ...]]:
        tokens = parser.tokens
        if strangers := [t for t in tokens if t.word not in self.known and not t.word[0].isdigit()]:
            marks = tuple(dict.fromkeys((token.start, token.end) for token in strangers))
            typed = list(dict.fromkeys(self.text[start:end] for start, end in marks))
            doubt = "cannot tell what is meant by" if strangers[0].word == "?" else "does not know"
            return f"The app {doubt} {listing(map(quote, typed[:4]), 'or')}.", marks
        if problem or parser.reached == len(tokens):
            return problem or "This is not a whole rule yet.", ((tokens[0].start, tokens[-1].end),)
        stops = (",", ":", "and", "or", "then")
        start = min(parser.reached + (parser.word(parser.reached) in stops), len(tokens) - 1)
        while start and parser.word(start - 1) not in stops:
            start -= 1
        end = next(
            (at for at in range(max(start, parser.reached) + 1, len(tokens)) if parser.word(at) in stops[:2]),
            0,
        )
        span = tokens[start].start, tokens[end - 1].end
        return f"The app cannot follow {quote(self.text[slice(*span)])}.", (span,)

    def _text_of(self, tokens: Sequence[Token]) -> str:
        """With the "the" before them, and the brackets and full stop after."""
        before = re.search(r"(?i)(\b(the|immediately) )*[(+]?$", self.text[: tokens[0].start])
        after = re.match(r"[)\]]?\.?", self.text[tokens[-1].end :])
        assert before and after
        return self.text[before.start() : tokens[-1].end + after.end()]

    def _kept(self, tokens: Sequence[Token], problem: str, marks: tuple[Span, ...]) -> Passage:
        """As much as is certain of a passage that was not read: some of its effects, or else its moment."""
        senses: Sequence[Sense] = []
        if self.part.shape != "cases":
            parser = self._parser(tokens, lenient=True)
            parses = [] if "." in parser.words else self._parses(parser)[0]
            senses = self._usable([each for each in parses if not each[0].marks and _rank(each)[0]])[0]
            senses = senses if len(senses) == 1 else self._usable(list(self._moments(parser))[-1:])[0]
        alternative = tokens[0].word == "or" and self.part.shape == "demands" and tokens[1:]
        free = _alternative(_unread(self._text_of(tokens[1:]).lstrip(": "))) if alternative else None
        return Passage(tokens, senses or [(free or _unread(self._text_of(tokens)),)], problem, marks)

    def _moments(self, parser: Parser) -> Iterator[Sense]:
        """A trigger before the first comma, with the rest as free text."""
        for frames, at in parser.frames(0, True):
            rest = parser.words[at:]
            first = parser.word(at - 1) in (",", ":") and len(frames) == 1 and frames[0].case[0].when
            # In "when it halts, busts or sings, …" the list goes on.
            goes_on = not rest or rest[0] in ("and", "or") or re.search(r" or [^.]* , ", " ".join(rest))
            if first and not goes_on and not ("otherwise" in rest and frames[0].case[0].tests):
                yield (Draft(Rule(frames[0].case, (Say(say=self._text_of(parser.tokens[at:])),))),)

    def _mended(self, text: str, marks: Sequence[Span]) -> str:
        for start, end in sorted(marks[:3], reverse=True):
            typed = fold(text[start:end])
            if typed.isalpha() and 3 < len(typed) < 20 and split(typed)[0].word not in self.known:
                alike = (word for word in self.senses.spellings if len(set(word) ^ set(typed)) <= 3)
                near = [(count, word) for word in alike if (count := slips(typed, word))]
                if near:
                    word = min(near, key=lambda pair: pair[0])[1]
                    text = text[:start] + (word.title() if text[start].isupper() else word) + text[end:]
        return text


def _unread(text: str) -> Draft:
    text = clean(text, TEXT_LENGTH)
    return Draft(Rule(do=(Say(say=text),), unread=text))


def _alternative(draft: Draft) -> Draft:
    return draft._replace(rule=draft.rule._replace(alternative=True))


def _rank(sense: Sense) -> tuple[int, int, int]:
    """The best sense has the least free text, then the most events, then the longest clauses."""
    free = (each for draft in sense for each in leaves(draft.rule.do) if isinstance(each, Say))
    rule = sense[0].rule
    clauses = sum(len(way.tests) + bool(way.when) for way in rule.ways) + len(rule.needs) + len(rule.do)
    return -sum(len(each.say) for each in free), sum(bool(way.when) for way in rule.ways), -clauses


def _span(text: str, part: str) -> Span:
    found = re.search(r"\s+".join(map(re.escape, part.split())), text)
    return found.span() if found else (0, len(text))
