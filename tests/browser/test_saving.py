"""A reader saves ranges and spots, picks them elsewhere, and moves them in a file."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import Page, expect

SAMPLE = Path(__file__).parents[1] / "saved/version-1.json"


def save_spot(page: Page, name: str) -> None:
    if not page.get_by_label("Name this spot").count():
        page.get_by_role("button", name="Spots").first.click()
    page.get_by_label("Name this spot").fill(name)
    page.get_by_role("button", name="Save", exact=True).click()


def import_file(page: Page, path: Path) -> None:
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Import", exact=True).click()
    chooser.value.set_files(path)


def export_file(page: Page) -> Path:
    with page.expect_download() as download:
        page.get_by_role("button", name="Export").click()
    return download.value.path()


def names(page: Page):
    return page.locator(".pm-kept > b")


def test_a_range_saved_in_one_calculator_is_picked_in_another(visit):
    page = visit("calculators/range/?range=QQ%2B")
    page.get_by_role("button", name="Saved").click()
    page.get_by_label("Name this range").fill("<i>Nit</i>")
    page.keyboard.press("Enter")
    expect(names(page)).to_have_text(["<i>Nit</i>"])

    visit("calculators/equity/?player=AhKh&player=22")
    page.get_by_role("button", name="Saved").last.click()
    page.get_by_role("button", name="Nit").click()
    expect(page.get_by_label("Player 2", exact=True)).to_have_value("QQ+")
    expect(page.locator("potmath-calculator")).to_have_attribute("data-state", "live")
    expect(page.locator("potmath-shelf")).to_have_count(0)


def test_a_spot_opens_from_its_own_calculator_and_from_another(visit):
    page = visit("calculators/bet/?pot=23&bet=17&rake=5%25&rake_cap=3")
    save_spot(page, "Raked")
    expect(names(page)).to_have_text(["Raked"])
    page.get_by_role("button", name="Reset").click()
    page.get_by_role("link", name="Raked").click()
    expect(page.locator("[data-state=live]")).to_contain_text("A call needs 31.4%")

    visit("calculators/geometric/")
    page.get_by_role("button", name="Spots").click()
    page.get_by_role("link", name="Raked").click()
    expect(page.locator("[data-state=live]")).to_contain_text("A call needs 31.4%")


def test_import_rename_delete_undo_and_export(visit, tmp_path):
    page = visit("saved/")
    import_file(page, SAMPLE)
    outcome = page.locator(".pm-outcome")
    expect(outcome).to_have_text("Added 2 ranges, 2 spots and drill progress. Undo")
    outcome.get_by_role("button").click()
    expect(names(page)).to_have_count(0)
    import_file(page, SAMPLE)
    expect(names(page)).to_have_text(["Café <b>nit</b>", "Button open", "Flip", "River call"])

    damaged = tmp_path / "damaged.json"
    damaged.write_bytes(SAMPLE.read_bytes().replace(b"Flip", b"Flop")[:-20])
    import_file(page, damaged)
    expect(outcome).to_contain_text("nothing was changed. It is cut short")
    exported, sample = (json.loads(path.read_bytes()) for path in (export_file(page), SAMPLE))
    assert exported | sample | {"version": exported["version"]} == exported

    page.once("dialog", lambda dialog: dialog.accept("BTN"))
    page.get_by_label("Rename Button open").click()
    page.get_by_label("Delete Flip").click()
    expect(names(page)).to_have_text(["Café <b>nit</b>", "BTN", "River call"])
    page.get_by_role("button", name="Undo: Deleted “Flip”").click()
    expect(outcome).to_have_text("“Flip” is back.")
    page.reload()
    page.get_by_role("link", name="Flip").click()
    expect(page.locator("[data-state=live]")).to_contain_text("46.21% equity")


@pytest.fixture
def long_list(visit, tmp_path) -> Page:
    """The Saved page on a phone, with ranges from R29 down to R0."""
    page = visit("saved/", viewport={"width": 390, "height": 700}, has_touch=True)
    ranges = [{"name": f"R{number}", "text": "AA"} for number in range(30)]
    path = tmp_path / "long.json"
    path.write_text(json.dumps(json.loads(SAMPLE.read_bytes()) | {"ranges": ranges, "spots": []}))
    import_file(page, path)
    expect(names(page)).to_have_count(30)
    return page


def test_deletes_move_no_row_and_every_change_can_be_undone_after_leaving(long_list, site):
    page = long_list
    below = page.get_by_label("Delete R26")
    place = below.bounding_box()
    page.get_by_label("Delete R29").dblclick(delay=80)
    page.get_by_label("Delete R28").tap()
    expect(names(page)).to_have_count(28)
    assert below.bounding_box() == pytest.approx(place, abs=1)
    page.once("dialog", lambda dialog: dialog.accept("New"))
    page.get_by_label("Rename R27").click()
    expect(names(page).first).to_have_text("New")

    site.follow(page, "saved/")
    for change in ("Deleted “R29”", "Renamed “R27”", "Deleted “R28”"):
        page.get_by_label(f"Undo: {change}").press("Enter")
        expect(page.get_by_label(f"Undo: {change}")).to_have_count(0)
    expect(names(page)).to_have_text([f"R{number}" for number in reversed(range(30))])


def test_a_refused_rename_is_explained_beside_its_row_and_offered_again(long_list):
    page, offered = long_list, []

    def answer(dialog):
        offered.append(dialog.default_value)
        dialog.accept("R9")

    rename, outcome = page.get_by_label("Rename R3", exact=True), page.locator(".pm-outcome")
    page.once("dialog", answer)
    rename.click()
    expect(outcome).to_have_text("The name “R9” is in use.")
    expect(outcome).to_be_in_viewport()
    assert 0 < outcome.bounding_box()["y"] - rename.bounding_box()["y"] < 80
    page.once("dialog", answer)
    rename.click()
    assert offered == ["R3", "R9"]


def test_a_double_tap_saves_once_and_a_used_name_offers_to_replace(visit):
    page = visit("calculators/range/?range=QQ%2B")
    page.get_by_role("button", name="Saved").click()
    box, outcome = page.get_by_label("Name this range"), page.locator(".pm-outcome")
    save, excerpt = page.get_by_role("button", name="Save", exact=True), page.locator(".pm-kept")
    box.fill("Mine")
    save.click()
    box.evaluate("async box => { while (box.value) await new Promise(go => setTimeout(go)); }")
    save.dblclick()
    expect(excerpt).to_have_text("Mine QQ+")
    expect(outcome).to_have_text("Saved as “Mine”.")

    page.locator("textarea[name=range]").fill("JJ+")
    box.fill("Mine")
    save.click()
    page.get_by_role("button", name="Replace").dblclick(delay=80)
    expect(excerpt).to_have_text("Mine JJ+")
    outcome.get_by_role("button", name="Undo").press("Enter")
    expect(excerpt).to_have_text("Mine QQ+")


def test_a_half_typed_name_outlasts_a_reload(visit):
    page = visit("calculators/bet/")
    page.get_by_role("button", name="Spots").click()
    page.get_by_label("Name this spot").fill("Half a na")
    page.reload()
    page.get_by_role("button", name="Spots").click()
    expect(page.get_by_label("Name this spot")).to_have_value("Half a na")


# Holds back this tab's next write until `release()`, so that another tab can get in first.
HOLD_BACK = """{
    const { prototype } = Worker;
    const post = prototype.postMessage;
    prototype.postMessage = function (...message) {
      if (!JSON.stringify(message).includes("Slow tab")) return post.apply(this, message);
      prototype.postMessage = post;
      window.release = () => post.apply(this, message);
    };
}"""


def test_two_tabs_that_save_at_once_keep_both(page, site):
    page.add_init_script(HOLD_BACK)
    other = page.context.new_page()
    for tab in (page, other):
        tab.goto(site.url + "calculators/bet/")
        expect(tab.locator("potmath-calculator")).to_have_attribute("data-state", "live")
    save_spot(page, "Slow tab")
    page.wait_for_function("'release' in window")
    save_spot(other, "Quick tab")
    expect(names(other)).to_have_text(["Quick tab"])
    page.evaluate("release()")
    for tab in (page, other):
        expect(names(tab)).to_have_text(["Slow tab", "Quick tab"])


def test_full_storage_is_reported_and_loses_nothing(page, site):
    page.goto(site.url + "calculators/bet/")
    save_spot(page, "First")
    expect(names(page)).to_have_text(["First"])
    page.evaluate("""() => {
        window.put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = () => {
          throw new DOMException("", "QuotaExceededError");
        };
    }""")
    save_spot(page, "Second")
    expect(page.locator(".pm-outcome")).to_contain_text("storage is full")
    expect(page.get_by_label("Name this spot")).to_have_value("Second")
    page.evaluate("() => { IDBObjectStore.prototype.put = put; }")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(names(page)).to_have_text(["Second", "First"])


def test_blocked_storage_is_reported_and_the_calculator_still_works(page, site):
    page.add_init_script("""IDBFactory.prototype.open = () => {
        throw new DOMException("", "SecurityError");
    };""")
    page.goto(site.url + "calculators/bet/?pot=100&bet=50")
    save_spot(page, "Mine")
    expect(page.locator(".pm-outcome")).to_contain_text("blocking storage")
    expect(page.locator("[data-state=live]")).to_contain_text("A call needs 25.0%")
