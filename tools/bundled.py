"""What the bundle runs. It starts itself again for each worker process, and `freeze_support` tells those apart."""

import multiprocessing
import sys

if __name__ == "__main__":
    multiprocessing.freeze_support()

    from ethnos.cli import main

    sys.exit(main())
