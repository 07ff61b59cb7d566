"""`rival serve` in Chromium, the size of a phone. What the two ways of running share is tested here."""

import json
import re
from urllib.parse import unquote

import pytest

from rival.session import Session, library
from rival.storage.preferences import Preferences
from rival.ui.app.theme import PALETTES
from tests.cli.running import rival
from tests.ui.web.games import answer, finished_game, game_at, is_asked, saved
from tests.ui.web.serving import serving

pytestmark = pytest.mark.browser
LISTEN = """
    window.spoken = [];
    speechSynthesis.getVoices = () => [];
    speechSynthesis.speak = ({ text }) => text && spoken.push(text);
"""


def test_an_answer_and_an_undo_by_taps_then_a_reload(open_phone, served):
    before = game_at("battle.chip")
    phone = open_phone(served.url)
    answer(phone, "3")
    assert saved(phone).state.battle.yours == before.state.battle.yours + 3
    phone.tap("Undo")
    phone.until(lambda: saved(phone).step == before.step, "the undo")
    assert not phone.keyboard_is_up

    phone.page.reload()
    answer(phone, "1")
    assert saved(phone).state.battle.yours == before.state.battle.yours + 1


@pytest.mark.parametrize("browser", [{"scale": 2}], indirect=True)
def test_the_page_fits_swipes_scroll_and_the_keyboard_is_up_only_for_text(open_phone, served):
    session = game_at("learn.forge")
    phone = open_phone(served.url)
    is_asked(phone, session)
    assert phone.keyboard_is_up
    assert 40 <= len(phone.rows[0]) <= 46
    box = phone.box
    assert 0 <= box["x"] < 10 and 380 < box["x"] + box["width"] <= 390
    assert 820 < box["y"] + box["height"] <= 844
    assert phone.run("[document.body.scrollWidth, innerWidth]") == [390, 390]
    assert phone.run("[...document.fonts].map((font) => font.status)") == ["loaded", "loaded"]
    # The question's band is painted where a finger is told that it is.
    phone.until(lambda: phone.colour_at(14, phone.find("Done")[1]) == PALETTES["dark"]["well"], "the band")

    # A phone's keyboard sends edits and no keys, and takes half of the screen.
    phone.page.set_viewport_size({"width": 390, "height": 250})
    phone.until(lambda: len(phone.rows) == 16, "the fewest rows that the app accepts")
    phone.page.keyboard.insert_text("5 19")
    phone.page.keyboard.press("Backspace")
    phone.page.keyboard.insert_text("0")
    phone.sees("› 5 10")
    phone.page.keyboard.insert_text("\n")
    phone.until(lambda: not phone.keyboard_is_up, "the keyboard to go")
    assert saved(phone).position.step.answer == "5 10"

    phone.page.set_viewport_size({"width": 390, "height": 844})
    phone.until(lambda: len(phone.rows) > 40 and "More" in phone.rows[-2], "the whole screen")
    phone.tap("More")
    phone.until(lambda: "like to do" in phone.question, "the commands")
    assert not phone.keyboard_is_up
    phone.touch(*phone.aim("Tap to search"))
    assert phone.keyboard_is_up
    phone.page.keyboard.insert_text("manual")
    phone.sees("› manual")
    phone.tap("Manual")
    phone.tap("The screen")

    phone.until(lambda: len(phone.texts("#details p")) > len(phone.rows), "a long page")
    top = phone.rows
    phone.swipe(600, 200)
    phone.until(lambda: phone.rows[1:20] != top[1:20], "the page to scroll down")
    phone.swipe(200, 700)
    phone.until(lambda: phone.rows[1:20] == top[1:20], "the page to scroll back")
    assert not phone.keyboard_is_up


def test_a_locked_phone_comes_back_to_its_question(open_phone, served, rival_home):
    session = game_at("tea.icons")
    phone = open_phone(served.url)
    phone.tap("Flamingo")
    phone.sees("› Flamingo")
    phone.unlock()
    phone.until(lambda: phone.text and sum(url.startswith("ws") for url in phone.requests) == 2, "a new line")
    phone.sees("› Flamingo")

    session.answer("none")  # The game goes on at the computer meanwhile.
    phone.unlock()
    is_asked(phone, session)

    served.stop()
    phone.is_told("cannot be reached")
    with serving(rival_home, served.port):
        phone.is_told("Scan the new code")


def test_a_swipe_turns_the_page_of_a_long_list(open_phone, served):
    game_at("battle.chip")
    phone = open_phone(served.url)
    phone.sees("Effect")
    phone.page.set_viewport_size({"width": 390, "height": 440})
    phone.until(lambda: len(phone.rows) < 30 and "Effect" in phone.rows[-2], "a short screen")
    phone.tap("Effect")
    phone.until(lambda: "Which effect" in phone.question, "the effects")
    first, *_, last = (label.partition(".")[0] for label in phone.texts("#answers button"))
    assert first in phone.text and last not in phone.text
    phone.until(lambda: phone.swipe(300, 150) or last in phone.text, "the last page")
    phone.until(lambda: phone.swipe(150, 300) or first in phone.text, "the first page again")


