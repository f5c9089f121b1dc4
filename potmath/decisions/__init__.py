"""From frequencies to named combos: which hands call a bet, and which ones bluff.

Both assume that nobody bets again, so every hand that stays in sees the river.
"""

from potmath.decisions._bluffs import Barrels, Bluff, Bluffs, barrel_cards, rank_bluffs, spare_folds
from potmath.decisions._calls import (
    BluffsNeeded,
    Call,
    Calls,
    bluffs_needed,
    indifferent_calls,
    rank_calls,
)

__all__ = [
    "Barrels",
    "Bluff",
    "Bluffs",
    "BluffsNeeded",
    "Call",
    "Calls",
    "barrel_cards",
    "bluffs_needed",
    "indifferent_calls",
    "rank_bluffs",
    "rank_calls",
    "spare_folds",
]
