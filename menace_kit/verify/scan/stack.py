"""Check a whole stack of paper: every picture against its page, and every page accounted for."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from ..ink.lettering import Word
from ..sheets.ruler import TRUE_TO_SIZE
from .findings import Finding, Kind
from .naming import flaws_of
from .originals import Original
from .page_check import Checked, check_picture
from .pictures import Source
from .report import KitPage, PaperFault, PaperReport, Retake, Sighting

MOST_FLAWS = 10  # listed for one page; with more, the page is simply spoilt
MOST_SAMPLES = 4  # pictures that are tried in choosing a kit
RETYPED = (Kind.CHANGED, Kind.DAMAGED)


def _has_other_characters(word: Word, findings: Sequence[Finding]) -> bool:
    """Say whether most of a word was printed as something else, and not merely lost."""
    kinds = [
        finding.kind
        for finding in findings
        if abs(finding.box.middle[1] - word.y) < 1
        and word.left < finding.box.middle[0] < word.right
    ]
    # Other characters have other widths, so those beside a changed one may seem only faint.
    telling = (*RETYPED, Kind.FAINT) if Kind.CHANGED in kinds else RETYPED
    return sum(kind in telling for kind in kinds) > 2


def _from_another_kit(checked: Checked, original: Original) -> bool:
    """Another kit's code differs in most of its six characters."""
    return any(
        _has_other_characters(word, checked.findings)
        for word in original.lettering.words()
        if word.text == original.page.stamp.kit
    )


def _faults(checked: Checked, original: Original, picture: str) -> list[PaperFault]:
    page, size = original.page, checked.size
    if _from_another_kit(checked, original):
        problem = f"this page is from another kit: the code at its top is not {page.stamp.kit}."
        return [PaperFault(problem, page, picture)]
    flaws = flaws_of(checked.findings, original.regions, original.lettering.words())
    faults = [PaperFault(flaw.problem, page, picture, flaw.labels) for flaw in flaws[:MOST_FLAWS]]
    if flaws[MOST_FLAWS:]:
        faults.append(PaperFault("it has faults in other places too.", page, picture))
    if size and not size.is_true and page.stamp.sheet in TRUE_TO_SIZE:
        problem = (
            f"it was printed at {size} of its true size, going by {size.method}. "
            'Print it at "Actual size", not "Fit to page".'
        )
        faults.insert(0, PaperFault(problem, page, picture))
    return faults


def _enter(report: PaperReport, checked: Checked, picture: str) -> None:
    original, size = checked.original, checked.size
    if checked.blank:
        report.blanks.append(picture)
    elif checked.weakness:
        page = original.page if original else None
        report.retakes.append(Retake(checked.weakness, page, picture))
    elif not original:
        report.faults.append(
            PaperFault("this is not a page of this kit, or most of it is missing.", None, picture)
        )
    else:
        scale, method = ((size.across, size.down), size.method) if size else (None, "")
        exact = original.page.stamp.sheet in TRUE_TO_SIZE
        report.seen.append(
            Sighting(original.page, picture, scale, method, exact, checked.in_colour)
        )
        report.faults += _faults(checked, original, picture)


def _begun_files(met: Sequence[KitPage]) -> set[Path]:
    """Say which files were printed, given each place in them of every page that was met.

    A page that is in two files, as the shopping list is in kit.pdf and class.pdf, counts for the
    first only if nothing shows that it came from the other.
    """
    files_of: dict[tuple[str, str], list[Path]] = {}
    for page in met:
        files_of.setdefault(page.identity, []).append(page.path)
    certain = {files[0] for files in files_of.values() if len(set(files)) == 1}
    return certain | {files[0] for files in files_of.values() if certain.isdisjoint(files)}


def _account(report: PaperReport, wanted: Sequence[KitPage], partial: bool) -> None:
    judged = {sighting.page.identity for sighting in report.seen}
    # A picture that has been taken again no longer matters.
    report.retakes = [r for r in report.retakes if not (r.page and r.page.identity in judged)]
    met = judged | {retake.page.identity for retake in report.retakes if retake.page}
    report.unseen = [page for page in wanted if page.identity not in met]
    # Nobody has to print every file, but one that is begun must be whole.
    begun = _begun_files([page for page in wanted if page.identity in met])
    # While a picture is unidentified, it may be any of the pages.
    if not partial and all(retake.page for retake in report.retakes):
        report.faults += [PaperFault("it is missing.", p) for p in report.unseen if p.path in begun]


def report_on(
    pictures: Iterable[tuple[str, Checked]], wanted: Sequence[KitPage], partial: bool
) -> PaperReport:
    """Report on named pictures. Only what each one shows is kept, and not its pixels."""
    report = PaperReport()
    for name, checked in pictures:
        _enter(report, checked, name)
    _account(report, wanted, partial)
    return report


def closest_kit(sources: Sequence[Source], kits: Iterable[Sequence[Original]]) -> int | None:
    """Say which of several kits the pictures are most like, if they are like any."""
    samples = sources[:: -(-len(sources) // MOST_SAMPLES) | 1]  # odd, to step off blank backs

    def unlikeness(originals: Sequence[Original]) -> tuple[int, int, int]:
        strangers = others = findings = 0
        for source in samples:
            checked = check_picture(source.load(), originals)
            if not checked.original:
                strangers += 1
            else:
                others += _from_another_kit(checked, checked.original)
                findings += len(checked.findings)
        return strangers + others, strangers, findings

    scores = []
    for kit in kits:
        scores.append(unlikeness(kit))
        if scores[-1] < (0, 0, MOST_FLAWS):
            break
    return scores.index(min(scores)) if min(scores)[0] < len(samples) else None
