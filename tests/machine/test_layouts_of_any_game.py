"""Layouts for games with pieces, and positions that are spread over cells."""

import json
from random import Random

import pytest
from openpyxl import Workbook

from menace_kit import build_kit, make_kit
from menace_kit.choosing.owned.grids import cuttings
from menace_kit.errors import KitError
from menace_kit.games import SPECS
from menace_kit.games.boards import BoardGame
from menace_kit.games.noughts_and_crosses import NoughtsAndCrosses
from menace_kit.games.symmetry import picture_under
from menace_kit.machine import build_machine

PAWNS = ["hexapawn", "hexapawn-first", "minicheckers", "minicheckers-first"]


def own_pictures(name, seed=1):
    machine, chance = build_machine(name), Random(seed)
    boxes = chance.sample(machine.boxes, len(machine.boxes))
    return [picture_under(box.picture, chance.choice(machine.game.symmetries)) for box in boxes]


def saved(tmp_path, rows, ending=".csv", separator=","):
    path = tmp_path / f"ours{ending}"
    if ending == ".xlsx":
        book = Workbook()
        for row in rows:
            book.active.append([cell if cell != "" else None for cell in row])
        book.save(path)
    else:
        path.write_text("\n".join(separator.join(map(str, row)) for row in rows) + "\n")
    return path


def pictures_of(path, **options):
    return [box.picture for box in make_kit(layout=path, **options).machine.boxes]


@pytest.mark.parametrize("name", PAWNS)
def test_any_order_and_either_way_round(cli, tmp_path, name):
    pictures = own_pictures(name)
    kit = make_kit(layout=saved(tmp_path, [[each] for each in pictures]), games=5)
    assert (kit.settings.machine, [box.picture for box in kit.machine.boxes]) == (name, pictures)
    assert build_kit(kit, tmp_path / "kit").report.ok

    def untrained(*options):
        return json.loads(cli("simulate", *options, "--games", 0, "--json").stdout)["final"]

    assert untrained("--kit", tmp_path / "kit") == pytest.approx(untrained("--machine", name))


def test_the_order_of_a_boxs_moves_gives_its_arrows_their_colours(tmp_path):
    boxes = build_machine("hexapawn").boxes
    backwards = [list(box.moves.values())[::-1] for box in boxes]
    rows = [
        [box.number, box.picture, " ".join(f"{start}-{end}" for start, end in moves)]
        for box, moves in zip(boxes, backwards, strict=True)
    ]
    kit = make_kit(layout=saved(tmp_path, [["box", "position", "moves"], *rows]), games=5)
    assert [box.moves for box in kit.machine.boxes] == [dict(enumerate(m)) for m in backwards]
    assert build_kit(kit, tmp_path / "kit").report.ok


def test_both_mirror_images_are_told_which_boxes_to_merge(tmp_path):
    pictures = [box.picture for box in build_machine("hexapawn").boxes]
    mirrored = picture_under(pictures[2], SPECS["hexapawn"].game.symmetries[1])
    pictures.insert(5, mirrored)
    with pytest.raises(KitError) as caught:
        pictures_of(saved(tmp_path, [[each] for each in pictures]))
    *_, merge, renumber = str(caught.value).splitlines()
    assert merge.endswith("6 → 3.")
    assert renumber.endswith("20 → 6.")
    pictures[5] = pictures.pop()
    assert pictures_of(saved(tmp_path, [[each] for each in pictures])) == pictures


@pytest.mark.parametrize("name", [n for n in SPECS if not isinstance(SPECS[n].game, BoardGame)])
def test_a_game_without_a_board_says_why_it_has_no_layout(tmp_path, name):
    for layout in ("scroggs", saved(tmp_path, [[7], [6]])):
        with pytest.raises(KitError, match="numbered by the sticks"):
            make_kit(machine=name, layout=layout)


def cells(picture, empty=""):
    return [empty if each == "." else each.lower() for each in picture]


