"""The pupils' notebook runs in a real kernel, and its check catches a wrong machine."""

from pathlib import Path

import nbformat
from nbclient import NotebookClient

NOTEBOOK = Path(__file__).parents[1] / "docs" / "menace.ipynb"
WRONG_MACHINE = """
generous = Menace(draw=2)
try:
    check(generous, [play(generous) for _ in range(100)], kit)
except AssertionError as error:
    print("Caught:", error)
"""


def test_the_notebook_runs_and_its_machine_agrees_with_ours(tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    notebook = nbformat.read(NOTEBOOK, as_version=4)
    notebook.cells.append(nbformat.v4.new_code_cell(WRONG_MACHINE))
    NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    printed = "".join(output.get("text", "") for output in outputs)
    assert printed.count("Every bead agrees.") == 2 and "Caught:" in printed
    assert sum("image/png" in output.get("data", {}) for output in outputs) == 3
    assert (tmp_path / "my-curves.csv").is_file()
