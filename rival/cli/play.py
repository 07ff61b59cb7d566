"""`rival`, `rival new` and `rival resume`: open a game and hand it to a front end."""

import os
import sys
from argparse import Namespace

from rival.engine.errors import Refused
from rival.session import Session
from rival.session.library import last_game
from rival.ui.text import json_lines, plain


def launch(args: Namespace) -> int:
    command, front = args.command, args.front
    if front == "app":
        _need_terminal()
    session, notice = None, ""
    if command == "new" and args.code is not None:
        from rival.session.codes import start

        session = start(args.code, args.game)
    elif command == "new":
        session = Session.new(args.game, args.seed)
    elif command or front != "app":
        session = Session.open(args.id)
    else:
        session, notice = last_game()
    try:
        if front == "app" or session is None:
            from rival.ui.app.app import run

            return run(session, notice=notice) or 0
        return json_lines.play(session) if front == "json" else plain.play(session)
    finally:
        if session:
            session.close()


def _need_terminal() -> None:
    at_terminal = sys.stdin and sys.stdout and sys.stdin.isatty() and sys.stdout.isatty()
    # `rival serve` gives Textual a driver that talks through pipes.
    if not at_terminal and not os.environ.get("TEXTUAL_DRIVER"):
        raise Refused("The app needs a terminal. To play through pipes, add --plain or --json.")
