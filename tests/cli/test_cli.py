import json
import os
import re
import subprocess
import sys

import pytest

from rival import __version__
from rival.cli.arguments import parser
from rival.storage.content import content_dir
from rival.ui.text import commands, plain
from tests.cli.running import json_lines, rival
from tests.session.kills import ROOT
from tests.session.playing import SETUP, duel

pytestmark = pytest.mark.usefixtures("toy")


@pytest.mark.parametrize(("flag", "words"), [("--help", "resume"), ("--version", f"rival {__version__}")])
def test_help_and_version_import_neither_textual_nor_a_game(flag, words):
    command = [sys.executable, "-X", "importtime", "-m", "rival", flag]
    ran = subprocess.run(command, capture_output=True, text=True, cwd=ROOT, check=True)
    assert words in ran.stdout
    assert "rival.cli" in ran.stderr
    assert not re.findall(r"textual|rich|pydantic|sqlite|wonderland|wendake", ran.stderr)


@pytest.mark.parametrize(("game", "other"), [("wonderland", "wendake"), ("wendake", "wonderland")])
def test_resuming_imports_neither_the_pack_reader_nor_the_other_game(game, other):
    json_lines("new", game)
    command = [sys.executable, "-X", "importtime", "-m", "rival", "resume", "--json"]
    ran = subprocess.run(command, input="", capture_output=True, text=True, cwd=ROOT, check=True)
    assert f"rival.games.{game}.state" in ran.stderr
    assert not re.findall(rf"packs\.decoding|packs\.entries|tomlkit|games\.{other}", ran.stderr)


def test_the_app_starts_without_the_pack_reader_or_the_manual():
    command = [sys.executable, "-X", "importtime", "-c", "import rival.ui.app.app"]
    ran = subprocess.run(command, capture_output=True, text=True, cwd=ROOT, check=True)
    assert "rival.ui.pages.shell" in ran.stderr
    assert not re.findall(r"packs\.collection|tomlkit|markdown_it|sentences", ran.stderr)


@pytest.mark.parametrize(
    ("args", "reason"),
    [
        ("new", "required: game"),
        ("new chess", "wonderland"),
        ("new toy --seed soon", "not a whole number"),
        ("new toy --plain --json", "not allowed with"),
        ("new toy", "needs a terminal"),
        ("lsit", "invalid choice"),
        ("resume --json", "no saved game"),
        ("resume 7 --plain", "no game 7"),
        ("export ../7", "not a game's number"),
        ("rename 7 x", "no game 7"),
        ("delete 7", "no game 7"),
        ("restore 7", "no deleted game 7"),
        ("import missing.json", "cannot be read"),
        ("check missing\x1b[2J.toml", "cannot be read"),
    ],
)
def test_a_failed_command_prints_one_line_to_standard_error(args, reason, rival_home):
    ran = rival(*args.split())
    assert ran.status != 0
    assert (ran.out, ran.err.count("\n")) == ("", 1)
    assert reason in ran.err
    assert "\x1b" not in ran.err
    assert not (rival_home / "games").exists()


def test_an_unforeseen_error_goes_to_the_log_and_not_the_screen(monkeypatch, rival_home):
    monkeypatch.setattr("rival.session.library.list_games", lambda deleted: 1 / 0)
    ran = rival("list")
    assert (ran.status, ran.err.count("\n")) == (1, 1)
    assert "ZeroDivisionError" in (rival_home / "errors.log").read_text()


def test_list_rename_delete_and_restore():
    assert "no saved game" in rival("list").out
    duel(*SETUP)
    assert rival("rename", 1, "Sunday", "game").out == 'Game 1 is now called "Sunday game".\n'
    row = r"1 +Pebble Duel +Crow +Round 1, Turn 1 +\d{4}-\d\d-\d\d \d\d:\d\d +Sunday game"
    assert re.search(row, rival("list").out)
    assert "rival restore 1" in rival("delete", 1).out
    assert re.search(row, rival("list", "--deleted").out)
    assert "no saved game" in rival("list").out
    rival("restore", 1)
    assert re.search(row, rival("list").out)


def test_export_check_and_import(tmp_path, monkeypatch):
    duel(*SETUP)
    file = tmp_path / "game"
    assert rival("export", 1, file).status == 0
    assert rival("export", 1).out == file.read_text()
    assert json.loads(file.read_text())["game"] == "toy"
    assert rival("check", file).out == "The export is sound: 4 steps of Pebble Duel.\n"
    assert "You already have that game" in rival("import", file).out
    monkeypatch.setenv("RIVAL_HOME", str(tmp_path / "elsewhere"))
    assert rival("import", file).out.startswith("Imported as game 1.")
    assert json_lines("resume", 1)[0]["step"] == 3


def test_a_file_that_ends_in_md_gets_the_report(tmp_path):
    duel(*SETUP)
    rival("export", 1, tmp_path / "game.md")
    assert (tmp_path / "game.md").read_text() == rival("export", 1, "--report").out
    assert (tmp_path / "game.md").read_text().startswith("# Pebble Duel, solo\n")


def test_export_to_a_folder_is_refused(tmp_path):
    duel()
    assert "cannot be written: is a directory" in rival("export", 1, tmp_path).err


def test_export_makes_no_folder_from_a_mistyped_path(tmp_path):
    duel()
    result = rival("export", 1, tmp_path / "gmaes" / "one.json")
    assert (result.status, "there is no folder" in result.err) == (1, True)
    assert not (tmp_path / "gmaes").exists()


def test_exporting_does_not_change_which_game_resumes():
    duel(), duel()
    rival("export", 1)
    assert json_lines("resume")[0]["game"] == "2"


def test_a_terminal_without_unicode_gets_near_letters():
    command = [sys.executable, "-m", "tests.toy_cli", "new", "toy", "--plain"]
    typed, ascii_only = "Zoë\n\n\n\n".encode(), os.environ | {"PYTHONIOENCODING": "ascii"}
    ran = subprocess.run(command, input=typed, capture_output=True, cwd=ROOT, env=ascii_only, check=True)
    assert b"Zoe draws" in ran.stdout


def test_the_manual_names_every_command_flag_and_json_key():
    page = (content_dir() / "manual" / "command-line.md").read_text("utf-8")
    names = re.findall(r"^    (\w+)", parser().format_help().partition("COMMAND\n")[2], re.MULTILINE)
    assert {"new", "serve"} <= set(names)
    flags = {flag for name in names for flag in re.findall(r"--\w+", rival(name, "--help").out)}
    line = json_lines("new", "toy")[0]
    wanted = [
        *(f"rival {name}" for name in names),
        *flags,
        *(f"`{key}`" for key in (*line, *line["prompt"])),
    ]
    wanted += [f"`/{name}" for name in (*commands.COMMANDS, *plain._OWN_COMMANDS)]
    assert [words for words in wanted if words not in page] == []
