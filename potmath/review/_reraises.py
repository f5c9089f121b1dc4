"""Who 4-bets and 5-bets with deep stacks.

The solver makes so few of these that one size may hold only aces, and the next none. People make
them mostly with the best hands, whatever the size.
"""

from math import fsum
from operator import mul

from potmath._kernel.preflop import ByStart
from potmath.cards._deck import HANDS
from potmath.preflop_solver._menu import BLIND
from potmath.preflop_solver._solve import Choice

# A rule of thumb, rounded from the 139 such raises whose cards the low-stakes pool showed.
_FOR_VALUE = {"AA": 1, "KK": 1, "AKs": 0.9, "QQ": 0.65, "AKo": 0.4, "JJ": 0.35}
_FOR_VALUE |= dict.fromkeys(("TT", "99", "AQs", "AQo"), 0.1)
_VALUE_SHARES = [_FOR_VALUE.get(hand, 0.0) for hand in HANDS]
_DEEP = 60 * BLIND


def is_reraise(choice: Choice, option: int) -> bool:
    """Whether it is a 4-bet or more."""
    return choice.turn.raises > 1 and choice.options[option].aggressive


def with_best_hands(shares: ByStart, choice: Choice, option: int, part: float) -> ByStart:
    """The `shares` that take an option, with the best hands as this `part` of a deep re-raise.

    One that is not all-in has room for bluffs, which are seldom shown, so there the part is halved.
    """
    if not is_reraise(choice, option) or choice.turn.betting.effective_stack < _DEEP:
        return shares
    given, best = (fsum(map(mul, each, choice.weights)) for each in (shares, _VALUE_SHARES))
    if not (given and best):
        return shares
    part = part if choice.options[option].all_in else part / 2
    mixed = [
        (1 - part) * share / given + part * value / best
        for share, value in zip(shares, _VALUE_SHARES, strict=True)
    ]
    most = max(mixed)
    return [share / most for share in mixed]
