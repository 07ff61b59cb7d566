import pytest

from rival.engine.asking import Asker, Dialogue, Waiting
from rival.engine.errors import Refused
from rival.engine.prompts import Confirm, Number


def add_up(asker):
    total = asker.ask(Number("number", "Number?"))
    while asker.ask(Confirm("more", "More?")):
        total += asker.ask(Number("number", "Number?"))
    return total


def answered(*answers):
    dialogue = Dialogue(add_up)
    for answer in answers:
        dialogue.answer(answer)
    return dialogue


def test_one_question_asked_twice_keeps_both_answers():
    dialogue = answered("3", "yes", "4", "no")
    assert (dialogue.prompt, dialogue.result) == (None, 7)


def test_a_refused_answer_changes_nothing():
    dialogue = answered("3", "yes")
    with pytest.raises(Refused):
        dialogue.answer("many")
    dialogue.answer("1")
    dialogue.answer("no")
    assert dialogue.result == 4


def test_going_back_asks_the_last_question_again():
    dialogue = answered("3", "yes", "4")
    assert dialogue.back()
    assert dialogue.prompt.id == "number"
    dialogue.answer("5")
    dialogue.answer("no")
    assert dialogue.result == 8


def test_there_is_no_going_back_from_the_first_question():
    assert not answered().back()


def test_an_earlier_answer_that_no_longer_fits_is_asked_again():
    asker, answers = Asker(), {"number": "9"}
    asker.rewind(answers)
    with pytest.raises(Waiting):
        asker.ask(Number("number", "Number?", high=5))
    assert answers == {}


def test_an_answer_is_recorded_in_its_one_spelling():
    asker = Asker("Y")
    asker.ask(Confirm("more", "More?"))
    assert asker.answered == ("More?", "yes", "Yes")
