"""Weighted ranges of two-card combos. `HANDS` has the combos of each of the 169 starting hands."""

from potmath.cards._deck import HANDS
from potmath.ranges._deal import Deal, deal
from potmath.ranges._files import SeveralRangesError, ranges_in
from potmath.ranges._naming import UnknownNameError, is_name
from potmath.ranges._range import Range, as_range
from potmath.ranges._reading import LONGEST_TEXT

__all__ = [
    "HANDS",
    "LONGEST_TEXT",
    "Deal",
    "Range",
    "SeveralRangesError",
    "UnknownNameError",
    "as_range",
    "deal",
    "is_name",
    "ranges_in",
]
