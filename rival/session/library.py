"""The saved games, as a front end lists and keeps them."""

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
