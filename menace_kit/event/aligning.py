"""Lay two runs of games side by side, allowing for a row that is wrong, lost or typed twice."""

from collections.abc import Sequence

Play = object  # equal for two records of one game, and None where the game is not known
Link = tuple[int | None, int | None]  # a place in each run, or None where one lacks the game

CHANGE = 10  # the cost of a game that differs
SKIP = 11  # of one that only one run has; a little more, so that a tie is taken for a change
ENDING_TOGETHER = 5  # the saving if neither run goes on, as when a whole sheet is typed again


def _differ(one: Play, other: Play) -> bool:
    return one is not None and other is not None and one != other


def _costs(ours: Sequence[Play], theirs: Sequence[Play]) -> list[list[int]]:
    """Give the least cost of aligning each start of one run with each start of the other."""
    costs = [[SKIP * column for column in range(len(theirs) + 1)]]
    for our in ours:
        above = costs[-1]
        row = [above[0] + SKIP]
        for column, their in enumerate(theirs):
            paired = above[column] + CHANGE * _differ(our, their)
            row.append(min(paired, above[column + 1] + SKIP, row[column] + SKIP))
        costs.append(row)
    return costs


def aligned(ours: Sequence[Play], theirs: Sequence[Play], both_end: bool) -> list[Link]:
    """Align the runs from their starts, with the fewest slips, until one of them is used up.

    `both_end` says that these are the last games of both records.
    """
    costs, whole = _costs(ours, theirs), (len(ours), len(theirs))
    ends = [(len(ours), column) for column in range(len(theirs) + 1)]
    ends += [(row, len(theirs)) for row in range(len(ours))]

    def rank(end: tuple[int, int]) -> tuple[int, int]:
        saving = ENDING_TOGETHER if both_end and end == whole else 0
        return costs[end[0]][end[1]] - saving, -sum(end)

    row, column = min(ends, key=rank)
    links: list[Link] = []
    while row or column:
        cost = costs[row][column]
        change = CHANGE * _differ(ours[row - 1], theirs[column - 1]) if row and column else 0
        if row and column and cost == costs[row - 1][column - 1] + change:
            row, column = row - 1, column - 1
            links.append((row, column))
        elif row and cost == costs[row - 1][column] + SKIP:
            row -= 1
            links.append((row, None))
        else:
            column -= 1
            links.append((None, column))
    return links[::-1]
