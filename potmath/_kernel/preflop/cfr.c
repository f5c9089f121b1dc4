// Discounted CFR before the flop, one seat at a time. A seat's cards block those of each opponent,
// but opponents do not block each other.
#include "preflop.h"

typedef enum { LEARN, FOLLOW, EXPLOIT } Mode;

// What one level of the walk writes.
typedef struct {
  float shares[MOST_OPTIONS][ROW], values[MOST_OPTIONS][ROW], reach[ROW], met[ROW];
} Frame;

// `paid` has what each seat has put in at each point. `store` has, for each point, a row of regrets
// for the action that leads to it and a row of sums of strategies.
typedef struct {
  int32_t seats;
  const Point *points;
  Pot *pots;
  const float *paid, *tables, *together;
  float (*store)[2][ROW];
  Holdings held;
  float met[MOST_SEATS][ROW];
  Mode mode;
  int player;
  bool exact;
  float keep, weight;  // What positive regrets keep, and what this strategy weighs in the average.
  Frame frames[];
} Walk;

static const float TINY = 1e-20f;
// An opponent who comes this way less often than this is taken not to.
static const float LEAST_CHANCE = 1e-7f;
enum { EXACT_EVERY = 12 };  // iterations, for each seat

// Returns the chance that the seat holds any of `reach`.
static float count_met(const float *restrict reach, float *restrict met) {
  enum { WIDE = 16, OTHER_COMBOS = 1225 };
  float holding[WIDE] = {0}, total = 0;  // The combos that hold one given card of each rank.
  for (int row = 0; row < RANKS; row++) {
    float across = 0;
    for (int column = 0; column < RANKS; column++) {
      float weight = reach[row * RANKS + column] * (row < column ? 1 : row > column ? 3 : 1.5f);
      across += weight;
      holding[column] += weight;
    }
    holding[row] += across;
  }
  for (int rank = 0; rank < RANKS; rank++) total += 2 * holding[rank];
  for (int row = 0; row < RANKS; row++)
    for (int column = 0; column < WIDE; column++) {
      int hand = row * RANKS + column;
      met[hand] = (total - holding[row] - holding[column] + reach[hand]) * (1.0f / OTHER_COMBOS);
    }
  for (int hand = STARTS; hand < ROW; hand++) met[hand] = 0;
  return total / COMBOS;
}

// Regret matching, or the average. A hand that has never come here plays by its regrets.
static void find_strategy(const Walk *walk, Point point, bool average, float (*restrict shares)[ROW]) {
  float(*rows)[2][ROW] = walk->store + point.first, total[ROW] = {0}, even[ROW];
  for (int a = 0; a < point.options; a++) {
    EACH_HAND {
      float regret = rows[a][0][h];
      total[h] += shares[a][h] = (regret + __builtin_fabsf(regret)) / 2;
    }
  }
  EACH_HAND {
    even[h] = total[h] < TINY;
    total[h] = 1 / (total[h] + even[h] * point.options);
  }
  for (int a = 0; a < point.options; a++) EACH_HAND shares[a][h] = (shares[a][h] + even[h]) * total[h];
  if (!average) return;
  EACH_HAND total[h] = 0;
  for (int a = 0; a < point.options; a++) {
    EACH_HAND total[h] += shares[a][h] = shares[a][h] * TINY + rows[a][1][h];
  }
  for (int a = 0; a < point.options; a++) EACH_HAND shares[a][h] /= total[h];
}

static void settle(const Walk *walk, int at, float *restrict values) {
  Point point = walk->points[at];
  float paid = walk->paid[at * walk->seats + walk->player], shares[ROW];
  EACH_HAND values[h] = -paid;
  for (int i = 0; point.live >> walk->player & 1 && i < point.pots; i++) {
    Pot *pot = &walk->pots[point.first + i];
    share_pot(walk->tables, walk->together, pot, &walk->held, walk->player, walk->exact, shares);
    EACH_HAND values[h] += pot->chips * shares[h];
  }
  for (int seat = 0; seat < walk->seats; seat++) {
    const float *met = walk->held.met[seat];
    if (seat != walk->player) EACH_HAND values[h] *= met[h];
  }
}

static void visit(Walk *walk, int at, Frame *frame, float chance, bool arrives, float *values);

// Follows one action, and fills the frame's values for it. `chance` is that of the opponents'
// actions so far, and `arrives` is whether any of the player's own hands come here.
static void follow(Walk *walk, Point point, int action, Frame *frame, float chance, bool arrives) {
  int seat = point.player;
  const float *reach = walk->held.reach[seat], *met = walk->held.met[seat];
  EACH_HAND frame->reach[h] = reach[h] * frame->shares[action][h];
  float held = count_met(frame->reach, frame->met);
  if (seat != walk->player) {
    chance *= (frame->met[0] + frame->met[STARTS - 1]) / (met[0] + met[STARTS - 1] + TINY);
    if (chance < LEAST_CHANCE) {
      EACH_HAND frame->values[action][h] = 0;
      return;
    }
  }
  // A multiway pot needs some range for the player, so one that is empty is left as it was.
  if (held > 0) walk->held.reach[seat] = frame->reach, walk->held.met[seat] = frame->met;
  visit(walk, point.first + action, frame + 1, chance, arrives && held > 0, frame->values[action]);
  walk->held.reach[seat] = reach, walk->held.met[seat] = met;
}

