import pytest

from rival.engine.errors import Refused
from tests.games.wendake.games import allied, begun


def test_unusable_lakes_take_neither_ship_nor_canoe():
    game = allied("centre", huron_usable="no", erie_usable="no").answer("france", "ship")
    assert game.offered == ["superior", "michigan", "ontario"]
    assert game.answer("ontario").orders == ["Put the French Ship on Lake Ontario."]
    assert game.answer("canoe").offered == ["none", "superior", "michigan"]


@pytest.mark.parametrize("answers", [("canoe", "erie", "1"), ("1", "canoe", "erie")])
def test_one_canoe_moves_before_or_after_the_trade(answers):
    game = allied("centre").answer("france", "ship", "huron", *answers)
    assert game.orders.count("Move 1 Canoe from Lake Huron to Lake Erie.") == 1
    assert game.state.told.goods == {"leather": -1, "rifle": 1}
    assert "canoe" not in game.offered


@pytest.mark.parametrize(("setting", "words"), [("no", "A tie is not enough."), ("yes", "A tie counts.")])
def test_a_tie_for_canoes_is_a_setting(setting, words):
    assert begun(canoe_tie=setting).answer("alliance", "france", "ship", "erie").prompt.note.endswith(words)


@pytest.fixture
def trading():
    return allied("english 2", english_ship="erie", french_ship="huron").answer("stay", "ship")


def test_a_ship_goes_to_a_lake_with_no_ship(trading):
    assert trading.offered == ["superior", "michigan", "ontario"]
    assert trading.answer("ontario").orders == ["Move the English Ship from Lake Erie to Lake Ontario."]


def test_the_trade_is_limited_by_the_disk(trading):
    trading.answer("ontario")
    with pytest.raises(Refused, match="0 to 2"):
        trading.answer("3")
    assert trading.answer("2").said[:3] == [
        "Return 2 Leather to the supply.",
        "Take 2 Rifles from the supply.",
        "There is no Smallpox check. Rifles that you keep count for Turtles.",
    ]


def test_without_the_most_canoes_there_is_no_trade(trading):
    trading.answer("ontario").answer("not the most")
    assert trading.said[0] == "Without the most Canoes on Lake Ontario there is no trade."
    assert trading.state.told.goods == {}
