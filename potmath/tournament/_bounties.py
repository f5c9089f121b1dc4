"""Progressive bounties: a knockout pays half at once, and adds half to the winner's own head.

Every bounty that is left goes to somebody in the end. A stack is taken to win them in proportion
to its chips, on top of its share of the prizes.
"""

from collections.abc import Sequence
from math import fsum

from potmath._numbers import Chips, Number, any_numbers, require_non_negative, require_positive
from potmath.errors import InputError

PAID_AT_ONCE = 0.5  # of a bounty


@any_numbers
def bounty_in_chips(bounty: Number, chips: Chips, money: Number) -> float:
    """What a knockout adds to the pot, far from the prizes, where every chip is worth the same.

    `bounty` is the whole amount on the head, `chips` all those in play, and `money` all the prizes
    and bounties that are left.

    >>> round(bounty_in_chips(100, chips=7018, money=36_836), 1)
    9.5
    """
    require_non_negative(bounty=bounty)
    require_positive(chips=chips, money=money)
    return float(PAID_AT_ONCE * bounty * chips / money)


def with_bounties(worths: Sequence[float], stacks: Sequence[float], left: float) -> list[float]:
    """Each worth, and that stack's share of the bounties that are `left`."""
    rate = left / fsum(stacks)
    return [worth + rate * stack for worth, stack in zip(worths, stacks, strict=True)]


def checked_bounties(bounties: Sequence[Chips], players: int) -> list[float]:
    """One for each player."""
    if len(bounties) not in (0, players):
        cause = f"Give a bounty for each of the {players:,} players, not {len(bounties):,}."
        raise InputError(cause, "bounties")
    for bounty in bounties:
        require_non_negative(bounties=bounty)
    return list(map(float, bounties)) or [0.0] * players
