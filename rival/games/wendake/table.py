"""What stands on the real table, and the orders that change it. Play and undo share one wording."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import groupby

from rival.engine.reason import NO_REASON, Reason
from rival.engine.table import Move, Orders, Table, tally, word_move
from rival.engine.words import count, listing
from rival.games.wendake import deeds
from rival.games.wendake.components import ADJECTIVES, goods, lake, level_of
from rival.games.wendake.rules import decks
from rival.games.wendake.state import Game, Wendake

FACE_UP, FLIPPED, DISCARDS = "face up", "flipped", "the discards"
YOUR, GHOSTS = "your", "the Ghost's"


def table(state: Wendake) -> Table:
    """A piece is "family:name". The app's own decks have no cards on the table."""
    told = state.told
    pieces = {("year:", f"year {state.year}"): 1, (f"disk:{YOUR}", state.disk): 1}
    for whose, side in ((YOUR, state), (GHOSTS, state.ghost)):
        if side.ally:
            pieces[f"disk:{whose}", side.disk] = 1
            pieces[f"patrols:{whose} 2 {ADJECTIVES[side.ally]} Patrols", "in play"] = 1
    pieces |= {("ghost canoe:", lake(name)): number for name, number in state.ghost.canoes.items()}
    pieces |= {(f"ship:{ADJECTIVES[nation]}", lake(name)): 1 for nation, name in state.ships.items()}
    pieces |= {("cover:", lake(name)): 1 for name in state.unusable}
    for whose, space in ((YOUR, state.your_space), (GHOSTS, state.ghost_space)):
        if space:
            pieces[f"marker:{whose}", f"space {space}"] = 1
    pieces |= dict.fromkeys(_cards(state), 1)
    pieces |= {(f"good:{good}", "your stock"): number for good, number in told.goods.items()}
    pieces |= {(f"point:{track}", "its track"): number for track, number in told.points.items()}
    pieces |= {("canoe:", lake(name)): number for name, number in told.canoes.items()}
    pieces |= {(f"action:{action}", "done"): number for action, number in told.actions.items()}
    pieces |= {(f"deed:{key}", "done"): number for key, number in told.deeds.items()}
    return pieces


def _cards(state: Wendake) -> Iterator[tuple[str, str]]:
    places = {card: f"space {space}" for space, card in enumerate(state.row, 1) if card}
    places |= {card: FLIPPED if card in state.flipped else FACE_UP for card in state.held}
    places |= dict.fromkeys(state.turn_deck.discards, DISCARDS)
    for card, place in places.items():
        if is_real(state, card):
            yield f"card:{state.dealt_as.get(card, card)}", place
    places = {threat.card: f"slot {threat.slot}" for threat in state.threats}
    places |= dict.fromkeys(state.adversity_deck.discards, DISCARDS)
    yield from ((f"adversity:{n}", places[card]) for card, n in state.revealed_as.items() if card in places)


def is_real(state: Wendake, card: str) -> bool:
    """Whether a Turn card is on the table, rather than only on the screen."""
    by_hand = state.turn_deck.dealer == "by hand" and card.startswith("yours")
    return by_hand or decks.unseen(card) or card in state.dealt_as


def _names(*states: Wendake) -> dict[str, str]:
    """What to call each card that is on the table in any of these states."""
    known = {}
    for state in states:
        for card in decks.turn_cards_out(state):
            if not decks.unseen(card):
                known[f"card:{state.dealt_as.get(card, card)}"] = decks.turn_card(state, card).title
        for card, number in state.revealed_as.items():
            known[f"adversity:{number}"] = decks.adversity(state, card).name
    return known


def _orders(changes: list[Move], before: Wendake, after: Wendake) -> list[str]:
    """The net change, in an order that can be followed: what leaves a place goes before what takes it."""
    called = _names(before, after)
    stock, lifted, dealt, launched, said = [], [], [], [], []
    for move in sorted(changes, key=_sequence):
        family, _, name = move.piece.partition(":")
        if family == "good":
            stock.append(move)
        elif family == "card" and move.source is None and decks.unseen(name):
            dealt.append(move)
        elif family == "ghost canoe" and move.source is None and move.number == 1:
            launched.append(move)
        elif family == "marker" and move.target is None:
            lifted.append(move)
        elif family == "patrols":
            said.append(_word_patrols(name, bool(move.target), after))
        else:
            said.append(word(move, called.get(move.piece, "")))
    markers = ["Take both markers off the Turn Order spaces."] if len(lifted) == 2 else map(word, lifted)
    if len(launched) > 1:
        said.append(f"Put 1 Ghost Canoe on each of {listing(str(move.target) for move in launched)}.")
    else:
        said += map(word, launched)
    return [*_word_stock(stock), *markers, *said, *_word_deals(dealt, called)]


