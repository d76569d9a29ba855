"""The figures in Chromium: what they all promise, then the numbers that each one shows."""

import gzip
import json

import numpy as np
import pytest
from playwright.sync_api import expect

import pca_math as pm
from pca_explainer.errors import UserError
from pca_explainer.site import widgets
from pca_explainer.site.builder import COURSE
from pca_explainer.site.page import Page, Site
from pca_math import datasets
from pca_math.examples import EXAMPLES
from pca_math.formatting import degrees, number, percent

every_figure = pytest.mark.parametrize("name", widgets.EXPORTS)
CLOUD = datasets.running_cloud()


def swipe(figure, start, by):
    session = figure.tab.context.new_cdp_session(figure.tab)
    for step in range(7):
        point = {"x": start[0] + by[0] * step / 6, "y": start[1] + by[1] * step / 6}
        kind = "touchMove" if step else "touchStart"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    figure.tab.wait_for_timeout(120)  # a finger that rests first does not fling the page
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_an_unknown_name_lists_the_figures(tmp_path):
    with pytest.raises(UserError, match=r"no widget 'turn'.*turn-the-line"):
        widgets.widget(Page(Site(tmp_path), "index.md"), "turn")


@every_figure
def test_a_figure_is_small(name):
    files = [f"{script}.js" for script in (*widgets.BASE_SCRIPTS, name)] + ["widgets.css"]
    parts = [(COURSE / "docs/widgets" / file).read_bytes() for file in files]
    parts.append(json.dumps(widgets.exported(name), separators=(",", ":")).encode())
    assert sum(len(gzip.compress(part)) for part in parts) <= 60_000


@every_figure
def test_keyboard_mouse_and_touch_each_change_it_and_reset_restores_it(name, widget):
    figure = widget(name)
    opening, picture, size = figure.shown(), figure.picture(), figure.root.bounding_box()
    assert "—" not in opening.values()
    graphs = figure.root.locator(".graph")
    panel = graphs.first if graphs.count() else figure.panel
    for act in (
        lambda: figure.press("ArrowRight"),
        lambda: figure.drag((0.3, 0.7), (0.7, 0.3), panel),
        lambda: swipe(figure, figure.at(0.2, 0.85, panel), (150, -10)),
    ):
        act()
        assert figure.shown() != opening
        assert figure.picture() != picture
        assert figure.root.bounding_box()["height"] == size["height"]
        figure.click("reset")
        assert (figure.shown(), figure.picture()) == (opening, picture)


@pytest.mark.parametrize("name", ["orbit-the-sheet", "rebuild-a-digit", "slide-gamma"])
def test_every_stop_of_a_slider_draws_with_every_choice(name, widget):
    """Some scores of the last components are exactly zero."""
    faults = """(root) => {
      const [slider, faults] = [root.querySelector("[type=range]"), []];
      const radios = [...root.querySelectorAll("[type=radio]")];
      const request = requestAnimationFrame;
      let draw; // frames are drawn on demand, since there are hundreds
      window.requestAnimationFrame = (callback) => ((draw = callback), 1);
      try {
        for (const radio of radios.length ? radios : [null]) {
          radio?.click();
          for (let stop = 0; stop <= slider.max / slider.step; stop++) {
            slider.value = stop * slider.step;
            slider.dispatchEvent(new Event("input", { bubbles: true }));
            draw();
            const drawn = [...root.querySelectorAll(".widget-panel, [data-show]")];
            if (drawn.some((part) => /NaN|undefined|—/.test(part.innerHTML))) faults.push(stop);
          }
        }
      } finally {
        window.requestAnimationFrame = request;
      }
      return faults;
    }"""
    figure = widget(name)
    figure.shown()
    assert figure.root.evaluate(faults) == []


def test_a_finger_scrolls_the_page_unless_it_is_on_the_handle(widget):
    figure = widget("turn-the-line")
    opening = figure.shown()
    on_handle = figure.at(*(0.5 + 1.06 / 2.4 * pm.direction(-20)))
    top = figure.tab.evaluate("scrollY")
    swipe(figure, on_handle, (0, -90))
    assert figure.tab.evaluate("scrollY") == top
    turned = figure.shown()
    assert turned != opening
    swipe(figure, figure.at(0.2, 0.8), (0, -90))
    assert figure.tab.evaluate("scrollY") > top
    assert figure.shown() == turned


