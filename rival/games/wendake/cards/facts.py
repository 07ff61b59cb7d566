"""What a condition can read and a correction can set. The Ghost's plan is not among it."""

from collections.abc import Callable
from functools import partial

from rival.engine.cards.terms import Count, Statement, things
from rival.engine.words import fold
from rival.games.wendake import components as box
from rival.games.wendake.cards.abilities import in_play
from rival.games.wendake.cards.display import GHOSTS
from rival.games.wendake.cards.vocabulary import LANGUAGE, OF_THIS_CARD
from rival.games.wendake.corrections import setters as fix
from rival.games.wendake.rules import decks, ghost, scoring
from rival.games.wendake.rules.adversity import years_left
from rival.games.wendake.rules.setup import DEALERS, PAIRS
from rival.games.wendake.state import Side, Wendake

_DISK: dict[str, tuple[box.Nation | None, int]] = {"centre": (None, 0)} | {
    f"{box.ADJECTIVES[nation].lower()} {space}": (nation, space)
    for nation in box.NATIONS
    for space in range(1, box.TOP_SPACE + 1)
}


def _disk(side: Callable[[Wendake], Side]) -> fix.Access:
    return (
        lambda state: side(state).disk.lower().removeprefix("the "),
        lambda play, word: side(play.state).place_disk(*_DISK[word]),
    )


def _slot_years(slot: int, state: Wendake) -> int:
    return years_left(state, threat) if (threat := state.threat_in(slot)) else 0


def _years_in_play(state: Wendake) -> int:
    threat = state.this_threat
    return max(1, state.year - (threat.came or state.year) + 1) if threat else 0


def _partners(state: Wendake) -> int:
    if not state.this_threat:
        return 0
    this = decks.adversity(state, state.this_threat.card)
    return sum(
        fold(card.partner or "") == this.key or fold(this.partner or "") == card.key
        for card in in_play(state)
    )


def _changed_sides(state: Wendake) -> bool:
    return state.this_threat is not None and "change sides" in state.this_threat.seen


def _place(says: str, name: str, each: str = "", more: str = "higher", fewer: str = "lower") -> Count:
    """A number that names a place in a row, such as a year or a space."""
    return Count(says, name, each, fewer, more=more, ordinal=True)


add = LANGUAGE.fact_group("Year", high=box.MOST_SPACES)
add(
    "year",
    "The present year.",
    lambda s: s.year,
    fix.year,
    low=1,
    high=box.YEARS,
    common=True,
    says=_place("it is year {n}", "the year's number", more="later", fewer="earlier"),
    reads=("[current] year [number]",),
)
add("turn", "Your turn of this year.", lambda s: s.turn.number, fix.turn, low=1, high=box.TURNS, common=True)
add("tiles used", "Action tiles used this year.", lambda s: s.tiles_used, high=box.TURNS)
add(
    "your space",
    "Your Turn Order space, or 0 until you change turn order.",
    lambda s: s.your_space,
    fix.your_space,
    says=_place("you are on Turn Order space {n}", "your Turn Order space"),
    reads=("(take|choose) (first|leftmost) (turn order space|space turn order [track]) => = 1",),
)
add(
    "ghost space",
    "The Ghost's Turn Order space, or 0 until it takes one.",
    lambda s: s.ghost_space,
    fix.ghost_space,
    applies=lambda s: s.rules.ghost != "off",
)
add(
    "you go first",
    "You play before the Ghost this year.",
    *fix.field("you_first"),
    negative="the ghost goes first",
    says=Statement("you go first", "the Ghost goes first"),
    reads=("(go|play) (first|before opponent) [this year]", "(are|be) first (player|in turn order)"),
)
add(
    "order turn",
    "The turn of this year on which you changed turn order, or 0 until you do.",
    *fix.field("this_year", "order_turn"),
    high=box.TURNS,
    says=_place(
        "your change of turn order came on turn {n}",
        "the turn of your change of turn order",
        more="later",
        fewer="earlier",
    )._replace(
        cases={
            ">= 1": "you have changed turn order this year",
            "= 0": "you have not changed turn order this year",
        }
    ),
)

add = LANGUAGE.fact_group("Year so far")
for name in box.ACTIONS:
    add(
        f"{name} actions",
        f"{name.title()} actions that you have named this year.",
        *fix.counted(name, "this_year", "actions"),
        says=things("you have taken", f"{name.title()} action(s)", " this year"),
    )
