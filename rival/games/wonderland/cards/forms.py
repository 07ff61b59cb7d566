"""The questions that teach the app a card or a component, in play and in the collection."""

import re
from collections.abc import Callable, Collection, Sequence
from typing import TypeVar

from rival.engine.asking import Asker
from rival.engine.cards.entries import NAME_LENGTH, Cards
from rival.engine.cards.line_form import LineForm
from rival.engine.cards.pickers import BLANK, Picker
from rival.engine.errors import Refused
from rival.engine.panels import Card, Chip, Row
from rival.engine.play import Play
from rival.engine.prompts import Amount, Option, Several, Text, keyed
from rival.engine.words import capital, fold, quote, whole_number
from rival.games.wonderland.answers import ALLY_OPTIONS, region_options
from rival.games.wonderland.cards import line_forms, wording
from rival.games.wonderland.cards.models import (
    Ally,
    AllyChip,
    BattleTrack,
    Board,
    LeaderReward,
    Rival,
    Tactic,
    TacticsCard,
    Wonderlandian,
)
from rival.games.wonderland.cards.vocabulary import LANGUAGE
from rival.games.wonderland.components import (
    CHIPS,
    DECK_SIZE,
    FACTIONS,
    REGION_TONES,
    REGIONS,
    SETS,
    TONES,
    TRACK_END,
)
from rival.games.wonderland.state import region_names

SET_OPTIONS = tuple(Option(letter, f"Set {letter}", letter.lower()) for letter in SETS)
RIVAL_PARTS = ("leader", *line_forms.RIVAL)
_CHIP_OPTIONS = [
    Option(chip.kind, chip.label, chip.key, tone=chip.tone)
    for chip in map(CHIPS.__getitem__, ("artifact", "forge", "madness", "poison"))
]
_KNOWN = {
    option.value.lower(): option
    for option in (*ALLY_OPTIONS, *region_options(REGIONS, range(len(REGIONS))), *_CHIP_OPTIONS)
}
_LATER = "later"
T = TypeVar("T")
H = TypeVar("H", bound=Ally | Wonderlandian)


def _picker(asker: Asker, title: str = "", editing: bool = False) -> Picker:
    """With a title, its questions show the card."""
    return Picker(asker, LANGUAGE, Card(title=title) if title else None, editing=editing, known=_KNOWN)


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


def tactic_lines(asker: Asker, old: Tactic, icons: Sequence[Chip] = ()) -> Tactic:
    """The three sections of a printed card, from the top."""
    picker = _picker(asker, old.name, editing=not old.unread).showing(chips=icons).about(old.key)
    new = LineForm(picker, line_forms.TACTIC).ask_all(old)
    # An empty part is left as it was, but one part must show that the card has been read.
    empty = {key: None for key, lines in new if lines == () and getattr(old, key) is None}
    return new.model_copy(update=empty | ({"halt": new.halt} if old.unread else {}))


def tactic(asker: Asker, cards: Cards, start: Tactic | None) -> Tactic:
    name = _name(_picker(asker), "learn.name", "What is the tactic called?", start.name if start else "")
    return tactic_lines(asker, start.model_copy(update={"name": name}) if start else Tactic(name=name))


def icons(card: TacticsCard, cards: Cards) -> list[Chip]:
    region = REGIONS.index(card.region)
    return [
        Chip(f"Move {card.move}", "gold"),
        Chip(capital(card.half)),
        Chip(region_names(cards)[region], REGION_TONES[region]),
        Chip(card.ally, TONES[card.ally.lower()]),
    ]


def tactics_card(asker: Asker, cards: Cards, start: TacticsCard | None) -> TacticsCard:
    """Its four icons and the name of its tactic."""
    card = start or TacticsCard(
        tactic="New", move=1, half="top", region=REGIONS[0], ally=ALLY_OPTIONS[0].value
    )
    blanks = [Chip(f"{label} ?", "muted") for label in ("Move", "Half", "Region", "Ally")]
    rows = [Row(part.title, BLANK, tone="muted") for part in line_forms.TACTIC]

    def showing(given: int) -> Picker:
        chips = icons(card, cards)[:given] + blanks[given:]
        return _picker(asker, start.tactic if start else "Tactics card").showing(chips=chips, rows=rows)

    text = "What is its movement, at the top left?"
    move = showing(0).number("learn.card.move", text, start.move if start else None, 1, 9)
    card = card.model_copy(update={"move": move, "source": "yours"})
    regions = region_options(region_names(cards), range(len(REGIONS)))
    questions = (
        ("half", "Which half of a Tea Party card does it take?", _options("top", "bottom")),
        ("region", "Which region?", regions),
        ("ally", "Which ally?", ALLY_OPTIONS),
    )
    for given, (key, text, options) in enumerate(questions, 1):
        answer = showing(given).choose(f"learn.card.{key}", text, options, getattr(start, key, None))
        card = card.model_copy(update={key: answer})
    card = card.model_copy(update={"tactic": _which_tactic(showing(4), cards, start), "copies": 1})
    if start and start.own:
        text = "How many cards of your deck are just like it?"
        copies = Amount("learn.card.copies", text, default=str(start.copies), low=1, high=DECK_SIZE)
        card = card.model_copy(update={"copies": showing(4).ask(copies)})
    return card


