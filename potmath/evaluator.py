"""Ranks poker hands.

A strength is a number from 1 (seven high) to 7,462 (a royal flush), and the higher one wins.
"""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, pairwise

from potmath._kernel import evaluator as kernel
from potmath.cards import Cards, parse_board, parse_cards
from potmath.errors import InputError, blaming

__all__ = ["CATEGORIES", "category", "category_counts", "strength", "strengths"]

_DISTINCT_STRENGTHS = {
    "high card": 1277,
    "pair": 2860,
    "two pair": 858,
    "three of a kind": 858,
    "straight": 10,
    "flush": 1277,
    "full house": 156,
    "four of a kind": 156,
    "straight flush": 10,
}
_STARTS = tuple(accumulate(_DISTINCT_STRENGTHS.values(), initial=1))

CATEGORIES = tuple(_DISTINCT_STRENGTHS)
"""The kinds of hand, weakest first."""


def strength(cards: Cards) -> int:
    """The strength of the best five among five to seven cards.

    >>> strength("AsKsQsJsTs2h2d")
    7462
    """
    with blaming("cards"):
        hand = parse_cards(cards)
        if not 5 <= len(hand) <= 7:
            raise InputError(f"A hand needs 5 to 7 cards, not {len(hand)}.")
    return kernel.strength(hand)


def category(strength: int) -> str:
    """The kind of hand that has this strength.

    >>> category(strength("Ah2d3c4s5h"))
    'straight'
    """
    if not _STARTS[0] <= strength < _STARTS[-1]:
        raise InputError(f"A strength runs from 1 to 7,462, not {strength}.", "strength")
    return CATEGORIES[bisect_right(_STARTS, strength) - 1]


def strengths(board: Cards) -> Sequence[int]:
    """The strength of each of the 1,326 combos on a board, or 0 where the board blocks it."""
    with blaming("board"):
        cards = parse_board(board)
        if not cards:
            raise InputError("A board of 3 to 5 cards is needed.")
    return kernel.strengths(cards)


def category_counts(size: int) -> dict[str, int]:
    """How many hands of 5, 6 or 7 cards fall in each category, found by evaluating them all.

    >>> category_counts(5)["full house"]
    3744
    """
    if size not in (5, 6, 7):
        raise InputError(f"A hand needs 5 to 7 cards, not {size}.", "size")
    counts = kernel.count_strengths(size)
    spans = zip(CATEGORIES, pairwise(_STARTS), strict=True)
    return {name: sum(counts[start:end]) for name, (start, end) in spans}
