"""Games for the browser tests to begin from, and playing them by finger."""

import gzip
import json
from base64 import b64encode
from pathlib import Path
from random import Random

from rival.session import Session
from rival.storage.files import home

RELEASED_STORAGE = Path(__file__).parents[2] / "saves/site/format-2.json.gz"
"""Chromium's IndexedDB, whole, after the site of release 784b203 was played in it by taps and typing."""
ANSWERS = {"tea.icons": "2 supporters", "learn.forge": "5 10 15", "battle.start": "2"}
_STORE = """async ({ version, ...stores }) => {
    const request = indexedDB.open(`rival ${new URL("..", location).pathname}`, version);
    request.onupgradeneeded = () => Object.keys(stores).map((name) => request.result.createObjectStore(name));
    await new Promise((resolve) => (request.onsuccess = resolve));
    const writing = request.result.transaction(Object.keys(stores), "readwrite");
    for (const [name, value] of Object.entries(stores.notes)) writing.objectStore("notes").put(value, name);
    for (const [path, { bytes, time }] of Object.entries(stores.files)) {
        writing.objectStore("files").put({ bytes: Uint8Array.fromBase64(bytes), time }, path);
    }
    await new Promise((resolve) => (writing.oncomplete = resolve));
    request.result.close();
}"""
_ON_OFFER = """() => {
    const names = (all) => [...document.querySelectorAll(`main ${all}:not([aria-disabled])`)].map(
        (it) => it.dataset.do ?? "");
    return {
        asked: document.querySelector(".question").dataset.id,
        all: names("[data-do]"),
        usual: names("[data-lit]"),
        known: names(".known"),
        digits: names(".numerals > *"),
        pad: names(".pad"),
        entered: names(".entered .tag"),
        chips: names(".contest .chip"),
        field: names("[data-focus=always]"),
    };
}"""


def game_at(prompt_id, seed=1, game="wonderland"):
    session = Session.new(game, seed)
    while (prompt := session.prompt).id != prompt_id:
        session.answer(ANSWERS.get(prompt.id) or prompt.default or prompt.answers()[0])
    return session


def finished_game(game="wendake"):
    session, chooser = Session.new(game, 7), Random(7)
    while prompt := session.prompt:
        plain = ANSWERS.get(prompt.id) or (prompt.default if chooser.random() < 0.7 else None)
        session.answer(plain or chooser.choice(prompt.answers()))
    return session


def saved(tab):
    """The last game as it is stored: for the site, in the browser."""
    if tab.on_device:
        tab.copy_storage_to(home())
    return Session.open(playing=False)


def is_asked(tab, session):
    tab.sees(session.prompt.text)


def resume(tab, session):
    tab.sees("Continue")
    tab.tap("Continue")
    is_asked(tab, session)
    return tab


def answer(tab, chooser):
    """Make one tap towards an answer, from nothing but what is on the screen."""
    offered = tab.run(_ON_OFFER)
    asked = offered["asked"]
    if offered["field"] and not (offered["usual"] and tab.run("() => field.value")):
        tab.type(ANSWERS.get(asked, "At the end of each battle, it gains 1 VP."))
    elif asked == "battle.commit" and "1 Halt" in offered["all"] and offered["chips"]:
        tab.tap("Halt")
    elif offered["known"]:
        tab.tap(chooser.choice(offered["known"]))
    elif offered["pad"]:
        tab.tap("Done" if offered["entered"] else "2 units")
    elif offered["digits"] and not offered["entered"]:
        tab.tap(chooser.choice(offered["digits"][1:4] or offered["digits"]))
    else:
        tab.tap((offered["usual"] or offered["all"])[0])


def blank_page(host):
    """An address of the site at which no app starts."""
    return f"{host.url}{next(host.folder.glob('rival-*')).name}/licences.txt"


def home_as_storage():
    """The data folder as the site would store it, had its games been played there."""
    files = {
        path.relative_to(home()).as_posix(): {"bytes": b64encode(path.read_bytes()).decode(), "time": 0}
        for path in home().rglob("*")
        if path.is_file()
    }
    return {"version": 1, "files": files, "notes": {"revision": "from a test"}}


def released_storage():
    return json.loads(gzip.decompress(RELEASED_STORAGE.read_bytes()))


def put_on_device(tab, host, storage):
    """Fill the browser's storage, and then open the site."""
    tab.load(blank_page(host))
    tab.run(_STORE, storage)
    tab.load(host.url)
    return tab
