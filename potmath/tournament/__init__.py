"""Tournaments: what chips are worth in prizes, and when to push, call or fold.

Seats count from 0 in the order that they act, so the blinds are the last two.
"""

from potmath.tournament._bounties import bounty_in_chips
from potmath.tournament._bubble import Bubble, bubble, bubble_factor
from potmath.tournament._icm import FINAL_TABLE, MOST_PLAYERS, chip_deal, icm, place_chances
from potmath.tournament._push_fold import (
    Decision,
    PushFold,
    PushFoldStep,
    push_fold,
    push_fold_steps,
)
from potmath.tournament._table import MOST_ALL_IN, MOST_SEATS

__all__ = [
    "FINAL_TABLE",
    "MOST_ALL_IN",
    "MOST_PLAYERS",
    "MOST_SEATS",
    "Bubble",
    "Decision",
    "PushFold",
    "PushFoldStep",
    "bounty_in_chips",
    "bubble",
    "bubble_factor",
    "chip_deal",
    "icm",
    "place_chances",
    "push_fold",
    "push_fold_steps",
]
