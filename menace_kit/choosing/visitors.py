"""Put a copy of a game log's visitors in the opponent's seat."""

from pathlib import Path

from menace_kit.errors import KitError
from menace_kit.games import SPECS
from menace_kit.kit import Kit
from menace_kit.learners.visitor import VISITOR, visitor_of
from menace_kit.learners.visitor_file import read_visitor
from menace_kit.settings import Settings, changed
from menace_kit.settings.values import folded
from menace_kit.simulate.opponents import opponent_of
from menace_kit.simulate.policy import Policy


def with_visitor(settings: Settings, path: Path) -> Settings:
    saved, spec = read_visitor(path), SPECS.get(settings.machine)
    if spec and spec.game.name != saved.game:
        games = {"played": saved.game, "game": spec.game.name}
        raise KitError("terminal.other_game", path=path, machine=spec.name, **games)
    # Cleared first, or the old weights would be merged with the new.
    return changed(changed(settings, {"visitor": None}), {"visitor": saved.weights})


def opponent_name(kit: Kit, named: str | None) -> str:
    """The one that is named, or else the kit's visitor if it has one, or else `random`."""
    return (
        str(folded(named)) if named is not None else VISITOR if kit.settings.visitor else "random"
    )


def opponent_policy(kit: Kit, name: str) -> Policy:
    if name != VISITOR:
        return opponent_of(kit.machine, name)
    if not kit.settings.visitor:
        raise KitError("terminal.no_visitor", "opponent")
    return visitor_of(kit.machine, kit.settings.visitor)
