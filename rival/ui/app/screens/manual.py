"""The manual: its list of pages, and one page with links that keys or taps follow."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from rival.session.reference import ManualPage, pages
from rival.ui.app.drawing.markdown import Link, draw_markdown
from rival.ui.app.drawing.spans import Spans
from rival.ui.app.screens.page import Page
from rival.ui.app.widgets.browser import Browser, Item


class ManualScreen(Page[None]):
    """`page` is a file's name, with or without `.md` and a `#heading`."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "read", "Read"),
        Binding("c", "contents", "Contents"),
        Binding("tab", "next_link(1)", "Next link"),
        Binding("shift+tab", "next_link(-1)"),
        Binding("enter,right", "follow", "Follow"),
    ]
    REPEATS = frozenset({"next_link"})

    def __init__(self, page: str | None = None) -> None:
        super().__init__("Manual")
        self._browser = Browser(self._draw_page, self._moved, self._follow, both_from=110)
        self._link: tuple[int, Link] | None = None
        """The link that Enter follows, and its row."""
        self._trail: list[tuple[int, bool, int]] = []
        """Where Escape returns to: a page, whether it was open, and how far it was scrolled."""
        self._first = page or ""
        self._direct = False

    def body(self) -> ComposeResult:
        yield self._browser

    def on_mount(self) -> None:
        self._browser.offer([Item(each, each.title) for each in pages().values()])
        self._direct = self._go(self._first)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        opened = self._browser.opened
        if action == "next_link":
            return opened and not self.rival.touch and bool(self._links())
        allowed = {
            "read": not opened,
            "contents": opened,
            "follow": bool(self._link),
        }
        return allowed.get(action, True)

    def action_read(self) -> None:
        self._browser.select(self._browser.cursor, opened=True)

    def action_contents(self) -> None:
        self._trail.clear()
        self._direct = False
        self._browser.select(self._browser.cursor, opened=False)

    def action_back(self) -> None:
        if self._trail:
            cursor, opened, row = self._trail.pop()
            self._browser.select(cursor, opened)
            self._browser.reading.go_to(row)
        elif self._browser.opened and not self._direct:
            self.action_contents()
        else:
            super().action_back()

    def action_next_link(self, step: int) -> None:
        reading = self._browser.reading
        if links := self._links():
            if self._link in links:
                self._link = links[(links.index(self._link) + step) % len(links)]
            else:
                self._link = next((link for link in links if link[0] >= reading.top), links[0])
            if not reading.top <= self._link[0] < reading.top + reading.size.height:
                reading.go_to(self._link[0] - 1)
            reading.redraw()

    def action_follow(self) -> None:
        if self._link:
            self._follow(self._link[1])

    def _follow(self, link: Link) -> None:
        browser = self._browser
        here = (browser.cursor, browser.opened, browser.reading.top)
        address = link.address
        if self._go(browser.value.name + address if address[:1] == "#" and browser.value else address):
            self._trail.append(here)

    def _go(self, address: str) -> bool:
        name, _, anchor = address.partition("#")
        name = name.removesuffix(".md")
        if name not in pages():
            return False
        self._browser.select(list(pages()).index(name), opened=True)
        drawn = draw_markdown(pages()[name].text, self._browser.detail_width)
        self._browser.reading.go_to(drawn.anchors.get(anchor, 0))
        return True

    def _links(self) -> list[tuple[int, Link]]:
        page = self._browser.value
        rows = draw_markdown(page.text, self._browser.detail_width).rows if page else []
        taps = dict.fromkeys((y, span.tap) for y, row in enumerate(rows) for span in row)
        return [(y, tap) for y, tap in taps if isinstance(tap, Link)]

    def _moved(self) -> None:
        page, self._link = self._browser.value, None
        self.retitle("Manual", page.title if page and self._browser.opened else "")

    def _draw_page(self, page: ManualPage, width: int) -> list[Spans]:
        rows = list(draw_markdown(page.text, width).rows)
        if self._link and self._link[0] < len(rows):
            y, tap = self._link
            rows[y] = [
                span._replace(ink="bold paper on-accent") if span.tap == tap else span for span in rows[y]
            ]
        return rows
