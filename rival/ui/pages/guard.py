"""Keeps a held key or a doubled tap from acting twice. Terminals do not say that a key repeats; time does."""

from collections.abc import Callable

READING_TIME = 0.7
"""Seconds for which an order outlasts the press that brought it. Keyboards start to repeat sooner."""
DOUBLED = 0.25
"""The same for mere news, and for a tap anywhere else on the screen."""
TAP = "tap"
_REPEAT_GAP = 0.12
"""Seconds between presses under which a key is being held, or has bounced."""


class Guard:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._last = ""
        self._moved_on = self._pressed = self._seconds = 0.0

    def admits(self, press: str, near: bool = True) -> bool:
        """Whether a key or a tap is meant for what is now on screen. A tap may be `near` the last."""
        now = self._clock()
        seconds = self._seconds if near else min(self._seconds, DOUBLED)
        too_soon = now - self._moved_on < seconds or now - self._pressed < _REPEAT_GAP
        self._pressed = now
        if self._seconds and press == self._last and too_soon:
            return False
        self._last, self._seconds = press, 0
        return True

    def moved_on(self, seconds: float) -> None:
        """The last press has put something new on screen."""
        self._seconds = seconds
        self._moved_on = self._pressed = self._clock()
