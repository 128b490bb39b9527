"""Play every game from the playbook, and check that all its pictures describe one set of boxes.

Every picture is checked, whether or not a game reaches it. So a wrong entry is harmless: either
none of its pictures matches the real board, or the one that does is right for that board.
"""

from collections import defaultdict
from typing import NamedTuple

from ..checks.printed_kit import PrintedKit, commonest
from ..checks.replay import ONE_GAME, RESIGNED, Tally, added
from ..report import Place
from ..rules.base import Board, Move, carried, in_game, show_move
from ..sheets.facts import Label
from ..wording import Phrase
from .facts import HowTo, PrintedReply, about_entry

SHEET = "playbook"
FIRST = 1  # the entry at which every game starts

Game = tuple[Move, ...]
Contents = tuple[tuple[str, Move], ...]  # a box's beads, in a form that no turning changes


class Proved(NamedTuple):
    boxes: int
    tally: Tally


class Spot(NamedTuple):
    place: Place
    about: Phrase


class Shown(NamedTuple):
    spot: Spot
    picture: PrintedReply


class Card(NamedTuple):
    spot: Spot
    pictures: dict[Board, Shown]


def _fault(kit: PrintedKit, spot: Spot, key: str, game: Game = (), /, **values: object) -> None:
    kit.fault(spot.place, key, spot.about, [in_game(game)] if game else [], **values)


def _contents(kit: PrintedKit, board: Board, moves: dict[str, Move]) -> Contents:
    images = kit.rules.images(board)
    family = min(images.values())
    return min(
        tuple(sorted((mark, carried(move, symmetry)) for mark, move in moves.items()))
        for symmetry, image in images.items()
        if image == family
    )


def _check_family(kit: PrintedKit, copies: list[Shown], label: Label | None) -> int | None:
    """The pictures of one position, however it is turned. Returns its box.

    Its label decides what is right. Without one, the majority does.
    """
    contents = [_contents(kit, picture.board, picture.moves) for _, picture in copies]
    box = label.box if label else commonest(picture.box for _, picture in copies)
    beads = _contents(kit, label.picture, label.moves) if label else commonest(contents)
    for (spot, picture), held in zip(copies, contents, strict=True):
        if picture.box is None:
            _fault(kit, spot, "verdict.picture.no_number")
        elif box is not None and picture.box != box:
            _fault(kit, spot, "playbook_verdict.box", found=str(picture.box), expected=str(box))
        lacking = kit.player.unplayed(picture.board, picture.moves.values())
        if lacking and not kit.trained:
            _fault(kit, spot, "verdict.label.no_bead", move=show_move(min(lacking)))
        elif held != beads:
            key = "playbook_verdict.not_as_label" if label else "playbook_verdict.beads_differ"
            _fault(kit, spot, key, box=str(box))
    return box


def _check_pictures(kit: PrintedKit, pictures: list[Shown]) -> int:
    """Returns the number of boxes."""
    families: dict[Board, list[Shown]] = defaultdict(list)
    for shown in pictures:
        board = shown.picture.board
        if board in kit.player.faced:
            families[kit.rules.family(board)].append(shown)
        else:
            _fault(kit, shown.spot, "verdict.impossible", board=kit.rules.show(board))
    labels = {kit.rules.family(label.picture): label for _, label in kit.labels.values()}
    owners = {label.box: family for family, label in labels.items()}
    for family, copies in families.items():
        box = _check_family(kit, copies, labels.get(family))
        if box is not None and owners.setdefault(box, family) != family:
            owner = kit.rules.show(owners[box])
            _fault(kit, copies[0].spot, "playbook_verdict.box_taken", box=str(box), board=owner)
    return len(families)