add(
    "leather traded",
    "Leather that you have traded to Ships this year.",
    *fix.field("this_year", "leather"),
    says=Count(
        "you have traded {n} Leather this year",
        "the Leather you have traded this year",
        "Leather traded this year",
        "less",
    ),
)

add = LANGUAGE.fact_group("Alliance")
add(
    "disk",
    "Where your Alliance disk is.",
    *_disk(lambda s: s),
    words=tuple(_DISK),
    says=Statement(
        "your disk is on {word}",
        "your disk is not on {word}",
        {"= centre": "your disk is at the centre", "!= centre": "your disk is not at the centre"},
    ),
)
add(
    "ally",
    "The side that the disk is on.",
    lambda s: s.ally or "none",
    words=(*box.NATIONS, "none"),
    says=Statement(
        "you are allied with {word}",
        "you are not allied with {word}",
        {"= none": "you have no ally", "!= none": "you have an ally"},
    ),
    reads=("ally is {word}", "[be] allied (with|to) {word}"),
)
add(
    "disk space",
    "How far the disk is from the centre.",
    lambda s: s.space,
    high=box.TOP_SPACE,
    says=_place("your disk is on space {n}", "your disk's space", "space(s) your disk is from the centre"),
    reads=(
        "number under disk",
        "disk [is] space from centre",
        "[disk] space [of] (either|any) [alliance] track",
        "[disk] space alliance track",
    ),
)
add(
    "french tracks",
    "The Score Tracks under the French flag.",
    lambda s: " and ".join(s.tracks_of("france")),
    lambda play, pair: setattr(play.state, "french_tracks", PAIRS[pair][:]),
    words=tuple(PAIRS),
    on_cards=False,
)

add = LANGUAGE.fact_group("Lakes", common=True)
for nation, side in box.ADJECTIVES.items():
    ship = f"the {side} Ship"
    add(
        f"{side.lower()} ship",
        f"The Lake that {ship} is on.",
        partial(lambda n, s: s.ships.get(n, "none"), nation),
        partial(fix.ship, nation),
        words=("none", *box.LAKES),
        says=Statement(
            f"{ship} is on {{word}}",
            f"{ship} is not on {{word}}",
            {"= none": f"{ship} is off the Lakes", "!= none": f"{ship} is on a Lake"},
        ),
    )
add(
    "ships",
    "Ships on the Lakes.",
    lambda s: len(s.ships),
    high=len(box.NATIONS),
    says=things("the Lakes hold", "Ship(s)", each="Ship(s) on the Lakes"),
    reads=("both ship are (on lake|in play) => >= 2",),
)
for name in box.LAKES:
    help, read = f"{box.lake(name)} is not covered.", partial(lambda lake, s: lake not in s.unusable, name)
    add(f"{name} usable", help, read, partial(fix.usable, name), negative=f"{name} unusable", on_cards=False)

add = LANGUAGE.fact_group(
    "Ghost", wrap=lambda write: fix.after_setup(fix.if_competing(write)), applies=lambda s: s.competing
)
add(
    "ghost competes",
    "The Ghost has a disk, Canoes and Patrols.",
    lambda s: s.competing,
    negative="the ghost does not compete",
)
add(
    "ghost grabs",
    "The Ghost also takes tiles and Mask spaces.",
    lambda s: s.grabbing,
    fix.ghost_grabs,
    negative="the ghost does not grab",
    on_cards=False,
)
add(
    "temperament",
    "Which cards, tiles and flag the Ghost wants.",
    lambda s: s.ghost.temperament if s.competing else "none",
    lambda play, name: setattr(play.state.ghost, "temperament", name),
    words=tuple(box.TEMPERAMENTS),
    on_cards=False,
)
add("ghost favourite", "The Turn Order space that it would take now, or 0.", ghost.favourite, on_cards=False)
add(
    "ghost disk",
    "Where the Ghost's Alliance disk is.",
    *_disk(lambda s: s.ghost),
    words=tuple(_DISK),
    on_cards=False,
)
add("ghost disk space", "How far its disk is from the centre.", lambda s: s.ghost.space, high=box.TOP_SPACE)
add("ghost guards", "Its Patrols that stand guard.", *fix.field("ghost", "guards"), high=box.PATROLS)
add("ghost canoes", "Its Canoes on all Lakes.", lambda s: sum(s.ghost.canoes.values()), high=box.GHOST_CANOES)
for name in box.LAKES:
    help = f"Its Canoes on {box.lake(name)}."
    add(f"ghost canoes on {name}", help, *fix.counted(name, "ghost", "canoes"), high=box.GHOST_CANOES)

