"""One move by each side in five pictures, and what becomes of the beads when the game ends."""

from menace_kit.games import Outcome, written
from menace_kit.kit import Kit
from menace_kit.page.flow import Drawing
from menace_kit.page.pens import RULED
from menace_kit.page.shapes import Area, Rect, Shape, line
from menace_kit.page.style import ACCENT, BLACK, INK, WHITE, Type
from menace_kit.page.text import centred
from menace_kit.sheets.looks import look_of
from menace_kit.sheets.parts.beads import disc
from menace_kit.sheets.parts.containers import container, numbered
from menace_kit.sheets.parts.positions import position_with_beads
from menace_kit.sheets.parts.turn_pictures import bead_to_move
from menace_kit.sheets.workshop import cartoons
from menace_kit.sheets.workshop.example_games import first_exchange, games_by_outcome

GREEN = "#14602C"
FIGURE = 5  # mm, the height of the line of rewards under the beads


def turn_story(kit: Kit) -> dict[str, Drawing]:
    """By the name of each step. A picture fills a square, and may write 5 mm below it."""
    look, visitor = look_of(kit.game), 1 - kit.machine.spec.player
    before, move, position, (box, colour), answer = first_exchange(kit)
    transform = kit.machine.rows[position].transform

    def below(area: Area, words: str) -> Shape:
        return centred((area.centre[0], area.bottom + 3), words, Type(BLACK, 11), area.width + 4)

    def play(area: Area) -> list[Shape]:
        return [
            *look.move(area, before, visitor, move),
            *look.small_numbers(area, before, visitor, move),
            below(area, written(move)),
        ]

    def find(area: Area) -> list[Shape]:
        held = {} if kit.game.uses_transforms else kit.machine.moves_at(position)
        words = kit.say("pupil.found", box=box, transform=transform)
        return [
            *cartoons.magnifier((area.right + 0.8, area.y - 0.8), 7),
            *position_with_beads(kit, area, position, held),
            below(area, words),
        ]

    def pick(area: Area) -> list[Shape]:
        side = area.width
        holder = Area(area.x + side * 0.42, area.y, side * 0.62, side * 0.7)
        return [
            *cartoons.shut_eyes((area.x + side * 0.18, area.y + side * 0.7), side * 0.5),
            *container(kit, holder, numbered(box)),
            *disc((holder.centre[0], area.y + side * 0.93), side * 0.32, kit.palette[colour]),
        ]

    def answered(area: Area) -> list[Shape]:
        return [*bead_to_move(kit, area, position, colour), below(area, written(answer))]

    def write(area: Area) -> list[Shape]:
        paper = Area(area.x - 1, area.y + area.height * 0.25, area.width + 2, area.height * 0.7)
        first, second = paper.inset(2).rows(2)
        moves = "   ".join(map(written, (move, answer)))
        return [
            Rect(paper, WHITE, cartoons.OUTLINE, 1),
            *(line(row.x, row.bottom, row.right, row.bottom, RULED) for row in (first, second)),
            centred(second.centre, moves, Type(BLACK, 14), second.width),
            *cartoons.pencil((area.centre[0] + 2, first.bottom - 1), area.width * 0.6),
        ]

    return {"play": play, "find": find, "pick": pick, "answer": answered, "write": write}


def reward_picture(kit: Kit, area: Area, outcome: Outcome) -> list[Shape]:
    """The boxes of a game with this outcome, in a row. Each bead goes back in, or into the pot.

    There is no picture if a trained machine's beads can never lead to the outcome.
    """
    if not (draws := games_by_outcome(kit).get(outcome)):
        return []
    rewards = [kit.rules.reward(outcome, after) for after in reversed(range(len(draws)))]
    size = min(area.height * 0.18, area.width / len(draws) * 0.45)  # of a bead
    shapes: list[Shape] = []
    for (box, colour), reward, cell in zip(draws, rewards, area.columns(len(draws)), strict=True):
        x, y = cell.centre[0], cell.y + cell.height * 0.62
        holder = Area(cell.x + 0.7, cell.y, cell.width - 1.4, cell.height * 0.32)
        shapes += container(kit, holder, numbered(box))
        if reward < 0:
            y = holder.bottom + size * 0.65
            pot = Area(x - size * 0.9, cell.bottom - FIGURE - size * 0.8, size * 1.8, size * 0.8)
            shapes += cartoons.pot(pot)
            shapes.append(cartoons.pointer((x, y + size * 0.6), (x, pot.y + size * 0.3), ACCENT))
        else:
            shapes.append(cartoons.pointer((x, y - size * 0.6), (x, holder.bottom + 0.4), GREEN))
        if reward:
            figure = f"{reward:+}".replace("-", "−")
            shapes.append(centred((x, cell.bottom - FIGURE / 2), figure, Type(BLACK, 13, INK)))
        shapes += disc((x, y), size, kit.palette[colour])
    return shapes
