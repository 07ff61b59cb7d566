"""Each kind of card as a picture, in play and in the collection."""

from collections.abc import Iterable, Sequence

from rival.engine.cards.entries import Cards, Entry, Kind
from rival.engine.panels import Card, Chip, Row
from rival.engine.words import capital, count, listing, telling_word, unknown
from rival.games.wonderland.cards import forms, tea_cards, wording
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
from rival.games.wonderland.components import DIFFICULTIES, REGION_TONES, REGIONS, TONES
from rival.games.wonderland.state import Wonderland, region_names

_UNREAD = "Asked when it first matters."
_HEADINGS = {"halt": "Halt", "restrategize": "Restrategize", "on_reveal": "When revealed"}
_NO_EFFECT = (Row("", "No battle effect.", tone="muted"),)


def short_name(name: str, longest: int = 16) -> str:
    return telling_word(name) if len(name) > longest else name


def labelled(label: str, texts: Iterable[str]) -> list[Row]:
    """Rows under one label."""
    return [Row("" if number else label, text) for number, text in enumerate(texts)]


def part_lines(card: Entry, key: str, now: Wonderland | None = None) -> list[str]:
    """A printed line may lean on the heading of its section, so it is given that."""
    heading, printed = _HEADINGS.get(key), {each.text for each in card.printed_for(key)}
    return [
        f"{heading}: {text}" if heading and text in printed and heading.lower() not in text.lower() else text
        for text in wording.lines(card, key, now)
    ]


def part_rows(card: Entry, key: str, label: str = "", now: Wonderland | None = None) -> list[Row]:
    """One part of a card, as printed where the player has given that."""
    if getattr(card, key) is None:
        return [Row(label, _UNREAD, tone="muted")]
    return labelled(label, part_lines(card, key, now))


def tactic_rows(tactic: Tactic | None, halts: Sequence[Row] | None = None) -> list[Row]:
    if tactic is None or tactic.unread:
        return [Row("", "Its battle lines are asked when they first matter.", tone="muted")]
    if halts is None:
        halts = labelled("", part_lines(tactic, "halt"))
    rest = (text for key in ("on_reveal", "ongoing", "restrategize") for text in part_lines(tactic, key))
    return [*halts, *labelled("", rest)]


def icon_rows(card: TacticsCard, cards: Cards) -> list[Row]:
    region = REGIONS.index(card.region)
    return [
        Row("Move", count(card.move, "card")),
        Row("Half", capital(card.half)),
        Row("Region", short_name(region_names(cards)[region]), tone=REGION_TONES[region]),
        Row("Ally", card.ally, tone=TONES[card.ally.lower()]),
    ]


def _tactics_card(card: TacticsCard, cards: Cards) -> Card:
    return Card(
        title=card.tactic,
        source=card.source,
        chips=forms.icons(card, cards),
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
    label = "" if card.power_source == card.source else card.power_source
    rewards = (f"On space {each.space}: {wording.upgrade(each.do)}" for each in card.leader_rewards)
    return Card(
        title=card.name,
        source=card.source,
        footer=f"{count(card.level, 'pip')}, {DIFFICULTIES[card.level - 1]}",
        rows=[
            Row("Leader", f"Strength {', '.join(map(str, card.leader))}" if card.leader else _UNREAD),
            *labelled("", rewards),
            *part_rows(card, "abilities", "Ability"),
            *part_rows(card, "upgrade", "Upgrade"),
            *(row._replace(note=label) for row in part_rows(card, "forged_power", "Forged Power")),
            Row("Madness", count(card.madness_slots, "slot")),
        ],
    )


def ally(card: Ally, cards: Cards) -> Card:
    return Card(title=card.title, source=card.source, rows=part_rows(card, "abilities") or _NO_EFFECT)


def wonderlandian(card: Wonderlandian, cards: Cards) -> Card:
    pieces = "Two chips" if card.piece == "chips" else "A figure" if card.figures == 1 else "Two figures"
    return Card(
        title=card.name,
        source=card.source,
        chips=[Chip(f"{pieces} of strength {card.strength}", TONES["wonderlandian"])],
        rows=part_rows(card, "abilities") or _NO_EFFECT,
    )


def _ally_chip(entry: AllyChip, cards: Cards) -> Card:
    chips = [Chip(f"Strength {entry.strength}", TONES[entry.ally.lower()])]
    return Card(title=capital(entry.title), source=entry.source, chips=chips)


def _battle_track(track: BattleTrack, cards: Cards) -> Card:
    spaces = listing(map(str, track.forge)) or "none"
    return Card(title=track.title, source=track.source, rows=[Row("Forge symbols", spaces)])


def _board(board: Board, cards: Cards) -> Card:
    return Card(title=board.title, source=board.source, rows=labelled("Clockwise", board.regions))


KINDS = (
    Kind(
        TacticsCard,
        "Tactics cards",
        _tactics_card,
        forms.tactics_card,
        _card_faults,
        about='The deck that steers the Rival. To play with yours, tick "My Tactics deck" at setup.',
        names=("tactic", Tactic),
        matters=lambda card, state: card.own == state.deck.own or state.phase == "setup",
    ),
    Kind(
        Tactic,
        "Tactics",
        _tactic,
        forms.tactic,
        _chipless_faults,
        about="The battle lines of each name. Every Tactics card with that name shares them.",
    ),
    Kind(
        Rival,
        "Rival cards",
        rival,
        forms.rival,
        _chipless_faults,
        about='Your opponents. To face yours in place of the house card, tick "My Rival card" at setup.',
        matters=lambda card, state: state.rival in ("", card.key),
    ),
    Kind(
        Ally,
        "Ally cards",
        ally,
        forms.ally,
        about="What ally chips do, in sets A to E. Your version of a card takes its place.",
        matters=lambda card, state: state.sets.get(card.name, card.set) == card.set,
    ),
    Kind(
        Wonderlandian,
        "Wonderlandians",
        wonderlandian,
        forms.wonderlandian,
        about="Figures and chips that it recruits. A game asks for each as it comes.",
    ),
    tea_cards.KIND,
    Kind(
        AllyChip,
        "Chips",
        _ally_chip,
        forms.ally_chip,
        about="The strength of each ally chip. A game asks for a strong one as it comes.",
    ),
    Kind(
        BattleTrack,
        "Battle track",
        _battle_track,
        forms.battle_track,
        about="Which spaces show a Forge symbol. A game asks for them at setup.",
    ),
    Kind(Board, "Regions", _board, forms.board, about="Their names, if your board has others."),
)