class _Reader:
    """Follows the book as its first page says, with every bead against every reply."""

    def __init__(self, kit: PrintedKit, book: dict[int, Card]) -> None:
        self.kit, self.book = kit, book
        self.endings: dict[tuple[Board, int | None], Tally] = {}
        self.blamed: Spot | None = None

    def games(self, board: Board, game: Game, entry: int | None, sender: Spot) -> Tally:
        """`sender` is where the entry's number was read."""
        if (board, entry) not in self.endings:
            self.endings[board, entry] = self._games(board, game, entry, sender)
        return self.endings[board, entry]

    def _games(self, board: Board, game: Game, entry: int | None, sender: Spot) -> Tally:
        player, side = self.kit.player, len(game) % 2
        options = player.rules.options(board, side)
        if not options:
            return ONE_GAME[player.outcome(board, side)]
        if side == player.side:
            options = player.faced[board].options
        if side != player.side or len(options) == 1:
            return added(
                self.games(after, (*game, m), entry, sender) for m, after in options.items()
            )
        card = None if entry is None else self.book.get(entry)
        if not card or board not in card.pictures:
            self._lost(board, game, entry, card, sender)
            return Tally()
        spot, picture = card.pictures[board]
        endings = [
            self.games(options[move], (*game, move), picture.leads.get(mark), spot)
            for mark, move in picture.moves.items()
        ]
        return added(endings) if endings else RESIGNED

    def _lost(
        self, board: Board, game: Game, entry: int | None, card: Card | None, sender: Spot
    ) -> None:
        """An entry that suits another reply has lost a picture. Otherwise the number is wrong."""
        before = self.kit.rules.start
        for ply, move in enumerate(game[:-1]):
            before = self.kit.rules.options(before, ply % 2)[move]
        replies = self.kit.rules.options(before, 1 - self.kit.player.side).values()
        spot = card.spot if card and len(card.pictures.keys() & replies) > 1 else sender
        if spot != self.blamed:  # one fault will do for all the replies
            self.blamed = spot
            key = "playbook_verdict.no_entry" if entry is None else "playbook_verdict.no_picture"
            _fault(self.kit, spot, key, game, entry=str(entry), board=self.kit.rules.show(board))


def _gather(kit: PrintedKit) -> tuple[dict[int, Card], list[Shown]]:
    book: dict[int, Card] = {}
    pictures: list[Shown] = []
    pages = sorted((r.stamp.number, place, r.entries) for place, r in kit.pages if r.stamp)
    last = 0
    for place, (number, found) in ((p, entry) for _, p, entries in pages for entry in entries):
        card = Card(Spot(place, about_entry(number)), {})
        for picture in found:
            shown = Shown(Spot(place, about_entry(number, kit.rules.show(picture.board))), picture)
            pictures.append(shown)
            if number is not None and card.pictures.setdefault(picture.board, shown) is not shown:
                _fault(kit, shown.spot, "playbook_verdict.twice")
        if number is not None:
            if number <= last:
                _fault(kit, card.spot, "playbook_verdict.out_of_order", entry=str(last))
            book.setdefault(last := number, card)
    return book, pictures


def _check_how_to(kit: PrintedKit, spot: Spot, how_to: HowTo, book: dict[int, Card]) -> None:
    """The example must be a turn that the book really has."""
    boards, mark, picture, ringed, numbers = how_to
    entries = [
        number
        for number, card in book.items()
        if picture.board in card.pictures and card.pictures[picture.board].picture == picture
    ]
    if not entries or boards != [picture.board] * 2 or picture.moves.get(mark or "") != (*ringed,):
        _fault(kit, spot, "verdict.example.not_in_book")
        return
    entry = numbers[0] if numbers and numbers[0] in entries else entries[0]
    lead = [picture.leads[mark]] if mark in picture.leads else []
    if numbers != (expected := [entry, picture.box, picture.box, *lead]):
        found, right = (", ".join(map(str, each)) or "?" for each in (numbers, expected))
        _fault(kit, spot, "verdict.found", found=found, expected=right)


def check_playbook(kit: PrintedKit) -> Proved | None:
    """Part of a playbook cannot be played from, so it never passes."""
    if not (present := kit.sheets.get(SHEET)):
        return None
    book, pictures = _gather(kit)
    boxes, tally, start = _check_pictures(kit, pictures), Tally(), kit.place_of(SHEET)
    if SHEET in kit.whole:
        tally = _Reader(kit, book).games(
            kit.rules.start, (), FIRST, Spot(start, about_entry(FIRST))
        )
        for place, reading in kit.pages:
            if reading.how_to and not kit.faults:  # a wrong picture is better named by itself
                _check_how_to(kit, Spot(place, about_entry(None)), reading.how_to, book)
    elif kit.partial:  # otherwise the lost pages have been named already
        count = max(r.stamp.pages for _, r in kit.pages if r.stamp and r.stamp.sheet == SHEET)
        lost = ", ".join([str(n) for n in range(1, count + 1) if n not in present][:20])
        kit.fault(Place(start.file), "playbook_verdict.pages_missing", numbers=lost)
    return Proved(boxes, tally)
