"""What the player sees."""

from dataclasses import replace

from rival.engine.panels import Arm, Bar, Panel, Row, Scale, Slot, Slots, Tone, Track, View
from rival.engine.words import count
from rival.games.wendake.cards import display, wording
from rival.games.wendake.cards.abilities import blocked
from rival.games.wendake.components import (
    ADJECTIVES,
    FLAG_LABELS,
    LAKES,
    NATIONS,
    TRACK_CAP,
    TURNS,
    YEARS,
    Flags,
    level_of,
)
from rival.games.wendake.rules import decks, scoring
from rival.games.wendake.rules.adversity import years_left
from rival.games.wendake.settings import NUMBERS, number_under_disk
from rival.games.wendake.state import Deck, Wendake
from rival.games.wendake.table import disk_space

_RIGHT_ROWS = 8
"""What the right column's two panels can hold between them at 80×24."""
_FLAG_TONES: dict[Flags, Tone] = {"france": "blue", "england": "red", "both": "purple", "none": "plain"}
_PRINTED = Panel(
    title="The publisher's rules",
    tab="Printed",
    source="printed",
    rows=[Row("", "The 19 Turn card effects, the Alliance, Ships, Patrols, Rifles and scoring.")],
)
_HOUSE = Panel(
    title="Our own",
    tab="House",
    source="house",
    rows=[Row("", "The Ghost, the Adversities, the app's decks, the targets.")],
)


def view(state: Wendake) -> View:
    if state.phase == "setup":
        return View(heading=["Wendake: New Allies", "Setup"], left=[_PRINTED], right=[_HOUSE])
    stats: list[tuple[str, int | str]] = [("Target", state.rules.target)]
    if (best := state.bests.get(state.rules.name)) is not None:
        stats.append(("Best", best))
    heading = [f"Wendake, {state.rules.name}"]
    if state.phase == "over":
        left, right = [_tracks(state), _alliance(state)], [_total(state), _result(state)]
        stats.insert(0, ("Score", scoring.total(state)))
        return View(heading=[*heading, "Final score"], stats=stats, left=left, right=right)
    turn = f"Turn {state.turn.number} of {TURNS}"
    moment = {"restore": "Restore", "score": "Final score"}.get(state.phase, turn)
    adversities = _adversities(state)
    return View(
        heading=[*heading, f"Year {state.year}", moment],
        stats=stats,
        left=[_alliance(state), _turn_order(state)],
        right=[adversities, _held(state, max(2, _RIGHT_ROWS - len(adversities.rows)))],
        more=[*_adversity_cards(state), *_card_texts(state), _lakes(state), _decks(state)],
    )


def _alliance(state: Wendake) -> Track:
    tiles = f", {count(state.tiles_used, 'tile')} used" if state.phase == "turns" else ""
    numbers = [int(state.cards.setting(setting)) for setting in NUMBERS]
    left, right = (
        Arm(
            nation.title(), numbers, display.TONES[nation], ", ".join(map(str.title, state.tracks_of(nation)))
        )
        for nation in NATIONS
    )
    ships = ", ".join(f"{ADJECTIVES[n]} on {state.ships[n].title()}" for n in NATIONS if n in state.ships)
    title = f"Alliance: {disk_space(state) if state.ally else 'no ally'}"
    return Track(
        title=title,
        tab="Ally",
        bars=[Bar("Year", state.year, YEARS, "gold", f"of {YEARS}{tiles}")],
        scale=Scale(left, right, -state.space if state.ally == NATIONS[0] else state.space),
        footer=ships and (f"Ship: {ships}" if len(state.ships) == 1 else ships),
    )


def _label(deck: Deck) -> str:
    return {"house": "house", "both": ""}.get(deck.dealer, "yours")


def _turn_order(state: Wendake) -> Slots:
    slots = []
    for space, card in enumerate(state.row, 1):
        lines: list[str] = []
        tone: Tone = "muted"
        title = f"Space {space}"
        if card and decks.unseen(card):
            lines, tone = ["on the table"], "plain"
        elif card:
            flags = decks.turn_card(state, card).flags
            lines, tone = [decks.effect_of(state, card).name], _FLAG_TONES[flags]
            title = f"{space} {FLAG_LABELS[flags]}"
        if space == state.your_space:
            title, lines, tone = f"{space} You", lines or ["card taken"], "you"
        elif space == state.ghost_space:
            title, lines, tone = f"{space} Ghost", lines or ["card gone"], "rival"
        slots.append(Slot(title, lines, tone, current=space == state.your_space))
    who = "you go" if state.you_first else "the Ghost goes"
    first = "" if state.rules.ghost == "off" else f"{who} first this year"
    title = f"Turn Order: Level {level_of(state.year)}"
    return Slots(title=title, tab="Order", source=_label(state.turn_deck), slots=slots, footer=first)


