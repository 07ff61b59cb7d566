"""Words for an event that the app would play otherwise than the card may mean. They stay unread."""

import re

from rival.engine.cards.reading import Where

_OPENING = r"\b(?:when|whenever|after|if|as|time(?: (?:each|in a|per) \w+)?) "
_SUBJECT = r"(?:the \w+ |the |an |any )?(?!would)\S+ "
_CROSSING = r"\b((?:reach|pass|surpass)(?:es)?|lands?|stops? on)\b(?! (?:the )?head)"
_TALLY = r"((?:draw|lose|complete)s? (?:[2-9]|two|three|four|five|six|(?:1|one) or more))(?!.* in a row)"
_PIECES = r"(?:unit|supporter|shard|quest|chip)s"
_SEVERAL = rf"(?:would (?=gain))?((?:lose|gain|get|take|forge)s? (?:any )?{_PIECES})\b(?! equal| for| per)"
_SEVERAL_PASSIVE = rf"\b({_PIECES} are (?:lost|removed|forged))"


def is_always_watching(where: Where) -> bool:
    """Whether "reaches 12" comes to the same as "has 12": not on a card that can start in mid-battle."""
    return where.part == "halt" or where.kind == "rival" or where.piece == "figure"


def doubtful_events(said: str, where: Where) -> list[str]:
    restrategizes = where.part == "restrategize"
    opening = "" if restrategizes else _OPENING + _SUBJECT
    patterns = []
    if not (is_always_watching(where) or "end of" in said):
        patterns += [_CROSSING, opening + _TALLY]
    # "When it loses units" may be meant once, or once for each.
    if not (restrategizes or re.search(r"\b(once (per|a|each)|(first|next) time)\b", said)):
        patterns += [opening + _SEVERAL, _SEVERAL_PASSIVE]
    # A tactic's "has +2 Strength" may be meant once, or in each battle that it lasts.
    if where.kind == "tactic":
        patterns.append(r"^(?:ongoing\W+)?(?:the rival|it|you) (has|have) \+")
    return [words for pattern in patterns for words in re.findall(pattern, said)]
