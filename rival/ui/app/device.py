"""What a browser does in place of paths on a disk."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol


class Device(Protocol):
    touch: bool
    """There is a finger and no keyboard."""

    def offer(self, name: str, data: bytes) -> None:
        """Let the player download or share a file."""

    def pick(self, then: Callable[[Path], object]) -> None:
        """Let the player choose a file. `then` gets a temporary copy, and is never called if they cancel."""

    def link(self, label: str, url: str) -> None:
        """Show a link to tap."""
