// Counting who wins each matchup over all the cards to come. solver.h describes the tables.
#include "solver.h"

enum { BATCH = 4, ROW = 2 * MOST_PAIRS };  // Runouts are counted a few at a time.

// A blocked hand has a `low` that beats nothing, and a `high` that nothing beats.
typedef struct {
  int16_t low[2][BATCH][ROW], high[2][BATCH][ROW];
  int count;
} Batch;

static void count_batch(const Solver *solver, Batch *batch) {
  int16_t *restrict counts = solver->counts;
  int stride = solver->sides[1].stride;
  for (int i = 0; i < solver->sides[0].count; i++, counts += stride) {
    int16_t low[BATCH], high[BATCH];
    for (int k = 0; k < BATCH; k++) {
      low[k] = k < batch->count ? batch->low[0][k][i] : 0;
      high[k] = k < batch->count ? batch->high[0][k][i] : STRENGTHS;
    }
    for (int j = 0; j < stride; j++) {
      int16_t net = counts[j];
      for (int k = 0; k < BATCH; k++)
        net += (low[k] > batch->high[1][k][j]) - (batch->low[1][k][j] > high[k]);
      counts[j] = net;
    }
  }
  batch->count = 0;
}

static void add_runout(const Solver *solver, Hand five, int shared, Batch *batch) {
  for (int player = 0; player < 2; player++) {
    int16_t *low = batch->low[player][batch->count], *high = batch->high[player][batch->count];
    find_strengths(&solver->sides[player], five, shared, (uint16_t *)low);
    for (int i = 0; i < solver->sides[player].stride; i++) high[i] = low[i] ? low[i] : STRENGTHS;
  }
  if (++batch->count == BATCH) count_batch(solver, batch);
}

static void count_runouts(const Solver *solver, Hand cards, int shared, int street) {
  Batch batch = {0};
  for (int high = 0; high < CARDS; high++) {
    if (cards.mask & single_cards[high].mask) continue;
    Hand more = join(cards, single_cards[high]);
    if (street == 1) add_runout(solver, more, shared, &batch);
    for (int low = 0; street == 0 && low < high; low++)
      if (!(more.mask & single_cards[low].mask))
        add_runout(solver, join(more, single_cards[low]), shared, &batch);
  }
  if (batch.count) count_batch(solver, &batch);
}

// Writes each count, divided by `unit` and within `radix`, to both players' copies of a table.
INLINE void store_counts(const Solver *solver, int table, int unit, int radix) {
  int rows = solver->sides[0].stride, columns = solver->sides[1].stride;
  int8_t *first = table_of(solver, table, 0), *second = table_of(solver, table, 1);
  for (int i = 0; i < rows; i += 2)
    for (int j = 0; j < columns; j += 2)
      for (int row = 0; row < 2; row++)
        for (int column = 0; column < 2; column++) {
          int8_t net = solver->counts[(i + row) * columns + j + column] / unit % radix;
          first[j * rows + 2 * (i + row) + column] = net;
          second[i * columns + 2 * (j + column) + row] = -net;
        }
}

void fill_tables(const Solver *solver, Hand cards, int shared, int street, int table) {
  const Side *first = &solver->sides[0], *second = &solver->sides[1];
  int16_t *counts = solver->counts;
  __builtin_memset(counts, 0, first->stride * second->stride * sizeof *counts);
  count_runouts(solver, cards, shared, street);
  // Two hands that share a card never meet.
  uint16_t holders[CARDS][CARDS], held[CARDS] = {0};
  for (int j = 0; j < second->count; j++)
    for (int k = 0; k < 2; k++) holders[second->cards[j][k]][held[second->cards[j][k]]++] = j;
  for (int i = 0; i < first->count; i++, counts += second->stride)
    for (int k = 0; k < 2; k++)
      for (int n = 0; n < held[first->cards[i][k]]; n++) counts[holders[first->cards[i][k]][n]] = 0;
  if (street > 0) {
    store_counts(solver, table, 1, 1 << 16);
  } else {
    store_counts(solver, table, 1, FLOP_RADIX);
    store_counts(solver, table + 1, FLOP_RADIX, 1 << 16);
  }
}
