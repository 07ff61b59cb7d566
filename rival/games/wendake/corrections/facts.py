"""The facts of the challenge and the final score, which a correction can set and no card reads."""

from functools import partial

from rival.games.wendake import components as box
from rival.games.wendake.cards.display import GHOSTS
from rival.games.wendake.cards.vocabulary import LANGUAGE
from rival.games.wendake.corrections import setters as fix
from rival.games.wendake.rules import scoring
from rival.games.wendake.rules.adversity import years_left
from rival.games.wendake.rules.setup import DEALERS
from rival.games.wendake.state import Wendake


def _slot_years(slot: int, state: Wendake) -> int:
    return years_left(state, threat) if (threat := state.threat_in(slot)) else 0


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
add(
    "swap tokens",
    "Your unused Swap tokens.",
    lambda s: s.swap_tokens,
    fix.swap_tokens,
    high=box.MOST_SWAP_TOKENS,
)
add("score", "Your final score.", lambda s: scoring.total(s, s.tracks) if s.phase == "over" else 0)
