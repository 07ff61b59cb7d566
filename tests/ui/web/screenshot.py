"""`python -m tests.ui.web.screenshot` makes screenshots/phone.png: a simulated battle, in Chromium."""

import os
import tempfile

from rival.storage.preferences import Preferences
from tests.ui.app.screenshots import FOLDER, close_battle, wonderland
from tests.ui.web.games import is_asked
from tests.ui.web.phone import Phone, chromium
from tests.ui.web.serving import serving

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["RIVAL_HOME"] = home
        Preferences(hints="off").save()
        battle = wonderland(close_battle)
        with serving(home) as served, chromium(f"{home}/profile", scale=2) as browser:
            phone = Phone(browser, served.url)
            is_asked(phone, battle)
            phone.aim("Undo")
            phone.page.screenshot(path=FOLDER / "phone.png")
