"""Bindings for evaluator.c. Callers pass distinct, valid cards."""

from collections.abc import Sequence

from potmath._kernel.loader import INT, POINTER, bind, zeros

__all__ = ["COMBOS", "STRENGTHS", "count_strengths", "strength", "strengths"]

COMBOS = 1326
STRENGTHS = 7463

_strength = bind("pm_strength", INT, POINTER, INT)
_strengths = bind("pm_strengths", None, POINTER, INT, POINTER)
_count_strengths = bind("pm_count_strengths", None, INT, POINTER)


def strength(cards: Sequence[int]) -> int:
    """The strength of five to seven cards."""
    return int(_strength(bytes(cards), len(cards)))


def strengths(board: Sequence[int]) -> Sequence[int]:
    """Each combo's strength with three to five board cards, or 0."""
    result = zeros("H", COMBOS)
    _strengths(bytes(board), len(board), result)
    return result


def count_strengths(size: int) -> Sequence[int]:
    """How many hands of five to seven cards have each strength."""
    counts = zeros("I", STRENGTHS)
    _count_strengths(size, counts)
    return counts
