"""A screen for each phase. Piles are shown sorted, so nothing here tells what comes next."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from rival.engine.panels import Bar, Card, Event, Panel, Row, Track, View
from rival.engine.words import capital, count
from rival.games.wonderland import components as box
from rival.games.wonderland.cards import display, forms, reasons, wording
from rival.games.wonderland.cards import vocabulary as on
from rival.games.wonderland.cards.models import Tactic
from rival.games.wonderland.cards.reminders import reminders
from rival.games.wonderland.cards.vocabulary import LANGUAGE
from rival.games.wonderland.rules.battle import starting_strength
from rival.games.wonderland.rules.setup import Ready
from rival.games.wonderland.state import Wonderland
from rival.games.wonderland.view import chips, score, tea

_PLACES = {"won": "first", "tied": "tied", "second": "second", "nothing": "no place"}


def view(state: Wonderland) -> View:
    if where(state) == ["Setup"]:
        card = [display.rival(state.rival_card, state.cards)] if state.rival else []
        return View(heading=["Wonderland's War", "Setup"], top=card)
    shown = View(
        heading=_heading(state),
        scores=score.scores(state),
        strip=chips.bag_row(state),
        more=[chips.piles(state), _deck(state), _supply(state), display.rival(state.rival_card, state.cards)],
        reminders=reminders(state),
    )
    shown.more = [*shown.more, *_followers(state)]
    if state.phase == "tea":
        shown.more = [*shown.more, _tactic(state)] if state.card else shown.more
        return tea.party(state, shown, _power(state))
    shown.more = [tea.regions(state), *shown.more]
    if state.phase == "score":
        return score.final(state, shown)
    top: Panel = score.round_result(state) if state.here is None else _battle(state, state.here)
    shown = replace(shown, top=[top], left=[_tactic(state)], right=[_rival(state)], event=_result(state))
    return replace(shown, split=36 if shown.event else 42)


def where(state: Wonderland) -> list[str]:
    """The chapter, then the turn or battle."""
    if state.phase == "setup" or (state.agenda and isinstance(state.agenda[-1], Ready)):
        return ["Setup"]
    if state.phase == "score":
        return ["Final score"]
    chapter = f"Round {box.ROUNDS[state.round - 1]}"
    if state.phase == "tea":
        return [chapter, tea.turn(state)]
    if state.here is None:
        return [chapter, "End of the round"]
    return [
        chapter,
        f"{display.short_name(state.name(state.here))} ({state.fought + 1} of {len(state.clockwise(0))})",
    ]


def _heading(state: Wonderland) -> list[str]:
    if state.here is None:
        return where(state)
    return [where(state)[0], f"Battle {state.fought + 1} of {len(state.clockwise(0))}"]


def _battle(state: Wonderland, here: int) -> Track:
    battle, ticks, units = state.battle, state.forge_spaces or (), state.units(here)
    its_note, your_note = count(units, "unit") if units else "absent", ""
    if battle:
        its_note = its_note if battle.rival == "drawing" else battle.rival
        your_note = "" if battle.you == "drawing" else battle.you
    if battle and battle.outcome and state.results:
        its_note = _PLACES[battle.outcome] if its_note == "halted" else its_note
        your_note = _PLACES[state.results[-1].your_outcome] if your_note == "halted" else your_note
    strength = battle.strength if battle else starting_strength(state, here) if units else 0
    award = state.award
    return Track(
        title=state.name(here),
        footer="" if award is None else f"First: {award} VP, castle step. Second: {-(-award // 2)}",
        bars=[
            Bar(state.rival_card.name, strength, box.TRACK_END, "rival", its_note, ticks),
            Bar("You", state.fight.yours, box.TRACK_END, "you", your_note, ticks),
        ],
        threshold=("Local Resistance", state.local_resistance),
        groups=[chips.drawn_row(state), chips.madness_row(state)],
        large=True,
    )


def _result(state: Wonderland) -> Event | None:
    if not (state.battle and state.battle.outcome and state.results):
        return None
    last, who = state.results[-1], capital(state.who)
    place = state.place(last.region)
    high, low = max(last.strength, last.yours), min(last.strength, last.yours)
    by = f", {high} to {low}" if low else f" with {high}"
    if last.outcome == "won":
        return Event(f"{who} wins {place}{by}", "rival")
    if last.your_outcome == "won":
        return Event(f"You win {place}{by}", "you")
    if "tied" in (last.outcome, last.your_outcome):
        return Event(f"A tie in {place}, at {high}")
    return Event(f"Local Resistance holds {place}", "muted")


def _halt_rows(state: Wonderland, tactic: Tactic) -> list[Row]:
    """Each clause, with what the last check found. A printed line stays whole."""
    lines, checks = tactic.halt or (), () if state.deck.waiting else state.fight.checks
    texts = display.part_lines(tactic, "halt")
    if len(texts) != len(lines):
        return display.labelled("", texts)
    rows = []
    for number, (line, text) in enumerate(zip(lines, texts, strict=True)):
        met: Sequence[bool | None] = checks[number] if len(checks) == len(lines) else []
        if isinstance(line, str) and not tactic.printed_for("halt"):
            first, *rest = reasons.halt_clauses(line, state)
            clauses = [first, *(f" {clause}" for clause in rest)]
            clauses[-1] += "."
            rows += [
                Row("", clause, mark)
                for clause, mark in zip(clauses, met or [None] * len(clauses), strict=False)
            ]
        else:
            rows.append(Row("", text, all(met) if met and len(lines) == 1 else None))
    return rows


def _tactic(state: Wonderland) -> Card:
    card, tactic, left = state.card, state.tactic, f"{len(state.deck.stock)} in the deck"
    if card is None:
        rows = [Row("", f"{capital(state.who)} has not revealed a card yet.", tone="muted")]
        return Card(title="Tactics", source="yours" if state.deck.own else "house", rows=rows, footer=left)
    halts = _halt_rows(state, tactic) if tactic and not tactic.unread else None
    rows = display.tactic_rows(tactic, halts)
    if tactic and halts is not None and state.fight.outcome and not state.deck.waiting:
        rows = halts = display.part_rows(tactic, "restrategize")
    footer = "starts at the next draw" if state.deck.waiting else left
    if any(row.mark is not None for row in rows):
        footer = f"as checked before {state.it} {'halted' if state.fight.rival == 'halted' else 'drew'}"
    return Card(
        title=card.tactic, source=(tactic or card).source, footer=footer, rows=rows, gist=halts or rows
    )


def _power(state: Wonderland) -> list[Row]:
    """As it stands now, once it has begun to give something."""
    card = state.rival_card
    effects = (
        LANGUAGE.effect(do) for line in card.forged_power or () for do in line.do if isinstance(do, str)
    )
    gives = all(0 not in effect.values(state) for effect in effects)
    return display.part_rows(card, "forged_power", now=state if gives else None)


def _is_outside(when: object) -> bool:
    return isinstance(when, str) and on.OUTSIDE in LANGUAGE.trigger(when).template.traits


def _rival(state: Wonderland) -> Card:
    """Its Forged Power, and until the result the abilities that can act in a battle."""
    card = state.rival_card
    note = "" if card.power_source == card.source else card.power_source
    abilities = display.part_rows(card, "abilities")
    if card.abilities and not card.printed_for("abilities"):
        abilities = [Row("", wording.ability(line)) for line in card.abilities if not _is_outside(line.when)]
    gives = " ".join(row.text for row in _power(state))
    power = Row("", f"Forged Power {len(state.forged)}{gives and ': '}{gives}", tone="rival", note=note)
    rows = [power] if state.fight.outcome else [power, *abilities]
    holds = [count(state.shards, "Shard"), count(state.quests, "Quest")]
    if card.leader or state.scenario == "croquet":
        holds.insert(0, f"Leader {state.leader_strength}")
    return Card(
        title=card.name, source=card.source, rows=rows, gist=[power], footer=", ".join(holds), tone="rival"
    )


def _deck(state: Wonderland) -> Panel:
    def names(ids: Sequence[str]) -> str:
        counted = Counter(card.tactic if (card := state.card_with(id)) else "unseen" for id in ids)
        return (
            ", ".join(name if number == 1 else f"{number} {name}" for name, number in sorted(counted.items()))
            or "none"
        )

    deck, card = state.deck, state.card
    active = [Row("Active", ", ".join(chip.label for chip in forms.icons(card, state.cards)))] if card else []
    return Panel(
        title="Tactics deck",
        source="yours" if deck.own else "house",
        footer="you draw" if state.by_hand("deck") else "",
        rows=[*active, Row("In deck", names(deck.stock)), Row("Discards", names(deck.discards))],
    )


def _supply(state: Wonderland) -> Panel:
    waiting = [state.figure_name(key) for key in state.waiting_figures]
    order = state.clockwise(state.first_battle)
    tiles = [f"{state.name(index)} {tile}" for index in order if (tile := state.regions[index].tile)]
    figures = [
        f"{state.figure_name(key)} in {state.place(index)}"
        for index in order
        for key in state.regions[index].figures
    ]
    spare = f"{len(state.spare)} spare"
    if state.spare:
        spare += f"; the next comes after {count(2 - len(state.forged) % 2, 'more forged chip')}"
    return Panel(
        title="Supply and score",
        rows=[
            Row("Score", f"{score.if_ended_now(state)} if the game ended now"),
            Row("Supply", ", ".join([count(state.supply, "supporter"), *waiting])),
            *display.labelled("Figures", figures),
            Row("Artifacts", spare),
            Row("Quests", f"{state.quests} scored, {state.feats} by a Feat"),
            *display.labelled("Awards", tiles),
        ],
    )


def _followers(state: Wonderland) -> list[Panel]:
    allies = [display.ally(ally, state.cards) for name in state.sets if (ally := state.ally(name))]
    held = filter(None, map(state.wonderlandian, state.wonderlandians))
    return [*(display.wonderlandian(card, state.cards) for card in held), *allies]
