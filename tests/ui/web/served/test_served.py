"""`rival serve` in Chromium. What the two ways of running share is tested here."""

import json
from urllib.parse import unquote

import pytest

from rival.session import Session, library
from rival.storage.preferences import Preferences
from tests.cli.running import rival
from tests.ui.web.games import finished_game, game_at, is_asked, resume, saved
from tests.ui.web.serving import serving

pytestmark = pytest.mark.browser
LISTEN = """
    window.spoken = [];
    window.SpeechSynthesisUtterance = function (text) { this.text = text; };
    speechSynthesis.getVoices = () => window.voices ?? [];
    speechSynthesis.speak = ({ text, voice }) => text && spoken.push([text, voice?.name ?? null]);
"""
SHARE = "navigator.canShare = () => true; navigator.share = async (it) => (shared = it);"
NOT_CHROMIUM = "delete Navigator.prototype.userAgentData;"
PLACES = """() => Object.fromEntries([...document.querySelectorAll(".digits button, nav button")].map(
    (it) => [it.dataset.do, JSON.stringify(it.getBoundingClientRect())]))"""


def test_a_double_tap_answers_once_the_targets_stay_put_and_a_reload_loses_nothing(open_phone, served):
    before = game_at("battle.commit")
    phone = resume(open_phone(served.url), before)
    places = phone.run(PLACES)
    phone.aim("1")
    phone.act(
        lambda: phone.run(
            "() => { for (const _ of [1, 2]) document.querySelector('[data-do=\"1 1\"]').click() }"
        ),
        "it",
    )
    assert saved(phone).state.battle.yours == before.state.battle.yours + 1
    assert phone.run(PLACES) == places and len(places) > 15
    assert 0 < phone.page.locator(".contest .beads").bounding_box()["y"] < 300  # The Madness track.

    phone.page.reload()
    is_asked(phone, saved(phone))
    phone.tap("Undo")
    assert saved(phone).step == before.step
    phone.back()
    assert phone.state["title"] == "Rival"


def test_the_chips_that_the_rival_draws_alone_turn_up_one_at_a_time(open_phone, served):
    session = game_at("battle.commit")
    session.answer("9")
    phone = resume(open_phone(served.url), session)
    phone.touch(*phone.aim("Halt"))
    counts = set()
    phone.until(lambda: counts.add(len(phone.texts(".contest .chip"))) or phone.texts(".event"), "the result")
    assert len(counts) > 2 and counts == set(range(min(counts), max(counts) + 1))


def test_a_locked_phone_comes_back_to_its_question(open_phone, served, rival_home):
    session = game_at("tea.icons")
    phone = resume(open_phone(served.url), session)
    phone.tap("Another card", "Flamingo")
    phone.unlock()
    phone.until(lambda: phone.text and sum(url.startswith("ws") for url in phone.requests) == 2, "a new line")
    assert phone.texts(".entered .tag") == ["Flamingo"]

    session.answer("none")  # The game goes on at the computer meanwhile.
    phone.unlock()
    is_asked(phone, session)

    served.stop()
    phone.is_told("cannot be reached")
    with serving(rival_home, served.port):
        phone.is_told("Scan the new code")


def test_another_browser_takes_over_and_its_back_leads_to_the_menu(open_phone, webkit, served):
    session = game_at("battle.commit")
    phone = resume(open_phone(served.url), session)
    webkit.load(served.url)
    phone.is_told("now open in another tab")
    is_asked(webkit, session)
    webkit.tap("Table")
    webkit.back()
    webkit.back()
    assert webkit.state["title"] == "Rival"
    with phone.page.expect_navigation():
        phone.choose("Play here")
    phone.sees("Continue")


def test_back_returns_to_the_same_place_in_a_list_and_a_link_opens_its_heading(open_phone, served):
    phone = open_phone(served.url)
    phone.tap("Rules")
    assert phone.run("document.activeElement.id") != "field"
    scrolled = "document.querySelector('main').scrollTop"
    phone.aim(label := phone.texts(".item .name")[40])
    before = phone.run(scrolled)
    phone.tap(label)
    phone.back()
    assert phone.run(scrolled) == before > 0
    phone.back()

    phone.tap("Manual", "On a phone", "keep a backup")
    heading = phone.page.locator("[data-start]")
    assert heading.text_content() == "Keeping your games" and heading.bounding_box()["y"] < 100


