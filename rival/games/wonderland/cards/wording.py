"""The lines of a card as whole sentences, and the reason for a decision."""

import re
from collections.abc import Sequence

from rival.engine.cards.entries import Ask, Entry, Say
from rival.engine.cards.reading import Reader
from rival.engine.cards.terms import Clause, Fact, Phrase, Value
from rival.engine.cards.wording import IT, ClauseCheck, Subject
from rival.engine.words import listing, sentence
from rival.games.wonderland.cards.lexicon import WORDING
from rival.games.wonderland.cards.models import Ability, Ally, Rival, Wonderlandian
from rival.games.wonderland.cards.vocabulary import (
    DRAWS,
    DRAWS_PLAYABLE,
    DRAWS_THIS,
    GAINS_STRENGTH,
    KINDS,
    LANGUAGE,
    REMINDER,
    YOU_DRAW,
)
from rival.games.wonderland.state import Wonderland

NEVER_HALTS = "Never halts."
NEVER_RESTRATEGIZES = "Never restrategizes."
_SHE, _HE = Subject("she", "her"), Subject("he", "his")
_SUBJECTS = {"Alice": _SHE, "Red Queen": _SHE, "White Queen": _SHE, "Jabberwock": IT}


def subject(rival: Rival) -> Subject:
    return _SUBJECTS.get(rival.side.name, _HE)


def halt(line: str | Ask) -> str:
    return (
        _free(line, "Halts") if isinstance(line, Ask) else sentence(f"Halts when {WORDING.condition(line)}")
    )


def restrategize(line: str | Ask) -> str:
    if isinstance(line, Ask):
        return _free(line, "Restrategizes")
    when = WORDING.trigger(line) if LANGUAGE.is_trigger(line) else f"when {WORDING.condition(line)}"
    return sentence(f"Restrategizes {when}")


def _free(line: Ask, verb: str) -> str:
    """The player's own words may or may not say which line of the card they are."""
    named = re.search(rf"\b{verb[:-2]}", line.ask, re.IGNORECASE)
    return _asked(line) if named else f"{verb} if: {_asked(line)}"


def _asked(line: Ask) -> str:
    if line.at is None:
        return sentence(line.ask)
    moment = "A reminder" if line.at == REMINDER else f"Asked {WORDING.trigger(line.at)}"
    return f"{sentence(line.ask)} ({moment}.)"


def bonus(effects: Sequence[str | Say]) -> str:
    return sentence(f"When revealed, {WORDING.effects(effects)}")


def upgrade(effects: Sequence[str | Say]) -> str:
    return sentence(WORDING.effects(effects))


def ability(line: Ability, now: Wonderland | None = None) -> str:
    """With a game, an amount that scales is given as it stands now."""
    known = " and ".join(part for part in line.only_if if isinstance(part, str))
    asked = [_asked(part) for part in (line.when, *line.only_if) if isinstance(part, Ask)]
    if isinstance(line.when, Ask) and line.do == (Say(say=line.when.ask),) and not line.only_if:
        return asked[0]
    only_if = f"if {WORDING.condition(known)}" if known else ""
    if not asked and (worth := _worth(line, now)):
        return sentence(f"{only_if}, {worth}" if only_if else worth)
    when = "" if isinstance(line.when, Ask) else WORDING.trigger(line.when)
    start = ", ".join(filter(None, (line.once and f"once a {line.once}", when, only_if)))
    # After "when you draw a Rose", "it" would be the Rose.
    yours = isinstance(line.when, str) and LANGUAGE.trigger(line.when).template.text == YOU_DRAW
    does = WORDING.effects(line.do, Subject("the Rival") if yours else IT, now)
    if asked:
        return sentence(f"{start + ': ' if start else ''}{' '.join(asked)} If so, {does}")
    return sentence(f"{start}, {does}")


def _worth(line: Ability, now: Wonderland | None) -> str:
    """An ability that only makes some chips stronger: "Artifacts are worth 2 more"."""
    does = line.do[0]
    if not isinstance(line.when, str) or not isinstance(does, str) or line.do[1:]:
        return ""
    when, gain = LANGUAGE.trigger(line.when), LANGUAGE.effect(does)
    if gain.template.text != GAINS_STRENGTH:
        return ""
    if now is not None:
        gain = Phrase(gain.template, gain.values(now))
    more = f"worth {gain.args[0]} more{WORDING.scale(gain)}"
    if when.template.text == DRAWS_THIS:
        return f"once a {line.once}, this chip is {more}" if line.once else f"this chip is {more}"
    if when.template.text == DRAWS_PLAYABLE:
        kind = "chip"
    elif when.template.text != DRAWS or (kind := str(when.args[0])) not in KINDS or kind == "chip":
        return ""  # "draws chip" takes in Madness, which is worth nothing.
    if line.once and line.only_if:
        return ""
    if line.once:
        return f"the first {WORDING.noun(kind)} each {line.once} is {more}"
    return f"{WORDING.noun(kind, many=True)} are {more}"


