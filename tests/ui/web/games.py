"""Games for the browser tests to begin from, and playing them by finger."""

from base64 import b64encode
from random import Random

from rival.session import Session
from rival.storage.files import home

ANSWERS = {"tea.icons": "2 supporters", "learn.forge": "5 10 15"}
TAPS = {"tea.icons": ["Quest", "Done"], "tea.shards": ["1"], "battle.start": ["2"], "battle.chip": ["3"]}
_STORE = """async ([store, files]) => {
    const { readFiles, write } = await import(store);
    const record = (data) => ({ bytes: Uint8Array.fromBase64(data), time: 0 });
    await readFiles();
    await write(files.map(([path, data]) => [path, record(data)]), null);
}"""


def game_at(prompt_id):
    session = Session.new("wonderland", 1)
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
    """The game as it is stored: for the site, in the browser."""
    if tab.on_device:
        tab.copy_storage_to(home())
    return Session.open(playing=False)


def is_asked(tab, session):
    tab.until(lambda: session.prompt.text in tab.question and not tab.notice, repr(session.prompt.text))


def answer(tab, *labels):
    """Answer the saved game's question. With no labels given, it takes the usual ones."""
    session = saved(tab)
    prompt = session.prompt
    is_asked(tab, session)
    while "Read on" in tab.text:
        tab.tap("Read on")
    options = [option for option in prompt.options if option.value == prompt.default] or prompt.options
    for label in labels or TAPS.get(prompt.id) or [options[0].short or options[0].label]:
        tab.tap(label)
    tab.until(lambda: saved(tab).step > session.step, f"the answer to {prompt.id} to be saved")
    return prompt.id


def play_to(tab, prompt_id):
    asked = []
    while saved(tab).prompt.id != prompt_id:
        asked.append(answer(tab))
        assert len(asked) < 40
    return asked


def blank_page(host):
    """An address of the site at which no app starts."""
    return f"{host.url}{next(host.folder.glob('rival-*')).name}/mono-licence.txt"


def put_on_device(browser, host):
    """Put the data folder in the site's storage, as if its games had been played there."""
    paths = [path for path in home().rglob("*") if path.is_file()]
    files = [(path.relative_to(home()).as_posix(), b64encode(path.read_bytes()).decode()) for path in paths]
    with browser.new_page() as page:
        page.goto(blank_page(host))
        page.evaluate(_STORE, ["./store.js", files])
