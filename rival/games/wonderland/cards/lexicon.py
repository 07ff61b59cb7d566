"""The words of the Rival's facts, triggers and effects. `engine.cards.wording` explains their blanks."""

from collections.abc import Mapping

from rival.engine.cards.wording import Count, Statement
from rival.engine.words import a
from rival.games.wonderland.cards.vocabulary import CARD_ALLY, KINDS, LANGUAGE
from rival.games.wonderland.components import PLACES, REGIONS

LANGUAGE.synonyms |= {
    **dict.fromkeys(("upper", "up", "top half", "upper half"), "top"),
    **dict.fromkeys(("lower", "down", "bottom half", "lower half"), "bottom"),
    **dict.fromkeys(("figures", "miniature", "standee"), "figure"),
    **dict.fromkeys(("per battle", "each battle", "a battle"), "battle"),
    **dict.fromkeys(("per round", "each round", "a round"), "round"),
    "chip": "chips",
}
LANGUAGE.units |= {"move": ("space", "chair"), "copies": ("copy", "card"), "madness_slots": ("space",)}

WORDING = LANGUAGE.wording
WORDING.nouns |= {
    "ally": ("ally", "allies"),
    "weak ally": ("weak ally", "weak allies"),
    "strong ally": ("strong ally", "strong allies"),
    "wild ally": ("ally of this card's kind", "allies of this card's kind"),
    "card ally": ("ally of this card's kind", "allies of this card's kind"),
    "madness": ("Madness chip", "Madness chips"),
    "poison": ("Poison chip", "Poison chips"),
    **{region: (place, place) for region, place in zip(REGIONS, PLACES, strict=True)},
}


def _things(who: str, thing: str, where: str = "") -> Count:
    """A number of things that one side has. `thing` has the blank for its plural."""
    has, whose = ("you have", "your") if who == "you" else ("{it} has", "{its}")
    one, many = thing.replace("(s)", "").replace("(y)", "y"), thing.replace("(s)", "s").replace("(y)", "ies")
    return Count(
        f"{has} {{n}} {thing}{where}",
        f"the number of {whose} {many}{where}",
        f"{thing} {has}{where}",
        cases={"= 0": f"{has} no {many}{where}", ">= 1": f"{has} {a(one)}{where}"},
    )


def _chips(state: str, kind: str) -> Count:
    noun = WORDING.noun(kind).replace("ally", "all(y)", 1)
    thing = f"{state} {noun}" if "(y)" in noun else f"{state} {noun}(s)"
    return _things("it", thing)._replace(each=thing)


def _row(kind: str) -> Count:
    noun = WORDING.noun(kind).replace("ally", "all(y)", 1)
    thing = noun if "(y)" in noun else f"{noun}(s)"
    many = WORDING.noun(kind, many=True)
    return Count(
        f"{{it}} has drawn {{n}} {thing} in a row",
        f"the number of {many} drawn in a row",
        f"{thing} drawn in a row",
    )


def plural(kind: str) -> str:
    return kind.removesuffix("y") + "ies" if kind.endswith("ally") else f"{kind}s"


