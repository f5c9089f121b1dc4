"""A player searches in their own words, on the site and in the unzipped copy."""

import json
import re

import pytest
from playwright.sync_api import expect

from scripts.macros import glossary

LESSONS = {
    "rule of 2 and 4": "outs",
    "the rule of four": "outs",
    "breakeven": "break-even-numbers",
    "semibluff": "semi-bluffs",
    "What is alpha?": "break-even-numbers",
    "EV": "expected-value",
    "defense": "minimum-defence",
    "equity realization": "expected-value",
    "gto": "equilibrium",
    "geometirc": "geometric-sizing",
}
# Drawing the results is most of a search's cost, so a sweep asks the worker itself.
ASK_THE_WORKER = """async ([site, queries]) => {
    const worker = new Worker(site + "assets/generated/search.js");
    const ask = (type, data) => new Promise((resolve) => {
      worker.onmessage = (reply) => resolve(reply.data.data);
      worker.postMessage({ type, data });
    });
    await ask(0, await (await fetch(site + "search/search_index.json")).json());
    const answers = [];
    for (const query of queries) {
      answers.push((await ask(2, query)).items.map(([first]) => first.location));
    }
    return answers;
}"""


def search(page, query):
    """The pages found, best first, each like `course/outs`."""
    box, results = page.get_by_role("textbox", name="Search"), page.locator(".md-search-result")
    for text in ("", query):
        box.fill(text)
        box.press("End")
        expect(results).to_contain_text("matching document" if text else "Type to start")
    links = results.locator("li > a:first-child").evaluate_all("all => all.map(a => a.pathname)")
    return ["/".join(re.sub(r"/$|\.html$", "", link).split("/")[-2:]) for link in links]


def test_every_glossary_term_finds_its_lesson_and_its_entry(page, site):
    site.load(page, "manual/notices/")
    asked = [(query.lower(), term.lesson) for term in glossary.terms() for query in term.queries]
    answers = page.evaluate(ASK_THE_WORKER, [site.url, [query for query, _ in asked]])
    for (query, lesson), places in zip(asked, answers, strict=True):
        wanted = {"reference/glossary", *([f"course/{lesson}"] if lesson else [])}
        assert wanted <= {place.partition("#")[0].rstrip("/") for place in places[:3]}, query


@pytest.mark.parametrize("where", ["site", "unzipped"])
def test_players_words_find_the_lesson_first(page, request, where):
    home = request.getfixturevalue(where)
    page.goto(home.url if where == "site" else (home / "index.html").as_uri())
    assert {query: search(page, query)[0] for query in LESSONS} == {
        query: f"course/{lesson}" for query, lesson in LESSONS.items()
    }
    assert search(page, "1/2 pot") == search(page, "half-pot")
    assert search(page, "1/2 pot")[0].startswith("course/")
    expect(page.locator(".md-search-result mark", has_text="half").first).to_be_visible()
    search(page, "<img src=x> :^~ qqqq*")
    expect(page.locator(".md-search-result img")).to_have_count(0)


def test_no_form_or_markup_reaches_an_excerpt(site):
    sections = json.loads((site.folder / "search/search_index.json").read_bytes())["docs"]
    read = [each for each in sections if each["location"].startswith(("course/", "calculators/"))]
    assert len(read) > 100
    debris = re.compile(r"[a-z]{3}[A-Z][a-z]|</?\w+>|¶|\\frac|Try again|min read")
    names = re.compile(r"Poker[A-Z]\w+|CoinPoker|\w+Solver|HandHistory")
    assert not [each for each in read if debris.search(names.sub("", each["text"]))]


def test_marking_a_found_word_leaves_the_fields_alone(page, site, arrive):
    site.load(page, "calculators/bluff-picker/")
    calls = page.locator("textarea[name=calls]")
    example = calls.input_value()
    arrive(page, "calculators/bluff-picker/?h=bluff+" + re.search(r"\w+", example)[0])
    expect(page.locator("h1 mark")).to_be_visible()
    expect(calls).to_have_value(example)


def test_a_page_is_found_by_its_other_names_and_no_digit_is_marked_in_a_number(page, site):
    site.load(page, "manual/notices/")
    for query, found in {"quiz": "drill", "backup": "saved", "vpip": "glossary"}.items():
        assert search(page, query)[0].endswith(found)
    search(page, "3-bet")
    page.locator(".md-search-result__link").first.click()
    expect(page.locator("article mark:visible").first).to_be_visible()
    assert "3" not in page.locator("article mark").all_inner_texts()
