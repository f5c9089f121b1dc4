"""The unzipped copy, opened from its folder with the network off."""

import re
from urllib.parse import unquote, urlsplit

import pytest
from playwright.sync_api import Page, expect

from scripts.site import desktop


@pytest.fixture
def page(new_page) -> Page:
    return new_page(offline=True)


def test_every_link_and_asset_is_a_file_in_the_folder(unzipped):
    missing = []
    for path in unzipped.rglob("*.html"):
        for link in set(re.findall(r'(?:href|src)="([^"]+)"', path.read_text("utf-8"))):
            parts = urlsplit(link)
            if (
                not parts.scheme
                and parts.path
                and not (path.parent / unquote(parts.path)).is_file()
            ):
                missing.append((path.name, link))
    assert not missing


def test_the_front_page_leads_to_an_article_that_calculates_and_to_search(page, unzipped):
    page.goto((unzipped / "index.html").as_uri())
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")
    page.get_by_role("link", name="Start: Pot odds").click()
    expect(page.locator(".katex").first).to_be_visible()
    calculator = page.locator("potmath-calculator[data-ready]").first
    calculator.locator("input[name=pot]").fill("17")
    expect(calculator).to_contain_text("33.3%")
    page.reload()
    expect(calculator.locator("input[name=pot]")).to_have_value("17")

    page.get_by_role("textbox", name="Search").press_sequentially("deploying")
    page.locator(".md-search-result__link").first.click()
    expect(page.locator("h1")).to_contain_text("Deploying")


def test_each_archive_gives_the_result_that_was_built(page, unzipped, sample_calculators):
    for name in sample_calculators:
        path = unzipped / f"calculators/{name}.html"
        page.goto(path.as_uri())
        expect(page.locator("potmath-calculator"), name).to_have_attribute("data-state", "live")
        verdict = page.locator(".pm-verdict").first.inner_html()
        assert verdict.replace("&nbsp;", "\u00a0") in path.read_text("utf-8")


def test_a_saved_spot_is_there_on_another_page(page, unzipped):
    page.goto((unzipped / "calculators/bet.html").as_uri() + "?pot=90&bet=45")
    page.get_by_role("button", name="Spots").click()
    page.get_by_label("Name this spot").fill("Half pot")
    page.keyboard.press("Enter")
    expect(page.locator(".pm-outcome")).to_contain_text("Saved as")
    page.goto((unzipped / "saved.html").as_uri())
    page.get_by_role("link", name="Half pot").click()
    expect(page.locator("[data-state=live]")).to_contain_text("A call needs 25.0%")


def test_the_site_links_to_the_zip_and_does_not_cache_it(built):
    manual = built / "manual/offline"
    (link,) = re.findall(r'href="([^"]+\.zip)"', (manual / "index.html").read_text("utf-8"))
    assert (manual / link).read_bytes() == b"the copy"
    assert desktop.NAME not in (built / "service-worker.js").read_text("utf-8")


def test_a_path_and_a_mark_outlast_the_page_that_set_them(page, unzipped):
    page.goto((unzipped / "index.html").as_uri())
    page.get_by_role("link", name="Start: Pot odds").click()
    page.get_by_role("button", name="Mark as read").click()
    expect(page.get_by_role("button", name="Mark as unread")).to_be_visible()
    page.get_by_role("link", name="Next on the beginner path").click()
    expect(page.locator(".md-nav--primary [data-read] > a")).to_have_text(["Pot odds"])
