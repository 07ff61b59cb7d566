"""The questions that teach the app a card or a component, in play and in the collection."""

import re
from collections.abc import Callable, Collection, Sequence
from typing import Literal, cast

from rival.engine.asking import Asker
from rival.engine.cards import NAME_LENGTH, Ask, Cards, Say
from rival.engine.errors import Refused
from rival.engine.pickers import Picker
from rival.engine.prompts import Amount, Choice, Number, Option, Text
from rival.engine.words import capital, fold, listing, quote, whole_number
from rival.wonderland import wording
from rival.wonderland.cards import (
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
from rival.wonderland.components import ALLY_KEYS, FACTIONS, REGIONS, SETS, TRACK_END
from rival.wonderland.state import region_names
from rival.wonderland.vocabulary import LANGUAGE

ALLY_OPTIONS = tuple(Option(name, name, key) for name, key in ALLY_KEYS.items())
SET_OPTIONS = tuple(Option(letter, f"Set {letter}", letter.lower()) for letter in SETS)
_MOST_PARTS = 4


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


def ask_numbers(picker: Picker, prompt: Text, low: int, high: int, fewest: int, most: int) -> tuple[int, ...]:
    def check(text: str) -> None:
        numbers(text, low, high, fewest, most)

    prompt.check = check
    return numbers(picker.ask(prompt), low, high, fewest, most)


def _spelled(known: Sequence[int] | None) -> str | None:
    return None if known is None else " ".join(map(str, known)) or "none"


def ability(picker: Picker) -> Ability:
    when = picker.trigger()
    only_if: list[str | Ask] = []
    do: list[str | Say] = [picker.showing(f"When: {LANGUAGE.word(when)}").effect()]
    while True:
        built = Ability.model_validate({"when": when, "if": only_if, "do": do})
        shown = picker.showing(capital(wording.ability(built)))
        options = [Option("done", "That is all", "d")]
        options += [Option("if", "Only if…", "i")] * (len(only_if) < _MOST_PARTS)
        options += [Option("also", "It also does…", "a")] * (len(do) < _MOST_PARTS)
        options += [Option("battle", "Once a battle", "b"), Option("round", "Once a round", "r")]
        answer = shown.ask(Choice("learn.ability.more", "Is there more to this line?", options, "done"))
        if answer == "if":
            only_if.append(shown.condition("Only if what?"))
        elif answer == "also":
            do.append(shown.effect("What else does it do?"))
        else:
            return built.model_copy(update={"once": None if answer == "done" else answer})


def abilities(picker: Picker, id: str, title: str, start: Sequence[Ability] | None) -> tuple[Ability, ...]:
    return picker.lines(id, title, start or (), ability, wording.ability)


def _turning(picker: Picker) -> str | Ask:
    options = [Option("event", "Something happens", "h"), Option("condition", "Something is true", "t")]
    kind = picker.ask(Choice("learn.restrategize.kind", "It restrategizes when…", options, "event"))
    return picker.trigger() if kind == "event" else picker.condition()


def tactic(asker: Asker, cards: Cards, start: Tactic | None, name: str = "") -> Tactic:
    name = name or _name(
        picker_for(asker), "learn.name", "What is the tactic called?", start.name if start else None
    )
    picker, old = picker_for(asker, f"Tactic: {name}"), start or Tactic(name=name)
    word = LANGUAGE.word_condition
    halt = picker.lines("learn.halt", "Halt", old.halt or (), Picker.condition, word, "It never halts")
    bonus = picker.lines("learn.bonus", "When revealed", old.on_reveal or (), Picker.effect, wording.effect)
    ongoing = abilities(picker, "learn.ongoing", "Ongoing ability", old.ongoing)
    turns = picker.lines(
        "learn.restrategize", "Restrategize", old.restrategize or (), _turning, wording.turning
    )
    return Tactic(name=name, halt=halt, on_reveal=bonus, ongoing=ongoing, restrategize=turns)


def tactics_card(asker: Asker, cards: Cards, start: TacticsCard | None) -> TacticsCard:
    picker, names = picker_for(asker), region_names(cards)
    default = str(start.move) if start else None
    move = picker.ask(Number("learn.card.move", "Its movement, top left?", default=default, low=1, high=9))
    halves = Choice(
        "learn.card.half", "Which half?", _options("top", "bottom"), start.half if start else None
    )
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
    return TacticsCard.model_validate(face | {"copies": start.copies if start else 1})


def _leader(picker: Picker, start: Rival) -> Rival:
    track = Text(
        "learn.rival.leader",
        "Its Leader track: the strengths, from the first space on?",
        default=_spelled(start.leader),
        note="Numbers with spaces between them.",
        samples=("1 2 3",),
    )
    leader = ask_numbers(picker, track, 0, TRACK_END, 1, 12)
    text = "How many Madness slots has its card, counting the refresh slot?"
    slots = picker.ask(Number("learn.rival.slots", text, default=str(start.madness_slots), low=1, high=9))
    return start.model_copy(update={"leader": leader, "madness_slots": slots})


def _upgrade(picker: Picker, start: Rival) -> Rival:
    lines = picker.lines("learn.rival.upgrade", "Upgrade", start.upgrade or (), Picker.effect, wording.effect)
    return start.model_copy(update={"upgrade": lines})


def _power(picker: Picker, start: Rival) -> Rival:
    lines = abilities(picker, "learn.rival.power", "Forged Power", start.forged_power)
    return start.model_copy(update={"forged_power": lines})


def _abilities(picker: Picker, start: Rival) -> Rival:
    title = "Abilities, apart from Upgrade and Forged Power"
    return start.model_copy(
        update={"abilities": abilities(picker, "learn.rival.abilities", title, start.abilities)}
    )


RIVAL_PARTS: dict[str, Callable[[Picker, Rival], Rival]] = {
    "leader": _leader,
    "abilities": _abilities,
    "upgrade": _upgrade,
    "forged_power": _power,
}


def rival(asker: Asker, cards: Cards, start: Rival | None) -> Rival:
    picker = picker_for(asker)
    factions = Choice(
        "learn.rival.faction", "Which faction?", _options(*FACTIONS), start.side.name if start else None
    )
    faction = picker.ask(factions)
    usual = start.name if start and start.side.name == faction else faction
    name = _name(picker, "learn.name", "What is this Rival called?", usual)
    kept = dict(start) if start else {}
    card = Rival(**kept | {"name": name, "faction": None if name == faction else faction, "source": "yours"})
    for part in RIVAL_PARTS.values():
        card = part(picker.showing(f"Rival: {name}"), card)
    return card


def ally(asker: Asker, cards: Cards, start: Ally | None) -> Ally:
    picker = picker_for(asker)
    name = picker.ask(Choice("learn.ally", "Which ally?", ALLY_OPTIONS, start.name if start else None))
    letter = picker.ask(Choice("learn.set", "Of which set?", SET_OPTIONS, start.set if start else None))
    lines = abilities(
        picker.showing(f"{name} {letter}"), "learn.abilities", "Ability", start.abilities if start else None
    )
    return Ally(name=name, set=letter, abilities=lines)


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
    lines = abilities(
        picker_for(asker, card.name), "learn.abilities", "Ability", start.abilities if start else None
    )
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
        note='Their numbers with spaces between them, or "none". This is asked only once.',
        samples=("4 8 12", "none"),
    )
    return BattleTrack(forge=ask_numbers(picker_for(asker), prompt, 1, TRACK_END, 0, TRACK_END))


def board(asker: Asker, cards: Cards, start: Board | None) -> Board:
    names: list[str] = []
    for usual in start.regions if start else REGIONS:
        picker = picker_for(asker, *([f"Clockwise: {listing(names)}"] if names else []))
        text = f"What does your board call {usual}?"
        names.append(_name(picker, "learn.region", text, usual, [fold(name) for name in names]))
    return Board(regions=tuple(names))