def test_values_are_announced(widget):
    figure = widget("turn-the-line")
    figure.press("Home")
    status = figure.root.get_by_role("status")
    expect(status).to_contain_text(f"kept variance {number(CLOUD.covariance[0, 0], 3)}")
    expect(figure.panel).to_have_attribute("aria-valuetext", "0.0°")


def test_it_glides_unless_motion_is_reduced_and_follows_the_theme(widget):
    figure, widest = widget("turn-the-line"), number(CLOUD.pca.eigenvalues[0], 3)
    figure.tab.emulate_media(reduced_motion="no-preference")
    first_frame = """(root) => new Promise((done) => {
        root.querySelector("[name=widest]").click();
        requestAnimationFrame(() => done(root.querySelector("[data-show=kept]").textContent)) })"""
    assert figure.root.evaluate(first_frame) != widest
    expect(figure.root.locator("[data-show=kept]")).to_have_text(widest)
    figure.tab.emulate_media(reduced_motion="reduce")

    colours = """(path) => ["slate", "default"].map((scheme) => {
        document.body.dataset.mdColorScheme = scheme; return getComputedStyle(path).stroke })"""
    dark, light = figure.panel.locator("path").last.evaluate(colours)
    assert dark != light


def test_a_still_stands_in_without_scripts_and_in_print(new_tab, chapter_of, widget):
    plain = new_tab(java_script_enabled=False)
    plain.goto(chapter_of("slide-gamma"))
    printed = widget("slide-gamma").tab
    expect(printed.locator(".widget-still").first).to_be_hidden()
    printed.emulate_media(media="print")
    printed.pdf()  # printing fetches the lazy images, which emulating print does not
    for tab in (plain, printed):
        expect(tab.locator(".widget-still img.light-only").first).to_be_visible()
        expect(tab.locator(".widget form").first).to_be_hidden()
    printed.emulate_media(media="screen")


def test_kept_variance_and_residual(widget):
    figure = widget("turn-the-line")
    figure.press("Home", "PageDown")
    # The step halts at the eigenvector on its way.
    assert figure.shown()["kept"] == number(CLOUD.pca.eigenvalues[1], 3)
    figure.press("Home", "PageUp")
    shown, e = figure.shown(), pm.direction(30)
    assert shown["kept"] == number(pm.projected_variance(CLOUD.points, e), 3)
    assert shown["residual"] == number(pm.mean_squared_residual(CLOUD.points, e), 3)
    assert shown["total"] == number(CLOUD.covariance.trace(), 3)


def test_points_give_the_lines_of_the_regression_film(widget):
    figure = widget("drag-the-points")
    figure.click("many")
    shown = figure.shown()
    assert [shown["regression"], shown["slope"]] == [
        *map(number, EXAMPLES["pitfalls"]().slopes[:2])
    ]
    figure.click("outlier")
    assert figure.shown()["slope"].startswith("−")
    figure.click("round")
    assert "tied" in figure.shown()["remark"]


def test_no_points_one_place_and_an_upright_line(widget):
    figure = widget("drag-the-points")
    figure.press(*["Delete"] * 14, "ArrowUp", "Space")
    assert "No points" in figure.shown()["remark"]
    figure.drag((0.6, 0.3), (0.6, 0.3))
    assert "one place" in figure.shown()["remark"]
    figure.drag((0.6, 0.7), (0.6, 0.7))
    shown = figure.shown()
    assert (shown["slope"], shown["regression"]) == ("∞", "—")
    expect(figure.root.get_by_role("status")).to_contain_text("point 2 of 2")
    assert "NaN" not in str(figure.picture())


def test_an_arrow_takes_the_steps_of_the_film(widget):
    figure, example = widget("multiply-an-arrow"), EXAMPLES["turning"]()
    figure.click("step")
    assert figure.shown()["length"] == number(example.lengths[0])
    figure.press("Enter", "Enter", "Enter")
    shown = figure.shown()
    assert (shown["length"], shown["slope"]) == ("1.00", number(example.slopes[0, 2], 3))


