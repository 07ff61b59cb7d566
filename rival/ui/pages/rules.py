"""The rules look-up: it opens on what bears on this step, and searches as the player types."""

from dataclasses import replace
from functools import partial

from rival import rules_search
from rival.engine.words import capital, count, quote
from rival.games.registry import GAMES
from rival.rules_search import Hit
from rival.session.reference import Ruling
from rival.ui.pages.page import VERSIONS, Page, Reading
from rival.ui.pages.play.changes import obstacle
from rival.ui.pages.play.page import PlayPage
from rival.ui.pages.sheet import Action, Block, Field, Sheet, Words
from rival.ui.pages.shell import Shell

SOURCES = {
    "printed": "From the expansion's rules",
    "reported": "From the base game, in a public copy that we could not compare with the paper",
    "house": "Ours, not the publisher's",
    "yours": "Entered by you",
}


def _blocks(ruling: Ruling) -> list[Block]:
    meaning = Words(SOURCES.get(ruling.source, ""), "quiet", source=ruling.source)
    return [Words(ruling.title, "strong"), Words(ruling.text), meaning]


class RulesPage(Page):
    def __init__(self, shell: Shell, game: PlayPage | None = None) -> None:
        super().__init__(shell)
        self._game, self._name = game, game.session.automaton.name if game else ""
        self._version = next(VERSIONS)
        self.type("")

    def type(self, text: str) -> None:
        self._typed, self.cursor = text, 0
        self._bearing: list[Hit] = []
        if text.strip():
            self._hits = rules_search.search(text.strip(), self._name)
            return
        if self._game:
            session = self._game.session
            self._bearing = rules_search.bearing(
                self._name, session.prompt.id if session.prompt else "", session.said
            )
        self._hits = self._bearing or rules_search.everything(self._name)

    def sheet(self) -> Sheet:
        sheet = Sheet(
            title="Rules for this step" if self._bearing else "Rules",
            aside=count(len(self._hits), "ruling"),
            field=Field("Search every rule", self._typed, self._version, search=True),
            items=list(map(self._row, self._hits)),
        )
        if self._hits:
            hit = self._hits[self.cursor]
            sheet.beside = partial(_blocks, hit.ruling)
            sheet.actions = [replace(action, reach="keyboard") for action in self._actions(hit)]
        else:
            advice = f"No ruling fits {quote(self._typed)}. Try fewer words, or others."
            sheet.blocks = [Words(advice, "quiet")]
        return sheet

    def _row(self, hit: Hit) -> Action:
        """Another game's ruling must not pass for one of this game's."""
        row = Action(hit.ruling.title, partial(self._read, hit), source=hit.ruling.source)
        if not (self._typed.strip() or self._bearing):
            row.group = GAMES[hit.game].title
        elif hit.game != self._name:
            row.label = f"{hit.game.capitalize()}: {row.label}"
        return row

    def _read(self, hit: Hit) -> None:
        page = Reading(self.shell, "Rules", _blocks(hit.ruling), GAMES[hit.game].title, self._actions(hit))
        self.shell.open(page)

    def _actions(self, hit: Hit) -> list[Action]:
        """Not on Enter, which people press out of habit after typing a search."""
        game, effect = self._game, hit.ruling.effect
        if not (game and game.session.prompt and effect and hit.game == self._name):
            return []
        words = capital(game.session.automaton.language.word(effect))
        apply = partial(game.apply, effect)
        return [Action(f"Apply: {words}", apply, ("tab", "f3"), icon="effect", idle=obstacle(game, effect))]
