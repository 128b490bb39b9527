"""Read what somebody has written down about boxes that they own: their layout, and their beads."""
