"""`rival simulate`: the same figures for a seed, any pack, and clear refusals."""

import re
from collections import Counter

import pytest
from pytest import approx

from rival import simulation
from rival.engine.play import advance
from rival.games.wonderland.components import ALLIES
from tests.cli.running import rival
from tests.games.wonderland.positions import Position

ONE = ("--rival", "alice", "--games", 3, "--jobs", 1)
CARD = '[[card]]\ntactic = "Mine"\nmove = 1\nhalf = "top"\nregion = "Red Keep"\nally = "Rose"\n'
BLANK = "leader = [1]\nupgrade = []\nforged_power = []\n"


@pytest.fixture
def pack(tmp_path):
    def write(text, game="wonderland"):
        path = tmp_path / f"pack{len(list(tmp_path.iterdir()))}.toml"
        path.write_text(f'game = "{game}"\n{text}')
        return str(path)

    return write


def alice(packs=(), handicap=None, **more):
    plan = simulation.plan(simulation.gather(packs, handicap), ["Alice"], **{"games": 3} | more)
    return simulation.run(plan)["Alice"]


def test_a_seed_gives_the_same_report_on_any_number_of_cores():
    args = ("simulate", "--rival", "alice", "--rival", "hatter", "--games", 6, "--seed", 5)
    alone, together = rival(*args, "--jobs", 1), rival(*args, "--jobs", 2)
    assert alone == together and (alone.status, alone.err) == (0, "")
    for words in (
        "Simulated: 6 games",
        "stand-ins",
        "95% interval",
        "Rival busts",
        "Mad Hatter: final scores",
    ):
        assert words in " ".join(alone.out.split())
    assert sum(map(int, re.findall(r"^ +\d+ to \d+ +(\d+)", alone.out, re.M))) == 12


def test_another_seed_gives_other_games():
    assert alice(seed=1).scores != alice(seed=2).scores


def test_the_handicap_is_added_to_every_score():
    assert alice(handicap=-10).scores == {score - 10: times for score, times in alice().scores.items()}


@pytest.mark.parametrize(
    ("scores", "mean", "margin"), [([70], 70, None), ([70, 80], 75, 63.53), ([60, 80] * 5, 70, 7.54)]
)
def test_the_interval_is_students(scores, mean, margin):
    tally = simulation.Tally(Counter(scores))
    assert (tally.mean, tally.margin) == (mean, margin and approx(margin, abs=0.01))


def test_a_packs_rival_replaces_the_house_one_and_a_line_of_two_effects_counts_once(pack):
    card = f'[[rival]]\nname = "Alice"\n{BLANK}abilities = [%s]'
    plain = alice([pack(card % "")])
    richer = alice([pack(card % '{ when = "game ends", do = ["gain 7 vp", "gain 1 quest"] }')])
    assert richer.mean == approx(plain.mean + 12)
    assert richer.fired["Alice: ability 1"] == 3


def test_a_line_counts_once_when_its_effect_on_you_waits_for_your_chip():
    line = {"when": "draws artifact", "do": ["you lose 1 strength", "gain 1 vp"]}
    game = Position(rival={"abilities": [line]}).fight(0, 5).next_chip("artifact")
    fired = game.answer("draw").play.fired + game.answer(2).play.fired
    assert (fired, game.battle.yours, game.state.vp) == (["Alice: ability 1"], 6, 1)


@pytest.mark.parametrize(
    ("flag", "sets"), [((), "AAAAA"), (("--allies", "d"), "DDDDD"), (("--allies", "EDCBA"), "EDCBA")]
)
def test_the_allies_are_set_a_unless_another_or_a_mix_is_named(flag, sets):
    fired = set(re.findall(r"^(\w[\w ]+ [A-E]): ability", rival("simulate", *ONE, *flag).out, re.M))
    assert fired and fired <= {f"{ally} {letter}" for ally, letter in zip(ALLIES, sets, strict=True)}


