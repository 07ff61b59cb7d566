import os

import pytest

from tests.ui.web.serving import serving


@pytest.fixture
def served(rival_home):
    with serving(rival_home) as server:
        yield server


@pytest.fixture(scope="module")
def browser():
    from tests.ui.web.phone import chromium, find_browser

    if not find_browser():
        reason = "There is no `chromium` on PATH. On Debian: apt-get install chromium"
        (pytest.fail if os.environ.get("RIVAL_NEEDS_BROWSER") == "1" else pytest.skip)(reason)
    with chromium() as launched:
        yield launched


@pytest.fixture
def open_phone(browser, served):
    """Opens the page. Afterwards, checks that it asked nothing of any other address, and had no fault."""
    from tests.ui.web.phone import Phone

    phones = []

    def open_one(**device):
        phones.append(Phone(browser, served.url, **device))
        return phones[-1]

    yield open_one
    for phone in phones:
        phone.context.close()
        ours = (served.url, served.url.replace("http", "ws", 1))
        assert [url for url in phone.requests if not url.startswith(ours)] == []
        assert phone.errors == []
