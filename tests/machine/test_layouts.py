"""Machines that people already have, with other pictures, numbers and first mark."""

import csv
import json
from pathlib import Path
from random import Random

import pytest

from menace_kit import KitError, build_kit, make_kit, simulate_kit
from menace_kit.games.noughts_and_crosses import swapped
from menace_kit.games.symmetry import box_picture
from menace_kit.kit import Kit
from menace_kit.machine.enumeration import carried_over
from menace_kit.machine.layout import read_label
from menace_kit.settings.meanings import stored_settings
from menace_kit.simulate.opponents import opponent_of
from menace_kit.simulate.policy import bead_policy, exact_chances
from menace_kit.simulate.runs.plain import Learner, follower, play_game
from tests.support.layouts import shuffled_layout

MACHINES = ["menace", "menace-second", "menace-centre"]


def strength(kit, beads):
    machine = kit.machine
    policy, opponent = bead_policy(machine, tuple(beads)), opponent_of(machine, "erring")
    return exact_chances(kit.game, machine.spec.player, policy, opponent)


@pytest.mark.parametrize(
    ("machine", "pictures"),
    [
        ("menace", "..X...O.. .X.....O. .XO...... O.X...OX. O.XX..OXO OOXXXO..."),
        ("menace-second", ".O....... ..O...... .X...O.O. .XO....O. OXX....OO OOXXOO.X."),
    ],
)
def test_scroggs_labels(machine, pictures):
    boxes = make_kit(machine=machine, layout="scroggs").machine.boxes
    assert [boxes[n].picture for n in (1, 2, 12, 13, 121, -1)] == pictures.split()
    stored = stored_settings({"machine": machine, "layout": "scroggs", "first": "x"})
    crosses = Kit(stored).machine.boxes
    assert [box.picture for box in crosses] == [swapped(box.picture) for box in boxes]


def test_how_scroggs_labels_differ_from_ours():
    ours, his = make_kit(), make_kit(layout="scroggs", rules="scroggs")
    turned = [box_picture(ours.game, box.picture) for box in his.machine.boxes]
    assert sum(a == b.picture for a, b in zip(turned, his.machine.boxes, strict=True)) == 60
    assert sum(a == b.picture for a, b in zip(turned, ours.machine.boxes, strict=True)) == 6
    assert sum(map(sum, his.start)) == 1798


