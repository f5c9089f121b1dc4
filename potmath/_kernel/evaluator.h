// The hand evaluator. A strength runs from 1 to 7,462, and the higher one wins.
//
//   Hand cards = hand_of(board_cards, 5);
//   Board board = board_of(cards);
//   if (!(hole_cards[combo].mask & cards.mask)) strength = strength_on(board, hole_cards[combo]);
#pragma once

#include "kernel.h"

enum { STRENGTHS = 7463, RANK_SETS = 1 << RANKS, BOARD_PATTERNS = 6175 };

// A rank key counts each rank in base 5: deuce to eight in its low bits, nine to ace above.
enum { LOW_RANKS = 7, LOW_BITS = 17, LOW_KEYS = 78125, HIGH_KEYS = 15625, PATTERNS = 76155 };

// Up to seven cards. Joining two hands is two additions.
typedef struct {
  uint64_t key;   // The rank key, and from bit 32 a four-bit count of each suit.
  uint64_t mask;  // Bit 16 * suit + rank of each card.
} Hand;

// Five cards, ready to meet many holdings. Only the board's longest suit can make a flush.
typedef struct {
  uint32_t key;
  uint32_t suited_ranks;
  uint32_t suit_shift;
} Board;

extern INTERNAL Hand single_cards[CARDS];
extern INTERNAL Hand hole_cards[COMBOS];
extern INTERNAL uint8_t combo_cards[COMBOS][2];  // The higher card first.

// A minimal perfect hash of rank keys: the high half picks a row, the low half a column.
extern INTERNAL uint16_t pattern_columns[LOW_KEYS];
extern INTERNAL uint32_t pattern_rows[HIGH_KEYS];
extern INTERNAL int16_t board_pattern_rows[HIGH_KEYS];
extern INTERNAL uint16_t pattern_strengths[PATTERNS];
extern INTERNAL uint16_t flush_strengths[RANK_SETS];  // 0 for fewer than five ranks.

INLINE Hand join(Hand a, Hand b) { return (Hand){a.key + b.key, a.mask + b.mask}; }

INLINE Hand hand_of(const uint8_t *cards, int count) {
  Hand hand = {0, 0};
  for (int i = 0; i < count; i++) hand = join(hand, single_cards[cards[i]]);
  return hand;
}

INLINE uint32_t ranks_in_suit(uint64_t mask, int suit) {
  return (mask >> 16 * suit) & (RANK_SETS - 1);
}

INLINE uint32_t pattern_column(uint32_t key) { return pattern_columns[key % (1u << LOW_BITS)]; }

// The strength of five to seven cards if suits did not count.
INLINE uint32_t rank_strength(uint32_t key) {
  return pattern_strengths[pattern_rows[key >> LOW_BITS] + pattern_column(key)];
}

// Numbers the rank keys of exactly five cards from 0 to BOARD_PATTERNS - 1.
INLINE int board_pattern(uint32_t key) {
  return board_pattern_rows[key >> LOW_BITS] + (int)pattern_column(key);
}

INLINE Board board_of(Hand five) {
  // Adding 5 carries a count of three or more into its top bit. With none, any suit will do.
  uint32_t long_suit = ((uint32_t)(five.key >> 32) + 0x5555) & 0x8888;
  int suit = __builtin_ctz(long_suit | 0x8000) / 4;
  return (Board){(uint32_t)five.key, ranks_in_suit(five.mask, suit), 16 * suit};
}

// The strength of two cards that are not on the board. It has no branch to mispredict.
INLINE uint32_t strength_on(Board board, Hand hole) {
  uint32_t plain = rank_strength(board.key + (uint32_t)hole.key);
  uint32_t flush = flush_strengths[board.suited_ranks | (uint16_t)(hole.mask >> board.suit_shift)];
  return flush > plain ? flush : plain;
}

// The strength of five to seven cards.
INLINE uint32_t strength_of(Hand hand) {
  uint32_t flush = ((uint32_t)(hand.key >> 32) + 0x3333) & 0x8888;
  if (flush) return flush_strengths[ranks_in_suit(hand.mask, __builtin_ctz(flush) / 4)];
  return rank_strength((uint32_t)hand.key);
}

// The same combo with each suit s changed to suits[s].
INLINE int relabelled(int combo, const uint8_t *suits) {
  int high = combo_cards[combo][0], low = combo_cards[combo][1];
  return combo_of(high - high % SUITS + suits[high % SUITS],
                  low - low % SUITS + suits[low % SUITS]);
}
