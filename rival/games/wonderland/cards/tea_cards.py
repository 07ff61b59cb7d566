"""Tea Party cards: their icons, the question that takes them, and the decks that the app knows."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Annotated, NamedTuple

from pydantic import BeforeValidator, Field

from rival.engine.asking import Asker
from rival.engine.cards.entries import Cards, Entry, Kind
from rival.engine.errors import Refused
from rival.engine.panels import Card, Row, Tone
from rival.engine.prompts import RESERVED_KEYS, Amount, Icons, Number, Option
from rival.engine.words import capital, count
from rival.games.wonderland.answers import ALLY_OPTIONS, CASTLE_KEY
from rival.games.wonderland.components import CHIPS, ROUNDS, TONES

DECK_SIZE = 30
STRONG, SPLIT, GRAY = "strong", "split", "gray"
WILD, DIE, SHARD, POISON = "wild ally", "die", "shard", "poison"
UNITS = {count(number, "supporter"): number for number in range(5)}
ALLIES = (WILD, *(option.value.lower() for option in ALLY_OPTIONS))
_LETTERS = [letter for letter in "abcdefghijklmnopqrstuvwxyz" if letter not in RESERVED_KEYS]


def _icon(group: str, value: str, label: str, key: str, short: str = "", tone: Tone = "plain") -> Option:
    return Option(value, label, key, tone=tone, group=group, short=short)


_WEAK = (
    _icon("Allies", WILD, "Wild ally", "a", "Wild"),
    *(_icon("Allies", ally.value.lower(), ally.short, ally.key, tone=ally.tone) for ally in ALLY_OPTIONS),
)
_STRONG = [
    _icon(
        "Strong", f"{STRONG} {it.value}", f"Strong {it.label}", it.key.upper(), it.short or it.label, it.tone
    )
    for it in _WEAK
]
PAD = (
    *(_icon("Units", value, count(number, "unit"), str(number)) for value, number in UNITS.items()),
    *_WEAK,
    *_STRONG,
    _icon("Gains", "forge", "Forge", CHIPS["forge"].key),
    _icon("Gains", "wonderlandian", "Wonderlandian", "w", tone=TONES["wonderlandian"]),
    _icon("Gains", "upgrade", "Upgrade", "p"),
    _icon("Gains", "castle", "Castle", CASTLE_KEY),
    _icon("Gains", "leader", "Leader", "l"),
    _icon("Gains", "quest", "Quest", "q"),
    _icon("Gains", "shield", "Shield", "h"),
    _icon("Gains", "discard shard", "Drop Shard", "x"),
    _icon("Gains", "discard madness", "Drop Madness", "m"),
    _icon("Other", DIE, "Die", "d"),
    _icon("Other", SHARD, "Shard", "z"),
    _icon("Other", SPLIT, "Lower half…", "v"),
    _icon("Other", GRAY, "Gray extra…", "g"),
)
POISON_ICON = _icon("Other", POISON, "Poison", CHIPS[POISON].key, tone=TONES[POISON])
ICONS = {icon.value: icon for icon in (*PAD, POISON_ICON)}
HOW_TO_KEY = "Key the whole card. A lower half or a gray extra comes last, after its key."


def plain(icon: str) -> str:
    return icon.removeprefix(f"{STRONG} ")


def _in_order(icons: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(icons, key=list(ICONS).index))


def _named(icons: Iterable[str]) -> str:
    """As short as a button needs: "2 Roses, die"."""
    names = []
    for icon, times in Counter(icons).items():
        name = ICONS[plain(icon)].label
        if plain(icon) in (WILD, DIE, "upgrade", "castle", "discard shard", "discard madness"):
            name = name[0].lower() + name[1:]
        name = name if icon == plain(icon) else f"{STRONG} {name}"
        if icon in UNITS:
            names += [name] * times
        else:
            plural = {WILD: name.replace("ally", "allies"), DIE: "dice", "discard madness": name}
            names.append(count(times, name, plural.get(plain(icon), "")) if times > 1 else name)
    return ", ".join(names)


class Face(NamedTuple):
    """What a card shows, however its icons were keyed."""

    units: int = 0
    """Those in its corner."""
    always: tuple[str, ...] = ()
    top: tuple[str, ...] = ()
    bottom: tuple[str, ...] = ()
    extra: tuple[str, ...] = ()
    """What a gray card adds for a die roll."""

    def gives(self, half: str) -> tuple[str, ...]:
        """The icons that count on one half, without a gray card's extra."""
        corner = [count(self.units, "supporter")] if self.units else []
        return (*corner, *self.always, *(self.top if half == "top" else self.bottom))

    @property
    def spelled(self) -> str:
        """As an answer to `tea.icons`, and in a pack."""
        icons = [count(self.units, "supporter"), *self.always, *self.top]
        icons += [SPLIT, *self.bottom] if self.bottom else []
        icons += [GRAY, *self.extra] if self.extra else []
        return ", ".join(icons)

    @property
    def upper(self) -> str:
        """All but the corner's units and the lower half."""
        extra = f"gray: {_named(self.extra)}" if self.extra else ""
        return "; ".join(filter(None, (_named((*self.top, *self.always)), extra)))

    @property
    def lower(self) -> str:
        return _named((*self.bottom, *self.always)) if self.bottom else ""

    @property
    def worded(self) -> str:
        rest = f"top: {self.upper}; bottom: {self.lower}" if self.bottom else self.upper
        joint = "; " if self.bottom or not self.always else ", "
        return joint.join(filter(None, (count(self.units, "unit"), rest)))


