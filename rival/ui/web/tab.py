"""The app's end of a browser tab. Each message is a JSON list: its kind, and then its details.

To the page: sheet, give file and ask file. Every message from the page is answered with a sheet.
"""

import json
import re
import time
from base64 import b64decode, b64encode
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from rival.session.library import last_game
from rival.session.reference import cause, log_error
from rival.ui.pages.sheet import Sheet, Words
from rival.ui.pages.shell import Shell
from rival.ui.web.drawing.controls import BROWSER_KEYS, Controls
from rival.ui.web.drawing.sheet import Shape, draw_sheet

_TYPES = {".csv": "text/csv", ".json": "application/json", ".zip": "application/zip"}


class Tab:
    """It is also the shell's `Browser`."""

    def __init__(self, send: Callable[[str], object], resume: bool = False) -> None:
        """It starts at the menu, or with `resume` in the last game."""
        self._send = send
        self._shape, self._tone = Shape(), "rival"
        self._controls = Controls()
        self._spoken: tuple[object, int] = (None, 0)
        self._picked: Callable[[Path], object] | None = None
        self._uploads: TemporaryDirectory[str] | None = None
        session, notice = last_game()
        self.shell = Shell(session, self)
        with self.shell.acting():
            if session and resume:
                self.shell.play(session)
            if notice:
                self.shell.complain(notice)

    def close(self) -> None:
        self.shell.quit()
        if self._uploads:
            self._uploads.cleanup()

    def receive(self, text: str) -> None:
        """Anything that is not one of the page's messages is ignored."""
        try:
            message = json.loads(text)
        except (ValueError, RecursionError):
            return
        shell, sheet = self.shell, self.shell.sheet
        match message:
            case ["hello", bool(wide), bool(sideways)]:
                self._shape = Shape(wide, sideways)
                with shell.acting(keep_notices=True):
                    shell.page.shown()  # The game may have gone on in another window.
            case ["tap", sheet.moment, str(name), bool(near)] if name in self._controls.named:
                shell.tap(self._controls.named[name], near)
            case ["press", str(key)] if key:
                shell.press(key)
            case ["type", int(version), str(typed)] if sheet.field and sheet.field.version == version:
                shell.type(typed.encode(errors="replace").decode())
            case ["point", sheet.moment, int(place)] if 0 <= place < len(sheet.items):
                shell.point(place)
            case ["follow", sheet.moment, str(address)]:
                shell.follow(address)
            case ["back", sheet.moment]:
                shell.back()
            case ["tick", sheet.moment]:
                shell.tick()
            case ["file", str(name), str(data)]:
                self._import(name, data)
            case ["backup"]:
                self._back_up()
        try:
            self._show(shell.sheet)
        except Exception as error:  # Back must still lead out of it, to the menu and a backup.
            fault = [Words(log_error(error, "drawing a page"), tone="bad")]
            sheet = shell.sheet
            self._show(
                Sheet(title="Something went wrong", blocks=fault, depth=sheet.depth, moment=sheet.moment)
            )

    def offer(self, name: str, data: bytes) -> None:
        self._tell("give file", name, _TYPES.get(Path(name).suffix, "text/plain"), b64encode(data).decode())

    def pick(self, then: Callable[[Path], object]) -> None:
        self._picked = then
        self._tell("ask file")

    def _tell(self, *message: object) -> None:
        self._send(json.dumps(message, separators=(",", ":")))

    def _show(self, sheet: Sheet) -> None:
        self._controls = Controls()
        if sheet.step or sheet.cover:  # The pages over a game keep its opponent's colour.
            self._tone = sheet.step.opponent.tone if sheet.step else "rival"
        preferences, session = self.shell.preferences, self.shell.session
        keys = {key for action in sheet.every_action() for key in action.keys} | {"enter", "escape"}
        if sheet.items or sheet.question:
            keys |= {"up", "down", "left", "right"}
        shown = {
            "elements": draw_sheet(sheet, self._controls, self._shape),
            "moment": sheet.moment,
            "depth": sheet.depth,
            "wake": sheet.wake,
            "keys": sorted(keys - BROWSER_KEYS),
            "theme": preferences.theme,
            "tone": self._tone,
            "place": "game" if sheet.step else "menu" if sheet.cover else "other",
            "awake": bool(session and session.prompt and not sheet.cover),
            "speech": self._unsaid(sheet) if preferences.speech == "on" else None,
        }
        self._tell("sheet", shown)

    def _unsaid(self, sheet: Sheet) -> tuple[list[str], bool]:
        """Each line once, however often its step is shown, and whether that step is a new one."""
        if not (sheet.step and (session := self.shell.session)):
            return [], False
        step, count = self._spoken
        self._spoken = ((session.id, session.head.revision), len(sheet.step.said))
        afresh = step != self._spoken[0]
        return [line.text for line in sheet.step.said[0 if afresh else count :]], afresh

    def _import(self, name: str, data: str) -> None:
        then, self._picked = self._picked, None
        if then is None:
            return
        try:
            self._uploads = self._uploads or TemporaryDirectory(prefix="rival-import-")
            # The name is kept for messages and for its ending. It must not lead out of the folder.
            path = Path(self._uploads.name, re.sub(r"[^\w.() -]", "_", name)[-60:].strip(". ") or "file")
            path.write_bytes(b64decode(data))
        except OSError as error:
            self.shell.complain(f"The file could not be received: {cause(error)}.")
        except ValueError:
            self.shell.complain("The file did not arrive whole. Choose it again.")
        else:
            then(path)

    def _back_up(self) -> None:
        """For the page's own warnings about storage, which can come over any screen."""
        from rival.session.backup import backup

        with self.shell.acting():
            self.offer(time.strftime("rival-backup-%Y-%m-%d.zip"), backup().data)
