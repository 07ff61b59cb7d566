"""The command line. It only picks a command: each is imported when it is needed, and may give a status."""

import errno
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from pkgutil import resolve_name

from rival.cli.arguments import PLAY, parse
from rival.engine.errors import RivalError
from rival.storage.error_log import log_error
from rival.ui.text.terminal import prepare_output, printable

INTERRUPTED = 130
PIPE_CLOSED = 141
_SAVED = " Every step that was shown is saved."


def main(argv: Sequence[str] | None = None) -> int:
    prepare_output()
    if sys.stdout is None:
        return _fail("Standard output is closed, so Rival has nowhere to write.")
    playing = False
    try:
        try:
            args = parse(argv)
            playing = args.run == PLAY
            return resolve_name(args.run)(args) or 0
        finally:
            sys.stdout.flush()
    except RivalError as error:
        return _fail(str(error))
    except KeyboardInterrupt:
        return _fail(f"Stopped.{_SAVED}" if playing else "Stopped.", INTERRUPTED)
    except OSError as error:
        _drop_output()
        if _is_closed_pipe(error):
            # A listing cut short by `head` is no failure worth a message.
            return _fail(f"The output was closed.{_SAVED}", PIPE_CLOSED) if playing else PIPE_CLOSED
        return _fail(f"{error.filename or 'Input or output failed'}: {error.strerror or error}.")
    except Exception as error:
        return _fail(
            f"Rival hit an error of its own. Your games are safe. {log_error(error, 'in a command')}"
        )


def _fail(message: str, status: int = 1) -> int:
    with suppress(OSError):
        print(printable(message), file=sys.stderr)
    return status


def _is_closed_pipe(error: OSError) -> bool:
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)


def _drop_output() -> None:
    """Keep Python from complaining, as it exits, about output that can no longer be written."""
    with suppress(OSError, ValueError, AttributeError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
