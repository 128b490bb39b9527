"""The lines that sheets share. A copier keeps them all."""

from menace_kit.page.shapes import Pen
from menace_kit.page.style import INK, MUTED, RULE

RULED = Pen(RULE)  # between rows, and to write on
GRID = Pen(RULE, 0.3, (0.4, 0.9))  # behind a graph
EDGE = Pen(INK, 0.3)  # round a picture or a panel
SCISSORS = Pen(MUTED, layer="cut")
DASHED_SCISSORS = Pen(MUTED, 0.3, (1.5, 1), "cut")

# Laser cutters tell jobs apart by colour, so nothing else may use these three.
CUT = Pen("#D4008F", 0.3, layer="cut")
HOLES = Pen("#00A03C", 0.3, layer="holes")  # cut before the outline frees their part
FOLD = Pen("#0038E0", 0.3, (1.2, 0.8), "fold")
REGISTRATION = Pen(INK, 0.3, layer="regmarks")
ENGRAVE = Pen(INK, 0.25, layer="engrave")