def lines(card: Entry, key: str, now: Wonderland | None = None) -> list[str]:
    """One part of a card: as it is printed where the player gave that, and otherwise in the app's words."""

    def word(rest: Entry) -> list[str]:
        part = getattr(rest, key) or ()
        if not part:
            never = {"halt": NEVER_HALTS, "restrategize": NEVER_RESTRATEGIZES}
            return [never[key]] if key in never and not card.printed_for(key) else []
        return word_part(key, part, now, held=isinstance(card, Ally | Wonderlandian))

    return card.shown((key,), word)


def word_part(
    key: str, part: Sequence[object], now: Wonderland | None = None, held: bool = False
) -> list[str]:
    """`held` is for a card that either side could hold, where a bare "you" would mean the holder."""
    if key in ("halt", "restrategize"):
        word = halt if key == "halt" else restrategize
        return [word(line) for line in part if isinstance(line, str | Ask)]
    if effects := [line for line in part if isinstance(line, str | Say)]:
        return [bonus(effects) if key == "on_reveal" else upgrade(effects)]
    return [
        f"For the Rival: {ability(line, now)}" if held and _about_you(line) else ability(line, now)
        for line in part
        if isinstance(line, Ability)
    ]


def _about_you(line: Ability) -> bool:
    phrases = (part for part in (line.when, *line.only_if, *line.do) if isinstance(part, str))
    return any(re.search(r"\byour?\b", phrase) for phrase in phrases)


def halt_checks(line: str, state: Wonderland, who: Subject = IT) -> list[ClauseCheck]:
    first, *rest = WORDING.checks(line, state, who)
    return [
        first._replace(text=f"Halts when {first.text}"),
        *(check._replace(text=f"and {check.text}") for check in rest),
    ]


def _values(clauses: Sequence[Clause], state: Wonderland) -> list[tuple[Fact[Wonderland], Value]]:
    sides = (side for clause in clauses for side in (clause.fact, clause.value) if isinstance(side, Fact))
    return [(fact, fact.read(state)) for fact in dict.fromkeys(sides)]


def why_halts(line: str, state: Wonderland, who: Subject = IT) -> str:
    return listing(WORDING.standing(_values(LANGUAGE.condition(line), state), who))


def why_draws(halts: Sequence[str | Ask], state: Wonderland, who: Subject = IT) -> str:
    """By the Halt line that came nearest to being met: what held, and the first thing that did not."""
    conditions = [LANGUAGE.condition(line) for line in halts if isinstance(line, str)]
    if not conditions:
        return "no Halt condition is met" if halts else "this tactic never halts"
    clauses = min(conditions, key=lambda line: sum(not clause.holds(state) for clause in line))
    unmet = next((clause for clause in clauses if not clause.holds(state)), None)
    if unmet is None:
        return f"{who.it} cannot halt yet"
    if met := [clause for clause in clauses if clause.holds(state) and clause.fact is not unmet.fact]:
        return (
            f"{listing(WORDING.standing(_values(met, state), who))}, but {_but(unmet, state, who, met[-1])}"
        )
    return _but(unmet, state, who, None)


def _but(unmet: Clause, state: Wonderland, who: Subject, after: Clause | None) -> str:
    """A clause that failed, with the "still" or "only" that says on which side."""
    value = unmet.fact.read(state)
    falls = unmet.fact.numeric and unmet.comparison in ("<=", "<")
    rises = unmet.fact.numeric and unmet.comparison in (">=", ">")
    before = _values([after], state)[-1:] if after else []
    simple = not isinstance(unmet.value, Fact)
    said = WORDING.standing(
        [*before, *_values([unmet], state)],
        who,
        still=falls and simple and int(value) > 0,
        only=rises and simple and int(value) > 0,
    )
    return listing(said[len(before) :])


def _reader() -> Reader:
    from rival.games.wonderland.cards.grammar.reader import WonderlandReader

    return WonderlandReader()


LANGUAGE.load_reader = _reader