@pytest.mark.parametrize("seed", range(6))
def test_a_shuffled_machine_learns_the_same_from_the_same_games(seed):
    name, first = MACHINES[seed % 3], "ox"[seed // 3]
    layout = shuffled_layout(name, seed, seed % 2, first)
    settings = {"machine": name, "first": first, "when_empty": "refill-opening", "beads": 1}
    usual, other = make_kit(**settings), make_kit(**settings, layout=layout)
    luck = Random(seed).random
    learner = Learner(usual.machine, usual.rules, usual.start, luck)
    copy = Learner(other.machine, other.rules, other.start, luck)
    reply = follower(opponent_of(usual.machine, "erring"), luck)

    def move(position):
        played = learner.move(position)
        if played and (row := other.machine.rows.get(position)):
            copy.draws.append((row.box, other.machine.colour_of(position, played)))
        return played

    for _ in range(300):
        outcome = play_game(usual.game, usual.machine.spec.player, move, reply)
        learner.learn(outcome)
        copy.learn(outcome)
    assert tuple(copy.beads) == carried_over(tuple(learner.beads), usual.machine, other.machine)
    assert strength(other, copy.beads) == pytest.approx(strength(usual, learner.beads))


@pytest.mark.parametrize("seed", range(3))
def test_the_batched_learner_follows_a_layout(seed):
    name = MACHINES[seed]
    kits = make_kit(machine=name), make_kit(machine=name, layout=shuffled_layout(name, seed))
    usual, other = (simulate_kit(kit, "erring", games=150, runs=400) for kit in kits)
    assert other.outlook.before == pytest.approx(usual.outlook.before)
    assert other.outlook.after == pytest.approx(usual.outlook.after, abs=0.02)
    assert other.outlook.opening_beads.mean[-1] == pytest.approx(
        usual.outlook.opening_beads.mean[-1], rel=0.1
    )
    assert strength(kits[1], other.strongest).loss < other.outlook.after.loss


@pytest.mark.parametrize("seed", range(4))
def test_a_shuffled_kit_verifies_and_plays_from_its_pages(cli, seed):
    name, first = (
        ("menace-centre", "menace", "menace-centre", "menace-second")[seed],
        "ox"[seed // 2],
    )
    layout = shuffled_layout(name, seed, seed % 2, first)
    kit = make_kit(machine=name, first=first, layout=layout, games=5)
    report = build_kit(kit, "k").report
    assert (report.faults, report.boxes) == ([], len(layout))
    assert make_kit("k/kit.toml").machine.boxes == kit.machine.boxes
    run = ("--games", 20, "--runs", 5, "--json")
    from_pages = cli("simulate", "--kit", "k/kit.pdf", *run).stdout
    assert from_pages == cli("simulate", "--config", "k/kit.toml", *run).stdout != ""


@pytest.mark.parametrize("runs", [1, 200])
def test_refilling_only_the_opening_boxes(runs):
    kit = make_kit(
        when_empty="refill-opening", beads=1, draw=0, layout=shuffled_layout("menace", 1)
    )
    found = simulate_kit(kit, "perfect", games=200, runs=runs)
    assert found.outlook.died == 0
    assert not all(map(any, found.strongest))


LABELS = [read_label(line) for line in shuffled_layout("menace", 7, 1)]


def rows(label):
    return " ".join(label.picture[at : at + 3] for at in (0, 3, 6))


def squares(label, between=" "):
    return between.join(str(square) for (square,) in label.moves)


@pytest.mark.parametrize(
    ("heading", "line", "has_squares"),
    [
        ("", lambda b: b.picture, False),
        ("Our boxes\n\n", lambda b: rows(b).lower().replace(".", "-"), False),
        ("", lambda b: f"Box {b.number}: {rows(b)}", False),
        ("Box;Position\n", lambda b: f"{b.number};{b.picture}", False),
        ("position,box,squares\n", lambda b: f"{b.picture},{b.number},{squares(b)}", True),
        ("box\tboard\tbeads\n", lambda b: f"{b.number}\t{rows(b)}\t{squares(b, ',')}", True),
    ],
)
def test_a_layout_as_people_type_it(tmp_path, heading, line, has_squares):
    (tmp_path / "mine.txt").write_text(heading + "\r\n".join(map(line, LABELS)), "utf-8-sig")
    found = make_kit(layout=tmp_path / "mine.txt").settings.layout
    assert list(found) == [(b if has_squares else b._replace(moves=())).written() for b in LABELS]


@pytest.mark.parametrize("machine", MACHINES)
@pytest.mark.parametrize("first", "ox")
def test_a_lookup_table_serves_and_shows_what_it_can(tmp_path, machine, first):
    layout = [line[: line.index(" ") + 10] for line in shuffled_layout(machine, 3, 0, first)]
    owned = make_kit(machine=machine, first=first, layout=layout).machine
    with (tmp_path / "table.csv").open("w", newline="") as file:
        table = [(position, *row) for position, row in owned.rows.items()]
        csv.writer(file).writerows([("position", "box", "transform"), *table])
    kit = make_kit(layout=tmp_path / "table.csv")
    assert (kit.settings.machine, list(kit.settings.layout)) == (machine, layout)
    assert kit.settings.first == ("o" if machine == "menace" else first)


def test_every_wrong_position_is_named(tmp_path):
    pictures = [box.picture for box in make_kit().machine.boxes]
    lost = pictures[20], pictures[200]
    pictures[20], pictures[200] = pictures[30][::-1], "OOOXXX..."
    (tmp_path / "mine.txt").write_text("\n".join(pictures))
    with pytest.raises(KitError) as caught:
        make_kit(layout=tmp_path / "mine.txt")
    repeated, impossible, missing = str(caught.value).splitlines()
    assert "box 31 shows" in repeated and "is box 21 again" in repeated
    assert "box 201 shows OOOXXX..." in impossible
    assert missing.endswith(", ".join(lost))


@pytest.mark.parametrize(
    ("edit", "options", "expected"),
    [
        (lambda lines: lines, ("--machine", "menace-second"), "in this file are for menace"),
        (lambda lines: [*lines[:9], "10,.X..O...,1", *lines[10:]], (), "line 11: '.X..O...'"),
        (lambda lines: ["400" + lines[0][1:], *lines[1:]], (), "these are missing: 1."),
        (lambda lines: ["2" + lines[0][1:], *lines[1:]], (), "these numbers: 2."),
        (lambda lines: [lines[0][:13], *lines[1:]], (), "box 1 has no beads for square"),
        (lambda lines: [lines[0][:12] + "123456789", *lines[1:]], (), "which is not empty"),
        (lambda lines: [], (), "it has no position"),
    ],
)
def test_a_faulty_layout_builds_nothing(cli, edit, options, expected):
    lines = [f"{b.number},{b.picture},{squares(b)}" for b in LABELS]
    Path("mine.csv").write_text("\n".join(["box,position,squares", *edit(lines)]))
    result = cli("build", "--layout", "mine.csv", *options)
    assert (result.exit_code, Path("output").exists()) == (2, False)
    assert expected in result.stderr


@pytest.mark.parametrize(
    ("option", "reason"),
    [("--layout=scroggs", "no labels for hexapawn"), ("--first=x", "only for these machines")],
)
def test_pawns_have_no_marks_or_labels_by_scroggs(cli, option, reason):
    assert reason in cli("build", "--machine=hexapawn", option).stderr


def test_a_trained_machine_moves_into_other_boxes(cli):
    def final(*options):
        run = ("--opponent", "erring", "--games", 0, "--runs", 1, "--json")
        return json.loads(cli("simulate", *options, *run).stdout)["final"]

    cli(
        "simulate",
        "--layout",
        "scroggs",
        "--opponent",
        "erring",
        "--games",
        300,
        "--runs",
        1,
        "--save",
        "t.toml",
    )
    trained = final("--trained", "t.toml")
    assert trained["loss"] < final()["loss"] - 0.05
    moved = final("--trained", "t.toml", "--layout", "standard", "--first", "x")
    assert moved == pytest.approx(trained)
