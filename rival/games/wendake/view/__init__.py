"""What the player sees."""

from dataclasses import replace

from rival.engine.panels import Chip, ChipRow, Event, Panel, Row, Score, Tone, Track, View
from rival.engine.words import count, listing
from rival.games.wendake import boards
from rival.games.wendake.cards import display, wording
from rival.games.wendake.cards.abilities import is_met, reminders
from rival.games.wendake.components import ADJECTIVES, NATIONS, TURNS, YEARS, level_of
from rival.games.wendake.rules import decks, ghost, ghost_map, scoring
from rival.games.wendake.rules.adversity import crowded_out, striking, years_left
from rival.games.wendake.settings import number_on
from rival.games.wendake.state import Threat, Wendake
from rival.games.wendake.view import score

_SPLIT = 39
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
        return View(heading=["Wendake: New Allies", "Setup"], left=[_PRINTED], right=[_HOUSE], split=_SPLIT)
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
            split=_SPLIT,
        )
    if state.phase == "restore" and state.year in state.readings:
        scores.insert(0, Score("You", state.readings[state.year].score, "you"))
    turn = f"Turn {state.turn.number} of {TURNS}"
    moment = {"restore": "Restore", "score": "Final score"}.get(state.phase, turn)
    return View(
        heading=[state.rules.name, f"Year {state.year} of {YEARS}", moment],
        scores=scores,
        stats=stats,
        left=[_adversities(state)],
        right=[boards.turn_cards(state, ghost.favourite(state)), _alliance(state), boards.lakes(state)],
        strip=_held(state),
        event=Event(f"Year {state.year} is over") if state.phase == "restore" else None,
        reminders=reminders(state),
        more=[
            *_ghost(state),
            *_adversity_cards(state),
            *_card_texts(state),
            *score.pace_panels(state),
            _challenge(state),
        ],
        split=_SPLIT,
    )


def _intention(state: Wendake) -> str:
    """What the Ghost's next Alliance effect would be. When it comes is its secret."""
    if state.phase != "turns" or not state.competing or not (effect := ghost_map.next_effect(state)):
        return ""
    if effect == "ship":
        return f"the Ghost sails next, to {ghost_map.heading(state).title()}"
    return "the Ghost patrols next"


def _alliance(state: Wendake) -> Track:
    return replace(boards.alliance(state), footer=_intention(state))


def _time_left(state: Wendake, threat: Threat) -> str:
    if threat in crowded_out(state):
        return "pushed out"
    if threat not in striking(state):
        return count(years_left(state, threat), "year")
    return "last turn" if state.phase == "turns" and state.turn.number == TURNS else "this year"


def _adversities(state: Wendake) -> Panel:
    rows = []
    for threat in sorted(state.threats, key=lambda threat: threat not in striking(state)):
        card = decks.adversity(state, threat.card)
        tone: Tone = "bad" if threat in striking(state) else "orange"
        worded = wording.text(card, "burden"), display.either(card, "remedy") or "There is none."
        burden, remedies = card.brief if card.brief and not card.own else worded
        rows.append(Row("", card.name, tone=tone, note=_time_left(state, threat), heading=True))
        rows += [Row("", burden)] if burden else []
        met = any(is_met(state, threat, each) for each in card.remedies)
        rows.append(Row("", f"Remedy: {remedies}", met or None, "good"))
    coming = sum(year > state.year for year in state.rules.reveals)
    footer = f"{coming} to come" if coming else ""
    if crowded_out(state):
        footer = "next year's cards need its slot"
    return Panel(
        title="Adversities",
        source=boards.label(state.adversity_deck),
        rows=rows or [Row("", "None is in play.", tone="muted")],
        footer=footer,
        gist=[row for row in rows if row.heading or row.tone == "good"],
    )


def _held(state: Wendake) -> ChipRow:
    def chip(card: str, name: str) -> Chip:
        return Chip(name, "muted" if card in state.flipped else "good")

    chips = [chip(card, f"{n} {decks.effect_of(state, card).name}") for card, n in state.held.items()]
    brief = [Chip(f"{len(state.face_up)} face up", "good"), Chip(f"{len(state.flipped)} flipped", "muted")]
    return ChipRow("Your cards", chips or [Chip("none yet", "muted")], brief=brief)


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
        return Row(str(number), text, tone="muted" if flipped else "plain", note=boards.FATES[effect.fate])

    held = [row(card, number) for card, number in state.held.items()]
    offer = [row(card, n) for n, card in enumerate(state.row, 1) if card and not decks.unseen(card)]
    panels = [Panel(title="Cards on offer", rows=offer), Panel(title="What your cards do", rows=held)]
    return [panel for panel in panels if panel.rows]


def _ghost(state: Wendake) -> list[Panel]:
    if not state.competing:
        return []
    panel = boards.temperament(state)
    plan = [
        Row("Then" if place else "Next", ghost.wish(state, tile))
        for place, tile in enumerate(state.ghost.plan)
    ]
    parts = f"{state.rules.target} at the start, {number_on(state, state.ghost.space)} for its disk"
    return [replace(panel, rows=[*plan, *panel.rows, Row("Target", f"{parts}, {state.raised} since")])]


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
