"""The Independent Chip Model: each place goes to a player left, in proportion to their chips."""

from collections.abc import Sequence
from itertools import groupby
from math import fsum

from potmath._kernel.icm import prize_equities
from potmath._numbers import Chips, any_numbers, require_non_negative
from potmath.errors import InputError
from potmath.tournament._bounties import checked_bounties, with_bounties

MOST_PLAYERS = 1000
"""The most stacks that `icm` takes."""

FINAL_TABLE = 10
"""The most players for whom every place, and the bubble, is worked out."""
_LARGEST = 1e18  # of an amount, and of one stack over another


@any_numbers
def icm(
    stacks: Sequence[Chips], payouts: Sequence[Chips], *, bounties: Sequence[Chips] = ()
) -> tuple[float, ...]:
    """Each player's share of the prizes by the Malmuth-Harville model, to about twelve digits.

    With n players only the top n prizes count. Empty stacks share the last places. `bounties`
    has the whole amount on each head, and a stack is worth its share of the chips in them too.

    >>> [round(equity, 2) for equity in icm([5000, 3000, 2000], [50, 30, 20])]
    [38.39, 32.75, 28.86]
    """
    chips = checked_stacks(stacks)
    shares = equities(chips, checked_prizes(payouts, len(chips)))
    return tuple(with_bounties(shares, chips, fsum(checked_bounties(bounties, len(chips)))))


@any_numbers
def place_chances(stacks: Sequence[Chips]) -> tuple[tuple[float, ...], ...]:
    """For each of up to ten players, the chance of each place from first down.

    >>> [round(chance, 3) for chance in place_chances([5000, 3000, 2000])[0]]
    [0.5, 0.339, 0.161]
    """
    chips = checked_stacks(stacks, FINAL_TABLE)
    places = range(len(chips))
    columns = [equities(chips, [float(k == place) for k in places]) for place in places]
    return tuple(zip(*columns, strict=True))


@any_numbers
def chip_deal(
    stacks: Sequence[Chips], payouts: Sequence[Chips], *, bounties: Sequence[Chips] = ()
) -> tuple[float, ...]:
    """Each player takes the lowest prize left, and the rest and any bounties go by chips.

    It can give a large stack more than first prize. Empty stacks keep the last places.

    >>> chip_deal([8000, 1000, 1000], [50, 30, 20])
    (52.0, 24.0, 24.0)
    """
    chips = checked_stacks(stacks)
    prizes, alive = checked_prizes(payouts, len(chips)), sum(map(bool, chips))
    least, busted = min(prizes[:alive]), fsum(prizes[alive:]) / (len(chips) - alive or 1)
    spare, total = fsum(prizes[:alive]) - alive * least, fsum(chips)
    spare += fsum(checked_bounties(bounties, len(chips)))
    return tuple(least + spare * stack / total if stack else busted for stack in chips)


def equities(
    stacks: Sequence[float], prizes: Sequence[float], before: Sequence[float] | None = None
) -> list[float]:
    """With one prize each. Of players who bust together, more chips `before` finish higher."""
    alive = [player for player, stack in enumerate(stacks) if stack]
    result, paid = [0.0] * len(stacks), list(prizes[: len(alive)])
    while paid and not paid[-1]:
        paid.pop()
    if paid:
        shares = prize_equities([stacks[player] for player in alive], paid)
        for player, equity in zip(alive, shares, strict=True):
            result[player] = equity
    earlier, place = (before or stacks).__getitem__, len(alive)
    busted = sorted((p for p, stack in enumerate(stacks) if not stack), key=earlier, reverse=True)
    for tied in (list(group) for _, group in groupby(busted, earlier)):
        share = fsum(prizes[place : place + len(tied)]) / len(tied)
        for player in tied:
            result[player] = share
        place += len(tied)
    return result


def checked_stacks(stacks: Sequence[Chips], most: int = MOST_PLAYERS) -> list[float]:
    if not 2 <= len(stacks) <= most:
        raise InputError(f"Give 2 to {most:,} stacks, not {len(stacks):,}.", "stacks")
    chips = _amounts(stacks, "stacks")
    if not any(chips):
        raise InputError("Every stack is 0. At least one player must have chips.", "stacks")
    if max(chips) > _LARGEST * min(filter(None, chips)):
        raise InputError(f"One stack is over {_LARGEST:.0e} times another.", "stacks")
    return chips


def checked_prizes(payouts: Sequence[Chips], players: int) -> list[float]:
    """One for each place."""
    prizes = _amounts(payouts, "payouts")[:players]
    if not any(prizes):
        raise InputError(f"None of the top {players:,} places has a prize.", "payouts")
    return prizes + [0.0] * (players - len(prizes))


def _amounts(amounts: Sequence[Chips], field: str) -> list[float]:
    for amount in amounts:
        require_non_negative(**{field: amount})
        if amount > _LARGEST:
            raise InputError(f"An amount can be at most {_LARGEST:.0e}.", field)
    return list(map(float, amounts))
