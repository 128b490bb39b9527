import csv
import json
import shlex
import subprocess
import sys

import pikepdf
import pytest
from PIL import Image

from menace_kit.verify import verify
from tests.support.pdfs import ROW, page_texts

SHEETS = ["guide", "shopping", "labels", "filling", "lookup", "transforms"]

QUICK = ("--machine", "hexapawn", "--games", "10")


def contents(folder):
    return {
        p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*") if p.is_file()
    }


def test_with_no_arguments(cli, tmp_path, built):
    result = cli("build")
    assert (result.exit_code, result.stdout) == (0, "")
    assert "304 boxes, 2,201 lookup rows, 61,514 games" in result.stderr
    assert len(result.stderr.splitlines()) <= 12
    files = contents(tmp_path / "output" / "menace")
    assert files == contents(built())  # the same bytes, on one core or two
    pages = {sheet: len(page_texts(built() / f"{sheet}.pdf")) for sheet in SHEETS}
    assert files.keys() == {
        *(f"{name}.pdf" for name in ("kit", *SHEETS)),
        *(f"svg/{sheet}-{n:02}.svg" for sheet in SHEETS for n in range(1, pages[sheet] + 1)),
        *("lookup.csv", "beads.csv", "shopping.csv", "kit.toml", ".menace-kit-files"),
    }


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_page_budgets(built, paper):
    folder = built(paper=paper) if paper == "letter" else built()
    limits = {"kit": 24, "labels": 4, "lookup": 10, "transforms": 1}
    assert all(len(page_texts(folder / f"{name}.pdf")) <= limit for name, limit in limits.items())
    for machine in ("hexapawn", "hexapawn-first"):
        assert len(page_texts(built(machine=machine, paper=paper) / "kit.pdf")) <= 8


def test_the_pdf(built):
    with pikepdf.open(built() / "kit.pdf") as pdf:
        assert pdf.Root.ViewerPreferences.PrintScaling == "/None"
        assert pdf.pdf_version == "1.7"  # which those preferences need
        assert [item.title for item in pdf.open_outline().root] == [
            *("Guide", "Shopping list", "Box labels", "Filling checklist", "Lookup table"),
            "Colour transform card",
        ]
        fonts = [font for page in pdf.pages for font in page.Resources.Font.values()]
        assert fonts
        assert all("/FontFile2" in font.FontDescriptor for font in fonts)


def test_lookup_rows_are_real_text_and_equal_the_csv(built):
    printed = [
        ["".join(m[:3]), *m[3:]]
        for text in page_texts(built() / "kit.pdf")
        for m in ROW.findall(text)
    ]
    header, *rows = csv.reader((built() / "lookup.csv").open())
    assert header == ["position", "box", "transform"]
    assert printed == rows
    assert len(rows) == 2201


def test_the_csv_files_add_up(built):
    beads = list(csv.DictReader((built() / "beads.csv").open()))
    shopping = list(csv.DictReader((built() / "shopping.csv").open()))
    assert (len(beads), sum(int(row["count"]) for row in beads)) == (1087, 1720)
    assert [row["colour"] for row in beads if row["box"] == "7"] == [
        "white",
        "black",
        "amber",
        "red",
    ]
    for row in shopping:
        assert int(row["start"]) == sum(
            int(b["count"]) for b in beads if b["colour"] == row["colour"]
        )
        assert int(row["total"]) == int(row["start"]) + int(row["reserve"]) > int(row["start"])


def test_users_text_stays_text(cli, tmp_path):
    title = r"<g/> & (a\b) **{boxes}**"
    colours = '=1+1=#F00, @x=#0F0, </svg>=#00F, a"b=#FFF'
    assert cli("build", *QUICK, "-o", "k", "--title", title, "--colours", colours).exit_code == 0
    assert all(title in text for text in page_texts(tmp_path / "k" / "kit.pdf"))
    names = [row["colour"] for row in csv.DictReader((tmp_path / "k" / "shopping.csv").open())]
    assert names == ["'=1+1", "'@x", "</svg>", 'a"b']


def test_kit_toml_rebuilds_the_same_bytes(cli, tmp_path):
    (tmp_path / "mine" / "wording").mkdir(parents=True)
    (tmp_path / "mine" / "wording" / "labels.toml").write_text('move = "Zug {move}"')
    (tmp_path / "mine" / "rules.toml").write_text(
        '[ours]\nbeads=[2]\nwin=1\ndraw=0\nloss=1\nwhen_empty="keep"'
    )
    options = (
        "--templates",
        "mine",
        "--rules",
        "ours",
        "--cap",
        "9",
        "--title",
        'Год "5"',
        "--offset-x",
        "0.5",
    )
    assert (
        cli(
            "build", *QUICK, "-o", "a", *options, "--colors", "a=#F00;b=#0F0;c=#00F;d=#FFF"
        ).exit_code
        == 0
    )
    assert cli("build", "-o", "b", "--config", "a/kit.toml").exit_code == 0
    assert contents(tmp_path / "a") == contents(tmp_path / "b")
    assert "Zug 2" in page_texts(tmp_path / "b" / "labels.pdf")[0]