def _which_tactic(picker: Picker, cards: Cards, start: TacticsCard | None) -> str:
    known = {f"tactic {entry.key}": entry.name for entry in cards.all(Tactic, own=True)}
    if start:
        known.setdefault(f"tactic {fold(start.tactic)}", start.tactic)
    options = keyed(
        [*(Option(value, name) for value, name in known.items()), Option("new", "New tactic", "n")]
    )
    usual = f"tactic {fold(start.tactic)}" if start else None
    if known and (chosen := picker.choose("learn.card.tactic", "Which tactic?", options, usual)) in known:
        return known[chosen]
    name = _name(picker, "learn.name", "What is its tactic called?", "")
    return known.get(f"tactic {fold(name)}", name)


def _leader(picker: Picker, card: Rival, may_wait: bool) -> Rival:
    optional = may_wait and card.leader is None
    track = Text(
        "learn.rival.leader",
        "What strengths are on its Leader track, from the first space on?",
        default=_LATER if optional else _spelled(card.leader),
        note="Such as 1 2 3 4 5." + (f' Leave "{_LATER}" to be asked when it matters.' if optional else ""),
        samples=("1 2 3",),
    )

    def read(text: str) -> tuple[int, ...] | None:
        return None if optional and fold(text) == _LATER else numbers(text, 0, TRACK_END, 1, 12)

    if (leader := _read_text(picker, track, read)) is None:
        return card
    assert picker.draft
    picker = picker.showing(rows=[Row("Leader", _spelled(leader) or "", tone="gold"), *picker.draft.rows[1:]])
    text = "How many Madness slots has its card, counting the refresh slot?"
    slots = picker.number("learn.rival.slots", text, card.madness_slots, 1, 9)
    # Scripts rely on the questions that a game asks, so there the track has no rewards.
    rewards = card.leader_rewards if isinstance(picker.asker, Play) else _rewards(picker, card, leader)
    return card.model_copy(update={"leader": leader, "madness_slots": slots, "leader_rewards": rewards})


def _rewards(picker: Picker, card: Rival, leader: Sequence[int]) -> tuple[LeaderReward, ...]:
    known = {reward.space: reward.do for reward in card.leader_rewards if reward.space <= len(leader)}
    spaces = [
        Option(str(space), f"Space {space}", str(space) if space <= 9 else "", f"strength {strength}")
        for space, strength in enumerate(leader[1:], 2)
    ]
    text, usual = "Do any spaces of that track give a reward?", ", ".join(map(str, known)) or "none"
    rewards = []
    for space in map(int, picker.ask(Several("learn.rival.rewards", text, spaces, usual)) if spaces else ()):
        # A reward is read as an Upgrade is: a list of what the Rival gains.
        part = line_forms.UPGRADE._replace(id="learn.rival.reward", title=f"Space {space}", note="")
        holder = card.model_copy(update={"upgrade": known.get(space, ()), "printed": ()})
        if gains := LineForm(picker.about(str(space)), [part]).ask_all(holder).upgrade:
            rewards.append(LeaderReward(space=space, do=gains))
    return tuple(rewards)


def rival_parts(asker: Asker, card: Rival, parts: Collection[str], may_wait: bool = False) -> Rival:
    picker = _picker(asker, card.name, editing=may_wait).about(card.key)
    form = LineForm(picker, list(line_forms.RIVAL.values()), may_wait)
    for part in (part for part in RIVAL_PARTS if part in parts):
        track = _spelled(card.leader) or BLANK
        rows = [Row("Leader", track, tone="gold" if part == "leader" else "plain")]
        rows += [Row(f"Space {each.space}", wording.upgrade(each.do)) for each in card.leader_rewards]
        form.picker = picker.showing(rows=rows)
        if part == "leader":
            card = _leader(form.showing(card), card, may_wait)
        else:
            card = form.ask(card, line_forms.RIVAL[part])
    return card


