"""Over whole seeded games, what every front end gives holds no shorthand, and no answer has two keys."""

import re
from collections import defaultdict

import pytest

from rival.session import Session
from rival.session.report import report
from rival.ui.app.drawing.panels import draw_panel
from rival.ui.app.drawing.spans import text_of
from rival.ui.text import json_lines, speech
from tests.games.wendake.players import Pilot
from tests.ui.app.games import Regular

SHORTHAND = re.compile(
    r"""\d\+(?!\d)          # "2+" for "2 or more"
    | [<>!]= | \ [<>=]\ \d   # a comparison
    | (?:less|more)\ \(-?\d | \(s\)  # a bare reading in brackets, or an undecided plural
    | \bSwap\ if | No\ Halt | \bLocals\b
    | :\ \+\d | \+\d+,\ to\ \d
    | \b(?:lead|margin|units|draws)\ -?\d+\ or\b
    | \bcan\ bust,
    | \byou\ fare\b | Tie:\ the | \d\ ties\b | \((?:ally|kind)\) | Table\ kept | Shards\ is\ now""",
    re.VERBOSE,
)
GAMES = {
    "Alice, set E": (
        "wonderland",
        {"setup.faction": "white queen", "setup.rival": "alice", "setup.allies": "e"},
    ),
    "the real bag and table": (
        "wonderland",
        {
            "setup.faction": "caterpillar",
            "setup.rival": "jabberwock",
            "setup.allies": "c",
            "setup.parts": "bag, die, table",
        },
    ),
    "Wendake": ("wendake", {}),
}


@pytest.mark.parametrize(
    "text",
    ["Swap if draws 3+", "Halt can bust, lead 1+", "No Halt: lead 2+ (14), units 3 or less (7)", "lead >= 2"],
)
def test_shorthand_is_recognised(text):
    assert SHORTHAND.search(text)


def drawn(panel, seen={}):  # noqa: B006 (most panels are the same from step to step)
    if (key := repr(panel)) not in seen:
        seen[key] = list(map(text_of, draw_panel(panel, 200)))
    return seen[key]


def given(session):
    """The words of this step: in the app, Why included, and in plain mode."""
    view, prompt = session.view(), session.prompt
    for panel in (*view.panels, *view.more):
        yield from drawn(panel)
    for said in session.said:
        yield from (said.text, said.why, *(check.text for check in said.checks))
    yield from (*speech.view(view, True), *speech.lines(session.said))
    if prompt:
        yield from (
            prompt.text,
            prompt.note,
            *speech.question(prompt, True),
        )


def thing(option):
    """A weak ally's chip is that ally."""
    return option.value.casefold().removeprefix("weak ")


@pytest.mark.parametrize(("game", "fixed"), GAMES.values(), ids=GAMES)
@pytest.mark.sweep
def test_no_line_holds_shorthand_and_no_answer_has_two_keys_or_two_colours(game, fixed):
    session = Session.new(game, seed=4)
    player = Regular(4, fixed=fixed) if game == "wonderland" else Pilot()
    texts, looks = set(given(session)), defaultdict(set)
    while prompt := session.prompt:
        line = json_lines.report(session, None, None)
        keys = line["prompt"]["keys"]
        texts.update(line["said"], line["prompt"]["labels"].values())
        for option in () if getattr(prompt, "search", False) else prompt.options:
            # A chair or a space is its own number, and a held Turn card has the number of its place.
            if option.key and not option.value.isdigit() and not option.value.startswith("use "):
                assert keys[option.value] == option.key
                looks[thing(option)].add((option.key, option.tone))
        session.answer(player(prompt, session.state))
        texts.update(given(session))
    texts.update(report(session).splitlines())
    assert len(texts) > 300
    assert sorted(text for text in texts if SHORTHAND.search(text)) == []
    assert len(looks) > 20
    assert {name: seen for name, seen in looks.items() if len(seen) > 1} == {}
