"""The command line. It only reads arguments: each front end is imported when it is needed."""

import argparse
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NoReturn

from rival import __version__, registry
from rival.engine.errors import RivalError
from rival.ui.terminal import prepare_output, printable

MISUSED = 2
INTERRUPTED = 130
PIPE_CLOSED = 141
_PLAYING = (None, "new", "resume")
_NO_WORDS = {"command": None, "front": "app", "id": None}
_SAVED = " Every step that was shown is saved."


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(MISUSED, f"{self.prog}: {printable(message)}. See `{self.prog} --help`.\n")


def parser() -> argparse.ArgumentParser:
    rival = _Parser(
        prog="rival",
        description="Runs the opponent while you play Wonderland's War or Wendake alone. "
        "With no command, it opens your last game, or the menu.",
        epilog="Games and cards are kept in your user data folder, or in RIVAL_HOME if that is set.",
        allow_abbrev=False,
    )
    rival.add_argument("--version", action="version", version=f"rival {__version__}")
    rival.set_defaults(**_NO_WORDS)
    _front_ends(rival)
    commands = rival.add_subparsers(dest="command", metavar="COMMAND", title="commands")

    def command(name: str, help: str, id: bool = False) -> argparse.ArgumentParser:
        sub = commands.add_parser(
            name, help=help, description=f"{help[0].upper()}{help[1:]}.", allow_abbrev=False
        )
        if id:
            sub.add_argument("id", metavar="ID", help="the game's number, from `rival list`")
        return sub

    new = command("new", "start a game; its first questions are the setup")
    new.add_argument("game", type=str.lower, choices=list(registry.GAMES))
    new.add_argument("--seed", type=_SEED, metavar="N", help="the same seed and answers give the same game")
    _front_ends(new)
    resume = command("resume", "go on with a saved game")
    resume.add_argument(
        "id", nargs="?", metavar="ID", help="the game's number; the last one played if left out"
    )
    _front_ends(resume)
    command("list", "list your games").add_argument(
        "--deleted", action="store_true", help="list the deleted ones"
    )
    command("rename", "name a game", id=True).add_argument("name", nargs="+", metavar="NAME")
    command("delete", "delete a game; it can be restored", id=True)
    command("restore", "bring back a deleted game", id=True)
    export = command("export", "write a game as JSON, or as a play report", id=True)
    export.add_argument(
        "file", nargs="?", metavar="FILE", help="standard output if left out; .md gives a report"
    )
    export.add_argument("--report", action="store_true", help="write a play report in Markdown")
    export.add_argument(
        "--force", action="store_true", help="replace FILE even if it is not an export or a report"
    )
    command("import", "add an exported game, or a pack of cards").add_argument("file", metavar="FILE")
    command("check", "check a pack or an exported game, and store nothing").add_argument(
        "file", metavar="FILE"
    )
    command("rules", "look up a rule or a ruling").add_argument("words", nargs="*", metavar="WORDS")
    command("stats", "show your record of plays, wins and scores")
    _simulate(command("simulate", "play many games against scripted players"))
    serve = command("serve", "show the app in a browser, such as your phone's")
    serve.add_argument("--lan", action="store_true", help="let other devices on your network connect")
    serve.add_argument("--port", type=_number(0, 65535), metavar="N", help="the port to listen on")
    return rival


def _front_ends(command: argparse.ArgumentParser) -> None:
    either = command.add_mutually_exclusive_group()
    for front, help in (("plain", "line by line, for screen readers"), ("json", "JSON lines, for programs")):
        either.add_argument(
            f"--{front}",
            dest="front",
            action="store_const",
            const=front,
            default=argparse.SUPPRESS,
            help=help,
        )


def _simulate(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add("--games", type=_number(1, 1_000_000), metavar="N", help="games against each Rival")
    for flag, what, help in (
        ("--rival", "NAME", "a Rival to play against; every one if left out"),
        ("--player", "NAME", "a scripted player; every one if left out"),
        ("--pack", "FILE", "a pack of cards to play with"),
    ):
        add(flag, action="append", default=[], metavar=what, help=f"{help} (may be repeated)")
    add("--seed", type=_SEED, metavar="N", help="the same seed gives the same figures")
    add("--handicap", type=_number(-99, 99), metavar="N", help="the handicap to play with")
    add("--jobs", type=_number(1, 256), metavar="N", help="processes to use; one for each core if left out")


def _number(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        with suppress(ValueError):
            if low <= int(text) <= high:
                return int(text)
        raise argparse.ArgumentTypeError(f"{text[:40]!r} is not a whole number from {low} to {high}")

    return read


_SEED = _number(-(2**63), 2**64 - 1)


def main(argv: Sequence[str] | None = None) -> int:
    prepare_output()
    if sys.stdout is None:
        return _fail("Standard output is closed, so Rival has nowhere to write.")
    playing = False
    try:
        try:
            words = sys.argv[1:] if argv is None else argv
            # Plain `rival` is the usual start, and need not wait for the parser to be built.
            args = parser().parse_args(words) if words else argparse.Namespace(**_NO_WORDS)
            playing = args.command in _PLAYING
            return _run(args)
        finally:
            sys.stdout.flush()
    except RivalError as error:
        return _fail(str(error))
    except KeyboardInterrupt:
        return _fail("Stopped." + _SAVED * playing, INTERRUPTED)
    except BrokenPipeError:
        _drop_output()
        # A listing cut short by `head` is no failure worth a message.
        return _fail(f"The output was closed.{_SAVED}", PIPE_CLOSED) if playing else PIPE_CLOSED
    except OSError as error:
        _drop_output()
        return _fail(f"{error.filename or 'Input or output failed'}: {error.strerror or error}.")
    except Exception as error:
        from rival.storage.error_log import log_error

        return _fail(
            f"Rival hit an error of its own. Your games are safe. {log_error(error, 'in a command')}"
        )


def _fail(message: str, status: int = 1) -> int:
    with suppress(OSError):
        print(printable(message), file=sys.stderr)
    return status


def _drop_output() -> None:
    """Keep Python from complaining, as it exits, about output that can no longer be written."""
    with suppress(OSError, ValueError, AttributeError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _run(args: argparse.Namespace) -> int:
    if args.command in _PLAYING:
        from rival.ui.launch import launch

        return launch(
            args.command, args.front, args.id, getattr(args, "game", ""), getattr(args, "seed", None)
        )
    if args.command == "rules":
        from rival.ui.pack_commands import rules

        return rules(args.words)
    if args.command in ("simulate", "stats"):
        from rival.ui import sim_commands

        return (sim_commands.simulate(args) if args.command == "simulate" else sim_commands.stats()) or 0
    if args.command == "serve":
        from rival.ui.serve import serve

        return serve(lan=args.lan, port=args.port) or 0
    from rival.ui import game_commands as games

    match args.command:
        case "list":
            return games.list_games(args.deleted)
        case "rename":
            return games.rename(args.id, " ".join(args.name))
        case "delete":
            return games.delete(args.id)
        case "restore":
            return games.restore(args.id)
        case "export":
            return games.export(args.id, args.file, args.report, args.force)
        case "import":
            return games.import_file(args.file)
        case _:
            return games.check_file(args.file)
