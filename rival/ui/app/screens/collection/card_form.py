"""A form for cards: the card so far, and a question that adds to it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, ClassVar, Protocol, TypeVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from rival.engine.asking import Asker, Dialogue
from rival.engine.cards.card_line import CardLine
from rival.engine.cards.entries import Cards
from rival.engine.cards.forms import Edit, Form
from rival.engine.cards.pickers import in_words
from rival.engine.errors import RivalError
from rival.engine.prompts import AnyPrompt, Choice, Confirm, Option
from rival.session.collection import Collection, Conflict, save
from rival.ui.app.answering import Answering
from rival.ui.app.base import BaseApp
from rival.ui.app.drawing.panels import draw_panel
from rival.ui.app.drawing.play.question import Frame, draw_airy_question, draw_question
from rival.ui.app.drawing.spans import Span, Spans, fill, gap, wrap
from rival.ui.app.guard import DOUBLED
from rival.ui.app.outline import Outline
from rival.ui.app.screens.collection.line_view import LineView
from rival.ui.app.screens.collection.typing_line import words_of
from rival.ui.app.screens.form import FormScreen
from rival.ui.app.screens.page import Page
from rival.ui.app.widgets.prompt import PromptView
from rival.ui.app.widgets.text_field import TextField

T = TypeVar("T")
WORTH_KEEPING = 4
"""After this many answers, or one sentence, Escape must be pressed twice."""
_WIDEST = 110
_CARD_ROWS = 7
"""A card is given this many from the start, so that its first lines do not move the question."""


class Questions(Protocol):
    @property
    def prompt(self) -> AnyPrompt | None: ...

    def answer(self, text: str) -> None: ...

    def back(self) -> bool: ...


class CardFormScreen(Page[T]):
    """Asks whatever `begin` is given, and then calls `finished`."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "back", "Cancel"),
        Binding("ctrl+z,u", "previous", "Previous"),
    ]

    def __init__(self) -> None:
        super().__init__("")
        self.intro = ""
        """A line above the card: why it is asked for, or what was just saved."""
        self.given: list[str] = []
        self._questions: Questions | None = None
        self._choices = PromptView(None, self._answer, self._lay_out_choices)
        self._choices.add_class("rest")
        self._sentence = LineView(self._answer, self._around)
        self._typed = False
        self._warned_at = -1

    def body(self) -> ComposeResult:
        yield self._choices
        yield self._sentence

    def begin(self, questions: Questions) -> None:
        self._questions, self.given, self._typed, self._warned_at = questions, [], False, -1
        self.show()

    def finished(self) -> None:
        raise NotImplementedError

    def show(self, words: str = "") -> None:
        prompt = self.prompt
        line = prompt if isinstance(prompt, CardLine) else None
        self._choices.display = line is None
        # The card is drawn, so only the line being built is left of the preview.
        other = prompt and not line and replace(prompt, preview=prompt.preview[len(in_words(prompt.draft)) :])
        self._choices.ask(other or None)
        self._sentence.ask(line, words)
        self.refresh_bindings()

    @property
    def prompt(self) -> AnyPrompt | None:
        return self._questions.prompt if self._questions else None

    @property
    def answering(self) -> Answering | None:
        return self._choices.answering

    @property
    def field(self) -> TextField | None:
        return self._sentence.field if self._sentence.line else self._choices.field

    def outline(self) -> Outline:
        outline = (self._sentence if self._sentence.line else self._choices).outline()
        card = in_words(self.prompt.draft) if self.prompt and not self._sentence.line else []
        return outline._replace(question=" ".join([self.intro, *card, outline.question]).strip())

    def take_key(self, key: str) -> bool:
        if wanted := bool(self.answering and self.answering.wants(key)):
            self._choices.press(key)
        return wanted or self._sentence.press(key)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "previous" or bool(self.given)

    def action_previous(self) -> None:
        if self._questions and self._questions.back():
            answer, prompt = self.given.pop() if self.given else "", self.prompt
            self.show(words_of(prompt, answer) if isinstance(prompt, CardLine) else "")

    def action_back(self) -> None:
        if self.may_leave():
            super().action_back()

    def may_leave(self) -> bool:
        typing = self._sentence.line is not None and bool(self._sentence.line.text.strip())
        if self._warned_at == len(self.given) or not (
            typing or self._typed or self.given[WORTH_KEEPING - 1 :]
        ):
            return True
        self._warned_at = len(self.given)
        self.tell("This card is not saved yet. Do that again to throw it away.")
        return False

    def _answer(self, text: str, refill: str = "") -> None:
        if (prompt := self.prompt) is None or self._questions is None:
            return
        self._questions.answer(text)
        self.given.append(text)
        self._typed = self._typed or (isinstance(prompt, CardLine) and bool(words_of(prompt, text)))
        self.rival.guard.moved_on(DOUBLED)
        self.show(refill)
        if self.prompt is None:
            self.finished()

    def _lay_out_choices(self, width: int, height: int) -> Frame:
        frames = [Frame([])]

        def question(width: int, room: int) -> list[Spans]:
            if answering := self.answering:
                frames.append(draw_airy_question(answering, width, room, self.rival.touch))
                if not frames[-1].whole:
                    frames.append(draw_question(answering, width, room, self.rival.touch))
            return frames[-1].rows

        rows = self._around(width, height, question)
        return frames[-1]._replace(rows=rows)

    def _around(self, width: int, height: int, question: Callable[[int, int], list[Spans]]) -> list[Spans]:
        """As much of the card as fits is above the question."""
        width = min(width, _WIDEST)
        intro = wrap([Span(self.intro, "muted")], width - 1, [gap(1)]) if self.intro else [[]]
        draft, room = self.prompt.draft if self.prompt else None, height - len(intro)
        if draft is None:
            return self._stacked(intro, question(width, room), height)
        card = draw_panel(draft, width)
        tall = max(len(card), 0 if self.rival.touch else _CARD_ROWS)
        asked = question(width, max(room - tall, room * 2 // 3))
        tall = min(tall, room - len(asked))
        card = draw_panel(draft, width, height=tall) if tall > 2 else []
        return self._stacked([*intro, *card], asked, height)

    def _stacked(self, above: list[Spans], asked: list[Spans], height: int) -> list[Spans]:
        """By touch, targets go under the thumb. A field stays high, clear of a phone's keyboard."""
        low = (
            self.rival.touch
            and not self._sentence.line
            and not (self.answering and self.answering.takes_letters)
        )
        return [*(fill(above, height - len(asked)) if low else above), *asked]


class CollectionForm(CardFormScreen[Sequence[Edit]]):
    """Saves what its form gives, and dismisses with what that changed."""

    def __init__(self, collection: Collection, title: str, form: Form, cards: Cards) -> None:
        super().__init__()
        self.collection = collection
        self.retitle(title, collection.automaton.title)
        self.start(form, cards)

    def start(self, form: Form, cards: Cards) -> None:
        """`cards` are those that the form was made from."""
        self._seen = list(cards)
        self._dialogue = Dialogue(form)
        self.begin(self._dialogue)

    def finished(self) -> None:
        def write(insist: bool) -> None:
            self.saved(save(self.collection, self._dialogue.result, self._seen, insist))

        attempt(self.rival, write, self.action_previous)

    def saved(self, edits: Sequence[Edit]) -> None:
        self.dismiss(edits)


def attempt(app: BaseApp, write: Callable[[bool], object], given_up: Callable[[], object] = tuple) -> None:
    """Change the collection, asking what to do if that fails or would overwrite another's change."""

    def again(insist: bool) -> None:
        try:
            write(insist)
            return
        except Conflict as conflict:
            options = [
                Option("yes", "Mine", "m", 'the other stays under "Earlier"'),
                Option("no", "The other", "o", "nothing is changed"),
            ]
            question = Choice(
                "collection.conflict", "Which version do you keep?", options, note=str(conflict)
            )
            insist = True
        except RivalError as error:
            question = Choice("collection.retry", "Try again?", Confirm.options, "yes", str(error))

        def form(asker: Asker) -> bool:
            return asker.ask(question) == "yes"

        def decided(yes: Any) -> None:
            again(insist) if yes else given_up()

        app.push_screen(FormScreen("Not saved yet", form), decided)

    again(False)
