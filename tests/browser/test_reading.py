"""A reader arrives, searches, looks a term up, downloads a table and prints."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from potmath._app.calculators import NAMES
from tests.browser.tabs import live

PHONE = {"width": 360, "height": 640}


def test_the_home_page_leads_on_a_phones_first_screen_and_prices_a_call(new_page, site):
    page = new_page(viewport=PHONE)
    page.goto(site.url)
    for words in ("Find my leaks", "Review a hand", "Solve a spot", "Play", "Learn"):
        expect(
            page.locator(".pm-ways a", has=page.get_by_text(words, exact=True))
        ).to_be_in_viewport(ratio=1)
    page.fill("[name=equity]", "25%")
    expect(page.locator(".pm-verdict")).to_contain_text("Fold")


def test_a_newcomer_goes_from_home_to_a_costly_decision_its_lesson_and_a_drill(visit):
    page = visit("", viewport=PHONE)
    page.locator(".pm-ways").get_by_role("link", name="Find my leaks").click()
    live(page, "leaks").locator(".pm-decisions > button").first.click()
    verdict = page.locator(".pm-verdict")
    expect(verdict).to_contain_text("Blunder")
    live(page, "leaks")
    verdict.get_by_role("link", name="Lesson").click()
    expect(page).to_have_url(re.compile("/course/"))
    expect(page.locator(".pm-reading-time")).to_be_visible()
    page.go_back()
    live(page, "leaks").get_by_role("button", name="Practise").click()
    expect(page.locator(".pm-moves").get_by_role("button", name="Fold")).to_be_in_viewport()


def test_the_galleries_list_every_calculator_and_lesson(page, site):
    def listed(path, selector):
        page.goto(site.url + path)
        links = page.locator(selector).evaluate_all("links => links.map(link => link.href)")
        return sorted(link.split("/")[-2] for link in links)

    lessons = Path(__file__).parents[2].glob("docs/course/*.md")
    with_tabs = {"leaks", "history", "solve", "solve-preflop", "train"}
    assert listed("calculators/", "a.pm-tile") == sorted(set(NAMES) - with_tabs)
    assert listed("course/", "ol a.pm-tile") == sorted({path.stem for path in lessons} - {"index"})


def test_a_term_explains_itself_by_touch_and_by_keyboard(new_page, site):
    page = new_page(viewport=PHONE, has_touch=True)
    page.goto(site.url + "course/implied-odds/")
    term, note = page.get_by_role("button", name="pot odds", exact=True), page.get_by_role("note")

    term.tap()
    expect(note).to_contain_text("What a call can win against what it risks.")
    expect(note).to_be_in_viewport(ratio=1)
    page.locator(".pm-reading-time").tap()
    expect(note).to_have_count(0)

    term.press("Enter")
    page.keyboard.press("Tab")
    page.keyboard.press("Escape")
    expect(note).to_have_count(0)
    expect(term).to_be_focused()
    for key in ("Space", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page).to_have_url(site.url + "reference/glossary/#pot-odds")


def test_a_table_downloads(visit):
    page = visit("reference/outs/")
    with page.expect_download() as started:
        page.get_by_role("link", name="Download CSV: Chance of hitting").click()
    assert started.value.suggested_filename == "potmath-outs.csv"
    assert "9,19.1%,19.6%,35.0%,36%" in started.value.path().read_text(encoding="utf-8")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_cheat_sheet_prints_on_one_page(visit, paper):
    page = visit("reference/cheat-sheet/")
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1
