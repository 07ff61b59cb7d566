from rival.engine.cards.running import explained
from rival.engine.lines import Line
from rival.engine.play import Play
from rival.engine.reason import NO_REASON, Reason
from tests.toy import Toy

CARD = Reason("bonus", "Greedy, when revealed.", "house")


def lines(*reasons, name=""):
    play = Play(Toy())
    play.say("Before.")
    with explained(play, CARD, name):
        for reason in reasons:
            play.order("Gain 1.", reason)
    assert play.lines[0] == Line("Before.")
    return play.lines[1:]


def test_a_line_with_no_reason_of_its_own_takes_the_cards():
    assert lines(NO_REASON) == [Line("Gain 1.", True, *CARD)]


def test_a_ruling_inside_a_card_keeps_its_own_label():
    (line,) = lines(Reason("supply", "It has none left."))
    assert (line.rule, line.source) == ("supply", "")
    assert line.why == "Greedy, when revealed. That is a house card. It has none left."


def test_only_the_first_line_is_named_for_the_card():
    assert [line.text for line in lines(NO_REASON, NO_REASON, name="Greedy")] == [
        "Greedy: Gain 1.",
        "Gain 1.",
    ]
