"""Shows a sheet that a test has made up."""

from rival.ui.pages.page import Page
from tests.ui.app.driver import Screen


class Showing(Page):
    def __init__(self, shell, sheet):
        super().__init__(shell)
        self.made, self.typed, self.followed = sheet, [], []

    def sheet(self):
        return self.made

    def type(self, text):
        self.typed.append(text)

    def follow(self, address):
        self.followed.append(address)


def showing(sheet, size=(80, 24)):
    screen = Screen(size=size)
    screen.shell.open(Showing(screen.shell, sheet))
    return screen.draw()
