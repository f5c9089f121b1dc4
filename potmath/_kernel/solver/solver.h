// The solver's data. A round is one street's betting, and each player's choices in it are numbered
// as sequences: 0 is "has not acted yet", and every action has its own. One round serves all cards.
// A row holds one float for each of a player's hands. _layout.py builds what is marked "given".
#pragma once

#include "../evaluator.h"

enum { MOST_ACTIONS = 10, MOST_LOCKS = 256, STREETS = 3, WIDEST = 8, QUAD_BYTES = 16 };
enum { MOST_PAIRS = (COMBOS / WIDEST + 1) * WIDEST / 2, FLOP_RADIX = 32 };

// Given. After sequence `parent`, the player picks one of `actions` sequences from `first` on.
typedef struct {
  int32_t parent, first, actions;
} Decision;

// Given. A fold or a showdown. A hand gets `met` for each opposing hand that it can meet, and `won`
// again for each half of a pot that it wins. Endings are sorted by `other`.
typedef struct {
  int32_t own, other;
  float met, won;
} Ending;

// Given. The betting is closed, and `round` follows the next card.
typedef struct {
  int32_t sequences[2], round;
} Branch;

typedef struct {
  int32_t start, count;
} Span;

// Given. Its store has a row of regrets for each action, and as many sums of strategies. After
// those come the stores of its branches, for one next card after another. `words` has the 32-bit
// words that it takes itself, for each next card, and for each card after that.
typedef struct {
  int32_t sequences[2];
  Span decisions[2], endings[2], branches;
  int32_t words[STREETS];
} Round;

// Given. A board that the tree reaches; the first is the solve's own. Cards that suits make alike
// share one runout, whose `chance` is that of them all.
typedef struct {
  int32_t card;
  float chance;
  Span next;
  int32_t table;   // Which river, or before the river which showdown table. A flop has two.
  int32_t orbits;  // Which grouping of hands that suits make alike, or -1.
} Runout;

// Given. `widest_deal` is the most branches times next cards of any round.
//
// With `by_rank`, a turn stands for every card of its rank, so it blocks no hand. A hand meets it less
// often for each card of that rank that it holds, and one that holds the very card gains no suit.
typedef struct {
  int32_t board_count, counts[2], sequences, widest_deal;
  int32_t tables, early_runouts, rivers, orbits, packed_rivers, by_rank;
} Shape;

// One hand on a river, where hands are kept in order of strength. Each has three piles: the reach
// up to it of all hands, and of those that hold either of its cards. Piles go by the byte offsets
// that they have with four lanes.
typedef struct {
  uint16_t weaker[3], no_stronger[3];  // The opponent's piles that end there.
  uint16_t twin;                       // The offset of the opponent's same combo.
  uint8_t cards[2];
} Ranked;

typedef struct {
  int32_t length;           // The live hands, padded to whole vectors.
  uint16_t *order;          // Each one's place in the range.
  uint16_t (*previous)[2];  // The piles that its cards' piles build on.
  Ranked *hands;
  uint16_t tops[CARDS];  // Each card's last pile.
} RiverSide;

typedef struct {
  RiverSide sides[2];
} River;

// A range. Rows are padded past `count` to `stride`, with at least one hand that is never held.
typedef struct {
  int32_t count, stride;
  const uint16_t *combos;
  uint8_t (*cards)[2];
  float *presence;  // A row for each runout before the river: how much of each hand meets it.
  uint16_t *twins;    // The same combo's place in the other range, or the padding's.
  uint16_t *leaders;  // For each grouping, the place of one hand in each hand's orbit.
} Side;

// A decision whose strategy is fixed. `regrets` says which.
typedef struct {
  const float *regrets;
  float *shares;
} Lock;

typedef struct {
  Shape shape;
  const Round *rounds;
  const Decision *decisions;
  const Ending *endings;
  const Branch *branches;
  const Runout *runouts;
  float *store;
  Hand board;
  Side sides[2];
  River *rivers;
  // Showdown tables: the runouts that each hand wins from each opposing hand, less those it loses.
  // Each player has a copy, with a row for each pair of opposing hands. A flop's counts pass a byte,
  // so its second table has their multiples of FLOP_RADIX.
  int8_t *tables;
  int16_t *counts;  // Room to add one up.
  int32_t lock_count;
  Lock locks[MOST_LOCKS];
} Solver;

// What one thread writes while it works.
typedef struct {
  float *reach[STREETS], *values[STREETS];  // A row for each sequence of a group.
  float *met, *won;                         // A row for each lane.
  void *lanes, *piles;
  float *dealt;  // A row of values for each next card and branch.
} Scratch;

// One round on one board.
typedef struct {
  const Round *round;
  const Runout *runout;
  float *store;
  Hand cards;
  int street;  // The flop is 0.
  int later;   // The words from its store to that of the same round on the next card.
  float *reach, *values;  // Its rows in the scratch, once it is opened.
} Stage;

