import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rival.engine.errors import Refused
from rival.engine.prompts import (
    RESERVED_KEYS,
    Amount,
    Choice,
    Confirm,
    Icons,
    Number,
    Option,
    Several,
    Text,
    keyed,
    pause,
)

ALLIES = [Option("rose", "Rose"), Option("red rook", "Red Rook"), Option("flamingo", "Flamingo")]
PROMPTS = [
    Confirm("a", "Sure?", default="no"),
    Choice("b", "Which?", ALLIES),
    Choice("c", "Which?", ALLIES, search=True),
    Icons("d", "Icons?", ALLIES),
    Several("e", "Which ones?", ALLIES),
    Number("f", "How many?", low=-2, high=30),
    Amount("g", "Adds?", [Option("bust", "Bust", "b")], high=25),
    Text("h", "Name?", longest=10),
    pause("i", "Do it."),
]


@pytest.mark.parametrize("prompt", PROMPTS, ids=lambda prompt: prompt.id)
def test_every_prompt_lists_answers_that_it_accepts(prompt):
    assert prompt.answers()
    for answer in prompt.answers():
        assert prompt.parse(prompt.spell(prompt.parse(answer))) == prompt.parse(answer)


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.text(max_size=12) | st.text("rose dk,01-+", max_size=12))
def test_any_text_is_refused_or_has_a_spelling_that_means_the_same(text):
    for prompt in PROMPTS:
        if prompt.accepts(text):
            assert prompt.parse(prompt.spell(prompt.parse(text))) == prompt.parse(text)


def test_an_empty_answer_is_the_default_or_is_refused():
    assert Confirm("a", "Sure?", default="yes").parse("  ") is True
    with pytest.raises(Refused, match="no default"):
        Confirm("a", "Sure?").parse("")


@pytest.mark.parametrize("typed", ["red rook", " RED  Rook ", "rook", "re ro", "ＲＯＯＫ"])
def test_a_choice_is_found_by_the_start_of_its_words(typed):
    assert Choice("a", "Which?", ALLIES).parse(typed) == "red rook"


def test_an_ambiguous_choice_names_what_it_could_mean():
    with pytest.raises(Refused, match="could mean Rose or Red Rook"):
        Choice("a", "Which?", ALLIES).parse("ro")


def test_a_value_beats_another_options_key():
    assert Choice("a", "Which?", [Option("2", "Two", "1"), Option("1", "One", "2")]).parse("1") == "1"


def test_keys_are_distinct_and_never_a_global_one():
    keys = [option.key for option in keyed(Option(f"undo {n}", "Undo") for n in range(35))]
    assert len(set(keys)) == 35
    assert "" not in keys
    assert RESERVED_KEYS.isdisjoint(keys)


def test_a_choice_with_more_options_than_keys_is_searched():
    assert Choice("a", "Which?", [Option(f"card {n}", f"Card {n}") for n in range(36)]).search


def test_icons_keep_order_and_repeats_and_several_does_not():
    assert Icons("a", "?", ALLIES).parse("flamingo, rose, flamingo") == ["flamingo", "rose", "flamingo"]
    assert Several("a", "?", ALLIES).parse("flamingo, rose, flamingo") == ["rose", "flamingo"]
    assert Icons("a", "?", ALLIES).parse("None") == []


def test_icons_may_be_parted_by_spaces_unless_the_words_are_one_name():
    assert Icons("a", "?", ALLIES).parse("rose flamingo") == ["rose", "flamingo"]
    assert Icons("a", "?", ALLIES).parse("red rook") == ["red rook"]


def test_too_many_icons_are_refused():
    with pytest.raises(Refused, match="the most is 2"):
        Icons("a", "?", ALLIES, most=2).parse("rose, rose, rose")


@pytest.mark.parametrize("typed", ["0", "7", "1.5", "two", "²²", "9" * 5000, "1_0"])
def test_a_number_outside_its_range_is_refused_with_the_range(typed):
    with pytest.raises(Refused, match="from 1 to 6"):
        Number("a", "?", low=1, high=6).parse(typed)


def test_an_amount_is_a_number_or_an_option():
    prompt = Amount("a", "?", [Option("bust", "Bust", "b")])
    assert [prompt.parse(text) for text in ("12", "+3", "b")] == [12, 3, "bust"]


def test_text_keeps_markup_and_refuses_terminal_codes():
    assert Text("a", "?").parse("  [/]   x ") == "[/] x"
    with pytest.raises(Refused, match=r"U\+001B"):
        Text("a", "?").parse("\x1b[31mred")


def test_a_refusal_never_repeats_a_terminal_code():
    with pytest.raises(Refused) as refusal:
        Choice("a", "?", ALLIES).parse("\x1b[2J")
    assert "\x1b" not in str(refusal.value)


def test_an_answer_that_breaks_a_rule_is_not_offered():
    def even(number):
        if number % 2:
            raise Refused("It must be even.")

    assert Number("a", "?", high=4, check=even).answers() == ["0", "2", "4"]


def test_a_long_list_without_keys_is_searched_but_a_script_may_still_give_a_key():
    options = [
        Option(name, name) for name in ["ant", "bee", "cat", "dog", "eel", "fox", "gnu", "hen", "ibis", "jay"]
    ]
    long = Choice("animal", "Which?", options)
    assert long.search and long.parse("e") == "eel"
    assert not Choice("animal", "Which?", options[:9]).search
    assert not Choice("animal", "Which?", [option._replace(key=option.value[0]) for option in options]).search


def test_keys_that_differ_only_in_case_are_told_apart():
    chip = Choice("chip", "Which?", [Option("weak", "Weak", "c"), Option("strong", "Strong", "C")])
    assert (chip.parse("c"), chip.parse("C"), chip.parse("WEAK")) == ("weak", "strong", "weak")
