"""Every file that leaves or enters the app: by a path in a terminal, by download or picker in a browser."""

from collections.abc import Callable
from pathlib import Path

from rival.engine.asking import Asker
from rival.engine.errors import RivalError
from rival.engine.prompts import Text
from rival.session import library, transfer
from rival.ui.app.base import BaseApp
from rival.ui.app.screens.form import FormScreen

LONGEST_PATH = 1000
Done = Callable[[str], object]
"""Hears what to tell the player."""


def give_file(app: BaseApp, title: str, name: str, make: Callable[[], bytes], done: Done) -> None:
    def form(asker: Asker) -> str:
        path = _ask_path(asker, "Write it to which file?", f"~/{name}")
        transfer.write_out(path, make())
        return f"Written to {path}."

    if app.device is None:
        app.visit(lambda: FormScreen(title, form), done)
        return
    try:
        app.device.offer(name, make())
    except RivalError as error:
        app.complain(str(error))
    else:
        done(f"{name} is ready to download.")


def take_file(app: BaseApp, title: str, use: Callable[[Path], str], done: Done) -> None:
    """`use` returns what to tell the player. In a terminal, its refusal shows beside the path."""

    def picked(path: Path) -> None:
        try:
            done(use(path))
        except RivalError as error:
            app.complain(str(error))

    if app.device:
        app.device.pick(picked)
    else:
        question = "Which file? Type its path, or drag it here."
        app.visit(lambda: FormScreen(title, lambda asker: use(_ask_path(asker, question, None))), done)


def _ask_path(asker: Asker, text: str, default: str | None) -> Path:
    note = f"~ is your home folder. A bare name is in {Path.cwd()}."
    return library.typed_path(
        asker.ask(_Path("file", text, default=default, note=note, longest=LONGEST_PATH))
    )


class _Path(Text):
    def _read(self, text: str) -> str:
        """Two spaces in a file's name must stay two."""
        super()._read(text)
        return text
