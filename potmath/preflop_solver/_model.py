"""What a starting hand is worth once it sees a flop, by a model that was fitted to flop solves.

Out of position, hand h takes this share of the pot from hand o, who takes the rest:

    equity + a·x(h) + b·x(o) + edge × (u·x(h) + v·x(o)) + x(o)ᵀ W x(h) + c edge² + d edge³

The edge is the equity less a half, and x has a hand's traits. The weights a, b, u, v, W, c and d
depend on who raised last, on whether that was a steal, and on the stack-to-pot ratio.
`make preflop-model` fits them.
"""

from array import array
from bisect import bisect
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import chain
from math import log
from typing import NamedTuple

from potmath._kernel.equity.starting_hands import Showdowns
from potmath._kernel.preflop import ROLES, STARTS, Tables
from potmath.cards._deck import HANDS
from potmath.preflop_solver import _fitted

MAIN_TRAITS = 8
RATIOS = (1, 2.5, 6, 15, 40)  # the stack-to-pot ratios that have weights of their own
GROWTHS = (1, 2, 4, 8, 32)  # multiples of the pot on the flop

_LEAST_RATIO, _STEP, _DEPTHS = 0.3, 1.3, 21


class Model(NamedTuple):
    """The fitted figures.

    Attributes:
        weights: For each role, then each of `RATIOS`.
        together: How far each hand's wins against two opponents come on the same boards.
        growth: The mean of a hand's last pot, if it counts for no more than each of `GROWTHS`.
        error: Of a hand's share of the pot, 19 times in 20, on solves that were not fitted.
        likelier: How much likelier one folded hand makes each rank in the deck, from the ace down.
        bunching: The equity that each trait gains by that.
    """

    weights: Sequence[Sequence[Sequence[float]]]
    together: Sequence[float]
    growth: Sequence[float]
    error: float
    likelier: Sequence[float] = (0,) * 13
    bunching: Sequence[float] = ()

    def deals(self, folds: int) -> list[float]:
        """How likely each starting hand is after some folds, beside the likeliest."""
        ranks = [((1 + each) / (1 + max(self.likelier))) ** folds for each in self.likelier]
        return [one * other for one in ranks for other in ranks]

    def raked_pots(self, most: float) -> float:
        """The mean multiple of the flop's pot that is raked, if no more than `most` can be."""
        above = bisect(GROWTHS, most)
        if above in (0, len(GROWTHS)):
            return min(most, self.growth[-1])
        part = (most - GROWTHS[above - 1]) / (GROWTHS[above] - GROWTHS[above - 1])
        return self.growth[above - 1] * (1 - part) + self.growth[above] * part


@cache
def showdowns() -> Showdowns:
    return Showdowns(list(HANDS.values()))


@cache
def traits() -> list[list[float]]:
    """Each starting hand's, scaled to about one."""
    _, won, tied = showdowns().meet([1] * STARTS)
    rows = []
    for hand in range(STARTS):
        row, column = divmod(hand, 13)
        high, low = 12 - min(row, column), 12 - max(row, column)
        top, kicker, gap = high / 6 - 1, low / 6 - 1, high - low
        strength = 5 * (won[hand] + tied[hand] / 2 - 0.5)
        pair, suited, ace = gap == 0, row < column, high == 12 and gap > 0
        linked, broadway = (0 < gap < 5) * (5 - gap) / 4, low >= 8 and gap > 0
        main = [1, strength, pair, suited, linked, top, kicker, ace]
        pairs = [pair * top, pair * top**2, pair and high == 12, pair and high == 11]
        suits = [suited * trait for trait in (top, kicker, linked, ace)]
        shapes = [
            broadway,
            ace and low < 4,
            high == 11 and gap > 0,
            gap == 1,
            low >= 10 and gap > 0,
        ]
        curves = [strength**2, top**2, kicker**2, top * kicker, linked * kicker, ace * kicker]
        rows.append(list(map(float, main + pairs + suits + shapes + curves)))
    return rows


def blend(ratio: float) -> list[float]:
    """How much of each of `RATIOS`' weights apply. With no chips behind, none do."""
    parts, above = [0.0] * len(RATIOS), bisect(RATIOS, ratio)
    if above == 0:
        parts[0] = ratio / RATIOS[0]
    elif above == len(RATIOS):
        parts[-1] = 1.0
    else:
        parts[above] = log(ratio / RATIOS[above - 1]) / log(RATIOS[above] / RATIOS[above - 1])
        parts[above - 1] = 1 - parts[above]
    return parts


class FlopValues:
    """A model as the kernel's tables, each made when it is first needed.

    `folds` is how many hands are out of the deck when two players see a flop.
    """

    def __init__(self, model: Model, folds: int = 0) -> None:
        self.model = model
        shifts = [folds * each for each in model.bunching]
        self._shifts = [*shifts, *(-each for each in shifts)]  # of the weights a and b
        self.tables = Tables(showdowns()._chances, model.together, _DEPTHS)
        self._traits, self._filled = array("f", chain(*traits())), {0}

    def depth(self, ratio: float) -> int:
        """The kernel's number for the tables nearest to a stack-to-pot ratio."""
        steps = round(log(ratio / _LEAST_RATIO, _STEP)) if ratio else -1
        depth = min(max(steps + 1, 0), _DEPTHS)
        if depth not in self._filled:
            parts = blend(_LEAST_RATIO * _STEP ** (depth - 1))
            for role in range(ROLES):
                weights = [
                    sum(part * weight for part, weight in zip(parts, column, strict=True))
                    for column in zip(*self.model.weights[role], strict=True)
                ]
                for at, shift in enumerate(self._shifts):
                    weights[at] += shift
                self.tables.fill(depth, role, self._traits, MAIN_TRAITS, weights)
            self._filled.add(depth)
        return depth


@lru_cache(maxsize=3)
def fitted(seats: int) -> FlopValues:
    rows = [[int(word) / 10_000 for word in row.split()] for row in _fitted.WEIGHTS.split(";")]
    weights = [rows[at : at + len(RATIOS)] for at in range(0, len(rows), len(RATIOS))]
    together = [int(word) / 100 for word in _fitted.TOGETHER.split()]
    likelier, bunching = (
        [int(word) / 1_000_000 for word in row.split()] for row in _fitted.BUNCHING.split(";")
    )
    model = Model(weights, together, _fitted.GROWTH, _fitted.ERROR, likelier, bunching)
    return FlopValues(model, seats - 2)
