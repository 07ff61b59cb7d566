"""The odds: the Rival's next chip, and how the battle ends if the player halts."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from math import ceil, sqrt
from typing import NamedTuple

from rival.engine.panels import Bar, Chart, Panel, Row, Tone, Track
from rival.engine.words import capital, count
from rival.games.wonderland.analysis.odds_tree import Ending, Tree
from rival.games.wonderland.cards.display import short_name
from rival.games.wonderland.components import REGIONS, chip
from rival.games.wonderland.rules.awards import Award
from rival.games.wonderland.rules.battle import Commit
from rival.games.wonderland.state import Wonderland

SAMPLES = 5000
"""Enough for a margin of 2%. A tree with several cases takes a third as many, for 4%."""
BRANCHES = 1300
"""All the work for one page of odds. It is not counted in seconds, so any machine gives the same."""
ADDS = range(6)
"""The amounts that your next chip is tried at."""
_BATCH = 80
"""The branches between two figures."""
_FEWEST_SAMPLES = 10
_Z = 2.576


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


class Estimate(NamedTuple):
    chances: Mapping[Ending, float]
    samples: int = 0
    """0 if it is exact."""

    @property
    def margin(self) -> int:
        """In percentage points. Any one figure is this near to the truth at least 99 times in 100."""
        return ceil(100 * _Z / 2 / sqrt(self.samples)) if self.samples else 0

    def chance(self, holds: Callable[[Ending], object]) -> float:
        return sum(chance for ending, chance in self.chances.items() if holds(ending))


def estimates(tree: Tree) -> Iterator[list[Estimate]]:
    """Ever better figures for each case, until they are exact. Whoever asks says when there are enough."""
    exact = tree.exact(_BATCH)
    if exact is None:
        endings: list[list[Ending]] = []
        samples, most = tree.samples(), _most_samples(tree)
        while len(endings) < most:
            due = tree.grown + _BATCH
            while len(endings) < _FEWEST_SAMPLES or (tree.grown < due and len(endings) < most):
                endings.append(next(samples))
            yield (sampled := [_sampled(Counter(case)) for case in zip(*endings, strict=True)])
        while (grown := tree.grown) and not (exact := tree.exact(_BATCH)):
            if tree.grown == grown:  # It is endless.
                return
            yield sampled
    yield [Estimate(chances) for chances in exact or ()]


def _sampled(tally: Counter[Ending]) -> Estimate:
    number = tally.total()
    return Estimate({ending: times / number for ending, times in tally.items()}, number)


def refined(trees: Sequence[Tree], branches: int = BRANCHES) -> Iterator[dict[Tree, list[Estimate]]]:
    """The tree that most needs samples grows next, until all are exact or the branches are spent."""
    growing = {tree: estimates(tree) for tree in trees}
    best: dict[Tree, list[Estimate]] = {}
    while growing and (len(best) < len(trees) or sum(tree.grown for tree in trees) < branches):
        tree = min(
            growing, key=lambda tree: best[tree][0].samples / _most_samples(tree) if tree in best else -1
        )
        if found := next(growing[tree], None):
            best[tree] = found
            yield best
        else:
            del growing[tree]


def _most_samples(tree: Tree) -> int:
    return SAMPLES // 3 if tree.adds else SAMPLES


def panels(state: Wonderland) -> Iterator[Sequence[Panel]]:
    if state.phase in ("setup", "score"):
        return
    battle = state.battle
    if battle is None or battle.outcome or any(isinstance(step, Award) for step in state.agenda):
        yield [*_next_card(state), _bag(state)]
        return
    reason, trees = _cannot_halt(state), []
    if not reason:
        trees.append(Tree(state))
    if battle.rival == "drawing":
        trees.append(Tree(state, one_draw=True))
    if battle.you == "drawing" and isinstance(state.agenda[-1], Commit):
        trees.append(Tree(state, ADDS))
    halting = [Panel(title="If you Halt", rows=[Row("", reason)])] if reason else []
    if not trees:
        yield halting
    for best in refined(trees, BRANCHES):
        yield [*halting, *_panels(state, best), *_left_out(trees)]


def _panels(state: Wonderland, best: Mapping[Tree, Sequence[Estimate]]) -> Iterator[Panel]:
    """The two sides of the player's decision come first."""
    halting = [figures[0] for tree, figures in best.items() if not (tree.adds or tree.one_draw)]
    yield from (_result(state, estimate) for estimate in halting)
    yield from (_one_more(state, figures) for tree, figures in best.items() if tree.adds)
    yield from (_next_chip(state, figures[0]) for tree, figures in best.items() if tree.one_draw)
    yield from (_chart(state, estimate) for estimate in halting)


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
    return f"estimate, give or take {estimate.margin}%" if estimate.samples else "exact"


def _places(state: Wonderland, estimate: Estimate) -> dict[Ending, _Place]:
    """Your place after each ending, or the Rival's once you can have none."""
    if _out(state):
        return {end: _RIVAL_PLACES[end.places(state)[0]] for end in estimate.chances}
    return {end: _PLACES[end.places(state)[1]] for end in estimate.chances}


def _out(state: Wonderland) -> bool:
    return state.fight.you in ("bust", "absent")


def _result(state: Wonderland, estimate: Estimate) -> Panel:
    battle, places = state.fight, _places(state, estimate)
    rows: list[Row] = []
    for place in (_RIVAL_PLACES if _out(state) else _PLACES).values():
        endings = [end for end in places if places[end] == place]
        if endings or not rows:
            label = place.label.format(It=capital(state.it))
            figure = percent(estimate.chance(endings.__contains__), not estimate.samples)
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
    footer = f"likeliest: {label}, {percent(chance, not estimate.samples)}"
    figures = [percent(chance, not estimate.samples, "<", ">") for _, chance, _ in columns]
    return Chart(
        title=f"{capital(state.who)}'s final strength", columns=columns, figures=figures, footer=footer
    )


def _one_more(state: Wonderland, cases: Sequence[Estimate]) -> Panel:
    wins = (
        percent(case.chance(lambda end: end.places(state)[1] == "won"), not case.samples) for case in cases
    )
    rows = [
        Row(f"Adds {adds}", f"You win {chance}", tone="you") for adds, chance in zip(ADDS, wins, strict=True)
    ]
    return Panel(title="If you draw once, then Halt", rows=rows, footer=_method(cases[0]))


def _next_chip(state: Wonderland, estimate: Estimate) -> Panel:
    exact = not estimate.samples
    rows = [
        Row("Madness", percent(estimate.chance(lambda end: end.madness), exact), tone="purple"),
        Row(
            f"{capital(state.it)} busts", percent(estimate.chance(lambda end: end.bust), exact), tone="rival"
        ),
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
    return [
        Track(
            title=f"{capital(state.its)} next card's region",
            bars=bars,
            footer=f"of {count(len(ids), 'card')}, exact",
        )
    ]


def _left_out(trees: Sequence[Tree]) -> list[Panel]:
    notes = sorted({note for tree in trees for note in tree.left_out})
    return [Panel(title="Left out", rows=[Row("", note, tone="orange") for note in notes])] if notes else []
