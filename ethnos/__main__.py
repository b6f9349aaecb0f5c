"""`python -m ethnos`."""

import sys

from ethnos.cli import main

if __name__ == "__main__":
    sys.exit(main())
