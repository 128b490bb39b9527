"""What a page carries so that `verify` can prove it in any language: stamp, ruler, rule symbols."""

from collections.abc import Iterable
from typing import NamedTuple

from menace_kit.games import Outcome
from menace_kit.games.tree import outcomes_of
from menace_kit.kit import Kit
from menace_kit.page.fonts import ink_middle, text_width
from menace_kit.page.shapes import PT, Area, Circle, Correction, Pen, Point, Rect, Shape, Text, line
from menace_kit.page.style import BLACK, BOLD, INK, REGULAR, SYMBOLS, WHITE, Type
from menace_kit.page.text import centred, text
from menace_kit.sheets.looks import board_look
from menace_kit.sheets.parts.names import printed_name
from menace_kit.sheets.parts.seal import seal

RULER = 100  # mm
STAMP = Type(REGULAR, 7.5)
STAMP_MARGIN, STAMP_BASELINE = 12, 9

STRIP_HEIGHT = 20
SMALL_SIGN = 0.6  # of the full size, for the sign on an example
LAST_BOXES = 3  # that have a figure each, where the boxes are not all treated alike
# Each sign, with the size that makes it 10 mm across, and a tint that a copier may lose.
SIGNS = {
    "opening": ("①", 37, "#E4EEF7"),
    "win": ("☺", 32, "#DFF1DA"),
    "draw": ("⊜", 42, "#FFF4CC"),
    "loss": ("☹", 32, "#FBE1DD"),
}


def stamp(
    kit: Kit,
    sheet: str,
    number: int,
    count: int,
    shapes: Iterable[Shape],
    correction: Correction | None = None,
    group: int = 0,
    groups: int = 0,
    share: tuple[int, int] | None = None,
) -> Text:
    """Says which page of which kit this is, and seals the text among the page's other `shapes`.

    A page belongs to one `group` of `groups`, or with `groups` alone it caters for them all.
    A `share` says which builder's pack it is in, and of how many.
    """
    parts = [kit.machine.spec.name + "+" * bool(kit.trained)]
    if kit.game.variant:
        parts.append(kit.game.variant)
    parts.append(f"{printed_name(kit, sheet)} {number}/{count}")
    if group or groups > 1:
        parts.append(f"#{group}/{groups}" if group else f"×{groups}")
    if share:
        parts.append("[{}/{}]".format(*share))
    parts.append(f"kit {kit.code}")
    if correction and correction[:2] != (1, 1):
        parts.append(f"↔{correction.scale_x * 100:g} ↕{correction.scale_y * 100:g}")
    words, right = " · ".join(parts) + " · ", kit.paper.width - STAMP_MARGIN
    code = seal(sheet, [text(right, STAMP_BASELINE, words, STAMP, "right"), *shapes])
    return text(right, STAMP_BASELINE, f"{words}§{code}", STAMP, "right")


def ruler(x: float, y: float, length: int = RULER, tick: float = 2.4) -> list[Shape]:
    """A scale that stands on the height `y`, with its length written after it."""
    pen = Pen(INK, 0.25)
    shapes: list[Shape] = [line(x, y, x + length, y, pen)]
    for mm in range(0, length + 1, 5):
        shapes.append(line(x + mm, y, x + mm, y - (tick / 2 if mm % 10 else tick), pen))
    return [*shapes, text(x + length + 1.5, y, f"{length} mm", Type(BOLD, 7.5))]


def ruler_aside(area: Area, _page: int = 0) -> list[Shape]:
    return ruler(area.right - RULER - 11.5, area.bottom)


class _Tile(NamedTuple):
    name: str
    figures: list[str]  # the last is the large one
    caption: str
    beads: int = 0  # to picture: added, or taken if negative

    @property
    def sizes(self) -> list[int]:
        return [13] * (len(self.figures) - 1) + [27]

    @property
    def width(self) -> float:
        """Of the sign and figures, at full size."""
        types = (Type(BLACK, size) for size in self.sizes)
        return 15.5 + sum(text_width(*pair) + 1.8 for pair in zip(self.figures, types, strict=True))


def outcome_sign(centre: Point, outcome: Outcome) -> Text:
    """The rule symbols' sign for an outcome, by which `verify` knows how an example ends."""
    sign, size, _ = SIGNS[outcome.name.lower()]
    type = Type(SYMBOLS, round(size * SMALL_SIGN, 1))
    return text(
        centre[0], centre[1] + ink_middle(SYMBOLS, sign) * type.size * PT, sign, type, "centre"
    )


