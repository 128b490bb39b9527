import json
import re
from random import Random

import pytest

from menace_kit import make_kit
from menace_kit.event.live.steps import Step
from menace_kit.games import SPECS
from tests.support.layouts import shuffled_layout

# The machine takes the centre and a corner, and the visitor fails to block.
WON = ("draw 4", "move 2", "draw 0", "move 3")
LOST_AT_HEXAPAWN = ("move 7 4", "draw 2", "move 4 2")


def finish(app):
    """Play the lowest move that there is until the game ends."""
    event = app.desk.event
    while event.phase != "over":
        if event.phase == "visitor":
            words = app.steps("move " + " ".join(map(str, min(event.legal_moves))))
        else:
            held = event.replay.held(event.row.box)
            words = app.steps(f"draw {next(c for c, count in enumerate(held) if count)}")
    return words


def test_brooks_worked_example(app_with):
    app = app_with()
    assert "Open box 7 Transform 2" in app.steps("draw 4", "move 6")
    assert "The bead is amber. O on square 1" in app.steps("draw 6")


def test_the_end_says_which_beads_to_add(app_with):
    app = app_with()
    app.steps(*WON)
    words = finish(app)
    assert "The machine wins!" in words
    assert "Box 1 Put it back, and add 3 gold 15 in all" in words


@pytest.mark.parametrize(
    ("rules", "counts", "instruction"),
    [
        ({}, "1 1 1 0", "Take away the blue bead 2 in all"),
        ({"loss": 2}, "1 1 5 0", "Take away 2 blue, counting the one picked 5 in all"),
        ({"rules": "brooks"}, "0 0 1 0", "Put back the blue bead 1 in all"),
        ({"rules": "workshop"}, "0 0 1 0", "Empty the box. Refill it with these: 4 4 4"),
    ],
)
def test_the_end_says_which_beads_to_take(app_with, rules, counts, instruction):
    app = app_with(machine="hexapawn", **rules)
    assert f"Box 2 {instruction}" in app.steps(f"recount 2 {counts}", *LOST_AT_HEXAPAWN)


def test_an_empty_box_resigns(app_with):
    app = app_with(machine="hexapawn")
    assert "should be empty" in app.steps("recount 2 0 0 0 0", "move 7 4")
    assert "The machine resigns" in app.steps("resign")
    assert app.desk.event.replay.discrepancies == []


def test_a_fixed_opening_needs_no_box(app_with):
    app = app_with(machine="menace-centre")
    assert "No box is needed. O on square 5" in app.words(app.client.get("/operate"))


@pytest.mark.parametrize(
    "step",
    [
        *("move 5", "draw 2", "draw 9", "draw -1", "draw", "resign", "next", "stray 4", "stray 9"),
        *(
            "undo",
            "remove-game",
            "open",
            "logged-stray 1 0",
            "",
            "draw x",
            "draw-for-me",
            "recount",
            "recount 0 1",
        ),
        *("recount 1 0 0 0 0 0 0 0 0 0", "recount 1 1 1 1 1 1 1 1 1 1", "recount 1 " + "9" * 30),
    ],
)
def test_an_impossible_step_changes_nothing(app_with, step):
    app = app_with()
    revision = app.desk.revision
    assert app.step(step).status_code == 400
    assert app.desk.journal.revision() == revision
    assert app.desk.event.replay.history == []


def test_undoing_the_last_move_says_what_to_put_back(app_with):
    app = app_with(machine="hexapawn")
    app.steps(*LOST_AT_HEXAPAWN)
    assert "exactly this. Box 2 1 1 1 was 0 Then take one blue out" in app.steps("undo")
    assert (app.desk.event.replay.games, app.desk.event.phase) == (0, "visitor")


def test_what_to_put_back_stays_in_view_through_a_run_of_undos(app_with):
    app = app_with(machine="hexapawn")
    assert "Box 2 1 1 1 was 0 Done" in app.steps(*LOST_AT_HEXAPAWN, "undo", "undo", "undo")
    assert "The visitor starts" in app.steps("checked")


WON_AT_ONCE = ("draw 4", "move 6", "draw 6", "move 2", "draw 8")


@pytest.mark.parametrize("after", [(), ("next", "undo"), ("undo",), ("next", "remove-game")])
def test_no_box_can_be_counted_while_beads_are_being_changed(app_with, after):
    app = app_with()
    app.steps(*WON_AT_ONCE, *after)
    assert "Save box" not in app.words(app.client.get("/operate?panel=count"))
    refused = app.step("recount 1 4 4 0 0 4 0 0 0 0")
    assert refused.status_code == 400
    assert "Box 7" in app.words(refused)


def test_going_back_to_a_finished_game_never_asks_for_its_beads_again(app_with):
    app = app_with()
    words = app.steps(*WON_AT_ONCE, "next", *WON_AT_ONCE, "next", "remove-game", "undo")
    assert "Box 1 4 4 7 was 10" in words
    assert "add 3" not in words


