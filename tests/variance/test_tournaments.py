"""Tournament variance, against enumeration, direct convolution, closed forms and simulation."""

import pickle
from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb, inf, prod

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from potmath._pauses import finish
from potmath.variance import TournamentGame, typical_payouts
from potmath.variance._convolution import convolve
from potmath.variance._runs import simulate_ruin, simulate_runs


def chances_of(game):
    """Each prize and its chance, straight from the definition."""
    each = (1 + game.roi) * game.cost / sum(game.payouts)
    return [0, *game.payouts], [1 - each * len(game.payouts)] + [each] * len(game.payouts)


def whole_number_sums(game, count, size):
    """The chance of each total below `size`, for prizes that are whole numbers."""
    masses = np.zeros(size)
    np.add.at(masses, *(np.array(each) for each in chances_of(game)))
    return np.fft.irfft(np.fft.rfft(masses) ** count, size)


@settings(max_examples=25, deadline=None)
@given(
    prizes=st.lists(st.integers(12, 90), min_size=1, max_size=4),
    roi=st.integers(-9, 2),
    count=st.integers(1, 5),
)
def test_small_runs_against_every_outcome(prizes, roi, count):
    game = TournamentGame(10, prizes, Fraction(roi, 10))
    totals = Counter()
    for run in product(zip(*chances_of(game), strict=True), repeat=count):
        totals[sum(prize for prize, _ in run) - 10 * count] += prod(chance for _, chance in run)
    results = game.results(count)
    behind = sum(chance for net, chance in totals.items() if net < 0)
    assert results.chance_of_loss == pytest.approx(float(behind), abs=1e-6)
    for share in (0.0251, 0.5001, 0.9751):
        reached = [at for at in totals if sum(p for n, p in totals.items() if n <= at) >= share]
        assert results.quantile(share) == min(reached)


def test_breaking_even_is_not_a_loss():
    results = TournamentGame(10, [20], 0.04).results(1000)
    fewer_than_half = sum(comb(1000, k) * 0.52**k * 0.48 ** (1000 - k) for k in range(500))
    assert results.chance_of_loss == pytest.approx(fewer_than_half, abs=1e-6)
    assert results.quantile_error == 0


@pytest.mark.parametrize("count", [3, 40, 1500])
def test_a_large_field_is_within_its_stated_error(count):
    prizes = [round(prize) + place % 7 for place, prize in enumerate(typical_payouts(10_000, 1e6))]
    game = TournamentGame(109, prizes, 0.25)
    below = whole_number_sums(game, count, 2**21).cumsum()
    results = pickle.loads(pickle.dumps(game.results(count)))
    error = abs(results.chance_of_loss - below[109 * count - 1])
    assert error <= min(results.chance_error, 0.0005)
    assert results.chance_error < 0.01
    for share in (0.025, 0.5, 0.975):
        low, high = np.searchsorted(below, [share - 1e-4, share + 1e-4]) - 109 * count
        assert low - results.quantile_error <= results.quantile(share)
        assert results.quantile(share) <= high + results.quantile_error


@pytest.mark.parametrize("count", [2, 7, 60])
def test_the_bound_holds_on_a_grid_that_is_far_too_coarse(count):
    game = TournamentGame(11, [211, 97, 53, 22], 0.1)
    below = whole_number_sums(game, count, 2**14).cumsum()
    chances = {Fraction(prize): chance for prize, chance in zip(*chances_of(game), strict=True)}
    sums = finish(convolve(chances, count, Fraction(11), 128))
    errors = {at: abs(sums.below(at) - below[at - 1]) for at in range(1, 30 * count)}
    assert max(errors.values()) > 1e-3
    assert all(error <= sums.error_below(at) for at, error in errors.items())


