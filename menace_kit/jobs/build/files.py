"""Pages to the contents of files, by their paths inside the kit's folder."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial

from menace_kit.jobs.build.laser import laser_files
from menace_kit.jobs.build.tables import csv_files
from menace_kit.kit import Kit
from menace_kit.kit.storing import kit_toml
from menace_kit.page.shapes import Page, layer_of, suits_both_sides, with_blank_backs
from menace_kit.render.cut import for_cutter
from menace_kit.render.pdf import Press
from menace_kit.render.png import to_png
from menace_kit.render.svg import to_svg
from menace_kit.settings import Settings
from menace_kit.sheets.catalogue import Sheet, all_sheets, sheets_of
from menace_kit.verify.sharing import ALONE, Crew

Files = dict[str, bytes]
Sides = list[bool]  # for each side of paper in a PDF, whether anything is printed on it


def on_both_sides(kit: Kit, pages: Sequence[Page]) -> bool:
    return kit.settings.two_sided and suits_both_sides(pages)


def sheet_pdf(kit: Kit, pages: Sequence[Page], press: Press | None = None) -> bytes:
    title = f"{kit.title}: {pages[0].title}"
    return (press or Press(pages)).pdf(pages, title, two_sided=on_both_sides(kit, pages))


def sides_of(kit: Kit, pages: Sequence[Page]) -> Sides:
    sides = with_blank_backs(pages) if on_both_sides(kit, pages) else pages
    return [bool(side.shapes) for side in sides]


def _svg_files(name: str, pages: Sequence[Page]) -> Files:
    files = {}
    for n, page in enumerate(pages, 1):
        files[f"svg/{name}-{n:02}.svg"] = to_svg(page)
        if page.one_sided and "regmarks" in map(layer_of, page.shapes):
            files[f"cut/{name}-{n:02}.svg"] = to_svg(for_cutter(page))
    return files


def _png_of(place: tuple[bytes, int]) -> bytes:
    return to_png(*place)


def png_files(files: Files, sheets: Mapping[str, Sides], crew: Crew = ALONE) -> Files:
    """Make a picture of each page in these sheets' PDFs, but not of the blank backs."""
    places = {}
    for name, sides in sheets.items():
        printed = (index for index, is_printed in enumerate(sides) if is_printed)
        for n, index in enumerate(printed, 1):
            places[f"png/{name}-{n:02}.png"] = (files[f"{name}.pdf"], index)
    return dict(zip(places, crew.map(_png_of, list(places.values())), strict=True))


def sheet_files(kit: Kit, name: str, pages: Sequence[Page], png: bool) -> Files:
    files = {f"{name}.pdf": sheet_pdf(kit, pages)} | _svg_files(name, pages)
    return files | (png_files(files, {name: sides_of(kit, pages)}) if png else {})


def _loose_sheet(settings: Settings, name: str) -> tuple[Sides, Files]:
    """Draw a sheet that is not in kit.pdf. Either process can, given only the settings."""
    kit = Kit(settings)
    pages = all_sheets()[name].pages(kit)
    cut_files = laser_files(kit) if name == "cabinet" else {}
    return sides_of(kit, pages), sheet_files(kit, name, pages, png=False) | cut_files


def _bound_sheets(kit: Kit, wanted: Sequence[Sheet]) -> tuple[dict[str, list[Page]], Files]:
    """Draw kit.pdf and the sheets in it, which share their fonts, and write the kit's tables."""
    pages: dict[str, list[Page]] = {}
    files: Files = {}
    press = Press()
    for sheet in _forecast_last(wanted):
        pages[sheet.name] = sheet.pages(kit)
        press.add(pages[sheet.name])
        files |= _svg_files(sheet.name, pages[sheet.name])
    names = [sheet.name for sheet in wanted]
    files |= {f"{name}.pdf": sheet_pdf(kit, pages[name], press) for name in names}
    bound = [page for name in names for page in pages[name]]
    files["kit.pdf"] = press.pdf(bound, kit.title, two_sided=on_both_sides(kit, bound))
    files |= csv_files(kit) | {"kit.toml": kit_toml(kit).encode()}
    return {"kit": bound} | pages, files


def _forecast_last(sheets: Iterable[Sheet]) -> list[Sheet]:
    return sorted(sheets, key=lambda sheet: sheet.forecast)


def kit_files(kit: Kit, crew: Crew = ALONE) -> tuple[dict[str, Sides], Files]:
    """Give the sides of each PDF, by its name, and every file but the PNG pictures."""
    wanted = sheets_of(kit)
    loose = [sheet.name for sheet in _forecast_last(wanted) if not sheet.in_kit]
    with crew.begin(partial(_loose_sheet, kit.settings), loose) as finish:
        bound, files = _bound_sheets(kit, [sheet for sheet in wanted if sheet.in_kit])
        drawn = finish()
    sides = {name: sides_of(kit, pages) for name, pages in bound.items()}
    for name, (its_sides, its_files) in zip(loose, drawn, strict=True):
        sides[name] = its_sides
        files |= its_files
    return {name: sides[name] for name in ("kit", *(sheet.name for sheet in wanted))}, files
