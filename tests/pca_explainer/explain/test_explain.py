"""`explain`, from the command line to its JSON, page and CSV files."""

import csv
import json
import string
import subprocess
import sys

import matplotlib as mpl
import numpy as np
import pytest
from bs4 import BeautifulSoup
from matplotlib import font_manager
from sklearn.decomposition import PCA
from sklearn.preprocessing import StandardScaler

from pca_explainer.cli import main
from pca_explainer.explain import analysis, exports, figures, lettering, page, sentences
from pca_explainer.site.figures import style
from pca_explainer.tables import read_table
from scenes.parts.palette import THEMES
from tests.fixture_films import fixture_film

NAMES = ["<b>length</b>", "width $x^$ {{ 1+1 }}", "=mass+1"]
VALUES = np.random.default_rng(1).normal(size=(14, 3)) @ [[9, 2, 0], [0, 3, 1], [4, 0, 1]]
GROUPS = ["_north", "@south <i>"] * 7
SCALED = StandardScaler().fit_transform(VALUES)


def write(path, header, rows):
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header, *rows])
    return str(path)


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def page_of(folder):
    return BeautifulSoup((folder / "index.html").read_bytes(), "html.parser")


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    rows = [[f"+r{n}", *row, GROUPS[n]] for n, row in enumerate(VALUES.tolist())]
    rows.insert(3, ["gappy", 1, "NA", 2, ""])
    return write(tmp_path_factory.mktemp("in") / "a&b.csv", ["name", *NAMES, "site"], rows)


@pytest.fixture(scope="module")
def explained(table, tmp_path_factory):
    out = tmp_path_factory.mktemp("out")
    (out / "mine.txt").write_text("keep")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(page, "make_film", lambda *_: fixture_film("seven-steps", "Seven steps"))
        assert main(["explain", table, "--out", str(out)]) == 0
    return out


@pytest.fixture
def undrawn(monkeypatch):
    """Figures are most of a page's cost, so they are drawn in one theme only."""
    monkeypatch.setattr(figures, "THEMES", {"light": figures.THEMES["light"]})


@pytest.mark.parametrize(("options", "prepared"), [([], SCALED), (["--no-scale"], VALUES)])
def test_json_agrees_with_scikit_learn(table, capsysbinary, options, prepared):
    assert main(["explain", table, "--json", *options]) == 0
    result = json.loads(capsysbinary.readouterr().out)
    expected = PCA(svd_solver="full").fit(prepared)
    np.testing.assert_allclose(result.pop("eigenvalues"), expected.explained_variance_ * 13 / 14)
    np.testing.assert_allclose(result.pop("ratios"), expected.explained_variance_ratio_)
    np.testing.assert_allclose(result.pop("components"), expected.components_)
    left_out = result.pop("left_out")
    assert [entry["name"] for entry in left_out["columns"]] == ["name", "site"]
    assert left_out["rows"] == [{"line": 5, "reason": f"a gap in “{NAMES[1]}”"}]
    assert result == {"rows": 14, "columns": NAMES, "standardized": not options, "ddof": 0}


@pytest.mark.parametrize(("scale", "shift"), [(1e-12, 0), (1, 1e9)])
def test_units_and_origin_change_nothing(tmp_path, capsysbinary, scale, shift):
    main(["explain", write(tmp_path / "t.csv", "abc", (VALUES * scale + shift).tolist()), "--json"])
    expected = np.linalg.eigvalsh(np.corrcoef(VALUES.T))[::-1]
    found = json.loads(capsysbinary.readouterr().out)["eigenvalues"]
    np.testing.assert_allclose(found, expected, atol=1e-6)


def test_json_imports_nothing_heavy(table):
    command = [
        sys.executable,
        "-X",
        "importtime",
        "-m",
        "pca_explainer",
        "explain",
        table,
        "--json",
    ]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    imported = {line.split("|")[-1].strip() for line in log.splitlines()}
    assert "numpy" in imported
    assert not imported & {"manim", "matplotlib", "sklearn", "pandas", "mkdocs", "pyarrow"}


