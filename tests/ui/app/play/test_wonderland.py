"""Wonderland's screens: what is in sight, what stays put, and the keys beside the question."""

from itertools import product

import pytest

from rival.games.wonderland.automaton import AUTOMATON
from rival.games.wonderland.cards.models import Rival, Tactic, TacticsCard
from rival.session import Session
from rival.session.codes import code_of
from rival.storage.content import builtin
from rival.ui.app.actions import tap
from rival.ui.app.drawing.play.panel_area import PanelArea
from rival.ui.app.drawing.spans import text_of
from rival.ui.characters import character
from tests.ui.app.driver import drive
from tests.ui.app.games import Regular

SETUP = {"setup.faction": "jabberwock", "setup.rival": "alice", "setup.allies": "e"}


def played(wanted, seed=1):
    session, player = Session.new("wonderland", seed), Regular(fixed=SETUP)
    while not wanted(session):
        session.answer(player(session.prompt, session.state))
    return session, player


def at(prompt):
    return played(lambda session: session.prompt.id == prompt)


def board(state):
    view = AUTOMATON.view(state)
    return "\n".join(map(text_of, PanelArea(view).draw(80, view.height)))


@pytest.mark.parametrize("prompt", ["tea.icons", "battle.start"])
def test_every_house_card_is_shown_whole_at_80_by_24(prompt):
    state, cards = at(prompt)[0].state, builtin(AUTOMATON)
    cut = set()
    for card, rival in product(
        {card.tactic: card for card in cards.all(TacticsCard)}.values(), cards.all(Rival)
    ):
        state.deck.cards[state.deck.active[0]], state.rival = card.key, rival.key
        if "…" in board(state):
            cut.add((card.tactic, rival.name))
    # Only the two wordiest of each kind are too long to stand side by side.
    assert cut <= set(product(("Bide", "Tinker"), ("Caterpillar", "Red Queen")))


async def test_nothing_jumps_between_the_questions_of_a_battle():
    session, player = at("battle.commit")
    places = []
    async with drive(session) as app:
        while session.prompt.id in ("battle.commit", "battle.chip"):
            words = ("Local Resistance", "╔", session.prompt.text, "Undo")
            if len(session.said) <= 3:  # More lines than that may borrow rows from the cards.
                assert "Bag of" in app.lines[15]
            places.append([next(y for y, line in enumerate(app.lines) if word in line) for word in words])
            await app.answer(player(session.prompt, session.state))
    assert len(places) >= 4
    assert places == [places[0]] * len(places)


def test_the_edge_between_the_cards_stays_put_when_a_question_borrows_rows():
    state, cards = at("battle.start")[0].state, builtin(AUTOMATON)
    for card, rival in product(cards.all(TacticsCard), cards.all(Rival)):
        state.deck.cards[state.deck.active[0]], state.rival = card.key, rival.key
        view = AUTOMATON.view(state)
        boards = ("".join(map(text_of, PanelArea(view).draw(80, view.height - less))) for less in range(3))
        assert len({each.index("╗╔") for each in boards}) == 1, (card.tactic, rival.name)


def test_a_card_that_a_result_turns_up_is_shown_from_its_halt_line():
    session, _ = played(lambda session: session.prompt.id == "battle.result" and session.state.deck.waiting)
    assert "alts" in session.view().left[0].rows[0].text


async def test_an_answer_that_the_app_gave_itself_is_not_echoed():
    session, _ = at("setup.tile")
    async with drive(session) as app:
        await app.press("enter")
        assert app.prompt.id == "setup.ready"
        assert not app.shows("Where is the first battle?")


async def test_why_ticks_or_crosses_each_clause():
    session, _ = played(lambda session: any(len(line.checks) > 1 for line in session.said))
    checks = next(line.checks for line in session.said if len(line.checks) > 1)
    async with drive(session, size=(100, 40)) as app:
        await app.press("f2")
        assert all(app.shows(f"{'✓' if met else '✗'} {text}") for text, met in checks)


