import random
from contextlib import suppress

import pytest

from rival.engine.asking import Asker
from rival.engine.errors import Refused
from rival.engine.prompts import pause
from rival.games import registry
from rival.games.wendake.cards.models import Adversity
from rival.games.wonderland.cards.models import Wonderlandian
from rival.session import Session, amend
from rival.session.collection import Collection
from rival.session.timeline import Timeline
from tests import toy as pebbles
from tests.saves.make import HERE, opened
from tests.session.playing import FIRST_TURN, GAMES, SETUP, duel, orders, play, play_on

pytestmark = pytest.mark.usefixtures("toy")
TURN = (*SETUP, *FIRST_TURN, "2", "", "")
"""Nine steps. Step 3 places a twig, and step 6 adds 2."""


def test_an_old_answer_changes_and_what_followed_is_kept():
    game = duel(*TURN, "right")
    plan = amend.plan(game, 3, "right")
    assert plan.report == [
        'The answer at step 3 becomes "Right bank" in place of "Left bank".',
        "All 6 later steps still fit.",
    ]
    assert plan.facts == ["Left twigs: 1 → 0"]
    amend.accept(game, plan)
    assert orders(game) == ["Move twig from the left bank to the right bank."]
    assert (game.step, game.state.twigs, game.state.yours) == (10, {"right": 2}, 2)


def test_the_preview_tells_what_the_new_line_says_that_the_old_did_not():
    assert [line.text for line in amend.plan(duel(*TURN, "right"), 6, "9").news] == ["You have 9 VP."]


def test_nothing_changes_before_it_is_accepted(rival_home):
    game = duel(*TURN)
    before = (rival_home / "games" / "1.sqlite").read_bytes()
    amend.plan(game, 6, "9")
    assert (rival_home / "games" / "1.sqlite").read_bytes() == before
    assert game.state.yours == 2


def test_the_old_line_stays_in_the_timeline():
    game = duel(*TURN)
    amend.accept(game, amend.plan(game, 6, "9"))
    assert Session.open().state.yours == 9
    game.go_to(Timeline(game).forks()[0].end.id)
    assert game.state.yours == 2


def test_undo_takes_an_amend_back_and_redo_makes_it_again():
    game = duel(*TURN)
    amend.accept(game, amend.plan(game, 3, "right"))
    play(game, "left").undo()
    game.undo()
    assert (game.said[0].text, game.step, game.state.twigs) == ("Undone: your Amend.", 9, {"left": 1})
    game = Session.open()
    game.redo()
    assert (game.step, game.state.twigs) == (9, {"right": 1})


def test_amends_are_undone_in_turn_and_then_the_steps_before_them():
    game = duel(*TURN)
    for answer in ("9", "5"):
        amend.accept(game, amend.plan(game, 6, answer))
    undone = []
    for _ in range(3):
        game.undo()
        undone.append((game.step, game.state.yours))
    assert undone == [(9, 9), (9, 2), (8, 0)]


def test_amending_back_and_forth_does_not_send_undo_in_a_circle():
    game = duel(*TURN)
    for answer in ("9", "2", "9"):
        amend.accept(game, amend.plan(game, 6, answer))
    game.undo(), game.undo()
    assert game.step == 8


def test_playing_on_after_undoing_an_amend_leaves_it_behind():
    game = duel(*TURN)
    amend.accept(game, amend.plan(game, 6, "9"))
    game.undo()
    play(game, "right").undo()
    game.redo()
    assert (game.step, game.state.yours) == (10, 2)


def test_a_card_edit_is_made_to_the_card_as_the_amended_answer_leaves_it():
    game = duel(*TURN)
    (red,) = game.state.cards.all(pebbles.Pebble)
    game.edit_cards(red, red.model_copy(update={"colour": "gold"}))
    plan = amend.plan(game, 4, "7")
    assert not plan.stopped
    assert plan.steps[-1].state.cards.all(pebbles.Pebble) == [
        pebbles.Pebble(name=red.name, colour="gold", worth=7)
    ]


def test_the_replay_stops_at_an_answer_that_is_no_longer_possible():
    game = duel(*TURN, "right")
    plan = amend.plan(game, 1, "left")
    assert plan.report[1:] == [
        "It keeps 7 of the 8 later steps.",
        'The replay stops at step 9, Round 1, Turn 2: "Right bank" is no longer possible there.',
    ]
    assert [line.text for line in plan.orders] == ["Take twig off the right bank."]


