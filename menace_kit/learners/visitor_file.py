"""The file that holds a fitted visitor. People keep these, so format 1 must always load."""

from pathlib import Path

import tomli_w
from pydantic import Field

from menace_kit.games import SPECS
from menace_kit.learners.visitor import check_weights
from menace_kit.settings.groups import Weight
from menace_kit.settings.stored import FileKind, stored
from menace_kit.settings.validation import check_choice, validated
from menace_kit.settings.values import Line, Strict, Whole

KIND = FileKind("visitor", "visitor_format", 1)
HEADER = """\
# How the visitors in a game log played, from `menace-kit imitate`.
# Give it to `simulate`, `plan`, `compare` or `build` with --visitor FILE.

"""


class SavedVisitor(Strict):
    game: Line  # its name
    games: Whole = Field(ge=0)  # that it was fitted to
    weights: dict[str, Weight]

    def toml(self) -> str:
        # Rounded, since further digits are noise and would change a kit's code between computers.
        weights = {name: round(weight, 3) + 0.0 for name, weight in self.weights.items()}
        about = {KIND.format_key: KIND.format, "game": self.game, "games": self.games}
        return HEADER + tomli_w.dumps({**about, "weights": weights})


def read_visitor(path: Path) -> SavedVisitor:
    games = {spec.game.name: spec.game for spec in SPECS.values()}
    with stored(path, KIND) as values:
        file = validated(SavedVisitor, values)
        check_choice("game", file.game, games)
        check_weights(games[file.game], file.weights, "weights")
    return file
