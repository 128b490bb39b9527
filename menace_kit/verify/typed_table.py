"""Read a lookup table or a list of positions made elsewhere: CSV, or lines as people type them."""

import csv
import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from pathlib import Path
from typing import NamedTuple

from .report import Fault, Place, Unusable

LARGEST_FILE = 2_000_000  # bytes; a whole table is 100 kB at most
LONGEST_LINE = 300
MOSTLY = 0.9  # of its lines: a file with so many lookup rows is a lookup table
# Among all encodings, a table's few letters are too little to tell which one has "…" where.
ENCODINGS = ["utf_8", "utf_16", "cp1252", "cp1250"]

SQUARE = r"[.oOxX0_\-qQkK]"
ONE_RUN = rf"{SQUARE}{{8,9}}"  # minicheckers has eight squares
IN_ROWS = rf"{SQUARE}{{3}}(?:[ /|]+{SQUARE}{{3}}){{2}}"
SPACED = rf"{SQUARE}(?: {SQUARE}){{8}}"
POSITION = re.compile(rf"(?<![\w.\-])(?:{ONE_RUN}|{IN_ROWS}|{SPACED})(?![\w.\-])")
NAMED = {
    "box": re.compile(r"\b(?:match)?box(?:\s*(?:number|no)\b)?[^\w]*(\w+)", re.IGNORECASE),
    "transform": re.compile(
        r"\b(?:trans[a-z]*|t)(?:\s*(?:number|no)\b)?[^\w]*(\d+)", re.IGNORECASE
    ),
}
SQUARES = re.compile(r"\b(?:squares?|beads?|moves)\b[^\w]*((?:\d[ ,;/+>→\-]*)+)", re.IGNORECASE)
HEADINGS = {
    "position": "position|board|state|picture",
    "box": r"box|number|\bno\b|label|^#$",
    "transform": "trans",
    "squares": "square|bead|moves",
}
AS_PRINTED = str.maketrans("0_-", "O..", " /|")

Fields = dict[str, str]  # by the names in HEADINGS
Columns = tuple[str, dict[str, int]]  # the separator, and where each field is


class TypedRow(NamedTuple):
    line: int
    board: str
    box: str | None = None
    transform: int | None = None
    squares: tuple[int, ...] | None = None  # that have beads, or where each move starts and ends


def _heading(line: str, needed: set[str]) -> Columns | None:
    """If this line names the columns."""
    for separator in ",;\t|":
        cells = next(csv.reader([line.lower()], delimiter=separator), [])
        found: dict[str, int] = {}
        for name in ("position", "transform", "squares", "box"):  # "transform number" is no box
            options = [n for n, cell in enumerate(cells) if re.search(HEADINGS[name], cell.strip())]
            free = [n for n in options if n not in found.values()]
            if free:
                found[name] = min(free, key=lambda n: name not in cells[n])
        if len(found) > 1 and (found.keys() >= needed or found.keys() >= {"position", "squares"}):
            return separator, found
    return None


def _from_columns(line: str, columns: Columns) -> Fields | None:
    separator, places = columns
    cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    last = max(places.values())
    if places.get("squares") == last:  # they may have the separator between them
        cells[last:] = [
            " ".join([*cells[last : last + 1], *takewhile(str.isdecimal, cells[last + 1 :])])
        ]
    fields = {name: "".join(cells[n : n + 1]).strip(" '#=\"") for name, n in places.items()}
    return fields if POSITION.fullmatch(fields["position"]) else None


def _from_words(line: str, needed: set[str]) -> Fields | None:
    """Unnamed numbers are a box and a transform. In a list, a box may lead, with squares after."""
    position = POSITION.search(line)
    if not position:
        return None
    fields = {"position": position[0]}
    before, after = line[: position.start()], line[position.end() :]
    for name, pattern in (("squares", SQUARES), *NAMED.items()):
        if match := pattern.search(f"{before} {after}"):
            fields[name] = match[1]
            before, after = pattern.sub(" ", before), pattern.sub(" ", after)
    lacking = [name for name in NAMED if name not in fields]
    plain = re.findall(r"\w+(?:\.0+\b)?", after) if lacking else []
    leading = re.findall(r"\d+(?:\.0+\b)?", before) if "box" in lacking else []
    if len(leading) == 1 and not plain:
        fields["box"] = leading[0]
    elif len(leading) == 1 and "transform" not in needed:
        fields |= {"box": leading[0], "squares": " ".join(plain)}
    elif len(plain) <= len(lacking):
        fields |= dict(zip(lacking, plain, strict=False))
    else:
        return None
    return fields


