"""The pupil's page: the game, the machine's turn and how it learns, nearly all in pictures."""

import math
from typing import NamedTuple

from menace_kit.games import Outcome
from menace_kit.games.base import Scene
from menace_kit.games.tree import outcomes_of
from menace_kit.kit import Kit
from menace_kit.page.fonts import text_width
from menace_kit.page.shapes import Area, Pen, Rect, Shape, polygon
from menace_kit.page.style import BLACK, BODY, STRONG, WHITE, Type
from menace_kit.page.text import Align, fitted_paragraph, paragraph, paragraph_height, text
from menace_kit.sheets.looks import look_of
from menace_kit.sheets.parts.beads import named_chip
from menace_kit.sheets.parts.containers import container
from menace_kit.sheets.parts.frame import body
from menace_kit.sheets.parts.phrases import limit_rules, no_box_rules, reward_rules
from menace_kit.sheets.parts.proof import outcome_sign
from menace_kit.sheets.workshop import cartoons
from menace_kit.sheets.workshop.game_pictures import scene_picture
from menace_kit.sheets.workshop.turn_story import GREEN, reward_picture, turn_story
from menace_kit.words import EMPHASIS

# Each step of a turn, and whose job it is.
JOBS = {"play": "player", "find": "finder", "pick": "picker", "answer": "finder", "write": "scorer"}
HEIGHTS = (15, 55, 75, 89)  # in proportion: the greeting, and the three bands
GAP, KEY_WIDTH = 2.2, 60  # mm


class Band(NamedTuple):
    ink: str
    tint: str


GAME, TURN, LEARN = Band("#14537D", "#E6F2FB"), Band("#6E2C00", "#FFF4D6"), Band(GREEN, "#E7F5E2")


def jobs_in(kit: Kit) -> dict[str, str]:
    """Say whose job each step is. In a class, a sixth child moves for the machine."""
    return JOBS | {"answer": "mover"} if kit.settings.groups else JOBS


def caption(
    area: Area, words: str, size: float = 11, align: Align = "centre", drop: float = 0.5
) -> list[Shape]:
    """As large as fits, up to `size`. `drop` is the share of any spare height that goes above."""
    type = fitted_paragraph(words, BODY.sized(size), area.width, area.height)
    height, width = paragraph_height(words, type, area.width), area.width
    # Centred lines look best when they are of much the same length.
    narrowest = max(
        area.width / 2,
        *(text_width(word, type) * 1.2 for word in words.replace(EMPHASIS, "").split(" ")),
    )
    while (
        align == "centre"
        and width - 2 > narrowest
        and paragraph_height(words, type, width - 2) == height
    ):
        width -= 2
    x, top = area.centre[0] - width / 2, area.y + (area.height - height) * drop
    return [*paragraph(x, top, words, type, width, align)]


def _band(area: Area, band: Band, title: str, note: str = "") -> tuple[list[Shape], Area]:
    """The panel with its title, and the room that is left inside."""
    heading = text(area.x + 4, area.y + 7.3, title, Type(BLACK, 16, band.ink), width=area.width / 2)
    left = heading.x + text_width(heading.text, heading.type) + 5
    shapes: list[Shape] = [Rect(area.inset(0.3), band.tint, Pen(band.ink, 0.6), 4), heading]
    if note:
        shapes += caption(Area(left, area.y + 1.3, area.right - left - 4, 8), note, 10.5, "right")
    return shapes, Area(area.x + 3, area.y + 11, area.width - 6, area.height - 13)


def _colour_key(kit: Kit, area: Area) -> list[Shape]:
    """For a page printed in grey, where only the marks tell the colours apart."""
    across = 2 if len(kit.palette) <= 6 else 3
    rows = area.rows(math.ceil(len(kit.palette) / across))
    cells = [cell for row in rows for cell in row.columns(across)]
    pairs = zip(cells, kit.palette, strict=False)
    return [shape for cell, colour in pairs for shape in named_chip(cell, colour, STRONG)]


def _greeting(kit: Kit, area: Area) -> list[Shape]:
    key = 0 if kit.game.uses_transforms else KEY_WIDTH  # the transform card has a key
    left = area.x + area.height + 6
    bubble = Area(left, area.y + 1, area.right - left - key - 0.3, area.height - 2)
    x, y = bubble.x, bubble.centre[1]
    return [
        *(_colour_key(kit, bubble._replace(x=bubble.right + 3, width=key - 3)) if key else ()),
        *cartoons.robot((area.x + area.height / 2 + 0.3, area.centre[1]), area.height, Outcome.WIN),
        Rect(bubble, WHITE, cartoons.OUTLINE, 4),
        polygon(
            ((x + 0.1, y - 1.7), (x - 4.5, y + 2.5), (x + 0.1, y + 1.7)), WHITE, cartoons.OUTLINE
        ),
        Rect(Area(x - 0.3, y - 1.2, 1, 2.6), WHITE),
        *caption(
            bubble.inset(1)._replace(x=x + 3, width=bubble.width - 6), kit.say("pupil.hello"), 14
        ),
    ]


