"""A game's rules as a row of pictures, with a sign on those that are won or lost."""

from menace_kit.games import Outcome
from menace_kit.games.base import Scene
from menace_kit.kit import Kit
from menace_kit.page.shapes import Area, Rect, Shape
from menace_kit.page.style import WHITE
from menace_kit.sheets.looks import look_of
from menace_kit.sheets.workshop.cartoons import no_entry, star


def scene_picture(kit: Kit, scene: Scene, area: Area) -> list[Shape]:
    look = look_of(kit.game)
    shapes = [Rect(look.outline(area), WHITE), *look.scene(area, scene)]
    corner = area.right + 0.3, area.y - 0.3
    if scene.end == Outcome.WIN:
        shapes.append(star(corner, 7.5))
    elif scene.end == Outcome.LOSS:
        shapes += no_entry(corner, 6)
    return shapes
