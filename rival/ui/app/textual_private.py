"""All that Rival uses of Textual's private names. They are why its minor version is pinned."""

from textual._xterm_parser import XTermParser as XTermParser
from textual.app import App
from textual.driver import Driver


class QuietApp(App[None]):
    """Leaves a fault for its caller to log, where Textual would print a page of traceback."""

    fault: Exception | None = None

    def _fatal_error(self) -> None:
        self.fault = self._exception
        self._close_messages_no_wait()


def write_through(driver: Driver, file: object) -> None:
    """Have a terminal's driver write to this in place of the standard error."""
    driver._file = file  # type: ignore[attr-defined]
