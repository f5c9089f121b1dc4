"""What many hands add up to: results, all-in adjusted results, and how people met bets.

Each hand gives an `Outcome`, and a `Session` adds those up one at a time, so that a page can
pause between hands. Results are in big blinds. A `HandSummary` stands in for a hand that was
read earlier, so that stored hands add up without being read again.

>>> from potmath.histories import read
>>> [hand] = read('''
... PokerStars Hand #7: Hold'em No Limit ($1/$2 USD) - 2025/03/01 20:15:00 ET
... Table 'Vega' 6-max Seat #1 is the button
... Seat 1: heron ($20 in chips)
... Seat 2: otter ($20 in chips)
... heron: posts small blind $1
... otter: posts big blind $2
... *** HOLE CARDS ***
... Dealt to heron [As Ah]
... heron: raises $18 to $20 and is all-in
... otter: calls $18 and is all-in
... *** FLOP *** [Kd 7c 2h]
... *** TURN *** [Kd 7c 2h] [3s]
... *** RIVER *** [Kd 7c 2h 3s] [9d]
... otter: shows [Ks Kh]
... otter collected $40 from pot
... *** SUMMARY ***
... Total pot $40 | Rake $0
... ''').hands
>>> session = Session([outcome(hand)])
>>> session.won.total, round(session.adjusted.total, 2)
(-10.0, 6.53)
"""

from potmath.histories.session._bets import BET_SIZE_LIMITS, BET_SIZES, Bet
from potmath.histories.session._outcome import Game, Outcome, game_of, outcome
from potmath.histories.session._rates import BetRate, Rate, WinRate
from potmath.histories.session._session import Level, Session
from potmath.histories.session._summary import STAGES, HandSummary, SeatSummary, summarise

__all__ = [
    "BET_SIZES",
    "BET_SIZE_LIMITS",
    "STAGES",
    "Bet",
    "BetRate",
    "Game",
    "HandSummary",
    "Level",
    "Outcome",
    "Rate",
    "SeatSummary",
    "Session",
    "WinRate",
    "game_of",
    "outcome",
    "summarise",
]
