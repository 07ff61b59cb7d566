"""The manual: its list of pages, or one page whose links open others."""

from functools import partial

from rival.session.reference import pages
from rival.ui.pages.page import Page
from rival.ui.pages.sheet import Action, Article, Sheet
from rival.ui.pages.shell import Shell


class ManualPage(Page):
    """`address` is a page's name, with or without `.md` and a `#heading`. With none, it is the contents."""

    def __init__(self, shell: Shell, address: str = "") -> None:
        super().__init__(shell)
        name, _, self._anchor = address.partition("#")
        self._page = pages().get(name.removesuffix(".md"))

    def sheet(self) -> Sheet:
        if page := self._page:
            contents = Action("Contents", partial(self.shell.visit, "manual"), ("c",), icon="manual")
            return Sheet(
                title="Manual",
                aside=page.title,
                blocks=[Article(page.text, self._anchor)],
                actions=[contents],
            )
        listed = list(pages().values())
        return Sheet(
            title="Manual",
            items=[Action(each.title, partial(self.follow, each.name)) for each in listed],
            beside=lambda: [Article(listed[self.cursor].text)],
        )

    def follow(self, address: str) -> None:
        here = self._page or list(pages().values())[self.cursor]
        self.shell.visit("manual", here.name + address if address.startswith("#") else address)
