"""Check a lookup table that has no labels with it, under any box numbering.

A row implies a picture for its box: the one that its transform turns into its position.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence

from ..report import USE_PARTIAL, Fault, Place, Report, Unusable, about_row, either
from ..rules import PLAYERS, known_player, player_of
from ..rules.base import Board, Mapped, Move, Player, carried, in_game, show_move
from ..rules.noughts_and_crosses import X_FIRST
from ..typed_table import TypedRow
from ..wording import Phrase, phrase
from .printed_kit import commonest
from .replay import replay

MOST_MISSING = 10  # rows named
FEW_FAULTS = 4  # fewer than this are slips, whatever numbering would excuse them


def _best_machine(boards: set[Board]) -> tuple[str, str]:
    """The one that has a choice in most of these positions, and then in the fewest others.

    Also its variant. A first player's positions cannot show that, and are taken for O's.
    """
    choices = {
        (name, variant): {b for b, faced in player.faced.items() if len(faced.options) > 1}
        for variant in ("", X_FIRST)
        for name in PLAYERS
        if (player := known_player(name, variant))
    }
    return max(choices, key=lambda name: (len(boards & choices[name]), -len(choices[name])))


def _own_numbering(player: Player, rows: Sequence[TypedRow]) -> dict[int, Mapped]:
    """The symmetry that each transform number seems to stand for, if the lowest turns nothing."""
    rules, count = player.rules, len(player.rules.symmetries)
    numbered = [(row.transform, row) for row in rows if row.transform is not None]
    numbers = sorted(n for n, _ in Counter(n for n, _ in numbered).most_common(count))
    pictures = {row.box: row.board for n, row in numbered if n == numbers[0]}
    votes = Counter(
        (number, symmetry)
        for number, row in numbered
        if row.box in pictures and number in numbers and row.board in player.faced
        if pictures[row.box] in player.faced
        for symmetry, image in rules.images(pictures[row.box]).items()
        if image == row.board
    )
    numbering: dict[int, Mapped] = {}
    for (number, symmetry), _ in votes.most_common():
        if number not in numbering and symmetry not in numbering.values():
            numbering[number] = symmetry
    return numbering


class TableCheck:
    def __init__(
        self, file: str, player: Player, numbering: dict[int, Mapped], rows: Sequence[TypedRow]
    ) -> None:
        self.file, self.player, self.rules, self.numbering = file, player, player.rules, numbering
        self.faults: list[Fault] = []
        self.rows: dict[Board, TypedRow] = {}
        self.pictures: dict[str | None, Board] = {}
        for row in rows:
            self._enter(row)
        self._compare_rows()

    def _fault(self, row: TypedRow, key: str, *notes: Phrase, **values: object) -> None:
        place = Place(self.file, line=row.line)
        self.faults.append(Fault(place, key, values, about_row(f'"{row.board}"'), notes))

    def _enter(self, row: TypedRow) -> None:
        if row.board not in self.player.faced:
            place, values = Place(self.file, line=row.line), {"board": f'"{row.board}"'}
            self.faults.append(Fault(place, "verdict.impossible", values))
        elif earlier := self.rows.get(row.board):
            if (earlier.box, earlier.transform) != (row.box, row.transform):
                self._fault(row, "verdict.table.repeated", line=str(earlier.line))
        elif row.transform not in self.numbering:
            most = len(self.rules.symmetries)
            self._fault(row, "verdict.table.transform", found=row.transform, most=most)
        else:
            self.rows[row.board] = row

    def _symmetry(self, row: TypedRow) -> Mapped:
        return self.numbering[row.transform or 0]

    def _implied(self, row: TypedRow) -> Board:
        return "".join(row.board[square - 1] for square in self._symmetry(row))

    def _assign_boxes(self, families: dict[Board, list[TypedRow]]) -> dict[Board, str | None]:
        """Give each box to the family of positions that names it most often."""
        votes = Counter((family, row.box) for family, rows in families.items() for row in rows)
        boxes: dict[Board, str | None] = {}
        for family, box in sorted(votes, key=lambda vote: -votes[vote] / len(families[vote[0]])):
            if family not in boxes and box not in self.pictures:
                boxes[family] = box
                self.pictures[box] = commonest(
                    self._implied(r) for r in families[family] if r.box == box
                )
        return boxes

    def _compare_rows(self) -> None:
        families: dict[Board, list[TypedRow]] = defaultdict(list)
        for board, row in self.rows.items():
            families[self.rules.family(board)].append(row)
        boxes = self._assign_boxes(families)
        for family, rows in families.items():
            for row in rows:
                if row.box != boxes.get(family) or self._implied(row) != self.pictures[row.box]:
                    self._report(row, boxes.get(family))

    def _report(self, row: TypedRow, box: str | None) -> None:
        faced = self.player.faced[row.board]
        if not box:
            self._fault(row, "verdict.row.no_box", in_game(faced.game), box=row.box)
            return
        images = self.rules.images(self.pictures[box])
        fitting = [n for n in sorted(self.numbering) if images[self.numbering[n]] == row.board]
        result = phrase("verdict.row.other_moves")
        if illegal := [m for m in self.choices(row.board) or [] if m not in faced.options]:
            result = phrase("verdict.table.illegal", move=show_move(illegal[0]))
        values = {"box": row.box, "transform": row.transform, "right_box": box}
        right = either(fitting or ["?"])
        self._fault(row, "verdict.row.wrong", result, in_game(faced.game), right=right, **values)

    def choices(self, board: Board) -> list[Move] | None:
        """With a bead for each move that is different in the box's picture."""
        faced, row = self.player.faced[board], self.rows.get(board)
        if not row:
            return list(faced.options) if len(faced.options) == 1 else None
        if not (picture := self.pictures.get(row.box)):
            return None
        own = self.rules.own_symmetries(picture)
        moves = {
            min(carried(move, s) for s in own)
            for move in self.rules.options(picture, self.player.side)
        }
        return [carried(move, self._symmetry(row)) for move in sorted(moves)]


