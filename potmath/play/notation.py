"""Action as players write it, read and then played by the rules.

>>> from potmath.play import Betting, Stakes
>>> start = Betting.preflop([100] * 6, Stakes(small_blind=1, big_blind=2))
>>> entries = read_entries("CO opens 5, BB calls", 6, None, print)
>>> int(play_entries(start, entries, print).betting.total_pot)
11
"""

from potmath.play._lines import read_line
from potmath.play._moves import WrittenMove, chosen_action, legal_action
from potmath.play._preflop import (
    PreflopEntry,
    PreflopPlay,
    SeatAction,
    play_entries,
    reach_seat,
    read_entries,
)

__all__ = [
    "PreflopEntry",
    "PreflopPlay",
    "SeatAction",
    "WrittenMove",
    "chosen_action",
    "legal_action",
    "play_entries",
    "reach_seat",
    "read_entries",
    "read_line",
]
