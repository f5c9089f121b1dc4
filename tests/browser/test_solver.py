"""The solver, and the layout that it shares with the other study tools."""

import json
import re
from pathlib import Path
from urllib.parse import urlencode

from playwright.sync_api import expect

from potmath import calculate
from potmath._app.calculators.solve.fields import EXAMPLES
from potmath._app.views.formats import number
from tests.browser.tabs import live, unfold

PHONE = {"width": 390, "height": 844}


def result(page):
    return live(page).locator(".pm-result")


def press(page, name, **options):
    result(page).get_by_role("button", name=name, **options).press("Enter")


def follow(page, action):
    result(page).locator(".pm-branches button", has_text=action).press("Enter")


def test_a_turn_is_solved_walked_locked_and_exported(visit):
    spot = EXAMPLES["Turn, flush draw out"]
    page = visit("calculators/solve/")
    unfold(live(page)).get_by_role("button", name="Turn, flush draw out").click()
    expect(page.locator("[name=pot]")).to_be_hidden()
    wins = number(calculate("solve", **spot).values["oop_ev"])
    expect(result(page)).to_contain_text(f"BB wins {wins}")
    table, grid = (result(page).locator(part).bounding_box() for part in (".pm-oval", ".pm-grid"))
    assert table["x"] + table["width"] < grid["x"]
    expect(result(page).locator(".pm-grid")).to_be_in_viewport(ratio=1)

    for step in ("Check", "Bet 75% pot"):
        follow(page, step)
    expect(result(page)).to_contain_text("Folds to bet 75% pot")
    page.locator("summary", has_text="Exploit a read").click()
    press(page, "80%", exact=True)
    expect(result(page)).to_contain_text("The best reply to the lock is worth +")
    follow(page, "Call")
    press(page, "jack of diamonds")
    expect(result(page)).to_contain_text("BB to act. Pot 13.75")

    page.locator("summary", has_text="Export").click()
    with page.expect_download() as download:
        press(page, "Download JSON")
    export = json.loads(Path(download.value.path()).read_text())
    assert export["game"]["locks"] == [{"line": "check, bet", "action": "fold", "share": 0.8}]
    assert "check, bet 4.1250, call, Jd" in [node["line"] for node in export["nodes"]]


def test_on_a_phone_a_link_lands_on_its_answer_and_back_steps_up_the_tree(visit):
    spot = EXAMPLES["River, wide ranges"] | {"line": "check"}
    page = visit(f"calculators/solve/?{urlencode(spot)}", viewport=PHONE)
    verdict, pot = result(page).locator(".pm-verdict"), page.locator("[name=pot]")
    expect(verdict).to_contain_text("BTN to act")
    for part in (verdict, page.locator(".pm-result .pm-grid")):
        expect(part).to_be_in_viewport(ratio=1)
    for step, then in (("Bet 50%", "BB to act"), ("Raise", "BTN to act")):
        follow(page, step)
        expect(verdict).to_contain_text(then)
    page.go_back()
    expect(verdict).to_contain_text("2.75 to call")
    press(page, re.compile("^A8s"))
    expect(page.get_by_role("group", name="Each combo of A8s")).to_be_in_viewport(ratio=0.99)

    unfold(live(page))
    pot.fill("11 bb")
    page.get_by_role("button", name="Show the answer").click()
    expect(verdict).to_contain_text("5.5 to call")
    expect(verdict).to_be_in_viewport(ratio=1)
    expect(page.locator(".pm-summary")).to_be_focused()

    page.locator("summary", has_text="Export").click()
    page.get_by_role("link", name="Open in the call picker").click()
    expect(page.locator("potmath-calculator[name=defend]")).to_contain_text("MDF asks for 66.7%")


def test_a_fault_opens_the_form_which_stays_open_while_it_is_mended(visit):
    page = visit("calculators/solve/?stack=deep", viewport=PHONE)
    stack = page.locator("[name=stack]")
    expect(stack).to_have_attribute("aria-invalid", "true")
    expect(stack).to_be_in_viewport()
    stack.fill("20 bb")
    expect(live(page).locator(".pm-summary")).to_contain_text("20")
    expect(stack).to_be_focused()


def test_stopping_a_solve_keeps_what_it_has(visit):
    slow = EXAMPLES["Turn, flush draw out"] | {
        "raises": "2x",
        "most_raises": "1",
        "target": "0.001%",
    }
    page = visit("calculators/solve/?" + urlencode(slow))
    accuracy = page.locator("#pm-accuracy")
    expect(accuracy).to_contain_text("short of the target")
    page.get_by_role("button", name="Stop").click()
    expect(result(page).locator(".pm-caveat > summary")).to_have_text("Unfinished.")
    reached = accuracy.text_content()
    assert re.search(r"Exploitability is [\d.]+% of the pot", reached)
    follow(page, "Check")
    expect(result(page)).to_contain_text("BTN to act")
    expect(accuracy).to_have_text(reached)
    press(page, "Keep solving")
    expect(accuracy).not_to_have_text(reached)


def test_a_tree_past_the_browser_s_limit_offers_one_that_fits(visit):
    large = EXAMPLES["3-bet pot, 100 bb"] | {"later": "bet"}
    page = visit("calculators/solve/?" + urlencode(large))
    expect(page.locator("[data-field=bets]")).to_contain_text("the limit is 500 MB")
    page.get_by_role("button", name="Solve the nearest tree that fits").click()
    expect(page.locator("select[name=later]")).to_have_value("quick")
    expect(page.locator(".pm-caveat")).to_contain_text(re.compile("^Unfinished.*Sketch"))
    page.get_by_role("button", name="Stop").click()
    expect(result(page)).to_contain_text("Stopped early.")
