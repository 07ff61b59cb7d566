"""Plays the app by a clock that the test owns: `Screen` without Textual, and `drive` with its widgets."""

import asyncio
from contextlib import asynccontextmanager

from textual import events
from textual.geometry import Size
from textual.keys import _character_to_key

from rival.ui.app.app import RivalApp
from rival.ui.app.drawing.spans import text_of
from rival.ui.app.viewer import Viewer
from rival.ui.pages.shell import Shell
from tests.ui.app.keys import keys_for

READING_TIME = 2.0


def letters(text):
    """What is left of a text however it is wrapped."""
    return "".join(text.replace("▎", "").split())


class _Player:
    def __init__(self, session, pace):
        self.now, self.keys = 0.0, 0
        self.shell = Shell(clock=lambda: self.now)
        self.shell.preferences.pace = pace
        if session:
            self.shell.play(session)

    @property
    def sheet(self):
        return self.shell.sheet

    @property
    def waiting(self):
        return self.viewer.reading.waiting

    @property
    def text(self):
        return "\n".join(self.lines)

    def shows(self, words):
        return letters(words) in letters(self.text)

    def place_of(self, words):
        """The last place on screen that shows these words."""
        places = [(line.find(words), y) for y, line in enumerate(self.lines) if words in line]
        assert places, f"{words!r} is not on screen:\n{self.text}"
        return places[-1]


class Screen(_Player):
    """It has no text field of its own, so it types at the end of the sheet's."""

    def __init__(self, session=None, size=(80, 24), pace="off"):
        super().__init__(session, pace)
        self.viewer, self.size = Viewer(self.shell), size
        self._version = None
        self.draw()

    def draw(self, size=None):
        self.size = size or self.size
        self.lines = list(map(text_of, self.viewer.draw(*self.size)))
        return self

    def press(self, *keys, after=READING_TIME):
        for key in keys:
            self.now, self.keys, field = self.now + after, self.keys + 1, self.sheet.field
            if field and field.focused and len(key) == 1 and not self.waiting:
                kept, self._version = field.text if field.version == self._version else "", field.version
                self.viewer.type(kept + key)
            else:
                self.viewer.press(key)
            self.draw()
        return self

    def tick(self):
        self.viewer.tick()
        return self.draw()

    def tap(self, words):
        self.now += READING_TIME
        self.viewer.click(*self.place_of(words))
        return self.draw()

    def answer(self, answer):
        while self.waiting:
            self.press("enter")
        return self.press(*keys_for(self.shell.session.prompt, answer))


@asynccontextmanager
async def drive(session=None, *, size=(80, 24), pace="off"):
    """Run the app on a game, or on the menu."""
    driver = Driver(session, pace)
    async with driver.app.run_test(size=size) as driver.pilot:
        await driver.settle()
        yield driver


class Driver(_Player):
    def __init__(self, session, pace):
        super().__init__(session, pace)
        self.app = RivalApp(self.shell)
        self.viewer, self.pilot = self.app.viewer, None

    async def settle(self):
        """Let every message be handled and painted. `pilot.pause` waits on the wall clock; this does not."""
        calm, screen = 0, self.app.screen
        for _ in range(200):
            await self.pilot.pause(0)
            nodes = [self.app, *screen.walk_children(with_self=True)]
            busy = screen._layout_required or screen._dirty_widgets
            calm = 0 if busy or any(node.message_queue_size for node in nodes) else calm + 1
            if calm == 2:
                return
            await asyncio.sleep(0)

    def send(self, key):
        """Queue a key as the terminal would."""
        character = key if len(key) == 1 else {"enter": "\r", "tab": "\t"}.get(key)
        event = events.Key(_character_to_key(key) if len(key) == 1 and not key.isalnum() else key, character)
        event.set_sender(self.app)
        self.app.post_message(event)
        self.keys += 1

    async def press(self, *keys, after=READING_TIME):
        """Press keys, each `after` so many seconds."""
        for key in keys:
            self.now += after
            self.send(key)
            await self.settle()

    async def paste(self, text):
        self.app.post_message(events.Paste(text))
        await self.settle()

    async def answer(self, answer):
        """Turn any pages of lines, and give the game's question this answer with the fewest keys."""
        while self.waiting:
            await self.press("enter")
        await self.press(*keys_for(self.shell.session.prompt, answer))

    async def mouse(self, kind, x, y):
        self.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False, x, y))
        await self.settle()

    async def tap(self, words, after=READING_TIME):
        self.now += after
        place = self.place_of(words)
        await self.mouse(events.MouseDown, *place)
        await self.mouse(events.MouseUp, *place)

    async def resize(self, width, height):
        self.app._driver._size = size = Size(width, height)
        self.app.post_message(events.Resize(size, size))
        await self.settle()
        self.app._check_resize()
        await self.settle()

    @property
    def strips(self):
        return self.app.screen._compositor.render_strips()

    @property
    def lines(self):
        return [strip.text for strip in self.strips]
