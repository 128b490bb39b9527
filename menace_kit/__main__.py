"""Where the command starts."""

import atexit
import gc
import os
import sys


def run() -> None:
    # Tables and pages are many small objects with no cycles. Collecting as often as usual, and once
    # more at the end, would add a tenth to the time. Looking for pydantic's plugins is slow too.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    # The arrays are too small to share out, and idle threads would spin on the second core.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        from menace_kit.cli import main  # in here, so that an early Ctrl-C is quiet too

        main(prog_name="menace-kit")
    except KeyboardInterrupt:
        sys.exit("\nAborted!")


if __name__ == "__main__":
    run()