@pytest.mark.parametrize("browser", [{"touch": False, "size": (1100, 700)}], indirect=True)
def test_a_computer_gets_keys_and_can_quit_and_open_again(open_phone, served):
    session = game_at("battle.chip")
    computer = open_phone(served.url)
    is_asked(computer, session)
    computer.sees("u Undo")
    computer.page.keyboard.press("3")
    computer.until(lambda: saved(computer).step > session.step, "the answer")
    computer.page.keyboard.press("Escape")
    computer.sees("Saved games")
    computer.page.keyboard.press("Control+q")
    computer.is_told("has closed")
    computer.page.click("#notice button")
    is_asked(computer, saved(computer))
    computer.page.keyboard.press("u")
    computer.until(lambda: saved(computer).step == session.step, "the undo")


def test_a_screen_reader_has_the_orders_the_question_and_its_answers(open_phone, served):
    session = game_at("tea.icons")
    phone = open_phone(served.url)
    is_asked(phone, session)
    tree = phone.devtools.send("Accessibility.getFullAXTree")["nodes"]
    heard = [(node["role"]["value"], node["name"]["value"]) for node in tree if not node["ignored"]]
    orders = [line.text for line in session.said if line.order]
    assert orders and all(("StaticText", order) in heard for order in orders)
    assert any(role == "heading" and session.prompt.text in name for role, name in heard)
    assert {("button", "Quest"), ("button", "Undo")} <= set(heard)

    phone.press("Quest")
    phone.until(lambda: "So far: Quest" in phone.question, "the icon to be heard")
    phone.run("""() => {
        const done = [...answers.children].find((each) => each.textContent == "Done");
        done.click(), done.click();
    }""")
    phone.until(lambda: session.prompt.text not in phone.question, "the next question")
    assert saved(phone).position.step.answer == "quest"

    phone.press("Menu")
    phone.press("Saved games")
    phone.until(lambda: any("Round I" in row for row in phone.texts("#answers button")), "the game's row")


def test_the_voice_is_off_until_asked_for_and_then_reads_each_step_once(open_phone, served):
    game_at("battle.chip")
    phone = open_phone(served.url, LISTEN)
    answer(phone, "1")
    is_asked(phone, saved(phone))
    assert phone.run("spoken") == []

    Preferences(speech="on").save()
    game_at("tea.icons")
    phone = open_phone(served.url, LISTEN)
    first = [line.text for line in saved(phone).said]
    answer(phone)
    is_asked(phone, saved(phone))
    assert phone.run("spoken") == first + [line.text for line in saved(phone).said]


def test_files_go_to_the_phone_and_come_from_it(open_phone, served, rival_home, tmp_path, monkeypatch):
    session = game_at("battle.chip")
    phone = open_phone(
        served.url, "navigator.canShare = () => true; navigator.share = async (it) => (shared = it)"
    )
    phone.tap("More")
    phone.tap("Saved games")
    phone.tap("Export")
    phone.tap("Its play report")
    phone.choose("Share")
    assert phone.run("shared.files[0].text()").startswith("# Wonderland's War")
    phone.tap("Export")
    phone.tap("This game")
    download = phone.download()
    assert download.suggested_filename == f"rival-game-{session.id}.json"
    assert json.loads(download.path().read_bytes())["game"] == "wonderland"

    with monkeypatch.context() as elsewhere:
        elsewhere.setenv("RIVAL_HOME", str(tmp_path / "another computer"))
        other = Session.new("wendake", 1)
        assert rival("export", other.id, tmp_path / "wendake.json").status == 0
    phone.tap("Import")
    phone.upload({"name": "../../notes.json", "mimeType": "text/plain", "buffer": b"{"})
    (refusal,) = phone.until(lambda: phone.texts("#lines p"), "the refusal, for a screen reader too")
    assert "_.._notes.json cannot be imported" in refusal
    phone.tap("Import")
    phone.upload(tmp_path / "wendake.json")
    phone.unlock()  # A phone hides the page while its picker is open.
    phone.until(lambda: len(library.list_games()) == 2, "the imported game")


def test_the_link_to_bg_stats_can_be_tapped(open_phone, served):
    finished_game()
    phone = open_phone(served.url)
    phone.press(re.compile("BG Stats"))
    address = phone.page.locator("dialog").get_by_role("link").get_attribute("href")
    assert json.loads(unquote(address.partition("?data=")[2]))["game"]["bggId"] == 229265
