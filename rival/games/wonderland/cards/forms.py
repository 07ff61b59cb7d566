"""The questions that teach the app a card or a component, in play and in the collection."""

import re
from collections.abc import Collection, Sequence
from typing import Literal, TypeVar, cast

from rival.engine.asking import Asker
from rival.engine.cards.card_form import (
    UNNAMED,
    CardForm,
    Detail,
    Part,
    Section,
    ask_card,
    detail,
    name_detail,
    others,
)
from rival.engine.cards.card_line import CardName
from rival.engine.cards.entries import NAME_LENGTH, Cards
from rival.engine.cards.reading import Fields
from rival.engine.errors import Refused
from rival.engine.panels import Chip
from rival.engine.prompts import Amount, Choice, Number, Option, Text
from rival.engine.words import capital, fold, quote, whole_number
from rival.games.wonderland.answers import ALLY_OPTIONS, RegionChoice, region_options
from rival.games.wonderland.cards import line_forms
from rival.games.wonderland.cards.models import (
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
from rival.games.wonderland.components import (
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
WONDERLANDIANS = (
    "Carpenter",
    "Caterpillar",
    "Caterpillar's Hookah",
    "Crown of the Knave",
    "Dormouse",
    "Duchess",
    "Knave of Hearts",
    "Walrus",
    "White Rabbit",
)
"""Those that the rulebooks name, less the two that a game for two leaves out."""
LATER = "later"
_ALLY = Choice("learn.ally", "Which ally?", ALLY_OPTIONS)
_PIECES = (
    Option("figure", "A figure", "f"),
    Option("chips", "Two chips", "c"),
    Option("twins", "Two figures", "2"),
)
_NO_RECRUIT = Wonderlandian(name=UNNAMED, piece="figure", strength=0)
C = TypeVar("C", bound=Tactic | Rival | Ally | Wonderlandian)


def _options(*words: str) -> list[Option]:
    return [Option(word, capital(word)) for word in words]


def _strength(text: str) -> Amount:
    return Amount("learn.strength", text, high=TRACK_END, unit="strength")


def _numbers(text: str, low: int) -> tuple[int, ...]:
    """Spaces of the Battle track, typed with spaces, commas or slashes between them."""
    found = []
    for part in () if fold(text) == "none" else re.findall(r"[^\s,;/]+", fold(text)):
        if (number := whole_number(part)) is None or not low <= number <= TRACK_END:
            raise Refused(f"{quote(part)} is not a whole number from {low} to {TRACK_END}.")
        found.append(number)
    return tuple(found)


def _spelled(numbers: Sequence[int] | None) -> str | None:
    return None if numbers is None else " ".join(map(str, numbers)) or "none"


def tactic(asker: Asker, cards: Cards, start: Tactic | None) -> Tactic:
    name = name_detail("learn.name", "What is the tactic called?", others(cards, Tactic, start))
    return ask_card(asker, LANGUAGE, (name, *line_forms.TACTIC), start, Tactic(name=UNNAMED))


def icons(card: TacticsCard, cards: Cards) -> list[Chip]:
    region = REGIONS.index(card.region)
    return [
        Chip(f"Move {card.move}", "gold"),
        Chip(capital(card.half)),
        Chip(region_names(cards)[region], REGION_TONES[region]),
        Chip(card.ally, TONES[card.ally.lower()]),
    ]


class PrintedTactics(Tactic):
    """A Tactics card as it is printed: its icons, and the battle lines that it shares with others."""

    move: int = 1
    half: Literal["top", "bottom"] = "top"
    region: str = REGIONS[0]
    ally: str = ALLY_OPTIONS[0].value
    copies: int = 1

    @classmethod
    def of(cls, card: TacticsCard, cards: Cards) -> "PrintedTactics":
        own = {key: value for key, value in card if key not in ("tactic", "printed")}
        return cls.model_validate(dict(card.tactic_in(cards) or Tactic(name=card.tactic)) | own)

    @property
    def card(self) -> TacticsCard:
        keys = TacticsCard.model_fields.keys() - {"tactic", "printed", "source"}
        return TacticsCard(tactic=self.name, **{key: getattr(self, key) for key in keys})

    @property
    def tactic(self) -> Tactic:
        return Tactic(**{key: getattr(self, key) for key in Tactic.model_fields.keys() - {"source"}})


def _icon_details(cards: Cards) -> list[Detail]:
    known = {each.key: each for each in cards.all(Tactic, own=True)}
    move, half = "What is its movement, at the top left?", "Which half of a Tea Party card does it take?"
    regions = region_options(region_names(cards), range(len(REGIONS)))
    name = CardName("learn.name", "What is its tactic called?", known=[each.name for each in known.values()])
    return [
        detail("Move", "move", Number("learn.card.move", move, low=1, high=9)),
        detail("Half", "half", Choice("learn.card.half", half, _options("top", "bottom"))),
        detail("Region", "region", RegionChoice("learn.card.region", "Which region?", regions)),
        detail("Ally", "ally", Choice("learn.card.ally", "Which ally?", ALLY_OPTIONS)),
        detail("Tactic", "name", name)._replace(
            fields=lambda name: dict(known.get(fold(name), {"name": name}))
        ),
    ]


def tactics_card(asker: Asker, cards: Cards, start: TacticsCard | None) -> TacticsCard:
    """Its four icons and the name of its tactic. The battle lines can wait."""
    known = PrintedTactics.of(start, cards) if start else None
    return ask_card(asker, LANGUAGE, _icon_details(cards), known, PrintedTactics(name=UNNAMED)).card


def printed_tactics(asker: Asker, cards: Cards, start: TacticsCard | None) -> PrintedTactics:
    """A new card's battle lines are asked only if no other card has given them."""
    parts: list[Part] = [*_icon_details(cards), *line_forms.TACTIC]
    if start:
        text = "How many cards of your deck are just like it?"
        copies = detail("Copies", "copies", Amount("learn.card.copies", text, low=1, high=DECK_SIZE))
        return CardForm(asker, LANGUAGE, [*parts, copies], PrintedTactics.of(start, cards)).revise()

    def shared(card: Tactic, part: Part) -> bool:
        known = cards.find(Tactic, card.name, own=True)
        return isinstance(part, Section) and known is not None and not known.unread

    return CardForm(asker, LANGUAGE, parts, PrintedTactics(name=UNNAMED)).fill(skips=shared)


def _leader_track(text: str) -> Fields:
    if not 1 <= len(track := _numbers(text, 0)) <= 12:
        raise Refused(f"Give 1 to 12 numbers, not {len(track)}.")
    return {"leader": track}


_LEADER = Text(
    "learn.rival.leader",
    "What strengths are on its Leader track, from the first space on?",
    note="Such as 1 2 3 4 5.",
    samples=("1 2 3",),
)
_SLOTS = "How many Madness slots has its card, counting the refresh slot?"
RIVAL_PARTS: dict[str, Sequence[Part]] = {
    "abilities": [line_forms.ABILITIES],
    "upgrade": [line_forms.UPGRADE],
    "forged_power": [line_forms.FORGED_POWER],
    "leader": [
        Detail("Leader", _LEADER, lambda card: _spelled(card.leader), _leader_track),
        detail("Madness slots", "madness_slots", Number("learn.rival.slots", _SLOTS, (), "4", low=1, high=9)),
        line_forms.REWARDS,
    ],
}
"""By the key that is None until they have been read."""
_RIVAL = [part for parts in RIVAL_PARTS.values() for part in parts]


def unread_parts(card: Rival) -> list[str]:
    return [key for key in RIVAL_PARTS if getattr(card, key) is None]


def rival_parts(asker: Asker, card: Rival, keys: Collection[str]) -> Rival:
    """Its other sections are on the form too, so that the whole card can be pasted."""
    shown = [part for part in _RIVAL if "leader" in keys or part not in RIVAL_PARTS["leader"]]
    return CardForm(asker, LANGUAGE, shown, card).fill(part for key in keys for part in RIVAL_PARTS[key])


def rival(asker: Asker, cards: Cards, start: Rival | None) -> Rival:
    """A faction's card. One with a name of its own comes from a pack."""
    if start is None:
        options = [Option(name, name, side.key) for name, side in FACTIONS.items()]
        name = asker.ask(Choice("learn.rival.faction", "Which faction?", options))
        house = cards.find(Rival, name, own=False)
        power = house.forged_power if house and FACTIONS[name].printed_power else None
        start = cards.find(Rival, name, own=True) or Rival(name=name, forged_power=power)
        if unread_parts(start):
            return card_text(asker, start)
    return CardForm(asker, LANGUAGE, _RIVAL, start).revise()


def card_text(asker: Asker, card: C) -> C:
    """The lines that are still missing from a card that the app has met."""
    if isinstance(card, Rival):
        return cast(C, rival_parts(asker, card, unread_parts(card)))
    parts = line_forms.TACTIC if isinstance(card, Tactic) else [line_forms.HELD]
    return CardForm(asker, LANGUAGE, parts, card).fill()


def ally(asker: Asker, cards: Cards, start: Ally | None) -> Ally:
    letter = detail("Set", "set", Choice("learn.set", "Of which set?", SET_OPTIONS))
    parts: list[Part] = [detail("Ally", "name", _ALLY), letter, line_forms.HELD]
    return ask_card(asker, LANGUAGE, parts, start, Ally(name=ALLY_OPTIONS[0].value, set=SETS[0]))


def _recruit_details(taken: Collection[str]) -> list[Detail]:
    def pieces(piece: str) -> Fields:
        return {"piece": "figure", "figures": 2} if piece == "twins" else {"piece": piece, "figures": 1}

    piece = Choice("learn.piece", "What does it come with?", _PIECES)
    return [
        name_detail("learn.name", "What is it called?", taken, "Wonderlandian", WONDERLANDIANS),
        Detail("Piece", piece, lambda card: "twins" if card.figures == 2 else card.piece, pieces),
        detail("Strength", "strength", _strength("What is the strength of one figure or chip?")),
    ]


def recruit(asker: Asker, taken: Collection[str] = ()) -> Wonderlandian:
    """What a Wonderlandian needs to enter play. Its text can wait."""
    return CardForm(asker, LANGUAGE, _recruit_details(taken), _NO_RECRUIT).fill()


def wonderlandian(asker: Asker, cards: Cards, start: Wonderlandian | None) -> Wonderlandian:
    details = _recruit_details(others(cards, Wonderlandian, start))
    return ask_card(asker, LANGUAGE, [*details, line_forms.HELD], start, _NO_RECRUIT)


def chip_strength(asker: Asker, ally: str, grade: str, start: int | None = None) -> AllyChip:
    question = _strength(f"What strength is printed on a {grade} {ally} chip?")
    question.default = None if start is None else str(start)
    question.learns, question.subject = True, f"{grade} {ally}"
    return AllyChip.model_validate({"ally": ally, "grade": grade, "strength": asker.ask(question)})


def ally_chip(asker: Asker, cards: Cards, start: AllyChip | None) -> AllyChip:
    if start:
        return chip_strength(asker, start.ally, start.grade, start.strength)
    name = asker.ask(_ALLY)
    return chip_strength(asker, name, asker.ask(Choice("learn.grade", "Which?", _options("weak", "strong"))))


def forge_spaces(asker: Asker, default: str | None) -> BattleTrack | None:
    """Nothing, if the default is to leave them for later and the player does."""

    def check(text: str) -> None:
        if not fold(text) == default == LATER:
            _numbers(text, 1)

    text = "Which spaces of the Battle track show a Forge symbol?"
    note = 'Their numbers with spaces between them, or "none".'
    if default == LATER:
        note += " Later leaves it until the first battle."
    options = [Option(LATER, "Later")] if default == LATER else []
    answer = asker.ask(
        Text(
            "learn.forge", text, options, default, note, check=check, samples=("4 8 12", "none"), learns=True
        )
    )
    return None if fold(answer) == LATER else BattleTrack(forge=_numbers(answer, 1))


def battle_track(asker: Asker, cards: Cards, start: BattleTrack | None) -> BattleTrack:
    track = forge_spaces(asker, _spelled(start.forge if start else None))
    assert track
    return track


def board(asker: Asker, cards: Cards, start: Board | None) -> Board:
    names: list[str] = []

    def check(name: str) -> None:
        if fold(name) in map(fold, names):
            raise Refused(f"{quote(name)} is taken. Give another name.")

    for place, usual in enumerate(start.regions if start else region_names(Cards())):
        text = f"What does your board call {usual}?"
        question = Text("learn.region", text, (), usual, check=check, longest=NAME_LENGTH)
        question.learns, question.subject, question.samples = True, str(place), (f"Region {place + 1}",)
        names.append(asker.ask(question))
    return Board(regions=tuple(names))
