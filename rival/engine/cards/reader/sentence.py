"""The one shape of a sentence: frames that say when and whether, around a body that says what happens.

    When it halts,  if it leads,  it gains 1 VP and 1 Shard,  once a round.
    frame           frame         body                        frame

Each method gives every way to read on from a position, with the position that it reaches. Where the scope of
an "or", a "not", a "may" or a "for each" is uncertain, there is no way.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import product
from typing import NamedTuple

from rival.engine.cards.entries import Say
from rival.engine.cards.reader.lists import Case, Item, all_of, any_of, grouped
from rival.engine.cards.reader.patterns import Words, side_of
from rival.engine.cards.reader.plain import PlainText
from rival.engine.cards.reader.senses import Deed
from rival.engine.cards.reader.tokens import BOTH, EITHER, OTHER, OWN, SIDES, THIS, Token, is_number, word_set
from rival.engine.cards.reading import Way
from rival.engine.errors import Refused

LONGEST_CLAUSE = 24
_PAUSES = (",", ":")
_PLACES = ("at", "in", "on", "with", "without", "before", "after", "during", "start", "end", "where")
_AFTER_AN_OBJECT = (
    *_PAUSES,
    *_PLACES,
    *SIDES,
    "",
    "and",
    "or",
    "but",
    "when",
    "if",
    "while",
    "unless",
    "per",
)
_BEFORE_A_PLACE = (*_PAUSES, "", "battle", "and", "or", "when", "if", "while", "unless", "halt")
_OPENERS = re.compile(
    r"(?P<cannot>if (?:@\w+ )?can not(?: do so| do that)? "
    r"|if (?:there be |@\w+ have )?none (?:remain |be left |left |be available )?|if that be not possible )"
    r"|(?P<did>if (?:@\w+ do|so)(?: so)? )|(?P<instead>instead )|(?P<otherwise>otherwise )"
    r"|(?P<once>(?:only )?(?:once|1 time) (?:per |a |each )?(?P<period>battle|round|game) )"
    r"|(?P<each>(?:each|in a|per|of each) (?P<of>battle|round|game) )"
)
_LEADS = re.compile(
    r"(?:for )?(?P<nth>first|next) time (?:(?:each |in a |per )?(?P<period>battle|round|game) )?(?:that )?"
    r"|(?:but )?(?P<only>only )?(?P<word>when|after|once|if|while|unless) "
)
_JOINS = re.compile(r"(?P<comma>, )?(?:(?P<then>(?:and )?then )|(?P<word>and|but|or|to) )?")
QUALIFIERS = word_set("""or not no if when while unless instead otherwise only except but per may can once
    first next many much result equal <= :""")
"""Words with which something unread might change what was read beside it."""


class Frame(NamedTuple):
    word: str
    """Its first word: "when", "if", "while", "unless", "at" for any setting, or a mark such as "instead"."""
    case: Case = (Way(),)
    period: str = ""
    scale: int = 0
    """Where a "for each" begins."""
    escape: tuple[Item, ...] = ()
    """What can be done to escape the body, in "unless you pay"."""


Lists = list[tuple[tuple[Item, ...], int]]


class Parser:
    def __init__(self, plain: PlainText, tokens: Sequence[Token], lenient: bool = False) -> None:
        self.plain, self.senses, self.tokens = plain, plain.senses, tokens
        self.words = tuple(token.word for token in tokens)
        self.after_other = False
        """The sentence before spoke of the other side."""
        self.doubt = ""
        """Why a list of cases that runs to the end has no one meaning."""
        self.reached = 0
        """The furthest that any whole clause has ended."""
        self.shape, self.lenient = plain.part.shape, lenient
        """`lenient` lets a body have clauses of free text."""
        self._rest = [" ".join((*self.words[at:], "")) for at in range(len(tokens) + 1)]
        self.frames = cache(self._frames)
        self._atoms = cache(self._atom_senses)

    def match(self, regex: re.Pattern[str], at: int) -> tuple[re.Match[str] | None, int]:
        found = regex.match(self._rest[at])
        return found, at + (found[0].count(" ") if found else 0)

    def word(self, at: int) -> str:
        return self.words[at] if 0 <= at < len(self.words) else ""

    def _spans(self, at: int, over_commas: bool = False) -> Iterator[tuple[Words, int]]:
        goes_on = ("and", "or", "then", "draw", "keep", "instead", "even", "return", "choose")
        for end in range(at + 1, min(len(self.words), at + LONGEST_CLAUSE) + 1):
            last = self.words[end - 1]
            if last not in _PAUSES:
                span = tuple(word for word in self.words[at:end] if word != ",")
                if not self.senses.could_begin(span):
                    return
                yield span, end
            elif not over_commas or last == ":" or end == at + 1 or self.word(end) not in goes_on:
                return

    def _ended(self, end: int) -> None:
        self.reached = max(self.reached, end)

    def _frames(self, at: int, leading: bool, bare: bool = False) -> list[tuple[tuple[Frame, ...], int]]:
        """Any number of frames. With `bare`, a case needs no word before it."""
        found: list[tuple[tuple[Frame, ...], int]] = [((), at)]
        if self.word(at) in _PAUSES and at:
            return self.frames(at + 1, leading, bare)
        for frames, end in self._frame(at, leading, bare):
            self._ended(end)
            # A frame right after "A or B" may be B's alone.
            closed = frames and frames[-1].case[1:] and "or" in self.words[at:end]
            loose = closed and self.word(end) not in (*_PAUSES, "")
            labels = self.word(at) == "round" and self.word(end) == ":"
            caseless = all(frame.case == (Way(),) for frame in frames)
            for more, stop in self.frames(end, leading, bare and (caseless or labels)):
                self.senses.spend()
                if not (loose and more and more[0].case != (Way(),)):
                    found.append(((*frames, *more), stop))
        return list(dict.fromkeys(found))

    def _frame(self, at: int, leading: bool, bare: bool) -> Iterator[tuple[tuple[Frame, ...], int]]:
        word = self.word(at)
        idle, end = self.match(self.plain.idle.regex, at)
        if idle and end > at:
            yield (), end
        if not at and word in ("then", "battle"):
            yield ((Frame("then"),) if word == "then" else ()), at + 1
        mark, end = self.match(_OPENERS, at)
        if mark:
            kind = next(name for name, text in mark.groupdict().items() if text)
            yield (Frame(kind, period=mark["period"] or mark["of"] or ""),), end
        if word == "per":
            yield from (((Frame("per", scale=at),), end) for end in {end for _, end in self.scales(at, OWN)})
        lead, start = self.match(_LEADS, at)
        if lead:
            name = {"after": "when", "once": "when", None: "when"}.get(lead["word"], lead["word"])
            marks = [Frame(lead["nth"], period=lead["period"] or "")] if lead["nth"] else []
            marks += [Frame("only")] if lead["only"] and not at else []
            for case, end in self._cases(start, "after" if lead["word"] == "after" else name):
                yield (*marks, Frame(name, case)), end
            for items, end in self.bodies(start, OWN) if name == "unless" and not leading else ():
                yield (Frame("escape", escape=items),), end
        if word in _PLACES or bare or (leading and ":" in self.words[at:]):
            for case, end in self._cases(at, "at" if leading else "closing"):
                # In "Gain 1 Shard: …" the label may be a price.
                label = self.word(end) == ":" and not (
                    end > at + 1 and self._effects(self.words[at:end], OWN)
                )
                if word in _PLACES or bare or (label and (case[0].when or word == "round")):
                    yield (Frame("at", case),), end
                elif label and self.word(at + 1) == ">=":  # "2+ Forged chips:"
                    yield (Frame("while", case),), end

    def _cases(self, at: int, lead: str) -> Iterator[tuple[Case, int]]:
        first = at + 1 if self.word(at) == "either" else at
        lists: Lists = [((item,), end) for item, end in self._atoms(first, lead, Item("", (), OWN), "")]
        while lists:
            items, end = lists.pop(0)
            self.senses.spend()
            try:
                case = all_of([any_of(all_of(group) for group in ors) for ors in grouped(items)])
            except Refused as refusal:
                self.doubt = str(refusal) if end == len(self.words) else self.doubt
            else:
                yield case, end
            join, start = self._join(end)
            if join in (",or", "or") and self.word(start) in ("when", "if", "after"):
                start += 1
            # "In round 2", and "a battle [that] she wins", go on with no "and".
            attached = self.word(end) in _PLACES or (
                self.word(end - 1) == "battle" and self.word(end) in SIDES
            )
            if join in ("and", "or", ",", ",and", ",or") or (attached and not join):
                for item, stop in self._atoms(start, lead, items[-1]._replace(join=""), join):
                    lists.append(((*items, item), stop))

    def _join(self, at: int) -> tuple[str, int]:
        found, end = self.match(_JOINS, at)
        assert found
        word = "and" if found["word"] == "but" else found["word"] or ""
        return "then" if found["then"] else ("," if found["comma"] else "") + word, end

    def _atom_senses(self, at: int, lead: str, before: Item, join: str) -> list[tuple[Item, int]]:
        named = self.word(at) in (*SIDES, EITHER)
        has_verb = self.word(at) in ("have", "be", "not", "can")
        if join and not (named or has_verb) and {"not", "no", "without"} & set(before.span):
            return []  # "Has not halted or bust"
        found = []
        subject = before.side if join and before.named else OWN
        if self.word(at) == "with" and self.word(at - 1) in self.senses.pieces:
            # "A chip with 3 Strength"
            if not (before.value and before.value[0].when):
                return []
            subject = THIS
        after_event = bool(before.value and before.value[0].when) or lead == "closing"
        placing = self.word(at) == "in" and not after_event and self.word(at - 1) not in _BEFORE_A_PLACE

        def fits(case: Case, whole: bool) -> bool:
            """ "A Castle in the Red Keep" sets no battle there, and "after round 1" is not in it."""
            events = (case[0].when, before.value and before.value[0].when)
            if (
                not whole
                and not all(events)
                and (any(events) or self.senses.triggers(before.span, before.side))
            ):
                return False  # What borrows an event's verb is an event, and nothing else is.
            times = [self.senses.is_time(test) for way in case for test in way.tests]
            return all(times) if placing else not (lead == "after" and (any(times) or (times and not named)))

        for short, end in self._spans(at):
            for span in (short, *([] if named or not join else _with_stem(before.span, short))):
                # "Ahead of you" is said of the subject, and "Madness on your track" is not.
                own = [] if span[0] in (*SIDES, EITHER) else [(subject, *span)]
                objects = span[-1] in SIDES and span[-2:-1] != ("by",)
                if self.word(end - 1) in SIDES and self.word(end) not in _AFTER_AN_OBJECT:
                    continue  # It is a possessive.
                for words in own if own and (objects or not side_of(span)) else (*own, span):
                    side = side_of(_as(words, EITHER, OWN), OWN)
                    unsure = (
                        side == OTHER and span is short and bool(span[1:]) and not (side_of(span) or has_verb)
                    )
                    if cases := [
                        case for case in self._atom(words, side, lead, unsure) if fits(case, span is short)
                    ]:
                        keeps = named or (bool(join) and before.named and side == before.side)
                        found += [(Item(join or "and", case, side, keeps, span), end) for case in cases]
                        break
        return found

    def _atom(self, span: Words, side: str, lead: str, unsure: bool) -> Iterator[Case]:
        """`unsure`: after "you have halted and", whose is "9 Strength"?"""
        if BOTH in span:
            each = (self._atom(_as(span, BOTH, one), one, lead, False) for one in (OWN, OTHER))
            for (one,), (other,) in product(*each) if span[1:] and span[0] == BOTH else ():
                if bool(one.when) == bool(other.when):
                    yield one, other
            return
        for words in _pronouns(span):
            # "When it has halted" is an event, and "if it has halted" is not.
            event = words if lead in ("if", "while", "unless") else tuple(w for w in words if w != "have")
            triggers = self.senses.triggers(event, side) if lead not in ("while", "unless") else []
            if not triggers and "battle" in event[1:] and lead not in ("while", "unless"):
                last = len(event) - 1 - event[::-1].index("battle")
                triggers = self.senses.triggers(event[:last] + event[last + 1 :], side)
            yield from ((Way(trigger),) for trigger in triggers)
            if triggers and lead in ("when", "after") and self.shape == "rules" and "have" not in words:
                continue
            clauses = self.senses.tests(words, side) + (self.senses.tests(words[1:], OWN) if unsure else [])
            yield from ((Way("", (str(clause),)),) for clause in dict.fromkeys(clauses))

    def scales(self, at: int, side: str, both: bool = False) -> Iterator[tuple[str, int]]:
        """A "for each" as the end of a phrase. `side` is that of the effect."""
        every = self.word(at + 1) if self.word(at + 1).isdigit() else ""
        for span, end in self._spans(at + (2 if every else 1)):
            if self.word(end - 1) in SIDES and self.word(end) not in _AFTER_AN_OBJECT:
                continue
            if span in (("round",), ("year",)):
                continue  # "2 VP per round" may be 2 in each, or 2 times its number.
            span = _as(span, BOTH, side)
            facts = [fact for words in _pronouns(span) for fact in self.senses.measures(words, side)]
            if side == OTHER and not (side_of(span) or EITHER in span or both):
                # "You lose 1 VP for each Shard": whose, if both sides have some?
                facts += self.senses.measures(span, OWN) if facts else []
            cap = end + 1 if self.word(end) == "," else end
            capped = self.word(cap) == "<=" and self.word(cap + 1).isdigit()
            for fact in dict.fromkeys(facts):
                yield f" per {every} {fact.name}", end
                if self.words[cap : cap + 2] == ("rounded", "up"):
                    yield f" per {every} {fact.name} rounded up", cap + 2
                if capped:
                    noun = self.word(cap + 2).isalpha() and self.word(cap + 2) in self.words[:at]
                    stop = cap + 3 if noun else cap + 2
                    yield f" per {every} {fact.name} at most {self.word(cap + 1)}", stop

    def bodies(self, at: int, side: str, scale: int | None = None) -> Iterator[tuple[tuple[Item, ...], int]]:
        """Lists of deeds. `side` is that of one that names none, and `scale` a "for each" elsewhere."""
        first = at + 1 if self.word(at) == "either" else at
        lists: Lists = [((item,), end) for item, end in self._deeds(first, Item("", None, side), "", scale)]
        while lists:
            items, end = lists.pop(0)
            self.senses.spend()
            self._ended(end)
            yield items, end
            join, start = self._join(end)
            if join and scale is None:
                lists += [((*items, item), stop) for item, stop in self._deeds(start, items[-1], join, None)]

    def _deeds(self, at: int, before: Item, join: str, scale: int | None) -> Iterator[tuple[Item, int]]:
        named = self.word(at) in (*SIDES, EITHER, THIS)
        # After "the Rival gains 1 VP and", the next verb is the Rival's too.
        subject = (before.side,) if before.named and not named else ()
        for short, end in self._spans(at, over_commas=True):
            spans = [subject + short, *([] if named else _with_stem(before.span, short))]
            # "Steal 1 VP from an opponent" is the subject's deed, and "lose 1 of your units" is not.
            if not (named or subject) and side_of(short, before.side) != before.side:
                addressed = (before.side, *short)
                spans[0] = addressed if list(self._scaled(addressed, before.side, end, scale)) else short
            for span in spans:
                side = side_of(_as(span, EITHER, OWN), before.side)
                if span is not spans[0] and side != before.side:
                    continue
                for deed, stop, scaled in self._scaled(span, side, end, scale):
                    yield Item(join or "and", deed, side, named or before.named, span, scaled), stop
                if self.shape == "demands":
                    for clause in self.senses.tests(span, side):
                        yield Item(join or "and", Deed(tests=(str(clause),)), side, False, span), end
        parted = not at or join or self.word(at - 1) in _PAUSES
        if self.lenient and parted and (self.word(at) in SIDES or self.word(at) in self.senses.verbs):
            yield from self._free_text(at, before, join)

    def _scaled(
        self, span: Words, side: str, end: int, scale: int | None
    ) -> Iterator[tuple[Deed, int, bool]]:
        sides = (OWN, OTHER) if side == BOTH else (side,)
        spans = [span]
        if self.word(end) == "equal":
            counted = any(map(is_number, span))
            spans = [] if counted else [(*span[:at], "1", *span[at:]) for at in range(1, len(span) + 1)]
        senses = [
            [deed for each in spans for deed in self._effects(_as(each, BOTH, one), one)] for one in sides
        ]
        here = self.word(end) in ("per", "equal")
        for deeds in product(*senses):
            if not here and scale is None:
                yield deeds[0]._replace(do=tuple(effect for deed in deeds for effect in deed.do)), end, False
            elif not here or scale is None:
                start = end if scale is None else scale
                for scales in product(*(self.scales(start, one, side == BOTH) for one in sides)):
                    stops = {stop for _, stop in scales}
                    with suppress(Refused):
                        do = [
                            str(self.senses.book.effect(f"{effect}{text}"))
                            for deed, (text, _) in zip(deeds, scales, strict=True)
                            for effect in deed.do
                        ]
                        whole = self.word(min(stops)) in ("", ",", "when", "if", "at") or here
                        if do and len(stops) == 1 and whole:
                            yield deeds[0]._replace(do=tuple(do)), stops.pop() if here else end, True

    def _effects(self, span: Words, side: str) -> list[Deed]:
        """An "it" is the piece wherever it can be."""
        rest = tuple(word for at, word in enumerate(span) if at > 1 or word != "may")
        found = (self.senses.effects(words, side) for words in _pronouns(rest) if words)
        return next(filter(None, found), [])

    def _free_text(self, at: int, before: Item, join: str) -> Iterator[tuple[Item, int]]:
        for end in range(at + 1, len(self.words) + 1):
            if self.words[end - 1] in QUALIFIERS or self.words[end - 1] == "choose":
                return
            if self._join(end)[0] in ("and", ",and", "then") or end == len(self.words):
                span, text = self.words[at:end], self.plain.of(self.tokens[at:end])
                side = side_of(span[:1], before.side)
                yield Item(join or "and", Deed((Say(say=text),)), side, span[0] in SIDES or before.named), end


def _as(span: Words, word: str, meant: str) -> Words:
    return tuple(meant if each == word else each for each in span) if word in span else span


def _pronouns(span: Words) -> list[Words]:
    if span.count(EITHER) > 3:
        return []
    return list(product(*((THIS, OWN) if word == EITHER else (word,) for word in span)))


def _with_stem(before: Words, span: Words) -> list[Words]:
    """After "gain 2 VP and", "1 Shard" is "gain 1 Shard". After "draws a Rose or", so is "Flamingo"."""
    at = next((at for at, word in enumerate(before) if is_number(word) or word in ("+", "-")), 0)
    if is_number(span[0]) or span[0] in ("+", ">=", "<="):
        return [before[:at] + span] if at else []
    return [before[: at + 1] + span] if at and before[at] == "a" else []
