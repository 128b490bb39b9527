"""Each game's rules as a row of pictures. `pupil.game.<name>` has their captions, in order."""

from typing import NamedTuple

from menace_kit.games import Move, Outcome, Position
from menace_kit.games.noughts_and_crosses import swapped
from menace_kit.kit import Kit
from menace_kit.page.shapes import Area, Shape
from menace_kit.page.style import SHADE
from menace_kit.sheets.parts.boards import board, picked_out, squares
from menace_kit.sheets.workshop.cartoons import no_entry, star


class Scene(NamedTuple):
    position: Position  # with O for the first player
    move: Move = ()  # the first player's
    end: Outcome | None = None  # for the first player, after that move
    ringed: tuple[int, ...] = ()


SCENES = {
    "noughts-and-crosses": (
        Scene("....O....", ringed=(5,)),
        Scene("X..OOO.X.", end=Outcome.WIN, ringed=(4, 5, 6)),
        Scene("OX..OX..O", end=Outcome.WIN, ringed=(1, 5, 9)),
        Scene("OXOOXXXOO", end=Outcome.DRAW),
    ),
    "hexapawn": (
        Scene("XXX...OOO"),
        Scene("XXX...OOO", (8, 5)),
        Scene("X.XOX..OO", (9, 5)),
        Scene(".X.OXX..O", (4, 1), Outcome.WIN),
        Scene("X..O.X..O", end=Outcome.LOSS),
    ),
    "minicheckers": (
        Scene("XX....OO", (7, 5)),
        Scene("X..XO..O", (5, 2)),
        Scene(".QX....O", (2, 4)),
        Scene("....X..K", end=Outcome.LOSS),
        Scene(".Q....K.", end=Outcome.DRAW),
    ),
}


def scene_picture(kit: Kit, scene: Scene, area: Area) -> list[Shape]:
    game, places = kit.game, squares(kit.game, area)
    position = swapped(scene.position) if kit.settings.first == "x" else scene.position
    shapes: list[Shape] = [picked_out(places[square], SHADE) for square in scene.ringed]
    shapes += board(game, area, position, scene.move)
    corner = area.right + 0.3, area.y - 0.3
    if scene.end == Outcome.WIN:
        shapes.append(star(corner, 7.5))
    elif scene.end == Outcome.LOSS:
        shapes += no_entry(corner, 6)
    return shapes