WORDING.facts |= {
    "strength": Count("{it} has {n} strength", "{its} strength", "strength {it} has", "less"),
    "your strength": Count("you have {n} strength", "your strength", "strength you have", "less"),
    "lead": Count(
        "{it} leads by {n}",
        "{its} lead",
        below="{it} trails by {n}",
        cases={
            ">= 1": "{it} is in the lead",
            ">= 0": "{it} is level or leading",
            "= 0": "{it} is level for first place",
        },
    ),
    "lead over you": Count(
        "{it} leads you by {n}",
        "{its} lead over you",
        below="{it} trails you by {n}",
        cases={
            ">= 1": "{it} is ahead of you",
            ">= 0": "{it} is level with or ahead of you",
            "= 0": "{it} is level with you",
            "<= -1": "{it} is behind you",
        },
    ),
    "margin": Count(
        "{it} beats Local Resistance by {n}",
        "{its} lead over Local Resistance",
        below="{it} trails Local Resistance by {n}",
        cases={
            ">= 1": "{it} has passed Local Resistance",
            ">= 0": "{it} has reached Local Resistance",
            "= 0": "{it} is level with Local Resistance",
            "<= -1": "{it} is below Local Resistance",
        },
    ),
    "local resistance": Count("Local Resistance is {n}", "Local Resistance", fewer="less"),
    "on a forge symbol": Statement("{it} is on a Forge symbol", "{it} is not on a Forge symbol"),
    "draws": Count(
        "{it} has drawn {n} chip(s)", "the number of {its} draws", "chip(s) {it} has drawn this battle"
    ),
    "can bust": Statement("{it} could bust", "{it} cannot bust"),
    "you halted": Statement("you have halted", "you have not halted"),
    "you bust": Statement("you have bust", "you have not bust"),
    "you absent": Statement("you are not in the battle", "you are in the battle"),
    "you drawing": Statement("you are still drawing", "you are no longer drawing"),
    "award": Count("the battle is worth {n} VP", "the battle's award", "VP of the battle's award", "less"),
    "units": _things("it", "unit(s)"),
    "your units": _things("you", "unit(s)"),
    "supporters": _things("it", "supporter(s)", " here"),
    "figures": _things("it", "figure(s)", " here"),
    "leader here": Statement("{its} Leader is here", "{its} Leader is not here"),
    "castle here": Statement("{it} has a castle here", "{it} has no castle here"),
    "in card region": Statement(
        "the battle is in this card's region", "the battle is not in this card's region"
    ),
    "upright castles": _things("it", "upright castle(s)"),
    "leader strength": Count("{its} Leader has {n} strength", "{its} Leader strength", fewer="less"),
    "supply": _things("it", "supporter(s)", " in {its} supply"),
    "chips in bag": _things("it", "chip(s)", " in {its} bag")._replace(each="chip(s) in {its} bag"),
    "madness in bag": _things("it", "Madness chip(s)", " in {its} bag")._replace(each="Madness in {its} bag"),
    "madness on track": _things("it", "Madness chip(s)", " on {its} track")._replace(
        each="Madness on {its} track"
    ),
    "exhausted chips": _chips("Exhausted", "chip"),
    "strong chip": Statement("that chip is strong", "that chip is weak"),
    "chip strength": Count("that chip has {n} strength", "that chip's strength", fewer="less"),
    "matching chips": _things("it", "other Active chip(s)", " of the same kind")._replace(
        each="other Active chip(s) of the same kind"
    ),
    "previous chip strength": Count(
        "the previous chip has {n} strength", "the previous chip's strength", fewer="less"
    ),
    "previous chip": Statement(
        "the previous chip was {word:a}",
        "the previous chip was not {word:a}",
        {"= none": "there is no previous chip", "!= none": "there is a previous chip"},
    ),
    "forged": _chips("forged", "chip"),
    "vp": Count("{it} has {n} VP", "{its} VP", "VP {it} has"),
    "your vp": Count("you have {n} VP", "your VP", "VP you have"),
    "shards": _things("it", "Shard(s)"),
    "your shards": _things("you", "Shard(s)"),
    "quests": _things("it", "Quest(s)"),
    "feats": _things("it", "completed Feat(s)")._replace(each="completed Feat(s)"),
    "round": Count(
        "the round is {n}",
        "the round number",
        fewer="less",
        cases={
            f"{sign} {number}": f"it is round {numeral}{more}"
            for number, numeral in enumerate(("I", "II", "III"), 1)
            for sign, more in (("=", ""), (">=", " or later"), ("<=", " or earlier"))
        },
    ),
    "region": Statement("the battle is in {word}", "the battle is not in {word}"),
    "madness in a row": _row("madness"),
}
for _kind in (*KINDS, CARD_ALLY):
    WORDING.facts[f"active {plural(_kind)}"] = _chips("Active", _kind)
    WORDING.facts[f"forged {plural(_kind)}"] = _chips("forged", _kind)
    WORDING.facts[f"{plural(_kind)} in a row"] = _row(_kind)


def _add_cases(name: str, cases: Mapping[str, str]) -> None:
    WORDING.facts[name] = WORDING.facts[name]._replace(cases={**WORDING.facts[name].cases, **cases})


for _name, _noun, _fewer in (
    ("strength", "strength", "less"),
    ("units", "units", "fewer"),
    ("vp", "VP", "fewer"),
    ("shards", "Shards", "fewer"),
):
    for _sign, _than in ((">", "more"), ("<", _fewer)):
        _add_cases(_name, {f"{_sign} your {_name}": f"{{it}} has {_than} {_noun} than you"})
        _add_cases(f"your {_name}", {f"{_sign} {_name}": f"you have {_than} {_noun} than {{it}} has"})
_add_cases("units", {"<= 1": "{it} is down to {its} last unit"})