def _sequence(move: Move) -> tuple[int, int]:
    """Cards come off their deck in the order that they were dealt. They and deeds go back in the reverse."""
    family, _, name = move.piece.partition(":")
    serial = int(name) if family == "adversity" else 0
    if family == "card" and decks.unseen(name):
        serial = decks.where_dealt(name)[0]
    elif family == "deed" and not move.target:
        serial = deeds.rank(name)
    if move.target is None:
        return 0, -serial
    if move.source is None:
        return 3, serial
    return (1 if move.target == DISCARDS else 2), 0


def _word_stock(changes: list[Move]) -> Iterator[str]:
    for gained, sentence in ((False, "Return {} to the supply."), (True, "Take {} from the supply.")):
        these = [move for move in changes if bool(move.target) == gained]
        if these:
            yield sentence.format(listing(goods(move.number, move.piece.partition(":")[2]) for move in these))


def _word_deals(changes: list[Move], called: Mapping[str, str]) -> Iterator[str]:
    """Each year's deal, and then where its cards have gone since."""
    deals = [(*decks.where_dealt(move.piece.partition(":")[2])[1:], move) for move in changes]
    for year, group in groupby(deals, key=lambda deal: deal[0]):
        cards = [(str(space), move) for _, space, move in group]
        where = (
            f"space {cards[0][0]}" if len(cards) == 1 else f"each of spaces {listing(n for n, _ in cards)}"
        )
        yield f"For year {year}, deal a Level {level_of(year)} Turn card under {where}."
        for space, move in cards:
            if move.target != f"space {space}":
                yield word(move._replace(source=f"space {space}"), called.get(move.piece, ""))


def word(move: Move, called: str = "") -> str:
    family, _, name = move.piece.partition(":")
    number, source, target = move.number, move.source, move.target
    times = "" if number == 1 else f" ({number} times)"
    match family:
        case "year":
            return f"Move the Year marker to {target}."
        case "disk":
            return f"Move {name} Alliance disk to {target or 'the centre'}."
        case "ghost canoe":
            return word_move(move._replace(piece=count(number, "Ghost Canoe")))
        case "point" if target:
            return f"Score {count(number, 'point')} on the {name.title()} track."
        case "point":
            return f"Take {count(number, 'point')} off the {name.title()} track."
        case "action":
            return f"{'Take' if target else 'Take back'} your {name.title()} action{times}."
        case "deed":
            return deeds.word(name, done=bool(target)) + times
        case "canoe":
            return f"Move {count(number, 'Canoe')} from {source} to {target}."
        case "card":
            return _word_card(name, called, source, target)
        case "adversity":
            return _word_adversity(f'the Adversity "{called}"' if called else "the Adversity", source, target)
        case "marker":
            return word_move(
                Move(f"{name} marker", 1, *(at and f"Turn Order {at}" for at in (source, target)))
            )
        case "ship":
            return word_move(move._replace(piece=f"the {name} Ship"))
    return word_move(move._replace(piece="an Unusable Lake tile"))


def _word_patrols(patrols: str, in_play: bool, state: Wendake) -> str:
    side, home = (state, "your Home") if patrols.startswith(YOUR) else (state.ghost, "its Home")
    if not in_play:
        return f"Take {patrols} out of play."
    return (
        f"Put {patrols} back where they stood on the map."
        if side.patrols_moved
        else f"Put {patrols} in {home}."
    )


def _word_card(id: str, called: str, source: str | None, target: str | None) -> str:
    under = f" under {source}" if source and source.startswith("space") else ""
    if called or not decks.unseen(id):
        whose = {FACE_UP: "your face-up", FLIPPED: "your flipped"}.get(source or "", "the")
        card = f'{whose} Turn card "{called or id.partition(":")[2]}"{under and " from" + under}'
    else:
        card = f"the Turn card{under}" if under else decks.unseen_title(id)
    card += {DISCARDS: " from the discards", None: " from its deck"}.get(source, "")
    if target is None:
        return f"Put {card} back on top of its deck."
    if target == DISCARDS:
        return f"Discard {card}."
    if target not in (FACE_UP, FLIPPED):
        return f"Put {card} under {target}."
    if source in (FACE_UP, FLIPPED):
        return f"Turn over {card}."
    return f"Take {card}, and keep it {'face up' if target == FACE_UP else 'flipped'}."


def _word_adversity(card: str, source: str | None, target: str | None) -> str:
    origin = f" from {source}" if source else ""
    if target is None:
        return f"Put {card}{origin} back on top of its deck."
    return f"Discard {card}{origin}." if target == DISCARDS else f"Put {card}{origin} in {target}."


ORDERS = Orders(table, _orders)
ordering = ORDERS.ordering


@contextmanager
def caused(play: Game, cause: str) -> Iterator[None]:
    """Put its cause before each line of the block. A burden that the block sets off names its own."""
    first = len(play.lines)
    yield
    for place, line in enumerate(play.lines[first:], first):
        if cause and not (line.rule == "burden" and line.source):
            play.lines[place] = line._replace(text=f"{cause}: {line.text}")


def deed(play: Game, name: str, detail: int | str = 0, reason: Reason = NO_REASON) -> None:
    with ordering(play, reason):
        tally(play.state.told.deeds, f"{name}:{detail}")
