"""The site's speed in Chromium: python -m tests.bench.site [DIR]

It builds the site, unless DIR has one. Starts of the site and of a bare Pyodide take turns, each in a new tab
of one warm profile, and it takes medians. It ends with status 1 if a target is missed.
"""

import os
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from rival.session import Session
from rival.ui.app.guard import READING_TIME
from rival.ui.web.site import build, pins
from rival.ui.web.site.fetching import fetch_from_npm, find_tools
from tests.ui.web.games import game_at, put_on_device
from tests.ui.web.hosting import hosting
from tests.ui.web.phone import Phone, chromium

STARTS, TAPS = 7, 45
_BARE_WORKER = (
    'import { loadPyodide } from "./pyodide.mjs"; (await loadPyodide()).runPython("1"); postMessage(0);'
)
_BARE_PAGE = """<script>
    window.started = new Promise((resolve) => {
        new Worker("worker.js", { type: "module" }).onmessage = () => resolve(performance.now());
    });
</script>"""
# The terminal parses in a timer and draws in the next animation frame, which is over by the task after it.
_PAINTED = """window.painted = () => new Promise((resolve) =>
    setTimeout(() => requestAnimationFrame(() => setTimeout(() => resolve(performance.now())))));
"""
_WATCH_START = """
const change = (list) => new Promise((resolve) => new MutationObserver((changes) =>
    changes.some((change) => [...change[list]].some((node) => node.id === "last-screen")) && resolve()
).observe(document, { subtree: true, childList: true }));
const readable = change("addedNodes").then(() => document.fonts.load('1em "Roboto Mono"')).then(painted);
window.started = Promise.all([readable, change("removedNodes").then(painted)]);
"""
_WATCH_TAPS = """async () => {
    const { terminal } = await import(new URL("terminal.js", document.baseURI));
    const paint = terminal.paint.bind(terminal);
    let tapped, done;
    window.expectTap = () => void (window.tapTime = new Promise((resolve) => (done = resolve)));
    addEventListener("touchend", (event) => (tapped = event.timeStamp), true);
    terminal.paint = (frame) => {
        paint(frame);
        const given = performance.now();
        painted().then((drawn) => done([given - tapped, drawn - tapped]));
    };
}"""


def bare_pyodide(folder):
    fetch_from_npm(find_tools(), pins.PYODIDE, folder)
    (folder / "worker.js").write_text(_BARE_WORKER)
    (folder / "index.html").write_text(_BARE_PAGE)
    return folder


def start_times(browser, url):
    tab = Phone(browser, url, _PAINTED + _WATCH_START)
    times = tab.run("started")
    tab.page.close()
    return times


def tap_times(phone):
    """Draws in a battle, each undone and then drawn with another chip, so that every tap saves a new step."""

    def timed(label):
        place = phone.find(label)
        time.sleep(READING_TIME + 0.1)
        phone.run("expectTap()")
        phone.touch(*place)
        return phone.run("tapTime")

    phone.run(_WATCH_TAPS)
    for number in range(TAPS):
        yield timed(str(number % 10))
        assert "Too soon" not in phone.text
        timed("Undo")


def measure(site, work):
    os.environ["RIVAL_HOME"] = str(work / "home")
    game_at("battle.chip")
    with (
        hosting(site, compressing=True, max_age=600) as host,
        hosting(bare_pyodide(work / "bare"), compressing=True, max_age=600) as bare_host,
        chromium(work / "profile", scale=2) as browser,
    ):
        put_on_device(browser, host)
        host.sent.clear()
        phone = Phone(browser, host.url, _PAINTED)
        phone.choose("Play on")
        download = sum(size for _, size in host.sent) / 1e6
        given, drawn = map(median, zip(*tap_times(phone), strict=True))
        phone.copy_storage_to(work / "home")
        assert Session.open(playing=False).can_redo
        phone.page.close()
        pairs = [
            (start_times(browser, bare_host.url), *start_times(browser, host.url)) for _ in range(STARTS + 1)
        ]
    bare, readable, ready = map(median, zip(*pairs[1:], strict=True))
    print(f"In ms: a bare Pyodide {bare:.0f}, the last screen {readable:.0f}, the app {ready:.0f}.")
    return [
        ("First download, compressed", download, 9, " MB"),
        ("Later starts, to a question that takes taps", ready / bare, 1.5, "×"),
        ("The last screen is readable", readable / bare, 0.2, "×"),
        ("Tap to the new frame in the terminal, save included", given, 50, " ms"),
        ("Tap to its pixels, drawn with no graphics card", drawn, 50, " ms"),
    ]


def main():
    with tempfile.TemporaryDirectory() as temporary:
        work = Path(temporary)
        site = Path(sys.argv[1]) if sys.argv[1:] else work / "site"
        if not (site / "index.html").exists():
            build(site)
        rows = measure(site, work)
    print("| Measure | Result | Target |\n|---|---|---|")
    for name, result, target, unit in rows:
        print(f"| {name} | {result:.3g}{unit} | {target}{unit}{', missed' if result > target else ''} |")
    return int(any(result > target for _, result, target, _ in rows))


if __name__ == "__main__":
    sys.exit(main())
