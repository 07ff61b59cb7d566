"""The slash commands that change a game, shared by the plain and JSON front ends."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from rival.engine.errors import Refused
from rival.engine.prompts import AnyPrompt, Icons, Option
from rival.engine.words import count, fold, unknown, whole_number
from rival.session import Session, amend
from rival.session.timeline import Timeline, undo_scene


class Command(NamedTuple):
    usage: str
    help: str
    run: Callable[[Session, str], None]


def split(line: str) -> tuple[str, str]:
    """A command's name and the rest of its line. An answer has no name; "//" starts one with a slash."""
    if not line.startswith("/") or line.startswith("//"):
        return "", line.removeprefix("/")
    name, *rest = line[1:].split(maxsplit=1) or ["/"]
    return fold(name), "".join(rest)


def act(session: Session, line: str, others: Iterable[str] = ()) -> None:
    """Give an answer or run a command. `others` are the caller's own commands, to suggest for a slip."""
    name, rest = split(line)
    if not name:
        session.answer(spelled_out(session.prompt, rest))
    elif name in COMMANDS:
        COMMANDS[name].run(session, rest)
    else:
        raise unknown("command", f"/{name}", (f"/{each}" for each in (*COMMANDS, *others)))


def known(prompt: AnyPrompt | None) -> Sequence[Option]:
    return prompt.known if isinstance(prompt, Icons) else ()


def spelled_out(prompt: AnyPrompt | None, text: str) -> str:
    """A known card is picked by its number and its key together, as in "3r"."""
    return next((each.value for each in known(prompt) if each.group + each.key == fold(text)), text)


def number(text: str, command: str) -> int:
    found = whole_number(text)
    if found is None:
        raise _usage(command)
    return found


def _usage(name: str) -> Refused:
    return Refused(f"Write it as {COMMANDS[name].usage}.")


def _undo(session: Session, rest: str) -> None:
    if rest in ("", "1"):
        session.undo()
    elif fold(rest) in ("turn", "battle"):
        undo_scene(session)
    elif 0 < (steps := number(rest, "undo")) <= session.step:
        session.go_to(session.find(session.step - steps).id)
    else:
        raise Refused(f"You cannot undo {count(steps, 'step')}: the game has had {session.step}.")


def _redo(session: Session, rest: str) -> None:
    if rest:
        raise _usage("redo")
    session.redo()


def _return(session: Session, rest: str) -> None:
    line, left = number(rest, "return"), Timeline(session).forks()
    if not 1 <= line <= len(left):
        raise Refused(f"There is no line {line}: you have left {count(len(left), 'line')} of play.")
    session.go_to(left[line - 1].end.id)


def _amend(session: Session, rest: str) -> None:
    step, _, answer = rest.partition(" ")
    if not answer:
        raise _usage("amend")
    amend.accept(session, amend.plan(session, number(step, "amend"), answer))


def _set(session: Session, rest: str) -> None:
    """A fact's name and its value may both have spaces, so the longest known name wins."""
    words = rest.replace("=", " ").split()
    if len(words) < 2:
        raise _usage("set")
    size = len(words) - 1
    for length in range(min(size, 8), 0, -1):
        with suppress(Refused):
            session.automaton.language.fact(" ".join(words[:length]))
            size = length
            break
    session.set_fact(" ".join(words[:size]), " ".join(words[size:]))


def _effect(session: Session, rest: str) -> None:
    if not rest:
        raise _usage("effect")
    session.effect(rest)


def _move(session: Session, rest: str) -> None:
    piece, _, places = fold(rest).rpartition(" from ")
    source, _, target = places.partition(" to ")
    if not (piece and source and target):
        raise _usage("move")
    session.move_piece(piece, source, target)


def _top(session: Session, rest: str) -> None:
    piece, _, pile = fold(rest).rpartition(" of ")
    if not piece:
        raise _usage("top")
    session.put_on_top(piece, pile)


def _reshuffle(session: Session, rest: str) -> None:
    if not rest:
        raise _usage("reshuffle")
    session.reshuffle(rest)


COMMANDS = {
    "undo": Command(
        "/undo, /undo NUMBER or /undo turn", "takes back a step, several, or a whole turn or battle", _undo
    ),
    "redo": Command("/redo", "takes an undone step again", _redo),
    "jump": Command(
        "/jump STEP", "goes to a step by its number", lambda s, rest: s.jump(number(rest, "jump"))
    ),
    "return": Command("/return LINE", "goes back to a line of play that you left", _return),
    "amend": Command("/amend STEP ANSWER", "changes an old answer and keeps what followed", _amend),
    "effect": Command("/effect PHRASE", "applies an effect to the opponent", _effect),
    "set": Command("/set FACT VALUE", "corrects a fact", _set),
    "move": Command("/move PIECE from PLACE to PLACE", "moves a card or chip", _move),
    "top": Command("/top PIECE of PLACE", "makes a card or chip the next one drawn", _top),
    "reshuffle": Command("/reshuffle PLACE", "shuffles a deck or a bag", _reshuffle),
}
