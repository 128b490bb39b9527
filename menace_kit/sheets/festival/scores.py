"""The score sheets. Their headings are the game log's, so they are typed in as they stand."""

import math
from collections.abc import Sequence

from menace_kit.kit import Kit
from menace_kit.page.flow import Flow
from menace_kit.page.pens import EDGE, GRID
from menace_kit.page.shapes import Area, Page, Pen, Rect, Shape, line
from menace_kit.page.style import BLACK, BODY, BOLD, INK, TINT, Type
from menace_kit.page.text import centred
from menace_kit.sheets.festival.plan import abandoned_word
from menace_kit.sheets.festival.wall_chart import TOWER, games_on_paper
from menace_kit.sheets.parts.artwork import arrow
from menace_kit.sheets.parts.frame import body, framed
from menace_kit.sheets.playbook.entries import Entry
from menace_kit.sheets.workshop.scores import instructions, longest_game

LINES = 2 * TOWER  # games on a page
HEAD = 7  # mm
COLUMNS = {"game": 0.08, "moves": 0.47, "result": 0.15, "entries": 0.3}  # shares of the width


def _table(kit: Kit, area: Area, games: Sequence[str], leads: int) -> list[Shape]:
    """Draw a line for each of the `games`, with room for so many `leads` to another entry."""
    columns, x = {}, area.x
    for name, share in COLUMNS.items():
        columns[name] = area._replace(x=x, width=area.width * share)
        x = columns[name].right
    lines = area.below(area.y + HEAD)
    moves = columns["moves"].below(lines.y).columns(longest_game(kit.game))
    shapes: list[Shape] = [Rect(own, TINT) for own in moves[kit.machine.spec.player :: 2]]
    shapes += [line(move.x, move.y, move.x, move.bottom, GRID) for move in moves[1:]]
    for name, column in columns.items():
        title, middle = kit.say(f"log.heading.{name}"), (column.centre[0], area.y + HEAD / 2)
        shapes += [Rect(column, pen=EDGE), centred(middle, title, Type(BOLD, 10), column.width - 2)]
    for nth, (game, row) in enumerate(zip(games, lines.rows(len(games)), strict=True)):
        y = row.centre[1]
        shapes.append(line(row.x, row.y, row.right, row.y, EDGE if nth % TOWER else Pen(INK, 0.8)))
        shapes += [arrow((cell.x + 2.6, y), 0.32) for cell in columns["entries"].columns(leads)]
        if game:
            shapes.append(centred((columns["game"].centre[0], y), game, Type(BLACK, 12)))
    return shapes


def _page(kit: Kit, games: Sequence[str], leads: int) -> list[Shape]:
    flow = Flow(body(kit), BODY.sized(9.5))
    own = kit.say.each("festival.scores.how", abandoned=abandoned_word(kit))
    flow.bullets([" ".join(instructions(kit)), *own])
    flow.add(_table(kit, flow.take(flow.room - 0.5), games, leads))
    return flow.only_page("festival.scores")


def score_sheets(kit: Kit, book: Sequence[Entry]) -> list[Page]:
    """Number the lines for the whole event, and end with a page that has none, to be copied."""
    leads, title = max(len({entry.turn for entry in book}) - 1, 1), kit.say("workshop.scores.title")
    numbers = [str(n + 1) for n in range(LINES * math.ceil(games_on_paper(kit) / LINES))]
    pages = [numbers[start : start + LINES] for start in range(0, len(numbers), LINES)]
    bodies = [_page(kit, games, leads) for games in [*pages, [""] * LINES]]
    return framed(kit, "scores", bodies, headings=title)