def test_the_replay_stops_at_a_correction_and_replays_an_effect():
    game = duel(*TURN)
    game.effect("gain 2 vp")
    game.set_fact("vp", "20")
    plan = amend.plan(game, 6, "9")
    assert plan.report[-1].endswith("step 10, Round 1, Turn 2: you made a correction there.")
    assert plan.steps[-1].state.vp == 5


def test_a_card_edit_is_made_again():
    game, sky = duel(*TURN), pebbles.Pebble(name="Sky", colour="blue", worth=1)
    game.edit_cards(None, sky)
    game.edit_cards(sky, sea := sky.model_copy(update={"name": "Sea"}))
    plan = amend.plan(game, 6, "9")
    assert not plan.stopped
    assert [card for card in plan.steps[-1].state.cards.all(pebbles.Pebble) if card.colour == "blue"] == [sea]


def test_the_replay_stops_at_an_edit_of_a_card_that_is_now_another():
    game = duel(*TURN)
    game.edit_cards(game.state.cards.all(pebbles.Pebble)[0], None)
    assert amend.plan(game, 4, "7").report[-1].endswith("your card edit is no longer possible there.")


def test_the_replay_stops_where_the_game_now_ends():
    game = duel(*TURN)
    while game.state.round < 2:
        game.answer(game.prompt.answers()[0])
    game.answer("left")
    plan = amend.plan(game, 2, "1")
    assert plan.report[-1].endswith("the game is over by then.")
    assert plan.steps[-1].prompt is None


@pytest.fixture
def gold_comes_up(monkeypatch):
    """Gold is drawn after a twig on the right bank, or once you have 9 VP."""
    draw = pebbles.Draw.run

    def run(self, play):
        if play.state.twigs.get("right") or play.state.yours == 9:
            play.state.chance.on_top["bag"] = "gold1"
        draw(self, play)

    monkeypatch.setattr(pebbles.Draw, "run", run)


def test_the_replay_stops_when_the_amended_step_draws_another_chip(gold_comes_up):
    plan = amend.plan(duel(*TURN), 3, "right")
    assert len(plan.steps) == 1
    assert plan.report[-1].endswith("different cards, chips or rolls come up before it.")


def test_the_replay_stops_when_a_later_step_draws_another_chip(gold_comes_up):
    plan = amend.plan(duel(*TURN, "left"), 6, "9")
    assert plan.report[-1].endswith("step 9, Round 1, Turn 2: different cards, chips or rolls would come up.")


def test_the_replay_stops_at_a_question_about_something_else(monkeypatch):
    def run(self, play):
        (side,) = play.state.twigs
        play.ask(pebbles.Confirm("turn.ask", f"Is the {side} bank dry?", subject=side))
        play.ask(pebbles.Confirm("turn.ready", "Ready?"))

    monkeypatch.setattr(pebbles.Reply, "run", run)
    plan = amend.plan(duel(*SETUP, *FIRST_TURN, "yes"), 3, "right")
    assert plan.report[-1].endswith(
        "step 6, Round 1, Turn 1: your answer there may no longer hold, so it is asked again."
    )


def test_the_replay_stops_at_an_answer_that_would_now_mean_something_else(monkeypatch):
    def run(self, play):
        (side,) = play.state.twigs
        play.ask(pebbles.Choice("turn.take", "Take which?", [pebbles.Option("1", f"The {side} twig")]))
        play.ask(pebbles.Confirm("turn.ready", "Ready?"))

    monkeypatch.setattr(pebbles.Reply, "run", run)
    plan = amend.plan(duel(*SETUP, *FIRST_TURN, "1"), 3, "right")
    assert plan.report[-1].endswith('your answer "The left twig" would now mean "The right twig".')


@pytest.mark.parametrize(
    ("step", "answer", "reason"),
    [
        (6, "2", "That is the answer that you gave"),
        (6, "99", "not a whole number from 0 to 20"),
        (9, "left", "was not an answer"),
        (10, "left", "Only an earlier step"),
        (-1, "left", "Only an earlier step"),
    ],
)
def test_an_impossible_amendment_is_refused_with_its_reason(step, answer, reason):
    game = duel(*TURN)
    game.set_fact("vp", "1")
    with pytest.raises(Refused, match=reason):
        amend.plan(game, step, answer)


def test_a_preview_cannot_be_accepted_once_the_game_has_moved_on():
    game = duel(*TURN)
    plan = amend.plan(game, 6, "9")
    with pytest.raises(Refused, match="moved on"):
        amend.accept(play(game, "left"), plan)


