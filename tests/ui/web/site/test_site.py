"""The site in Chromium, the size of a phone."""

import json
import re
import shutil
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import Error

from rival.session import Session, library
from rival.ui.web.site import building, pins
from tests.cli.running import rival
from tests.ui.web.games import (
    answer,
    blank_page,
    finished_game,
    game_at,
    home_as_storage,
    is_asked,
    put_on_device,
    released_storage,
    resume,
    saved,
)
from tests.ui.web.hosting import hosting
from tests.ui.web.phone import Phone, chromium

pytestmark = pytest.mark.browser
PACKAGE = Path(__file__).parents[4] / "rival"
PERSISTENT = "if (isSecureContext) navigator.storage.persist = async () => true;"
WATCH = """
    window.seen = { progress: [], locks: 0 };
    navigator.wakeLock.request = async () => {
        seen.locks++;
        return Object.assign(new EventTarget(), { release: () => seen.locks-- });
    };
    new MutationObserver((changes) => {
        for (const { target } of changes) {
            if (target.tagName == "PROGRESS") seen.progress.push(target.position);
            if (target.id == "loading" && target.open) seen.last = [app.inert, app.innerText];
        }
    }).observe(document, { subtree: true, attributes: true });
"""
FILL_STORAGE = """async () => {
    const { writeNote } = await import(new URL("store.js", document.baseURI));
    const noise = (size) => new Uint8Array(size).map(() => 256 * Math.random());
    for (let size = 1 << 22, name = 0; size > 500; name++) {
        await writeNote(name, noise(size)).catch(() => (size /= 4));
    }
}"""
IN_PYTHON = """async (source) => {
    const pyodide = await (await import("./python.js")).startPython();
    return pyodide.runPython(source);
}"""
REPLAY = """
import json
from rival.session import Session

def replay(game, answers):
    session, told = Session.new(game, 7), []
    for answer in answers:
        session.answer(answer)
        told.append([[line.text for line in session.said], session.prompt and session.prompt.text])
    return json.dumps([told, session.facts(), session.head.summary.result])
"""


@pytest.fixture
def in_battle(open_phone, host):
    """Opens the site, and goes on with a battle."""

    def open_it():
        session = game_at("battle.commit")
        return resume(put_on_device(open_phone(script=PERSISTENT), host, home_as_storage()), session)

    return open_it


def kill(phone):
    with phone.page.expect_event("crash"), suppress(Error):
        phone.page.goto("chrome://kill")
    phone.requests[:] = [url for url in phone.requests if not url.startswith("chrome:")]


def test_after_one_visit_it_plays_with_no_network_and_survives_a_killed_tab(open_phone, host):
    phone = open_phone(host.url, WATCH)
    phone.sees("Saved games")
    progress = phone.run("seen.progress")
    assert any(0 < share < 1 for share in progress) and progress == sorted(progress)
    assert phone.devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []

    host.stop()
    phone.page.reload()
    phone.sees("Saved games")
    phone.tap("Wendake")
    assert phone.run("seen.locks") == 0 and phone.page.locator("#at-risk").is_hidden()
    phone.tap("Start")
    phone.choose("Keep them safe")
    phone.is_told("Safari clears a site after seven days")
    phone.choose("Play on")
    while phone.state["asked"] != "turn.choose":
        answer(phone, Random(1)) if phone.state["asked"] else phone.back()
    assert phone.run("seen.locks") == 1
    left = saved(phone)
    phone.tap("Why")

    kill(phone)
    phone = open_phone(host.url, WATCH)
    is_asked(phone, left)
    is_inert, last_screen = phone.run("seen.last")
    assert is_inert and left.prompt.text in last_screen
    assert (saved(phone).id, saved(phone).step) == (left.id, left.step)
    answer(phone, Random(1))
    assert saved(phone).step > left.step and phone.page.locator("#at-risk").is_hidden()
    phone.back()
    phone.until(lambda: phone.run("seen.locks") == 0, "the screen to be let sleep")