static void learn(Walk *walk, Point point, const Frame *frame, bool arrives, const float *values) {
  const float *reach = walk->held.reach[point.player];
  float keep = walk->keep, weight = arrives * walk->weight;
  for (int a = 0; a < point.options; a++) {
    float *restrict regrets = walk->store[point.first + a][0], *restrict sums = regrets + ROW;
    EACH_HAND {
      // A negative regret keeps a half. TINY holds it above the denormal numbers, which are slow.
      float size = __builtin_fabsf(regrets[h]);
      float kept = (regrets[h] + size) * (keep / 2) + (regrets[h] - size) * 0.25f;
      regrets[h] = kept + ((frame->values[a][h] - values[h]) - TINY);
      sums[h] += weight * reach[h] * frame->shares[a][h];
    }
  }
}

static void visit(Walk *walk, int at, Frame *frame, float chance, bool arrives, float *values) {
  Point point = walk->points[at];
  if (!point.options || !(point.live >> walk->player & 1)) {
    settle(walk, at, values);
    return;
  }
  find_strategy(walk, point, walk->mode != LEARN, frame->shares);
  for (int a = 0; a < point.options; a++) follow(walk, point, a, frame, chance, arrives);
  bool is_own = point.player == walk->player;
  EACH_HAND values[h] = is_own && walk->mode == EXPLOIT ? frame->values[0][h] : 0;
  for (int a = 0; a < point.options; a++) {
    const float *after = frame->values[a];
    if (!is_own) EACH_HAND values[h] += after[h];
    else if (walk->mode != EXPLOIT) EACH_HAND values[h] += after[h] * frame->shares[a][h];
    else EACH_HAND values[h] = after[h] > values[h] ? after[h] : values[h];
  }
  if (is_own && walk->mode == LEARN) learn(walk, point, frame, arrives, values);
}

static void hold(Walk *walk, const float *ranges) {
  for (int seat = 0; seat < walk->seats; seat++) {
    count_met(walk->held.reach[seat] = ranges + seat * ROW, walk->met[seat]);
    walk->held.met[seat] = walk->met[seat];
  }
}

// The bytes for a tree whose longest line has `levels` actions.
EXPORT int32_t pm_preflop_size(int32_t levels) { return sizeof(Walk) + levels * sizeof(Frame); }

// `store` is zeroed. Every buffer outlives the walk.
EXPORT void pm_start_preflop(Walk *walk, int32_t seats, int32_t wide, const Point *points,
                             Pot *pots, const float *paid, const float *tables,
                             const float *together, float *store) {
  walk->held.wide = wide;
  walk->seats = seats;
  walk->points = points;
  walk->pots = pots;
  walk->paid = paid;
  walk->tables = tables;
  walk->together = together;
  walk->store = (void *)store;
}

// `ranges` has a row for each seat, here and below.
EXPORT void pm_iterate_preflop(Walk *walk, const float *ranges, int32_t first, int32_t count) {
  float values[ROW];
  hold(walk, ranges);
  walk->mode = LEARN;
  for (int iteration = first; iteration < first + count; iteration++) {
    double t = iteration, grown = (t - 1) * __builtin_sqrt(__builtin_sqrt(t - 1));
    walk->keep = grown / (grown + 1);
    walk->weight = t * t * t * t;
    for (walk->player = 0; walk->player < walk->seats; walk->player++) {
      walk->exact = (iteration + walk->player) % EXACT_EVERY == 0;
      if (walk->points[0].live >> walk->player & 1) visit(walk, 0, walk->frames, 1, true, values);
    }
  }
}

EXPORT void pm_preflop_strategy(const Walk *walk, int32_t at, float *shares) {
  find_strategy(walk, walk->points[at], true, (void *)shares);
}

// Rows for a decision: the chance that each of the player's hands meets the others' ranges, what it
// wins from them, and what it wins after each action.
EXPORT void pm_preflop_values(Walk *walk, const float *ranges, int32_t at, int32_t player,
                              int32_t exploit, float *rows) {
  hold(walk, ranges);
  walk->mode = exploit ? EXPLOIT : FOLLOW;
  walk->player = player;
  walk->exact = true;
  EACH_HAND rows[h] = 1;
  for (int seat = 0; seat < walk->seats; seat++)
    if (seat != player) EACH_HAND rows[h] *= walk->met[seat][h];
  visit(walk, at, walk->frames, 1, true, rows + ROW);
  __builtin_memcpy(rows + 2 * ROW, walk->frames->values, walk->points[at].options * ROW * sizeof *rows);
}
