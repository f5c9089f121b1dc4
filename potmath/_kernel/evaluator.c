// The evaluator's entry points.
#include "evaluator.h"

EXPORT int32_t pm_strength(const uint8_t *cards, int32_t count) {
  return strength_of(hand_of(cards, count));
}

// Every combo's strength with a board of three to five cards, or 0 where the board blocks it.
EXPORT void pm_strengths(const uint8_t *cards, int32_t count, uint16_t *strengths) {
  Hand board = hand_of(cards, count);
  for (int combo = 0; combo < COMBOS; combo++) {
    Hand hole = hole_cards[combo];
    strengths[combo] = hole.mask & board.mask ? 0 : strength_of(join(board, hole));
  }
}

static void count_hands(Hand hand, int below, int cards_left, uint32_t *counts) {
  if (cards_left == 1) {
    for (int card = 0; card < below; card++) counts[strength_of(join(hand, single_cards[card]))]++;
    return;
  }
  for (int card = cards_left - 1; card < below; card++)
    count_hands(join(hand, single_cards[card]), card, cards_left - 1, counts);
}

// Evaluates every hand of `size` cards, and counts those of each strength.
EXPORT void pm_count_strengths(int32_t size, uint32_t *counts) {
  count_hands((Hand){0, 0}, CARDS, size, counts);
}
