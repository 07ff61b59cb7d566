"""The pieces on the real table, and the one wording of each way to move them.

The rules give their orders through this module, and undo compares two tables with it.
"""

from collections import Counter
from collections.abc import Iterator

from rival.engine.reason import Reason
from rival.engine.table import Move, Table, moves
from rival.engine.words import count, listing
from rival.games.wonderland import settings
from rival.games.wonderland.components import CASTLES, LOCAL_RESISTANCE, REGIONS, ROUNDS
from rival.games.wonderland.state import Game, Wonderland

SUPPORTER = "Rival supporter"
LEADER = "the Rival's Leader"
MARKER = "the first-battle marker"
LOCALS = "the Local Resistance marker"
HEAD = "the Head of the Table"
CHIP_PLACES = {
    "bag": "the Rival's bag",
    "active": "its Active track",
    "exhausted": "its Exhausted track",
    "madness": "its Madness track",
    "forged": "its Forged row",
}
TOLD = {
    "vp": ("Add {n} VP to your score.", "Take {n} VP off your score."),
    "shards": ("Take {n} Shard(s) for yourself.", "Discard {n} of your Shards."),
    "madness": ("Add {n} Madness to your bag.", "Take {n} Madness out of your bag."),
    "quests": ("Draw {n} Quest(s) for yourself.", "Put your last {n} Quest(s) back on their deck."),
    "smoke": ("Take back {n} Smoke.", "Spend {n} Smoke."),
    "units": ("Put {n} of your units back in {place}.", "Remove {n} of your units from {place}."),
    "castle": (
        "Build your castle by {n} step(s) in {place}.",
        "Lower your castle by {n} step(s) in {place}, unless it already stood.",
    ),
    "tie": (
        "Take your choice for {n} tie(s) in {place}.",
        "Give back your choice for {n} tie(s) in {place}.",
    ),
    "tea": (
        "Set aside {n} Tea Party card(s) for the Rival.",
        "Put the Rival's last {n} Tea Party card(s) back.",
    ),
    "refill": ("Refill the empty chairs for {n} lap(s).", "Take back the cards of the last {n} refill(s)."),
    "recruit": (
        "Give the Rival {n} Wonderlandian card(s) from the deck, and renew the queue.",
        "Put the Rival's last {n} Wonderlandian card(s) back on the deck, and restore the queue.",
    ),
    "rival vp": ("The Rival gains {n} VP.", "The Rival loses {n} VP."),
    "rival shards": ("The Rival gains {n} Shard(s).", "The Rival discards {n} Shard(s)."),
    "rival quests": ("The Rival scores {n} Quest(s).", "The Rival gives back {n} Quest(s)."),
}
"""What is only counted: the order for more, and the order for fewer."""


def figure(state: Wonderland, key: str) -> str:
    return f"the Rival's {state.figure_name(key)} figure"


def seat(state: Wonderland) -> str:
    """Where the Rival's Leader is at the Tea table."""
    if state.tea_table:
        return f"chair {state.tea_table.rival}" if state.tea_table.rival else HEAD
    moved = state.party.moves
    return f"its turn {moved} chair" if moved else HEAD


def _into(place: str) -> str:
    if place == HEAD:
        return f"at {place}"
    return f"on {place}" if place.startswith(("chair ", "space ", "its ")) else f"in {place}"


def word_move(move: Move) -> str:
    what = count(move.number, move.piece) if move.piece == SUPPORTER else move.piece
    if move.source and move.target:
        return f"Move {what} from {move.source} to {move.target}."
    return f"Place {what} {_into(move.target)}." if move.target else f"Take {what} off {move.source}."


def word_castle(place: str, old: int, new: int) -> str:
    if not new:
        return f"Take the Rival's castle off {place}."
    if not old:
        return f"Place a Rival castle {CASTLES[new]} in {place}."
    if new > old:
        return f"Stand the Rival's castle in {place} upright."
    return f"Lay the Rival's castle in {place} sideways again."


def word_told(kind: str, change: int, place: str = "") -> str:
    text = TOLD[kind][change < 0].replace("(s)", "" if abs(change) == 1 else "s")
    return text.replace("last {n} ", "last " if abs(change) == 1 else "last {n} ").format(
        n=abs(change), place=place
    )


def tell(
    play: Game, kind: str, change: int, rule: str, why: str = "", region: int | None = None, text: str = ""
) -> None:
    """Order a change to pieces that the app does not keep, and note it for undo."""
    state = play.state
    key = kind if region is None else f"{kind}/{region}"
    state.told[key] = state.told.get(key, 0) + change
    play.order(
        text or word_told(kind, change, "" if region is None else state.place(region)), Reason(rule, why)
    )


