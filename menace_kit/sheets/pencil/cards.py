"""A box as a picture on the page. Each of its moves is a ticket, with a number and some dice."""

from collections.abc import Collection
from typing import NamedTuple

from menace_kit.games import Position
from menace_kit.kit import Colour, Kit
from menace_kit.kit.pencil import shared_faces
from menace_kit.machine import Box
from menace_kit.page.fonts import text_width
from menace_kit.page.shapes import Area, Path, Pen, Rect, Shape, line
from menace_kit.page.style import ACCENT, BOLD, INK, WHITE, Type
from menace_kit.page.text import centred
from menace_kit.sheets.looks import look_of
from menace_kit.sheets.parts.beads import ringed_mark
from menace_kit.sheets.pencil.dice import dice_in

MOVE_COLOUR = "#14537D"  # dark enough for any copier to make it black
TICK_COLOUR = "#14602C"
USUAL_WIDTH = 59  # mm, to which the lengths below are in proportion
MARGIN, HEAD, GAP = 1.5, 2.3, 1.0
TICKET_HEIGHT, NUMBER, LARGEST_DIE, VERB = 8.2, 6.2, 6.4, 9.5
WIDEST_PICTURE = 0.43  # of a card, where the tickets stand beside it


class Card(NamedTuple):
    shapes: list[Shape]
    tickets: dict[int, Area]  # by colour


def pictures_of(kit: Kit, box: Box) -> list[Position]:
    """List the box's own picture, and then its mirror image if that can arise too."""
    served = [position for position, row in kit.machine.rows.items() if row.box == box.number]
    return sorted(served, key=lambda position: position != box.picture)


def faces_of(kit: Kit, box: Box) -> dict[int, range]:
    """Give the faces of the die that choose each of a box's moves, by its colour."""
    colours = list(kit.design.starts_with(box.number))
    return dict(zip(colours, shared_faces(len(colours)), strict=True))


def _chip_colour(kit: Kit, colour: int) -> Colour:
    """On a sheet, a move has only its number, and no colour of its own."""
    bead = kit.palette[colour]
    return bead._replace(rgb=MOVE_COLOUR) if kit.settings.on_a_sheet else bead


def numbered_picture(kit: Kit, area: Area, position: Position) -> list[Shape]:
    """Draw a position with its moves. Those that need no picture are only on their tickets."""
    look, machine = look_of(kit.game), kit.machine
    if not kit.game.needs_card:
        return look.position(area, position)
    held = kit.design.starts_with(machine.rows[position].box)
    moves = {
        move: _chip_colour(kit, c) for c, move in machine.moves_at(position).items() if c in held
    }
    return look.with_beads(area, position, moves)


def _blank_ticket(kit: Kit, area: Area, colour: int, scale: float) -> tuple[list[Shape], Area]:
    """Draw a ticket with its move's number on the right, and return the room on the left too."""
    inner = area.inset(0.6 * scale)
    diameter = min(NUMBER * scale, inner.height, inner.width * 0.48)
    number = inner.right - diameter / 2, inner.centre[1]
    room = inner._replace(width=inner.width - diameter - 0.3 * scale)
    shapes: list[Shape] = [Rect(area, WHITE, Pen(INK, round(0.3 * scale, 2)), 1.6 * scale)]
    if not kit.game.needs_card:
        verb = room._replace(x=room.right - VERB * scale, width=VERB * scale)
        room = room._replace(width=room.width - verb.width)
        type = Type(BOLD, round(10.5 * scale, 1))
        shapes.append(centred(verb.centre, kit.say("pencil.verb"), type, verb.width - scale))
    return shapes + ringed_mark(number, diameter, _chip_colour(kit, colour)), room


def _cross(area: Area, scale: float) -> list[Shape]:
    pen = Pen(ACCENT, round(0.9 * scale, 2))
    return [
        line(area.x, area.y, area.right, area.bottom, pen),
        line(area.x, area.bottom, area.right, area.y, pen),
    ]


