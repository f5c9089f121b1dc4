"""The hand review, used as a player would."""

import json
from pathlib import Path
from urllib.parse import urlencode

from playwright.sync_api import expect

from tests.app.wide_ranges import BIG_BLIND, BUTTON
from tests.browser.tabs import live, unfold

CASES = json.loads((Path(__file__).parents[1] / "cases/review.json").read_text())
BETTING_RANGE = CASES[0]["fields"]["versus"]


def result(page):
    return live(page).locator(".pm-result")


def press(page, name, **options):
    result(page).get_by_role("button", name=name, **options).click()


def test_a_hand_is_reviewed_and_reopened_from_its_link(visit, site):
    start = {"hand": "Kd9d", "board": "Kh8h4c", "range": BIG_BLIND, "versus": "random"}
    page = visit(
        "calculators/review/?" + urlencode(start | {"pot": "6", "stack": "97"}),
        viewport={"width": 360, "height": 740},
    )
    rows = unfold(live(page)).locator("textarea[name=action]")
    rows.first.fill("check, bet 2, call")
    expect(result(page)).to_contain_text("Calling 2 on the flop")
    press(page, "Go on")
    press(page, "2 of spades")
    expect(page.locator("input[name=board]")).to_have_value("Kh 8h 4c 2s")
    page.locator("input[name=board]").fill("Kh8h4c 2s Jd")
    for text in ("check, bet 6.5, call", f"check, bet 17: {BETTING_RANGE}"):
        page.get_by_role("button", name="Add an action").click()
        rows.last.fill(text)
    expect(result(page)).to_contain_text("Calling 17 on the river wins 2 chips.")

    page.locator("input[name=rake]").fill("5%")
    page.locator("input[name=rake_cap]").fill("3")
    expect(result(page)).to_contain_text("Calling 17 on the river wins 1.05 chips.")
    page.get_by_role("button", name="Copy link").click()

    reopened = visit(page.evaluate("navigator.clipboard.readText()").removeprefix(site.url))
    expect(result(reopened)).to_contain_text("Calling 17 on the river wins 1.05 chips.")
    reopened.get_by_role("link", name="Call picker").last.click()
    expect(reopened.locator("potmath-calculator[name=defend]")).to_contain_text(
        "Call with K♦9♦: a call is worth +1.05 chips."
    )


def test_a_hand_is_tapped_in_and_judged_on_a_phone_s_first_screen(visit):
    hand = {"hand": "AsAh", "board": "Ks7h2d9c3s", "range": "AA, 65s", "versus": "QQ", "seat": "ip"}
    spot = {"start": "river", "pot": "100", "stack": "100", "action": "check, check"}
    page = visit(
        "calculators/review/?" + urlencode(hand | spot), viewport={"width": 390, "height": 700}
    )
    press(page, "Judge every decision")
    verdict = page.locator(".pm-verdict")
    expect(verdict).to_contain_text("Checking on the river cost")

    taps = ["Enter a hand", "BB 99", "ace of spades", "ace of hearts", "SB 99.5", "Raise 3"]
    for name in (*taps, "Call 2"):
        result(page).get_by_role("button", name=name).press("Enter")
    expect(verdict).to_contain_text("Tap the flop")
    page.go_back()
    press(page, "Fold", exact=True)
    expect(verdict).to_contain_text("Folding before the flop cost")
    for part in (verdict, page.get_by_role("group", name="The table")):
        expect(part).to_be_in_viewport(ratio=1)
    expect(page.locator("potmath-calculator > .pm-spoken")).to_contain_text("Blunder. Folding")
    page.keyboard.press("ArrowLeft")
    expect(verdict).to_contain_text("SB raises to 3")


def test_a_range_is_narrowed_by_class_grid_and_solver(visit):
    hand = {"hand": "Kd9d", "board": "Kh8h4c2sJd", "range": BIG_BLIND, "versus": BUTTON}
    spot = {"start": "river", "pot": "6", "stack": "97"}
    page = visit("calculators/review/?" + urlencode(hand | spot))
    rows = page.locator("textarea[name=action]")
    unfold(live(page))
    press(page, "Check", exact=True)
    expect(rows.first).to_have_value("check")
    press(page, "Bet 75%")
    press(page, "Villain Bet 4.5")
    press(page, "Overpair ·")
    expect(rows.last).to_have_value("bet 4.5: overpair")
    expect(result(page)).to_contain_text("against 6 combos")

    page.locator("[data-field=action]").last.get_by_role("button", name="Grid").click()
    page.locator("[data-hand=QQ]").click()
    expect(rows.last).to_have_value("bet 4.5: AA,QQ")
    expect(result(page)).to_contain_text("against 12 combos")

    press(page, "By solver", exact=True)
    expect(result(page).get_by_role("button", name="By solver", pressed=True)).to_be_visible()
    rows.first.fill("call")
    expect(result(page)).to_contain_text("“call” is not legal")
    expect(rows.last).to_have_value("bet 4.5: solver")


def test_an_open_grid_waits_for_a_solve_and_then_shows_it(visit):
    hand = {"hand": "Kd9d", "board": "Kh8h4c2s", "range": BIG_BLIND, "versus": BUTTON}
    spot = {"start": "turn", "pot": "6", "stack": "97", "action": "check"}
    page = visit("calculators/review/?" + urlencode(hand | spot))
    unfold(live(page))
    page.locator("[data-field=action]").get_by_role("button", name="Grid").click()
    square = page.locator(".pm-panel [data-hand=K9s]")
    expect(square).to_be_visible()
    page.locator("textarea[name=action]").fill("check: solver")
    expect(page.locator(".pm-panel")).to_contain_text("waits for any solve")
    expect(square).to_be_visible(timeout=60_000)
