"""The odds: the Rival's next chip, and how the battle ends if the player halts."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from rival.engine.panels import Bar, Chart, Panel, Row, Tone, Track
from rival.engine.words import capital, count
from rival.games.wonderland.analysis.odds_tree import Ending, Estimate, Tree
from rival.games.wonderland.cards.display import short_name
from rival.games.wonderland.components import REGIONS, chip
from rival.games.wonderland.rules.awards import Award
from rival.games.wonderland.rules.battle import Commit
from rival.games.wonderland.state import Wonderland

BRANCHES = 1300
"""All the work for one page of odds. It is not counted in seconds, so any machine gives the same."""
ADDS = range(6)
"""The amounts that your next chip is tried at."""
_BATCH = 80
"""The branches between two figures."""
_ROUGHEST = 50
"""The panel of those amounts waits until its margin is no wider."""


class _Place(NamedTuple):
    label: str
    tone: Tone


_PLACES = {
    "won": _Place("You win", "good"),
    "tied": _Place("You tie", "gold"),
    "second": _Place("Second", "bad"),
    "nothing": _Place("No place", "bad"),
}
_RIVAL_PLACES = {
    "won": _Place("{It} wins", "bad"),
    "tied": _Place("{It} ties", "gold"),
    "nothing": _Place("No place", "good"),
}


def refined(trees: Sequence[Tree], branches: int) -> Iterator[None]:
    """Grow the trees until all are exact or the branches are spent, with a pause after each batch."""
    estimates = [estimate for tree in trees for estimate in tree.estimates]
    due = sum(tree.grown for tree in trees) + _BATCH
    while rough := [estimate for estimate in estimates if estimate.heaviest]:
        # A tree with several cases gets rougher figures, since each case takes branches of its own.
        max(rough, key=lambda each: each.heaviest / (3 if each.tree.adds else 1)).split()
        if (grown := sum(tree.grown for tree in trees)) >= branches:
            break
        if grown >= due:
            due = grown + _BATCH
            yield
    yield


def panels(state: Wonderland) -> Iterator[Sequence[Panel]]:
    if state.phase in ("setup", "score"):
        return
    battle = state.battle
    if battle is None or battle.outcome or any(isinstance(step, Award) for step in state.agenda):
        yield [*_next_card(state), _bag(state)]
        return
    reason = _cannot_halt(state)
    cannot_halt = Panel(title="If you Halt", rows=[Row("", reason)])
    choosing = battle.you == "drawing" and isinstance(state.agenda[-1], Commit)
    halting = None if reason else Tree(state)
    one_more = Tree(state, ADDS) if choosing else None
    next_chip = Tree(state, one_draw=True) if battle.rival == "drawing" else None
    trees = [tree for tree in (halting, next_chip, one_more) if tree]
    for _ in refined(trees, BRANCHES):
        # The two sides of the player's decision come first.
        shown = [_result(state, *halting.estimates) if halting else cannot_halt]
        if one_more and all(case.margin <= _ROUGHEST for case in one_more.estimates):
            shown.append(_one_more(one_more.estimates))
        if next_chip:
            shown.append(_next_chip(state, *next_chip.estimates))
        if halting:
            shown.append(_chart(state, *halting.estimates))
        if left_out := sorted({note for tree in trees for note in tree.left_out}):
            shown.append(Panel(title="Left out", rows=[Row("", note, tone="orange") for note in left_out]))
        yield shown


def _cannot_halt(state: Wonderland) -> str:
    battle = state.fight
    if battle.you != "drawing":
        return ""
    if not isinstance(state.agenda[-1], Commit):
        return "Finish this draw first. These odds come when you are asked to draw or Halt."
    if not battle.your_draws:
        return "You cannot yet: the first draw is compulsory. These odds come after it."
    return "You cannot Halt until another of your chips is Active." if battle.you_bound else ""


def percent(chance: float, exact: bool = True, under: str = "under ", over: str = "over ") -> str:
    """0% and 100% are kept for what is certain."""
    if chance < 0.005:
        return "0%" if exact and chance < 1e-12 else f"{under}1%"
    if chance > 0.995:
        return "100%" if exact and chance > 1 - 1e-12 else f"{over}99%"
    return f"{chance:.0%}"


def _method(estimate: Estimate) -> str:
    return f"estimate, give or take {estimate.margin}%" if estimate.margin else "exact"


def _places(state: Wonderland, estimate: Estimate) -> dict[Ending, _Place]:
    """Your place after each ending, or the Rival's once you can have none."""
    if _out(state):
        return {end: _RIVAL_PLACES[end.its_place] for end in estimate.chances}
    return {end: _PLACES[end.your_place] for end in estimate.chances}


def _out(state: Wonderland) -> bool:
    return state.fight.you in ("bust", "absent")


