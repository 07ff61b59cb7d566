"""Where page/odds-worker.js enters Python."""

import pickle
from collections.abc import Iterator

from rival.ui.odds_worker import replies


def work_out(request: str) -> Iterator[str]:
    for reply in replies(bytes.fromhex(request)):
        yield pickle.dumps(reply).hex()