def test_the_page_walks_the_steps_and_keeps_names_as_text(explained):
    html = page_of(explained)
    assert [step.text for step in html.select("h2 > span")] == [f"{n}." for n in range(1, 8)]
    assert all(name in html.text for name in NAMES)
    assert not html.select("b, i")
    shown = html.select('[aria-label="Correlation matrix"] td')
    shown = [float(cell.text.replace("−", "-")) for cell in shown]
    np.testing.assert_allclose(shown, np.corrcoef(VALUES.T).ravel(), atol=0.005)
    for prepared in (SCALED, VALUES):
        assert f"PC1 holds {PCA().fit(prepared).explained_variance_ratio_[0]:.1%}" in html.text


def test_scores_and_loadings_are_traceable_and_inert(explained):
    header, *rows = rows_of(explained / "scores.csv")
    assert header == ["line", "name", "site", "PC1", "PC2", "PC3"]
    assert [int(row[0]) for row in rows] == [2, 3, 4, *range(6, 17)]
    assert rows[1][1:3] == ["'+r1", "'@south <i>"]
    scores = PCA(svd_solver="full").fit_transform(SCALED)
    np.testing.assert_allclose(np.array([row[3:] for row in rows], float), scores)
    _, *rows = rows_of(explained / "loadings.csv")
    assert [row[0] for row in rows] == [*NAMES[:2], "'=mass+1"]
    correlations = np.corrcoef(VALUES.T, scores.T)[:3, 3:]
    np.testing.assert_allclose(np.array([row[1:] for row in rows], float), correlations)
    assert [row[:2] for row in rows_of(explained / "left-out.csv")[1:]] == [
        ["name", ""],
        ["site", ""],
        ["", "5"],
    ]
    assert exports.inert('a;="b"') == '"a;\'=""b"""'


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_page_works_from_disk_on_a_phone(explained, browser, scheme):
    tab = browser.new_page(viewport={"width": 360, "height": 700}, color_scheme=scheme)
    requests, faults = [], []
    tab.on("request", lambda request: requests.append(request.url))
    tab.on("console", lambda message: faults.append(message.text))
    tab.on("pageerror", lambda error: faults.append(error))
    tab.goto((explained / "index.html").as_uri())
    assert not faults
    assert all(url.startswith((explained.as_uri(), "data:")) for url in requests)
    assert tab.evaluate("document.documentElement.scrollWidth") <= 360
    assert (
        tab.locator(f"img.{scheme}-only:visible").count() == 4 == tab.locator("img:visible").count()
    )
    assert tab.evaluate("document.querySelector('video').textTracks.length") == 1
    tab.close()


def test_no_file_of_the_users_is_lost(explained, tmp_path, capsys):
    before = (explained / "scores.csv").read_bytes()
    assert main(["explain", str(explained / "scores.csv"), "--out", str(explained)]) == 1
    assert "would be overwritten" in capsys.readouterr().err
    typo = write(tmp_path / "typo.csv", "ab", [[1.5, 2], [2.5, "2o"], [4, 1]])
    assert main(["explain", typo, "--out", str(explained)]) == 1
    assert (explained / "scores.csv").read_bytes() == before
    assert (explained / "mine.txt").read_text() == "keep"


def test_a_wide_table_shows_its_leading_columns_only(tmp_path, monkeypatch, undrawn):
    values = np.random.default_rng(2).normal(size=(8, 300))
    values[:, 250] *= 100
    widths, correlation = [], analysis.correlation
    monkeypatch.setattr(
        analysis, "correlation", lambda X: widths.append(X.shape[1]) or correlation(X)
    )
    file = write(tmp_path / "wide.csv", [f"g{n}" for n in range(300)], values.tolist())
    monkeypatch.chdir(tmp_path)
    assert main(["explain", file, "--no-video", "--no-scale"]) == 0
    html = page_of(tmp_path / "wide-pca")
    assert widths == [13]
    assert "Only the 13 leading columns are shown, out of 300" in html.text
    assert "almost entirely “g250”" in html.text
    assert not html.select("video")


