"""The questions that teach the app a card or a component, in play and in the collection."""

import re
from collections.abc import Callable, Collection, Sequence
from typing import Literal, TypeVar, cast

from rival.engine.asking import Asker
from rival.engine.cards.entries import NAME_LENGTH, Cards
from rival.engine.cards.pickers import Picker, numbered
from rival.engine.errors import Refused
from rival.engine.prompts import Amount, Choice, Number, Option, Text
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


def picker_for(asker: Asker, *preview: str) -> Picker:
    return Picker(asker, LANGUAGE, preview)


def _options(*words: str) -> list[Option]:
    return [Option(word, capital(word)) for word in words]


def _name(picker: Picker, id: str, text: str, start: str | None, taken: Collection[str] = ()) -> str:
    def check(name: str) -> None:
        if fold(name) in taken:
            raise Refused(f"{quote(name)} is taken. Give another name.")

    samples = [name for number in range(1, len(taken) + 2) if fold(name := f"Card {number}") not in taken]
    return picker.ask(Text(id, text, default=start, check=check, samples=samples[:1], longest=NAME_LENGTH))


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
    return line_forms.abilities(picker, id, title, start or (), (line_forms.OWN_CHIP,)) or ()


def tactic(asker: Asker, cards: Cards, start: Tactic | None, name: str = "") -> Tactic:
    name = name or _name(
        picker_for(asker), "learn.name", "What is the tactic called?", start.name if start else None
    )
    old = start.model_copy(update={"name": name}) if start else Tactic(name=name)
    return line_forms.tactic_lines(picker_for(asker, f"Tactic: {name}"), old)


def tactics_card(asker: Asker, cards: Cards, start: TacticsCard | None) -> TacticsCard:
    picker, names = picker_for(asker), region_names(cards)
    default = str(start.move) if start else None
    move = picker.ask(
        Number("learn.card.move", "What is its movement, at the top left?", default=default, low=1, high=9)
    )
    text = "Which half of a Tea Party card does it take?"
    halves = Choice("learn.card.half", text, _options("top", "bottom"), start.half if start else None)
    half = picker.ask(halves, f"Move {move},")
    regions = [Option(region, names[n], str(n + 1)) for n, region in enumerate(REGIONS)]
    region = picker.ask(
        Choice("learn.card.region", "Which region?", regions, start.region if start else None),
        f"Move {move}, {half},",
    )
    so_far = f"Move {move}, {half}, {names[REGIONS.index(region)]},"
    ally = picker.ask(
        Choice("learn.card.ally", "Which ally?", ALLY_OPTIONS, start.ally if start else None), so_far
    )
    known = {f"tactic {entry.key}": entry.name for entry in cards.all(Tactic, own=True)}
    if start:
        known.setdefault(f"tactic {fold(start.tactic)}", start.tactic)
    picker = picker.showing(f"{so_far} {ally}")
    options = [*(Option(value, name) for value, name in known.items()), Option("new", "New tactic", "n")]
    which = Choice(
        "learn.card.tactic", "Which tactic?", options, f"tactic {fold(start.tactic)}" if start else None
    )
    name = known.get(picker.ask(which)) if known else None
    if name is None:
        name = _name(picker, "learn.name", "What is its tactic called?", None)
        name = known.get(f"tactic {fold(name)}", name)
    face = {"tactic": name, "move": move, "half": half, "region": region, "ally": ally}
    card = TacticsCard.model_validate(face)
    if start and start.own:
        text = "How many cards of your deck are just like it?"
        copies = Amount("learn.card.copies", text, default=str(start.copies), low=1, high=DECK_SIZE)
        card = card.model_copy(update={"copies": picker.ask(copies)})
    return card


def _leader(picker: Picker, card: Rival, editing: bool = False) -> Rival:
    optional = editing and card.leader is None
    track = Text(
        "learn.rival.leader",
        "What strengths are on its Leader track, from the first space on?",
        default=_LATER if optional else _spelled(card.leader),
        note="Such as 1 2 3 4 5." + f' Leave "{_LATER}" to be asked in a game.' * optional,
        samples=("1 2 3",),
    )

    def read(text: str) -> tuple[int, ...] | None:
        return None if optional and fold(text) == _LATER else numbers(text, 0, TRACK_END, 1, 12)

    if (leader := _read_text(picker, track, read)) is None:
        return card
    text = "How many Madness slots has its card, counting the refresh slot?"
    slots = picker.ask(Number("learn.rival.slots", text, default=str(card.madness_slots), low=1, high=9))
    return card.model_copy(update={"leader": leader, "madness_slots": slots})


def _start(lines: Sequence[T] | None, editing: bool) -> Sequence[T] | None:
    """In a game, the part is needed now and cannot be left for later."""
    return lines if editing else lines or ()


def _upgrade(picker: Picker, card: Rival, editing: bool = False) -> Rival:
    start, note = _start(card.upgrade, editing), "What it gains in place of a faction upgrade."
    lines = picker.part(
        "learn.rival.upgrade", "Upgrade", start, Picker.effect, wording.effect, "Nothing", note, editing
    )
    return card.model_copy(update={"upgrade": lines})


