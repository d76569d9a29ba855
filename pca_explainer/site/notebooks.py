"""Notebooks: jupytext scripts that mkdocs-jupyter executes, shown as ordinary pages.

mkdocs-jupyter's own page brings 575 KB of CSS and MathJax from a CDN, and its cache overlooks
imported modules. So only the cells' outputs are taken from it, and our cache keeps them.
"""

import base64
import io
import json
import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from html import escape
from pathlib import Path
from typing import Any, NamedTuple

from pca_explainer import cache
from pca_explainer.errors import UserError
from pca_explainer.site.markup import fenced, printed
from pca_explainer.site.page import Page
from pca_explainer.site.store import stored

_LIBRARIES = ("mkdocs-jupyter", "nbconvert", "jupytext", "ipykernel", "ipython")
_KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
# Run first and never shown: import this very copy of pca_math, and draw sharp plots.
_SETUP = f"""\
import sys; sys.path.insert(0, {str(cache.PROJECT)!r})
%config InlineBackend.figure_formats = ["retina"]
"""


class Notebook(NamedTuple):
    markdown: str
    files: dict[str, bytes]


def notebook_page(page: Page) -> str:
    """The Markdown of the notebook at `page.path`. Its plots and `.ipynb` join the site."""
    script = page.site.docs / page.path
    notebook = stored(lambda: _convert(script), script.name, script, cache.versions(*_LIBRARIES))
    for name, content in notebook.files.items():
        page.emit(Path(page.path).with_name(name).as_posix(), content)
    return notebook.markdown


def _convert(script: Path) -> Notebook:
    import jupytext

    notebook = jupytext.read(script, fmt="py:percent")
    notebook.metadata = {"kernelspec": _KERNEL}
    for n, cell in enumerate(notebook.cells):
        cell.id = f"cell-{n}"  # random otherwise
    files = {f"{script.stem}.ipynb": jupytext.writes(notebook, fmt="ipynb").encode()}
    outputs = iter(_execute(notebook, script.name))
    parts = []
    for cell in notebook.cells:
        if cell.cell_type == "code":
            parts.append(fenced(cell.source))
            parts += [_show(output, cell, script, files) for output in next(outputs)]
        elif found := re.search(r"<<|\\T\b|\\c[A-Z]\w*", cell.source):
            raise UserError(f"{script.name}: Jupyter would not understand {found[0]}")
        else:
            parts.append(cell.source)
    heading, _, rest = "\n\n".join(parts).partition("\n")
    if not heading.startswith("# "):
        raise UserError(f"{script.name} must open with a Markdown cell that has a # title")
    link = f'<p><a class="button" href="{script.stem}.ipynb" download>Download the notebook</a></p>'
    return Notebook(f"{heading}\n\n{link}\n\n{rest}", files)


def _execute(notebook: Any, name: str) -> list[list[Any]]:
    """For each code cell, the HTML elements of its outputs."""
    import nbformat
    from bs4 import BeautifulSoup
    from mkdocs_jupyter.convert import nb2html
    from nbclient.exceptions import CellExecutionError

    code = [_SETUP, *(cell.source for cell in notebook.cells if cell.cell_type == "code")]
    cells = [nbformat.v4.new_code_cell(source) for source in code]
    with _private_jupyter() as folder:
        path = folder / "notebook.ipynb"
        nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=notebook.metadata), path)
        try:
            html = nb2html(str(path), execute=True, kernel_name="python3", allow_errors=False)
        except CellExecutionError as error:
            opening = str(error).split("------------------\n")[1].splitlines()[0]
            raise UserError(
                f"{name}: the cell that begins `{opening}` raised {error.ename}: {error.evalue}"
            ) from error
    shown = BeautifulSoup(html, "html.parser").select(".jp-CodeCell .jp-CodeCell")
    return [cell.select(".jp-OutputArea-output") for cell in shown[1:]]


@contextmanager
def _private_jupyter() -> Iterator[Path]:
    """A scratch folder that stands in for the user's Jupyter settings, kernels and history."""
    from unittest.mock import patch

    import zmq

    settings = {"KernelManager": {"transport_encryption": "auto"}} if zmq.has("curve") else {}
    homes = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "jupyter_nbconvert_config.json").write_text(json.dumps(settings))
        inline = {"MPLBACKEND": "module://matplotlib_inline.backend_inline"}
        with patch.dict(os.environ, dict.fromkeys(homes, folder) | inline):
            yield Path(folder)


def _show(output: Any, cell: Any, script: Path, files: dict[str, bytes]) -> str:
    from PIL import Image

    if output.get("data-mime-type") == "application/vnd.jupyter.stderr":
        return ""  # notes about this machine, such as matplotlib building its font list
    if not output.img:
        return printed(output.pre.get_text()) if output.pre else output.decode_contents().strip()
    if not cell.metadata.get("alt"):
        raise UserError(f'{script.name}: a cell that plots must begin with # %% alt="the finding"')
    name = f"{script.stem}-{len(files)}.webp"
    with Image.open(io.BytesIO(base64.b64decode(output.img["src"].partition(",")[2]))) as image:
        image.convert("RGB").save(webp := io.BytesIO(), "WEBP", quality=80)
    files[name] = webp.getvalue()
    return (
        f'<p><img class="plot" src="{name}" alt="{escape(cell.metadata["alt"])}" loading="lazy" '
        f'width="{image.width // 2}" height="{image.height // 2}"></p>'
    )
