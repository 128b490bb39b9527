"""Any cabinet that is accepted can be put together, and any other is refused with a way out."""

import subprocess
import sys

import pytest

from menace_kit.errors import KitError
from menace_kit.sheets.cabinet import brief
from menace_kit.sheets.cabinet.brief import cabinet_for
from menace_kit.sheets.catalogue import sheet_pages
from menace_kit.verify import verify
from tests.support.cabinets import cabinet_alone, seeded_cabinet
from tests.support.overflow import problems
from tests.support.pdfs import page_texts

SMALL = ("hexapawn", "hexapawn-first", "minicheckers", "menace-centre", "nim", "nim-first")
PAWNS = {"machine": "hexapawn", "games": 0}


@pytest.mark.parametrize("seed", range(10))
def test_seeded_cabinets_are_proved_and_fit_their_pages(kit_with, tmp_path, seed):
    chosen = seeded_cabinet(seed, SMALL)
    report = cabinet_alone(tmp_path, **chosen)
    assert [fault.message for fault in report.faults] == []
    assert f"cabinet_{chosen['cabinet']}" in report.proved
    pages = sheet_pages(kit_with(**chosen), "cabinet")
    assert [problem for page in pages for problem in problems(page)] == []


@pytest.mark.parametrize("kind", ["laser", "card"])
def test_box_numbers_may_have_gaps(built, kind):
    report = verify(built(machine="nim-first", pile=12, games=0, cabinet=kind))
    assert report.ok and f"cabinet_{kind}" in report.proved


def test_a_kerf_whose_half_is_rounded_in_the_files(tmp_path):
    assert cabinet_alone(tmp_path, **PAWNS, cabinet="laser", thickness=7, kerf=0.367).ok


def test_a_column_keeps_to_one_turn_and_the_numbers_run_in_order(kit_with):
    kit = kit_with(cabinet="laser", games=0)
    cabinet = cabinet_for(kit)
    columns = [column for rack in cabinet.racks for column in rack.columns]
    assert [box.number for column in columns for box in column] == list(range(1, 305))
    assert all(len({kit.machine.box(box.number).turn for box in each}) == 1 for each in columns)
    assert (len(cabinet.racks), len(cabinet.caddies)) == (3, 1)


@pytest.mark.parametrize("kind", ["laser", "card"])
def test_the_parts_cover_most_of_their_panels(kit_with, kind):
    panels = cabinet_for(kit_with(cabinet=kind, games=0)).panels
    used = sum(laid.area.width * laid.area.height for panel in panels for laid in panel)
    assert used > 0.75 * len(panels) * 600 * 300


@pytest.mark.parametrize(
    ("wrong", "field", "mend"),
    [
        ({"panel": "140x100"}, "panel", lambda said: {"panel": said["panel"]}),
        ({"box": "200x200x150"}, "panel", lambda said: {"panel": said["panel"]}),
        ({"box": "28x30x15"}, "box", lambda said: {"box": f"{said['least']}x30x15"}),
        (
            {"cabinet": "card", "box": "60x60x150"},
            "box",
            lambda said: {"box": f"60x60x{said['most']}"},
        ),
    ],
)
def test_a_refusal_names_a_size_that_works(tmp_path, wrong, field, mend):
    chosen = PAWNS | {"cabinet": "laser", "paper": "letter"} | wrong
    with pytest.raises(KitError) as refusal:
        cabinet_alone(tmp_path, **chosen)
    [problem] = refusal.value.problems
    assert problem.field == field
    assert cabinet_alone(tmp_path, **chosen | mend(problem.values)).ok


@pytest.mark.parametrize(
    ("option", "value", "said"),
    [
        ("--panel", "600", "such as 600x300"),
        ("--panel", "9000x300", "up to 3,000 mm"),
        ("--thickness", "12", "7"),
        ("--kerf", "-1", "0"),
        ("--box", "cup", "holds matchboxes"),
    ],
)
def test_wrong_options_are_named(cli, option, value, said):
    result = cli("build", "--machine", "hexapawn", "--cabinet", "laser", option, value)
    assert result.exit_code == 2 and said in result.stderr


def test_without_the_libraries_only_card_is_offered(kit_with, monkeypatch):
    monkeypatch.setattr(brief, "find_spec", lambda name: None)
    with pytest.raises(KitError, match="need the installed program"):
        cabinet_for(kit_with(**PAWNS, cabinet="laser"))
    assert cabinet_for(kit_with(**PAWNS, cabinet="card")).racks


def test_a_cabinet_of_card_loads_neither_library(tmp_path):
    script = (
        "import sys; sys.modules.update(shapely=None, ezdxf=None); import menace_kit as m;"
        "kit = m.make_kit(machine='hexapawn', games=0, cabinet='card');"
        "assert 'cabinet_card' in m.build_kit(kit, sys.argv[1]).report.proved"
    )
    subprocess.run([sys.executable, "-c", script, tmp_path], check=True)


def test_the_shopping_list_has_a_panel_for_each_cut_file(built):
    folder = built(**PAWNS, cabinet="laser")
    files = len(list(folder.glob("cut/cabinet-*.dxf")))
    shopping = " ".join(page_texts(folder / "shopping.pdf"))
    assert f"600 × 300 × 3 mm, with one spare {files}" in shopping
    assert "PVA glue" in shopping


def test_cut_files_have_the_same_bytes_in_another_process(built, tmp_path):
    first = built(**PAWNS, cabinet="laser")
    again = ["build", "--config", first / "kit.toml", "-o", tmp_path, "--no-verify"]
    subprocess.run([sys.executable, "-m", "menace_kit", *again], check=True, capture_output=True)
    for path in (first / "cut").iterdir():
        assert (tmp_path / "cut" / path.name).read_bytes() == path.read_bytes()
