"""Hand histories on the page: they come in, stay private, and outlast a visit to the review."""

import re
import zipfile

from playwright.sync_api import expect

from potmath._app.calculators.history.example import EXAMPLE
from tests.browser.tabs import live, unfold
from tests.histories.tables import fold
from tests.review.test_review import FOLDED_SET

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}
NAME = "<b>'vole\"</b>"


def history(page):
    """Unlike `live`, this does not wait for the judge, which a hand is drawn without."""
    return page.locator("potmath-calculator[name=history][data-ready]")


def review_and_return(page):
    page.get_by_role("link", name="Change the ranges").click()
    expect(page.locator("[name=versus]")).to_have_value(re.compile("^AA"))
    assert "vole" not in page.url.lower()
    page.go_back()
    return history(page)


def test_a_paste_is_in_no_address_and_outlasts_back_and_a_reload(page, site, arrive):
    arrive(page, "calculators/history/")
    history(page).locator("[name=text]").fill(EXAMPLE.replace("RiverVole", NAME))
    expect(page.locator("bdi").nth(3)).to_have_text(NAME)
    history(page).get_by_role("button", name="BTN Bet 6.5").click()
    expect(page.locator(".pm-verdict")).to_contain_text("BTN bets 6.5")
    expect(page).to_have_url(site.url + "calculators/history/?step=14")
    expect(review_and_return(page).locator("bdi").nth(3)).to_have_text(NAME)
    page.reload()
    expect(history(page).locator("bdi").nth(3)).to_have_text(NAME)
    expect(page.locator(".pm-verdict")).to_contain_text("BTN bets 6.5")


def test_a_pasted_hand_is_judged_unasked_and_stepped_through_under_one_finger(visit):
    page = visit("calculators/history/?judge=no", **PHONE)
    live(page, "history")
    page.fill("[name=text]", FOLDED_SET)
    verdict = live(page, "history").locator(".pm-verdict")
    expect(verdict).to_contain_text("Folding on the river cost")
    expect(verdict).to_be_in_viewport(ratio=1)
    # Top set is the nuts here, so a call wins the pot of 19 and the bet of 10.
    expect(page.get_by_role("row", name="Call 10")).to_contain_text("+29.00")
    expect(page.get_by_role("button", name="You Fold blunder")).to_have_attribute(
        "aria-current", "step"
    )
    expect(page.get_by_role("group", name="BTN's range")).to_be_visible()

    back = page.get_by_role("button", name="Previous action")
    box, current = back.bounding_box(), page.locator(".pm-stop[aria-current]")
    for stop in ("BTN Bet 10", "You Check"):
        page.touchscreen.tap(box["x"] + 20, box["y"] + 10)
        expect(current).to_contain_text(stop)
        assert back.bounding_box() == box
    page.get_by_role("link", name="Lesson").click()
    expect(page).to_have_url(re.compile("/course/[a-z-]+/$"))


def test_picked_and_dropped_files_add_up_and_outlast_back(page, site, tmp_path):
    with zipfile.ZipFile(tmp_path / "hands.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a.txt", (EXAMPLE + "\n\n" + fold(1)).encode("utf-16"))
    site.follow(page, "calculators/history/?judge=no")
    with page.expect_file_chooser() as chooser:
        live(page, "history").get_by_role("button", name="Add files").click()
    chooser.value.set_files(tmp_path / "hands.zip")
    expect(page.locator(".pm-result")).to_contain_text("1 file added. 2 hands read.")
    files = page.evaluate_handle(
        """text => {
            const dropped = new DataTransfer();
            dropped.items.add(new File([text], "b.txt"));
            return dropped;
        }""",
        fold(1) + fold(2),
    )
    page.dispatch_event("[name=text]", "drop", {"dataTransfer": files})
    expect(page.locator(".pm-result")).to_contain_text("3 hands read, and 1 repeat left out.")

    live(page, "history").get_by_role("button", name="Hands", exact=True).click()
    page.get_by_role("button", name="king of diamonds").click()
    expect(review_and_return(page)).to_contain_text("1 of 3 in the list.")
    page.go_back()
    expect(page.get_by_role("button", name="king of diamonds")).to_be_visible()
    unfold(live(page, "history")).get_by_role("button", name="Clear", exact=True).click()
    expect(live(page, "history")).to_contain_text("Kept on this device: 3 hands")
