"""What makes one built machine different from another, however its pages are printed.

Codes are printed on boxes that people keep. A new value may join these only when it differs from
its default, so that no existing code changes.
"""

import hashlib
import json
from collections.abc import Sequence
from typing import Any

from menace_kit.games.tree import outcomes_of
from menace_kit.kit.palette import Colour
from menace_kit.machine import BeadRules, Beads, Machine


def _effects(machine: Machine, rules: BeadRules, start: Beads) -> dict[str, Any]:
    """What the rules do to this machine. One that can never apply is left out."""
    rewards = {
        end.name.lower(): [rules.reward(end, later) for later in range(machine.most_draws)]
        for end in outcomes_of(machine.game)
    }
    adds = any(beads > 0 for each in rewards.values() for beads in each)
    keeps = rules.keep_each_colour and rules.loss > 0
    empties = (rules.loss > 0 and not keeps) or not all(map(any, start))
    return rewards | {
        "cap": rules.cap if adds else 0,
        "keep_each_colour": keeps,
        "when_empty": rules.when_empty_in_effect if empties else None,
    }


def _digest(values: object) -> str:
    return hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()


def _in_use(machine: Machine, palette: Sequence[Colour]) -> list[Colour]:
    return [palette[n] for n in sorted({colour for box in machine.boxes for colour in box.moves})]


def identity(machine: Machine, palette: Sequence[Colour], start: Beads, rules: BeadRules) -> str:
    """The same for the same boxes, beads and rules, in any words."""
    # Which mark starts is stated below, as it was before any game had other parameters.
    parameters = {name: value for name, value in machine.game.parameters.items() if name != "first"}
    return _digest(
        {
            **parameters,
            "machine": machine.spec.name,
            "first": machine.game.sides[0],
            "boxes": [[b.number, b.picture, sorted(b.moves.items())] for b in machine.boxes],
            "colours": [colour.rgb for colour in _in_use(machine, palette)],
            "start": start,
            "rules": _effects(machine, rules, start),
        }
    )


def code(identity: str, machine: Machine, palette: Sequence[Colour]) -> str:
    """For the pages. A card with other marks would disagree with the labels, so those count too."""
    return _digest([identity, [colour.mark for colour in _in_use(machine, palette)]])[:6].upper()
