"""The questions that teach the app a card: on first sight in a game, and in the collection."""

from collections.abc import Mapping, Sequence
from typing import cast

from rival.engine.asking import Asker
from rival.engine.cards.card_form import (
    UNNAMED,
    CardForm,
    Detail,
    Part,
    Section,
    ask_card,
    detail,
    name_detail,
    others,
)
from rival.engine.cards.entries import NAME_LENGTH, Ask, Cards, Entry, Kind, Say
from rival.engine.cards.examples import ask_moment
from rival.engine.cards.forms import CardForms, Edit, Stack, placed, spare_name
from rival.engine.cards.reading import Fields
from rival.engine.errors import Refused
from rival.engine.prompts import Choice, Icons, Number, Option, Several, Text
from rival.engine.words import capital, unknown
from rival.games.wendake.cards import display, wording
from rival.games.wendake.cards.models import (
    MOST_COPIES,
    TIMINGS,
    Adversity,
    Burden,
    Challenge,
    Lakes,
    TurnCard,
    TurnEffect,
)
from rival.games.wendake.cards.vocabulary import LANGUAGE, MOMENTS, REMINDER
from rival.games.wendake.components import (
    DECK_SIZES,
    FLAG_LABELS,
    LAKES,
    MOST_SLOTS,
    MOST_SPACES,
    UNUSABLE_TILES,
    YEARS,
    Flags,
    options,
)

ADVERSITIES = 16
"""The solo cards in the box."""


def _choice(title: str, key: str, id: str, text: str, labels: Mapping[str, str]) -> Detail:
    """The first is the default."""
    choices = [Option(value, capital(label)) for value, label in labels.items()]
    return detail(title, key, Choice(id, text, choices, choices[0].value))


def _number(key: str, id: str, text: str, usual: int, low: int, high: int) -> Detail:
    return detail(key.title(), key, Number(id, text, default=str(usual), low=low, high=high))


def _section(key: str, keys: Sequence[str], *headings: str) -> Section:
    """A line that is not read is kept under `key`, as an order."""

    def keep(asker: Asker, text: str) -> Fields:
        if key != "burden":
            return {key: (Say(say=text),)}
        moment = ask_moment(asker, LANGUAGE, MOMENTS, text)
        when = Ask(ask=text, at=moment) if moment == REMINDER else moment
        return {key: (Burden(when=when, do=Say(say=text)),)}

    return Section(f"learn.adversity.{key}", key.title(), key, tuple(keys), keep, headings=headings)


_COPIES = _number("copies", "learn.card.copies", "How many cards are just like it?", 1, 1, MOST_COPIES)
_YEARS = f"In how many years does it strike, counting this one? {YEARS} is the game's end."
_ADVERSITY: list[Part] = [
    _section("burden", wording.KEYS["burden"], "Ongoing", "Effect"),
    _section("remedy", [*wording.KEYS["remedy"], "or_remedy"], "Overcome", "To overcome"),
    _section("reward", ["reward"]),
    _section("penalty", ["penalty", "or_penalty"]),
    _number("deadline", "learn.adversity.deadline", _YEARS, 2, 1, YEARS),
]
_LOWER_HALF = _section("do", ["needs", "do"])._replace(
    id="learn.effect.do", title="Effect", note="Give all of its lower half, with its cost."
)


def _name(cards: Cards, kind: type[Entry], start: Entry | None, spare: str) -> Detail:
    return name_detail(f"learn.{kind.kind}.name", "What is it called?", others(cards, kind, start), spare)


def _flags(name: str) -> Choice:
    choices = [Option(flags, label, flags[0]) for flags, label in FLAG_LABELS.items()]
    return Choice("learn.flags", f"Which flags are at the top of {name}?", choices, learns=True)


def ask_flags(asker: Asker, name: str) -> Flags:
    return cast(Flags, asker.ask(_flags(name)))


def _turn_card_details(cards: Cards) -> list[Detail]:
    effects = cards.prevailing(TurnEffect)
    choices = [Option(effect.name, effect.name, note=wording.effect_text(effect)) for effect in effects]
    return [
        detail("Effect", "effect", Choice("learn.card.effect", "Which effect?", choices, search=True)),
        detail("Flags", "flags", _flags("the card")),
        _number("level", "learn.card.level", "Level 1 (brown) or 2 (purple)?", 1, 1, 2),
        _COPIES,
    ]


