"""Pages to the contents of files, by their paths inside the kit's folder."""

from collections.abc import Sequence

from menace_kit.jobs.build.laser import laser_files
from menace_kit.jobs.build.tables import csv_files
from menace_kit.kit import Kit
from menace_kit.kit.storing import kit_toml
from menace_kit.page.shapes import Page, layer_of, suits_both_sides
from menace_kit.render.cut import for_cutter
from menace_kit.render.pdf import Press, to_pdf
from menace_kit.render.png import to_pngs
from menace_kit.render.svg import to_svg
from menace_kit.sheets.catalogue import sheets_of

Files = dict[str, bytes]


def on_both_sides(kit: Kit, pages: Sequence[Page]) -> bool:
    return kit.settings.two_sided and suits_both_sides(pages)


def sheet_pdf(kit: Kit, pages: Sequence[Page], press: Press | None = None) -> bytes:
    title = f"{kit.title}: {pages[0].title}"
    return (press or Press(pages)).pdf(pages, title, two_sided=on_both_sides(kit, pages))


def _picture_files(name: str, pages: Sequence[Page], png: bool) -> Files:
    files = {}
    for n, page in enumerate(pages, 1):
        files[f"svg/{name}-{n:02}.svg"] = to_svg(page)
        if page.one_sided and "regmarks" in map(layer_of, page.shapes):
            files[f"cut/{name}-{n:02}.svg"] = to_svg(for_cutter(page))
    if png:
        pictures = to_pngs(to_pdf(pages, ""))  # with no blank backs
        files |= {f"png/{name}-{n:02}.png": picture for n, picture in enumerate(pictures, 1)}
    return files


def sheet_files(kit: Kit, name: str, pages: Sequence[Page], png: bool) -> Files:
    return {f"{name}.pdf": sheet_pdf(kit, pages)} | _picture_files(name, pages, png)


def kit_files(kit: Kit, png: bool) -> tuple[dict[str, list[Page]], Files]:
    """The pages of each PDF, by its name, and every file."""
    wanted = sheets_of(kit)
    pages: dict[str, list[Page]] = {sheet.name: [] for sheet in wanted}
    files: Files = {}
    press = Press()
    for sheet in sorted(wanted, key=lambda sheet: sheet.forecast):
        pages[sheet.name] = sheet.pages(kit)
        if sheet.in_kit:
            press.add(pages[sheet.name])
            files |= _picture_files(sheet.name, pages[sheet.name], png)
        else:
            files |= sheet_files(kit, sheet.name, pages[sheet.name], png)
    names = [sheet.name for sheet in wanted if sheet.in_kit]
    files |= {f"{name}.pdf": sheet_pdf(kit, pages[name], press) for name in names}
    bound = [page for name in names for page in pages[name]]
    files["kit.pdf"] = press.pdf(bound, kit.title, two_sided=on_both_sides(kit, bound))
    files |= laser_files(kit) | csv_files(kit) | {"kit.toml": kit_toml(kit).encode()}
    return {"kit": bound} | pages, files
