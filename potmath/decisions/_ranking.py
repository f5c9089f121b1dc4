"""Taking the best part of a range."""

from collections.abc import Mapping
from itertools import groupby
from math import fsum

from potmath.cards import Combo
from potmath.ranges import Range


def best_first(scores: Mapping[Combo, float]) -> list[Combo]:
    """Scores that differ only by rounding are equal, and then the higher cards come first."""
    return sorted(scores, key=lambda combo: (-round(scores[combo], 9), -combo))


def best_part(hands: Range, scores: Mapping[Combo, float], combos: float) -> Range:
    """The `combos` with the highest scores. Equal hands at the edge each give the same share."""
    taken: dict[Combo, float] = {}
    weights = hands.weights
    for _, equals in groupby(best_first(scores), key=lambda combo: round(scores[combo], 9)):
        group = list(equals)
        if combos <= 1e-9:
            break
        held = fsum(weights[combo] for combo in group)
        taken |= {combo: weights[combo] * min(combos / held, 1) for combo in group}
        combos -= held
    return Range(taken)
