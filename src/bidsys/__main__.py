"""`python -m bidsys`."""

import sys

from bidsys.cli import main

if __name__ == "__main__":
    sys.exit(main())
