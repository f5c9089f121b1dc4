"""A coach makes a link to a fixed set of questions, and a pupil answers it."""

from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from potmath._app.drills.sets import read_set

LINK = "drill/?seed=7&count=3&topics=alpha+price"
CLIPBOARD = "navigator.clipboard.readText()"
PERMISSIONS = ["clipboard-read", "clipboard-write"]


def questions(link):
    return list(read_set(parse_qs(urlsplit(link).query)).questions({}))


def showing(page, asked, state="asking"):
    drill = page.locator("potmath-drill")
    expect(drill).to_have_attribute("data-deal", asked.deal)
    expect(drill).to_have_attribute("data-state", state)
    expect(drill).to_contain_text(f"Question {asked.place} of")


def answer(page, asked, text=None):
    showing(page, asked)
    page.get_by_label("Your answer").fill(text or asked.question.key.shown)
    page.get_by_role("button", name="Check").dblclick()
    showing(page, asked, "marked")


def test_a_coach_makes_a_link_tries_it_and_finds_it_again(visit, site):
    page = visit("drill/")
    make = page.get_by_role("button", name="Make the link")
    make.click()
    expect(page.locator(".pm-made")).to_have_text("A set needs at least one topic.")
    for topic in ("Value bets", "Count outs"):
        page.get_by_role("checkbox", name=topic).check()
    page.get_by_label("Questions", exact=False).select_option("5")
    make.click()
    page.get_by_role("button", name="Copy the link").click()
    link = page.evaluate(CLIPBOARD)
    assert link.startswith(f"{site.url}drill/?seed=")
    assert link.endswith("&count=5&topics=outs+value")

    page.get_by_role("link", name=link).click()
    showing(page, questions(link)[0])
    page.reload()
    expect(page.get_by_role("link", name=link)).to_be_visible()
    page.get_by_role("link", name="Leave the set").click()
    expect(page.get_by_label("Practise")).to_be_visible()
    page.go_back()
    showing(page, questions(link)[0])


def test_first_answers_count_once_and_the_score_can_be_copied(new_page, site):
    page, (first, second, third) = new_page(permissions=PERMISSIONS), questions(LINK)
    site.follow(page, LINK)
    showing(page, first)
    other_tab = page.context.new_page()
    other_tab.goto(site.url + LINK)
    showing(other_tab, first)

    answer(page, first, "99")
    page.reload()
    showing(page, first, "marked")
    page.get_by_role("link", name="Read the lesson").click()
    expect(page.locator("potmath-drill")).to_have_count(0)
    page.go_back()
    showing(page, first, "marked")
    answer(other_tab, first)
    expect(other_tab.get_by_label("Your answer")).to_have_value("99")
    other_tab.close()

    for asked in (second, third):
        page.get_by_role("button", name="Next").dblclick()
        answer(page, asked)
    page.get_by_role("button", name="Next").click()
    page.get_by_role("button", name="Copy my result").click()
    copied = page.evaluate(CLIPBOARD)
    assert copied.startswith("potmath drill: 2 of 3 right.")
    assert copied.endswith(f"{site.url}drill/?deal={first.deal}")

    page.locator(".pm-score").get_by_role("link").click()
    showing(page, first, "marked")
    page.go_back()
    expect(page.locator(".pm-score")).to_contain_text("2 of 3 right.")
    page.goto(site.url + LINK)
    expect(page.locator(".pm-score")).to_contain_text("2 of 3 right.")
    counts = page.locator(".pm-scores").get_by_role("cell", name=" of ")
    expect(counts).to_have_count(2)
    assert sum(int(text.split()[-1]) for text in counts.all_inner_texts()) == 3


def test_a_set_runs_without_storage_and_a_damaged_link_can_be_left(page, site):
    page.add_init_script("indexedDB.open = () => { throw new DOMException('', 'SecurityError') }")
    page.goto(site.url + LINK)
    for asked in questions(LINK):
        answer(page, asked)
        page.get_by_role("button", name="Next").click()
    expect(page.locator(".pm-score")).to_contain_text("3 of 3 right.")

    page.goto(site.url + LINK[:-2])
    expect(page.locator(".pm-problem")).to_contain_text("There is no topic “pri”.")
    page.get_by_role("button", name="Deal a question").click()
    expect(page.locator("potmath-drill")).to_have_attribute("data-state", "asking")
    assert "seed" not in page.url


def test_a_set_that_fails_to_load_is_tried_again(page, site):
    page.context.route("**/potmath.zip", lambda route: route.abort())
    page.goto(site.url + LINK)
    expect(page.locator(".pm-problem")).to_contain_text("could not be loaded")
    page.context.unroute("**/potmath.zip")
    page.locator(".pm-problem").get_by_role("button").click()
    showing(page, questions(LINK)[0])
