"""The questions that build the lines of a card: Halt, abilities and Restrategize."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from rival.engine.cards.entries import Ask, Say
from rival.engine.cards.pickers import Picker, numbered
from rival.engine.prompts import Option
from rival.games.wonderland.cards import wording
from rival.games.wonderland.cards.models import Ability, Tactic
from rival.games.wonderland.cards.vocabulary import BATTLE_STARTS, DRAWS_THIS, LANGUAGE

OWN_CHIP = Option(DRAWS_THIS, "As this chip is drawn", "t")
FIGURE = Option(BATTLE_STARTS, "As its battle starts", "s")
_REVEALED = Option("revealed", "As the card is revealed", "v", "A bonus that it gains once")
_STATE = Option("condition", "Something is true", "t", "Such as a lead, or a number of draws")
_MOST_PARTS = 4


def ability(picker: Picker, usual: Sequence[Option] = ()) -> Ability:
    return _ability(picker, picker.trigger(usual=usual, without=(DRAWS_THIS,)))


def _ability(picker: Picker, when: str | Ask) -> Ability:
    only_if: list[str | Ask] = []
    do: list[str | Say] = [picker.begun(f"{LANGUAGE.word(when)},").effect()]
    while True:
        built = Ability.model_validate({"when": when, "if": only_if, "do": do})
        shown = picker.begun(wording.ability(built))
        options = [Option("done", "That is all", "d")]
        if len(only_if) < _MOST_PARTS:
            options.append(Option("if", "Only if…", "i"))
        if len(do) < _MOST_PARTS:
            options.append(Option("also", "It also does…", "a"))
        options += [Option("battle", "Once a battle", "b"), Option("round", "Once a round", "r")]
        answer = shown.choose("learn.ability.more", "Is there more to this line?", options, "done")
        if answer == "if":
            only_if.append(shown.begun("if").condition("Only if what?"))
        elif answer == "also":
            do.append(shown.begun("and").effect("What else does it do?"))
        else:
            return built.model_copy(update={"once": None if answer == "done" else answer})


def abilities(picker: Picker, start: Sequence[Ability] | None, usual: Option) -> tuple[Ability, ...] | None:
    return picker.part("learn.abilities", "Ability", start, partial(ability, usual=[usual]), wording.ability)


def _battle_line(picker: Picker) -> Ability | str | Say:
    when = picker.trigger(usual=(_REVEALED,), without=(DRAWS_THIS,))
    return picker.begun("when revealed,").effect() if when == _REVEALED.value else _ability(picker, when)


def _word_battle_line(line: Ability | str | Say) -> str:
    return wording.ability(line) if isinstance(line, Ability) else f"when revealed: {wording.effect(line)}"


def _turning(picker: Picker) -> str | Ask:
    when = picker.trigger("When does it take a new card?", (_STATE,), (DRAWS_THIS,))
    return picker.condition() if when == _STATE.value else when


def tactic_lines(picker: Picker, old: Tactic) -> Tactic:
    """The three sections of a printed card, from the top."""
    editing, word, note = not old.unread, LANGUAGE.word_condition, "Any one line is enough."
    picker = replace(picker, editing=editing)
    halt = picker.part("learn.halt", "Halt", old.halt or (), Picker.condition, word, "It never halts", note)
    picker = picker.showing(*numbered("Halt", list(map(word, halt or ())) or ["never"]))
    start: list[Ability | str | Say] = [*(old.on_reveal or ()), *(old.ongoing or ())]
    lines = picker.part("learn.ongoing", "Ability", start, _battle_line, _word_battle_line)
    picker = picker.showing(*numbered("Ability", list(map(_word_battle_line, lines or ()))))
    known, never = old.restrategize or (), "It never does"
    turns = picker.part("learn.restrategize", "Restrategize", known, _turning, wording.turning, never, note)
    parts = {
        "halt": halt,
        "on_reveal": tuple(line for line in lines or () if not isinstance(line, Ability)),
        "ongoing": tuple(line for line in lines or () if isinstance(line, Ability)),
        "restrategize": turns,
    }
    # An empty part is left as it was, but one part must show that the card has been read.
    kept = {key: new for key, new in parts.items() if new or getattr(old, key) is not None}
    return Tactic.model_validate({"name": old.name} | (kept if editing else {"halt": halt} | kept))
