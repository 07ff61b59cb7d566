"""Chromium as a phone, used by finger."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.ui.web.tabs import HEIGHT, PATIENCE, WIDTH, Tab

_ONLY_LOOPBACK = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
_NO_GPU = ["--disable-gpu-compositing", "--disable-gpu-rasterization", "--disable-accelerated-2d-canvas"]
"""Drawing in plain software is much quicker than on an emulated graphics card."""


@contextmanager
def chromium(profile, scale=1, touch=True, size=(WIDTH, HEIGHT)):
    """With a profile on disk, as a player's is: a private window keeps its storage in memory."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch_persistent_context(
            profile,
            executable_path=shutil.which("chromium"),
            args=[*_ONLY_LOOPBACK, *_NO_GPU],
            viewport={"width": size[0], "height": size[1]},
            device_scale_factor=scale,
            has_touch=touch,
            is_mobile=touch,
            color_scheme="dark",
        )
        browser.set_default_timeout(PATIENCE * 1000)
        try:
            yield browser
        finally:
            browser.close()


class Phone(Tab):
    def __init__(self, browser, url="about:blank", script=""):
        """`script` runs before the page's own."""
        self.page = browser.new_page()
        self.devtools = browser.new_cdp_session(self.page)
        self.requests, self.errors = [], []
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.on("websocket", lambda socket: self.requests.append(socket.url))
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("dialog", lambda alert: self.errors.append(alert.message))
        self.page.on("console", self._note_blocked)
        self.page.add_init_script(script)
        self._has_touch = self.run("navigator.maxTouchPoints > 0")
        self.load(url)

    def load(self, url):
        self.page.goto(url)

    def run(self, function, argument=None):
        return self.page.evaluate(function, argument)

    def touch(self, x, y):
        (self.page.touchscreen.tap if self._has_touch else self.page.mouse.click)(x, y)

    def write(self, text):
        """As a phone's keyboard does, with no keys."""
        self.page.keyboard.insert_text(text)

    def go_back(self):
        self.page.go_back(wait_until="commit")

    def download(self, path):
        with self.page.expect_download() as waiting:
            self.choose("Download")
        waiting.value.save_as(path)
        return waiting.value.suggested_filename

    def upload(self, path):
        with self.page.expect_file_chooser() as waiting:
            self.choose("Choose a file")
        waiting.value.set_files(path)

    def unlock(self):
        self.run("document.dispatchEvent(new Event('visibilitychange'))")

    def _note_blocked(self, line):
        """A request that the page's policy stops is never made, so it shows only here."""
        if "Content Security Policy" in line.text:
            self.errors.append(line.text)
