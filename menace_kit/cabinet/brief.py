"""What a cabinet must hold, what it is made of, and the allowances that it leaves."""

from typing import NamedTuple

POST = 13.0  # mm wide, which is also the room for a finger between two boxes
BEST_GRIP, LEAST_GRIP = 15.0, 10.0  # mm by which a box stands out from the posts
OVERHANG = 2.0  # mm by which a shelf passes the middle of its box, which then cannot tip out
LID_GAP = 1.5  # mm between the boxes and the lid: too little for a box to slide open
LOWEST_PLACE = 12.0  # mm, which leaves room on a post for its name and a number
MARGIN = 5.0  # mm left uncut round a panel


class Material(NamedTuple):
    for_laser: bool  # if not, it is card, which is cut with a knife and has no tabs
    panel: tuple[float, float]
    thickness: float
    kerf: float

    @property
    def clearance(self) -> float:
        """A place is this much wider and taller than its box. A knife needs more than a laser."""
        return 2.0 if self.for_laser else 3.0

    @property
    def usable(self) -> tuple[float, float]:
        """A part can be this long and this wide."""
        longer, shorter = sorted(self.panel, reverse=True)
        lost = 2 * MARGIN + self.kerf
        return longer - lost, shorter - lost


class Numbered(NamedTuple):
    number: int
    turn: int  # 0 for every box, if the numbers do not follow the turns


class Brief(NamedTuple):
    material: Material
    box: tuple[float, float, float]  # length, width and height
    boxes: tuple[Numbered, ...]  # in order of number
    cups: tuple[int, ...]  # the boxes that will overflow
    reserve_bins: int
    fullest_bin: float  # cubic mm of beads

    @property
    def opening(self) -> tuple[float, float]:
        """Each place has this width and height."""
        _, width, height = self.box
        clearance = self.material.clearance
        return width + clearance, max(height + clearance, LOWEST_PLACE)

    @property
    def shortest_box(self) -> float:
        return 2 * (LEAST_GRIP + self.material.thickness + OVERHANG)

    @property
    def shelf_depth(self) -> float:
        """The shelves leave as much of a box to grip as they safely can."""
        length = self.box[0]
        return max(length - BEST_GRIP - self.material.thickness, length / 2 + OVERHANG)
