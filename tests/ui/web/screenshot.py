"""`python -m tests.ui.web.screenshot` makes screenshots/phone.png: a simulated battle, in Chromium."""

import os
import tempfile

from tests.ui.app.screenshots import FOLDER, close_battle, wonderland
from tests.ui.web.games import is_asked
from tests.ui.web.phone import Phone, chromium
from tests.ui.web.serving import serving

if __name__ == "__main__":
    battle = wonderland(close_battle)  # It makes a data folder of its own.
    with (
        tempfile.TemporaryDirectory() as profile,
        serving(os.environ["RIVAL_HOME"]) as served,
        chromium(profile, scale=2) as browser,
    ):
        phone = Phone(browser, served.url)
        is_asked(phone, battle)
        phone.aim("Undo")
        phone.page.screenshot(path=FOLDER / "phone.png")
