"""How the boxes of a machine that somebody already owns are pictured and numbered."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from menace_kit.errors import KitError, Problems, listed
from menace_kit.games import EMPTY, Game, MachineSpec, Move, Position, written
from menace_kit.games.symmetry import box_picture, equivalent_moves, picture_under

SCROGGS = "scroggs"
# The order in which Matthew Scroggs's labels read the squares, to choose a picture and to sort.
SCROGGS_PICTURE = (3, 2, 1, 6, 5, 4, 9, 8, 7)
SCROGGS_ORDER = (7, 8, 9, 4, 5, 6, 1, 2, 3)


class Label(NamedTuple):
    number: int
    picture: Position
    # These have beads, and arrows take the colours in this order. With none, the usual ones do.
    moves: tuple[Move, ...] = ()

    def written(self) -> str:
        """As `kit.toml` has it."""
        return " ".join((str(self.number), self.picture, *map(written, self.moves)))


Layout = tuple[Label, ...]


def read_label(text: str) -> Label:
    number, picture, *words = text.split()
    moves = dict.fromkeys(tuple(map(int, word.split("-"))) for word in words)
    return Label(int(number), picture, tuple(moves))


def with_every_move(spec: MachineSpec, picture: Position, some: Iterable[Move]) -> tuple[Move, ...]:
    """Add the lowest of each set of mirror-image moves that has none among these."""
    game, given = spec.game, set(some)
    alike = (equivalent_moves(game, picture, move) for move in game.moves(picture, spec.player))
    return tuple(sorted(given | {min(each) for each in alike if not each & given}))


def scroggs_layout(game: Game, pictures: Iterable[Position]) -> Layout:
    kinds = (EMPTY, *game.sides)

    def greatness(picture: Position) -> list[int]:
        return [kinds.index(mark) for mark in picture_under(picture, SCROGGS_PICTURE)]

    def order(picture: Position) -> tuple[int, list[tuple[int, ...]]]:
        upward = picture_under(picture, SCROGGS_ORDER)
        first, second = ([n for n, m in enumerate(upward) if m == side] for side in game.sides)
        return len(first + second), [(at, *second[n : n + 1]) for n, at in enumerate(first)]

    turned = (max((picture_under(p, s) for s in game.symmetries), key=greatness) for p in pictures)
    return tuple(Label(n, picture) for n, picture in enumerate(sorted(turned, key=order), 1))


def _check_moves(spec: MachineSpec, label: Label) -> None:
    game, chosen = spec.game, set(label.moves)
    legal = game.moves(label.picture, spec.player)
    if illegal := chosen - set(legal):
        move = written(min(illegal))
        if game.move_length == 1:
            raise KitError("layout.square_taken", "layout", box=label.number, square=move)
        raise KitError("layout.move_illegal", "layout", box=label.number, move=move)
    if lacking := set(with_every_move(spec, label.picture, chosen)) - chosen:
        move = written(min(lacking))
        if game.move_length == 1:
            raise KitError("layout.square_lacking", "layout", box=label.number, square=move)
        raise KitError("layout.move_lacking", "layout", box=label.number, move=move)


def _renumbering(kept: Collection[int], first: int) -> list[str]:
    """Say how to close the gaps that merging leaves, with as few new numbers as can be."""
    wanted = set(range(first, first + len(kept)))
    pairs = zip(sorted(set(kept) - wanted), sorted(wanted - set(kept)), strict=False)
    return [f"{old} → {new}" for old, new in pairs]


def check_layout(spec: MachineSpec, layout: Sequence[Label], needed: Collection[Position]) -> None:
    """Name every fault of a layout. `needed` is the usual picture of each box."""
    game, problems = spec.game, Problems()
    usuals = [
        box_picture(game, label.picture) if len(label.picture) == len(game.start) else ""
        for label in layout
    ]
    if not any(usual in needed for usual in usuals):
        raise KitError("layout.other_machine", "layout", machine=spec.name)
    seen: dict[Position, int] = {}
    for label, usual in zip(layout, usuals, strict=True):
        about = {"box": label.number, "position": label.picture}
        if usual not in needed:
            problems.add("layout.impossible", "layout", **about)
        elif usual in seen:
            problems.add("layout.repeated", "layout", **about, other=seen[usual])
        else:
            seen[usual] = label.number
            if label.moves:
                with problems.noting():
                    _check_moves(spec, label)
    if missing := [picture for picture in needed if picture not in seen]:
        problems.add("layout.missing", "layout", count=len(missing), positions=listed(missing))
    numbers = Counter(label.number for label in layout)
    if twice := sorted(number for number, times in numbers.items() if times > 1):
        problems.add("layout.number_twice", "layout", numbers=listed(twice))
    first = 0 if 0 in numbers else 1
    if not problems:
        if gaps := sorted(set(range(first, first + len(layout))) - numbers.keys()):
            problems.add("layout.gaps", "layout", numbers=listed(gaps))
    elif all(problem.key == "layout.repeated" for problem in problems):
        # With no box missing, a repeat is no slip: this builder has both mirror images.
        pairs = (f"{each.values['box']} → {each.values['other']}" for each in problems)
        problems.add("layout.merge", "layout", pairs=listed(pairs))
        if renumbering := _renumbering(seen.values(), first):
            problems.add("layout.renumber", "layout", pairs=listed(renumbering))
    problems.refuse()
