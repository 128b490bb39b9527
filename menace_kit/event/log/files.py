"""A log's file, as a spreadsheet or a person saved it, cut into lines of cells."""

import csv
import io
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, partial
from itertools import islice
from pathlib import Path

import charset_normalizer

from menace_kit.errors import KitError, within
from menace_kit.event.log.accents import READ_AS
from menace_kit.event.log.cells import holds_moves
from menace_kit.event.log.workbook import read_tabs

LARGEST_FILE = 20_000_000  # bytes
MOST_ROWS = 200_000
MOST_COLUMNS = 1_000  # with anything in them
MOST_SEPARATORS = 4_000_000  # in a text file, since even an empty cell takes time and memory
DELIMITERS = ",;\t|"
ZIP, OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"

Line = tuple[int, list[str]]  # its number, from 1, and its cells
Grid = Callable[[], Iterator[Line]]


def _is_a_row(text: str, delimiter: str) -> bool:
    first, separated, _ = text.partition(delimiter)
    return bool(separated) and (first.strip().isdecimal() or holds_moves(text))


def _split(text: str, delimiter: str) -> Iterator[Line]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            # A cell may run over lines, but one that holds rows has swallowed games.
            run_over = (part for cell in cells for part in cell.split("\n")[1:])
            if reader.line_num > line and any(_is_a_row(part, delimiter) for part in run_over):
                raise KitError("log.open_quote").within("", line)
            yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        raise KitError("log.long_cell").within("", line) from None


def _tidy(cell: str) -> str:
    """The kit's settings stay as they are."""
    return cell if cell.startswith("{") else unicodedata.normalize("NFKC", cell).strip()


def _tidied(lines: Iterable[Line]) -> Iterator[Line]:
    for line, cells in lines:
        if line > MOST_ROWS:
            raise KitError("log.too_long", most_rows=MOST_ROWS)
        if any(islice(cells, MOST_COLUMNS, None)):
            raise KitError("log.too_wide", most=MOST_COLUMNS)
        yield line, [cell and _tidy(cell) for cell in cells[:MOST_COLUMNS]]


def _unwrapped(lines: Iterable[Line]) -> Iterator[Line]:
    """A spreadsheet that expects semicolons puts each line of a CSV file into its first column."""
    for line, cells in lines:
        wrapped = cells and cells[0].count(",") > 1 and not any(cells[1:])
        yield line, next(_split(cells[0], ","))[1] if wrapped else cells


def _text_lines(text: str, delimiter: str) -> Iterator[Line]:
    lines = _split(text, delimiter)
    return _tidied(_unwrapped(lines) if delimiter == "," else lines)


def _tab_lines(rows: list[list[str]]) -> Iterator[Line]:
    lines = enumerate(rows, 1)
    return _tidied(_unwrapped(lines) if rows and len(rows[0]) == 1 else lines)


class LogFile:
    def __init__(self, name: str, content: bytes) -> None:
        self.name, self._content = name, content

    @staticmethod
    def at(path: Path) -> "LogFile":
        try:
            with path.open("rb") as file:
                return LogFile(str(path), file.read(LARGEST_FILE + 1))
        except OSError as error:
            raise KitError("files.cannot_read", reason=error.strerror).within(path) from None

    @cached_property
    def tabs(self) -> dict[str, list[Grid]]:
        """By name, each with the ways that it might be cut up. Text has one tab, with no name."""
        with within(self.name):
            if len(self._content) > LARGEST_FILE:
                raise KitError("log.too_large", most=LARGEST_FILE // 10**6)
            if self._content.startswith((ZIP, OLD_EXCEL)):
                tabs = read_tabs(self._content)
                return {name: [partial(_tab_lines, rows)] for name, rows in tabs.items()}
            if any(self._content.count(each.encode()) > MOST_SEPARATORS for each in DELIMITERS):
                raise KitError("log.too_many_cells", most=MOST_SEPARATORS)
            found = charset_normalizer.from_bytes(self._content, threshold=1, cp_isolation=READ_AS)
            if (text := found.best()) is None:
                raise KitError("log.not_text")
            return {"": [partial(_text_lines, str(text), each) for each in DELIMITERS]}
