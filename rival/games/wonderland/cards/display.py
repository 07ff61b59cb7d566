"""Each kind of card as a picture, in play and in the collection."""

from collections.abc import Iterable, Sequence

from rival.engine.cards.entries import Cards, Kind
from rival.engine.panels import Card, Chip, Row, Tone
from rival.engine.words import capital, count, listing, unknown
from rival.games.wonderland.cards import forms, wording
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
from rival.games.wonderland.cards.vocabulary import DRAWS_THIS
from rival.games.wonderland.components import DIFFICULTIES, REGIONS
from rival.games.wonderland.state import region_names

TONES: dict[str, Tone] = {
    "faction chip": "blue",
    "artifact": "gold",
    "forge chip": "plain",
    "madness": "purple",
    "poison": "green",
    "card soldier": "teal",
    "flamingo": "pink",
    "rose": "red",
    "red rook": "orange",
    "creature": "green",
    "wonderlandian": "teal",
}
_UNREAD = "asked when first needed"


def labelled(label: str, texts: Iterable[str], none: str = "") -> list[Row]:
    """Rows under one label."""
    return [Row("" if number else label, text) for number, text in enumerate(list(texts) or [none]) if text]


def _abilities(label: str, lines: Sequence[Ability] | None, none: str = "") -> list[Row]:
    return labelled(label, map(wording.ability, lines or ()), _UNREAD if lines is None else none)


def tactic_rows(tactic: Tactic | None, checked: Sequence[tuple[bool, str]] = ()) -> list[Row]:
    if tactic is None or tactic.unread:
        return [Row("Battle", _UNREAD, tone="muted")]
    lines = tactic.halt or ()
    halts: list[tuple[str, bool | None]] = [(wording.condition(line, brief=True), None) for line in lines]
    if len(checked) == len(lines):
        halts = [(wording.checked(line, read), met) for line, (met, read) in zip(lines, checked, strict=True)]
    turnings = [wording.turning(line, brief=True) for line in tactic.restrategize or ()]
    return [
        *(Row("  or" if number else "Halt", *halt) for number, halt in enumerate(halts or [("never", None)])),
        *labelled("Bonus", map(wording.effect, tactic.on_reveal or ())),
        *labelled("When", (wording.ability(line, brief=True) for line in tactic.ongoing or ())),
        Row("Swap", f"if {listing(turnings, 'or')}" if turnings else "never"),
    ]


def card_icons(card: TacticsCard, cards: Cards) -> list[Chip]:
    return [
        Chip(f"Move {card.move}", "gold"),
        Chip(capital(card.half), "plain"),
        Chip(card.ally, TONES[card.ally.lower()]),
        Chip(region_names(cards)[REGIONS.index(card.region)], "blue"),
    ]


def _tactics_card(card: TacticsCard, cards: Cards) -> Card:
    return Card(
        title=card.tactic,
        source=card.source,
        chips=card_icons(card, cards),
        rows=tactic_rows(card.tactic_in(cards)),
        footer=f"{card.copies} copies" if card.copies > 1 else "",
    )


def _card_faults(card: TacticsCard, cards: Cards) -> list[tuple[str, str]]:
    if card.tactic_in(cards):
        return []
    names = (tactic.name for tactic in cards.all(Tactic))
    advice = " If it is new, add a [[tactic]] with that name."
    return [("tactic", str(unknown("tactic", card.tactic, names)) + advice)]


def _chipless_faults(card: Tactic | Rival, cards: Cards) -> list[tuple[str, str]]:
    """A line that could never be met is a mistake, however well it is spelled."""
    message = f'"{DRAWS_THIS}" is for allies and Wonderlandians. Name a kind, as in "draws chip".'
    return [
        (key, message)
        for key, lines in card
        if isinstance(lines, tuple)
        and any((line.when if isinstance(line, Ability) else line) == DRAWS_THIS for line in lines)
    ]


def _tactic(tactic: Tactic, cards: Cards) -> Card:
    return Card(title=tactic.name, source=tactic.source, rows=tactic_rows(tactic))


def rival(card: Rival, cards: Cards) -> Card:
    power = "Forged Power" if card.power_source == card.source else f"Forged Power ({card.power_source})"
    upgrade = [_UNREAD] if card.upgrade is None else map(wording.effect, card.upgrade)
    return Card(
        title=card.name,
        source=card.source,
        footer=f"{count(card.level, 'pip')}, {DIFFICULTIES[card.level - 1]}",
        rows=[
            Row("Leader", ", ".join(map(str, card.leader or ())) or _UNREAD),
            *_abilities("Ability", card.abilities),
            *labelled("Upgrade", upgrade),
            *_abilities(power, card.forged_power),
            Row("Madness", count(card.madness_slots, "slot")),
        ],
    )


def ally(card: Ally, cards: Cards) -> Card:
    return Card(
        title=card.title, source=card.source, rows=_abilities("", card.abilities, "No battle effect.")
    )


def wonderlandian(card: Wonderlandian, cards: Cards) -> Card:
    piece = "A figure" if card.piece == "figure" else "Two chips"
    return Card(
        title=card.name,
        source=card.source,
        chips=[Chip(f"{piece} of strength {card.strength}", TONES["wonderlandian"])],
        rows=_abilities("Ability", card.abilities, "no battle effect"),
    )


def _ally_chip(entry: AllyChip, cards: Cards) -> Card:
    chips = [Chip(f"Strength {entry.strength}", TONES[entry.ally.lower()])]
    return Card(title=capital(entry.title), source=entry.source, chips=chips)


def _battle_track(track: BattleTrack, cards: Cards) -> Card:
    spaces = listing(map(str, track.forge)) or "none"
    return Card(title=track.title, source=track.source, rows=[Row("Forge symbols", spaces)])


def _board(board: Board, cards: Cards) -> Card:
    return Card(title=board.title, source=board.source, rows=labelled("Clockwise", board.regions))


_ASKED = "A game asks for {} when it first matters."
KINDS = (
    Kind(
        TacticsCard,
        "Tactics cards",
        _tactics_card,
        forms.tactics_card,
        _card_faults,
        about='Your cards make a deck of their own: tick "My Tactics deck" at setup.',
        names=("tactic", Tactic),
        matters=lambda card, state: card.own == state.deck.own or state.phase == "setup",
    ),
    Kind(
        Tactic,
        "Tactics",
        _tactic,
        forms.tactic,
        _chipless_faults,
        about="These are the battle lines of every Tactics card with this name, house or yours.",
    ),
    Kind(
        Rival,
        "Rival cards",
        rival,
        forms.rival,
        _chipless_faults,
        about='To face yours in place of the house card, tick "My Rival card" at setup.',
        matters=lambda card, state: state.rival in ("", card.key),
    ),
    Kind(
        Ally,
        "Ally cards",
        ally,
        forms.ally,
        about=_ASKED.format("an ally of sets A to D"),
        matters=lambda card, state: state.sets.get(card.name, card.set) == card.set,
    ),
    Kind(
        Wonderlandian, "Wonderlandians", wonderlandian, forms.wonderlandian, about=_ASKED.format("each one")
    ),
    Kind(AllyChip, "Chips", _ally_chip, forms.ally_chip, about=_ASKED.format("a strong chip")),
    Kind(
        BattleTrack,
        "Battle track",
        _battle_track,
        forms.battle_track,
        about=_ASKED.format("its Forge spaces"),
    ),
    Kind(Board, "Regions", _board, forms.board, about="Your first game asks for them."),
)
