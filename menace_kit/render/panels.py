"""The paths that a laser follows, as pages: the test piece first, and then each panel."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any

import shapely
from fontTools.misc.bezierTools import cubicPointAtT
from fontTools.pens.basePen import BasePen

from menace_kit.cabinet import trial
from menace_kit.cabinet.brief import MARGIN
from menace_kit.cabinet.design import Cabinet
from menace_kit.cabinet.lettering import NAME, TurnName, lettering
from menace_kit.cabinet.packing import Laid
from menace_kit.page.fonts import advances
from menace_kit.page.pens import CUT, ENGRAVE, HOLES
from menace_kit.page.shapes import PT, Area, Page, Paper, Path, Point, Text, polygon
from menace_kit.page.text import centred
from menace_kit.render.typefaces import open_font

GRID = 1e-4  # mm; corners are rounded to this, so that edges which should meet do
CURVE_STEPS = 4
LETTER_ERROR = 0.006  # of the type size, by which straight lines may stray from a letter's curves


class _Contours(BasePen):  # type: ignore[misc]
    """This pen turns a glyph's curves into short straight lines."""

    def __init__(self, glyphs: Any) -> None:
        super().__init__(glyphs)
        self.contours: list[list[Point]] = []

    def _moveTo(self, point: Point) -> None:
        self.contours.append([point])

    def _lineTo(self, point: Point) -> None:
        self.contours[-1].append(point)

    def _curveToOne(self, *controls: Point) -> None:
        start = self.contours[-1][-1]
        steps = range(1, CURVE_STEPS + 1)
        self.contours[-1] += [cubicPointAtT(start, *controls, n / CURVE_STEPS) for n in steps]


def _corners(ring: Any) -> list[Point]:
    return [(x, y) for x, y in ring.coords[:-1]]


@cache
def _glyph(font: str, character: str) -> list[list[Point]]:
    """Return a character's contours, as shares of the type size."""
    face = open_font(font)
    pen, em = _Contours(face.getGlyphSet()), face["head"].unitsPerEm
    face.getGlyphSet()[face.getBestCmap()[ord(character)]].draw(pen)
    contours = (each for each in pen.contours if len(each) > 2)  # a lone point draws nothing
    rings = (shapely.LinearRing([(x / em, y / em) for x, y in each]) for each in contours)
    return [_corners(ring.simplify(LETTER_ERROR)) for ring in rings]


def _engraved(words: Text) -> Iterator[Path]:
    font, size, left = words.type.font, words.type.size * PT, words.x
    for character in words.text:
        for contour in _glyph(font, character):
            points = ((left + x * size, words.y - y * size) for x, y in contour)
            yield polygon(points, None, ENGRAVE)
        left += advances(font)[character] * size


def _united(areas: Iterable[Area]) -> Any:
    boxes = [shapely.box(area.x, area.y, area.right, area.bottom) for area in areas]
    return shapely.union_all(shapely.set_precision(boxes, GRID))


def _paths(
    solid: Sequence[Area], removed: Sequence[Area], words: Iterable[Text], kerf: float
) -> list[Path]:
    """The beam runs half a kerf outside the part, so that the part is left at its true size."""
    shape = _united(solid).difference(_united(removed)) if removed else _united(solid)
    beam = shapely.set_precision(shape, 0).buffer(kerf / 2, join_style="mitre").simplify(GRID)
    return [
        *(path for each in words for path in _engraved(each)),
        *(polygon(_corners(hole), None, HOLES) for hole in beam.interiors),
        polygon(_corners(beam.exterior), None, CUT),
    ]


def _laid(paths: Iterable[Path], area: Area, turned: bool) -> Iterator[Path]:
    for path in paths:
        if turned:
            yield path._replace(points=tuple((area.right - y, area.y + x) for x, y in path.points))
        else:
            yield path._replace(points=tuple((area.x + x, area.y + y) for x, y in path.points))


def _trial_page(cabinet: Cabinet) -> Page:
    piece, material = trial.trial_piece(cabinet.brief), cabinet.brief.material
    width, height = piece.size
    words = [centred((width / 2, height - trial.BORDER / 2), trial.NAME, NAME)]
    for kerf, slot in piece.slots.items():
        words.append(centred((slot.centre[0], slot.bottom + 3.5), f"{kerf:.2f}", NAME.sized(11)))
    removed = [piece.window, *piece.slots.values()]
    paths = _paths([Area(0, 0, width, height)], removed, words, material.kerf)
    turned = (width > height) != (material.panel[0] >= material.panel[1])
    area = Area(MARGIN, MARGIN, *(piece.size[::-1] if turned else piece.size))
    paper = Paper("", area.right + MARGIN, area.bottom + MARGIN)
    return Page(paper, tuple(_laid(paths, area, turned)))


def cutting_pages(cabinet: Cabinet, turn_name: TurnName) -> list[Page]:
    material = cabinet.brief.material
    module_of = {part.name: module for module in cabinet.modules for part in module.parts}
    drawn: dict[str, list[Path]] = {}

    def paths_of(laid: Laid) -> Iterator[Path]:
        part = laid.part
        if part.name not in drawn:
            solid = [part.flat(block) for block in (part.body, *part.tabs)]
            removed = [part.flat(socket) for socket in part.sockets]
            words = lettering(module_of[part.name], part, turn_name)
            drawn[part.name] = _paths(solid, removed, words, material.kerf)
        return _laid(drawn[part.name], laid.area, laid.turned)

    panels = (
        Page(Paper("", *material.panel), tuple(path for laid in panel for path in paths_of(laid)))
        for panel in cabinet.panels
    )
    return [_trial_page(cabinet), *panels]
