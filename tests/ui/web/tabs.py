"""What the tests do with the page in any browser: read its screen and its outline, and wait."""

import os
import re
import shutil
import time
from base64 import b64decode
from math import dist

import pyte

from rival.ui.app.guard import DOUBLED, READING_TIME

WIDTH, HEIGHT = 390, 844
PATIENCE = int(os.environ.get("RIVAL_PATIENCE", 60))
"""Seconds to wait for what should come. Only a failing test waits so long."""
_THUMB = 80
"""Pixels within which two taps may be the halves of a double one."""
_FRAMES = """async () => {
    const { terminal } = await import(new URL("terminal.js", document.baseURI));
    const box = document.querySelector(".xterm-screen")?.getBoundingClientRect().toJSON();
    return [terminal.size, box, performance.timeOrigin, window.frames_?.splice(0).join("") ?? ""];
}"""
RECORD_FRAMES = """
    window.frames_ = [];
    const encode = TextEncoder.prototype.encode;
    TextEncoder.prototype.encode = function (text) {
        if (text.includes("\\x1b[")) frames_.push(text);
        return encode.call(this, text);
    };
"""
"""Must run before the app's first frame. The page encodes each frame for its terminal, and nothing else."""
_STORED = """async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open(`rival ${location.pathname}`));
    const files = database.transaction("files").objectStore("files");
    const [paths, records] = await Promise.all([done(files.getAllKeys()), done(files.getAll())]);
    database.close();
    return paths.map((path, place) => [path, records[place].bytes.toBase64()]);
}"""


class Tab:
    """A browser gives `run(function, argument)` and `touch(x, y)`."""

    _load = None
    _tapped = (-WIDTH, 0)

    def texts(self, selector):
        visible = "[...document.querySelectorAll(selector)].filter((each) => !each.closest('[hidden]'))"
        return self.run(f"(selector) => {visible}.map((each) => each.textContent)", selector)

    @property
    def rows(self):
        """The frames that the terminal was given, as a terminal shows them."""
        size, self.box, load, frames = self.run(_FRAMES)
        if load != self._load:
            self._load, self._screen = load, pyte.Screen(80, 24)
        self._screen.resize(size["height"], size["width"])
        pyte.Stream(self._screen).feed(frames)
        if self._screen.dirty:
            self._rows, self._changed = self._screen.display, time.monotonic()
            self._screen.dirty.clear()
        return self._rows

    @property
    def text(self):
        """The screen's words, however they are wrapped."""
        return " ".join(re.sub("[\u2500-\u259f]", " ", " ".join(self.rows)).split())

    @property
    def notice(self):
        return " ".join(self.texts("#notice p, #banner, dialog p"))

    @property
    def on_device(self):
        return self.run("() => Boolean(document.querySelector('link[rel=manifest]'))")

    @property
    def question(self):
        return self.texts("#question")[0]

    def until(self, ready, what="it"):
        deadline = time.monotonic() + PATIENCE
        while not (found := ready()):
            assert time.monotonic() < deadline, "\n".join([f"No sign of {what}:", self.notice, *self.rows])
            time.sleep(0.05)
        return found

    def sees(self, words):
        self.until(lambda: not self.notice and words in self.text, repr(words))

    def is_told(self, words):
        self.until(lambda: words in self.notice, f"a notice with {words!r}")

    def find(self, label):
        """The middle of a target with this label, or else of the lowest such words, in pixels."""
        words = re.escape(label)

        def place():
            upwards = list(enumerate(self.rows))[::-1]
            patterns = (
                rf"(?<=[│┃]) *{words} *(?=[│┃])",
                rf"(?:^|(?<=  )){words}(?=  | ?$)",
                rf"(?<!\w){words}(?!\w)",
            )
            found = ((y, at) for pattern in patterns for y, row in upwards if (at := re.search(pattern, row)))
            return next(found, None)

        row, at = self.until(place, repr(label))
        return (
            self.box["x"] + self.box["width"] * (at.start() + at.end()) / 2 / len(self._rows[0]),
            self.box["y"] + self.box["height"] * (row + 0.5) / len(self._rows),
        )

    def aim(self, label):
        """Where to tap, once the screen has stood for as long as the app's guard against double taps asks."""

        def place():
            found = self.find(label)
            stood = time.monotonic() - self._changed
            return stood > (READING_TIME if dist(found, self._tapped) < _THUMB else DOUBLED) and found

        self._tapped = self.until(place, "the screen to stand still")
        return self._tapped

    def tap(self, label):
        """Tap, and wait for the page to answer."""
        place = self.aim(label)
        before = (self._rows, self.notice)
        self.touch(*place)
        self.until(lambda: (self.rows, self.notice) != before, f"an answer to {label!r}")
        self._changed = time.monotonic()

    def copy_storage_to(self, home):
        """Make a data folder the same as what the site has in the browser's storage."""
        shutil.rmtree(home, ignore_errors=True)
        for name, data in self.run(_STORED):
            (home / name).parent.mkdir(parents=True, exist_ok=True)
            (home / name).write_bytes(b64decode(data))