def test_webkit_resumes_with_no_network(webkit, host):
    session = game_at("battle.commit")
    resume(put_on_device(webkit, host, home_as_storage()), session).tap("3")
    host.stop()
    webkit.load(host.url)
    is_asked(webkit, left := saved(webkit))
    assert left.step == session.step + 1
    webkit.tap("Undo")
    assert saved(webkit).step == session.step


def test_what_the_last_release_stored_opens_whole(open_phone, host):
    """The expected values are what that release itself read from this storage."""
    phone = put_on_device(open_phone(), host, released_storage())
    phone.sees("Continue")
    phone.tap("Collection")
    phone.tap("Tactics", "Łucja’s Gambit")
    for line in ("The Rival leads you by three.", "Faction chips have +1 Strength.", "After losing a Battle"):
        assert line in phone.text
    phone.back()
    phone.back()
    phone.tap("Rival cards", "Alice")
    assert "yours" in phone.text and "2, 3, 4, 5" in phone.text
    for _ in range(3):
        phone.back()
    phone.tap("Saved games")
    assert "Lost 6 to 40" in phone.text
    phone.tap("Wonderland's War", "Resume")
    assert phone.texts(".contest .figures b") == ["3", "5"] and "Pool of Tears" in phone.text
    assert saved(phone).can_redo
    phone.tap("2")
    assert saved(phone).state.battle.yours == 7
    assert {game.id for game in library.list_games() if not game.problem} == {"1", "2"}
    assert Session.open("2", playing=False).step == 157


def test_an_update_waits_for_the_next_start_and_keeps_the_game(open_phone, site, tmp_path):
    files, folder = tmp_path / "files", tmp_path / "site"
    shutil.copytree(site, folder)
    (first,) = folder.glob("rival-*")
    shutil.copytree(first, files)
    for part in ("page", "site/page"):
        shutil.copytree(PACKAGE / "ui/web" / part, files, dirs_exist_ok=True)
    (files / "layout.css").write_text((files / "layout.css").read_text() + "html { --build: second }")
    version = "[document.baseURI.split('/').at(-2), getComputedStyle(app).getPropertyValue('--build')]"
    update = """async () => {
        const registration = await navigator.serviceWorker.getRegistration();
        const found = new Promise((resolve) => (registration.onupdatefound = resolve));
        registration.update();
        const worker = (await found).target.installing;
        while (!["activated", "redundant"].includes(worker.state)) {
            await new Promise((resolve) => (worker.onstatechange = resolve));
        }
        return worker.state;
    }"""

    session = game_at("battle.commit")
    with hosting(folder) as host:
        phone = resume(put_on_device(open_phone(script=PERSISTENT), host, home_as_storage()), session)
        phone.run("navigator.serviceWorker.getRegistration().then((it) => it.update()).then(() => {})")
        building.publish(files, folder)
        (second,) = folder.glob("rival-*")
        # An upload that is still going on must not become a version.
        whole = (second / "library.bin").read_bytes()
        (second / "library.bin").write_bytes(whole[:1000])
        assert phone.run(update) == "redundant"
        (second / "library.bin").write_bytes(whole)
        assert phone.run(update) == "activated"

    phone.tap("3")
    phone.tap("More", "Odds")  # The page only now asks for its second Python, which the host has dropped.
    phone.sees("%")
    assert phone.run(version) == [first.name, ""]

    phone.page.reload()
    is_asked(phone, saved(phone))
    assert phone.run(version) == [second.name, "second"]
    assert saved(phone).state.battle.yours == session.state.battle.yours + 3
    phone.until(lambda: len(phone.run("caches.keys()")) == 1, "the old version to go")


