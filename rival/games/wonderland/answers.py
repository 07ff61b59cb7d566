"""The answers that several questions share, so that each has one key everywhere."""

from collections.abc import Iterable, Sequence

from rival.engine.prompts import Amount, Choice, Option
from rival.engine.words import capital
from rival.games.wonderland.components import REGIONS, TRACK_END, chip
from rival.games.wonderland.state import Game, Wonderland


def chip_option(state: Wonderland, name: str) -> Option:
    return Option(name, capital(state.label(name)), chip(name).key)


def region_options(state: Wonderland, regions: Iterable[int]) -> list[Option]:
    return [Option(REGIONS[region], state.name(region), str(region + 1)) for region in sorted(regions)]


def ask_region(
    play: Game, id: str, text: str, regions: Sequence[int], default: int | None = None, note: str = ""
) -> int:
    usual = REGIONS[default] if default is not None and default in regions else None
    return REGIONS.index(play.ask(Choice(id, text, region_options(play.state, regions), usual, note)))


def strength_question(
    id: str,
    text: str,
    options: Sequence[Option] = (),
    default: str | None = None,
    note: str = "",
    subject: str = "",
) -> Amount:
    return Amount(id, text, options, default, note, high=TRACK_END, unit="strength", subject=subject)
