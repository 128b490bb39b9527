"""The board and its pieces: on a page of their own, or above a group's score sheet."""

from menace_kit.kit import Kit
from menace_kit.page.pens import DASHED_SCISSORS
from menace_kit.page.shapes import Area, Shape, line
from menace_kit.page.style import ACCENT, BLACK, STRONG, TITLE, Type
from menace_kit.page.text import centred, text
from menace_kit.sheets.labels.face import label_picture
from menace_kit.sheets.looks import look_of
from menace_kit.sheets.parts.beads import disc
from menace_kit.sheets.parts.containers import container, numbered
from menace_kit.sheets.parts.frame import body
from menace_kit.sheets.tokens import MAT_TOKENS, on_the_mat, token_grid
from menace_kit.sheets.workshop import cartoons
from menace_kit.sheets.workshop.example_games import first_exchange
from menace_kit.sheets.workshop.lesson import sheet_games
from menace_kit.sheets.workshop.pupil import caption
from menace_kit.sheets.workshop.scores import COLUMNS, instructions, numbered_tables, tables_across
from menace_kit.sheets.workshop.turn_story import GREEN

UPPER_PART = 101  # mm


def mat(kit: Kit) -> list[list[Shape]]:
    return [look_of(kit.game).mat(kit, body(kit))]


def _how_to_build(kit: Kit, area: Area) -> list[Shape]:
    """A label's picture, the beads that it asks for, and the box that they go in."""
    number, x = first_exchange(kit).draw.box, area.centre[0]
    picture, holder = Area(x - 14, area.y + 10, 28, 28), Area(x - 14, area.y + 57, 28, 22)
    beads = kit.design.starts_with(number)
    size = min(area.width / max(len(beads), 1), 9)
    shapes: list[Shape] = [
        centred((x, area.y + 4), kit.say("class.build"), Type(BLACK, 14, ACCENT), area.width),
        *label_picture(kit, picture, kit.machine.box(number)),
        cartoons.pointer((x, holder.y - 5.5), (x, holder.y - 1), GREEN, 1.5),
        *container(kit, holder, numbered(number)),
    ]
    for nth, (colour, count) in enumerate(beads.items()):
        middle = x + (nth - (len(beads) - 1) / 2) * size
        shapes += disc((middle, picture.bottom + 5.3), size * 0.9, kit.palette[colour])
        shapes.append(centred((middle, picture.bottom + 11.3), f"×{count}", STRONG, size))
    return shapes + caption(area.below(holder.bottom, 1), kit.say("class.how_to_fill"), 10)


def _small_mat(kit: Kit, area: Area) -> list[Shape]:
    aside = Area(area.right - MAT_TOKENS[0], area.y, *MAT_TOKENS)
    shapes = look_of(kit.game).mat(kit, area._replace(width=aside.x - 2 - area.x))
    if tokens := on_the_mat(kit):
        return shapes + token_grid(aside, tokens)
    return shapes + (_how_to_build(kit, aside) if kit.timetable.builds else [])


def _scores(kit: Kit, area: Area) -> list[Shape]:
    # Tokens take the place of the picture that shows how to build.
    building = [kit.say("class.how_to_fill")] if on_the_mat(kit) and kit.timetable.builds else []
    swapping = kit.say.count("class.swap", kit.timetable.swap_every)
    words = " ".join([*building, *instructions(kit), swapping])
    tables = area._replace(y=area.y + 15, height=area.height - 15.5)
    return caption(area._replace(height=14), words, 10, "left") + numbered_tables(
        kit, tables, sheet_games(kit)
    )


def group_mat(kit: Kit, group: int) -> dict[str, list[Shape]]:
    """By the key of each page's title. Long games need a whole page for their scores."""
    free = body(kit)
    upper = free._replace(height=UPPER_PART)
    if tables_across(kit, COLUMNS) == 1:
        board = _small_mat(kit, upper) if on_the_mat(kit) else mat(kit)[0]
        return {"workshop.mat.title": board, "workshop.scores.title": _scores(kit, free)}
    cut = free.y + UPPER_PART + 1
    name = kit.say("class.group", number=group)
    shapes = [
        *_small_mat(kit, upper),
        line(free.x, cut, free.right, cut, DASHED_SCISSORS),
        text(free.x, cut + 7.5, kit.say("workshop.scores.title"), TITLE.sized(14), width=120),
        text(free.right, cut + 7.5, name, Type(BLACK, 14, ACCENT), "right", 55),
        *_scores(kit, free.below(cut, 9)),
    ]
    return {"workshop.mat.title": shapes}
