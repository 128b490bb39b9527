"""One box before and after the worked game, bead by bead."""

import math

from menace_kit.kit import Kit
from menace_kit.machine import Counts, Draw
from menace_kit.page.shapes import Area, Pen, Rect, Shape
from menace_kit.page.style import ACCENT, BODY, CAPTION, MUTED, REGULAR, STRONG, TINT, Type
from menace_kit.page.text import centred, text, words_in
from menace_kit.sheets.parts.beads import disc
from menace_kit.sheets.parts.containers import container, numbered
from menace_kit.sheets.parts.proof import outcome_sign
from menace_kit.sheets.parts.sample_games import first_rewards, worked_game


def _tray(kit: Kit, area: Area, title: str, counts: Counts, drawn: int, most: int) -> list[Shape]:
    tray = Area(area.x, area.y + 5, area.width, area.height - 10.5)
    inner = tray.inset(1.2)
    rows = next(n for n in range(1, 99) if n * int(inner.width / (inner.height / n)) >= most)
    pitch = min(inner.height / rows, 16)
    across = int(inner.width / pitch)
    left = inner.centre[0] - min(most, across) * pitch / 2
    colours = [colour for colour, count in enumerate(counts) for _ in range(count)]
    top = inner.centre[1] - math.ceil(len(colours) / across) * pitch / 2
    shapes: list[Shape] = [Rect(tray, TINT, Pen(MUTED, 0.3), radius=1)]
    for nth, colour in enumerate(colours):
        centre = left + (nth % across + 0.5) * pitch, top + (nth // across + 0.5) * pitch
        shapes += disc(centre, pitch * 0.88, kit.palette[colour])
    chance = kit.say(
        "common.learning.chance",
        colour=kit.palette[drawn].name,
        count=counts[drawn],
        all=sum(counts),
    )
    return [
        text(area.x, area.y + 3.5, title, CAPTION.sized(9), width=area.width),
        *shapes,
        text(area.x, area.bottom - 1, chance, STRONG, width=area.width),
    ]


def before_and_after(kit: Kit, area: Area) -> list[Shape]:
    """Nothing, if the game changed no chances or its boxes are too full to draw."""
    game = worked_game(kit)
    settled = {reward.box: reward.counts for reward in first_rewards(kit, game)}

    def shows(draw: Draw) -> bool:
        old, new = kit.start[kit.machine.place(draw.box)], settled[draw.box]
        changed = old[draw.colour] * sum(new) != new[draw.colour] * sum(old)
        return changed and 0 < sum(new) <= 60 and sum(old) <= 60

    draw = next(filter(shows, game.draws), None)
    if not draw:
        return []
    states = {"before": kit.start[kit.machine.place(draw.box)], "after": settled[draw.box]}
    trays = area._replace(height=area.height - 7).columns(2, 16)
    x, y = area.centre[0], trays[0].centre[1]
    shapes: list[Shape] = [
        *container(kit, Area(x - 6.5, y - 11.5, 13, 8.5), numbered(draw.box)),
        centred((x, y), "→", Type(REGULAR, 22, ACCENT)),
        outcome_sign((x, y + 7), game.outcome),
    ]
    for tray, (when, counts) in zip(trays, states.items(), strict=True):
        title = kit.say(f"common.learning.{when}", box=draw.box)
        shapes += _tray(kit, tray, title, counts, draw.colour, max(map(sum, states.values())))
    words = kit.say(f"common.learning.{game.outcome.name.lower()}")
    return shapes + words_in(area._replace(y=area.bottom - 6, height=6), words, BODY)
