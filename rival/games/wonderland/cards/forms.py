"""The questions that teach the app a card or a component, in play and in the collection."""

import re
from collections.abc import Callable, Collection, Sequence
from typing import Literal, TypeVar, cast

from rival.engine.asking import Asker
from rival.engine.cards.entries import NAME_LENGTH, Cards
from rival.engine.cards.pickers import Picker, numbered
from rival.engine.errors import Refused
from rival.engine.prompts import Amount, Option, Text
from rival.engine.words import capital, fold, listing, quote, whole_number
from rival.games.wonderland.cards import line_forms, wording
from rival.games.wonderland.cards.models import (
    Ability,
    Ally,
    AllyChip,
    BattleTrack,
    Board,
    Rival,
    Tactic,
    TacticsCard,
    Wonderlandian,
)
from rival.games.wonderland.cards.vocabulary import LANGUAGE
from rival.games.wonderland.components import ALLY_KEYS, DECK_SIZE, FACTIONS, REGIONS, SETS, TRACK_END
from rival.games.wonderland.state import region_names

ALLY_OPTIONS = tuple(Option(name, name, key) for name, key in ALLY_KEYS.items())
SET_OPTIONS = tuple(Option(letter, f"Set {letter}", letter.lower()) for letter in SETS)
_LATER = "later"
T = TypeVar("T")


def picker_for(asker: Asker, *preview: str, editing: bool = False) -> Picker:
    return Picker(asker, LANGUAGE, preview, editing=editing)


def _options(*words: str) -> list[Option]:
    return [Option(word, capital(word)) for word in words]


def _name(picker: Picker, id: str, text: str, start: str, taken: Collection[str] = ()) -> str:
    def check(name: str) -> None:
        if fold(name) in taken:
            raise Refused(f"{quote(name)} is taken. Give another name.")

    samples = [name for number in range(1, len(taken) + 2) if fold(name := f"Card {number}") not in taken]
    return picker.ask(
        Text(id, text, default=start or None, check=check, samples=samples[:1], longest=NAME_LENGTH)
    )


def _strength(picker: Picker, text: str, start: int | None) -> int:
    default = None if start is None else str(start)
    return int(picker.ask(Amount("learn.strength", text, default=default, high=TRACK_END, unit="strength")))


def numbers(text: str, low: int, high: int, fewest: int, most: int) -> tuple[int, ...]:
    """Whole numbers typed with spaces, commas or slashes between them."""
    parts = [] if fold(text) == "none" else [part for part in re.split(r"[\s,;/]+", fold(text)) if part]
    found = []
    for part in parts:
        if (number := whole_number(part)) is None or not low <= number <= high:
            raise Refused(f"{quote(part)} is not a whole number from {low} to {high}.")
        found.append(number)
    if not fewest <= len(found) <= most:
        wanted = str(most) if fewest == most else f"{fewest} to {most}"
        raise Refused(f"Give {wanted} numbers, not {len(found)}.")
    return tuple(found)


def _read_text(picker: Picker, prompt: Text, read: Callable[[str], T]) -> T:
    """Ask for text that `read` must accept."""

    def check(text: str) -> None:
        read(text)

    prompt.check = check
    return read(picker.ask(prompt))


def _spelled(known: Sequence[int] | None) -> str | None:
    return None if known is None else " ".join(map(str, known)) or "none"


def abilities(picker: Picker, id: str, title: str, start: Sequence[Ability] | None) -> tuple[Ability, ...]:
    """The lines of a card whose chip has just been drawn."""
    return line_forms.abilities(picker, start or (), line_forms.OWN_CHIP) or ()


def tactic(asker: Asker, cards: Cards, start: Tactic | None, name: str = "") -> Tactic:
    name = name or _name(
        picker_for(asker), "learn.name", "What is the tactic called?", start.name if start else ""
    )
    old = start.model_copy(update={"name": name}) if start else Tactic(name=name)
    return line_forms.tactic_lines(picker_for(asker, f"Tactic: {name}").about(old.key), old)


