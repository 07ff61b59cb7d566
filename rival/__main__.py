"""`python -m rival`."""

import sys

from rival.cli import main

if __name__ == "__main__":
    sys.exit(main())
