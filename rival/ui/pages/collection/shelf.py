"""What the pages of a game's collection share: its cards, and how changes to them reach the open game."""

from collections.abc import Sequence

from rival.engine.cards.card_line import read_back
from rival.engine.cards.entries import Entry, Kind
from rival.engine.panels import Panel, Row
from rival.engine.prompts import Confirm
from rival.games import registry
from rival.session import Session
from rival.session.collection import Collection
from rival.ui.pages.form import ask
from rival.ui.pages.page import Page
from rival.ui.pages.sheet import Block, Words
from rival.ui.pages.shell import Shell

Change = tuple[Entry | None, Entry | None]
"""From an entry to an entry. Nothing stands for one that is new, or deleted."""


class Shelf(Page):
    def __init__(self, shell: Shell, game: str = "") -> None:
        """With no `game`, it is the open one's, or else the first's."""
        super().__init__(shell)
        usual = shell.session.automaton.name if shell.session else next(iter(registry.GAMES))
        self.automaton = registry.load(game or usual)
        self.collection = Collection(self.automaton)

    def shown(self) -> None:
        self.cards = self.collection.cards()

    @property
    def game(self) -> Session | None:
        """The open game, if it is still going and these are its cards."""
        session = self.shell.session
        return session if session and session.prompt and session.automaton is self.automaton else None

    def kind_of(self, entry: Entry) -> Kind | None:
        return next((kind for kind in self.automaton.kinds if isinstance(entry, kind.model)), None)

    def blocks(self, entry: Entry) -> list[Block]:
        """The card and, under one with printed wording, the rules that it was read as."""
        kind = self.kind_of(entry)
        assert kind
        named = kind.names and self.cards.find(kind.names[1], getattr(entry, kind.names[0]))
        rules = [
            Row("", read_back(self.automaton.language, card, printed))
            for card in filter(None, (entry, named))
            for printed in card.printed_for()
        ]
        reading = [Panel(title="How its wording plays", rows=rules)] if rules else []
        faults = [Words(message, tone="bad", mark=False) for _, message in kind.faults(entry, self.cards)]
        return [kind.panel(entry, self.cards), *reading, *faults]

    def matters(self, entry: Entry | None) -> bool:
        """Whether the open game has any use for an entry."""
        kind, game = entry and self.kind_of(entry), self.game
        return bool(game and entry and (not kind or kind.matters(entry, game.state)))

    def held(self, entry: Entry | None, own: bool | None = None) -> Entry | None:
        """The open game's copy of an entry, which may be older, built in or missing."""
        return self.game.state.cards.find(type(entry), entry.key, own) if self.game and entry else None

    def game_lacks(self, entry: Entry) -> bool:
        return entry.own and self.matters(entry) and self.held(entry, own=True) != entry

    def offer_to_game(self, changes: Sequence[Change]) -> None:
        """A built-in card stays in the collection, but gives way in the open game."""
        pairs = [(self.held(old or new), new) for old, new in changes]
        useful = [(held, new) for held, new in pairs if self.matters(held) or self.matters(new)]
        # A new tactic is no use to a game without the card that brought it.
        if useful and (useful[0] == pairs[0] or any(held for held, _ in useful)):
            title, text = "Saved in your collection", "Make the same change in the open game?"
            question = Confirm("collection.apply", text, default="yes", note="You can undo it there.")
            ask(self.shell, title, question, lambda answer: self.apply(useful if answer == "yes" else ()))

    def apply(self, changes: Sequence[Change]) -> None:
        if changes and (game := self.game):
            for number, (old, new) in enumerate(reversed(changes)):  # A tactic comes before its card.
                game.edit_cards(old, new, keep_said=number > 0)
            self.shell.tell(" ".join(line.text for line in game.said))
