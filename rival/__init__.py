"""Rival runs the opponent of a solo board game.

The supported interfaces are the command line, the JSON lines and the file formats.
`__version__` is the only public Python name: every module is internal.
"""

import sys

# Building reads the version from here, so an old Python is told at once, before pip searches for minutes.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Rival needs Python 3.11 or later. The README shows how uv brings its own.")

__version__ = "1.2.0"
__all__ = ["__version__"]
