"""Judge one file that somebody has handed over, without asking them what it is."""

from dataclasses import replace
from pathlib import Path
from typing import Literal, NamedTuple

from menace_kit.verify import PrintedKit, Report, TypedRow, Unusable, read_kit, read_positions
from menace_kit.verify.report import USE_AGAINST, Fault

Extent = Literal["whole", "part", "sheet"]

OTHER_SHEETS_MISSING = ("verdict.missing.sheet", "verdict.missing.contents")


class FileVerdict(NamedTuple):
    """A verdict holds the verifier's report on a file, or else the reason why there is none."""

    name: str
    extent: Extent  # how much of a kit the file was taken for
    report: Report | None = None
    refusal: Fault | None = None

    @property
    def ok(self) -> bool:
        return bool(self.report and self.report.ok)

    @property
    def is_scan(self) -> bool:
        """Whether the file has no text to prove, and can only be compared with its kit."""
        return bool(self.refusal and USE_AGAINST in self.refusal.notes)


def _is_one_whole_sheet(kit: PrintedKit) -> bool:
    present = {sheet for sheet, pages in kit.sheets.items() if pages}
    return len(present) == 1 and present == kit.whole


def _as_one_sheet(path: Path, kit: PrintedKit, as_whole_kit: Report) -> Report:
    """Report on a sheet, which may lack the rest of its kit but none of its own rows."""
    own_faults = [fault for fault in as_whole_kit.faults if fault.key not in OTHER_SHEETS_MISSING]
    # Labels can be printed again for any choice of boxes, so a sheet of them may hold only a few.
    if own_faults and "labels" not in kit.whole:
        return replace(as_whole_kit, faults=own_faults)
    return read_kit(path, partial=True)[0]


def verdict_on(path: Path, partial: bool) -> FileVerdict:
    """Verify a folder, a PDF or a table. A PDF of one whole sheet is judged as that sheet."""
    extent: Extent = "part" if partial else "whole"
    try:
        report, kit = read_kit(path, partial)
    except Unusable as error:
        return FileVerdict(path.name, extent, refusal=error.fault)
    if not partial and path.is_file() and kit and _is_one_whole_sheet(kit):
        return FileVerdict(path.name, "sheet", _as_one_sheet(path, kit, report))
    return FileVerdict(path.name, extent, report)


def is_lookup_table(path: Path) -> bool:
    """Tell a lookup table from a list of boxes, by whether most of its rows give a transform."""
    try:
        rows = [entry for entry in read_positions(path) if isinstance(entry, TypedRow)]
    except Unusable:
        return False
    return sum(row.transform is not None for row in rows) > len(rows) / 2
