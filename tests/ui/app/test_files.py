"""Files and links leave and enter the app by one seam: paths in a terminal, the device in a browser."""

import json
from urllib.parse import unquote

import pytest
import segno

from rival.session import library, play_log
from rival.session.reference import Preferences
from rival.ui.app.drawing.qr_code import draw_code
from rival.ui.app.drawing.spans import text_of
from rival.ui.app.screens.games import GamesScreen
from rival.ui.app.screens.log_play import LogPlayScreen
from rival.ui.new_game import NewGame
from tests.games.wendake.players import Pilot
from tests.session.playing import SETUP, duel
from tests.ui.app.driver import drive


class Phone:
    touch = True

    def __init__(self, file=None):
        self.file, self.offered, self.links = file, {}, []

    def offer(self, name, data):
        self.offered[name] = data

    def pick(self, then):
        then(self.file)

    def link(self, label, url):
        self.links.append(url)


@pytest.fixture
def finished():
    game, player = NewGame("wendake").start(), Pilot()
    while game.prompt:
        game.answer(player(game.prompt, game.state))
    return game


async def test_a_backup_made_in_a_browser_is_dragged_into_a_terminal(toy, tmp_path, monkeypatch):
    duel(*SETUP)
    Preferences(theme="light").save()
    phone = Phone()
    async with drive(screen=GamesScreen(), size=(40, 30), device=phone) as app:
        await app.tap("Back up")
        assert app.shows("is ready to download")
    (data,) = phone.offered.values()
    (tmp_path / "my  old games.zip").write_bytes(data)
    monkeypatch.setenv("RIVAL_HOME", str(tmp_path / "elsewhere"))
    async with drive(screen=GamesScreen()) as app:
        for _ in range(2):
            await app.press("i")
            await app.paste(str(tmp_path / "my  old games.zip").replace(" ", "\\ ") + " ")
            await app.press("enter")
            assert len(library.list_games()) == 1
        assert app.shows("Round 1")
        assert not app.app.current_theme.dark


async def test_a_picked_file_that_is_no_game_is_refused_with_the_reason(tmp_path):
    (tmp_path / "list.json").write_text("[]")
    async with drive(screen=GamesScreen(), device=Phone(tmp_path / "list.json")) as app:
        await app.press("i")
        assert app.shows("list.json")
        assert tmp_path.name not in app.text
    assert library.list_games() == []


async def test_a_finished_game_gives_a_link_a_qr_code_and_a_note(finished):
    phone = Phone()
    async with drive(finished, size=(40, 30), device=phone) as app:
        await app.push(LogPlayScreen(finished))
        assert json.loads(unquote(phone.links[0].partition("data=")[2]))["game"]["bggId"] == 229265
    async with drive(finished, size=(120, 50)) as app:
        await app.read_on()
        await app.press("b")
        code = draw_code(play_log.bgstats_link(finished.id))
        assert all(text_of(row) in app.text for row in code)
        await app.resize(80, 24)
        assert app.shows("Zoom out")
        await app.press("n", *"Close", "enter")
        assert app.shows("Close")
    assert library.saved_game(finished.id).note == "Close"


def test_the_drawn_qr_code_has_the_links_modules_inside_a_margin():
    link = "https://example.org/" + "x" * 100
    rows = list(map(text_of, draw_code(link)))
    drawn = [[int(cell in half) for cell in row] for row in rows for half in ("▀█", "▄█")]
    assert [row[2:-2] for row in drawn[2:-3]] == list(map(list, segno.make_qr(link, error="L").matrix))
