"""The Tea Party pad: the real round I deck through the widgets, and a grid that stays put."""

from collections import Counter

import pytest

from rival.games.wonderland.components import chip
from rival.session import Session
from rival.ui.app.taps import Pick, Press
from tests.ui.app.driver import drive
from tests.ui.app.games import Regular

ALLIES = {"c": "card soldier", "f": "flamingo", "r": "rose", "k": "red rook", "t": "creature"}
# The reported deck, in the pad's keys: what a card always gives, its top, its bottom, and a gray extra.
DECK = [
    *((f"1{ally}q", "", "", "") for ally in ALLIES),
    *((f"2d{ally}{ally}", "", "", "") for ally in ALLIES),
    *((f"3{ally}x", "", "", "") for ally in ALLIES),
    *((base, "", "", "") for base in ("wa", "dpa", "2p", "1ol", "olx", "1oa", "3dol")),
    ("2", "lq", "p", ""),
    ("1x", "p", "w", ""),
    *[("2", "w", "p", "")] * 2,
    ("3", "ox", "w", ""),
    ("1w", "", "", "a"),
    ("2p", "", "", "2"),
    ("2a", "", "", "q"),
]
ROLL = 2
SETUP = {"setup.faction": "mad hatter", "setup.rival": "alice", "setup.allies": "e", "setup.parts": "die"}


def at_the_pad(half=None, seed=1):
    session, player = Session.new("wonderland", seed), Regular(fixed=SETUP | {"draw.die": str(ROLL)})
    while session.prompt.id != "tea.icons":
        session.answer(player(session.prompt, session.state))
    return (session, player) if half in (None, session.state.card.half) else at_the_pad(half, seed + 1)


def holdings(state):
    chips = Counter(chip(id).name for id in state.bag if chip(id).kind != "wonderlandian")
    placed = sum(region.supporters for region in state.regions)
    others = {
        "supporters": placed,
        "shards": state.shards,
        "quests": state.quests,
        "leader": state.leader_space,
    }
    return chips + Counter({**others, "wonderlandians": len(state.wonderlandians)})


def gives(keys, wild):
    """Alice's house Upgrade is a Leader step and a Forge chip. A gray extra costs one roll."""
    gains = {
        **{str(n): {"supporters": n} for n in range(1, 5)},
        **{key: {f"weak {ally}": 1} for key, ally in {**ALLIES, "a": wild}.items()},
        "q": {"quests": 1},
        "d": {"shards": ROLL},
        "g": {"shards": ROLL},
        "x": {"shards": -1},
        "w": {"wonderlandians": 1},
        "o": {"forge": 1},
        "l": {"leader": 1},
        "p": {"leader": 1, "forge": 1},
    }
    total = Counter()
    for key in keys:
        total.update(gains[key])
    return total


async def key_in(app, session, player, keys):
    """What a card changes. The game then goes back to its question."""
    start, before = session.position.step.id, holdings(session.state)
    app.now += 2
    for key in (*keys, "enter"):
        app.send(key)
    await app.settle()
    while not session.state.party.taken:
        session.answer(player(session.prompt, session.state))
    change = holdings(session.state)
    change.subtract(before)
    while len(app.app.screen_stack) > 2:
        await app.press("escape")
    app.app.screen.attempt(lambda: session.go_to(start))
    while app.answering is None:
        await app.press("enter")
    return change


@pytest.mark.parametrize("half", ["top", "bottom"])
@pytest.mark.sweep
async def test_all_30_cards_of_round_one_give_what_they_show(half):
    session, player = at_the_pad(half)
    wild = session.state.card.ally.lower()
    assert len(DECK) == 30
    async with drive(session) as app:
        for base, top, bottom, extra in DECK:
            keys = base + (top if half == "top" else bottom + (extra and f"g{extra}"))
            assert await key_in(app, session, player, keys) == gives(keys, wild), keys


async def test_a_gray_card_rolls_once_however_its_die_is_keyed():
    session, player = at_the_pad("bottom")
    async with drive(session) as app:
        for keys in ("2gq", "2dgq", "2gdq"):
            assert await key_in(app, session, player, keys) == Counter(supporters=2, quests=1, shards=ROLL)


async def test_the_gray_extra_is_not_asked_for_under_a_top_half():
    session, _ = at_the_pad("top")
    async with drive(session) as app:
        await app.press("2", "g")
        assert app.answering.picked == ["2 supporters"]
        assert app.shows("does not roll")


@pytest.mark.parametrize("size", [(80, 24), (40, 30)])
async def test_the_pad_is_the_same_on_every_turn_and_after_an_undo(size):
    session, player = at_the_pad()
    places = set()

    async def look():
        await app.read_on()
        targets = app.targets()
        wanted = [*(Pick(option.value) for option in app.prompt.options), Press("enter"), Press("backspace")]
        places.add(tuple(targets[target] for target in wanted))

    async with drive(session, size=size) as app:
        while session.state.party.taken < 3:
            if session.prompt.id == "tea.icons":
                await look()
                await app.press("3", "q", "g")
                await look()
                await app.press("backspace", "backspace", "2", "o", "enter", "u")
                await look()
                await app.press("U")
            await app.answer(player(session.prompt, session.state))
    (regions,) = places
    assert {region.height for region in regions} == {3 if size[0] == 40 else 1}
    assert len({region.x for region in regions[:-2]}) <= 8
