"""Chromium's tabs: fresh ones, and those that a module's tests share."""

from contextlib import suppress
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Error, Locator, Page, WebError, expect

from tests.browser.serving import PLAIN_PAGE, Site

# Only a failing test waits this long, so it is set for a slow, busy machine.
PATIENCE_MS = 60_000
DESKTOP = {"width": 1280, "height": 720}
CLIPBOARD = ["clipboard-read", "clipboard-write"]
# A worker that never answers. It shows signs of life, or the page would give up on it.
NO_PYTHON = """window.Worker = class extends EventTarget {
    postMessage() { this.dispatchEvent(new MessageEvent("message", { data: {} })); }
}"""

UNWANTED_FEATURES = (
    # Each profile would draw the address bar's menus, for twice the cost of all else in it.
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,SpareRendererForSitePerProcess",
    # This list replaces Playwright's, so it repeats what that turns off for steadiness or quiet.
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,PaintHolding",
    "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,ThirdPartyStoragePartitioning",
    "AimEnabled,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints",
    "PreconnectToSearch,AvoidCorsURLLoaderRestartOnRedirect,Translate",
)
CHROMIUM_ARGUMENTS = [f"--disable-features={','.join(UNWANTED_FEATURES)}", "--disable-gpu"]
# Optimising Python's WebAssembly is a third of a start's cost, and a short test never earns it.
OPTIMISE_LATE = "--js-flags=--wasm-tiering-budget=1000000000"

# Python answers every call with the call's id. A change is stored only after its answer.
WATCH_CALLS = """{
    window.unanswered = new Set();
    const post = Worker.prototype.postMessage;
    const note = ({ data }) => unanswered.delete(data.id);
    Worker.prototype.postMessage = function (...message) {
      if (message[0].id) unanswered.add(message[0].id);
      this.addEventListener("message", note);
      return post.apply(this, message);
    };
}"""
FORGET = """async () => {
    sessionStorage.clear();
    localStorage.clear();
    const outcome = (request) => new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
    for (const { name } of await indexedDB.databases()) {
      const database = await outcome(indexedDB.open(name));
      for (const store of database.objectStoreNames) {
        await outcome(database.transaction(store, "readwrite").objectStore(store).clear());
      }
      database.close();
    }
    new BroadcastChannel("potmath-saved").postMessage(null);
}"""


def live(page: Page, name: str = "", index: int = 0) -> Locator:
    """A calculator, once Python has finished with it. `name` waits out a move between two."""
    calculator = page.locator("potmath-calculator" + (f"[name={name}]" if name else "")).nth(index)
    expect(calculator).to_have_attribute("data-state", "live")
    return calculator


def unfold(calculator: Locator) -> Locator:
    """Open a study tool's form, if it is folded. Any other calculator is left as it is."""
    expect(calculator).to_have_attribute("data-ready", "")
    opener = calculator.locator(".pm-summary[aria-expanded=false]")
    if opener.count():
        opener.press("Enter")  # a click could be taken for the second half of a double tap
    return calculator


class Profiles:
    """Opens pages in fresh profiles, and notes uncaught errors and requests to other hosts."""

    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self._contexts: list[BrowserContext] = []
        self._problems: list[str] = []

    def new_page(self, **options: Any) -> Page:
        context = self._browser.new_context(**{"service_workers": "block", **options})
        context.set_default_timeout(PATIENCE_MS)
        context.on("request", lambda request: self._note_host(request.url))
        context.on("weberror", self._note_error)
        self._contexts.append(context)
        return context.new_page()

    def _note_host(self, url: str) -> None:
        if not url.startswith(("http://127.0.0.1:", "blob:", "data:", "file:")):
            self._problems.append(f"Request to another host: {url}")

    def _note_error(self, error: WebError) -> None:
        self._problems.append(f"Uncaught: {error.error}")

    def check(self) -> None:
        """Fail for whatever was noted since the last check."""
        problems, self._problems = self._problems, []
        assert not problems, problems

    def close(self) -> None:
        while self._contexts:
            context = self._contexts.pop()
            # Chromium can hang for good on closing a profile in which a page is still loading.
            # A test's patches run on the blank page too, which lacks what some of them patch.
            context.remove_listener("weberror", self._note_error)
            for page in context.pages:
                with suppress(Error):
                    page.goto("about:blank")
            context.close()


class SharedTabs(Profiles):
    """A tab for each kind of device, whose Python runs on from one test to the next."""

    def __init__(self, browser: Browser, site: Site) -> None:
        super().__init__(browser)
        self._site = site
        self._tabs: dict[str, Page] = {}
        self._used: set[Page] = set()

    def visit(self, path: str, viewport: dict[str, int] = DESKTOP, **device: Any) -> Page:
        key = repr(sorted(device.items()))
        if key not in self._tabs:
            self._tabs[key] = self.new_page(viewport=viewport, permissions=CLIPBOARD, **device)
            self._tabs[key].add_init_script(WATCH_CALLS)
            self._site.load(self._tabs[key], PLAIN_PAGE)
        page = self._tabs[key]
        if page in self._used:
            self._site.click_to(page, PLAIN_PAGE)
        self._used.add(page)
        page.set_viewport_size(viewport)
        self._site.click_to(page, path)
        return page

    def tidy(self) -> None:
        """Leave whatever was running, close other tabs, and forget what was stored."""
        while self._used:
            page = self._used.pop()
            for other in set(page.context.pages) - {page}:
                other.close()
            if page.url != self._site.url + PLAIN_PAGE:
                self._site.click_to(page, PLAIN_PAGE)
            page.wait_for_function("unanswered.size === 0")
            page.evaluate(FORGET)

    def close(self) -> None:
        self._tabs.clear()
        self._used.clear()
        super().close()
