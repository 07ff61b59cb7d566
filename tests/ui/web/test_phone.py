"""The app in a real browser, the size of a phone."""

import re

from rival.session import Session
from rival.ui.app.paging import DOUBLED, READING_TIME
from rival.ui.app.theme import PALETTES
from tests.ui.web.serving import serving

ANSWERS = {"tea.icons": "2 supporters", "learn.forge": "5 10 15"}
TAPS = {
    "setup.faction": ["Alice"],
    "setup.parts": ["None"],
    "tea.icons": ["units", "Done"],
    "tea.shards": ["1"],
    "battle.start": ["2"],
    "battle.chip": ["3"],
}


def saved():
    return Session.open(playing=False)


def game_at(prompt_id):
    session = Session.new("wonderland", 1)
    while (prompt := session.prompt).id != prompt_id:
        session.answer(ANSWERS.get(prompt.id) or prompt.default or prompt.answers()[0])
    return session


def answer(phone, *labels):
    """Answer the saved game's question by finger. With no labels given, it takes the usual ones."""
    session = saved()
    prompt = session.prompt
    phone.until(lambda: prompt.text in phone.text or "Read on" in phone.text, prompt.text)
    while "Read on" in phone.text:
        phone.tap("Read on")
    usual = [o.label for o in prompt.options if o.value == prompt.default] or [
        o.label for o in prompt.options
    ]
    first, *rest = labels or TAPS.get(prompt.id) or usual[:1]
    slowly = len(prompt.options) == 1 or any(line.order for line in session.said)
    phone.tap(first, READING_TIME if slowly else DOUBLED)
    for label in rest:
        phone.tap(label, 0.12)
    phone.until(lambda: saved().step == session.step + 1, f"the answer to {prompt.id} to be saved")
    return prompt.id


def play_to(phone, prompt_id):
    asked = []
    while saved().prompt.id != prompt_id:
        asked.append(answer(phone))
        assert not phone.keyboard_is_up
        assert len(asked) < 40
    return asked


def test_setup_a_tea_party_a_battle_and_an_undo_by_taps_then_a_reload(open_phone):
    game_at("battle.start")  # An earlier game, in which the player typed in the board's Forge spaces.
    Session.new("wonderland", 1)
    phone = open_phone()
    asked = play_to(phone, "battle.chip")
    assert {"setup.faction", "setup.ready", "tea.yours", "tea.icons", "battle.start"} <= set(asked)

    before = saved()
    answer(phone, "3")
    assert saved().state.battle.yours == 2 + 3
    phone.tap("Undo", 0)
    phone.sees(before.prompt.text)
    assert (saved().step, saved().state.battle.yours) == (before.step, 2)

    answer(phone, "9")
    answer(phone, "Halt")
    while saved().head.summary.scene == before.head.summary.scene:
        answer(phone)

    phone.settle()
    shown, step = list(phone.rows), saved().step
    phone.page.reload()
    phone.until(lambda: phone.rows == shown and not phone.notice, "the same screen")
    answer(phone)
    assert saved().step == step + 1


def test_the_page_fits_swipes_scroll_and_the_keyboard_is_up_only_for_text(open_phone):
    session = game_at("learn.forge")
    phone = open_phone(scale=2)
    phone.sees(session.prompt.text)
    assert phone.keyboard_is_up
    box = phone.page.locator(".xterm-screen").bounding_box()
    assert 40 <= phone.screen.columns <= 46
    assert 0 <= box["x"] < 10 and 380 < box["x"] + box["width"] <= 390
    assert 820 < box["y"] + box["height"] <= 844
    assert phone.page.evaluate("[document.body.scrollWidth, innerWidth]") == [390, 390]
    # The question's band is painted where a finger is told that it is.
    assert phone.colour_at(14, phone.find("Done")[1]) == PALETTES["dark"]["well"]

    # A phone's keyboard sends edits and no keys, and takes half of the screen.
    phone.page.set_viewport_size({"width": 390, "height": 250})
    phone.until(lambda: phone.screen.lines == 16, "the fewest rows that the app accepts")
    phone.page.keyboard.insert_text("5 19")
    phone.page.keyboard.press("Backspace")
    phone.page.keyboard.insert_text("0")
    phone.sees("› 5 10")
    phone.page.keyboard.insert_text("\n")
    phone.until(lambda: not phone.keyboard_is_up, "the keyboard to go")
    assert saved().position.step.answer == "5 10"

    phone.page.set_viewport_size({"width": 390, "height": 844})
    phone.tap("More")
    phone.tap("Manual", 0)
    phone.tap("The screen", 0)

    def read():
        return int(found[1]) if (found := re.search(r"(\d+)%", phone.rows[-4])) else None

    phone.until(read, "a long page")
    top = read()
    phone.swipe(600, 200)
    phone.until(lambda: (read() or 0) > top, "the page to scroll down")
    phone.swipe(200, 700)
    phone.until(lambda: read() == top, "the page to scroll back")
    assert not phone.keyboard_is_up


def test_a_locked_phone_comes_back_to_its_question(open_phone, served, rival_home):
    session = game_at("tea.icons")
    phone = open_phone()
    phone.tap("Flamingo")
    phone.sees("› Flamingo")
    phone.unlock()
    phone.until(lambda: sum(url.startswith("ws") for url in phone.requests) == 2, "a new websocket")
    phone.sees("› Flamingo")

    # On a short screen the icons come a page at a time, and a swipe turns it.
    phone.page.set_viewport_size({"width": 390, "height": 500})
    phone.until(lambda: phone.screen.lines < 30 and "Soldier" in phone.text, "the first page of icons")
    phone.settle()
    phone.swipe(400, 250)
    phone.until(lambda: "Soldier" not in phone.text, "the next page")
    phone.swipe(250, 400)
    phone.sees("Soldier")

    session.answer("none")  # The game goes on at the computer meanwhile.
    phone.unlock()
    phone.sees(session.prompt.text)

    served.stop()
    phone.until(lambda: "cannot be reached" in phone.notice, "word that the server has gone")
    with serving(rival_home, served.port):
        phone.until(lambda: "Scan the new code" in phone.notice, "word of the new address")


def test_a_computer_gets_keys_and_can_quit_and_open_again(open_phone):
    session = game_at("tea.yours")
    computer = open_phone(touch=False, size=(1100, 700))
    computer.sees(session.prompt.text)
    computer.sees("u Undo")
    computer.page.keyboard.press("Enter")
    computer.until(lambda: saved().step == session.step + 1, "the answer")
    computer.page.keyboard.press("Control+q")
    computer.until(lambda: "has closed" in computer.notice, "word that it has closed")
    computer.page.click("#notice button")
    computer.sees(saved().prompt.text)
