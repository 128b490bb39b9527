import json
import shutil
import subprocess
import sys
from pathlib import Path

import pikepdf
import pytest

import menace_kit.verify
from menace_kit.games import SPECS
from menace_kit.machine import build_machine
from menace_kit.resources import templates_folder
from menace_kit.verify import read_kit, verify
from tests.support.layouts import shuffled_layout
from tests.support.pdfs import around, damaged, page_of
from tests.support.programs import program


def assert_sound(report):
    assert [fault.message for fault in report.faults] == []


@pytest.mark.parametrize("part", ["", "kit.pdf", "svg", "lookup.csv"])
def test_the_default_kit(cli, built, part):
    result = cli("verify", built() / part, "--json")
    assert result.exit_code == 0
    found = json.loads(result.stdout)
    assert found.pop("proved")
    assert found == {
        "ok": True,
        "machine": "menace",
        "boxes": 304,
        "rows": 2201,
        "games": 61514,
        "wins": 32527,
        "draws": 11002,
        "losses": 17985,
        "faults": [],
    }


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("name", SPECS)
def test_every_machine_on_both_papers(built, name, paper):
    report, machine = verify(built(machine=name, paper=paper, games=20)), build_machine(name)
    assert_sound(report)
    rows = machine.rows if machine.game.uses_transforms else machine.turns
    rows = rows if machine.game.needs_lookup else ()
    assert (report.machine, report.boxes, report.rows) == (name, len(machine.boxes), len(rows))
    known = {"menace-second": 131791, "menace-centre": 14088, "hexapawn": 101, "minicheckers": 62}
    known |= {"nim": 81, "nim-first": 34}
    assert report.games == known.get(name, report.games) > 0


@pytest.mark.parametrize(
    "settings",
    [
        {"labels": "L7658", "first_place": 30, "skip_last_row": True},
        {"labels": "OL1930", "paper": "letter", "scale_x": 101.5, "scale_y": 99, "offset_x": -1},
        {"labels": "nets", "box": "slim"},
        {"labels": "wrap", "palette": "hama", "move_per_page": True},
        {"labels": "top", "keep_symmetric": True},
        {"lookup": "pictures", "label_size": "30x30"},
        {"machine": "hexapawn", "label_size": "35x15"},
        {"machine": "minicheckers", "labels": "nets"},
        {"machine": "hexapawn", "labels": "nets"},
        {"machine": "hexapawn-first", "labels": "nets"},
        {"machine": "hexapawn", "labels": "L7654", "scale_x": 102, "scale_y": 98},
        {"label_size": "20x40", "games": 1, "cap": 1, "keep_each_colour": True, "graded": True},
        {"colours": [f"Translucent neon grey {n}=#{n}{n}{n}" for n in range(1, 10)]},
        {"machine": "hexapawn", "labels": "L7654", "palette": "michie"},
        {"colours": [f"{name}=#{n}{n}{9 - n}{n}F{n}" for n, name in enumerate(
            ["żółty", "Красный", "μπλε", "Blue 2", "Blue 22", "=1+1", "a (b)", "<b>&", "7"])]},
    ],
    ids=str,
)  # fmt: skip
def test_every_style(built, settings):
    assert_sound(verify(built(**{"machine": "menace-centre", "games": 20, **settings})))


def test_wording_does_not_matter(built):
    wording = {
        "labels": {"title": "Etiketten", "move": "{move}. Zug", "each": "je"},
        "lookup": {"title": "Tabelle", "box": "Nr", "transform": "D"},
        "filling": {"box": "Nr", "all": "alle", "total": "Summe"},
        "shopping": {"all": "Alle Farben", "boxes": "Schachteln"},
    }
    assert_sound(verify(built(machine="menace-centre", games=20, templates={"wording": wording})))


@pytest.mark.parametrize("machine", ["menace-centre", "hexapawn"])
@pytest.mark.parametrize(
    "command",
    [
        "gs -q -sDEVICE=pdfwrite -dPDFSETTINGS=/prepress -o {to} {of}",
        "gs -q -sDEVICE=pdfwrite -sColorConversionStrategy=Gray -o {to} {of}",
        "gs -q -sDEVICE=pdfwrite -sColorConversionStrategy=CMYK -o {to} {of}",
        "pdftocairo -pdf {of} {to}",
    ],
)
def test_saved_again_by_another_program(built, tmp_path, machine, command):
    name, *words = command.split()
    files = {
        "of": built(machine=machine, paper="a4", games=20) / "kit.pdf",
        "to": tmp_path / "again.pdf",
    }
    subprocess.run(
        [program(name), *(w.format(**files) for w in words)], check=True, capture_output=True
    )
    assert_sound(verify(files["to"]))


