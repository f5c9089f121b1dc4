"""The evaluator, against the known counts of hands and against another library."""

import random

import pytest
from phevaluator import evaluate_cards

from potmath.cards import CARD_NAMES, COMBO_CARDS
from potmath.evaluator import CATEGORIES, category_counts, strength, strengths

# From high card up to straight flush.
COUNTS = {
    5: [1302540, 1098240, 123552, 54912, 10200, 5108, 3744, 624, 40],
    7: [23294460, 58627800, 31433400, 6461620, 6180020, 4047644, 3473184, 224848, 41584],
}


def independent(cards):
    return 7463 - evaluate_cards(*(CARD_NAMES[card] for card in cards))


@pytest.mark.parametrize(("size", "total"), [(5, 2_598_960), (7, 133_784_560)])
def test_counts_every_hand(size, total):
    counts = category_counts(size)
    assert [counts[name] for name in CATEGORIES] == COUNTS[size]
    assert sum(counts.values()) == total


@pytest.mark.parametrize("size", [5, 6, 7])
@pytest.mark.parametrize(
    "deck",
    [range(52), [c for c in range(52) if c % 4 < 2], [*range(16), *range(48, 52)]],
    ids=["whole", "flushes", "pairs and wheels"],
)
def test_agrees_with_phevaluator(size, deck):
    rng = random.Random(size)
    hands = [rng.sample(deck, size) for _ in range(2000)]
    assert [strength(hand) for hand in hands] == [independent(hand) for hand in hands]


@pytest.mark.parametrize("seed", range(6))
def test_a_board_ranks_every_combo(seed):
    board = random.Random(seed).sample(range(0, 52, 1 + seed % 2), 3 + seed % 3)
    expected = [
        0 if set(hole) & set(board) else independent([*hole, *board]) for hole in COMBO_CARDS
    ]
    assert list(strengths(board)) == expected
