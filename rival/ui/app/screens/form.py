"""Any form, a question at a time."""

from collections.abc import Callable
from typing import ClassVar, TypeVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from rival.engine.asking import Asker, Dialogue
from rival.engine.prompts import Choice, Option, Text
from rival.ui.app.answering import Answering
from rival.ui.app.screens.page import Page
from rival.ui.app.widgets.prompt import PromptView
from rival.ui.app.widgets.text_field import TextField

T = TypeVar("T")


class FormScreen(Page[T]):
    """Dismisses with the form's result, or None if it is cancelled."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "back", "Cancel"),
        Binding("ctrl+z,u", "previous", "Previous question"),
    ]

    def __init__(self, title: str, form: Callable[[Asker], T], aside: str = "") -> None:
        super().__init__(title, aside)
        self._dialogue = Dialogue(form)
        self._view = PromptView(self._dialogue.prompt, self._answer, id="form")

    @property
    def answering(self) -> Answering | None:
        return self._view.answering

    @property
    def field(self) -> TextField | None:
        return self._view.field

    def body(self) -> ComposeResult:
        yield self._view

    def on_mount(self) -> None:
        if self._dialogue.prompt is None and not self._view.earlier:
            self.dismiss(self._dialogue.result)

    def take_key(self, key: str) -> bool:
        if wanted := bool(self.answering and self.answering.wants(key)):
            self._view.press(key)
        return wanted

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "previous" or bool(self._view.earlier)

    def action_previous(self) -> None:
        if self._dialogue.back():
            self._view.earlier.pop()
            self._view.ask(self._dialogue.prompt)

    def _answer(self, text: str) -> None:
        if (prompt := self._dialogue.prompt) is None:
            return
        self._dialogue.answer(text)
        self._view.earlier.append((prompt.text, prompt.show(prompt.parse(text))))
        self._view.ask(self._dialogue.prompt)
        self.rival.guard.moved_on()
        if self._dialogue.prompt is None:
            self.dismiss(self._dialogue.result)


def ask_label(asker: Asker, what: str, now: str, longest: int) -> str:
    """A name or a note, which may also be removed."""
    options = (Option("change", f"Change the {what}", "c"), Option("remove", f"Remove the {what}", "r"))
    if now and asker.ask(Choice("label.change", f'The {what} is "{now}".', options, "change")) == "remove":
        return ""
    return asker.ask(Text("label", f"What is this game's {what}?", default=now or None, longest=longest))
