// The game before the flop, over the 169 starting hands in the order of their grid. A row has one
// float for each. __init__.py builds what is marked "given".
#pragma once

#include "../kernel.h"

enum { STARTS = RANKS * RANKS, ROW = 176, TABLE = STARTS * ROW, MOST_SEATS = 10, MOST_OPTIONS = 4 };

// Who raised last, of two players who see a flop. A steal is made with a much wider range.
enum { FIRST_RAISED, SECOND_RAISED, NEITHER_RAISED, FIRST_STOLE, SECOND_STOLE, ROLES };

// Given. A decision has `options` children from `first` on. An end has none, and `pots` from
// `first` on. `live` has a bit for each seat that is still in.
typedef struct {
  int32_t player, options, first, pots, live;
} Point;

// Given. Chips that some seats play for, listed in the order that they act after the flop. A `depth`
// of 0 is a showdown, and any other names the tables for the stacks that are left.
typedef struct {
  float chips;
  int32_t depth, raiser, is_steal, count;
  uint8_t seats[12];
  float whole;  // Not given: what the estimates of a multiway pot last added up to.
} Pot;

// A table has a row for each opposing hand: the chance that each hand meets it, times the share of
// the pot that it then takes. The first is for showdowns.
INLINE size_t table_at(int depth, int role, bool in_position) {
  return depth ? (size_t)(1 + 2 * (ROLES * (depth - 1) + role) + in_position) * TABLE : 0;
}

// What each seat holds: the `reach` of each hand, and the chance, `met`, that it holds any of that
// when another seat has each hand.
typedef struct {
  const float *reach[MOST_SEATS], *met[MOST_SEATS];
  bool wide;  // Whether the processor has AVX2.
} Holdings;

#define EACH_HAND for (int h = 0; h < ROW; h++)

INLINE int combos_of_start(int hand) {
  return hand / RANKS == hand % RANKS ? 6 : hand / RANKS < hand % RANKS ? 4 : 12;
}

// Each of the player's hands' mean share of a pot. `together` is how far each hand's wins against
// different opponents come on the same boards. Unless it is `exact`, the pot's last `whole` will do.
INTERNAL void share_pot(const float *tables, const float *together, Pot *pot, const Holdings *held,
                        int player, bool exact, float *shares);
