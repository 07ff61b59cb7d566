"""The collection: every card, setting and ruling of each game, and the forms that change your own."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from rival.engine.cards.entries import Cards, Entry, Kind, Setting, SettingValue
from rival.engine.errors import RivalError
from rival.engine.prompts import Choice, Confirm, Option
from rival.engine.words import capital, count
from rival.games import registry
from rival.session import Session
from rival.ui.app.drawing.buttons import Button, draw_targets
from rival.ui.app.drawing.spans import Span, Spans, beside, centre, flow, over, wrap
from rival.ui.app.screens.collection.card_form import CardForm
from rival.ui.app.screens.collection.sections import Section, Sections, Thing
from rival.ui.app.screens.form import FormScreen
from rival.ui.app.screens.page import Page
from rival.ui.app.taps import Do
from rival.ui.app.widgets.browser import Browser
from rival.ui.app.widgets.canvas import Canvas


class CollectionScreen(Page[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("a", "add", "Add"),
        Binding("e", "edit", "Edit"),
        Binding("c", "copy", "Copy"),
        Binding("d,delete", "delete", "Delete"),
        Binding("p", "play", "Use in game"),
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
            self._confirm("Delete", question, lambda: self._save(entry, None))

    def action_play(self) -> None:
        if entry := self._not_in_game():
            self._apply(self._held(None, entry), entry)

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
        kind, game = self._section.kind, self._game
        return bool(game and entry and (kind is None or kind.matters(entry, game.state)))

    def _show(self, place: int, cursor: int = 0) -> None:
        self._place = place % len(self._sections.all)
        about = self._section.kind.about if self._section.kind else ""
        nothing = f"None yet. {about or 'A game asks for each when it first matters.'} You can add one now."
        self._browser.offer(self._section.items, cursor, nothing)
        self.retitle("Collection", self._sections.automaton.title)
        self._tabs.redraw()

    def _fill_in(self, title: str, kind: Kind, start: Entry | None, editing: bool = False) -> None:
        old = start if editing and start and start.own else None

        def done(entry: Entry | None) -> None:
            if editing and start and entry == start.model_copy(update={"source": "yours"}):
                self.tell("Nothing was changed.")
            else:
                self._save(start if editing else None, entry)

        game, cards = self._sections.automaton.title, self._sections.cards
        self.rival.visit(lambda: CardForm(title, game, kind, cards, start, old), done)

    def _change(self, setting: Setting) -> None:
        now = self._sections.cards.setting(setting)
        options = [Option(value, capital(value), note=meaning) for value, meaning in setting.choices.items()]

        def done(value: str) -> None:
            if value != now:
                self._save(None, SettingValue(name=setting.name, value=value))

        question = Choice("collection.setting", setting.label, options, now)
        self.rival.visit(lambda: FormScreen("Setting", lambda asker: asker.ask(question)), done)

    def _confirm(self, title: str, question: Confirm, act: Callable[[], object]) -> None:
        self.rival.visit(
            lambda: FormScreen(title, lambda asker: asker.ask(question)), lambda yes: yes and act()
        )

    def _save(self, old: Entry | None, new: Entry | None) -> None:
        """A built-in `old` stays in the collection, but gives way in the open game."""
        try:
            if new:
                self._sections.collection.edit((old if old and old.own else None, new))
            elif old:
                self._sections.collection.remove(old)
        except RivalError as error:
            question = Confirm("collection.retry", "Try again?", default="yes", note=str(error))
            self._confirm("Not saved", question, lambda: self._save(old, new))
            return
        browser, opened = self._browser, self._browser.opened
        self._sections = Sections(self._sections.automaton)
        self._show(min(self._place, len(self._sections.all) - 1), browser.cursor)
        places = (place for place, item in enumerate(browser.items) if item.value == new)
        browser.select(next(places, browser.cursor), opened=opened and new is not None)
        self._offer(old, new)

    def _held(self, old: Entry | None, new: Entry | None) -> Entry | None:
        """What a change replaces in the open game, whose copy may be older, built in or missing."""
        if self._game is None or (entry := old or new) is None:
            return None
        cards: Cards = self._game.state.cards
        return cards.find(type(entry), entry.key, None if new else True)

    def _offer(self, old: Entry | None, new: Entry | None) -> None:
        held = self._held(old, new)
        if self._matters(held) or self._matters(new):
            note = "It is one step, which you can undo. Your collection has it either way."
            text = "Make the same change in the open game?"
            question = Confirm("collection.apply", text, default="yes", note=note)
            self._confirm("Saved in your collection", question, lambda: self._apply(held, new))

    def _apply(self, old: Entry | None, new: Entry | None) -> None:
        if game := self._game:
            try:
                game.edit_cards(old, new)
            except RivalError as error:
                self.tell(f"The open game is unchanged. {error}", error=True)
            else:
                self.tell(" ".join(line.text for line in game.said))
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
