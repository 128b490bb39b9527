"""CSV files that both scripts and spreadsheets read."""

import csv
from collections.abc import Iterable, Sequence
from io import StringIO


def csv_file(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    file = StringIO()
    csv.writer(file, lineterminator="\n").writerows([header, *rows])
    text = file.getvalue()
    # Excel needs a byte-order mark for anything beyond ASCII. Otherwise scripts are spared it.
    return text.encode("ascii" if text.isascii() else "utf-8-sig")


def as_text(words: str) -> str:
    """Keep a spreadsheet from taking a user's words for a formula."""
    return f"'{words}" if words.startswith(("=", "+", "-", "@")) else words
