"""The manual: its list of pages, and one page with links that keys or taps follow."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from rival.storage.manual import ManualPage, pages
from rival.ui.app.drawing.markdown import LINK, draw_markdown
from rival.ui.app.drawing.spans import Spans
from rival.ui.app.screens.page import Page
from rival.ui.app.widgets.browser import Browser, Item

_Link = tuple[int, str]
"""A link's row and its tap."""


class ManualScreen(Page[None]):
    """`page` is a file's name, with or without `.md` and a `#heading`."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "read", "Read"),
        Binding("c", "contents", "Contents"),
        Binding("tab", "next_link", "Next link"),
        Binding("right", "follow", "Follow", key_display="Enter"),
    ]

    def __init__(self, page: str | None = None) -> None:
        super().__init__("Manual")
        self._browser = Browser(self._draw_page, self._moved, self._follow, both_from=110)
        self._link: _Link | None = None
        self._trail: list[tuple[int, bool, int]] = []
        """Where Escape returns to: a page, whether it was open, and how far it was scrolled."""
        self._browser.items = [Item(each, each.title) for each in pages().values()]
        self._first = page or ""
        self._direct = False

    def body(self) -> ComposeResult:
        yield self._browser

    def on_mount(self) -> None:
        self._direct = self._go(self._first)

    def take_key(self, key: str) -> bool:
        if key == "enter" or (key == "right" and self._link):
            self.action_follow() if self._link else self.action_read()
        elif key in ("tab", "shift+tab"):
            self.action_next_link(1 if key == "tab" else -1)
        elif key == "c":
            self.action_contents()
        elif key == "escape":
            self.action_back()
        else:
            return self._browser.press("pagedown" if key == " " else key)
        return True

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        opened = self._browser.opened
        if action == "next_link":
            return opened and not self.rival.touch and bool(self._links())
        allowed = {
            "read": not opened and not self.rival.touch,
            "contents": opened,
            "follow": bool(self._link),
        }
        return allowed.get(action, True)

    def action_read(self) -> None:
        if not self._browser.opened:
            self._browser.select(self._browser.cursor, opened=True)

    def action_contents(self) -> None:
        self._trail.clear()
        self._direct = False
        self._browser.select(self._browser.cursor, opened=False)

    def action_back(self) -> None:
        if self._trail:
            cursor, opened, row = self._trail.pop()
            self._browser.select(cursor, opened)
            self._browser.offset_row = row
            self._browser.redraw()
        elif self._browser.opened and not self._direct:
            self.action_contents()
        else:
            super().action_back()

    def action_next_link(self, step: int = 1) -> None:
        self.action_read()
        if links := self._links():
            if self._link in links:
                self._link = links[(links.index(self._link) + step) % len(links)]
            else:
                self._link = next((link for link in links if link[0] >= self._browser.offset_row), links[0])
            self._browser.bring_into_view(self._link[0])
            self.refresh_bindings()

    def action_follow(self) -> None:
        if self._link:
            self._follow(self._link[1])

    def _follow(self, tap: str) -> None:
        browser = self._browser
        here = (browser.cursor, browser.opened, browser.offset_row)
        address = tap.removeprefix(LINK)
        if self._go(browser.value.name + address if address[:1] == "#" and browser.value else address):
            self._trail.append(here)

    def _go(self, address: str) -> bool:
        name, _, anchor = address.partition("#")
        name = name.removesuffix(".md")
        if name not in pages():
            return False
        self._browser.select(list(pages()).index(name), opened=True)
        drawn = draw_markdown(pages()[name].text, self._browser.detail_width)
        self._browser.offset_row = drawn.anchors.get(anchor, 0)
        self._browser.redraw()
        return True

    def _links(self) -> list[_Link]:
        page = self._browser.value
        rows = draw_markdown(page.text, max(8, self._browser.detail_width)).rows if page else []
        return list(dict.fromkeys((y, span.tap) for y, row in enumerate(rows) for span in row if span.tap))

    def _moved(self) -> None:
        page, self._link = self._browser.value, None
        self._browser.redraw()
        self.retitle("Manual", page.title if page and self._browser.opened else "")
        self.refresh_bindings()

    def _draw_page(self, page: ManualPage, width: int) -> list[Spans]:
        rows = list(draw_markdown(page.text, width).rows)
        if self._link and self._link[0] < len(rows):
            y, tap = self._link
            rows[y] = [
                span._replace(ink="bold paper on-accent") if span.tap == tap else span for span in rows[y]
            ]
        return rows
