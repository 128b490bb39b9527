"""Run every check on one set of pages, and say what they prove."""

from collections.abc import Iterable, Mapping, Sequence

from ..cabinet.proof import prove_card, statement_of
from ..pencil.proof import check_pencil
from ..playbook.practice import check_book_turns
from ..playbook.proof import check_playbook
from ..report import USE_PARTIAL, Fault, Place, Report
from ..sheets.contents import Contents
from ..sheets.ruler import TRUE_TO_SIZE
from .boxes import check_boxes
from .cabinet import check_cabinet
from .card import check_card
from .colours import check_colours
from .counts import check_counts, check_reset, check_tokens
from .diagrams import check_diagrams
from .keys import check_keys
from .practice import check_practice
from .printed_kit import Page, PrintedKit, commonest, contents_of
from .rewards import Figures, check_rewards, show_figures
from .rows import RowCheck
from .shares import check_shares
from .worked_games import check_worked_games

WITHOUT_LOOKUP = {"games": "games_by_number"}


def distinct(faults: Iterable[Fault]) -> list[Fault]:
    return list({fault.message: fault for fault in faults}.values())


def _check_seals(kit: PrintedKit) -> None:
    """A broken seal says only that something changed, so any other fault there says more."""
    blamed = {fault.place for fault in kit.faults}
    for place, reading in kit.pages:
        if reading.changed and reading.stamp and place not in blamed:
            kit.fault(place, "verdict.page.changed", seal=reading.stamp.seal)


def _check_other_sheets(
    kit: PrintedKit, figures: Mapping[str, Figures], can_play: bool
) -> dict[str, bool]:
    """Check all that rests on the labels, lookup and card, and say what that has proved.

    If those have a fault, the rest would only repeat it.
    """
    if any(USE_PARTIAL not in fault.notes for fault in kit.faults):
        return {}
    check_keys(kit)
    check_diagrams(kit)
    check_cabinet(kit)
    readings = [reading for _, reading in kit.pages]
    has_illustrations = any(reading.illustrations.diagrams for reading in readings)
    is_current = all(reading.stamp and reading.stamp.seals_order for reading in readings)
    return {
        "colours": bool(kit.names) and has_illustrations,
        "boards": any(reading.illustrations.playing_boards for reading in readings),
        "tokens": check_tokens(kit),
        "reset": check_reset(kit),
        "cabinet_card": prove_card(kit),
        "practice": any([check_practice(kit) and can_play, check_book_turns(kit)]),
        "shares": check_shares(kit),
        # Earlier releases did not mark how their worked games end.
        "examples": check_worked_games(kit, figures) and can_play and is_current,
    }


