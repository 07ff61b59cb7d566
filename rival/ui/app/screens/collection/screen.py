"""The collection: every card, setting and ruling of each game, and the forms that change your own."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from rival.engine.asking import Asker
from rival.engine.cards.entries import Cards, Entry, Kind, Named, Setting, SettingValue
from rival.engine.cards.forms import Edit
from rival.engine.errors import RivalError
from rival.engine.prompts import Choice, Confirm, Option
from rival.engine.words import capital, count, listing
from rival.games import registry
from rival.session import Session
from rival.session.backup import import_any
from rival.session.collection import Earlier, save
from rival.ui.app.drawing.buttons import Button, draw_targets
from rival.ui.app.drawing.spans import Span, Spans, beside, centre, flow, over, wrap
from rival.ui.app.screens.collection.card_form import CollectionForm, attempt
from rival.ui.app.screens.collection.naming import Naming
from rival.ui.app.screens.collection.sections import Section, Sections, Thing
from rival.ui.app.screens.collection.sitting import SittingScreen
from rival.ui.app.screens.files import give_file, take_file
from rival.ui.app.screens.form import FormScreen
from rival.ui.app.screens.page import Page
from rival.ui.app.taps import Do
from rival.ui.app.widgets.browser import Browser
from rival.ui.app.widgets.canvas import Canvas

_Change = tuple[Entry | None, Entry | None]
"""From an entry to an entry. Nothing stands for one that is new, or deleted."""


class CollectionScreen(Page[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("a", "add", "Add"),
        Binding("e", "edit", "Edit"),
        Binding("c", "copy", "Copy"),
        Binding("d,delete", "delete", "Delete"),
        Binding("p", "play", "Use in game"),
        Binding("r", "restore", "Restore"),
        Binding("a", "restore_all", "Restore all of that time"),
        Binding("m", "sitting", "Enter my cards"),
        Binding("i", "import", "Import"),
        Binding("x", "export", "Export"),
        Binding("g", "game", "Other game"),
        Binding("enter", "choose", show=False),
        Binding("left,shift+tab", "turn(-1)", show=False),
        Binding("right,tab", "turn(1)", show=False),
    ]
    REPEATS = frozenset({"turn"})

    def __init__(self, session: Session | None = None) -> None:
        super().__init__("Collection")
        self._session = session
        self._sections = Sections(session.automaton if session else registry.load(next(iter(registry.GAMES))))
        self._place = len(self._sections.all) - 1 if self._sections.has_faults else 0
        self._tabs = Canvas(self._draw_tabs)
        self._browser: Browser[Thing] = Browser(self._draw_thing, self.refresh_bindings)

    def body(self) -> ComposeResult:
        yield self._tabs
        yield self._browser

    def on_mount(self) -> None:
        self._show(self._place)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        entry, seen = self._entry, self._browser.in_sight
        allowed = {
            "add": self._section.kind and not self._browser.opened,
            "edit": seen and (entry or self._sections.setting(self._browser.value)),
            "copy": seen and entry,
            "delete": seen and entry and entry.own,
            "play": seen and self._not_in_game(),
            "restore": seen and isinstance(self._browser.value, Earlier),
            "restore_all": self._sections.gone_with(self._browser.value)[1:],
            "sitting": self._section.kind and not self._browser.opened and self._sections.has_stacks,
            "import": not self._browser.opened,
            "export": not self._browser.opened and any(entry.own for entry in self._sections.cards),
            "game": not self._browser.opened,
        }
        return bool(allowed.get(action, True))

    def action_back(self) -> None:
        if self._browser.opened and not self._browser.side_by_side:
            self._browser.select(self._browser.cursor, opened=False)
        else:
            super().action_back()

    def action_choose(self) -> None:
        if not self._browser.items:
            self.action_add()
        elif self.check_action("restore", ()):
            self.action_restore()
        elif self._browser.in_sight:
            self.action_edit()
        else:
            self._browser.select(self._browser.cursor, opened=True)

    def action_turn(self, step: int) -> None:
        self._show(self._place + step)

    def action_game(self) -> None:
        names = list(registry.GAMES)
        following = names[(names.index(self._sections.automaton.name) + 1) % len(names)]
        self._sections = Sections(registry.load(following))
        self._show(-1 if self._sections.has_faults else 0)

    def action_add(self) -> None:
        if kind := self._section.kind:
            self._fill_in(f"{kind.label}: add one", kind, None)

    def action_copy(self) -> None:
        if (kind := self._section.kind) and (entry := self._entry):
            self._fill_in(f"Copy {entry.title}", kind, entry)

    def action_edit(self) -> None:
        if setting := self._sections.setting(self._browser.value):
            self._change(setting)
        elif (kind := self._section.kind) and (entry := self._entry):
            title = f"Edit {entry.title}" if entry.own else f"Your version of {entry.title}"
            self._fill_in(title, kind, entry, editing=True)

    def action_delete(self) -> None:
        if (entry := self._entry) and entry.own:
            users = self._sections.collection.naming(entry)
            note = f"It is named by {count(len(users), 'card')} of yours." if users else ""
            question = Confirm("collection.delete", f"Delete your {entry.title}?", default="no", note=note)
            self._confirm("Delete", question, lambda: self._delete(entry))

    def action_play(self) -> None:
        if entry := self._not_in_game():
            self._apply([(self._held(None, entry), entry)])

    def action_restore(self) -> None:
        if isinstance(earlier := self._browser.value, Earlier):
            self._restore([earlier.entry])

    def action_restore_all(self) -> None:
        self._restore(self._sections.gone_with(self._browser.value))

    def action_import(self) -> None:
        def imported(message: str) -> None:
            self._reread()
            self.tell(message)

        take_file(self.rival, "Import a pack", lambda path: import_any(path).message, imported)

    def action_export(self) -> None:
        collection = self._sections.collection
        name = f"my-{collection.automaton.name}-cards.toml"
        give_file(
            self.rival, "Export my cards as a pack", name, lambda: collection.text().encode(), self.tell
        )

    def action_sitting(self) -> None:
        before = set(self._sections.cards)

        def closed(nothing: None) -> None:
            self._reread()
            entered = (entry for entry in self._sections.cards if entry not in before)
            if useful := [
                entry for entry in entered if self._sections.kind_of(entry) and self._matters(entry)
            ]:
                self._changed([(None, entry) for entry in useful])

        self.app.push_screen(SittingScreen(self._sections.automaton), closed)

    @property
    def _section(self) -> Section:
        return self._sections.all[self._place]

    @property
    def _entry(self) -> Entry | None:
        thing = self._browser.value
        return thing if isinstance(thing, Entry) else None

    @property
    def _game(self) -> Session | None:
        """The open game, if it is still going and these are its cards."""
        session = self._session
        same = session and session.prompt and session.automaton.name == self._sections.automaton.name
        return session if same else None

    def _not_in_game(self) -> Entry | None:
        """The selected card or setting of yours, if the open game lacks it or has another version."""
        if self._game is None:
            return None
        cards = self._game.state.cards
        if setting := self._sections.setting(self._browser.value):
            value = self._sections.cards.setting(setting)
            return SettingValue(name=setting.name, value=value) if cards.setting(setting) != value else None
        entry = self._entry
        differs = entry and entry.own and cards.find(type(entry), entry.key, own=True) != entry
        return entry if differs and self._matters(entry) else None

    def _matters(self, entry: Entry | None) -> bool:
        """Whether the open game has any use for an entry."""
        kind, game = entry and self._sections.kind_of(entry), self._game
        return bool(game and entry and (not kind or kind.matters(entry, game.state)))

    def _show(self, place: int, cursor: int = 0) -> None:
        self._place = place % len(self._sections.all)
        about = self._section.kind.about if self._section.kind else ""
        nothing = f"None yet. {about or 'A game asks for each when it first matters.'} You can add one now."
        self._browser.offer(self._section.items, cursor, nothing)
        self.retitle("Collection", self._sections.automaton.title)
        self._tabs.redraw()

    def _fill_in(self, title: str, kind: Kind, start: Entry | None, editing: bool = False) -> None:
        collection, cards = self._sections.collection, self._sections.cards
        taken = {entry.key for entry in cards.all(kind.model, own=True) if not (editing and entry == start)}

        def form(asker: Asker) -> list[Edit]:
            asker = Naming(asker, taken) if issubclass(kind.model, Named) else asker
            return collection.automaton.forms.whole(asker, kind, cards, start, editing)

        self.rival.visit(lambda: CollectionForm(collection, title, form, cards), self._changed)

    def _change(self, setting: Setting) -> None:
        now = self._sections.cards.setting(setting)
        options = [Option(value, capital(value), note=meaning) for value, meaning in setting.choices.items()]

        def done(value: str) -> None:
            if value != now:
                edits = [Edit(None, SettingValue(name=setting.name, value=value))]
                attempt(
                    self.rival,
                    lambda insist: self._changed(save(self._sections.collection, edits, (), insist)),
                )

        question = Choice("collection.setting", setting.label, options, now)
        self.rival.visit(lambda: FormScreen("Setting", lambda asker: asker.ask(question)), done)

    def _confirm(self, title: str, question: Confirm, act: Callable[[], object]) -> None:
        self.rival.visit(
            lambda: FormScreen(title, lambda asker: asker.ask(question)), lambda yes: yes and act()
        )

    def _delete(self, entry: Entry) -> None:
        def write(insist: bool) -> None:
            self._sections.collection.remove(entry, insist)
            self._changed([(entry, None)])

        attempt(self.rival, write)

    def _restore(self, entries: Sequence[Entry]) -> None:
        def write(insist: bool) -> None:
            self._sections.collection.put_all(entries)
            self.tell(
                f"Restored: {listing(entry.title for entry in entries[:3])}{'…' if entries[3:] else '.'}"
            )
            self._changed([(None, entry) for entry in entries])

        attempt(self.rival, write)

    def _reread(self, wanted: Entry | None = None) -> None:
        """Show the collection as it is now, with the cursor on this entry or else where it was."""
        browser, opened, label = self._browser, self._browser.opened, self._section.label
        self._sections = Sections(self._sections.automaton)
        labels = [section.label for section in self._sections.all]
        self._show(labels.index(label) if label in labels else 0, browser.cursor)
        places = (place for place, item in enumerate(browser.items) if item.value == wanted)
        browser.select(next(places, browser.cursor), opened=opened and wanted is not None)

    def _changed(self, changes: Sequence[_Change]) -> None:
        """A built-in card stays in the collection, but gives way in the open game."""
        if not changes:
            self.tell("Nothing was changed.")
            return
        self._reread(changes[0][1])
        pairs = [(self._held(old, new), new) for old, new in changes]
        useful = [(held, new) for held, new in pairs if self._matters(held) or self._matters(new)]
        # A new tactic is no use to a game without the card that brought it.
        if useful[:1] == pairs[:1] or any(held for held, _ in useful):
            note = "You can undo it there. Your collection has it either way."
            text = "Make the same change in the open game?"
            question = Confirm("collection.apply", text, default="yes", note=note)
            self._confirm("Saved in your collection", question, lambda: self._apply(useful))

    def _held(self, old: Entry | None, new: Entry | None) -> Entry | None:
        """What a change replaces in the open game, whose copy may be older, built in or missing."""
        if self._game is None or (entry := old or new) is None:
            return None
        cards: Cards = self._game.state.cards
        return cards.find(type(entry), entry.key, None if new else True)

    def _apply(self, changes: Sequence[_Change]) -> None:
        if game := self._game:
            try:
                for number, (old, new) in enumerate(reversed(changes)):  # A tactic comes before its card.
                    game.edit_cards(old, new, keep_said=number > 0)
            except RivalError as error:
                self.tell(f"The open game did not take that. {error}", error=True)
            else:
                self.tell(
                    " ".join(line.text for line in game.said if line.order or not changes[2:]) or "Done."
                )
        self._browser.redraw()
        self.refresh_bindings()

    def _draw_thing(self, thing: Thing, width: int) -> list[Spans]:
        rows = self._sections.draw(thing, width)
        if self._not_in_game():
            rows += [[], *wrap([Span("The open game does not have this.", "orange")], width)]
        return rows

    def _draw_tabs(self, width: int, height: int) -> list[Spans]:
        before, after = Do("turn", (-1,)), Do("turn", (1,))
        name = f"{self._section.label} ({len(self._section.items)})"
        if self.rival.touch:
            middle = [[], centre([Span(name, "bold accent")], width - 14), []]
            left, right = (draw_targets([Button("", *end)], 7) for end in (("◂", before), ("▸", after)))
            return beside((left, 7), (middle, width - 14), (right, 7))
        left_key, right_key = [Span(" ← ", "bold accent", before)], [Span(" → ", "bold accent", after)]
        tabs = [
            [Span(f" {section.label} ", self._tab_ink(place, section), Do("turn", (place - self._place,)))]
            for place, section in enumerate(self._sections.all)
        ]
        rows = flow([left_key, *tabs, right_key], width, 0)
        if len(rows) > 2:
            rows = [[*left_key, *over(centre([Span(name, "bold accent")], width - 6)), *right_key]]
        return [*rows, [Span("─" * width, "line")]]

    def _tab_ink(self, place: int, section: Section) -> str:
        if place == self._place:
            return "bold underline paper on-accent"
        return "bold bad" if section.alarming else "muted"
