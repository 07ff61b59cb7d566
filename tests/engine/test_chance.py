from collections import Counter

from rival.engine.chance import Chance

BAG = [f"chip {number}" for number in range(10)]


def draws(chance, source="bag", pieces=BAG, times=20):
    return [chance.pick(source, pieces) for _ in range(times)]


def test_a_saved_chance_draws_what_the_live_one_does():
    live = Chance(seed=4)
    draws(live)
    saved = Chance.model_validate_json(live.model_dump_json())
    assert draws(saved) == draws(live)


def test_seeds_differ():
    assert draws(Chance(seed=1)) != draws(Chance(seed=2))


def test_the_order_of_a_pile_does_not_matter():
    assert draws(Chance(seed=1)) == draws(Chance(seed=1), pieces=BAG[::-1])


def test_one_source_does_not_disturb_another():
    rolled = Chance(seed=1)
    draws(rolled, "die")
    assert draws(rolled) == draws(Chance(seed=1))


def test_one_more_piece_changes_only_the_draws_that_it_wins():
    before, after = draws(Chance(), times=200), draws(Chance(), pieces=[*BAG, "new"], times=200)
    assert {new for old, new in zip(before, after, strict=True) if old != new} == {"new"}


def test_draws_are_fair():
    seen = Counter(draws(Chance(seed=7), times=5000))
    chi_squared = sum((seen[piece] - 500) ** 2 / 500 for piece in BAG)
    assert chi_squared < 27.9  # The 0.1% point for 9 degrees of freedom.


def test_a_piece_put_on_top_comes_next_and_only_once():
    plain = draws(Chance())
    other = next(piece for piece in BAG if piece != plain[0])
    assert draws(Chance(on_top={"bag": other})) == [other, *plain[1:]]


def test_a_piece_that_has_left_the_pile_is_not_drawn_from_its_top():
    assert Chance(on_top={"bag": "gone"}).pick("bag", BAG) in BAG


def test_a_shuffle_forgets_the_top_and_changes_what_comes():
    chance = Chance(on_top={"bag": "chip 3"})
    chance.shuffle("bag")
    assert chance.on_top == {}
    assert draws(chance) != draws(Chance())


def test_each_source_is_handed_over_and_back_separately():
    chance = Chance()
    for source, to_player in [("die", True), ("bag", True), ("bag", True), ("die", False)]:
        chance.hand_over(source, to_player)
    assert chance.by_player == ["bag"]
