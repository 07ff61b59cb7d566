"""Works out odds in another process, because a busy thread would slow the keys.

The process starts with the first request and ends after the app does. It gives one reply each time it is
asked, so a new request can take the place of an unfinished one.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from importlib import import_module
from queue import SimpleQueue
from threading import Thread
from typing import Any, NamedTuple

from rival.engine.panels import Panel
from rival.games import registry
from rival.session.reference import log_error

_START = "import sys; sys.path[:] = sys.argv[1:]; from rival.ui.odds_worker import serve; serve()"
_NICENESS = 5
_GO_ON = b""


class Reply(NamedTuple):
    panels: Sequence[Panel] = ()
    done: bool = False
    error: str = ""


Channel = Callable[[bytes], object]
"""Takes a request to the worker, without waiting."""
Replied = Callable[[int, Reply], None]


class OddsWorker:
    """The app's end. No method waits for the process, and `deliver` is called from another thread."""

    def __init__(self) -> None:
        self.start: Callable[[Replied, Callable[[str], None]], Channel] = self._start_process
        """A browser has no processes, so the site puts its own kind of worker here."""
        self.process: subprocess.Popen[bytes] | None = None
        self._channel: Channel | None = None
        self._newest: tuple[int, Callable[[Reply], object] | None] = (0, None)

    def ask(self, game: str, state: Any, deliver: Callable[[Reply], object]) -> int:
        """Begin on the odds of this state, in place of any others. Gives the number of the request."""
        number = self._newest[0] + 1
        self._newest = (number, deliver)
        channel = self._channel = self._channel or self.start(self._replied, self._stopped)
        channel(pickle.dumps((number, registry.GAMES[game].module, state)))
        return number

    def cancel(self, number: int) -> None:
        if self._newest[0] == number and (channel := self._channel):
            self._newest = (number, None)
            channel(pickle.dumps((number, "", None)))

    def _replied(self, number: int, reply: Reply) -> None:
        wanted, deliver = self._newest
        if number == wanted and deliver:
            deliver(reply)

    def _stopped(self, error: str) -> None:
        self._channel = None
        self._replied(self._newest[0], Reply(done=True, error=error))

    def _start_process(self, replied: Replied, stopped: Callable[[str], None]) -> Channel:
        outbox: SimpleQueue[bytes] = SimpleQueue()

        def converse() -> None:
            try:
                while True:
                    reply = self._exchange(outbox.get())
                    while reply:
                        replied(*reply)
                        reply = self._exchange(_GO_ON) if outbox.empty() and not reply[1].done else None
            except (EOFError, BrokenPipeError, pickle.UnpicklingError):
                self.process = None
                stopped("The process that works them out has stopped.")
            except OSError as failure:
                stopped(f"The process that works them out cannot run: {failure.strerror or failure}.")

        Thread(target=converse, daemon=True).start()
        return outbox.put

    def _exchange(self, request: bytes) -> Any:
        if self.process is None or (request != _GO_ON and self.process.poll() is not None):
            command, pipe = [sys.executable, "-P", "-c", _START, *filter(None, sys.path)], subprocess.PIPE
            self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL)
        assert self.process.stdin and self.process.stdout
        pickle.dump(request, self.process.stdin)
        self.process.stdin.flush()
        return pickle.load(self.process.stdout)


def replies(request: bytes) -> Iterator[tuple[int, Reply]]:
    """Ever better figures, with the number of the request. A cancellation has none."""
    number, module, state = pickle.loads(request)
    if not module:
        return
    last = Reply(done=True)
    try:
        for panels in import_module(module).AUTOMATON.odds(state):
            yield number, Reply(panels)
            last = Reply(panels, done=True)
    except Exception as error:
        last = Reply(done=True, error=log_error(error, "working out the odds"))
    yield number, last


def serve() -> None:
    """The process's end."""
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    answering: Iterator[tuple[int, Reply]] = iter(())
    with suppress(EOFError, OSError):  # The app has gone.
        while True:
            if (request := pickle.load(sys.stdin.buffer)) != _GO_ON:
                answering = replies(request)
            pickle.dump(next(answering, None), sys.stdout.buffer)
            sys.stdout.buffer.flush()


WORKER = OddsWorker()
