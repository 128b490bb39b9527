"""Do what Alan does with every lookup row: open the box, and turn each bead into a move."""

from bisect import bisect
from collections import Counter
from collections.abc import Callable, Mapping
from functools import cache
from operator import attrgetter

from ..report import Place, about_label, about_transform, either
from ..rules.base import Board, Mapped, Move, carried, in_game, show_move
from ..sheets.facts import Label, PrintedRow
from ..wording import Phrase, phrase
from .printed_kit import PrintedKit
from .replay import replay


def _arrows(moves: Mapping[str, Move]) -> str:
    return ", ".join(f"{mark} {show_move(move)}" for mark, move in sorted(moves.items()))


class RowCheck:
    def __init__(self, kit: PrintedKit, boxes: dict[Board, int]) -> None:
        self.kit, self.boxes = kit, boxes
        self.rules, self.faced = kit.rules, kit.player.faced
        self._images = cache(self.rules.images)
        self.replay = replay(kit.player, self.choices)

    def needs_row(self, board: Board) -> bool:
        """A last empty square is filled without looking it up."""
        kind = self.rules.kind
        return kind.has_lookup and (not kind.has_transforms or board.count(".") > 1)

    def choices(self, board: Board) -> list[Move] | None:
        if not self.rules.kind.has_lookup:
            box = self.kit.labels.get(int(board))
            return list(box[1].moves.values()) if box else None
        if board not in self.kit.rows:
            return (
                None
                if self.needs_row(board)
                else list(self.rules.options(board, self.kit.player.side))
            )
        row = self.kit.rows[board][1]
        if row.forced:
            return [row.forced]
        played = self.kit.played(row)
        return None if played is None else list(played.values())

    def _game(self, board: Board) -> Phrase:
        return in_game(self.replay.reached.get(board, self.faced[board].game))

    def _fits(self, label: Label, board: Board) -> list[Mapped]:
        return [s for s, image in self._images(label.picture).items() if image == board]

    def is_right(self, row: PrintedRow) -> bool:
        played = self.kit.played(row)
        if row.box is None or played is None:
            return False
        label = self.kit.labels[row.box][1]
        legal = self.faced[row.board].options
        # A trained box may have lost a colour whose arrow the lookup still shows.
        spare = [move for mark, move in (row.arrows or {}).items() if mark not in played]
        if (spare and not self.kit.trained) or not legal.keys() >= {*played.values(), *spare}:
            return False
        return any(
            all(carried(move, symmetry) == played[mark] for mark, move in label.moves.items())
            for symmetry in self._fits(label, row.board)
        )

    def _correction(self, row: PrintedRow) -> Phrase:
        box, found = self.boxes.get(self.rules.family(row.board)), str(row.box)
        if box is None:
            return phrase("verdict.row.no_box", box=found)
        values: dict[str, object] = {"box": found, "right_box": str(box)}
        if row.arrows is not None:
            label = self.kit.labels[box][1]
            symmetry = self._fits(label, row.board)[0]
            right = _arrows({m: carried(move, symmetry) for m, move in label.moves.items()})
            return phrase(
                "verdict.row.wrong_arrows", arrows=_arrows(row.arrows), right=right, **values
            )
        values["transform"] = row.transform
        if fitting := [
            t for t in sorted(self.kit.card) if self.is_right(PrintedRow(row.board, box, t))
        ]:
            return phrase("verdict.row.wrong", right=either(fitting), **values)
        return phrase("verdict.row.no_fit", **values)

    def _what_goes_wrong(self, row: PrintedRow) -> list[Phrase]:
        game = self._game(row.board)
        for mark, move in (self.kit.played(row) or {}).items():
            if move and move not in self.faced[row.board].options:
                colour = self.kit.colour(mark)
                return [phrase("verdict.row.illegal", colour=colour, move=show_move(move)), game]
        return [phrase("verdict.row.other_moves"), game]

    def _report(self, wrong: list[PrintedRow]) -> None:
        """Blame a transform or a label when most of its rows fail, and otherwise the row."""
        kit = self.kit
        wrong = self._blame(about_transform, kit.card, attrgetter("transform"), 3, wrong)
        for row in self._blame(about_label, kit.labels, attrgetter("box"), 1, wrong):
            (key, values), about = self._correction(row), kit.about_board(row.board)
            kit.fault(kit.rows[row.board][0], key, about, self._what_goes_wrong(row), **values)

    def _blame(
        self,
        about: Callable[[int], Phrase],
        printed: Mapping[int, tuple[Place, object]],
        used_by: Callable[[PrintedRow], int],
        few: int,
        wrong: list[PrintedRow],
    ) -> list[PrintedRow]:
        """Report each entry that fails most of its rows, and over `few`. Returns the rest."""
        uses = Counter(used_by(row) for _, row in self.kit.rows.values())
        for number, failing in Counter(map(used_by, wrong)).items():
            if number in printed and failing > max(uses[number] / 2, few):
                example = next(row for row in wrong if used_by(row) == number)
                self.kit.fault(
                    printed[number][0],
                    "verdict.row.blamed",
                    about(number),
                    self._what_goes_wrong(example),
                    wrong=failing,
                    rows=uses[number],
                    board=self.rules.show(example.board),
                )
                wrong = [row for row in wrong if used_by(row) != number]
        return wrong

    def _can_judge(self, row: PrintedRow) -> bool:
        """Not if its label or the card is on a page that is missing anyway."""
        kit = self.kit
        has_label = row.box in kit.labels or kit.expects_all("labels")
        return has_label and (row.arrows is not None or "transforms" in kit.whole)

    def _check_missing(self) -> None:
        kit = self.kit
        order = sorted((self.faced[b].turn, b) for b in kit.rows if b in self.faced)
        for board, faced in self.faced.items():
            if board not in kit.rows and self.needs_row(board):
                # It belongs next to a neighbour of the same move.
                after = bisect(order, (faced.turn, board))
                near = [b for turn, b in order[max(after - 1, 0) : after + 1] if turn == faced.turn]
                place = kit.rows[near[0]][0] if near else kit.place_of("lookup")
                kit.fault(place, "verdict.unreadable", kit.about_board(board), [self._game(board)])

    def _check_forced(self, place: Place, board: Board, forced: Move) -> None:
        options, move = list(self.faced[board].options), show_move(forced)
        about, game = self.kit.about_board(board), [self._game(board)]
        if len(options) > 1:
            self.kit.fault(place, "verdict.row.needs_box", about, game, move=move)
        elif options != [forced]:
            right = show_move(options[0])
            self.kit.fault(place, "verdict.row.wrong_move", about, game, found=move, expected=right)

    @property
    def is_complete(self) -> bool:
        """Whether every position has a row, and every row a label and the card to judge it by."""
        kit = self.kit
        if not self.rules.kind.has_lookup:
            return all(int(board) in kit.labels for board in self.faced)
        return all(board in kit.rows for board in self.faced if self.needs_row(board)) and all(
            row.forced or kit.played(row) is not None for _, row in kit.rows.values()
        )

    def run(self) -> None:
        kit, wrong = self.kit, []
        for board, (place, row) in kit.rows.items():
            if board not in self.faced:
                kit.fault(place, "verdict.impossible", board=self.rules.show(board))
            elif row.turn not in (None, turn := self.faced[board].turn):
                about = kit.about_board(board)
                kit.fault(place, "verdict.wrong_turn", about, found=row.turn, expected=turn)
            elif row.forced:
                self._check_forced(place, board, row.forced)
            elif self._can_judge(row) and not self.is_right(row):
                wrong.append(row)
        self._report(wrong)
        if kit.expects_all("lookup"):
            self._check_missing()
