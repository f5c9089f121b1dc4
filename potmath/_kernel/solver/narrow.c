// The passes in four lanes, which every processor has, and reading and locking a strategy.
#define LANES 4
#define NAMED(name) name##_narrow
#include "passes.h"

void sweep_four(const Solver *solver, const Scratch *scratch, const River *river, int player,
                     const float **rows) {
  sweep_river(solver, scratch, river, player, rows);
}

// Adds the average strategy to `strategy`, a row for each action.
EXPORT void pm_strategy(const Solver *solver, const Place *place, int32_t player,
                        const Decision *decision, float *strategy) {
  Stage stage = stage_at(solver, place);
  Rows rows = rows_of(solver, stage, player, *decision);
  Vector shares[MOST_ACTIONS], row[(COMBOS + WIDEST) / LANES];
  for (int a = 0; a < decision->actions; a++, strategy += rows.step * LANES) {
    for (int at = 0; at < rows.length; at++) {
      average_strategy(rows, decision->actions, at, shares);
      row[at] = shares[a];
    }
    add_row(solver, stage, player, (float *)row, 1, strategy);
  }
}

// `room` is zeroed, outlives the solver, and holds the strategy with 64 bytes to spare.
// Returns false if there are too many locks.
EXPORT int32_t pm_lock(Solver *solver, const Place *place, int32_t player, const Decision *decision,
                       const float *strategy, void *room) {
  Stage stage = stage_at(solver, place);
  Rows rows = rows_of(solver, stage, player, *decision);
  float *shares = (float *)(rows.locked ? (uintptr_t)rows.regrets : arena_at(room).base);
  if (!rows.locked && solver->lock_count == MOST_LOCKS) return false;
  if (!rows.locked) solver->locks[solver->lock_count++] = (Lock){(float *)rows.regrets, shares};
  for (int a = 0, stride = rows.step * LANES; a < decision->actions; a++)
    take_row(solver, stage, player, strategy + a * stride, shares + a * stride);
  even_out(solver, stage, player, shares, decision->actions);
  return true;
}