def _side_by_side(line: str) -> list[str]:
    """A line of a table that was set in several columns, as one piece for each row."""
    starts = [0, *[match.start() for match in POSITION.finditer(line)][1:], len(line)]
    return [line[start:end] for start, end in pairwise(starts)]


def _row(number: int, fields: Fields | None, needed: set[str]) -> TypedRow | None:
    if not fields or not all(map(fields.get, needed)):
        return None
    # A spreadsheet may write 7 as 7.0 or 007.
    box, transform = (re.sub(r"^0+(?=\d)|[.,]0+$", "", fields.get(name, "")) for name in NAMED)
    squares = re.sub(r"\.0+$|[ ,;/+>→\-]", "", fields.get("squares", ""))
    if "transform" in needed and not squares.isdecimal():
        squares = ""  # a lookup's other columns are notes
    if not all(digits.isdecimal() for digits in (transform, squares) if digits):
        return None
    return TypedRow(
        number,
        fields["position"].upper().translate(AS_PRINTED),
        box.upper() or None,
        int(transform) if transform else None,
        tuple(map(int, squares)) or None,
    )


def _is_meant_as_a_row(line: str, in_columns: bool) -> bool:
    """Tells a row with a slip in it from a title such as "--- Move 2 ---"."""
    # A run of squares with a mark and a gap in it, allowing for one wrong key.
    runs = re.findall(r"[.ox0_\-]*[.ox_\-].?[.ox0_\-]{3,}", re.sub(r"[ /|]", "", line.lower()))
    has_board = any(
        len(run) >= 6 and set(run) & set("ox") and set(run) & set("._-") for run in runs
    )
    numbers = len(re.findall(r"\d+", line))
    has_numbers = numbers >= 2 if in_columns else bool(NAMED["transform"].search(line))
    signs = has_board or has_numbers or (numbers and POSITION.search(line))
    return bool(signs) and not re.match(r"\s*(#|total\b)", line, re.IGNORECASE)


def _lines(path: Path) -> list[str]:
    if path.stat().st_size > LARGEST_FILE:
        raise Unusable(
            "verdict.refused.too_large", Place(path.name), megabytes=LARGEST_FILE // 10**6
        )
    import charset_normalizer  # here, since building a kit has no use for it

    decoded = charset_normalizer.from_bytes(path.read_bytes(), threshold=9, cp_isolation=ENCODINGS)
    if (best := decoded.best()) is None or "\0" in str(best):
        raise Unusable("verdict.refused.not_text", Place(path.name))
    # NFKC undoes a word processor's "…" and its no-break spaces.
    return unicodedata.normalize("NFKC", str(best)).splitlines()


def _read(
    name: str, lines: Sequence[str], needed: set[str], complaint: str
) -> Iterator[TypedRow | Fault]:
    """Titles, headings, notes and empty rows are passed over. A mistyped row is a fault."""
    columns = None
    for number, whole in enumerate(lines, 1):
        whole = whole[:LONGEST_LINE].lstrip("\ufeff")
        for line in [whole] if columns else _side_by_side(whole):
            fields = _from_columns(line, columns) if columns else _from_words(line, needed)
            if row := _row(number, fields, needed):
                yield row
            elif _is_meant_as_a_row(line, bool(columns)):
                yield Fault(Place(name, line=number), complaint, {"text": f"{line.strip()!r:.80}"})
            else:
                columns = _heading(line, needed) or columns


def _table_in(name: str, lines: Sequence[str]) -> list[TypedRow | Fault]:
    return list(_read(name, lines, {"position", "box", "transform"}, "verdict.table.bad_row"))


def read_table(path: Path) -> list[TypedRow | Fault]:
    """Read a lookup table, in which every row has a box and a transform. Raises Unusable."""
    return _table_in(path.name, _lines(path))


def positions_in(name: str, lines: Sequence[str]) -> list[TypedRow | Fault]:
    """Read a lookup table, or else positions that may have box numbers and squares."""
    table = _table_in(name, lines)
    if sum(isinstance(entry, TypedRow) for entry in table) > MOSTLY * len(table):
        return table
    return list(_read(name, lines, {"position"}, "verdict.table.bad_position"))


def read_positions(path: Path) -> list[TypedRow | Fault]:
    """Read the positions in a text file. Raises Unusable."""
    return positions_in(path.name, _lines(path))