def test_known_tea_party_cards_take_the_place_of_the_guesses(pack):
    path = pack("".join(f'[[tea_card]]\nround = {n}\nicons = "quest"\ncopies = 30\n' for n in (2, 3)))
    state, script = simulation.simulator(simulation.gather([path])).sit_down("Mad Hatter", "careful", 0)
    play = advance(state)
    while play.prompt:
        play = advance(state, script.answer(play.prompt))
    assert [key[0] for key in state.tea_cards[:5]] == ["1"] * 5
    assert state.tea_cards[5:] == ["2 0 supporters, quest"] * 5 + ["3 0 supporters, quest"] * 5


def test_a_packs_tactic_replaces_the_house_one_of_its_name(pack):
    out = rival("simulate", *ONE, "--pack", pack('[[tactic]]\nname = "Bide"\nhalt = "strength > 25"')).out
    assert re.search(r"Bide: halt 1 +0.00 +never +Halts when .* 25", out) and "Rampage" in out


def test_a_packs_cards_are_the_whole_deck_and_its_free_text_is_named(pack):
    path = pack(f'[[tactic]]\nname = "Mine"\nhalt = [{{ ask = "More castles?" }}]\n{CARD}')
    out = rival("simulate", *ONE, "--pack", path).out
    assert "Bide" not in out and "More castles?" in out.partition("Left out")[2]


def test_a_new_rival_can_be_half_entered(pack):
    path = pack('[[rival]]\nname = "Dodo"\nfaction = "Cheshire Cat"\npips = 1')
    assert re.search(r"Dodo +1 +\d", rival("simulate", "--pack", path, "--rival", "dodo", "--games", 1).out)


def test_the_script_obeys_a_cards_orders_and_never_runs_out_of_wonderlandians(pack):
    card = f'[[rival]]\nname = "Alice"\n{BLANK}abilities = [%s]'
    gift = alice([pack(card % '{ when = "game ends", do = "you gain 9 vp" }')])
    assert gift.player_points == alice([pack(card % "")]).player_points + 3 * 9
    many = ", ".join(['"gain a wonderlandian"'] * 4)
    hoard = (
        f'{{ when = "tea party starts", do = [{many}] }}, {{ when = "draws chip", do = "you lose 1 unit" }}'
    )
    assert alice([pack(card % hoard)]).fired["Alice: ability 1"] == 9


def test_cards_that_never_stop_are_named(pack):
    loop = '{ when = "forges chip", do = "forge 1 chip" }'
    path = pack(f'[[rival]]\nname = "Alice"\n{BLANK}abilities = [{loop}]')
    ran = rival("simulate", *ONE, "--pack", path)
    assert ran.status == 1 and "Alice would keep triggering for ever" in ran.err


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (("--rival", "Alise"), "Alice"),
        (("--rival", "queen"), "could mean Red Queen or White Queen"),
        (("--player", "carful"), "careful"),
        (("--allies", "F"), "A, B, C, D or E"),
        (("--allies", "AB"), "five of those letters"),
        (("--handicap", 3), "-15, -10, -5, 0, 5, 10 or 15"),
        (("--pack", "nowhere.toml"), "nowhere.toml"),
    ],
)
def test_bad_arguments_are_refused_with_the_cause(args, message):
    ran = rival("simulate", *args)
    assert (ran.status, ran.out) == (1, "") and message in ran.err


def test_a_wendake_pack_is_refused(pack):
    path = pack('[[setting]]\nname = "canoe tie"\nvalue = "no"', "wendake")
    assert "Only Wonderland's War can be simulated" in rival("simulate", "--pack", path).err


@pytest.mark.sweep
def test_the_careful_player_busts_less_than_the_reckless_one():
    def busts(player):
        total = 0
        for seed in range(8):
            state, script = simulation.simulator(simulation.gather()).sit_down("Alice", player, seed)
            play = advance(state)
            while play.prompt:
                answer = script.answer(play.prompt)
                total += answer == "bust"
                play = advance(state, answer)
        return total

    assert 2 * busts("careful") < busts("reckless")


def test_only_a_terminal_gets_a_progress_bar(monkeypatch):
    assert rival("simulate", *ONE).err == ""
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    assert "Simulating" in rival("simulate", *ONE).err
