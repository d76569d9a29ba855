import dataclasses
import json
import re

import pytest

from pca_explainer import cli
from pca_explainer.errors import UserError
from pca_explainer.site import results, store
from pca_explainer.site.builder import COURSE
from pca_explainer.site.formulas import typeset, typeset_page
from pca_explainer.site.page import Page, Site
from pca_explainer.site.templating import expand
from tests.pca_explainer.site.small import build_pages


def expanded(markdown):
    return expand(markdown, Page(Site(COURSE / "docs"), "chapters/a.md"))


def test_results_enter_prose_by_name():
    assert expanded("<< cloud.eigenvalues[0] | number(2) >>") == "16.55"
    assert r"3.06 & 6.22 \\ 6.22 & 13.69" in expanded("<< cloud.covariance | matrix >>")


def test_a_quoted_argument_keeps_its_backslashes_and_takes_results():
    title = r"$\theta$ is << cloud.pc1_angle | degrees >>"
    page = expanded(f'<% call prove("{title}") %>Why?<< solution() >>So.<% endcall %>')
    assert r"$\theta$ is 65.3°" in page


def test_code_on_a_page_is_real():
    assert "def centre(" in expanded('<< source("pca_math.centre") >>')
    snippets = "<% call run() %>x = 6<% endcall %><% call run(continues=True) %>print(x * 7)"
    assert "\n42\n" in expanded(snippets + "<% endcall %>")


@pytest.mark.parametrize(
    ("markdown", "message"),
    [
        ("\n<< clod.mean >>", "chapters/a.md, line 2: 'clod' is undefined"),
        ("<< cloud.meen | vector >>", "no attribute 'meen'"),
        ("<< cloud.mean[5] | number >>", "no element 5"),
        ("<< cloud.trace >>", "needs a filter"),
        ("<< cloud.trace | numbr >>", "No filter named 'numbr'"),
        ('<< figure("cloud.absent", alt="x") >>', "absent|figures.cloud"),
        ('<< figure("cloud.any", alt=" ") >>', "needs alt text"),
        ('<< source("pca_math.absent") >>', "no attribute 'absent'"),
        ("<% call run() %>1 / 0<% endcall %>", "ZeroDivisionError"),
        ('<% call prove("T") %>No solution.<% endcall %>', "needs a question"),
        ('<% call predict("T", choices=["x"], correct="B") %><% endcall %>', "letter of a choice"),
    ],
)
def test_a_mistake_is_named(markdown, message):
    with pytest.raises(UserError, match=message):
        expanded(markdown)


def test_a_result_with_no_check_cannot_be_quoted(monkeypatch):
    others = [each for each in results.checks("cloud") if each.name != "cloud.trace"]
    monkeypatch.setattr(results, "checks", lambda topic: others)
    with pytest.raises(UserError, match=r"cloud\.trace is quoted but has no check"):
        expanded("<< cloud.trace | number >>")


@pytest.mark.parametrize("markdown", ["<< cloud.trace | number >>", "<< check_tables() >>"])
def test_a_failed_check_stops_the_build(monkeypatch, markdown):
    failed = dataclasses.replace(results.checks("cloud")[0], difference=1.0)
    monkeypatch.setattr(
        results, "stored", lambda make, kind, topic: [failed] if kind == "checks" else make()
    )
    monkeypatch.setattr(results, "checks", results.checks.__wrapped__)
    with pytest.raises(UserError, match=f"the check of {failed.name} failed"):
        expanded(markdown)


@pytest.mark.parametrize(
    ("latex", "text"),
    [("98.8% + x", "98.8%+x"), ("1,797", "1,797"), ("2×10⁻⁴", "2×10−4"), (r"\cE{e}^\T", "e𝖳")],
)
def test_formatted_results_survive_in_a_formula(latex, text):
    assert re.sub("<[^>]*>", "", typeset(latex)) == text


def test_a_formula_takes_its_colours_from_the_theme():
    assert "color:var(--pca-sigma-e)" in typeset(r"\cSigmaE{f}")


def test_a_dollar_sign_in_code_is_no_formula():
    assert typeset_page("<code>$HOME</code>") == "<code>$HOME</code>"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("built")
    (build_pages(folder, {"index.md": "# First"}) / "CNAME").write_text("mine")
    return folder


@pytest.mark.parametrize(
    ("markdown", "message"),
    [
        ("<< nothing >>", "index.md, line 1: 'nothing' is undefined"),
        (r"$\lamda$", r"index.md: bad formula \$\\lamda"),
        ("So $$x$$ here.", "not part of a formula"),
        ("[gone](absent.md)", "absent.md"),
        ("[gone](#absent)", "#absent"),
        ('<< video("unit-circle") >>', "did you mean unit-circle-constraint"),
    ],
)
def test_a_failed_build_says_why_and_leaves_the_previous_site(built, markdown, message):
    before = {path: path.read_bytes() for path in built.glob("site/**/*") if path.is_file()}
    with pytest.raises(UserError, match=message):
        build_pages(built, {"index.md": markdown})
    assert {path: path.read_bytes() for path in built.glob("site/**/*") if path.is_file()} == before


def test_a_failing_cell_stops_the_build(tmp_path):
    notebook = "# %% [markdown]\n# # Title\n\n# %%\nassert 1 > 2, 'no'\n"
    with pytest.raises(UserError, match="`assert 1 > 2, 'no'` raised AssertionError"):
        build_pages(tmp_path, {"index.md": "# Home", "notebooks/bad.py": notebook})


def test_notebooks_download_as_they_were_run(site):
    notebook = json.loads((site / "notebooks" / "cloud.ipynb").read_bytes())
    code = ["".join(cell["source"]) for cell in notebook["cells"] if cell["cell_type"] == "code"]
    script = (COURSE / "docs" / "notebooks" / "cloud.py").read_text(encoding="utf-8")
    assert len(code) == len(re.findall(r"^# %%(?! \[markdown)", script, re.MULTILINE))
    assert all(cell in script for cell in code)
    assert notebook["metadata"]["kernelspec"]["name"] == "python3"


def test_a_value_made_by_outdated_code_is_not_kept(monkeypatch, tmp_path):
    monkeypatch.setenv("PCA_EXPLAINER_CACHE", str(tmp_path))
    store.require_unchanged_code()
    with monkeypatch.context() as edit:
        edit.setattr(store, "_code_on_disk", lambda: ("edited", "edited"))
        with pytest.raises(UserError, match="has changed"):
            store.stored(lambda: "outdated", "name")
    assert store.stored(lambda: "fresh", "name") == "fresh"
    assert store.stored(lambda: "made again", "name") == "fresh"


def test_build_refuses_a_folder_with_another_site(tmp_path, capsys):
    (tmp_path / "index.html").write_text("mine")
    assert cli.main(["build", "--out", str(tmp_path)]) == 1
    assert "in the way" in capsys.readouterr().err
    assert (tmp_path / "index.html").read_text() == "mine"


def test_the_api_page_has_every_module_of_the_mathematics():
    page = expanded((COURSE / "docs" / "reference" / "api.md").read_text(encoding="utf-8"))
    modules = {path.stem for path in (COURSE / "pca_math").glob("[a-z]*.py")}
    assert modules - set(re.findall("^## (.*)", page, re.MULTILINE)) == {"arrays"}  # input checks
    assert "`pca_math.misses.quarter_turn(v: ArrayLike) -> Array`" in page