def _power(picker: Picker, card: Rival, editing: bool = False) -> Rival:
    start = _start(card.forged_power, editing)
    lines = line_forms.abilities(picker, "learn.rival.power", "Forged Power", start, editing=editing)
    return card.model_copy(update={"forged_power": lines})


def _abilities(picker: Picker, card: Rival, editing: bool = False) -> Rival:
    start, note = _start(card.abilities, editing), "Leave out its Upgrade and its Forged Power."
    lines = picker.part(
        "learn.rival.abilities", "Ability", start, line_forms.ability, wording.ability, "None", note, editing
    )
    return card.model_copy(update={"abilities": lines})


RIVAL_PARTS: dict[str, Callable[..., Rival]] = {
    "leader": _leader,
    "abilities": _abilities,
    "upgrade": _upgrade,
    "forged_power": _power,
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
    picker = picker_for(asker)
    options = [Option(name, name, side.key) for name, side in FACTIONS.items()]
    factions = Choice("learn.rival.faction", "Which faction?", options, start.side.name if start else None)
    faction = picker.ask(factions)
    usual = start.name if start and start.side.name == faction else faction
    name = _name(picker, "learn.name", "What is this Rival called?", usual)
    fields = dict(start or ()) | {"name": name, "faction": None, "pips": None, "source": "yours"}
    if fold(name) != fold(faction):
        default = str(start.level if start else FACTIONS[faction].pips)
        pips = Number("learn.rival.pips", "How hard is it, in pips?", default=default, low=1, high=4)
        fields |= {"faction": faction, "pips": picker.ask(pips)}
    elif start and start.name == name:
        fields |= {"faction": start.faction and faction, "pips": start.pips}
    card = Rival.model_validate(fields)
    for number, part in enumerate(RIVAL_PARTS.values()):
        card = part(picker.showing(*_rival_so_far(card, list(RIVAL_PARTS)[:number])), card, True)
    return card


def ally(asker: Asker, cards: Cards, start: Ally | None) -> Ally:
    picker = picker_for(asker)
    name = picker.ask(Choice("learn.ally", "Which ally?", ALLY_OPTIONS, start.name if start else None))
    letter = picker.ask(Choice("learn.set", "Of which set?", SET_OPTIONS, start.set if start else None))
    picker, known = picker.showing(f"Ally: {name} {letter}"), start.abilities if start else ()
    lines = line_forms.abilities(
        picker, "learn.abilities", "Ability", known, (line_forms.OWN_CHIP,), start is not None
    )
    return Ally(name=name, set=letter, abilities=lines or ())


def recruit(asker: Asker, start: Wonderlandian | None = None, taken: Collection[str] = ()) -> Wonderlandian:
    """What a Wonderlandian needs to enter play. Its text can wait."""
    picker = picker_for(asker)
    name = _name(
        picker, "learn.name", "What is the Wonderlandian called?", start.name if start else None, taken
    )
    options = [Option("figure", "A figure", "f"), Option("chips", "Two chips", "c")]
    piece = picker.ask(
        Choice("learn.piece", f"What does {name} come with?", options, start.piece if start else None)
    )
    strength = _strength(picker, f"What is the strength of {name}?", start.strength if start else None)
    return Wonderlandian(name=name, piece=cast(Literal["figure", "chips"], piece), strength=strength)


def wonderlandian(asker: Asker, cards: Cards, start: Wonderlandian | None) -> Wonderlandian:
    card = recruit(asker, start)
    picker, known = picker_for(asker, f"Wonderlandian: {card.name}"), start.abilities if start else None
    usual = (line_forms.OWN_CHIP if card.piece == "chips" else line_forms.FIGURE,)
    lines = line_forms.abilities(picker, "learn.abilities", "Ability", known, usual, start is not None)
    return card.model_copy(update={"abilities": lines})


def chip_strength(asker: Asker, ally: str, grade: str, start: int | None = None) -> AllyChip:
    strength = _strength(picker_for(asker), f"What strength is printed on a {grade} {ally} chip?", start)
    return AllyChip.model_validate({"ally": ally, "grade": grade, "strength": strength})


def ally_chip(asker: Asker, cards: Cards, start: AllyChip | None) -> AllyChip:
    picker = picker_for(asker)
    name = picker.ask(Choice("learn.ally", "Which ally?", ALLY_OPTIONS, start.ally if start else None))
    grade = picker.ask(
        Choice("learn.grade", "Weak or strong?", _options("weak", "strong"), start.grade if start else None)
    )
    return chip_strength(asker, name, grade, start.strength if start else None)


def battle_track(asker: Asker, cards: Cards, start: BattleTrack | None) -> BattleTrack:
    prompt = Text(
        "learn.forge",
        "Which spaces of the Battle track show a Forge symbol?",
        default=_spelled(start.forge if start else None),
        note='Their numbers with spaces between them, or "none".' + " This is asked only once." * (not start),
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
