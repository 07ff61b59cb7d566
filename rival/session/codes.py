"""A game's seed and setup as a short code, from which a friend starts the same challenge."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import combinations, pairwise, takewhile
from typing import Any, NamedTuple

from rival.engine.automaton import Automaton
from rival.engine.cards.entries import Cards, Entry, Kind, Named, SettingValue
from rival.engine.errors import Refused
from rival.engine.lines import Line
from rival.engine.play import advance
from rival.engine.prompts import AnyPrompt, Choice, Several, Text
from rival.engine.words import count, listing, quote
from rival.games import registry
from rival.session import positions
from rival.session.core import Session
from rival.session.timeline import describe
from rival.storage import challenge_code
from rival.storage.challenge_code import Answer, Code, mark, tag
from rival.storage.content import builtin
from rival.storage.saves.history import SavedStep
from rival.storage.saves.snapshots import write_cards

_MOST_ANSWERS = 200
_ASK_FOR_A_PACK = "Ask for their collection as a pack, import it, and give the code again."
OTHER_RULES = (
    "This code was made with another version of Rival, whose rules or house cards were not all as they are "
    "here. The setup is the same, but the game will differ wherever a corrected rule comes up."
)


class _Setup(NamedTuple):
    asked: list[tuple[AnyPrompt, str]]
    table: str
    """The state that the answers lead to."""


def code_of(session: Session) -> str:
    """Empty while the game is in its setup, or if that setup can no longer be played again."""
    automaton, seed = session.automaton, session.state.chance.seed
    with session.reading() as save:
        line = save.line(session.position.step.id)
    steps = [step for _, step in takewhile(lambda pair: pair[0].chapter == line[0].chapter, pairwise(line))]
    if not steps or steps[-1].chapter == line[0].chapter:
        return ""
    # What was entered after the last choice, such as a card's lines, is for a friend to enter from theirs.
    last = max((step.id for step in steps if step.prompt.startswith("setup.")), default=0)
    given = [(tag(step.prompt), step.answer) for step in steps if step.doing == "answer" and step.id <= last]
    cards = _cards_brought(session, steps)
    used = _used(session, line)

    def needed(kind: Kind) -> int:
        own = cards.all(kind.model, own=True)
        with suppress(Refused):
            if not own or _set_up(automaton, seed, _without(cards, own), given).table == setup.table:
                return 0
        return min(255, len(own if kind.names else {each.key for each in used if each.kind == own[0].kind}))

    rulings = {each.name: cards.setting(each) for each in automaton.settings if each.rule}
    changed = sorted(rulings.items() - _default_rulings(automaton).items())
    try:
        setup = _set_up(automaton, seed, cards, given)
        code = Code(
            automaton.name,
            seed,
            [(tag(name), tag(value)) for name, value in changed],
            [(tag(kind.model.kind), number) for kind in automaton.kinds if (number := needed(kind))],
            [
                (tag(prompt.id), _packed(prompt, text))
                for prompt, text in setup.asked
                if not _is_left(prompt, text)
            ],
            [(_name_mark(entry), _lines_mark(entry)) for entry in used],
            _rules_tag(automaton, line[0].version),
            tag(setup.table),
        )
        return challenge_code.write(code)
    except Refused:
        return ""


def start(text: str, game: str | None = None) -> Session:
    """A new game that is set up as the code says, with a notice for whatever will make it differ."""
    from rival.storage.packs.collection import Collection  # The play screen reads no packs.

    code = challenge_code.read(text)
    automaton = registry.load(code.game)
    if game not in (None, automaton.name):
        raise Refused(f"That code is for {automaton.title}.")
    cards = Collection(automaton).cards()
    if code.table is not None:  # Where the sender played a built-in card, so does the friend.
        theirs = {name for name, _ in code.cards}
        replacing = (entry for entry in cards if entry.own and _replaces_built_in(entry, cards))
        cards = _without(cards, [entry for entry in replacing if _name_mark(entry) not in theirs])
    cards = cards.plus(*_rulings(automaton, code.rulings))
    setup, notices = _checked_setup(automaton, code, cards)
    session = Session.new(automaton.name, code.seed, cards=cards)
    steps, said = [session.position], [Line("Set your table up with the answers of this code.", True)]
    for prompt, answer in setup.asked:
        steps.append(positions.answered(automaton, steps[-1], answer))
        if not (prompt.learns or _is_pause(prompt)):
            said.append(Line(describe(steps[-1].step)))
    if steps[1:]:
        session.extend(steps[0], steps[1:], [*said, *(line for each in steps for line in each.step.lines)])
    session.notices += [*notices, *_other_cards(code, session.state.cards)]
    return session


def _checked_setup(automaton: Automaton[Any], code: Code, cards: Cards) -> tuple[_Setup, list[str]]:
    needed = dict(code.kinds)
    lacking = listing(
        kind.label
        for kind in automaton.kinds
        if len(cards.all(kind.model, own=True)) < needed.get(tag(kind.model.kind), 0)
    )
    refusal = Refused(f"This challenge needs cards that you lack: its sender's {lacking}. {_ASK_FOR_A_PACK}")
    try:
        setup = _set_up(automaton, code.seed, cards, code.answers)
    except Refused as misfit:
        raise refusal if lacking else misfit from None
    if code.rules != _rules_tag(automaton, automaton.version):
        return setup, [OTHER_RULES, *([f"Its sender also had their own {lacking}."] if lacking else [])]
    if code.table == tag(setup.table):
        return setup, []
    if lacking:
        raise refusal
    return setup, [
        "Your collection is not as the sender's was when their game began, so the game may differ."
    ]


def _other_cards(code: Code, cards: Cards) -> Iterator[str]:
    own = {_name_mark(entry): entry for entry in cards if entry.own}
    differing = [
        own[name].title
        for name, lines in code.cards
        if name in own and lines not in map(_lines_mark, _as_partly_read(own[name]))
    ]
    if differing:
        yield f"The game will differ: the sender had other lines for {listing(map(quote, differing))}."
    if lacking := sum(name not in own for name, _ in code.cards):
        yield f"The sender's game used {count(lacking, 'card')} of their own that you have not entered."


def _used(session: Session, line: Sequence[SavedStep]) -> list[Entry]:
    """The own cards that the game has drawn or holds, by name. A deck's make-up shows in the setup."""
    state = session.state
    begun = session.position_at(next(step.id for step in line if step.chapter != line[0].chapter))
    seen = " ".join([begun.saved, session.position.saved, *(draw for step in line for draw in step.draws)])
    seen = seen.casefold()
    return [
        entry
        for kind in session.automaton.kinds
        for entry in state.cards.all(kind.model, own=True)
        if not kind.names and kind.matters(entry, state)
        if (isinstance(entry, Named) and entry.key in seen) or _replaces_built_in(entry, state.cards)
    ]


