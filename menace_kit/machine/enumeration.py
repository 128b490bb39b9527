"""Derive a machine's boxes and lookup rows from the rules of its game.

Box numbers end up glued to matchboxes, so the numbering must never change.
"""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from menace_kit.errors import KitError, listed
from menace_kit.games import SPECS, MachineSpec, Move, Position
from menace_kit.games.boards import BoardGame
from menace_kit.games.noughts_and_crosses import NoughtsAndCrosses
from menace_kit.games.symmetry import (
    box_picture,
    equivalent_moves,
    picture_under,
    transform_between,
)
from menace_kit.machine.boxes import Box, LookupRow, Machine
from menace_kit.machine.layout import (
    SCROGGS,
    Label,
    Layout,
    check_layout,
    read_label,
    scroggs_layout,
)
from menace_kit.machine.rules import Beads


def _choices(spec: MachineSpec, position: Position, player: int) -> tuple[Move, ...]:
    if spec.opening and position == spec.game.start:
        return (spec.opening,)
    return spec.game.moves(position, player)


def _positions_faced(spec: MachineSpec) -> dict[Position, int]:
    """Every position in which the machine can be to move, with its earliest turn."""
    game = spec.game
    turns: dict[Position, int] = {}
    level, ply = {game.start}, 0
    while level:
        player = ply % 2
        level = {position for position in level if game.outcome(position, player) is None}
        if player == spec.player:
            for position in sorted(level):
                turns.setdefault(position, ply // 2 + 1)
        level = {game.play(p, player, move) for p in level for move in _choices(spec, p, player)}
        ply += 1
    return turns


def _coloured(spec: MachineSpec, label: Label, keep_symmetric: bool) -> dict[int, Move]:
    moves: list[Move] = list(label.moves) or [
        move
        for move in spec.game.moves(label.picture, spec.player)
        if keep_symmetric or move == min(equivalent_moves(spec.game, label.picture, move))
    ]
    return spec.game.coloured(moves)


def _usual_layout(
    spec: MachineSpec, pictures: set[Position], turns: Mapping[Position, int]
) -> Layout:
    """Number the boxes. A variant that only changes the marks, as X first does, keeps them."""
    standard = SPECS[spec.name].game

    def rank(picture: Position) -> tuple[int, int, Position]:
        as_usual = standard.from_variant(picture, spec.game) or picture
        if as_usual in spec.numbered_first:
            return 0, spec.numbered_first.index(as_usual), as_usual
        return 1, turns[picture], as_usual

    numbers = spec.game.box_numbers(sorted(pictures, key=rank))
    return tuple(sorted(Label(number, picture) for picture, number in numbers.items()))


def _chosen_layout(spec: MachineSpec, usual: Layout, layout: str | tuple[str, ...]) -> Layout:
    pictures = dict.fromkeys(label.picture for label in usual)
    if not isinstance(spec.game, BoardGame):
        raise KitError("layout.no_board", "layout", machine=spec.name)
    if layout == SCROGGS:
        if spec.opening or not isinstance(spec.game, NoughtsAndCrosses):
            raise KitError("layout.no_scroggs_set", "layout", machine=spec.name)
        return scroggs_layout(spec.game, pictures)
    labels = tuple(sorted(map(read_label, layout)))
    check_layout(spec, labels, pictures)
    return labels


def build_machine(
    name: str,
    keep_symmetric: bool = False,
    first: str = "o",
    layout: str | tuple[str, ...] | None = None,
    **parameters: Any,
) -> Machine:
    """Work out a machine's boxes and lookup rows.

    `layout` is "scroggs", or a line for each box as `Label.written` gives it. `first` and the
    other `parameters` change the game. One that is None keeps the machine's usual value.
    """
    chosen = {key: value for key, value in parameters.items() if value is not None}
    if first != "o":
        chosen["first"] = first
    for key in chosen:
        having = [other for other, spec in SPECS.items() if key in spec.game.parameters]
        if name not in having:
            raise KitError("settings.not_for_game", key, machines=listed(having))
    spec = replace(SPECS[name], game=replace(SPECS[name].game, **chosen))
    return _machine(spec, keep_symmetric, layout)


@lru_cache(maxsize=32)
def _machine(
    spec: MachineSpec, keep_symmetric: bool, layout: str | tuple[str, ...] | None
) -> Machine:
    game = spec.game
    turns = _positions_faced(spec)
    forced: dict[Position, Move] = {}
    usual: dict[Position, Position] = {}
    for position in turns:
        moves = _choices(spec, position, spec.player)
        if len(moves) == 1 and not spec.boxes_for_forced_moves:
            forced[position] = moves[0]
        elif position not in usual:
            turned = (picture_under(position, symmetry) for symmetry in game.symmetries)
            usual |= dict.fromkeys(turned, box_picture(game, position))
    usual = {position: usual[position] for position in turns if position not in forced}

    labels = _usual_layout(spec, set(usual.values()), turns)
    boxes = tuple(
        Box(
            label.number,
            label.picture,
            turns[label.picture],
            _coloured(spec, label, keep_symmetric),
        )
        for label in (_chosen_layout(spec, labels, layout) if layout else labels)
    )
    shown = {usual[box.picture]: box for box in boxes}
    rows = {
        position: LookupRow(
            shown[picture].number, transform_between(game, shown[picture].picture, position)
        )
        for position, picture in usual.items()
    }
    return Machine(spec, boxes, rows, forced, turns)


def carried_over(beads: Beads, source: Machine, target: Machine) -> Beads:
    """The same way of playing, in boxes that are pictured, numbered or marked differently."""
    if source.game == target.game and source.boxes == target.boxes:
        return beads
    moved = []
    for box in target.boxes:
        position = source.game.from_variant(box.picture, target.game)
        assert position is not None, "Beads cannot be carried over to another game."
        held, counts = beads[source.place(source.rows[position].box)], [0] * target.colours
        for colour, move in source.moves_at(position).items():
            counts[target.colour_of(box.picture, move)] += held[colour]
        moved.append(tuple(counts))
    return tuple(moved)
