"""The Active Tactics card and the Rival card, each with the lines that matter now."""

from collections.abc import Sequence

from rival.engine.panels import Card, Row
from rival.engine.words import capital, count
from rival.games.wonderland.cards import display, reasons, wording
from rival.games.wonderland.cards.models import Ability, Tactic
from rival.games.wonderland.cards.vocabulary import LANGUAGE, OUTSIDE
from rival.games.wonderland.components import REGIONS
from rival.games.wonderland.state import Wonderland


def tactics(state: Wonderland, icons: bool = False) -> Card:
    """Its battle lines, or the `icons` that the Tea Party reads."""
    card, tactic, footer = state.card, state.tactic, f"{len(state.deck.stock)} in the deck"
    if card is None:
        rows = [Row("", f"{capital(state.who)} has not revealed a card yet.", tone="muted")]
        return Card(title="Tactics", source="yours" if state.deck.own else "house", rows=rows, footer=footer)
    if icons:
        rows = display.icon_rows(card, state.cards)
        if REGIONS.index(card.region) == state.missing:
            rows[2:3] = [rows[2]._replace(tone="muted"), Row("", "(not in play)", tone="muted")]
        gist = [Row("", f"Move {card.move}, {card.half} half")]
        return Card(title=card.tactic, source=card.source, rows=rows, footer=footer, gist=gist)
    halts = _halt_rows(state, tactic) if tactic and not tactic.unread else None
    rows = display.tactic_rows(tactic, halts)
    if state.deck.waiting:
        footer = "starts at the next draw"
    elif tactic and halts is not None and state.fight.outcome:
        rows = halts = display.part_rows(tactic, "restrategize")
    elif any(row.mark is not None for row in rows):
        footer = f"as checked before {state.it} {'halted' if state.fight.rival == 'halted' else 'drew'}"
    source = (tactic or card).source
    return Card(title=card.tactic, source=source, footer=footer, rows=rows, gist=halts or rows)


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


def rival(state: Wonderland) -> Card:
    """Its Forged Power, and what else can act in this phase: after a battle's result, nothing."""
    card, at_tea = state.rival_card, state.phase == "tea"
    abilities = display.part_rows(card, "abilities")
    if card.abilities and not card.printed_for("abilities"):
        abilities = [Row("", wording.ability(line)) for line in card.abilities if _is_outside(line) == at_tea]
    gives = "No chip is forged yet." if at_tea and not state.forged else _power(state)
    note = "" if card.power_source == card.source else card.power_source
    power = Row("", f"Forged Power {len(state.forged)}{gives and ': '}{gives}", tone="rival", note=note)
    rows, gist = [power] if state.fight.outcome else [power, *abilities], power
    if at_tea:
        upgrade = " ".join(row.text for row in display.part_rows(card, "upgrade")) or "Nothing."
        gist = Row("", f"Upgrade: {upgrade}")
        rows.insert(1, gist)
    holds = [count(state.shards, "Shard"), count(state.quests, "Quest")]
    if card.leader or state.scenario == "croquet":
        holds.insert(0, f"Leader {state.leader_strength}")
    footer = ", ".join(holds)
    return Card(title=card.name, source=card.source, rows=rows, gist=[gist], footer=footer, tone="rival")


def _power(state: Wonderland) -> str:
    """As it stands now, once it has begun to give something."""
    card = state.rival_card
    effects = (do for line in card.forged_power or () for do in line.do if isinstance(do, str))
    gives = all(0 not in LANGUAGE.effect(effect).values(state) for effect in effects)
    return " ".join(row.text for row in display.part_rows(card, "forged_power", now=state if gives else None))


def _is_outside(line: Ability) -> bool:
    """Whether it acts outside a battle."""
    return isinstance(line.when, str) and OUTSIDE in LANGUAGE.trigger(line.when).template.traits
