"""Check that no two parts overlap, and that every slot, notch and hole is filled by its mate."""

from typing import NamedTuple

import numpy as np

from .assembly import LID, Module, role_of
from .facts import Piece, Unsound
from .space import Blocks, are_filled, shared, shrunk


class Wood(NamedTuple):
    """This is all the material of a module, of whatever it is made."""

    case: Blocks
    lid: Blocks


def check_joints(module: Module) -> Wood:
    each = [part.blocks(part.piece.solid) for part in module.parts]
    owners: list[Piece] = [
        part.piece for part, blocks in zip(module.parts, each, strict=True) for _ in blocks
    ]
    solid = np.concatenate(each)
    for first, second in np.argwhere(shared(shrunk(solid), solid) > 0).tolist():
        piece, other = owners[first], owners[second]
        if piece is not other:
            raise Unsound(piece.place, "overlap", part=piece.name, other=other.name)
    for part in module.parts:
        if not are_filled(part.blocks(part.piece.gaps), solid).all():
            values = {"part": part.piece.name, "thickness": module.thickness}
            raise Unsound(part.piece.place, "no_mate", **values)
    is_lid = np.array([role_of(piece.name) == LID for piece in owners])
    return Wood(solid[~is_lid], solid[is_lid])
