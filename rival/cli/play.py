"""`rival`, `rival new` and `rival resume`: open a game and hand it to a front end."""

import gc
import os
import sys
from types import ModuleType

from rival.engine.errors import Refused, RivalError

_KNOWN_PYDANTIC = ("2.14.",)


def launch(
    command: str | None = None,
    front: str = "app",
    id: str | None = None,
    game: str = "",
    seed: int | None = None,
) -> int:
    if front == "app":
        _need_terminal()
        gc.disable()  # Start-up makes many objects and no garbage. The app turns it on at its first frame.
    _skip_pydantic_plugins()
    from rival.session import Session
    from rival.storage.saves.catalog import last_played

    session, notice = None, ""
    if command == "new":
        session = Session.new(game, seed)
    elif command or front != "app":
        session = Session.open(id)
    elif (last := last_played()) is not None:
        try:
            session = Session.open(last)
        except RivalError as error:
            notice = str(error)
    try:
        if front == "app" or session is None:
            from rival.ui.app.app import run

            return run(session, notice=notice) or 0
        if front == "json":
            from rival.ui.text import json_lines

            return json_lines.play(session)
        from rival.ui.text import plain

        return plain.play(session)
    finally:
        if session:
            session.close()


def _skip_pydantic_plugins() -> None:
    """Looking for them reads the metadata of every installed package."""
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    from pydantic import VERSION

    # Even then, its loader takes 11 ms to import. It is private, so only known versions get a stand-in.
    if VERSION.startswith(_KNOWN_PYDANTIC):
        loader = ModuleType("pydantic.plugin._loader")
        vars(loader)["get_plugins"] = tuple
        sys.modules.setdefault(loader.__name__, loader)


def _need_terminal() -> None:
    at_terminal = sys.stdin and sys.stdout and sys.stdin.isatty() and sys.stdout.isatty()
    # `rival serve` gives Textual a driver that talks through pipes.
    if not at_terminal and not os.environ.get("TEXTUAL_DRIVER"):
        raise Refused("The app needs a terminal. To play through pipes, add --plain or --json.")
