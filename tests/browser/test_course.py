"""A reader follows a path, marks lessons as read, and comes back."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.tabs import NO_PYTHON

PHONE = {"width": 360, "height": 740}
SAMPLES = Path(__file__).parents[1] / "saved"
STORED = """(text) => new Promise((resolve) => {
    indexedDB.open("potmath").onsuccess = ({ target }) => {
        const shelf = target.result.transaction("saved", "readwrite").objectStore("saved");
        const request = text ? shelf.put(text, "work") : shelf.get("work");
        shelf.transaction.oncomplete = () => resolve(request.result);
    };
})"""
PLACES = """() => [...document.querySelectorAll("article :is(a, p, button), .md-nav a")].map(
    (each) => [each.offsetLeft, each.offsetTop, each.offsetHeight])"""


def path(page, key):
    return page.locator(f"potmath-path[data-path='{key}']")


def mark(page):
    page.get_by_role("button", name="Mark as read").click()
    expect(page.get_by_role("button", name="Mark as unread")).to_be_visible()


def test_a_path_is_followed_by_clicking_and_needs_no_python(new_page, site):
    page = new_page(viewport=PHONE)
    page.add_init_script(NO_PYTHON)
    site.follow(page, "")
    path(page, "tournament").get_by_role("link", name="Start: Push or fold").click()
    expect(page).to_have_url(site.url + "course/push-or-fold/")
    mark(page)
    page.get_by_role("link", name="Next on the tournament path: 2").click()
    expect(page).to_have_url(site.url + "course/short-stacks/")
    page.reload()
    expect(page.get_by_role("link", name="Next on the tournament path: 3")).to_be_visible()
    expect(page.get_by_role("link", name="Next in the course")).to_have_count(0)

    page.goto(site.url)
    card = path(page, "tournament")
    expect(card.get_by_role("link", name="Continue: Playing 15 to 40")).to_be_visible()
    expect(card.get_by_text("Your path")).to_be_visible()
    expect(path(page, "cash").get_by_text("Your path")).to_be_hidden()
    expect(card.locator("summary")).to_contain_text("1 of")
    card.locator("summary").click()
    expect(card.locator("[data-read] a")).to_have_text(["Push or fold"])

    site.follow(page, "course/outs/")  # This one is not on the path.
    page.get_by_role("link", name="Next in the course: 4").click()
    expect(page).to_have_url(site.url + "course/combos-and-blockers/")


def test_a_mark_shows_in_every_tab_moves_nothing_and_can_be_undone(page, site, arrive):
    page.context.add_init_script(NO_PYTHON)
    home, course = page.context.new_page(), page.context.new_page()
    home.goto(site.url)
    course.goto(site.url + "course/")
    arrive(page, "course/pot-odds/")
    for each in (home, course, page):
        each.evaluate("document.fonts.ready")
    before = [each.evaluate(PLACES) for each in (home, course, page)]

    page.get_by_role("button", name="Mark as read").dblclick()
    expect(path(home, "beginner").get_by_role("link", name="Continue: Equity")).to_be_visible()
    expect(course.locator(".pm-tiles [data-read] strong")).to_have_text(["Pot odds"])
    in_menu = page.locator(".md-nav--primary [data-read] > a")
    expect(in_menu).to_have_text(["Pot odds"])
    assert [each.evaluate(PLACES) for each in (home, course, page)] == before

    page.get_by_role("button", name="Mark as unread").click()
    expect(in_menu).to_have_count(0)
    expect(path(home, "beginner").get_by_role("link", name="Start: Pot odds")).to_be_visible()


def test_tabs_that_mark_at_once_keep_every_mark(page, site):
    page.context.add_init_script(NO_PYTHON)
    lessons = ["equity", "outs", "position"]
    tabs = [page.context.new_page() for _ in lessons]
    for tab, lesson in zip(tabs, lessons, strict=True):
        tab.goto(f"{site.url}course/{lesson}/")
        tab.locator("potmath-lesson button").evaluate(
            "button => { new BroadcastChannel('go').onmessage = () => button.click() }"
        )
    page.goto(site.url + "course/")
    page.evaluate("new BroadcastChannel('go').postMessage(null)")
    expect(page.locator(".pm-tiles [data-read]")).to_have_count(3)


def test_marks_upgrade_version_1_and_are_merged_exported_and_listed(page, site):
    first = (SAMPLES / "version-1.json").read_text("utf-8")
    page.goto(site.url + "course/position/")
    mark(page)
    page.evaluate(STORED, first)
    site.follow(page, "course/equity/")
    mark(page)
    page.get_by_role("link", name="Saved", exact=True).click()
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Import").click()
    chooser.value.set_files(SAMPLES / "version-2.json")
    expect(path(page, "").locator("summary")).to_contain_text("3 of")
    with page.expect_download() as download:
        page.get_by_role("button", name="Export").click()
    exported = json.loads(download.value.path().read_bytes())
    assert exported["reading"] == {"lessons": ["equity", "pot-odds", "outs"], "path": "beginner"}
    assert exported["ranges"] == json.loads(first)["ranges"]


def test_a_mark_never_writes_over_a_later_release(page, site):
    later = json.dumps(json.loads((SAMPLES / "version-2.json").read_bytes()) | {"version": 99})
    page.goto(site.url + "course/position/")
    mark(page)
    page.evaluate(STORED, later)
    page.get_by_role("button", name="Mark as unread").click()
    expect(page.locator("potmath-lesson [role=alert]")).to_contain_text("later release")
    assert page.evaluate(STORED) == later


def test_with_storage_blocked_a_path_still_opens_and_a_mark_says_why_it_failed(page, site):
    page.add_init_script(f"{NO_PYTHON}; indexedDB.open = () => {{ throw new Error() }}")
    page.goto(site.url)
    path(page, "beginner").get_by_role("link", name="Start").click()
    page.get_by_role("button", name="Mark as read").click()
    expect(page.locator("potmath-lesson [role=alert]")).to_contain_text("blocking storage")


def test_next_marks_a_lesson_and_only_the_card_s_button_leaves_the_path(new_page, site):
    page = new_page(viewport=PHONE)
    site.follow(page, "")
    path(page, "tournament").get_by_role("link", name="Start").click()
    for place in (2, 3, 4):
        page.get_by_role("link", name=f"Next on the tournament path: {place}").click()
    expect(page.get_by_role("link", name="Next on the tournament path: 5")).to_be_visible()
    site.load(page, "course/")
    path(page, "").get_by_role("link", name="Continue").click()
    expect(page).to_have_url(site.url + "course/pot-odds/")
    site.load(page, "course/")
    expect(path(page, "tournament").get_by_text("3 of")).to_be_visible()
    page.get_by_role("button", name="Leave this path").click()
    expect(page.locator("potmath-path:visible")).to_have_count(1)
