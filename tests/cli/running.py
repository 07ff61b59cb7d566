"""The command line run inside the test's own process, with its input given and its output caught."""

import io
import json
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

from rival import cli


class Ran(NamedTuple):
    status: int
    out: str
    err: str


def rival(*args, lines=()):
    data = b"".join((line if isinstance(line, bytes) else line.encode()) + b"\n" for line in lines)
    out, err, typed = io.StringIO(), io.StringIO(), io.TextIOWrapper(io.BytesIO(data), "utf-8")
    with redirect_stdout(out), redirect_stderr(err), patch.object(sys, "stdin", typed):
        try:
            status = cli.main(list(map(str, args)))
        except SystemExit as leaving:
            status = leaving.code
    return Ran(status, out.getvalue(), err.getvalue())


def json_lines(*args, lines=()):
    ran = rival(*args, "--json", lines=lines)
    assert (ran.status, ran.err) == (0, "")
    return [json.loads(line) for line in ran.out.splitlines()]