def _reward_tile(kit: Kit, outcome: Outcome) -> _Tile:
    name = outcome.name.lower()
    rewards = [kit.rules.reward(outcome, after) for after in reversed(range(LAST_BOXES))]
    figures = [f"{beads:+}".replace("-", "−") if beads else "0" for beads in rewards]
    if len(set(rewards)) == 1:
        return _Tile(name, figures[-1:], kit.say(f"proof.{name}"), rewards[-1])
    # A loss differs by box in only one way, but a win may be graded instead.
    is_last_gain = outcome != Outcome.LOSS and kit.rules.reaches_last_only(outcome)
    caption = kit.say(f"proof.{name}_last" if is_last_gain else f"proof.{name}_by_box")
    return _Tile(name, ["…", *figures], caption, rewards[-1])


def _beads(area: Area, count: int) -> list[Shape]:
    """Beads to add, or crossed beads to take. More than six are left to the figure."""
    number = abs(count) if abs(count) <= 6 else 0
    rows = [number] if number < 3 else [number // 2, number - number // 2]
    step = area.width / max(*rows, 1.6)
    shapes: list[Shape] = []
    for row, across in enumerate(rows):
        y = area.centre[1] + (row - (len(rows) - 1) / 2) * step * 0.92
        for x in (area.centre[0] + (n - (across - 1) / 2) * step for n in range(across)):
            radius, pen = step * 0.4, Pen(INK, 0.4)
            shapes += [Circle((x, y), radius, WHITE, pen), Circle((x, y), radius * 0.3, INK)]
            if count < 0:
                shapes += [
                    line(x - radius, y - d, x + radius, y + d, pen) for d in (radius, -radius)
                ]
    return shapes


def _opening_board(kit: Kit, area: Area) -> list[Shape]:
    """With no frame, which `verify` would take for a label or a transform."""
    pen, move = Pen(INK, 0.3), kit.machine.spec.opening
    assert move
    shapes: list[Shape] = []
    look = board_look(kit.game)
    board = look.outline(area)
    for nth in range(1, look.longest):
        step = area.width * nth / look.longest
        if nth < look.game.columns:
            shapes.append(line(board.x + step, board.y, board.x + step, board.bottom, pen))
        if nth < look.game.rows:
            shapes.append(line(board.x, board.y + step, board.right, board.y + step, pen))
    mark = kit.game.play(kit.game.start, 0, move)[move[-1] - 1]
    return [*shapes, look.piece(mark, look.squares(area)[move[-1]])]


def _tile_shapes(kit: Kit, tile: _Tile, area: Area, scale: float, pictured: bool) -> list[Shape]:
    sign, size, tint = SIGNS[tile.name]
    side = 10 * scale if pictured and (tile.beads or tile.name == "opening") else 0
    x = area.centre[0] - (tile.width * scale + side) / 2 + 2 * scale
    y = area.y + area.height * 0.635
    type = Type(SYMBOLS, round(size * scale, 1))
    caption = Type(BOLD, round(min(area.height * 0.5, 11), 1))
    shapes: list[Shape] = [
        Rect(area, tint, Pen(INK, 0.35), radius=area.height / 9),
        centred(
            (area.centre[0], area.y + area.height * 0.19), tile.caption, caption, area.width - 3
        ),
        text(x + 5 * scale, y + ink_middle(SYMBOLS, sign) * type.size * PT, sign, type, "centre"),
    ]
    x += 12.5 * scale
    for figure, points in zip(tile.figures, tile.sizes, strict=True):
        type = Type(BLACK, round(points * scale, 1))
        width = text_width(figure, type)
        shapes.append(centred((x + width / 2, y), figure, type))
        x += width + 1.8 * scale
    if not side:
        return shapes
    picture = Area(x, y - side / 2, side, side)
    is_board = tile.name == "opening"
    return shapes + (_opening_board(kit, picture) if is_board else _beads(picture, tile.beads))


def rule_strip(kit: Kit, area: Area) -> list[Shape]:
    """The fixed opening and the rewards, as signs and figures. It suits STRIP_HEIGHT best."""
    tiles = [_reward_tile(kit, outcome) for outcome in outcomes_of(kit.game)]
    if opening := kit.machine.spec.opening:
        tiles.insert(0, _Tile("opening", ["→", str(opening[0])], kit.say("proof.opening")))
    gap, tallest = area.height / 9, area.height / STRIP_HEIGHT
    room = area.width - gap * (len(tiles) - 1)
    pictured = sum(tile.width + 10 for tile in tiles) * tallest * 0.85 <= room
    widths = [tile.width + 10 * pictured for tile in tiles]
    scale, spare = min(tallest, room / sum(widths)), room / sum(widths)
    shapes: list[Shape] = []
    x = area.x
    for tile, width in zip(tiles, widths, strict=True):
        place = Area(x, area.y, width * spare, area.height)
        shapes += _tile_shapes(kit, tile, place, scale, pictured)
        x = place.right + gap
    return shapes