def tactics_card(asker: Asker, cards: Cards, start: TacticsCard | None) -> TacticsCard:
    picker, names = picker_for(asker), region_names(cards)
    text = "What is its movement, at the top left?"
    move = picker.number("learn.card.move", text, start.move if start else None, 1, 9)
    text = "Which half of a Tea Party card does it take?"
    picker = picker.begun(f"Move {move},")
    half = picker.choose("learn.card.half", text, _options("top", "bottom"), start.half if start else None)
    regions = [Option(region, names[n], str(n + 1)) for n, region in enumerate(REGIONS)]
    picker = picker.begun(f"{half},")
    region = picker.choose("learn.card.region", "Which region?", regions, start.region if start else None)
    picker = picker.begun(f"{names[REGIONS.index(region)]},")
    ally = picker.choose("learn.card.ally", "Which ally?", ALLY_OPTIONS, start.ally if start else None)
    known = {f"tactic {entry.key}": entry.name for entry in cards.all(Tactic, own=True)}
    if start:
        known.setdefault(f"tactic {fold(start.tactic)}", start.tactic)
    picker = picker_for(asker, f"{picker.label} {ally}")
    options = [*(Option(value, name) for value, name in known.items()), Option("new", "New tactic", "n")]
    usual = f"tactic {fold(start.tactic)}" if start else None
    name = known.get(picker.choose("learn.card.tactic", "Which tactic?", options, usual)) if known else None
    if name is None:
        name = _name(picker, "learn.name", "What is its tactic called?", "")
        name = known.get(f"tactic {fold(name)}", name)
    icons = {"move": move, "half": half, "region": region, "ally": ally}
    card = TacticsCard.model_validate({"tactic": name, **icons})
    if start and start.own:
        text = "How many cards of your deck are just like it?"
        copies = Amount("learn.card.copies", text, default=str(start.copies), low=1, high=DECK_SIZE)
        card = card.model_copy(update={"copies": picker.ask(copies)})
    return card


def _leader(picker: Picker, card: Rival) -> Rival:
    optional = picker.editing and card.leader is None
    track = Text(
        "learn.rival.leader",
        "What strengths are on its Leader track, from the first space on?",
        default=_LATER if optional else _spelled(card.leader),
        note="Such as 1 2 3 4 5." + (f' Leave "{_LATER}" to be asked in a game.' if optional else ""),
        samples=("1 2 3",),
    )

    def read(text: str) -> tuple[int, ...] | None:
        return None if optional and fold(text) == _LATER else numbers(text, 0, TRACK_END, 1, 12)

    if (leader := _read_text(picker, track, read)) is None:
        return card
    text = "How many Madness slots has its card, counting the refresh slot?"
    slots = picker.number("learn.rival.slots", text, card.madness_slots, 1, 9)
    return card.model_copy(update={"leader": leader, "madness_slots": slots})


def _part(
    key: str, id: str, title: str, build: Callable[[Picker], T], word: Callable[[T], str], *texts: str
) -> Callable[[Picker, Rival], Rival]:
    def form(picker: Picker, card: Rival) -> Rival:
        # In a game, the part is needed now and cannot be left for later.
        start = getattr(card, key) if picker.editing else getattr(card, key) or ()
        return card.model_copy(update={key: picker.part(id, title, start, build, word, *texts)})

    return form


_ABILITY = (line_forms.ability, wording.ability)
_ONLY = "Leave out its Upgrade and its Forged Power."
_INSTEAD = "What it gains in place of a faction upgrade."
RIVAL_PARTS = {
    "leader": _leader,
    "abilities": _part("abilities", "learn.rival.abilities", "Ability", *_ABILITY, "None", _ONLY),
    "upgrade": _part(
        "upgrade", "learn.rival.upgrade", "Upgrade", Picker.effect, wording.effect, "Nothing", _INSTEAD
    ),
    "forged_power": _part("forged_power", "learn.rival.power", "Forged Power", *_ABILITY),
}


def _rival_so_far(card: Rival, parts: Collection[str]) -> list[str]:
    """The parts that have been asked, as preview lines."""
    lines = {
        "leader": numbered("Leader", [_spelled(card.leader) or "later"]),
        "abilities": numbered("Ability", list(map(wording.ability, card.abilities or ()))),
        "upgrade": numbered("Upgrade", list(map(wording.effect, card.upgrade or ()))),
    }
    return [f"Rival: {card.name}", *(line for part in parts for line in lines[part])]


