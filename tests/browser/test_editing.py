"""A reader changes calculators, follows links and comes back."""

from playwright.sync_api import expect

from potmath._app.calculators import NAMES
from tests.browser.tabs import NO_PYTHON, live


def test_every_calculator_goes_live_with_the_result_it_was_built_with(visit, site):
    page = visit("calculators/bet/")
    for name in NAMES:
        built = page.request.get(f"{site.url}calculators/{name}/").text()
        page.evaluate(
            "link => document.querySelector(link).click()",
            f"nav a[href='{site.url}calculators/{name}/']",
        )
        expect(page.locator("potmath-calculator")).to_have_attribute("name", name)
        verdict = live(page).locator(".pm-verdict").first.inner_html()
        assert verdict.replace("&nbsp;", "\u00a0") in built
    assert sum(worker.url.endswith("/worker.js") for worker in page.workers) == 1


def test_link_typing_slider_and_preset_all_reach_the_result_and_the_address(visit, site):
    page = visit("calculators/bet/?pot=23&bet=17&rake=5%25&rake_cap=3")
    calculator = live(page)
    expect(calculator).to_contain_text("A call needs 31.4% equity")
    expect(page.locator("[name=rake]")).to_be_visible()

    page.fill("[name=rake]", "")
    page.fill("[name=rake_cap]", "")
    expect(live(page)).to_contain_text("A call needs 29.8% equity")
    page.get_by_role("button", name="Pot", exact=True).click()
    expect(live(page)).to_contain_text("A call needs 33.3% equity")
    expect(page.get_by_label("Bet, slider")).to_have_value("100")
    page.get_by_label("Bet, slider").fill("50")
    expect(live(page)).to_contain_text("A call needs 25.0% equity")
    expect(page).to_have_url(site.url + "calculators/bet/?pot=23&bet=50%25")

    page.get_by_role("button", name="Reset").click()
    expect(live(page)).to_contain_text("You have 35.0% and need 30.0%")


def test_bad_input_is_kept_named_and_hides_the_old_result(visit):
    page = visit("calculators/bet/?pot=100&bet=<img src=x>")
    calculator = page.locator("potmath-calculator")
    expect(calculator).to_have_attribute("data-state", "error")
    expect(page.locator("input[name=bet]")).to_have_value("<img src=x>")
    expect(page.locator("[data-field=bet] .pm-reading")).to_contain_text("“<img src=x>” is not")
    expect(calculator.locator(".pm-verdict")).to_be_hidden()
    assert calculator.locator("img").count() == 0
    page.fill("input[name=bet]", "50")
    expect(live(page).locator(".pm-verdict")).to_be_visible()


def test_article_keeps_its_spots_through_away_back_and_reload(new_page, site, arrive):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    arrive(page, "course/expected-value/")
    calculators = page.locator("potmath-calculator")
    assert calculators.count() > 1
    # Typed before Python has started.
    calculators.nth(0).locator("[name=equity]").fill("61")
    calculators.nth(1).locator("input[name=bet]").fill("12")
    verdicts = [live(page, index=index).locator(".pm-verdict").inner_text() for index in (0, 1)]
    assert "61.0%" in verdicts[0]

    page.get_by_role("link", name="Next in the course").click()
    expect(page).to_have_url(site.url + "course/implied-odds/")
    expect(page.locator("h1")).to_contain_text("Implied odds")
    for come_back in (page.go_back, page.reload):
        come_back()
        for index, verdict in enumerate(verdicts):
            expect(live(page, index=index).locator(".pm-verdict")).to_have_text(
                verdict, use_inner_text=True
            )

    calculators.nth(1).get_by_role("button", name="Copy link").click()
    page.goto(page.evaluate("navigator.clipboard.readText()"))
    assert "/calculators/" in page.url
    expect(live(page).locator(".pm-verdict")).to_have_text(verdicts[1], use_inner_text=True)


def test_a_long_drag_ends_with_the_right_address(visit, site):
    page = visit("calculators/bet/?pot=100&bet=5")
    live(page)
    page.get_by_label("Bet, slider").focus()
    for _ in range(120):
        page.keyboard.press("ArrowRight")
    expect(page).to_have_url(site.url + "calculators/bet/?pot=100&bet=125%25")
    expect(live(page)).to_contain_text("A call needs 35.7% equity")


def test_nothing_in_an_article_moves_when_python_starts(new_page, site):
    def tops(page):
        page.evaluate("document.fonts.ready")
        return page.locator("article > *").evaluate_all("all => all.map((each) => each.offsetTop)")

    options = {"viewport": {"width": 360, "height": 740}}
    waiting, started = new_page(**options), new_page(**options)
    waiting.add_init_script(NO_PYTHON)
    for page in (waiting, started):
        page.goto(site.url + "course/pot-odds/")
    started.locator("potmath-calculator [name=pot]").first.dispatch_event("input")
    live(started)
    assert tops(started) == tops(waiting)


def test_article_reads_without_javascript(new_page, site):
    page = new_page(java_script_enabled=False)
    page.goto(site.url + "course/pot-odds/")
    expect(page.locator(".katex").first).to_be_visible()
    expect(page.locator("[data-state=static] .pm-verdict").first).to_contain_text("%")


def test_failed_load_says_so_and_retry_keeps_the_form(page, site_copy):
    (file,) = site_copy.folder.rglob("pyodide.asm.wasm")
    aside = file.rename(file.with_suffix(".aside"))
    page.goto(site_copy.url + "calculators/bet/?pot=100&bet=50")
    expect(page.locator(".pm-problem")).to_contain_text("could not be loaded")
    aside.rename(file)
    page.get_by_role("button", name="Try again").click()
    expect(live(page)).to_contain_text("A call needs 25.0% equity")
