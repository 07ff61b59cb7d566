import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.ui.web.hosting import hosting
from tests.ui.web.serving import serving

ROOT = Path(__file__).parents[3]


def need(*programs):
    if missing := [program for program in programs if not shutil.which(program)]:
        reason = f"There is no {' or '.join(missing)} on PATH. On Debian, .ci/browsers installs them."
        (pytest.fail if os.environ.get("RIVAL_NEEDS_BROWSER") == "1" else pytest.skip)(reason)


@pytest.fixture
def served(rival_home):
    with serving(rival_home) as server:
        yield server


def build_from_a_wheel(work):
    pip = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--no-compile", "--target", work, ROOT]
    (temporary := work / "temporary (1)").mkdir(parents=True)  # Brackets once hid Pyodide's files from it.
    environment = {**os.environ, "TMPDIR": str(temporary)}
    for command in (pip, [sys.executable, "-m", "rival", "site", "site"]):
        ran = subprocess.run(command, cwd=work, env=environment, capture_output=True, text=True)
        assert ran.returncode == 0, ran.stderr


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    """Built once for all of a run's workers. RIVAL_SITE may name one that is built."""
    import fcntl

    need("node", "npm")
    if built := os.environ.get("RIVAL_SITE"):
        return Path(built)
    own = tmp_path_factory.getbasetemp()
    work = (own if worker_id == "master" else own.parent) / "wheel"
    with work.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not work.exists():
            build_from_a_wheel(work)
    assert (work / "site" / "index.html").exists(), "The site was not built. An earlier test has the reason."
    return work / "site"


@pytest.fixture
def host(site):
    with hosting(site) as started:
        yield started


@pytest.fixture
def browser(request, tmp_path):
    """A phone's Chromium. An indirect parameter gives another device."""
    need("chromium")
    from tests.ui.web.phone import chromium

    with chromium(tmp_path / "profile", **getattr(request, "param", {})) as launched:
        yield launched


@pytest.fixture
def open_phone(browser):
    """Opens a tab. Afterwards, checks that it asked nothing of any other address, and had no fault."""
    from tests.ui.web.phone import Phone

    phones = []

    def open_one(url="about:blank", script=""):
        phones.append(Phone(browser, url, script))
        return phones[-1]

    yield open_one
    for phone in phones:
        places = {tuple(url.split("/")[2:4]) for url in phone.requests if not url.startswith("blob:")}
        assert len(places) == 1 and places.pop()[0].startswith("127.0.0.1:")
        assert phone.errors == []


@pytest.fixture
def webkit(tmp_path):
    need("WebKitWebDriver", "Xvfb")
    from tests.ui.web import webkit

    with webkit.webkit(tmp_path) as tab:
        yield tab
