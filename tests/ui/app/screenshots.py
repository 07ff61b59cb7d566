"""`python -m tests.ui.app.screenshots` makes screenshots/ from simulated games in the real app.

phone.png is made by `tests.ui.web.screenshot`. This needs the `dev` extra and the font DejaVu Sans Mono.
"""

import asyncio
import os
import sys
import tempfile
from pathlib import Path

from rival.engine.play import advance
from rival.session import Session
from rival.storage.preferences import Preferences
from tests.games.wendake.players import showpiece
from tests.games.wonderland.players import TEA_CARDS, new_game
from tests.ui.app.driver import drive
from tests.ui.app.games import Regular
from tests.ui.app.pictures import save_gif

FOLDER = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parents[3] / "screenshots"
# Wonderlandians and strong allies are left out: the player would have to make up their numbers.
CARDS = [card for card in TEA_CARDS if "wonderlandian" not in card and "strong" not in card]
# The Forge spaces are this player's own invention too, as no rulebook of ours prints them.
SETUP = {
    "setup.allies": "e",
    "setup.faction": "jabberwock",
    "setup.rival": "alice",
    "learn.forge": "5 10 15 20",
}
SCORE = {"score.quests": "2", "score.half-quests": "1"}
CARD_KEYS = [*"a2t4fBold", "enter", *"The Rival leads you by three.", "enter", "enter"]
CARD_KEYS += "Gain 2VP after winning a Battle for every three Forged chips."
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
            os.environ["RIVAL_HOME"] = tempfile.mkdtemp(
                dir=HOMES.name
            )  # As in the search, no card is known yet.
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
    return (
        asks(play, "battle.chip")
        and state.round >= 2
        and len({chip.partition("#")[0] for chip in state.active}) >= 3
        and state.battle.yours >= 6
        and state.card.tactic == "Entrench"
        and state.battle.strength >= state.battle.yours + 2
        and state.forged
        and any(len(set(line)) == 2 for line in state.battle.checks)
        and len(play.lines) <= 3
    )


def close_result(play):
    state = play.state
    battle = state.fight
    return (
        asks(play, "battle.result")
        and state.round >= 2
        and 4 <= len(battle.drawn) <= 6
        and state.madness
        and state.forged
        and battle.rival != "bust"
        and abs(battle.strength - battle.yours) in (1, 2)
        and len(play.lines) <= 7
    )


def your_choice(play):
    state = play.state
    if not (asks(play, "battle.commit") and state.active):
        return False
    battle = state.battle
    return battle.rival == "drawing" and battle.yours >= battle.strength + 4 and state.units(state.here) == 2


def rivals_turn(play):
    return asks(play, "tea.icons") and play.state.round == 2 and play.state.party.taken == 2


def game_over(play):
    return play.prompt is None


async def shoot(name, session, *keys, size=(80, 24), wait=False):
    async with drive(session, size=size) as app:
        await app.press(*keys)
        while wait and not (app.app.screen.reply and app.app.screen.reply.done):
            await asyncio.sleep(0.1)
        await app.settle()
        app.png(FOLDER / f"{name}.png")


async def film(name, session):
    """Go back to the start of the battle that has just ended, and play it again through the keys."""
    answers = []
    while not asks(session, "battle.start"):
        answers.insert(0, session.position.step.answer)
        session.undo()
    session.answer(answers.pop(0))
    async with drive(session) as app:
        frames = [(app.strips, FRAME_TIME)]
        for answer in answers:
            await app.answer(answer)
            frames.append((app.strips, FRAME_TIME if session.prompt.id == "battle.chip" else FRAME_TIME // 2))
        frames[-1] = (app.strips, 3 * FRAME_TIME)
    save_gif(frames, FOLDER / f"{name}.gif")


async def main():
    await shoot("final-score", wonderland(game_over))
    await film("battle", wonderland(close_result))
    battle = wonderland(close_battle)
    await shoot("battle", battle)
    await shoot("timeline", battle, "f6", size=(100, 36))
    await shoot("menu", battle, "escape")
    await shoot("card-entry", battle, "f8", *CARD_KEYS)
    Preferences(hints="off", theme="light").save()
    await shoot("light", battle, size=(120, 36))
    await shoot("tea-party", wonderland(rivals_turn), "2", "f", "o")
    await shoot("wendake", showpiece())
    await shoot("odds", wonderland(your_choice), "f5", wait=True)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    os.environ.pop("NO_COLOR", None)
    with HOMES:
        asyncio.run(main())