ALLIED = ("gentle", "", "", "", "", "", "alliance", "france")
SHIP_TRADE = ("ship", "erie", "1")
PLAYING_ON = ("done", "tile", "tile")


def traded():
    game = Session.new("wendake", 1)
    return play(game, *ALLIED, *SHIP_TRADE, *PLAYING_ON)


def test_a_question_that_only_names_the_amended_answer_still_fits():
    plan = amend.plan(traded(), len(ALLIED) + 1, "huron")
    assert plan.report[1:] == ["All 4 later steps still fit."]
    assert plan.steps[-1].state.ships == {"france": "huron"}


def test_answers_to_questions_that_are_no_longer_asked_are_dropped_and_the_rest_kept():
    game = traded()
    plan = amend.plan(game, len(ALLIED), "none")
    assert plan.report[1:] == [
        "It drops 2 answers that would no longer be asked for.",
        "All 3 later steps still fit.",
    ]
    assert (plan.steps[-1].state.turn, plan.steps[-1].state.ships) == (game.state.turn, {})


def test_the_replay_rejoins_after_several_turns_that_no_longer_ask(monkeypatch):
    def run(self, play):
        play.state.turn += 1
        sits_out = play.state.yours == 9 and (play.state.round, play.state.turn) in [(1, 2), (2, 1)]
        if not sits_out:
            play.then(pebbles.Reply())

    monkeypatch.setattr(pebbles.Turn, "run", run)
    game = duel(*SETUP, *["1", "", ""] * 3, "2", "")
    plan = amend.plan(game, len(SETUP), "9")
    assert plan.report[1:] == [
        "It drops 6 answers that would no longer be asked for.",
        "All 4 later steps still fit.",
    ]


def test_a_question_that_is_newly_asked_stops_the_replay():
    game = play(Session.new("wendake", 1), *ALLIED, "none", *PLAYING_ON)
    plan = amend.plan(game, len(ALLIED), "ship")
    assert (plan.stopped, plan.steps[-1].prompt.id) == (True, "ship.lake")


def test_an_amended_last_penalty_asks_the_tracks_again():
    registry.load("wendake")
    feud = Adversity(name="Divided Council", deadline=1, penalty=["lose 1 point on your lowest track"])
    game = play(Session.new("wendake", 1, [feud]), "gentle", "", "yours", "", "", "")
    game.set_fact("year", "7")
    game.set_fact("turn", "4")
    game.put_on_top("Divided Council", "adversity deck")
    game.effect("reveal an adversity")
    while game.prompt.id != "points.track":
        game.answer(game.prompt.default or game.prompt.answers()[0])
    penalty = game.step
    play(game, "ritual")
    while game.prompt:
        game.answer(game.prompt.default or "20")
    amend.accept(game, amend.plan(game, penalty, "mask"))
    assert (game.prompt.id, game.head.summary.score) == ("score.economic", None)
    assert {"Take 1 point off the Mask track.", "Score 1 point on the Ritual track."} <= set(orders(game))


def test_moving_the_ghosts_canoe_is_not_kept_for_a_lake_where_the_ghost_has_none():
    game = play(Session.new("wendake", 1), "open water", "", "", "", "", "", "")
    game.set_fact("ghost canoes on michigan", "1")
    lake = play(game, "alliance", "france", "ship").step
    play(game, "michigan", "canoe", "huron", "ghost", "1")
    plan = amend.plan(game, lake, "erie")
    state = plan.steps[-1].state
    assert (state.told.canoes, state.ghost_canoes("michigan"), state.ghost_canoes("huron")) == ({}, 1, 0)
    assert plan.report[1] == "It drops 3 answers that would no longer be asked for."


@pytest.mark.parametrize("typed_in", ["the game", "the collection"])
def test_a_wonderlandians_strength_is_amended_after_its_ability_was_typed(typed_in):
    game = play(Session.new("wonderland", 1), "Cheshire Cat", "Alice", "E", "none", "none", "", "", "", "")
    play(game, "wonderlandian", "new", "Dodo", "figure")
    strength, line = game.step, "When the Rival wins a battle, the Rival gains 2 VP."
    play(game, "2")
    collection = Collection(game.automaton)
    if typed_in == "the game":
        play(game, "now", line, "done")
    else:
        (dodo,) = play(game, "later").state.cards.all(Wonderlandian, own=True)
        able = Wonderlandian(**dict(dodo) | {"abilities": [{"when": "wins battle", "do": "gain 2 vp"}]})
        collection.put(able)
        game.edit_cards(dodo, able)
    (typed,) = play(game, "done", "2 supporters").state.cards.all(Wonderlandian, own=True)
    plan = amend.plan(game, strength, "3")
    amend.accept(game, plan)
    meant = [typed.model_copy(update={"strength": 3})]
    assert (plan.stopped, bool(typed.abilities)) == (False, True)
    assert (
        game.state.cards.all(Wonderlandian, own=True) == collection.cards().all(Wonderlandian, True) == meant
    )