def _checked(file: str, player: Player, rows: Sequence[TypedRow]) -> TableCheck:
    """Under the card's numbering of the transforms, unless another explains most of the faults."""
    ours = dict(enumerate(player.rules.symmetries, 1))
    usual = TableCheck(file, player, ours, rows)
    if len(usual.faults) < FEW_FAULTS:
        return usual
    other = TableCheck(file, player, _own_numbering(player, rows), rows)
    if len(other.faults) > len(usual.faults) / 4:
        return usual
    changes = ", ".join(
        f"{number} → {player.rules.symmetries.index(symmetry) + 1}"
        for number, symmetry in sorted(other.numbering.items())
        if ours.get(number) != symmetry
    )
    other.faults.insert(0, Fault(Place(file), "verdict.table.numbering", {"changes": changes}))
    return other


def _missing(file: str, player: Player, listed: set[Board]) -> list[Fault]:
    missing = [b for b, faced in player.faced.items() if len(faced.options) > 1 and b not in listed]
    advice = [phrase("verdict.table.rows_missing", rows=len(missing)), USE_PARTIAL]
    return [
        Fault(
            Place(file),
            "verdict.unreadable",
            {},
            about_row(f'"{board}"'),
            [in_game(player.faced[board].game), *(advice if len(missing) > 1 else ())],
        )
        for board in missing[:MOST_MISSING]
    ]


def check_table(file: str, entries: Sequence[TypedRow | Fault], partial: bool) -> Report:
    rows = [entry for entry in entries if isinstance(entry, TypedRow)]
    if not rows:
        raise Unusable("verdict.refused.no_rows", Place(file))
    boards = {row.board for row in rows}
    name, variant = _best_machine(boards)
    check = _checked(file, player_of(name, variant), rows)
    faults = [entry for entry in entries if isinstance(entry, Fault)] + check.faults
    if not partial:
        faults += _missing(file, check.player, boards)
    boxes = len({row.box for row in check.rows.values()})
    tally = replay(check.player, check.choices).tally
    proved = ["table", "x_first"] if variant == X_FIRST else ["table"]
    return Report(name, boxes, len(check.rows), tally.games, faults, proved, ["labels"], *tally)
