"""Every file that leaves or enters the app: by a path in a terminal, by download or picker in a browser.

A job may run in a thread, so it must leave the pages alone.
"""

import sys
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from threading import Thread
from typing import Any, Generic, TypeVar

from rival.engine.errors import Refused, RivalError
from rival.engine.panels import Bar, Track
from rival.engine.prompts import Text
from rival.session import backup, library, transfer
from rival.session.reference import Preferences
from rival.ui.pages.form import Form
from rival.ui.pages.page import Page, Reading
from rival.ui.pages.sheet import Action, Sheet, Words
from rival.ui.pages.shell import Shell

T = TypeVar("T")
Progress = Callable[[int, int], None]
"""Hears how many are done, and of how many."""
PathJob = Callable[[Path, Progress], T]
LONGEST_PATH = 1000


def give_file(
    shell: Shell, title: str, name: str, make: Callable[[Progress], bytes], note: Callable[[], str] = str
) -> None:
    """`note` adds to what the player is told afterwards."""

    def write(path: Path, progress: Progress) -> Path:
        transfer.write_out(path, make(progress))
        return path

    def offer(data: bytes) -> None:
        assert shell.browser
        shell.browser.offer(name, data)
        shell.tell(f"{name} is ready. {note()}".strip())

    def written(path: Path) -> None:
        shell.tell(f"Written to {path}. {note()}".strip())

    if shell.browser:
        shell.open(Work(shell, title, make, offer))
    else:
        prompt = _Path("file", "Write it to which file?", default=f"~/{name}")
        shell.open(_PathPage(shell, title, prompt, write, written))


def import_file(shell: Shell, title: str = "Import a backup, a game or a pack") -> None:
    def picked(path: Path) -> None:
        def job(progress: Progress) -> backup.Imported:
            try:
                return backup.import_any(path, progress)
            except RivalError as error:
                # The player knows the file by its name, not by the place of its copy.
                raise RivalError(str(error).replace(str(path), path.name)) from error

        with shell.acting():
            shell.open(Work(shell, title, job, report))

    def report(result: backup.Imported) -> None:
        shell.preferences = Preferences.load()
        blocks = [Words(result.message, "strong")]
        parts = {"Changed on both devices": result.conflicts, "What changed": result.changes}
        for heading, lines in parts.items():
            if lines:
                blocks += [Words(heading, "heading"), *map(Words, lines)]
        done = Action("Done", lambda: shell.page.back(), ("enter",), strong=True)
        shell.open(Reading(shell, "Imported", blocks, actions=[done]))

    if shell.browser:
        shell.browser.pick(picked)
    else:
        prompt = _Path("file", "Which file or folder? Type its path, or drag it here.")
        shell.open(_PathPage(shell, title, prompt, backup.import_any, report))


class _Path(Text):
    def _read(self, text: str) -> str:
        """Two spaces in a file's name must stay two."""
        super()._read(text)
        return text


class _PathPage(Form[Any]):
    """It stays under the job, so that a refusal is seen beside the path."""

    def __init__(
        self, shell: Shell, title: str, prompt: Text, job: PathJob[T], then: Callable[[T], object]
    ) -> None:
        prompt.note, prompt.longest = f"~ is your home folder. A bare name is in {Path.cwd()}.", LONGEST_PATH
        super().__init__(shell, title, lambda asker: asker.ask(prompt), then)
        self._job = job

    def finish(self, result: str) -> None:
        job = partial(self._job, library.typed_path(result))
        self.shell.open(Work(self.shell, self.title, job, super().finish))


class Work(Page, Generic[T]):
    """Stands while a job runs. A backup of many games takes a while."""

    def __init__(
        self, shell: Shell, title: str, job: Callable[[Progress], T], then: Callable[[T], object]
    ) -> None:
        super().__init__(shell)
        self._title, self._job, self._then = title, job, then
        self._done, self._total = 0, 0
        self._result: Future[T] = Future()

    def sheet(self) -> Sheet:
        bar = Track(title="Working", bars=[Bar("Done", self._done, self._total, "good", f"of {self._total}")])
        return Sheet(
            title=self._title, blocks=[bar if self._total else Words("Working…")], back="", wake=0.05
        )

    def tick(self) -> None:
        if not (self._result.running() or self._result.done()):
            self._result.set_running_or_notify_cancel()
            if sys.platform == "emscripten":  # A browser's Python has no threads.
                self._run()
            else:
                Thread(target=self._run).start()
        if self._result.done():
            self.shell.close(self)
            try:
                result = self._result.result()
            except RivalError as error:
                raise Refused(str(error)) from error
            self._then(result)

    def _run(self) -> None:
        try:
            self._result.set_result(self._job(self._progress))
        except Exception as error:
            self._result.set_exception(error)

    def _progress(self, done: int, total: int) -> None:
        self._done, self._total = done, total
