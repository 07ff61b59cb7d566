"""`rival serve`: the same app in a browser."""

import sys
from importlib.util import find_spec

from rival.engine.errors import Refused

_EXTRA = {"textual_serve": "textual-serve", "aiohttp": "aiohttp"}


def serve(lan: bool = False, port: int | None = None) -> int:
    if missing := [package for module, package in _EXTRA.items() if find_spec(module) is None]:
        raise Refused(
            f'`rival serve` needs the optional extra "serve", and {" and ".join(missing)} cannot be found. '
            "In Rival's folder, run the line for the way that you installed it:\n"
            f'  "{sys.executable}" -m pip install ".[serve]"\n'
            '  pipx install --force ".[serve]"\n'
            '  uv tool install --force ".[serve]"\n'
            "  uv run --extra serve rival serve"
        )
    from rival.ui.web.served.server import run

    run(lan, port)
    return 0
