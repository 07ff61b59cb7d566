"""Entering cards with pickers: on first sight in a game, and in the collection."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar, cast

from rival.engine.asking import Asker
from rival.engine.cards.entries import NAME_LENGTH, TEXT_LENGTH, Ask, Cards, Entry, Kind, Say
from rival.engine.cards.pickers import Picker
from rival.engine.errors import Refused
from rival.engine.prompts import Choice, Confirm, Icons, Option, Several, Text
from rival.engine.words import capital, unknown
from rival.games.wendake.cards import display
from rival.games.wendake.cards.models import (
    BLOCKS,
    TIMINGS,
    Adversity,
    Burden,
    Challenge,
    Lakes,
    TurnCard,
    TurnEffect,
)
from rival.games.wendake.cards.vocabulary import LANGUAGE, worded
from rival.games.wendake.components import (
    ACTIONS,
    FLAG_LABELS,
    LAKES,
    MOST_SLOTS,
    MOST_SPACES,
    RESOURCES,
    UNUSABLE_TILES,
    YEARS,
    Flags,
    options,
)

E = TypeVar("E", bound=Entry)
_Weight = Burden | str | int
"""One line of a burden: something that happens, a thing blocked, or how much weaker the Alliance is."""


def _changed(start: E, **fields: Any) -> E:
    return type(start).model_validate({**dict(start), **fields, "source": "yours"})


def _choose(picker: Picker, id: str, text: str, labels: Mapping[str, str], default: str | None) -> str:
    return picker.choose(id, text, [Option(value, capital(labels[value])) for value in labels], default)


def ask_name(asker: Asker, id: str, default: str) -> str:
    text = "What is it called?"
    return asker.ask(Text(id, text, (), default, learns=True, samples=[default], longest=NAME_LENGTH))


def spare_name(cards: Cards, kind: type[Entry], stem: str) -> str:
    names = (stem if n == 1 else f"{stem} {n}" for n in range(1, len(cards.all(kind)) + 2))
    return next(name for name in names if not cards.find(kind, name))


def _name(asker: Asker, cards: Cards, kind: type[Entry], start: Entry | None, stem: str) -> str:
    return ask_name(asker, f"learn.{kind.kind}.name", start.title if start else spare_name(cards, kind, stem))


def ask_flags(asker: Asker, name: str, default: str | None = None) -> Flags:
    choices = [Option(flags, label, flags[0]) for flags, label in FLAG_LABELS.items()]
    text = f"{name}: which flags are at the top of the card?"
    return cast(Flags, asker.ask(Choice("learn.flags", text, choices, default, learns=True)))


def turn_card_form(asker: Asker, cards: Cards, start: TurnCard | None) -> TurnCard:
    picker = Picker(asker, LANGUAGE)
    effects = {effect.key: effect for effect in cards.prevailing(TurnEffect)}
    choices = [Option(key, effect.name, note=display.effect_text(effect)) for key, effect in effects.items()]
    now = cards.find(TurnEffect, start.effect) if start else None
    key = picker.ask(
        Choice("learn.card.effect", "Which effect?", choices, now.key if now else None, search=True)
    )
    name = effects[key].name
    level = picker.number(
        "learn.card.level", "Level 1 (brown) or 2 (purple)?", start.level if start else 1, 1, 2
    )
    flags = ask_flags(asker, name, start.flags if start else None)
    copies = picker.number(
        "learn.card.copies", "How many cards are just like it?", start.copies if start else 1, 1, 9
    )
    return TurnCard(effect=name, level=level, flags=flags, copies=copies)


def turn_card_faults(card: TurnCard, cards: Cards) -> list[tuple[str, str]]:
    if cards.find(TurnEffect, card.effect):
        return []
    names = (effect.name for effect in cards.prevailing(TurnEffect))
    return [("effect", str(unknown("Turn card effect", card.effect, names)))]


def _effects(picker: Picker, id: str, title: str, start: Iterable[str | Say]) -> tuple[str | Say, ...]:
    return picker.part(id, title, list(start), Picker.effect, worded) or ()


def effect_form(asker: Asker, cards: Cards, start: TurnEffect | None) -> TurnEffect:
    name = _name(asker, cards, TurnEffect, start, "My effect")
    was = start or TurnEffect(name=name)
    picker = Picker(asker, LANGUAGE, (name,))
    when = _choose(picker, "learn.effect.when", "When can it be used?", TIMINGS, was.when)
    varying = {
        "nothing": "no",
        "rifles": "the Rifles paid",
        "resources": "the Resources paid",
        "gain": "what you gain",
    }
    varies = _choose(picker, "learn.effect.varies", "Does an amount vary with each use?", varying, was.varies)
    rifles = resources = 0
    if varies != "rifles":
        rifles = picker.number("learn.effect.rifles", "How many Rifles does it cost?", was.rifles, 0, 9)
    kinds = len(RESOURCES) - bool(rifles or varies == "rifles")
    if varies != "resources":
        text = "How many other Resources does it cost?"
        resources = picker.number("learn.effect.resources", text, was.resources, 0, kinds)
    most = 1
    if varies != "nothing":
        high = kinds if varies == "resources" else 99
        most = picker.number("learn.effect.most", "What is the most that it can be?", was.most, 1, high)
    do = was.do if was.copies_another else _effects(picker, "learn.effect.do", "Effect", was.do)
    fates = {"flip": "flip it until the Restore", "discard": "discard it"}
    fate = _choose(picker, "learn.effect.fate", "What happens to the card after use?", fates, was.fate)
    fields = {
        "when": when,
        "varies": varies,
        "rifles": rifles,
        "resources": resources,
        "most": most,
        "do": do,
    }
    same = all(getattr(was, key) == value for key, value in fields.items())
    return _changed(was, **fields, name=name, fate=fate, text=was.text if same else None)


def _weight(picker: Picker) -> _Weight:
    kinds = [
        Option("words", "In my own words", "w", "recalled at the right moment"),
        Option("effect", "Something happens", "s", "the app orders it"),
        Option("block", "Something is forbidden", "f", "the app enforces it"),
        Option("weaken", "The Alliance is weaker", "a", "for Ships and Patrols"),
    ]
    kind = picker.ask(Choice("learn.adversity.burden.kind", "What kind of burden is it?", kinds, "words"))
    if kind == "block":
        return _choose(picker, "learn.adversity.block", "What is forbidden?", BLOCKS, None)
    if kind == "weaken":
        return picker.number(
            "learn.adversity.weakens", "The number under the disk counts how much lower?", 1, 1, 9
        )
    if kind == "effect":
        return Burden(when=picker.trigger(), do=picker.effect())
    words = picker.ask(
        Text("learn.adversity.words", "What should the app remind you of?", longest=TEXT_LENGTH)
    )
    moments = [
        Option("turn starts", "Every turn", "e"),
        *(option._replace(value=f"{option.value} action") for option in options(ACTIONS)),
        Option("change turn order", "Change turn order", "o"),
        Option("restore", "Restore", "x"),
    ]
    return Burden(
        when=picker.choose("learn.adversity.when", "When?", moments, "turn starts"), do=Say(say=words)
    )


def _word_weight(line: _Weight) -> str:
    if isinstance(line, int):
        return f"the number under the disk counts {line} lower"
    return BLOCKS[line] if isinstance(line, str) else display.burden_line(line)


def _remedy(picker: Picker) -> tuple[bool, Any]:
    """Whether the line is a cost, and the line."""
    kinds = [
        Option("cost", "Something to pay or do", "p"),
        Option("condition", "Something that must be true", "t"),
    ]
    if picker.choose("learn.adversity.remedy.kind", "What kind of remedy is it?", kinds, "cost") == "cost":
        return True, picker.effect("What does it cost?")
    return False, picker.condition()


def _word_remedy(line: tuple[bool, str | Ask]) -> str:
    return worded(line[1]) if line[0] else LANGUAGE.word_condition(line[1])


def adversity_lines(asker: Asker, was: Adversity) -> Adversity:
    picker = Picker(asker, LANGUAGE, (was.name,))
    start: list[_Weight] = [*was.burden, *was.blocks, *filter(None, [was.weakens])]
    weights = picker.part("learn.adversity.burden", "Burden", start, _weight, _word_weight) or ()
    picker = picker.showing(*(f"Burden: {_word_weight(line)}" for line in weights))
    terms: list[tuple[bool, Any]] = [*((False, n) for n in was.needs), *((True, line) for line in was.remedy)]
    remedy = picker.part("learn.adversity.remedy", "Remedy", terms, _remedy, _word_remedy) or ()
    picker = picker.showing(*(f"Remedy: {_word_remedy(line)}" for line in remedy))
    reward: tuple[str | Say, ...] = ()
    rewarded = Confirm("learn.adversity.rewarded", "Is there a reward for overcoming it?", default="no")
    if bool(was.reward) or picker.ask(rewarded):
        reward = _effects(picker, "learn.adversity.reward", "Reward", was.reward)
    penalty = _effects(picker, "learn.adversity.penalty", "Penalty", was.penalty)
    for title, lines in (("Reward", reward), ("Penalty", penalty)):
        picker = picker.showing(*(f"{title}: {worded(line)}" for line in lines))
    text = f"How many years until it strikes, counting this one? {YEARS} is the end of the game."
    return _changed(
        was,
        burden=[line for line in weights if isinstance(line, Burden)],
        blocks=list(dict.fromkeys(line for line in weights if isinstance(line, str))),
        weakens=min(9, sum(line for line in weights if isinstance(line, int))),
        needs=[line for is_cost, line in remedy if not is_cost],
        remedy=[line for is_cost, line in remedy if is_cost],
        reward=reward,
        penalty=penalty,
        deadline=picker.number("learn.adversity.deadline", text, was.deadline, 1, YEARS),
    )


def adversity_form(asker: Asker, cards: Cards, start: Adversity | None) -> Adversity:
    name = _name(asker, cards, Adversity, start, "My Adversity")
    return adversity_lines(asker, _changed(start, name=name) if start else Adversity(name=name))


def challenge_form(asker: Asker, cards: Cards, start: Challenge | None) -> Challenge:
    name = _name(asker, cards, Challenge, start, "My challenge")
    was = start or Challenge(name=name, reveals=tuple(range(1, YEARS)), target=40)
    picker = Picker(asker, LANGUAGE, (name,))
    years = [Option(str(year), f"Year {year}", str(year)) for year in range(1, YEARS + 1)]
    text, note = "In which years does an Adversity come?", "Press a year twice for two cards."
    default = ", ".join(map(str, was.reveals)) or "none"
    reveals = sorted(
        map(int, picker.ask(Icons("learn.challenge.years", text, years, default, note, most=21)))
    )
    picker = picker.showing(f"Adversities: {display.schedule(reveals)}")
    slots = picker.number(
        "learn.challenge.slots", "How many can be in play at once?", was.slots, 1, MOST_SLOTS
    )
    ghosts = [Option(mode, mode.title(), mode[0], note) for mode, note in display.GHOSTS.items()]
    ghost = picker.choose("learn.challenge.ghost", "Who plays the Ghost's turn order?", ghosts, was.ghost)
    usual = was.spaces if start else 2 if ghost == "off" else 3
    spaces = picker.number(
        "learn.challenge.spaces", "How many Turn cards are dealt each year?", usual, 2, MOST_SPACES
    )
    target = picker.number("learn.challenge.target", "What score wins?", was.target, 0, 99)
    return _changed(was, name=name, reveals=reveals, slots=slots, ghost=ghost, spaces=spaces, target=target)


def lakes_form(asker: Asker, cards: Cards, start: Lakes | None) -> Lakes:
    def check(lakes: list[str]) -> None:
        if len(lakes) > UNUSABLE_TILES:
            raise Refused(f"There are only {UNUSABLE_TILES} Unusable Lake tiles.")

    default = ", ".join(start.unusable if start else ()) or "none"
    note = "Tick those that your board shows, then Enter."
    prompt = Several("setup.lakes", "Which Lakes are unusable?", options(LAKES), default, note, check=check)
    return Lakes(unusable=tuple(asker.ask(prompt)))


KINDS = (
    Kind(Adversity, "Adversities", display.adversity_panel, adversity_form),
    Kind(
        TurnCard,
        "Turn cards",
        display.turn_card_panel,
        turn_card_form,
        turn_card_faults,
        names=("effect", TurnEffect),
    ),
    Kind(TurnEffect, "Turn card effects", display.effect_panel, effect_form),
    Kind(Challenge, "Challenges", display.challenge_panel, challenge_form),
    Kind(Lakes, "Lakes", display.lakes_panel, lakes_form),
)
