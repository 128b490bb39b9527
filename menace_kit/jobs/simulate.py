"""Train many copies of a machine, and say how they did."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from menace_kit.choosing.visitors import opponent_name, opponent_policy
from menace_kit.errors import KitError, quoted
from menace_kit.jobs import Watch, no_watch
from menace_kit.kit import Kit
from menace_kit.kit.storing import as_trained
from menace_kit.learners.visitor import VISITOR
from menace_kit.machine import Beads, build_machine
from menace_kit.page.chart import SERIES_PENS
from menace_kit.page.fonts import check_printable
from menace_kit.page.shapes import Page
from menace_kit.sheets.learning_curve import Line, compared_curves, learning_curve
from menace_kit.simulate.opponents import OPPONENTS, rivals_of
from menace_kit.simulate.policy import Policy
from menace_kit.simulate.runs.experiment import Rival, Training
from menace_kit.simulate.runs.outlook import Outlook
from menace_kit.simulate.runs.train import train
from menace_kit.spreadsheets import as_text, csv_file
from menace_kit.support import PathLike, saving
from menace_kit.support.saving import (
    check_outputs,
    holds_a_record,
    keep_a_copy,
    save_file,
    save_pages,
)

PLOT_POINTS = 30
MOST_COMPARED = len(SERIES_PENS)
CURVE = saving.picture("learning curve")
COLUMNS = "name,games,win,draw,loss,win_low,win_high,loss_low,loss_high,opening_beads"
CURVE_TABLE = saving.Output(COLUMNS, (".csv",))


@dataclass(frozen=True, repr=False)
class Simulated:
    """This is how the runs of one machine did. A notebook shows it as their learning curve."""

    kit: Kit
    opponent: str
    outlook: Outlook
    strongest: Beads
    kept: Path | None = None  # a copy of the real machine's record that `save` replaced

    @property
    def page(self) -> Page:
        return learning_curve(self.kit, self.opponent, self.outlook)

    def __repr__(self) -> str:
        kit = self.kit.in_english
        rules = kit.words.rules_title
        return f"{kit.title} under the {rules} rules, against {self.opponent}\n{self.outlook}"

    def _repr_png_(self) -> bytes:
        return self.page._repr_png_()


@dataclass(frozen=True, repr=False)
class Compared:
    """These are several simulations, by name. A notebook shows their curves on one plot."""

    results: Mapping[str, Simulated]

    @property
    def page(self) -> Page:
        results = self.results.items()
        return compared_curves([Line(name, r.kit, r.opponent, r.outlook) for name, r in results])

    def __repr__(self) -> str:
        return "\n".join(
            f"{name}, after game {result.outlook.games:,}: {result.outlook.after}"
            for name, result in self.results.items()
        )

    def _repr_png_(self) -> bytes:
        return self.page._repr_png_()


def _curve_rows(name: str, outlook: Outlook) -> Iterator[list[object]]:
    for place, games in enumerate(outlook.winning.games):
        win, loss = outlook.winning.at(place), outlook.losing.at(place)
        means = (win.mean, 1 - win.mean - loss.mean, loss.mean)
        bands = (win.low, win.high, loss.low, loss.high)
        chances = (f"{abs(chance):.4f}" for chance in (*means, *bands))
        yield [as_text(name), games, *chances, f"{outlook.opening_beads.mean[place]:.1f}"]


def _save_curves(path: Path, results: Mapping[str, Simulated]) -> None:
    rows = (row for name, result in results.items() for row in _curve_rows(name, result.outlook))
    save_file(path, csv_file(COLUMNS.split(","), rows))


def _paths(*given: PathLike | None) -> list[Path | None]:
    return [Path(path) if path else None for path in given]


def check_comparison(count: int, plot: Path | None, csv: Path | None, force: bool) -> None:
    """Refuse what `compare_curves` would refuse, before the long work of simulating."""
    if not 1 <= count <= MOST_COMPARED:
        raise KitError("terminal.too_many_curves", most=MOST_COMPARED, count=count)
    check_outputs({"plot": (plot, CURVE), "csv": (csv, CURVE_TABLE)}, force)


def compare_curves(
    results: Mapping[str, Simulated],
    *,
    plot: PathLike | None = None,
    csv: PathLike | None = None,
    force: bool = False,
) -> Compared:
    """Put results of `simulate_kit` side by side, each under its name.

    `plot` takes a picture of their curves, and `csv` the numbers.
    """
    if not isinstance(results, Mapping) or not all(
        isinstance(result, Simulated) for result in results.values()
    ):
        raise KitError("terminal.not_curves", "results")
    plot, csv = _paths(plot, csv)
    check_comparison(len(results), plot, csv, force)
    compared = Compared({str(name): result for name, result in results.items()})
    for name in compared.results:
        check_printable(name, "results")
    if plot:
        save_pages(plot, [compared.page], CURVE)
    if csv:
        _save_curves(csv, compared.results)
    return compared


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
    csv: PathLike | None = None,
    save: PathLike | None = None,
    points: int = PLOT_POINTS,
    force: bool = False,
    watch: Watch = no_watch,
) -> Simulated:
    """Each run starts with `beads`, or else the kit's own.

    `plot` takes the learning curve, `csv` its numbers, and `save` the beads of the strongest run.
    The strength is measured about `points` times along the way.
    """
    opponent = opponent_name(kit, opponent)
    other = _opponent(kit, opponent)
    training = Training(kit.machine, kit.rules, beads or kit.start, other, games, runs, seed)
    plot, csv, save = _paths(plot, csv, save)
    outputs = {"plot": (plot, CURVE), "csv": (csv, CURVE_TABLE), "save": (save, saving.TRAINED)}
    check_outputs(outputs, force)
    if save and not force and holds_a_record(save):
        raise KitError("terminal_logs.real_record", "save", path=save)
    with watch("Training", games * runs) as progress:
        outlook, strongest = train(training, points, progress)
    kept = keep_a_copy(save) if save and holds_a_record(save) else None
    if save:
        save_file(save, as_trained(kit, strongest, opponent, games).toml().encode())
    result = Simulated(kit, opponent, outlook, strongest, kept)
    if plot:
        save_pages(plot, [result.page], CURVE)
    if csv:
        _save_curves(csv, {kit.rules_name: result})
    return result
