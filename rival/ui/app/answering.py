"""An answer in the making: what each key and tap does to each kind of prompt."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass

from rival.engine.prompts import (
    RESERVED_KEYS,
    Amount,
    AnyPrompt,
    Choice,
    Icons,
    Number,
    Option,
    Several,
    Text,
)
from rival.engine.words import unaccented
from rival.ui.app.drawing.buttons import Button
from rival.ui.app.taps import Pick, Press, Tap

_STEPS = {"up": -1, "left": -1, "down": 1, "right": 1}
_CANCEL = "cancel"
_ENTER = Press("enter")
_TURNS = {"pageup": -1, "pagedown": 1}


@dataclass(frozen=True)
class ShowDigits(Tap):
    """Turn "0-9" into a target for each digit."""


@dataclass(frozen=True)
class Field(Tap):
    """The room that a drawing leaves for the text field."""


class Answering:
    """`press` and `tap` return the answer once it is complete, spelled for the prompt."""

    def __init__(self, prompt: AnyPrompt, pad: bool = False) -> None:
        self.prompt = prompt
        self.pad = pad
        """Show each digit as a target, because the player is using the mouse."""
        self.refusal = ""
        self.typed = (prompt.default or "") if isinstance(prompt, Text) else ""
        self.untouched = True
        """The default still stands: the first icon replaces it."""
        self.larger = False
        """An Amount is being typed in full."""
        self._warned = False
        """An empty answer has had its second look."""
        self.picked: list[str] = []
        if isinstance(prompt, Icons) and prompt.default and prompt.accepts(prompt.default):
            self.picked = prompt.parse(prompt.default)
        self.cursor = self._default_place()
        self.turned: int | None = None
        """The page that a long list was turned to. Otherwise it shows the cursor's."""

    @property
    def searching(self) -> bool:
        return isinstance(self.prompt, Choice) and self.prompt.search

    @property
    def takes_letters(self) -> bool:
        return self.searching or isinstance(self.prompt, Text)

    @property
    def options(self) -> Sequence[Option]:
        """The options on offer, after the search."""
        options = [
            option for option in self.prompt.options if option.listed or (self.searching and self.typed)
        ]
        if not (self.searching and self.typed.strip()):
            return options
        # A name typed in full comes first, then labels with words that start so, then any other mention.
        typed = unaccented(self.typed)

        def rank(option: Option) -> int:
            label = unaccented(option.label)
            if typed in (label, unaccented(option.value)):
                return 0
            if all(f" {word}" in f" {label} {unaccented(option.value)}" for word in typed.split()):
                return 1
            return 2 if all(word in f"{label} {unaccented(option.note)}" for word in typed.split()) else 3

        return sorted((option for option in options if rank(option) < 3), key=rank)

    def page(self, starts: Sequence[int]) -> int:
        """Which page of a long list is shown, given the first option of each."""
        if self.turned is not None:
            return self.turned % max(1, len(starts))
        return 0 if self.cursor is None else max(0, bisect_right(starts, self.cursor) - 1)

    @property
    def larger_key(self) -> str:
        """The key that lets an Amount have more than one digit, if it can."""
        prompt = self.prompt
        if not (isinstance(prompt, Amount) and prompt.at_once) or (prompt.low >= 0 and prompt.high <= 9):
            return ""
        taken = {option.key for option in prompt.options}
        return next((key for key in "+*>" if key not in taken), "")

    @property
    def waits_for_enter(self) -> bool:
        """Whether a number of several digits is being asked for."""
        prompt = self.prompt
        if not isinstance(prompt, Number | Amount):
            return False
        at_once = isinstance(prompt, Amount) and prompt.at_once
        return self.larger or (not at_once and (prompt.high > 9 or prompt.low < 0))

    @property
    def on_a_pad(self) -> bool:
        options = self.prompt.options
        return bool(options) and all(option.group for option in options) and type(self.prompt) is Icons

    def buttons(self) -> list[Button]:
        buttons = []
        for place, option in enumerate(self.options):
            label = option.short or option.label if self.on_a_pad else option.label
            if isinstance(self.prompt, Several):
                label = f"{'■' if option.value in self.picked else '□'} {label}"
            key, lit = "" if self.searching else option.key, place == self.cursor
            buttons.append(
                Button(
                    key,
                    label,
                    Pick(option.value),
                    lit,
                    option.note,
                    option.tone,
                    bool(option.idle),
                    option.group,
                )
            )
        return buttons

    def digits(self) -> list[Button]:
        prompt = self.prompt
        if not isinstance(prompt, Number | Amount):
            return []
        digits = range(10) if self.waits_for_enter else range(max(0, prompt.low), min(9, prompt.high) + 1)
        return [Button(digit, digit, Press(digit)) for digit in map(str, digits)]

    def controls(self) -> list[Button]:
        """The keys that are neither options nor digits."""
        prompt = self.prompt
        done, erase = Button("Enter", "Done", _ENTER, True), Button("Bksp", "Erase", Press("backspace"))
        if isinstance(prompt, Icons):
            if not (self.picked or prompt.if_empty) and prompt.accepts("none"):
                done = done._replace(label="None")
            return [done] if isinstance(prompt, Several) else [done, erase]
        if not isinstance(prompt, Number | Amount):
            return [done] if isinstance(prompt, Text) else []
        controls = []
        if prompt.default is not None and self.cursor is None and not (self.typed or self.larger):
            controls.append(done._replace(label=prompt.default))
        elif self.typed or self.waits_for_enter:
            controls.append(done._replace(lit=self.cursor is None or bool(self.typed)))
        if self.typed or self.waits_for_enter:
            controls.append(erase)
        if self.larger_key and not self.larger:
            controls.append(Button(self.larger_key, "Over 9", Press(self.larger_key)))
        if prompt.low < 0:
            controls.append(Button("-", "Minus", Press("-"), idle=bool(self.typed)))
        return controls

    def wants(self, key: str) -> bool:
        """Whether this key is the question's own, rather than its text field's or the screen's."""
        if key == "escape":
            return any(option.value == _CANCEL for option in self.prompt.options)
        if self.takes_letters:
            return key in ("enter", "up", "down", *_TURNS)
        return key not in RESERVED_KEYS if len(key) == 1 else key in ("enter", "backspace", *_STEPS, *_TURNS)

    def refuse(self, reason: str) -> None:
        self.refusal = reason
        if not self.takes_letters:
            self.typed = ""

    def press(self, key: str, page_starts: Sequence[int] = ()) -> str | None:
        """`key` is one printable character, or the name of any other key."""
        self.refusal = ""
        if key == "enter":
            return self._enter()
        if key == "escape":
            return _CANCEL
        if key in _STEPS:
            self._move(_STEPS[key], page_starts)
        elif key in _TURNS:
            self.turned = self.page(page_starts) + _TURNS[key] if page_starts else None
        elif option := self._option_for(key):
            return self._choose(option)
        elif isinstance(self.prompt, Number | Amount):
            return self._digit(key, self.prompt)
        elif isinstance(self.prompt, Icons):
            if key == "backspace":
                self.picked, self.untouched, self.cursor = self.picked[:-1], False, None
            elif key == " " and self.cursor is not None:
                self._choose(self.options[self.cursor])
        return None

    def tap(self, target: Tap, page_starts: Sequence[int] = ()) -> str | None:
        self.refusal = ""
        match target:
            case Press(key):
                return self.press(key, page_starts)
            case Pick(value):
                return next((self._choose(each) for each in self.prompt.options if each.value == value), None)
            case ShowDigits():
                self.pad = True
        return None

    def retype(self, text: str) -> None:
        """Follow the text field."""
        self.typed, self.refusal, self.turned = text, "", None
        self.cursor = 0 if text and self.options else self._default_place()

    def _default_place(self) -> int | None:
        if isinstance(self.prompt, Icons):
            return None
        return next((n for n, option in enumerate(self.options) if option.value == self.prompt.default), None)

    def _option_for(self, key: str) -> Option | None:
        """Caps Lock is forgiven where the two cases do not mean different things."""
        spellings = (key, key.lower()) if len(key) == 1 else ()
        return next(
            (option for wanted in spellings for option in self.prompt.options if option.key == wanted), None
        )

    def _move(self, step: int, page_starts: Sequence[int]) -> None:
        if count := len(self.options):
            start = self.cursor if self.cursor is not None else -1 if step > 0 else count
            if self.turned is not None and page_starts:
                start = page_starts[self.page(page_starts)] - step
            self.cursor = (start + step) % count
            self.turned = None

    def _choose(self, option: Option) -> str | None:
        self._warned = False
        if option.idle:
            self.refusal = option.idle
            return None
        if not isinstance(self.prompt, Icons):
            return option.value
        if isinstance(self.prompt, Several):
            if option.value in self.picked:
                self.picked.remove(option.value)
            else:
                self.picked.append(option.value)
        elif self.untouched:
            self.picked = [option.value]
        elif len(self.picked) < self.prompt.most:
            self.picked.append(option.value)
        else:
            self.refusal = f"The most is {self.prompt.most}."
        self.untouched = False
        return None

    def _enter(self) -> str | None:
        prompt = self.prompt
        if isinstance(prompt, Icons):
            if prompt.if_empty and not (self.picked or self._warned):
                self.refusal, self._warned = prompt.if_empty, True
                return None
            return prompt.spell(self.picked)
        if self.typed.strip() and not self.searching:
            return self.typed
        if self.cursor is not None:
            return self._choose(self.options[self.cursor])
        if prompt.default is not None and not self.typed and not self.larger:
            return prompt.default
        if self.searching:
            self.refusal = (
                "Nothing matches those letters." if self.typed else "Type a few letters, or pick one."
            )
        elif isinstance(prompt, Text | Number) or self.waits_for_enter:
            self.refusal = "Give an answer first."
        else:
            self.refusal = "Press one of the keys shown."
        return None

    def _digit(self, key: str, prompt: Number | Amount) -> str | None:
        if key == "backspace":
            self.larger = self.larger and bool(self.typed)
            self.typed = self.typed[:-1]
        elif key == self.larger_key:
            self.larger, self.cursor = True, None
        elif key == "-" and prompt.low < 0 and not self.typed:
            self.typed = "-"
        elif len(key) == 1 and key in "0123456789":
            final = not self.waits_for_enter or (not self.larger and max(1, int(key)) * 10 > prompt.high)
            if final and not self.typed:
                return key
            self.typed = (self.typed + key)[:9]
            if isinstance(prompt, Number) and prompt.ends_itself and int(self.typed) * 10 > prompt.high:
                return self.typed
        return None