@pytest.mark.parametrize("rows", [[[1.5, 3], [2.5, 1]], [[1.5, 3], [2.5, 5], [4.5, 9]]])
def test_rows_on_one_line_have_no_second_component_to_describe(tmp_path, undrawn, rows):
    file = write(tmp_path / "line.csv", "ab", rows)
    assert main(["explain", file, "--no-video", "--out", str(tmp_path)]) == 0
    text = page_of(tmp_path).text
    assert "one straight line" in text
    assert "PC2 holds" not in text


@pytest.mark.parametrize(
    ("weights", "expected"),
    [
        ([0.6, 0.6, 0.53], "It is a blend: the score rises with “a”, “b” and “c”."),
        (
            [-0.6, 0.1, 0.79],
            "It is mostly a contrast: the score rises with “c”, and falls with “a”.",
        ),
        ([0.3, 0.9, -0.3], "It is mostly “b”."),
        (
            [0.21] * 20 + [-0.2] * 3,
            "It is spread over many columns. Among the heaviest, the score rises with “a”, “b” "
            "and “c”, and falls with “u”, “v” and “w”.",
        ),
    ],
)
def test_a_sentence_says_what_a_component_mixes(weights, expected):
    assert (
        sentences.mixture(np.array(weights), list(string.ascii_lowercase[: len(weights)]))
        == expected
    )


@pytest.mark.parametrize("name", ["x", "weight in kilograms of animal ", "W" * 14])
@pytest.mark.parametrize("common", [0, 5])
def test_the_biplots_names_stay_apart_and_inside_it(tmp_path, name, common):
    rng = np.random.default_rng(2)
    values = rng.normal(size=(40, 10)) + common * rng.normal(size=(40, 1))
    path = write(tmp_path / "t.csv", [f"{name}{n}" for n in range(10)], values.tolist())
    theme = THEMES["light"]
    with style.styled(theme):
        [figure] = figures.biplot(analysis.Analysis(read_table(path), "t"), theme)
        figure.draw_without_rendering()
        boxes = [text.get_window_extent() for text in figure.axes[0].texts if text.get_text()]
    assert len(boxes) == 10
    assert all(figure.bbox.contains(*box.min) and figure.bbox.contains(*box.max) for box in boxes)
    assert all(box.count_overlaps(boxes) == 1 for box in boxes)


def test_rows_keep_their_names_when_a_few_repeat(tmp_path):
    names = ["ford", "fiat", "ford", "", *string.ascii_lowercase[:10]]
    rows = [[name, *row] for name, row in zip(names, VALUES.tolist(), strict=True)]
    cars = analysis.Analysis(read_table(write(tmp_path / "t.csv", ["car", *NAMES], rows)), "t")
    assert list(map(cars.row_name, range(4))) == [
        "ford (line 2)",
        "fiat",
        "ford (line 4)",
        "line 5",
    ]


def test_many_labels_fall_into_few_groups():
    assert set(analysis.few_groups([str(n) for n in range(5, 20)])) == {
        f"{n} to {n + 2}" for n in range(5, 20, 3)
    }
    groups = analysis.few_groups([*"abcdefghijkl", "l"])
    assert len(set(groups)) == 10
    assert groups[-3:] == ["(others)", "l", "l"]


def test_a_system_font_supplies_letters_that_ours_lack():
    if not any("CJK" in font.name for font in font_manager.fontManager.ttflist):
        pytest.skip("no Chinese font on this machine")
    with mpl.rc_context({"font.family": ["DejaVu Sans"]}):
        *_, family = lettering.settings_for(["長さ"])["font.family"]
    font = font_manager.get_font(
        font_manager.findfont(font_manager.FontProperties(family=[family]))
    )
    assert font.get_char_index(ord("長"))
