"""From the frames and bodies of sentences to rules, where each has one meaning."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise, product
from typing import Any, NamedTuple

from rival.engine.cards.entries import Branch, Effect, leaves
from rival.engine.cards.phrasebook import Phrasebook
from rival.engine.cards.reader.lists import Case, Item, all_of, grouped
from rival.engine.cards.reader.senses import Deed, plainest
from rival.engine.cards.reader.sentence import Frame
from rival.engine.cards.reading import Rule, Way
from rival.engine.cards.terms import COMPARISONS, Count
from rival.engine.errors import Refused

ALWAYS: Case = (Way(),)
_MARKS = ("instead", "otherwise", "cannot", "did", "then", "only")


class Draft(NamedTuple):
    """A rule that a later sentence may yet qualify. What follows an "if" is a branch of its effects."""

    rule: Rule
    marks: frozenset[str] = frozenset()
    """Its words that look back to the sentence before."""

    @property
    def timed(self) -> bool:
        return bool(self.rule.fields) or any(way.when for way in self.rule.ways)


def _negated(book: Phrasebook[Any], case: Case) -> Case:
    denials = ([str(plainest(book.condition(test)[0].negated)) for test in way.tests] for way in case)
    return all_of([tuple(Way("", (test,)) for test in tests) for tests in denials])


def _under(case: Case, do: tuple[Effect, ...], otherwise: tuple[Effect, ...] = ()) -> tuple[Effect, ...]:
    """Effects that act once if any way holds."""
    if len(case) > 4:
        raise Refused("It has too many cases.")
    for way in reversed(case):
        otherwise = (Branch(only_if=way.tests, do=do, otherwise=otherwise),) if way.tests else do
    return otherwise


def harms(book: Phrasebook[Any], effects: Sequence[Effect]) -> bool:
    return all(isinstance(each, str) and book.effect(each).template.harm for each in leaves(effects))


def names_side(item: Item) -> bool:
    return any(word[0] == "@" for word in item.span)


def cases(book: Phrasebook[Any], frames: Sequence[Frame]) -> Draft:
    """A line that only says when, such as a Halt line."""
    words = [frame.word for frame in frames]
    if not set(words) <= {"at", "when", "if", "while", "unless", "only"} or not set(words) - {"only"}:
        raise Refused("Say only when this happens.")
    if any(words.count(word) > 1 for word in ("when", "if")):
        raise Refused('Join them with "and" or "or".')
    ways = all_of([_negated(book, f.case) if f.word == "unless" else f.case for f in frames])
    return Draft(Rule(ways), frozenset(words) & {"only"})


def drafts(
    book: Phrasebook[Any],
    before: Sequence[Frame],
    items: Sequence[Item],
    after: Sequence[Frame],
    demands: bool,
) -> Iterator[Draft]:
    frames = (*before, *after)
    words = [frame.word for frame in frames]
    _check_scope(book, items, after, demands)
    timing: list[Case] = []
    tests: list[Case] = []
    for frame in frames:
        case = _negated(book, frame.case) if frame.word == "unless" else frame.case
        is_test = frame.word == "unless" or (frame.word == "if" and not demands)
        (tests if is_test and not any(way.when for way in case) else timing).append(case)
    deeds: list[Deed] = [item.value for item in items]
    implied = any(deed.when or deed.fields for deed in deeds)
    if implied and not all(deed.when or deed.fields for deed in deeds):
        raise Refused("Give each of these as a sentence of its own.")
    if implied and any("or" in item.join or ("may" in item.span and not item.value.do) for item in items):
        raise Refused("What always holds leaves no choice.")
    bodies = (
        [Rule(do=_bodies(book, [item], False)[0].do) for item in items]
        if implied
        else _bodies(book, items, demands)
    )
    for deed, body in zip(deeds if implied else [Deed()] * len(bodies), bodies, strict=True):
        ways = all_of(timing)
        trigger = book.trigger(ways[0].when).template if ways[0].when and not ways[1:] else None
        if deed.when and trigger and trigger.opens and (deed.once or all("have" in it.span for it in items)):
            ways = (ways[0]._replace(when=""),)
        if deed.when and {way.when for way in ways} != set(deed.when):
            ways = all_of([ways, tuple(map(Way, deed.when))])
        ways = all_of([ways, (Way("", deed.tests),)])
        once = _once(frames, deed)
        if {"when", "while"} & set(words) and not any(way.when for way in ways) and not demands:
            if not (once and book.watching and "when" in words):
                raise Refused('Say at what moment this happens, as in "When …" or "At the start of …".')
            ways = all_of([(Way(book.watching),), ways])
        if (deed.fields or not body.do) and (tests or (deed.fields and ways != ALWAYS)):
            raise Refused("This cannot depend on a condition.")
        do = body.do
        for frame in frames:
            if frame.escape:
                (escape,) = _bodies(book, frame.escape, demands=False)
                if not (escape.do and do and harms(book, (*escape.do, *do))):
                    raise Refused('What follows "unless" is neither a condition nor a price.')
                do = (Branch(choice=True, do=escape.do, otherwise=do),)
        marks = frozenset(words).intersection(_MARKS)
        if "instead" in marks and trigger and trigger.instead:
            do, marks = _in_place_of(trigger.instead, do), marks - {"instead"}
        rule = body._replace(ways=ways, do=do and _under(all_of(tests), do), fields=deed.fields)
        yield Draft(rule._replace(once=once, standing=implied), marks)


def _in_place_of(undoing: str, do: tuple[Effect, ...]) -> tuple[Effect, ...]:
    """The event is undone only if what replaces it is chosen."""
    (first, *more) = do
    if isinstance(first, Branch) and not (more or first.otherwise):
        return (first.model_copy(update={"do": (undoing, *first.do)}),)
    return do if first == undoing else (undoing, *do)


def _check_scope(book: Phrasebook[Any], items: Sequence[Item], after: Sequence[Frame], demands: bool) -> None:
    conditional = any(frame.escape or any(way.tests for way in frame.case) for frame in after)
    timed = any(way.when for frame in after for way in frame.case)
    verbs = {item.span[:2] if item.span[:1] and item.span[0][0] == "@" else item.span[:1] for item in items}
    if items[1:] and conditional and not timed and len(verbs) > 1:
        raise Refused("It is not certain how much of this the condition covers. Put the condition first.")
    # "Place a Supporter in a region with a Castle" sets no condition.
    standing = (items[-1].value.when or items[-1].value.fields) and not items[-1].scaled
    for frame in () if standing else after:
        facts = (book.condition(test)[0].fact for way in frame.case for test in way.tests if not way.when)
        if frame.word == "at" and not all(isinstance(f.says, Count) and f.says.ordinal for f in facts):
            raise Refused("It is not certain what its last words belong to.")
    for last, item in pairwise(items):
        own_subject = item.side != last.side
        if item.scaled and not last.scaled and item.join in ("and", ",") and not own_subject:
            raise Refused('It is not certain how much of this the "for each" covers. Part them with "then".')
        if item.join == "to" and not (demands or any("may" in each.span for each in items)):
            raise Refused('A price needs a "may".')


def _once(frames: Sequence[Frame], deed: Deed) -> str:
    words = {frame.word for frame in frames}
    periods = {frame.period for frame in frames if frame.period} | ({deed.once} if deed.once else set())
    if "next" in words and periods <= {"battle"}:
        return "next"
    limited = deed.once or {"once", "first", "next"} & words
    if len(periods) != (1 if limited else 0):
        raise Refused('Say how often, as in "the first time each battle".')
    return "".join(periods)


def _bodies(book: Phrasebook[Any], items: Sequence[Item], demands: bool) -> list[Rule]:
    """One, or among demands each that would do."""
    items = [item._replace(join="and") if item.join == "to" else item for item in items]
    may = next((at for at, item in enumerate(items) if "may" in item.span[:2]), len(items))
    if demands:
        groups = grouped(items)
        if sum(map(bool, (ors[1:] for ors in groups))) > 1:
            raise Refused("It has too many cases.")
        ways = ([deed for run in runs for deed in run] for runs in product(*groups))
        return [
            Rule(do=_effects(way), needs=tuple(t for deed in way for t in deed.tests), alternative=bool(at))
            for at, way in enumerate(ways)
        ]
    optional = items[may:]
    if any(item.join == "then" or item.side != optional[0].side for item in optional[1:]):
        raise Refused('It is not certain how much of this the "may" covers.')
    if may and optional and "or" in optional[0].join:
        raise Refused('It is not certain how much of this the "may" covers.')
    offered = _chosen(optional)
    one_choice = len(offered) == 1 and isinstance(offered[0], Branch) and not harms(book, offered)
    if offered and not one_choice:
        offered = (Branch(choice=True, do=offered),)
    return [Rule(do=(*_chosen(items[:may]), *offered))]


def _effects(deeds: Sequence[Deed]) -> tuple[Effect, ...]:
    return tuple(effect for deed in deeds for effect in deed.do)


def _chosen(items: Sequence[Item]) -> tuple[Effect, ...]:
    effects: list[Effect] = []
    for *first, last in grouped(items) if items else ():
        if len(first) > 4:
            raise Refused("It has too many cases.")
        choice = _effects(last)
        for run in reversed(first):
            choice = (Branch(choice=True, do=_effects(run), otherwise=choice),)
        effects += choice
    return tuple(effects)


def joined(book: Phrasebook[Any], last: Draft, new: Draft) -> Draft:
    """A rule with the sentence that goes on from it."""
    old, rule, marks = last.rule, new.rule, new.marks
    if not old.do and not rule.do and not (old.needs or old.fields or rule.needs):
        return last._replace(rule=old._replace(ways=all_of([old.ways, rule.ways])))
    if not old.do or not rule.do or rule.once or rule.needs or "only" in marks:
        raise Refused("It is not certain how this goes on from the sentence before.")
    *kept, final = old.do
    do, tail = _under(rule.ways, rule.do), final if isinstance(final, Branch) else None
    test = do[0] if len(do) == 1 and isinstance(do[0], Branch) and do[0].only_if else None
    open_test = tail if tail and tail.only_if else None
    if "cannot" in marks and not open_test and not kept:
        do = (Branch(do=(final,), otherwise=do),)
    elif "did" in marks and tail and tail.choice and not tail.otherwise:
        do = (*kept, tail.model_copy(update={"do": (*tail.do, *do)}))
    elif "did" in marks and not tail and not kept:
        do = (Branch(do=(final, *do)),)
    elif "otherwise" in marks and open_test:
        do = (*kept, _with_otherwise(open_test, do))
    elif marks == {"instead"} and test and not open_test and not kept:
        do = (_with_otherwise(test, old.do),)
    elif test and open_test and marks <= {"instead"} and _exclusive(book, open_test, test):
        denies = book.condition(test.only_if[0])[0].negated == book.condition(open_test.only_if[0])[0]
        do = (*kept, _with_otherwise(open_test, test.do if denies else do))
    elif marks <= {"then"} and not old.standing and (test or not open_test):
        do = (*old.do, *do)
    else:
        raise Refused("It is not certain how this goes on from the sentence before.")
    return last._replace(rule=old._replace(do=do))


def _with_otherwise(branch: Branch, effects: tuple[Effect, ...]) -> Branch:
    """The last resort of a chain of conditions."""
    if not branch.otherwise:
        return branch.model_copy(update={"otherwise": effects})
    (inner, *more) = branch.otherwise
    if more or not isinstance(inner, Branch) or not inner.only_if:
        raise Refused('It has two "otherwise"s.')
    return branch.model_copy(update={"otherwise": (_with_otherwise(inner, effects),)})


def _exclusive(book: Phrasebook[Any], one: Branch, other: Branch) -> bool:
    """Two cases of one fact are two branches, so the second must not see what the first has done."""
    if one.only_if[1:] or other.only_if[1:] or one.otherwise or other.otherwise:
        return False
    (first,), (second,) = book.condition(one.only_if[0]), book.condition(other.only_if[0])
    if first.fact is not second.fact or first.negated == second:
        return first.negated == second
    if first.value == second.value:
        return {first.comparison, second.comparison} <= {"<", "=", ">"} and first != second
    if not (isinstance(first.value, int) and isinstance(second.value, int)):
        return False
    near = (value + step for value in (first.value, second.value) for step in (-1, 0, 1))
    return not any(all(COMPARISONS[each.comparison](n, each.value) for each in (first, second)) for n in near)


def finished(rule: Rule) -> Rule:
    """With a condition that covers all its effects beside its trigger, and each trigger only once."""
    if not rule.do:
        return rule
    ways, do = rule.ways, rule.do
    if len({way.when for way in ways}) < len(ways):
        by_trigger = {
            when: tuple(Way("", w.tests) for w in run) for when, run in groupby(ways, lambda w: w.when)
        }
        if len(set(by_trigger.values())) > 1 or sum(map(len, by_trigger.values())) < len(ways):
            raise Refused("Give each of these cases as a sentence of its own.")
        ways, do = tuple(map(Way, by_trigger)), _under(next(iter(by_trigger.values())), do)
    (first, *more) = do
    if (
        not more
        and isinstance(first, Branch)
        and first.only_if
        and not first.otherwise
        and (ways[0].when or rule.once)
    ):
        ways, do, first = all_of([ways, (Way("", first.only_if),)]), first.do, first.do[0]
    if rule.once and (ways[1:] or (isinstance(first, Branch) and first.only_if)):
        raise Refused('One "once" cannot be shared between several moments or conditions.')
    return rule._replace(ways=ways, do=do)


def flattened(rule: Rule) -> tuple[Effect, ...]:
    """The effects of a rule that has no trigger, each under its conditions."""
    if rule.once or any(way.when for way in rule.ways):
        raise Refused("This part acts at once, so it can name no moment.")
    return _under(rule.ways, rule.do) if rule.do else ()
