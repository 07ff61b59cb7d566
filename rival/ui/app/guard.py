"""Keeps a held key or a doubled tap from acting twice. Terminals do not say that a key repeats; time does."""

from collections.abc import Callable

from textual.geometry import Offset

READING_TIME = 0.7
"""Seconds for which something new outlasts the press that brought it. Keyboards start to repeat sooner."""
DOUBLED = 0.25
"""The same for mere news, and for a tap anywhere else on the screen."""
_REPEAT_GAP = 0.12
"""Seconds between presses under which a key is being held, or has bounced."""
_THUMB = 3
"""Cells by which the halves of a double tap may differ."""


class Guard:
    def __init__(self, clock: Callable[[], float]) -> None:
        self.too_soon = False
        """The last press was dropped."""
        self.holding = False
        self._clock = clock
        self.touched: Offset | None = None
        """Where the mouse button went down."""
        self._press: str | Offset = ""
        self._moved_on = self._pressed = self._seconds = 0.0

    def admits(self, press: str | Offset) -> bool:
        """Whether a key, or a tap at a place, is meant for what is now on screen."""
        now = self._clock()
        seconds = self._wait_for(press) if self.holding else None
        self.too_soon = seconds is not None and (
            now - self._moved_on < seconds or now - self._pressed < _REPEAT_GAP
        )
        self._pressed = now
        if not self.too_soon:
            self._press, self.holding = press, False
        return not self.too_soon

    def slid_off(self, place: Offset) -> bool:
        """Letting go somewhere else calls a tap off."""
        return self.touched is not None and place.get_distance_to(self.touched) > _THUMB

    def moved_on(self, seconds: float = READING_TIME) -> None:
        """The last press has put something new on screen."""
        self.holding, self._seconds = True, seconds
        self._moved_on = self._pressed = self._clock()

    def _wait_for(self, press: str | Offset) -> float | None:
        if isinstance(press, Offset) and isinstance(self._press, Offset):
            return max(DOUBLED, self._seconds) if press.get_distance_to(self._press) <= _THUMB else DOUBLED
        return self._seconds if press == self._press else None
