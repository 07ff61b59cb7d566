"""What a condition can read and a correction can set. The Ghost's plan is not among it."""

from functools import partial

from rival.engine.words import fold
from rival.games.wendake import components as box
from rival.games.wendake.cards.abilities import in_play
from rival.games.wendake.cards.display import GHOSTS
from rival.games.wendake.cards.vocabulary import LANGUAGE
from rival.games.wendake.corrections import setters as fix
from rival.games.wendake.rules import decks, ghost, scoring
from rival.games.wendake.rules.adversity import years_left
from rival.games.wendake.rules.alliance import place_disk
from rival.games.wendake.rules.setup import DEALERS, PAIRS
from rival.games.wendake.rules.ships import ghost_canoes
from rival.games.wendake.state import Wendake

_DISK: dict[str, tuple[box.Nation | None, int]] = {"centre": (None, 0)} | {
    f"{box.ADJECTIVES[nation].lower()} {space}": (nation, space)
    for nation in box.NATIONS
    for space in range(1, box.TOP_SPACE + 1)
}
_PLACES = {place: word for word, place in _DISK.items()}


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


add = LANGUAGE.fact_group("Year", high=box.MOST_SPACES)
add("year", "The present year.", lambda s: s.year, fix.year, low=1, high=box.YEARS)
add("turn", "Your turn of this year.", lambda s: s.turn.number, fix.turn, low=1, high=box.TURNS)
add("tiles used", "Action tiles used this year.", lambda s: s.tiles_used, high=box.TURNS)
help = "Your Turn Order space, or 0 until you change turn order."
add("your space", help, lambda s: s.your_space, fix.your_space)
help = "The Ghost's Turn Order space, or 0 until it takes one."
add("ghost space", help, lambda s: s.ghost_space, fix.ghost_space, applies=lambda s: s.rules.ghost != "off")
help = "You play before the Ghost this year."
add("you go first", help, lambda s: s.you_first, fix.plain("you_first"), negative="the ghost goes first")
help = "The turn of this year on which you changed turn order, or 0 until you do."
add(
    "order turn", help, lambda s: s.this_year.order_turn, partial(fix.this_year, "order_turn"), high=box.TURNS
)

add = LANGUAGE.fact_group("Year so far")
for name in box.ACTIONS:
    help, read = (
        f"{name.title()} actions that you have named this year.",
        partial(lambda a, s: s.this_year.actions.get(a, 0), name),
    )
    add(f"{name} actions", help, read, partial(fix.actions, name))
help = "Leather that you have traded to Ships this year."
add("leather traded", help, lambda s: s.this_year.leather, partial(fix.this_year, "leather"))

add = LANGUAGE.fact_group("Alliance")
add(
    "disk",
    "Where your Alliance disk is.",
    lambda s: _PLACES[s.ally, s.space],
    lambda play, word: place_disk(play.state, *_DISK[word]),
    words=tuple(_DISK),
)
add("ally", "The side that the disk is on.", lambda s: s.ally or "none", words=(*box.NATIONS, "none"))
add("disk space", "How far the disk is from the centre.", lambda s: s.space, high=box.TOP_SPACE)
add(
    "french tracks",
    "The Score Tracks under the French flag.",
    lambda s: " and ".join(s.tracks_of("france")),
    lambda play, pair: setattr(play.state, "french_tracks", PAIRS[pair][:]),
    words=tuple(PAIRS),
    on_cards=False,
)

add = LANGUAGE.fact_group("Lakes")
for nation, side in box.ADJECTIVES.items():
    help, read = f"The Lake that the {side} Ship is on.", partial(lambda n, s: s.ships.get(n, "none"), nation)
    add(f"{side.lower()} ship", help, read, partial(fix.ship, nation), words=("none", *box.LAKES))
add("ships", "Ships on the Lakes.", lambda s: len(s.ships), high=len(box.NATIONS))
for name in box.LAKES:
    help, read = f"{box.lake(name)} is not covered.", partial(lambda lake, s: lake not in s.unusable, name)
    add(f"{name} usable", help, read, partial(fix.usable, name), negative=f"{name} unusable", on_cards=False)

