"""Works out odds in another process, because a busy thread would slow the keys.

The process starts with the first request, serves the newest one, and ends when the app does.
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
from typing import IO, Any, NamedTuple

from rival.engine.panels import Panel
from rival.games import registry
from rival.session.reference import log_error

_START = "import sys; sys.path[:] = sys.argv[1:]; from rival.ui.odds_worker import serve; serve()"
_NICENESS = 5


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

        def listen() -> None:
            command = [sys.executable, "-P", "-c", _START, *filter(None, sys.path)]
            pipe, error = subprocess.PIPE, "The process that works them out has stopped."
            request = outbox.get()  # `ask` has now noted the channel, so `stopped` cannot come before that.
            try:
                with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL) as process:
                    self.process = process
                    assert process.stdin and process.stdout
                    Thread(target=_send, args=(request, outbox, process.stdin), daemon=True).start()
                    with suppress(EOFError, pickle.UnpicklingError):
                        while True:
                            replied(*pickle.load(process.stdout))
            except OSError as failure:
                error = f"The process that works them out cannot run: {failure.strerror or failure}."
            outbox.put(b"")
            stopped(error)

        Thread(target=listen, daemon=True).start()
        return outbox.put


def _send(request: bytes, outbox: SimpleQueue[bytes], pipe: IO[bytes]) -> None:
    with suppress(OSError, ValueError):
        while request:
            pickle.dump(request, pipe)
            pipe.flush()
            request = outbox.get()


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
    inbox: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_receive, args=(inbox,), daemon=True).start()
    try:
        while True:
            request = inbox.get()
            answering = replies(request)
            while inbox.empty() and (reply := next(answering, None)):
                pickle.dump(reply, sys.stdout.buffer)
                sys.stdout.buffer.flush()
    except OSError:
        os._exit(0)


def _receive(inbox: SimpleQueue[bytes]) -> None:
    try:
        while True:
            inbox.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)  # The app has gone, so nobody waits for the figure in hand.


WORKER = OddsWorker()
