// Tables of what one starting hand takes from another. preflop.h describes them.
#include "preflop.h"

// `chances` is by opposing hand, then met, won or tied, then own hand.
INLINE float met_of(const double *chances, int own, int other) {
  return chances[3 * STARTS * other + own];
}

INLINE float equity_of(const double *chances, int own, int other) {
  const double *at = chances + 3 * STARTS * other + own;
  return (at[STARTS] + at[2 * STARTS] / 2) / at[0];
}

EXPORT void pm_fill_showdowns(const double *chances, float *tables) {
  for (int other = 0; other < STARTS; other++)
    for (int own = 0; own < STARTS; own++)
      tables[other * ROW + own] = met_of(chances, own, other) * equity_of(chances, own, other);
}

INLINE float dot(const float *one, const float *other, int count) {
  float sum = 0;
  for (int i = 0; i < count; i++) sum += one[i] * other[i];
  return sum;
}

// Each hand has `all` traits, of which the first `main` also act on each other. The formula, and
// the order of its `weights`, are in preflop_solver/_model.py.
EXPORT void pm_fill_flops(const double *chances, const float *traits, int32_t all, int32_t main,
                          const float *weights, int32_t depth, int32_t role, float *tables) {
  const float *slopes = weights + 2 * all, *pairs = slopes + 2 * main, *curve = pairs + main * main;
  float *first = tables + table_at(depth, role, false), *second = first + TABLE;
  float bonus[2][STARTS], slope[2][STARTS], against[STARTS];
  for (int seat = 0; seat < 2; seat++)
    for (int hand = 0; hand < STARTS; hand++) {
      bonus[seat][hand] = dot(traits + hand * all, weights + seat * all, all);
      slope[seat][hand] = dot(traits + hand * all, slopes + seat * main, main);
    }
  for (int own = 0; own < STARTS; own++) {
    for (int k = 0; k < main; k++) against[k] = dot(traits + own * all, pairs + k * main, main);
    for (int other = 0; other < STARTS; other++) {
      float equity = equity_of(chances, own, other), edge = equity - 0.5f;
      float share = equity + bonus[0][own] + bonus[1][other] +
                    dot(traits + other * all, against, main) +
                    edge * (slope[0][own] + slope[1][other] + edge * (curve[0] + edge * curve[1]));
      first[other * ROW + own] = met_of(chances, own, other) * share;
      second[own * ROW + other] = met_of(chances, other, own) * (1 - share);
    }
  }
}
