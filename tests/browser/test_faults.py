"""The worker dies or runs out of memory, and a long sitting does not grow the page."""

from playwright.sync_api import Page, Worker, expect

from scripts.site.files import unzipped, zipped
from tests.browser.tabs import live

BET = "calculators/bet/?pot=100&bet=50"


def python_worker(page: Page) -> Worker:
    return [worker for worker in page.workers if worker.url.endswith("/worker.js")][-1]


def test_a_crash_is_reported_and_python_restarts_with_the_form(page, site):
    page.goto(site.url + BET)
    live(page)
    python_worker(page).evaluate("""addEventListener("message", () => {
        throw new WebAssembly.RuntimeError("unreachable");
    }); self.postMessage = () => {}; undefined""")
    page.fill("input[name=bet]", "100")
    expect(page.locator(".pm-remark")).to_contain_text("stopped unexpectedly. It was restarted")
    expect(live(page)).to_contain_text("A call needs 33.3%")
    page.fill("input[name=bet]", "200")
    expect(live(page)).to_contain_text("A call needs 40.0%")
    expect(page.locator(".pm-remark")).to_be_empty()


def test_a_worker_that_dies_without_a_word_is_noticed(page, site):
    page.clock.install()
    page.goto(site.url + BET)
    live(page)
    worker = python_worker(page)
    with worker.expect_event("close"):
        worker.evaluate("setTimeout(() => close())")
    page.fill("input[name=bet]", "100")
    page.clock.run_for(22_000)
    expect(page.locator(".pm-remark")).to_contain_text("It was restarted")
    expect(live(page)).to_contain_text("A call needs 33.3%")


def test_input_that_exhausts_memory_twice_is_kept_and_other_input_works(page, site_copy):
    # Python takes a source before bytecode, so this stands in for one calculator.
    greedy = b"""
from potmath._app.calculators.bet import CALCULATOR as BET

def compute(form):
    if form.text(form.fields["pot"]) == "999":
        [0] * (2**30 - 1)  # All the memory that WebAssembly can address.
    return BET.compute(form)

CALCULATOR = BET._replace(compute=compute)
"""
    (archive,) = site_copy.folder.rglob("potmath.zip")
    members = {**unzipped(archive.read_bytes()), "potmath/_app/calculators/geometric.py": greedy}
    archive.write_bytes(zipped(members))
    page.goto(site_copy.url + BET)
    live(page).evaluate("calculator => calculator.setAttribute('name', 'geometric')")

    page.fill("input[name=pot]", "999")
    expect(page.locator(".pm-problem")).to_contain_text("ran out of memory. What you typed is kept")
    expect(page.locator("input[name=pot]")).to_have_value("999")
    page.fill("input[name=pot]", "50")
    expect(live(page)).to_contain_text("A call needs 33.3%")


def test_a_failed_download_of_the_kernel_is_retried(page, site_copy):
    (kernel,) = site_copy.folder.rglob("kernel.zip")
    aside = kernel.rename(kernel.with_name("aside"))
    page.goto(site_copy.url + "calculators/equity/?player=AhKh&player=QsQc")
    expect(page.locator(".pm-problem")).to_contain_text("could not be loaded")
    aside.rename(kernel)
    page.get_by_role("button", name="Try again").click()
    expect(live(page)).to_contain_text("46.21% equity")


EDIT = """async (count) => {
    const calculator = document.querySelector("potmath-calculator");
    const box = calculator.querySelector("[name=bet]");
    for (let edit = 0; edit < count; edit++) {
      await new Promise((resolve) => {
        const watcher = new MutationObserver(() => {
          if (calculator.dataset.state === "busy") return;
          watcher.disconnect();
          resolve();
        });
        watcher.observe(calculator, { attributeFilter: ["data-state"] });
        box.value = edit % 50 === 7 ? "oops" : `${1 + (edit % 300)}%`;
        box.dispatchEvent(new Event("input", { bubbles: true }));
      });
    }
}"""


def test_many_edits_do_not_grow_the_page(page, site):
    """Python's own memory is watched in test_pyodide.py."""
    page.goto(site.url + BET)
    live(page)
    devtools = page.context.new_cdp_session(page)

    def size_after(edits: int) -> dict[str, int]:
        page.evaluate(EDIT, edits)
        for _ in range(2):
            devtools.send("HeapProfiler.collectGarbage")
        return devtools.send("Memory.getDOMCounters") | devtools.send("Runtime.getHeapUsage")

    warm, later = size_after(100), size_after(200)
    # Keeping one node, one listener or one reply from each edit would pass these.
    assert later["nodes"] - warm["nodes"] < 100
    assert later["jsEventListeners"] - warm["jsEventListeners"] < 10
    assert later["usedSize"] - warm["usedSize"] < 500_000
