// Folds and showdowns before the river, where hands are kept in the order of their range.
#pragma once

#include "decisions.h"

// For a row of the opponent's reach in each lane, how much of it each of the player's hands can meet.
static void count_met(const Solver *solver, const Scratch *scratch, int player, const float **rows) {
  const Side *own = &solver->sides[player], *other = &solver->sides[!player];
  // Neighbours often hold the same card, so they take turns among sums that can run side by side.
  enum { TURNS = 4 };
  Vector *lanes = scratch->lanes, holding[TURNS][CARDS] = {{{0}}};
  for (int at = 0; at < other->stride; at += LANES) {
    Vector across[LANES];
    for (int i = 0; i < LANES; i++) across[i] = *(const Vector *)(rows[i] + at);
    transpose(across, lanes + at, 1);
    for (int i = 0; i < LANES; i++)
      for (int k = 0; k < 2; k++) holding[i % TURNS][other->cards[at + i][k]] += lanes[at + i];
  }
  Vector twice = {0}, unblocked[CARDS];  // Two cards' entries add up to the total less their own.
  for (int card = 0; card < CARDS; card++) {
    unblocked[card] = (holding[0][card] + holding[1][card]) + (holding[2][card] + holding[3][card]);
    twice += unblocked[card];
  }
  for (int card = 0; card < CARDS; card++) unblocked[card] = twice * 0.25f - unblocked[card];
  for (int at = 0; at < own->stride; at += LANES) {
    Vector met[LANES];
    for (int i = 0; i < LANES; i++) {
      const uint8_t *cards = own->cards[at + i];
      // The same combo is taken away once for each card, so once too often.
      met[i] = unblocked[cards[0]] + unblocked[cards[1]] + lanes[own->twins[at + i]];
    }
    transpose(met, (Vector *)(scratch->met + at), own->stride / LANES);
  }
}

// The opponent's reach as whole numbers, two hands to a word. Pairs of zeros are left out.
typedef struct {
  int count;
  int32_t pairs[MOST_PAIRS];
  uint16_t places[MOST_PAIRS];
} Rounded;

// Rounds `reach` times `scale`, and leaves in `reach` what the rounding lost.
static void round_reach(float *reach, int length, float scale, Rounded *rounded) {
  // Adding and removing this rounds a float to a whole number.
  const float shift = 0x1.8p23f, unit = 1 / scale;
  Mask whole[2 * MOST_PAIRS / LANES];
  for (int at = 0; at < length / LANES; at++) {
    Vector nearest = (((Vector *)reach)[at] * scale + shift) - shift;
    ((Vector *)reach)[at] -= nearest * unit;
    whole[at] = __builtin_convertvector(nearest, Mask);
  }
  int count = 0;
  for (int place = 0; place < length / 2; place++) {
    const uint32_t *two = (uint32_t *)whole + 2 * place;
    uint32_t pair = (two[0] & 0xffff) | two[1] << 16;
    rounded->pairs[count] = pair;
    rounded->places[count] = place;
    count += pair != 0;
  }
  for (; count % 4; count++) rounded->pairs[count] = rounded->places[count] = 0;
  rounded->count = count;
}

// Adds `factor` times the table's product with the reach to `won`. Whole numbers multiply twice as
// fast as floats, and give the same sums in any order.
static void add_product(const int8_t *table, int length, const Rounded *reach, float factor,
                        Vector *won) {
  Mask sums[2 * MOST_PAIRS / LANES];
  __builtin_memset(sums, 0, length * sizeof(int32_t));
  for (int j = 0; j < reach->count; j += 4) {
    const int8_t *rows[4];
    int32_t pairs[4];
    for (int k = 0; k < 4; k++) {
      rows[k] = table + (size_t)2 * length * reach->places[j + k];
      pairs[k] = reach->pairs[j + k];
    }
    for (size_t at = 0; at < (size_t)length / LANES; at++) {
      size_t offset = 2 * LANES * at;
      sums[at] += (times_pair(rows[0] + offset, pairs[0]) + times_pair(rows[1] + offset, pairs[1])) +
                  (times_pair(rows[2] + offset, pairs[2]) + times_pair(rows[3] + offset, pairs[3]));
    }
  }
  for (int at = 0; at < length / LANES; at++)
    won[at] += __builtin_convertvector(sums[at], Vector) * factor;
}

// Halves of pots that each hand wins from `reach`, over all the cards to come.
static void count_won(const Pass *pass, Stage stage, const float *reach, const float *met,
                      float *won) {
  const Solver *solver = pass->solver;
  int length = solver->sides[pass->player].stride, others = solver->sides[!pass->player].stride;
  Vector left[2 * MOST_PAIRS / LANES], peaks = {0};
  for (int at = 0; at < others / LANES; at++) {
    left[at] = ((const Vector *)reach)[at];
    peaks = choose(left[at] > peaks, left[at], peaks);
  }
  float peak = 0;
  for (int i = 0; i < LANES; i++) peak = peaks[i] > peak ? peaks[i] : peak;
  __builtin_memcpy(won, met, length * sizeof(float));
  if (peak < NUDGE) return;
  // Fifteen bits are enough to learn from. A figure that is shown takes a second helping.
  float scale = 32000 / peak, runouts = stage.street == 0 ? 990 : 44;
  for (int helping = pass->mode == LEARN; helping < 2; helping++, scale *= 32000) {
    Rounded rounded;
    round_reach((float *)left, others, scale, &rounded);
    const int8_t *table = table_of(solver, stage.runout->table, pass->player);
    add_product(table, length, &rounded, 1 / (scale * runouts), (Vector *)won);
    if (stage.street > 0) continue;
    table = table_of(solver, stage.runout->table + 1, pass->player);
    add_product(table, length, &rounded, FLOP_RADIX / (scale * runouts), (Vector *)won);
  }
}
