"""A kit's folder holds each page up to three times, and every copy must be sound."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from .cabinet.proof import prove_cut_files
from .checks.colours import same_colour
from .checks.printed_kit import Page, PrintedKit, contents_of
from .checks.whole_kit import check_kit, distinct
from .copies import BOUND, Copies, Copy, flat, read_copies, sheet_of
from .files import check_pages, refusal_of
from .report import Fault, Place, Report, Unusable
from .sharing import Crew
from .sheets.contents import Contents
from .sheets.facts import Reading
from .sheets.names import name_of


def _agree(first: Reading, second: Reading) -> bool:
    """Whether two copies of a page say the same, allowing for another program's rounding."""
    if first is second:
        return True
    contents = [
        replace(r, text=" ".join(sorted(r.text.split())), swatches=[]) for r in (first, second)
    ]
    inks = (sorted(r.swatches, key=lambda s: s.mark) for r in (first, second))
    return (
        contents[0] == contents[1]
        and len(first.swatches) == len(second.swatches)
        and all(same_colour(a.rgb, b.rgb) for a, b in zip(*inks, strict=True))
    )


def _sheet_faults(main: Copy, sheet: str, pages: list[Page], partial: bool) -> list[Fault]:
    """A sheet that differs from the main copy is checked in its place, to find out how."""
    originals = {page.reading.stamp: page for page in main.get(sheet, []) if sheet_of(page)}
    pages = [page for page in pages if not page.reading.blank]
    differing = {
        page.place: originals.get(page.reading.stamp)
        for page in pages
        if not (
            page.reading.stamp in originals
            and _agree(page.reading, originals[page.reading.stamp].reading)
        )
    }
    if not differing and len(pages) == len(originals) == len(
        {page.reading.stamp for page in pages}
    ):
        return []
    mixed = [*pages, *flat({name: kept for name, kept in main.items() if name != sheet})]
    faults = check_kit(mixed, partial)[0].faults if any(map(sheet_of, mixed)) else []
    blamed = {fault.place for fault in faults}
    return faults + [
        Fault(
            place,
            "verdict.page.differs",
            {"other": original.place.phrase if original else "kit.pdf"},
        )
        for place, original in differing.items()
        if originals and place not in blamed
    ]


def _missing(copies: Copies, folder: Path) -> Iterator[Fault]:
    """A kind of copy may be absent, but one that is there must have every sheet that is listed."""
    if not (contents := copies.contents):
        return
    has_pdfs = bool(copies.whole or copies.singles)
    has_singles = any(sheet in copies.singles for sheet in contents.sheets)
    for name in (*contents.sheets, *contents.files):
        file = f"{name}.pdf"
        if not (folder / file).is_file():
            if has_singles or (has_pdfs and name in contents.files):
                yield Fault(Place(file), "verdict.missing.file", {})
        elif file not in copies.unreadable and not _holds(name, copies.singles[name]):
            yield Fault(Place(file), "verdict.missing.sheet", {"sheet": name_of(name)})
        if copies.drawings and not _holds(name, copies.drawings.get(name, [])):
            yield Fault(Place("svg"), "verdict.missing.sheet", {"sheet": name_of(name)})


def _holds(name: str, pages: list[Page]) -> bool:
    """Whether some pages are of the sheet, or of the pack, that has this name."""
    contents = contents_of(pages)
    is_that_pack = contents.name == name if contents else _is_pack(name, pages)
    return is_that_pack or name in map(sheet_of, pages)


def _is_pack(name: str, pages: list[Page]) -> bool:
    """A pack, such as class.pdf, holds several sheets and is named for none of them."""
    sheets = set(map(sheet_of, pages)) - {""}
    return len(sheets) > 1 and name not in sheets


def _check_pack(
    name: str, copies: list[list[Page]], kit: PrintedKit, report: Report
) -> list[Fault]:
    """A pack is a kit by itself, and must be the folder's kit. `report` gains its proof."""
    first, *others = copies
    if not any(map(sheet_of, first)):
        return [refusal_of(first, first[0].place.file).fault]
    its, pack = check_kit(first, kit.partial)
    faults = its.faults
    report.take_in(its)
    if pack.code != kit.code:
        codes = {"found": f"{pack.name} kit {pack.code}", "expected": f"{kit.name} kit {kit.code}"}
        faults.append(Fault(Place(first[0].place.file), "verdict.page.other_kit", codes))
    for pages in others:
        faults += _sheet_faults({name: first}, name, pages, kit.partial)
    return faults


def _main_copy(kinds: list[Copy], contents: Contents | None) -> Copy:
    """The first kind of copy. Extra sheets are not in kit.pdf, so their first copy stands in."""
    main, bound = dict(kinds[0]), contents.sheets if contents else ()
    for copy in kinds[1:]:
        main |= {name: pages for name, pages in copy.items() if name not in (*bound, *main)}
    return main


def verify_folder(folder: Path, partial: bool, crew: Crew) -> tuple[Report, PrintedKit | None]:
    """Other files in the folder, the CSV files among them, are neither read nor judged."""
    copies = read_copies(folder, crew)
    whole, faults = copies.whole, list(copies.unreadable.values())
    loose = (copies.singles, copies.drawings)
    names = [name for copy in loose for name, pages in copy.items() if _is_pack(name, pages)]
    packs = {name: [copy[name] for copy in loose if name in copy] for name in names}
    singles, drawings = ({n: pages for n, pages in c.items() if n not in packs} for c in loose)
    kinds = [copy for copy in (whole, singles, drawings) if any(map(sheet_of, flat(copy)))]
    if packs and not kinds:
        kinds = [{names[0]: packs[names[0]][0]}]
    if not kinds:
        if faults:
            return Report(faults=faults), None
        if pages := [*flat(whole), *flat(singles)]:
            raise refusal_of(pages, pages[0].place.file)
        raise Unusable("verdict.refused.no_pages", Place(str(folder)))
    main = _main_copy(kinds, copies.contents)
    report, kit = check_pages(flat(main), str(folder), partial)

    faults += report.faults
    if whole and whole is not kinds[0]:
        faults.append(refusal_of(flat(whole), BOUND).fault)
    for sheet, pages in (*singles.items(), *drawings.items()):
        if pages is not main.get(sheet):
            faults += _sheet_faults(main, sheet, pages, partial)
    for name, copies_of_pack in packs.items():
        faults += _check_pack(name, copies_of_pack, kit, report)
    if not partial:
        faults += _missing(copies, folder)
    if not faults and prove_cut_files(kit, folder):
        report.proved.append("cabinet_laser")
        report.not_proved.remove("cabinet")
    report.faults = distinct(faults or kit.faults)
    return report, kit
