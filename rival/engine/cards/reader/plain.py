"""A card's text as sentences of plain words: without its title and reminders, and with pronouns settled."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from rival.engine.cards.reader.patterns import Pattern
from rival.engine.cards.reader.senses import Senses
from rival.engine.cards.reader.tokens import (
    EITHER,
    OTHER,
    OWN,
    SIDES,
    THIS,
    Synonyms,
    Token,
    replaced,
    signed,
    split,
    synonyms,
    word_set,
)
from rival.engine.cards.reading import PartReader, Where
from rival.engine.words import fold

_GRAMMAR = word_set("""when after once if while unless instead otherwise then and or but to either per equal
    may can not no only first next time each battle round game at in on with without before during start end
    do so none that possible for more fewer less than higher lower greater over under above below exceed
    other as many much longer give where twice rounded up , : + - >= <= = > < @it @this it its""")
_IN_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]* [^\[\]]* [^\[\]]*\]")
_QUALIFIES = re.compile(
    r"^(in|at|on|after|before|during|if|when|not|double|triple|or|but)\b|^\S+( \S+)?$"
    r"|\d|\b(instead|unless|except|only|once|twice|max|maximum|limit|one|two|three)\b"
)
_GOES_ON = re.compile(
    r"^(with|for|against|to|from|up|until)\b"
    r"|\b(if|but|or|not|round\w*|per|double|when|while|also|then|each|choose|choice|(in|ex)clud\w+|other)\b"
)
"""What makes a bracket part of the rule, as does being too short for a reminder: wherever it stands, and
within a sentence."""
_TITLE = re.compile(r"\s*([^\d:.—–]{2,60}?)(?:!?:|[!.] |\s*[—–] ?| - )\s*(?=\S)")
_CONDITIONAL = word_set("when upon if unless while against vs")
_PLACING = word_set("at in on before after during with without")
_KEYWORDS = word_set("""round battle year turn game phase tea party war once per each a start end of first
    last next or endgame scoring aftermath victory defeat optional reaction upkeep cost""")
"""A title does not start with a word of the first set, or of the second if the app knows all the rest, and is
not made only of the third, which cards use as labels."""
_OWN_MOMENT = re.compile(r"(?i)(when(ever)?|at|after|before|(each|every|the first) time)\b")
_BREAKS = re.compile(r"(?:, )?(?=otherwise )|, (?:and |but |then |and then )(?=if |when )")
_REWORDINGS = (
    (r"x (?=.*where x )", "1 "),
    (r"(?:, )?where x (?:be equal|be|equal|=) half (?:of )?", "per 2 "),
    (r"(?:, )?where x (?:be equal|be|equal|=) ", "per "),
    (r"equal half (?:of )?", "equal 2 "),
    (r"; ([^.;]*); (?=or )", r", \1, "),
    (r"; (?=or )", ", "),
    (r"choose 1 [:,] (?=[^.;]* or [^.;]*(?:\. )?$)", ""),
    (r"<= \+ ", "<= "),
    (r"\. (?:<= |use )?((?:only )?once (?:per|a|each) \w+ )(?=\. |$)", r", \1"),
    (r", but only (?=in |at |during )", ", "),
    (r"(?:equal >= than|equal or (?:greater|higher) than|(?:greater|higher|more) than or equal) ", ">= "),
    # "Gain 2 VP, otherwise gain 1"
    (r"(\d+ (\w+) (?:\D\S* )*?(?:gain|lose|have|discard) (?:[+-] )?\d+ )(?=instead |[,.;] |$)", r"\1\2 "),
)


@lru_cache(256)
def _synonyms(names: tuple[tuple[str, str], ...]) -> Synonyms:
    return synonyms(names)


class PlainText:
    def __init__(self, senses: Senses, part: PartReader, where: Where, text: str) -> None:
        self.senses, self.part, self.where, self.text = senses, part, where, text
        self.idle, self.none = (self._pattern(words) for words in (part.idle, part.none))
        self.known = senses.known | _GRAMMAR | {*self.idle.words, *self.none.words}
        self._names = _synonyms(tuple(part.names(text, where).items()))
        rules, self._start = self._without_asides()
        self._all = self._plain(rules)
        self.names_own_side = any(token.word == OWN for token in self._all)

    def _pattern(self, words: str) -> Pattern[None]:
        return Pattern(None, self.senses.dictionary.words(f"( {words} )"), OWN, {})

    def sentences(self) -> Iterator[list[Token]]:
        tokens = _reworded(self._settled(self._all[:]), (*_REWORDINGS, *self.senses.book.rewordings))
        words, at = [token.word for token in tokens], 0
        sentence: list[Token] = []
        while at <= len(tokens):
            may_break = sentence and self.part.shape != "cases"
            found = _BREAKS.match(" ".join([*words[at : at + 5], ""])) if may_break else None
            if words[at : at + 2] == [",", ","]:
                at += 1
            elif at == len(tokens) or words[at] in (".", "!", ";") or found:
                while sentence and sentence[-1].word in (",", ":"):
                    sentence.pop()
                yield from [sentence] if sentence else []
                sentence, at = [], at + (found[0].count(" ") if found else 1)
            else:
                sentence += [tokens[at]] if sentence or words[at] not in (",", ":") else []
                at += 1

    def of(self, tokens: Sequence[Token]) -> str:
        """Their text, with any words and brackets around them that no other token stands for."""
        start, end = min(token.start for token in tokens), max(token.end for token in tokens)
        before = [token.end for token in self._all if token.end <= start]
        after = [token for token in self._all if token.start >= end]
        words = next((token for token in after if token.word != ","), Token(".", 0, len(self.text)))
        last = words.end if words.word in (".", "!") else after[0].start
        text = self.text[max(before, default=self._start) : last]
        return text.lstrip(" ,.:;)").rstrip(" ,(") or text

    def _without_asides(self) -> tuple[str, int]:
        """The text with its title and reminders blank, and the title's end. Any other bracket is a clause."""

        def unbracketed(found: re.Match[str]) -> str:
            inner = found[0][1:-1]
            apart = self.text[: found.start()].rstrip().endswith((".", "!"))
            qualifies = _QUALIFIES.search(fold(inner)) or (not apart and _GOES_ON.search(fold(inner)))
            idle = not qualifies or not self._plain(inner)
            return " " * len(found[0]) if idle else f",{inner},"

        text = _IN_BRACKETS.sub(unbracketed, self.text).replace("[", " ").replace("]", " ")
        if (title := _TITLE.match(text)) and self._is_title(title):
            return " " * title.end() + text[title.end() :], title.end()
        return text, 0

    def _plain(self, text: str) -> list[Token]:
        dictionary = self.senses.dictionary
        return signed(replaced(replaced(split(text), self._names, dictionary.sides), dictionary.same))

    def _is_title(self, found: re.Match[str]) -> bool:
        """Words in capitals that say nothing of when or whether."""
        title, colon = found[1], ":" in found[0]
        typed, words = split(title), tuple(token.word for token in self._plain(title))
        capitals = all(word[0].isupper() for word in re.findall(r"[^\W\d_][\w'’]{4,}|^\w", title))
        if not words or not capitals or len(typed) > 8 or words[-1] == "only" or _KEYWORDS.issuperset(words):
            return False
        if typed[0].word in _CONDITIONAL:
            return False
        if colon and ":" not in (token.word for token in self._plain(f"{title}:")):
            return False  # The game reads it, colon and all.
        if not self.known.issuperset(words):
            return True
        # "Forged: gain 3 VP" names a moment. Words that the app knows are a title only before another.
        senses = (self.senses.tests, self.senses.triggers, self.senses.effects)
        says = any(sense(words, OWN) for sense in senses) or self.idle.match(" ".join((*words, "")))
        timed = _OWN_MOMENT.match(found.string, found.end())
        return colon and bool(timed) and not says and words[0] not in _PLACING

    def _settled(self, tokens: list[Token]) -> list[Token]:
        """Each "it" as what has been mentioned before: the side that the app runs, one piece, or either."""
        runs = OWN if self.senses.runs_own else OTHER
        sides: list[str] = []
        owners: dict[str, str] = {}
        for at, token in enumerate(tokens):
            word, theirs = token.word, OTHER in owners.values()
            if word in ("it", "its"):
                # In "the chips it has", no chip has anything.
                owns = word == "it" and at and tokens[at - 1].word in self.senses.pieces
                side = (owns or not theirs) and (runs == OWN or runs in sides)
                piece = (
                    not owns
                    and len(owners.keys() - {"chip", THIS}) <= 1
                    and not theirs
                    and (owners or not side)
                )
                word = EITHER if side and piece and runs == OWN else runs if side else THIS if piece else "?"
            elif word == THIS and theirs and fold(self.text[token.start : token.end])[:5] != "this ":
                word = "?"
            tokens[at] = token._replace(word=word)
            if word in SIDES:
                sides.append(word)
            elif word == THIS or word in self.senses.pieces:
                owners.setdefault(word, sides[-1] if sides and runs == OWN else OWN)
        return tokens


def _reworded(tokens: list[Token], rewordings: Iterable[tuple[str, str]]) -> list[Token]:
    for said, meant in rewordings:
        words = " ".join((*(token.word for token in tokens), ""))
        if found := re.search(rf"(?<!\S){said}", words):
            first = words.count(" ", 0, found.start())
            last = first + found[0].count(" ") - 1
            new = found.expand(meant).split()
            while first < last and new[:1] == [tokens[first].word]:
                first, new = first + 1, new[1:]
            old = {token.word: token for token in tokens[first : last + 1]}
            span = tokens[first].start, tokens[last].end
            tokens[first : last + 1] = [old.get(word) or Token(word, *span) for word in new]
    return tokens
