"""The list of a print's sheets, by the names in their top lines.

`verify` knows what a print must hold from this list alone. A pack of several sheets prints its own.
"""

from collections.abc import Iterable, Sequence

from menace_kit.kit import Kit
from menace_kit.page.shapes import Area, Shape
from menace_kit.page.style import REGULAR, SYMBOLS, Type
from menace_kit.page.text import fitted_paragraph, paragraph, paragraph_height, text
from menace_kit.sheets.catalogue import sheets_of
from menace_kit.sheets.parts.names import printed_name

SIGN = "☰"  # starts each line of the list
TYPE = Type(REGULAR, 8)
INDENT = 4  # mm


def pack_contents(
    kit: Kit, name: str, sheets: Iterable[str], groups: int = 0, each: Sequence[str] = ()
) -> str:
    """The list for the file `name`.pdf, which has some `sheets` once and `each` for every group."""
    sheets, each = ([printed_name(kit, sheet) for sheet in part] for part in (sheets, each))
    for_groups = [f"{groups} × ({' + '.join(each)})"] if each else []
    return f"{name}.pdf = " + " + ".join([*sheets, *for_groups])


def kit_contents(kit: Kit) -> str:
    """The list for a kit's folder: the sheets in kit.pdf, and then every other file of pages."""
    sheets = sheets_of(kit)
    bound = pack_contents(kit, "kit", [sheet.name for sheet in sheets if sheet.in_kit])
    return "; ".join([bound, *(f"{sheet.name}.pdf" for sheet in sheets if not sheet.in_kit)])


def contents_height(contents: str, width: float) -> float:
    return paragraph_height(contents, TYPE, width - INDENT)


def contents_lines(contents: str, area: Area) -> list[Shape]:
    """The list shrinks to fit its area. No other words may stand on its right."""
    width = area.width - INDENT
    type = fitted_paragraph(contents, TYPE, width, area.height + 1e-6)
    lines = paragraph(area.x + INDENT, area.y, contents, type, width)
    return [*(text(area.x, line.y, SIGN, Type(SYMBOLS, type.size)) for line in lines), *lines]
