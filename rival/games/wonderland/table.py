"""The pieces on the real table, and the orders that change it. Play and undo share one wording."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from rival.engine.lines import Line
from rival.engine.reason import NO_REASON, Reason
from rival.engine.table import Move, Orders, Table, moves, word_move
from rival.engine.words import capital, count, listing
from rival.games.wonderland import settings
from rival.games.wonderland.components import CASTLES, LOCAL_RESISTANCE, PLACES, REGIONS, ROUNDS
from rival.games.wonderland.state import MOST, Game, Wonderland

CASTLE, SUPPORTER, LEADER = "castle step", "supporter", "Leader"
MARKER = "the first-battle marker"
LOCALS = "the Local Resistance marker"
HEAD = "the Head of the Table"
_CHIP_PLACES = {
    "bag": "{who}'s bag",
    "active": "{its} Active track",
    "exhausted": "{its} Exhausted track",
    "madness": "{its} Madness track",
    "forged": "{its} Forged row",
    "spare": "{its} spare Artifacts",
}
TOLD = {
    "vp": ("Add {n} VP to your score.", "Take {n} VP off your score."),
    "shards": ("Take {n} Shard(s) for yourself.", "Discard {n} of your Shards."),
    "madness": ("Add {n} Madness to your bag.", "Take {n} Madness out of your bag."),
    "quests": ("Draw {n} Quest(s) for yourself.", "Put your last {n} Quest(s) back on their deck."),
    "smoke": ("Take back {n} Smoke.", "Spend {n} Smoke."),
    "units": ("Put {n} of your units back in {place}.", "Remove {n} of your units from {place}."),
    "castle": ("Take {n} castle step(s) in {place}.", "Take back {n} of your castle steps in {place}."),
    "tie": (
        "Take the VP or a castle step for each of {n} tie(s) in {place}.",
        "Give back what you took for each of {n} tie(s) in {place}.",
    ),
    "tea": (
        "Set aside {n} Tea Party card(s) for {who}.",
        "Put {who}'s last {n} Tea Party card(s) back.",
    ),
    "refill": ("Refill the empty chairs for {n} lap(s).", "Take back the cards of the last {n} refill(s)."),
    "recruit": (
        "Give {who} {n} Wonderlandian card(s) from the deck, and renew the queue.",
        "Put {who}'s last {n} Wonderlandian card(s) back on the deck, and restore the queue.",
    ),
    "rival vp": ("{who} gains {n} VP.", "{who} loses {n} VP."),
    "rival shards": ("{who} gains {n} Shard(s).", "{who} discards {n} Shard(s)."),
    "rival quests": ("{who} scores {n} Quest(s).", "{who} gives back {n} Quest(s)."),
}
"""What is only counted: the order for more, and the order for fewer."""
_COUNTERS = {"vp": ("VP", "VP"), "shards": ("Shard", "Shards"), "quests": ("Quest", "Quests")}


def word_told(state: Wonderland, kind: str, change: int, place: str = "") -> str:
    text = TOLD[kind][change < 0]
    if abs(change) == 1:
        text = text.replace("(s)", "").replace("last {n} ", "last ").replace("each of {n} ", "the ")
    return capital(text.replace("(s)", "s").format(n=abs(change), place=place, who=state.who))


def tell(
    play: Game, kind: str, change: int, reason: Reason = NO_REASON, region: int | None = None, text: str = ""
) -> None:
    """Order a change to pieces that the app does not keep, and note it for undo."""
    state = play.state
    key = kind if region is None else f"{kind}/{region}"
    state.told[key] = state.told.get(key, 0) + change
    play.order(text or word_told(state, kind, change, "" if region is None else state.place(region)), reason)


def _for(cause: str) -> str:
    return cause and f" for {cause}"


def change(play: Game, counter: str, amount: int, reason: Reason = NO_REASON, cause: str = "") -> None:
    """Move the Rival's VP, Shards or Quests, as far as they can go. A card's effect needs no `cause`."""
    state = play.state
    had = getattr(state, counter)
    setattr(state, counter, has := max(0, min(MOST, had + amount)))
    one, many = _COUNTERS[counter]
    if has == had:
        play.say(f"{capital(state.who)}'s {many} stay at {has}.", reason)
    elif not play.unheard:
        gains = word_told(state, f"rival {counter}", has - had).removesuffix(".")
        tally = f"{has - had:+} {one if abs(has - had) == 1 else many}"
        play.say(f"{gains}{_for(cause)}, and has {has}.", reason, tally)
        if state.cards.setting(settings.ON_TABLE) == "yes":
            play.lines[-1] = play.lines[-1]._replace(order=True)


def _board(state: Wonderland) -> Table:
    """Regions go by their usual names here, so that renaming one moves nothing."""
    table = {(MARKER, PLACES[state.first_battle]): 1} if state.phase != "setup" else {}
    # The marker stays where the last war left it.
    if wars := state.round - 1 if state.phase in ("setup", "tea") else state.round:
        table[LOCALS, f"space {LOCAL_RESISTANCE[wars - 1]}"] = 1
    if state.leader_in is not None:
        table[LEADER, PLACES[state.leader_in]] = 1
    elif state.phase == "tea" and state.party.seated:
        table[LEADER, _seat(state)] = 1
    for place, region in zip(PLACES, state.regions, strict=True):
        table[SUPPORTER, place] = region.supporters
        table |= Counter((f"{state.figure_name(key)} figure", place) for key in region.figures)
    return table


def _seat(state: Wonderland) -> str:
    if state.tea_table:
        return f"chair {state.tea_table.rival}" if state.tea_table.rival else HEAD
    return f"{state.its} turn {state.party.moves} chair" if state.party.moves else HEAD


def _named(state: Wonderland, place: str) -> str:
    return state.place(PLACES.index(place)) if place in PLACES else place


def chip_place(state: Wonderland, pile: str) -> str:
    return _CHIP_PLACES[pile].format(who=state.who, its=state.its)


def _piece(state: Wonderland, piece: str, number: int) -> str:
    if piece in (MARKER, LOCALS):
        return piece
    if piece == SUPPORTER:
        return count(number, f"{state.rival_card.side.name} supporter")
    return f"{state.who}'s {piece if number == 1 else count(number, piece)}"


def _word_board(changes: list[Move], before: Wonderland, after: Wonderland) -> Iterator[str]:
    for piece, number, source, target in changes:
        what = _piece(after, piece, number)
        if target and not source:
            where = "in" if target in PLACES else "at" if target == HEAD else "on"
            yield f"Place {what} {where} {_named(after, target)}."
        else:
            yield word_move(Move(what, number, *(end and _named(after, end) for end in (source, target))))


def word_castle(whose: str, place: str, old: int, new: int) -> str:
    if not new:
        return f"Take {whose} castle off {place}."
    if not old:
        return f"Place {whose} castle {CASTLES[new]} in {place}."
    if new > old:
        return f"Stand {whose} castle upright in {place}."
    return f"Lay {whose} castle sideways again in {place}."


def _chips(state: Wonderland) -> Table:
    held = (pile for pile in _CHIP_PLACES if pile != "spare")
    return Counter((f"{state.label(id)} chip", pile) for pile in held for id in state.pile(pile))


def _routes(changes: Iterable[Move]) -> Iterator[Move]:
    """Chips that go the same way make one move."""
    routes: dict[tuple[str | None, str | None], list[Move]] = {}
    for move in changes:
        routes.setdefault((move.source, move.target), []).append(move)
    for route, along in routes.items():
        chips = listing(count(move.number, move.piece) for move in along)
        yield Move(chips, sum(move.number for move in along), *route)


def _chip_order(state: Wonderland, move: Move) -> str:
    source, target = (pile and chip_place(state, pile) for pile in (move.source, move.target))
    if not target:
        return f"Remove {move.piece} from {source}."
    return word_move(move._replace(source=source, target=target), "in" if move.target == "bag" else "on")


def _word_chips(changes: list[Move], before: Wonderland, after: Wonderland) -> Iterator[str]:
    return (_chip_order(after, move) for move in _routes(changes))


def _chip_news(state: Wonderland, move: Move) -> str:
    who, chips, its_bag = capital(state.who), move.piece, f"{state.its} bag"
    ends = (move.source, move.target)
    source, target = (its_bag if pile == "bag" else pile and chip_place(state, pile) for pile in ends)
    if move.target == "forged":
        return f"{who} forges {chips} from {source or 'the supply'}."
    if source and target:
        return f"{who} moves {chips} from {source} to {target}."
    return f"{who} discards {chips} from {source}." if source else f"{who} adds {chips} to {target}."


def card_name(state: Wonderland, id: str) -> str:
    if (card := state.card_with(id)) is None:
        return "an unseen card"
    return f"{card.tactic} ({card.move}, {card.half}, {state.name(REGIONS.index(card.region))}, {card.ally})"


def _cards(state: Wonderland) -> Table:
    deck = state.deck
    piles = ((deck.active, "the Active space"), (deck.discards, "the discards"), (deck.boxed, "the box"))
    return Counter((card_name(state, id), at) for ids, at in piles if state.by_hand("deck") for id in ids)


def _word_cards(changes: list[Move], before: Wonderland, after: Wonderland) -> Iterator[str]:
    for card, number, source, target in changes:
        what = card if number == 1 else f"{number} copies of {card}"
        yield word_move(Move(what, number, source or "the Tactics deck", target or "the Tactics deck"))


def _chairs(state: Wonderland) -> Table:
    return {(f"Tea Party card {n}", str(n)): 1 for n in (state.tea_table.cards if state.tea_table else ())}


def _word_chairs(changes: list[Move], before: Wonderland, after: Wonderland) -> Iterator[str]:
    for order, chairs in (
        ("Take the Tea Party card off", sorted(int(move.source) for move in changes if move.source)),
        ("Put a Tea Party card on", sorted(int(move.target) for move in changes if move.target)),
    ):
        if chairs:
            yield f"{order} {'chairs' if chairs[1:] else 'chair'} {listing(map(str, chairs))}."


BOARD = Orders(_board, _word_board)
REAL_CHIPS = Orders(lambda state: _chips(state) if state.by_hand("bag") else {}, _word_chips)
REAL_CARDS = Orders(_cards, _word_cards)
CHAIR_CARDS = Orders(_chairs, _word_chairs)


def _chip_line(state: Wonderland, move: Move, reason: Reason, cause: str) -> Line:
    """An order with the real bag, and otherwise news."""
    by_hand, tally = state.by_hand("bag"), ""
    if move.target == "forged":
        tally = f"Power {len(state.forged)}"
    elif not (move.source and move.target):
        tally = f"{'+' if move.target else '-'}{count(move.number, 'chip')}"
    text = _chip_order(state, move) if by_hand else _chip_news(state, move)
    return Line(f"{text.removesuffix('.')}{_for(cause)}.", by_hand, *reason, tally)


@contextmanager
def moving_chips(play: Game, reason: Reason = NO_REASON, cause: str = "") -> Iterator[None]:
    """Tell what the block does to the Rival's chips. A card's effect needs no `cause`."""
    if play.unheard:
        yield
        return
    state, before = play.state, _chips(play.state)
    strength = state.battle and state.battle.strength
    yield
    play.lines += [_chip_line(state, move, reason, cause) for move in _routes(moves(before, _chips(state)))]
    if state.battle and state.battle.strength != strength:
        play.say(f"{capital(state.it)} is now at {state.battle.strength}.", Reason("battle.chip-leaves"))


def _counted(state: Wonderland) -> dict[tuple[str, str], int]:
    kept = {"rival vp": state.vp, "rival shards": state.shards, "rival quests": state.quests}
    counts = state.told | (kept if state.cards.setting(settings.ON_TABLE) == "yes" else {})
    keys = {key: key.partition("/") for key in counts}
    return {(kind, PLACES[int(at)] if at else "counted"): counts[key] for key, (kind, _, at) in keys.items()}


def table(state: Wonderland) -> Table:
    pieces = {**_board(state), **REAL_CHIPS.pieces(state), **_cards(state), **_counted(state)}
    pieces |= {(CASTLE, place): region.castle for place, region in zip(PLACES, state.regions, strict=True)}
    pieces |= {("Tea Party card", f"chair {chair}"): 1 for _, chair in _chairs(state)}
    return {place: number for place, number in pieces.items() if number}


def orders(before: Wonderland, after: Wonderland) -> Iterator[str]:
    """The net change from one table to another."""
    if before.round != after.round:
        way = "back" if after.round < before.round else "on"
        yield f"Set the Tea table {way} to round {ROUNDS[after.round - 1]}."
    yield from BOARD.between(before, after)
    for index, (old, new) in enumerate(zip(before.regions, after.regions, strict=True)):
        if old.castle != new.castle:
            yield word_castle(f"{after.who}'s", after.place(index), old.castle, new.castle)
    yield from REAL_CHIPS.between(before, after)
    yield from REAL_CARDS.between(before, after)
    had, has = _counted(before), _counted(after)
    for kind, place in had | has:
        change = has.get((kind, place), 0) - had.get((kind, place), 0)
        if change:
            yield word_told(after, kind, change, _named(after, place))
    yield from CHAIR_CARDS.between(before, after)
