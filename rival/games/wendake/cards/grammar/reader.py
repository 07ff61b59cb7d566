"""The reader of Wendake's cards: which parts are sentences, and what each puts on its card."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import product
from typing import Any

from pydantic import ValidationError

from rival.engine.cards.sentences import logic
from rival.engine.cards.sentences.deeds import SCALE, deeds, scaled
from rival.engine.cards.sentences.logic import Case, clauses_of, events_of
from rival.engine.cards.sentences.parser import Features
from rival.engine.cards.sentences.reader import Fields, PartReader, SentenceReader, Where, repeated
from rival.engine.errors import Refused
from rival.engine.words import sentence
from rival.games.wendake.cards import wording
from rival.games.wendake.cards.grammar import acts, cases, meanings
from rival.games.wendake.cards.models import TIMINGS, Adversity, Burden, TurnEffect
from rival.games.wendake.cards.vocabulary import LANGUAGE
from rival.games.wendake.components import TRACKS

_BARE_VERBS = {"remedy": "pay", "or_remedy": "pay", "reward": "gain", "do": "gain"}
"""What "2 Fish" alone means in each part. In the rest, it is lost."""
_FATES = {"flip": "Then flip it.", "discard": "Then discard it."}
_MOST_WEAKER = 9


class WendakeReader(SentenceReader):
    rules = (cases.NOUNS, cases.TESTS, cases.EVENTS, acts.ACTS, acts.BURDENS, acts.PARTS)
    questions = dict.fromkeys(("year", "yearly", "annually"), "As each year starts, or in each Restore?")

    def __init__(self) -> None:
        effects, needs = PartReader("EFFECTS", _effects), PartReader("CONDITIONS", _needs)
        parts = {
            "burden": PartReader("BURDENS", _burdens),
            "blocks": PartReader("BURDENS", _burdens),
            "burden.when": PartReader("ONE_CASE", _when),
            "burden.if": PartReader("CONDITIONS", _only_if),
            "burden.do": effects,
            "remedy": PartReader("REMEDIES", _remedy),
            "penalty": PartReader("HARMS", _effects),
            **dict.fromkeys(("needs", "arrives"), needs),
            **dict.fromkeys(("reward", "or_remedy", "or_penalty"), effects),
        }
        turn_effect = {("effect", "do"): PartReader("LOWER_HALF", _lower_half), ("effect", "needs"): needs}
        super().__init__(LANGUAGE, {("adversity", key): part for key, part in parts.items()} | turn_effect)

    def cases(self, atom: Features, who: str, place: Where) -> Iterable[Case]:
        return meanings.events(atom, who) if atom.keys() & {"event", "trigger"} else meanings.tests(atom, who)

    def word(self, fields: Fields, place: Where) -> str:
        if "." in place.part:
            return "; or ".join(map(self.word_piece, fields["burden"]))
        if place.part in ("needs", "arrives"):
            return sentence(f"if {LANGUAGE.wording.condition(' and '.join(fields[place.part]))}")
        if place.kind == "effect":
            said = [wording.turn_effect(TurnEffect(name="?", **fields))]
            said += [wording.timing(fields["when"])] if "when" in fields else []
            return " ".join([*said, _FATES[fields["fate"]]] if "fate" in fields else said)
        card = Adversity(name="?", **fields)
        if place.part == "penalty" and "or_penalty" in fields:
            harms = (LANGUAGE.wording.effects(fields[key]) for key in ("penalty", "or_penalty"))
            return sentence(f"either {', or '.join(harms)}")
        return (
            " ".join(wording.word_part(card, "burden" if place.part == "blocks" else place.part))
            or "Nothing."
        )

    def on_towards(self, features: Features, place: Where) -> Iterator[Features]:
        yield repeated(features.without("nation"), f"move the disk towards {features['nation']}")

    def on_on_tracks(self, features: Features, place: Where) -> Iterator[Features]:
        tracks = [each["track"] for each in features.get("tracks", ())] or TRACKS
        verb = "score" if features["verb"] == "gain" else "lose"
        does = tuple(f"{verb} {features['n']} {track} point" for track in tracks)
        yield Features(features.without("n", "tracks"), does=does)

    def on_each_good(self, features: Features, place: Where) -> Iterator[Features]:
        goods = [each["good"] for each in features.get("goods", ())] or ("corn", "bean", "pumpkin")
        yield Features(does=tuple(f"{features['verb']} {features['n']} {good}" for good in goods))

    def on_reveals(self, features: Features, place: Where) -> Iterator[Features]:
        yield repeated(features, "reveal an adversity")


def _done(rules: Iterable[Features], part: str) -> Iterator[tuple[str, ...]]:
    """Each sense of some deeds, as effects."""
    bare = _BARE_VERBS.get(part, "lose")
    senses = []
    for deed in (deed for rule in rules if "deeds" in rule for deed in deeds(rule, bare)):
        logic.only(deed.rest, "may", "acting", "free")
        if deed.who == "ghost":
            raise Refused("A card cannot make the Ghost do that.")
        # An action or a gift can be passed up at the table. The app would move the disk by itself.
        declined = part == "reward" and (
            "acting" in deed.rest or deed.effects[0].startswith(("gain", "bring"))
        )
        if "may" in deed.rest and part not in ("do", "remedy", "or_remedy") and not declined:
            raise Refused('The app has no "may" here. Give this as free text.')
        if "acting" in deed.rest and "free" not in deed.rest and part in ("remedy", "or_remedy"):
            raise Refused('To ask for an action, say "You have taken a Ritual action this year".')
        for effect in deed.effects:
            verb, _, rest = effect.partition(" ")
            if verb == "give":
                # What is given up for something must be there to give. A harm takes what there is.
                effect = f"{'lose' if bare == 'lose' else 'pay'} {rest}"
            senses.append(list(scaled(LANGUAGE, effect, deed.scale, meanings.measured)))
    for chosen in product(*senses):
        yield tuple(phrase for phrases in chosen for phrase in phrases)


def _effects(found: Features, place: Where) -> Iterator[Fields]:
    key, _, inner = place.part.partition(".")
    if inner and "rules" not in found:
        raise Refused("Say what happens, or leave the line out.")
    if not key.endswith(found.get("outcome", "")):
        raise Refused(f"This is the card's {found['outcome']}.")
    for do in _done(found.get("rules", ()), key):
        if inner:
            yield {key: ({inner: do},)}
        elif "other_harm" in found:
            yield from ({key: do, "or_penalty": other} for other in _done([found["other_harm"]], key))
        else:
            yield {key: do}


def _clauses(cases: Iterable[Case]) -> tuple[str, ...]:
    way, *others = logic.all_of(cases)
    if others:
        raise Refused('All of these must hold together, so they have no room for an "or".')
    logic.condition(way)
    return tuple(map(str, way))


def _needs(found: Features, place: Where) -> Iterator[Fields]:
    yield {place.part: _clauses(found["cases"])}


def _only_if(found: Features, place: Where) -> Iterator[Fields]:
    ways = logic.apart(logic.all_of(found["cases"]))
    yield {"burden": tuple({"if": (logic.condition(way),)} for way in ways)}


def _moments(case: Case) -> list[dict[str, Any]]:
    tables = []
    for way in logic.apart(case):
        if len(events := events_of(way)) != 1 or events[0].trigger in meanings.TIMINGS:
            raise Refused('Say when this happens, as in "When you Trade, …" or "In each Restore, …".')
        only_if = tuple(map(str, clauses_of(way)))
        tables.append({"when": events[0].trigger, "if": only_if} if only_if else {"when": events[0].trigger})
    if not tables:
        raise Refused("This can never happen.")
    return tables


def _when(found: Features, place: Where) -> Iterator[Fields]:
    yield {"burden": tuple(_moments(logic.all_of(found["cases"])))}


def _burdens(found: Features, place: Where) -> Iterator[Fields]:
    fields: dict[str, Any] = {"blocks": tuple(dict.fromkeys(found["blocks"]))} if "blocks" in found else {}
    if "weakens" in found:
        if (weaker := found["weakens"]["n"]) not in range(1, _MOST_WEAKER + 1):
            raise Refused(f"The number can count from 1 to {_MOST_WEAKER} lower.")
        fields["weakens"] = weaker
    senses = [list(_burden(rule)) for rule in found.get("rules", ())]
    for chosen in product(*senses):
        lines = tuple(line for lines in chosen for line in lines)
        yield fields | {"burden": lines} if lines or not fields else fields


def _burden(rule: Features) -> Iterator[tuple[Burden, ...]]:
    logic.only(rule, "deeds", "cases", "ongoing", *SCALE)
    if "deeds" not in rule:
        raise Refused("Say what happens.")
    moments = _moments(logic.all_of(rule.get("cases", ())))
    for do in _done([rule], "burden"):
        yield tuple(Burden.model_validate(moment | {"do": effect}) for moment in moments for effect in do)


def _remedy(found: Features, place: Where) -> Iterator[Fields]:
    if "second_way" in found:
        raise Refused('Give the way after "or" as the second remedy, `or_remedy`, which brings no reward.')
    rules: Sequence[Features] = found.get("rules", ())
    needs = _clauses(case for rule in rules for case in rule.get("cases", ()))
    for remedy in _done(rules, "remedy"):
        yield {key: lines for key, lines in (("needs", needs), ("remedy", remedy)) if lines} or {"remedy": ()}


def _lower_half(found: Features, place: Where) -> Iterator[Fields]:
    logic.only(found, "deeds", "cases", "rifles", "resources", "fate", *SCALE)
    way, *others = logic.all_of(found.get("cases", ()))
    whens = {event.trigger.removesuffix(" action") for event in events_of(way)}
    whens = {"your turn" if when == "turn starts" else when for when in whens}
    if others or len(whens) > 1 or not whens <= TIMINGS.keys():
        raise Refused("A Turn card is used on your turn, in one action, or in the Restore.")
    fields: dict[str, Any] = {"when": whens.pop()} if whens else {}
    fields |= {"needs": tuple(map(str, clauses_of(way)))} if clauses_of(way) else {}
    fields |= {key: int(found[key]) for key in ("rifles", "resources") if found.get(key, "").isdigit()}
    fields |= {"fate": found["fate"]} if "fate" in found else {}
    for do in _done([found], "do"):
        yield _affordable(fields | {"do": do})


def _affordable(fields: Mapping[str, Any]) -> Fields:
    try:
        TurnEffect(name="?", **fields)
    except ValidationError:
        raise Refused("No Turn card can cost that much.") from None
    return fields
