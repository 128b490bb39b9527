"""Time a piece of work by the clock, or a whole command from outside its process."""

import os
import subprocess
import sys
import time
from pathlib import Path

CHECKOUT = Path(__file__).parents[3]
COMMAND = (sys.executable, "-m", "menace_kit")


def environment(code=CHECKOUT):
    """Compiled code is kept, as it is in an installed package."""
    return os.environ | {"PYTHONPATH": str(code), "PYTHONDONTWRITEBYTECODE": ""}


def seconds(work, *arguments, **options):
    started = time.perf_counter()
    work(*arguments, **options)
    return time.perf_counter() - started


def run(words, folder, code=CHECKOUT):
    """Run a command, which must succeed. One that asks for a move is told to stop."""
    done = subprocess.run(
        [*COMMAND, *words.split()],
        cwd=folder,
        env=environment(code),
        input="q\n",
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, f"{words}:\n{done.stdout}{done.stderr}"


def shown(time_taken):
    return f"{time_taken:.1f} s" if time_taken >= 0.95 else f"{1000 * time_taken:.0f} ms"
