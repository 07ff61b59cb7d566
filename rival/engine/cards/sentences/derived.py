"""The rules that a game's table gives its grammar: each entry's own phrase, and the lexicon's words for it.

So an entry can be read as soon as it is in the table, and whatever the app words can be read back. These
rules yield to the game's own, which know more about what surrounds them.
"""

import re
from collections.abc import Iterator
from typing import Any

from rival.engine.cards.language import Language
from rival.engine.cards.sentences.tokens import NUMBER, tokenize
from rival.engine.cards.terms import Fact, Template
from rival.engine.cards.wording import Count

_BLANK = re.compile(r"({[\w:]+})")
_YIELDS = "<cost=2>"


def texts(language: Language[Any]) -> Iterator[str]:
    """Every word that the app uses of its cards."""
    wording = language.wording
    for words in wording.facts.values():
        yield from (_BLANK.sub("", text) for text in words if isinstance(text, str))
    yield from (_BLANK.sub("", text) for text in wording.phrases.values())
    yield from (wording.noun(word) for words in language.words.values() for word in words)


def rules(language: Language[Any]) -> Iterator[str]:
    wording = language.wording
    for slot, choices in language.words.items():
        for word in choices:
            nouns = dict.fromkeys((word, wording.noun(word)))
            yield f"SLOT_{slot.upper()} = ({' | '.join(map(_pattern, nouns))}) <{slot}={word}>"
    for fact in language.facts.values():
        if fact.on_cards:
            yield from _fact(language, fact)
    for template in language.triggers:
        yield f"ATOM = {_pattern(template.text)} {_YIELDS} -> trigger: {_filled(template)}"
        if words := wording.phrases.get(template.text):
            yield f"SETTING = {_pattern(words)} {_YIELDS} -> trigger: {_filled(template)}"
    for template in language.effects:
        if template.on_cards and not template.text.startswith("you "):
            for text in dict.fromkeys((template.text, wording.phrases.get(template.text, template.text))):
                yield f"ACT = {_pattern(text.removeprefix('{it} '))} {_YIELDS} -> does+: {_filled(template)}"


def _fact(language: Language[Any], fact: Fact[Any]) -> Iterator[str]:
    words, named = language.wording.words_of(fact), f"<fact={fact.name}> {_YIELDS}"
    if isinstance(words, Count):
        for text in dict.fromkeys((fact.name, words.name)):
            yield f"MEASURE = {_pattern(text)} {named}"
            yield f"TEST = {_pattern(text)} [BE] [NOT] BOUND [AFTER] {named}"
        if words.each:
            yield f"MEASURE = {_pattern(words.each)} {named}"
        yield f"TEST = {_pattern(words.says).replace('NUMBER', 'BOUND [AFTER]')} {named}"
    elif fact.negative:
        yield f"TEST = ([NOT] {_pattern(fact.name)} | {_pattern(words.yes)}) {named}"
        yield f"TEST = ({_pattern(fact.negative)} | {_pattern(words.no)}) <not> {named}"
    else:
        for word in fact.words:
            yield f"TEST = {_pattern(fact.name)} [BE] [NOT] [exactly] {_pattern(word)} <word={word}> {named}"
    for comparison, text in words.cases.items():
        yield f"TEST = {_pattern(text)} {_YIELDS} -> clause: {fact.name} {comparison}"


def _filled(template: Template) -> str:
    return template.text.replace("(s)", "")


def _pattern(text: str) -> str:
    pieces: list[str] = []
    for piece in _BLANK.split(re.sub(r"\(s\)", "", text).replace("(y)", "y").replace("(has)", "has")):
        if not _BLANK.fullmatch(piece):
            pieces += (str(token.number) if token.word == NUMBER else token.word for token in tokenize(piece))
            continue
        slot, _, form = piece[1:-1].partition(":")
        own = {"n": "NUMBER", "it": "[it]", "its": "its"}.get(slot)
        pieces.append(own or f"{'a ' if form == 'a' else ''}SLOT_{slot.upper()}")
    return " ".join(pieces)
