"""The words of Wendake's facts, triggers and effects. `engine.cards.wording` explains their blanks."""

from rival.engine.cards.wording import Count, Statement
from rival.engine.words import a
from rival.games.wendake.cards.vocabulary import LANGUAGE
from rival.games.wendake.components import ACTIONS, ADJECTIVES, GOODS, LAKES, TOP_SPACE, UNCOUNTED, lake

LANGUAGE.synonyms |= {
    **dict.fromkeys(("french", "french flag"), "france"),
    **dict.fromkeys(("english", "english flag", "british", "britain"), "england"),
    **dict.fromkeys(("both flags", "french and english", "france and england"), "both"),
    **dict.fromkeys(("no flag", "no flags", "neither"), "none"),
    "flipped": "flip",
    "discarded": "discard",
}
LANGUAGE.units |= {
    "deadline": ("year",),
    "reveals": ("year",),
    "copies": ("copy", "card"),
    "target": ("point",),
}

WORDING = LANGUAGE.wording
WORDING.nouns |= {
    **{good: (good.title(), good.title() if good in UNCOUNTED else f"{good.title()}s") for good in GOODS},
    **{name: (lake(name), lake(name)) for name in LAKES},
    **{name: (name.title(), f"{name.title()}s") for name in ("warrior", "hunter")},
    "woman": ("Woman", "Women"),
}


def _things(has: str, thing: str, where: str = "", each: str = "") -> Count:
    """A number of things. `thing` has the blank for its plural."""
    one, many = thing.replace("(s)", "").replace("(y)", "y"), thing.replace("(s)", "s").replace("(y)", "ies")
    return Count(
        f"{has} {{n}} {thing}{where}",
        f"the number of {many} {has}{where}",
        each or f"{thing} {has}{where}",
        cases={"= 0": f"{has} no {many}{where}", ">= 1": f"{has} {a(one)}{where}"},
    )


def _place(says: str, name: str, each: str = "", more: str = "higher", fewer: str = "lower") -> Count:
    """A number that names a place in a row, such as a year or a space."""
    return Count(says, name, each, fewer, more=more, ordinal=True)


WORDING.facts |= {
    "year": _place("it is year {n}", "the year's number", more="later", fewer="earlier"),
    "turn": _place("it is turn {n}", "the turn's number", more="later", fewer="earlier"),
    "tiles used": _things("you have used", "tile(s)", " this year"),
    "your space": _place("you are on Turn Order space {n}", "your Turn Order space"),
    "ghost space": _place("the Ghost is on Turn Order space {n}", "the Ghost's Turn Order space"),
    "order turn": _place(
        "your change of turn order came on turn {n}",
        "the turn of your change of turn order",
        "",
        "later",
        "earlier",
    )._replace(
        cases={
            ">= 1": "you have changed turn order this year",
            "= 0": "you have not changed turn order this year",
        }
    ),
    "you go first": Statement("you go first", "the Ghost goes first"),
    "leather traded": Count(
        "you have traded {n} Leather this year",
        "the Leather you have traded this year",
        "Leather traded this year",
        "less",
    ),
    "disk": Statement(
        "your disk is on {word}",
        "your disk is not on {word}",
        {"= centre": "your disk is at the centre", "!= centre": "your disk is not at the centre"},
    ),
    "ally": Statement(
        "you are allied with {word}",
        "you are not allied with {word}",
        {"= none": "you have no ally", "!= none": "you have an ally"},
    ),
    "disk space": _place(
        "your disk is on space {n}", "your disk's space", "space(s) your disk is from the centre"
    ),
    "ships": _things("the Lakes hold", "Ship(s)", each="Ship(s) on the Lakes"),
    "turn cards": _things("you hold", "Turn card(s)"),
    "unused cards": _things("you hold", "face-up Turn card(s)"),
    "flipped cards": _things("you hold", "flipped Turn card(s)"),
    "amount": Count("the amount is {n}", "the amount", "point(s) of the amount", "less"),
    "adversities": _things("you face", "Adversit(y)", each="Adversit(y) in play"),
    "overcome": _things("you have overcome", "Adversit(y)"),
    "struck": _things("you have suffered", "Adversit(y)", each="Adversit(y) that (has) struck"),
    "years in play": Count(
        "this card has been in play for {n} year(s)",
        "the age of this card",
        "year(s) this card has been in play",
    ),
    "partners in play": Count(
        "this card has {n} partner(s) in play",
        "the number of its partners in play",
        "partner(s) in play",
        cases={">= 1": "its partner is in play", "= 0": "its partner is not in play"},
    ),
    "target rise": Count(
        "the target has risen by {n}", "the target's rise", "point(s) the target has risen", "less"
    ),
    "ghost competes": Statement("the Ghost competes", "the Ghost does not compete"),
    "ghost disk space": _place(
        "the Ghost's disk is on space {n}",
        "the space of the Ghost's disk",
        "space(s) the Ghost's disk is from the centre",
    ),
    "ghost guards": _things("the Ghost has", "Guard(s)"),
    "ghost canoes": _things("the Ghost has", "Canoe(s)"),
    **{
        f"ghost canoes on {name}": _things("the Ghost has", "Canoe(s)", f" on {lake(name)}") for name in LAKES
    },
    **{
        f"{name} actions": _things("you have taken", f"{name.title()} action(s)", " this year")
        for name in ACTIONS
    },
}
for _adjective in ADJECTIVES.values():
    _ship = f"the {_adjective} Ship"
    WORDING.facts[f"{_adjective.lower()} ship"] = Statement(
        f"{_ship} is on {{word}}",
        f"{_ship} is not on {{word}}",
        {"= none": f"{_ship} is off the Lakes", "!= none": f"{_ship} is on a Lake"},
    )
    for _space in range(1, TOP_SPACE + 1):
        WORDING.nouns[f"{_adjective.lower()} {_space}"] = (f"{_adjective} {_space}",) * 2

