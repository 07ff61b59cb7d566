"""A walk through every page, for a real browser or for the pages alone."""

from rival.games.wonderland.cards.models import Tactic
from rival.session import library
from rival.session.collection import Collection, reread
from rival.storage.preferences import Preferences
from tests.storage.packs.real_packs import read
from tests.ui.pages.collection.test_rereading import MISREAD
from tests.ui.web.games import finished_game, game_at

MARKUP = "<img src=x onerror=alert(1)>"
_OVER_A_GAME = ("Correct", "Rules", "Odds", "Log", "Help")
TOUR = {
    "Continue": {
        "Why": {},
        "Table": {},
        "Effect": {},
        "More": {},
        **{f"More > {name}": {} for name in _OVER_A_GAME},
        "More > Timeline": {"3. ": {}},
    },
    "Wendake: New Allies": {"A friend's code": {}},
    "Enter my cards": {},
    "Collection": {
        "Check your cards": {},
        "Tactics": {MARKUP: {"Edit": {}}, "Add": {}},
        "House rules": {},
        "Earlier": {},
        "Enter my cards": {},
    },
    "Saved games": {"Deleted": {}, "Wonderland's War": {"Name": {}}, "Wendake": {"To BG Stats": {}}},
    "Record": {},
    "Rules": {},
    "Manual": {"On a phone": {}},
    "Settings": {},
    "Wonderland's War": {"Rival": {}, "Its card": {}},
}
"""What to tap, and then the same for the page that it opens."""


def furnish():
    """Give the data folder something for every page to show. The last game is in a battle."""
    finished_game("wendake").close()
    library.delete(game_at("tea.icons").id)
    session = game_at("battle.commit")
    session.answer("2")
    collection = Collection(session.automaton)
    collection.put_all([*read(MISREAD), Tactic(name=MARKUP, halt=("lead >= 3",))])
    reread.untold(collection)
    Preferences(pace="off").save()
    return session


def walk(tap, back, where, pages=TOUR):
    """Yields at each page, and leaves it by Back. `where` gives the depth and the title."""
    for taps, under in pages.items():
        start = where()
        tap(*taps.split(" > "))
        assert where()[0] == start[0] + 1, taps
        yield taps
        yield from walk(tap, back, where, under)
        back()
        assert where() == start, taps
