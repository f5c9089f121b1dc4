"""Typical ranges on a phone, with no range typed."""

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}


def tap(within, name):
    within.get_by_role("button", name=name, exact=True).first.tap()


def test_from_an_empty_solver_to_a_solved_flop(visit):
    page = visit("calculators/solve/?board=&oop=&ip=&pot=&stack=&bets=", **PHONE)
    expect(page.locator("[name=oop]")).to_have_value("")
    tap(page, "Fill in from two seats")
    expect(page.locator(".pm-panel")).to_contain_text("BTN has position")
    tap(page, "Use this pot")
    expect(page.locator("[name=oop]")).to_have_value("BB call vs BTN")
    expect(page.locator("[name=ip]")).to_have_value("BTN open")
    board = page.locator("[data-field=board]")
    tap(board, "Pick")
    for card in ("Ks", "7h", "2d"):
        board.locator(f"[data-edit*='{card}']").tap()
    expect(page.locator("[name=board]")).to_have_value("Ks 7h 2d")
    tap(board, "Done")
    result = page.locator(".pm-result")
    expect(result).to_contain_text("Walk this sketch now.", timeout=240_000)
    expect(result).to_contain_text("With typical ranges.")
    expect(result).to_have_css("opacity", "1")
    tap(page, "Show the answer")
    page.locator(".pm-branches button", has_text="Check").press("Enter")
    expect(result).to_contain_text("BTN to act. Pot 5.5")
    tap(page, "Stop")
    expect(result).to_contain_text("Stopped at the sketch.")
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_saved_range_stands_in_and_a_link_carries_its_hands(visit):
    page = visit("calculators/range/?range=QQ%2B", **PHONE)
    tap(page, "Saved")
    page.get_by_placeholder("Name this range").fill("CO open")
    tap(page, "Save")
    expect(page.locator("potmath-shelf")).to_contain_text("Saved as")
    page.locator("textarea").fill("AA")
    tap(page, "Typical")
    seats = page.get_by_role("group", name="Seat", exact=True)
    tap(seats, "HJ")
    expect(seats.get_by_role("button", name="HJ")).to_have_attribute("aria-pressed", "true")
    tap(page, "Open")
    expect(page.locator("[data-field=range]")).to_contain_text("Typical HJ open: 285 combos")
    tap(seats, "CO")
    tap(page, "Open (yours)")
    expect(page.locator("textarea")).to_have_value("QQ+")
    page.wait_for_url("**range=QQ%2B*")


def test_back_returns_the_range_that_two_seats_replaced(visit):
    page = visit("calculators/defend/", **PHONE)
    versus = page.locator("[name=versus]")
    versus.fill("AA, 76s")
    tap(page, "Fill in from two seats")
    tap(page, "Use this pot")
    expect(versus).to_have_value("BB call vs BTN")
    expect(page.locator(".pm-result")).to_contain_text("Their range was never narrowed.")
    page.go_back()
    expect(versus).to_have_value("AA, 76s")
