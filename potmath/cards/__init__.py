"""Cards and two-card combos, as small integers.

A card is rank × 4 + suit, from 0 (the deuce of spades) to 51 (the ace of clubs). A combo runs
from 0 to 1,325. `COMBO_CARDS`, `COMBO_NAMES` and `CARD_NAMES` look them up, and
`COMBO_HANDS` has each combo's starting hand, such as `AKs`.
"""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from potmath._numbers import native
from potmath.cards._deck import (
    CARD_NAMES,
    COMBO_CARDS,
    COMBO_HANDS,
    COMBO_NAMES,
    RANKS,
    SUITS,
    Card,
    Combo,
    combo_of,
)
from potmath.cards._reading import read_cards
from potmath.errors import InputError

__all__ = [
    "CARD_NAMES",
    "COMBO_CARDS",
    "COMBO_HANDS",
    "COMBO_NAMES",
    "RANKS",
    "SUITS",
    "Card",
    "Cards",
    "Combo",
    "combo_of",
    "parse_board",
    "parse_cards",
    "spell",
]

Cards: TypeAlias = str | Sequence[Card]


def parse_cards(cards: Cards) -> tuple[Card, ...]:
    """Different cards, from text or from their numbers.

    >>> spell(parse_cards("[A♥ 10d, 2S]"))
    'AhTd2s'
    """
    found = tuple(read_cards(cards) if isinstance(cards, str) else map(native, cards))
    for place, card in enumerate(found):
        if card not in range(52):
            raise InputError(f"{card!r} is not a card. Cards run from 0 to 51.")
        if card in found[:place]:
            raise InputError(f"{CARD_NAMES[card]} is given twice.")
    return found


def parse_board(cards: Cards) -> tuple[Card, ...]:
    """No cards, a flop, a turn or a river."""
    board = parse_cards(cards)
    if len(board) not in (0, 3, 4, 5):
        raise InputError(f"A board has 3, 4 or 5 cards, and {spell(board)} is {len(board)}.")
    return board


def spell(cards: Iterable[Card], separator: str = "") -> str:
    """The cards' names."""
    return separator.join(CARD_NAMES[card] for card in cards)
