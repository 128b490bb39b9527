"""Train many copies of a machine, and say how they did."""

from pathlib import Path
from typing import NamedTuple

from menace_kit.choosing.visitors import opponent_name, opponent_policy
from menace_kit.errors import KitError, quoted
from menace_kit.jobs import Watch, no_watch
from menace_kit.kit import Kit
from menace_kit.kit.storing import as_trained
from menace_kit.learners.visitor import VISITOR
from menace_kit.machine import Beads, build_machine
from menace_kit.sheets.learning_curve import learning_curve
from menace_kit.simulate.opponents import OPPONENTS, rivals_of
from menace_kit.simulate.policy import Policy
from menace_kit.simulate.runs.experiment import Rival, Training
from menace_kit.simulate.runs.outlook import Outlook
from menace_kit.simulate.runs.samples import STRENGTH_POINTS
from menace_kit.simulate.runs.train import train
from menace_kit.support import PathLike, saving
from menace_kit.support.saving import (
    check_outputs,
    holds_a_record,
    keep_a_copy,
    save_file,
    save_pages,
)

PLOT_POINTS = 30
CURVE = saving.picture("learning curve")


class Simulated(NamedTuple):
    opponent: str
    outlook: Outlook
    strongest: Beads
    kept: Path | None = None  # a copy of the real machine's record that `save` replaced


def _opponent(kit: Kit, name: str) -> Policy | Rival:
    rivals = rivals_of(kit.machine)
    if name in rivals:
        rival = build_machine(name, kit.settings.keep_symmetric, **kit.game.parameters)
        return Rival(rival, kit.rules.starting_beads(rival))
    if name not in (*OPPONENTS, VISITOR):
        about = {"machine": kit.settings.machine, "choices": ", ".join([*OPPONENTS, *rivals])}
        raise KitError("terminal.cannot_play", "opponent", name=quoted(name), **about)
    return opponent_policy(kit, name)


def simulate_kit(
    kit: Kit,
    opponent: str | None = None,
    *,
    games: int = 200,
    runs: int = 1000,
    seed: int = 0,
    beads: Beads | None = None,
    plot: PathLike | None = None,
    save: PathLike | None = None,
    force: bool = False,
    watch: Watch = no_watch,
) -> Simulated:
    """Each run starts with `beads`, or else the kit's own.

    `plot` takes the learning curve, and `save` the beads of the strongest run.
    """
    opponent = opponent_name(kit, opponent)
    other = _opponent(kit, opponent)
    training = Training(kit.machine, kit.rules, beads or kit.start, other, games, runs, seed)
    plot, save = (Path(path) if path else None for path in (plot, save))
    check_outputs({"plot": (plot, CURVE), "save": (save, saving.TRAINED)}, force)
    if save and not force and holds_a_record(save):
        raise KitError("terminal_logs.real_record", "save", path=save)
    slow = games * runs > 3_000_000 or games > 10_000 or runs > 20_000
    with watch("Training", games * runs, slow) as progress:
        outlook, strongest = train(training, PLOT_POINTS if plot else STRENGTH_POINTS, progress)
    kept = keep_a_copy(save) if save and holds_a_record(save) else None
    if save:
        save_file(save, as_trained(kit, strongest, opponent, games).toml().encode())
    if plot:
        save_pages(plot, [learning_curve(kit, opponent, outlook)], CURVE)
    return Simulated(opponent, outlook, strongest, kept)
