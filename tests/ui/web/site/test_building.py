"""`rival site`, as far as it can be checked with no registry and no browser."""

import json
import re
import shutil
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from rival.ui.web.site import building, fetching, pins
from tests.cli.running import rival

ROOT = Path(__file__).parents[4]
PAGE = ROOT / "rival/ui/web/page"


@pytest.fixture
def files(tmp_path):
    folder = tmp_path / "files"
    for part in (PAGE, ROOT / "rival/ui/web/site/page"):
        shutil.copytree(part, folder, dirs_exist_ok=True)
    return folder


def listed(site):
    return json.loads(re.match("const BUILD = (.*);", (site / "service-worker.js").read_text("utf-8"))[1])


def test_the_pinned_wheels_meet_all_of_rivals_requirements_but_the_terminals():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    pinned = dict(pin.split("==") for pin in pins.WHEELS)
    needs = {canonicalize_name(each.name): each for each in map(Requirement, project["dependencies"])}
    assert needs.keys() - pinned.keys() == {"rich", "segno", "textual"}
    assert all(pinned[name] in needs[name].specifier for name in needs.keys() & pinned.keys())


def test_pip_is_not_let_judge_the_wheels_by_its_own_python(monkeypatch, tmp_path):
    monkeypatch.setattr(fetching, "run", lambda command, failure: commands.append(command))
    commands = []
    fetching.fetch_wheels(fetching.Tools("node", "npm", ["pip3"]), tmp_path)
    assert "--ignore-requires-python" in commands[0]


@pytest.mark.parametrize(
    ("present", "missing"), [((), "Node.js and npm"), (("node",), "npm"), (("node", "npm"), "pip")]
)
def test_a_missing_tool_is_named(monkeypatch, tmp_path, present, missing):
    monkeypatch.setattr(shutil, "which", lambda name: name if name in present else None)
    monkeypatch.setitem(sys.modules, "pip", None)
    ran = rival("site", tmp_path / "site")
    assert ran.status == 1 and f"needs {missing}, which cannot be found" in ran.err
    assert not (tmp_path / "site").exists()


def test_a_package_that_cannot_be_fetched_is_named_with_the_tools_own_words(monkeypatch, tmp_path):
    (tmp_path / "pack").write_text("raise SystemExit('No matching version')")
    failing = fetching.Tools("node", sys.executable, [sys.executable, str(tmp_path / "pack")])
    monkeypatch.setattr(building, "find_tools", lambda: failing)
    assert f"npm could not fetch {pins.PYODIDE}" in rival("site", tmp_path / "site").err
    monkeypatch.setattr(building, "fetch_from_npm", lambda *_: None)
    assert "pip could not fetch the wheels:\nNo matching version" in rival("site", tmp_path / "site").err
    assert not (tmp_path / "site").exists()


def test_a_folder_of_other_files_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    assert "has other files in it" in rival("site", tmp_path).err
    assert "is a file" in rival("site", tmp_path / "index.html").err
    assert (tmp_path / "index.html").read_text() == "mine"


def test_a_change_makes_a_new_version_which_replaces_only_the_old_one(files, tmp_path):
    site = tmp_path / "site"
    building.publish(files, site)
    first = listed(site)["folder"]
    building.publish(files, site)
    assert listed(site)["folder"] == first

    (site / "CNAME").write_text("mine")
    (files / "layout.css").write_text("changed")
    building.publish(files, site)
    build = listed(site)
    assert build["folder"] != first and f'<base href="{build["folder"]}/">' in build["index"]
    assert "script-src 'self' 'wasm-unsafe-eval';" in build["index"] and "inline" not in build["index"]
    present = {path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file()}
    assert present - {file["path"] for file in build["files"]} == {"CNAME", "index.html", "service-worker.js"}