@pytest.fixture
def retired(monkeypatch):
    """A game whose Crow once paused before it drew, at step 10, under rules that no longer do."""
    draw = pebbles.Draw.run

    def pausing(self, play):
        play.ask(pause("turn.look", "Look."))
        draw(self, play)

    with monkeypatch.context() as earlier:
        earlier.setattr(pebbles.Draw, "run", pausing)
        duel(*SETUP, "left", "done", "3", "", "2", "", "")
    monkeypatch.setattr(pebbles.PebbleDuel, "version", 2)
    monkeypatch.setattr(pebbles.PebbleDuel, "migrate", lambda self, snapshot, version: snapshot)
    return Session.open()


def test_undo_and_redo_pass_over_a_retired_question(retired):
    retired.jump(5)
    retired.undo()
    assert (retired.step, retired.prompt.id) == (3, "turn.side")
    retired.redo()
    assert (retired.step, retired.prompt.id) == (5, "pebble.worth")


def test_going_to_a_retired_question_leaves_what_followed_to_be_redone(retired):
    retired.jump(4)
    assert retired.prompt.id == "pebble.worth"
    while retired.can_redo:
        retired.redo()
    assert (retired.step, retired.state.yours) == (10, 2)


def test_amend_keeps_the_steps_after_a_retired_question(retired):
    plan = amend.plan(retired, 3, "right")
    assert plan.report[1:] == ["All 5 later steps still fit."]
    assert (plan.steps[-1].state.twigs, plan.steps[-1].state.yours) == ({"right": 1}, 2)


def amendments(session):
    """For some answers of a game, the steps that Amend keeps when each is changed."""
    kept = {}
    for number in range(max(0, session.step - 24), session.step, 2):
        with suppress(Refused, StopIteration):
            prompt = amend.question(session, number)
            other = next(answer for answer in prompt.answers() if answer != prompt.default)
            kept[number] = [at.step.answer for at in amend.plan(session, number, other).steps]
    return kept


@pytest.mark.sweep
@pytest.mark.parametrize("released", [False, True], ids=["new", "released"])
@pytest.mark.parametrize("game", GAMES)
def test_amend_keeps_the_same_steps_when_every_question_is_reworded(game, released, monkeypatch):
    if released:
        session = opened(HERE / "format-1" / f"{game}-1-played.sqlite")
    else:
        session = play_on(Session.new(game, 3), random.Random(3), 70, by_default=0.7)
    before, ask = amendments(session), Asker.ask
    assert max(map(len, before.values())) > 3

    def reworded(asker, prompt):
        prompt.text, prompt.note = "Well then?", ""
        return ask(asker, prompt)

    monkeypatch.setattr(Asker, "ask", reworded)
    assert amend.question(session, 0).text == "Well then?"
    assert amendments(session) == before


def test_a_step_saved_without_a_subject_takes_it_from_its_position(monkeypatch):
    def run(self, play):
        play.ask(pebbles.Confirm("turn.ask", "Is that bank dry?", subject=subject(play.state)))

    def subject(state):
        return ""

    monkeypatch.setattr(pebbles.Reply, "run", run)
    game = duel(*SETUP, *FIRST_TURN, "yes")

    def subject(state):  # noqa: F811
        return next(iter(state.twigs))

    assert not amend.plan(game, 4, "7").stopped
    assert amend.plan(game, 3, "right").stopped


@pytest.mark.sweep
@pytest.mark.parametrize("path", sorted(HERE.glob("format-[12]/*-played.sqlite")), ids=lambda path: path.stem)
def test_a_released_game_is_undone_to_its_start_redone_and_amended(path):
    """Every Undo must reach another question, though some of those that the game answered are retired."""
    game = opened(path)
    while game.can_redo:
        game.redo()
    end, places = game.state.model_dump_json(), []
    while game.can_undo:
        places.append((game.position.question, game.state.model_dump_json()))
        game.undo()
        assert (game.position.question, game.state.model_dump_json()) != places[-1]
    while game.can_redo:
        game.redo()
    assert game.state.model_dump_json() == end
    assert max(map(len, amendments(game).values())) > 3
