"""Standing lines, whose words give a moment and its effect at once."""

from functools import partial

from rival.games.wonderland.cards import vocabulary as on
from rival.games.wonderland.cards.vocabulary import GAINS_STRENGTH, LANGUAGE
from rival.games.wonderland.components import CASTLE_STRENGTH, CASTLE_VP, QUEST_VP

_DRAWN = "[[that] [is] (drawn|revealed)]"
_FIRST = f"{_DRAWN} [here] (each|in a|per|of each|of a) {{once}}"
_CHIPS = f"([each|all|any] {{kind}} [and {{kind}}] {_DRAWN} [here] [each]|first {{kind}} {_FIRST})"
_HAS = "(has|gains|adds|is [each] worth|gives|grants|provides|counts as)"
_RAISED = "strength is (increased|raised) by {n}"

saying = partial(LANGUAGE.add_saying, when="draws {kind}")
saying(
    (
        f"{_CHIPS} ({_HAS} +{{n}} [strength]|gains {{n}} strength|{_RAISED}) [each] [here|when drawn]",
        f"(increase|raise) (strength of {_CHIPS}|{_CHIPS} strength) by {{n}}",
        f"add {{n}} [strength] to [strength of] {_CHIPS}",
        "Active {kind} have +{n} strength",
        f"gain +{{n}} strength from {_CHIPS}",
    ),
    do=GAINS_STRENGTH,
    example="the Rival's Faction chips have +1 Strength",
)
saying((f"first {{kind}} {_DRAWN} {_HAS} +{{n}} strength",), do=GAINS_STRENGTH, once="battle")
saying((f"[each] Madness {_DRAWN} [each] {_HAS} {{n}} strength",), when="draws madness", do=GAINS_STRENGTH)
saying((f"{_CHIPS} ({_HAS} -{{n}}|loses {{n}}) strength [each] [here]",), do="lose {n} strength")
saying(
    (
        f"{_CHIPS} (has|is [each] worth|counts as) (a strength of {{=n}}|{{=n}} strength) [instead [of (1|2|"
        "3)]]",
    ),
    do="make this chip worth {n}",
)
for _times, _verb in ((2, "double"), (3, "triple")):
    saying(
        (
            f"{_verb} (strength of {_CHIPS}|{_CHIPS} strength)",
            f"{_CHIPS} ((counts|has|is worth) {_verb} [strength]|[strength] is {_verb}d) [here]",
            f"{_CHIPS} has [it] strength {_verb}d",
        ),
        do=f"multiply this chip by {_times}",
        example=f"{_verb} the Strength of the first Ally chip the Rival plays each Battle",
    )
saying((f"next {{kind}} {_DRAWN} {_HAS} +{{n}} strength",), do=GAINS_STRENGTH, once="next")
for _printed in (1, 2, 3):
    _those = f"({_printed} strength {{kind}}|{{kind}} with [a] [printed] strength [of] {_printed})"
    saying(
        (f"{_those} {_HAS} +{{n}} strength [here]",),
        only_if=f"printed strength = {_printed}",
        do=GAINS_STRENGTH,
    )

for _madness, _once in (
    (f"first Madness {_FIRST}", ""),
    (f"first Madness {_DRAWN} [here]", "battle"),
    (f"next Madness {_DRAWN} [here]", "next"),
    ("a Madness drawn [here]", ""),
):
    saying(
        (
            f"(ignore|cancel|lose no unit (to|from|for)) [effect of] {_madness}",
            f"{_madness} (costs no unit|not (cost|remove) [a|any] unit|has no effect|is (ignored|cancelled))",
        ),
        when="draws madness",
        do="cancel the madness",
        once=_once,
    )
    saying(
        (f"return {_madness} to bag [without effect]", f"{_madness} (is returned|returns|goes) to bag"),
        when="draws madness",
        do="return a madness chip",
        once=_once,
    )
saying(
    (
        f"(ignore|prevent) first unit (loss|lost|would lose) {_FIRST}",
        f"first unit (lost|would lose) {_FIRST} is (not lost|saved|kept|ignored)",
    ),
    when=on.WOULD_LOSE_UNIT,
    do="lose 1 fewer unit",
    example="ignore the first unit loss of each Battle",
)

saying = partial(LANGUAGE.add_saying, when=on.BATTLE_STARTS)
_STARTS = "starts [each|all|a] [battle]"
saying(
    (
        f"{_STARTS} (with {{n}}|at +{{n}}) [starting] strength [here]",
        "(gains|has) {n} starting strength [here]",
    ),
    do=GAINS_STRENGTH,
    example="the Rival starts each Battle with +2 Strength",
)
for _you in ("", "you "):
    _its = "your" if _you else "its"
    saying(
        (f"{_STARTS} (with|at) -{{n}} strength [here]",), do=f"{_you}lose {{n}} strength", other=bool(_you)
    )
    saying(
        ("cannot use Shield [here]", "Shield cannot be used [here]"),
        do=f"{_you}set aside {_its} shield",
        other=bool(_you),
    )
saying(
    ("win [all|any|each] tie [for first [place]] [here]",),
    when=on.WOULD_TIE,
    do="win ties",
    example="the Rival wins all ties",
)
saying(
    (f"Leader ((has|gains|is worth|adds|gives) +{{n}} [starting] strength|{_RAISED}) [here]",),
    only_if="leader here",
    do=GAINS_STRENGTH,
)
saying(
    (f"[each] supporter [here] [each] {_HAS} {{n}} [to] [starting] strength [each] [here]",),
    do="gain {n} strength per supporters",
)
saying((f"[each] [Wonderlandian] figure [each] {_HAS} +{{n}} strength",), do="gain {n} strength per figures")
_CASTLES = f"[each] castle {_HAS}"
saying(
    (
        f"{_CASTLES} +{{n}} [starting] strength [here]",
        *(
            f"{_CASTLES} {CASTLE_STRENGTH + n} [starting] strength [at start of battle] [instead of 2] => {n}"
            for n in (1, 2, 3)
        ),
    ),
    only_if="castle here",
    do=GAINS_STRENGTH,
)

saying(("gain full [victory] award [instead of half]",), when=on.SECOND, do="gain 1 vp per 2 award")
for _grade in ("weak", "strong"):
    LANGUAGE.add_saying(("(gain|add) a {ally} [to bag]",), do=f"gain a {_grade} {{ally}}")

saying = partial(LANGUAGE.add_saying, when=on.GAME_ENDS)
saying(("[this figure is|this card is] worth {n} VP",), do="gain {n} vp")
saying(
    ("(lose no|not lose) VP (for|from) Shard", "Shard (not cost|cost no) VP"),
    do="gain 1 vp per shards",
    example="the Rival loses no VP for Shards",
)
for _piece, _worth in (("castle", CASTLE_VP), ("quest", QUEST_VP)):
    _each = f"[each] [upright|scored] {_piece} [in scoring pile|has] [each] (is [each] worth|scores)"
    saying(
        (
            f"{_each} +{{n}} VP [each]",
            *(f"{_each} {_worth + n} VP [each] [instead of {_worth} [VP]] => {n}" for n in (1, 2, 3)),
        ),
        do=f"score {{n}} more a {_piece}",
    )
