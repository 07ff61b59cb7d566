"""The front ends' door to the player's own cards."""

from rival.storage.packs.collection import Collection, Earlier
from rival.storage.packs.merging import Conflict

__all__ = ["Collection", "Conflict", "Earlier"]
