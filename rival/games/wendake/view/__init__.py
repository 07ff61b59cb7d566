"""What the player sees."""

from dataclasses import replace

from rival.engine.panels import (
    Arm,
    Chip,
    ChipRow,
    Event,
    Mark,
    Panel,
    Row,
    Scale,
    Score,
    Slot,
    Slots,
    Tone,
    Track,
    View,
)
from rival.engine.words import count, listing
from rival.games.wendake.cards import display, wording
from rival.games.wendake.cards.abilities import in_play, reminders
from rival.games.wendake.cards.models import TurnEffect
from rival.games.wendake.components import (
    ADJECTIVES,
    LAKES,
    NATIONS,
    TEMPERAMENTS,
    TONES,
    TURNS,
    YEARS,
    Nation,
    level_of,
)
from rival.games.wendake.rules import decks, ghost, ghost_map, remedy, scoring
from rival.games.wendake.rules.adversity import striking, years_left
from rival.games.wendake.rules.ships import ghost_canoes
from rival.games.wendake.settings import NUMBERS
from rival.games.wendake.state import Deck, Threat, Wendake
from rival.games.wendake.table import disk_space
from rival.games.wendake.view import score

_HEIGHT, _SPLIT = 15, 39
_FLAGS = {"france": "France", "england": "England", "both": "both", "none": "no flag"}
_FATES = {"discard": "one use", "flip": "each year"}
_PRINTED = Panel(
    title="The publisher's rules",
    source="printed",
    rows=[Row("", "The 19 Turn card effects, the Alliance, Ships, Patrols, Rifles and scoring.")],
)
_HOUSE = Panel(
    title="Our own",
    source="house",
    rows=[Row("", "The Ghost, the Adversities, the app's decks, the targets.")],
)


def view(state: Wendake) -> View:
    if state.phase == "setup":
        return View(
            heading=["Wendake: New Allies", "Setup"], left=[_PRINTED], right=[_HOUSE], height=5, split=_SPLIT
        )
    scores = [Score("Target", scoring.target(state), "rival")]
    best = state.bests.get(state.rules.name)
    stats = [] if best is None else [("Best", best)]
    if state.phase == "over":
        return View(
            heading=[state.rules.name, "Final score"],
            stats=stats,
            left=[score.result_panel(state), score.tracks_panel(state)],
            right=[score.total_panel(state), *score.story_panels(state)],
            more=[_alliance(state), _challenge(state)],
            height=13,
            split=_SPLIT,
        )
    if wanted := ghost.favourite(state):  # A phone has no room for the row of cards.
        stats.insert(0, ("Ghost wants card", wanted))
    if state.readings:
        scores.insert(0, Score("You", state.readings[max(state.readings)].score, "you"))
    turn = f"Turn {state.turn.number} of {TURNS}"
    moment = {"restore": "Restore", "score": "Final score"}.get(state.phase, turn)
    return View(
        heading=[state.rules.name, f"Year {state.year} of {YEARS}", moment],
        scores=scores,
        stats=stats,
        left=[_adversities(state)],
        right=[_turn_order(state), _alliance(state), _lakes(state)],
        strip=_held(state),
        event=Event(f"Year {state.year} is over") if state.phase == "restore" else None,
        reminders=reminders(state),
        more=[
            *_stakes(state),
            *_card_texts(state),
            *_ghost(state),
            *score.pace_panels(state),
            *_adversity_cards(state),
            _challenge(state),
        ],
        height=_HEIGHT,
        split=_SPLIT,
    )


def _label(deck: Deck) -> str:
    return {"house": "house", "both": ""}.get(deck.dealer, "yours")


def _turn_order(state: Wendake) -> Panel:
    who = "you go" if state.you_first else "the Ghost goes"
    first = f"{who} first {'next' if state.phase == 'restore' else 'this'} year"
    wanted = ghost.favourite(state)
    return Panel(
        title=f"Turn cards: the Ghost wants {wanted}" if wanted else "Turn cards",
        source=_label(state.turn_deck),
        rows=[
            _space(state, space)._replace(heading=space == wanted) for space in range(1, len(state.row) + 1)
        ],
        footer="" if state.rules.ghost == "off" else first,
        least=len(state.row),
    )


def _space(state: Wendake, space: int) -> Row:
    card = state.under(space)
    if space == state.ghost_space:
        return Row(str(space), "The Ghost's marker", tone="rival")
    if not card and space == state.your_space:
        return Row(str(space), "Your marker", tone="you")
    if not card or decks.unseen(card):
        return Row(str(space), "A card on the table" if card else "No card", tone="muted")
    effect, flags = decks.effect_of(state, card), decks.turn_card(state, card).flags
    text = f"{effect.name}, {_FLAGS[flags]}"
    return Row(str(space), text, tone=TONES.get(flags, "plain"), note=_FATES[effect.fate])


def _intention(state: Wendake) -> str:
    """What the Ghost's next Alliance effect would be. When it comes is its secret."""
    if state.phase != "turns" or not state.competing or not (effect := ghost_map.next_effect(state)):
        return ""
    if effect == "ship":
        return f"the Ghost sails next, to {ghost_map.heading(state).title()}"
    return "the Ghost patrols next"


def _place(ally: Nation | None, space: int) -> int:
    return -space if ally == NATIONS[0] else space


def _ship(state: Wendake, nation: Nation) -> str:
    return f"Ship on {state.ships[nation].title()}" if nation in state.ships else "no Ship out"