add = LANGUAGE.fact_group("Turn cards")
add(
    "turn cards",
    "Turn cards that you hold.",
    lambda s: len(s.held),
    says=things("you hold", "Turn card(s)"),
    reads=("turn card",),
)
add(
    "unused cards",
    "Your Turn cards that are face up.",
    lambda s: len(s.face_up),
    says=things("you hold", "face-up Turn card(s)"),
    reads=("(unused|face up) turn card",),
)
add(
    "flipped cards",
    "Your Turn cards that are flipped.",
    lambda s: len(s.flipped),
    says=things("you hold", "flipped Turn card(s)"),
    reads=("(used|flipped|face down) turn card",),
)
add("amount", "The number chosen for the Turn card being used.", lambda s: s.amount)

add = LANGUAGE.fact_group("Adversities", common=True)
add(
    "adversities",
    "Adversities in play.",
    lambda s: len(s.threats),
    says=things("you face", "Adversit(y)", each="Adversit(y) in play"),
)
add(
    "overcome",
    "Adversities overcome.",
    *fix.field("overcome"),
    says=things("you have overcome", "Adversit(y)"),
)
add("struck", "Adversities that have struck.", *fix.field("struck"))
add = LANGUAGE.fact_group("Adversities", common=True, traits=(OF_THIS_CARD,))
add(
    "years in play",
    "Years that this Adversity has been in play, counting this one.",
    _years_in_play,
    says=Count(
        "this card has been in play for {n} year(s)",
        "the age of this card",
        "year(s) this card has been in play",
    ),
)
add(
    "partners in play",
    "Adversities in play that this one names as its partner, or that name it.",
    _partners,
    says=Count(
        "this card has {n} partner(s) in play",
        "the number of its partners in play",
        "partner(s) in play",
        cases={">= 1": "its partner is in play", "= 0": "its partner is not in play"},
    ),
)
add(
    "changed sides",
    "You have changed sides since this Adversity came.",
    _changed_sides,
    negative="not changed sides",
    says=Statement("you have changed sides since it came", "you have not changed sides since it came"),
)

add = LANGUAGE.fact_group("Challenge")
help = "What the Ghost and the Adversities have added to the target."
add("target rise", help, lambda s: scoring.target(s) - s.rules.target, common=True)

add = LANGUAGE.fact_group("Adversities", low=1, high=box.YEARS, on_cards=False)
for slot in range(1, box.MOST_SLOTS + 1):
    help = f"Years left for the Adversity in slot {slot}, counting this one."
    years = partial(_slot_years, slot)
    add(f"slot {slot} years", help, years, partial(fix.slot_years, slot), applies=years)

add = LANGUAGE.fact_group("Challenge", on_cards=False)
add("target", "The score that wins.", scoring.target, fix.target)
help = "How many Adversities can be in play."
add("slots", help, lambda s: s.rules.slots, partial(fix.rule, "slots"), low=1, high=box.MOST_SLOTS)
add("ghost", "Who plays the Ghost.", lambda s: s.rules.ghost, partial(fix.rule, "ghost"), words=tuple(GHOSTS))
add = LANGUAGE.fact_group("Challenge", fix.after_setup, words=tuple(DEALERS), on_cards=False)
add("turn deck", "Whose Turn cards are dealt next, or by hand.", *fix.field("turn_deck", "dealer"))
add("adversity deck", "Whose Adversities come next, or by hand.", *fix.field("adversity_deck", "dealer"))

add = LANGUAGE.fact_group("Score", fix.at_the_end, on_cards=False, applies=lambda s: s.phase == "over")
for name in box.TRACKS:
    add(name, f"Your final {name.title()} points, with Turtles.", *fix.counted(name, "tracks"))
add("swap tokens", "Your unused Swap tokens.", *fix.field("swap_tokens"), high=box.MOST_SWAP_TOKENS)
add("score", "Your final score.", lambda s: scoring.total(s, s.tracks) if s.phase == "over" else 0)
