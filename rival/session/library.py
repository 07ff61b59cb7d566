"""The saved games, as a front end lists and keeps them."""

from rival.engine.errors import RivalError
from rival.session.core import Session
from rival.storage.saves.catalog import (
    NAME_LENGTH,
    SavedGame,
    delete,
    last_played,
    list_games,
    rename,
    restore,
)
from rival.storage.saves.history import SavedStep

__all__ = [
    "NAME_LENGTH",
    "SavedGame",
    "SavedStep",
    "delete",
    "last_played",
    "list_games",
    "rename",
    "restore",
]


def last_game() -> tuple[Session | None, str]:
    """The game to continue, or else why it cannot be opened."""
    try:
        return Session.open(id) if (id := last_played()) else None, ""
    except RivalError as error:
        return None, str(error)
