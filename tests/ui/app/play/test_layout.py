"""At every step of random games, at any size, no order is lost and every answer is in reach."""

import random

import pytest

from rival.engine.prompts import RESERVED_KEYS
from rival.games import registry
from rival.session import Session
from rival.ui.app.actions import BY_KEY, tap
from rival.ui.app.answering import Answering
from rival.ui.app.drawing.buttons import Button
from rival.ui.app.drawing.play.layout import Look, StepView, draw_play
from rival.ui.app.drawing.play.panel_area import PanelArea
from rival.ui.app.drawing.spans import text_of, width_of
from rival.ui.app.paging import Pager
from rival.ui.app.taps import Pick

LAYOUTS = [(36, 16, False), (40, 30, True), (80, 24, False), (36, 22, True), (80, 24, True), (115, 40, False)]
MOST_STEPS = 150
MOST_PAGES = 60


def letters(text):
    return "".join(text.replace("▎", "").split())


def pages(session, width, height, touch):
    """What a player sees who turns every page of the lines, and then of the options."""
    step = StepView(PanelArea(session.view()), Pager(session.said), Answering(session.prompt))
    look = Look(touch, [Button("u", "Undo", tap("undo"))])
    for _ in range(MOST_PAGES):
        frame = draw_play(step, look, width, height)
        yield frame.rows
        if frame.next_page is None:
            break
        step.reading.page_ends.append(frame.next_page)
    for _ in frame.page_starts[1:]:
        step.answering.press("pagedown", frame.page_starts)
        yield draw_play(step, look, width, height).rows


@pytest.mark.parametrize("game", registry.GAMES)
@pytest.mark.sweep
def test_every_order_is_shown_whole_and_every_answer_has_a_target(game):
    session, rng = Session.new(game, seed=3), random.Random(3)
    while (prompt := session.prompt) and session.step < MOST_STEPS:
        keys = [option.key for option in prompt.options if option.key]
        assert len(keys) == len(set(keys)), prompt.id
        assert not set(keys) & (RESERVED_KEYS | BY_KEY.keys()), prompt.id
        for width, height, touch in rng.sample(LAYOUTS, 2 if session.step < 30 else 1):
            where = (prompt.id, session.step, width, height, touch)
            drawn = list(pages(session, width, height, touch))
            assert {len(page) for page in drawn} == {height}, where
            rows = [row for page in drawn for row in page]
            assert max(map(width_of, rows)) <= width, where
            seen = letters("".join(map(text_of, rows)))
            for text in (prompt.text, *(line.text for line in session.said if line.order)):
                assert letters(text) in seen, where
            taps = {span.tap for row in rows for span in row}
            assert taps >= {Pick(option.value) for option in prompt.options if option.listed}, where
        session.answer(rng.choice(prompt.answers()))
    assert session.step > 100
