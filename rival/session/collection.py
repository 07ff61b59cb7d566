"""The front ends' door to the player's own cards."""

from rival.storage.packs.collection import Collection

__all__ = ["Collection"]
