// A pass takes the opponent's reach down each round, and brings one player's counterfactual values
// back up. Its first round is played in three parts, so that threads can share the cards between.
// narrow.c and wide.c each compile this for their width, and NAMED tells their functions apart.
#pragma once

#include "endings.h"
#include "rows.h"

// Given. Rows that a caller passes are in the order of the range, and padded with zeros.
typedef struct {
  int32_t mode, player, iteration;
  Place place;
} Order;

static Pass pass_for(const Solver *solver, const void *workspace, const Order *order) {
  Arena arena = arena_at(workspace);
  // Regrets keep t^1.25 / (t^1.25 + 1). Square roots round alike everywhere, and powers do not.
  double t = order->iteration, past = t > 1 ? t - 1 : 0;
  double grown = past * __builtin_sqrt(__builtin_sqrt(past));
  return (Pass){solver,      lay_out_scratch(&solver->shape, &arena), order->player,
                order->mode, grown / (grown + 1),                     t * t * t * t};
}

INLINE float *row_at(const Pass *pass, float *rows, int player, int sequence) {
  return rows + sequence * pass->solver->sides[player].stride;
}

static void open_round(const Pass *pass, Stage stage, const float *reach) {
  const Solver *solver = pass->solver;
  int own = pass->player, floats = stage.round->sequences[own] * solver->sides[own].stride;
  take_row(solver, stage, !own, reach, stage.reach);
  split_decisions(pass, stage);
  __builtin_memset(stage.values, 0, floats * sizeof(float));
}

static void close_round(const Pass *pass, Stage stage) {
  even_out(pass->solver, stage, pass->player, stage.values, stage.round->sequences[pass->player]);
  join_decisions(pass, stage);
}

// The round where a pass starts, with its rows in the scratch of the thread that leads.
static Stage first_stage(const Pass *lead, const Order *order) {
  Stage stage = stage_at(lead->solver, &order->place);
  stage.reach = lead->scratch.reach[stage.street];
  stage.values = lead->scratch.values[stage.street];
  return stage;
}

// Open rounds on one card, the scratch rows that they take, and where each one's values go.
typedef struct {
  Stage stages[GROUP];
  float *targets[GROUP];
  int count, rows;
} Group;

static void deal_card(const Pass *pass, const Stage *from, int count, int runout, float *by_branch);

static void play_group(const Pass *pass, Group *group) {
  pay_endings(pass, group->stages, group->count);
  for (int next = 0; next < group->stages[0].runout->next.count; next++)
    deal_card(pass, group->stages, group->count, next, 0);
  for (int i = 0; i < group->count; i++) {
    Stage stage = group->stages[i];
    close_round(pass, stage);
    add_row(pass->solver, stage, pass->player, stage.values, stage.runout->chance,
            group->targets[i]);
  }
  group->count = group->rows = 0;
}

// Plays every branch of some rounds on one next card. Each adds to the values of the sequence that
// it follows, or if there is `by_branch`, to its own row of that.
static void deal_card(const Pass *pass, const Stage *from, int count, int runout, float *by_branch) {
  const Solver *solver = pass->solver;
  int own = pass->player;
  Group group;
  group.count = group.rows = 0;
  for (const Stage *end = from + count; from < end; from++) {
    const Branch *branch = &solver->branches[from->round->branches.start];
    Stage stage;
    for (int b = 0; b < from->round->branches.count; b++, branch++) {
      stage = b ? next_branch(solver, stage, branch) : first_branch(solver, *from, runout);
      const int32_t *sequences = stage.round->sequences;
      int rows = sequences[sequences[1] > sequences[0]];
      if (group.count == GROUP || group.rows + rows > group_rows(&solver->shape))
        play_group(pass, &group);
      stage.reach = row_at(pass, pass->scratch.reach[stage.street], !own, group.rows);
      stage.values = row_at(pass, pass->scratch.values[stage.street], own, group.rows);
      open_round(pass, stage, row_at(pass, from->reach, !own, branch->sequences[!own]));
      group.stages[group.count] = stage;
      group.targets[group.count++] = by_branch ? row_at(pass, by_branch, own, b)
                                               : row_at(pass, from->values, own, branch->sequences[own]);
      group.rows += rows;
    }
  }
  if (group.count) play_group(pass, &group);
}

// `reach` is the opponent's at the start of the round. Returns how many cards there are to deal.
EXPORT int32_t NAMED(pm_open)(const Solver *solver, void *lead, const Order *order,
                              const float *reach) {
  Pass pass = pass_for(solver, lead, order);
  Stage stage = first_stage(&pass, order);
  open_round(&pass, stage, reach);
  pay_endings(&pass, &stage, 1);
  return stage.round->branches.count ? stage.runout->next.count : 0;
}

// Deals `count` cards from `first` on. Threads may do so at once, each in its `own` workspace.
EXPORT void NAMED(pm_deal)(const Solver *solver, void *lead, const Order *order, void *own,
                           int32_t first, int32_t count) {
  Pass pass = pass_for(solver, own, order), leading = pass_for(solver, lead, order);
  Stage stage = first_stage(&leading, order);
  size_t floats = stage.round->branches.count * solver->sides[pass.player].stride;
  for (int runout = first; runout < first + count; runout++) {
    float *dealt = leading.scratch.dealt + runout * floats;
    __builtin_memset(dealt, 0, floats * sizeof(float));
    deal_card(&pass, &stage, 1, runout, dealt);
  }
}

// Sums the cards in their order, whoever dealt them. Adds to `values` a row for each of `count`
// sequences from `first`.
EXPORT void NAMED(pm_close)(const Solver *solver, void *lead, const Order *order, int32_t first,
                            int32_t count, float *values) {
  Pass pass = pass_for(solver, lead, order);
  Stage stage = first_stage(&pass, order);
  const Branch *branches = &solver->branches[stage.round->branches.start];
  const Vector *dealt = (Vector *)pass.scratch.dealt;
  float *rows = stage.values;
  int own = pass.player, step = solver->sides[own].stride / LANES;
  for (int runout = 0; runout < stage.runout->next.count; runout++)
    for (int b = 0; b < stage.round->branches.count; b++) {
      Vector *row = (Vector *)row_at(&pass, rows, own, branches[b].sequences[own]);
      for (int at = 0; at < step; at++) row[at] += *dealt++;
    }
  close_round(&pass, stage);
  for (int i = 0; i < count; i++)
    add_row(solver, stage, own, row_at(&pass, rows, own, first + i), 1,
            row_at(&pass, values, own, i));
}

// Whole iterations from `first` on, for a tree too small to be worth a call for each part.
EXPORT void NAMED(pm_iterate)(const Solver *solver, void *lead, const float *first_range,
                              const float *second_range, int32_t first, int32_t count) {
  for (int half = 0; half < 2 * count; half++) {
    Order order = {.mode = LEARN, .player = half % 2, .iteration = first + half / 2};
    int cards = NAMED(pm_open)(solver, lead, &order, half % 2 ? first_range : second_range);
    NAMED(pm_deal)(solver, lead, &order, lead, 0, cards);
    NAMED(pm_close)(solver, lead, &order, 0, 0, 0);
  }
}
