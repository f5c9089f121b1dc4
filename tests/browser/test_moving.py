"""What was typed outlasts links, Back, Forward, reloads and double taps."""

import pytest
from playwright.sync_api import expect

from potmath.cards import COMBO_NAMES
from tests.browser.tabs import live

PHONE = {"viewport": {"width": 390, "height": 740}, "has_touch": True, "is_mobile": True}


def test_a_saved_spot_opens_on_its_own_calculator_and_back_returns(page, arrive):
    arrive(page, "calculators/bet/?pot=23&bet=17")
    pot = page.locator("input[name=pot]")
    page.get_by_role("button", name="Spots").click()
    page.get_by_label("Name this spot").fill("River")
    page.keyboard.press("Enter")
    expect(page.locator(".pm-kept")).to_be_visible()
    pot.fill("80")
    page.locator(".pm-kept").click()
    expect(pot).to_have_value("23")
    expect(live(page)).to_contain_text("A call needs 29.8% equity")
    for move, wanted in ((page.go_back, "80"), (page.go_forward, "23"), (page.reload, "23")):
        move()
        expect(pot).to_have_value(wanted)


def test_contents_entries_keep_everything_that_was_typed(page, arrive):
    arrive(page, "course/pot-odds/")
    pot, answer = page.locator("input[name=pot]").first, page.locator("article input").last
    answer.fill("12")
    for text, heading in (
        ("50", "Quick check"),
        ("80", "Change the hand"),
        ("9", "Change the hand"),
    ):
        pot.fill(text)
        page.locator(".md-sidebar--secondary").get_by_role("link", name=heading).click()
        expect(page.get_by_role("heading", name=heading)).to_be_in_viewport()
        live(page)
        assert f"pot={text}&" in page.url
        expect(pot).to_have_value(text)
    page.go_back()
    page.wait_for_url("**pot=9&*#quick-check")
    expect(page.get_by_role("heading", name="Quick check")).to_be_in_viewport()
    page.locator(".md-sidebar--primary a.md-nav__link--active").first.click()
    expect(page.locator("h1")).to_be_in_viewport()
    expect(answer).to_have_value("12")
    page.wait_for_url("**pot=9&*")
    page.reload()
    expect(pot).to_have_value("9")


def test_back_undoes_a_reset(page, arrive):
    arrive(page, "calculators/bet/")
    pot = page.locator("input[name=pot]")
    pot.fill("777")
    page.get_by_role("button", name="Reset").click()
    expect(pot).not_to_have_value("777")
    page.go_back()
    expect(pot).to_have_value("777")


def test_a_link_to_a_long_spot_opens_at_the_top(new_page, arrive):
    page = new_page(**PHONE)
    arrive(page, "calculators/range/#?range=" + ",".join(f"{c}:0.5" for c in COMBO_NAMES[::3]))
    link = live(page).get_by_role("link", name="Its equity")
    assert "#?" in link.get_attribute("href")
    link.tap()
    expect(live(page)).to_have_attribute("name", "equity")
    assert page.evaluate("scrollY") == 0


@pytest.mark.parametrize("by_touch", [False, True])
def test_a_double_tap_on_a_result_is_one_action(new_page, site, by_touch):
    page = new_page(**PHONE) if by_touch else new_page()
    site.follow(page, "calculators/solve/")
    check = live(page).locator(".pm-result").get_by_role("button", name="Check").first
    check.scroll_into_view_if_needed()
    page.evaluate("window.clicks = 0; document.addEventListener('click', () => clicks++)")
    box = check.bounding_box()
    x, y = box["x"] + 9, box["y"] + 9
    if by_touch:
        # The taps carry their own times, so a busy machine cannot part them.
        finger, now = page.context.new_cdp_session(page), page.evaluate("Date.now() / 1000")
        for step, points in enumerate([[{"x": x, "y": y}], []] * 2):
            kind = "touchStart" if points else "touchEnd"
            touch = {"type": kind, "touchPoints": points, "timestamp": now + step * 0.06}
            finger.send("Input.dispatchTouchEvent", touch)
    else:
        page.mouse.dblclick(x, y)
    page.wait_for_url("**line=*")
    live(page)
    assert page.evaluate("clicks") == 1
