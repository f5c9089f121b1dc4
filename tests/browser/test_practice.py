"""A reader answers quick checks and drills."""

import pytest
from playwright.sync_api import expect

from potmath._app.drills.kinds import KINDS, deal


def drill_when(page, state):
    drill = page.locator("potmath-drill")
    expect(drill).to_have_attribute("data-state", state)
    return drill


def test_a_quick_check_marks_an_answer_and_shows_the_working(visit):
    page = visit("course/pot-odds/")
    typed, chosen = page.locator(".pm-check").all()
    box, working = typed.get_by_role("textbox"), typed.get_by_text("You pay 20")

    box.fill("<b>")
    box.press("Enter")
    expect(typed.locator(".pm-hint")).to_contain_text("“<b>” is not a percentage")
    expect(working).to_be_hidden()
    box.fill("25")
    box.press("Enter")
    expect(typed.get_by_role("status")).to_contain_text("No: the answer is 20.0%.")
    expect(working).to_be_visible()

    chosen.get_by_role("button", name="Fold").click()
    expect(chosen.locator(".pm-verdict")).to_have_text("Right: Fold.")


def test_every_topic_can_be_answered_by_keyboard_as_cpython_would(visit):
    page = visit("drill/")
    tops = set()
    for kind in reversed(KINDS):  # So that the last has a box for its answer.
        page.get_by_label("Practise").select_option(kind)
        drill = drill_when(page, "asking")
        key = deal(drill.get_attribute("data-deal"))[1].key
        tops.add(page.locator(".pm-answer").evaluate("form => form.offsetTop"))
        if key.options:
            page.get_by_role("button", name=key.shown, exact=True).press("Enter")
        else:
            page.get_by_label("Your answer").fill(key.shown)
            page.keyboard.press("Enter")
        expect(drill.locator(".pm-verdict")).to_contain_text(f"Right: {key.shown}.")
    expect(drill.get_by_role("cell", name="1 of 1")).to_have_count(len(KINDS))
    assert max(tops) - min(tops) < 4

    page.keyboard.press("Enter")
    drill_when(page, "asking")
    expect(page.get_by_label("Your answer")).to_be_focused()


def test_a_mistake_is_named_remembered_and_can_be_forgotten(visit):
    page = visit("drill/?deal=price-0")
    drill = drill_when(page, "asking")
    page.get_by_label("Your answer").fill("25")
    page.get_by_role("button", name="Check").click()
    expect(drill.get_by_role("status")).to_contain_text("That takes the pot after the bet, 180")
    habit = drill.get_by_text("Counting the pot after the bet: 1 time")
    expect(habit).to_be_visible()

    visit("drill/")
    expect(habit).to_be_visible()
    page.get_by_role("button", name="Reset progress").click()
    expect(habit).to_be_hidden()
    page.get_by_role("button", name="Undo the reset").click()
    expect(habit).to_be_visible()

    page.get_by_role("button", name="Reset progress").click()
    expect(habit).to_be_hidden()
    page.get_by_role("link", name="Saved", exact=True).click()
    page.get_by_role("button", name="Undo: Reset").click()
    expect(page.get_by_text("Drill: 1 question answered.")).to_be_visible()


def test_a_quick_check_s_mark_goes_when_its_answer_changes(visit):
    page = visit("course/pot-odds/")
    check = page.locator(".pm-check").first
    box = check.get_by_role("textbox")
    box.fill("20")
    box.press("Enter")
    expect(check.locator(".pm-verdict")).to_contain_text("Right")
    box.fill("27")
    expect(check.locator(".pm-verdict")).to_have_count(0)
    page.reload()
    expect(box).to_have_value("27")


def test_a_mark_outlasts_back_and_a_reload_and_counts_once(page, site):
    page.add_init_script("navigator.storage.persist = async () => { window.askedToKeep = true; }")
    site.follow(page, "drill/?deal=price-0")
    drill = drill_when(page, "asking")
    page.get_by_label("Your answer").fill("25")
    page.keyboard.down("Enter")
    page.wait_for_function("window.askedToKeep")
    page.keyboard.down("Enter")  # It is still held, and Next now has the focus.
    page.keyboard.up("Enter")
    page.get_by_role("link", name="Read the lesson").click()
    expect(drill).to_have_count(0)
    for come_back in (page.go_back, page.reload):
        come_back()
        drill_when(page, "marked")
        expect(page.get_by_label("Your answer")).to_have_value("25")
        expect(drill.locator(".pm-verdict")).to_contain_text("No: the answer is 33.3%")
        expect(drill.get_by_role("cell", name="0 of 1")).to_be_visible()


@pytest.mark.parametrize(("name", "button"), [("price-0", "Check"), ("decision-0", "Fold")])
def test_a_second_tap_does_not_skip_the_mark(visit, name, button):
    page = visit(f"drill/?deal={name}", viewport={"width": 390, "height": 900}, has_touch=True)
    drill = drill_when(page, "asking")
    for box in drill.get_by_role("textbox").all():
        box.fill("25")
    place = drill.get_by_role("button", name=button).bounding_box()
    point = (place["x"] + place["width"] - 8, place["y"] + 8)
    page.touchscreen.tap(*point)
    expect(drill.get_by_role("cell", name=" of 1")).to_be_visible()
    assert drill.get_by_role("button", name="Next").bounding_box()["x"] > point[0]
    page.touchscreen.tap(*point)
    assert (drill.get_attribute("data-state"), drill.get_attribute("data-deal")) == ("marked", name)


def test_a_stray_letter_does_not_turn_the_page(page, site):
    site.follow(page, "drill/?deal=decision-0")
    drill_when(page, "asking")
    page.evaluate("""() => {
        window.followed = [];
        HTMLAnchorElement.prototype.click = function () { followed.push(this.href); };
    }""")
    for key in "np.,":
        page.keyboard.press(key)
    assert page.evaluate("followed") == []
    page.get_by_role("button", name="Fold").click()
    drill_when(page, "marked")


def test_the_drill_recovers_from_a_damaged_link_and_runs_without_storage(page, site):
    page.add_init_script("indexedDB.open = () => { throw new DOMException('', 'SecurityError') }")
    page.goto(site.url + "drill/?topic=alpha&deal=nonsense")
    drill = drill_when(page, "error")
    expect(drill.locator(".pm-problem")).to_contain_text("There is no question “nonsense”.")
    page.get_by_role("button", name="Deal a question").click()
    drill_when(page, "asking")
    page.get_by_label("Your answer").fill("100")
    page.keyboard.press("Enter")
    expect(drill.get_by_role("alert")).to_contain_text("blocking storage")
    expect(drill.get_by_role("cell", name="0 of 1")).to_be_visible()