def _adversities(state: Wendake) -> Panel:
    rows = [Row(str(slot), "empty", tone="muted") for slot in range(1, state.rules.slots + 1)]
    for threat in state.threats:
        left, name = years_left(state, threat), decks.adversity(state, threat.card).name
        when = "this year" if left == 1 else count(left, "year")
        rows[threat.slot - 1] = Row(
            str(threat.slot), f"{name}, {when}", tone="bad" if left == 1 else "orange"
        )
    if len(rows) + len(state.held) > _RIGHT_ROWS:
        rows = [row for row in rows if row.tone != "muted"] or [Row("", "none", tone="muted")]
    coming = sum(year > state.year for year in state.rules.reveals)
    footer = f"{coming} to come" if coming else ""
    return Panel(
        title="Adversities", tab="Trials", source=_label(state.adversity_deck), rows=rows, footer=footer
    )


def _held(state: Wendake, room: int) -> Panel:
    """Flipped cards give way first. Every card is still listed in full among the other panels."""
    rows, hidden = [], []
    for card, place in state.held.items():
        name = decks.effect_of(state, card).name
        if card not in state.flipped:
            rows.append(Row(str(place), name, tone="good"))
        elif len(state.held) > room:
            hidden.append(str(place))
        else:
            rows.append(Row(str(place), f"{name}, flipped", tone="muted"))
    if len(rows) > room:
        rows[room - 1 :] = [Row("", f"and {len(rows) - room + 1} more face up", tone="good")]
    rows = rows or [Row("", "none face up" if hidden else "none", tone="muted")]
    footer = f"flipped: {', '.join(hidden)}" if hidden else ""
    return Panel(
        title="Your Turn cards",
        tab="Cards",
        rows=rows,
        footer="blocked" if blocked(state, "turn cards") else footer,
    )


def _adversity_cards(state: Wendake) -> list[Panel]:
    return [
        replace(
            display.adversity_panel(decks.adversity(state, threat.card), state.cards),
            footer=f"strikes at the end of year {state.year + years_left(state, threat) - 1}",
        )
        for threat in state.threats
    ]


def _card_texts(state: Wendake) -> list[Panel]:
    def row(card: str, number: int) -> Row:
        effect, flipped = decks.effect_of(state, card), card in state.flipped
        once = " One use." if effect.fate == "discard" else ""
        text = f"{effect.name}{', flipped' if flipped else ''}. {wording.effect_text(effect)}{once}"
        return Row(str(number), text, tone="muted" if flipped else "plain")

    held = [row(card, number) for card, number in state.held.items()]
    offer = [row(card, n) for n, card in enumerate(state.row, 1) if card and not decks.unseen(card)]
    panels = [Panel(title="What your cards do", rows=held), Panel(title="Cards on offer", rows=offer)]
    return [panel for panel in panels if panel.rows]


def _lakes(state: Wendake) -> Panel:
    notes = {name: f"{ADJECTIVES[nation]} Ship" for nation, name in state.ships.items()}
    notes |= dict.fromkeys(state.unusable, "unusable")
    tones: dict[str, Tone] = {name: display.TONES[nation] for nation, name in state.ships.items()}
    rows = [Row(name.title(), notes.get(name, "open"), tone=tones.get(name, "muted")) for name in LAKES]
    return Panel(title="Lakes", rows=rows)


def _decks(state: Wendake) -> Panel:
    rows = [
        Row("Schedule", display.schedule(state.rules.reveals)),
        Row("So far", f"{state.overcome} overcome, {state.struck} struck"),
        Row("Ghost", display.GHOSTS[state.rules.ghost]),
    ]
    if state.adversity_deck.dealer != "by hand":
        rows.append(Row("Adversities", f"{len(decks.adversity_deck(state))} in the deck"))
    if state.turn_deck.dealer != "by hand":
        level = level_of(state.year)
        rows.append(Row("Turn cards", f"{len(decks.turn_deck(state, level))} in the Level {level} deck"))
    return Panel(title=f"Challenge: {state.rules.name}", source=state.rules.source, rows=rows)


def _tracks(state: Wendake) -> Track:
    bars = []
    for nation in NATIONS:
        pair = state.tracks_of(nation)
        lower = min(pair, key=lambda track: state.tracks.get(track, 0))
        for track in pair:
            points = min(TRACK_CAP, state.tracks.get(track, 0))
            note = "counts" if track == lower else ""
            bars.append(Bar(track.title(), points, TRACK_CAP, display.TONES[nation], note))
    return Track(title="Score Tracks", tab="Tracks", bars=bars, footer=f"each stops at {TRACK_CAP}")


def _total(state: Wendake) -> Panel:
    rows = [Row(f"{ADJECTIVES[nation]} pair", str(scoring.pair_score(state, nation))) for nation in NATIONS]
    rows.append(Row(f"Disk on {disk_space(state)}", str(number_under_disk(state))))
    rows.append(Row("Total", str(scoring.total(state)), tone="gold"))
    return Panel(title="Score", rows=rows)


def _result(state: Wendake) -> Panel:
    margin = scoring.total(state) - state.rules.target
    gap = f"{abs(margin)} {'under' if margin < 0 else 'over'} the target" if margin else "Exactly the target"
    rows = [
        Row("", gap, tone="bad" if margin < 0 else "good"),
        Row("", f"{state.overcome} overcome, {state.struck} struck", tone="muted"),
    ]
    footer = "the target is untested" if state.rules.source == "house" else ""
    return Panel(title="Result", source=state.rules.source, rows=rows, footer=footer)
