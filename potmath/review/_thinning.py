"""Fewer combos that stand for a wide range, since a solve's time grows with their number."""

from collections.abc import Sequence
from math import floor, fsum

from potmath._kernel import classify
from potmath.cards import COMBO_CARDS, Card, Combo
from potmath.evaluator import strengths
from potmath.ranges import Range

_DRAWS = (1 << classify.DRAW_BITS) - 1


def thinned(hands: Range, most: int, board: Sequence[Card], held: Sequence[Card]) -> Range:
    """An even sample of about `most` combos, with each kind of draw and strength in its share.

    Suits are told apart by the `board` and the `held` cards, so their names make no difference.
    """
    weights = hands.weights
    if len(weights) <= most:
        return hands
    known = (sorted(board[:3], key=_rank), *([card] for card in board[3:]), sorted(held, key=_rank))
    suits = sorted(range(4), key=lambda suit: [_ranks_in(cards, suit) for cards in known])
    classes, strength = classify.every_combo(board), strengths(board)

    def place(combo: Combo) -> tuple[int, int, list[tuple[int, int]]]:
        cards = sorted((_rank(card), suits.index(card % 4)) for card in COMBO_CARDS[combo])
        return classes[combo] & _DRAWS, strength[combo], cards

    step, passed, kept = _step(sorted(weights.values()), most), 0.5, {}
    for combo in sorted(weights, key=place):
        before, passed = passed, passed + round(min(weights[combo] / step, 1), 6)
        if floor(passed) > floor(before):
            kept[combo] = max(weights[combo], step)
    heaviest = max(kept.values())
    return Range({combo: weight / heaviest for combo, weight in kept.items()})


def _step(ascending: list[float], most: int) -> float:
    """The weight that one sampled combo stands for. Heavier ones are all kept as they are."""
    total = fsum(ascending)
    while ascending[-1] > total / most:
        total, most = total - ascending.pop(), most - 1
    return total / most


def _rank(card: Card) -> int:
    return card // 4


def _ranks_in(cards: Sequence[Card], suit: int) -> list[int]:
    return [_rank(card) for card in cards if card % 4 == suit]
