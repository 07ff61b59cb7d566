import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rival import rules_search
from rival.engine.lines import Line
from rival.games import registry
from rival.storage.rulings import rulings
from tests.cli.running import rival

GAMES = tuple(registry.GAMES)


def first(words, playing=""):
    return rules_search.search(words, playing)[0].ruling.id


@pytest.mark.parametrize("playing", ["", *GAMES])
@pytest.mark.parametrize(
    ("words", "id"),
    [
        ("out of supporters", "rival.no-supporters"),
        ("shield", "rival.shields"),
        ("snuf", "smoke.snuff"),
        ("flamingo c", "allies.flamingo-c"),
        ("change sides", "change-sides"),
    ],
)
def test_the_right_entry_comes_first_in_either_game_or_none(words, id, playing):
    assert first(words, playing) == id


@pytest.mark.parametrize(
    ("words", "id"),
    [
        ("sheild", "rival.shields"),
        ("suporters", "rival.no-supporters"),
        ("FLAMIGO C", "allies.flamingo-c"),
        ("chnage sides", "change-sides"),
        ("madnes", "battle.madness"),
        ("local resistence", "battle.locals"),
        ("artefact", "forge.artifacts"),
        ("what happens when the bag is empty?", "battle.empty-bag"),
        ("walrus", "tactics.region"),
    ],
)
def test_typos_and_whole_questions_are_forgiven(words, id):
    assert first(words) == id


@pytest.mark.parametrize("game", GAMES)
def test_each_ruling_is_found_by_its_title(game):
    assert [first(ruling.title, game) for ruling in rulings(game).values()] == list(rulings(game))


def test_a_word_finds_something_from_its_first_letter_on():
    assert all(rules_search.search("supporters"[:length]) for length in range(1, 11))


@pytest.mark.parametrize("game", GAMES)
def test_a_word_of_both_games_goes_to_the_one_being_played(game):
    assert rules_search.search("setup", game)[0].game == game


@pytest.mark.parametrize("game", GAMES)
def test_each_rulings_effect_is_a_phrase_of_its_game(game):
    effects = [ruling.effect for ruling in rulings(game).values() if ruling.effect]
    assert effects
    assert [registry.load(game).language.read_effect(effect) for effect in effects] == effects


def test_the_rule_behind_the_last_line_comes_before_those_of_the_question():
    said = [Line("…", rule="battle.poison"), Line("…"), Line("…", rule="battle.bust")]
    ids = [hit.ruling.id for hit in rules_search.bearing("wonderland", "battle.commit", said)]
    assert ids[:2] == ["battle.bust", "battle.poison"]
    assert "tactics.halt" in ids[2:]


@settings(max_examples=40)
@given(st.text())
def test_any_text_can_be_searched_for(text):
    hits = rules_search.search(text)
    assert len(set(hits)) == len(hits)


def test_the_command_prints_the_text_with_its_source_and_game():
    out = rival("rules", "out", "of", "suporters").out
    assert out.startswith("Running out of supporters (printed, Wonderland's War)\n")
    assert rulings("wonderland")["rival.no-supporters"].text in " ".join(out.split())


def test_the_command_alone_lists_every_ruling():
    out = rival("rules").out
    assert all(f"{hit.ruling.title} ({hit.ruling.source})" in out for hit in rules_search.everything())


def test_a_search_that_finds_nothing_fails_clearly():
    status, out, err = rival("rules", "xyzzy")
    assert (status, out) == (1, "")
    assert 'No ruling fits "xyzzy"' in err
