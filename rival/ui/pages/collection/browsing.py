"""The collection of one game: its kinds of card, its house rules, and its pack file."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial

from rival.engine.cards.entries import Kind
from rival.engine.words import count
from rival.games import registry
from rival.session.collection import reread
from rival.ui.pages.collection import earlier, house_rules, rereading, sitting
from rival.ui.pages.collection.cards import KindPage
from rival.ui.pages.collection.shelf import Shelf
from rival.ui.pages.files import give_file, import_file
from rival.ui.pages.page import Reading
from rival.ui.pages.sheet import Action, Block, Sheet, Words
from rival.ui.pages.shell import Shell

_MEND = (
    "Mend the file in a text editor. Until then the app leaves it as it is, plays with its sound cards, "
    "and keeps anything new in a file beside it."
)


class CollectionPage(Shelf):
    def shown(self) -> None:
        super().shown()
        self._problems = list(dict.fromkeys([*self.collection.problems, *self.collection.loose_ends()]))
        self._to_check = len(reread.differences(self.collection))

    def sheet(self) -> Sheet:
        names = list(registry.GAMES)
        other = names[(names.index(self.automaton.name) + 1) % len(names)]
        nothing = "" if any(entry.own for entry in self.cards) else "You have no cards of your own yet."
        actions = [
            Action(sitting.TITLE, partial(self._open, sitting.SittingPage), ("m",), icon="cards"),
            Action("Import", partial(import_file, self.shell, "Import a pack"), ("i",), icon="import"),
            Action("Export", self._export, ("x",), icon="export", idle=nothing),
            Action(registry.GAMES[other].title, partial(self._turn_to, other), ("g",), icon=other),
        ]
        items = [*self._attention(), *map(self._row, range(1, 10), self.automaton.kinds), *self._others()]
        return Sheet(title="Collection", aside=self.automaton.title, items=items, actions=actions)

    def _attention(self) -> Iterator[Action]:
        if self._problems:
            note = f"{count(len(self._problems), 'fault')} in the collection's file"
            yield Action("Problems", self._show_problems, ("p",), note, tone="bad", group="Needs you")
        if self._to_check:
            check = partial(rereading.check_cards, self.shell, self.collection)
            note = f"This release would take {count(self._to_check, 'line')} otherwise"
            yield Action(rereading.TITLE, check, ("c",), note, tone="orange", group="Needs you")

    def _row(self, key: int, kind: Kind) -> Action:
        counts = Counter("yours" if entry.own else "built in" for entry in self.cards.all(kind.model))
        held = ", ".join(f"{number} {whose}" for whose, number in counts.items())
        page = partial(self._open, partial(KindPage, kind=kind))
        note = kind.about.partition(".")[0]
        return Action(kind.label, page, (str(key),), note, held or "none", group="Cards")

    def _others(self) -> Iterator[Action]:
        if settings := self.automaton.settings:
            page, note = partial(self._open, house_rules.HouseRulesPage), "Rulings that you can change"
            yield Action(house_rules.TITLE, page, ("h",), note, count(len(settings), "setting"), group="More")
        page, note = partial(self._open, earlier.EarlierPage), "Bring back a card that was changed or deleted"
        yield Action(earlier.TITLE, page, ("e",), note, group="More")

    def _open(self, page: Callable[[Shell, str], Shelf]) -> None:
        self.shell.open(page(self.shell, self.automaton.name))

    def _turn_to(self, game: str) -> None:
        self.shell.open(CollectionPage(self.shell, game))
        self.shell.drop(self)

    def _show_problems(self) -> None:
        blocks: list[Block] = [Words(problem, tone="bad", mark=False) for problem in self._problems]
        if self.collection.faults:
            blocks.append(Words(_MEND, "quiet"))
        self.shell.open(Reading(self.shell, "Problems", blocks, self.automaton.title))

    def _export(self) -> None:
        name, text = f"my-{self.automaton.name}-cards.toml", self.collection.text
        give_file(self.shell, "Export my cards as a pack", name, lambda progress: text().encode())
