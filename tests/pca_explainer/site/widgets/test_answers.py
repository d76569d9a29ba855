"""An exercise reads a number however it is spelt, and never reads it as another number."""

import pytest

from pca_explainer.site.builder import COURSE

VERDICTS = """(form, [answer, texts]) => texts.map((text) => {
  form.dataset.answer = answer;
  form.elements[0].value = text;
  form.requestSubmit();
  return form.elements[2].dataset.verdict;
})"""


@pytest.fixture(scope="module")
def form(browser):
    tab = browser.new_page()
    tab.set_content('<form class="answer" data-within="0.01"><input><button></button><output>')
    tab.add_script_tag(path=COURSE / "docs/assets/exercises.js")
    yield tab.locator("form")
    tab.close()


@pytest.mark.parametrize(
    ("answer", "verdict", "texts"),
    [
        (-3.25, "right", ["-3 1/4", "−3¼", "- 3,25", "—3.25", "-13 / 4", "13/-4", "－３．２５"]),
        (2.5, "right", ["2 1/2", "2½", "λ = 2.5", "≈2,5", "2.5.", "+2.50", "5÷2", "250 %"]),
        (0.75, "right", [".75", ",75", "¾", "75%", "7.5e-1"]),
        (
            8100,
            "right",
            ["8,100", "8.100", "8’100", "8\u202f100", "8.100,0", "8,100.0", "16 200/2"],
        ),
        (10.5, "wrong", ["2 1/2", "2½"]),
        (25, "wrong", ["2,5", "2.5"]),
        (32, "unread", ["3²", "1/0", "64/2/1", "3,2,0", "-", "0x20"]),
    ],
)
def test_spellings(form, answer, verdict, texts):
    found = form.evaluate(VERDICTS, [answer, texts])
    assert dict(zip(texts, found, strict=True)) == dict.fromkeys(texts, verdict)
