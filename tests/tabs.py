"""Browser tabs whose console is watched."""


class Tabs:
    """Call it to open a tab, with the options of Playwright's `new_page`.

    Indexing the site for search is most of the work of loading a page, so it is off by default.
    """

    def __init__(self, browser):
        self._browser, self._open, self.errors = browser, [], []

    def __call__(self, search=False, **options):
        self._open.append(tab := self._browser.new_page(**options))
        tab.on("pageerror", lambda error: self.errors.append(str(error)))
        tab.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        if not search:
            tab.add_init_script("Worker = class extends EventTarget { postMessage() {} }")
        return tab

    def close(self):
        for tab in self._open:
            tab.close()
        assert self.errors == []
