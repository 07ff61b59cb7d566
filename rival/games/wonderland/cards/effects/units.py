"""The effects on the Rival's units and castles."""

from functools import partial

from rival.engine.prompts import Choice, Confirm, Option
from rival.engine.reason import NO_REASON, Reason
from rival.engine.words import capital, count, fold
from rival.games.wonderland import settings
from rival.games.wonderland.answers import ask_region, chip_option
from rival.games.wonderland.cards import vocabulary as on
from rival.games.wonderland.cards.vocabulary import LANGUAGE, UNITS
from rival.games.wonderland.components import REGIONS, WONDERLANDIAN
from rival.games.wonderland.rules import units
from rival.games.wonderland.rules.resolving import Threaten
from rival.games.wonderland.rules.tactics import card_region
from rival.games.wonderland.rules.timing import fire, fire_together
from rival.games.wonderland.rules.you.effects import lose_your_units, you_bust
from rival.games.wonderland.state import Game, Wonderland
from rival.games.wonderland.table import BOARD, tell

_effect = partial(LANGUAGE.add_effect, group=UNITS, placed=True)
_PLACE = "(place|add|send|gain)"
_SUPPORTERS = "{n} supporter [from supply]"
_ANYWHERE = "[(in|to) (a|any) region [of choice]|in this card's region]"


def _one_of(play: Game, regions: list[int], text: str) -> int:
    """The Active card's region if it is among these. Otherwise the player picks."""
    card = play.state.card
    if card and REGIONS.index(card.region) in regions:
        return REGIONS.index(card.region)
    return ask_region(play, "golden.region", text, regions, play.state.here) if regions[1:] else regions[0]


def _region_of_figure(state: Wonderland) -> int | None:
    """Where the figure stands whose card is acting."""
    key = fold(state.acting.name)
    return next((at for at, region in enumerate(state.regions) if key in region.figures), None)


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
    return _one_of(play, regions, f"Which region does {state.who} choose?"), NO_REASON


@_effect(
    "place {n} supporter(s) in {region}",
    help="The weakest region is where it has the fewest units.",
    says="{it} places {n} supporter(s) in {region}",
    reads=(f"{_PLACE} {_SUPPORTERS} (in|to) {{region}}",),
    in_menu=False,
)
def place_supporters(play: Game, amount: int, place: str) -> None:
    units.place_supporters(play, amount, *_region(play, place))


_effect(
    "place {n} supporter(s)",
    help="In the Active card's region.",
    says="{it} places {n} supporter(s)",
    reads=(f"{_PLACE} {_SUPPORTERS} {_ANYWHERE}",),
)(partial(place_supporters, place="card region"))
_effect(
    "place {n} supporter(s) here",
    help="In the battle's region, unless it has bust there.",
    says="{it} places {n} supporter(s) here",
    reads=(f"{_PLACE} {_SUPPORTERS} here", "{n} supporter joins battle"),
)(partial(place_supporters, place="this region"))


def _place_in_each(occupied: bool, play: Game, amount: int) -> None:
    for region in [at for at in play.state.clockwise(0) if bool(play.state.units(at)) == occupied]:
        units.place_supporters(play, amount, region, NO_REASON)


for _which, _reads in (("with", "(with|where has) [a]"), ("without", "(without [any]|where has no)")):
    _effect(
        f"place {{n}} supporter(s) in each region {_which} units",
        help="While it has any.",
        says=f"{{it}} places {{n}} supporter(s) in each region {_which} {{its}} units",
        reads=(f"{_PLACE} {{n}} supporter (in|to) each region {_reads} unit",),
        in_menu=False,
    )(partial(_place_in_each, _which == "with"))


@_effect(
    "place {n} unit(s)",
    help="As a Tea Party card's unit icon: a lost figure may come back.",
    says="{it} places {n} unit(s)",
    reads=(f"place {{n}} unit {_ANYWHERE}",),
)
def place_units(play: Game, amount: int) -> None:
    state = play.state
    region, reason = card_region(play)
    figures_first = state.cards.setting(settings.LOST_FIGURES) == "first"
    wanted = amount if figures_first else max(0, amount - state.supply)
    figures = sorted(state.waiting_figures, key=state.figure_strength, reverse=True)[:wanted]
    for key in figures:
        with BOARD.ordering(play, Reason("units.lost")):
            state.waiting_figures.remove(key)
            state.regions[region].figures.append(key)
        fire(play, on.PLACES_THIS, WONDERLANDIAN + key)
    units.place_supporters(play, amount - len(figures), region, reason)


_effect(
    "gain a wonderlandian",
    help="The top card of the deck; the queue is renewed.",
    says="{it} gains a Wonderlandian",
    reads=(
        "gain {n} Wonderlandian [card]",
        "gain top (card of Wonderlandian deck|Wonderlandian [card] [(of|from) deck])",
    ),
)(units.recruit)

