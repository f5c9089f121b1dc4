"""The rules of no-limit betting, for two to ten seats, in exact amounts.

Seats count from 0 in the order that they act, so before the flop the blinds are the last two.

>>> hand = Betting.preflop([100, 30, 100], Stakes(small_blind=1, big_blind=2))
>>> hand = hand.after(hand.wager(6))
>>> hand = hand.after(hand.wager(30)).after(CALL)
>>> hand = hand.after(hand.wager(70)).after(CALL)
>>> [(int(pot.amount), pot.eligible) for pot in hand.settlement().pots]
[(90, (0, 1, 2)), (80, (0, 2))]
"""

from potmath.play._actions import CALL, CHECK, FOLD, STREETS, Action, Street, chips_text
from potmath.play._amounts import read_amounts, read_size, read_sizes
from potmath.play._betting import Betting, Stakes
from potmath.play._plan import POSITIONS, Position, SizePlan
from potmath.play._pots import TABLE_SIZES, Pot, Settlement, settle
from potmath.play._seats import read_seat, seat_names
from potmath.play._sizes import ALL_IN, Size

__all__ = [
    "ALL_IN",
    "CALL",
    "CHECK",
    "FOLD",
    "POSITIONS",
    "STREETS",
    "TABLE_SIZES",
    "Action",
    "Betting",
    "Position",
    "Pot",
    "Settlement",
    "Size",
    "SizePlan",
    "Stakes",
    "Street",
    "chips_text",
    "read_amounts",
    "read_seat",
    "read_size",
    "read_sizes",
    "seat_names",
    "settle",
]
