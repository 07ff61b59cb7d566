"""`python -m tests.toy_cli`: the command line, with the toy automaton registered."""

import sys

from rival import cli
from rival.games import registry

if __name__ == "__main__":
    registry.GAMES["toy"] = registry.Listing("Pebble Duel", "tests.toy")
    sys.exit(cli.main())
