"""Where page/app-worker.js and page/odds-worker.js enter Python."""

import pickle
from collections.abc import Callable, Iterator
from typing import Any

from rival.ui.odds_worker import WORKER, Channel, Replied, replies


def open_tab(send: Callable[[str], object], start_odds: Any, resume: bool) -> object:
    from pyodide.ffi import create_proxy  # type: ignore[import-not-found]

    from rival.ui.web.tab import Tab  # The odds start sooner without it.

    def start_worker(replied: Replied, stopped: Callable[[str], None]) -> Channel:
        post = start_odds(
            create_proxy(lambda reply: replied(*pickle.loads(bytes.fromhex(reply)))),
            create_proxy(lambda: stopped("The browser has stopped the worker that works them out.")),
        )
        return lambda request: post(request.hex())

    WORKER.start = start_worker
    return Tab(send, resume)


def work_out(request: str) -> Iterator[str]:
    for reply in replies(bytes.fromhex(request)):
        yield pickle.dumps(reply).hex()
