"""One real game, turn by turn, which the machine loses and learns from."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from menace_kit.games import Move, Outcome, Position
from menace_kit.games.tree import game_tree
from menace_kit.kit import Kit
from menace_kit.page.shapes import Area, Pen, Rect, Shape
from menace_kit.page.style import ACCENT, INK
from menace_kit.sheets.looks import look_of
from menace_kit.sheets.pencil.cards import Card, card, faces_of, pictures_of
from menace_kit.sheets.pencil.dice import die
from menace_kit.sheets.pencil.steps import learning_words
from menace_kit.sheets.slides.slide import BODY, Slide
from menace_kit.sheets.workshop import cartoons
from menace_kit.sheets.workshop.pupil import caption

PICTURE, CARD_WIDTH, CARD_HEIGHT, ROLLED = 50, 88, 57, 18  # mm
TOP = BODY.y + 22  # of the pictures, under the faces and the die
TURNS_SHOWN = 2  # if the game allows, since one turn would not show which move is the last
MOST_TRIED = 2000  # games


class Turn(NamedTuple):
    before: Position
    visitors: Move  # empty if the machine starts
    faced: Position
    colour: int | None  # None if the move is forced, or if the game is over
    move: Move


def _games(kit: Kit, before: Position, visitor_moves: bool) -> Iterator[tuple[Turn, ...]]:
    """Yield the rest of every game. One that the visitor ends has a last turn with no move."""
    tree, machine = game_tree(kit.game), kit.machine
    player = machine.spec.player
    replies = tree[1 - player][before].moves if visitor_moves else {(): before}
    if not replies:
        yield ()
    for reply, faced in replies.items():
        after = tree[player][faced].moves
        if not after:
            yield (Turn(before, reply, faced, None, ()),)
            continue
        choices: dict[int | None, Move] = {}
        if faced in machine.forced:
            choices[None] = machine.forced[faced]
        else:
            moves = machine.moves_at(faced)
            choices |= {c: moves[c] for c in kit.design.starts_with(machine.rows[faced].box)}
        for colour, move in choices.items():
            for rest in _games(kit, after[move], True):
                yield (Turn(before, reply, faced, colour, move), *rest)


def _is_lost(kit: Kit, turns: tuple[Turn, ...]) -> bool:
    player, last = kit.machine.spec.player, turns[-1]
    if not last.move:
        return kit.game.outcome(last.faced, player) == Outcome.LOSS
    return kit.game.outcome(kit.game.play(last.faced, player, last.move), 1 - player) == Outcome.WIN


@lru_cache(maxsize=1)
def _clearest_game(kit: Kit) -> tuple[Turn, ...]:
    """Choose a short game that is lost, in which the machine has real choices."""

    def merit(turns: tuple[Turn, ...]) -> tuple[bool, bool, int, int]:
        boxes = [kit.machine.rows.get(turn.faced) for turn in turns if turn.move]
        widths = [len(kit.design.starts_with(row.box)) if row else 1 for row in boxes]
        is_choice = min(widths, default=0) > 1
        variety = len({turn.colour for turn in turns})
        return _is_lost(kit, turns), is_choice, -abs(len(widths) - TURNS_SHOWN), variety

    games = _games(kit, kit.game.start, kit.machine.spec.player == 1)
    return max(islice(games, MOST_TRIED), key=merit, default=())


def _columns() -> tuple[Area, Area, Area]:
    return (
        Area(BODY.x, TOP, PICTURE, PICTURE),
        Area(BODY.centre[0] - CARD_WIDTH / 2, TOP - 1, CARD_WIDTH, CARD_HEIGHT),
        Area(BODY.right - PICTURE, TOP, PICTURE, PICTURE),
    )


def _under(area: Area, words: str) -> list[Shape]:
    spare = area.width * 0.06 if area.width <= PICTURE else 14  # on each side
    room = Area(
        area.x - spare, area.bottom + 3, area.width + 2 * spare, BODY.bottom - area.bottom - 3
    )
    return caption(room, words, 18, drop=0)


def _visitors_move(kit: Kit, turn: Turn, area: Area, key: str) -> list[Shape]:
    look = look_of(kit.game)
    if not turn.visitors:
        return caption(area, kit.say("slides.game.start"), 20)
    shapes = look.move(area, turn.before, 1 - kit.machine.spec.player, turn.visitors)
    shapes += cartoons.child((area.centre[0], BODY.y + 10), 16)
    return shapes + _under(area, kit.say(key, number=turn.visitors[0]))


def _card(kit: Kit, turn: Turn, area: Area, crossed: list[int]) -> Card:
    box = kit.machine.box(kit.machine.rows[turn.faced].box)
    return card(kit, area, box, pictures_of(kit, box), crossed)


def _turn_slide(kit: Kit, turn: Turn, number: int) -> Slide:
    say, (left, middle, right) = kit.say, _columns()
    shapes = _visitors_move(kit, turn, left, "slides.game.you")
    if turn.colour is None:
        shapes += caption(middle, say("slides.game.forced"), 20)
    else:
        box = kit.machine.box(kit.machine.rows[turn.faced].box)
        roll, drawn = faces_of(kit, box)[turn.colour][-1], _card(kit, turn, middle, [])
        chosen, mark = drawn.tickets[turn.colour], kit.palette[turn.colour].mark
        shapes += [*drawn.shapes, Rect(chosen.inset(-0.6), None, Pen(ACCENT, 1.9), 3)]
        shapes += die((middle.centre[0], BODY.y + ROLLED / 2), ROLLED, roll)
        shapes += _under(middle, say("slides.game.roll", roll=roll, mark=mark, box=box.number))
    shapes += look_of(kit.game).move(right, turn.faced, kit.machine.spec.player, turn.move)
    shapes += cartoons.robot((right.centre[0], BODY.y + 9.5), 19, Outcome.WIN)
    shapes += _under(right, say("slides.game.machine", number=turn.move[0]))
    for start, end in ((left, middle), (middle, right)):
        y = left.centre[1]
        shapes.append(cartoons.pointer((start.right + 3, y), (end.x - 3, y), INK, 2))
    return Slide(say("slides.game.title", number=number), shapes)


def _loss_slide(kit: Kit, last: Turn, blamed: Turn) -> Slide:
    assert blamed.colour is not None
    left, middle, right = _columns()
    lost, empty = learning_words(kit)
    shapes = _card(kit, blamed, middle, [blamed.colour]).shapes + _under(middle, lost)
    if not last.move:
        shapes += _visitors_move(kit, last, left, "slides.game.you_win")
    shapes += cartoons.robot((right.centre[0], BODY.y + 9.5), 19, Outcome.LOSS)
    shapes += caption(right._replace(height=BODY.bottom - right.y), empty, 16, drop=0)
    return Slide(kit.say("slides.game.lost"), shapes)


def real_game(kit: Kit) -> list[Slide]:
    turns = _clearest_game(kit)
    slides = [_turn_slide(kit, turn, n) for n, turn in enumerate(turns, 1) if turn.move]
    chosen = [turn for turn in turns if turn.colour is not None]
    if chosen and _is_lost(kit, turns):
        slides.append(_loss_slide(kit, turns[-1], chosen[-1]))
    return slides
