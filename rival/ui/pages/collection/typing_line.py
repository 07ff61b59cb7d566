"""A card's words in the making: what is understood of them, and what Enter would do."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from rival.engine.cards.card_line import OWN_WORDS, CardLine, CardName, pasted
from rival.engine.cards.examples import nearest_sentences
from rival.engine.cards.reading import Reading
from rival.engine.errors import Refused
from rival.engine.words import count, fold, listing, unaccented
from rival.session.collection import drafts, keep_draft
from rival.ui.pages.answering import Give, Typing
from rival.ui.pages.sheet import Action, Block, Field, Marked, Question, Words

P = TypeVar("P", bound=CardLine | CardName)
MOST_OFFERS = 3


class _CardText(Typing[P]):
    """Its words are kept as they are typed. The first of its answers is lit."""

    layout = "list"

    def __init__(self, prompt: P, give: Give, start: str) -> None:
        super().__init__(prompt, give)
        self._slot = f"{prompt.id} {prompt.subject} {start}"
        kept = drafts().get("typing")
        kept = kept.get(self._slot) if isinstance(kept, dict) else None
        self.typed, self.cursor = kept if isinstance(kept, str) else start, 0

    def feedback(self) -> Sequence[Block]:
        raise NotImplementedError

    def field(self) -> Field:
        return super().field()._replace(long=True, search=False)

    def question(self) -> Question:
        return replace(super().question(), feedback=self.feedback(), controls=())

    def type(self, text: str) -> None:
        super().type(text)
        self.cursor = 0
        keep_draft("typing", text and {self._slot: text})

    def _give(self, answer: str) -> None:
        self.prompt.parse(answer)
        keep_draft("typing", None)
        self.give(answer)

    def _whole_card(self) -> list[Block]:
        """What is seen of a text with headings, or of several lines."""
        try:
            lines = pasted(self.typed, self.prompt.headings)
        except Refused as refusal:
            return [Words(str(refusal), tone="bad", mark=False)]
        headings = [heading.title() for heading in dict.fromkeys(heading for heading, _ in lines) if heading]
        under = f", with {listing(headings)}" if headings else ""
        told = f"{count(len(lines), 'line')}{under}. Next you see how each is read."
        return [Words(told, tone="good", mark=True)] if headings or lines[1:] else []


class TypingName(_CardText[CardName]):
    how = "Type its name, or paste the whole card with its headings. Tab takes the first name on offer."

    def __init__(self, prompt: CardName, give: Give) -> None:
        """A spare name is one Enter away, but is not in the way of typing."""
        own = prompt.default if prompt.default and prompt.default not in prompt.samples else ""
        super().__init__(prompt, give, own)

    def answers(self) -> list[Action]:
        typed, spare = self.typed.strip(), self.prompt.default
        fitting = [name for name in self.prompt.known if f" {unaccented(typed)}" in f" {unaccented(name)}"]
        names = [Action(name, partial(self._give, name)) for name in fitting if fold(name) != fold(typed)]
        if typed and names:
            names[0].keys = ("tab",)
        label = "Done" if typed or not spare else f"Call it {spare}"
        idle = "" if typed or spare else "Type its name first."
        return [Action(label, partial(self._give, self.typed), idle=idle), *names]

    def feedback(self) -> Sequence[Block]:
        if self.prompt.headings and not self.typed:
            return [Words("Or paste the whole card, with its headings.", "quiet")]
        return self._whole_card()


class TypingLine(_CardText[CardLine]):
    how = "Type the line as it is printed. Enter takes the choice that is lit, and Tab mends a slip."

    def __init__(self, prompt: CardLine, give: Give) -> None:
        super().__init__(prompt, give, prompt.start)
        self._read()

    def type(self, text: str) -> None:
        super().type(text)
        self._read()

    def _read(self) -> None:
        text, prompt = self.typed, self.prompt
        self._several = [] if text == prompt.present else self._whole_card()
        self._reading = prompt.reading(text) if text.strip() and not self._several else Reading()
        # A word that is still being typed is not held against the player.
        typing = text[-1:].isalpha() and not self._reading.spelling
        self._marks = [(start, end) for start, end in self._reading.marks if not typing or end < len(text)]
        if not text.strip() and prompt.default is None:
            self.cursor = None

    def field(self) -> Field:
        spelling = self._reading.spelling
        mend = Action(spelling, partial(self.fill, spelling)) if spelling else None
        return super().field()._replace(marks=[Marked(start, end, mend) for start, end in self._marks])

    def feedback(self) -> Sequence[Block]:
        reading = self._reading
        if self._several:
            return self._several
        if not self.typed.strip():
            return [Words(f"Such as: {each}", "quiet") for each in self.prompt.examples()[:1]]
        if reading.meanings[1:]:
            return [Words(reading.question, tone="orange")]
        if reading.meanings:
            return [Words(reading.meanings[0].wording, "strong", "good", mark=True)]
        if self.typed == self.prompt.present:
            return []
        kept = []
        if partly := self.prompt.kept(self.typed):
            unread = listing(f"“{self.typed[start:end]}”" for start, end in reading.unread)
            kept = [Words(f"Kept as: {partly.wording}", "quiet"), Words(f"You resolve {unread}", "quiet")]
        return [Words(reading.problem, tone="orange", mark=False), *kept]

    def answers(self) -> list[Action]:
        prompt, text = self.prompt, self.typed.strip()
        options = {each.value: Action(each.label, partial(self._give, each.value)) for each in prompt.options}
        if not text:
            return list(options.values())
        others = [action for value, action in options.items() if value == "remove"]
        if len(text) > 1 and not self._reading.meanings and (option := prompt.option_for(text)):
            return [options[option.value]]
        quoted = f'"{text}"' if prompt.option_for(text) else text
        if text == prompt.present:
            return [Action("Leave it as it is", partial(self._give, quoted)), *others]
        if self._several:
            return [Action("Read them all", partial(self._give, text)), *others]
        label = "Keep it, and resolve the unread part myself"
        if not self.prompt.kept(self.typed):
            label = "Keep it as my own words"
        own = Action(label, partial(self._give, f"{OWN_WORDS} {text}"))
        if meanings := self._reading.meanings:
            accept = Action("Choose a meaning" if meanings[1:] else "Accept", partial(self._give, quoted))
            return [accept, own, *others]
        # Enter takes a spelling, so that a slip of the finger is not kept as free text.
        mended = self._reading.spelling
        mend = [Action(f"Did you mean: {mended}", partial(self.fill, mended), ("tab",))] if mended else []
        nearest = nearest_sentences(prompt.examples(), mended or text, MOST_OFFERS)
        examples = [Action(each, partial(self.fill, each), group="These do read") for each in nearest]
        return [*mend, own, *examples, *others]
