"""Where page/app-worker.js enters Python."""

import pickle
from collections.abc import Callable
from typing import Any

from rival.ui.odds_worker import WORKER, Channel, Replied
from rival.ui.web.tab import Tab


def open_tab(send: Callable[[str], object], start_odds: Any, resume: bool) -> Tab:
    def start_worker(replied: Replied, stopped: Callable[[str], None]) -> Channel:
        from pyodide.ffi import create_proxy  # type: ignore[import-not-found]

        post = start_odds(
            create_proxy(lambda reply: replied(*pickle.loads(bytes.fromhex(reply)))),
            create_proxy(lambda: stopped("The browser has stopped the worker that works them out.")),
        )
        return lambda request: post(request.hex())

    WORKER.start = start_worker
    return Tab(send, resume)
