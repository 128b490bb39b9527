"""What several jobs share: saving a file safely, and using a second process."""

from pathlib import Path

PathLike = str | Path
