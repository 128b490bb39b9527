"""What a pair does, in pictures and a few words: the game, a turn, and the end of a game."""

from collections.abc import Iterator

from menace_kit.games import Outcome
from menace_kit.games.tree import has_draws
from menace_kit.kit import Kit
from menace_kit.kit.pencil import FACES, shared_faces
from menace_kit.page.flow import badge
from menace_kit.page.fonts import text_width
from menace_kit.page.shapes import Area, Circle, Pen, Rect, Shape
from menace_kit.page.style import ACCENT, BLACK, CAPTION, WHITE, Type
from menace_kit.page.text import fitted, text
from menace_kit.sheets.pencil.cards import ticket
from menace_kit.sheets.pencil.dice import die
from menace_kit.sheets.workshop import cartoons
from menace_kit.sheets.workshop.game_pictures import scene_picture
from menace_kit.sheets.workshop.pupil import GAME, LEARN, TURN, Band, caption

STEPS = ("play", "find", "roll", "move")
CAPTION_HEIGHT = 9.5  # mm, for two lines
LARGEST_SCENE = 50  # mm


def panel(area: Area, band: Band) -> Rect:
    return Rect(area.inset(0.3), band.tint, Pen(band.ink, 0.6), 3)


def game_in_pictures(kit: Kit, area: Area, size: float, caption_height: float) -> list[Shape]:
    """Draw the rules in a row. A caption goes beside its picture if there is room for it there."""
    scenes = kit.game.scenes()
    captions = kit.say.each(f"pupil.game.{kit.game.key}", first=kit.words.side(0))
    shapes: list[Shape] = []
    for scene, words, cell in zip(scenes, captions, area.columns(len(scenes), 2), strict=False):
        if cell.width > 2 * cell.height:
            picture = cell._replace(width=cell.height)
            room = cell._replace(x=picture.right + 4, width=cell.width - picture.width - 4)
            shapes += caption(room, words, size + 1.5, "left")
        else:
            side = min(cell.height - caption_height, cell.width - 5, LARGEST_SCENE)
            picture = Area(cell.centre[0] - side / 2, cell.y, side, side)
            shapes += caption(cell.below(picture.bottom, 0.7), words, size, drop=0.2)
        shapes += scene_picture(kit, scene, picture)
    return shapes


def game_band(kit: Kit, area: Area) -> list[Shape]:
    inner = Area(area.x + 3, area.y + 4, area.width - 6, area.height - 5.5)
    if len(kit.game.scenes()) <= len(STEPS):
        inner = inner._replace(height=min(inner.height - 1.5, 26))
    return [panel(area, GAME), *game_in_pictures(kit, inner, 10.5, CAPTION_HEIGHT)]


def step_sign(step: str, area: Area) -> list[Shape]:
    """Draw the small picture that stands for one step of a turn."""
    size = min(area.width, area.height)
    return {
        "play": cartoons.child(area.centre, size * 0.9),
        "find": cartoons.magnifier((area.centre[0] - size / 9, area.centre[1] - size / 9), size),
        "roll": die(area.centre, size * 0.75, 5),
        "move": cartoons.finger((area.centre[0], area.centre[1] - size / 2), size),
    }[step]


def _blame(kit: Kit) -> str:
    return "last" if kit.rules.reaches_last_only(Outcome.LOSS) else "all"


def _needs_earlier_moves(kit: Kit) -> bool:
    """One finger can mark only the last move, so other rules need a scrap on each."""
    return _blame(kit) == "all" or kit.rules.passes_back


def step_words(kit: Kit) -> dict[str, str]:
    say = kit.say
    words = {step: say(f"pencil.step.{step}") for step in STEPS}
    words["move"] += " " + say(f"pencil.mark.{'scrap' if _needs_earlier_moves(kit) else 'finger'}")
    if any(FACES % len(kit.design.starts_with(box) or [0]) for box in kit.machine.numbers):
        words["roll"] += " " + say("pencil.not_there")
    if kit.machine.forced:
        words["find"] += " " + say("pencil.no_box")
    return words


def turn_steps(kit: Kit, area: Area, size: float) -> list[Shape]:
    shapes: list[Shape] = []
    rows = zip(step_words(kit).items(), area.rows(len(STEPS), 0.6), strict=True)
    for number, ((step, words), row) in enumerate(rows, 1):
        radius, side = size * 0.25, min(row.height - 1, size * 1.1)
        sign = Area(row.x + 2 * radius + 2, row.centre[1] - side / 2, side, side)
        room = row._replace(x=sign.right + 2.5, width=row.right - sign.right - 2.5)
        shapes += badge(row.x + radius, row.centre[1], number, radius)
        shapes += step_sign(step, sign) + caption(room, words, size, "left")
    return shapes


