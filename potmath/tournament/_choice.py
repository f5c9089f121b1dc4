"""One seat's choice between all-in and folding, for each of the 169 starting hands."""

from collections.abc import Sequence
from math import fsum
from operator import mul
from typing import TypeAlias

from potmath.ranges import HANDS, Range
from potmath.tournament._table import Freedom, SeatsAllIn

ByHand: TypeAlias = list[float]  # a figure for each starting hand

DEALT: ByHand = [len(combos) / 1326 for combos in HANDS.values()]
TRACE = 1e-12  # of a line that never happens, so that it too has a best reply
_LEAST_MIX, _RARE_MIX = 0.005, 0.05


def row_of(figure: float) -> ByHand:
    return [figure] * len(DEALT)


def shares_of(hands: Range) -> ByHand:
    """A starting hand's share is the mean of its combos' weights."""
    weights = hands.weights
    return [fsum(weights.get(c, 0) for c in combos) / len(combos) for combos in HANDS.values()]


def weighed(weights: Sequence[float], figures: Sequence[float]) -> float:
    total: float = sum(map(mul, weights, figures))
    return total


class PushChoice:
    """It belongs to the last seat of `all_in`. Given `shares`, it has nothing to learn.

    Attributes:
        shares: How often each hand goes all-in.
        gains: What each hand gains by that, over folding.
        error: The standard error of a typical gain.
        arriving: The chance of being here with each hand, once it has been folded to the pusher.
    """

    def __init__(self, all_in: SeatsAllIn, freedom: Freedom, shares: ByHand | None) -> None:
        self.all_in, self.seat, self.freedom = all_in, all_in[-1], freedom
        self.shares = shares or row_of(0)
        self.gains, self.arriving, self.error = row_of(0), DEALT, 0.0
        self._regrets, self._sums, self._weight = row_of(0), row_of(0), 0.0
        self._fold_regrets = row_of(0)

    @property
    def chance(self) -> float:
        return fsum(self.arriving)

    @property
    def deviation(self) -> float:
        """What the best reply gains over `shares`, counted over the deals that `arriving` is."""
        lost = [
            max(gain, 0) - share * gain for gain, share in zip(self.gains, self.shares, strict=True)
        ]
        return weighed(self.arriving, lost)

    def forget(self) -> None:
        self._regrets, self._fold_regrets, self._sums = row_of(0), row_of(0), row_of(0)
        self._weight = 0

    def learn(self, iteration: int) -> None:
        """A step of predictive CFR+ (Farina, Kroer and Sandholm, 2021).

        It plays as if the last gains will come again. Later steps weigh more in the average.
        """
        if self.freedom != "free":
            return
        weight, shares = float(iteration**3), self.shares
        regrets, fold_regrets, sums = self._regrets, self._fold_regrets, self._sums
        for hand, gain in enumerate(self.gains):
            share = shares[hand]
            # Most hands soon have one right action, and no regret for the other to forget.
            if gain < 0:
                if not (share or regrets[hand]):
                    continue
            elif share == 1 and regrets[hand] and not fold_regrets[hand]:
                sums[hand] += weight
                continue
            missed, played = gain - share * gain, share * gain
            push = regrets[hand] = max(regrets[hand] + missed, 0.0)
            fold = fold_regrets[hand] = max(fold_regrets[hand] - played, 0.0)
            push, fold = max(push + missed, 0.0), max(fold - played, 0.0)
            share = shares[hand] = push and push / (push + fold)
            sums[hand] += weight * share
        self._weight += weight

    def purified(self, clear: float) -> ByHand:
        """The shares, less a mix that is rare and loses, or that loses more than is `clear`."""
        if self.freedom != "free":
            return self.shares
        return [
            float(gain > 0) if abs(gain) > clear or abs(share - (gain > 0)) < _RARE_MIX else share
            for share, gain in zip(self.shares, self.gains, strict=True)
        ]

    def average(self) -> ByHand:
        """What has been learnt, without the slivers that early steps leave."""
        if self.freedom != "free":
            return self.shares
        means = (total / self._weight for total in self._sums)
        return [mean if _LEAST_MIX < mean < 1 - _LEAST_MIX else float(mean > 0.5) for mean in means]
