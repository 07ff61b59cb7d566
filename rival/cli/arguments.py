"""The commands and flags of `rival`."""

import argparse
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NoReturn

from rival import __version__
from rival.games import registry
from rival.ui.text.terminal import printable

MISUSED = 2
PLAY = "rival.cli.play:launch"
_Command = Callable[..., argparse.ArgumentParser]


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(MISUSED, f"{self.prog}: {printable(message)}. See `{self.prog} --help`.\n")


def parse(words: Sequence[str] | None) -> argparse.Namespace:
    rival = parser()
    args = rival.parse_args(words)
    if args.command == "new" and not args.game and args.code is None:
        rival.error(f"new needs --code, or else this is required: game ({' or '.join(registry.GAMES)})")
    return args


def parser() -> argparse.ArgumentParser:
    rival = _Parser(
        prog="rival",
        description="Runs the opponent while you play Wonderland's War or Wendake alone. "
        "With no command, it opens your last game, or the menu.",
        epilog="Games and cards are kept in your user data folder, or in RIVAL_HOME if that is set.",
        allow_abbrev=False,
    )
    rival.add_argument("--version", action="version", version=f"rival {__version__}")
    rival.set_defaults(run=PLAY, front="app", id=None)
    _front_ends(rival)
    commands = rival.add_subparsers(dest="command", metavar="COMMAND", title="commands")

    def command(name: str, run: str, help: str, id: bool = False) -> argparse.ArgumentParser:
        sub = commands.add_parser(
            name, help=help, description=f"{help[0].upper()}{help[1:]}.", allow_abbrev=False
        )
        sub.set_defaults(run=f"rival.cli.{run}")
        if id:
            sub.add_argument("id", metavar="ID", help="the game's number, from `rival list`")
        return sub

    _playing(command)
    _saved_games(command)
    _files(command)
    command("rules", "rules:rules", "look up a rule or a ruling").add_argument(
        "words", nargs="*", metavar="WORDS"
    )
    stats = command("stats", "figures:stats", "show your record of plays, wins and scores")
    stats.add_argument(
        "--csv", nargs="?", const="-", metavar="FILE", help="one row a play, for a spreadsheet"
    )
    _force(stats)
    _simulate(command("simulate", "figures:simulate", "play many games against scripted players"))
    serve = command("serve", "web:serve", "show the app in a browser, such as your phone's")
    serve.add_argument("--lan", action="store_true", help="let other devices on your network connect")
    serve.add_argument("--port", type=_number(0, 65535), metavar="N", help="the port to listen on")
    site = command("site", "web:build_site", "build the app as a static site, which runs on a phone alone")
    site.add_argument("folder", metavar="DIR")
    return rival


def _playing(command: _Command) -> None:
    new = command("new", "play:launch", "start a game; its first questions are the setup")
    new.add_argument("game", nargs="?", type=str.lower, choices=list(registry.GAMES))
    either = new.add_mutually_exclusive_group()
    either.add_argument(
        "--seed", type=_SEED, metavar="N", help="the same seed and answers give the same game"
    )
    either.add_argument("--code", help="start the challenge of a finished game's code; it names the game")
    _front_ends(new)
    resume = command("resume", "play:launch", "go on with a saved game")
    resume.add_argument(
        "id", nargs="?", metavar="ID", help="the game's number; the last one played if left out"
    )
    _front_ends(resume)


def _saved_games(command: _Command) -> None:
    listed = command("list", "games:list_games", "list your games")
    listed.add_argument("--deleted", action="store_true", help="list the deleted ones")
    command("rename", "games:rename", "name a game", id=True).add_argument("name", nargs="+", metavar="NAME")
    command("note", "games:note", "keep a note on a game", id=True).add_argument(
        "text", nargs="+", metavar="TEXT"
    )
    command("delete", "games:delete", "delete a game; it can be restored", id=True)
    command("restore", "games:restore", "bring back a deleted game", id=True)


def _files(command: _Command) -> None:
    export = command("export", "transfer:export", "write a game as JSON, a play report or a link", id=True)
    export.add_argument(
        "file",
        nargs="?",
        metavar="FILE",
        help="standard output if left out; .md gives a report, and .csv a row",
    )
    either = export.add_mutually_exclusive_group()
    either.add_argument("--report", action="store_true", help="write a play report in Markdown")
    either.add_argument("--bgstats", action="store_true", help="give a link that logs the play in BG Stats")
    _force(export)
    backup = command("backup", "transfer:back_up", "write all games, cards and settings as one file")
    backup.add_argument("file", metavar="FILE")
    _force(backup)
    merge = command("import", "transfer:import_file", "merge a backup, an exported game or a pack of cards")
    merge.add_argument("file", metavar="FILE")
    check = command(
        "check", "transfer:check", "check a backup, an exported game or a pack, and store nothing"
    )
    check.add_argument("file", metavar="FILE")
    check.add_argument("--json", dest="as_json", action="store_true", help="list its faults and sound cards")


def _force(command: argparse.ArgumentParser) -> None:
    command.add_argument("--force", action="store_true", help="replace FILE, whatever it holds")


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
    add("--allies", default="A", metavar="SET", help="ally set A to E, or five letters for a mix: ABCDE")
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
