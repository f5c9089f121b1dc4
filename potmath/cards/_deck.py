"""How cards, combos and starting hands are numbered and named. The kernel numbers them alike."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import TypeAlias

Card: TypeAlias = int  # rank × 4 + suit
Combo: TypeAlias = int  # high × (high − 1) / 2 + low, for card numbers high > low

RANKS = "23456789TJQKA"
SUITS = "shdc"
CARD_NAMES = tuple(rank + suit for rank in RANKS for suit in SUITS)

# Spelling order: the higher rank first, then s, h, d, c.
COMBO_CARDS = tuple(
    (low, high) if low // 4 == high // 4 else (high, low)
    for high in range(52)
    for low in range(high)
)
COMBO_NAMES = tuple(CARD_NAMES[first] + CARD_NAMES[second] for first, second in COMBO_CARDS)


def combo_of(first: Card, second: Card) -> Combo:
    """The combo made of two different cards, in either order."""
    high, low = (first, second) if first > second else (second, first)
    return high * (high - 1) // 2 + low


@cache
def combos_holding(card: Card) -> tuple[Combo, ...]:
    return tuple(combo_of(card, other) for other in range(52) if other != card)


def unblocked(combos: Iterable[Combo], versus: Mapping[Combo, float]) -> dict[Combo, float]:
    """The weight of `versus` that shares no card with each combo."""
    holding = [0.0] * 52
    for combo, weight in versus.items():
        first, second = COMBO_CARDS[combo]
        holding[first] += weight
        holding[second] += weight
    total = sum(holding) / 2
    rounding, own, left = 1e-12 * total, versus.get, {}
    for combo in combos:
        first, second = COMBO_CARDS[combo]
        weight = total - holding[first] - holding[second] + own(combo, 0.0)
        left[combo] = weight if weight > rounding else 0.0
    return left


def hand_name(high: int, low: int, suffix: str) -> str:
    return RANKS[high] + RANKS[low] + ("" if high == low else suffix)


COMBO_HANDS = tuple(
    hand_name(first // 4, second // 4, "s" if first % 4 == second % 4 else "o")
    for first, second in COMBO_CARDS
)


def _hands() -> dict[str, tuple[Combo, ...]]:
    grid: dict[str, list[Combo]] = {
        hand_name(max(row, column), min(row, column), "s" if row > column else "o"): []
        for row in reversed(range(13))
        for column in reversed(range(13))
    }
    for combo in sorted(range(len(COMBO_CARDS)), key=COMBO_CARDS.__getitem__):
        grid[COMBO_HANDS[combo]].append(combo)
    return {hand: tuple(combos) for hand, combos in grid.items()}


# Row by row through the 13×13 grid: AA, AKs, AQs…
HANDS = _hands()
