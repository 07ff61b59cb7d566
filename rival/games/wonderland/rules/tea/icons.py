"""The Tea Party card that the Rival lands on: its icons, and what they give."""

from itertools import groupby
from typing import NamedTuple

from rival.engine.cards.running import explained
from rival.engine.errors import Refused
from rival.engine.panels import Tone
from rival.engine.prompts import Choice, Icons, Number, Option
from rival.engine.reason import Reason
from rival.engine.words import capital, count
from rival.games.wonderland.answers import ALLY_OPTIONS, CASTLE_KEY
from rival.games.wonderland.cards import vocabulary as on
from rival.games.wonderland.cards.abilities import Apply
from rival.games.wonderland.components import CARDS_EACH, CHIPS, TONES
from rival.games.wonderland.rules.bag import gain_allies
from rival.games.wonderland.rules.exceptions import change
from rival.games.wonderland.rules.tactics import Reveal
from rival.games.wonderland.rules.timing import Announce
from rival.games.wonderland.state import MOST, Game, Wonderland, WonderlandStep
from rival.games.wonderland.table import tell


class Icon(NamedTuple):
    option: Option
    effect: str = ""
    """With {} where icons side by side add up."""
    amount: int = 1
    ally: str = ""


def _option(group: str, value: str, label: str, key: str, short: str = "", tone: Tone = "plain") -> Option:
    return Option(value, label, key, tone=tone, group=group, short=short)


STRONG, GRAY, DIE, SHARD, POISON = "strong", "gray", "die", "shard", "poison"
_PAD = (
    *(
        Icon(_option("Units", count(n, "supporter"), count(n, "unit"), str(n), word), "place {} units", n)
        for n, word in enumerate(("One", "Two", "Three", "Four"), 1)
    ),
    Icon(_option("Allies", on.WILD, "Wild ally", "a", "Wild"), ally=on.WILD),
    *(
        Icon(_option("Allies", it.value.lower(), it.short, it.key, tone=it.tone), ally=it.value.lower())
        for it in ALLY_OPTIONS
    ),
    Icon(_option("Allies", STRONG, "Strong…", "s")),
    Icon(_option("Gains", "forge", "Forge", CHIPS["forge"].key), "gain {} forge chips"),
    Icon(
        _option("Gains", "wonderlandian", "Wonderlandian", "w", tone=TONES["wonderlandian"]),
        "gain a wonderlandian",
    ),
    Icon(_option("Gains", "upgrade", "Upgrade", "p"), "gain an upgrade"),
    Icon(_option("Gains", "castle", "Castle", CASTLE_KEY), "gain a castle step"),
    Icon(_option("Gains", "leader", "Leader", "l"), "gain {} leader strength"),
    Icon(_option("Gains", "quest", "Quest", "q"), "gain {} quests"),
    Icon(_option("Gains", "shield", "Shield", "h"), "repair its shield"),
    Icon(_option("Gains", "discard shard", "Drop Shard", "x"), "discard {} shards"),
    Icon(_option("Gains", "discard madness", "Drop Madness", "m"), "discard {} madness"),
    Icon(_option("Costs", DIE, "Die", "d"), "roll the die"),
    Icon(_option("Costs", SHARD, "Shard", "z"), "gain {} shards"),
    Icon(_option("Costs", GRAY, "Gray extra…", "g")),
    Icon(_option("Costs", POISON, "Poison", CHIPS[POISON].key, tone=TONES[POISON]), "gain {} poison"),
)
ICONS = {icon.option.value: icon for icon in _PAD}
_NOTES = {
    "top": "Split: the top, with its units and die. Gray: leave out the extra.",
    "bottom": "Split: the bottom, with its units and die. Gray: add its extra last.",
}
_FACING = (Option("up", "Face up", "p"), Option("down", "Face down", "d"))


def _check_icons(icons: list[str]) -> None:
    for icon, following in zip(icons, [*icons[1:], ""], strict=False):
        if icon == STRONG and not (following and ICONS[following].ally):
            raise Refused('"Strong" goes just before the ally that is strong.')
    if icons.count(GRAY) > 1 or icons[-1:] == [GRAY]:
        raise Refused('"Gray extra" comes once, before the icons that the roll earns.')