def _replaces_built_in(entry: Entry, cards: Cards) -> bool:
    return cards.find(type(entry), entry.key, own=False) is not None


def _as_partly_read(entry: Entry) -> Iterator[Entry]:
    """A game may have ended before it asked for some parts of a card."""
    parts = [key for key, field in type(entry).model_fields.items() if field.default is None]
    for size in range(len(parts) + 1):
        yield from (entry.model_copy(update=dict.fromkeys(unread)) for unread in combinations(parts, size))


def _name_mark(entry: Entry) -> bytes:
    return mark(f"{entry.kind} {entry.key}".encode())


def _lines_mark(entry: Entry) -> bytes:
    return mark(entry.model_dump_json(exclude={"name", "printed", "source"}, exclude_defaults=True).encode())


def _rules_tag(automaton: Automaton[Any], version: int) -> int:
    return (tag(write_cards(builtin(automaton))) + version) % 256


def _without(cards: Cards, entries: Sequence[Entry]) -> Cards:
    return Cards(entry for entry in cards if entry not in entries)


def _cards_brought(session: Session, setup: Sequence[SavedStep]) -> Cards:
    """The cards of the setup, without what its own questions taught."""
    taught = {(kind, key) for step in setup for kind, _, key in step.learned}
    first, last = (session.position_at(id).state.cards for id in (setup[0].parent, setup[-1].id))
    own = [entry for entry in last if (entry.kind, entry.key) not in taught]
    own += [entry for entry in first if (entry.kind, entry.key) in taught]
    return builtin(session.automaton).plus(*(entry for entry in own if entry.own))


