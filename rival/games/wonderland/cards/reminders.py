"""Free-text lines that are never asked. They stay on their card, and the player fires one when it applies."""

from collections.abc import Iterator

from rival.engine.cards.entries import Ask
from rival.engine.panels import Reminder
from rival.games.wonderland.cards import vocabulary as on
from rival.games.wonderland.cards import wording
from rival.games.wonderland.cards.abilities import (
    Apply,
    Occurrence,
    holders,
    is_for_battles,
    live_tactic,
    restrategize_lines,
)
from rival.games.wonderland.cards.vocabulary import LANGUAGE
from rival.games.wonderland.state import Game, Wonderland, WonderlandStep


def _is_reminder(line: str | Ask) -> bool:
    return isinstance(line, Ask) and line.at == on.REMINDER


def _in_play(state: Wonderland) -> Iterator[tuple[str, WonderlandStep]]:
    tactic = live_tactic(state)
    for holder in holders(state, Occurrence(on.REMINDER), tactic):
        for number, ability in enumerate(holder.abilities, 1):
            if _is_reminder(ability.when) and (state.battle or not is_for_battles(holder, ability)):
                use = holder.use(number).replace(fired=True)
                if use.line not in state.used:
                    yield f"{use.name}: {wording.ability(ability)}", use
    if tactic is None or state.fight.outcome:
        return
    halts = tactic.halt or () if state.fight.rival == "drawing" and state.fight.draws else ()
    for lines, word, effect in (
        (halts, wording.halt, "halt now"),
        (restrategize_lines(state), wording.restrategize, "restrategize"),
    ):
        for line in filter(_is_reminder, lines):
            text = f"{tactic.name}: {word(line)}"
            yield text, Apply(effect=effect, why=text, source=tactic.source)


def reminders(state: Wonderland) -> list[Reminder]:
    return [Reminder(text, f"use reminder {number}") for number, (text, _) in enumerate(_in_play(state), 1)]


def _none_such(state: Wonderland, number: int) -> str:
    return "" if 1 <= number <= len(reminders(state)) else f"There is no reminder {number} now."


@LANGUAGE.add_effect(
    "use reminder {n}",
    on.REWARDS,
    "Fires a free-text line.",
    in_menu=False,
    unless=_none_such,
    on_cards=False,
)
def use_reminder(play: Game, number: int) -> None:
    _, step = list(_in_play(play.state))[number - 1]
    play.then(step)
