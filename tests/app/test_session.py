"""The `history` calculator with many hands."""

import json
import random
import re
from html import unescape
from itertools import accumulate, count
from urllib.parse import parse_qsl

import pytest

from potmath import calculate
from potmath._app import browser
from potmath._app.browser import handle
from potmath._app.calculators.history.session import answer, counting
from potmath._app.calculators.history.session.summary import thinned
from potmath.errors import InputError
from tests.histories.tables import all_in, fold, river

STEAL = "b: checks; a: bets {}; b: folds"
MIXED = "".join(
    [
        all_in(1),
        river(2, STEAL.format(4), {"a": 10}, cards="Js Qs"),
        river(3, STEAL.format(3), {"a": 10}, cards="5d 5c"),
        river(4, "b: bets 7; a: calls 7; b: shows [Qh Jh]", {"a": 24}),
        *(fold(number) for number in range(5, 30)),
        fold(30, blind=4),
        fold(31, money=None),
        fold(32, money=""),
    ]
)


def figures(text=MIXED, **fields):
    return calculate("history", text=text, **fields).values["session"]


def shown(job, text=MIXED, **fields):
    request = {"op": "start", "job": job, "name": "history", "fields": {"text": text, **fields}}
    reply = json.loads(handle(json.dumps(request | {"links": "/{}/"})))
    while not reply["done"]:
        reply = json.loads(handle(json.dumps({"op": "advance", "job": job})))
    return reply["html"]


def presses(html):
    return [json.loads(unescape(text)) for text in re.findall('data-set="(.*?)"', html)]


def test_one_game_is_added_up_and_the_others_are_named():
    result = calculate("history", text=MIXED)
    session = result.values["session"]
    assert session["games"] == {"cash": 30, "tournament": 1, "play": 1}
    assert session["won"]["total"] == -50 + 2.5 + 2.5 + 6 - 13
    assert session["adjusted"]["total"] == pytest.approx(-52 + 100 * 39 / 44)
    assert [level["money"] for level in session["levels"]] == [-103, -2]
    assert "set game to tournament or play" in result.warnings[0]
    assert "You lost 52 bb in 30 hands at 2 stakes." in " ".join(str(result).split())
    assert figures(stakes="4 usd")["won"]["hands"] == 1
    assert (
        "chips-not-prizes" in calculate("history", text=MIXED, game="tournament").values["doubts"]
    )
    with pytest.raises(InputError, match="They have: 2 USD; 4 USD"):
        figures(stakes="8 USD")


def test_only_a_large_sample_clear_of_zero_is_free_of_doubt():
    def doubts(text):
        return calculate("history", text=text).values["doubts"]

    folds = [fold(number) for number in range(1000)]
    wins = "".join(all_in(number, won={"a": 200}) for number in range(1000, 1010))
    assert doubts("".join(folds)) == []
    assert doubts("".join(folds[:50])) == doubts("".join(folds) + wins) == ["small-sample"]


@pytest.mark.parametrize(
    ("fields", "listed"),
    [
        ({"reached": "river"}, [4, 3, 2, 1]),
        ({"reached": "showdown", "sort": "oldest"}, [1, 4]),
        ({"reached": "all-in"}, [1]),
        ({"result": "won", "sort": "wins"}, [4, 3, 2]),
        ({"least_pot": 12, "sort": "pot"}, [1, 4]),
        ({"cards": "QJs, 55"}, [3, 2]),
        ({"position": "bb"}, []),
        ({"position": "btn", "page": 2}, list(range(20, 10, -1))),
        ({"page": 99}, list(range(10, 0, -1))),
    ],
)
def test_the_list(fields, listed):
    assert figures(**fields)["listed"] == listed


def test_hands_are_put_in_order_of_time():
    assert figures(fold(9) + fold(2) + fold(5), sort="oldest")["listed"] == [2, 3, 1]


@pytest.mark.parametrize("who", ["pool", "reader"])
def test_each_row_gives_the_same_figures_in_exploit(who):
    session = figures()
    rows = session["folds"][who] + session["bluffs"][who]
    links = re.findall(r'href="/exploit/\?(.*?)"', shown(f"links-{who}", view=who))
    assert len(rows) > 1
    for row, query in zip(rows, links, strict=True):
        there = calculate("exploit", **dict(parse_qsl(unescape(query))))
        assert there.warnings == [] or there.values["doubts"] in (["small-sample"], ["near-alpha"])
        for name in ("rate", "interval", "break_even"):
            assert there.values[name] == pytest.approx(row[name], abs=5e-5)


def test_the_win_rate_has_the_same_interval_in_variance():
    [query] = re.findall(r'href="/variance/\?(.*?)"', shown("variance", view="results"))
    there = calculate("variance", **dict(parse_qsl(unescape(query)))).values
    won = figures()["won"]
    assert there["win_rate_interval_95"] == pytest.approx(won["interval"], abs=0.001)
    assert there["mean"] == pytest.approx(won["total"], abs=0.001)


def test_presses_count_nothing_again_and_the_list_keeps_its_place(monkeypatch):
    place = {"view": "hands", "result": "lost", "page": "2"}
    rows = [press for press in presses(shown("place", **place)) if press.get("hand")]
    monkeypatch.setattr(counting.Session, "add_summary", None)
    shown("place", view="pool")
    shown("place", **place | rows[3])
    html = shown("place", **place | rows[3] | {"hand": ""})
    assert [press for press in presses(html) if press.get("hand")] == rows
    assert presses(html.partition("aria-current")[2])[0] == rows[3]


def test_adding_up_can_be_stopped_and_taken_up_again(monkeypatch):
    whole = shown("stop", stakes="2 USD")
    shown("again", stakes="4 USD")
    ticks = count()
    for module in (answer, browser):
        monkeypatch.setattr(module, "perf_counter", lambda: next(ticks))
    fields = {"text": MIXED, "stakes": "2 USD"}
    request = {"op": "start", "job": "again", "name": "history", "fields": fields}
    assert not json.loads(handle(json.dumps(request)))["done"]
    assert "Add them up" in handle(json.dumps({"op": "stop", "job": "again"}))
    assert shown("again", stakes="2 USD") == whole


def test_a_file_without_a_reader_offers_its_players_as_text_and_by_number():
    name = "<img src=x>"
    text = "".join(river(n, "b: bets 9; a: folds", {"b": 10}, cards="") for n in range(3))
    text = re.sub(r"\bb\b", name, text)
    assert "won" not in figures(text)
    totals = {figures(text, player=rank)["won"]["total"] for rank in (1, 2)}
    assert totals == {7.5, -7.5}
    for rank in ("", "1", "2"):
        html = shown("names", text, player=rank)
        assert name not in html
        assert name in unescape(html)
        assert "img" not in str(presses(html))


def test_a_thinned_graph_keeps_its_ends_and_extremes():
    rng = random.Random(3)
    totals = list(accumulate(rng.gauss(0, 9) for _ in range(20_000)))
    points = thinned(totals)
    assert len(points) < 150
    assert all(totals[at] == total for at, total in points)
    assert {totals[0], totals[-1], min(totals), max(totals)} <= {total for _, total in points}


def test_bad_luck_is_red_and_folding_more_than_alpha_is_no_headline():
    assert re.search(r'All-in luck</dt><dd><b class="pm-bad">−', shown("luck", view="results"))
    assert not re.search("[Yy]ou fold (clearly|more)", shown("luck", view="reader"))