def _check_one_set(
    pages: Sequence[Page], partial: bool, needed: Sequence[str]
) -> tuple[Report, PrintedKit]:
    kit = PrintedKit(pages, partial, needed)
    check_colours(kit)
    check_card(kit)
    rows = RowCheck(kit, check_boxes(kit))
    rows.run()
    counted, figures = check_counts(kit), check_rewards(kit)
    symbols = {name: show_figures(name, each) for name, each in figures.items()}
    # A fixed opening is printed like a row, but it is an instruction and not a position to find.
    count = len(kit.rows) - bool(kit.player.opening and kit.rules.start in kit.rows)
    boxes, tally = len(kit.labels), rows.replay.tally
    if (book := check_playbook(kit)) and not kit.rows:
        boxes, tally = book
    pencil = check_pencil(kit)
    if pencil.boxes:
        boxes, count, tally = pencil.boxes, pencil.positions, pencil.tally
    report = Report(kit.name, boxes, count, tally.games, kit.faults)
    report.wins, report.draws, report.losses = tally
    can_play = rows.is_complete or ("playbook" in kit.whole and kit.has_all_labels)
    other_sheets = _check_other_sheets(kit, figures, can_play)
    _check_seals(kit)

    stamps = [reading.stamp for _, reading in kit.pages if reading.stamp]
    book_is_whole = "playbook" in kit.whole
    is_sealed = all(stamp.seal for stamp in stamps)
    has_examples = any(r.illustrations.turns or r.illustrations.exchanges for _, r in kit.pages)
    has_examples |= any(stamp.worded and stamp.sheet == "guide" for stamp in stamps)
    shown = {
        "games": rows.is_complete,
        "playbook": book_is_whole,
        **pencil.proved,
        "outcomes": rows.is_complete or pencil.proved["pencil"] or (book_is_whole and not kit.rows),
        "playbook_labels": book_is_whole and len(kit.labels) == (book.boxes if book else -1),
        "counts": counted,
        "size": any(stamp.sheet in TRUE_TO_SIZE for stamp in stamps),
        "rewards": "draw" in symbols,
        "rewards_no_draw": bool(symbols) and "draw" not in symbols,
        "by_box": any(" " in figures for figures in symbols.values()),
        "opening": bool(kit.player.opening) and ("opening" in symbols or count < len(kit.rows)),
        **other_sheets,
        "legible": True,
        "unchanged": all(stamp.seals_order for stamp in stamps),
    }
    lacking = {
        "games": not (shown["games"] or shown["pencil"] or book_is_whole),
        "labels": book_is_whole and not shown["playbook_labels"],
        "cabinet": bool(statement_of(kit)) and not other_sheets.get("cabinet_card"),
        "rewards": not (symbols or pencil.boxes),
        "examples": has_examples and not other_sheets.get("examples"),
        "unchanged": not is_sealed,
        "order": is_sealed and not shown["unchanged"],
        "meaning": True,
    }
    if not kit.rules.kind.has_lookup:  # the usual sentences speak of one
        shown = {WITHOUT_LOOKUP.get(name, name): holds for name, holds in shown.items()}
        lacking = {WITHOUT_LOOKUP.get(name, name): holds for name, holds in lacking.items()}
    report.proved = [name for name, holds in shown.items() if holds]
    report.not_proved = [name for name, holds in lacking.items() if holds]
    report.facts = {"opening": "-".join(map(str, kit.player.opening or ())), **symbols}
    report.facts |= tally._asdict()
    return report, kit


def _group_of(page: Page) -> int:
    return page.reading.stamp.group if page.reading.stamp else 0


def _check_groups(
    pages: Sequence[Page], partial: bool, contents: Contents | None
) -> tuple[Report, PrintedKit]:
    """In a class pack, each group's pages and the leader's together must make a kit."""
    needed = (*contents.sheets, *contents.each_group) if contents else ()
    checked = {
        group: _check_one_set([p for p in pages if _group_of(p) in (0, group)], partial, needed)
        for group in sorted(set(map(_group_of, pages)) - {0})
    }
    report, kit = next(iter(checked.values()))
    stamps = [(place, r.stamp) for place, r in pages if r.stamp and r.stamp.groups > 1]
    groups = commonest([stamp.groups for _, stamp in stamps] or [1])
    if contents and contents.is_printed and contents.groups:
        groups = contents.groups
    faults = [fault for each, _ in checked.values() for fault in each.faults]
    faults += [
        Fault(place, "verdict.found", {"found": f"×{stamp.groups}", "expected": f"×{groups}"})
        for place, stamp in stamps
        if stamp.groups != groups
    ]
    if not partial:
        sheets = set().union(*(each.whole for _, each in checked.values()))
        faults += [
            Fault(
                Place(pages[0].place.file), "verdict.missing.group", {"group": n, "groups": groups}
            )
            for n in range(1, groups + 1)
            if n not in checked or not all(checked[n][1].sheets[sheet] for sheet in sheets)
        ]
        if contents and contents.is_printed:
            report.proved.append("groups")
            report.facts["groups"] = groups
    report.faults = distinct(faults)
    return report, kit


def check_kit(pages: Sequence[Page], partial: bool) -> tuple[Report, PrintedKit]:
    """Unless they are only a part, the pages must be all that their own list of contents names."""
    contents = contents_of(pages)
    if any(map(_group_of, pages)):
        report, kit = _check_groups(pages, partial, contents)
    else:
        needed = (*contents.sheets, *contents.each_group) if contents else ()
        report, kit = _check_one_set(pages, partial, needed)
    if partial:
        return report, kit
    if not contents:
        anywhere = Place(pages[0].place.file)
        report.faults.append(Fault(anywhere, "verdict.missing.contents", {}, notes=[USE_PARTIAL]))
    elif contents.is_printed:
        report.proved.insert(0, "contents")
    else:
        report.not_proved.insert(0, "contents")
    return report, kit
