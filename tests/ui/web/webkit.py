"""WebKitGTK, the nearest thing here to an iPhone's engine. It has no touch screen, so its pointer taps."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from math import ceil

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from tests.ui.web.tabs import HEIGHT, PATIENCE, RECORD_FRAMES, WIDTH, Tab

_ZOOM = 1.25
"""The browser's own toolbar is wider than a phone, so the page is magnified."""


@contextmanager
def _display():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1000x1400x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@contextmanager
def webkit(url, folder):
    with _display() as display:
        environment = {name: value for name, value in os.environ.items() if "proxy" not in name.lower()}
        environment |= {"DISPLAY": display, "HOME": str(folder), "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        environment["GDK_DPI_SCALE"] = str(_ZOOM)
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
        with webdriver.WebKitGTK(options=webdriver.WebKitGTKOptions(), service=service) as driver:
            yield WebKitTab(driver, url)


class WebKitTab(Tab):
    def __init__(self, driver, url):
        self.driver = driver
        driver.command_executor.client_config.timeout = PATIENCE
        self._toolbar = driver.get_window_size()["height"] - _ZOOM * self.run("() => innerHeight")
        self.load(url)

    def load(self, url):
        """WebDriver cannot run a script before the page's, so a change of size has the app paint again."""
        self._resize(HEIGHT - 100)
        self.driver.get(url)
        self.until(lambda: self.texts("#answers button"), "the app")
        self.driver.execute_script(RECORD_FRAMES)
        self._resize(HEIGHT)
        self.until(lambda: self.text, "the screen")

    def _resize(self, height):
        self.driver.set_window_size(ceil(WIDTH * _ZOOM), ceil(height * _ZOOM + self._toolbar))
        self.until(lambda: self.run("() => [innerWidth, innerHeight]") == [WIDTH, height], "a phone's size")

    def run(self, function, argument=None):
        return self.driver.execute_script(f"return ({function})(arguments[0])", argument)

    @property
    def picture(self):
        """What the terminal has painted. WebDriver's own screenshot can hang with no compositor."""
        return self.run("() => document.querySelector('canvas.xterm-text-layer').toDataURL()")

    def touch(self, x, y):
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(round(x * _ZOOM), round(y * _ZOOM)).click()
        actions.perform()

    def choose(self, label):
        self.until(lambda: label in self.texts(".choices > *"), repr(label))
        box = self.driver.find_element("xpath", f"//*[@class='choices']/*[.='{label}']")
        box = self.run("(button) => button.getBoundingClientRect().toJSON()", box)
        self.touch(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
