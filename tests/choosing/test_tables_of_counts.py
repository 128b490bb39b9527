"""`--trained` from a table: our `beads.csv`, or a layout with numbers in its empty squares."""

import json
from pathlib import Path

import pytest

from menace_kit import make_kit
from menace_kit.choosing.orders import order_kit
from menace_kit.choosing.trained import open_trained
from menace_kit.errors import KitError
from menace_kit.jobs.build.tables import csv_files
from menace_kit.jobs.uploads import Upload, open_uploads
from menace_kit.kit.storing import kit_toml
from menace_kit.settings import Settings
from tests.support.layouts import shuffled_layout


def varied(kit):
    """Give each colour its own count. Some are 0, but no box is empty."""
    return tuple(
        tuple(
            (box.number + c) % 5 + (c == min(box.moves)) if c in box.moves else 0
            for c in range(kit.machine.colours)
        )
        for box in kit.machine.boxes
    )


def trained_kit(**settings):
    return make_kit(**settings, start=varied(make_kit(**settings)))


def counts_in_squares(kit):
    lines = []
    for box, counts in zip(kit.machine.boxes, kit.start, strict=True):
        held = {colour: counts[colour] for colour in box.moves}
        cells = (held.get(n, "") if mark == "." else mark for n, mark in enumerate(box.picture))
        lines.append(",".join(map(str, (box.number, *cells))))
    return "\n".join(lines)


@pytest.mark.parametrize("language", ["en", "pl"])
@pytest.mark.parametrize("machine", ["hexapawn", "menace-centre"])
def test_our_own_table_gives_its_beads_back(tmp_path, machine, language):
    kit = trained_kit(machine=machine, language=language)
    (table := tmp_path / "counted.csv").write_bytes(csv_files(kit)["beads.csv"])
    assert order_kit(None, {"machine": machine}, table).kit.start == kit.start


def test_a_table_in_a_kits_folder_is_for_that_kit(tmp_path):
    kit = trained_kit(machine="menace-centre", layout=shuffled_layout("menace-centre", 4))
    (tmp_path / "kit.toml").write_text(kit_toml(kit))
    (tmp_path / "beads.csv").write_bytes(csv_files(kit)["beads.csv"])
    assert order_kit(None, {}, tmp_path / "beads.csv").kit.code == kit.code


def test_numbers_in_a_layouts_squares_are_its_beads(tmp_path):
    kit = trained_kit(machine="menace-centre", layout=shuffled_layout("menace-centre", 5))
    (table := tmp_path / "ours.csv").write_text(counts_in_squares(kit))
    assert order_kit(None, {}, table).kit.code == kit.code
    assert make_kit(layout=table).machine.boxes == kit.machine.boxes
    moved = open_trained(table, {"layout": "standard"})
    assert moved.kit.machine.boxes == make_kit(machine="menace-centre").machine.boxes
    assert sorted(map(sum, moved.beads)) == sorted(map(sum, kit.start))


def test_the_design_page_takes_both_kinds():
    kit = trained_kit(machine="menace-centre", layout=shuffled_layout("menace-centre", 5))
    untrained = kit.settings.model_copy(update={"start": None})
    for content, design in [
        (counts_in_squares(kit).encode(), Settings(title="Ours")),
        (csv_files(kit)["beads.csv"], untrained),
    ]:
        opened = open_uploads([Upload("ours.csv", content)], design, partial=False)
        assert (opened.gives, opened.settings.title) == ("trained", design.title)
        assert (opened.settings.start, opened.settings.layout) == (kit.start, kit.settings.layout)


def test_a_log_carries_on_from_a_table(cli):
    kit = trained_kit(machine="menace-centre")
    Path("beads.csv").write_bytes(csv_files(kit)["beads.csv"])
    Path("log.csv").write_text("game,moves\n1,5 2 1 3 9\n")
    options = ("--machine", "menace-centre", "--trained", "beads.csv", "--json")
    report = json.loads(cli("replay", "log.csv", *options).stdout)
    assert report["beads"] == sum(map(sum, kit.start)) + 2 * 3


@pytest.mark.parametrize(
    ("edit", "expected"),
    [
        (lambda lines: [*lines, "99,red,1"], "there is no box '99'"),
        (lambda lines: [*lines, "1,mauve,1"], "box 1 has no colour 'mauve'"),
        (lambda lines: [*lines, lines[1]], "box 1 already has a row"),
        (lambda lines: [lines[0], "1,red,-2", *lines[2:]], "line 2: '-2' is not a number"),
        (lambda lines: [each for each in lines if not each.startswith("7,")], "is empty: 7."),
        (lambda lines: ["hello"], "no bead counts"),
    ],
)
def test_a_faulty_table_is_refused(tmp_path, edit, expected):
    options = {"machine": "hexapawn", "rules": "workshop"}
    lines = csv_files(make_kit(**options))["beads.csv"].decode().splitlines()
    (table := tmp_path / "beads.csv").write_text("\n".join(edit(lines)))
    with pytest.raises(KitError, match=expected):
        open_trained(table, options)
