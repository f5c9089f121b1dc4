"""No-limit hold'em hand histories, read into exact hands that add up.

Seats count from 0 in the order that they act before the flop, so the big blind is the last.
Amounts are fractions, in the table's money or chips.

>>> [hand] = read('''
... PokerStars Hand #7: Hold'em No Limit ($1/$2 USD) - 2025/03/01 20:15:00 ET
... Table 'Vega' 6-max Seat #1 is the button
... Seat 1: heron ($200 in chips)
... Seat 2: otter ($150 in chips)
... heron: posts small blind $1
... otter: posts big blind $2
... *** HOLE CARDS ***
... heron: raises $3 to $5
... otter: folds
... Uncalled bet ($3) returned to heron
... heron collected $4 from pot
... *** SUMMARY ***
... Total pot $4 | Rake $0
... ''').hands
>>> {name: int(result) for name, result in hand.net.items()}
{'heron': 2, 'otter': -2}
>>> [(int(at.betting.total_pot), str(at.move.action)) for at in hand.replay() if at.move]
[(3, 'raise 5'), (7, 'fold')]
"""

from potmath.histories._entered import EnteredHand
from potmath.histories._files import MOST_BYTES
from potmath.histories._hand import Hand
from potmath.histories._parts import Moment, Move, Payment, Post, Seat, WonPot
from potmath.histories._reader import MOST_HANDS, Histories, Reader, read

__all__ = [
    "MOST_BYTES",
    "MOST_HANDS",
    "EnteredHand",
    "Hand",
    "Histories",
    "Moment",
    "Move",
    "Payment",
    "Post",
    "Reader",
    "Seat",
    "WonPot",
    "read",
]