def ticket(
    kit: Kit, area: Area, colour: int, faces: range, scale: float = 1, crossed: bool = False
) -> list[Shape]:
    """Draw the dice that choose a move, and then the move's number."""
    shapes, room = _blank_ticket(kit, area, colour, scale)
    shapes += dice_in(room, faces, LARGEST_DIE * scale)
    return shapes + (_cross(room, scale) if crossed else [])


def _verdict(room: Area, scale: float, loses: bool) -> list[Shape]:
    """Draw a cross or a tick."""
    (x, y), reach = room.centre, min(room.height * 0.38, 2.6 * scale)
    if loses:
        return _cross(Area(x - reach, y - reach, 2 * reach, 2 * reach), scale)
    points = (x - reach, y), (x - reach / 3, y + reach * 0.8), (x + reach * 1.3, y - reach)
    return [Path(points, Pen(TICK_COLOUR, round(0.9 * scale, 2)))]


def _name_tab(kit: Kit, area: Area, box: Box, scale: float) -> list[Shape]:
    """Set the box's name into its top edge, where `verify` looks for it."""
    name, type = kit.say("lookup.open_box", box=box.number), Type(BOLD, round(7 * scale, 1))
    label = centred((area.centre[0], area.y), name, type, area.width / 2)
    width = text_width(label.text, label.type) + 2.4 * scale
    behind = Area(area.centre[0] - width / 2, area.y - 1.2 * scale, width, 2.4 * scale)
    return [Rect(behind, WHITE), label]


def _places(inner: Area, pictures: int, moves: int, scale: float) -> tuple[list[Area], list[Area]]:
    """Two pictures stand above the tickets that they share. One stands beside them."""
    gap = GAP * scale
    if pictures == 1:
        side = min(inner.height, inner.width * WIDEST_PICTURE)
        rest = inner._replace(x=inner.x + side + gap, width=inner.width - side - gap)
        picture = Area(inner.x, inner.centre[1] - side / 2, side, side)
        return [picture], rest.rows(moves, gap * 0.7) if moves else []
    row = inner.below(inner.bottom - TICKET_HEIGHT * scale)
    halves = inner.columns(pictures, 2.8 * gap)
    side = min(halves[0].width, row.y - inner.y - gap)
    squares = [Area(half.centre[0] - side / 2, inner.y, side, side) for half in halves]
    return squares, row.columns(moves, gap * 0.7) if moves else []


def _without_tickets(kit: Kit, area: Area, box: Box, pictures: list[Position]) -> Card:
    scale, colours = area.width / USUAL_WIDTH, kit.design.starts_with(box.number)
    inner = area.inset(MARGIN * scale).below(area.y + HEAD * scale)
    squares, places = _places(inner, len(pictures), len(colours), scale)
    shapes: list[Shape] = [Rect(area, WHITE, Pen(INK, round(0.6 * scale, 2)), 2.2 * scale)]
    shapes += _name_tab(kit, area, box, scale)
    for square, position in zip(squares, pictures, strict=True):
        shapes += numbered_picture(kit, square, position)
    return Card(shapes, dict(zip(colours, places, strict=True)))


def card(
    kit: Kit, area: Area, box: Box, pictures: list[Position], crossed: Collection[int] = ()
) -> Card:
    """Draw a box to play from, with some of its pictures. The `crossed` colours are crossed out."""
    shapes, places = _without_tickets(kit, area, box, pictures)
    scale, faces = area.width / USUAL_WIDTH, faces_of(kit, box)
    for colour, place in places.items():
        shapes += ticket(kit, place, colour, faces[colour], scale, colour in crossed)
    return Card(shapes, places)


def answer_card(kit: Kit, area: Area, box: Box, losing: Collection[int]) -> list[Shape]:
    """Draw a box for the answer key, with a cross or a tick for each move."""
    shapes, places = _without_tickets(kit, area, box, [box.picture])
    scale = area.width / USUAL_WIDTH
    for colour, place in places.items():
        blank, room = _blank_ticket(kit, place, colour, scale)
        shapes += blank + _verdict(room, scale, colour in losing)
    return shapes