TRIGGERS = {
    "draws {chip}": "when {it} draws {chip:a}",
    "draws this chip": "when this chip is played",
    "draws playable chip": "when {it} draws a chip other than Madness or Poison",
    "draws {n} {chip} in a row": "when {it} draws {n} {chip:n} in a row",
    "draws same kind as you": "when {it} draws the same kind of chip as you",
    "is about to draw": "before each draw",
    "refreshes": "when {it} refreshes {its} bag",
    "battle starts": "at the start of a battle",
    "loses unit": "when {it} loses a unit",
    "halts": "when {it} halts",
    "busts": "when {it} busts",
    "you halt": "when you halt",
    "you bust": "when you bust",
    "you draw {chip}": "when you draw {chip:a}",
    "you lose unit": "when you lose a unit",
    "you lose unit to madness": "when you lose a unit to Madness",
    "wins battle": "when {it} wins a battle",
    "loses battle": "when {it} loses a battle",
    "battle ends": "at the end of a battle",
    "forges {kind}": "when {it} forges {kind:a}",
    "after forging": "after the forging step",
    "completes feat": "when {it} completes a Feat",
    "tea party starts": "at the start of each Tea Party",
    "tea party ends": "at the end of each Tea Party",
    "game ends": "at the end of the game",
    "gains this card": "when {it} gains this card",
    "places this figure": "when {it} places this figure",
    "loses this figure": "when {it} loses this figure",
}
EFFECTS = {
    "gain {n} strength": "{it} gains {n} strength",
    "lose {n} strength": "{it} loses {n} strength",
    "multiply this chip by {n}": "{it} multiplies that chip's strength by {n}",
    "multiply its strength by {n}": "{it} multiplies {its} total strength by {n}",
    "multiply its next chip by {n}": "{it} multiplies the strength of {its} next chip by {n}",
    "add {n} strength to its next chip": "{it} adds {n} strength to {its} next chip",
    "add {n} strength to each active {kind}": "{it} adds {n} strength to each Active {kind}",
    "advance to the nearest forge symbol": "{it} advances to the nearest Forge symbol",
    "place {n} supporter(s)": "{it} places {n} supporter(s)",
    "place {n} supporter(s) here": "{it} places {n} supporter(s) in this battle",
    "place {n} unit(s)": "{it} places {n} unit(s)",
    "gain a wonderlandian": "{it} gains a Wonderlandian",
    "gain a castle step": "{it} gains a castle step",
    "lose {n} unit(s)": "{it} loses {n} unit(s)",
    "move a unit": "{it} moves a unit to another region",
    "gain {n} madness": "{it} gains {n} Madness chip(s)",
    "discard {n} madness": "{it} discards {n} Madness chip(s)",
    "gain {n} poison": "{it} gains {n} Poison chip(s)",
    "roll the die": "{it} rolls the Shard die",
    "gain {n} shard(s)": "{it} gains {n} Shard(s)",
    "discard {n} shard(s)": "{it} discards {n} Shard(s)",
    "gain a weak {ally}": "{it} gains a weak {ally}",
    "gain a strong {ally}": "{it} gains a strong {ally}",
    "gain {n} forge chip(s)": "{it} gains {n} Forge chip(s)",
    "gain {n} artifact(s)": "{it} gains {n} Artifact(s)",
    "exhaust an active {kind}": "{it} exhausts an Active {kind}",
    "return an active {kind}": "{it} returns an Active {kind} to {its} bag",
    "return an exhausted {kind}": "{it} returns an Exhausted {kind} to {its} bag",
    "return a madness chip": "{it} returns a Madness chip to {its} bag",
    "refresh its bag": "{it} refreshes {its} bag",
    "forge {n} chip(s)": "{it} forges {n} chip(s)",
    "forge its {kind}": "{it} forges one of {its} {kind:s}",
    "forge this chip": "{it} forges that chip",
    "gain {n} vp": "{it} gains {n} VP",
    "lose {n} vp": "{it} loses {n} VP",
    "gain {n} quest(s)": "{it} gains {n} Quest(s)",
    "draw {n} quest(s) and keep one": "{it} draws {n} Quest(s) and keeps one",
    "complete a feat": "{it} completes a Feat",
    "gain an upgrade": "{it} gains {its} Upgrade",
    "gain {n} leader strength": "{it} gains {n} Leader strength",
    "repair its shield": "{it} repairs {its} Shield",
    "gain {n} smoke": "{it} gains {n} Smoke",
    "draw {n} chip(s)": "{it} draws {n} more chip(s)",
    "draw {n} chip(s) and keep one": "{it} draws {n} chip(s) and plays the strongest",
    "choose its next chip from {n}": "{it} picks {its} next chip as the strongest of {n}",
    "make an opening draw": "{it} makes an opening draw",
    "cancel the madness": "{it} ignores that Madness",
    "cannot halt": "{it} cannot halt until another chip is Active",
    "ignore its halt lines": "{it} ignores {its} Halt conditions",
    "halt now": "{it} halts at once",
    "restrategize": "{it} restrategizes",
    "you gain {n} strength": "you gain {n} strength",
    "you lose {n} strength": "you lose {n} strength",
    "you lose {n} unit(s)": "you lose {n} unit(s)",
    "you gain {n} shard(s)": "you gain {n} Shard(s)",
    "you gain {n} madness": "you gain {n} Madness chip(s)",
    "you gain {n} vp": "you gain {n} VP",
    "you lose {n} vp": "you lose {n} VP",
}
for _times, _verb in ((2, "doubles"), (3, "triples")):
    EFFECTS |= {
        f"multiply this chip by {_times}": f"{{it}} {_verb} that chip's strength",
        f"multiply its strength by {_times}": f"{{it}} {_verb} {{its}} total strength",
        f"multiply its next chip by {_times}": f"{{it}} {_verb} the strength of {{its}} next chip",
    }
WORDING.phrases |= TRIGGERS | EFFECTS
