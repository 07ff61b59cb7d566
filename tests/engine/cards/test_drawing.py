import pytest

from rival.engine.cards.drawing import learn_copy, name_card
from rival.engine.cards.entries import Named
from rival.engine.play import Play
from rival.engine.prompts import Choice, Confirm, Option
from tests.toy import Toy


class Omen(Named):
    kind = "omen"
    copies: int = 1


def named(answer, described=None, second_copy=None):
    play = Play(Toy())
    play.rewind({"which": answer, "twin": second_copy})
    question = Choice("which", "Which?", [Option(value, value) for value in ("rain", "new", "empty")])
    twin = Confirm("twin", "A second copy?") if second_copy else None
    card = Omen(name=described) if described else None
    return name_card(play, question, {"rain": "o1"}, lambda _: card, lambda new: f"new {new.key}", twin=twin)


@pytest.mark.parametrize(
    ("answers", "id"),
    [
        (["rain"], "o1"),
        (["empty"], ""),
        (["new", "Snow"], "new snow"),
        (["new", "Rain"], "o1"),
        (["new", "Rain", "no"], "o1"),
        (["new", "Rain", "yes"], "new rain"),
    ],
)
def test_a_drawn_card_is_learned_only_if_it_is_not_one_that_is_known(answers, id):
    assert named(*answers) == id


def test_a_card_that_is_learned_again_counts_as_a_copy_up_to_the_most():
    play = Play(Toy())
    assert [learn_copy(play, Omen(name="Rain"), "slot", 2).copies for _ in range(3)] == [1, 2, 2]
