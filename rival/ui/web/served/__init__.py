"""`rival serve`: the same app in a browser."""

import sys
from importlib.util import find_spec

from rival.engine.errors import Refused


def serve(lan: bool, port: int | None) -> None:
    if find_spec("aiohttp") is None:
        raise Refused(
            '`rival serve` needs the optional extra "serve", and aiohttp cannot be found. '
            "In Rival's folder, run the line for the way that you installed it:\n"
            f'  "{sys.executable}" -m pip install ".[serve]"\n'
            '  pipx install --force ".[serve]"\n'
            '  uv tool install --force ".[serve]"\n'
            "  uv run --extra serve rival serve"
        )
    from rival.ui.web.served.server import run

    run(lan, port)