def _alliance(state: Wendake) -> Track:
    numbers = [int(state.cards.setting(setting)) for setting in NUMBERS]
    left, right = (Arm(nation.title(), numbers, TONES[nation], _ship(state, nation)) for nation in NATIONS)
    other = ("Ghost", _place(state.ghost.ally, state.ghost.space)) if state.competing else None
    title = f"Alliance: {disk_space(state.ally, state.space) if state.ally else 'no ally'}"
    return Track(
        title=title,
        scale=Scale(left, right, _place(state.ally, state.space), other),
        footer=_intention(state),
    )


def _lakes(state: Wendake) -> Slots:
    slots = []
    for name in LAKES:
        marks = [
            Mark("ship", f"{ADJECTIVES[n]} Ship", 1, TONES[n]) for n, at in state.ships.items() if at == name
        ]
        if canoes := ghost_canoes(state, name):
            marks.insert(0, Mark("canoe", "Ghost Canoe", canoes, "rival"))
        covered = name in state.unusable
        slots.append(
            Slot(name.title(), ["out"] if covered else [], "muted" if covered else "plain", marks=marks)
        )
    return Slots(title="Lakes", slots=slots, least=2)


def _time_left(state: Wendake, threat: Threat) -> str:
    if threat not in striking(state):
        return count(years_left(state, threat), "year")
    return "last turn" if state.phase == "turns" and state.turn.number == TURNS else "this year"


def _adversities(state: Wendake) -> Panel:
    rows = []
    for threat in sorted(state.threats, key=lambda threat: threat not in striking(state)):
        card = decks.adversity(state, threat.card)
        tone: Tone = "bad" if threat in striking(state) else "orange"
        worded = " ".join(wording.burdens(card)), display.remedies(card)
        burden, remedies = card.brief if card.brief and not card.own else worded
        rows.append(Row("", card.name, tone=tone, note=_time_left(state, threat), heading=True))
        rows += [Row("", burden)] if burden else []
        rows.append(
            Row(
                "",
                f"Remedy: {remedies}",
                remedy.is_met(state, threat) or None,
                "good",
            )
        )
    coming = sum(year > state.year for year in state.rules.reveals)
    return Panel(
        title="Adversities",
        source=_label(state.adversity_deck),
        rows=rows or [Row("", "None is in play.", tone="muted")],
        footer=f"{coming} to come" if coming else "",
    )


def _held(state: Wendake) -> ChipRow:
    def chip(card: str, name: str) -> Chip:
        return Chip(name, "muted" if card in state.flipped else "good")

    chips = [chip(card, f"{n} {decks.effect_of(state, card).name}") for card, n in state.held.items()]
    counts = [Chip("face up", "good", len(state.face_up)), Chip("flipped", "muted", len(state.flipped))]
    brief = [chip for chip in counts if chip.times]
    return ChipRow("Your cards", chips or [Chip("none yet", "muted")], brief=brief)


def _stakes(state: Wendake) -> list[Panel]:
    rows = [Row("", f"{card.name}. {display.penalties(card) or 'Nothing.'}") for card in in_play(state)]
    return [Panel(title="If they strike", rows=rows)] if rows else []


def _adversity_cards(state: Wendake) -> list[Panel]:
    return [
        replace(
            display.adversity_panel(decks.adversity(state, threat.card), state.cards),
            footer=f"its deadline is the end of year {min(threat.due, YEARS)}",
        )
        for threat in state.threats
    ]


def _card_texts(state: Wendake) -> list[Panel]:
    def row(card: str, number: int) -> Row:
        effect, flipped = decks.effect_of(state, card), card in state.flipped
        text = f"{effect.name}{', flipped' if flipped else ''}. {wording.effect_text(effect)}"
        return Row(str(number), text, tone="muted" if flipped else "plain", note=_FATES[effect.fate])

    held = [row(card, number) for card, number in state.held.items()]
    offer = [row(card, n) for n, card in enumerate(state.row, 1) if card and not decks.unseen(card)]
    panels = [Panel(title="Cards on offer", rows=offer), Panel(title="What your cards do", rows=held)]
    return [panel for panel in panels if panel.rows]


def _ghost(state: Wendake) -> list[Panel]:
    if not state.competing:
        return []
    temperament = TEMPERAMENTS[state.ghost.temperament]
    wants = [effect.name for effect in state.cards.prevailing(TurnEffect) if effect.rule in temperament.wants]
    parts = f"{state.rules.target} at the start, {scoring.ghost_disk_points(state)} for its disk"
    rows = [
        Row("", f"It {temperament.about}."),
        Row("Scores for", listing(wants)),
        Row(
            "Target",
            f"{parts}, {state.raised} since",
        ),
    ]
    return [
        Panel(title=f"The Ghost: {state.ghost.temperament.title()}", source="house", rows=rows, tone="rival")
    ]


def _challenge(state: Wendake) -> Panel:
    rows = [
        *(Row(f"{ADJECTIVES[n]} pair", listing(map(str.title, state.tracks_of(n)))) for n in NATIONS),
        Row("Schedule", display.schedule(state.rules.reveals)),
        Row("Slots", str(state.rules.slots)),
        Row("So far", f"{state.overcome} overcome, {state.struck} struck"),
        Row("Ghost", display.GHOSTS[state.rules.ghost]),
    ]
    if state.adversity_deck.dealer != "by hand":
        rows.append(Row("Adversities", f"{len(decks.adversity_deck(state))} in the deck"))
    if state.turn_deck.dealer != "by hand":
        level = level_of(state.year)
        rows.append(Row("Turn cards", f"{len(decks.turn_deck(state, level))} in the Level {level} deck"))
    return Panel(title=f"Challenge: {state.rules.name}", source=state.rules.source, rows=rows)
