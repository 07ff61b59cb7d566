"""Works out odds in another process, because a busy thread would slow the keys.

The process starts with the first request, serves the newest one, and ends when the app does.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib import import_module
from queue import SimpleQueue
from threading import Thread
from typing import IO, Any, NamedTuple

from rival.engine.panels import Panel
from rival.games import registry
from rival.storage.error_log import log_error

_START = "import sys; sys.path[:] = sys.argv[1:]; from rival.ui.odds_worker import serve; serve()"
_NICENESS = 5


class Reply(NamedTuple):
    panels: Sequence[Panel] = ()
    done: bool = False
    error: str = ""


class OddsWorker:
    """The app's end. No method waits for the process, and `deliver` is called from another thread."""

    def __init__(self) -> None:
        self._outbox: SimpleQueue[bytes] | None = None
        self._newest: tuple[int, Callable[[Reply], object] | None] = (0, None)
        self.process: subprocess.Popen[bytes] | None = None

    def ask(self, game: str, state: Any, deliver: Callable[[Reply], object]) -> int:
        """Begin on the odds of this state, in place of any others. Gives the number of the request."""
        number = self._newest[0] + 1
        self._newest, outbox = (number, deliver), self._outbox
        request = pickle.dumps((number, registry.GAMES[game].module, state))
        if outbox is None:
            outbox = self._outbox = SimpleQueue()
            Thread(target=self._listen, args=(outbox,), daemon=True).start()
        outbox.put(request)
        return number

    def cancel(self, number: int) -> None:
        if self._newest[0] == number and (outbox := self._outbox):
            self._newest = (number, None)
            outbox.put(pickle.dumps((number, "", None)))

    def _listen(self, outbox: SimpleQueue[bytes]) -> None:
        command = [sys.executable, "-P", "-c", _START, *filter(None, sys.path)]
        pipe, error = subprocess.PIPE, "The process that works them out has stopped."
        try:
            with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL) as process:
                self.process = process
                assert process.stdin and process.stdout
                Thread(target=_send, args=(outbox, process.stdin), daemon=True).start()
                with suppress(EOFError, pickle.UnpicklingError):
                    while True:
                        number, reply = pickle.load(process.stdout)
                        wanted, deliver = self._newest
                        if number == wanted and deliver:
                            deliver(reply)
        except OSError as failure:
            error = f"The process that works them out cannot run: {failure.strerror or failure}."
        self._outbox = None
        outbox.put(b"")
        if deliver := self._newest[1]:
            deliver(Reply(done=True, error=error))


def _send(outbox: SimpleQueue[bytes], pipe: IO[bytes]) -> None:
    with suppress(OSError, ValueError):
        while request := outbox.get():
            pipe.write(request)
            pipe.flush()


def serve() -> None:
    """The worker's end."""
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    inbox: SimpleQueue[tuple[int, str, Any]] = SimpleQueue()
    Thread(target=_receive, args=(inbox,), daemon=True).start()
    while True:
        number, module, state = inbox.get()
        if not module or not inbox.empty():
            continue
        last = Reply(done=True)
        try:
            for panels in import_module(module).AUTOMATON.odds(state):
                _reply(number, Reply(panels))
                last = Reply(panels, done=True)
                if not inbox.empty():
                    break
        except Exception as error:
            last = Reply(done=True, error=log_error(error, "working out the odds"))
        _reply(number, last)


def _receive(inbox: SimpleQueue[tuple[int, str, Any]]) -> None:
    try:
        while True:
            inbox.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)  # The app has gone, so nobody waits for the figure in hand.


def _reply(number: int, reply: Reply) -> None:
    try:
        pickle.dump((number, reply), sys.stdout.buffer)
        sys.stdout.buffer.flush()
    except OSError:
        os._exit(0)


WORKER = OddsWorker()
