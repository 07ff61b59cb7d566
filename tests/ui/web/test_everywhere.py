"""What must work in both browsers, both on the site and through `rival serve`."""

from random import Random

import pytest

from rival.games import registry
from rival.games.wonderland.cards.models import Tactic
from rival.session import Session, library
from rival.session.collection import Collection
from rival.storage.files import home
from rival.storage.preferences import Preferences
from tests.cli.running import rival
from tests.ui.web.games import answer, finished_game, game_at, home_as_storage, put_on_device, saved
from tests.ui.web.screens import LONG_LINE
from tests.ui.web.tour import MARKUP, furnish, walk

pytestmark = pytest.mark.browser


@pytest.fixture(params=["served-chromium", "served-webkit", "site-chromium", "site-webkit"])
def open_app(request):
    """Opens the app at its menu, with what the data folder then holds."""
    way, browser = request.param.split("-")
    fixture = request.getfixturevalue

    def open_it():
        tab = fixture("webkit") if browser == "webkit" else fixture("open_phone")()
        if way == "site":
            put_on_device(tab, fixture("host"), home_as_storage())
        else:
            tab.load(fixture("served").url)
        tab.sees("Saved games")
        return tab

    return open_it


def test_a_whole_game_of_each_kind_shows_every_order(open_app):
    Preferences(pace="off").save()
    for name in registry.GAMES:
        Session.new(name, 3).close()  # Only its seed is settled: even the setup is answered by taps.
    tab, chooser = open_app(), Random(1)
    for game in registry.GAMES.values():
        tab.tap("Saved games", game.title.partition(":")[0], "Resume")
        shown = []
        while (state := tab.state)["asked"] != "over":
            shown.append(" ".join(state["text"].split()))
            assert len(shown) < 400 and shown[-30:].count(shown[-1]) < 5, shown[-1]
            if state["asked"]:
                answer(tab, chooser)
            else:
                tab.tap("The table is ready")
        session = saved(tab)
        summary, everything = session.head.summary, " ".join([*shown, tab.text])
        assert session.automaton.title == game.title and session.prompt is None
        assert f"{summary.score} to {summary.opponent_score}" in tab.text
        orders = [line.text for line in session.log(10_000) if line.order]
        assert len(orders) > 10 and [order for order in orders if order not in everything] == []
        tab.back()


def test_back_leaves_each_screen_and_undoes_nothing(open_app):
    session = furnish()
    tab = open_app()
    where = lambda: ((state := tab.state)["depth"], state["title"])  # noqa: E731
    for name in walk(tab.tap, tab.back, where):
        if name == MARKUP:
            assert MARKUP in tab.text and tab.texts("#app img") == []
    assert (saved(tab).id, saved(tab).step) == (session.id, session.step)


def test_a_long_card_line_is_mended_and_goes_in_a_backup_and_another_comes_back(
    open_app, tmp_path, monkeypatch
):
    played = game_at("battle.commit")
    tab = open_app()
    tab.tap("Collection", "Tactics", "Add")
    tab.type("Bold")
    tab.tap("Done", "It never halts")
    tab.type(LONG_LINE.replace("winning", "wibbling"))
    assert tab.texts(".faults mark") == ["wibbling"]
    assert tab.run("() => field.scrollHeight <= field.offsetHeight && field.scrollWidth <= field.offsetWidth")
    tab.touch(*tab.aim("wibbling"))
    tab.type("winning")
    assert tab.run("() => field.value") == LONG_LINE
    tab.tap("Accept", "That is all", "It never")
    while tab.state["depth"]:
        tab.back()

    tab.tap("Saved games", "Back up")
    assert tab.download(tmp_path / "phone.zip").startswith("rival-backup-")
    with monkeypatch.context() as computer:
        computer.setenv("RIVAL_HOME", str(tmp_path / "computer"))
        assert rival("import", tmp_path / "phone.zip").status == 0
        assert Session.open(played.id).facts() == played.facts()
        bold = Collection(played.automaton).cards().find(Tactic, "Bold", own=True)
        assert [line.text for line in bold.printed] == [LONG_LINE] and bold.ongoing
        other = finished_game()
        assert rival("backup", tmp_path / "computer.zip").status == 0
    tab.tap("Import")
    tab.upload(tmp_path / "computer.zip")
    tab.until(lambda: tab.state["title"] == "Imported", "the import")
    if tab.on_device:
        tab.copy_storage_to(home())
    assert {game.summary for game in library.list_games()} == {played.head.summary, other.head.summary}
