// Moving a row between the order of a range and that of a stage, which on a river is by strength.
#pragma once

#include "lanes.h"

// Adds `chance` of a stage's row to `values`, which is in the order of the range.
INLINE void add_row(const Solver *solver, Stage stage, int player, const float *restrict row,
                    float chance, float *restrict values) {
  const Side *side = &solver->sides[player];
  if (!is_river(stage)) {
    const float *presence = presence_of(solver, stage.runout, player);
    for (int i = 0; i < side->stride; i++) values[i] += row[i] * presence[i] * chance;
    return;
  }
  const RiverSide *ranked = &river_of(solver, stage)->sides[player];
  const uint16_t *order = ranked->order;
  for (int at = 0, length = ranked->length; at < length; at += 4)
    for (int i = at; i < at + 4; i++) values[order[i]] += row[i] * chance;
}

// The reverse: from the order of the range to the stage's.
INLINE void take_row(const Solver *solver, Stage stage, int player, const float *restrict given,
                     float *restrict row) {
  const Side *side = &solver->sides[player];
  if (!is_river(stage)) {
    const float *presence = presence_of(solver, stage.runout, player);
    for (int i = 0; i < side->stride; i++) row[i] = given[i] * presence[i];
    return;
  }
  const RiverSide *ranked = &river_of(solver, stage)->sides[player];
  const uint16_t *order = ranked->order;
  for (int at = 0, length = ranked->length; at < length; at += LANES, order += LANES) {
    Vector gathered;
    for (int i = 0; i < LANES; i++) gathered[i] = given[order[i]];
    *(Vector *)(row + at) = gathered;
  }
}

// Gives hands that suits make alike their mean. That stands in for the cards that were not dealt,
// and keeps rounding from ever parting those hands.
static void even_out(const Solver *solver, Stage stage, int player, float *rows, int count) {
  if (stage.runout->orbits < 0) return;
  const Side *side = &solver->sides[player];
  const uint16_t *leaders = side->leaders + stage.runout->orbits * side->stride;
  float sizes[COMBOS], sums[COMBOS];
  __builtin_memset(sizes, 0, side->count * sizeof(float));
  for (int i = 0; i < side->count; i++) sizes[leaders[i]]++;
  for (; count--; rows += side->stride) {
    __builtin_memset(sums, 0, side->count * sizeof(float));
    for (int i = 0; i < side->count; i++) sums[leaders[i]] += rows[i];
    for (int i = 0; i < side->count; i++) rows[i] = sums[leaders[i]] / sizes[leaders[i]];
  }
}