def grid(game, picture, empty=""):
    squares = dict(zip(game.cells, cells(picture, empty), strict=True))
    return [[squares.get((y, x), "") for x in range(game.columns)] for y in range(game.rows)]


def side_by_side(game, boxes):
    for at in range(0, len(boxes), 2):
        blocks = [
            [[f"Box {n}", *[""] * (game.columns - 1)], *grid(game, p)]
            for n, p in boxes[at : at + 2]
        ]
        yield from (
            [cell for part in parts for cell in (*part, "")] for parts in zip(*blocks, strict=True)
        )
        yield []


def numbered_at_the_left(game, boxes):
    for number, picture in boxes:
        for y, row in enumerate(grid(game, picture)):
            yield ["" if y else number, *row]


def with_headings_between(game, boxes):
    for at, (number, picture) in enumerate(boxes):
        yield from [["Drawer 1"], []] if at % 7 == 0 else []
        yield from [[number], *grid(game, picture)]


NUMBERED = {
    "in a row": lambda game, boxes: [
        ["Our boxes"],
        ["move", "box", *range(1, len(game.cells) + 1)],
        *([1, n, *cells(p)] for n, p in boxes),
    ],
    "whole in a cell": lambda game, boxes: [["box", "position"], *boxes],
    "side by side": side_by_side,
    "numbered at the left": numbered_at_the_left,
    "with headings between": with_headings_between,
}
IN_ORDER = {
    "in a row": lambda game, boxes: [cells(p) for _, p in boxes],
    "dots": lambda game, boxes: [row for _, p in boxes for row in grid(game, p, ".")],
    "spaced": lambda game, boxes: [row for _, p in boxes for row in [*grid(game, p), []]],
    "typed": lambda game, boxes: [
        ["".join(cell or "." for cell in row)] for _, p in boxes for row in grid(game, p)
    ],
}


@pytest.mark.parametrize(
    ("name", "ending"), [("menace", ".csv"), ("hexapawn", ".xlsx"), ("minicheckers", ".csv")]
)
@pytest.mark.parametrize(
    ("numbered", "form"), [*((True, f) for f in NUMBERED), *((False, f) for f in IN_ORDER)]
)
def test_positions_spread_over_cells(tmp_path, name, ending, numbered, form):
    pictures = own_pictures(name)
    boxes = list(enumerate(pictures, 1))
    if numbered:
        Random(2).shuffle(boxes)
    rows = (NUMBERED if numbered else IN_ORDER)[form](SPECS[name].game, boxes)
    assert pictures_of(saved(tmp_path, rows, ending)) == pictures


def test_a_blank_first_row_is_the_empty_board(tmp_path):
    pictures = [box.picture for box in build_machine("menace").boxes]
    assert pictures_of(saved(tmp_path, map(cells, pictures), ".xlsx")) == pictures


def test_a_board_may_have_any_size():
    class Wide(NoughtsAndCrosses):
        rows, columns = 3, 4

    pictures = ["XO.XO..XO..X", ".XO..XO.XXO."]
    for rows in ([cells(p) for p in pictures], [r for p in pictures for r in grid(Wide(), p)]):
        assert pictures in [[b.picture for b in each.boards] for each in cuttings(rows, Wide())]


@pytest.mark.parametrize(
    ("damage", "expected"),
    [
        (lambda rows: rows[4].__setitem__(5, "?"), r"line 5: .*'\?'"),
        (lambda rows: rows[4].__setitem__(0, ""), "line 5: .*no box number"),
        (lambda rows: rows.extend([[]] * 900 + [[""] * 90 + ["note"]]), "more than 50,000 cells"),
        (lambda rows: rows.pop(), "no box shows this position"),
        (lambda rows: [row.append(20 - row[0]) for row in rows], "two columns"),
    ],
)
def test_a_fault_among_cells_is_named(tmp_path, damage, expected):
    rows = [[n, *cells(p)] for n, p in enumerate(own_pictures("hexapawn"), 1)]
    damage(rows)
    with pytest.raises(KitError, match=expected):
        pictures_of(saved(tmp_path, rows))
