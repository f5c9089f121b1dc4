"""Hands stay on the device: through reloads, in links, and when storage fails."""

import pytest
from playwright.sync_api import expect

from potmath.histories import read
from scripts.site.bundle import esbuild
from scripts.site.paths import JS
from tests.browser.serving import PLAIN_PAGE
from tests.browser.tabs import live, unfold
from tests.histories.tables import all_in, fold

PHONE = {"width": 390, "height": 800}
UNJUDGED = "calculators/history/?judge=no"  # so that nothing waits for the example's verdicts
FILL_UP = """() => {
    const { put } = IDBObjectStore.prototype;
    window.makeRoom = () => { IDBObjectStore.prototype.put = put; };
    IDBObjectStore.prototype.put = function (...row) {
      if (this.name === "state") throw new DOMException("", "QuotaExceededError");
      return put.apply(this, row);
    };
}"""


def folds(first, last):
    return "".join(map(fold, range(first, last + 1)))


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def add(page, text):
    with page.expect_file_chooser() as chooser:
        press(page, "Add files")
    chooser.value.set_files({"name": "a.txt", "mimeType": "text/plain", "buffer": text.encode()})


def paste(page, text):
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    unfold(page.locator("potmath-calculator")).locator("[name=text]").click()
    page.keyboard.press("ControlOrMeta+V")


def exported(page):
    with page.expect_download() as download:
        press(page, "Export hands")
    return [hand.id for hand in read(download.value.path().read_bytes()).hands]


def test_pastes_and_files_outlast_a_reload_and_a_full_disk_and_can_be_deleted(visit):
    page = visit(UNJUDGED, viewport=PHONE)
    result = live(page, "history").locator(".pm-result")
    for number in (1, 2):
        paste(page, fold(number).strip())
        expect(result).to_contain_text(f"Kept on this device: {number} hand")
    assert len(folds(3, 200)) > 50_000
    paste(page, folds(3, 200))
    expect(result).to_contain_text("Kept on this device: 200 hands")

    page.evaluate(FILL_UP)
    add(page, folds(199, 205))
    expect(result).to_contain_text("storage is full, so 5 hands here cannot be kept")
    assert exported(page) == [str(number) for number in range(1, 201)]
    page.evaluate("makeRoom()")
    press(page, "Results")
    expect(result).to_contain_text("Kept on this device: 205 hands")

    page.reload()
    expect(result).to_contain_text("in 205 hands")
    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "Delete hands")
    expect(result).to_contain_text("No hands yet.")


def test_a_link_and_a_saved_spot_hold_the_hand_and_send_it_to_no_host(visit, site):
    page = visit(UNJUDGED, viewport=PHONE)
    result = live(page, "history").locator(".pm-result")
    add(page, fold(1) + all_in(2))
    expect(result).to_contain_text("in 2 hands")
    result.locator("th > button").first.click()
    expect(result).to_contain_text("1 of 2 in the list.")
    unfold(page.locator("potmath-calculator"))
    press(page, "Copy link")
    link = page.evaluate("navigator.clipboard.readText()")
    assert link.startswith(site.url + "calculators/history/#?")
    press(page, "Spots")
    page.get_by_label("Name this spot").fill("Cracked")
    press(page, "Save")
    spot = page.get_by_role("link", name="Cracked")
    assert "/history/#?" in spot.get_attribute("href")

    result.get_by_text("Players and results").click()
    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "Delete this hand")
    expect(result).to_contain_text("Kept on this device: 1 hand,")
    spot.click()
    expect(result).to_contain_text("Result −50")
    page = visit(link.removeprefix(site.url), viewport=PHONE)
    expect(page.locator(".pm-result")).to_contain_text("Result −50")
    expect(result).to_contain_text("Kept on this device: 1 hand,")


def test_blocked_storage_is_named_before_any_hand_is_added(page, site):
    page.add_init_script("indexedDB.open = () => { throw new DOMException('', 'SecurityError') }")
    site.load(page, UNJUDGED)
    expect(live(page)).to_contain_text("blocking storage")
    add(page, folds(1, 3))
    expect(page.locator(".pm-result")).to_contain_text("3 hands here cannot be kept")


def test_the_desktop_copy_has_the_hands_after_back(page, unzipped):
    page.goto((unzipped / "calculators/history.html").as_uri() + "?judge=no")
    live(page)
    add(page, folds(1, 3))
    expect(page.locator(".pm-result")).to_contain_text("Kept on this device: 3 hands")
    page.goto((unzipped / "reference/index.html").as_uri())
    page.go_back()
    expect(page.locator(".pm-result")).to_contain_text("in 3 hands")
    assert exported(page) == ["1", "2", "3"]


@pytest.fixture
def tabs(page, site):
    """Two tabs in which `stored.hands` is the database."""
    script = esbuild(JS / "saved/hands-database.js", "--global-name=stored").decode()
    both = page, page.context.new_page()
    for tab in both:
        site.load(tab, PLAIN_PAGE)
        tab.add_script_tag(content=script)
    return both


def test_two_tabs_share_hands_and_a_verdict_goes_with_its_hand(tabs):
    one, other = tabs
    keep = "keys => { window.kept = stored.hands.keep(keys.map((k) => [k, k, 1, '']), [], false) }"
    one.evaluate(keep, ["c", "a"])
    other.evaluate(keep, ["a", "b"])
    stamps = [stamp for tab in tabs for stamp in tab.evaluate("kept")]
    assert len(set(stamps)) == 3
    assert sorted(row[1] for row in one.evaluate("stored.hands.summaries('', 9)")) == [0, 1, 2]
    for judge in ("old", "new"):
        rows = [[key, f"{judge} {key}"] for key in "abcz"]
        one.evaluate("([judge, rows]) => stored.hands.keepVerdicts(judge, rows)", [judge, rows])
    other.evaluate("stored.hands.remove('b')")
    assert one.evaluate("stored.hands.verdicts('new', '', 9)") == [["a", "new a"], ["c", "new c"]]
    assert one.evaluate("stored.hands.verdicts('old', 'a', 9)") == [["c", "old c"]]

    other.evaluate("new Promise((done) => { indexedDB.open('potmath-hands', 2).onsuccess = done })")
    assert one.evaluate("stored.hands.state().catch((error) => error.name)") == "VersionError"