TRIGGERS = {
    "{action} action": "when you take {action:a} action",
    "change turn order": "when you change turn order",
    "turn card is used": "when you use a Turn card",
    "you take a turn card": "when you take a Turn card",
    "turn starts": "at the start of each turn",
    "restore": "in each Restore",
    "year starts": "at the start of each year",
    "ghost trades": "when the Ghost trades",
}
EFFECTS = {
    "gain {n} {good}": "gain {n} {good:n}",
    "pay {n} {good}": "pay {n} {good:n}",
    "lose {n} {good}": "lose {n} {good:n}",
    "gain {n} resource(s)": "gain {n} Resource(s) of your choice",
    "pay {n} different resource(s)": "pay {n} different Resource(s)",
    "pay 1 different resource": "pay 1 Resource",
    "score {n} {track} point(s)": "score {n} {track} point(s)",
    "lose {n} {track} point(s)": "lose {n} {track} point(s)",
    "score {n} point(s) on any track": "score {n} point(s) on any track",
    "lose {n} point(s) on your lowest track": "lose {n} point(s) on your lowest track",
    "raise the target {n} point(s)": "raise the target by {n}",
    "lower the target {n} point(s)": "lower the target by {n}",
    "move the disk up": "move your disk up its track",
    "move the disk towards {nation}": "move your disk towards {nation}",
    "move the disk back {n} space(s)": "move your disk back {n} space(s)",
    "change sides": "change sides",
    "send the ships away": "take both Ships off the Lakes",
    "use the other flag": "use a flag that the card does not show",
    "flip {n} turn card(s)": "flip {n} Turn card(s)",
    "discard {n} turn card(s)": "discard {n} Turn card(s)",
    "refresh your turn cards": "turn all your Turn cards face up",
    "take a turn card": "take a Turn card",
    "reveal an adversity": "reveal an Adversity",
    "delay each adversity {n} year(s)": "delay each Adversity by {n} year(s)",
    "hasten each adversity {n} year(s)": "hasten each Adversity by {n} year(s)",
    "do the {action} action": "take a free {action} action",
    "use a tile out of line": "use a tile that is out of line",
    "look at {n} more turtle(s)": "look at {n} more Turtle(s)",
    "look at {n} more advanced tile(s)": "look at {n} more Advanced tile(s)",
    "refresh a level {n} progress tile": "restore a used Progress tile of level {n}",
    "bring {n} native(s) home": "bring {n} Native(s) Home",
    "send {n} native(s) to the long house": "send {n} Native(s) to the Long House",
    "recall {n} {native}": "recall {n} {native:n} to your Home",
    "lose {n} canoe(s)": "lose {n} Canoe(s)",
    "the ghost builds {n} canoe(s)": "the Ghost builds {n} Canoe(s)",
    "the ghost loses {n} canoe(s)": "the Ghost loses {n} Canoe(s)",
    "move the ghost disk up": "move the Ghost's disk up",
}
WORDING.phrases |= TRIGGERS | EFFECTS
