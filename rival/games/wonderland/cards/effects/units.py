"""The effects on the Rival's units and castles."""

from collections.abc import Sequence
from functools import partial

from rival.engine.prompts import Choice, Confirm, Option
from rival.engine.reason import NO_REASON, Reason
from rival.engine.words import capital, count, fold
from rival.games.wonderland import settings
from rival.games.wonderland.answers import ask_region, chip_option
from rival.games.wonderland.cards import vocabulary as on
from rival.games.wonderland.cards.effects.adding import effect, needs
from rival.games.wonderland.cards.vocabulary import UNITS
from rival.games.wonderland.components import REGIONS, WONDERLANDIAN
from rival.games.wonderland.rules import units
from rival.games.wonderland.rules.resolving import Threaten
from rival.games.wonderland.rules.tactics import card_region
from rival.games.wonderland.rules.timing import fire, fire_together
from rival.games.wonderland.rules.you.effects import lose_your_units, you_bust
from rival.games.wonderland.state import Game, Wonderland
from rival.games.wonderland.table import BOARD, tell

_effect = partial(effect, group=UNITS, placed=True)
_PLACE = "(place|add|send|gain)"
_SUPPORTERS = "{n} supporter [from supply]"
_ANYWHERE = "[(in|to) (a|any) region [of choice]|in this card's region]"


def _one_of(play: Game, regions: Sequence[int], text: str) -> int:
    return ask_region(play, "golden.region", text, regions, play.state.here) if regions[1:] else regions[0]


def _region_of_figure(state: Wonderland) -> int | None:
    """Where the figure stands whose card is acting."""
    key = fold(state.acting.name)
    return next((at for at, region in enumerate(state.regions) if key in region.figures), None)


def _move_figure(state: Wonderland, key: str, source: int | None, target: int) -> None:
    """With no `source`, it is one that was lost."""
    (state.waiting_figures if source is None else state.regions[source].figures).remove(key)
    state.regions[target].figures.append(key)


def _region(play: Game, place: str) -> tuple[int, Reason]:
    """The region that a card means. One that is not to be had gives way to the Active card's."""
    state = play.state
    figure = None if state.battle else _region_of_figure(state)
    here = state.here if figure is None else figure
    around = [] if here is None else state.clockwise(here)
    fewest = min(map(state.units, state.clockwise(0)))
    regions = {
        "this region": [] if state.fight.rival == "bust" else around[:1],
        "next region": around[1:2],
        "adjacent region": around[1:2] + around[-1:],
        "weakest region": [region for region in state.clockwise(0) if state.units(region) == fewest],
        "leader region": [] if state.leader_in is None else [state.leader_in],
        **{name.lower(): state.clockwise(index)[:1] for index, name in enumerate(REGIONS)},
    }.get(place)
    if not regions:
        return card_region(play)
    if state.card and (named := REGIONS.index(state.card.region)) in regions:
        return named, NO_REASON
    return _one_of(play, regions, f"Which region does {state.who} choose?"), NO_REASON


@_effect(
    "place {n} supporter(s) in {region}",
    f"{_PLACE} {_SUPPORTERS} (in|to) {{region}}",
    help="The weakest region is where it has the fewest units.",
    in_menu=False,
)
def place_supporters(play: Game, amount: int, place: str) -> None:
    units.place_supporters(play, amount, *_region(play, place))


_effect("place {n} supporter(s)", f"{_PLACE} {_SUPPORTERS} {_ANYWHERE}", help="In the Active card's region.")(
    partial(place_supporters, place="card region")
)
_effect(
    "place {n} supporter(s) here",
    f"{_PLACE} {_SUPPORTERS} here",
    "{n} supporter joins battle",
    help="In the battle's region, unless it has bust there.",
)(partial(place_supporters, place="this region"))


def _place_in_each(occupied: bool, play: Game, amount: int) -> None:
    for region in [at for at in play.state.clockwise(0) if bool(play.state.units(at)) == occupied]:
        units.place_supporters(play, amount, region, NO_REASON)


for _which, _reads in (("with", "(with|where has) [a]"), ("without", "(without [any]|where has no)")):
    _effect(
        f"place {{n}} supporter(s) in each region {_which} units",
        f"{_PLACE} {{n}} supporter (in|to) each region {_reads} unit",
        says=f"places {{n}} supporter(s) in each region {_which} {{its}} units",
        help="While it has any.",
        in_menu=False,
    )(partial(_place_in_each, _which == "with"))


