"""Both ways of running, in WebKit."""

import pytest

from tests.ui.web.games import answer, game_at, is_asked, saved

pytestmark = pytest.mark.browser
LOADS = 5
"""A second app once started on four loads in five."""


def has_one_app(tab):
    return tab.run("() => document.querySelectorAll('.xterm').length") == 1


def test_serve_starts_one_app_takes_an_answer_and_resumes(open_webkit, served):
    before = game_at("battle.chip")
    tab = open_webkit(served.url)
    picture = tab.picture
    answer(tab, "3")
    tab.until(lambda: tab.picture != picture, "a new picture")
    for _ in range(LOADS):
        assert has_one_app(tab)
        tab.load(served.url)
        is_asked(tab, saved(tab))
    assert saved(tab).state.battle.yours == before.state.battle.yours + 3


def test_the_site_starts_one_app_takes_an_answer_and_resumes_with_no_network(open_webkit, host):
    tab = open_webkit(host.url)
    tab.choose("Play on")
    assert has_one_app(tab)
    tab.tap("Wonderland's War")
    tab.tap("Start")
    tab.until(lambda: tab.question, "the game")
    answer(tab)
    left = saved(tab)

    host.stop()
    tab.load(host.url)
    is_asked(tab, left)
    assert has_one_app(tab) and saved(tab).step == left.step
    answer(tab)