def turn_band(kit: Kit, area: Area) -> list[Shape]:
    inner = area.inset(2.5)
    starts = "machine_starts" if kit.machine.spec.player == 0 else "you_start"
    head, foot = inner._replace(height=9.5), inner.below(inner.bottom - 4.6)
    steps = Area(inner.x, head.bottom + 0.5, inner.width, foot.y - head.bottom - 1)
    return [
        panel(area, TURN),
        *caption(head, kit.say("pencil.jobs"), 11.5, "left"),
        *turn_steps(kit, steps, 12),
        *caption(foot, f"{kit.say(f'pencil.{starts}')} {kit.say('pupil.again')}", 11, "left"),
    ]


def learning_words(kit: Kit) -> Iterator[str]:
    """Say what a loss does. Then say what to do about a box with no moves left, and a win."""
    yield kit.say(f"pencil.lost.{_blame(kit) if _needs_earlier_moves(kit) else 'finger'}")
    empty = kit.say(f"pencil.empty.{kit.rules.when_empty_in_effect}")
    yield f"{empty} {kit.say('pencil.won')}"


def learning_band(kit: Kit, area: Area) -> list[Shape]:
    inner = area.inset(2.2)
    lost, empty = learning_words(kit)
    face = min(inner.height, 15)
    example = Area(inner.x + face + 3, inner.centre[1] - 4.5, 33, 9)
    room = inner._replace(x=example.right + 5, width=inner.right - example.right - 5)
    faces = shared_faces(3)[1]
    return [
        panel(area, LEARN),
        *cartoons.robot((inner.x + face / 2, inner.centre[1]), face, Outcome.LOSS),
        *ticket(kit, example, 1, faces, crossed=True),
        *caption(room._replace(height=room.height * 0.4), lost, 13, "left"),
        *caption(room.below(room.y + room.height * 0.4), empty, 11, "left"),
    ]


def score_band(kit: Kit, area: Area) -> list[Shape]:
    """Draw a column for each game, to be ticked in the winner's row."""
    timetable, say = kit.timetable, kit.say
    winners = ["machine", *["nobody"] * has_draws(kit.game), "visitor"]
    head, names = area._replace(height=5), 31
    rows = area.below(head.bottom + 3.6).rows(len(winners))
    swap = say.count("class.swap", timetable.swap_every)
    shapes = caption(head, f"{say('pencil.tick')} {swap}", 11.5, "left")
    grid = Area(area.x + names, rows[0].y, area.width - names, area.bottom - rows[0].y)
    for winner, row in zip(winners, rows, strict=True):
        centre, size = (row.x + row.height / 2, row.centre[1]), row.height - 0.8
        if winner == "machine":
            shapes += cartoons.robot(centre, size, Outcome.WIN)
        elif winner == "visitor":
            shapes += cartoons.child(centre, size * 0.9)
        left, name = row.x + row.height + 1, say(f"pencil.winner.{winner}")
        shapes.append(text(left, centre[1] + 1.3, name, Type(BLACK, 10), width=grid.x - left - 1))
    numbers = iter(range(1, timetable.games + 1))
    for block in grid.columns(timetable.rounds, 1.6):
        *columns, total = block.columns(timetable.round_size + 1)
        type = fitted(str(timetable.games), Type(BLACK, 8.5), total.width - 1)
        for column in columns:
            game = str(next(numbers))
            shapes.append(text(column.centre[0], grid.y - 0.9, game, type, "centre"))
            shapes += [Rect(cell, WHITE, Pen(width=0.35)) for cell in column.rows(len(winners))]
        shapes += _total_ring(kit, total._replace(height=total.height - rows[0].height))
    return shapes


def _total_ring(kit: Kit, area: Area) -> list[Shape]:
    """Draw a ring for the ticks that the class's chart adds up, beside their rows."""
    radius = min(area.width, area.height) / 2 - 0.4
    name = text(area.centre[0], area.y - 0.9, kit.say("pencil.total"), CAPTION, "centre")
    ring = Circle(area.centre, radius, WHITE, Pen(ACCENT, 0.5))
    return [ring, name] if text_width(name.text, name.type) < area.width + 1 else [ring]
