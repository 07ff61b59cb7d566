"""Changes that the player makes to a game between answers, for any automaton."""

from collections.abc import Sequence

from rival.engine.automaton import Automaton
from rival.engine.cards.entries import Entry
from rival.engine.errors import Refused
from rival.engine.play import Change, Play, S
from rival.engine.reason import Reason
from rival.engine.table import Pile
from rival.engine.words import capital, fold, unknown


def apply_effect(automaton: Automaton[S], text: str) -> Change[S]:
    phrase = str(automaton.language.effect(text))
    return lambda play: play.then(automaton.effect_step(play.state, phrase))


def set_fact(automaton: Automaton[S], name: str, text: str) -> Change[S]:
    fact = automaton.language.fact(name)
    write = fact.write
    if write is None:
        raise Refused(f'"{fact.name}" is worked out from other facts, so it cannot be set.')
    value = fact.parse(text)
    shown = ("yes" if value else "no") if isinstance(value, bool) else value

    def change(play: Play[S]) -> None:
        write(play, value)
        play.say(f"You have corrected {automaton.language.titled(fact.name)} to {shown}.")

    return _checked(automaton, change)


def move_piece(automaton: Automaton[S], piece: str, source: str, target: str) -> Change[S]:
    """`piece` is an id or a name; `source` and `target` name piles."""

    def change(play: Play[S]) -> None:
        piles = automaton.piles(play.state)
        start, end = _pile(piles, source), _pile(piles, target)
        found = _piece(start, piece)
        if start.family != end.family:
            raise Refused(f"A {start.family} cannot go to {end.label}.")
        if start.name == end.name:
            raise Refused(f"It is already in {end.label}.")
        automaton.move_piece(play, found, start.name, end.name)
        play.say(f"{capital(start.pieces[found])} goes from {start.label} to {end.label}.")

    return _checked(automaton, change)


def put_on_top(automaton: Automaton[S], piece: str, pile: str) -> Change[S]:
    def change(play: Play[S]) -> None:
        drawn_from = _drawn_from(automaton.piles(play.state), pile)
        found = _piece(drawn_from, piece)
        play.state.chance.on_top[drawn_from.source] = found
        play.say(f"{capital(drawn_from.pieces[found])} will come next from {drawn_from.label}.")

    return change


def reshuffle(automaton: Automaton[S], pile: str) -> Change[S]:
    def change(play: Play[S]) -> None:
        drawn_from = _drawn_from(automaton.piles(play.state), pile)
        automaton.reshuffle(play, drawn_from)
        play.say(f"{capital(drawn_from.label)} is shuffled.")

    return _checked(automaton, change)


def edit_cards(automaton: Automaton[S], old: Entry | None, new: Entry | None) -> Change[S]:
    """Add, replace or delete an entry in the game's own copy of its cards."""

    def change(play: Play[S]) -> None:
        cards = play.state.cards.minus(old) if old else play.state.cards
        play.state.cards = cards.plus(new) if new else cards
        automaton.edited(play, old, new)
        if new:
            play.say(f"This game now uses your {new.title}.", Reason(source=new.source))
        elif old:
            play.say(f"This game no longer uses your {old.title}.", Reason(source=old.source))

    return _checked(automaton, change)


def _checked(automaton: Automaton[S], change: Change[S]) -> Change[S]:
    """Refuse an impossible result, and say how the table must change to match a possible one."""

    def checked(play: Play[S]) -> None:
        before = play.state.model_copy(deep=True)
        change(play)
        if faults := automaton.faults(play.state):
            raise Refused(" ".join(faults))
        play.lines += automaton.table_orders(before, play.state)

    return checked


def _pile(piles: Sequence[Pile], name: str) -> Pile:
    for pile in piles:
        if pile.name == fold(name):
            return pile
    raise unknown("place", name, (pile.name for pile in piles))


def _drawn_from(piles: Sequence[Pile], name: str) -> Pile:
    pile = _pile(piles, name)
    if not pile.source:
        raise Refused(f"Nothing is drawn from {pile.label}.")
    return pile


def _piece(pile: Pile, name: str) -> str:
    for piece, called in pile.pieces.items():
        if fold(name) in (fold(piece), fold(called)):
            return piece
    raise unknown(f"{pile.family} in {pile.label}", name, pile.pieces.values())
