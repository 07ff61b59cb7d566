"""The questions that teach the app a card: on first sight in a game, and in the collection."""

from collections.abc import Sequence
from typing import Any, cast

from rival.engine.asking import Asker
from rival.engine.cards.card_line import CardLine
from rival.engine.cards.entries import NAME_LENGTH, Cards, E, Entry, Kind
from rival.engine.cards.forms import CardForms, Edit, Stack, placed
from rival.engine.cards.line_form import LineForm, typed
from rival.engine.cards.pickers import Picker
from rival.engine.errors import Refused
from rival.engine.panels import Card
from rival.engine.play import Play
from rival.engine.prompts import Choice, Confirm, Icons, Option, Several, Text
from rival.engine.words import capital, unknown
from rival.games.wendake.cards import display, line_forms, wording
from rival.games.wendake.cards.line_forms import choose
from rival.games.wendake.cards.models import (
    MOST_COPIES,
    TIMINGS,
    Adversity,
    Challenge,
    Lakes,
    TurnCard,
    TurnEffect,
)
from rival.games.wendake.cards.vocabulary import LANGUAGE
from rival.games.wendake.components import (
    DECK_SIZES,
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

ADVERSITIES = 16
"""The solo cards in the box."""
_VARYING = {
    "nothing": "no",
    "rifles": "the Rifles paid",
    "resources": "the Resources paid",
    "gain": "what you gain",
}
_FATES = {"flip": "flip it until the Restore", "discard": "discard it"}


def _changed(start: E, **fields: Any) -> E:
    return type(start).model_validate({**dict(start), **fields, "source": "yours"})


def _picker(asker: Asker, card: Entry, editing: bool = False) -> Picker:
    return Picker(asker, LANGUAGE, Card(title=card.title), editing=editing).about(card.key)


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


def _turn_card(asker: Asker, cards: Cards, start: TurnCard | None, level: int = 0) -> TurnCard:
    picker = Picker(asker, LANGUAGE)
    effects = {effect.key: effect for effect in cards.prevailing(TurnEffect)}
    choices = [Option(key, effect.name, note=wording.effect_text(effect)) for key, effect in effects.items()]
    now = cards.find(TurnEffect, start.effect) if start else None
    which = Choice("learn.card.effect", "Which effect?", choices, now.key if now else None, search=True)
    name = effects[picker.ask(which)].name
    text = "Level 1 (brown) or 2 (purple)?"
    level = level or picker.number("learn.card.level", text, start.level if start else 1, 1, 2)
    return TurnCard(effect=name, level=level, flags=ask_flags(asker, name, start.flags if start else None))


def turn_card_form(asker: Asker, cards: Cards, start: TurnCard | None) -> TurnCard:
    card, text = _turn_card(asker, cards, start), "How many cards are just like it?"
    copies = Picker(asker, LANGUAGE).number("learn.card.copies", text, start.copies if start else 1, 1, 9)
    return _changed(card, copies=copies)


def turn_card_faults(card: TurnCard, cards: Cards) -> list[tuple[str, str]]:
    if cards.find(TurnEffect, card.effect):
        return []
    names = (effect.name for effect in cards.prevailing(TurnEffect))
    return [("effect", str(unknown("Turn card effect", card.effect, names)))]


def effect_form(asker: Asker, cards: Cards, start: TurnEffect | None) -> TurnEffect:
    name = _name(asker, cards, TurnEffect, start, "My effect")
    was = _changed(start, name=name) if start else TurnEffect(name=name)
    picker = _picker(asker, was, editing=start is not None)
    form = LineForm(picker, [line_forms.EFFECT])
    # Scripts answer this with when the card can be used, as the pickers' first question.
    timings = [Option(value, capital(label), listed=False) for value, label in TIMINGS.items()]
    prompt = CardLine(
        "learn.effect.when",
        "What does its lower half say?",
        [*timings, Option("add", "Lists", "0")],
        was.when,
        "Type all of it as it is printed, with its cost.",
        usual="add",
        language=LANGUAGE,
        model=was.kind,
        part=line_forms.EFFECT.name,
        example=line_forms.EFFECT.example,
    )
    if (answer := form.showing(was, line_forms.EFFECT).ask(prompt)) == "add":
        answer = choose(picker, "learn.effect.timing", "When can it be used?", TIMINGS, was.when)
    if answer in TIMINGS:
        card = _cost(picker, _changed(was, when=answer))
        card = card if card.copies_another else form.ask_all(card)
    else:
        card = typed(picker, prompt, answer, TurnEffect(name=name), line_forms.EFFECT.keep)[0]
    if any("fate" in printed.means for printed in card.printed) and answer not in TIMINGS:
        return card
    picker = form.showing(card)
    fate = choose(picker, "learn.effect.fate", "What happens to the card after use?", _FATES, was.fate)
    return _changed(card, fate=fate, text=was.text if card == was else None)


def _cost(picker: Picker, was: TurnEffect) -> TurnEffect:
    varies = choose(picker, "learn.effect.varies", "Does an amount vary with each use?", _VARYING, was.varies)
    rifles, resources, most = 0, 0, 1
    if varies != "rifles":
        rifles = picker.number("learn.effect.rifles", "How many Rifles does it cost?", was.rifles, 0, 9)
    kinds = len(RESOURCES) - 1 if rifles or varies == "rifles" else len(RESOURCES)
    if varies != "resources":
        text = "How many other Resources does it cost?"
        resources = picker.number("learn.effect.resources", text, was.resources, 0, kinds)
    if varies != "nothing":
        high = kinds if varies == "resources" else 99
        most = picker.number("learn.effect.most", "What is the most that it can be?", was.most, 1, high)
    return _changed(was, varies=varies, rifles=rifles, resources=resources, most=most)


def adversity_lines(asker: Asker, card: Adversity, editing: bool = False) -> Adversity:
    parts = (line_forms.BURDEN, line_forms.REMEDY, line_forms.REWARD, line_forms.PENALTY)
    form = LineForm(_picker(asker, card, editing), parts)
    rewarded = Confirm("learn.adversity.rewarded", "Is there a reward for overcoming it?", default="no")
    for part in parts:
        # Scripts rely on a game asking first whether there is a reward.
        if (
            part is line_forms.REWARD
            and isinstance(asker, Play)
            and not form.showing(card, part).ask(rewarded)
        ):
            continue
        card = form.ask(card, part)
    text = f"In how many years does it strike, counting this one? {YEARS} is the game's end."
    deadline = form.showing(card).number("learn.adversity.deadline", text, card.deadline, 1, YEARS)
    blocks = tuple(dict.fromkeys(card.blocks))
    return _changed(card, blocks=blocks, weakens=min(9, card.weakens), deadline=deadline)


def adversity_form(asker: Asker, cards: Cards, start: Adversity | None) -> Adversity:
    name = _name(asker, cards, Adversity, start, "My Adversity")
    card = adversity_lines(asker, _changed(start, name=name) if start else Adversity(name=name), bool(start))
    extras = [
        Option("done", "That is all", "d"),
        Option("copies", "There are copies of it", "c"),
        Option("arrives", "It comes only at some times", "t"),
        Option("partner", "It brings another card", "p"),
    ]
    while True:
        picker = Picker(asker, LANGUAGE, display.adversity_panel(card, cards), editing=True)
        match picker.choose("learn.adversity.more", "Is there more to this card?", extras, "done"):
            case "done":
                return card
            case "copies":
                text = "How many cards are just like it?"
                card = _changed(
                    card, copies=picker.number("learn.card.copies", text, card.copies, 1, MOST_COPIES)
                )
            case "arrives":  # These conditions are read as a remedy's are.
                holder = Adversity(name=name, needs=card.arrives)
                card = _changed(card, arrives=LineForm(picker, [line_forms.ARRIVES]).ask_all(holder).needs)
            case _:
                card = _changed(card, partner=_partner(picker, cards, card))


def _partner(picker: Picker, cards: Cards, card: Adversity) -> str | None:
    names = {f"card {each.key}": each.name for each in cards.prevailing(Adversity) if each.key != card.key}
    choices = [Option("none", "None"), *(Option(value, name) for value, name in names.items())]
    text = "Which card comes next while this one is in play?"
    return names.get(picker.ask(Choice("learn.adversity.partner", text, choices, search=True)))


def challenge_form(asker: Asker, cards: Cards, start: Challenge | None) -> Challenge:
    name = _name(asker, cards, Challenge, start, "My challenge")
    was = start or Challenge(name=name, reveals=tuple(range(1, YEARS)), target=40)
    picker = Picker(asker, LANGUAGE).begun(f"{name}:")
    years = [Option(str(year), f"Year {year}", str(year)) for year in range(1, YEARS + 1)]
    text, note = "In which years does an Adversity come?", "Press a year twice for two cards."
    default = ", ".join(map(str, was.reveals)) or "none"
    reveals = sorted(
        map(int, picker.ask(Icons("learn.challenge.years", text, years, default, note, most=21)))
    )
    picker = picker.begun(f"Adversities in {display.schedule(reveals)},")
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
    if ghost == "competing":
        text = "How many Canoes does the Ghost start with?"
        canoes = picker.number("learn.challenge.canoes", text, was.ghost_canoes, 0, 5)
        decks = {"first": "the first, of tolls and tasks", "second": "the second, of dilemmas"}
        deck = choose(picker, "learn.challenge.deck", "Which house Adversities go with it?", decks, was.deck)
        was = _changed(was, ghost_canoes=canoes, deck=deck)
    return _changed(was, name=name, reveals=reveals, slots=slots, ghost=ghost, spaces=spaces, target=target)


def lakes_form(asker: Asker, cards: Cards, start: Lakes | None) -> Lakes:
    def check(lakes: list[str]) -> None:
        if len(lakes) > UNUSABLE_TILES:
            raise Refused(f"There are only {UNUSABLE_TILES} Unusable Lake tiles.")

    default = ", ".join(start.unusable if start else ()) or "none"
    note = "Tick those that your board shows."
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


class WendakeForms(CardForms):
    def stacks(self, cards: Cards) -> Sequence[Stack]:
        def adversity(asker: Asker) -> list[Edit]:
            name = _name(asker, cards, Adversity, None, "My Adversity")
            twin = cards.find(Adversity, name, own=True)
            return placed(asker, cards, None, twin or adversity_lines(asker, Adversity(name=name)))

        def booklet(asker: Asker) -> list[Edit]:
            return placed(asker, cards, None, challenge_form(asker, cards, None))

        known = sum(card.copies for card in cards.all(Adversity, own=True))
        challenges = len(cards.all(Challenge, own=True))
        dealt = 'Choose "Mine, dealt by the app" in a new game, and it shuffles them for you.'
        about = dealt if known >= ADVERSITIES else "Type each card as it is printed."
        return [
            Stack(
                "Solo booklet",
                challenges,
                max(1, challenges),
                booklet,
                "The numbers of the printed solo rules.",
            ),
            Stack("Adversities", known, max(ADVERSITIES, known), adversity, about),
            *(_turn_cards(cards, level, dealt) for level in DECK_SIZES),
        ]


def _turn_cards(cards: Cards, level: int, dealt: str) -> Stack:
    def form(asker: Asker) -> list[Edit]:
        return placed(asker, cards, None, _turn_card(asker, cards, None, level))

    known = sum(card.copies for card in cards.all(TurnCard, own=True) if card.level == level)
    total = max(DECK_SIZES[level], known)
    about = dealt if known == total else "The app knows their effects, and needs only each card's flags."
    return Stack(f"Level {level} Turn cards", known, total, form, about)
