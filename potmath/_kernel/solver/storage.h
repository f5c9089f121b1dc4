// A decision's regrets and sums of strategies, as floats or packed into 16 bits each.
//
// A packed word has the regret in its high half: a sign, six bits of exponent and nine of fraction.
// The sum has six and ten. Both stay floating, so a hand that seldom comes here loses no precision.
#pragma once

#include "lanes.h"

typedef struct {
  Vector *regrets, *sums;  // When packed, these are the same words.
  int step, length;        // In vectors.
  int later;               // As in a stage.
  bool packed, locked;
} Rows;

// Holds a shrinking negative regret above the denormal numbers, which are slow.
static const float NUDGE = 1e-25f;
// Packed regrets run from 2^-63 to 2, and sums from 2^6 to 2^70 with the least standing for 0.
static const float REGRET_SCALE = 0x1p-33f, LEAST_REGRET = 0x1p-63f, LEAST_SUM = 0x1p6f;
static const uint32_t SIGN = 1u << 31, LEAST_REGRET_BITS = 64u << 23, LEAST_SUM_BITS = 133u << 23;

INLINE Rows rows_of(const Solver *solver, Stage stage, int player, Decision decision) {
  const Side *sides = solver->sides;
  int first_words = (stage.round->sequences[0] - 1) * sides[0].stride, step = sides[player].stride;
  float *regrets = stage.store + player * first_words + (decision.first - 1) * step;
  int length = is_river(stage) ? river_of(solver, stage)->sides[player].length : step;
  bool packed = is_river(stage) && solver->shape.packed_rivers;
  Vector *sums = (Vector *)(regrets + (packed ? 0 : stage.round->words[0] / 2));
  for (int i = 0; i < solver->lock_count; i++)
    if (solver->locks[i].regrets == regrets)
      return (Rows){
          (Vector *)solver->locks[i].shares, 0, step / LANES, length / LANES, 0, false, true};
  return (Rows){(Vector *)regrets, sums, step / LANES, length / LANES, stage.later, packed, false};
}

// A large store lies outside every cache, so the same rows on the next card are fetched meanwhile.
INLINE void fetch_later(Rows rows, int actions, int at) {
  for (int a = 0; rows.packed && a < actions; a++)
    __builtin_prefetch((float *)(rows.regrets + a * rows.step + at) + rows.later, 0, 2);
}

INLINE Vector regret_at(Rows rows, int at) {
  if (!rows.packed) return rows.regrets[at];
  return (Vector)(((Bits)((Mask)rows.regrets[at] >> 2) & 0x9fffc000) | LEAST_REGRET_BITS);
}

// The regret becomes `kept` plus `gain`.
INLINE void set_regret(Rows rows, int at, Vector kept, Vector gain) {
  if (!rows.packed) {
    rows.regrets[at] = kept + (gain - NUDGE);
    return;
  }
  Bits regret = (Bits)(kept + gain * REGRET_SCALE);
  Bits size = (Bits)((Vector)(regret & ~SIGN) + LEAST_REGRET) + (1 << 13);
  Bits others = (regret & SIGN) | ((Bits)rows.regrets[at] & 0xffff);
  rows.regrets[at] = (Vector)((size << 2 & 0x7fff0000) | others);
}

INLINE Bits packed_sum_at(Rows rows, int at) {
  return (((Bits)rows.sums[at] & 0xffff) << 13) + LEAST_SUM_BITS;
}

INLINE Vector sum_at(Rows rows, int at) {
  if (!rows.packed) return rows.sums[at];
  return (Vector)packed_sum_at(rows, at) - LEAST_SUM;
}

INLINE void add_to_sum(Rows rows, int at, Vector more) {
  if (!rows.packed) {
    rows.sums[at] += more;
    return;
  }
  Bits before = packed_sum_at(rows, at), growth = (Bits)((Vector)before + more) - before;
  rows.sums[at] = (Vector)((Bits)rows.sums[at] + ((growth + (1 << 12)) >> 13));
}
