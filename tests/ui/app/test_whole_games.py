"""Whole seeded games: every line is shown, and they take few keys. `-s` prints the counts."""

from collections import defaultdict

import pytest

from rival.games.wonderland.automaton import AUTOMATON
from rival.games.wonderland.cards.tea_cards import TeaCard
from rival.session import Session
from rival.storage.packs.collection import Collection
from rival.ui.app.drawing.spans import text_of, width_of
from rival.ui.app.drawing.taps import Command
from tests.games.wendake.players import Pilot
from tests.games.wonderland.players import TEA_CARDS
from tests.ui.app.driver import Screen, drive, letters
from tests.ui.app.games import CHIPS_A_BATTLE, Regular, played

pytestmark = pytest.mark.sweep
SET_E = {"setup.allies": "e"}


def news(screen):
    """The text of the rows that hold lines, without their tallies. The log beside them does not count."""
    rows = ([span for span in row if span.tap == Command("why")] for row in screen.viewer.rows)
    words = (span for row in rows for span in row if not {"line", "accent", "muted"} & {*span.ink.split()})
    return letters(text_of(words))


def watched(screen):
    """What a player sees of a step who waits for each chip, and turns each page."""
    while True:
        width, height = screen.size
        assert len(screen.viewer.rows) == height
        assert max(map(width_of, screen.viewer.rows)) <= width
        yield news(screen), screen.text
        if screen.waiting:
            screen.press("enter")
        elif screen.sheet.wake:
            screen.tick()
        else:
            return


@pytest.mark.parametrize(
    ("game", "seed", "size", "pace", "fixed"),
    [
        ("wonderland", 1, (80, 24), "on", {"setup.faction": "jabberwock", "setup.rival": "alice"}),
        ("wonderland", 2, (80, 24), "off", {"setup.allies": "b", "setup.rival": "red queen"}),
        ("wonderland", 3, (120, 36), "on", {"setup.allies": "c", "setup.rival": "cheshire cat"}),
        ("wonderland", 4, (120, 36), "off", {"setup.allies": "d", "setup.parts": "bag, die, table"}),
        ("wonderland", 5, (44, 30), "on", SET_E),
        ("wonderland", 6, (36, 16), "off", {}),
        *(("wendake", seed, size, "on", {}) for seed, size in enumerate([(80, 24), (120, 36), (36, 16)])),
    ],
)
def test_every_line_said_is_shown_without_opening_the_log(game, seed, size, pace, fixed):
    session = Session.new(game, seed)
    player = Regular(seed, fixed=fixed) if game == "wonderland" else Pilot()
    screen, lines = Screen(session, size, pace), 0
    while session.prompt:
        pages, texts = zip(*watched(screen), strict=True)
        for line in session.said:
            assert letters(line.text) in "".join(pages), (line.text, *texts)
            assert line.tally in "".join(texts), (line.tally, *texts)
        lines, before = lines + len(session.said), session.step
        screen.answer(player(session.prompt, session.state))
        assert session.step > before, screen.text
    assert lines > 100


@pytest.mark.parametrize(("decks_known", "most"), [(1, 175), (3, 160)])
async def test_a_game_of_wonderlands_war_through_the_widgets_takes_few_keys(decks_known, most):
    first_round = played("wonderland", Regular(fixed=SET_E), 0, "round.vp")  # It teaches the components.
    assert first_round.state.round == 1
    later = [TeaCard(round=n, icons=icons, copies=3) for n in (2, 3) for icons in TEA_CARDS]
    Collection(AUTOMATON).put_all(later if decks_known == 3 else [])
    session, player = Session.new("wonderland", seed=2), Regular(seed=2, fixed=SET_E)
    keys = defaultdict(list)
    async with drive(session) as app:
        while prompt := session.prompt:
            answer, before = player(prompt, session.state), app.keys
            is_known = prompt.id == "tea.icons" and session.state.round <= decks_known
            await app.answer(answer)
            keys["known card" if is_known else prompt.id].append(app.keys - before)
        assert app.shows(f"{session.head.summary.score} to {session.head.summary.opponent_score}")
    print(f"{app.keys} keys:", {name: (len(each), sum(each)) for name, each in keys.items()})
    assert sum(chips >= CHIPS_A_BATTLE for chips in player.chips.values()) >= 8
    assert set(keys["battle.commit"]) == {1}
    assert keys["known card"] == [2] * 5 * decks_known
    assert app.keys <= most


async def test_a_game_of_wendake_goes_to_its_end_through_the_widgets():
    session, player = Session.new("wendake", seed=2), Pilot()
    async with drive(session) as app:
        while session.prompt:
            await app.answer(player(session.prompt, session.state))
        assert app.shows("Final score")
