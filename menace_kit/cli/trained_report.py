"""What was done to a saved machine's beads."""

from menace_kit.choosing.trained import Scaled, Stocked
from menace_kit.cli.terminal import tell


def show_refills(found: Stocked | Scaled) -> None:
    if found.refilled:
        tell(
            f"Gave untrained beads to {found.refilled} of {len(found.kit.start)} boxes, "
            "since these rules leave none empty."
        )


def show_scaling(scaled: Scaled) -> None:
    _, fitted, capacity, boxes, _ = scaled
    show_refills(scaled)
    tell(f"Scaled {boxes} of {len(fitted.beads)} boxes down to fit {capacity} beads.")
    tell(f"{'Exact win/draw/loss, %':<24}{'before':>16}{'after':>16}")
    for name, before in fitted.before.items():
        both = ("/".join(f"{100 * s:.1f}" for s in each) for each in (before, fitted.after[name]))
        tell(f"against {name:<16}" + "".join(f"{percents:>16}" for percents in both))
