"""Playing against the solver, on a phone."""

from playwright.sync_api import expect

from tests.browser.tabs import live

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}
RIVER = "board=Ks7h2d9c3s&oop=AA,65s,54s&ip=QQ&pot=100&stack=100&bets=100%25&line=bet"


def test_a_hand_is_played_to_its_end_with_buttons_that_stay_put(visit):
    page = visit("calculators/train/", **PHONE)
    moves, story = page.locator(".pm-moves"), page.locator(".pm-playing")
    live(page, "train")
    place = moves.bounding_box()
    assert place["y"] + place["height"] < 740
    while "Next hand" not in moves.inner_text():
        expect(page.locator("[data-side=far] .pm-card")).to_have_count(0)
        before = story.text_content()
        moves.get_by_role("button").last.press("Enter")
        expect(story).not_to_have_text(before)
        live(page, "train")
        assert moves.bounding_box() == place
    expect(page.locator("[data-side=far] .pm-card")).to_have_count(2)
    expect(page.locator(".pm-verdict")).to_be_in_viewport(ratio=1)
    verdict = page.locator(".pm-verdict strong").text_content()
    expect(page.locator("potmath-calculator > .pm-spoken")).to_contain_text(verdict)

    page = visit("calculators/train/", **PHONE)
    expect(page.locator("[name=deal]")).not_to_have_value("1")


def test_a_solve_is_played_and_a_decision_counts_once(visit):
    page = visit(f"calculators/solve/?{RIVER}", **PHONE)
    live(page, "solve")
    page.get_by_role("link", name="Play this spot").tap()
    live(page, "train")
    unplayed, score = page.url, page.get_by_text("Score: 1 of 1 decision right.")
    page.get_by_role("button", name="Call 100").dblclick()
    expect(score).to_be_visible()
    expect(page.get_by_role("button", name="Next hand")).to_be_visible()

    page.get_by_role("link", name="Open in the solver").tap()
    live(page, "solve")
    expect(page.locator(".pm-verdict")).to_contain_text("With Q")
    page.go_back()
    expect(score).to_be_visible()
    page.goto(unplayed)
    live(page, "train")
    page.get_by_role("button", name="Fold").tap()
    expect(page.locator(".pm-verdict")).to_contain_text("Folding on the river was")
    expect(score).to_be_visible()

    page.get_by_text("Costly hands: 0").tap()
    page.get_by_role("button", name="Reset the score").press("Enter")
    expect(score).to_be_hidden()
    page.get_by_role("button", name="Undo").tap()
    expect(score).to_be_visible()