@_effect(
    "place {n} unit(s)",
    f"place {{n}} unit {_ANYWHERE}",
    help="As a Tea Party card's unit icon: a lost figure may come back.",
)
def place_units(play: Game, amount: int) -> None:
    state = play.state
    region, reason = card_region(play)
    figures_first = state.cards.setting(settings.LOST_FIGURES) == "first"
    wanted = amount if figures_first else max(0, amount - state.supply)
    figures = sorted(state.waiting_figures, key=state.figure_strength, reverse=True)[:wanted]
    for key in figures:
        with BOARD.ordering(play, Reason("units.lost")):
            _move_figure(state, key, None, region)
        fire(play, on.PLACES_THIS, WONDERLANDIAN + key)
    units.place_supporters(play, amount - len(figures), region, reason)


_effect(
    "gain a wonderlandian",
    "gain {n} Wonderlandian [card]",
    "gain top (card of Wonderlandian deck|Wonderlandian [card] [(of|from) deck])",
    help="The top card of the deck; the queue is renewed.",
)(units.recruit)

_CASTLE = "(place|build|gain) a [sideways] castle [step] [for]"
_UPRIGHT = "[or turn (1|a sideways castle|it|existing 1) [already] [here] upright]"


@_effect(
    "gain a castle step",
    f"{_CASTLE} {_ANYWHERE} {_UPRIGHT}",
    help="Sideways, then upright, in the Active card's region.",
)
def gain_castle(play: Game) -> None:
    state = play.state
    region, _ = card_region(play)
    open_regions = [other for other in state.clockwise(region) if state.regions[other].castle < 2]
    if open_regions and region not in open_regions:
        text = f"{capital(state.who)}'s castle in {state.place(region)} stands. Where does {state.it} build?"
        best = max(open_regions, key=lambda other: state.regions[other].castle)
        region = ask_region(play, "golden.castle", text, open_regions, best)
    units.build_castle(play, region, Reason("castle.card"))


def _losable(supporters: bool, state: Wonderland) -> dict[int, int]:
    """What it could lose, by region: in a battle, only there."""
    regions = [state.here] if state.battle and state.here is not None else state.clockwise(0)
    counts = {at: state.regions[at].supporters if supporters else state.units(at) for at in regions}
    return {at: number for at, number in counts.items() if number}


def _none_to_lose(supporters: bool, state: Wonderland, *values: object) -> str:
    what = f"{'supporter' if supporters else 'unit'} {'here' if state.battle else 'on the board'}"
    return "" if _losable(supporters, state) else f"{capital(state.who)} has no {what}."


def _most_to_lose(supporters: bool, state: Wonderland) -> int:
    return max(_losable(supporters, state).values(), default=0)


def _lose(supporters: bool, play: Game, amount: int) -> None:
    state = play.state
    region = _one_of(play, list(_losable(supporters, state)), f"In which region does {state.who} lose units?")
    amount = min(amount, state.regions[region].supporters) if supporters else amount
    if state.battle:
        play.then(Threaten(number=amount))
    else:
        units.lose_units(play, amount, region)


def _you_are_out(state: Wonderland, amount: int) -> str:
    return "You are not in this battle." if state.battle and state.battle.you in ("bust", "absent") else ""


def _you_lose(play: Game, amount: int) -> None:
    if (battle := play.state.battle) is None:
        play.order(f"Remove {amount} of your units from the board.")
        return
    if battle.outcome or battle.your_units is not None:
        survives = bool(battle.outcome) or (battle.your_units or 0) > amount
    else:
        text = f"You are about to lose {count(amount, 'unit')} here. Will any be left?"
        survives = play.ask(Confirm("battle.survive", text, default="yes", subject=str(amount), whose="you"))
    tell(play, "units", -amount, region=play.state.here)
    events = lose_your_units(play.state, amount)
    fire_together(play, events if survives else [*events, *you_bust(play)])


def _you_lose_supporters(play: Game, amount: int) -> None:
    if play.state.battle is None:
        play.order(f"Remove {amount} of your supporters from the board.")
        return
    text = f"You are to lose {count(amount, 'supporter')} here. How many do you have to lose?"
    options = [Option(str(number), str(number), str(number)) for number in range(min(amount, 9) + 1)]
    if lost := int(play.ask(Choice("battle.supporters", text, options, options[-1].value, whose="you"))):
        _you_lose(play, lost)