def count(app, box, counting="2", **typed):
    fields = {f"count-{counting}-{n}": typed.get(c, "1") for n, c in enumerate(("a", "b", "c"))}
    return app.step("count", box=box, counting=counting, **fields)


def test_a_count_shows_what_it_changed(app_with):
    app = app_with(machine="hexapawn")
    assert "Box 2 matches the record" in app.words(count(app, "2"))
    assert "like this: 1 6 was 1 0 was 1" in app.words(count(app, " 2", b="6 ", c=""))


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({"a": "7x"}, "whole number"),
        ({"a": "-1"}, "whole number"),
        ({"a": "1000000"}, "from 0 to 999,999"),
        ({"a": "5", "c": "0"}, "bead in front of the box"),
    ],
)
def test_a_refused_count_keeps_the_typing(app_with, typed, cause):
    app = app_with(machine="hexapawn")
    app.steps("move 7 4", "draw 2")
    refused = count(app, "2", **typed)
    assert cause in app.words(refused)
    assert re.search(f'name="count-2-0"[^>]* value="{typed["a"]}"', refused.text)
    assert app.desk.event.replay.history == []


@pytest.mark.parametrize("box", ["12a", "0", "20", "", "²", "1.0"])
def test_a_wrong_box_number_never_becomes_another_box(app_with, box):
    app = app_with(machine="hexapawn")
    for page in (app.client.get(f"/operate?panel=count&box={box}"), count(app, box, a="9")):
        assert "The boxes run from 1 to 19" in app.words(page)
        assert f'value="{box}"' in page.text
        assert "Save box" not in page.text
    assert app.desk.event.replay.history == []


def test_counts_typed_for_one_box_are_not_saved_to_another(app_with):
    app = app_with(machine="hexapawn")
    assert "Save box 12" in app.words(count(app, "12", a="9"))
    assert app.desk.event.replay.history == []


def test_box_0_can_be_opened_and_counted_with_x_first(app_with):
    lines = [line.split(" ", 1)[1] for line in shuffled_layout("menace", 1, first="x")]
    layout = [f"{number} {line}" for number, line in enumerate(sorted(lines))]
    app = app_with(first="x", layout=layout)
    assert "Open box 0" in app.words(app.client.get("/operate"))
    assert "Save box 0" in app.words(app.client.get("/operate?panel=count&box=0"))
    words = app.steps("draw 4")
    assert "X on square 5" in words
    assert "the visitor plays O" in words
    assert "Box 0" in app.words(app.client.get("/projector"))


def test_only_an_opening_box_must_be_refilled_under_refill_opening(app_with):
    app = app_with(machine="hexapawn", when_empty="refill-opening", box="envelope")
    assert "Refill it" in app.words(app.step("recount 2 0 0 0 0"))
    assert "Open envelope 2" in app.steps("recount 19 0 0 0 0", "move 7 4")


def test_a_trained_label_shows_only_the_colours_that_are_printed(app_with):
    def label(**settings):
        page = app_with(**settings).client.get("/operate").text
        [picture] = re.findall("<figure>(.*?)</figure>", page)
        return [colour.name for colour in make_kit().palette[1:5:3] if colour.rgb in picture]

    start = [(0, 0, 0, 0, 9, 0, 0, 0, 0), *make_kit().start[1:]]
    assert label(machine="menace") == ["lilac", "gold"]
    assert label(start=start) == ["gold"]


def test_the_projector_shows_the_box_the_bead_and_the_result(app_with):
    app = app_with()
    for steps, words in [
        (WON_AT_ONCE[:2], "The machine picks a bead Box 1 gold Box 7 ?"),
        (WON_AT_ONCE[2:], "Game 1 The machine wins! Box 1 +3 Box 7 +3"),
        (["next"], "Game 2 Can you beat it? Box 1 ?"),
        (["draw 0"], "Game 2 The visitor’s move Box 1 white"),
    ]:
        app.steps(*steps)
        assert words in app.words(app.client.get("/projector"))


def test_the_projector_gives_the_exact_chance_of_losing(app_with):
    app = app_with(machine="hexapawn")
    assert "Its chance of losing 67%" in app.page("/projector")
    app.steps("recount 2 1 0 0 0")  # Only the capture is left, which is the one good reply.
    assert 0 < int(re.search(r"chance of losing (\d+)%", app.page("/projector"))[1]) < 50


def test_the_projectors_wall_lights_the_open_boxes_and_shows_their_rewards(app_with):
    app = app_with()
    app.steps(*WON_AT_ONCE)
    page = app.client.get("/projector?wall").text
    assert page.count('id="tray-') == 304
    assert re.findall(r'id="tray-(\d+)" class="tray open"', page)[:2] == ["1", "7"]
    assert "Box 1: 15 beads+3" in app.page("/projector?wall")


