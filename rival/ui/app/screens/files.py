"""Every file that leaves or enters the app: by a path in a terminal, by download or picker in a browser.

`make` and `use` may run in a thread, so they must leave the screen alone.
"""

import asyncio
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from textual.app import ComposeResult

from rival.engine.errors import RivalError
from rival.engine.prompts import Text
from rival.session import library
from rival.ui.app.base import BaseApp
from rival.ui.app.drawing.spans import Span, Spans, centre, fill
from rival.ui.app.screens.form import FormScreen
from rival.ui.app.screens.page import Page
from rival.ui.app.widgets.canvas import Canvas

T = TypeVar("T")
LONGEST_PATH = 1000
Done = Callable[[str], object]
"""Hears what to tell the player."""


def give_file(app: BaseApp, title: str, name: str, make: Callable[[], bytes], done: Done) -> None:
    from rival.session import transfer

    def write(path: Path) -> str:
        transfer.write_out(path, make())
        return f"Written to {path}."

    def offer(data: bytes) -> None:
        assert app.device
        app.device.offer(name, data)
        done(f"{name} is ready to download.")

    if app.device:
        _work(app, title, make, offer, app.complain)
    else:
        _ask_path(app, title, "Write it to which file?", f"~/{name}", write, done)


def take_file(app: BaseApp, title: str, use: Callable[[Path], str], done: Done) -> None:
    """`use` returns what to tell the player."""

    def picked(path: Path) -> None:
        """The player knows the file by its name, not by the place of its temporary copy."""
        _work(
            app, title, lambda: use(path), done, lambda why: app.complain(why.replace(str(path), path.name))
        )

    if app.device:
        app.device.pick(picked)
    else:
        _ask_path(app, title, "Which file? Type its path, or drag it here.", None, use, done)


def show_progress(app: BaseApp, done: int, total: int) -> None:
    """For a `make` or a `use` that takes a while."""
    if isinstance(screen := app.screen, WorkScreen):
        screen.progress = (done, total)


def _ask_path(
    app: BaseApp,
    title: str,
    text: str,
    typed: str | None,
    use: Callable[[Path], str],
    done: Done,
    why: str = "",
) -> None:
    """After a refusal it asks again, with the reason beside the path."""

    def go_on(typed: str) -> None:
        def again(why: str) -> None:
            _ask_path(app, title, text, typed, use, done, why)

        _work(app, title, lambda: use(library.typed_path(typed)), done, again)

    note = f"~ is your home folder. A bare name is in {Path.cwd()}."
    prompt = _Path("file", text, default=typed, note=note, longest=LONGEST_PATH)
    screen = FormScreen(title, lambda asker: asker.ask(prompt))
    if why and screen.answering:
        screen.answering.refuse(why)
    app.visit(lambda: screen, go_on)


class _Path(Text):
    def _read(self, text: str) -> str:
        """Two spaces in a file's name must stay two."""
        super()._read(text)
        return text


def _work(app: BaseApp, title: str, job: Callable[[], T], then: Callable[[T], object], failed: Done) -> None:
    app.visit(
        lambda: WorkScreen(title, job),
        lambda result: failed(str(result)) if isinstance(result, RivalError) else then(result),
    )


class WorkScreen(Page[T | RivalError], Generic[T]):
    """Dismisses with the job's result or its refusal. A backup of many games takes a while."""

    HAS_PALETTE = False

    def __init__(self, title: str, job: Callable[[], T]) -> None:
        super().__init__(title)
        self.progress = (0, 0)
        self._job, self._canvas = job, Canvas(self._draw, classes="rest")

    def body(self) -> ComposeResult:
        yield self._canvas

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return False

    def on_mount(self) -> None:
        self.set_interval(0.2, self._canvas.redraw)
        self.call_after_refresh(self.run_worker, self._do_job)

    async def _do_job(self) -> None:
        try:
            # A browser's Python has no threads.
            self.dismiss(self._job() if sys.platform == "emscripten" else await asyncio.to_thread(self._job))
        except RivalError as error:
            self.dismiss(error)

    def _draw(self, width: int, height: int) -> list[Spans]:
        done, total = self.progress
        words = f"Working: {done} of {total}" if total else "Working…"
        return [*fill([], height // 2 - 1), centre([Span(words, "bold")], width)]
