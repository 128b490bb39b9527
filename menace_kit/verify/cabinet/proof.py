"""Gather a cabinet's pieces, put each module together, and account for every box."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from ..checks.printed_kit import PrintedKit
from ..report import Place
from .assembly import Module
from .card import card_pieces
from .facts import CabinetPage, Listed, Piece, Statement, Unsound
from .holding import Home, check_caddy, check_rack
from .joints import check_joints
from .space import X, Y

SHEET = "cabinet"


def _pages(kit: PrintedKit) -> list[tuple[Place, CabinetPage]]:
    return [(place, reading.cabinet) for place, reading in kit.pages if reading.cabinet]


def statement_of(kit: PrintedKit) -> Statement | None:
    """A plan for taping the boxes together states nothing, and has no parts."""
    return next((page.statement for _, page in _pages(kit) if page.statement), None)


def _parts_list(kit: PrintedKit) -> list[tuple[Place, Listed]]:
    return [(place, line) for place, page in _pages(kit) for line in page.listed]


def _check_maps(racks: Mapping[str, list[Home]], kit: PrintedKit) -> None:
    maps = {name: (at, shown) for at, page in _pages(kit) for name, shown in page.maps.items()}
    for letter, homes in racks.items():
        in_order = sorted(homes, key=lambda home: (home.corner[X], -home.corner[Y]))
        columns = groupby(in_order, key=lambda home: home.corner[X])
        place, shown = maps.get(letter, (kit.place_of(SHEET), []))
        if shown != [[home.number for home in column] for _, column in columns]:
            raise Unsound(place, "map", module=letter)


def _check_numbers(homes: Sequence[Home], kit: PrintedKit, stated: Statement, place: Place) -> None:
    counts = Counter(home.number for home in homes)
    labelled = set(kit.labels) if kit.has_all_labels else set(counts)
    for number in sorted({*labelled, *counts}):
        if counts[number] != (expected := int(number in labelled)):
            where = next((home.place for home in homes if home.number == number), place)
            raise Unsound(where, "places", box=str(number), found=counts[number], expected=expected)
    if len(homes) != stated.places:
        raise Unsound(place, "all_places", found=len(homes), expected=stated.places)


def _check_whole(pieces: Sequence[Piece], kit: PrintedKit, stated: Statement, place: Place) -> None:
    by_letter = defaultdict(list)
    for piece in pieces:
        by_letter[piece.name[0]].append(piece)
    racks, bins, cups = dict[str, list[Home]](), 0, set[int]()
    for _, members in sorted(by_letter.items()):
        module = Module(members, stated)
        wood = check_joints(module)
        if module.posts:
            racks[module.letter] = check_rack(module, wood, stated)
        else:
            count, numbers = check_caddy(module)
            bins, cups = bins + count, cups | set(numbers)
    homes = [home for each in racks.values() for home in each]
    _check_numbers(homes, kit, stated, place)
    _check_maps(racks, kit)
    # On card, the cups' numbers are written by hand.
    numbered = len(cups & {home.number for home in homes}) if stated.is_laser_cut else stated.cups
    if bins < stated.cups + stated.reserve or numbered != stated.cups:
        raise Unsound(place, "few_bins", cups=stated.cups, reserve=stated.reserve)


def _proves(kit: PrintedKit, stated: Statement, cut_out: Callable[[], list[Piece]]) -> bool:
    try:
        _check_whole(cut_out(), kit, stated, kit.place_of(SHEET))
    except Unsound as unsound:
        kit.faults.append(unsound.fault)
        return False
    return True


def prove_card(kit: PrintedKit) -> bool:
    """Say whether the pages make a sound cabinet of card. Any fault is added to the kit's."""
    stated = statement_of(kit)
    if not stated or stated.is_laser_cut or SHEET not in kit.whole:
        return False
    templates = {t.name: replace(t, place=at) for at, page in _pages(kit) for t in page.templates}
    return _proves(kit, stated, lambda: list(card_pieces(_parts_list(kit), templates)))


def prove_cut_files(kit: PrintedKit, folder: Path) -> bool:
    """Say whether a folder's cut files make a sound cabinet. Any fault is added to the kit's."""
    stated = statement_of(kit)
    if not stated or not stated.is_laser_cut or SHEET not in kit.whole:
        return False
    if kit.partial and not any(folder.glob("cut/cabinet-*")):
        return False
    from .laser import laser_pieces  # it loads shapely and ezdxf

    return _proves(kit, stated, lambda: laser_pieces(folder, stated, _parts_list(kit)))
