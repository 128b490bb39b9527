"""A cabinet's geometry, in millimetres. `render/panels.py` turns it into a laser's paths.

A cabinet is a few modules. Each is a glued case, with a grid of slotted dividers and a lid.

rack     A module that stands up, with a place for each box.
caddy    A module that lies on its back, with a bin for each cup and each colour of the reserve.
post     A strip in front of a rack's dividers. It carries the numbers, and keeps room for fingers.
panel    A sheet of plywood or card, from which parts are cut.
kerf     The width of material that a laser burns away.
"""