def test_double_or_nothing_is_the_gamblers_ruin_and_kellys_coin():
    game = TournamentGame(10, [20], roi=0.1)
    truth = (0.45 / 0.55) ** 12
    assert game.ruin_ever(130) == pytest.approx(truth)
    assert game.ruin_ever(120) > truth
    assert game.ruin_ever(game.bankroll_needed(0.03)) == pytest.approx(0.03)
    assert game.kelly_bankroll() == pytest.approx(10 / (0.55 - 0.45))
    assert game.sd == pytest.approx(20 * (0.55 * 0.45) ** 0.5)


def test_the_kelly_bankroll_grows_fastest():
    game = TournamentGame(22, typical_payouts(300, 6000), 0.15)
    prizes, chances = map(np.array, chances_of(game))
    rolls = np.arange(500, 10_000)
    growth = np.log1p((prizes - 22) / rolls[:, None]) @ chances
    assert game.kelly_bankroll() == pytest.approx(rolls[growth.argmax()], abs=1)


def test_ruin_downswings_and_paths_against_simulated_players():
    game, count, bankroll = TournamentGame(11, [45.5, 27, 18, 6], 0.3), 400, 66
    prizes, chances = chances_of(game)
    nets = np.random.default_rng(2).choice(prizes, (10_000, count), p=chances) - 11
    paths = np.hstack([np.zeros((10_000, 1)), nets.cumsum(axis=1)])
    ruined = bankroll + np.minimum.accumulate(paths[:, :-1], axis=1) < 11
    falls = (np.maximum.accumulate(paths, axis=1) - paths).max(axis=1)
    assert game.ruin_ever(bankroll + 11) - 0.01 < ruined[:, -1].mean() < game.ruin_ever(bankroll)
    early = finish(simulate_runs(game, 10)).ruin(bankroll)[0]
    assert early == pytest.approx(ruined[:, 9].mean(), abs=0.012)
    for played in (10, 60):
        ruin, _ = finish(simulate_ruin(game, played, bankroll))
        assert ruin == pytest.approx(ruined[:, played - 1].mean(), abs=0.012)
    runs = finish(simulate_runs(game, count))
    assert runs.downswing(150)[0] == pytest.approx((falls >= 150).mean(), abs=0.04)
    _, low, high = runs.downswing_depth(0.5)
    assert low <= np.median(falls) <= high
    halfway = [game.sample_path(21, seed, steps=2)[1] for seed in range(5000)]
    assert (np.mean(halfway), np.std(halfway)) == pytest.approx((33, paths[:, 10].std()), rel=0.08)


@pytest.mark.parametrize("seed", range(4))
def test_ruin_in_a_long_run_meets_its_bound_from_below(seed):
    rng = np.random.default_rng(seed)
    entrants = int(rng.choice([9, 45, 180, 500]))
    game = TournamentGame(22, typical_payouts(entrants, 20 * entrants, 0.2), rng.uniform(0.2, 0.4))
    bankroll = game.bankroll_needed(rng.uniform(0.05, 0.4))
    ruin, (low, high) = finish(simulate_ruin(game, 10_000, bankroll))
    assert low <= ruin <= high <= game.ruin_ever(bankroll)
    assert high > game.ruin_ever(bankroll + 22)
    assert high - low < 0.05 * ruin


def test_without_an_edge_no_bankroll_is_enough():
    game = TournamentGame(11, [50, 30], 0)
    assert (game.ruin_ever(1e9), game.bankroll_needed(), game.kelly_bankroll()) == (1, inf, inf)


@pytest.mark.parametrize("entrants", [2, 9, 180, 2000, 100_000])
@pytest.mark.parametrize("paid", [0.01, 0.15, 0.5])
def test_typical_payouts_fall_and_share_out_the_pool(entrants, paid):
    prizes = typical_payouts(entrants, 20 * entrants, paid)
    assert prizes == sorted(prizes, reverse=True)
    assert sum(prizes) == pytest.approx(20 * entrants, rel=0.005)
    assert prizes[-1] >= 30
