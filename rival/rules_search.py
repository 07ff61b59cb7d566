"""The rules search: every game's rulings, found by a few words however they are typed."""

import re
from collections import Counter
from collections.abc import Sequence
from difflib import SequenceMatcher, get_close_matches
from functools import cache
from math import log
from typing import NamedTuple

from rival.engine.lines import Line
from rival.engine.words import unaccented
from rival.games.registry import GAMES
from rival.storage.content import prefixes
from rival.storage.rulings import Ruling, rulings

MOST_WORDS = 12
_NEAR = 0.72
_TITLE, _KEYWORD, _TEXT = 5.0, 3.0, 1.0
_FILLER_WORDS = "a an and are at be can do does for how i if in is it its my of on or the to what when with"
_FILLER = frozenset(_FILLER_WORDS.split())


class Hit(NamedTuple):
    game: str
    ruling: Ruling


class _Indexed(NamedTuple):
    hit: Hit
    weights: dict[str, float]
    names: Sequence[tuple[str, ...]]
    """The words of its title, then of each search phrase."""


def everything(first: str = "") -> list[Hit]:
    """Every ruling, starting with one game's."""
    games = dict.fromkeys([first, *GAMES] if first else GAMES)
    return [Hit(game, ruling) for game in games for ruling in rulings(game).values()]


def bearing(game: str, prompt_id: str, said: Sequence[Line]) -> list[Hit]:
    """The rulings behind the last two lines, those for the waiting question, then those of older lines."""
    known = rulings(game)
    told = list(dict.fromkeys(line.rule for line in reversed(said) if line.rule in known))
    asked = [ruling.id for step in prefixes(prompt_id) for ruling in known.values() if step in ruling.steps]
    ids = [*told[:2], *asked, *told[2:]]
    return [Hit(game, known[id]) for id in dict.fromkeys(ids)]


def search(text: str, playing: str = "") -> list[Hit]:
    """The rulings that fit some words, best first. A close call goes to the game being played."""
    entries = [_indexed(hit) for hit in everything(playing)]
    spread = Counter(word for entry in entries for word in entry.weights)
    typed = _words(text)[:MOST_WORDS]
    meanings = [_meanings(word, spread) for word in typed]
    telling = [word not in _FILLER for word in typed]
    telling = telling if any(telling) else [True] * len(typed)
    rarity = {word: log(1 + len(entries) / times) for word, times in spread.items()}
    scored = []
    for entry in entries:
        points = [
            max((fit * entry.weights.get(word, 0) * rarity[word] for word, fit in meant.items()), default=0)
            for meant in meanings
        ]
        found = [point for point, tells in zip(points, telling, strict=True) if point and tells]
        if found:
            share = len(found) / sum(telling)
            score = sum(found) * share * (1 + _named(entry, meanings))
            scored.append((score * (1.5 if entry.hit.game == playing else 1), share, entry.hit))
    scored.sort(key=lambda row: -row[0])
    # Rulings that lack some of the words stay only while they rival the best.
    return [hit for score, share, hit in scored if share == 1 or score >= scored[0][0] / 6]


def _named(entry: _Indexed, meanings: Sequence[dict[str, float]]) -> float:
    """How nearly the typed words are the whole of its title or of one search phrase, from 0 to 1."""
    best = 0.0
    for number, name in enumerate(entry.names):
        shared = sum(max((meant.get(word, 0) for word in name), default=0) for meant in meanings)
        overlap = min(1, shared / max(len(name), len(meanings)))
        best = max(best, overlap * (0.8 if number else 1))
    return best


def _meanings(typed: str, known: Counter[str]) -> dict[str, float]:
    """The indexed words that a typed one may mean, each with how well it fits."""
    meant = {typed: 1.0} if typed in known else {}
    if (len(typed) < 2 and meant) or typed in _FILLER:
        return meant
    meant |= {word: 0.5 if meant else 0.9 for word in known if word != typed and word.startswith(typed)}
    if typed not in known and len(typed) > 3:
        # A word that is merely unfinished is likelier than a slip.
        doubt = 0.4 if meant else 1
        for word in get_close_matches(typed, known, n=5, cutoff=_NEAR):
            likeness = SequenceMatcher(None, typed, word).ratio()
            meant.setdefault(word, doubt * likeness**2 * (1 if word[0] == typed[0] else 0.75))
    return meant


@cache
def _indexed(hit: Hit) -> _Indexed:
    ruling = hit.ruling
    names = [tuple(_words(name)) for name in (ruling.title, *ruling.words)]
    weights = {word: _TEXT + 0.2 * min(times - 1, 3) for word, times in Counter(_words(ruling.text)).items()}
    for word in {word for name in names for word in name}:
        weights[word] = _TITLE if word in names[0] else _KEYWORD
    return _Indexed(hit, weights, names)


def _words(text: str) -> list[str]:
    plain = re.sub(r"'s\b|'", "", unaccented(text))
    return [_stem(word[:30]) for word in re.findall(r"[^\W_]+", plain)]


def _stem(word: str) -> str:
    """One form for "change", "changes", "changed" and "changing"."""
    if word in _FILLER:
        return word
    word = re.sub(r"(?<=..)ies$", "y", word)
    word = re.sub(r"(?<=..[^s])s$", "", word)
    return re.sub(r"(?<=....)(ing|ed|e)$", "", word)
