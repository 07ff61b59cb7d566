"""What the tests do with the page in any browser: read it, tap it, and wait."""

import os
import shutil
import time
from base64 import b64decode
from functools import partial
from math import dist
from operator import itemgetter

from rival.ui.pages.guard import DOUBLED, READING_TIME

WIDTH, HEIGHT = 390, 844
PATIENCE = int(os.environ.get("RIVAL_PATIENCE", 60))
"""Seconds to wait for what should come. Only a failing test waits so long."""
_THUMB = 64
"""Pixels within which two taps may be the halves of a double one."""
_STATE = """async () => {
    const { shown } = await import(new URL("screen.js", document.baseURI));
    const words = (all) => [...document.querySelectorAll(all)].map((it) => it.innerText).join(" ");
    const odds = words("h1").startsWith("Odds");
    return {
        sheet: shown && JSON.stringify([shown.moment, shown.elements]),
        busy: !shown || (history.state?.depth ?? 0) !== shown.depth || (shown.wake !== null && !odds),
        depth: shown?.depth,
        title: document.querySelector("h1")?.firstChild.textContent,
        asked: document.querySelector(".question")?.dataset.id,
        notice: words("dialog[open]"),
        text: words("#app"),
    };
}"""
_FIND = """(label) => {
    const scope = ["dialog:modal", "dialog[open]", "body"]
        .map((it) => document.querySelector(it)).find(Boolean);
    const name = (it) => it.ariaLabel ?? (it.querySelector(".name") ?? it).textContent;
    const all = [...scope.querySelectorAll("button, a")].filter((it) => it.checkVisibility());
    const found = all.find((it) => [label, `1 ${label}`].includes(it.dataset.do) || name(it) === label)
        ?? all.find((it) => it.textContent.includes(label));
    if (!found) return null;
    const corners = () => {
        const { left, right, top, bottom } = found.getClientRects()[0];
        return [left + 8, right - 8].map((x) => [x, (top + bottom) / 2]);
    };
    const hit = (place) => found.contains(document.elementFromPoint(...place));
    if (!corners().every(hit)) found.scrollIntoView({ block: "center" });
    return corners().every(hit) ? corners() : null;
}"""
_STORED = """async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open(`rival ${location.pathname}`));
    const files = database.transaction("files").objectStore("files");
    const [paths, records] = await Promise.all([done(files.getAllKeys()), done(files.getAll())]);
    database.close();
    return paths.map((path, place) => [path, records[place].bytes.toBase64()]);
}"""


class Tab:
    """A browser gives `run(function, argument)`, `touch(x, y)`, `write(text)` and `go_back()`."""

    _tapped, _changed = (-WIDTH, 0), 0.0

    @property
    def state(self):
        return self.run(_STATE)

    @property
    def text(self):
        return " ".join(self.state["text"].split())

    @property
    def notice(self):
        return " ".join(self.state["notice"].split())

    @property
    def on_device(self):
        return self.run("() => Boolean(document.querySelector('link[rel=manifest]'))")

    def texts(self, selector):
        return self.run("(all) => [...document.querySelectorAll(all)].map((it) => it.textContent)", selector)

    def until(self, ready, what="it"):
        deadline = time.monotonic() + PATIENCE
        while not (found := ready()):
            assert time.monotonic() < deadline, f"No sign of {what}:\n{self.notice}\n{self.text}"
            time.sleep(0.02)
        return found

    def sees(self, words):
        self.until(lambda: not self.notice and words in self.text, repr(words))

    def is_told(self, words):
        self.until(lambda: words in self.notice, f"a notice with {words!r}")

    def aim(self, label):
        """Where to tap, once the screen has stood for as long as the app's guard against double taps asks."""
        places = self.until(lambda: self.run(_FIND, label), repr(label))
        place = max(places, key=lambda place: dist(place, self._tapped))
        wait = READING_TIME if dist(place, self._tapped) < _THUMB else DOUBLED
        time.sleep(max(0, self._changed + wait - time.monotonic()))
        self._tapped = place
        return place

    def tap(self, *labels):
        """Tap each, and wait for the page to answer."""
        for label in labels:
            self.act(partial(self.touch, *self.aim(label)), f"an answer to {label!r}")

    def choose(self, label):
        """Tap a button of the page's own."""
        self.touch(*self.until(lambda: self.run(_FIND, label), repr(label))[0])

    def back(self):
        self.act(self.go_back, "an answer to Back")

    def type(self, text):
        self.until(lambda: self.run("() => document.activeElement.id") == "field", "the field's focus")
        self.act(lambda: self.write(text), "an answer to the typing")
        sent = "() => field.dataset.text === field.value"
        self.until(lambda: self.run(sent), "the app to have the text")

    def act(self, deed, what):
        shows = itemgetter("sheet", "notice")
        before = shows(self.state)
        deed()
        self.until(lambda: shows(now := self.state) != before and not now["busy"], what)
        self._changed = time.monotonic()

    def copy_storage_to(self, home):
        """Make a data folder the same as what the site has in the browser's storage."""
        shutil.rmtree(home, ignore_errors=True)
        for name, data in self.run(_STORED):
            (home / name).parent.mkdir(parents=True, exist_ok=True)
            (home / name).write_bytes(b64decode(data))
