"""How well each combo has hit each flop.

A hand's result on one flop is mostly luck. These measures have a known mean over all flops, so the
fit can take away the part of a result that they explain.
"""

from collections import Counter
from itertools import combinations, permutations
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from potmath.cards._deck import COMBO_HANDS, HANDS
from potmath.equity._heads_up import equities
from potmath.hands import by_class
from potmath.ranges import Range
from potmath.ranges._symmetry import moved_card

Floats: TypeAlias = NDArray[np.float64]

START_OF = np.array([list(HANDS).index(hand) for hand in COMBO_HANDS])

_ALL = Range.parse("random")
_STRONG = Range.parse("77+, A9s+, KTs+, QTs+, JTs, AJo+, KQo")
_DRAWS = ("flush draw", "open-ended", "gutshot")


class Flops(NamedTuple):
    """Every flop but for the suits' names. `measures` is by flop and combo, and NaN if blocked."""

    boards: list[tuple[int, ...]]
    chances: Floats
    measures: NDArray[np.float16]

    def hits(self, flop: int) -> Floats:
        weak, strong, *draws = self.measures[flop].astype(float).T
        curves = [weak, weak**4, weak**12, weak**40, strong, strong**2, strong**5, strong**14]
        return np.column_stack([*curves, *draws])

    def mean_hits(self) -> Floats:
        """By starting hand."""
        sums = sum(np.nan_to_num(self.hits(at)) * chance for at, chance in enumerate(self.chances))
        live = self.chances @ ~np.isnan(self.measures[:, :, 0])
        return np.array(
            [np.asarray(sums)[at].sum(0) / live[at].sum() for at in map(np.array, HANDS.values())]
        )


def distinct_flops() -> Counter[tuple[int, ...]]:
    namings = list(permutations(range(4)))
    return Counter(
        min(tuple(sorted(moved_card(card, suits) for card in board)) for suits in namings)
        for board in combinations(range(52), 3)
    )


def measured(board: tuple[int, ...]) -> NDArray[np.float16]:
    measures, live = np.full((len(COMBO_HANDS), 2 + len(_DRAWS)), np.nan), _ALL.without(board)
    measures[list(live.weights)] = 0
    for column, versus in enumerate((live, _STRONG.without(board))):
        found = equities(live.weights, versus.weights, board)
        measures[list(found), column] = list(found.values())
    classes = {each.name: hands for each, hands in by_class(live, board).items()}
    for column, draw in enumerate(_DRAWS, 2):
        measures[list(classes[draw].weights) if draw in classes else [], column] = 1
    return measures.astype(np.float16)