_CASTLE = "(place|build|gain) a [sideways] castle [step] [for]"
_UPRIGHT = "[or turn (1|a sideways castle|it|existing 1) [already] [here] upright]"


@_effect(
    "gain a castle step",
    help="Sideways, then upright, in the Active card's region.",
    says="{it} gains a castle step",
    reads=(f"{_CASTLE} {_ANYWHERE} {_UPRIGHT}",),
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
    state, regions = play.state, list(_losable(supporters, play.state))
    text = f"In which region does {state.who} lose units?"
    region = ask_region(play, "golden.region", text, regions, state.here) if regions[1:] else regions[0]
    amount = min(amount, state.regions[region].supporters) if supporters else amount
    if state.battle:
        play.then(Threaten(number=amount))
    else:
        units.lose_units(play, amount, region)


def _you_are_out(state: Wonderland, amount: int) -> str:
    return (
        "" if not state.battle or state.fight.you in ("drawing", "halted") else "You are not in this battle."
    )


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
        help="In the battle; outside one, in a region that you name.",
        says=f"{{it}} loses {{n}} {_unit}(s)",
        reads=(
            f"(lose|remove|sacrifice|discard) {{n}} {_unit} [[from] here]",
            f"return {{n}} {_unit} [[from] here] to supply",
        ),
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
    help="You name the unit and both regions.",
    says="{it} moves a unit to another region",
    reads=("move {n} unit [to (any|a different) region]",),
    unless=lambda state: "" if _occupied(state) else f"{capital(state.who)} has no unit on the board.",
)
def move_unit(play: Game) -> None:
    state, regions = play.state, _occupied(play.state)
    text = f"From which region does one of {state.who}'s units move?"
    source = ask_region(play, "golden.region", text, regions, state.here) if regions[1:] else regions[0]
    start = state.regions[source]
    options = [Option("supporter", "A supporter", "s")] if start.supporters else []
    if state.leader_in == source:
        options.append(Option("leader", "The Leader", "l"))
    options += [chip_option(state, WONDERLANDIAN + key) for key in dict.fromkeys(start.figures)]
    unit = (
        play.ask(Choice("golden.unit", "Which unit?", options, whose="rival"))
        if options[1:]
        else options[0].value
    )
    target = ask_region(play, "golden.target", "To which region?", state.clockwise(source)[1:])
    with BOARD.ordering(play):
        if unit == "supporter":
            start.supporters -= 1
            state.regions[target].supporters += 1
        elif unit == "leader":
            state.leader_in = target
        else:
            start.figures.remove(key := unit.removeprefix(WONDERLANDIAN))
            state.regions[target].figures.append(key)


@_effect(
    "move {n} supporter(s) to {region}",
    help="From the battle's region.",
    says="{it} moves {n} supporter(s) from here to {region}",
    reads=(
        "move {n} [surviving] supporter [[from] here] (to|in) {region}",
        "move that supporter to {region}",
    ),
    unless=lambda state, *values: _none_to_lose(True, state) if state.battle else "There is no battle.",
    in_menu=False,
)
def move_away(play: Game, amount: int, place: str) -> None:
    source, target = (play.state.regions[at] for at in (*_losable(True, play.state), _region(play, place)[0]))
    amount = min(amount, source.supporters)
    with BOARD.ordering(play):
        source.supporters -= amount
        target.supporters += amount


@_effect(
    "move its leader to {place}",
    help="From wherever it is, even off the board. Strength in a battle under way stays as it is.",
    says="{it} moves {its} Leader to {place}",
    reads=(
        "(move|place|return) Leader [in|to] {place}",
        "(move|place) Leader (in|to) (a|any) region => card region",
    ),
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
    help="On a Wonderlandian: from where it stands, or from the supply if it is lost.",
    says="{it} moves this figure to {place}",
    reads=(
        "(place|move|return) this figure [in|to] {place} [instead [of [returning] [this figure to] supply]]",
        "(place|move) this figure (in|to) any region [instead] => card region",
    ),
    unless=_no_figure,
    yours=None,
    in_menu=False,
)
def move_figure(play: Game, place: str) -> None:
    state, (region, reason) = play.state, _region(play, place)
    key, source = fold(state.acting.name), _region_of_figure(state)
    with BOARD.ordering(play, reason):
        lost = key in state.waiting_figures or source is None
        (state.waiting_figures if lost else state.regions[source or 0].figures).remove(key)
        state.regions[region].figures.append(key)


@_effect(
    "lose this figure",
    help="On a Wonderlandian: its figure leaves the board.",
    says="{it} loses this figure",
    reads=("(discard|remove|sacrifice) this figure", "return this figure to supply"),
    unless=lambda state: "That figure is not on the board." if _region_of_figure(state) is None else "",
    harm=True,
    yours=None,
    in_menu=False,
)
def lose_figure(play: Game) -> None:
    units.remove_units(play, _region_of_figure(play.state) or 0, figures=[fold(play.state.acting.name)])
