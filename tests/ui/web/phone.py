"""Chromium as a phone. Its screen is read from the frames that the page receives, and used by finger."""

import re
import shutil
import time
from base64 import b64encode
from contextlib import contextmanager

import pyte
from playwright.sync_api import sync_playwright

from rival.ui.app.paging import READING_TIME

WIDTH, HEIGHT = 390, 844
PATIENCE = 20
_ONLY_LOOPBACK = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
_NO_GPU = ["--disable-gpu-compositing", "--disable-gpu-rasterization", "--disable-accelerated-2d-canvas"]
"""Drawing in plain software is much quicker than on an emulated graphics card."""
_READ_PIXEL = """async ([png, x, y]) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
    await image.decode();
    const canvas = new OffscreenCanvas(1, 1).getContext("2d");
    canvas.drawImage(image, -Math.round(x), -Math.round(y));
    return [...canvas.getImageData(0, 0, 1, 1).data.slice(0, 3)];
}"""


def find_browser():
    return shutil.which("chromium") or shutil.which("chromium-browser")


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser(), args=[*_ONLY_LOOPBACK, *_NO_GPU])
        try:
            yield browser
        finally:
            browser.close()


class Phone:
    def __init__(self, browser, url, scale=1, touch=True, size=(WIDTH, HEIGHT)):
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            device_scale_factor=scale,
            has_touch=touch,
            is_mobile=touch,
        )
        self.page = self.context.new_page()
        self.screen = pyte.Screen(80, 24)
        self.requests, self.errors = [], []
        self._changed = time.monotonic()
        self._fingers = self.context.new_cdp_session(self.page)
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note_blocked)
        self.page.on("websocket", self._watch)
        self.page.goto(url)

    @property
    def rows(self):
        if self.screen.dirty:
            self._rows = self.screen.display
            self.screen.dirty.clear()
        return self._rows

    @property
    def text(self):
        """The screen's words, however they are wrapped."""
        return " ".join(re.sub("[▎▐▌]", " ", " ".join(self.rows)).split())

    @property
    def notice(self):
        return self.page.inner_text("#notice p") if self.page.is_visible("#notice") else ""

    @property
    def keyboard_is_up(self):
        """A phone raises it for a focused text field, unless the field declines."""
        return self.page.evaluate(
            "document.activeElement.matches(':is(textarea, input):not([inputmode=none])')"
        )

    def until(self, ready, what="it"):
        deadline = time.monotonic() + PATIENCE
        while not ready():
            assert time.monotonic() < deadline, "\n".join([f"No sign of {what}:", self.notice, *self.rows])
            self.page.wait_for_timeout(25)

    def sees(self, words):
        self.until(lambda: words in self.text and not self.notice, repr(words))

    def settle(self, seconds=0.15):
        self.until(lambda: time.monotonic() - self._changed > seconds, "the screen to settle")

    def find(self, label):
        """The middle of a target with this label, or else of the lowest such words, in pixels."""
        words = re.escape(label)

        def places():
            upwards = list(enumerate(self.rows))[::-1]
            for pattern in (rf"(?<=[│┃]) *{words} *(?=[│┃])", rf"(?<!\w){words}(?!\w)"):
                yield from ((y, at) for y, row in upwards if (at := re.search(pattern, row)))

        self.until(lambda: any(places()), repr(label))
        row, found = next(places())
        box = self.page.locator(".xterm-screen").bounding_box()
        return (
            box["x"] + box["width"] * (found.start() + found.end()) / 2 / self.screen.columns,
            box["y"] + box["height"] * (row + 0.5) / self.screen.lines,
        )

    def tap(self, label, wait=READING_TIME):
        """Read for as long as the app insists, tap, and wait for the screen to answer."""
        self.find(label)
        self.settle(wait + 0.03)
        changed = self._changed
        self.page.touchscreen.tap(*self.find(label))
        self.until(lambda: self._changed != changed, f"an answer to {label!r}")
        self.settle(0.05)

    def colour_at(self, x, y):
        """What the browser has really painted there."""
        png = b64encode(self.page.screenshot(scale="css")).decode()
        return "#" + bytes(self.page.evaluate(_READ_PIXEL, [png, x, y])).hex()

    def unlock(self):
        self.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    def swipe(self, start, end):
        def touch(kind, *heights):
            points = [{"x": WIDTH / 2, "y": y} for y in heights]
            self._fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

        touch("touchStart", start)
        for step in range(1, 5):
            touch("touchMove", start + (end - start) * step / 4)
        touch("touchEnd")

    def _note_blocked(self, line):
        """A request that the page's policy stops is never made, so it shows only here."""
        if "Content Security Policy" in line.text:
            self.errors.append(line.text)

    def _watch(self, socket):
        self.requests.append(socket.url)
        self.screen = pyte.Screen(80, 24)
        socket.on("framereceived", self._receive(pyte.ByteStream(self.screen)))
        socket.on("framesent", self._note_size)

    def _receive(self, stream):
        def receive(frame):
            if isinstance(frame, bytes):
                stream.feed(frame)
                self._changed = time.monotonic()

        return receive

    def _note_size(self, frame):
        if size := re.fullmatch(r'\["resize",\{"width":(\d+),"height":(\d+)\}\]', frame):
            self.screen.resize(lines=int(size[2]), columns=int(size[1]))