def announce(play: Game, real: bool, text: str, rule: str = "", why: str = "", source: str = "") -> None:
    """An order where the pieces are on the table, and news where the app has them."""
    (play.order if real else play.say)(text, Reason(rule, why, source))


def _board(state: Wonderland, names: Wonderland) -> Table:
    table = {(MARKER, names.place(state.first_battle)): 1} if state.phase != "setup" else {}
    # The marker stays where the last war left it.
    if wars := state.round - (state.phase in ("setup", "tea")):
        table[LOCALS, f"space {LOCAL_RESISTANCE[wars - 1]}"] = 1
    if state.leader_in is not None:
        table[LEADER, names.place(state.leader_in)] = 1
    elif state.phase == "tea" and state.party.seated:
        table[LEADER, seat(state)] = 1
    for index, region in enumerate(state.regions):
        table[SUPPORTER, names.place(index)] = region.supporters
        table.update({(figure(state, key), names.place(index)): 1 for key in region.figures})
    return table


def _chips(state: Wonderland) -> Table:
    piles = CHIP_PLACES.items() if state.by_hand("bag") else ()
    return Counter((f"{state.label(id)} chip", place) for pile, place in piles for id in state.pile(pile))


def _cards(state: Wonderland) -> Table:
    deck = state.deck
    piles = ((deck.active, "the Active space"), (deck.discards, "the discards"), (deck.boxed, "the box"))
    return Counter(
        (card_name(state, id), place) for ids, place in piles if state.by_hand("deck") for id in ids
    )


def card_name(state: Wonderland, id: str) -> str:
    if (card := state.card_with(id)) is None:
        return "an unseen card"
    return f"{card.tactic} ({card.move}, {card.half}, {state.name(REGIONS.index(card.region))}, {card.ally})"


def _counted(state: Wonderland) -> dict[str, int]:
    kept = {"rival vp": state.vp, "rival shards": state.shards, "rival quests": state.quests}
    return state.told | (kept if state.cards.setting(settings.ON_TABLE) == "yes" else {})


def _chairs(state: Wonderland) -> set[int]:
    return set(state.tea_table.cards) if state.tea_table else set()


def table(state: Wonderland) -> Table:
    pieces = {**_board(state, state), **_chips(state), **_cards(state)}
    for index, region in enumerate(state.regions):
        pieces["Rival castle step", state.place(index)] = region.castle
    for key, number in _counted(state).items():
        kind, _, where = key.partition("/")
        pieces[kind, state.place(int(where)) if where else "counted"] = number
    pieces.update({("Tea Party card", f"chair {chair}"): 1 for chair in _chairs(state)})
    return {place: number for place, number in pieces.items() if number}


def word_chairs(chairs: set[int]) -> str:
    return f"chair{'s' * (len(chairs) > 1)} {listing(map(str, sorted(chairs)))}"


def orders(before: Wonderland, after: Wonderland) -> Iterator[str]:
    """The net change from one table to another."""
    if before.round != after.round:
        way = "back" if after.round < before.round else "on"
        yield f"Set the Tea table {way} to round {ROUNDS[after.round - 1]}."
    yield from map(word_move, moves(_board(before, after), _board(after, after)))
    for index, (old, new) in enumerate(zip(before.regions, after.regions, strict=True)):
        if old.castle != new.castle:
            yield word_castle(after.place(index), old.castle, new.castle)
    yield from chip_orders(before, after)
    for move in moves(_cards(before), _cards(after)):
        source, target = move.source or "the Tactics deck", move.target or "the Tactics deck"
        copies = f"{move.number} copies of " * (move.number > 1)
        yield f"Move {copies}{move.piece} from {source} to {target}."
    had, has = _counted(before), _counted(after)
    for key in had | has:
        kind, _, where = key.partition("/")
        if change := has.get(key, 0) - had.get(key, 0):
            yield word_told(kind, change, after.place(int(where)) if where else "")
    if gone := _chairs(before) - _chairs(after):
        yield f"Take the Tea Party card off {word_chairs(gone)}."
    if back := _chairs(after) - _chairs(before):
        yield f"Put a Tea Party card on {word_chairs(back)}."


def chip_orders(before: Wonderland, after: Wonderland) -> Iterator[str]:
    routes: dict[tuple[str | None, str | None], list[str]] = {}
    for move in moves(_chips(before), _chips(after)):
        routes.setdefault((move.source, move.target), []).append(count(move.number, move.piece))
    for (source, target), chips in routes.items():
        if source and target:
            yield f"Move {listing(chips)} from {source} to {target}."
        else:
            yield (
                f"Put {listing(chips)} {_into(target)}."
                if target
                else f"Remove {listing(chips)} from {source}."
            )
