"""The file that an unexpected error is written to, so that the player sees a sentence and not a traceback."""

import time
import traceback

from rival import __version__
from rival.engine.errors import RivalError
from rival.storage.files import home

LARGEST = 1 << 20


def log_error(error: BaseException, doing: str) -> str:
    """Write the error down, and return a sentence that says where."""
    try:
        path = home() / "errors.log"
    except RivalError as homeless:
        return str(homeless)
    entry = f"{time.strftime('%Y-%m-%d %H:%M:%S')} Rival {__version__}, {doing}\n"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > LARGEST:
            path.replace(path.with_suffix(".old.log"))
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(entry + "".join(traceback.format_exception(error)) + "\n")
    except OSError:
        return f"The details could not be written to {path}."
    return f"The details are in {path}."
