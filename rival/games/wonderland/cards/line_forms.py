"""The parts of each card that are made of lines, and how the pickers or free text fill them."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from rival.engine.cards.entries import Ask, Say
from rival.engine.cards.line_form import Addition, CardPart, ask_moment, timed
from rival.engine.cards.pickers import Picker
from rival.engine.prompts import Option
from rival.games.wonderland.cards import wording
from rival.games.wonderland.cards.models import Ability, Ally, Wonderlandian
from rival.games.wonderland.cards.vocabulary import (
    BATTLE_STARTS,
    DRAWS_THIS,
    LANGUAGE,
    MOMENTS,
    OWN_TRIGGERS,
    REMINDER,
)

_OWN_CHIP = Option(DRAWS_THIS, "As this chip is drawn", "t")
_FIGURE = Option(BATTLE_STARTS, "As its battle starts", "s")
_REVEALED = Option("revealed", "As the card is revealed", "v", "A bonus that it gains once")
_STATE = Option("condition", "Something is true", "t", "Such as a lead, or a number of draws")
_ANY_ONE = "Of several lines, any one is enough."
_MOST_PARTS = 4


def _word(key: str, line: Any, held: bool = False) -> str:
    return " ".join(wording.word_part(key, [line], held=held))


def _ability(picker: Picker, when: str | Ask) -> Ability:
    only_if: list[str | Ask] = []
    do: list[str | Say] = [picker.begun(f"{LANGUAGE.wording.trigger(when)},").effect()]
    while True:
        built = Ability.model_validate({"when": when, "if": only_if, "do": do})
        shown = picker.begun(wording.ability(built).removesuffix(".")).about(f"{len(do)} {len(only_if)}")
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


def _pick_ability(key: str, usual: Sequence[Option], without: Sequence[str], picker: Picker) -> Addition:
    when = picker.trigger(usual=usual, without=without)
    if when == _REVEALED.value:
        return {"on_reveal": (picker.begun("when revealed,").effect(),)}
    return {key: (_ability(picker, timed(picker, MOMENTS, when)),)}


def _keep_ability(key: str, usual: Sequence[Option], picker: Picker, text: str) -> Addition:
    moment = ask_moment(picker, MOMENTS, usual)
    if moment == _REVEALED.value:
        return {"on_reveal": (Say(say=text),)}
    when = Ask(ask=text, at=moment) if moment == REMINDER else moment
    return {key: (Ability.model_validate({"when": when, "do": Say(say=text)}),)}


def _abilities(
    id: str,
    title: str,
    key: str,
    example: str,
    usual: Sequence[Option] = (),
    without: Sequence[str] = OWN_TRIGGERS,
) -> CardPart:
    pick, keep = partial(_pick_ability, key, usual, without), partial(_keep_ability, key, usual)
    return CardPart(id, title, key, (key,), _word, pick, keep, example)


def _turning(picker: Picker) -> Addition:
    when = picker.trigger("When does it take a new card?", (_STATE,), OWN_TRIGGERS)
    return {"restrategize": (timed(picker, MOMENTS, picker.condition() if when == _STATE.value else when),)}


def _keep_question(key: str, picker: Picker, text: str) -> Addition:
    return {key: (Ask(ask=text, at=ask_moment(picker, MOMENTS)),)}


TACTIC = (
    CardPart(
        "learn.halt",
        "Halt",
        "halt",
        ("halt",),
        _word,
        lambda picker: {"halt": (timed(picker, MOMENTS, picker.condition()),)},
        partial(_keep_question, "halt"),
        "The Rival leads you by 3",
        "It never halts",
        _ANY_ONE,
    ),
    _abilities("learn.ongoing", "Ability", "ongoing", "Faction chips have +1 Strength", [_REVEALED])._replace(
        name="battle", keys=("on_reveal", "ongoing")
    ),
    CardPart(
        "learn.restrategize",
        "Restrategize",
        "restrategize",
        ("restrategize",),
        _word,
        _turning,
        partial(_keep_question, "restrategize"),
        "After losing a Battle",
        "It never does",
        _ANY_ONE,
    ),
)
UPGRADE = CardPart(
    "learn.rival.upgrade",
    "Upgrade",
    "upgrade",
    ("upgrade",),
    _word,
    lambda picker: {"upgrade": (picker.effect(),)},
    lambda picker, text: {"upgrade": (Say(say=text),)},
    "Gain 2 VP",
    "Nothing",
    "What it gains in place of a faction upgrade.",
)
RIVAL = {
    "abilities": _abilities(
        "learn.rival.abilities", "Ability", "abilities", "When you bust, it gains 3 VP"
    )._replace(note="Leave out its Upgrade and its Forged Power."),
    "upgrade": UPGRADE,
    "forged_power": _abilities(
        "learn.rival.power", "Forged Power", "forged_power", "Artifacts gain 1 Strength per Forged chip"
    ),
}


def text_of(card: Ally | Wonderlandian) -> CardPart:
    """The one part of a card that either side could hold."""
    usual = _FIGURE if isinstance(card, Wonderlandian) and card.piece == "figure" else _OWN_CHIP
    without = OWN_TRIGGERS if isinstance(card, Ally) else [DRAWS_THIS]
    part = _abilities("learn.abilities", "Ability", "abilities", "When played, gain 1 VP", [usual], without)
    return part._replace(word=partial(_word, held=True))
