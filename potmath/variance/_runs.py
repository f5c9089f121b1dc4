"""The low points of a run of tournaments, which depend on the order of results, by simulation."""

from bisect import bisect, bisect_left
from collections.abc import Generator
from itertools import accumulate
from math import ceil, exp, inf, log, log1p
from random import Random
from statistics import fmean, pstdev
from typing import NamedTuple

from potmath._numbers import Number, any_numbers
from potmath.exploit import rate_interval
from potmath.variance._tournament import TournamentGame, require_count

_CASHES = 300_000  # in all the runs together
_FEWEST_RUNS, _MOST_RUNS = 100, 10_000


class TournamentRuns(NamedTuple):
    """For each run, in rising order: the least bankroll that lasts it, and its worst downswing."""

    needs: list[float]
    downswings: list[float]

    def ruin(self, bankroll: float) -> tuple[float, tuple[float, float]]:
        """The share of runs in which an entry could not be paid for, and its 95% interval."""
        return _share_from(self.needs, bankroll * (1 + 1e-9))

    def downswing(self, depth: float) -> tuple[float, tuple[float, float]]:
        """The same for falling this far below a peak."""
        return _share_from(self.downswings, depth * (1 - 1e-9))

    def downswing_depth(self, chance: float) -> tuple[float, float, float]:
        """The depth that is reached with this chance, and the ends of its 95% interval."""
        runs = len(self.downswings)
        ends = rate_interval(round((1 - chance) * runs), runs)
        depth, low, high = (self.downswings[ceil(at * runs) - 1] for at in (1 - chance, *ends))
        return depth, low, high


def _share_from(rising: list[float], least: float) -> tuple[float, tuple[float, float]]:
    count = len(rising) - bisect_left(rising, least)
    return count / len(rising), rate_interval(count, len(rising))


def simulate_runs(game: TournamentGame, tournaments: int) -> Generator[float, None, TournamentRuns]:
    """Play many runs of this length, with a fixed seed. Yields the share done, and returns them."""
    require_count(tournaments)
    runs = min(max(int(_CASHES / (tournaments * game.cash_chance)), _FEWEST_RUNS), _MOST_RUNS)
    random, cost = Random(0), float(game.cost)
    needs, downswings = [], []
    for run in range(runs):
        won = peak = need = downswing = 0.0
        for entry, prize in game._cashes(tournaments, random):
            paid_up = won - entry * cost  # after the buy-in, and before its prize
            trough = paid_up + min(prize, cost)
            won += prize
            # Comparisons are quicker than `max`.
            if -paid_up > need:
                need = -paid_up
            if peak - trough > downswing:
                downswing = peak - trough
            if paid_up + prize > peak:
                peak = paid_up + prize
        end = won - tournaments * cost
        needs.append(max(need, -end))
        downswings.append(max(downswing, peak - end))
        yield run / runs
    return TournamentRuns(sorted(needs), sorted(downswings))


@any_numbers
def simulate_ruin(
    game: TournamentGame, tournaments: int, bankroll: Number
) -> Generator[float, None, tuple[float, tuple[float, float]]]:
    """The chance of ruin within a run, and its 95% interval. Neither exceeds `ruin_ever`.

    A winner's runs seldom end in ruin, so these are played with bad luck made likelier, and each
    ruin is weighed back by how much likelier it was made (Siegmund's importance sampling). Every
    weight is under the bound, and the error is far less than that of `TournamentRuns.ruin`.
    """
    require_count(tournaments)
    bound, roll = game.ruin_ever(bankroll), float(bankroll / game.cost) * (1 + 1e-9)
    if roll >= tournaments or not bound or (roll >= 1 and min(game._nets)[0] >= 0):
        return 0.0, (0.0, 0.0)
    tilt = game._safety if game.roi > 0 else 0.0
    prizes = [net + 1 for net, _ in game._nets if net > -1]
    odds = list(accumulate(p * exp(-tilt * net) for net, p in game._nets if net > -1))
    miss = log1p(-max(odds[-1], 1e-15)) if odds[-1] < 1 else -inf
    draw, runs, cashes = Random(0).random, 0, 0
    weights: list[float] = []
    while runs < _FEWEST_RUNS or (runs < _MOST_RUNS and cashes < _CASHES / 2):
        won, entry = 0.0, 0
        while (affordable := int(roll + won)) < tournaments:
            entry += 1 + int(log(1 - draw()) / miss)
            if entry > affordable:
                weights.append(exp(tilt * (won - affordable)))
                break
            won += prizes[bisect(odds, draw() * odds[-1], hi=len(odds) - 1)]
            cashes += 1
        runs += 1
        yield min(max(runs / _MOST_RUNS, 2 * cashes / _CASHES), runs / _FEWEST_RUNS, 1)
    low, high = rate_interval(len(weights), runs)
    if not weights:
        return 0.0, (0.0, high * bound)
    mean, error = min(fmean(weights), bound), 2 * pstdev(weights) / len(weights) ** 0.5
    return mean * len(weights) / runs, (low * max(mean - error, 0), high * min(mean + error, bound))
