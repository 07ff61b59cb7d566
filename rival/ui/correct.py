"""The Correct menu, as a form that any front end can ask."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from rival.engine.asking import Asker
from rival.engine.cards.pickers import Picker
from rival.engine.prompts import Choice, Option
from rival.engine.table import Pile
from rival.engine.words import capital, count
from rival.session import Session
from rival.session.positions import guarded
from rival.session.rewinding import worded

Correction = Callable[[], None]


def correction_form(session: Session) -> Callable[[Asker], Correction]:
    """A form whose result applies the correction, or raises with the reason that it is impossible."""

    def form(asker: Asker) -> Correction:
        piles = session.automaton.piles(session.state)
        movable = [pile for pile in piles if pile.pieces and _targets(piles, pile)]
        drawn = [pile for pile in piles if pile.source]
        stocked = [pile for pile in drawn if pile.pieces]
        offers = [
            (True, Option("set", "Change a number or a fact", "s")),
            (movable, Option("move", "Move a card or chip", "m")),
            (stocked, Option("top", "Choose what is drawn next", "t")),
            (drawn, Option("reshuffle", "Reshuffle", "r")),
        ]
        options = [option for possible, option in offers if possible]
        what = asker.ask(Choice("correct.what", "What needs correcting?", options)) if options[1:] else "set"
        if what == "set":
            return _set_fact(asker, session)
        if what == "reshuffle":
            return partial(session.reshuffle, _pile(asker, "correct.pile", "Shuffle what?", drawn).name)
        if what == "top":
            pile = _pile(asker, "correct.pile", "Drawn from where?", stocked)
            return partial(session.put_on_top, _piece(asker, pile, "comes next"), pile.name)
        source = _pile(asker, "correct.source", "Where does the app have it now?", movable)
        piece = _piece(asker, source, "is in the wrong place")
        target = _pile(asker, "correct.target", "Where should it be?", _targets(piles, source))
        return partial(session.move_piece, piece, source.name, target.name)

    return form


def _set_fact(asker: Asker, session: Session) -> Correction:
    language = session.automaton.language
    picker = Picker(asker, language)
    with guarded(session.automaton, "reading the facts"):
        facts = [fact for fact in language.facts.values() if fact.write and fact.applies(session.state)]
        values = [(fact, fact.read(session.state)) for fact in facts]
    offered = [replace(fact, help=f"Now {worded(value)}. {fact.help}") for fact, value in values]
    fact = picker.fact("What should be different?", offered)
    now, name = fact.read(session.state), capital(language.titled(fact.name))
    value = picker.value(fact, f"{name}: the app has {worded(now)}. What is right?", now)
    return partial(session.set_fact, fact.name, worded(value))


def _targets(piles: Sequence[Pile], source: Pile) -> list[Pile]:
    return [pile for pile in piles if pile.family == source.family and pile.name != source.name]


def _pile(asker: Asker, id: str, text: str, piles: Sequence[Pile]) -> Pile:
    options = [Option(p.name, capital(p.label), note=count(len(p.pieces), p.family)) for p in piles]
    name = asker.ask(Choice(id, text, options, options[0].value if len(options) == 1 else None))
    return next(pile for pile in piles if pile.name == name)


def _piece(asker: Asker, pile: Pile, wrong: str) -> str:
    """Pieces with one name are alike to the player, so each name is offered once."""
    ids = {name: id for id, name in sorted(pile.pieces.items(), reverse=True)}
    options = [Option(name, capital(name)) for name in sorted(ids)]
    return ids[asker.ask(Choice("correct.piece", f"Which {pile.family} {wrong}?", options))]
