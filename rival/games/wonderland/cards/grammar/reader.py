"""The reader of Wonderland's cards: which parts are sentences, and what each puts on its card."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import product
from typing import Any, ClassVar

from rival.engine.cards.sentences import logic
from rival.engine.cards.sentences.deeds import deeds
from rival.engine.cards.sentences.logic import Case, Happening, clauses_of, events_of
from rival.engine.cards.sentences.parser import Features
from rival.engine.cards.sentences.reader import Fields, PartReader, SentenceReader, Where, repeated
from rival.engine.cards.sentences.tokens import typed_words
from rival.engine.cards.terms import MIRRORED, Clause, Fact
from rival.engine.errors import Refused
from rival.engine.words import fold
from rival.games.wonderland.cards import vocabulary as on
from rival.games.wonderland.cards import wording
from rival.games.wonderland.cards.grammar import abilities, acts, cases, meanings, nouns
from rival.games.wonderland.cards.grammar.abilities import OwnCard
from rival.games.wonderland.cards.grammar.meanings import REVEALED
from rival.games.wonderland.cards.vocabulary import LANGUAGE
from rival.games.wonderland.components import FACTIONS

_HELD = ("ally", "wonderlandian")
"""The cards that either side could hold. Their "you" is the holder."""

_NAMES = (*map(fold, FACTIONS), "hatter", "cheshire", "queen of hearts")
_SPELLINGS = {
    "the chip": "that chip",
    # No line can tell it from a single one, and "double" must not be taken for a verb.
    "double madness": "?",
    **dict.fromkeys(("either player", "any player", "either side", "any side", "either of you"), "anyone"),
    **dict.fromkeys(
        ("both players", "each player", "all players", "both sides", "each side", "you each"), "everyone"
    ),
    **dict.fromkeys(("you and the rival each", "the rival and you each"), "everyone"),
}
_AHEAD = "of you, or of Local Resistance too?"


class WonderlandReader(SentenceReader):
    rules = (
        nouns.SIDES,
        nouns.PLACES,
        nouns.CHIPS,
        nouns.THINGS,
        cases.TESTS,
        cases.EVENTS,
        acts.ACTS,
        acts.PARTS,
    )
    questions: ClassVar[Mapping[str, str]] = {
        "ahead": f"Ahead {_AHEAD}",
        "front": f"In front {_AHEAD}",
        "behind": "Behind you, or behind whichever is higher of you and Local Resistance?",
    }

    def __init__(self) -> None:
        lines = PartReader("ABILITIES", _lines)
        parts = {
            ("tactic", "halt"): PartReader("HALT_LINES", _halt),
            ("tactic", "restrategize"): PartReader("TURN_LINES", _restrategize),
            ("tactic", "battle"): lines,
            ("tactic", "on_reveal"): lines,
            ("rival", "upgrade"): PartReader("ABILITIES", _effects),
            ("rival", "leader_rewards.do"): PartReader("ABILITIES", _effects),
        }
        tables = [
            ("tactic", "ongoing"),
            ("rival", "forged_power"),
            *((kind, "abilities") for kind in ("rival", *_HELD)),
        ]
        for kind, key in tables:
            parts[kind, key] = lines
            parts[kind, f"{key}.when"] = PartReader("ONE_CASE", _when)
            parts[kind, f"{key}.if"] = PartReader("ONE_CASE", _only_if)
            parts[kind, f"{key}.do"] = PartReader("ABILITIES", _effects)
        super().__init__(LANGUAGE, parts)

    def spellings(self, text: str, place: Where) -> Mapping[str, str]:
        spelled = dict.fromkeys(_NAMES, "rival") | _SPELLINGS
        name = " ".join(token.word for token in typed_words(place.name) if token.word != "the")
        if place.kind in ("rival", "wonderlandian") and name not in self.grammar.words | {""}:
            spelled[name] = "rival" if place.kind == "rival" else "this"
        words = {token.word for token in typed_words(text)}
        named = any(spelled.get(word) == "rival" for word in words) or bool(words & {"rival", "queen"})
        if place.kind in _HELD and not named and "." not in place.part:
            spelled |= {"you": "rival", "your": "rival 's", "yours": "rival 's"}
        if words & {"opponent", "opponents", "player", "players"}:
            # With both sides in the sentence, "they" could be either, so no grammar may know it.
            they = "?" if named else "opponent"
            spelled |= {"they": they, "them": they, "their": f"{they} 's"}
        return spelled

    def cases(self, atom: Features, who: str, place: Where) -> Iterable[Case]:
        own = _card(place).own
        if "with_figure" in atom and (place.kind != "wonderlandian" or "not" in atom):
            raise Refused("Only a Wonderlandian's card has a figure.")
        if "present" in atom and "some" in atom and place.part != "halt":
            raise Refused('This is a moment. For a condition, say "has an Active Rose".')
        if atom.keys() & {"event", "trigger", "period"}:
            return [meanings.events(atom, who, own)]
        return meanings.tests(atom, who, own)

    def simplest(self, clause: Clause) -> Clause:
        sides = (clause.fact.name, clause.value.name if isinstance(clause.value, Fact) else "")
        for other, gap in (("your strength", "lead over you"), ("local resistance", "margin")):
            if set(sides) == {"strength", other}:
                sign = clause.comparison if sides[0] == "strength" else MIRRORED[clause.comparison]
                return Clause(LANGUAGE.facts[gap], sign, 0)
        return clause

    def word(self, fields: Fields, place: Where) -> str:
        never = {"halt": wording.NEVER_HALTS, "restrategize": wording.NEVER_RESTRATEGIZES}
        if "." in place.part:
            return "; or ".join(map(self.word_piece, fields[place.part.partition(".")[0]]))
        return " ".join(
            line
            for key, part in fields.items()
            for line in wording.word_part(key, part, held=place.kind in _HELD) or [never.get(key, "Nothing.")]
        )

    def on_three_rounds(self, features: Features, place: Where) -> Iterator[Features]:
        numbers = features["numbers"]
        rest = Features(item for number in numbers for item in number.items())
        if len({number["what"] for number in numbers if "what" in number}) < 2:
            yield Features(
                rest, **features.without("numbers"), n="/".join(str(each["n"]) for each in numbers)
            )

    def on_by_rounds(self, features: Features, place: Where) -> Iterator[Features]:
        """ "2 VP in round I, 3 in round II and 4 in round III" is a number with its noun inside."""
        if "what" in features:
            yield Features(does=(f"gain {features['n']} {features['what']}",))

    def on_allies(self, features: Features, place: Where) -> Iterator[Features]:
        yield _on_chips(features, f"gain a {features['grade']} {features['kind']}")

    def on_chips_exhausted(self, features: Features, place: Where) -> Iterator[Features]:
        yield _on_chips(features, f"exhaust an active {meanings.kind_of(features)}")

    def on_chips_returned(self, features: Features, place: Where) -> Iterator[Features]:
        effect = f"return an {features['from']} {meanings.kind_of(features)}"
        yield _on_chips(features.without("from"), effect)

    def on_madness_returned(self, features: Features, place: Where) -> Iterator[Features]:
        yield repeated(features, "return a madness chip")

    def on_chips_forged(self, features: Features, place: Where) -> Iterator[Features]:
        yield _on_chips(features, f"forge its {meanings.kind_of(features)}")

    def on_each_active(self, features: Features, place: Where) -> Iterator[Features]:
        effect = f"add {features['n']} strength to each active {meanings.kind_of(features)}"
        yield _on_chips(features.without("n"), effect)

    def on_steal(self, features: Features, place: Where) -> Iterator[Features]:
        amount = f"{features['n']} {features['what']}"
        yield Features(does=(f"you lose {amount}", f"gain {amount}"))

    def on_could_bust(self, features: Features, place: Where) -> Iterator[Features]:
        if features.get("bust", {}).get("who") != "you":
            yield Features(features.without("bust"), flag="can bust", who="it")


def _on_chips(features: Features, effect: str) -> Features:
    return repeated(features.without("kind", "grade"), effect)


def _card(place: Where) -> OwnCard:
    if place.kind == "ally":
        return OwnCard(fold(place.name), on.DRAWS_THIS)
    return OwnCard("", REVEALED if place.part in ("battle", "on_reveal") else "")


def _ways(found: Features) -> Case:
    return logic.any_of(logic.all_of(line["cases"]) for line in found.get("lines", ()))


def _halt(found: Features, place: Where) -> Iterator[Fields]:
    yield {"halt": tuple(map(logic.condition, _ways(found)))}


def _restrategize(found: Features, place: Where) -> Iterator[Fields]:
    lines = []
    for way in _ways(found):
        if not (events := events_of(way)):
            lines.append(logic.condition(way))
        elif way[1:] or events[0].once or events[0].trigger in (REVEALED, *on.OWN_TRIGGERS):
            raise Refused("A Restrategize line is one event, or conditions alone.")
        else:
            lines.append(events[0].trigger)
    yield {"restrategize": tuple(lines)}


def _lines(found: Features, place: Where) -> Iterator[Fields]:
    """A card's abilities and, on a Tactics card, its bonus."""
    card, key = _card(place), "ongoing" if place.kind == "tactic" else place.part
    rules = abilities.stated(found.get("rules", ()), card)
    senses: list[list[tuple[str, tuple[Any, ...]]]] = []
    for rule in rules:
        triggers = {event.trigger for way in rule.case for event in events_of(way)}
        if place.kind not in _HELD and triggers & set(on.OWN_TRIGGERS):
            raise Refused('This card has no chip or figure of its own. Name a kind, as in "draws a Rose".')
        if place.kind == "tactic" and rule.case == ((Happening(REVEALED),),) and not rule.once:
            senses.append([("on_reveal", do) for do in _plain(rule.deeds, REVEALED, card)])
        else:
            senses.append([(key, lines) for lines in abilities.abilities(rule, card)])
    for chosen in product(*senses):
        fields: dict[str, tuple[Any, ...]] = {} if rules else {key: ()}
        for name, lines in chosen:
            fields[name] = fields.get(name, ()) + lines
        yield fields


