"""How large a kit's labels are."""

from menace_kit.errors import KitError, quoted
from menace_kit.kit.materials import MATCHBOX
from menace_kit.kit.model import Kit
from menace_kit.settings.values import lengths


def label_size(kit: Kit) -> tuple[float, float]:
    """Give the size of a label that is cut out: as it was set, or else to suit the box."""
    if given := kit.settings.label_size:
        size = lengths(given, 2)
        if not size:
            raise KitError("settings.label_size", "label_size", given=quoted(given))
        return size[0], size[1]
    box, style = kit.matchbox, kit.settings.labels
    if box.kind != MATCHBOX:
        return box.label_width, box.label_height
    # Some pictures need more room than a drawer front has, so they go on the sleeve.
    if style == "top" or (style == "plain" and kit.game.large_labels):
        return box.length - 2, box.width - 2
    return box.width, box.height
