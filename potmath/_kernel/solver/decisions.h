// Discounted CFR (Brown and Sandholm, 2019) at one decision, for every hand at once.
#pragma once

#include "storage.h"

typedef enum { LEARN, FOLLOW, EXPLOIT } Mode;

typedef struct {
  const Solver *solver;
  Scratch scratch;
  int player;
  Mode mode;
  // What positive regrets keep, and what this strategy weighs in the average.
  float keep, weight;
} Pass;

static const float NEGATIVE_KEEP = 0.5f;

// Regret matching. A locked decision has its strategy where the regrets would be.
INLINE void current_strategy(Rows rows, int actions, int at, Vector *shares) {
  Vector total = {0};
  for (int a = 0; a < actions; a++) {
    Vector regret = regret_at(rows, a * rows.step + at);
    total += shares[a] = (Vector)((Mask)regret & (regret > 0));
  }
  Vector even = (Vector)((total < NUDGE) & (Mask)((Vector){0} + 1));
  Vector scale = 1 / (total + even * (float)actions);
  for (int a = 0; a < actions; a++) shares[a] = (shares[a] + even) * scale;
}

// A hand that has never come here has no average, and plays by its regrets.
INLINE void average_strategy(Rows rows, int actions, int at, Vector *shares) {
  current_strategy(rows, actions, at, shares);
  if (rows.locked) return;
  Vector total = {0};
  for (int a = 0; a < actions; a++) total += sum_at(rows, a * rows.step + at);
  Vector scale = 1 / (total + NUDGE);
  for (int a = 0; a < actions; a++)
    shares[a] = choose(total > 1e-18f, sum_at(rows, a * rows.step + at) * scale, shares[a]);
}

// The opponent's reach, divided among the actions.
INLINE void split_reach(const Pass *pass, Rows rows, int actions, const Vector *reach,
                        Vector *parts) {
  Mode mode = rows.locked ? FOLLOW : pass->mode;
  Vector shares[MOST_ACTIONS];
  float weight = pass->weight;
  for (int at = 0; mode == LEARN && at < rows.length; at++) {
    current_strategy(rows, actions, at, shares);
    fetch_later(rows, actions, at);
    Vector arriving = reach[at];
    for (int a = 0; a < actions; a++) {
      Vector part = parts[a * rows.step + at] = arriving * shares[a];
      add_to_sum(rows, a * rows.step + at, part * weight);
    }
  }
  for (int at = 0; mode != LEARN && at < rows.length; at++) {
    average_strategy(rows, actions, at, shares);
    for (int a = 0; a < actions; a++) parts[a * rows.step + at] = reach[at] * shares[a];
  }
}

// The player's values, from those of the actions.
INLINE void join_values(const Pass *pass, Rows rows, int actions, const Vector *parts,
                        Vector *values) {
  Mode mode = rows.locked ? FOLLOW : pass->mode;
  Vector shares[MOST_ACTIONS], regrets[MOST_ACTIONS], gains[MOST_ACTIONS];
  Vector keep = (Vector){0} + pass->keep, negative_keep = (Vector){0} + NEGATIVE_KEEP;
  for (int at = 0; mode == LEARN && at < rows.length; at++) {
    current_strategy(rows, actions, at, shares);
    fetch_later(rows, actions, at);
    Vector value = shares[0] * parts[at];
    for (int a = 1; a < actions; a++) value += shares[a] * parts[a * rows.step + at];
    // Everything is read before anything is written, or it would all be read twice.
    for (int a = 0; a < actions; a++) {
      regrets[a] = regret_at(rows, a * rows.step + at);
      gains[a] = parts[a * rows.step + at] - value;
    }
    for (int a = 0; a < actions; a++) {
      Vector kept = regrets[a] * choose(regrets[a] > 0, keep, negative_keep);
      set_regret(rows, a * rows.step + at, kept, gains[a]);
    }
    values[at] += value;
  }
  for (int at = 0; mode == FOLLOW && at < rows.length; at++) {
    average_strategy(rows, actions, at, shares);
    for (int a = 0; a < actions; a++) values[at] += shares[a] * parts[a * rows.step + at];
  }
  for (int at = 0; mode == EXPLOIT && at < rows.length; at++) {
    Vector best = parts[at];
    for (int a = 1; a < actions; a++)
      best = choose(parts[a * rows.step + at] > best, parts[a * rows.step + at], best);
    values[at] += best;
  }
}

// With a constant count of actions and way of storing, the compiler keeps everything in registers.
#define FOR_ACTIONS(function, pass, rows, actions, from, to) \
  ((actions) == 2   ? function(pass, rows, 2, from, to)      \
   : (actions) == 3 ? function(pass, rows, 3, from, to)      \
   : (actions) == 4 ? function(pass, rows, 4, from, to)      \
                    : function(pass, rows, actions, from, to))
#define SPECIALISED(function, pass, rows, ...) \
  (rows.packed ? FOR_ACTIONS(function, pass, stored(rows, true), __VA_ARGS__) \
               : FOR_ACTIONS(function, pass, stored(rows, false), __VA_ARGS__))

INLINE Rows stored(Rows rows, bool packed) {
  rows.packed = packed;
  if (packed) rows.sums = rows.regrets;
  return rows;
}

static void split_decisions(const Pass *pass, Stage stage) {
  Vector *reach = (Vector *)stage.reach;
  Span span = stage.round->decisions[!pass->player];
  for (int i = 0; i < span.count; i++) {
    Decision decision = pass->solver->decisions[span.start + i];
    Rows rows = rows_of(pass->solver, stage, !pass->player, decision);
    SPECIALISED(split_reach, pass, rows, decision.actions, reach + decision.parent * rows.step,
                reach + decision.first * rows.step);
  }
}

static void join_decisions(const Pass *pass, Stage stage) {
  Vector *values = (Vector *)stage.values;
  Span span = stage.round->decisions[pass->player];
  for (int i = span.count; i--;) {
    Decision decision = pass->solver->decisions[span.start + i];
    Rows rows = rows_of(pass->solver, stage, pass->player, decision);
    SPECIALISED(join_values, pass, rows, decision.actions, values + decision.first * rows.step,
                values + decision.parent * rows.step);
  }
}
