"""A card's words about pieces that the app never sees. They play as printed, at the moments they touch."""

import re

from rival.engine.words import fold

_KEPT = re.compile(
    r"\b(alliance|all(y|ie[sd])|dis[ck]s?|cent(re|er)|ships?|turn (order|cards?)|target|adversit\w+"
    r"|deadlines?|this card|france|england|sides?|(go|play|are|is) (first|last)|(first|last) player"
    r"|^(scores|gains|loses)"  # What is left of a sentence about the Ghost.
    r"|(remove|lose|cannot use) .*patrols?|ghost.* (points?|canoes?|tracks?|spaces?|turns?))\b"
)
_ON_THE_TABLE = re.compile(
    r"\b(leather|fish|corn|bean|pumpkin|rifle|beaver|vegetable|resource|pelt|point|track|native|warrior"
    r"|wom[ae]n|hunt|guard|outpost|canoe|mask|turtle|tile|swap|harvest|trad|ritual|military|mov|step|sacred|tan|smallpox"
    r"|action|territor|patrol|productive|long ?house)"
)
_TIMES = {
    "year ends": r"end of (each|every|the|a|this|next|the next) year|year ends",
    "year starts": r"(start|beginning) of (each|every|the|a|next|the next)( new)? year|year (starts|begins)"
    r"|first (action|turn)",
    "restore": r"(each|every|the|next|during|in) restore",
    "turn starts": r"(each|every) (of your )?turn\b(?! card)|(start|beginning|end) of your turn",
}
_ACTIONS = {
    "move action": r"\bmove action|\byou move|\bmovement|\bsteps?\b|warriors? (\w+ ){0,2}(move|enter|attack)",
    "build canoe action": r"canoe action|\b(build|put|plac|launch)\w* (\w+ ){0,3}canoe|new canoe",
    "harvest action": r"\bharvest",
    "hunt action": r"\bhunt(s|ing)?\b",
    "fish action": r"\bfishing|fish action|\b(you|not|can't|cannot|or|and) fish\b",
    "tan pelts action": r"\btan(s|ning|ned)?\b",
    "mask ceremony action": r"\bceremon",
    "trade action": r"\btrad(e|es|ing)\b|progress tile|\bexchang|smallpox",
    "military action": r"military action|turtle|majorit|guards",
    "sacred fire action": r"sacred fire",
    "ritual action": r"\brituals?\b(?! (point|track))",
    "alliance action": r"alliance action|\bships?\b|\bpatrols?\b",
    "turn card is used": r"turn cards?",
    "change turn order": r"turn order",
    "restore": r"advanced (action )?tile|\brestored?\b",
}
_PIECES = {
    "move action": r"warrior|outpost|\bmov|transfer|attack|fight",
    "build canoe action": r"canoe",
    "harvest action": r"vegetable|corn|bean|pumpkin|wom[ae]n|field",
    "hunt action": r"beaver|hunter|forest",
    "fish action": r"fish|canoe",
    "tan pelts action": r"leather|pelt",
    "mask ceremony action": r"mask",
    "trade action": r"economic|resource|canoe",
    "military action": r"military|guard",
    "ritual action": r"ritual|long ?house",
    "alliance action": r"rifle",
    "turn card is used": r"rifle",
}
"""The actions that use or give each piece, for words that name no action."""
_YEARLY = {"year starts": r"(each|every|per|once a) year|yearly"}
_LATER = re.compile(r"\b(next|following)\b")
_OWN_MOMENT = re.compile(r"\W*(when(ever)?|(each|every) time|after|before) [^,]+,")
_COST = re.compile(r"(^|[,:] )(you )?(must )?(lose|pay|spend|discard)\b.*")


def names_kept(text: str) -> bool:
    """Whether it speaks of something that the app keeps, and so must be told of."""
    return bool(_KEPT.search(fold(text)))


def on_the_table(text: str) -> bool:
    return bool(_ON_THE_TABLE.search(fold(text))) and not names_kept(text)


def _found(patterns: dict[str, str], text: str) -> list[str]:
    return [moment for moment, pattern in patterns.items() if re.search(pattern, fold(text))]


def _moment_words(text: str) -> str:
    """The opening "Whenever …,", or else all but a cost. Its pieces say what happens, and not when."""
    return own[0] if (own := _OWN_MOMENT.match(fold(text))) else _COST.sub("", fold(text))


def moments(text: str) -> list[str]:
    """The triggers at which to recall a burden. It is quoted whole, so one too many does no harm."""
    if re.match(r"\W*((when(ever)?|each time|if) )?the ghost", fold(text)):
        return ["turn starts"]  # Its own actions are not yours, and the app is not told of them.
    named = dict.fromkeys(_found(_TIMES, text) + _found(_ACTIONS, text))
    return list(named) or _found(_YEARLY, text) or _found(_PIECES, _moment_words(text)) or ["turn starts"]


def is_burden(text: str) -> bool:
    """It is on the table, and shows its moment. For "Lose 1 Corn", only the player knows that."""
    timed = any(_found(patterns, text) for patterns in (_TIMES, _ACTIONS, _YEARLY))
    return on_the_table(text) and (timed or on_the_table(_moment_words(text)))


def later_moment(text: str) -> str:
    """The trigger that words such as "your next Progress tile" wait for, or an empty string."""
    if not _LATER.search(fold(text)):
        return ""
    next_year = ["year starts"] if "year" in fold(text) else []
    return next(iter(_found(_TIMES, text) + next_year + _found(_ACTIONS, text)), "")
