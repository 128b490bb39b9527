"""The manual's Python examples run as they stand, and their results are fit to show."""

import re
import subprocess
import sys
from io import BytesIO
from pathlib import Path

import pytest
from IPython.core.formatters import DisplayFormatter
from PIL import Image

import menace_kit
from menace_kit import KitError, compare_curves, make_kit, sheet_pages, simulate_kit

DOCS = Path(__file__).parents[1] / "docs"
EXAMPLES = {
    f"{page.stem}-{number}": code
    for page in sorted(DOCS.glob("*.md"))
    for number, code in enumerate(re.findall(r"```python\n(.*?)```", page.read_text("utf-8"), re.S))
}


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_runs(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(EXAMPLES[name], {})


def test_the_examples_show_every_name():
    assert {name for name in menace_kit.__all__ if name not in str(EXAMPLES)} == set()
    assert all(getattr(menace_kit, name) for name in menace_kit.__all__)


def test_importing_the_package_loads_no_library():
    script = "import menace_kit, sys; sys.exit(bool({'numpy', 'reportlab'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    folder, kit = tmp_path_factory.mktemp("results"), make_kit(machine="hexapawn", games=10)
    (log := folder / "games.csv").write_text("game,moves\n1,5 2 1 3 9\n")
    built = menace_kit.build_kit(kit, folder / "kit")
    simulated = simulate_kit(kit, games=20, runs=10)
    (table := folder / "table.csv").write_text("position,box,transform\n.........,1,9\n")
    big = make_kit(start=make_kit().start, language="pl")
    return {
        "kit": big,
        "machine": big.machine,
        "design": big.design,
        "page": sheet_pages(kit, "lookup")[0],
        "built": built,
        "report": built.report,
        "faults": menace_kit.verify_kit(table),
        "simulated": simulated,
        "outlook": simulated.outlook,
        "curve": simulated.outlook.score,
        "compared": compare_curves({"one": simulated, "two": simulated}),
        "record": menace_kit.replay_log(log, make_kit(machine="menace-centre")),
    }


def test_every_result_prints_as_a_few_lines(results):
    for name, result in results.items():
        shown = str(result)
        assert len(shown) < 600 and shown.count("\n") < 5 and " at 0x" not in shown, name
    assert "Boxes: 304." in str(results["kit"]) and "language='pl'" in str(results["kit"])
    assert "OK: no fault found in hexapawn" in str(results["built"])
    assert str(results["faults"]).startswith("FAILED")
    assert "Games: 1. Won: 1." in str(results["record"])
    assert f"loss {results['outlook'].after.loss:.1%}" in str(results["simulated"])


@pytest.mark.parametrize("name", ["kit", "page", "simulated", "compared"])
def test_a_notebook_shows_a_picture(results, name):
    shown, _ = DisplayFormatter().format(results[name])
    assert shown["text/plain"] == repr(results[name])
    picture = Image.open(BytesIO(results[name]._repr_png_()))
    assert "image/png" in shown and picture.convert("L").getextrema()[0] < 100


def test_only_a_few_named_simulations_are_compared(results):
    result = results["simulated"]
    for wrong in ({}, [result], {"kit": results["kit"]}, dict.fromkeys("abcde", result)):
        with pytest.raises(KitError):
            compare_curves(wrong)


def test_a_curves_name_stays_text_in_a_spreadsheet(results, tmp_path):
    compare_curves({"=1+1": results["simulated"]}, csv=tmp_path / "curves.csv")
    assert (tmp_path / "curves.csv").read_text().splitlines()[1].startswith("'=1+1,0,")
