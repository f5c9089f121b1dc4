"""How soon, and for how many bytes, a page gives its first live answer, beside stock Pyodide.

Both start in a worker, from the same offline cache, in turns. A time runs by the page's clock from
the start of navigation, so potmath's includes loading and drawing the whole page.
"""

import gzip
import shutil
import tempfile
import threading
from collections.abc import Sequence
from operator import truediv
from pathlib import Path
from statistics import median, quantiles
from urllib.parse import urlsplit

from playwright.sync_api import BrowserContext, sync_playwright

from potmath._app.calculators import NAMES
from scripts.bench.measure import Race, heading, judged, milliseconds, row
from scripts.site import browsers, runtime, service_worker
from scripts.site.build import build
from scripts.site.paths import PYODIDE
from scripts.site.server import Server

ROUNDS, ROUNDS_OF_OTHERS = 15, 3
MOST_RATIO, MOST_MEGABYTES = 0.5, 5
STOCK, BET, EQUITY = "stock/", "calculators/bet/", "calculators/equity/"
STOCK_FILES = (*runtime.PYODIDE_FILES, "python_stdlib.zip", "pyodide-lock.json")
STOCK_WORKER = 'import { loadPyodide } from "./pyodide.mjs"; await loadPyodide(); postMessage(0);'
STOCK_PAGE = """<!doctype html><body><script>
new Worker("worker.js", { type: "module" }).onmessage = () => document.body.dataset.state = "live";
</script>"""

STOPWATCH = """
window.nextAnswer = () => new Promise((resolve) => {
  const watcher = new MutationObserver((changes) => {
    if (!changes.some(({ target }) => target.dataset.state === "live")) return;
    watcher.disconnect();
    resolve(performance.now());
  });
  watcher.observe(document, { subtree: true, attributeFilter: ["data-state"] });
});
window.firstAnswer = nextAnswer();
"""

SLIDE = """async () => {
  const slider = document.querySelector("[data-field=bet] [type=range]");
  const times = [];
  for (let position = 10; position < 190; position++) {
    await new Promise(requestAnimationFrame);
    const [answer, start] = [nextAnswer(), performance.now()];
    slider.value = position;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    times.push((await answer) - start);
  }
  return times;
}"""


class Host(Server):
    """Notes each file that it sends."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self.sent: set[Path] = set()

    def answered(self, path: str, status: int) -> None:
        file = self.folder / urlsplit(path).path
        if status == 200:
            self.sent.add(file / "index.html" if file.is_dir() else file)


def add_stock(site: Path) -> None:
    folder = site / STOCK
    folder.mkdir()
    for name in STOCK_FILES:
        shutil.copyfile(PYODIDE / name, folder / name)
    (folder / "worker.js").write_text(STOCK_WORKER)
    (folder / "index.html").write_text(STOCK_PAGE)
    service_worker.write(site)


def first_answer_ms(profile: BrowserContext, url: str) -> float:
    with profile.new_page() as page:
        page.add_init_script(STOPWATCH)
        page.goto(url, wait_until="commit")
        return float(page.evaluate("firstAnswer"))


def first_visit_megabytes(profile: BrowserContext, host: Host, path: str) -> float:
    """Everything that the page asks for, the search index and fonts included."""
    host.sent.clear()
    first_answer_ms(profile, host.url + path)
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in set(host.sent)) / 1e6


def fill_cache(profile: BrowserContext, host: Host) -> None:
    with profile.new_page() as page:
        page.goto(host.url)
        page.wait_for_selector("html[data-offline=ready]", timeout=300_000)


def timed_starts(
    profile: BrowserContext, host: Host, paths: Sequence[str], rounds: int
) -> dict[str, Race]:
    """Each page's start, against the start of stock Pyodide in the same round."""
    times: dict[str, list[float]] = {path: [] for path in (STOCK, *paths)}
    for _ in range(rounds):
        for path, seconds in times.items():
            seconds.append(first_answer_ms(profile, host.url + path) / 1000)
    stock = times.pop(STOCK)
    return {
        path: Race(median(own), median(stock), median(map(truediv, own, stock)))
        for path, own in times.items()
    }


def slider_ms(profile: BrowserContext, host: Host) -> list[float]:
    with profile.new_page() as page:
        page.add_init_script(STOPWATCH)
        page.goto(host.url + BET)
        page.evaluate("firstAnswer")
        return list(page.evaluate(SLIDE))


def run() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Host(Path(folder, "site")) as host,
        sync_playwright() as playwright,
    ):
        build(host.folder, host.url, copy=False)
        add_stock(host.folder)
        threading.Thread(target=host.serve_forever, daemon=True).start()
        kind = playwright.chromium
        with kind.launch(executable_path=browsers.find(kind)) as browser:
            version = browser.version
            sizes = {
                path: first_visit_megabytes(
                    browser.new_context(service_workers="block"), host, path
                )
                for path in (STOCK, BET, EQUITY)
            }
            online = browser.new_context(service_workers="block")
            fetched = timed_starts(online, host, (BET, EQUITY), ROUNDS)
        with kind.launch_persistent_context(
            Path(folder, "profile"), executable_path=browsers.find(kind)
        ) as profile:
            fill_cache(profile, host)
            starts = timed_starts(profile, host, (BET, EQUITY), ROUNDS)
            slides = slider_ms(profile, host)
            others = [path for name in NAMES if (path := f"calculators/{name}/") not in starts]
            starts |= timed_starts(profile, host, others, ROUNDS_OF_OTHERS)
        host.shutdown()

    print(f"Chromium {version}. Stock Pyodide downloads {sizes[STOCK]:.2f} MB.\n")
    heading(
        "Page", "First live answer, cached", "Stock", "Ratio", "First visit, gzipped", "Targets"
    )
    for path, start in starts.items():
        size, targets = f"{sizes[path]:.2f} MB" if path in sizes else "", []
        if path in (BET, EQUITY):
            targets.append(judged(f"{MOST_RATIO}×", start.ratio <= MOST_RATIO))
        if path == BET:
            targets.append(judged(f"{MOST_MEGABYTES} MB", sizes[path] <= MOST_MEGABYTES))
        times = milliseconds(start.ours), milliseconds(start.theirs), f"{start.ratio:.2f}×"
        row(path, *times, size, ", ".join(targets))
    ratios = " and ".join(f"{path} {start.ratio:.2f}×" for path, start in fetched.items())
    print(f"\nOver HTTP, with no offline cache: {ratios}.")
    print(
        f"\nFrom a move of the `bet` slider to its result in the page: median {median(slides):.1f}"
        f" ms, and 19 in 20 within {quantiles(slides, n=20)[-1]:.1f} ms. A frame is 16.7 ms."
    )
