"""The real widgets: typing, the mouse, sizes, looks and faults."""

import asyncio
from functools import partial

import pytest
from textual import events

from rival.ui.app import app as app_module
from rival.ui.app.theme import PALETTES
from rival.ui.app.viewer import Viewer
from rival.ui.pages.sheet import Action, Field, Marked, Question, Sheet
from tests.session.playing import SETUP, duel
from tests.ui.app.driver import drive
from tests.ui.app.sheets import Showing

pytestmark = pytest.mark.usefixtures("toy")


async def show(app, sheet):
    app.shell.open(page := Showing(app.shell, sheet))
    await app.press("f12")
    return page


async def test_a_long_line_wraps_keeps_its_marks_and_can_be_mended_in_the_middle():
    text = "When it wins a battle it gains two VP for every three chips that it has frged today"
    field = Field("Line", text, long=True, marks=[Marked(text.index("frged"), text.index(" today"))])
    async with drive(size=(44, 30)) as app:
        page = await show(app, Sheet(title="Card", question=Question(id="q", text="What?"), field=field))
        assert app.shows(text)
        marked = [part.text for strip in app.strips for part in strip if part.style.underline]
        assert marked == ["frged"]
        await app.press("ctrl+left", "ctrl+left", "right", "o", "end", "backspace")
        assert page.typed[-1] == text.replace("frged", "forged")[:-1]
        await app.tap("wins")
        await app.press("X")
        assert page.typed[-1].startswith("When it Xwins")


@pytest.mark.parametrize(("long", "typed"), [(True, "one\n[/]two [31m"), (False, "one [/]two [31m")])
async def test_a_paste_stays_text_and_keeps_its_lines_only_in_a_long_field(long, typed):
    async with drive() as app:
        page = await show(app, Sheet(title="Card", field=Field("Line", long=long)))
        await app.paste("one\r\n[/]two\t\x1b[31m")
        assert page.typed == [typed]


async def test_typing_replaces_a_suggestion_and_the_sheets_own_keys_still_work():
    undone = []
    undo = Action("Undo", lambda: undone.append(1), ("u", "ctrl+z"))
    async with drive() as app:
        page = await show(app, Sheet(title="Name", field=Field("Name", "Unnamed"), actions=[undo]))
        await app.press("u", "ctrl+z")
        assert (page.typed, undone) == (["u"], [1])


async def test_an_empty_field_does_not_repeat_its_question():
    async with drive() as app:
        field, question = Field("Which spaces?", search=True), Question(id="q", text="Which spaces?")
        await show(app, Sheet(title="Setup", question=question, field=field))
        assert app.text.count("Which spaces?") == 1


async def test_keys_typed_ahead_reach_the_page_that_they_were_meant_for():
    async with drive() as app:
        for key in "/bust":
            app.send(key)
        await app.settle()
        assert app.sheet.field.text == "bust"
        assert app.shows("› bust")


@pytest.mark.parametrize(("keys", "done"), [("RU", "RU"), ("XRU", "xru"), ("XxRU", "xxRU")])
async def test_only_a_capital_that_is_no_key_is_taken_for_caps_lock(keys, done):
    pressed = []
    actions = [Action(key, partial(pressed.append, key), (key,)) for key in "xrRuU"]
    async with drive() as app:
        await show(app, Sheet(title="Keys", actions=actions))
        await app.press(*keys)
    assert "".join(pressed) == done


async def test_a_click_answers_but_a_doubled_one_or_a_drag_does_not():
    game = duel(*SETUP)
    async with drive(game) as app:
        await app.mouse(events.MouseDown, 5, 5)
        await app.mouse(events.MouseUp, *app.place_of("Left"))
        assert game.step == 3
        await app.tap("Left")
        await app.tap("Undo", after=0.05)
        assert game.step == 4
        assert app.shows("Too soon")
        await app.tap("Undo")
        assert game.step == 3


async def test_a_half_typed_answer_survives_resizing_and_no_key_counts_while_too_small():
    async with drive(duel(*SETUP, "left", "3", "")) as app:
        await app.press("+", "1")
        await app.resize(20, 8)
        assert app.shows("More room")
        await app.press("7", "enter", "u")
        await app.resize(40, 30)
        await app.press("2")
        assert app.shows("Your pebble adds? › 12")


async def test_a_sheet_is_woken_until_it_asks_no_more():
    async with drive() as app:
        page = await show(app, Sheet(title="Working", wake=0.01))
        later, woken = [Sheet(title="Still working", wake=0.01), Sheet(title="Finished")], asyncio.Event()

        def tick():
            page.made = later.pop(0)
            if not later:
                woken.set()

        page.tick = tick
        await asyncio.wait_for(woken.wait(), 30)
        await app.settle()
        assert app.shows("Finished")


def grounds(app):
    return {part.style.bgcolor.get_truecolor().hex for strip in app.strips for part in strip}


async def test_the_theme_and_ascii_follow_the_settings_at_once():
    async with drive() as app:
        assert grounds(app) <= set(PALETTES["dark"].values())
        app.shell.preferences.theme = "light"
        await app.press("s", "a", "escape")
        assert app.text.isascii()
        await app.press("/", "a")
        assert grounds(app) <= set(PALETTES["light"].values())


async def test_no_color_leaves_only_greys(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with drive(duel(*SETUP)) as app:
        styles = [part.style for strip in app.strips for part in strip]
    colours = {colour.get_truecolor() for style in styles for colour in (style.color, style.bgcolor)}
    assert len(colours) > 3
    assert all(red == green == blue for red, green, blue in colours)


@pytest.fixture
def headless(monkeypatch):
    run = app_module.RivalApp.run

    def run_with(keys):
        async def pilot(pilot):
            await pilot.pause()
            seen.extend(strip.text for strip in pilot.app.screen._compositor.render_strips())
            await pilot.press(*keys)

        seen = []
        monkeypatch.setattr(app_module.RivalApp, "run", lambda app: run(app, headless=True, auto_pilot=pilot))
        return seen

    return run_with


def test_a_game_that_cannot_be_opened_is_explained_on_the_menu_and_q_quits(headless):
    seen = headless("q")
    assert app_module.run(None, "Cannot read [games]/1.sqlite.") == 0
    assert "Cannot read [games]/1.sqlite." in seen[0]


def test_a_fault_in_the_drawing_is_handed_on_without_a_traceback(headless, monkeypatch, capfd):
    headless("")
    monkeypatch.setattr(Viewer, "draw", lambda *args: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        app_module.run(None)
    assert "Traceback" not in "".join(capfd.readouterr())
