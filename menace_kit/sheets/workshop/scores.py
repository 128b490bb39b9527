"""The score sheet. Its headings and words are the game log's, so it is typed in as it stands."""

import math
from functools import cache

from menace_kit.games import Game, Player, Position, written
from menace_kit.games.tree import game_tree, outcomes_of
from menace_kit.kit import Kit
from menace_kit.page.flow import Flow
from menace_kit.page.pens import EDGE, GRID
from menace_kit.page.shapes import Area, Pen, Rect, Shape, line
from menace_kit.page.style import BODY, BOLD, INK, SMALL, TINT, Type
from menace_kit.page.text import centred
from menace_kit.sheets.parts.frame import body
from menace_kit.sheets.parts.sample_games import worked_game
from menace_kit.sheets.workshop.lesson import ROUND, class_games, round_size, sheet_games

# In mm. The moves take the rest.
COLUMNS = {"game": 10, "moves": 0, "result": 16}
RUNNING_SCORE = {"score": 14}
DIGIT, LINE, HEAD, GAP = 4.5, 8, 5.5, 3
LINES_ON_A_PAGE = 7 * ROUND


@cache
def longest_game(game: Game) -> int:
    """In moves, by both sides."""

    @cache
    def left(position: Position, player: Player) -> int:
        later = game_tree(game)[player][position].moves.values()
        return max((1 + left(after, 1 - player) for after in later), default=0)

    return left(game.start, 0)


def tables_across(kit: Kit, columns: dict[str, int]) -> int:
    needed = sum(columns.values()) + longest_game(kit.game) * kit.game.move_length * DIGIT
    return 2 if 2 * needed + GAP <= body(kit).width else 1


def _table(
    kit: Kit, area: Area, columns: dict[str, int], games: list[str], block: int = ROUND
) -> list[Shape]:
    """`games` is what stands at the start of each line. A heavy line starts each `block`."""
    lines = area._replace(y=area.y + HEAD, height=area.height - HEAD).rows(len(games))
    shapes: list[Shape] = [Rect(area._replace(height=HEAD), TINT)]
    for nth, (game, row) in enumerate(zip(games, lines, strict=True)):
        pen = EDGE if nth % block else Pen(INK, 0.7)
        shapes.append(line(row.x, row.y, row.right, row.y, pen))
        if game:
            shapes.append(
                centred(
                    (row.x + columns["game"] / 2, row.centre[1]),
                    game,
                    Type(BOLD, 11),
                    columns["game"] - 1,
                )
            )
    x = area.x
    for name, fixed in columns.items():
        column = Area(x, area.y, fixed or area.width - sum(columns.values()), area.height)
        title, x = kit.say(f"log.heading.{name}"), column.right
        middle = column.centre[0], area.y + HEAD / 2
        shapes += [
            centred(middle, title, Type(BOLD, 9), column.width - 1.5),
            Rect(column, pen=EDGE),
        ]
        for cell in [] if fixed else column.columns(longest_game(kit.game))[1:]:
            shapes.append(line(cell.x, area.y + HEAD, cell.x, area.bottom, GRID))
    return shapes


def instructions(kit: Kit) -> list[str]:
    say = kit.say
    example = " ".join(map(written, worked_game(kit).moves))
    results = [say(f"log.mark.{end.name.lower()}") for end in outcomes_of(kit.game)]
    sentences = [
        say("workshop.scores", example=example),
        say("workshop.scores.result", results=say.listed(results, "or")),
    ]
    if kit.rules.resigns:
        sentences.append(say("workshop.scores.resigned", word=say("log.mark.resigned")))
    return sentences


def numbered_tables(kit: Kit, area: Area, games: int, first: int = 1) -> list[Shape]:
    """Draw a line for each of so many games, in whole rounds, numbered from `first`."""
    across = tables_across(kit, COLUMNS)
    size = round_size(kit)
    rows = size * math.ceil(games / across / size)
    shapes: list[Shape] = []
    every_number = [str(number) for number in range(first, first + games)]
    for start, block in zip(range(0, games, rows), area.columns(across, GAP), strict=False):
        numbers = every_number[start : start + rows]
        height = HEAD + len(numbers) * min((area.height - HEAD) / rows, 1.5 * LINE)
        shapes += _table(kit, block._replace(height=height), COLUMNS, numbers, size)
    return shapes


def later_score_sheets(kit: Kit) -> list[list[Shape]]:
    """Draw pages for the games of a group that its first score sheet has no room for."""
    area = body(kit).inset(0.5)
    each_page = LINES_ON_A_PAGE * tables_across(kit, COLUMNS)
    games = range(sheet_games(kit) + 1, class_games(kit) + 1)
    pages = (games[start : start + each_page] for start in range(0, len(games), each_page))
    return [numbered_tables(kit, area, len(page), first=page[0]) for page in pages]


def score_sheet(kit: Kit) -> list[list[Shape]]:
    """Unnumbered, to be printed as often as an event needs."""
    flow, columns = Flow(body(kit), BODY.sized(9.5)), COLUMNS | RUNNING_SCORE
    flow.bullets([*instructions(kit), kit.say("workshop.scores.score")])
    flow.paragraph(kit.say("workshop.scores.copies"), SMALL)
    flow.keep(10 * LINE)
    area = flow.take(flow.room - 0.5)
    rows = ROUND * round((area.height - HEAD) / LINE / ROUND)
    for block in area.columns(tables_across(kit, columns), GAP):
        flow.add(_table(kit, block, columns, [""] * rows))
    return flow.pages
