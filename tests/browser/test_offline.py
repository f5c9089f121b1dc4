"""One visit is enough, the site can be installed, and a broken runtime is reported."""

from collections.abc import Iterator

import pytest
from playwright.sync_api import Page, expect

from scripts.site import browsers, service_worker
from tests.browser.tabs import CHROMIUM_ARGUMENTS

BET = "calculators/bet/?pot=100&bet=75"


@pytest.fixture
def reader(new_page) -> Page:
    return new_page(service_workers="allow")


@pytest.fixture
def own_profile(playwright, tmp_path) -> Iterator[Page]:
    """Other tests' profiles are private: they install nothing and keep no large download."""
    with playwright.chromium.launch_persistent_context(
        tmp_path / "profile",
        executable_path=browsers.find(playwright.chromium),
        args=CHROMIUM_ARGUMENTS,
    ) as profile:
        yield profile.new_page()


def visit_until_cached(page: Page, url: str) -> None:
    page.goto(url)
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")


def expect_state(page: Page, name: str, state: str) -> None:
    calculator = page.locator(f'potmath-calculator[name="{name}"]').first
    expect(calculator).to_have_attribute("data-state", state)


def test_one_visit_to_a_plain_page_caches_pages_archives_and_search(
    reader, site, sample_calculators
):
    visit_until_cached(reader, site.url + "manual/notices/")
    site.stop()

    pages = [path.parent.relative_to(site.folder) for path in site.folder.rglob("index.html")]
    archives = [path.relative_to(site.folder) for path in site.folder.rglob("runtime/*/*")]
    statuses = reader.evaluate(
        "urls => Promise.all(urls.map(async url => (await fetch(url)).status))",
        [f"{site.url}{page.as_posix()}/" for page in pages]
        + [site.url + archive.as_posix() for archive in archives],
    )
    assert set(statuses) == {200}
    for name in sample_calculators:
        reader.goto(f"{site.url}calculators/{name}/")
        expect_state(reader, name, "live")

    reader.goto(site.url + "?q=deploying")
    expect(reader.locator(".md-search-result__link").first).to_contain_text("Deploying")


def test_every_stylesheet_and_script_is_cached(built):
    used = [
        path.relative_to(built) for kind in ("css", "js") for path in built.rglob(f"*/*.{kind}")
    ]
    assert len(used) > 5
    assert all(map(service_worker.is_cached, used))


def test_a_missing_address_gets_the_site_s_own_page(page, site):
    assert page.goto(site.url + "no/such/page/").status == 404
    page.get_by_role("article").get_by_role("link", name="course").click()
    expect(page).to_have_url(site.url + "course/")


def test_offline_addresses_may_have_a_query_and_lack_the_slash(reader, site):
    visit_until_cached(reader, site.url + BET)
    site.stop()

    reader.goto(site.url + "calculators/bet?pot=130&bet=40")
    assert reader.url.startswith(site.url + "calculators/bet/?")
    expect_state(reader, "bet", "live")
    expect(reader.locator("potmath-calculator").first).to_contain_text("19.0%")  # 40 / 210

    assert reader.goto(site.url + "no/such/page/").status == 404
    expect(reader.locator("h1")).to_contain_text("There is no page here")


def test_the_cache_is_not_filled_before_the_first_answer(reader, site):
    reader.add_init_script("""
        const register = navigator.serviceWorker.register.bind(navigator.serviceWorker);
        navigator.serviceWorker.register = (url) => {
          window.answersAtRegistration = window.answers;
          return register(url);
        };
        window.answers = 0;
        window.Worker = class extends Worker {
          constructor(url, options) {
            super(url, options);
            this.addEventListener("message", ({ data }) => {
              if (typeof data.value === "string") window.answers += 1;
            });
          }
        };
    """)
    visit_until_cached(reader, site.url + BET)
    assert reader.evaluate("answersAtRegistration") > 0


def test_the_first_answer_fetches_no_kernel_and_the_runtime_comes_only_once(own_profile, site_copy):
    visit_until_cached(own_profile, site_copy.url + BET)
    names = [path.rpartition("/")[2] for path in site_copy.sent]
    first_answer = set(names[: names.index("service-worker.js")])
    assert {"potmath.zip", "python_stdlib.zip"} == {name for name in first_answer if ".zip" in name}
    assert names.count("pyodide.asm.wasm") == 1


def test_readiness_is_shown_only_while_it_is_true(reader, site_copy):
    status = reader.locator(".pm-footer .pm-readiness")
    (kernel,) = site_copy.folder.rglob("kernel.zip")
    aside = kernel.rename(kernel.with_name("aside"))
    reader.goto(site_copy.url + "manual/notices/")
    expect(status).to_contain_text("Not ready offline", use_inner_text=True)
    aside.rename(kernel)
    reader.evaluate("dispatchEvent(new Event('online'))")
    expect(status).to_have_text("Ready to use offline.", use_inner_text=True)

    site_copy.stop()
    reader.evaluate("""async () => {
        const cache = await caches.open((await caches.keys())[0]);
        await cache.delete((await cache.keys()).find(({ url }) => url.endsWith("kernel.zip")));
    }""")
    reader.reload()
    expect(status).to_contain_text("Not ready offline", use_inner_text=True)
    site_copy.start()
    visit_until_cached(reader, site_copy.url + "manual/notices/")
    site_copy.stop()
    reader.goto(site_copy.url + "calculators/equity/")
    expect_state(reader, "equity", "live")


def test_a_host_s_own_files_are_not_needed_for_the_cache(reader, site_copy):
    names = ("_redirects", "_headers", "CNAME", ".git/config")
    (site_copy.folder / ".git").mkdir()
    for name in names:
        (site_copy.folder / name).write_text("Read by the host, and never served.")
    service_worker.write(site_copy.folder)
    for name in names:
        (site_copy.folder / name).unlink()
    visit_until_cached(reader, site_copy.url + "manual/offline/")
    expect(reader.locator("article")).to_contain_text("Press Export in Safari first")


def test_chromium_finds_the_site_installable(own_profile, site):
    own_profile.goto(site.url + "manual/offline/")
    devtools = own_profile.context.new_cdp_session(own_profile)
    assert devtools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
    assert devtools.send("Page.getAppManifest")["manifest"]["startUrl"] == site.url


@pytest.mark.parametrize("name", ["worker.js", "potmath.zip", "python_stdlib.zip"])
def test_a_missing_runtime_file_is_reported_and_the_next_edit_retries(page, site_copy, name):
    (path,) = site_copy.folder.rglob(name)
    hidden = path.rename(path.with_name("hidden"))
    page.goto(site_copy.url + BET)
    expect_state(page, "bet", "error")
    expect(page.locator("potmath-calculator").first).to_contain_text("could not be loaded")

    hidden.rename(path)
    page.locator('potmath-calculator input[name="pot"]').first.fill("200")
    expect_state(page, "bet", "live")
