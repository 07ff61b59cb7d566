"""`rival`, `rival new` and `rival resume`: open a game and hand it to a front end."""

import sys
from argparse import Namespace
from contextlib import closing, nullcontext

from rival.engine.errors import Refused
from rival.session import Session
from rival.session.library import last_game


def launch(args: Namespace) -> int:
    if args.front == "app":
        return _run_app(args)
    from rival.ui.text import json_lines, plain

    with closing(_session(args)) as session:
        (json_lines if args.front == "json" else plain).play(session)
    return 0


def _run_app(args: Namespace) -> int:
    if not (sys.stdin and sys.stdout.isatty() and sys.stdin.isatty()):
        raise Refused("The app needs a terminal. To play through pipes, add --plain or --json.")
    from rival.ui.app.app import run

    if args.command == "new" and args.code is None:
        return run(None, new=args.game, seed=args.seed)
    session, notice = (_session(args), "") if args.command else last_game()
    with closing(session) if session else nullcontext():
        return run(session, notice)


def _session(args: Namespace) -> Session:
    if args.command != "new":
        return Session.open(args.id)
    if args.code is None:
        return Session.new(args.game, args.seed)
    from rival.session.codes import start

    return start(args.code, args.game)
