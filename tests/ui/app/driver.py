"""Drives the real app through Textual's pilot, with a clock that the test owns."""

import asyncio
from contextlib import asynccontextmanager

from textual import events
from textual.keys import _character_to_key

from rival.engine.prompts import Amount, Icons, Number, Several, Text
from rival.ui.app.app import RivalApp
from rival.ui.app.paging import ReadOn
from rival.ui.app.screens.files import WorkScreen
from rival.ui.app.taps import Press
from rival.ui.app.widgets.canvas import Drawn
from tests.ui.app.pictures import save_png

READING_TIME = 2.0


@asynccontextmanager
async def drive(session=None, *, size=(80, 24), screen=None, notice="", device=None):
    """Run the app on a game or the menu. `screen` is pushed on top; its result goes to `results`."""
    driver = Driver(session, notice, device)
    async with driver.app.run_test(size=size, notifications=True) as driver.pilot:
        await driver.settle()
        if screen is not None:
            await driver.push(screen)
        yield driver


class Driver:
    def __init__(self, session, notice="", device=None):
        self.now = 0.0
        self.keys = 0
        self.results = []
        self.app = RivalApp(session, clock=lambda: self.now, notice=notice, device=device)
        self.pilot = None

    async def push(self, screen):
        await self.app.push_screen(screen, self.results.append)
        await self.settle()

    async def settle(self):
        """Let every message be handled and painted. `pilot.pause` waits on the wall clock; this does not."""
        calm = 0
        for _ in range(200):
            while isinstance(self.app.screen, WorkScreen):
                await asyncio.sleep(0.005)
            screen = self.app.screen
            await self.pilot.pause(0)
            nodes = [self.app, *screen.walk_children(with_self=True)]
            busy = screen is not self.app.screen or screen._layout_required or screen._dirty_widgets
            calm = 0 if busy or any(node.message_queue_size for node in nodes) else calm + 1
            if calm == 2:
                return
            await asyncio.sleep(0)

    def send(self, key):
        """Queue a key as the terminal would."""
        character = key if len(key) == 1 else {"space": " ", "enter": "\r", "tab": "\t"}.get(key)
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
        self.app.post_message(events.Paste(str(text)))
        await self.settle()

    async def type(self, text):
        await self.press(*text, after=0.2)

    @property
    def answering(self):
        return self.app.screen.answering

    @property
    def prompt(self):
        return self.answering.prompt if self.answering else None

    async def read_on(self):
        """Turn the pages of a long list of orders."""
        while ReadOn() in self.targets():
            await self.press("enter")

    async def answer(self, answer):
        """Give the question on screen this answer, with the fewest keys."""
        await self.read_on()
        for key in self._keys_for(answer):
            await self.press(key)

    def _keys_for(self, answer):
        answering, prompt = self.answering, self.prompt
        value = prompt.parse(answer)
        spelled = prompt.spell(value)
        keys = {option.value: option.key for option in prompt.options}
        if prompt.default is not None and spelled == prompt.spell(prompt.parse("")):
            yield "enter"
        elif isinstance(prompt, Several):
            yield from [keys[name] for name in keys if (name in value) != (name in answering.picked)]
            yield "enter"
        elif isinstance(prompt, Icons):
            yield from [keys[name] for name in value] or ["backspace"] * len(answering.picked)
            yield "enter"
        elif isinstance(prompt, Text):
            yield from [*spelled, "enter"]
        elif isinstance(prompt, Number | Amount) and spelled not in keys:
            if isinstance(prompt, Amount) and len(spelled) > 1:
                yield answering.larger_key
            yield from spelled
            if self.answering is answering and answering.typed:
                yield "enter"
        elif answering.searching:
            label = next(option.label for option in prompt.options if option.value == spelled)
            letters = iter(letter for letter in label.lower() if letter not in "/?")
            while answering.cursor is None or answering.options[answering.cursor].value != spelled:
                place = [option.value for option in answering.options].index(spelled)
                yield "down" if place < 3 and answering.typed else next(letters, "down")
            yield "enter"
        else:
            yield keys[spelled]

    def targets(self):
        """Every drawn tap target on screen, and its region."""
        return {
            tap: region.translate(canvas.content_region.offset)
            for canvas in self.app.screen.walk_children(Drawn)
            if canvas.region
            for tap, region in canvas.targets().items()
        }

    async def click(self, x, y, after=READING_TIME, times=1):
        """Several clicks arrive together, as they may over a slow connection."""
        self.now += after
        for kind in (events.MouseDown, events.MouseUp) * times:
            self.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False, x, y))
        await self.settle()

    async def tap(self, words, after=READING_TIME, times=1):
        """Click a target by its name, or else the last place on screen that shows these words."""
        if region := self.targets().get(words):
            return await self.click(region.x + region.width // 2, region.y + region.height // 2, after, times)
        places = [(line.find(words), y) for y, line in enumerate(self.lines) if str(words) in line]
        assert places, f"{words!r} is not on screen:\n{self.text}"
        return await self.click(*places[-1], after, times)

    async def reach(self, target):
        """Tap a target, first tapping through any pages of orders or options that lie before it."""
        for _ in range(20):
            targets = self.targets()
            if target in targets:
                break
            await self.tap(ReadOn() if ReadOn() in targets else Press("pagedown"))
        await self.tap(target)

    async def resize(self, width, height):
        from textual.geometry import Size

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

    @property
    def text(self):
        return "\n".join(self.lines)

    def shows(self, words):
        """Whether these words are on screen, even if wrapped over rows."""
        return "".join(words.split()) in "".join(self.text.replace("▎", "").split())

    def png(self, path):
        save_png(self.strips, path)
