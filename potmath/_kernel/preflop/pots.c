// What each hand takes of one pot. Two players' shares come straight from a table.
#include "preflop.h"

static const float TINY = 1e-20f;

// Adds up a multiple of four rows, each times its weight.
INLINE void add_rows(const float **rows, const float *weights, int count, float *restrict sums) {
  EACH_HAND sums[h] = 0;
  for (int i = 0; i < count; i += 4) {
    const float *a = rows[i], *b = rows[i + 1], *c = rows[i + 2], *d = rows[i + 3], *w = weights + i;
    EACH_HAND sums[h] += (w[0] * a[h] + w[1] * b[h]) + (w[2] * c[h] + w[3] * d[h]);
  }
}

#ifdef __x86_64__
__attribute__((target("avx2")))
#endif
static void add_rows_wide(const float **rows, const float *weights, int count, float *restrict sums) {
  add_rows(rows, weights, count, sums);
}

// Each hand's mean share against one seat.
static void against(const float *table, const Holdings *held, int seat, float *restrict shares) {
  const float *reach = held->reach[seat], *met = held->met[seat], *rows[STARTS + 3];
  float weights[STARTS + 3];
  int count = 0;
  for (int other = 0; other < STARTS; other++) {
    rows[count] = table + other * ROW;
    weights[count] = reach[other];
    count += reach[other] > 0;
  }
  for (; count % 4; count++) rows[count] = table, weights[count] = 0;
  if (held->wide) add_rows_wide(rows, weights, count, shares);
  else add_rows(rows, weights, count, shares);
  EACH_HAND shares[h] /= met[h] + TINY;
}

// For the seats at two places in a pot.
static const float *table_between(const float *tables, const Pot *pot, int own, int other) {
  int first = pot->seats[own < other ? own : other], second = pot->seats[own < other ? other : own];
  int role = (pot->is_steal ? FIRST_STOLE : FIRST_RAISED) + (pot->raiser == second);
  if (pot->raiser != first && pot->raiser != second) role = NEITHER_RAISED;
  return tables + table_at(pot->depth, role, own > other);
}

// Equity against all comes from that against each. What betting changes against one opponent counts
// as often as the others are beaten, but each of them for a half at most.
static void share_among_many(const float *tables, const float *together, const Pot *pot,
                             const Holdings *held, float (*equities)[ROW], int own,
                             float *restrict shares) {
  float changes[ROW] = {0}, beaten[ROW], alone[ROW];
  EACH_HAND shares[h] = beaten[h] = 1;
  for (int other = 0; other < pot->count; other++) {
    if (other == own) continue;
    const float *equity = equities[other];
    EACH_HAND {
      float spreads = __builtin_fabsf(shares[h] * (1 - shares[h]) * equity[h] * (1 - equity[h]));
      shares[h] = shares[h] * equity[h] + together[h] * __builtin_sqrtf(spreads);
    }
    if (!pot->depth) continue;
    against(table_between(tables, pot, own, other), held, pot->seats[other], alone);
    EACH_HAND {
      float half = (equity[h] + 0.5f - __builtin_fabsf(equity[h] - 0.5f)) / 2;
      changes[h] = changes[h] * half + (alone[h] - equity[h]) * beaten[h];
      beaten[h] *= half;
    }
  }
  EACH_HAND shares[h] += changes[h];
}

static float mean_share(const Pot *pot, const Holdings *held, int own, const float *shares) {
  float weights[ROW], taken = 0, total = TINY;
  EACH_HAND weights[h] = held->reach[pot->seats[own]][h];
  for (int other = 0; other < pot->count; other++) {
    const float *met = held->met[pot->seats[other]];
    // Dividing by one hand's keeps the product of many small chances from vanishing.
    float scale = 1 / (met[STARTS - 1] + met[0] + TINY);
    if (other != own) EACH_HAND weights[h] *= met[h] * scale;
  }
  for (int hand = 0; hand < STARTS; hand++) {
    if (!weights[hand]) continue;
    float weight = weights[hand] * combos_of_start(hand);
    taken += weight * shares[hand];
    total += weight;
  }
  return taken / total;
}

void share_pot(const float *tables, const float *together, Pot *pot, const Holdings *held,
               int player, bool exact, float *shares) {
  int own = 0;
  while (own < pot->count && pot->seats[own] != player) own++;
  if (own == pot->count || pot->count == 1) {
    EACH_HAND shares[h] = own < pot->count;
    return;
  }
  if (pot->count == 2) {
    against(table_between(tables, pot, own, !own), held, pot->seats[!own], shares);
    return;
  }
  float equities[MOST_SEATS][ROW], theirs[ROW];
  exact |= !pot->whole;
  for (int at = 0; at < pot->count; at++)
    if (exact || at != own) against(tables, held, pot->seats[at], equities[at]);
  share_among_many(tables, together, pot, held, equities, own, shares);
  if (exact) pot->whole = mean_share(pot, held, own, shares);
  for (int at = 0; exact && at < pot->count; at++) {
    if (at == own) continue;
    share_among_many(tables, together, pot, held, equities, at, theirs);
    pot->whole += mean_share(pot, held, at, theirs);
  }
  // The estimate is scaled so that the players take the whole pot between them, and no more.
  float scale = pot->whole > 0.5f ? 1 / pot->whole : 1;
  EACH_HAND shares[h] *= scale;
}
