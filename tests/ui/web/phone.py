"""Chromium as a phone, used by finger."""

import shutil
from base64 import b64encode
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.ui.web.tabs import HEIGHT, PATIENCE, RECORD_FRAMES, WIDTH, Tab

_ONLY_LOOPBACK = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
_NO_GPU = ["--disable-gpu-compositing", "--disable-gpu-rasterization", "--disable-accelerated-2d-canvas"]
"""Drawing in plain software is much quicker than on an emulated graphics card."""
_READ_PIXEL = """async ([png, x, y]) => {
    const bytes = Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0));
    const canvas = new OffscreenCanvas(1, 1).getContext("2d");
    canvas.drawImage(await createImageBitmap(new Blob([bytes])), -Math.round(x), -Math.round(y));
    return [...canvas.getImageData(0, 0, 1, 1).data.slice(0, 3)];
}"""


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
        )
        browser.set_default_timeout(PATIENCE * 1000)
        try:
            yield browser
        finally:
            browser.close()


class Phone(Tab):
    def __init__(self, browser, url, script=""):
        """`script` runs before the page's own."""
        self.page = browser.new_page()
        self.devtools = browser.new_cdp_session(self.page)
        self.requests, self.errors = [], []
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.on("websocket", lambda socket: self.requests.append(socket.url))
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note_blocked)
        self.page.add_init_script(RECORD_FRAMES + script)
        self.page.goto(url)

    def run(self, function, argument=None):
        return self.page.evaluate(function, argument)

    def touch(self, x, y):
        self.page.touchscreen.tap(x, y)

    def choose(self, label):
        """Tap one of the page's own buttons."""
        self.page.locator(".choices").get_by_text(label, exact=True).last.tap()

    def press(self, label):
        """Use a button as a screen reader does."""
        self.page.locator("#outline").get_by_role("button", name=label, exact=True).dispatch_event("click")

    def download(self):
        with self.page.expect_download() as waiting:
            self.choose("Download")
        return waiting.value

    def upload(self, path):
        with self.page.expect_file_chooser() as waiting:
            self.choose("Choose a file")
        waiting.value.set_files(path)

    @property
    def keyboard_is_up(self):
        """A phone raises it for a focused text field, unless the field declines."""
        return self.run("document.activeElement.matches(':is(textarea, input):not([inputmode=none])')")

    def colour_at(self, x, y):
        """What the browser has really painted there."""
        png = b64encode(self.page.screenshot(scale="css")).decode()
        return "#" + bytes(self.run(_READ_PIXEL, [png, x, y])).hex()

    def unlock(self):
        self.run("document.dispatchEvent(new Event('visibilitychange'))")

    def swipe(self, start, end):
        def touch(kind, *heights):
            points = [{"x": WIDTH / 2, "y": y} for y in heights]
            self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

        touch("touchStart", start)
        for step in range(1, 5):
            touch("touchMove", start + (end - start) * step / 4)
        touch("touchEnd")

    def _note_blocked(self, line):
        """A request that the page's policy stops is never made, so it shows only here."""
        if "Content Security Policy" in line.text:
            self.errors.append(line.text)