def ask_faction(asker: Asker, start: str | None = None) -> str:
    options = [Option(name, name, side.key) for name, side in FACTIONS.items()]
    return _picker(asker).choose("learn.rival.faction", "Which faction?", options, start)


def rival(asker: Asker, cards: Cards, start: Rival | None) -> Rival:
    picker, faction = _picker(asker), ask_faction(asker, start.side.name if start else None)
    usual = start.name if start and start.side.name == faction else faction
    name = _name(picker, "learn.name", "What is this Rival called?", usual)
    fields = dict(start or ()) | {"name": name, "faction": None, "pips": None, "source": "yours"}
    if fold(name) != fold(faction):
        level = start.level if start else FACTIONS[faction].pips
        pips = picker.number("learn.rival.pips", "How hard is it, in pips?", level, 1, 4)
        fields |= {"faction": faction, "pips": pips}
    elif start and start.name == name:
        fields |= {"faction": start.faction and faction, "pips": start.pips}
    return rival_parts(asker, Rival.model_validate(fields), RIVAL_PARTS, may_wait=True)


def card_text(asker: Asker, card: H, note: str = "", may_wait: bool = False, editing: bool = False) -> H:
    """The abilities of an ally or a Wonderlandian. `note` is what the solo rules say of it."""
    picker = _picker(asker, card.title, editing).about(card.key)
    picker = picker.showing(rows=[Row("Solo rule", note, tone="muted")] if note else [])
    return LineForm(picker, [line_forms.text_of(card)], may_wait).ask_all(card)


def ally(asker: Asker, cards: Cards, start: Ally | None) -> Ally:
    picker = _picker(asker)
    name = picker.choose("learn.ally", "Which ally?", ALLY_OPTIONS, start.name if start else None)
    letter = picker.choose("learn.set", "Of which set?", SET_OPTIONS, start.set if start else None)
    card = Ally.model_validate(dict(start or ()) | {"name": name, "set": letter, "source": "yours"})
    return card_text(asker, card, editing=start is not None)


def recruit(asker: Asker, start: Wonderlandian | None = None, taken: Collection[str] = ()) -> Wonderlandian:
    """What a Wonderlandian needs to enter play. Its text can wait, and so can its name."""
    picker = _picker(asker)
    spare = next(name for n in range(1, len(taken) + 2) if fold(name := f"Wonderlandian {n}") not in taken)
    name = _name(
        picker, "learn.name", "What is the Wonderlandian called?", start.name if start else spare, taken
    )
    options = [
        Option("figure", "A figure", "f"),
        Option("chips", "Two chips", "c"),
        Option("twins", "Twins", "2", "two figures"),
    ]
    usual = start and ("twins" if start.figures == 2 else start.piece)
    piece = picker.choose("learn.piece", f"What does {name} come with?", options, usual or None)
    text = f"What is the strength of {'each figure' if piece == 'twins' else name}?"
    fields = {"name": name, "strength": _strength(picker, text, start.strength if start else None)}
    fields |= {"piece": "figure", "figures": 2} if piece == "twins" else {"piece": piece, "figures": 1}
    return Wonderlandian.model_validate(dict(start or ()) | fields | {"source": "yours"})


def wonderlandian(asker: Asker, cards: Cards, start: Wonderlandian | None) -> Wonderlandian:
    return card_text(asker, recruit(asker, start), may_wait=True, editing=start is not None)


def chip_strength(asker: Asker, ally: str, grade: str, start: int | None = None) -> AllyChip:
    text = f"What strength is printed on a {grade} {ally} chip?"
    strength = _strength(_picker(asker).about(f"{grade} {ally}"), text, start)
    return AllyChip.model_validate({"ally": ally, "grade": grade, "strength": strength})


def ally_chip(asker: Asker, cards: Cards, start: AllyChip | None) -> AllyChip:
    picker = _picker(asker)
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
    spaces = _read_text(_picker(asker), prompt, lambda text: numbers(text, 1, TRACK_END, 0, TRACK_END))
    return BattleTrack(forge=spaces)


def board(asker: Asker, cards: Cards, start: Board | None) -> Board:
    names: list[str] = []
    for usual in start.regions if start else REGIONS:
        picker = (
            _picker(asker).begun(f"Clockwise: {', '.join(names)}," if names else "").about(str(len(names)))
        )
        text = f"What does your board call {usual}?"
        names.append(_name(picker, "learn.region", text, usual, [fold(name) for name in names]))
    return Board(regions=tuple(names))
