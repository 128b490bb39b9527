"""The margins of sheets that are kept in a binder and leafed through during a game."""

from menace_kit.kit import Kit
from menace_kit.page.shapes import Area
from menace_kit.sheets.parts.frame import body

HOLE_CENTRE = 12  # mm from the paper's edge
HOLE_RADIUS = 4  # mm, of the large holes that American punches make


def binder_body(kit: Kit) -> Area:
    """Return the part of a page's body that no punch reaches.

    Both edges are kept clear, since the back of a page has its holes on the right.
    """
    margin = HOLE_CENTRE + HOLE_RADIUS
    return body(kit)._replace(x=margin, width=kit.paper.width - 2 * margin)
