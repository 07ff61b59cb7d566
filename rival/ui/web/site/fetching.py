"""Getting the pinned packages with the player's own npm and pip, and so from the registries that they use."""

import shutil
import subprocess
import sys
import tarfile
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from rival.engine.errors import Refused
from rival.ui.web.site import pins


class Tools(NamedTuple):
    node: str
    npm: str
    pip: list[str]


def find_tools() -> Tools:
    node, npm = shutil.which("node"), shutil.which("npm")
    if not (node and npm):
        raise Refused(
            f"`rival site` needs {'npm' if node else 'Node.js and npm'}, which cannot be found. "
            "Install Node.js 20 or later, which includes npm."
        )
    if find_spec("pip"):
        return Tools(node, npm, [sys.executable, "-m", "pip"])
    # pipx and uv install Rival with no pip beside it.
    if pip := shutil.which("pip3") or shutil.which("pip"):
        return Tools(node, npm, [pip])
    raise Refused("`rival site` needs pip, which cannot be found. Install it, and put it on the PATH.")


def run(command: list[str], failure: str, cwd: Path | None = None) -> str:
    """The command's output. If it fails, the refusal ends with its own last words."""
    ran = subprocess.run(
        command, cwd=cwd, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace"
    )
    if ran.returncode:
        said = [line[:300] for line in (ran.stderr or ran.stdout).splitlines() if line.strip()]
        raise Refused("\n".join([f"{failure}:", *said[-8:]]))
    return ran.stdout


def fetch_from_npm(tools: Tools, package: str, folder: Path) -> None:
    """Unpack the package's own files. Nothing of it is run, and nothing that it depends on is fetched."""
    folder.mkdir()
    run([tools.npm, "pack", "--loglevel=error", package], f"npm could not fetch {package}", folder)
    with tarfile.open(next(folder.glob("*.tgz"))) as archive:
        for member in archive:
            if file := archive.extractfile(member):
                (folder / Path(member.name).name).write_bytes(file.read())


def fetch_wheels(tools: Tools, folder: Path) -> None:
    run(
        [
            *tools.pip,
            *("install", "--quiet", "--disable-pip-version-check", "--no-deps", "--no-compile"),
            *("--target", str(folder), "--only-binary", ":all:"),
            *("--platform", pins.PLATFORM, "--python-version", pins.PYTHON),
            "--ignore-requires-python",  # An old pip checks that against its own Python, not the browser's.
            *pins.WHEELS,
        ],
        "pip could not fetch the wheels",
    )