// Given. The way to a stage: for each card dealt, a branch and one of the next runouts.
typedef struct {
  int32_t depth;
  struct {
    int32_t branch, runout;
  } steps[2];
} Place;

typedef struct {
  uintptr_t base;
  size_t used;
} Arena;

INLINE Arena arena_at(const void *memory) { return (Arena){((uintptr_t)memory + 63) / 64 * 64, 0}; }

// With no memory behind the arena, this only measures.
INLINE void *take(Arena *arena, size_t bytes) {
  uintptr_t place = arena->base + arena->used;
  arena->used += (bytes + 31) / 32 * 32;
  return (void *)place;
}

INLINE int stride_of(int count) { return (count / WIDEST + 1) * WIDEST; }

// Rounds on the same card are played in groups, so that their showdowns fill the lanes of a sweep.
enum { GROUP = 16, GROUP_ROWS = 48 };

INLINE int group_rows(const Shape *shape) {
  return !shape->widest_deal ? 0 : shape->sequences > GROUP_ROWS ? shape->sequences : GROUP_ROWS;
}

INLINE Scratch lay_out_scratch(const Shape *shape, Arena *arena) {
  size_t hands = stride_of(shape->counts[shape->counts[1] > shape->counts[0]]);
  size_t row = hands * sizeof(float);
  Scratch scratch = {0};
  for (int street = shape->board_count - 3; street < STREETS; street++) {
    int rows = street == shape->board_count - 3 ? shape->sequences : group_rows(shape);
    scratch.reach[street] = take(arena, rows * row);
    scratch.values[street] = take(arena, rows * row);
  }
  scratch.met = take(arena, WIDEST * row);
  scratch.won = take(arena, WIDEST * row);
  scratch.lanes = take(arena, (hands + 1) * WIDEST * sizeof(float));
  scratch.piles = take(arena, (3 * hands + 1) * WIDEST * sizeof(float));
  scratch.dealt = take(arena, shape->widest_deal * row);
  return scratch;
}

INLINE bool is_river(Stage stage) { return stage.street == STREETS - 1; }

INLINE const River *river_of(const Solver *solver, Stage stage) {
  return &solver->rivers[stage.runout->table];
}

INLINE int8_t *table_of(const Solver *solver, int table, int player) {
  return solver->tables +
         (size_t)(2 * table + player) * solver->sides[0].stride * solver->sides[1].stride;
}

INLINE float *presence_of(const Solver *solver, const Runout *runout, int player) {
  const Side *side = &solver->sides[player];
  return side->presence + (runout - solver->runouts) * side->stride;
}

// The stage of a round's first branch on one of its next runouts.
INLINE Stage first_branch(const Solver *solver, Stage from, int runout) {
  const Runout *first = &solver->runouts[from.runout->next.start], *next = first + runout;
  const int32_t *words = from.round->words;
  size_t earlier_cards = next->next.start - first->next.start;
  size_t offset = words[0] + (size_t)runout * words[1] + earlier_cards * words[2];
  const Round *round = &solver->rounds[solver->branches[from.round->branches.start].round];
  Hand cards = join(from.cards, single_cards[next->card]);
  return (Stage){round, next, from.store + offset, cards, from.street + 1, words[1], 0, 0};
}

// The stage of `branch`, from that of the branch before it on the same runout.
INLINE Stage next_branch(const Solver *solver, Stage stage, const Branch *branch) {
  stage.store += stage.round->words[0] + (size_t)stage.runout->next.count * stage.round->words[1];
  stage.round = &solver->rounds[branch->round];
  return stage;
}

INLINE Stage stage_at(const Solver *solver, const Place *place) {
  int street = solver->shape.board_count - 3;
  Stage stage = {solver->rounds, solver->runouts, solver->store, solver->board, street, 0, 0, 0};
  for (int i = 0; i < place->depth; i++) {
    const Branch *branches = &solver->branches[stage.round->branches.start];
    stage = first_branch(solver, stage, place->steps[i].runout);
    for (int b = 1; b <= place->steps[i].branch; b++)
      stage = next_branch(solver, stage, branches + b);
  }
  return stage;
}

// Sweeps up to four rows of reach, which is quicker than leaving half of eight lanes empty.
INTERNAL void sweep_four(const Solver *solver, const Scratch *scratch, const River *river,
                              int player, const float **rows);

// Each hand's strength on a board: 0 for one that the board blocks, and for the padding.
// `shared` is the turn if that stands for its rank, and otherwise -1.
INTERNAL void find_strengths(const Side *side, Hand five, int shared, uint16_t *strengths);

// Fills the showdown table of a flop or a turn.
INTERNAL void fill_tables(const Solver *solver, Hand cards, int shared, int street, int table);
