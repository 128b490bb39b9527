"""One game, turn by turn, drawn from the real tables."""

from collections.abc import Sequence
from itertools import chain

from menace_kit.games.tree import walk
from menace_kit.kit import Kit
from menace_kit.page.flow import Flow, badge, panel
from menace_kit.page.pens import RULED
from menace_kit.page.shapes import Area, Rect, Shape, line
from menace_kit.page.style import ACCENT, BLACK, BODY, MONO, REGULAR, STRONG, WHITE, Type
from menace_kit.page.text import centred, paragraph, paragraph_height, text, words_in
from menace_kit.sheets.looks import look_of
from menace_kit.sheets.lookup.sections import spaced
from menace_kit.sheets.parts.learning import before_and_after
from menace_kit.sheets.parts.phrases import move_words
from menace_kit.sheets.parts.proof import outcome_sign
from menace_kit.sheets.parts.sample_games import SampleGame, Turn, first_rewards, worked_game
from menace_kit.sheets.parts.turn_pictures import turn_pictures

BOARD = 2.6  # mm of each board's side, for each point of the body type
CAPTION_HEIGHT = 13
SIGN_WIDTH, LAST_BOARD = 12, 17  # mm, in the panel that ends the game


def _numbers(kit: Kit, pictures: Sequence[Area], box: int, transform: int) -> list[Shape]:
    """The box's number stands as it does on its label, and the transform's as on the card."""
    label, translation = pictures[1:3]
    shapes: list[Shape] = [text(label.x - 1.2, label.y + 4, str(box), Type(BLACK, 15), "right")]
    if kit.game.uses_transforms:
        shapes += badge(translation.x - 4.2, translation.y + 3, transform, 3)
    return shapes


def _add_ending(kit: Kit, flow: Flow, game: SampleGame, words: str) -> None:
    """The sign for the outcome and the last board stand before the words."""
    *_, last = walk(kit.game, game.moves)
    indent = SIGN_WIDTH + LAST_BOARD + 4
    width = flow.area.width - indent - 4
    height = paragraph_height(words, flow.body, width)
    area = flow.take(max(height, LAST_BOARD) + 4, after=2)
    middle = area.centre[1]
    picture = Area(area.x + SIGN_WIDTH, middle - LAST_BOARD / 2, LAST_BOARD, LAST_BOARD)
    flow.add([panel(area), outcome_sign((area.x + SIGN_WIDTH / 2, middle), game.outcome)])
    look = look_of(kit.game)
    flow.add([Rect(look.outline(picture), WHITE), *look.position(picture, last.position)])
    flow.add(paragraph(area.x + indent, middle - height / 2, words, flow.body, width))


def _add_turn(kit: Kit, flow: Flow, number: int, turn: Turn) -> None:
    side = BOARD * flow.body.size
    area = flow.take(side + 5 + (CAPTION_HEIGHT - 1 if turn.draw else 0))
    cells = Area(area.x + 20, area.y + 2.5, area.width - 20, side).columns(4, 3)
    pictures = [Area(cell.centre[0] - side / 2, cell.y, side, side) for cell in cells]
    flow.add([line(area.x, area.y, area.right, area.y, RULED)])
    middle = cells[0].centre[1]
    flow.add([text(area.x, middle + 1.3, kit.say("labels.move", move=number), STRONG, width=20)])
    if turn.draw is None:
        flow.add(look_of(kit.game).position(pictures[0], turn.position))
        flow.add(look_of(kit.game).position(pictures[3], turn.after))
        words = kit.say("guide.example.no_box", move=move_words(turn.move))
        flow.add(
            paragraph(cells[1].x, middle - 2.5, words, flow.body, 2 * cells[1].width, "centre")
        )
        return
    flow.add(
        centred((cell.right + 1.5, middle), "→", Type(REGULAR, 16, ACCENT)) for cell in cells[:-1]
    )
    flow.add(chain.from_iterable(turn_pictures(kit, turn, turn.draw, pictures)))
    transform = kit.machine.rows[turn.position].transform
    flow.add(_numbers(kit, pictures, turn.draw.box, transform))
    values = {
        "box": turn.draw.box,
        "transform": transform,
        "colour": kit.palette[turn.draw.colour].name,
        "mark": kit.palette[turn.draw.colour].mark,
        "move": move_words(turn.move),
    }
    captions = kit.say.each("guide.example", **values)
    for words, cell in zip(captions, cells, strict=False):
        top = cell.bottom + 1
        if cell is cells[0] and kit.game.uses_transforms:
            flow.add(
                [centred((cell.centre[0], top + 2.1), spaced(kit, turn.position), Type(MONO, 10))]
            )
            top += 4.2
        under = Area(cell.x, top, cell.width, area.bottom - top)
        flow.add(words_in(under, words, BODY.sized(9), "centre"))


def add_worked_game(kit: Kit, flow: Flow) -> None:
    say, game = kit.say, worked_game(kit)
    flow.heading(say("guide.example.title"), keep=50)
    flow.paragraph(say("guide.example.intro"))
    for number, turn in enumerate(game.turns, 1):
        _add_turn(kit, flow, number, turn)
    changes = [
        say(
            "guide.example.change",
            box=box,
            colour=kit.palette[colour].name,
            before=counts[colour] - change,
            after=counts[colour],
        )
        for box, colour, change, _, counts in first_rewards(kit, game)
        if counts != kit.start[kit.machine.place(box)]
    ]
    ending = say(f"guide.example.{game.outcome.name.lower()}")
    if changes:
        ending += " " + say("guide.example.changes", changes=say.listed(changes))
    _add_ending(kit, flow, game, ending)


def add_learning(kit: Kit, flow: Flow) -> None:
    if before_and_after(kit, flow.area):
        flow.heading(kit.say("guide.learning"), keep=3.8 * flow.body.size)
        flow.add(before_and_after(kit, flow.take(3.8 * flow.body.size)))
