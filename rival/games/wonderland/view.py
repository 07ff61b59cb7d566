"""The panels of the play screen. Piles are shown sorted, so nothing here tells what comes next."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from rival.engine.panels import Bar, Card, Chip, ChipRow, Chips, Panel, Ring, Row, Slot, Tone, Track, View
from rival.engine.words import capital, count
from rival.games.wonderland import components as box
from rival.games.wonderland.cards import display, wording
from rival.games.wonderland.cards.abilities import powered_strength
from rival.games.wonderland.components import chip
from rival.games.wonderland.rules.battle import starting_strength
from rival.games.wonderland.rules.scoring import Items, rival_items, total
from rival.games.wonderland.rules.setup import Ready
from rival.games.wonderland.state import TeaTable, Wonderland

_SHORT = {"faction chip": "Faction", "card soldier": "Soldier", "red rook": "Rook"}
_STATUS = {"drawing": "", "halted": "halted", "bust": "bust", "absent": "absent"}


def view(state: Wonderland) -> View:
    card = state.rival_card
    if state.phase == "setup":
        if not state.rival:
            return View(heading=["Wonderland's War", "Setup"])
        return View(
            heading=[card.name, "Setup"], pips=(card.level, 4), left=[display.rival(card, state.cards)]
        )
    left: list[Panel]
    more: list[Panel] = [_rival(state), _chips(state), _deck(state), _holdings(state), *_other_cards(state)]
    right: list[Panel] = [_tactic(state), _power(state)]
    if state.phase == "score":
        its = _ledger(card.name, rival_items(state), "rival")
        left, right = ([_ledger("You", state.score.you, "you")], [its]) if state.score else ([its], [])
        more.insert(0, _regions(state))
    elif state.here is not None:
        left = [_battle(state, state.here), _tracks(state)]
        more.insert(0, _regions(state))
    elif state.tea_table and state.phase == "tea":
        left = [_ring(state.tea_table), _regions(state)]
    else:
        left = [_regions(state), _chips(state)]
        del more[1]
    return View(
        heading=[card.name, *where(state)],
        pips=(card.level, 4),
        stats=[("VP", state.vp), ("Shards", state.shards), ("Quests", state.quests)],
        left=left,
        right=right,
        more=more,
    )


def where(state: Wonderland) -> list[str]:
    """The chapter, then the scene."""
    if state.phase == "setup" or (state.agenda and isinstance(state.agenda[-1], Ready)):
        return ["Setup"]
    if state.phase == "score":
        return ["Final score"]
    chapter, party = f"Round {box.ROUNDS[state.round - 1]}", state.party
    if state.phase == "tea":
        turn = min(party.taken, party.yours) + 1
        return [chapter, f"Tea Party, turn {turn}" if turn <= box.CARDS_EACH else "Tea Party, Leaders"]
    if state.here is None:
        return [chapter, "End of the round"]
    return [chapter, f"{_short(state, state.here)} ({state.fought + 1} of {len(state.clockwise(0))})"]


def _short(state: Wonderland, region: int) -> str:
    """A long name gives way to its first word that means something."""
    name = state.name(region)
    return next((word for word in name.split() if len(word) > 3), name) if len(name) > 16 else name


def _pieces(state: Wonderland, index: int) -> list[str]:
    region = state.regions[index]
    held = ["Leader"] if state.leader_in == index else []
    held += map(state.figure_name, region.figures)
    if region.supporters:
        held.append(count(region.supporters, "supporter"))
    return [*held, f"{box.CASTLES[region.castle]} castle"] if region.castle else held


def _battle(state: Wonderland, here: int) -> Track:
    battle, ticks = state.battle, state.forge_spaces or ()
    if battle:
        its = Bar("Rival", battle.strength, box.TRACK_END, "rival", _STATUS[battle.rival], ticks)
        yours = Bar("You", battle.yours, box.TRACK_END, "you", _STATUS[battle.you], ticks)
    else:
        start = starting_strength(state, here) if state.units(here) else 0
        its = Bar("Rival", start, box.TRACK_END, "rival", "" if state.units(here) else "absent", ticks)
        yours = Bar("You", 0, box.TRACK_END, "you", "", ticks)
    return Track(
        title=f"Battle: {state.name(here)}",
        footer="" if state.award is None else f"Award {state.award} VP and a castle step",
        bars=[its, yours, Bar("Locals", state.local_resistance, box.TRACK_END, "muted")],
        rows=[Row("Units ", ", ".join(_pieces(state, here)) or "none")],
    )


def _chip(state: Wonderland, id: str, adds: int | None = None, times: int = 1) -> Chip:
    drawn = chip(id)
    if drawn.cost:
        return Chip(capital(drawn.label), display.TONES[drawn.kind], times)
    name = (
        state.label(id)
        if drawn.kind == "wonderlandian"
        else _SHORT.get(drawn.kind, drawn.kind.split()[0].title())
    )
    label = f"Strong {name}" if drawn.strong and adds is None else name
    if (printed := state.printed_strength(id)) is not None:
        # Kept apart from its bonus, a Faction 1 cannot be taken for the Faction 2.
        bonus = (powered_strength(state, id) if adds is None else adds) - printed
        label += f" {printed}{bonus:+}" if bonus else f" {printed}"
    return Chip(label, display.TONES[drawn.kind], times)


def _sorted(state: Wonderland, ids: Sequence[str]) -> list[Chip]:
    order = {name: place for place, name in enumerate(box.CHIPS)}
    counted = Counter(chip(id).name for id in ids)
    return [
        _chip(state, name, times=counted[name])
        for name in sorted(counted, key=lambda f: (order.get(f, 99), f))
    ]


def _madness_row(state: Wonderland) -> ChipRow:
    chips = [Chip("Double" if chip(id).cost == 2 else "Single", "purple") for id in state.madness]
    return ChipRow("Madness", chips, state.rival_card.madness_slots)


def _bag_title(state: Wonderland) -> str:
    return (
        f"Bag: {count(len(state.bag), 'chip')}, {sum(chip(id).kind == 'madness' for id in state.bag)} Madness"
    )


def _tracks(state: Wonderland) -> Chips:
    active = [_chip(state, id, state.fight.played.get(id)) for id in state.active]
    groups = [ChipRow("Active", active), _madness_row(state)]
    return Chips(title=_bag_title(state), groups=groups, footer=f"{len(state.exhausted)} Exhausted")


def _chips(state: Wonderland) -> Chips:
    groups = [ChipRow("In bag", _sorted(state, state.bag))]
    if state.madness:
        groups.append(_madness_row(state))
    piles = {"Active": state.active, "Exhausted": state.exhausted, "Forged": state.forged}
    groups += [ChipRow(label, _sorted(state, ids)) for label, ids in piles.items() if ids]
    title = "All chips" if state.here is not None else _bag_title(state)
    return Chips(title=title, groups=groups, footer="you draw" if state.by_hand("bag") else "")


def _regions(state: Wonderland) -> Panel:
    rows = []
    for index in state.clockwise(state.first_battle):
        held = _pieces(state, index)
        tone: Tone = "rival" if index == state.here else "plain" if held else "muted"
        rows.append(Row(_short(state, index), ", ".join(held) or "empty", tone=tone))
    return Panel(title="Regions: in battle order", rows=rows, footer=f"{state.supply} in supply")


def _ring(table: TeaTable) -> Ring:
    def seat(chair: int, title: str) -> Slot:
        sitters = [name for name, at in (("Rival", table.rival), ("You", table.you)) if at == chair]
        if sitters:
            tone: Tone = "rival" if sitters == ["Rival"] else "you"
            return Slot(title, ["Both" if sitters[1:] else sitters[0]], tone, current=True)
        return Slot(title, ["card"]) if chair in table.cards else Slot(title, ["-" if chair else ""], "muted")

    return Ring(
        title="Tea table", seats=[seat(0, "Head"), *(seat(chair, str(chair)) for chair in box.ALL_CHAIRS)]
    )


def _tactic(state: Wonderland) -> Card:
    card, left = state.card, f"{len(state.deck.stock)} in deck"
    if card is None:
        rows = [Row("", "The first card is revealed on the Rival's turn.", tone="muted")]
        return Card(title="Tactic", source="yours" if state.deck.own else "house", rows=rows, footer=left)
    waiting, icons = state.deck.waiting, display.card_icons(card, state.cards)
    if box.REGIONS.index(card.region) == state.missing:
        icons[-1] = Chip(f"{icons[-1].label}: out", "muted")
    return Card(
        title=f"Tactic: {card.tactic}",
        source=(state.tactic or card).source,
        footer=f"from next draw, {left}" if waiting else left,
        chips=icons if state.phase == "tea" else (),
        rows=display.tactic_rows(state.tactic, () if waiting else state.fight.checked),
    )


def _power(state: Wonderland) -> Panel:
    card, forged = state.rival_card, len(state.forged)
    lines = [capital(wording.ability(line, state, brief=True)) for line in card.forged_power or ()]
    return Panel(
        title=f"Forged Power: {forged}",
        tab="Power",
        source=card.power_source,
        rows=display.labelled("", ["Asked when it first forges."] if card.forged_power is None else lines),
        footer=f"next Artifact in {2 - forged % 2}" if state.spare else "no Artifact left",
    )


def _rival(state: Wonderland) -> Card:
    panel, track = display.rival(state.rival_card, state.cards), state.rival_card.leader
    if state.scenario == "croquet":
        return replace(panel, rows=[Row("Leader", f"strength {state.leader_strength}"), *panel.rows[1:]])
    if not track:
        return panel
    space = min(state.leader_space, len(track) - 1)
    chips = [Chip(str(strength), "rival" if n == space else "muted") for n, strength in enumerate(track)]
    leader = Row("Leader", f"strength {state.leader_strength}, on space {space + 1} of {len(track)}")
    return replace(panel, chips=chips, rows=[leader, *panel.rows[1:]])


def _deck(state: Wonderland) -> Panel:
    def names(ids: Sequence[str]) -> str:
        counted = Counter(card.tactic if (card := state.card_with(id)) else "unseen" for id in ids)
        return ", ".join(f"{number} {name}" for name, number in sorted(counted.items())) or "none"

    deck, card = state.deck, state.card
    return Chips(
        title="Tactics deck",
        source="yours" if deck.own else "house",
        footer="you draw" if state.by_hand("deck") else "",
        groups=[ChipRow("Active", display.card_icons(card, state.cards))] if card else (),
        rows=[Row("In deck", names(deck.stock)), Row("Discards", names(deck.discards))],
    )


def _holdings(state: Wonderland) -> Panel:
    waiting = [state.figure_name(key) for key in state.waiting_figures]
    tiles = [
        f"{state.name(index)} {tile}"
        for index in state.clockwise(state.first_battle)
        if (tile := state.regions[index].tile)
    ]
    return Panel(
        title="Supply and score",
        rows=[
            Row("Supply", ", ".join([count(state.supply, "supporter"), *waiting])),
            Row("Spare", count(len(state.spare), "Artifact")),
            Row("Quests", f"{state.quests} scored, {state.feats} by a Feat"),
            Row("Score", f"{total(rival_items(state))} if the game ended now"),
            Row("Allies", ", ".join(f"{name} {letter}" for name, letter in state.sets.items())),
            *display.labelled("Awards", tiles),
        ],
    )


def _other_cards(state: Wonderland) -> list[Panel]:
    held = [card for key in state.wonderlandians if (card := state.wonderlandian(key))]
    rows = [
        Row(
            card.name,
            f"{card.piece}, strength {card.strength}"
            + "".join(f"; {wording.ability(line)}" for line in card.abilities or ()),
        )
        for card in held
    ]
    return [Panel(title="Wonderlandians", rows=rows)] if rows else []


def _ledger(title: str, items: Items, tone: Tone) -> Panel:
    rows = [Row(name, str(points)) for name, points in items]
    return Panel(title=title, rows=[*rows, Row("Total", str(total(items)), tone=tone)])
