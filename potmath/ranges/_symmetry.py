"""Relabellings of suits that leave a spot as it was."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, permutations
from typing import TypeAlias

from potmath.cards import COMBO_CARDS, Card, Combo, combo_of
from potmath.ranges import Range

Relabelling: TypeAlias = tuple[int, ...]  # The new suit of each suit.


def moved_card(card: Card, suits: Relabelling) -> Card:
    return card - card % 4 + suits[card % 4]


def moved_combo(combo: Combo, suits: Relabelling) -> Combo:
    first, second = COMBO_CARDS[combo]
    return combo_of(first & ~3 | suits[first & 3], second & ~3 | suits[second & 3])


@cache
def moved_combos(suits: Relabelling) -> list[Combo]:
    """What becomes of every combo."""
    return [moved_combo(combo, suits) for combo in range(len(COMBO_CARDS))]


def swapped(one: int, other: int) -> Relabelling:
    return tuple({one: other, other: one}.get(suit, suit) for suit in range(4))


def suit_families(ranges: Sequence[Range], cards: Sequence[Card]) -> tuple[int, ...]:
    """For each suit, the first that it can be swapped with."""
    family = list(range(4))
    for one, other in combinations(range(4), 2):
        unjoined = family[other] == other and family[one] == one
        if unjoined and _keeps(swapped(one, other), ranges, cards):
            family[other] = one
    return tuple(family)


def symmetries(ranges: Sequence[Range], cards: Sequence[Card]) -> list[Relabelling]:
    """Those made of swapping interchangeable suits. The first changes nothing.

    >>> symmetries([Range.parse("AA, KQs")], [0, 5])
    [(0, 1, 2, 3), (0, 1, 3, 2)]
    """
    family = suit_families(ranges, cards)
    return [
        suits
        for suits in permutations(range(4))
        if all(family[new] == family[old] for old, new in enumerate(suits))
    ]


def _keeps(suits: Relabelling, ranges: Sequence[Range], cards: Sequence[Card]) -> bool:
    return {moved_card(card, suits) for card in cards} == set(cards) and all(
        weights.get(moved_combo(combo, suits)) == weight
        for weights in (hands.weights for hands in ranges)
        for combo, weight in weights.items()
    )
