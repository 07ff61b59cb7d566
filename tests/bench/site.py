"""The site's speed in Chromium: python -m tests.bench.site [DIR [RELEASED_DIR]]

It builds the site and the last release's, unless the folders have them. Starts of the site and of a bare
Pyodide take turns, each in a new tab of one warm profile. It takes medians, and ends with status 1 if a
target is missed.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from rival.storage.preferences import Preferences
from rival.ui.pages.guard import READING_TIME
from rival.ui.web.site import pins
from rival.ui.web.site.building import build_site
from rival.ui.web.site.fetching import fetch_from_npm, find_tools
from tests.ui.web.games import game_at, home_as_storage, put_on_device, resume, saved
from tests.ui.web.hosting import hosting
from tests.ui.web.phone import Phone, chromium

STARTS, TAPS = 7, 45
ROOT, RELEASE = Path(__file__).parents[2], "784b203"
_BARE_WORKER = (
    'import { loadPyodide } from "./pyodide.mjs"; (await loadPyodide()).runPython("1"); postMessage(0);'
)
_BARE_PAGE = """<script>
    window.started = new Promise((resolve) => {
        new Worker("worker.js", { type: "module" }).onmessage = () => resolve(performance.now());
    });
</script>"""
# What has changed is drawn in the next animation frame, which is over by the task after it.
_WATCH = """
const painted = () => new Promise((resolve) =>
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))));
const when = (test) => new Promise((resolve) => new MutationObserver((changes, observer) => {
    if (test()) resolve(observer.disconnect());
}).observe(document, { subtree: true, childList: true, attributes: true })).then(painted);
const asked = () => document.querySelector(".question");
window.started = Promise.all([when(asked), when(() => asked() && !app.inert)]);

let tapped;
addEventListener("touchend", (event) => (tapped = event.timeStamp), true);
window.expectTap = () => {
    const before = app.textContent;
    window.tapTime = when(() => app.textContent !== before).then((drawn) => drawn - tapped);
};
"""
_RELEASED_TAP = """
import sys, tempfile
from pathlib import Path
from tests.bench import site
if not Path(sys.argv[1], "index.html").exists():
    site.build(Path(sys.argv[1]))
site.STARTS = 1
with tempfile.TemporaryDirectory() as work:
    print(site.measure(Path(sys.argv[1]), Path(work))[-1][1])
"""


def bare_pyodide(folder):
    fetch_from_npm(find_tools(), pins.PYODIDE, folder)
    (folder / "worker.js").write_text(_BARE_WORKER)
    (folder / "index.html").write_text(_BARE_PAGE)
    return folder


def start_times(browser, url):
    tab = Phone(browser, url, _WATCH)
    times = tab.run("started")
    tab.page.close()
    return times


def tap_times(phone):
    """Draws in a battle, each undone and then drawn with another chip, so that every tap saves a new step."""
    for number in range(TAPS):
        place = phone.aim(str(number % 10))
        phone.run("expectTap()")
        phone.touch(*place)
        yield phone.run("tapTime")
        time.sleep(READING_TIME)
        phone.tap("Undo")


def released_tap_time(site, work):
    """By that release's own benchmark, from this repository's history."""
    checkout = work / RELEASE
    subprocess.run(["git", "clone", "--quiet", "--no-checkout", ROOT, checkout], check=True)
    subprocess.run(["git", "checkout", "--quiet", RELEASE], cwd=checkout, check=True)
    subprocess.run(
        [sys.executable, "-m", "pip", "install", "-q", "--target", work / "pyte", "pyte"], check=True
    )
    command = [sys.executable, "-c", _RELEASED_TAP, site.resolve()]
    environment = {**os.environ, "PYTHONPATH": str(work / "pyte")}
    return float(subprocess.check_output(command, cwd=checkout, env=environment, text=True).split()[-1])


def measure(site, released_site, work):
    os.environ["RIVAL_HOME"] = str(work / "home")
    Preferences(pace="off").save()
    session = game_at("battle.commit")
    with (
        hosting(site, compressing=True, max_age=600) as host,
        hosting(bare_pyodide(work / "bare"), compressing=True, max_age=600) as bare_host,
        chromium(work / "profile", scale=2) as browser,
    ):
        phone = resume(put_on_device(Phone(browser, script=_WATCH), host, home_as_storage()), session)
        download = sum(size for _, size in host.sent[1:]) / 1e6
        drawn = median(tap_times(phone))
        assert saved(phone).can_redo
        phone.page.close()
        pairs = [
            (start_times(browser, bare_host.url), *start_times(browser, host.url)) for _ in range(STARTS + 1)
        ]
    bare, readable, ready = map(median, zip(*pairs[1:], strict=True))
    released = released_tap_time(released_site, work)
    print(f"In ms: a bare Pyodide {bare:.0f}, the last screen {readable:.0f}, the app {ready:.0f}.")
    print(f"In ms: a tap's pixels {drawn:.1f}, and {released:.1f} in {RELEASE}.")
    return [
        ("First download, compressed", download, 8, " MB"),
        ("Later starts, to a question that takes taps", ready / bare, 1.2, "×"),
        ("The last screen is readable", readable / bare, 0.2, "×"),
        (f"Tap to its pixels, save included, against {RELEASE}", drawn / released, 0.667, "×"),
    ]


def main():
    with tempfile.TemporaryDirectory() as temporary:
        work = Path(temporary)
        site, released_site, *_ = *map(Path, sys.argv[1:]), work / "site", work / "released"
        if not (site / "index.html").exists():
            build_site(site)
        rows = measure(site, released_site, work)
    print("| Measure | Result | Target |\n|---|---|---|")
    for name, result, target, unit in rows:
        print(f"| {name} | {result:.3g}{unit} | {target}{unit}{', missed' if result > target else ''} |")
    return int(any(result > target for _, result, target, _ in rows))


if __name__ == "__main__":
    sys.exit(main())
