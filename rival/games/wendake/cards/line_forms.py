"""The parts of each card that are made of lines, and how the pickers or free text fill them."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from rival.engine.cards.entries import TEXT_LENGTH, Ask, Say
from rival.engine.cards.line_form import Addition, CardPart, timed
from rival.engine.cards.pickers import Picker
from rival.engine.prompts import Option, Text
from rival.engine.words import capital, sentence
from rival.games.wendake.cards import wording
from rival.games.wendake.cards.models import BLOCKS, Burden
from rival.games.wendake.cards.vocabulary import LANGUAGE, MOMENTS, REMINDER
from rival.games.wendake.components import ACTIONS, options


def choose(picker: Picker, id: str, text: str, labels: Mapping[str, str], default: str | None) -> str:
    return picker.choose(id, text, [Option(value, capital(labels[value])) for value in labels], default)


def _word(key: str, line: Any) -> str:
    match key:
        case "burden":
            return wording.burden_line(line)
        case "blocks":
            return sentence(BLOCKS[line])
        case "weakens":
            return f"Ships and Patrols count the number under your disk {line} lower."
        case "needs" | "arrives":
            return sentence(LANGUAGE.wording.condition(line))
        case "or_remedy" | "or_penalty":
            return sentence(f"or else {LANGUAGE.wording.effect(line)}")
    return sentence(LANGUAGE.wording.effect(line))


def _burden(picker: Picker) -> Addition:
    kinds = [
        Option("words", "In my own words", "w", "recalled at the right moment"),
        Option("effect", "Something happens", "s", "the app orders it"),
        Option("sometimes", "It depends", "d", "it happens only if a condition holds"),
        Option("block", "Something is forbidden", "f", "the app enforces it"),
        Option("weaken", "The Alliance is weaker", "a", "for Ships and Patrols"),
    ]
    kind = picker.choose("learn.adversity.burden.kind", "What kind of burden is it?", kinds, "words")
    if kind == "block":
        return {"blocks": (choose(picker, "learn.adversity.block", "What is forbidden?", BLOCKS, None),)}
    if kind == "weaken":
        text = "The number under the disk counts how much lower?"
        return {"weakens": picker.number("learn.adversity.weakens", text, 1, 1, 9)}
    if kind == "words":
        words = Text("learn.adversity.words", "What should the app remind you of?", longest=TEXT_LENGTH)
        return _reminder(picker, picker.ask(words))
    when = timed(picker, MOMENTS, picker.trigger())
    picker = picker.begun(f"{LANGUAGE.wording.trigger(when)},")
    only_if = [picker.begun("if").condition("Only if what?", free=False)] if kind == "sometimes" else []
    return {"burden": (Burden.model_validate({"when": when, "if": only_if, "do": picker.effect()}),)}


def _reminder(picker: Picker, text: str) -> Addition:
    moments = [
        Option("turn starts", "Every turn", "e"),
        *(option._replace(value=f"{option.value} action") for option in options(ACTIONS)),
        Option("change turn order", "Change turn order", "o"),
        Option("restore", "Restore", "x"),
        Option(REMINDER, MOMENTS[REMINDER], "0"),
    ]
    moment = picker.choose("learn.adversity.when", "When does it matter?", moments, "turn starts")
    when = Ask(ask=text, at=moment) if moment == REMINDER else moment
    return {"burden": (Burden(when=when, do=Say(say=text)),)}


def _remedy(picker: Picker) -> Addition:
    kinds = [
        Option("cost", "Something to pay or do", "p"),
        Option("condition", "Something that must be true", "t"),
        Option("instead", "Another way out", "o", "in place of the other lines, with no reward"),
    ]
    kind = picker.choose("learn.adversity.remedy.kind", "What kind of remedy is it?", kinds, "cost")
    if kind == "condition":
        return {"needs": (picker.condition(),)}
    return {"remedy" if kind == "cost" else "or_remedy": (picker.effect("What does it cost?"),)}


def _effect(key: str, picker: Picker) -> Addition:
    return {key: (picker.effect(),)}


def keep_effect(key: str, picker: Picker, text: str) -> Addition:
    return {key: (Say(say=text),)}


def _effects(id: str, title: str, key: str, example: str) -> CardPart:
    return CardPart(id, title, key, (key,), _word, partial(_effect, key), partial(keep_effect, key), example)


BURDEN = CardPart(
    "learn.adversity.burden",
    "Burden",
    "burden",
    ("burden", "blocks", "weakens"),
    _word,
    _burden,
    _reminder,
    "When you Hunt, lose 1 Leather",
)
REMEDY = _effects("learn.adversity.remedy", "Remedy", "remedy", "Pay 2 Fish")._replace(
    keys=("needs", "remedy", "or_remedy"), pick=_remedy
)
REWARD = _effects("learn.adversity.reward", "Reward", "reward", "Gain 1 Rifle")
PENALTY = _effects("learn.adversity.penalty", "Penalty", "penalty", "Lose 2 Ritual points")._replace(
    keys=("penalty", "or_penalty"),
    also={Option("instead", "Give a choice of harms", "c"): partial(_effect, "or_penalty")},
)
ARRIVES = CardPart(
    "learn.adversity.arrives",
    "Comes if",
    "needs",
    ("needs",),
    _word,
    lambda picker: {"needs": (picker.condition(),)},
    lambda picker, text: {"needs": (Ask(ask=text),)},
    "It is year 7",
    "Always",
    "The app deals it only while every line holds.",
)
EFFECT = _effects("learn.effect.do", "Effect", "do", "Spend 1 Rifle to gain 2 Resources")