def test_where_processes_are_spawned_as_on_windows_and_macos(tmp_path):
    script = (
        "import multiprocessing as m, menace_kit.cli as c; m.set_start_method('spawn'); c.main()"
    )
    subprocess.run([sys.executable, "-c", script, "build", *QUICK], cwd=tmp_path, check=True)
    assert verify(tmp_path / "output" / "hexapawn").ok


def test_png_on_request(cli, tmp_path):
    assert cli("build", *QUICK, "-o", "k", "--png", "--no-verify").exit_code == 0
    assert len(list((tmp_path / "k" / "png").iterdir())) == len(
        list((tmp_path / "k" / "svg").iterdir())
    )
    assert Image.open(tmp_path / "k" / "png" / "labels-01.png").width == pytest.approx(2480, abs=1)


def test_reprints_match_the_kit_and_leave_it_alone(cli, tmp_path):
    cli("build", *QUICK, "-o", "k", "--paper", "letter", "--no-verify")
    before = contents(tmp_path / "k")
    assert cli("build", "-o", "k", "--boxes", "7, 12-14").exit_code == 0
    assert cli("build", "-o", "k", "--sheet", "lookup").exit_code == 0
    assert cli("build", "-o", "k", "--sheet", "labels", "--title", "Other").exit_code == 0
    after = contents(tmp_path / "k")
    assert after.items() > before.items()
    # The PDFs embed different letters, since a whole kit's sheets share their fonts.
    assert after["reprints/lookup/svg/lookup-01.svg"] == before["svg/lookup-01.svg"]
    assert page_texts("k/reprints/lookup/lookup.pdf") == page_texts("k/lookup.pdf")
    reprint = tmp_path / "k" / "reprints" / "labels-7_12-14" / "labels-7_12-14.pdf"
    assert verify(reprint, partial=True).boxes == 4
    assert verify(tmp_path / "k").ok


@pytest.mark.parametrize("boxes", ["0", "20", "9-3", "seven", "", "1-99999999999"])
def test_boxes_that_do_not_exist(cli, boxes):
    result = cli("build", *QUICK, "--boxes", boxes)
    assert result.exit_code == 2
    assert "boxes: expected numbers from 1 to 19" in result.stderr


@pytest.mark.parametrize("machine", ["menace-centre", "hexapawn"])
def test_a_trained_machine_is_printed_and_plays_as_saved(cli, tmp_path, machine):
    train = ("--machine", machine, "--opponent", "erring")
    assert cli("simulate", *train, "--games", 600, "--runs", 5, "--save", "t.toml").exit_code == 0
    result = cli("build", "--trained", "t.toml", "--games", 10, "-o", "k")
    assert result.exit_code == 0
    held = [0] * 100
    for row in csv.DictReader((tmp_path / "k" / "beads.csv").open()):
        held[int(row["box"])] += int(row["count"])
    assert max(held) <= 100
    played = cli("simulate", "--kit", "k/kit.pdf", "--opponent", "erring", "--games", 0, "--json")
    final = json.loads(played.stdout)["final"]
    assert final["loss"] < 0.1
    assert "/".join(f"{100 * final[key]:.1f}" for key in ("win", "draw", "loss")) in result.stderr


@pytest.mark.parametrize(
    "options",
    ["--machine menace-centre --rules michie --cap 7 --keep-symmetric", "--machine minicheckers"],
)
def test_simulating_a_printed_kit_equals_simulating_its_settings(cli, options):
    cli("build", *options.split(), "--games", 10, "-o", "k", "--no-verify")
    run = ("--games", 60, "--runs", 30, "--json")
    assert (
        cli("simulate", "--kit", "k/kit.pdf", *run).stdout
        == cli("simulate", *options.split(), *run).stdout
        != ""
    )


def test_the_command_that_plan_prints_works(cli):
    program, *words = shlex.split(
        json.loads(cli("plan", "--minutes", 30, "--json").stdout)["command"]
    )
    assert program == "menace-kit"
    assert cli(*words).exit_code == 0


def test_a_cabinets_sizes_are_not_ignored_in_silence(cli):
    result = cli("build", "--machine", "nim", "--thickness", 4, "--no-verify")
    assert "Add --cabinet" in result.stderr
    for options in (("--machine", "nim"), ("--config", "b/kit.toml")):
        assert "Add --cabinet" not in cli("build", *options, "-o", "b", "--no-verify").stderr