def _taken(icons: list[str], bottom: bool) -> list[str]:
    """A gray card's die is the price of its extra, wherever it was keyed. Poison lies on the whole card."""
    if GRAY not in icons:
        return icons
    icons = [icon for icon in icons if icon != DIE]
    base, extra = icons[: icons.index(GRAY)], icons[icons.index(GRAY) + 1 :]
    return [*base, DIE, *extra] if bottom else [*base, *(icon for icon in extra if icon == POISON)]


def _gains(icons: list[str]) -> list[WonderlandStep]:
    """Like icons side by side are one gain."""
    graded = [
        (icon, before == STRONG) for before, icon in zip(["", *icons], icons, strict=False) if icon != STRONG
    ]
    steps: list[WonderlandStep] = []
    for (value, strong), run in groupby(graded):
        icon, times = ICONS[value], len(list(run))
        if icon.ally:
            steps.append(GainAllies(ally=icon.ally, strong=strong, number=times))
            continue
        effects = [icon.effect.format(icon.amount * times)] if "{}" in icon.effect else [icon.effect] * times
        steps += [Apply(effect=effect).because(Reason("tea.icons")) for effect in effects]
    return steps


class GainAllies(WonderlandStep, tag="tea.allies"):
    ally: str
    strong: bool = False
    number: int = 1

    def run(self, play: Game) -> None:
        with explained(play, Reason("tea.icons")):
            gain_allies("strong" if self.strong else "weak", play, self.ally, self.number)


def _pad(state: Wonderland, half: str) -> Icons:
    options = {value: icon.option for value, icon in ICONS.items() if value != POISON or state.side.poisons}
    if half == "top":
        idle = f"On a top half {state.who} does not roll for a gray card's extra: leave it out."
        options[GRAY] = options[GRAY]._replace(idle=idle)
    text = f"{capital(state.who)} takes the {half} half. Which icons does {state.its} card show?"
    empty = "No icons at all? Look at the card again, and confirm once more if so."
    return Icons(
        "tea.icons",
        text,
        list(options.values()),
        note=_NOTES[half],
        check=_check_icons,
        whose="rival",
        if_empty=empty,
    )


class TakeCard(WonderlandStep, tag="tea.card"):
    def run(self, play: Game) -> None:
        state, card, who = play.state, play.state.card, play.state.who
        if card is None:
            play.then(Reveal(), TakeCard())
            return
        facing, number = "", 0
        if state.scenario == "rabbit hole":
            facing = play.ask(Choice("tea.facing", f"How does {who}'s card lie?", _FACING, whose="rival"))
        if state.scenario == "mad tea party":
            text = f"Which round's card does {who} land on?"
            number = play.ask(Number("tea.round", text, low=1, high=3, whose="rival"))
        icons = play.ask(_pad(state, card.half))
        state.card_rounds = min(MOST, state.card_rounds + number)
        tell(play, "tea", 1, Reason("tea.card"), text=f"Set {who}'s Tea Party card aside.")
        if GRAY in icons and card.half == "top":
            reason = Reason("tea.half", f"{card.tactic} shows the top half.")
            play.say(f"{capital(who)} does not roll for the gray card's extra.", reason)
        taken = _taken(icons, card.half == "bottom")
        if facing == "up":
            change(play, "shards", 1, Reason("scenario.rabbit-hole", "The card lay face up."))
        elif facing and {DIE, SHARD} & set(taken):
            play.say(
                f"The card lay face down, so {who} ignores its Shards and dice.",
                Reason("scenario.rabbit-hole"),
            )
            taken = [icon for icon in taken if icon not in (DIE, SHARD)]
        play.then(*_gains(taken), Announce(event=on.ASKED), EndTurn())


class EndTurn(WonderlandStep, tag="tea.end-turn"):
    def run(self, play: Game) -> None:
        play.state.party.taken = min(CARDS_EACH, play.state.party.taken + 1)
