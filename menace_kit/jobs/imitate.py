"""What the visitors in a game log seem to care about."""

from collections.abc import Sequence
from pathlib import Path

from menace_kit.errors import KitError
from menace_kit.event.records import LoggedGame
from menace_kit.event.replay import Replay
from menace_kit.learners.imitation import FEWEST_GAMES, Imitation, imitate
from menace_kit.learners.visitor_file import SavedVisitor
from menace_kit.sheets.learners.visitors import visitors_chart
from menace_kit.support import saving
from menace_kit.support.saving import check_outputs, save_file, save_pages

CHART = saving.picture("visitors")


def imitate_log(
    replay: Replay,
    plot: Path | None = None,
    save: Path | None = None,
    force: bool = False,
    other_groups: Sequence[Replay] = (),
) -> Imitation:
    """A class's groups have their own machines, but their visitors are studied together."""
    check_outputs({"plot": (plot, CHART), "save": (save, saving.VISITOR)}, force)
    kit, log = replay.kit, replay.origin.log
    if not replay.knows_beads:
        raise KitError("terminal_logs.no_moves_to_study", log=log)
    _check_side(replay)
    entries = (entry for each in (replay, *other_groups) for entry in each.entries)
    games = [entry for entry in entries if isinstance(entry, LoggedGame)]
    found = imitate(kit.game, 1 - kit.machine.spec.player, [game.moves for game in games])
    if not found.games:
        raise KitError("terminal.no_choices", log=log)
    if save and not found.enough:
        raise KitError("terminal.too_few_games", log=log, games=found.games, fewest=FEWEST_GAMES)
    if save:
        visitor = SavedVisitor(game=kit.game.name, games=found.games, weights=found.weights)
        save_file(save, visitor.toml().encode())
    if plot:
        save_pages(plot, [visitors_chart(kit, found)], CHART)
    return found


def _check_side(replay: Replay) -> None:
    """Given the wrong side, it would study the machine and call that the visitors."""
    fits = [
        applied.entry.stated == applied.outcome
        for applied in replay.history
        if isinstance(applied.entry, LoggedGame) and applied.entry.stated
    ]
    if fits.count(False) > max(fits.count(True), 2):
        machine = replay.kit.settings.machine
        raise KitError("terminal.wrong_side", log=replay.origin.log, machine=machine)
