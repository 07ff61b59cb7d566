"""`rival list`, `rename`, `note`, `delete` and `restore`."""

from argparse import Namespace

from rival.cli.tables import table
from rival.session import library
from rival.session.core import NO_GAME


def list_games(args: Namespace) -> None:
    games = library.list_games(args.deleted)
    if not games:
        print("No game is deleted." if args.deleted else NO_GAME)
        return
    rows = [("ID", "Game", "Opponent", "Progress", "Played", "Name", "Time")]
    rows += [(g.id, g.title, g.summary.opponent, g.progress, g.date, g.name, g.duration) for g in games]
    print("\n".join(table(rows, left=range(6))))


def rename(args: Namespace) -> None:
    name = library.rename(args.id, " ".join(args.name))
    print(f'Game {args.id} is now called "{name}".' if name else f"Game {args.id} now has no name.")


def note(args: Namespace) -> None:
    kept = library.set_note(args.id, " ".join(args.text))
    print(f'The note on game {args.id} is now "{kept}".' if kept else f"Game {args.id} now has no note.")


def delete(args: Namespace) -> None:
    library.delete(args.id)
    print(f"Game {args.id} is deleted. `rival restore {args.id}` brings it back.")


def restore(args: Namespace) -> None:
    library.restore(args.id)
    print(f"Game {args.id} is back. `rival resume {args.id}` opens it.")
