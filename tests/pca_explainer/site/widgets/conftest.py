"""A figure, open in its own chapter of the built site."""

import pytest

SETTLE = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


class Widget:
    def __init__(self, tab, name):
        self.tab, self.root = tab, tab.locator(f'[data-widget="{name}"]')
        self.panel = self.root.locator(".widget-panel").first

    def shown(self):
        """The readouts, by name, once the next frame is drawn."""
        texts = """[...root.querySelectorAll("[data-show]")]
            .map((readout) => [readout.dataset.show, readout.textContent])"""
        return dict(self.root.evaluate(f"async (root) => (await {SETTLE}, {texts})"))

    def picture(self):
        self.tab.evaluate(SETTLE)
        return self.root.locator(".widget-panel svg").evaluate_all("s => s.map(e => e.innerHTML)")

    def click(self, name, value=None):
        chosen = "" if value is None else f'[value="{value}"]'
        self.root.locator(f'[name="{name}"]{chosen}').dispatch_event("click")

    def press(self, *keys):
        self.root.locator('[tabindex="0"], [type=range]').first.focus()
        for key in keys:
            self.tab.keyboard.press(key)

    def at(self, across, down, panel=None):
        """The place on the screen that is these shares of the way across and down a panel."""
        box = (panel or self.panel).evaluate(
            "e => (e.scrollIntoView({block: 'center'}), e.getBoundingClientRect().toJSON())"
        )
        return box["x"] + across * box["width"], box["y"] + down * box["height"]

    def drag(self, start, end, panel=None):
        self.tab.mouse.move(*self.at(*start, panel))
        self.tab.mouse.down()
        self.tab.mouse.move(*self.at(*end, panel))
        self.tab.mouse.up()


@pytest.fixture(scope="module")
def chapter_of(site):
    """The address of the first chapter that shows a figure."""
    pages = {
        path: path.read_text(encoding="utf-8") for path in sorted(site.glob("chapters/*.html"))
    }
    return lambda name: next(p for p in pages if f'data-widget="{name}"' in pages[p]).as_uri()


@pytest.fixture(scope="module")
def widget(browser, chapter_of):
    """Gives a figure, reset, on a touch phone that asks for reduced motion. Tabs are reused."""
    phone = {"viewport": {"width": 360, "height": 740}, "has_touch": True}
    context = browser.new_context(reduced_motion="reduce", **phone)
    context.add_init_script("Worker = class extends EventTarget { postMessage() {} }")
    tabs, errors = {}, []
    context.on("weberror", lambda error: errors.append(error.error))
    context.on("console", lambda line: line.type == "error" and errors.append(line.text))

    def opened(name):
        url = chapter_of(name)
        if url not in tabs:
            tabs[url] = context.new_page()
            tabs[url].goto(url)
        tabs[url].bring_to_front()  # a tab in the background draws one frame a second
        found = Widget(tabs[url], name)
        found.click("reset")
        return found

    yield opened
    context.close()
    assert not errors
