// Laying out the solver's tables, and ranking hands on every board that its tree reaches.
#include "solver.h"

static void lay_out(Solver *solver, Arena *arena) {
  const Shape *shape = &solver->shape;
  for (int player = 0; player < 2; player++) {
    Side *side = &solver->sides[player];
    side->count = shape->counts[player];
    side->stride = stride_of(side->count);
    side->cards = take(arena, side->stride * sizeof *side->cards);
    side->presence = take(arena, shape->early_runouts * side->stride * sizeof(float));
    side->twins = take(arena, side->stride * sizeof(uint16_t));
    side->leaders = take(arena, shape->orbits * side->stride * sizeof(uint16_t));
  }
  size_t matchups = solver->sides[0].stride * solver->sides[1].stride;
  solver->tables = take(arena, 2 * matchups * shape->tables);
  solver->counts = take(arena, shape->tables ? matchups * sizeof(int16_t) : 0);
  solver->rivers = take(arena, shape->rivers * sizeof(River));
  for (int i = 0; i < 2 * shape->rivers; i++) {
    int stride = solver->sides[i % 2].stride;
    RiverSide side = {0};
    side.order = take(arena, stride * sizeof *side.order);
    side.previous = take(arena, stride * sizeof *side.previous);
    side.hands = take(arena, stride * sizeof *side.hands);
    if (arena->base) solver->rivers[i / 2].sides[i % 2] = side;
  }
}

INLINE int of_rank(Hand cards, int card) {
  return __builtin_popcountll(cards.mask & 0x0001000100010001ull << card / SUITS);
}

void find_strengths(const Side *side, Hand five, int shared, uint16_t *strengths) {
  Board board = board_of(five);
  uint64_t sharing = shared < 0 ? 0 : single_cards[shared].mask;
  for (int i = 0; i < side->count; i++) {
    Hand hole = hole_cards[side->combos[i]];
    bool blocked = hole.mask & five.mask & ~sharing;
    if (hole.mask & sharing) blocked |= of_rank(five, shared) + of_rank(hole, shared) > SUITS;
    strengths[i] = blocked ? 0 : strength_on(board, hole);
  }
  for (int i = side->count; i < side->stride; i++) strengths[i] = 0;
}

// A radix sort of the live hands, weakest first. Returns how many there are.
static int sort_hands(const Side *side, const uint16_t *strengths, uint16_t *order) {
  enum { DIGITS = 128 };
  uint16_t by_low[COMBOS], lows[DIGITS + 1] = {0}, highs[DIGITS + 1] = {0};
  for (int i = 0; i < side->count; i++) {
    lows[strengths[i] % DIGITS + 1] += !!strengths[i];
    highs[strengths[i] / DIGITS + 1] += !!strengths[i];
  }
  for (int i = 0; i < DIGITS; i++) {
    lows[i + 1] += lows[i];
    highs[i + 1] += highs[i];
  }
  int live = lows[DIGITS];
  for (int i = 0; i < side->count; i++)
    if (strengths[i]) by_low[lows[strengths[i] % DIGITS]++] = i;
  for (int i = 0; i < live; i++) order[highs[strengths[by_low[i]] / DIGITS]++] = by_low[i];
  for (int i = live; i < side->stride; i++) order[i] = side->count;
  return live;
}

INLINE uint16_t pile_of(int hand, int which) { return (1 + 3 * hand + which) * QUAD_BYTES; }

// Walks up both ranges at once, noting the opponent's piles below and level with each own hand.
static void find_piles(Ranked *hands, const uint16_t *own, int own_count, const RiverSide *other,
                       const uint16_t *others, int other_count, bool with_ties) {
  uint16_t tops[CARDS] = {0};
  for (int i = 0, j = 0; i < own_count; i++) {
    for (; j < other_count && others[j] < own[i] + with_ties; j++)
      for (int k = 0; k < 2; k++) tops[other->hands[j].cards[k]] = pile_of(j, k + 1);
    uint16_t *piles = with_ties ? hands[i].no_stronger : hands[i].weaker;
    piles[0] = j ? pile_of(j - 1, 0) : 0;
    for (int k = 0; k < 2; k++) piles[k + 1] = tops[hands[i].cards[k]];
  }
}

static void rank_river(const Solver *solver, Hand five, int shared, River *river) {
  uint16_t strengths[COMBOS], sorted[2][COMBOS], places[2][COMBOS] = {{0}};
  int live[2];
  for (int player = 0; player < 2; player++) {
    const Side *side = &solver->sides[player];
    RiverSide *ranked = &river->sides[player];
    find_strengths(side, five, shared, strengths);
    live[player] = sort_hands(side, strengths, ranked->order);
    ranked->length = (live[player] + WIDEST - 1) / WIDEST * WIDEST;
    for (int i = 0; i < live[player]; i++) {
      sorted[player][i] = strengths[ranked->order[i]];
      places[player][ranked->order[i]] = (i + 1) * QUAD_BYTES;
      for (int k = 0; k < 2; k++) {
        int card = ranked->hands[i].cards[k] = combo_cards[side->combos[ranked->order[i]]][k];
        ranked->previous[i][k] = ranked->tops[card];
        ranked->tops[card] = pile_of(i, k + 1);
      }
    }
  }
  for (int player = 0; player < 2; player++) {
    RiverSide *ranked = &river->sides[player];
    for (int i = 0; i < live[player]; i++)
      ranked->hands[i].twin = places[!player][solver->sides[player].twins[ranked->order[i]]];
    for (int ties = 0; ties < 2; ties++)
      find_piles(ranked->hands, sorted[player], live[player], &river->sides[!player],
                 sorted[!player], live[!player], ties);
  }
}

