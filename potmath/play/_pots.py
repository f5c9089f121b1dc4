"""Main and side pots."""

from collections.abc import Collection, Sequence
from fractions import Fraction
from typing import NamedTuple

from potmath._numbers import Chips, exact, require_non_negative
from potmath.errors import InputError

TABLE_SIZES = range(2, 11)
"""How many players a hand can have."""


class Pot(NamedTuple):
    """Some chips, and the seats that can win them."""

    amount: Fraction
    eligible: tuple[int, ...]


class Settlement(NamedTuple):
    """The pots from the main pot up, and what goes back to each seat because nobody matched it."""

    pots: tuple[Pot, ...]
    returned: tuple[Fraction, ...]


def settle(put_in: Sequence[Chips], folded: Collection[int] = (), dead: Chips = 0) -> Settlement:
    """The pots, from each seat's total for the hand. `dead` chips join the main pot.

    >>> pots, returned = settle([25, 100, 400])
    >>> [(int(pot.amount), pot.eligible) for pot in pots], int(returned[2])
    ([(75, (0, 1, 2)), (150, (1, 2))], 300)
    """
    totals = seat_amounts(put_in, "put_in")
    require_non_negative(dead=dead)
    if unknown := [seat for seat in folded if seat not in range(len(totals))]:
        raise InputError(f"Seats run from 0 to {len(totals) - 1}, not {unknown[0]}.", "folded")
    live = [seat for seat in range(len(totals)) if seat not in folded]
    if not live:
        raise InputError("Every seat has folded, and one must be left to win.", "folded")

    matched = sorted(totals)[-2]
    returned = tuple(max(total - matched, Fraction(0)) for total in totals)
    totals = tuple(min(total, matched) for total in totals)
    levels = sorted({totals[seat] for seat in live})
    pots, taken = [], Fraction(0)
    for level in levels:
        # The last pot also takes whatever folded seats put in beyond it.
        reach = matched if level == levels[-1] else level
        so_far = exact(dead) + sum(min(total, reach) for total in totals)
        if so_far > taken:
            pots.append(Pot(so_far - taken, tuple(s for s in live if totals[s] >= level)))
        taken = so_far
    return Settlement(tuple(pots), returned)


def seat_amounts(amounts: Sequence[Chips], field: str) -> tuple[Fraction, ...]:
    if len(amounts) not in TABLE_SIZES:
        raise InputError(
            f"Give {TABLE_SIZES[0]} to {TABLE_SIZES[-1]} seats, not {len(amounts)}.", field
        )
    for amount in amounts:
        require_non_negative(**{field: amount})
    return tuple(map(exact, amounts))
