"""What scans and photos show, for a person and for a script."""

import textwrap
from collections.abc import Iterable, Sequence
from pathlib import Path

import click

from menace_kit.cli.terminal import command_line, counted, show_first
from menace_kit.cli.verdict import show_verdict
from menace_kit.jobs.verify_paper import PaperVerdict
from menace_kit.sheets.parts.phrases import number_ranges
from menace_kit.verify.scan.report import KitPage, PaperFault, PaperReport, Retake

MOST_SHOWN = 20


def _entry(page: KitPage | None, picture: str) -> dict[str, object]:
    entry: dict[str, object] = {"picture": picture} if picture else {}
    if page:
        entry |= {"file": page.path.name, "page": page.number, "sheet": page.stamp.sheet}
    return entry


def as_object(verdict: PaperVerdict) -> dict[str, object]:
    def listing(remarks: Sequence[PaperFault | Retake]) -> list[dict[str, object]]:
        return [{"message": r.message} | _entry(r.page, r.picture) for r in remarks]

    paper, proof = verdict.paper, verdict.proof.as_json()
    pages = [
        _entry(seen.page, seen.picture)
        | {"scale": seen.scale and [round(side, 4) for side in seen.scale]}
        | {"colour": seen.in_colour}
        for seen in paper.seen
    ]
    return proof | {
        "ok": verdict.proof.ok and paper.ok,
        "faults": listing(paper.faults) or proof["faults"],
        "kit": str(verdict.kit),
        "pages": pages,
        "blank": paper.blanks,
        "retake": listing(paper.retakes),
        "advice": [advice.english for advice in paper.advice],
        "reprint": [command_line(*words) for words in verdict.reprints],
    }


def _pages(pages: Iterable[KitPage]) -> str:
    """As a print dialogue wants them: `pages 2, 5–7 of kit.pdf`."""
    files: dict[Path, set[int]] = {}
    for page in pages:
        files.setdefault(page.path, set()).add(page.number)
    return " and ".join(
        f"page{'s' * (len(numbers) > 1)} {', '.join(number_ranges(numbers))} of {path.name}"
        for path, numbers in files.items()
    )


def _show(heading: str, remarks: Sequence[PaperFault | Retake]) -> None:
    click.secho(heading, bold=True)
    show_first(MOST_SHOWN, [f"- {remark.message}" for remark in remarks], "verify --json")


def _extent(paper: PaperReport) -> Iterable[str]:
    """What was checked and what was not."""
    if paper.seen:
        yield f"Compared: {_pages(seen.page for seen in paper.seen)}."
    if paper.unseen:
        yield f"Not seen: {_pages(paper.unseen)}."
    exact = [seen for seen in paper.seen if seen.must_be_true_to_size] or paper.seen
    if scales := [side for seen in exact for side in seen.scale or ()]:
        extremes = " to ".join(dict.fromkeys(f"{side:.1%}" for side in (min(scales), max(scales))))
        measured = [seen for seen in exact if seen.scale]
        methods = " and ".join(dict.fromkeys(seen.measured_by for seen in measured))
        yield f"Size: {extremes} on {_pages(seen.page for seen in measured)}, going by {methods}."
    if unmeasured := [seen.page for seen in exact if not seen.scale]:
        yield (
            f"Size was not checked on {_pages(unmeasured)}. That needs a scan that states its "
            "resolution, or a photo with all four edges of the paper."
        )
    if plain := [seen.page for seen in paper.seen if not seen.in_colour]:
        yield f"Colour was not checked on {_pages(plain)}: the print or the picture is grey."
    if paper.blanks:
        yield f"Taken to be blank: {textwrap.shorten(', '.join(paper.blanks), 400)}."


def _show_remedy(verdict: PaperVerdict) -> None:
    faults = verdict.paper.faults
    if spoilt := [fault.page for fault in faults if fault.page]:
        click.echo(f"Print {_pages(spoilt)} again.")
    if verdict.reprints:
        click.echo("To make a file of just what is needed:")
    for words in verdict.reprints:
        click.echo(f"  {command_line(*words)}")
    if any(fault.page and fault.picture for fault in faults):
        click.echo("If the paper is right at those places, the picture misled: take it again.")
    if any(not fault.picture for fault in faults):
        click.echo("To check only some of the pages, add --partial.")


def show_paper_verdict(verdict: PaperVerdict, rings: Path | None) -> None:
    paper = verdict.paper
    if not verdict.proof.ok:
        show_verdict(verdict.proof)
        click.echo(f"These are faults in {verdict.kit} itself, so no picture was checked.")
        return
    if paper.ok:
        pages = counted(len({seen.page for seen in paper.seen}), "page")
        click.secho(f"OK: every character, mark and line of {pages} reached the paper.", bold=True)
    if paper.faults:
        _show(f"FAILED: {counted(len(paper.faults), 'fault')}.", paper.faults)
        _show_remedy(verdict)
    if paper.retakes:
        _show(f"TAKE AGAIN: {counted(len(paper.retakes), 'picture')}.", paper.retakes)
        for advice in paper.advice:
            click.echo(advice.english)
    click.echo(f"\nThe kit is {verdict.kit}, proved first ({verdict.proof.checked}).")
    for sentence in _extent(paper):
        click.echo(sentence)
    if verdict.ringed:
        click.echo(f"{rings} shows {counted(verdict.ringed, 'page')} with the faults ringed.")
    elif rings:
        click.echo(f"There is nothing to ring, so {rings} was not written.")