def face_of(keyed: Iterable[str]) -> Face:
    icons = [icon for icon in keyed if icon != POISON]
    markers = [icon for icon in icons if icon in (SPLIT, GRAY)]
    if markers[1:]:
        raise Refused("A card has one lower half or one gray extra, at most.")
    cut = icons.index(markers[0]) if markers else len(icons)
    corner = next((icon for icon in icons[:cut] if icon in UNITS), "")
    if corner:
        icons.remove(corner)
        cut -= 1
    units, dice = UNITS.get(corner, 0), (DIE,) * icons.count(DIE)
    first, second = (
        _in_order(icon for icon in part if icon != DIE and UNITS.get(icon) != 0)
        for part in (icons[:cut], icons[cut + 1 :])
    )
    if not markers:
        return Face(units, _in_order((*first, *dice)))
    if markers == [GRAY]:
        if not second:
            raise Refused('"Gray extra" goes before the icons that its die earns.')
        return Face(units, first, extra=second)  # Its die is the extra's price, wherever it was keyed.
    if not (first and second):
        raise Refused('"Lower half" goes between the icons of the two halves.')
    return Face(units, dice, first, second)


class Pad(Icons):
    """One whole card."""

    def _read(self, text: str) -> list[str]:
        """In text, an ally is strong after the word "strong" or the letter s, or as a capital key."""
        text = re.sub(r"\b[ACFKRT]\b", lambda key: f"s {key[0].lower()}", text)
        text = re.sub(r"(?i)\b(s|strong)\b", f", {STRONG},", text)
        words = [*(icon for icon in self.options if icon not in _STRONG), Option(STRONG, STRONG, "s")]
        keyed, icons = Icons(self.id, self.text, words).parse(text), []
        for before, icon in zip(["", *keyed], [*keyed, ""], strict=True):
            if before == STRONG and icon not in ALLIES:
                raise Refused('"Strong" goes just before the ally that is strong.')
            if icon not in ("", STRONG):
                icons.append(f"{STRONG} {icon}" if before == STRONG else icon)
        face_of(icons)
        return icons

    def show(self, value: list[str]) -> str:
        return face_of(value).worded + (", with Poison" if POISON in value else "")


def _respelled(icons: object) -> str:
    text = ", ".join(map(str, icons)) if isinstance(icons, list | tuple) else str(icons)
    return face_of(Pad("", "", PAD).parse(text.strip() or "none")).spelled


class TeaCard(Entry):
    kind = "tea_card"
    round: int = Field(ge=1, le=len(ROUNDS))
    icons: Annotated[str, BeforeValidator(_respelled)]
    copies: int = Field(1, ge=1, le=DECK_SIZE)

    @property
    def face(self) -> Face:
        return face_of(self.icons.split(", "))

    @property
    def title(self) -> str:
        return f"Round {ROUNDS[self.round - 1]}: {self.face.worded}"

    @property
    def key(self) -> str:
        return f"{self.round} {self.icons}"


def deck(cards: Cards, round: int) -> list[TeaCard]:
    return [card for card in cards.prevailing(TeaCard) if card.round == round]


def listed(cards: Cards, round: int) -> list[tuple[TeaCard, Option]]:
    """A round's cards as answers. Each has its ally's key, or else the first free key of its icons."""

    def ally_of(card: TeaCard) -> Option | None:
        return next((ICONS[icon] for icon in map(plain, card.icons.split(", ")) if icon in ALLIES[1:]), None)

    taken: set[tuple[int, str]] = set()
    answers = []
    for card in sorted(deck(cards, round), key=lambda card: PAD.index(ally_of(card) or PAD[-1])):
        face, ally = card.face, ally_of(card)
        own = [ICONS[plain(icon)].key for icon in (*face.top, *face.always, *face.bottom, *face.extra)]
        wishes = (ally.key if ally else "", *own, *_LETTERS)
        if key := next((key for key in wishes if key.isalpha() and (face.units, key) not in taken), ""):
            taken.add((face.units, key))
            label, lower = capital(face.upper) or "Nothing more", capital(face.lower)
            tone = ally.tone if ally else "muted" if face.extra else "plain"
            answers.append((card, Option(card.icons, label, key, lower, tone, str(face.units))))
    return answers


def _panel(card: TeaCard, cards: Cards) -> Card:
    title, copies = f"Tea Party, round {ROUNDS[card.round - 1]}", count(card.copies, "copy", "copies")
    rows = [Row("", capital(part)) for part in card.face.worded.split("; ")]
    return Card(title=title, source=card.source, rows=rows, footer=copies)


def _form(asker: Asker, cards: Cards, start: TeaCard | None) -> TeaCard:
    round, icons, copies = (str(start.round), start.icons, str(start.copies)) if start else (None, None, "1")
    fields = {
        "round": asker.ask(Number("learn.tea.round", "Which round's card is it?", (), round, low=1, high=3)),
        "icons": asker.ask(Pad("learn.tea.icons", "Which icons does it show?", PAD, icons, HOW_TO_KEY)),
        "copies": asker.ask(
            Amount("learn.tea.copies", "How many copies?", (), copies, low=1, high=DECK_SIZE)
        ),
    }
    return TeaCard.model_validate(fields)


KIND = Kind(
    TeaCard,
    "Tea Party cards",
    _panel,
    _form,
    about="The three decks. A game remembers each card that you key in, and lists it from then on.",
)
