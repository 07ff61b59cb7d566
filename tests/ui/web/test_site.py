"""The site in Chromium, the size of a phone."""

import json
import re
import shutil
from contextlib import suppress
from pathlib import Path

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
    is_asked,
    play_to,
    put_on_device,
    saved,
)
from tests.ui.web.hosting import hosting
from tests.ui.web.phone import Phone, chromium

pytestmark = pytest.mark.browser
PACKAGE = Path(__file__).parents[3] / "rival"
PERSISTENT = "navigator.storage.persist = async () => true;"
WATCH = """
    window.seen = { progress: [], locks: 0 };
    navigator.wakeLock.request = async () => {
        seen.locks++;
        return Object.assign(new EventTarget(), { release: () => seen.locks-- });
    };
    new MutationObserver((changes) => {
        for (const { target, addedNodes } of changes) {
            if (target.tagName == "PROGRESS" && !target.hidden) seen.progress.push(target.position);
            for (const node of addedNodes) {
                if (node.id == "last-screen") seen.last = [banner.textContent, node.textContent];
            }
        }
    }).observe(document, { subtree: true, childList: true, attributes: true });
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
def phone_at(open_phone, browser, host):
    """Opens the site with a game at this question."""

    def open_at(prompt_id):
        session = game_at(prompt_id)
        put_on_device(browser, host)
        phone = open_phone(host.url, PERSISTENT)
        is_asked(phone, session)
        return phone

    return open_at


def kill(phone):
    with phone.page.expect_event("crash"), suppress(Error):
        phone.page.goto("chrome://kill")
    phone.requests[:] = [url for url in phone.requests if not url.startswith("chrome:")]


def test_after_one_visit_it_plays_with_no_network_and_survives_a_killed_tab(open_phone, browser, host):
    game_at("battle.start")  # An earlier game, in which the player typed in the board's Forge spaces.
    put_on_device(browser, host)
    phone = open_phone(host.url, WATCH)
    phone.is_told("Safari clears them after seven days")
    assert "Download a backup" in phone.texts("dialog button")
    progress = phone.run("seen.progress")
    assert any(0 < share < 1 for share in progress) and progress == sorted(progress)
    assert phone.devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    phone.choose("Play on")
    phone.tap("More")
    phone.tap("Menu")
    phone.until(lambda: phone.run("seen.locks") == 0, "the screen to be let sleep")

    host.stop()
    phone.page.reload()
    is_asked(phone, earlier := saved(phone))
    for label in ("More", "Menu", "Wonderland's War", "Start"):
        phone.tap(label)
    phone.until(lambda: saved(phone).id != earlier.id, "a new game")
    assert {"tea.yours", "tea.icons", "battle.start"} <= set(play_to(phone, "battle.chip"))
    assert phone.run("seen.locks") == 1

    before = saved(phone)
    answer(phone, "3")
    assert saved(phone).state.battle.yours == before.state.battle.yours + 3
    phone.tap("Undo")
    phone.until(lambda: saved(phone).step == before.step, "the undo")
    answer(phone, "9")
    while saved(phone).head.summary.scene == before.head.summary.scene:
        answer(phone, *(["Halt"] if "Halt" in phone.texts("#answers button") else []))

    is_asked(phone, left := saved(phone))
    kill(phone)
    phone = open_phone(host.url, WATCH)
    is_asked(phone, left)
    mark, last_screen = phone.run("seen.last")
    assert mark == "Still loading…" and left.prompt.text[:20] in last_screen
    assert (saved(phone).id, saved(phone).step) == (left.id, left.step)
    answer(phone)


def test_a_backup_goes_to_the_terminal_and_one_comes_back(phone_at, tmp_path, monkeypatch):
    phone = phone_at("battle.chip")
    answer(phone, "3")
    played = saved(phone)
    for label in ("More", "Saved games", "Back up"):
        phone.tap(label)
    phone.download().save_as(tmp_path / "phone.zip")

    with monkeypatch.context() as computer:
        computer.setenv("RIVAL_HOME", str(tmp_path / "computer"))
        assert rival("import", tmp_path / "phone.zip").status == 0
        assert Session.open(played.id).facts() == played.facts()
        other = finished_game()
        assert rival("backup", tmp_path / "computer.zip").status == 0
    phone.tap("Import")
    phone.upload(tmp_path / "computer.zip")
    phone.sees("Wendake")
    saved(phone)
    assert {game.summary for game in library.list_games()} == {played.head.summary, other.head.summary}


def test_an_update_waits_for_the_next_start_and_keeps_the_game(open_phone, browser, site, tmp_path):
    files, folder = tmp_path / "files", tmp_path / "site"
    shutil.copytree(site, folder)
    (first,) = folder.glob("rival-*")
    shutil.copytree(first, files)
    for part in ("page", "site/page"):
        shutil.copytree(PACKAGE / "ui/web" / part, files, dirs_exist_ok=True)
    (files / "page.css").write_text((files / "page.css").read_text() + "html { --build: second }")
    version = "[document.baseURI.split('/').at(-2), getComputedStyle(frame).getPropertyValue('--build')]"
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

    session = game_at("battle.chip")
    with hosting(folder) as host:
        put_on_device(browser, host)
        phone = open_phone(host.url, PERSISTENT)
        is_asked(phone, session)
        phone.run("navigator.serviceWorker.getRegistration().then((it) => it.update()).then(() => {})")
        building.publish(files, folder)
        (second,) = folder.glob("rival-*")
        # An upload that is still going on must not become a version.
        whole = (second / "library.bin").read_bytes()
        (second / "library.bin").write_bytes(whole[:1000])
        assert phone.run(update) == "redundant"
        (second / "library.bin").write_bytes(whole)
        assert phone.run(update) == "activated"

    answer(phone, "3")
    phone.press("Odds")  # Only now does the open page ask for its second Python, which the host has dropped.
    phone.sees("%")
    assert phone.run(version) == [first.name, ""]

    phone.page.reload()
    is_asked(phone, saved(phone))
    assert phone.run(version) == [second.name, "second"]
    assert saved(phone).state.battle.yours == session.state.battle.yours + 3
    phone.until(lambda: len(phone.run("caches.keys()")) == 1, "the old version to go")


def test_odds_arrive_and_hold_up_no_tap(phone_at):
    phone = phone_at("battle.chip")
    with phone.page.expect_worker() as starting:
        phone.press("Odds")
    phone.sees("Madness")
    phone.tap("Back")
    # However long the odds take, the app goes on: here their worker never comes back.
    starting.value.evaluate("onmessage = () => { for (;;); }, 0")
    phone.press("Odds")
    phone.sees("Working out")
    phone.tap("Back")
    answer(phone, "3")


def test_a_step_that_cannot_be_stored_is_not_shown(phone_at, browser, host, tmp_path):
    devtools, origin = browser.new_cdp_session(browser.pages[0]), re.match("http://[^/]*", host.url)[0]
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 25e6})
    phone = phone_at("battle.chip")
    before, shown = saved(phone), phone.rows
    phone.run(FILL_STORAGE)
    phone.tap("3")
    phone.is_told("storage is full")
    assert "not saved" in phone.notice
    assert (saved(phone).step, phone.rows) == (before.step, shown)

    phone.choose("Download a backup")
    phone.download().save_as(tmp_path / "backup.zip")
    assert rival("import", tmp_path / "backup.zip").status == 0
    assert Session.open(before.id).step > before.step

    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    phone.choose("Try again")
    phone.until(lambda: not phone.notice and phone.rows != shown, "the step")
    assert saved(phone).state.battle.yours == before.state.battle.yours + 3


def test_a_browser_that_refuses_storage_is_told_so(host, tmp_path):
    (tmp_path / "Default").mkdir()
    no_site_data = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default" / "Preferences").write_text(json.dumps(no_site_data))
    with chromium(tmp_path) as browser:
        phone = Phone(browser, host.url)
        phone.is_told("refuses its storage")
        assert phone.texts("#answers button") == []


def test_a_second_tab_cannot_overwrite_the_first(phone_at, open_phone, browser, host):
    first = phone_at("battle.chip")
    second = open_phone(host.url, PERSISTENT)
    second.is_told("open in another tab")
    first.page.bring_to_front()
    answer(first, "3")

    second.page.bring_to_front()
    second.choose("Play here")
    first.is_told("now open in another tab")
    is_asked(second, before := saved(second))

    # Even a tab that has the lock writes nothing over files that it has not read.
    put_on_device(browser, host)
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


def test_the_site_has_each_licence_and_all_that_is_imported_late(browser, host, site):
    licences = next(site.glob("*/licences.txt")).read_text("utf-8")
    names = [pin.replace("==", "-", 1) for pin in (*pins.WHEELS, pins.TERMINAL)]
    assert all(f"==== {name}" in licences.replace("_", "-") for name in names)
    assert all(words in licences for words in ("Mozilla Public License", "xterm.js authors", "Bitstream"))

    imports = set()
    for path in PACKAGE.rglob("*.py"):
        if not re.search(r"/(cli|text|served|site)/|__main__|/terminal.py", path.as_posix()):
            imports |= set(
                re.findall(r"^ +(?:from ([\w.]+) import|import ([\w.]+)$)", path.read_text("utf-8"), re.M)
            )
    late = {"".join(pair) for pair in imports} - {"msvcrt", "rival.ui.app.terminal"}
    assert late
    page = browser.new_page()
    page.goto(blank_page(host))
    source = f"import segno, {', '.join(sorted(late))}\n'Łódź'.encode('cp1250')\nsegno.make('x').version"
    assert page.evaluate(IN_PYTHON, source) == "M3"
