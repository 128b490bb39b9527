"""The tabs of an .xlsx or .ods file, with each cell as text."""

import re
import zlib
from io import BytesIO
from xml.parsers import expat
from zipfile import BadZipFile, ZipFile

from menace_kit.errors import KitError

LARGEST_UNPACKED = 50_000_000  # bytes
MOST_CELLS = 2_000_000  # from A1 to the last row and column in use, over all tabs
WIDEST_ROW = 16_384  # cells, as in any spreadsheet
TABS = re.compile(r"content\.xml|xl/worksheets/[^/]+\.xml")


class _Extent:
    """Counts cells first, as calamine would take gigabytes for one stray cell in a far corner."""

    def __init__(self) -> None:
        self.earlier = self.rows = self.columns = self.row = self.column = 0
        self.written = 0  # the cells that the file lists, empty ones too

    def element(self, tag: str, attributes: dict[str, str]) -> None:
        name = tag.rpartition(":")[2]
        if name in ("table", "sheetData"):
            self.earlier += self.rows * self.columns
            self.rows = self.columns = self.row = 0
        elif name in ("row", "table-row"):
            self.row += int(attributes.get("table:number-rows-repeated", 1))
            self.row, self.column = int(attributes.get("r", self.row)), 0
        elif name in ("c", "table-cell", "covered-table-cell"):
            self.column += int(attributes.get("table:number-columns-repeated", 1))
            if place := re.fullmatch(r"([A-Z]{1,3})(\d+)", attributes.get("r", "")):
                letters = enumerate(reversed(place[1]))
                self.column = sum((ord(letter) - 64) * 26**n for n, letter in letters)
                self.row = int(place[2])
            self.written += 1
            if self.column > WIDEST_ROW or self.written > MOST_CELLS:
                raise KitError("log.too_many_cells", most=MOST_CELLS)
        if name in ("v", "is") or "office:value-type" in attributes:
            self.rows, self.columns = max(self.rows, self.row), max(self.columns, self.column)
            if self.earlier + self.rows * self.columns > MOST_CELLS:
                raise KitError("log.too_many_cells", most=MOST_CELLS)


def _check_size(content: bytes) -> None:
    with ZipFile(BytesIO(content)) as archive:
        if sum(member.file_size for member in archive.infolist()) > LARGEST_UNPACKED:
            raise KitError("log.too_large", most=LARGEST_UNPACKED // 10**6)
        tabs, extent = list(filter(TABS.fullmatch, archive.namelist())), _Extent()
        if not tabs:
            raise KitError("log.workbook")
        for name in tabs:
            parser = expat.ParserCreate()
            parser.StartElementHandler = extent.element
            parser.Parse(archive.read(name), True)


def _text(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    return str(getattr(cell, "value", cell))  # an error has its text there


def read_tabs(content: bytes) -> dict[str, list[list[str]]]:
    """Those that are not hidden, by name."""
    try:  # a browser may not have it
        from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum
    except ImportError:
        raise KitError("log.no_workbooks") from None
    try:
        _check_size(content)
        book = CalamineWorkbook.from_filelike(BytesIO(content))
        tabs = (tab.name for tab in book.sheets_metadata if tab.visible == SheetVisibleEnum.Visible)
        return {
            name: [
                list(map(_text, row))
                for row in book.get_sheet_by_name(name, load_merged_cells=False).to_python(
                    skip_empty_area=False, preserve_errors=True
                )
            ]
            for name in tabs
        }
    except (BadZipFile, CalamineError, expat.ExpatError, zlib.error, RuntimeError, ValueError):
        raise KitError("log.workbook") from None
