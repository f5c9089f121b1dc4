// Builds the evaluator's tables from the rules of poker, once, as the library loads.
#include "evaluator.h"

Hand single_cards[CARDS];
Hand hole_cards[COMBOS];
uint8_t combo_cards[COMBOS][2];
uint16_t pattern_columns[LOW_KEYS];
uint32_t pattern_rows[HIGH_KEYS];
int16_t board_pattern_rows[HIGH_KEYS];
uint16_t pattern_strengths[PATTERNS];
uint16_t flush_strengths[RANK_SETS];

enum { HIGH_CARD, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH };

// A score orders hands as a strength does, but with gaps: a category, then 12 bits within it.
enum { SCORES = (STRAIGHT_FLUSH + 1) << 12, MOST_CARDS = 7, MOST_HALVES = 3200 };

// Part of a rank pattern. Bits 16 * n onwards of `held` are the ranks held more than n times.
typedef struct {
  uint64_t held;
  uint32_t key;
} Half;

// The halves of n cards are items[starts[n]] up to items[starts[n + 1]].
typedef struct {
  Half items[MOST_HALVES];
  int starts[MOST_CARDS + 2];
  int count;
} Halves;

static uint8_t set_sizes[RANK_SETS];
static uint16_t set_orders[RANK_SETS];  // A set's place among the sets of its size.

static int top_rank(uint32_t ranks) { return 31 - __builtin_clz(ranks); }

static uint32_t best_ranks(uint32_t ranks, int count) {
  while (set_sizes[ranks] > count) ranks &= ranks - 1;
  return ranks;
}

static int kickers(uint32_t ranks, int count) { return set_orders[best_ranks(ranks, count)]; }

static int score(int category, int order) { return category << 12 | order; }

// One bit for the bottom of each straight. The ace is copied below the deuce.
static uint32_t straights(uint32_t ranks) {
  uint32_t run = ranks << 1 | ranks >> (RANKS - 1);
  return run & run >> 1 & run >> 2 & run >> 3 & run >> 4;
}

static int flush_score(uint32_t ranks) {
  if (straights(ranks)) return score(STRAIGHT_FLUSH, top_rank(straights(ranks)));
  return score(FLUSH, kickers(ranks, 5));
}

static int pattern_score(uint64_t held) {
  uint32_t ranks = (uint16_t)held, pairs = (uint16_t)(held >> 16);
  uint32_t trips = (uint16_t)(held >> 32), quads = held >> 48;
  if (quads) return score(QUADS, top_rank(quads) * RANKS + top_rank(ranks ^ quads));
  if (trips && set_sizes[pairs] > 1) {
    int three = top_rank(trips);
    return score(FULL_HOUSE, three * RANKS + top_rank(pairs ^ 1u << three));
  }
  if (straights(ranks)) return score(STRAIGHT, top_rank(straights(ranks)));
  if (trips) return score(TRIPS, top_rank(trips) * 78 + kickers(ranks ^ trips, 2));
  if (set_sizes[pairs] > 1) {
    uint32_t both = best_ranks(pairs, 2);
    return score(TWO_PAIR, set_orders[both] * RANKS + top_rank(ranks ^ both));
  }
  if (pairs) return score(PAIR, top_rank(pairs) * 286 + kickers(ranks ^ pairs, 3));
  return score(HIGH_CARD, kickers(ranks, 5));
}

static void build_cards(void) {
  uint32_t key = 1;
  for (int rank = 0; rank < RANKS; rank++, key *= 5) {
    if (rank == LOW_RANKS) key = 1 << LOW_BITS;
    for (int suit = 0; suit < SUITS; suit++)
      single_cards[rank * SUITS + suit] =
          (Hand){key + (1ull << (32 + 4 * suit)), 1ull << (16 * suit + rank)};
  }
  for (int high = 0, combo = 0; high < CARDS; high++)
    for (int low = 0; low < high; low++, combo++) {
      hole_cards[combo] = join(single_cards[high], single_cards[low]);
      combo_cards[combo][0] = high;
      combo_cards[combo][1] = low;
    }
}

static void build_rank_sets(void) {
  int seen[RANKS + 1] = {0};
  for (uint32_t ranks = 1; ranks < RANK_SETS; ranks++) {
    set_sizes[ranks] = set_sizes[ranks & (ranks - 1)] + 1;
    set_orders[ranks] = seen[set_sizes[ranks]]++;
    if (set_sizes[ranks] >= 5 && set_sizes[ranks] <= MOST_CARDS)
      flush_strengths[ranks] = flush_score(ranks);
  }
}

static void extend_half(Halves *halves, Half half, int rank, int end, int cards_left) {
  if (!cards_left) {
    halves->items[halves->count++] = half;
    return;
  }
  if (rank == end) return;
  for (int copies = 0;; copies++) {
    extend_half(halves, half, rank + 1, end, cards_left - copies);
    if (copies == SUITS || copies == cards_left) return;
    half.held |= 1ull << (16 * copies + rank);
    half.key += (uint32_t)single_cards[rank * SUITS].key;
  }
}

static void list_halves(Halves *halves, int first_rank, int end) {
  for (int cards = 0; cards <= MOST_CARDS; cards++) {
    extend_half(halves, (Half){0, 0}, first_rank, end, cards);
    halves->starts[cards + 1] = halves->count;
  }
}

// Low halves are ordered by size, so those that fit beside a high half make one unbroken row.
static void build_patterns(void) {
  static Halves lows, highs;
  list_halves(&lows, 0, LOW_RANKS);
  list_halves(&highs, LOW_RANKS, RANKS);
  for (int i = 0; i < lows.count; i++) pattern_columns[lows.items[i].key] = i;

  int row = 0, board_row = 0;
  for (int cards = 0; cards <= MOST_CARDS; cards++)
    for (int i = highs.starts[cards]; i < highs.starts[cards + 1]; i++) {
      Half high = highs.items[i];
      int first = cards < 5 ? lows.starts[5 - cards] : 0, end = lows.starts[MOST_CARDS + 1 - cards];
      for (int column = first; column < end; column++)
        pattern_strengths[row + column] = pattern_score(high.held | lows.items[column].held);
      pattern_rows[high.key >> LOW_BITS] = row;
      row += end;
      if (cards > BOARD_CARDS) continue;
      board_pattern_rows[high.key >> LOW_BITS] = board_row - first;
      board_row += lows.starts[BOARD_CARDS + 1 - cards] - first;
    }
}

static void turn_scores_into_strengths(void) {
  static uint16_t strengths[SCORES];
  for (int i = 0; i < PATTERNS; i++) strengths[pattern_strengths[i]] = 1;
  for (int i = 0; i < RANK_SETS; i++) strengths[flush_strengths[i]] = 1;
  for (int i = 0, next = 0; i < SCORES; i++)
    if (strengths[i]) strengths[i] = next++;
  for (int i = 0; i < PATTERNS; i++) pattern_strengths[i] = strengths[pattern_strengths[i]];
  for (int i = 0; i < RANK_SETS; i++) flush_strengths[i] = strengths[flush_strengths[i]];
}

EXPORT void pm_build_tables(void) {
  if (single_cards[0].mask) return;  // A reloaded Python module finds the library still open.
  build_cards();
  build_rank_sets();
  build_patterns();
  turn_scores_into_strengths();
}
