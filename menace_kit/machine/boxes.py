"""The tables that an operator works from. Colours are numbered from 0."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

from menace_kit.games import Game, MachineSpec, Move, Position
from menace_kit.games.symmetry import equivalent_moves, real_move


class Box(NamedTuple):
    number: int
    picture: Position
    turn: int  # the machine's earliest move, from 1, that can open it; printed as "move"
    moves: Mapping[int, Move]  # colour -> move on the picture


class LookupRow(NamedTuple):
    box: int
    transform: int


@dataclass(frozen=True, eq=False)
class Machine:
    spec: MachineSpec
    boxes: tuple[Box, ...]
    rows: Mapping[Position, LookupRow]  # every position that opens a box
    forced: Mapping[Position, Move]  # every other position that the machine can face
    turns: Mapping[Position, int]  # the earliest turn of both kinds

    def __repr__(self) -> str:
        return f"<Machine {self.spec.name!r}: {len(self.boxes):,} boxes for {self.game.name}>"

    @property
    def game(self) -> Game:
        return self.spec.game

    @cached_property
    def colours(self) -> int:
        """How many bead colours the machine needs."""
        in_boxes = 1 + max(colour for box in self.boxes for colour in box.moves)
        return max(in_boxes, self.game.fewest_colours)

    @cached_property
    def opening_boxes(self) -> tuple[Box, ...]:
        """The boxes of the first draw. The machine is dead once one of them is empty."""
        first = min(box.turn for box in self.boxes)
        return tuple(box for box in self.boxes if box.turn == first)

    @cached_property
    def most_draws(self) -> int:
        """The most beads that one game can draw."""

        @cache
        def draws(position: Position, player: int) -> int:
            own = player == self.spec.player
            box = self.box(self.rows[position].box) if own and position in self.rows else None
            if box and box.picture != position:
                return draws(box.picture, player)
            if self.game.outcome(position, player) is not None:
                return 0
            forced = own and not box
            moves = [self.forced[position]] if forced else self.game.moves(position, player)
            later = max(draws(self.game.play(position, player, move), 1 - player) for move in moves)
            return later + bool(box)

        return draws(self.game.start, 0)

    def in_lookup_order(self, positions: Iterable[Position]) -> list[Position]:
        """By turn, then with `.` before `O` before `X`, which is also their order as text."""
        return sorted(positions, key=lambda position: (self.turns[position], position))

    @cached_property
    def numbers(self) -> tuple[int, ...]:
        """The boxes' numbers rise, but may start anywhere and have gaps."""
        return tuple(box.number for box in self.boxes)

    @cached_property
    def _places(self) -> dict[int, int]:
        return {number: place for place, number in enumerate(self.numbers)}

    def place(self, number: int) -> int:
        """Where a box comes in `boxes`, and in every table that has an entry for each."""
        return self._places[number]

    def box(self, number: int) -> Box:
        return self.boxes[self.place(number)]

    @cached_property
    def _known_moves(self) -> dict[Position, dict[int, Move]]:
        return {}

    def moves_at(self, position: Position) -> dict[int, Move]:
        """Give each colour's real move, in a position that opens a box."""
        if position not in self._known_moves:
            row = self.rows[position]
            symmetry, moves = self.game.symmetries[row.transform - 1], self.box(row.box).moves
            turned = {colour: real_move(move, symmetry) for colour, move in moves.items()}
            self._known_moves[position] = turned
        return self._known_moves[position].copy()

    def colour_of(self, position: Position, move: Move) -> int:
        """The bead that plays this legal move, or else the one that plays its mirror image."""
        colours = {played: colour for colour, played in self.moves_at(position).items()}
        if move in colours:
            return colours[move]
        return colours[min(equivalent_moves(self.game, position, move) & colours.keys())]
