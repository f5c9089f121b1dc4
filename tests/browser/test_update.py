"""From one release to the next: it arrives whole, is offered, and never mixes."""

import shutil
from pathlib import Path
from unittest import mock

import pytest
from playwright.sync_api import Page, expect

from scripts.site import assets, bytecode, desktop, runtime

BET = "calculators/bet/?pot=100&bet=50"
OLD_WORDS, NEW_WORDS = "A call needs", "A call now needs"
OLD_TITLE, NEW_TITLE = "Third-party notices", "Second edition"
TRY_TO_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    while (worker.state === "installing") await new Promise((go) => setTimeout(go, 50));
    return worker.state;
}"""


def reworded(content: bytes, old: str, new: str) -> bytes:
    assert old.encode() in content
    return content.replace(old.encode(), new.encode())


@pytest.fixture(scope="module")
def next_release(built, tmp_path_factory) -> Path:
    """The site with a calculator, saving and a page changed. Only its assets are built again."""
    package = dict(runtime.package_files())
    needs = bytecode.needs(package)  # New words import nothing new, and tracing is slow.
    compiled, compile_all, changed = bytecode.compiled(package), bytecode.compiled, {}
    for name, old, new in (
        ("potmath/_app/calculators/bet.py", OLD_WORDS, NEW_WORDS),
        ("potmath/_app/saved/page.py", "Saved as", "Now saved as"),
    ):
        changed[name] = reworded(package[name], old, new)
    compiled = {**compiled, **compile_all(changed)}

    def compile_little(sources):
        return compiled if sources is package else compile_all(sources)

    with (
        mock.patch.object(runtime, "package_files", return_value=package),
        mock.patch.object(bytecode, "compiled", compile_little),
        mock.patch.object(bytecode, "needs", return_value=needs),
    ):
        generated = assets.contents()

    release = shutil.copytree(built, tmp_path_factory.mktemp("next") / "site")
    shutil.rmtree(release / desktop.GENERATED)
    for name, content in generated.items():
        path = release / desktop.GENERATED / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    page = release / "manual/notices/index.html"
    page.write_bytes(reworded(page.read_bytes(), OLD_TITLE, NEW_TITLE))
    return release


@pytest.fixture
def reader(new_page, site_copy) -> Page:
    """A reader who has the old release cached."""
    page = new_page(service_workers="allow")
    page.goto(site_copy.url + BET)
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")
    return page


def come_back(page: Page) -> None:
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def expect_answer(page: Page, words: str) -> None:
    expect(page.locator("[data-state=live] .pm-verdict")).to_contain_text(words)


def test_a_release_is_offered_and_only_its_changes_are_fetched(
    reader, site_copy, next_release, built
):
    other_tab = reader.context.new_page()
    other_tab.goto(site_copy.url + BET)
    expect_answer(other_tab, OLD_WORDS)
    expect(other_tab.locator("html")).to_have_attribute("data-offline", "ready")
    site_copy.sent.clear()
    site_copy.publish(next_release)
    come_back(reader)
    expect(reader.locator(".pm-update")).to_be_visible()

    fetched = set(site_copy.sent) - {"service-worker.js", "sitemap.xml"}
    assert "manual/notices/index.html" in fetched
    archives = {Path(path).name for path in fetched if "/runtime/" in path}
    assert archives == {"potmath.zip", "modules.zip"}
    for path in fetched:
        before = built / path
        assert not before.exists() or before.read_bytes() != (next_release / path).read_bytes()

    # Until it is accepted, even a reload is the old release.
    site_copy.stop()
    reader.reload()
    reader.fill("input[name=bet]", "100")
    expect_answer(reader, f"{OLD_WORDS} 33.3%")
    reader.get_by_role("button", name="Reload").click()
    expect_answer(reader, f"{NEW_WORDS} 33.3%")
    expect(reader.locator("input[name=bet]")).to_have_value("100")
    expect(reader.locator(".pm-update")).to_be_hidden()

    # The other tab is not interrupted. It changes over, whole, with its next page.
    expect(other_tab.locator(".pm-update")).to_be_visible()
    other_tab.fill("input[name=bet]", "200")
    expect_answer(other_tab, f"{OLD_WORDS} 40.0%")
    other_tab.get_by_role("button", name="Spots").click()
    other_tab.get_by_label("Name this spot").fill("Old tab")
    other_tab.keyboard.press("Enter")
    expect(other_tab.locator(".pm-outcome")).to_have_text("Saved as “Old tab”.")
    with other_tab.expect_event("load"):
        other_tab.get_by_role("link", name="Home", exact=True).click()
    other_tab.fill("input[name=equity]", "")
    expect_answer(other_tab, NEW_WORDS)


def test_a_broken_download_leaves_the_old_release_working(reader, site_copy, next_release, built):
    site_copy.publish(next_release)
    page = site_copy.folder / "manual/notices/index.html"
    whole = page.read_bytes()
    old = (built / "manual/notices/index.html").read_bytes()
    for broken in (whole[:5000], old):
        page.write_bytes(broken)
        assert reader.evaluate(TRY_TO_UPDATE) == "redundant"

    site_copy.stop()
    reader.reload()
    expect_answer(reader, OLD_WORDS)
    expect(reader.locator("html")).to_have_attribute("data-offline", "ready")
    expect(reader.locator(".pm-update")).to_be_hidden()

    page.write_bytes(whole)
    site_copy.start()
    reader.goto(site_copy.url + "manual/notices/")
    reader.get_by_role("button", name="Reload").click()
    expect(reader.locator("h1")).to_contain_text("Second edition")
