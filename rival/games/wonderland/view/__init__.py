"""A screen for each phase. Piles are shown sorted, so nothing here tells what comes next."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from rival.engine.panels import Bar, Event, Panel, Row, Track, View
from rival.engine.words import capital, count
from rival.games.wonderland import components as box
from rival.games.wonderland.cards import display, forms
from rival.games.wonderland.cards.reminders import reminders
from rival.games.wonderland.rules.battle import starting_strength
from rival.games.wonderland.rules.scoring import rival_items, total
from rival.games.wonderland.rules.setup import Ready
from rival.games.wonderland.state import Wonderland
from rival.games.wonderland.view import cards, chips, score, tea

_PLACES = {"won": "first", "tied": "tied", "second": "second", "nothing": "no place"}


def view(state: Wonderland) -> View:
    if where(state) == ["Setup"]:
        card = [display.rival(state.rival_card, state.cards)] if state.rival else []
        return View(heading=["Wonderland's War", "Setup"], top=card)
    shown = View(
        heading=_heading(state),
        scores=score.scores(state),
        strip=chips.bag_row(state),
        left=[cards.tactics(state, icons=state.phase == "tea")],
        right=[cards.rival(state)],
        reminders=reminders(state),
    )
    regions, rival = tea.regions(state), display.rival(state.rival_card, state.cards)
    more = [chips.piles(state), _deck(state), _supply(state), rival, *_followers(state)]
    if state.phase == "tea":
        more += [cards.tactics(state)] if state.card else []
        if state.tea_table:
            return replace(shown, top=[tea.ring(state.tea_table)], more=[regions, *more], split=25)
        return replace(shown, top=[regions], more=more, split=25)
    shown.more = [regions, *more]
    if state.phase == "score":
        return score.final(state, shown)
    top = score.round_result(state) if state.here is None else _battle(state, state.here)
    event = _result(state)
    return replace(shown, top=[top], event=event, split=36 if event else 42)


def where(state: Wonderland) -> list[str]:
    """The chapter, then the turn or battle."""
    if state.phase == "setup" or (state.agenda and isinstance(state.agenda[-1], Ready)):
        return ["Setup"]
    if state.phase == "score":
        return ["Final score"]
    chapter = f"Round {box.ROUNDS[state.round - 1]}"
    if state.phase == "tea":
        card = min(state.party.taken, state.party.yours) + 1
        turn = "Leaders" if card > box.CARDS_EACH else f"card {card} of {box.CARDS_EACH}"
        return [chapter, f"Tea Party, {turn}"]
    if state.here is None:
        return [chapter, "End of the round"]
    return [chapter, f"{display.short_name(state.name(state.here))} ({_battle_number(state)})"]


def _battle_number(state: Wonderland) -> str:
    return f"{state.fought + 1} of {len(state.clockwise(0))}"


def _heading(state: Wonderland) -> list[str]:
    return where(state) if state.here is None else [where(state)[0], f"Battle {_battle_number(state)}"]


def _battle(state: Wonderland, here: int) -> Track:
    battle, ticks, units = state.battle, state.forge_spaces or (), state.units(here)
    its_note, your_note = count(units, "unit") if units else "absent", ""
    if battle:
        its_note = its_note if battle.rival == "drawing" else battle.rival
        your_note = "" if battle.you == "drawing" else battle.you
    if battle and battle.outcome and state.results:
        its_note = _PLACES[battle.outcome] if its_note == "halted" else its_note
        your_note = _PLACES[state.results[-1].your_outcome] if your_note == "halted" else your_note
    strength = battle.strength if battle else starting_strength(state, here) if units else 0
    award = state.award
    return Track(
        title=state.name(here),
        footer="" if award is None else f"First: {award} VP, castle step. Second: {-(-award // 2)}",
        bars=[
            Bar(state.rival_card.name, strength, box.TRACK_END, "rival", its_note, ticks),
            Bar("You", state.fight.yours, box.TRACK_END, "you", your_note, ticks),
        ],
        threshold=("Local Resistance", state.local_resistance),
        groups=[chips.drawn_row(state), chips.madness_row(state)],
        large=True,
    )


def _result(state: Wonderland) -> Event | None:
    if not (state.battle and state.battle.outcome and state.results):
        return None
    last, who = state.results[-1], capital(state.who)
    place = state.place(last.region)
    high, low = max(last.strength, last.yours), min(last.strength, last.yours)
    by = f", {high} to {low}" if low else f" with {high}"
    if last.outcome == "won":
        return Event(f"{who} wins {place}{by}", "rival")
    if last.your_outcome == "won":
        return Event(f"You win {place}{by}", "you")
    if "tied" in (last.outcome, last.your_outcome):
        return Event(f"A tie in {place}, at {high}")
    return Event(f"Local Resistance holds {place}", "muted")


def _deck(state: Wonderland) -> Panel:
    def names(ids: Sequence[str]) -> str:
        counted = Counter(card.tactic if (card := state.card_with(id)) else "unseen" for id in ids)
        each = (name if number == 1 else f"{number} {name}" for name, number in sorted(counted.items()))
        return ", ".join(each) or "none"

    deck, card = state.deck, state.card
    active = [Row("Active", ", ".join(chip.label for chip in forms.icons(card, state.cards)))] if card else []
    return Panel(
        title="Tactics deck",
        source="yours" if deck.own else "house",
        footer="you draw" if state.by_hand("deck") else "",
        rows=[*active, Row("In deck", names(deck.stock)), Row("Discards", names(deck.discards))],
    )


def _supply(state: Wonderland) -> Panel:
    waiting = [state.figure_name(key) for key in state.waiting_figures]
    order = state.clockwise(state.first_battle)
    tiles = [f"{state.name(index)} {tile}" for index in order if (tile := state.regions[index].tile)]
    figures = [
        f"{state.figure_name(key)} in {state.place(index)}"
        for index in order
        for key in state.regions[index].figures
    ]
    spare = f"{len(state.spare)} spare"
    if state.spare:
        spare += f"; the next comes after {count(2 - len(state.forged) % 2, 'more forged chip')}"
    return Panel(
        title="Supply and score",
        rows=[
            Row("Score", f"{total(rival_items(state))} if the game ended now"),
            Row("Supply", ", ".join([count(state.supply, "supporter"), *waiting])),
            *display.labelled("Figures", figures),
            Row("Artifacts", spare),
            Row("Quests", f"{state.quests} scored, {state.feats} by a Feat"),
            *display.labelled("Awards", tiles),
        ],
    )


def _followers(state: Wonderland) -> list[Panel]:
    allies = [display.ally(ally, state.cards) for name in state.sets if (ally := state.ally(name))]
    held = filter(None, map(state.wonderlandian, state.wonderlandians))
    return [*(display.wonderlandian(card, state.cards) for card in held), *allies]
