import json

import pytest
from pydantic import ValidationError

from rival.engine.errors import Refused, RuleError, Runaway
from rival.engine.play import advance
from rival.engine.prompts import Confirm
from tests.engine.marbles import Echo, Marbles, MarbleStep, Score, Trick, started


class AsksTooLate(MarbleStep, tag="late"):
    def run(self, play):
        play.say("Done.")
        play.ask(Confirm("late", "Really?"))


class Forks(MarbleStep, tag="forks"):
    """Never a long chain, but a very wide one."""

    def run(self, play):
        if len(self.cause) < 12:
            play.then(*(Forks(cause=("Hydra",)) for _ in range(3)))


class Learns(MarbleStep, tag="learns"):
    def run(self, play):
        play.learn(Trick(name="Flick"))


def with_step(step):
    state = started()
    state.agenda.append(step)
    return state


def test_steps_run_in_the_order_given_until_a_question():
    play = advance(started("yes"), "3")
    assert [(line.text[:3], line.order) for line in play.lines] == [("You", False), ("Put", True)]
    assert (play.state.vp, play.prompt.id, play.draws) == (3, "turn", ["bag: marble"])


def test_finding_the_question_changes_nothing():
    state = started("yes")
    before = state.model_dump_json()
    assert advance(state).prompt.id == "points"
    assert state.model_dump_json() == before


def test_a_refused_answer_changes_nothing():
    state = started("yes")
    before = state.model_dump_json()
    with pytest.raises(Refused):
        advance(state, "lots")
    assert state.model_dump_json() == before


def test_a_game_saved_in_the_middle_of_a_step_goes_on_alike():
    live = started("yes", "2", "yes")
    saved = Marbles.model_validate_json(live.model_dump_json())
    assert advance(saved, "5").lines == advance(live, "5").lines
    assert saved == live


def test_a_finished_game_has_no_question_and_takes_no_answer():
    state = started("no")
    assert advance(state).prompt is None
    with pytest.raises(Refused, match="over"):
        advance(state, "yes")


@pytest.mark.parametrize("agenda", [[{"step": "vanished"}], [{"step": "turn", "renamed": 1}], ["turn"], 3])
def test_a_save_with_an_unknown_step_or_field_is_refused(agenda):
    with pytest.raises(ValidationError):
        Marbles.model_validate_json(json.dumps({"agenda": agenda}))


def test_two_steps_cannot_share_a_tag():
    with pytest.raises(TypeError, match="turn"):

        class Again(MarbleStep, tag="turn"):
            pass


def test_a_step_may_not_ask_after_it_has_acted():
    with pytest.raises(RuleError, match="late"):
        advance(with_step(AsksTooLate()))


def test_an_answer_is_never_passed_on_to_a_question_that_was_not_shown():
    with pytest.raises(RuleError, match="score"):
        advance(with_step(Score(points=1)), "yes")


def test_what_is_learned_joins_the_games_cards():
    play = advance(with_step(Learns()))
    assert play.state.cards.find(Trick, "FLICK") == Trick(name="Flick")
    assert play.learned == [(Trick(name="Flick"), "flick")]


def test_cards_that_trigger_each_other_are_named_but_not_the_one_that_set_them_off():
    with pytest.raises(Runaway, match=r"^Ping and Pong would keep triggering"):
        advance(with_step(Echo(ring=("Ping", "Pong"), cause=("Spark", "Ping"))))


def test_a_loop_is_stopped_even_when_it_asks_a_question_each_time_round():
    state = with_step(Echo(ring=("Ping", "Pong"), asks=True, cause=("Ping",)))
    with pytest.raises(Runaway, match="Ping and Pong"):
        for _ in range(50):
            advance(state, "yes")


def test_a_card_that_multiplies_itself_is_stopped():
    with pytest.raises(Runaway, match="Hydra"):
        advance(with_step(Forks(cause=("Hydra",))))


def test_the_game_goes_on_with_looping_cards_left_to_the_player():
    play = advance(with_step(Echo(ring=("Ping", "Pong"), cause=("Ping",))), by_hand={"Ping", "Pong"})
    assert (play.state.vp, play.prompt.id) == (0, "turn")
    assert play.lines[0].order
    assert "Ping and Pong" in play.lines[0].text
