"""`--plain`: the game line by line, in whole sentences, for screen readers and simple terminals."""

import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import groupby
from typing import TypeVar

from rival import rules_search
from rival.engine.asking import Asker, Dialogue
from rival.engine.cards.card_line import CardLine
from rival.engine.cards.pickers import Picker
from rival.engine.errors import Refused, RivalError
from rival.engine.lines import Line
from rival.engine.panels import Panel
from rival.engine.prompts import AnyPrompt, Confirm, Text
from rival.engine.words import count, fold, listing, quote
from rival.session import Session, amend
from rival.session.positions import guarded
from rival.session.reference import Preferences, hint_for, reason
from rival.session.rewinding import worded
from rival.session.timeline import Timeline, describe, place, preview
from rival.ui.correct import correction_form
from rival.ui.text import commands, speech
from rival.ui.text.speech import sentence
from rival.ui.text.terminal import read_line

T = TypeVar("T")
ODDS_SECONDS = 5.0
RECENT_STEPS = 10
RULINGS_READ = 3
_OWN_COMMANDS = {
    "status": "/status says where everything stands, and /status all adds the rest",
    "why": "/why gives the reasons for what was just said",
    "rules": "/rules WORDS looks up a rule; alone, it gives those for this step",
    "again": "/again repeats what was just said, and the question",
    "options": "/options lists every answer to this question",
    "correct": "/correct asks what the app has wrong, and mends it",
    "facts": "/facts lists what /set can change",
    "odds": "/odds gives the chances of what comes next",
    "timeline": "/timeline lists the last steps by number, and /timeline all the whole game",
    "preview": "/preview STEP says what a jump would change",
    "hints": "/hints off stops the first-time hints, and /hints on starts them",
    "help": "/help says this",
    "quit": "/quit leaves. Every step is already saved",
}


class _Finished(Exception):
    """The input has ended, or the player has quit."""


def play(session: Session) -> None:
    with suppress(_Finished):
        Plain(session).run()
    _say(
        f"Game {session.id} is saved at step {session.step}. To go on, run: rival resume {session.id} --plain"
    )


def _say(*texts: str) -> None:
    for text in filter(None, texts):
        print(speech.spoken(text), flush=True)


def _listen() -> str:
    if sys.stdin and sys.stdin.isatty():
        print("> ", end="", flush=True)
    line = read_line()
    if line is None or fold(line) in ("/quit", "/exit"):
        raise _Finished
    return line


def _read_known(prompt: AnyPrompt | None, typed: str) -> bool:
    """Read out the known cards with this number, if there are any."""
    if cards := [option for option in commands.known(prompt) if option.group == typed]:
        _say(*speech.known_cards(cards), "For any other card, type its icons with a comma after each.")
    return bool(cards)


