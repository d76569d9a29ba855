import pytest

from pca_explainer.site.builder import COURSE
from tests.typed_results import typed_results, typed_results_in_page

DOCS = COURSE / "docs"
# The manual's numbers are versions and measurements of speed, not results of the course.
PAGES = [
    path
    for path in sorted([*DOCS.rglob("*.md"), *DOCS.glob("notebooks/*.py")])
    if path.parent.name != "manual"
]


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_no_result_is_typed_into_a_page(path):
    assert typed_results_in_page(path) == []


def test_decimals_and_percentages_are_found():
    text = r"It is 16.55. Or .42, 55 %, $12\%$ and 7 per cent; not 21, 90%, 2.54 or version 1.2.3."
    assert typed_results(text) == ["16.55", ".42", "55%", "12%", "7%"]


def test_captions_and_answers_count_but_code_does_not(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "<< a.b | percent(1, below=0.99) >> `1.1` [x](https://doi.org/10.1/a)\n"
        "```python\nx = 2.2\n```\n"
        '<< figure("a.b", alt="It is 3.3", caption="<< a.c * 0.5 | number >> or 4.4") >>\n'
        '<% call work_out("T", answer=5.5, within=0.01) %>$6.6$<% endcall %>'
    )
    assert typed_results_in_page(page) == ["3.3", "4.4", "5.5", "6.6"]