def rival(asker: Asker, cards: Cards, start: Rival | None) -> Rival:
    picker = picker_for(asker, editing=True)
    options = [Option(name, name, side.key) for name, side in FACTIONS.items()]
    faction = picker.choose(
        "learn.rival.faction", "Which faction?", options, start.side.name if start else None
    )
    usual = start.name if start and start.side.name == faction else faction
    name = _name(picker, "learn.name", "What is this Rival called?", usual)
    fields = dict(start or ()) | {"name": name, "faction": None, "pips": None, "source": "yours"}
    if fold(name) != fold(faction):
        level = start.level if start else FACTIONS[faction].pips
        pips = picker.number("learn.rival.pips", "How hard is it, in pips?", level, 1, 4)
        fields |= {"faction": faction, "pips": pips}
    elif start and start.name == name:
        fields |= {"faction": start.faction and faction, "pips": start.pips}
    card = Rival.model_validate(fields)
    for number, part in enumerate(RIVAL_PARTS.values()):
        card = part(picker.showing(*_rival_so_far(card, list(RIVAL_PARTS)[:number])), card)
    return card


def ally(asker: Asker, cards: Cards, start: Ally | None) -> Ally:
    picker = picker_for(asker)
    name = picker.choose("learn.ally", "Which ally?", ALLY_OPTIONS, start.name if start else None)
    letter = picker.choose("learn.set", "Of which set?", SET_OPTIONS, start.set if start else None)
    picker = picker_for(asker, f"Ally: {name} {letter}", editing=start is not None)
    lines = line_forms.abilities(picker, start.abilities if start else (), line_forms.OWN_CHIP)
    return Ally(name=name, set=letter, abilities=lines or ())


def recruit(asker: Asker, start: Wonderlandian | None = None, taken: Collection[str] = ()) -> Wonderlandian:
    """What a Wonderlandian needs to enter play. Its text can wait."""
    picker = picker_for(asker)
    name = _name(
        picker, "learn.name", "What is the Wonderlandian called?", start.name if start else "", taken
    )
    options = [Option("figure", "A figure", "f"), Option("chips", "Two chips", "c")]
    piece = picker.choose(
        "learn.piece", f"What does {name} come with?", options, start.piece if start else None
    )
    strength = _strength(picker, f"What is the strength of {name}?", start.strength if start else None)
    return Wonderlandian(name=name, piece=cast(Literal["figure", "chips"], piece), strength=strength)


def wonderlandian(asker: Asker, cards: Cards, start: Wonderlandian | None) -> Wonderlandian:
    card = recruit(asker, start)
    picker = picker_for(asker, f"Wonderlandian: {card.name}", editing=start is not None)
    usual = line_forms.OWN_CHIP if card.piece == "chips" else line_forms.FIGURE
    lines = line_forms.abilities(picker, start.abilities if start else None, usual)
    return card.model_copy(update={"abilities": lines})


def chip_strength(asker: Asker, ally: str, grade: str, start: int | None = None) -> AllyChip:
    strength = _strength(
        picker_for(asker).about(f"{grade} {ally}"),
        f"What strength is printed on a {grade} {ally} chip?",
        start,
    )
    return AllyChip.model_validate({"ally": ally, "grade": grade, "strength": strength})


def ally_chip(asker: Asker, cards: Cards, start: AllyChip | None) -> AllyChip:
    picker = picker_for(asker)
    name = picker.choose("learn.ally", "Which ally?", ALLY_OPTIONS, start.ally if start else None)
    grades = _options("weak", "strong")
    grade = picker.choose("learn.grade", "Weak or strong?", grades, start.grade if start else None)
    return chip_strength(asker, name, grade, start.strength if start else None)


def battle_track(asker: Asker, cards: Cards, start: BattleTrack | None) -> BattleTrack:
    prompt = Text(
        "learn.forge",
        "Which spaces of the Battle track show a Forge symbol?",
        default=_spelled(start.forge if start else None),
        note='Their numbers with spaces between them, or "none".'
        + ("" if start else " This is asked only once."),
        samples=("4 8 12", "none"),
    )
    spaces = _read_text(picker_for(asker), prompt, lambda text: numbers(text, 1, TRACK_END, 0, TRACK_END))
    return BattleTrack(forge=spaces)


def board(asker: Asker, cards: Cards, start: Board | None) -> Board:
    names: list[str] = []
    for usual in start.regions if start else REGIONS:
        picker = picker_for(asker, *([f"Clockwise: {listing(names)}"] if names else []))
        text = f"What does your board call {usual}?"
        names.append(_name(picker, "learn.region", text, usual, [fold(name) for name in names]))
    return Board(regions=tuple(names))
