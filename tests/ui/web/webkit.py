"""WebKitGTK, the nearest thing here to an iPhone's engine. It has no touch screen, so its pointer taps."""

import os
import shutil
import subprocess
from base64 import b64decode
from contextlib import contextmanager
from math import ceil

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from tests.ui.web.tabs import HEIGHT, PATIENCE, WIDTH, Tab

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
def webkit(folder):
    with _display() as display:
        environment = {name: value for name, value in os.environ.items() if "proxy" not in name.lower()}
        environment |= {"DISPLAY": display, "HOME": str(folder), "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        environment["GDK_DPI_SCALE"] = str(_ZOOM)
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
        with webdriver.WebKitGTK(options=webdriver.WebKitGTKOptions(), service=service) as driver:
            yield WebKitTab(driver)


_DOWNLOAD = """async () => {
    const link = document.getElementById("download");
    return [link.download, new Uint8Array(await files.get(link.href).arrayBuffer()).toBase64()];
}"""
_KEEP_FILES = """() => {
    const address = URL.createObjectURL;
    window.files = new Map();
    URL.createObjectURL = (file) => [...files.set(address(file), file).keys()].at(-1);
}"""


class WebKitTab(Tab):
    def __init__(self, driver):
        self.driver = driver
        driver.command_executor.client_config.timeout = PATIENCE
        toolbar = driver.get_window_size()["height"] - _ZOOM * self.run("() => innerHeight")
        driver.set_window_size(ceil(WIDTH * _ZOOM), ceil(HEIGHT * _ZOOM + toolbar))

    def load(self, url):
        self.driver.get(url)
        self.run(_KEEP_FILES)
        assert self.run("() => [innerWidth, innerHeight]") == [WIDTH, HEIGHT]

    def run(self, function, argument=None):
        return self.driver.execute_script(f"return ({function})(arguments[0])", argument)

    def touch(self, x, y):
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(round(x * _ZOOM), round(y * _ZOOM)).click()
        actions.perform()

    def write(self, text):
        actions = ActionBuilder(self.driver, duration=0)
        actions.key_action.send_keys(text)
        actions.perform()

    def go_back(self):
        self.driver.back()

    def download(self, path):
        """WebDriver cannot work the browser's own dialogs, so this reads the file behind the link."""
        self.is_told("Your file is ready")
        name, data = self.run(_DOWNLOAD)
        path.write_bytes(b64decode(data))
        self.choose("Close")
        return name

    def upload(self, path):
        self.choose("Close")
        self.driver.find_element("id", "picker").send_keys(str(path))