def turn_card_form(asker: Asker, cards: Cards, start: TurnCard | None) -> TurnCard:
    blank = TurnCard(effect=UNNAMED, level=1, flags="none")
    return ask_card(asker, LANGUAGE, _turn_card_details(cards), start, blank)


def turn_card_faults(card: TurnCard, cards: Cards) -> list[tuple[str, str]]:
    if cards.find(TurnEffect, card.effect):
        return []
    names = (effect.name for effect in cards.prevailing(TurnEffect))
    return [("effect", str(unknown("Turn card effect", card.effect, names)))]


def effect_form(asker: Asker, cards: Cards, start: TurnEffect | None) -> TurnEffect:
    """Its sentence gives its cost, and may give its timing and its fate."""
    when = _choice("When", "when", "learn.effect.timing", "When can it be used?", TIMINGS)
    fate = _choice("Then", "fate", "learn.effect.fate", "What happens to the card after use?", display.FATES)
    parts: list[Part] = [_name(cards, TurnEffect, start, "My effect"), _LOWER_HALF, when, fate]

    def said(card: TurnEffect, part: Part) -> bool:
        return part in (when, fate) and bool(card.printed_for("when" if part is when else "fate"))

    if start is None:
        return CardForm(asker, LANGUAGE, parts, TurnEffect(name=UNNAMED)).fill(skips=said)
    card = CardForm(asker, LANGUAGE, parts, start).revise()
    return card if card.revised(name=start.name) == start else card.revised(text=None)


def adversity_name(asker: Asker, cards: Cards) -> str:
    """It may be that of a known card, of which this is then a copy."""
    text, spare = "What is it called?", spare_name(cards, Adversity, "My Adversity")
    return asker.ask(
        Text("learn.adversity.name", text, (), spare, learns=True, samples=[spare], longest=NAME_LENGTH)
    )


def adversity_lines(asker: Asker, card: Adversity) -> Adversity:
    return CardForm(asker, LANGUAGE, _ADVERSITY, card).fill()


def adversity_form(asker: Asker, cards: Cards, start: Adversity | None) -> Adversity:
    parts = [_name(cards, Adversity, start, "My Adversity"), *_ADVERSITY, _COPIES]
    card = ask_card(asker, LANGUAGE, parts, start, Adversity(name=UNNAMED))
    return card if start and card.revised(name=start.name) == start else card.revised(brief=None)


def challenge_form(asker: Asker, cards: Cards, start: Challenge | None) -> Challenge:
    years = [Option(str(year), f"Year {year}", str(year)) for year in range(1, YEARS + 1)]
    text, note = "In which years does an Adversity come?", "Press a year twice for two cards."
    reveals = Icons("learn.challenge.years", text, years, ", ".join(map(str, range(1, YEARS))), note, most=21)
    ghosts = [Option(mode, mode.title(), mode[0], note) for mode, note in display.GHOSTS.items()]
    ghost = Choice("learn.challenge.ghost", "Who plays the Ghost's turn order?", ghosts, "house")
    parts = [
        _name(cards, Challenge, start, "My challenge"),
        Detail(
            "Adversities",
            reveals,
            lambda card: list(map(str, card.reveals)),
            lambda years: {"reveals": sorted(map(int, years))},
        ),
        _number("slots", "learn.challenge.slots", "How many can be in play at once?", 3, 1, MOST_SLOTS),
        detail("Ghost", "ghost", ghost),
        _number(
            "spaces", "learn.challenge.spaces", "How many Turn cards are dealt a year?", 3, 2, MOST_SPACES
        ),
        _number("target", "learn.challenge.target", "What score wins?", 40, 0, 99),
    ]
    return ask_card(asker, LANGUAGE, parts, start, Challenge(name=UNNAMED, target=40))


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
            name = adversity_name(asker, cards)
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
                "Solo booklet", challenges, max(1, challenges), booklet, "The printed solo rules' numbers."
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
