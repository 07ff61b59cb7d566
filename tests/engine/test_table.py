from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from rival.engine.table import Move, moves

PLACES = st.tuples(st.sampled_from(["supporter", "castle"]), st.sampled_from(["Wood", "Keep", "Pool"]))
TABLES = st.dictionaries(PLACES, st.integers(-3, 5))


def test_a_piece_that_changed_place_is_moved_rather_than_removed_and_added():
    before, after = {("supporter", "Wood"): 3}, {("supporter", "Keep"): 2}
    assert list(moves(before, after)) == [
        Move("supporter", 2, "Wood", "Keep"),
        Move("supporter", 1, "Wood", None),
    ]


def test_one_kind_of_piece_never_becomes_another():
    assert list(moves({("castle", "Wood"): 1}, {("supporter", "Keep"): 1})) == [
        Move("castle", 1, "Wood", None),
        Move("supporter", 1, None, "Keep"),
    ]


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(TABLES, TABLES)
def test_the_moves_turn_one_table_into_the_other_touching_no_place_needlessly(before, after):
    table, taken, put = Counter(before), set(), set()
    for piece, number, source, target in moves(before, after):
        assert number > 0
        if source:
            table[piece, source] -= number
            taken.add((piece, source))
        if target:
            table[piece, target] += number
            put.add((piece, target))
    assert table == Counter(after)
    assert not taken & put
