"""`rival serve`: the same app in a browser."""

from importlib.util import find_spec

from rival.engine.errors import Refused

_EXTRA = {"textual_serve": "textual-serve", "segno": "segno"}


def serve(lan: bool = False, port: int | None = None) -> int:
    if missing := [package for module, package in _EXTRA.items() if find_spec(module) is None]:
        raise Refused(
            f'`rival serve` needs the optional extra "serve", and {" and ".join(missing)} cannot be found. '
            "In Rival's folder, install it with: pip install '.[serve]'"
        )
    from rival.ui.web.served.server import run

    run(lan, port)
    return 0
