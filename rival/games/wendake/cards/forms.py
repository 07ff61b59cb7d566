"""The questions that teach the app a card: on first sight in a game, and in the collection."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, cast

from rival.engine.asking import Asker
from rival.engine.cards.card_form import UNNAMED, CardForm, Detail, Part, detail, name_detail
from rival.engine.cards.card_line import CardName
from rival.engine.cards.entries import NAME_LENGTH, Cards, Kind, Named, Say
from rival.engine.cards.forms import CardForms, Edit, Stack, placed, spare_name
from rival.engine.errors import Refused
from rival.engine.prompts import Choice, Icons, Number, Option, Several, Text
from rival.engine.words import capital, unknown
from rival.games.wendake.cards import display, line_forms, wording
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

__all__ = ["KINDS", "WendakeForms", "spare_name"]

ADVERSITIES = 16
"""The solo cards in the box."""
_VARYING = {
    "nothing": "no",
    "rifles": "the Rifles paid",
    "resources": "the Resources paid",
    "gain": "what you gain",
}
_FATES = {"flip": "flip it until the Restore", "discard": "discard it"}


def _choice(title: str, key: str, id: str, text: str, labels: Mapping[str, str]) -> Detail:
    """The first is the default."""
    choices = [Option(value, capital(label)) for value, label in labels.items()]
    return detail(title, key, Choice(id, text, choices, choices[0].value))


def _number(title: str, key: str, id: str, text: str, usual: int, low: int, high: int) -> Detail:
    return detail(title, key, Number(id, text, default=str(usual), low=low, high=high))


def _only(part: Detail, applies: Callable[[Any], bool]) -> Detail:
    return part._replace(question=lambda card: part.question(card) if applies(card) else None)


_COPIES = _number(
    "Copies", "copies", "learn.card.copies", "How many cards are just like it?", 1, 1, MOST_COPIES
)


def ask_name(asker: Asker, id: str, default: str) -> str:
    text = "What is it called?"
    return asker.ask(Text(id, text, (), default, learns=True, samples=[default], longest=NAME_LENGTH))


def _name(cards: Cards, card: Named, stem: str) -> Detail:
    usual = spare_name(cards, type(card), stem)
    return name_detail(f"learn.{card.kind}.name", "What is it called?", cards, card, usual)


def _flags(name: str) -> Choice:
    choices = [Option(flags, label, flags[0]) for flags, label in FLAG_LABELS.items()]
    return Choice("learn.flags", f"{name}: which flags are at the top of the card?", choices, learns=True)


def ask_flags(asker: Asker, name: str) -> Flags:
    return cast(Flags, asker.ask(_flags(name)))


def _turn_card_details(cards: Cards) -> list[Detail]:
    effects = cards.prevailing(TurnEffect)
    choices = [Option(effect.name, effect.name, note=wording.effect_text(effect)) for effect in effects]
    return [
        detail("Effect", "effect", Choice("learn.card.effect", "Which effect?", choices, search=True)),
        detail("Flags", "flags", _flags(""))._replace(question=lambda card: _flags(card.effect)),
        _number("Level", "level", "learn.card.level", "Level 1 (brown) or 2 (purple)?", 1, 1, 2),
        _COPIES,
    ]


def turn_card_form(asker: Asker, cards: Cards, start: TurnCard | None) -> TurnCard:
    card = start or TurnCard(effect=UNNAMED, level=1, flags="none")
    form = CardForm(asker, LANGUAGE, _turn_card_details(cards), card)
    return form.revise() if start else form.fill()


def turn_card_faults(card: TurnCard, cards: Cards) -> list[tuple[str, str]]:
    if cards.find(TurnEffect, card.effect):
        return []
    names = (effect.name for effect in cards.prevailing(TurnEffect))
    return [("effect", str(unknown("Turn card effect", card.effect, names)))]


_TIMING = _choice("When", "when", "learn.effect.timing", "When can it be used?", TIMINGS)
_COST = (
    _choice("Varies", "varies", "learn.effect.varies", "Does an amount vary with each use?", _VARYING),
    _only(
        _number("Rifles", "rifles", "learn.effect.rifles", "How many Rifles does it cost?", 0, 0, 9),
        lambda card: card.varies != "rifles",
    ),
    _only(
        _number(
            "Resources",
            "resources",
            "learn.effect.resources",
            "How many other Resources?",
            0,
            0,
            len(RESOURCES),
        ),
        lambda card: card.varies != "resources",
    ),
    _only(
        _number("At most", "most", "learn.effect.most", "What is the most that it can be?", 1, 1, 99),
        lambda card: card.varies != "nothing",
    ),
)
_FATE = _choice("Then", "fate", "learn.effect.fate", "What happens to the card after use?", _FATES)


def _said_already(card: TurnEffect, part: Part) -> bool:
    """A sentence that was read in full gives the timing and the cost, and may give the fate."""
    if part is _FATE:
        return bool(card.printed_for("fate"))
    unread = any(isinstance(effect, Say) for effect in card.do)
    return (part is _TIMING or part in _COST) and bool(card.printed) and not unread


def effect_form(asker: Asker, cards: Cards, start: TurnEffect | None) -> TurnEffect:
    card = start or TurnEffect(name=UNNAMED)
    parts = [_name(cards, card, "My effect"), line_forms.EFFECT, _TIMING, *_COST, _FATE]
    form = CardForm(asker, LANGUAGE, parts, card)
    if start is None:
        return form.fill(skips=_said_already)
    card = form.revise()
    return card if card.revised(name=start.name) == start else card.revised(text=None)


_YEARS = f"In how many years does it strike, counting this one? {YEARS} is the game's end."
_DEADLINE = _number("Deadline", "deadline", "learn.adversity.deadline", _YEARS, 2, 1, YEARS)


def adversity_lines(asker: Asker, card: Adversity) -> Adversity:
    return CardForm(asker, LANGUAGE, [*line_forms.ADVERSITY, _DEADLINE], card).fill()


def adversity_form(asker: Asker, cards: Cards, start: Adversity | None) -> Adversity:
    """What few cards have is not asked of a new one, but can be added to it."""
    card = start or Adversity(name=UNNAMED)
    parts = [_name(cards, card, "My Adversity"), *line_forms.ADVERSITY, _DEADLINE]
    if start is None:
        return CardForm(asker, LANGUAGE, parts, card).fill()
    others = [Option(each.name, each.name) for each in cards.prevailing(Adversity) if each.key != card.key]
    text = "Which card comes next while this one is in play?"
    which = Choice("learn.adversity.partner", text, [Option("none", "None"), *others], search=True)
    partner = Detail(
        "Brings",
        lambda card: which,
        lambda card: card.partner or "none",
        lambda card, name: {"partner": None if name == "none" else name},
    )
    card = CardForm(asker, LANGUAGE, [*parts, _COPIES, line_forms.ARRIVES, partner], card).revise()
    return card if card.revised(name=start.name) == start else card.revised(brief=None)


def challenge_form(asker: Asker, cards: Cards, start: Challenge | None) -> Challenge:
    card = start or Challenge(name=UNNAMED, target=40)
    years = [Option(str(year), f"Year {year}", str(year)) for year in range(1, YEARS + 1)]
    text, note = "In which years does an Adversity come?", "Press a year twice for two cards."
    reveals = Icons("learn.challenge.years", text, years, ", ".join(map(str, range(1, YEARS))), note, most=21)
    ghosts = [Option(mode, mode.title(), mode[0], note) for mode, note in display.GHOSTS.items()]
    ghost = Choice("learn.challenge.ghost", "Who plays the Ghost's turn order?", ghosts, card.ghost)
    decks = {"first": "the first, of tolls and tasks", "second": "the second, of dilemmas"}

    def dealt(card: Challenge) -> Number:
        text, usual = "How many Turn cards are dealt each year?", "2" if card.ghost == "off" else "3"
        return Number("learn.challenge.spaces", text, default=usual, low=2, high=MOST_SPACES)

    competing = (
        _number(
            "Its Canoes", "ghost_canoes", "learn.challenge.canoes", "The Ghost's Canoes at first?", 0, 0, 5
        ),
        _choice("House deck", "deck", "learn.challenge.deck", "Which house Adversities go with it?", decks),
    )
    parts = [
        _name(cards, card, "My challenge"),
        Detail(
            "Adversities",
            lambda card: reveals,
            lambda card: list(map(str, card.reveals)),
            lambda card, years: {"reveals": sorted(map(int, years))},
        ),
        _number(
            "Slots", "slots", "learn.challenge.slots", "How many can be in play at once?", 3, 1, MOST_SLOTS
        ),
        detail("Ghost", "ghost", ghost),
        detail("Turn cards", "spaces", dealt(card))._replace(question=dealt),
        _number("Target", "target", "learn.challenge.target", "What score wins?", 40, 0, 99),
        *(_only(part, lambda card: card.ghost == "competing") for part in competing),
    ]
    form = CardForm(asker, LANGUAGE, parts, card)
    return form.revise() if start else form.fill()


def lakes_form(asker: Asker, cards: Cards, start: Lakes | None) -> Lakes:
    def check(lakes: list[str]) -> None:
        if len(lakes) > UNUSABLE_TILES:
            raise Refused(f"There are only {UNUSABLE_TILES} Unusable Lake tiles.")

    default = ", ".join(start.unusable if start else ()) or "none"
    note = "Tick those that your board shows."
    prompt = Several("setup.lakes", "Which Lakes are unusable?", options(LAKES), default, note, check=check)
    return Lakes(unusable=tuple(asker.ask(prompt)))


KINDS = (
    Kind(
        Adversity,
        "Adversities",
        display.adversity_panel,
        adversity_form,
        about="What goes wrong each year. Yours make a deck of their own.",
    ),
    Kind(
        TurnCard,
        "Turn cards",
        display.turn_card_panel,
        turn_card_form,
        turn_card_faults,
        about="Your printed cards, with their flags. They make a deck of their own.",
        names=("effect", TurnEffect),
    ),
    Kind(
        TurnEffect,
        "Turn card effects",
        display.effect_panel,
        effect_form,
        about="The lower half of each Turn card.",
    ),
    Kind(
        Challenge,
        "Challenges",
        display.challenge_panel,
        challenge_form,
        about="Difficulties, or your solo booklet.",
    ),
    Kind(Lakes, "Lakes", display.lakes_panel, lakes_form, about="Those that your board covers."),
)


class WendakeForms(CardForms):
    def stacks(self, cards: Cards) -> Sequence[Stack]:
        def adversity(asker: Asker) -> list[Edit]:
            blank = Adversity(name=UNNAMED)
            text, usual = "What is it called?", spare_name(cards, Adversity, "My Adversity")
            name = detail("Name", "name", CardName("learn.adversity.name", text, (), usual, samples=[usual]))
            form = CardForm(asker, LANGUAGE, [name, *line_forms.ADVERSITY, _DEADLINE], blank)
            card = form.fill(skips=lambda card, part: part is not name and known_by(card.name))
            return placed(asker, cards, None, card)

        def known_by(name: str) -> bool:
            return cards.find(Adversity, name, own=True) is not None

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
        blank = TurnCard(effect=UNNAMED, level=level, flags="none")
        effect_and_flags = _turn_card_details(cards)[:2]
        return placed(asker, cards, None, CardForm(asker, LANGUAGE, effect_and_flags, blank).fill())

    known = sum(card.copies for card in cards.all(TurnCard, own=True) if card.level == level)
    total = max(DECK_SIZES[level], known)
    about = dealt if known == total else "The app knows their effects, and needs only each card's flags."
    return Stack(f"Level {level} Turn cards", known, total, form, about)
