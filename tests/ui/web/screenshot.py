"""`python -m tests.ui.web.screenshot` makes screenshots/phone.png: a simulated battle, in Chromium."""

import os
import tempfile

from rival.storage.preferences import Preferences
from tests.ui.app.screenshots import FOLDER, close_battle, wonderland
from tests.ui.web.phone import Phone, chromium
from tests.ui.web.serving import serving

VISIBLE = (390, 720)
"""What a browser's own bars leave of a 390×844 screen."""

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["RIVAL_HOME"] = home
        Preferences(hints="off").save()
        battle = wonderland(close_battle)
        with serving(home) as served, chromium() as browser:
            phone = Phone(browser, served.url, scale=2, size=VISIBLE)
            phone.sees(battle.prompt.text)
            phone.settle(0.5)
            phone.page.screenshot(path=FOLDER / "phone.png")
