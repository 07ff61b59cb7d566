"""The saved games, as a front end lists and keeps them."""

from rival.engine.errors import RivalError
from rival.session.core import Session
from rival.storage.files import typed_path
from rival.storage.saves.catalog import (
    NAME_LENGTH,
    NOTE_LENGTH,
    SavedGame,
    delete,
    list_games,
    rename,
    restore,
    saved_game,
    set_note,
    to_continue,
)
from rival.storage.saves.history import SavedStep

__all__ = [
    "NAME_LENGTH",
    "NOTE_LENGTH",
    "SavedGame",
    "SavedStep",
    "delete",
    "list_games",
    "rename",
    "restore",
    "saved_game",
    "set_note",
    "typed_path",
]


def last_game() -> tuple[Session | None, str]:
    """The game to continue, or else why it cannot be opened."""
    last = to_continue()
    try:
        return Session.open(last) if last else None, ""
    except RivalError as error:
        return None, str(error)