def _plain(done: Iterable[Any], trigger: str, card: OwnCard) -> Iterator[tuple[str, ...]]:
    done = list(done)
    if any(deed.rest.keys() & {"may", "about", "starts", "scored"} for deed in done):
        raise Refused('This part of a card has no room for a "may" or for another moment.')
    return abilities.effects(done, trigger, card)


def _effects(found: Features, place: Where) -> Iterator[Fields]:
    done = []
    for rule in found.get("rules", ()):
        if "deeds" not in rule or rule.keys() & {"cases", "once", "ongoing", "otherwise", "instead"}:
            raise Refused("This part of a card is only effects, with no moment or condition.")
        done += deeds(rule, "gain")
    if any("instead" in deed.rest for deed in done):
        raise Refused('"Instead" needs a condition.')
    key, _, inner = place.part.partition(".")
    if inner and not done:
        raise Refused("Say what happens, or leave the line out.")
    for do in _plain(done, "" if inner else REVEALED, _card(place)):
        yield {key: ({inner: do},)} if inner else {key: do}


def _when(found: Features, place: Where) -> Iterator[Fields]:
    tables = []
    for way in logic.apart(logic.all_of(found["cases"])):
        if len(events := events_of(way)) != 1 or events[0].trigger == REVEALED:
            raise Refused('This must name one moment, as in "the Rival draws a Rose".')
        table = {"when": events[0].trigger, "if": tuple(map(str, clauses_of(way))), "once": events[0].once}
        tables.append({key: value for key, value in table.items() if value})
    yield {place.part.partition(".")[0]: tuple(tables)}


def _only_if(found: Features, place: Where) -> Iterator[Fields]:
    ways = logic.apart(logic.all_of(found["cases"]))
    yield {place.part.partition(".")[0]: tuple({"if": (logic.condition(way),)} for way in ways)}
