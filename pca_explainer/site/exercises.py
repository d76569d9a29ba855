"""Exercises with worked solutions. Without JavaScript each is a question and a fold."""

import re
from collections.abc import Callable, Sequence
from html import escape
from string import ascii_uppercase
from textwrap import dedent

from pca_explainer.errors import UserError
from pca_explainer.site.markup import box
from pca_explainer.site.page import Page

_DIVIDER = "<!-- solution -->"


def solution(page: Page) -> str:
    """Ends the question and begins the worked solution."""
    return _DIVIDER


def predict(
    page: Page,
    title: str,
    *,
    caller: Callable[[], str],
    choices: Sequence[str] = (),
    correct: str = "",
) -> str:
    """Guess, then see. `choices` are lettered from A, and `correct` is one of the letters."""
    options = ""
    if choices or correct:
        letters = list(ascii_uppercase[: len(choices)])
        if correct not in letters:
            raise UserError(f"`correct` must be the letter of a choice: {', '.join(letters)}")
        items = "\n".join(f"1. {choice}" for choice in choices)
        options = box(f'div.choices[data-correct="{letters.index(correct)}"]', items)
    return _exercise(page, "Predict", title, caller(), options, "Reveal the answer")


def work_out(
    page: Page,
    title: str,
    *,
    caller: Callable[[], str],
    answer: float,
    within: float,
    label: str = "Your answer",
    percent: bool = False,
) -> str:
    """A number to find, right if `within` of `answer`. With `percent`, both are fractions."""
    field = page.new_id("answer")
    form = (
        f'<form class="answer" data-answer="{float(answer)!r}" data-within="{float(within)!r}"'
        f"{' data-percent' * percent} data-search-exclude>"
        f'<label for="{field}">{escape(label)}{" (%)" * percent}</label>'
        f'<input id="{field}" type="text" size="9" autocomplete="off" spellcheck="false">'
        '<button class="button">Check</button><output></output></form>'
    )
    return _exercise(page, "Work it out", title, caller(), form, "Show the working")


def prove(page: Page, title: str, *, caller: Callable[[], str]) -> str:
    """A short proof."""
    return _exercise(page, "Prove", title, caller(), "", "Show the proof")


def _exercise(page: Page, kind: str, title: str, body: str, controls: str, fold: str) -> str:
    parts = re.split(rf"[ ]*{_DIVIDER}", dedent(body))
    if len(parts) != 2 or not all(part.strip() for part in parts):
        raise UserError(f"the exercise “{title}” needs a question, << solution() >> and a solution")
    page.add_script("assets/exercises.js")
    return box(
        "div.exercise",
        box("p.exercise-title", f'<span class="eyebrow">{kind}</span> {title}'),
        parts[0],
        controls,
        box("details.solution", box("summary", fold), parts[1]),
    )