async def test_one_key_adjusts_your_score_and_the_app_offers_it_as_the_answer():
    session, _ = at("round.first")
    async with drive(session) as app:
        await app.press("#", "4", "1", "enter")
        assert f"Alice {session.state.vp} VP · You 41 VP" in app.lines[0]
        await app.tap(tap("score"))
        await app.press("0", "enter")
        assert session.state.you.vp == 0
        await app.press("#", "9", "9", "enter", "enter")
        assert app.prompt.default == "more"


async def test_one_key_fires_a_reminder():
    session, _ = at("battle.commit")
    lines = {
        "halt": [],
        "restrategize": [],
        "ongoing": [{"when": {"ask": "When a teacup breaks", "at": "reminder"}, "do": "gain 3 vp"}],
    }
    async with drive(session) as app:
        assert tap("remind") not in app.targets()
        app.app.screen.attempt(
            lambda: session.edit_cards(None, Tactic(name=session.state.card.tactic, **lines))
        )
        await app.settle()
        assert app.shows("teacup")
        assert app.shows("! Reminder")
        before = session.state.vp
        await app.press("!")
        assert session.state.vp == before + 3


async def test_a_result_and_the_end_of_a_round_look_like_events():
    session, _ = played(
        lambda session: session.state.fight.outcome == "won" and session.prompt.id == "battle.result"
    )
    async with drive(session) as app:
        assert app.shows(f"★ Alice wins {session.state.place(session.state.here)}")
    async with drive(at("round.first")[0]) as app:
        assert app.shows("━ Round I is over ━")


async def test_the_final_score_tells_the_story_and_offers_what_comes_next():
    session, _ = played(lambda session: session.prompt is None)
    results = session.state.results
    async with drive(session) as app:
        assert app.shows(f"and you won {sum(each.your_outcome == 'won' for each in results)}.")
        assert all(
            map(app.shows, ("The closest was", "By round", "I II III End", "p Rematch", code_of(session)))
        )
        await app.press("b")
        assert app.shows("BG Stats")
        await app.press("escape", "p")
        assert app.app.session.id != session.id


@pytest.mark.parametrize("voice", ["on", "off"])
async def test_the_rival_remarks_on_a_big_moment_unless_it_is_turned_off(voice):
    session, _ = played(lambda session: session.state.moments)
    remarks = character("wonderland", "Alice").remarks[session.state.moments[-1]]
    answer = session.position.step.answer
    session.undo()
    async with drive(session) as app:
        app.app.preferences.voice = voice
        await app.answer(answer)
        assert any(map(app.shows, remarks)) == (voice == "on")
        assert all(app.shows(line.text) for line in session.said if line.order)


async def test_by_touch_undo_stays_put_and_help_speaks_of_buttons():
    session, _ = at("battle.chip")
    async with drive(session, size=(40, 30)) as app:
        undo = app.targets()[tap("undo")]
        await app.tap(tap("undo"))
        assert app.targets()[tap("undo")] == undo
        assert app.text.count("More") == 1
        await app.tap(tap("help"))
        assert app.shows("Tap your answer.")
        assert not any(map(app.shows, ("F2", "Press", "^Z")))


async def test_the_outline_holds_every_order_and_answer_whatever_is_on_the_page():
    session, _ = at("setup.ready")
    async with drive(session, size=(40, 22)) as app:
        outline = app.app.screen.outline()
        assert [(line.text, line.order) for line in outline.lines] == [
            (line.text, line.order) for line in session.said
        ]
        assert (outline.pages, outline.question) == ((False, True), session.prompt.text)
        assert "Undo" in [control.label for control in outline.actions]
        outline.answers[0].press()
        assert session.prompt.id == "tea.yours"


@pytest.mark.parametrize(
    ("printed", "shown"),
    [
        ("The Rival leads you by three.", "Halt: The Rival leads you by three."),
        ("Halt at 9 or more Strength.", "║ Halt at 9 or more Strength."),
    ],
)
def test_a_card_shows_its_printed_wording(printed, shown):
    state = at("battle.start")[0].state
    (meaning,) = AUTOMATON.language.read("tactic", "halt", printed).meanings
    state.cards = state.cards.plus(Tactic(name=state.card.tactic).with_sentence(printed, meaning))
    assert shown in board(state)
