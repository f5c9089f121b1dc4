"""Entering a hand by pressing seats."""

from playwright.sync_api import expect

from tests.browser.tabs import live


def test_presses_write_the_action_and_a_hand_then_loads_the_kernel(page, site):
    site.follow(page, "calculators/preflop/")
    result = page.locator(".pm-result")
    for label in ("New hand", "CO 100", "Raise 2.5", "Call 2.5", "BB 99"):
        expect(page.locator("potmath-calculator")).to_have_attribute("data-state", "live")
        result.get_by_role("button", name=label).press("Enter")
    expect(result).to_contain_text("BB needs 18.8% equity")
    expect(page.locator("[name=actions]")).to_have_value("CO raises to 2.5, BTN calls")
    page.locator("[name=hand]").fill("8h6h")
    expect(result).to_contain_text("Against typical ranges.")


def test_a_preflop_solve_is_walked_on_one_screen_of_a_phone(visit):
    page = visit("calculators/solve-preflop/", viewport={"width": 390, "height": 844})
    result, verdict = live(page, "solve-preflop").locator(".pm-result"), page.locator(".pm-verdict")
    expect(result.locator(".pm-grid")).to_be_in_viewport(ratio=1)
    result.get_by_role("button", name="Raise to").press("Enter")
    expect(result.locator("[aria-current=step]")).to_contain_text("SB")
    page.go_back()
    expect(verdict).to_contain_text("BTN raises")
    result.get_by_role("button", name="AA", exact=True).press("Enter")
    expect(result.get_by_role("table")).to_contain_text("BTN with AA")
    for label, then in (("Raise to", "SB"), ("BB …", "BB calls"), ("Call", "see the flop")):
        result.get_by_role("button", name=label).first.press("Enter")
        expect(verdict).to_contain_text(then)
        live(page)
    expect(result.get_by_role("link", name="Solve the flop")).to_be_visible()
