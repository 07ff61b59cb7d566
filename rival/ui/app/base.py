"""The app as its screens and widgets know it. It imports none of them."""

from abc import abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar, cast

from textual.dom import DOMNode
from textual.screen import Screen

from rival.engine.errors import RivalError
from rival.session import Session
from rival.session.reference import Preferences
from rival.ui.app.device import Device
from rival.ui.app.drawing.room import NARROW, TOUCH_ROWS, keyless
from rival.ui.app.guard import Guard
from rival.ui.app.textual_private import QuietApp

T = TypeVar("T")


class BaseApp(QuietApp):
    session: Session | None
    preferences: Preferences
    clock: Callable[[], float]
    guard: Guard
    device: Device | None
    """None in a terminal."""
    caps_lock = False
    """The last letter pressed as a command was a capital, which only Redo needs."""

    @property
    def narrow(self) -> bool:
        return self.size.width < NARROW

    @property
    def keyless(self) -> bool:
        """Whether the names of keys are only noise here."""
        return keyless()

    @property
    def touch(self) -> bool:
        wanted = self.preferences.touch
        if wanted == "auto":
            wanted = "on" if self.narrow or self.keyless else "off"
        return wanted == "on" and self.size.height >= TOUCH_ROWS

    def visit(self, make: Callable[[], Screen[T]], then: Callable[[T], object] | None = None) -> None:
        """Open a screen over this one, or say why it cannot be opened. `then` gets its result, if any."""

        def closed(result: T | None) -> None:
            if then and result is not None:
                then(result)

        with self.complaining():
            self.push_screen(make(), closed)

    @contextmanager
    def complaining(self) -> Iterator[None]:
        """Tell the player of a failure, and go on."""
        try:
            yield
        except RivalError as error:
            self.complain(str(error))

    def complain(self, message: str) -> None:
        self.notify(message, severity="error", timeout=20, markup=False)

    @abstractmethod
    def keep(self, change: Callable[[], None]) -> None:
        """Change the preferences and follow them. If they cannot be saved, they last until the app closes."""

    @abstractmethod
    def action_open(self, name: str) -> None:
        """Open a screen by its name."""

    @abstractmethod
    def action_new(self, game: str) -> None: ...

    @abstractmethod
    def action_rematch(self) -> None: ...

    @abstractmethod
    def action_resume(self) -> None: ...

    @abstractmethod
    def action_palette(self) -> None: ...


def rival_of(node: DOMNode) -> BaseApp:
    return cast(BaseApp, node.app)