def test_tokens_and_examples_saved_again_by_another_program(built, tmp_path):
    folder = built(machine="menace-centre", groups=1, bead="tokens", games=5)
    command = [program("pdftocairo"), "-pdf", folder / "class.pdf", tmp_path / "class.pdf"]
    subprocess.run(command, check=True, capture_output=True)
    assert_sound(report := verify(tmp_path / "class.pdf"))
    assert {"tokens", "boards", "examples"} <= set(report.proved)


def test_a_folder_whose_kit_pdf_was_saved_again(built, copy_of):
    folder = copy_of(machine="hexapawn")
    command = [program("gs"), "-q", "-sDEVICE=pdfwrite", "-o", folder / "kit.pdf"]
    subprocess.run(
        [*command, built(machine="hexapawn") / "kit.pdf"], check=True, capture_output=True
    )
    assert_sound(verify(folder))


def test_imposed_on_larger_paper_with_blank_backs(built, tmp_path):
    with pikepdf.open(built(machine="menace-centre", paper="a4", games=20) / "kit.pdf") as kit:
        imposed = pikepdf.new()
        for page in kit.pages:
            sheet = imposed.add_blank_page(page_size=(700, 950))
            form = imposed.copy_foreign(page.as_form_xobject())
            name = sheet.add_resource(form, pikepdf.Name.XObject)
            sheet.Contents = imposed.make_stream(f"1 0 0 1 40 55 cm {name} Do".encode())
            sheet.Rotate = 90
            imposed.add_blank_page()
        imposed.save(tmp_path / "imposed.pdf", linearize=True)
    assert_sound(verify(tmp_path / "imposed.pdf"))


@pytest.mark.parametrize("change", ["job ticket", "renamed fonts"])
def test_a_print_shops_own_touches(built, tmp_path, change):
    with pikepdf.open(built(machine="menace-centre", paper="a4", games=20) / "kit.pdf") as pdf:
        for page in pdf.pages:
            for font in page.Resources.Font.values() if change == "renamed fonts" else ():
                font.BaseFont = font.FontDescriptor.FontName = pikepdf.Name(
                    f"/CIDFont+F{font.objgen[0]}"
                )
            if change == "job ticket":
                name = pikepdf.Name
                font = pikepdf.Dictionary(
                    Type=name.Font, Subtype=name.Type1, BaseFont=name.Helvetica
                )
                ticket = "Job 20417, sheet 1 of 11, 120 gsm uncoated, collect on Friday"
                chosen = page.add_resource(font, name.Font)
                page.contents_add(f"BT 0 g {chosen} 7 Tf 40 20 Td ({ticket}) Tj ET".encode())
        pdf.save(tmp_path / "shop.pdf")
    assert_sound(verify(tmp_path / "shop.pdf"))


def test_invisible_wrong_text_is_not_printed_either(built, tmp_path):
    kit = built() / "kit.pdf"
    wrong = "q BT 3 Tr 60 150 Td {font} (... .OX ... 9 4) Tj ET Q"
    path = damaged(
        kit, tmp_path / "kit.pdf", page_of(kit, "lookup"), around("... .OX ...", "", wrong)
    )
    assert_sound(verify(path))


def test_only_the_pages_are_read(copy_of):
    folder = copy_of(machine="hexapawn")
    for name in ("lookup.csv", "beads.csv", "shopping.csv", "kit.toml", ".menace-kit-files"):
        (folder / name).write_text("nonsense")
    for page in (folder / "svg").iterdir():  # and a glyph is known by its outline, not its id
        page.write_text(page.read_text().replace("Lato-", "x").replace("DejaVu", "y"))
    assert_sound(verify(folder / "svg"))
    shutil.rmtree(folder / "svg")
    assert_sound(verify(folder))


def test_one_sheet_needs_partial(built):
    labels = built(machine="hexapawn") / "labels.pdf"
    assert "--partial" in verify(labels).faults[0].message
    assert_sound(verify(labels, partial=True))


def test_the_verifier_runs_with_none_of_the_generator(built, tmp_path):
    shutil.copytree(Path(menace_kit.verify.__file__).parent, tmp_path / "alone")
    shutil.copytree(templates_folder(), tmp_path / "templates")
    script = (
        "import sys, pathlib; "
        "sys.modules.update(menace_kit=None, reportlab=None, svgwrite=None, PIL=None);"
        "sys.modules.update(multiprocessing=None);"
        "import alone; report = alone.verify(pathlib.Path(sys.argv[1]));"
        "print(report.ok, report.games)"
    )
    command = [sys.executable, "-c", script, built(machine="hexapawn")]
    assert (
        subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout == "True 101\n"
    )


@pytest.mark.parametrize("lookup", ["text", "pictures"])
def test_any_layout_with_x_first(built, lookup):
    layout = shuffled_layout("menace-centre", len(lookup), first="x")
    report, kit = read_kit(
        built(machine="menace-centre", first="x", layout=layout, lookup=lookup, games=5)
    )
    assert_sound(report)
    assert (report.games, kit.variant, min(kit.labels)) == (14088, "X→O", 0)
