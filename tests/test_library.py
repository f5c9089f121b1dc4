"""The library as other programs use it: with their own numbers, and across processes."""

import copy
import pickle
from concurrent.futures import ProcessPoolExecutor
from decimal import Decimal
from fractions import Fraction as F
from multiprocessing import get_context

import numpy as np
import pytest

from potmath import InputError, calculate
from potmath._app.calculators import NAMES
from potmath.betting import Rake, Spot, alpha, call_ev
from potmath.bluffing import bluffs_per_value
from potmath.decisions import rank_calls
from potmath.equity import equity
from potmath.ranges import Range
from potmath.sizing import geometric_fraction
from potmath.solver import Game, Lock, solve

KINDS = [np.int8, np.int64, np.uint8, np.float32, np.float64, Decimal, F, float]
COPIERS = [copy.copy, copy.deepcopy, lambda thing: pickle.loads(pickle.dumps(thing))]


@pytest.mark.parametrize(
    ("bet", "chips"),
    [
        (F(75, 2), 37.5),
        (F(100, 3), 100 / 3),
        (1.125, 1.125),
        (Decimal("1.250"), 1.25),
        (1e-7, 1e-7),
    ],
)
def test_a_number_is_not_read_as_text(bet, chips):
    result = calculate("bet", pot=100, bet=bet)
    assert (result.values["to_call"], result.warnings) == (chips, [])


def test_a_fraction_is_a_share_in_a_percentage_field():
    assert calculate("bet", pot=100, bet=100, equity=F(1, 3)).values["call_ev"] == 0


@pytest.mark.parametrize("bets", [[2, F(13, 2), Decimal(17)], np.array([2, 6.5, 17])])
def test_a_list_of_numbers_is_a_list_of_amounts(bets):
    assert calculate("streets", pot=6, bets=bets).values["pots"] == [6, 10, 23]


@pytest.mark.parametrize("bad", [float("nan"), np.inf, Decimal("1e999999999"), np.int8(-5)])
def test_a_number_that_is_no_amount_is_refused(bad):
    with pytest.raises(InputError, match="bet"):
        calculate("bet", pot=100, bet=bad)
    with pytest.raises(InputError, match="bet"):
        alpha(100, bad)


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_of_number_means_itself(kind):
    pot, bet, stack = kind(100), kind(75), kind(120)
    assert calculate("bet", pot=pot, bet=bet).values["call_equity"] == 0.3
    assert call_ev(pot, bet, 0.5, Rake(Decimal("0.05"), kind(3))) == 48.5
    assert Spot(pot, bet, stack=stack).call_ev(0.5) == 50
    assert geometric_fraction(kind(10), stack, 2) == pytest.approx(2)
    assert bluffs_per_value(pot, [pot]) == pytest.approx([0.5])
    assert rank_calls("QQ", "AA, 65s", "Ks7h2d9c4s", pot, bet).profitable.combos == 6
    spot = "Ks7h2d9c3s", "AA, 65s", "QQ"
    game = Game(*spot, pot, stack, "33.3333333% 77.7777777%", "2.3456789x")
    assert (
        solve(game, Decimal("0.01")).evs
        == solve(Game(*spot, 100, 120, game.bets, game.raises), 0.01).evs
    )


def test_numpy_seeds_cards_and_combos():
    players = [Range({np.int16(1325): np.float32(1)}), "20%"]
    ours = equity(players, np.array([0, 5, 10], np.int8), exact=False, seed=np.int64(7))
    assert ours == equity(["AcAd", "20%"], "2s3h4d", exact=False, seed=7)


@pytest.mark.parametrize("name", NAMES)
def test_every_result_survives_pickling(name, example_result):
    result = example_result(name)
    back = pickle.loads(pickle.dumps(result))
    assert (back.values, back.warnings, str(back)) == (result.values, result.warnings, str(result))


@pytest.mark.parametrize("copier", COPIERS)
def test_a_detailed_equity_survives_copying(copier):
    result = equity(["AK", "QQ"], "Jh7h2c", detail=True)
    back = copier(copier(result))
    assert (back, back.combos, back.next_cards) == (result, result.combos, result.next_cards)
    assert len(back.next_cards) == 49


def test_results_and_errors_come_back_from_another_process():
    game = Game("Ks7h2d9c", "AA, 65s", "QQ", 100, 300, "75%")
    locks = [Lock("bet", "fold", 0.7)]
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        assert pool.submit(calculate, "bet", pot=100, bet=75).result().values["call_equity"] == 0.3
        solution = pool.submit(solve, game, 0.01, locks).result()
        error = pool.submit(calculate, "range", range="UTG: AA\nBTN: AA, KK").exception()
    assert solution.export("bet, call, 3s") == solve(game, 0.01, locks).export("bet, call, 3s")
    assert (error.field, list(error.ranges)) == ("range", ["UTG", "BTN"])
    assert "2 ranges" in str(error)


@pytest.mark.parametrize("copier", COPIERS)
def test_a_solution_and_its_nodes_outlive_the_original(copier):
    solution = solve(Game("Ks7h2d9c", "AA, 65s", "QQ", 100, 300, "75%"), 0.01)
    export, evs = solution.export("bet, call, 3s"), solution.node("bet").evs
    back, node = copier(solution), copier(solution.node("bet"))
    del solution
    solve(Game("2s2h2d3c", "KK, 87s", "JJ", 100, 300, "75%"))  # takes over the freed memory
    assert (back.export("bet, call, 3s"), node.evs) == (export, evs)
