"""A matchbox machine: its boxes, its lookup table and its bead rules."""

from menace_kit.machine.boxes import Box, LookupRow, Machine
from menace_kit.machine.enumeration import build_machine
from menace_kit.machine.rules import BeadRules, Beads, Counts, Draw, Reward

__all__ = [
    "BeadRules",
    "Beads",
    "Box",
    "Counts",
    "Draw",
    "LookupRow",
    "Machine",
    "Reward",
    "build_machine",
]
