"""How to find a board of marks, at the top of the lookup's first page."""

from menace_kit.games import Position
from menace_kit.games.tree import walk
from menace_kit.kit import Kit
from menace_kit.page.flow import Flow, panel
from menace_kit.page.shapes import Area, Rect, Shape
from menace_kit.page.style import BODY, MONO, SMALL, STRONG, WHITE, Type
from menace_kit.page.text import centred, text
from menace_kit.sheets.looks import board_look
from menace_kit.sheets.lookup.sections import spaced
from menace_kit.sheets.parts.brief import fitted_list
from menace_kit.sheets.parts.phrases import move_words, no_box_rules
from menace_kit.sheets.parts.positions import box_picture
from menace_kit.sheets.transforms.check_arrows import check_arrows

SIDE = 22  # mm
EXAMPLE = (5, 1, 3, 6, 8)  # a game, up to the third turn of either player


def _example_position(kit: Kit) -> Position:
    """Follow the example game for as long as it is legal, up to the last position with a box."""
    found = next(iter(kit.machine.rows))
    squares = EXAMPLE[: 4 + kit.machine.spec.player]
    for player, position, _, _ in walk(kit.game, [(square,) for square in squares]):
        if player == kit.machine.spec.player and position in kit.machine.rows:
            found = position
    return found


def _example(kit: Kit, area: Area) -> list[Shape]:
    """A board with its transform's arrows, beside the label that it must match."""
    game, look, position = kit.game, board_look(kit.game), _example_position(kit)
    box, transform = kit.machine.rows[position]
    real = Area(area.x + 3, area.y + 6, SIDE, SIDE)
    label = real._replace(x=area.right - SIDE)
    caption = kit.say("lookup.example", box=box, transform=transform)
    shapes = [
        Rect(look.outline(real), WHITE),
        Rect(look.outline(label), WHITE),
        *look.position(real, position),
        *check_arrows(game, real, game.symmetries[transform - 1]),
        centred((label.x - 3.5, real.centre[1]), "=", STRONG.sized(11)),
        *box_picture(kit, label, kit.machine.box(box)),
        text(area.centre[0], area.bottom - 3, caption, STRONG.sized(9), "centre", area.width),
    ]
    if kit.settings.lookup == "text":
        shapes.append(
            centred(
                (real.centre[0], real.bottom + 6), spaced(kit, position), Type(MONO, 11), SIDE + 6
            )
        )
    return shapes


def add_intro(kit: Kit, flow: Flow) -> None:
    say, style, area = kit.say, kit.settings.lookup, flow.take(53, after=2)
    inside = area.inset(3)
    flow.add([panel(area), *_example(kit, inside._replace(width=58))])
    steps = Area(inside.x + 63, inside.y, inside.width - 63, inside.height + 2)
    flow.add(fitted_list(steps, [*say.each(f"lookup.how.{style}"), say("lookup.check")], []))
    if sentences := no_box_rules(kit):
        flow.paragraph(" ".join(sentences), BODY.sized(9.5))
    if opening := kit.machine.spec.opening:
        area = flow.take(6)
        flow.add(
            [
                text(area.x, area.y + 4, spaced(kit, kit.game.start), Type(MONO, 10), width=25),
                text(area.x + 26, area.y + 4, f"→ {move_words(opening)}", STRONG),
                text(area.x + 36, area.y + 4, say("lookup.no_box"), SMALL.sized(9), width=40),
            ]
        )
