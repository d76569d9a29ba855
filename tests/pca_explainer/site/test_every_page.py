"""What every page promises, in Chromium."""

import gzip
from contextlib import closing
from functools import cache
from importlib.resources import files
from urllib.parse import unquote

import pytest

from pca_explainer.site.builder import COURSE
from tests.tabs import Tabs

AXE = (files("axe_playwright_python") / "axe.min.js").read_text(encoding="utf-8")
BUDGET_BYTES = 500_000
WATCH_SHIFTS = """
window.shift = 0;
new PerformanceObserver((list) => list.getEntries().forEach((entry) => (shift += entry.value)))
  .observe({ type: "layout-shift", buffered: true });
"""
LOAD_PICTURES = """() => Promise.all(
  [...document.images].filter((image) => image.checkVisibility())
    .map((image) => ((image.loading = "eager"), image.decode()))
).then(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))))"""
UNFOLD = "document.querySelectorAll('article details').forEach((fold) => (fold.open = true))"
# axe's time goes on thousands of elements that differ only in their words. One of a kind is kept.
THIN_OUT = """() => {
  for (const math of document.querySelectorAll("math")) {
    math.style.minWidth = `${math.getBoundingClientRect().width}px`;
    math.innerHTML = "<mi>x</mi>";
  }
  const seen = new Set();
  const kind = (element) => element.tagName + element.className + element.style?.cssText;
  const kinds = (element) => new Set([...element.querySelectorAll(":not(math)")].map(kind));
  const repeated = "pre span, article :is(p, dl, pre, h3, tbody, .formula, .film-beats li)";
  for (const element of document.querySelectorAll(repeated)) {
    if (element.querySelector("input, img, output, svg")) continue;
    const key = [kind(element.parentNode), kind(element), [...kinds(element)].sort()].join();
    if (seen.has(key)) element.replaceWith(element.matches("span") ? element.textContent : "");
    else if (element.isConnected) seen.add(key);
  }
}"""
VIOLATIONS = """async ([include, runOnly]) => {
  const options = { runOnly, resultTypes: ["violations"], preload: false };
  const { violations } = await axe.run(include, options);
  return violations.filter(({ impact }) => ["serious", "critical"].includes(impact))
    .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}"""
STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
COLOUR_RULES = ["color-contrast", "link-in-text-block"]
# Header, navigation and footer are alike everywhere, so axe looks at them on these pages only.
FRAMED = ("index.html", "notebooks/cloud.html")


def pytest_generate_tests(metafunc):
    root = metafunc.config.getoption("site") or COURSE / "docs"
    paths = [path for path in root.rglob("*") if path.suffix in (".md", ".py", ".html")]
    pages = sorted(path.relative_to(root).with_suffix(".html").as_posix() for path in paths)
    # The presenters beside the videos are decks, and are tested as such.
    metafunc.parametrize("page", [page for page in pages if not page.startswith("videos/")])


@cache
def gzipped_size(path):
    return len(gzip.compress(path.read_bytes(), 6))


class Visitor:
    """One tab that goes from page to page, as a tab for each would take twice as long."""

    def __init__(self, tabs, root, **options):
        self.tab, self.root, self.errors, self.requests = tabs(**options), root, tabs.errors, set()
        self.tab.on("request", lambda request: self.requests.add(request.url))
        self.tab.add_init_script(WATCH_SHIFTS)

    def visit(self, page):
        """Open a page and all its pictures, check the basics, and return the files it fetched."""
        self.requests.clear()
        self.errors.clear()
        self.tab.goto(self.root + page)
        self.tab.wait_for_selector("h1")
        self.tab.evaluate(LOAD_PICTURES)
        urls = [url for url in self.requests if not url.startswith(("data:", "blob:"))]
        assert [url for url in urls if not url.startswith(self.root) or url.endswith(".mp4")] == []
        assert self.errors == []
        assert self.tab.evaluate("shift") < 0.05
        return [unquote(url.removeprefix(self.root)) for url in urls]


@pytest.fixture(scope="module")
def phone(browser, site_url):
    with closing(Tabs(browser)) as tabs:
        size = {"width": 360, "height": 740}
        visitor = Visitor(tabs, site_url, viewport=size, reduced_motion="reduce")
        # With some delay a page is drawn before its scripts arrive, as on a first visit.
        session = visitor.tab.context.new_cdp_session(visitor.tab)
        speeds = {"latency": 40, "downloadThroughput": -1, "uploadThroughput": -1}
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", {"offline": False, **speeds})
        yield visitor


@pytest.fixture(scope="module")
def desktop(browser, site):
    with closing(Tabs(browser)) as tabs:
        options = {"viewport": {"width": 1300, "height": 900}, "reduced_motion": "reduce"}
        yield Visitor(tabs, site.as_uri() + "/", color_scheme="dark", **options)


def test_on_a_phone_under_a_sub_path(page, site, phone):
    tab, fetched = phone.tab, phone.visit(page)
    assert "assets/look.css" in fetched  # files kept from the page before still count
    weights = {name: gzipped_size(site / name) for name in fetched if "search_index" not in name}
    assert sum(weights.values()) <= BUDGET_BYTES or not page.startswith("chapters/"), weights

    tab.evaluate(UNFOLD)
    tab.evaluate(LOAD_PICTURES)
    assert tab.evaluate("document.documentElement.scrollWidth") <= 360
    assert tab.locator("article :is(.arithmatex, merror)").count() == 0

    tab.evaluate(THIN_OUT)
    tab.evaluate(AXE)
    scope = "html" if page in FRAMED else "article"
    assert tab.evaluate(VIOLATIONS, [scope, STANDARDS]) == []
    tab.add_style_tag(content="* { transition: none !important }")
    tab.evaluate("document.body.dataset.mdColorScheme = 'slate'")
    assert tab.evaluate(VIOLATIONS, [scope, COLOUR_RULES]) == []


def test_on_a_desktop_from_disk(page, site, desktop):
    tab, fetched = desktop.tab, desktop.visit(page)
    assert [name for name in fetched if name.endswith("-light.svg")] == []
    links = tab.evaluate("[...document.querySelectorAll('article a[href]')].map((a) => a.href)")
    ours = [link.partition("#")[0].removeprefix(desktop.root) for link in links]
    assert [
        name for name in ours if "://" not in name and not (site / unquote(name)).is_file()
    ] == []
    if page in FRAMED:
        tab.evaluate(THIN_OUT)
        tab.evaluate(AXE)
        assert tab.evaluate(VIOLATIONS, ["html", STANDARDS]) == []
