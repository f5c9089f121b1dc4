"""Bindings for classify.c. Callers pass distinct, valid cards.

A code is the made class's index, shifted past one bit for each draw.
"""

from collections.abc import Mapping, Sequence

from potmath._kernel.evaluator import COMBOS
from potmath._kernel.loader import INT, POINTER, bind, zeros

__all__ = ["DRAW_BITS", "every_combo", "flops", "one"]

DRAW_BITS = 9
_CODES = 15 << DRAW_BITS
_RELABELLINGS = 24

_one = bind("pm_classify", INT, POINTER, POINTER, INT)
_every_combo = bind("pm_classify_all", None, POINTER, INT, POINTER)
_flops = bind("pm_classify_flops", None, POINTER, POINTER, INT, POINTER, POINTER)


def one(hand: Sequence[int], board: Sequence[int]) -> int:
    """The code of two cards on three to five."""
    return int(_one(bytes(hand), bytes(board), len(board)))


def every_combo(board: Sequence[int]) -> Sequence[int]:
    """Each combo's code. That of a combo which the board blocks means nothing."""
    codes = zeros("H", COMBOS)
    _every_combo(bytes(board), len(board), codes)
    return codes


def flops(weights: Mapping[int, float], dead: Sequence[int]) -> dict[int, float]:
    """The weight of each code over all deals of a live combo and a flop."""
    dense, totals = zeros("d", COMBOS), zeros("d", _CODES)
    for combo, weight in weights.items():
        dense[combo] = weight
    _flops(dense, bytes(dead), len(dead), zeros("d", COMBOS * _RELABELLINGS), totals)
    return {code: total for code, total in enumerate(totals) if total}
