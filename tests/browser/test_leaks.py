"""A session is judged in other workers, can be left, and leads to its hands and drills."""

import csv

from playwright.sync_api import expect

from potmath._app.calculators.leaks.example import EXAMPLE
from tests.browser.tabs import live
from tests.browser.test_access import article_faults
from tests.browser.test_kept_hands import PHONE, add

OWN = EXAMPLE.replace("Hand #2", "Hand #3")  # The example itself is never kept.
HANDS = OWN.split("\n\n\n")
HOLD_THE_LOCK = """() => new Promise((held) => navigator.locks.request("potmath-judging", () =>
    new Promise((release) => { window.release = release; held(); })))"""
FILL_UP = """() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...row) {
      if (this.name === "verdicts") throw new DOMException("", "QuotaExceededError");
      return put.apply(this, row);
    };
}"""


def press(page, name):
    """With the keyboard, since a quick second click is taken for a double tap."""
    page.get_by_role("button", name=name).first.press("Enter")


def test_from_files_to_a_lesson_through_a_pause_a_full_disk_and_a_reload(page, site):
    page.set_viewport_size(PHONE)
    site.load(page, "calculators/leaks/")
    result = live(page).locator(".pm-result")
    expect(result).to_contain_text("A made-up example.")

    page.evaluate(HOLD_THE_LOCK)
    add(page, "\n\n".join(HANDS[:-1]))
    expect(result).to_contain_text("in another tab")
    press(page, "Pause")
    expect(result).to_contain_text("Preflop: 0 of 36 hands Paused.")
    assert article_faults(page) == []
    page.evaluate("release()")
    press(page, "Resume")
    expect(result).to_contain_text("in 36 hands.")

    page.evaluate(FILL_UP)
    add(page, HANDS[-1])
    expect(result).to_contain_text("in 37 hands.")
    expect(result).to_contain_text("storage is full, so new verdicts cannot be kept")
    page.reload()
    expect(result).to_contain_text("Preflop: 36 of 37 hands")
    expect(result).to_contain_text("in 37 hands.")

    result.locator(".pm-decisions > button").first.click()
    expect(result).to_contain_text("1 of ")
    press(page, "Mark studied")
    expect(result).to_contain_text("✓ Studied")
    press(page, "Practise")
    expect(result).to_contain_text("Your move.")
    press(page, "Fold")
    expect(result).to_contain_text("At the table you chose to")
    assert article_faults(page) == []
    page.go_back()
    expect(result).to_contain_text("Your move.")
    page.go_back()
    expect(result).to_contain_text("✓ Studied")
    page.go_back()
    press(page, "Decisions")
    expect(result.locator(".pm-decisions > button").first).to_contain_text("✓ Studied")
    assert article_faults(page) == []
    with page.expect_download() as download:
        press(page, "Export CSV")
    rows = csv.DictReader(download.value.path().read_text("utf-8").splitlines())
    assert len({row["hand"] for row in rows}) == len(HANDS)

    press(page, "Stats")
    expect(result).to_contain_text("Calls an open")
    assert article_faults(page) == []
    press(page, "Leaks")
    result.get_by_role("link", name="Lesson").first.click()
    expect(page).to_have_url(site.url + "course/defending-the-blinds/")


def test_the_desktop_copy_judges_and_keeps_a_session(new_page, unzipped):
    page = new_page(offline=True)
    page.goto((unzipped / "calculators/leaks.html").as_uri())
    result = page.locator("[data-ready] .pm-result")
    expect(result).to_be_visible()
    add(page, "\n\n".join(HANDS[18:22]))
    expect(result).to_contain_text("costliest decision in 4 hands.")
    page.add_init_script("navigator.locks.request = () => new Promise(() => {})")  # None can judge.
    page.reload()
    expect(result).to_contain_text("costliest decision in 4 hands.")
