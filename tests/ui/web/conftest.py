import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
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


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """Built by an installed wheel, away from the checkout. RIVAL_SITE may name one that is built already."""
    if built := os.environ.get("RIVAL_SITE"):
        return Path(built)
    need("node", "npm")
    work = tmp_path_factory.mktemp("wheel")
    pip = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--no-compile", "--target", work, ROOT]
    subprocess.run(pip, check=True)
    subprocess.run([sys.executable, "-m", "rival", "site", "site"], cwd=work, check=True)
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

    def open_one(url, script=""):
        phones.append((Phone(browser, url, script), url.removeprefix("http")))
        return phones[-1][0]

    yield open_one
    for phone, ours in phones:
        asked = [url for url in phone.requests if not url.startswith("blob:")]
        assert [url for url in asked if not url.startswith((f"http{ours}", f"ws{ours}"))] == []
        assert phone.errors == []


@pytest.fixture
def open_webkit(tmp_path):
    need("WebKitWebDriver", "Xvfb")
    from tests.ui.web.webkit import webkit

    with ExitStack() as stack:
        yield lambda url: stack.enter_context(webkit(url, tmp_path))
