"""The screen of the Tea Party, and the regions."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rival.engine.panels import Card, Castle, Mark, Panel, Ring, Row, Slot, Slots, Tone, View
from rival.engine.words import capital, count
from rival.games.wonderland import components as box
from rival.games.wonderland.cards import display, wording
from rival.games.wonderland.cards import vocabulary as on
from rival.games.wonderland.cards.models import Ability
from rival.games.wonderland.state import Wonderland


def turn(state: Wonderland) -> str:
    number = min(state.party.taken, state.party.yours) + 1
    if number > box.CARDS_EACH:
        return "Tea Party, Leaders"
    return f"Tea Party, card {number} of {box.CARDS_EACH}"


def party(state: Wonderland, shown: View, power: Sequence[Row]) -> View:
    """`power` is the Rival's Forged Power, as it stands now."""
    top: Panel = regions(state)
    more = shown.more
    if state.tea_table:
        top, more = _ring(state), [top, *more]
    left, right = _tactic(state), _rival(state, power)
    return replace(shown, top=[top], left=[left], right=[right], more=more, split=25)


def _marks(state: Wonderland, index: int) -> Iterator[Mark]:
    region = state.regions[index]
    if state.leader_in == index:
        yield Mark("leader", "Leader", tone="rival")
    if region.figures:
        yield Mark("figure", "figure", len(region.figures), "rival")
    if region.supporters:
        yield Mark("supporter", "supporter", region.supporters, "rival")
    if region.castle:
        its: Castle = "castle" if region.castle == 2 else "sideways castle"
        yield Mark(its, its, tone="rival")


def regions(state: Wonderland) -> Slots:
    slots = []
    for index in state.clockwise(state.first_battle):
        marks, name = list(_marks(state, index)), display.short_name(state.name(index))
        slots.append(Slot(name, () if marks else [""], box.REGION_TONES[index], index == state.here, marks))
    return Slots(title=f"Regions in battle order; {state.supply} in supply", slots=slots)


def _ring(state: Wonderland) -> Ring:
    table = state.tea_table
    assert table

    def seat(chair: int, title: str) -> Slot:
        sitters = [name for name, at in (("Rival", table.rival), ("You", table.you)) if at == chair]
        if sitters:
            tone: Tone = "rival" if sitters == ["Rival"] else "you"
            return Slot(title, ["Both" if sitters[1:] else sitters[0]], tone, current=True)
        return Slot(title, ["card"]) if chair in table.cards else Slot(title, ["-" if chair else ""], "muted")

    return Ring(title="Tea table", seats=[seat(0, "Head"), *(seat(n, str(n)) for n in box.ALL_CHAIRS)])


def _tactic(state: Wonderland) -> Card:
    card, left = state.card, f"{len(state.deck.stock)} in the deck"
    if card is None:
        rows = [Row("", f"{capital(state.who)} has not revealed a card yet.", tone="muted")]
        return Card(title="Tactics", source="yours" if state.deck.own else "house", rows=rows, footer=left)
    rows = display.icon_rows(card, state.cards)
    if box.REGIONS.index(card.region) == state.missing:
        rows[2:3] = [rows[2]._replace(tone="muted"), Row("", "(not in play)", tone="muted")]
    gist = [Row("", f"Move {card.move}, {card.half} half")]
    return Card(title=card.tactic, source=card.source, rows=rows, footer=left, gist=gist)


def _acts_outside_battle(line: Ability) -> bool:
    return isinstance(line.when, str) and on.OUTSIDE in on.LANGUAGE.trigger(line.when).template.traits


def _rival(state: Wonderland, power: Sequence[Row]) -> Card:
    """Its Forged Power, its upgrade, and the abilities that act outside a battle."""
    card = state.rival_card
    abilities = display.part_rows(card, "abilities")
    if card.abilities and not card.printed_for("abilities"):
        abilities = [Row("", wording.ability(line)) for line in card.abilities if _acts_outside_battle(line)]
    upgrade = " ".join(row.text for row in display.part_rows(card, "upgrade")) or "Nothing."
    gives = " ".join(row.text for row in power) if state.forged else "No chip is forged yet."
    note = "" if card.power_source == card.source else card.power_source
    rows = [
        Row("", f"Forged Power {len(state.forged)}: {gives}", tone="rival", note=note),
        Row("", f"Upgrade: {upgrade}"),
        *abilities,
    ]
    holds = [count(state.shards, "Shard"), count(state.quests, "Quest")]
    if card.leader or state.scenario == "croquet":
        holds.insert(0, f"Leader {state.leader_strength}")
    return Card(
        title=card.name, source=card.source, rows=rows, footer=", ".join(holds), tone="rival", gist=rows[1:2]
    )