def _result(state: Wonderland, estimate: Estimate) -> Panel:
    battle, places = state.fight, _places(state, estimate)
    rows: list[Row] = []
    for place in (_RIVAL_PLACES if _out(state) else _PLACES).values():
        endings = [end for end in places if places[end] == place]
        if endings or not rows:
            label = place.label.format(It=capital(state.it))
            figure = _percent_of(estimate, endings.__contains__)
            rows.append(Row(label, f"{figure}{_columns_of(state, endings)}", tone=place.tone))
    title = f"{'If you Halt' if battle.you == 'drawing' else 'You halted'} at {battle.yours}"
    return Panel(
        title=f"If {state.who} plays on" if _out(state) else title, rows=rows, footer=_method(estimate)
    )


def _columns_of(state: Wonderland, endings: Sequence[Ending]) -> str:
    """Where these endings are in the chart, so that colour is not the only guide."""
    strengths = sorted({end.strength for end in endings if not end.bust})
    span = f"{strengths[0]} to {strengths[-1]}" if strengths[1:] else "".join(map(str, strengths))
    ways = ("busts" if any(end.bust for end in endings) else "", span and f"ends on {span}")
    return f" ({state.it} {' or '.join(filter(None, ways))})" if endings else ""


def _chart(state: Wonderland, estimate: Estimate) -> Chart:
    places = _places(state, estimate)

    def column(label: str, endings: list[Ending]) -> tuple[str, float, Tone]:
        likeliest = max(endings, key=estimate.chances.__getitem__, default=None)
        return label, estimate.chance(endings.__contains__), places[likeliest].tone if likeliest else "muted"

    standing = [end for end in places if not end.bust]
    busts = [end for end in places if end.bust]
    strengths = [end.strength for end in standing]
    columns = [column("bust", busts)] if busts else []
    columns += [
        column(str(strength), [end for end in standing if end.strength == strength])
        for strength in range(min(strengths, default=1), max(strengths, default=0) + 1)
    ]
    label, chance, _ = max(columns, key=lambda column: column[1])
    footer = f"likeliest: {label}, {percent(chance, not estimate.margin)}"
    figures = [percent(chance, not estimate.margin, "<", ">") for _, chance, _ in columns]
    return Chart(
        title=f"{capital(state.who)}'s final strength", columns=columns, figures=figures, footer=footer
    )


def _percent_of(estimate: Estimate, holds: Callable[[Ending], object]) -> str:
    return percent(estimate.chance(holds), not estimate.margin)


def _one_more(cases: Sequence[Estimate]) -> Panel:
    rows = [
        Row(f"Adds {adds}", f"You win {_percent_of(case, lambda end: end.your_place == 'won')}", tone="you")
        for adds, case in zip(ADDS, cases, strict=True)
    ]
    roughest = max(cases, key=lambda case: case.margin)
    return Panel(title="If you draw once, then Halt", rows=rows, footer=_method(roughest))


def _next_chip(state: Wonderland, estimate: Estimate) -> Panel:
    rows = [
        Row("Madness", _percent_of(estimate, lambda end: end.madness), tone="purple"),
        Row(f"{capital(state.it)} busts", _percent_of(estimate, lambda end: end.bust), tone="rival"),
        Row("Bag", _madness_in(state)),
        Row("Units", str(state.units(state.here))),
    ]
    return Panel(title=f"{capital(state.who)}'s next chip", rows=rows, footer=_method(estimate))


def _madness_in(state: Wonderland) -> str:
    chips = state.drawn_from
    return f"{sum(chip(id).kind == 'madness' for id in chips)} Madness in {count(len(chips), 'chip')}"


def _bag(state: Wonderland) -> Panel:
    chips, top = state.drawn_from, state.chance.on_top.get("bag", "")
    chips = [top] if top in chips else chips
    chance = sum(chip(id).kind == "madness" for id in chips) / max(1, len(chips))
    rows = [Row("Madness", percent(chance), tone="purple"), Row("Bag", _madness_in(state))]
    rows.append(Row("", "In a battle, this page tells you how often you win if you Halt.", tone="muted"))
    return Panel(title=f"{capital(state.who)}'s next chip", rows=rows, footer="exact")


def _next_card(state: Wonderland) -> list[Panel]:
    """Where the next Tactics card would send the Rival's units."""
    deck, top = state.deck, state.chance.on_top.get("deck", "")
    ids = [top] if top in deck.stock else deck.stock or deck.discards or deck.active
    cards = [card for id in ids if (card := state.card_with(id))]
    if state.phase != "tea" or not cards:
        return []
    named = Counter(state.clockwise(REGIONS.index(card.region))[0] for card in cards)
    sent = [(state.name(region), named[region]) for region in state.clockwise(state.first_battle)]
    if unseen := len(ids) - len(cards):
        sent.append(("Unseen cards", unseen))
    bars = [
        Bar(short_name(name), number, len(ids), "rival", percent(number / len(ids))) for name, number in sent
    ]
    title, footer = f"{capital(state.its)} next card's region", f"of {count(len(ids), 'card')}, exact"
    return [Track(title=title, bars=bars, footer=footer)]
