"""Verdicts in raising wars, where the solver's own ranges are least like people's."""

import pytest

from potmath.play import CALL, FOLD
from potmath.review import HeadsUpSpot, range_of, review
from tests.review.test_real import hand, weight

FIVE_BET = (
    "c: raises 2 to 4; a: raises 14 to 18; b: folds; c: raises 26 to 44; a: raises 156 to 200"
)


@pytest.mark.parametrize(
    ("cards", "best"), [("Kh Kd", CALL), ("Ah Kh", CALL), ("7h 7d", FOLD), ("Ah Jh", FOLD)]
)
def test_a_deep_5_bet_shove_is_mostly_the_best_hands(cards, best):
    played = hand(f"{FIVE_BET} and is all-in; c: folds", {"a": 90}, "")
    assert review(played, 0, cards=cards).decisions[-1].best == best


def test_a_cold_shove_over_a_3_bet_is_not_taken_for_aces():
    play = "c: raises 2 to 4; a: raises 11 to 15; b: raises 385 to 400 and is all-in; c: folds"
    played = hand(f"{play}; a: folds", {"b": 34}, "Kh Kd", (400, 400, 400))
    assert review(played).decisions[-1].best == CALL


def test_a_4_bet_after_the_smallest_3_bet_is_still_a_raise():
    """Rounding 3 and 5 big blinds to 3.5 and 5 must not close the betting."""
    play = "c: raises 4 to 6; a: raises 4 to 10; b: folds; c: raises 30 to 40"
    folded = hand(f"{play}; a: folds", {"c": 22}, "Qc Jc")
    assert not review(folded).decisions[-1].mistake
    called = hand(f"{play}; a: calls 30; [8d 3c 2s]; a: bets 20; c: folds", {"a": 82}, "Qc Jc")
    theirs = range_of(called, 0, "flop")
    assert weight(theirs, "KhKd") > 3 * weight(theirs, "QhTh")


def test_a_call_of_a_4_bet_loses_less_than_it_costs():
    play = "c: raises 2 to 4; a: raises 2 to 6; b: folds; c: raises 24 to 30; a: folds"
    for cards in ("Ah Qd", "Kh Qd", "7h 2d"):
        assert -12 < review(hand(play, {"c": 14}, cards)).decisions[-1].evs[CALL] < 0


def test_a_value_shove_gets_no_more_calls_than_people_give():
    """With nothing better, the solver calls with ace high. People fold it."""
    spot = HeadsUpSpot("KhQh", "Ks7h6d2c3s", "AQ, AJ", "KQ, JT, T8", 50, 150, seat=1, start="river")
    spot = spot.after("check, bet 150")
    solver, people = (review(spot, narrow=how).decisions[-1] for how in ("solver", "real"))
    assert people.evs[people.action] < solver.evs[solver.action] - 10
    assert people.evs[people.action] == pytest.approx(50 + 150 * people.called.share, abs=0.01)


def test_the_error_of_a_trap_allows_for_bets_that_people_may_not_make():
    spot = HeadsUpSpot(
        "QcQh", "9sJcQdJd2c", "QQ, TT, 88, AK, AQ", "AA, KK, AK, AQ, A5s", 60, 75, start="river"
    )
    solver, people = (
        review(spot.after("bet 75"), narrow=how).decisions[0] for how in ("solver", "real")
    )
    assert people.best.kind == "check"
    assert people.error >= solver.error + 0.05 * 60