def _rules_in_words(kit: Kit, area: Area) -> list[Shape]:
    """Show the start beside the rules, for a game that has no pictures of them."""
    picture = Area(area.x + 3, area.y + 1.5, area.height - 4, area.height - 4)
    beside = area._replace(x=picture.right + 6, width=area.right - picture.right - 9)
    words = caption(beside, kit.say("transforms.game"), 13, "left")
    return scene_picture(kit, Scene(kit.game.start), picture) + words


def _game(kit: Kit, area: Area) -> list[Shape]:
    shapes, inner = _band(area, GAME, kit.say("pupil.rules"), kit.say("pupil.sides"))
    if not (scenes := kit.game.scenes()):
        return shapes + _rules_in_words(kit, inner)
    captions = kit.say.each(f"pupil.game.{kit.game.key}", first=kit.words.side(0))
    for scene, words, cell in zip(scenes, captions, inner.columns(len(scenes), 2), strict=False):
        side = min(cell.height - 13, cell.width - 5)
        picture = Area(cell.centre[0] - side / 2, cell.y + 1.5, side, side)
        shapes += scene_picture(kit, scene, picture)
        shapes += caption(cell.below(picture.bottom, 1), words, drop=0.2)
    return shapes


def _step_words(kit: Kit, step: str) -> str:
    return kit.say(
        f"pupil.step.pick.{kit.matchbox.kind}" if step == "pick" else f"pupil.step.{step}"
    )


def _turn(kit: Kit, area: Area) -> list[Shape]:
    note = [kit.say("pupil.machine_starts")] if kit.machine.spec.player == 0 else []
    note = no_box_rules(kit) if kit.machine.spec.opening else note + no_box_rules(kit)
    shapes, inner = _band(
        area, TURN, kit.say("pupil.turn"), " ".join(note) or kit.say("pupil.again")
    )
    cells = inner.columns(len(JOBS), 2)
    for number, ((step, draw), cell) in enumerate(
        zip(turn_story(kit).items(), cells, strict=True), 1
    ):
        job = kit.say(
            "pupil.job", number=number, job=kit.say(f"workshop.roles.{jobs_in(kit)[step]}.name")
        )
        side = cell.width - 6
        picture = Area(cell.x + 3, cell.y + 10, side, side)
        shapes += cartoons.tag((cell.centre[0], cell.y + 3), job, TURN.ink, 12, cell.width - 4)
        if number > 1:
            x, y = cell.x - 1, cell.y + 3
            shapes.append(cartoons.pointer((x - 2.5, y), (x + 2.5, y), TURN.ink, 1.1))
        if step not in ("pick", "write"):
            shapes.append(Rect(look_of(kit.game).outline(picture), WHITE))
        shapes += draw(picture)
        shapes += caption(cell.below(picture.bottom, 6), _step_words(kit, step), 10.5, drop=0.15)
    return shapes


def _outcome(kit: Kit, area: Area, outcome: Outcome, words: str) -> list[Shape]:
    top = area.inset(2)._replace(height=area.height - 18)
    face = min(top.width * 0.2, 22)
    boxes = Area(top.x + face + 1, top.y, top.width - face - 1, top.height)
    return [
        Rect(area, WHITE, Pen(LEARN.ink, 0.4), 3),
        *cartoons.robot((top.x + face / 2 + 0.5, top.centre[1]), face, outcome),
        outcome_sign((top.x + face / 2 + 0.5, top.centre[1] + face / 2 + 5), outcome),
        *reward_picture(kit, boxes, outcome),
        *caption(Area(top.x, top.bottom + 0.5, top.width, 14.5), words),
    ]


def _learning(kit: Kit, area: Area) -> list[Shape]:
    shapes, inner = _band(area, LEARN, kit.say("pupil.learn"))
    coach = kit.say("workshop.roles.coach.name")
    shapes += cartoons.tag((inner.right - 18, area.y + 5.8), coach, LEARN.ink, 12, 36)
    ends = outcomes_of(kit.game)
    cards = inner._replace(height=inner.height - 20).columns(len(ends), 2.5)
    for card, outcome, words in zip(cards, ends, reward_rules(kit), strict=True):
        shapes += _outcome(kit, card, outcome, words)
    limits = inner._replace(y=inner.bottom - 17.5, height=16.5)
    if kit.rules.can_empty_a_box:
        empty = limits._replace(width=14, height=13, y=limits.y + 2.5)
        shapes += container(kit, empty)
        shapes += cartoons.no_entry((empty.centre[0], empty.y + 8), 6.5)
        limits = limits._replace(x=limits.x + 16, width=limits.width - 16)
    return shapes + caption(limits, " ".join(limit_rules(kit)), 12, "left")


def pupil_page(kit: Kit) -> list[list[Shape]]:
    free = body(kit)
    scale = (free.height - GAP * (len(HEIGHTS) - 1)) / sum(HEIGHTS)
    shapes, y = [], free.y
    for draw, height in zip((_greeting, _game, _turn, _learning), HEIGHTS, strict=True):
        shapes += draw(kit, free._replace(y=y, height=height * scale))
        y += height * scale + GAP
    return [shapes]
