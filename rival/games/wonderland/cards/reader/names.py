"""Who the names and pronouns on a card are."""

import re
from collections.abc import Mapping

from rival.engine.cards.reader.tokens import BOTH, OTHER, OWN, THIS
from rival.engine.cards.reading import Where
from rival.engine.words import fold
from rival.games.wonderland.cards import vocabulary as on
from rival.games.wonderland.cards.reader.events import doubtful_events, is_always_watching
from rival.games.wonderland.cards.vocabulary import LANGUAGE
from rival.games.wonderland.components import FACTIONS

_RIVALS = "|".join((*FACTIONS, "Hatter", "Cheshire", "Cat", "Queen", "Queen of Hearts"))
_OPPONENT = "[each|every|an|any|all|one|that] (opponent|other player)"
_EITHER = (
    "(each|every|either|any|a) (player|side) [in this (battle|region)]|everyone|anyone|[either] you or Rival|"
    "(you and Rival|Rival and you) each"
)
_SHE = "he|him|his|she|her|hers|himself|herself"
_THEY = "they|them|their|theirs"


def names_in(text: str, where: Where) -> Mapping[str, str]:
    said, name = fold(text), " ".join(re.findall(r"[^\W\d_]+(?:['’]s)?", where.name)[:6])
    telling = [word for word in name.split() if len(word) > 3 and not LANGUAGE.knows(word)]
    own_name = "|".join((name, *telling)) if telling else ""
    if where.kind in on.HELD and "rival" not in said and "." not in where.part:
        names = _of_a_piece(said, own_name, where)
    else:
        names = {
            OWN: "|".join((_RIVALS, _SHE, own_name if where.kind == "rival" else "")),
            OTHER: f"{_OPPONENT}|player|(its|his|her|their|Rival's) opponent",
            "?": "your opponent",
            "": "" if where.kind in on.HELD else "when played ,",
            "on draw :": "reveal :" if where.kind == "tactic" else "",
        }
        names["?" if re.search(r"\b(opponent|player)", said) else OWN] += f"|{_THEY}"
    verbs = "(plays|draws)" if re.search(r", (that chip|it (gains|has|is worth))", said) else "plays"
    names["draw a non madness chip"] = f"{verbs} (a|any) chip [other than Madness [or Poison]]"
    names["where @other be battle"] = "you (are both in|both (fight|take part) in)"
    if where.part == "halt" or ("first time" in said and is_always_watching(where)):
        names |= {"be in lead": "takes lead", "be behind": "falls behind"}
    names["?"] = "|".join([names.get("?", ""), *doubtful_events(said, where)])
    everyone = re.search(r"\b(each|every|either|any) (player|side)|everyone", said)
    return names | {BOTH: f"{_EITHER}|{_THEY}" if everyone else _EITHER}


def _of_a_piece(said: str, name: str, where: Where) -> dict[str, str]:
    here, piece = (
        "[of your choice] [[with units] (in (this|that|his|her|its) (battle|region)|here)]",
        f"(this [chip|figure]|it|he|she|{name})",
    )
    figure = "|".join(filter(None, ("this figure", name)))
    names = {
        OWN: "you|your|yours|yourself",
        OTHER: f"({_OPPONENT}|your opponent) {here}|choose an opponent {here} to|that player|{_THEY}",
        THIS: "|".join((name, "it|its", "" if where.piece == "chips" else _SHE)),
        "battle": f"(in|into) (his|her|its|{figure}) (region|battle)|with ({figure})",
        "": f"(while|if) {piece} is [still] (Active|here|in (a|this) battle)|choose an opponent {here} (.|"
        "and|,)",
    }
    for event in ("played", "placed", "gained", "forged", "exhausted", "lost"):
        names[f"when {THIS} be {event}"] = f"(when|once|if) {event}"
    names[f"when {THIS} be played"] += "|on play|when drawn"
    names[f"when {THIS} be gained"] += "|when (recruited|acquired)"
    # Beside another chip, "this chip" is not the one that the line is about.
    return names | {"?": "this chip"} if re.search(r"(play|draw)s? (?!this|it\b|\d)\w", said) else names
