import pytest

from rival.engine.cards.sentences.parser import Grammar, Parser
from rival.engine.cards.sentences.tokens import tokenize


def parses(rules, text):
    parser = Parser(Grammar(rules), tokenize(text), lambda name, features: (), slack=9)
    return [(dict(features), cost) for _, features, cost in parser.whole("TOP")]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("The Rival’s chips", "rival 's chip"),
        ("2+ VP, +2VP; -1", "2 or more vp , positive 2 vp . minus 1"),
        ("twenty-five or 8 / 12 / 16", "25 or 8/12/16"),
        ("It doesn't (yet) halt!", "it do not , halt"),
        ("a [FORGE] sym\u00adbol ≥ 3rd", "a forge symbol at least third"),
        ("1.5 or 3% 🙂", "?1.5 or 3 ?% ?🙂"),
    ],
)
def test_typed_text_becomes_plain_words_and_no_mark_is_lost_that_could_matter(text, words):
    assert (
        " ".join(str(each.word if each.number is None else each.number) for each in tokenize(text)) == words
    )


def test_parts_in_any_order_are_each_taken_once():
    rules = "TOP = # & red <colour=red> & [big <size=2>]"
    assert parses(rules, "red big 3") == [({"n": 3, "colour": "red", "size": 2}, 0)]
    assert parses(rules, "3 red") == [({"n": 3, "colour": "red"}, 0)]
    assert parses(rules, "3 red red") == parses(rules, "big 3") == []


def test_words_that_disagree_have_no_reading():
    rules = "TOP = COLOUR+\nCOLOUR = red/scarlet <colour=red> | blue <colour=blue>"
    assert parses(rules, "red scarlet") == [({"colour": "red"}, 0)]
    assert parses(rules, "red blue") == []


def test_a_result_uses_up_the_features_that_it_names_and_passes_on_the_rest():
    rules = "TOP = DO (and DO)*\nDO = [you <who=you>] take~ # -> does+: gain {n}"
    assert parses(rules, "you took 2 and take 3") == [({"who": "you", "does": ("gain 2", "gain 3")}, 0)]


def test_every_reading_is_found_and_a_stray_comma_costs():
    rules = "TOP = a b <way=1> | a [,] b <way=2>"
    assert parses(rules, "a, b") == [({"way": 2}, 0), ({"way": 1}, 3)]


def test_a_rule_can_look_at_the_word_before_it():
    rules = "TOP = [x/y] [,] (^ a | !x b)"
    found = [text for text in ("a", "x a", "x, a", "b", "x b", "y b") if parses(rules, text)]
    assert found == ["a", "x, a", "b", "y b"]