def _set_up(
    automaton: Automaton[Any], seed: int, cards: Cards, given: Sequence[tuple[int, Answer]]
) -> _Setup:
    """A question with no answer takes its default. A last pause is left for whoever lays out the table."""
    state, left = automaton.new_state(seed, cards), list(given)
    prompt, chapter = advance(state).prompt, automaton.summary(state).chapter
    asked: list[tuple[AnyPrompt, str]] = []
    at_pause: _Setup | None = None
    while prompt and automaton.summary(state).chapter == chapter and len(asked) < _MOST_ANSWERS:
        found = next((each for each in left if each[0] == tag(prompt.id)), None)
        if _is_pause(prompt):
            at_pause, text = at_pause or _Setup(list(asked), state.model_dump_json()), ""
        elif found:
            left.remove(found)
            at_pause, text = None, _unpacked(prompt, found[1])
        elif at_pause or prompt.default is None:
            break
        else:
            text = ""
        asked.append((prompt, prompt.spell(prompt.parse(text))))
        prompt = advance(state, asked[-1][1]).prompt
    return at_pause or _Setup(asked, state.model_dump_json())


def _is_pause(prompt: AnyPrompt) -> bool:
    return type(prompt) is Choice and len(prompt.options) == 1 and prompt.default is not None


def _is_left(prompt: AnyPrompt, answer: str) -> bool:
    """Whether the sender only went on, so that a code need not say so."""
    return _is_pause(prompt) or (prompt.learns and isinstance(prompt, Text) and answer == prompt.default)


def _default_rulings(automaton: Automaton[Any]) -> dict[str, str]:
    return {setting.name: next(iter(setting.choices)) for setting in automaton.settings if setting.rule}


def _rulings(automaton: Automaton[Any], changed: Sequence[tuple[int, int]]) -> list[Entry]:
    """Every house ruling as the sender had it. One that the rulebook has since settled is no longer there."""
    values, tags = _default_rulings(automaton), dict(changed)
    for setting in automaton.settings:
        if setting.rule and tag(setting.name) in tags:
            values[setting.name] = _tagged(tags[tag(setting.name)], setting.choices) or values[setting.name]
    return [SettingValue(name=name, value=value) for name, value in values.items()]


def _packed(prompt: AnyPrompt, answer: str) -> Answer:
    short: Answer = bytes(map(tag, prompt.parse(answer))) if isinstance(prompt, Several) else tag(answer)
    with suppress(Refused):
        if not prompt.learns and _unpacked(prompt, short) == answer:
            return short
    return answer


def _unpacked(prompt: AnyPrompt, answer: Answer) -> str:
    if isinstance(answer, str):
        return answer
    if isinstance(answer, int):
        values = [_tagged(answer, prompt.answers())]
    else:
        values = [_tagged(each, (option.value for option in prompt.options)) for each in answer]
    if not all(values):
        raise Refused(f"This code answers {quote(prompt.text)} with a card or a choice that you lack.")
    return ", ".join(values) or "none"


def _tagged(wanted: int, texts: Iterable[str]) -> str:
    return next((text for text in texts if tag(text) == wanted), "")
