"""Every page fits a phone and passes axe-core's WCAG 2 A and AA rules, in light and in dark."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.serving import PLAIN_PAGE
from tests.browser.tabs import NO_PYTHON, Profiles, live

ROOT = Path(__file__).parents[2]
PAGES = [
    f"{path.relative_to(ROOT / 'docs').with_suffix('').as_posix()}/".removesuffix("index/")
    for path in sorted(ROOT.glob("docs/**/*.md"))
] + ["404.html"]
PHONE, DESKTOP = {"width": 360, "height": 740}, {"width": 1280, "height": 800}
STILL = "* { transition: none !important; animation: none !important }"


def article_faults(page):
    """All faults, but for those of the frame that every page shares."""
    if not page.evaluate("'axe' in window"):
        for script in (ROOT / "node_modules/axe-core/axe.min.js", ROOT / "tests/browser/axe.js"):
            page.evaluate(f"() => {{ {script.read_text('utf-8')} }}")
    page.add_style_tag(content=STILL)  # A new page drops it.
    return page.evaluate("accessFaults()") + spills(page)


def faults(page):
    return article_faults(page) + page.evaluate("frameFaults()")


def spills(page):
    spill = page.evaluate("document.documentElement.scrollWidth - innerWidth")
    return [f"The page scrolls sideways by {spill}px."] if spill > 0 else []


def test_no_built_page_is_left_out(site):
    built = [path.relative_to(site.folder).as_posix() for path in site.folder.rglob("*.html")]
    assert sorted(path.removesuffix("index.html") for path in built) == sorted(PAGES)


def test_the_checks_notice_each_kind_of_fault_among_familiar_elements(new_page, site):
    page = new_page(viewport=PHONE)
    page.goto(site.url + "calculators/")
    assert faults(page) == []
    page.evaluate("""() => {
        const last = (selector) => [...document.querySelectorAll(selector)].at(-1);
        last(".pm-tile strong").style.color = "black";
        last(".pm-footer a").style.color = "#888";
        last(".pm-footer a").style.background = "#999";
        last("h1").style.width = "400px";
        const tiny = "<button style='width: 9px; height: 9px' aria-label=Tiny></button>";
        last("h1").insertAdjacentHTML("afterend", `<input><div>${tiny}${tiny}</div>`);
    }""")
    found = "\n".join(faults(page))
    for fault in (
        "default, label",
        "default, target-size",
        "slate, color-contrast: <strong",
        "default, color-contrast: <a",
        "scrolls sideways",
    ):
        assert fault in found


@pytest.fixture(scope="module")
def reader(browser, served):
    """One tab with no Python. A live result is the one that the page was built with."""
    profiles = Profiles(browser)
    page = profiles.new_page()
    page.add_init_script(NO_PYTHON)
    served.load(page, PLAIN_PAGE)
    yield page
    profiles.close()
    profiles.check()


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path or "home")
def test_every_page_with_everything_unfolded(reader, site, path):
    page = reader
    if path == "404.html":
        site.load(page, path)
    elif page.url != site.url + path:
        site.click_to(page, path)
    page.evaluate("""() => {
        for (const each of document.querySelectorAll("[data-state]")) each.dataset.state = "static";
        for (const each of document.querySelectorAll("article details")) each.open = true;
        for (const each of document.querySelectorAll("article form")) each.hidden = false;
        // axe lays out the whole document for each run, and the menu is most of it.
        document.querySelector(".md-nav--primary > ul").remove();
    }""")
    # Starting at the width that the last page ended on saves laying each page out a third time.
    for size in (PHONE, DESKTOP) if page.viewport_size == PHONE else (DESKTOP, PHONE):
        page.set_viewport_size(size)
        assert (article_faults if size == PHONE else spills)(page) == []


def test_a_lesson_marked_as_read_and_the_path_that_it_is_on(visit):
    page = visit("", viewport=PHONE)
    page.get_by_role("link", name="Start: Pot odds").click()
    page.get_by_role("button", name="Mark as read").click()
    expect(page.get_by_role("button", name="Mark as unread")).to_be_visible()
    assert faults(page) == []
    visit("", viewport=PHONE)
    page.locator("[data-followed] summary").click()
    assert faults(page) == []


def test_the_desktop_layout_and_its_search(new_page, site):
    page = new_page(viewport=DESKTOP)
    page.goto(site.url + "course/implied-odds/")
    page.locator("potmath-term").first.click()
    assert faults(page) == []
    page.get_by_role("textbox", name="Search").press_sequentially("alpha")
    expect(page.locator(".md-search-result__item").first).to_be_visible()
    assert faults(page) == []


def test_a_marked_drill_and_the_menu(visit):
    page = visit("drill/?deal=decision-0", viewport=PHONE)
    expect(page.locator("potmath-drill")).to_have_attribute("data-state", "asking")
    page.get_by_role("button", name="Call", exact=True).click()
    expect(page.get_by_role("button", name="Reset progress")).to_be_visible()
    assert faults(page) == []
    page.locator(".md-header [for=__drawer]").click()
    assert faults(page) == []


def test_a_set_s_question_and_its_score(visit):
    page = visit("drill/?seed=1&count=1&topics=blockers", viewport=PHONE)
    expect(page.locator("potmath-drill")).to_have_attribute("data-state", "asking")
    page.locator(".pm-choice").first.click()
    onward = page.get_by_role("button", name="Next")
    expect(onward).to_be_visible()
    assert faults(page) == []
    onward.click()
    expect(page.get_by_role("button", name="Copy my result")).to_be_visible()
    assert faults(page) == []


def test_open_pickers_and_an_error(visit):
    page = visit("calculators/range/", viewport=PHONE)
    for picker in ("Grid", "Pick"):
        page.get_by_role("button", name=picker).first.click()
        expect(page.locator("potmath-calculator")).to_have_attribute("data-state", "live")
        expect(page.locator(".pm-panel .pm-grid").last).to_be_visible()
        assert faults(page) == []
    page.fill("[name=board]", "nonsense")
    expect(page.locator("potmath-calculator")).to_have_attribute("data-state", "error")
    assert faults(page) == []


def test_a_graded_choice_in_play_and_its_solve_with_a_caveat_open(visit):
    spot = "spot=own&board=Ks7h2d9c3s&oop=AA,65s&ip=QQ&pot=100&stack=100&bets=100%25"
    page = visit(f"calculators/train/?{spot}&line=check,bet", viewport=PHONE)
    live(page).get_by_role("button", name="Fold").click()
    expect(page.locator(".pm-verdict .pm-badge")).to_be_visible()
    live(page)
    assert faults(page) == []
    page.get_by_role("link", name="Open in the solver").click()
    live(page, "solve").locator(".pm-caveat > summary").click()
    expect(page.locator(".pm-caveat")).to_contain_text("unreliable", use_inner_text=True)
    assert faults(page) == []
    page.set_viewport_size(DESKTOP)
    assert faults(page) == []


def test_a_result_keeps_its_place_and_is_spoken_once_it_settles(new_page, site):
    page = new_page(viewport=PHONE)
    page.goto(site.url + "calculators/implied/")
    calculator = page.locator("potmath-calculator")
    expect(calculator).to_have_attribute("data-state", "live")
    status, figures = calculator.locator(".pm-spoken"), calculator.locator(".pm-figures").first
    expect(status).to_be_empty()

    def place_after(field, text):
        page.fill(f"[name={field}]", text)
        expect(calculator).not_to_have_attribute("data-state", "busy")
        return figures.evaluate("block => block.offsetTop + block.offsetParent.offsetTop")

    # With the clock stopped, no pause between edits is long enough to count as settling.
    page.clock.install(time=0)
    page.clock.pause_at(1_000_000)
    sizes = ("1", "15", "300")
    for bet in sizes:
        place_after("bet", bet)
    assert len({place_after("bet", bet) for bet in sizes}) == 1
    expect(status).to_be_empty()
    page.clock.resume()
    expect(status).to_have_text(calculator.locator(".pm-verdict").text_content())


def test_the_keyboard_alone_works_the_phone_menu_and_never_leaves_the_screen(new_page, site):
    page = new_page(viewport=PHONE)
    page.goto(site.url + "drill/")
    focused = page.locator(":focus")

    def tab_to(words):
        for _ in range(30):
            page.keyboard.press("Tab")
            if focused.evaluate("element => element.closest('.md-sidebar')"):
                expect(focused).to_be_in_viewport()
            if words in (focused.text_content().strip(), focused.get_attribute("aria-label")):
                return
        pytest.fail(f"Tab never reached {words}.")

    tab_to("Your answer, in per cent")
    for steps, heading in (
        (["Course"], "The poker maths course"),
        (["Calling", "Implied odds"], "Implied odds"),
    ):
        page.add_style_tag(content="* { transition: none !important }")  # A new page drops it.
        page.get_by_role("button", name="Menu", expanded=False).press("Enter")
        for words in steps:
            tab_to(words)
            page.keyboard.press("Enter")
        expect(page.locator("h1")).to_contain_text(heading)


def test_saved_work_and_the_offer_of_a_new_version(visit):
    page = visit("calculators/range/", viewport=PHONE)
    for opener, box in (("Spots", "Name this spot"), ("Saved", "Name this range")):
        page.get_by_role("button", name=opener).click()
        page.get_by_label(box).fill("A long name with no break " + "x" * 50)
        page.keyboard.press("Enter")
    expect(page.locator(".pm-kept")).to_have_count(2)
    assert faults(page) == []
    visit("saved/", viewport=PHONE)
    expect(page.locator(".pm-kept")).to_have_count(2)
    page.locator(".pm-update").evaluate("banner => banner.hidden = false")
    assert faults(page) == []
    page.locator(".pm-update").evaluate("banner => banner.hidden = true")