def test_odds_arrive_and_hold_up_no_tap(in_battle):
    phone = in_battle()
    before = saved(phone).step
    with phone.page.expect_worker() as starting:
        phone.tap("More", "Odds")
    phone.sees("%")
    phone.back()
    # However long the odds take, the app goes on: here their worker never comes back.
    starting.value.evaluate("onmessage = () => { for (;;); }, 0")
    phone.tap("More", "Odds")
    phone.sees("Working out")
    phone.back()
    phone.tap("3")
    assert saved(phone).step == before + 1


def test_a_step_that_cannot_be_stored_is_not_shown(in_battle, browser, host, tmp_path):
    devtools, origin = browser.new_cdp_session(browser.pages[0]), re.match("http://[^/]*", host.url)[0]
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 25e6})
    phone = in_battle()
    before, shown = saved(phone), phone.state["sheet"]
    phone.run(FILL_STORAGE)
    phone.tap("3")
    phone.is_told("storage is full")
    assert "not saved" in phone.notice
    assert (saved(phone).step, phone.state["sheet"]) == (before.step, shown)

    phone.choose("Download a backup")
    phone.is_told("Your file is ready")
    phone.download(tmp_path / "backup.zip")
    assert rival("import", tmp_path / "backup.zip").status == 0
    assert Session.open(before.id).step > before.step

    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    phone.choose("Try again")
    phone.until(lambda: not phone.notice and phone.state["sheet"] != shown, "the step")
    assert saved(phone).state.battle.yours == before.state.battle.yours + 3


def test_a_browser_that_refuses_storage_is_told_so(host, tmp_path):
    (tmp_path / "Default").mkdir()
    no_site_data = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default" / "Preferences").write_text(json.dumps(no_site_data))
    with chromium(tmp_path) as browser:
        phone = Phone(browser, host.url)
        phone.is_told("refuses its storage")
        assert phone.texts("#app button") == []


def test_a_second_tab_cannot_overwrite_the_first(in_battle, open_phone, host):
    first = in_battle()
    second = open_phone(host.url, PERSISTENT)
    second.is_told("open in another tab")
    first.page.bring_to_front()
    first.tap("3")

    second.page.bring_to_front()
    second.choose("Play here")
    first.is_told("now open in another tab")
    is_asked(second, before := saved(second))

    # Even a tab that has the lock writes nothing over files that it has not read.
    first.run("import(new URL('store.js', document.baseURI)).then((it) => it.writeNote('revision', 'other'))")
    second.tap("Undo")
    second.is_told("now open in another tab")
    assert saved(second).step == before.step


def test_the_browsers_python_plays_whole_games_as_ours_does(browser, host, rival_home):
    calls = []
    for game in ("wonderland", "wendake"):
        session = finished_game(game)
        with session.reading() as save:
            steps = [step for step in save.steps() if step.doing == "answer"]
        calls.append(f"replay({game!r}, {[step.answer for step in steps]!r})")
    shutil.rmtree(rival_home)  # What those games taught the collection would change the questions.
    ours = {}
    exec(REPLAY, ours)
    expected = [json.loads(eval(call, ours)) for call in calls]
    assert all(len(told) > 50 and result for told, _, result in expected)

    page = browser.new_page()
    page.goto(blank_page(host))
    theirs = page.evaluate(IN_PYTHON, f"{REPLAY}\njson.dumps([{', '.join(calls)}])")
    assert [json.loads(game) for game in json.loads(theirs)] == expected


def test_the_site_has_each_licence_and_no_terminal(browser, host, site):
    licences = next(site.glob("*/licences.txt")).read_text("utf-8")
    assert all(f"==== {pin.replace('==', '-')}" in licences.replace("_", "-") for pin in pins.WHEELS)
    assert "Mozilla Public License" in licences

    page = browser.new_page()
    page.goto(blank_page(host))
    source = "import os\n' '.join([*os.listdir('/library'), *os.listdir('/library/rival/ui')])"
    carried = set(page.evaluate(IN_PYTHON, source).split())
    assert {"pydantic", "pages"} <= carried and not {"textual", "rich", "app"} & carried
