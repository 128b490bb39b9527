"""Open a text file or a workbook as rows of cells."""

from contextlib import suppress
from itertools import islice
from pathlib import Path

from menace_kit.errors import KitError
from menace_kit.event.log.files import DELIMITERS, LogFile

LARGEST_FILE = 2_000_000  # bytes
MOST_ROWS = 10_000
WORKBOOKS = (".xlsx", ".ods")
TABLES = (".txt", ".csv", ".tsv", *WORKBOOKS)

Sheet = list[list[str]]  # row 0 is line 1


def _cells_in_use(sheet: Sheet) -> int:
    """A line that the wrong separator has left as `,,` must not count."""
    return sum(bool(cell.strip(DELIMITERS)) for row in sheet for cell in row)


def read_sheets(path: Path) -> list[Sheet]:
    """Give each tab. Text is one tab, cut at whichever separator gives the most cells."""
    if path.stat().st_size > LARGEST_FILE:
        raise KitError("layout.not_text")
    try:
        tabs = LogFile.at(path).tabs
    except KitError as error:  # Only these sentences hold for more than a game log.
        keeps_sentence = error.problems[0].key in ("log.workbook", "log.no_workbooks")
        raise error if keeps_sentence else KitError("layout.not_text") from None
    sheets = []
    for ways in tabs.values():
        cuttings = []
        for lines in ways:
            with suppress(KitError):  # The wrong separator may leave a quote open.
                cuttings.append([cells for _, cells in islice(lines(), MOST_ROWS + 1)])
        if not cuttings or any(len(sheet) > MOST_ROWS for sheet in cuttings):
            raise KitError("layout.not_text")
        sheets.append(max(cuttings, key=_cells_in_use))
    if sum(map(len, sheets)) > MOST_ROWS:
        raise KitError("layout.not_text")
    return sheets