def test_an_arrow_on_the_second_eigenvector_stays_and_so_does_zero(widget):
    figure = widget("multiply-an-arrow")
    figure.press(*["ArrowLeft"] * 7, *["Enter"] * 24)
    assert figure.shown()["angle"] == "90.00°"
    figure.press(*["ArrowDown"] * 10, "Enter")
    assert figure.shown()["length"] == "0.00"
    assert "NaN" not in str(figure.picture())


def test_a_sweep_finds_both_peaks_and_both_troughs(widget):
    figure = widget("trace-the-variance")
    figure.click("sweep")
    graph = figure.picture()[2]
    assert [graph.count(f">{number(value)}<") for value in CLOUD.pca.eigenvalues] == [2, 2]


def test_climbing_ends_at_the_lagrange_solutions(widget):
    figure, example = widget("walk-the-constraint"), EXAMPLES["lagrange"]()
    for problem, angle, multiplier in (
        (0, example.max_angle, example.max_multiplier),
        (1, example.stationary_angles[0], example.stationary_values[0]),
    ):
        figure.click("problem", problem)
        figure.click("climb")
        shown = figure.shown()
        assert (shown["theta"], shown["along"]) == (degrees(angle), "0.00")
        assert f"λ = {number(multiplier)}." in shown["remark"]


def test_the_sheet_is_a_line_edge_on_and_whole_face_on(widget):
    figure = widget("orbit-the-sheet")
    figure.click("edge")
    assert figure.shown()["tilt"] == "0.0°"
    figure.click("flatten")
    shown = figure.shown()
    assert (shown["tilt"], shown["share"]) == ("90.0°", "100.0%")


def test_a_share_is_never_rounded_up_to_its_target(widget):
    figure, example = widget("rebuild-a-digit"), EXAMPLES["digits"]()
    figure.root.locator("[name=k]").fill(str(example.k95 - 1))
    assert figure.shown()["share"] == percent(example.share_before_k95, below=0.95)


def test_rounded_components_still_rebuild_every_digit():
    data = widgets.exported("rebuild-a-digit")
    for digit in data["digits"]:
        rebuilt = data["mean"] + np.array(digit["scores"]) @ data["components"]
        np.testing.assert_allclose(rebuilt, digit["pixels"], atol=0.1)


def test_scaling_changes_the_principal_components_but_not_the_discriminants(widget):
    figure, wine = widget("wine-biplot"), EXAMPLES["wine"]()
    assert figure.shown()["accuracy"] == percent(wine.accuracy)
    figure.press(*["ArrowUp"] * len(wine.loadings))
    assert figure.shown()["entries"] == ", ".join(map(number, wine.loadings[0, :2]))
    figure.click("standardise")
    assert figure.shown()["accuracy"] == percent(wine.unscaled_accuracy)
    figure.click("method", 1)
    assert figure.shown()["accuracy"] == percent(EXAMPLES["lda"]().accuracy)
    raw, standardised = widgets.exported("wine-biplot")["views"][1]
    np.testing.assert_allclose(raw["scores"], standardised["scores"], atol=2e-3)
    spreads = np.std(standardised["scores"], axis=0)
    expected = pm.standardise(EXAMPLES["lda"]().scores)
    np.testing.assert_allclose(standardised["scores"] / spreads, expected, atol=2e-3)


def test_the_cut_that_is_drawn_has_the_accuracy_that_is_shown():
    for table in widgets.exported("slide-gamma")["sets"]:
        for fit in table["fits"]:
            first, labels = np.array(fit["scores"])[:, 0], np.array(table["classes"])
            clear = np.abs(first - fit["cut"]) > 0.6  # the others are within rounding of the cut
            right = (first > fit["cut"]) == labels
            most = max(np.mean(right | ~clear), np.mean(~right | ~clear))
            least = max(np.mean(right & clear), np.mean(~right & clear))
            assert least - 1e-9 <= fit["accuracy"] <= most + 1e-9
