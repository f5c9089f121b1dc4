"""The real site, served under a sub-path, in a real Chromium.

def test_something(visit):
    page = visit("calculators/bet/?pot=100")

Starting Python is most of what a test costs, so take `visit` where it will do. Take `page` or
`new_page` to test a start, or to patch the page's scripts, clock or listeners.

A link keeps the document and its scripts, and `page.goto` does not, so each hides faults that the
other shows. A test that takes `arrive` runs both ways.

While only tests change, `KEEP_BUILDS=.cache/builds` saves building the site for every run.
"""

import fcntl
import os
import shutil
from collections.abc import Callable, Iterator
from pathlib import Path
from unittest import mock

import pytest
from playwright.sync_api import Browser, Page, Playwright, expect, sync_playwright

from scripts.site import browsers, desktop, runtime
from scripts.site.build import build, build_copy
from tests.browser.serving import BUILT_FOR, Site
from tests.browser.tabs import CHROMIUM_ARGUMENTS, OPTIMISE_LATE, PATIENCE_MS, Profiles, SharedTabs

expect.set_options(timeout=PATIENCE_MS)

HERE = Path(__file__).parent
# The slowest first. A file that is not listed runs before these.
BY_LENGTH = (
    *("offline", "kept_hands", "firefox", "update", "history", "editing", "leaks", "saving"),
    *("solver", "desktop", "course", "moving", "sets", "faults", "practice", "holdem", "search"),
    *("hands", "typical", "train", "reading", "pressing_seats"),
)


def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    """Order the files so that no worker waits. xdist keeps it under `--no-loadscope-reorder`.

    One worker builds the site for the longest file, while the others run what needs no site.
    """

    def turn(item: pytest.Item) -> tuple[int, int]:
        name = item.path.stem.removeprefix("test_")
        if item.path.parent != HERE:
            # The build's own tests come once the site's build has filled the caches.
            return 1, item.path.parent == HERE.with_name("build")
        if name == "access":
            return 0, 0
        return 2, BY_LENGTH.index(name) if name in BY_LENGTH else -1

    items.sort(key=turn)


@pytest.fixture(scope="session")
def once(tmp_path_factory: pytest.TempPathFactory, worker_id: str) -> Callable[..., Path]:
    """`once(name, fill)` is a folder that one worker fills for all. None may change it after."""
    own = tmp_path_factory.getbasetemp()
    shared = own if worker_id == "master" else own.parent
    if kept := os.environ.get("KEEP_BUILDS"):
        shared = Path(kept).resolve()
        shared.mkdir(parents=True, exist_ok=True)

    def folder_of(name: str, fill: Callable[[Path], None]) -> Path:
        folder, done = shared / name, shared / f"{name}.done"
        with (shared / f"{name}.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not done.exists():
                fill(folder)
                done.touch()
        return folder

    return folder_of


@pytest.fixture(scope="session")
def built(once: Callable[..., Path]) -> Path:
    """The site's files. Its zip is a dummy, since few tests need that second build."""

    def fill(folder: Path) -> None:
        with mock.patch.object(desktop, "archive", return_value=b"the copy"):
            build(folder, BUILT_FOR)

    return once("built", fill)


@pytest.fixture(scope="session")
def unzipped(once: Callable[..., Path], built: Path) -> Path:  # noqa: ARG001
    """The desktop copy, in a folder with spaces in its name. It reuses the site's figures."""

    def fill(folder: Path) -> None:
        build_copy(folder / "copy.zip")
        shutil.unpack_archive(folder / "copy.zip", folder)

    return once("My poker notes", fill) / "potmath"


@pytest.fixture(scope="session")
def sample_calculators(built: Path) -> list[str]:  # noqa: ARG001
    """For each archive that an example needs, the calculator with it that imports the least."""
    _, extras, members = runtime.build()
    largest_first = sorted(extras, key=lambda name: -len(members[name]))
    lightest = {archive: name for name in largest_first for archive in extras[name]}
    return sorted(set(lightest.values()))


@pytest.fixture(scope="session")
def served(built: Path, tmp_path_factory: pytest.TempPathFactory) -> Iterator[Site]:
    site = Site(tmp_path_factory.mktemp("served") / "site", built)
    yield site
    site.stop()


@pytest.fixture
def site(served: Site) -> Iterator[Site]:
    """The site. A test may `stop()` its server, but must leave its files alone."""
    yield served
    served.start()


@pytest.fixture
def site_copy(built: Path, tmp_path: Path) -> Iterator[Site]:
    """A copy on another port, whose files a test may change or remove."""
    site = Site(tmp_path / "site", built)
    yield site
    site.stop()


@pytest.fixture(params=["load", "follow"])
def arrive(request: pytest.FixtureRequest, site: Site) -> Callable[[Page, str], None]:
    """`arrive(page, path)` loads the page in one run of the test, and clicks to it in another."""
    return getattr(site, request.param)


@pytest.fixture(scope="session")
def playwright() -> Iterator[Playwright]:
    with sync_playwright() as playwright:
        yield playwright


def launch(playwright: Playwright, *arguments: str) -> Browser:
    executable = browsers.lightest(playwright.chromium)
    assert executable, "No Chromium was found. `make browser` installs one."
    return playwright.chromium.launch(
        executable_path=executable, args=[*CHROMIUM_ARGUMENTS, *arguments]
    )


@pytest.fixture(scope="session")
def browser(playwright: Playwright) -> Iterator[Browser]:
    with launch(playwright, OPTIMISE_LATE) as browser:
        yield browser


@pytest.fixture(scope="session")
def optimising_browser(playwright: Playwright) -> Iterator[Browser]:
    """Runs WebAssembly as a reader's does, which pays in a tab that lasts."""
    with launch(playwright) as browser:
        yield browser


@pytest.fixture
def new_page(browser: Browser) -> Iterator[Callable[..., Page]]:
    """Opens a page in a fresh profile, taking the options of Playwright's `new_context`.

    An uncaught error, or a request to another host, fails the test. Service workers are blocked
    unless `service_workers="allow"` is passed, which saves caching the site in every test.
    """
    profiles = Profiles(browser)
    yield profiles.new_page
    profiles.close()
    profiles.check()


@pytest.fixture
def page(new_page: Callable[..., Page]) -> Page:
    return new_page()


@pytest.fixture(scope="module")
def shared_tabs(optimising_browser: Browser, served: Site) -> Iterator[SharedTabs]:
    tabs = SharedTabs(optimising_browser, served)
    yield tabs
    tabs.close()


@pytest.fixture
def visit(shared_tabs: SharedTabs, request: pytest.FixtureRequest) -> Iterator[Callable[..., Page]]:
    """`visit(path, **options)` clicks to a page in the module's tab, and returns that tab.

    The options are `new_page`'s. Each test finds storage empty and the clipboard allowed, and may
    reload, go back or open more tabs. After a failure the next test gets a new tab.
    """
    failures = request.session.testsfailed
    yield shared_tabs.visit
    if request.session.testsfailed > failures:
        shared_tabs.close()
    shared_tabs.tidy()
    shared_tabs.check()
