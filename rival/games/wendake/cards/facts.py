"""What a condition can read and a correction can set. The Ghost's plan is not among it."""

from functools import partial

from rival.games.wendake import components as box
from rival.games.wendake.cards.display import GHOSTS
from rival.games.wendake.cards.vocabulary import LANGUAGE
from rival.games.wendake.corrections import setters as fix
from rival.games.wendake.rules import scoring
from rival.games.wendake.rules.adversity import years_left
from rival.games.wendake.rules.alliance import place_disk
from rival.games.wendake.rules.setup import DEALERS, PAIRS
from rival.games.wendake.state import Wendake

_DISK: dict[str, tuple[box.Nation | None, int]] = {"centre": (None, 0)} | {
    f"{box.ADJECTIVES[nation].lower()} {space}": (nation, space)
    for nation in box.NATIONS
    for space in range(1, box.TOP_SPACE + 1)
}
_PLACES = {place: word for word, place in _DISK.items()}


def _slot_years(slot: int, state: Wendake) -> int:
    return years_left(state, threat) if (threat := state.threat_in(slot)) else 0


add = LANGUAGE.fact_group("Year", high=box.MOST_SPACES)
add("year", "The present year.", lambda s: s.year, fix.year, low=1, high=box.YEARS)
add("turn", "Your turn of this year.", lambda s: s.turn.number, fix.turn, low=1, high=box.TURNS)
add("tiles used", "Action tiles used this year.", lambda s: s.tiles_used, high=box.TURNS)
help = "Your Turn Order space, or 0 until you change turn order."
add("your space", help, lambda s: s.your_space, fix.your_space)
help = "The Ghost's Turn Order space, or 0 until it takes one."
add("ghost space", help, lambda s: s.ghost_space, fix.ghost_space)
help = "You play before the Ghost this year."
add("you go first", help, lambda s: s.you_first, fix.plain("you_first"), negative="the ghost goes first")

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

add = LANGUAGE.fact_group("Turn cards")
add("turn cards", "Turn cards that you hold.", lambda s: len(s.held))
add("unused cards", "Your Turn cards that are face up.", lambda s: len(s.face_up))
add("flipped cards", "Your Turn cards that are flipped.", lambda s: len(s.flipped))
add("amount", "The number chosen for the Turn card being used.", lambda s: s.amount)

add = LANGUAGE.fact_group("Adversities")
add("adversities", "Adversities in play.", lambda s: len(s.threats))
add("overcome", "Adversities overcome.", lambda s: s.overcome, fix.plain("overcome"))
add("struck", "Adversities that have struck.", lambda s: s.struck, fix.plain("struck"))
add = LANGUAGE.fact_group("Adversities", low=1, high=box.YEARS, on_cards=False)
for slot in range(1, box.MOST_SLOTS + 1):
    help = f"Years left for the Adversity in slot {slot}, counting this one."
    add(f"slot {slot} years", help, partial(_slot_years, slot), partial(fix.slot_years, slot))

add = LANGUAGE.fact_group("Challenge", on_cards=False)
add("target", "The score that wins.", lambda s: s.rules.target, partial(fix.rule, "target"))
help = "How many Adversities can be in play."
add("slots", help, lambda s: s.rules.slots, partial(fix.rule, "slots"), low=1, high=box.MOST_SLOTS)
add("ghost", "Who plays the Ghost.", lambda s: s.rules.ghost, partial(fix.rule, "ghost"), words=tuple(GHOSTS))
add = LANGUAGE.fact_group("Challenge", words=tuple(DEALERS), on_cards=False)
help = "Whose Turn cards are dealt next, or by hand."
add("turn deck", help, lambda s: s.turn_deck.dealer, partial(fix.dealer, "turn_deck"))
help = "Whose Adversities come next, or by hand."
add("adversity deck", help, lambda s: s.adversity_deck.dealer, partial(fix.dealer, "adversity_deck"))

add = LANGUAGE.fact_group("Score", on_cards=False)
for name in box.TRACKS:
    read = partial(lambda track, s: s.tracks.get(track, 0), name)
    add(name, f"Your final {name.title()} points, with Turtles.", read, partial(fix.track, name))
add("score", "Your final score.", lambda s: scoring.total(s) if s.phase == "over" else 0)