for _unit, _yours in (("unit", _you_lose), ("supporter", _you_lose_supporters)):
    _effect(
        f"lose {{n}} {_unit}(s)",
        f"(lose|remove|sacrifice|discard) {{n}} {_unit} [[from] here]",
        f"return {{n}} {_unit} [[from] here] to supply",
        help="In the battle; outside one, in a region that you name.",
        unless=partial(_none_to_lose, _unit == "supporter"),
        spends=partial(_most_to_lose, _unit == "supporter"),
        harm=True,
        yours=_yours,
        yours_unless=_you_are_out,
    )(partial(_lose, _unit == "supporter"))


def _occupied(state: Wonderland) -> list[int]:
    return [region for region in state.clockwise(0) if state.units(region)]


@_effect(
    "move a unit",
    "move {n} unit [to (any|a different) region]",
    says="moves a unit to another region",
    help="You name the unit and both regions.",
    unless=needs("unit on the board", _occupied),
)
def move_unit(play: Game) -> None:
    state = play.state
    source = _one_of(play, _occupied(state), f"From which region does one of {state.who}'s units move?")
    start = state.regions[source]
    options = [Option("supporter", "A supporter", "s")] if start.supporters else []
    if state.leader_in == source:
        options.append(Option("leader", "The Leader", "l"))
    options += [chip_option(state, WONDERLANDIAN + key) for key in dict.fromkeys(start.figures)]
    which = Choice("golden.unit", "Which unit?", options, whose="rival")
    unit = play.ask(which) if options[1:] else options[0].value
    target = ask_region(play, "golden.target", "To which region?", state.clockwise(source)[1:])
    with BOARD.ordering(play):
        if unit == "supporter":
            start.supporters -= 1
            state.regions[target].supporters += 1
        elif unit == "leader":
            state.leader_in = target
        else:
            _move_figure(state, unit.removeprefix(WONDERLANDIAN), source, target)


@_effect(
    "move {n} supporter(s) to {region}",
    "move {n} [surviving] supporter [[from] here] (to|in) {region}",
    "move that supporter to {region}",
    says="moves {n} supporter(s) from here to {region}",
    help="From the battle's region.",
    unless=lambda state, *values: _none_to_lose(True, state) if state.battle else "There is no battle.",
    in_menu=False,
)
def move_away(play: Game, amount: int, place: str) -> None:
    (here,), (there, _) = _losable(True, play.state), _region(play, place)
    source, target = play.state.regions[here], play.state.regions[there]
    amount = min(amount, source.supporters)
    with BOARD.ordering(play):
        source.supporters -= amount
        target.supporters += amount


@_effect(
    "move its leader to {place}",
    "(move|place|return) Leader [in|to] {place}",
    "(move|place) Leader (in|to) (a|any) region => card region",
    help="From wherever it is, even off the board. Strength in a battle under way stays as it is.",
    unless=lambda state, place: "" if state.phase == "war" else "The Leader is at the Tea table.",
    in_menu=False,
)
def move_leader(play: Game, place: str) -> None:
    region, reason = _region(play, place)
    with BOARD.ordering(play, reason):
        play.state.leader_in = region


def _no_figure(state: Wonderland, place: str) -> str:
    there = _region_of_figure(state) is not None or fold(state.acting.name) in state.waiting_figures
    return "" if there else "That card has no figure."


@_effect(
    "move this figure to {place}",
    "(place|move|return) this figure [in|to] {place} [instead [of [returning] [this figure to] supply]]",
    "(place|move) this figure (in|to) any region [instead] => card region",
    help="On a Wonderlandian: from where it stands, or from the supply if it is lost.",
    unless=_no_figure,
    yours=None,
    in_menu=False,
)
def move_figure(play: Game, place: str) -> None:
    state, (region, reason) = play.state, _region(play, place)
    key = fold(state.acting.name)
    with BOARD.ordering(play, reason):
        _move_figure(state, key, None if key in state.waiting_figures else _region_of_figure(state), region)


@_effect(
    "lose this figure",
    "(discard|remove|sacrifice) this figure",
    "return this figure to supply",
    help="On a Wonderlandian: its figure leaves the board.",
    unless=lambda state: "That figure is not on the board." if _region_of_figure(state) is None else "",
    harm=True,
    yours=None,
    in_menu=False,
)
def lose_figure(play: Game) -> None:
    units.remove_units(play, _region_of_figure(play.state) or 0, figures=[fold(play.state.acting.name)])
