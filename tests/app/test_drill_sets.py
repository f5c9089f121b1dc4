"""Fixed sets of questions: what a link deals, in every release, and how it is scored."""

import json
import re
from collections import Counter
from html import unescape
from pathlib import Path
from urllib.parse import parse_qs

import pytest

from potmath._app.browser import handle
from potmath._app.drills.edges import EDGES
from potmath._app.drills.kinds import GROUPS, KINDS, TOPICS, deal
from potmath._app.drills.sets import read_set
from potmath.cards import spell
from potmath.tournament import push_fold

# Links that have been sent depend on these. Add each new kind. Only wording may change.
PINNED = json.loads((Path(__file__).parents[1] / "saved/sets.json").read_text(encoding="utf-8"))
PAGE = "https://example.org/drill/"
LINK = "seed=7&count=4&topics=alpha+price"


def ask(**request):
    return json.loads(handle(json.dumps({"op": "drill", "page": PAGE, **request})))


def opened(query, answers=None, **more):
    sets = {LINK: answers} if answers else {}
    return ask(do="deal-from-set", fields=parse_qs(query), sets=sets, **more)


def dealt(query):
    return list(read_set(parse_qs(query)).questions({}))


def as_pinned(asked):
    scene, story, words, key, *_ = asked.question
    table = [*(text for _, text in scene.figures), *map(spell, filter(None, scene[1:]))]
    return " | ".join([asked.deal, *table, story, words, *key.options, key.shown])


@pytest.mark.parametrize("query", PINNED)
def test_a_link_deals_what_it_always_has(query):
    assert [as_pinned(asked) for asked in dealt(query)] == PINNED[query]


def test_every_kind_is_pinned_and_every_topic_has_its_own_name():
    assert {line.split("-")[0] for lines in PINNED.values() for line in lines} == KINDS.keys()
    assert len(TOPICS) == 1 + len(GROUPS) + len(KINDS)


def test_a_link_s_spelling_and_the_reader_s_progress_change_nothing():
    first = opened(LINK, progress={})
    assert opened("topics=Price,alpha,price.&count=04&seed=7") == first
    assert opened(LINK, progress={"price": {"asked": 9, "streak": 0}}) == first
    assert opened(LINK.replace("7", "8"))["deal"] != first["deal"]


def test_topics_come_evenly_and_no_question_comes_twice():
    questions = dealt("seed=1&count=50&topics=alpha+mdf+sizing")
    assert sorted(Counter(asked.kind for asked in questions).values()) == [16, 17, 17]
    assert len({as_pinned(asked).partition("|")[2] for asked in questions}) == 50


def test_a_set_is_answered_in_order_and_ends_with_the_score_and_the_misses():
    answers = {}
    for place in range(1, 5):
        reply = opened(f"{LINK}&question=4", answers)
        assert f"Question {place} of 4" in reply["heading"]
        answers[reply["deal"]] = "99" if place == 2 else deal(reply["deal"])[1].key.shown
    missed = list(answers)[1]
    assert opened(f"{LINK}&question=2", answers)["deal"] == missed

    end = opened(LINK, answers)
    assert ("deal" in end, end["spoken"]) == (False, "3 of 4 right.")
    copied = unescape(re.search(r'data-copy="(.*?)"', end["html"])[1]).splitlines()
    assert copied[0] == "potmath drill: 3 of 4 right."
    assert [line for line in copied if PAGE in line] == [f"{PAGE}?{LINK}", f"{PAGE}?deal={missed}"]
    assert copied[-2].endswith(f"I said 99%, and the answer is {deal(missed)[1].key.shown}.")

    edited = opened(LINK, answers | {missed: "<b>"})
    assert (edited["spoken"], "<b>" in edited["html"]) == ("3 of 4 right.", False)


@pytest.mark.parametrize(
    ("query", "error"),
    [
        ("seed=7&count=4", "at least one topic"),
        ("seed=7&count=4&topics=alpha+pri", "no topic “pri”. The link may be cut short"),
        ("seed=7&count=4&topics=mixed", "no topic “mixed”"),
        ("seed=7&count=51&topics=alpha", "a count from 1 to 50, not “51”"),
        ("seed=x&count=4&topics=alpha", "a seed from 0 to 999,999,999, not “x”"),
        ("count=4&topics=alpha", "a seed from 0 to 999,999,999."),
    ],
)
def test_a_damaged_link_gets_a_message(query, error):
    assert error in opened(query)["error"]


def test_a_made_link_names_the_set_that_was_asked_for():
    made = ask(do="make-set", seed=3_000_007, fields={"topics": ["price", "alpha"], "count": ["4"]})
    assert f'data-copy="{PAGE}?{LINK}"' in unescape(made["html"])


def test_a_group_deals_only_its_own_kinds():
    deals = (ask(do="deal", topic="betting", seed=seed, progress={})["deal"] for seed in range(40))
    assert {name.split("-")[0] for name in deals} == GROUPS["betting"].kinds.keys()


@pytest.mark.parametrize("page", ["file:///notes/drill.html", "https://example.org/drill/"])
def test_a_link_to_a_file_says_that_it_works_nowhere_else(page):
    request = {"do": "make-set", "seed": 7, "fields": {"count": ["3"], "topics": ["price"]}}
    html = handle(json.dumps(request | {"op": "drill", "page": page}))
    assert ("file address" in html) == page.startswith("file:")


@pytest.mark.parametrize("depth", EDGES)
def test_the_listed_hands_are_clearly_on_their_side_of_the_edge(depth):
    solved = push_fold([depth, depth]).decisions
    for seats, sides in zip(((0,), (0, 1)), EDGES[depth], strict=True):
        for sign, hands in zip((1, -1), sides, strict=False):
            assert all(sign * solved[seats].gains[hand] > 0.04 for hand in hands.split())
