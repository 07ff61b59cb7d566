"""The answers that several questions share, so that each has one key and one colour everywhere."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from string import digits
from typing import Literal

from rival.engine.prompts import Amount, Choice, Option, keyed
from rival.engine.words import capital, fold
from rival.games.wonderland.cards.models import Wonderlandian
from rival.games.wonderland.components import (
    ALLY_KEYS,
    CHIPS,
    REGION_TONES,
    REGIONS,
    ROUNDS,
    SPELLINGS,
    TILES,
    TONES,
    TRACK_END,
    WONDERLANDIAN,
    chip,
)
from rival.games.wonderland.state import Game, Wonderland, region_names

ALLY_OPTIONS = tuple(
    Option(name, name, key, tone=TONES[name.lower()], short=name.split()[-1])
    for name, key in ALLY_KEYS.items()
)
CASTLE_KEY = "b"
"""For "build": the Card Soldier has the c."""
OTHER_KEY = "x"
_UNIT_KEYS = "sl"
"""Of a supporter and the Leader, which figures are offered beside."""


def done(label: str) -> Option:
    return Option("done", label, "d")


def chip_option(state: Wonderland, name: str) -> Option:
    key = chip(name).key
    if not key:
        key = _wonderlandian_keys(*(card.name for card in state.cards.all(Wonderlandian))).get(name, "")
    return Option(name, capital(state.label(name)), key, tone=chip(name).tone)


@lru_cache(16)
def _wonderlandian_keys(*names: str) -> Mapping[str, str]:
    """Each takes a letter that no other chip has, in the order that the app learned them."""
    keys = (OTHER_KEY, *_UNIT_KEYS, *digits, *(known.key for known in CHIPS.values()))
    taken = [Option("", "", key) for key in keys]
    cards = [Option(WONDERLANDIAN + fold(name), name) for name in names]
    return {option.value: option.key for option in keyed([*taken, *cards])}


def region_options(names: Sequence[str], regions: Iterable[int]) -> list[Option]:
    return [Option(REGIONS[n], names[n], str(n + 1), tone=REGION_TONES[n]) for n in sorted(regions)]


class RegionChoice(Choice):
    """It takes every spelling of a region's name."""

    def _read(self, text: str) -> str:
        return super()._read(SPELLINGS.get(fold(text), text))


def ask_region(
    play: Game, id: str, text: str, regions: Sequence[int], default: int | None = None, note: str = ""
) -> int:
    offered = REGIONS[default] if default is not None and default in regions else None
    options = region_options(region_names(play.state.cards), regions)
    return REGIONS.index(play.ask(RegionChoice(id, text, options, offered, note)))


def strength_question(
    id: str,
    text: str,
    options: Sequence[Option] = (),
    default: str | None = None,
    note: str = "",
    subject: str = "",
    whose: Literal["you", "rival"] = "you",
) -> Amount:
    return Amount(
        id, text, options, default, note, high=TRACK_END, unit="strength", subject=subject, whose=whose
    )


def ask_tile(play: Game, id: str, region: int, later: bool = False) -> dict[int, int]:
    """A region's awards by round. Tiles that other regions have are not offered."""
    state = play.state
    dealt = [tuple(other.awards.values()) for other in state.regions]
    options = [
        Option(name, name, str(key)) for key, (name, tile) in enumerate(TILES.items(), 1) if tile not in dealt
    ]
    options += [Option("other", "Other values", OTHER_KEY)]
    text = f"Which award tile is on {state.place(region)}?"
    note = "It shows the VP for rounds I, II and III."
    if later:
        options.append(Option("later", "Ask at its battle", "l"))
        note = f"Deal one to each region. {note}"
    answer = play.ask(Choice(id, text, options, "later" if later else None, note, subject=REGIONS[region]))
    if answer == "other":
        asked = (Amount(f"{id}.other", f"Its VP in round {name}?", unit="VP") for name in ROUNDS)
        return {round: int(play.ask(prompt)) for round, prompt in enumerate(asked, 1)}
    return {} if answer == "later" else dict(enumerate(TILES[answer], 1))
