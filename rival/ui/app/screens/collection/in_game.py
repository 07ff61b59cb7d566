"""Entering a card in the middle of a game: ahead of need, or because the game is asking for it."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from rival.engine.asking import Dialogue
from rival.engine.cards.entries import Entry
from rival.engine.cards.forms import Wanted
from rival.engine.prompts import AnyPrompt
from rival.session import Session
from rival.session.collection import due, put_off, teach
from rival.ui.app.screens.collection.card_form import CardFormScreen


def form_for(session: Session, ahead: bool) -> "InGameForm | None":
    asking = _GameQuestions(session).prompt is not None
    wanted = due(session) if ahead and not asking else None
    return InGameForm(session, wanted, rewinding=not ahead) if asking or wanted else None


class _GameQuestions:
    """The game's own questions, for as long as they are about a card."""

    def __init__(self, session: Session) -> None:
        self._session = session

    @property
    def prompt(self) -> AnyPrompt | None:
        prompt = self._session.prompt
        return prompt if prompt and prompt.draft else None

    def answer(self, text: str) -> None:
        self._session.answer(text, keep_said=True)

    def back(self) -> bool:
        self._session.undo()
        return True


class InGameForm(CardFormScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "back", "Later"),
        Binding("escape", "menu", "Menu"),
        Binding("ctrl+z,u", "previous", "Undo"),
    ]
    REPEATS = frozenset({"previous"})

    def __init__(self, session: Session, wanted: Wanted | None, rewinding: bool) -> None:
        super().__init__()
        self._session, self._rewinding = session, rewinding
        self._ahead: tuple[Wanted, Dialogue[Entry]] | None = None
        self.retitle("Your card", session.automaton.title)
        self._ask(wanted)

    def take_key(self, key: str) -> bool:
        """A run of undos does not stop to type itself."""
        self._rewinding = self._rewinding and key == "u"
        if self._rewinding:
            self.action_previous()
        return self._rewinding or super().take_key(key)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """What the game itself asks cannot be left for later."""
        allowed = {
            "previous": self.given or self._session.can_undo,
            "back": self._ahead,
            "menu": not self._ahead,
        }
        return bool(allowed.get(action, True))

    def action_menu(self) -> None:
        self.rival.action_open("menu")

    def action_previous(self) -> None:
        """Before a form's first answer, that is the step which brought the card."""
        if self._ahead and not self.given:
            self._ask(None)
        super().action_previous()
        if self.prompt is None:
            self.dismiss(None)

    def action_back(self) -> None:
        if self._ahead and self.may_leave():
            put_off(self._session, self._ahead[0])
            self._go_on()

    def finished(self) -> None:
        if self._ahead:
            teach(self._session, self._ahead[0], self._ahead[1].result)
        self._go_on()

    def _go_on(self) -> None:
        self._ask(None if _GameQuestions(self._session).prompt else due(self._session))
        if self.prompt is None:
            self.dismiss(None)

    def _ask(self, wanted: Wanted | None) -> None:
        self._ahead = (wanted, Dialogue(wanted.form)) if wanted else None
        self.intro = f"{wanted.why if wanted else ''} It is asked once, and then kept.".strip()
        self.begin(self._ahead[1] if self._ahead else _GameQuestions(self._session))
