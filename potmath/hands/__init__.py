"""How a holding hits a board, as a player would name it.

A holding has exactly one made class, and is credited only for what its hole cards add.

- A straight, flush or full house on the board counts only for a hand that betters it. Any other
  hand plays the board, and has no made hand.
- A pair on the board is nobody's. On K♠ 7♥ 7♦ a king is top pair, a seven is trips, and ace-queen
  is ace high. Two pair needs both hole cards.
- A pair that is not among the best five cards is lost: threes on K♠ K♥ 7♦ 7♣ are no made hand.
- Pairs are placed among the board's distinct ranks. Middle pair matches the second highest, and any
  pair below that is weak, in the pocket or not.

A holding may have several draws. Each needs a hole card, and aims at something better than the hand
already held. There are none on the river, and backdoors only on the flop.

- A nut flush draw holds the highest missing card of the suit. It is also a flush draw.
- A straight draw is one of three: open-ended (four in a row, live at both ends), a double gutshot
  (any other with two ranks to hit) or a gutshot (one rank, so A-2-3-4 is one).
- A combo draw is a flush draw with any straight draw, and is also each of those.
- Overcards are two unpaired cards above the whole board, with nothing better than ace high.
- A backdoor needs both of the last two cards, and is not named beside the real draw.
"""

from potmath.hands._classes import (
    CLASSES,
    DRAWS,
    MADE,
    FlopHits,
    HandClass,
    by_class,
    class_named,
    classes_of,
    flop_hits,
)
from potmath.hands._selection import Selection, read_selection

__all__ = [
    "CLASSES",
    "DRAWS",
    "MADE",
    "FlopHits",
    "HandClass",
    "Selection",
    "by_class",
    "class_named",
    "classes_of",
    "flop_hits",
    "read_selection",
]