static float presence(const Solver *solver, Hand hole, Hand cards, int shared) {
  if (shared < 0) return !(hole.mask & cards.mask);
  return 1 - of_rank(hole, shared) / (float)(SUITS - of_rank(solver->board, shared));
}

static void prepare(Solver *solver, const Runout *runout, Hand cards, int shared, int street) {
  if (street == STREETS - 1) {
    // A turn and a river in either order make the same board, which is ranked once.
    River *river = &solver->rivers[runout->table];
    if (!river->sides[0].length && !river->sides[1].length) rank_river(solver, cards, shared, river);
    return;
  }
  for (int player = 0; player < 2; player++) {
    const Side *side = &solver->sides[player];
    for (int i = 0; i < side->count; i++)
      presence_of(solver, runout, player)[i] =
          presence(solver, hole_cards[side->combos[i]], cards, shared);
  }
  if (runout->table >= 0) fill_tables(solver, cards, shared, street, runout->table);
  for (int i = 0; i < runout->next.count; i++) {
    const Runout *next = &solver->runouts[runout->next.start + i];
    if (solver->shape.by_rank && street == 0) shared = next->card;
    prepare(solver, next, join(cards, single_cards[next->card]), shared, street + 1);
  }
}

// The lowest combo that swaps within each family of suits can make of this one.
static int lowest_alike(int combo, const uint8_t *families) {
  int high = combo_cards[combo][0], low = combo_cards[combo][1], lowest = combo;
  for (int first = 0; first < SUITS; first++)
    for (int second = 0; second < SUITS; second++) {
      if (families[first] != families[high % SUITS] || families[second] != families[low % SUITS])
        continue;
      if ((first == second) != (high % SUITS == low % SUITS)) continue;
      int alike = combo_of(high - high % SUITS + first, low - low % SUITS + second);
      if (alike < lowest) lowest = alike;
    }
  return lowest;
}

static void link_hands(Solver *solver, int player, const uint8_t *families) {
  const Side *side = &solver->sides[player], *other = &solver->sides[!player];
  uint16_t places[COMBOS];
  for (int combo = 0; combo < COMBOS; combo++) places[combo] = side->count;
  for (int i = 0; i < side->count; i++) places[side->combos[i]] = i;
  for (int i = 0; i < other->stride; i++)
    other->twins[i] = i < other->count ? places[other->combos[i]] : side->count;
  for (int i = 0; i < side->count; i++)
    for (int k = 0; k < 2; k++) side->cards[i][k] = combo_cards[side->combos[i]][k];
  for (int orbits = 0; orbits < solver->shape.orbits; orbits++, families += SUITS)
    for (int i = 0; i < side->count; i++)
      side->leaders[orbits * side->stride + i] = places[lowest_alike(side->combos[i], families)];
}

EXPORT int32_t pm_solver_size(const Shape *shape) {
  Solver solver = {.shape = *shape};
  Arena arena = {0, 0};
  lay_out(&solver, &arena);
  return sizeof(Solver) + 64 + arena.used;
}

EXPORT double pm_scratch_size(const Shape *shape) {
  Arena arena = {0, 0};
  lay_out_scratch(shape, &arena);
  return 64 + arena.used;
}

// `solver` and `store` are zeroed, and `store` is aligned to 64 bytes. `combos` has one range after
// the other, and none holds a board card. `families` numbers the four suits for each grouping,
// alike where they are interchangeable. Every buffer outlives the solver.
EXPORT void pm_start_solver(Solver *solver, const Shape *shape, const uint8_t *board,
                            const uint8_t *families, const uint16_t *combos, const Round *rounds,
                            const Decision *decisions, const Ending *endings,
                            const Branch *branches, const Runout *runouts, float *store) {
  solver->shape = *shape;
  solver->rounds = rounds;
  solver->decisions = decisions;
  solver->endings = endings;
  solver->branches = branches;
  solver->runouts = runouts;
  solver->store = store;
  solver->board = hand_of(board, shape->board_count);
  Arena arena = arena_at(solver + 1);
  lay_out(solver, &arena);
  solver->sides[0].combos = combos;
  solver->sides[1].combos = combos + shape->counts[0];
  for (int player = 0; player < 2; player++) link_hands(solver, player, families);
  prepare(solver, runouts, solver->board, -1, shape->board_count - 3);
}

// Forgets what was learnt, and the locks.
EXPORT void pm_forget(Solver *solver, int32_t words) {
  __builtin_memset(solver->store, 0, (size_t)words * sizeof(float));
  solver->lock_count = 0;
}