def test_undo_ignores_a_half_typed_count(app_with):
    app = app_with()
    app.steps("draw 4")
    assert app.step("undo", **{"count-1-0": "-1"}).status_code == 200
    assert app.desk.journal.steps(1)[-1] == Step("undo")


@pytest.mark.parametrize(
    ("steps", "left"),
    [
        (("move 7 4", "recount 2 7 1 3 0", "draw 2", "move 4 2", "next"), (7, 1, 3, 0)),
        ((*LOST_AT_HEXAPAWN, "next", "recount 2 7 1 2 0"), (7, 1, 2, 0)),
        ((*LOST_AT_HEXAPAWN, "next"), (1, 1, 1, 0)),
    ],
)
def test_undoing_a_game_keeps_what_counting_found(app_with, steps, left):
    app = app_with(machine="hexapawn")
    app.steps(*steps, "remove-game")
    assert (app.desk.event.replay.games, app.desk.event.replay.beads[1]) == (0, left)


def test_undoing_an_unfinished_game_spares_the_one_before(app_with):
    app = app_with(machine="hexapawn")
    app.steps(*LOST_AT_HEXAPAWN, "next", "move 8 5", "remove-game")
    assert (app.desk.event.replay.games, app.desk.event.table.moves) == (1, ())


def test_practice_draws_beads_and_leaves_the_real_event_alone(app_with):
    app = app_with(machine="hexapawn")
    app.steps("move 8 5", "practice", "recount 2 0 0 1 0", "move 7 4")
    assert "The bead is blue. Move 3 to 6" in app.steps("draw-for-me")
    assert "Open box 1" in app.steps("move 4 2", "practice")
    assert app.desk.event.replay.beads == list(app.desk.event.kit.start)
    assert "The visitor wins" in app.steps("practice")


def random_step(event, random):
    roll = random.random()
    if roll < 0.06 and event.last_step:
        return Step("undo")
    if roll < 0.08 and event.game_to_undo:
        return Step("remove-game")
    box = random.choice(event.kit.machine.boxes[:6])
    if roll < 0.13 and event.can_count and box.number not in event.beads_out:
        counts = [random.randrange(3) * (c in box.moves) for c in range(len(event.kit.palette))]
        counts[min(box.moves)] += not any(counts)
        return Step("recount", (box.number, *counts))
    if event.phase != "draw":
        moves = list(event.legal_moves)
        return Step("next") if event.phase == "over" else Step("move", random.choice(moves))
    held = event.replay.held(event.row.box)
    if roll < 0.16 and not all(held):
        return Step("stray", (held.index(0),))
    return Step("draw", (*random.choices(range(len(held)), held),)) if any(held) else Step("resign")


@pytest.mark.parametrize("rules", [{}, {"rules": "michie", "graded": True, "keep_symmetric": True}])
@pytest.mark.parametrize("machine", SPECS)
def test_the_export_and_a_restart_both_give_the_beads_shown(
    app_with, open_desk, cli, tmp_path, machine, rules
):
    app, random = app_with(machine=machine, **rules), Random(2)
    event = app.desk.event
    for number in range(600):
        step = random_step(event, random)
        if number % 20:
            app.desk.take(app.desk.revision, step)
        else:  # drawing every page would be slow
            app.steps(" ".join(map(str, (step.kind, *step.numbers))))
            assert app.client.get("/operate?panel=count").status_code == 200
    (tmp_path / "games.csv").write_bytes(app.client.get("/events/1/games.csv").data)
    report = json.loads(cli("replay", "games.csv", "--json").stdout)

    assert report["games"] == event.replay.games > 10
    assert [found["game"] for found in report["discrepancies"]] == [
        found.game for found in event.replay.discrepancies
    ]
    for box, shown in zip(event.kit.machine.boxes, event.replay.beads, strict=True):
        start = {
            colour: event.kit.start[event.kit.machine.place(box.number)][colour]
            for colour in box.moves
        }
        replayed = report["changed"].get(str(box.number), start)
        assert list(replayed.values()) == [shown[colour] for colour in box.moves]
    restarted = open_desk().event
    assert (restarted.replay.beads, restarted.table) == (event.replay.beads, event.table)


def test_a_label_that_mirrors_the_board_is_explained(app_with):
    app = app_with(machine="hexapawn")
    left = app.steps("move 7 4")
    right = app.steps("undo", "move 9 6")
    assert sorted("as in a mirror" in page for page in (left, right)) == [False, True]


def test_counting_says_why_it_must_wait(app_with):
    app = app_with(machine="menace")
    assert "The machine wins" in app.steps("draw 4", "move 6", "draw 6", "move 2", "draw 8")
    assert "First finish changing the beads" in app.page("/operate?panel=count")
