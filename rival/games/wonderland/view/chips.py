"""The Rival's chips: in the bag, drawn, and in every pile."""

from collections import Counter
from collections.abc import Sequence

from rival.engine.panels import Chip, ChipRow, Chips
from rival.engine.words import capital, count
from rival.games.wonderland import components as box
from rival.games.wonderland.cards.abilities import powered_strength
from rival.games.wonderland.components import TONES, chip
from rival.games.wonderland.state import Wonderland

_KINDS = {
    "madness": ("Madness", "Madness"),
    "poison": ("Poison", "Poison"),
    "faction chip": ("Faction", "Faction"),
    "artifact": ("Artifact", "Artifacts"),
    "forge chip": ("Forge", "Forge"),
    "card soldier": ("Soldier", "Soldiers"),
    "flamingo": ("Flamingo", "Flamingos"),
    "rose": ("Rose", "Roses"),
    "red rook": ("Rook", "Rooks"),
    "creature": ("Creature", "Creatures"),
    "wonderlandian": ("Wonderlandian", "Wonderlandians"),
}
"""One and several of each kind, in the order of the bag's row."""


def _chip(state: Wonderland, id: str, adds: int | None = None) -> Chip:
    piece = chip(id)
    if piece.cost:
        return Chip(capital(piece.label), TONES[piece.kind], face=_KINDS[piece.kind][0][0] * piece.cost)
    label = state.label(id) if piece.kind == "wonderlandian" else _KINDS[piece.kind][0]
    if piece.strong and adds is None:
        label = f"Strong {label}"
    if (printed := state.printed_strength(id)) is None:
        return Chip(label, TONES[piece.kind], face="?")
    # Kept apart from its bonus, a Faction 1 cannot be taken for the Faction 2.
    bonus = (powered_strength(state, id) if adds is None else adds) - printed
    label += f" {printed}{bonus:+}" if bonus else f" {printed}"
    return Chip(label, TONES[piece.kind], face=str(printed + bonus))


def _sorted(state: Wonderland, ids: Sequence[str]) -> list[Chip]:
    order = {name: place for place, name in enumerate(box.CHIPS)}
    counted = Counter(chip(id).name for id in ids)
    names = sorted(counted, key=lambda name: (order.get(name, len(order)), name))
    return [_chip(state, name)._replace(times=counted[name]) for name in names]


def bag_row(state: Wonderland) -> ChipRow:
    """Every chip by its kind. Where that is too long, the allies are counted together."""
    chips = list(map(chip, state.bag))
    kinds = Counter(each.kind for each in chips)
    named = {kind: Chip(count(kinds[kind], *_KINDS[kind]), TONES[kind]) for kind in _KINDS if kinds[kind]}
    if doubles := sum(each.cost == 2 for each in chips):
        named["madness"] = Chip(f"{named['madness'].label} ({doubles} double)", TONES["madness"])
    others = {each.kind for each in chips if each.ally or each.kind == "wonderlandian"}
    brief = [each for kind, each in named.items() if kind not in others]
    if others:
        words = ("other", "others") if "wonderlandian" in others else ("ally", "allies")
        brief.append(Chip(count(sum(kinds[kind] for kind in others), *words), "teal"))
    return ChipRow(f"Bag of {len(chips)}", list(named.values()), brief=brief)


def drawn_row(state: Wonderland) -> ChipRow:
    battle = state.fight
    ids = battle.drawn
    chips = [_chip(state, id, None if id in battle.playing else battle.played.get(id)) for id in ids]
    chips = [
        each if id in state.active or chip(id).cost else each._replace(tone="muted")
        for id, each in zip(ids, chips, strict=True)
    ]
    if ids and battle.rival != "halted" and not battle.outcome:
        chips[-1] = chips[-1]._replace(fresh=True)
    return ChipRow("Drawn", chips)


def madness_row(state: Wonderland) -> ChipRow:
    return ChipRow("Madness", [_chip(state, id) for id in state.madness], state.rival_card.madness_slots)


def piles(state: Wonderland) -> Chips:
    held = {
        "Active": state.active,
        "Exhausted": state.exhausted,
        "Madness": state.madness,
        "Forged": state.forged,
    }
    groups = [ChipRow("In bag", _sorted(state, state.bag))]
    groups += [ChipRow(label, _sorted(state, ids)) for label, ids in held.items() if ids]
    return Chips(title="All chips", groups=groups, footer="you draw" if state.by_hand("bag") else "")
