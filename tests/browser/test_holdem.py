"""Entering cards and ranges by mouse, touch, keyboard and file, and long runs."""

import re

from playwright.sync_api import expect

from potmath.cards import COMBO_NAMES
from tests.browser.tabs import live

RANGE = "calculators/range/?range=22"


def centre(page, hand):
    box = page.locator(f"[data-hand={hand}]").bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def drag(page, *hands):
    """A finger passes over these hands, and rests before it lifts so that nothing is flung."""
    finger = page.context.new_cdp_session(page)
    first, *rest = (centre(page, hand) for hand in hands)
    finger.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [first]})
    for point in rest:
        finger.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": [point]})
    page.wait_for_timeout(200)
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def open_grid(page):
    page.get_by_role("button", name="Grid").click()
    page.locator(".pm-paint").scroll_into_view_if_needed()
    return page.locator("textarea[name=range]")


def test_grid_by_mouse_and_keyboard_stays_in_step_with_its_text(visit):
    page = visit(RANGE)
    text = open_grid(page)
    page.mouse.move(**centre(page, "AKs"))
    page.mouse.down()
    page.mouse.move(**centre(page, "ATs"))
    page.mouse.up()
    expect(text).to_have_value("22,ATs+")

    page.get_by_label("Paint at").fill("50")
    page.locator("[data-hand=AA]").focus()
    for key in ("ArrowDown", "ArrowRight", "n", "Space"):
        page.keyboard.press(key)
    expect(text).to_have_value("KK:0.5,22,ATs+")
    expect(live(page)).to_contain_text("25 combos.")
    page.get_by_role("button", name="GTO+").click()
    assert page.evaluate("navigator.clipboard.readText()") == "22,AKs-ATs,[50]KK[/50]"

    page.get_by_role("button", name="Undo").click()
    expect(text).to_have_value("22,ATs+")
    text.fill("QQ")
    expect(page.locator(".pm-paint [aria-pressed=true]")).to_have_text(["QQ"])
    page.get_by_label(re.compile("^Top")).fill("1")
    expect(page.locator(".pm-paint [aria-pressed=true]")).to_have_text(["AA", "KK"])


def test_one_suit_one_combo_and_a_drag_of_the_top_slider(visit):
    page = visit(RANGE)
    text = open_grid(page)
    panel = page.locator(".pm-panel")
    panel.get_by_role("button", name="hearts", exact=True).click()
    page.locator("[data-hand=AKs]").click()
    expect(text).to_have_value("22,AhKh")
    page.locator(".pm-combos button").first.click()
    expect(text).to_have_value("22,AsKs,AhKh")

    slider = page.get_by_label(re.compile("^Top"))
    slider.hover(position={"x": 8, "y": 10})
    track = slider.bounding_box()
    page.mouse.down()
    page.mouse.move(track["x"] + track["width"] + 5, track["y"] + 10, steps=40)
    page.mouse.up()
    expect(text).to_have_value("100%")
    panel.get_by_role("button", name="Undo").click()
    expect(text).to_have_value("22,AsKs,AhKh")


def test_the_grid_stays_put_while_its_text_grows(visit):
    page = visit(RANGE)
    text = open_grid(page)

    def below_the_box():
        return centre(page, "AA")["y"] - text.bounding_box()["y"]

    before = below_the_box()
    for typed, combos in (("", "empty"), (",".join(COMBO_NAMES[:60]), "60 combos")):
        text.fill(typed)
        expect(page.locator("[data-field=range] .pm-reading")).to_contain_text(combos)
        assert below_the_box() == before


def test_grid_by_touch_on_a_phone(visit):
    page = visit(RANGE, viewport={"width": 360, "height": 740}, has_touch=True, is_mobile=True)
    text = open_grid(page)
    page.locator("[data-hand=AA]").evaluate("square => square.scrollIntoView({block: 'center'})")
    for name in ("Undo", "Done"):
        expect(page.get_by_role("button", name=name)).to_be_in_viewport(ratio=1)
    drag(page, "AA", "AQs", "QQ")
    expect(text).to_have_value("AA,QQ,22,AQs+,KQs")

    scrolled = page.evaluate("scrollY")
    drag(page, "QQ", "KQs", "AQs")
    page.wait_for_function("before => scrollY > before", arg=scrolled)
    page.locator("[data-hand=JJ]").tap()
    expect(text).to_have_value("AA,QQ-JJ,22,AQs+,KQs")


def test_a_file_of_several_ranges_offers_a_choice(visit, tmp_path):
    file = tmp_path / "tree.txt"
    file.write_text("#Range0#AA,KK:0.5\r\n#Range1#QQ\r\n#Pot#180\r\n", "utf-16")
    page = visit(RANGE)
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="File").click()
    chooser.value.set_files(file)
    page.get_by_role("button", name="OOP").click()
    expect(live(page)).to_contain_text("9 combos.")


def test_cards_players_and_carrying_the_equity_into_bet(visit):
    page = visit("calculators/equity/?player=AhKh&player=QsQc")
    expect(live(page)).to_contain_text("46.21% equity")
    page.locator("[data-field=board]").get_by_role("button", name="Pick").click()
    expect(page.get_by_role("button", name="ace of hearts, in Player 1")).to_be_enabled()
    for card in ("jack of hearts", "7 of hearts", "2 of clubs"):
        page.locator(".pm-picker").get_by_role("button", name=card).click()
    expect(live(page)).to_contain_text("54.44% equity")

    page.get_by_role("button", name="Add a player").click()
    page.get_by_label("Player 3", exact=True).fill("Jh2h")
    expect(page.locator(".pm-problem")).to_contain_text("Player 3: Jh is given twice")
    page.reload()
    expect(page.get_by_label("Player 3", exact=True)).to_have_value("Jh2h")
    page.get_by_role("button", name="Remove a player").click()
    live(page).get_by_role("link", name="Price a call").click()
    expect(page.locator("potmath-calculator[name=bet]")).to_contain_text("You have 54.4%")


def test_a_long_range_survives_in_its_link(visit, site):
    page = visit(RANGE)
    page.locator("textarea[name=range]").fill(",".join(f"{name}:0.5" for name in COMBO_NAMES))
    expect(live(page)).to_contain_text("663 combos.")
    assert "/#?range=" in page.url
    visit(page.url.removeprefix(site.url))
    expect(live(page)).to_contain_text("663 combos.")


def test_a_long_run_refines_and_can_be_stopped(visit):
    page = visit("calculators/equity/?precision=fine" + "&player=20%25" * 8)
    expect(page.locator(".pm-verdict")).to_contain_text("of the work")
    page.get_by_role("button", name="Stop").click()
    expect(live(page).locator(".pm-verdict")).to_contain_text("of the work. The standard error")
    expect(page.get_by_role("button", name="Stop")).to_be_hidden()


def test_a_file_that_is_not_utf_8_says_so(visit, tmp_path):
    file = tmp_path / "chart.json"
    page = visit(RANGE)
    for text, shown in [('{"Früh": ["AA", "KK"]}', "12 combos"), ("22–44", "is not a hand")]:
        file.write_text(text, "cp1252")
        with page.expect_file_chooser() as chooser:
            page.get_by_role("button", name="File").click()
        chooser.value.set_files(file)
        expect(page.locator("article")).to_contain_text(shown)
        expect(page.locator("article")).to_contain_text("the file is not UTF-8")
