"""Rival runs the opponent of a solo board game.

The supported interfaces are the command line, the JSON lines and the file formats.
`__version__` is the only public Python name: every module is internal.
"""

__version__ = "1.0.0"
__all__ = ["__version__"]
