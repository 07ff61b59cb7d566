"""The manual: its list of pages, or one page whose links open others."""

import re
from functools import partial

from rival.engine.prompts import Choice, Option
from rival.session.reference import pages
from rival.ui.pages.form import ask
from rival.ui.pages.page import Page
from rival.ui.pages.sheet import Action, Article, Sheet
from rival.ui.pages.shell import Shell

_LINK = re.compile(r"\[([^]]+)\]\(([\w-]+\.md(?:#[\w-]+)?|#[\w-]+)\)")


class ManualPage(Page):
    """`address` is a page's name, with or without `.md` and a `#heading`. With none, it is the contents."""

    def __init__(self, shell: Shell, address: str = "") -> None:
        super().__init__(shell)
        name, _, self._anchor = address.partition("#")
        self._page = pages().get(name.removesuffix(".md"))

    def sheet(self) -> Sheet:
        if page := self._page:
            actions = [Action("Contents", partial(self.shell.visit, "manual"), ("c",), icon="manual")]
            if links := {address: " ".join(words.split()) for words, address in _LINK.findall(page.text)}:
                actions.append(Action("Links", partial(self._choose, links), ("tab",), reach="keyboard"))
            article = Article(page.text, self._anchor)
            return Sheet(title="Manual", aside=page.title, blocks=[article], actions=actions)
        listed = list(pages().values())
        return Sheet(
            title="Manual",
            items=[Action(each.title, partial(self.follow, each.name)) for each in listed],
            beside=lambda: [Article(listed[self.cursor].text)],
        )

    def follow(self, address: str) -> None:
        here = self._page or list(pages().values())[self.cursor]
        self.shell.visit("manual", here.name + address if address.startswith("#") else address)

    def _choose(self, links: dict[str, str]) -> None:
        options = [Option(address, words) for address, words in links.items()]
        ask(self.shell, "Links", Choice("manual.link", "Follow which link?", options), self.follow)