def test_the_theme_follows_the_system_until_one_is_chosen(open_phone, served):
    phone = open_phone(served.url)
    phone.tap("Settings")
    paper = "getComputedStyle(document.body).backgroundColor"
    dark = phone.run(paper)
    phone.page.emulate_media(color_scheme="light")
    assert phone.run(paper) != dark
    phone.tap("Theme")
    assert Preferences.load().theme == "dark" and phone.run(paper) == dark


@pytest.mark.parametrize("browser", [{"touch": False, "size": (1280, 800)}], indirect=True)
def test_a_computer_has_the_terminals_keys_and_a_preview_under_the_mouse(open_phone, served):
    session = game_at("battle.commit")
    computer = resume(open_phone(served.url), session)

    def press(*keys):
        for key in keys:
            computer.act(lambda key=key: computer.page.keyboard.press(key), key)

    press("3")
    assert saved(computer).state.battle.yours == session.state.battle.yours + 3
    press("u", "Escape")
    assert saved(computer).step == session.step and computer.state["title"] == "Rival"
    press("r", *"bust")
    assert computer.run("field.value") == "bust"
    computer.page.locator(".item").nth(1).hover()
    title = computer.texts(".item .name")[1].partition(": ")[2]
    computer.until(lambda: title in computer.texts(".side")[0], "the preview")


def test_a_screen_reader_has_the_orders_the_question_and_its_answers(open_phone, served):
    session = game_at("tea.icons")
    phone = resume(open_phone(served.url), session)
    tree = phone.devtools.send("Accessibility.getFullAXTree")["nodes"]
    heard = [(node["role"]["value"], node["name"]["value"]) for node in tree if not node["ignored"]]
    orders = [line.text for line in session.said if line.order]
    assert orders and all(("StaticText", order) in heard for order in orders)
    assert {("heading", session.prompt.text), ("button", "2"), ("button", "Undo")} <= set(heard)


def test_the_voice_is_on_the_device_and_is_not_safaris_first(open_phone, served):
    Preferences(speech="on").save()
    session = game_at("tea.icons")
    phone = open_phone(served.url, LISTEN)
    voice = {"lang": "en-US", "default": True, "localService": True}
    phone.run("(it) => (window.voices = it)", [voice | {"name": "Albert"}, voice | {"name": "Samantha"}])
    resume(phone, session)
    assert phone.run("spoken.splice(0)") == [[line.text, None] for line in session.said]

    remote, local = (
        voice | {"name": "Remote", "localService": False},
        voice | {"name": "Local", "default": False},
    )
    phone.run("(it) => (window.voices = it)", [remote, local])
    phone.tap("Another card", "2 units", "Done")
    assert phone.run("spoken") == [[line.text, "Local"] for line in saved(phone).said]


def test_files_go_to_the_phone_and_come_from_it(open_phone, served, tmp_path, monkeypatch):
    session = game_at("battle.commit")
    phone = open_phone(served.url, SHARE)
    phone.tap("Saved games", "Wonderland's War", "As a file")
    assert "Share" not in phone.notice  # Chromium would say yes, and then refuse.
    assert phone.download(tmp_path / "game.json") == f"rival-game-{session.id}.json"
    assert json.loads((tmp_path / "game.json").read_bytes())["game"] == "wonderland"
    phone.run(NOT_CHROMIUM)
    phone.tap("As a report")
    phone.choose("Share")
    assert phone.run("shared.files[0].text()").startswith("# Wonderland's War")

    with monkeypatch.context() as elsewhere:
        elsewhere.setenv("RIVAL_HOME", str(tmp_path / "another computer"))
        other = Session.new("wendake", 1)
        assert rival("export", other.id, tmp_path / "wendake.json").status == 0
    phone.back()
    phone.tap("Import")
    phone.back()
    assert (phone.notice, phone.state["title"]) == ("", "Saved games")
    phone.tap("Import")
    phone.upload(tmp_path / "wendake.json")
    phone.unlock()  # A phone hides the page while its picker is open.
    phone.until(lambda: len(library.list_games()) == 2, "the imported game")


def test_the_link_to_bg_stats_can_be_tapped(open_phone, served):
    finished_game()
    phone = open_phone(served.url)
    phone.tap("Last game", "BG Stats")
    address = phone.page.get_by_role("link").get_attribute("href")
    assert json.loads(unquote(address.partition("?data=")[2]))["game"]["bggId"] == 229265