class Plain:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.game = session.automaton.name

    def run(self) -> None:
        session = self.session
        _say(sentence(f"{session.automaton.title}, game {session.id}", "Type /help for the commands"))
        shown, scene = 0, ""
        while True:
            _say(*session.notices)
            session.notices.clear()
            if shown != session.head.revision:
                shown = session.head.revision
                _say(*speech.lines(session.said))
                if scene != (scene := place(session.position.step)) and session.step:
                    _say(sentence(f"Now: {scene}"))
                self._ask()
            try:
                self._obey(self._slashed(_listen()))
            except RivalError as error:
                _say(*str(error).splitlines())

    def _ask(self) -> None:
        prompt = self.session.prompt
        if prompt is None:
            _say(*speech.view(self.session.view(), in_full=False))
            _say("The game is over. You can still /undo, or /quit.")
            return
        preferences = Preferences.load()
        key, hint = preferences.due_hint(self.game, prompt.id)
        if hint:
            _say(f"Hint: {speech.hint(hint)}")
            with suppress(OSError):  # At worst the hint is given again.
                preferences.note_hint(key)
        _say(*speech.question(prompt))

    def _obey(self, line: str) -> None:
        name, rest = commands.split(line)
        if name == "effect" and not rest:
            self._effect()
        elif name == "amend":
            self._amend(rest)
        elif name in _OWN_COMMANDS:
            getattr(self, f"_{name}")(rest)
        elif name or not _read_known(self.session.prompt, rest):
            commands.act(self.session, line, _OWN_COMMANDS)

    def _slashed(self, line: str) -> str:
        """A command needs no slash where it could not be an answer."""
        prompt = self.session.prompt
        word = fold(line).partition(" ")[0]
        if isinstance(prompt, Text | CardLine) or line.startswith("/"):
            return "/help" if line in ("?", "/?") else line
        if line in ("?", "u", "U"):
            return {"?": "/help", "u": "/undo", "U": "/redo"}[line]
        known = word in _OWN_COMMANDS or word in commands.COMMANDS
        return f"/{line}" if known and not (prompt and prompt.accepts(line)) else line

    def _form(self, form: Callable[[Asker], T]) -> T:
        """Ask a form's questions one by one."""
        dialogue, shown = Dialogue(form), None
        while prompt := dialogue.prompt:
            if prompt is not shown:
                _say(
                    *speech.question(prompt), "" if shown else "Type /back for the last question, or /cancel."
                )
            shown = prompt
            try:
                name, rest = commands.split(_listen())
                if name == "cancel" or (name in ("back", "undo") and not dialogue.back()):
                    raise RivalError("Cancelled. Nothing has changed.")
                if not name:
                    if not _read_known(prompt, rest):
                        dialogue.answer(commands.spelled_out(prompt, rest))
                elif name in ("options", "again", "help"):
                    _say(*speech.question(prompt, in_full=True))
                elif name not in ("back", "undo"):
                    raise Refused("Answer the question, or type /back or /cancel.")
            except Refused as refusal:
                _say(str(refusal))
        return dialogue.result

    def _correct(self, _: str) -> None:
        self._form(correction_form(self.session))()

    def _effect(self) -> None:
        language = self.session.automaton.language
        self.session.effect(self._form(lambda asker: Picker(asker, language).menu_effect()))

    def _amend(self, rest: str) -> None:
        step, answer = commands.arguments(rest, f"{commands.NUMBER}(?: (.+))?", "/amend STEP ANSWER")
        prompt = amend.question(self.session, int(step))
        if not answer:
            answer = self._form(lambda asker: prompt.spell(asker.ask(prompt)))
        plan = amend.plan(self.session, int(step), commands.spelled_out(prompt, answer))
        _say(*plan.report, *_changes(plan.orders, plan.facts))
        _say(sentence("Along the way:", *(line.text for line in plan.news)) if plan.news else "")
        if not self._form(lambda asker: asker.ask(Confirm("amend.accept", "Accept this change?"))):
            raise Refused("Nothing has changed.")
        amend.accept(self.session, plan)

    def _preview(self, rest: str) -> None:
        (number,) = commands.arguments(rest, commands.NUMBER, "/preview STEP, with a number from /timeline")
        step = self.session.find(int(number))
        position = self.session.position_at(step.id)
        _say(sentence(f"Step {step.number}, {place(step)}", *(line.text for line in step.lines)))
        _say(f"The question there is: {position.prompt.text}" if position.prompt else "The game ends there.")
        _say(*_changes(*preview(self.session, position)), f"Type /jump {step.number} to go there.")

    def _timeline(self, rest: str) -> None:
        whole, number = commands.arguments(
            rest, "(all)|([0-9]{1,9})?", "/timeline, /timeline STEP or /timeline all"
        )
        timeline, now = Timeline(self.session), self.session.step
        if whole:
            for scene, steps in groupby(timeline.line, place):
                first, *others = (step.number for step in steps)
                _say(f"{scene}: steps {first} to {others[-1]}." if others else f"{scene}: step {first}.")
        else:
            for taken in timeline.line[1 : int(number or now) + 2][-RECENT_STEPS:]:
                _say(
                    sentence(
                        f"Step {taken.number - 1}", describe(taken), *(line.text for line in taken.lines)
                    )
                )
        ahead = timeline.line[-1].number - now
        _say(f"You are at step {now}" + (f", with {count(ahead, 'step')} to redo." if ahead else "."))
        for left, (fork, taken, end) in enumerate(timeline.forks(), 1):
            start = sentence(f"Line {left}, which you left, parts at step {fork.number}", describe(taken))
            _say(f"{start} It runs to step {end.number}, {place(end)}. /return {left} goes back to it.")

    def _status(self, rest: str) -> None:
        _say(*speech.view(self.session.view(), in_full=fold(rest) == "all"))

    def _why(self, _: str) -> None:
        told, read = [], set()
        for line in self.session.said or self.session.log(3):
            why, source, ruling = reason(self.game, line)
            if ruling and ruling.id in read:
                why = sentence(line.why, f"The rule, as before: {ruling.title}")
            read.add(line.rule)
            checks = (f"{'Met' if check.met else 'Not met'}: {check.text}" for check in line.checks)
            if why or line.checks:
                told.append(sentence(line.text, why and f"Why: {why}", *checks, speech.source(source)))
        _say(*told or ["Nothing that was just said has a reason to give. Try /rules."])

    def _rules(self, words: str) -> None:
        prompt_id = self.session.prompt.id if self.session.prompt else ""
        hits = (
            rules_search.search(words, self.game)
            if words
            else rules_search.bearing(self.game, prompt_id, self.session.said)
        )
        if not hits:
            raise Refused(
                f"No ruling fits {quote(words) if words else 'this step'}. Try /rules with other words."
            )
        for _, ruling in hits[:RULINGS_READ]:
            mine = ruling.effect and ruling in (hit.ruling for hit in hits if hit.game == self.game)
            apply = f"To apply it, type /effect {ruling.effect}" if mine else ""
            _say(sentence(ruling.title, ruling.text, speech.source(ruling.source), apply))
        if more := [hit.ruling.title for hit in hits[RULINGS_READ : RULINGS_READ + 5]]:
            _say(f"See also: {'; '.join(more)}.")

    def _odds(self, _: str) -> None:
        automaton, deadline = self.session.automaton, time.monotonic() + ODDS_SECONDS
        best: Sequence[Panel] = ()
        with guarded(automaton, "working out the odds"):
            for estimate in automaton.odds(self.session.state.model_copy(deep=True)):
                best = estimate
                if time.monotonic() > deadline:
                    break
        _say(*[speech.panel(panel) for panel in best] or ["There are no odds to give here."])

    def _facts(self, _: str) -> None:
        language = self.session.automaton.language
        settable = [fact for fact in language.facts.values() if fact.write]
        with guarded(self.session.automaton, "reading the facts"):
            for group in dict.fromkeys(fact.group for fact in settable):
                values = (
                    f"{f.name} is {worded(f.read(self.session.state))}" for f in settable if f.group == group
                )
                _say(f"{group}: {listing(values)}.")

    def _again(self, _: str) -> None:
        _say(*speech.lines(self.session.said))
        self._ask()

    def _options(self, _: str) -> None:
        if self.session.prompt is None:
            raise Refused("The game is over.")
        _say(*speech.question(self.session.prompt, in_full=True))

    def _hints(self, rest: str) -> None:
        preferences = Preferences.load()
        if fold(rest) not in ("on", "off"):
            raise Refused(f"Hints are {preferences.hints}. Type /hints on or /hints off.")
        try:
            preferences.change("hints", fold(rest))
        except OSError as error:
            raise RivalError(f"The setting cannot be saved: {error.strerror}.") from None
        _say(f"Hints are {preferences.hints}.")

    def _help(self, _: str) -> None:
        prompt = self.session.prompt
        if prompt and (hint := hint_for(self.game, prompt.id)):
            _say(f"About this question: {speech.hint(hint[1])}")
        _say("Type an answer and press Enter, or type one of these commands.")
        _say(*(f"{command.usage} {command.help}." for command in commands.COMMANDS.values()))
        _say("/effect alone, and /amend STEP alone, ask you for the rest.")
        _say(*map(sentence, _OWN_COMMANDS.values()))

    def _quit(self, _: str) -> None:
        raise _Finished


def _changes(orders: Sequence[Line], facts: Sequence[str]) -> list[str]:
    table = " ".join(line.text for line in orders)
    return [
        f"On the table: {table}" if table else "Nothing would move on the table.",
        f"In the app: {'; '.join(facts).replace('→', 'becomes')}." if facts else "",
    ]
