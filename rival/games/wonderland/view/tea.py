"""The Tea table, and the regions."""

from collections.abc import Iterator

from rival.engine.panels import Castle, Mark, Ring, Slot, Slots, Tone
from rival.games.wonderland import components as box
from rival.games.wonderland.cards import display
from rival.games.wonderland.state import Wonderland
from rival.games.wonderland.tea_state import TeaTable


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


def ring(table: TeaTable) -> Ring:
    def seat(chair: int, title: str) -> Slot:
        sitters = [name for name, at in (("Rival", table.rival), ("You", table.you)) if at == chair]
        if sitters:
            tone: Tone = "rival" if sitters == ["Rival"] else "you"
            return Slot(title, ["Both" if sitters[1:] else sitters[0]], tone, current=True)
        return Slot(title, ["card"]) if chair in table.cards else Slot(title, ["-" if chair else ""], "muted")

    return Ring(title="Tea table", seats=[seat(0, "Head"), *(seat(n, str(n)) for n in box.ALL_CHAIRS)])
