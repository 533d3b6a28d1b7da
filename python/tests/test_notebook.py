from pathlib import Path

import nbformat
from nbclient import NotebookClient

TUTORIAL = Path(__file__).parents[2] / "examples" / "tutorial.ipynb"


def test_the_tutorial_is_stored_clean_and_runs_and_draws(tmp_path):
    notebook = nbformat.read(TUTORIAL, as_version=4)
    nbformat.validate(notebook)
    cells = [cell for cell in notebook.cells if cell.cell_type == "code"]
    assert not any(cell.outputs for cell in cells)

    NotebookClient(notebook, timeout=120, resources={"metadata": {"path": tmp_path}}).execute()
    outputs = [output for cell in cells for output in cell.outputs]
    # A drawing that raises is an error among the outputs, but does not fail its cell.
    assert not [output for output in outputs if output.output_type == "error"]
    assert {"text/html", "image/svg+xml"} <= {kind for output in outputs for kind in output.get("data", [])}
