"""`python -m tests.ui.app.screenshots` makes screenshots/ from simulated games in the real app.

The pictures of a phone are made in tests/ui/web. This needs the `dev` extra and the font DejaVu Sans Mono.
"""

import asyncio
import os
import sys
import tempfile
from pathlib import Path

from rival.engine.play import advance
from rival.session import Session
from rival.storage.preferences import Preferences
from rival.ui.app.canvas import paint
from tests.games.wendake.players import showpiece
from tests.games.wonderland.players import TEA_CARDS, new_game
from tests.ui.app.driver import Screen, drive
from tests.ui.app.games import Regular
from tests.ui.app.pictures import save_gif, save_png

FOLDER = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parents[3] / "screenshots"
# Wonderlandians and strong allies are left out: the player would have to make up their numbers.
CARDS = [card for card in TEA_CARDS if "wonderlandian" not in card and "strong" not in card]
# The Forge spaces are this player's own invention too, as no rulebook of ours prints them.
SETUP = {
    "setup.allies": "a",
    "setup.faction": "jabberwock",
    "setup.rival": "alice",
    "learn.forge": "5 10 15 20",
    "learn.strength": "2",
}
SCORE = {"score.quests": "2", "score.half-quests": "1"}
CARD_KEYS = [*"1a2t4fBold", "enter", *"The Rival leads you by three.", "enter", "enter"]
CARD_KEYS += "When the Rival wins a Battle, it gains 2VP for every three Forged chips."
FRAME_TIME = 2600
"""Milliseconds."""
MOST_SEEDS = 60
HOMES = tempfile.TemporaryDirectory()


def wonderland(wanted):
    """The first moment, in games with rising seeds, that is `wanted`. Only that game is saved."""
    for seed in range(MOST_SEEDS):
        state, player, answers = new_game(seed), Regular(cards=CARDS, fixed=SETUP | SCORE), []
        play = advance(state)
        while not wanted(play) and play.prompt:
            answers.append(player(play.prompt, state))
            play = advance(state, answers[-1])
        if wanted(play):
            # As in the search, no card is known yet.
            os.environ["RIVAL_HOME"] = tempfile.mkdtemp(dir=HOMES.name)
            Preferences(hints="off").save()
            session = Session.new("wonderland", seed)
            for answer in answers:
                session.answer(answer)
            return session
    raise SystemExit(f"No game had the moment that {wanted.__name__} looks for.")


def asks(play, prompt_id):
    return play.prompt is not None and play.prompt.id == prompt_id


def close_battle(play):
    state = play.state
    if not (asks(play, "battle.commit") and state.round >= 2 and state.forged and state.madness):
        return False
    battle = state.battle
    return (
        len({chip.partition("#")[0] for chip in state.active}) >= 3
        and battle.rival == "drawing"
        and battle.strength >= 10
        and abs(battle.strength - battle.yours) in (1, 2, 3, 4)
        and battle.checks
        and len(play.lines) <= 3
    )


def close_result(play):
    """The Rival has drawn on alone, and won."""
    state = play.state
    return (
        asks(play, "battle.result")
        and state.round >= 2
        and len(state.fight.drawn) >= state.fight.your_draws + 2
        and state.fight.outcome == "won"
        and state.fight.yours >= 7
        and sum(bool(line.tally) for line in play.lines) >= 2
        and len(play.lines) <= 11
    )


def your_choice(play):
    state = play.state
    if not (asks(play, "battle.commit") and state.active):
        return False
    battle = state.battle
    return battle.rival == "drawing" and battle.yours >= battle.strength + 4 and state.units(state.here) == 2


def rivals_turn(play):
    return asks(play, "tea.icons") and play.state.party.taken == 3


def game_over(play):
    return play.prompt is None


async def shoot(name, session, *keys, size=(80, 24)):
    async with drive(session, size=size) as app:
        await app.press(*keys)
        while app.sheet.wake:
            await asyncio.sleep(0.1)
        await app.settle()
        save_png(app.strips, FOLDER / f"{name}.png")


def film(name, session):
    """Go back to the start of the battle that has just ended, and play it again through the keys."""
    answers = []
    while not asks(session, "battle.start"):
        answers.insert(0, session.position.step.answer)
        session.undo()
    session.answer(answers.pop(0))
    screen = Screen(session, pace="on")
    frames = [(painted(screen), FRAME_TIME)]
    for answer in answers:
        screen.answer(answer)
        while screen.sheet.wake:
            frames.append((painted(screen), 1000 * screen.sheet.wake))
            screen.tick()
        frames.append((painted(screen), FRAME_TIME))
    frames[-1] = (painted(screen), 3 * FRAME_TIME)
    save_gif(frames, FOLDER / f"{name}.gif")


def painted(screen):
    return [paint(tuple(span[:2] for span in row), screen.size[0], "dark") for row in screen.viewer.rows]


async def main():
    await shoot("final-score", wonderland(game_over))
    await shoot("result", result := wonderland(close_result))
    film("battle", result)
    battle = wonderland(close_battle)
    await shoot("battle", battle)
    await shoot("timeline", battle, "f6", size=(110, 30))
    await shoot("menu", battle, "escape")
    await shoot("card-entry", battle, "f8", *CARD_KEYS)
    Preferences(hints="off", theme="light").save()
    await shoot("light", battle, size=(120, 36))
    await shoot("tea-party", wonderland(rivals_turn), "3")
    await shoot("wendake", showpiece())
    await shoot("odds", wonderland(your_choice), "f5")


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    os.environ.pop("NO_COLOR", None)
    with HOMES:
        asyncio.run(main())
