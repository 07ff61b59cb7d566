"""`rival list`, `rename`, `note`, `delete` and `restore`."""

from argparse import Namespace

from rival.cli.tables import table
from rival.session import library


def list_games(args: Namespace) -> int:
    games = library.list_games(args.deleted)
    if not games:
        print(
            "No game is deleted."
            if args.deleted
            else "There is no saved game yet. Start one with `rival new`."
        )
        return 0
    rows = [("ID", "Game", "Opponent", "Progress", "Played", "Name", "Time")]
    rows += [(g.id, g.title, g.summary.opponent, g.progress, g.date, g.name, g.duration) for g in games]
    print("\n".join(table(rows, left=range(6))))
    return 0


def rename(args: Namespace) -> int:
    name = library.rename(args.id, " ".join(args.name))
    print(f'Game {args.id} is now called "{name}".' if name else f"Game {args.id} now has no name.")
    return 0


def note(args: Namespace) -> int:
    kept = library.set_note(args.id, " ".join(args.text))
    print(f'The note on game {args.id} is now "{kept}".' if kept else f"Game {args.id} now has no note.")
    return 0


def delete(args: Namespace) -> int:
    library.delete(args.id)
    print(f"Game {args.id} is deleted. `rival restore {args.id}` brings it back.")
    return 0


def restore(args: Namespace) -> int:
    library.restore(args.id)
    print(f"Game {args.id} is back. `rival resume {args.id}` opens it.")
    return 0