add = LANGUAGE.fact_group("Ghost", wrap=fix.of_the_ghost, applies=lambda s: s.competing)
help = "The Ghost has a disk, Canoes and Patrols."
add("ghost competes", help, lambda s: s.competing, negative="the ghost does not compete")
add(
    "temperament",
    "Which Turn cards and flag the Ghost wants.",
    lambda s: s.ghost.temperament if s.competing else "none",
    lambda play, name: setattr(play.state.ghost, "temperament", name),
    words=tuple(box.TEMPERAMENTS),
    on_cards=False,
)
add(
    "ghost favourite",
    "The Turn Order space that it would take now, or 0.",
    ghost.favourite,
    on_cards=False,
)
add(
    "ghost disk",
    "Where the Ghost's Alliance disk is.",
    lambda s: _PLACES[s.ghost.ally, s.ghost.space],
    lambda play, word: ghost.place_disk(play.state, *_DISK[word]),
    words=tuple(_DISK),
    on_cards=False,
)
add("ghost disk space", "How far its disk is from the centre.", lambda s: s.ghost.space, high=box.TOP_SPACE)
add(
    "ghost guards",
    "Its Patrols that stand guard.",
    lambda s: s.ghost.guards,
    fix.ghost_guards,
    high=box.PATROLS,
)
add("ghost canoes", "Its Canoes on all Lakes.", lambda s: sum(s.ghost.canoes.values()), high=box.GHOST_CANOES)
for name in box.LAKES:
    help, read = f"Its Canoes on {box.lake(name)}.", partial(ghost_canoes, name=name)
    add(f"ghost canoes on {name}", help, read, partial(fix.ghost_canoes, name), high=box.GHOST_CANOES)

add = LANGUAGE.fact_group("Turn cards")
add("turn cards", "Turn cards that you hold.", lambda s: len(s.held))
add("unused cards", "Your Turn cards that are face up.", lambda s: len(s.face_up))
add("flipped cards", "Your Turn cards that are flipped.", lambda s: len(s.flipped))
add("amount", "The number chosen for the Turn card being used.", lambda s: s.amount)

add = LANGUAGE.fact_group("Adversities")
add("adversities", "Adversities in play.", lambda s: len(s.threats))
add("overcome", "Adversities overcome.", lambda s: s.overcome, fix.plain("overcome"))
add("struck", "Adversities that have struck.", lambda s: s.struck, fix.plain("struck"))
add("years in play", "Years that this Adversity has been in play, counting this one.", _years_in_play)
add("partners in play", "Adversities in play that this one names as its partner, or that name it.", _partners)
add = LANGUAGE.fact_group("Adversities", low=1, high=box.YEARS, on_cards=False)
for slot in range(1, box.MOST_SLOTS + 1):
    help = f"Years left for the Adversity in slot {slot}, counting this one."
    add(
        f"slot {slot} years",
        help,
        partial(_slot_years, slot),
        partial(fix.slot_years, slot),
        applies=partial(_slot_years, slot),
    )

add = LANGUAGE.fact_group("Challenge", on_cards=False)
add("target", "The score that wins.", scoring.target, fix.target)
help = "What the Ghost and the Adversities have added to the target."
add("target rise", help, lambda s: scoring.target(s) - s.rules.target, on_cards=True)
help = "How many Adversities can be in play."
add("slots", help, lambda s: s.rules.slots, partial(fix.rule, "slots"), low=1, high=box.MOST_SLOTS)
add("ghost", "Who plays the Ghost.", lambda s: s.rules.ghost, partial(fix.rule, "ghost"), words=tuple(GHOSTS))
add = LANGUAGE.fact_group("Challenge", words=tuple(DEALERS), on_cards=False)
help = "Whose Turn cards are dealt next, or by hand."
add("turn deck", help, lambda s: s.turn_deck.dealer, partial(fix.dealer, "turn_deck"))
help = "Whose Adversities come next, or by hand."
add("adversity deck", help, lambda s: s.adversity_deck.dealer, partial(fix.dealer, "adversity_deck"))

add = LANGUAGE.fact_group("Score", on_cards=False, applies=lambda s: s.phase == "over")
for name in box.TRACKS:
    read = partial(lambda track, s: s.tracks.get(track, 0), name)
    add(name, f"Your final {name.title()} points, with Turtles.", read, partial(fix.track, name))
add("score", "Your final score.", lambda s: scoring.total(s, s.tracks) if s.phase == "over" else 0)
