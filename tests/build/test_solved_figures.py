"""The macros that read solves for the lessons."""

import pytest

from potmath import calculate
from potmath.ranges import Range
from scripts.macros import cache
from scripts.macros.preflop import solved_preflop
from scripts.macros.solving import arriving, solved

NUTS_OR_AIR = {
    "board": "Ks 7h 2d 9c 3s",
    "oop": "AA, 86s, 65s",
    "ip": "TT",
    "pot": "100",
    "stack": "300",
    "bets": "oop: 100%",
    "target": "0.01%",
}


@pytest.fixture(autouse=True)
def no_kept_figures(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "_folder", lambda: tmp_path)


def test_the_ranges_that_arrive_are_those_of_the_closed_form():
    called = arriving("bet, call", **NUTS_OR_AIR)
    assert (called["pot"], called["stack"]) == ("300", "200")
    assert Range.parse(called["oop"]).combos == pytest.approx(6 + 3, abs=0.1)
    assert Range.parse(called["ip"]).combos == pytest.approx(6 / 2, abs=0.1)


def test_a_class_of_hand_picks_out_its_part_of_the_range():
    assert solved(hands="overpair", **NUTS_OR_AIR)["shares"][1] == pytest.approx(1, abs=0.01)
    assert solved(hands="air", **NUTS_OR_AIR)["shares"][1] == pytest.approx(3 / 8, abs=0.01)


def test_a_lesson_s_preflop_figures_are_those_of_the_page_that_it_links_to():
    spot = {"seat": "SB", "stack": "15", "big_blind_ante": "1"}
    page, lesson = calculate("solve-preflop", **spot).values, solved_preflop("A5o", **spot)
    assert lesson["evs"]["call"] == pytest.approx(page["evs"]["A5o"]["call"])
    assert lesson["best"] == pytest.approx(max(page["evs"]["A5o"].values()))
    shares = solved_preflop(**spot)["shares"]
    assert shares["raise"] + shares["shove"] == pytest.approx(
        page["frequencies"]["raise"], abs=0.01
    )
