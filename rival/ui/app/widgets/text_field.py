"""A line of the player's own text."""

from collections.abc import Callable
from typing import Any

from textual.geometry import Region
from textual.widgets import Input
from textual.widgets.input import Selection


class TextField(Input):
    """`changed` hears of each edit before the next key is read. Typing replaces the first `value`."""

    def __init__(
        self,
        changed: Callable[[str], object] = str,
        value: str = "",
        placeholder: str = "",
        longest: int = 1000,
        **options: Any,
    ) -> None:
        super().__init__(placeholder=placeholder, compact=True, select_on_focus=False, **options)
        self.cursor_blink = False
        self._changed, self._first, self._longest = changed, value, longest

    def on_mount(self) -> None:
        if self._first:
            self.suggest(self._first)

    def watch_value(self, value: str) -> None:
        self._changed(value)

    def suggest(self, text: str) -> None:
        """Show a text that typing replaces."""
        self.value = text
        self.selection = Selection(0, len(text))

    def put(self, text: str) -> None:
        """Type or paste at the cursor."""
        line = "".join(
            character for character in " ".join(text.splitlines()).expandtabs(1) if character >= " "
        )
        room = self._longest - len(self.value) + len(self.selected_text)
        self.replace(line[: max(0, room)], *sorted(self.selection))

    def cover(self, region: Region | None) -> None:
        """Float over a region of the screen, or hide."""
        self.display = region is not None
        if region is not None:
            self.add_class("-floating")
            self.styles.offset, self.styles.width = region.offset, region.width
            self.screen.set_focus(self, scroll_visible=False)
