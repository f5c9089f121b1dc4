// What folds and showdowns pay each hand, with card removal.
#pragma once

#include "early_showdowns.h"

INLINE Vector at_offset(const Vector *vectors, size_t offset) {
  return *(const Vector *)((char *)vectors + offset * (LANES / 4));
}

// Rows of the opponent's reach go through one sweep, a lane each, with no branch.
static void sweep_river(const Solver *solver, const Scratch *scratch, const River *river,
                             int player, const float **rows) {
  const RiverSide *own = &river->sides[player], *other = &river->sides[!player];
  Vector *lanes = scratch->lanes, *piles = scratch->piles, total = {0};
  const uint16_t(*previous)[2] = (const void *)other->previous;
  const Vector *given[LANES];
  for (int i = 0; i < LANES; i++) given[i] = (const Vector *)rows[i];
  lanes[0] = piles[0] = total;
  Vector *pile = piles + 1;
  for (size_t at = 0, length = other->length / LANES; at < length; at++) {
    Vector across[LANES], reach[LANES];
    for (int i = 0; i < LANES; i++) across[i] = given[i][at];
    transpose(across, reach, 1);
    for (int i = 0; i < LANES; i++, pile += 3, previous++) {
      size_t first = (*previous)[0], second = (*previous)[1];
      lanes[1 + LANES * at + i] = reach[i];
      pile[0] = total += reach[i];
      pile[1] = at_offset(piles, first) + reach[i];
      pile[2] = at_offset(piles, second) + reach[i];
    }
  }
  Vector unblocked[CARDS];  // Two cards' entries add up to the total less what they block.
  for (int card = 0; card < CARDS; card++)
    unblocked[card] = total * 0.5f - at_offset(piles, other->tops[card]);
  Vector *met_rows = (Vector *)scratch->met, *won_rows = (Vector *)scratch->won;
  const Ranked *hand = own->hands;
  int length = own->length / LANES, step = solver->sides[player].stride / LANES;
  for (int at = 0; at < length; at++) {
    Vector met[LANES], won[LANES];
    for (int i = 0; i < LANES; i++, hand++) {
      // The same combo is taken away once for each card, so once too often.
      Vector twin = at_offset(lanes, hand->twin), both[3];
      for (int k = 0; k < 3; k++)
        both[k] = at_offset(piles, hand->weaker[k]) + at_offset(piles, hand->no_stronger[k]);
      met[i] = unblocked[hand->cards[0]] + unblocked[hand->cards[1]] + twin;
      won[i] = (both[0] + twin) - both[1] - both[2];
    }
    transpose(met, met_rows + at, step);
    transpose(won, won_rows + at, step);
  }
}

INLINE void pay(Ending ending, const Vector *met, const Vector *won, Vector *values, int length) {
  if (ending.won)
    for (int i = 0; i < length; i++) values[i] += met[i] * ending.met + won[i] * ending.won;
  else
    for (int i = 0; i < length; i++) values[i] += met[i] * ending.met;
}

// The endings of one round that all meet the same row of the opponent's reach.
typedef struct {
  const Ending *first, *end;
  float *values;
} Lane;

static void pay_lanes(const Pass *pass, Stage stage, const Lane *lanes, const float **rows,
                      int used) {
  const Solver *solver = pass->solver;
  const Scratch *scratch = &pass->scratch;
  int player = pass->player, stride = solver->sides[player].stride, length = stride;
  for (int lane = used; lane < LANES; lane++) rows[lane] = rows[0];
  if (is_river(stage)) {
    const River *river = river_of(solver, stage);
    (used > 4 ? sweep_river : sweep_four)(solver, scratch, river, player, rows);
    length = river->sides[player].length;
  } else {
    count_met(solver, scratch, player, rows);
  }
  for (int lane = 0; lane < used; lane++) {
    float *met = scratch->met + lane * stride, *won = scratch->won + lane * stride;
    bool counted = is_river(stage);
    for (const Ending *ending = lanes[lane].first; ending < lanes[lane].end; ending++) {
      if (ending->won && !counted) count_won(pass, stage, rows[lane], met, won);
      counted |= ending->won != 0;
      Vector *values = (Vector *)(lanes[lane].values + ending->own * stride);
      pay(*ending, (Vector *)met, (Vector *)won, values, length / LANES);
    }
  }
}

// Adds what the endings pay the player to the values of each round of a group.
static void pay_endings(const Pass *pass, const Stage *group, int count) {
  const Solver *solver = pass->solver;
  Lane lanes[LANES];
  const float *rows[LANES];
  int used = 0;
  for (const Stage *stage = group; stage < group + count; stage++) {
    Span span = stage->round->endings[pass->player];
    const Ending *next = solver->endings + span.start, *end = next + span.count;
    while (next < end) {
      const Ending *first = next;
      while (next < end && next->other == first->other) next++;
      lanes[used] = (Lane){first, next, stage->values};
      rows[used] = stage->reach + first->other * solver->sides[!pass->player].stride;
      if (++used < LANES) continue;
      pay_lanes(pass, *group, lanes, rows, used);
      used = 0;
    }
  }
  if (used) pay_lanes(pass, *group, lanes, rows, used);
}
