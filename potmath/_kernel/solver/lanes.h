// Vectors of LANES floats. No sum runs across lanes, so every width gives the same bits.
#pragma once

#include "solver.h"

typedef float Vector __attribute__((vector_size(4 * LANES), may_alias));
typedef int32_t Mask __attribute__((vector_size(4 * LANES), may_alias));
typedef uint32_t Bits __attribute__((vector_size(4 * LANES), may_alias));
typedef int16_t Shorts __attribute__((vector_size(4 * LANES)));

#ifdef __clang__
#define SHUFFLE(a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define SHUFFLE(a, b, ...) __builtin_shuffle(a, b, (Mask){__VA_ARGS__})
#endif

// The same shuffle within each group of four lanes, where 4 to 7 name the lanes of `b`.
#if LANES == 4
#define WITHIN_FOURS(a, b, ...) SHUFFLE(a, b, __VA_ARGS__)
#else
#define LOW(i) (i) / 4 * 8 + (i) % 4
#define WITHIN_FOURS(a, b, i, j, k, l) \
  SHUFFLE(a, b, LOW(i), LOW(j), LOW(k), LOW(l), LOW(i) + 4, LOW(j) + 4, LOW(k) + 4, LOW(l) + 4)
#endif

INLINE Vector choose(Mask mask, Vector yes, Vector no) {
  return (Vector)(((Mask)yes & mask) | ((Mask)no & ~mask));
}

INLINE void transpose_fours(const Vector *in, Vector *out, int step) {
  Vector low01 = WITHIN_FOURS(in[0], in[1], 0, 4, 1, 5),
         high01 = WITHIN_FOURS(in[0], in[1], 2, 6, 3, 7);
  Vector low23 = WITHIN_FOURS(in[2], in[3], 0, 4, 1, 5),
         high23 = WITHIN_FOURS(in[2], in[3], 2, 6, 3, 7);
  out[0] = WITHIN_FOURS(low01, low23, 0, 1, 4, 5);
  out[step] = WITHIN_FOURS(low01, low23, 2, 3, 6, 7);
  out[2 * step] = WITHIN_FOURS(high01, high23, 0, 1, 4, 5);
  out[3 * step] = WITHIN_FOURS(high01, high23, 2, 3, 6, 7);
}

INLINE void transpose(const Vector *in, Vector *out, int step) {
#if LANES == 4
  transpose_fours(in, out, step);
#else
  Vector fours[8];
  transpose_fours(in, fours, 1);
  transpose_fours(in + 4, fours + 4, 1);
  for (int i = 0; i < 4; i++) {
    out[i * step] = SHUFFLE(fours[i], fours[i + 4], 0, 1, 2, 3, 8, 9, 10, 11);
    out[(i + 4) * step] = SHUFFLE(fours[i], fours[i + 4], 4, 5, 6, 7, 12, 13, 14, 15);
  }
#endif
}

// For each lane, its two bytes times the two 16-bit halves of `pair`, added up.
INLINE Mask times_pair(const int8_t *bytes, int32_t pair) {
  Shorts wide, factors = (Shorts)((Mask){0} + pair);
  for (int i = 0; i < 2 * LANES; i++) wide[i] = bytes[i];
#if LANES == 8
  return __builtin_ia32_pmaddwd256(wide, factors);
#elif defined(__SSE2__)
  return __builtin_ia32_pmaddwd128(wide, factors);
#elif defined(__wasm_simd128__)
  return __builtin_wasm_dot_s_i32x4_i16x8(wide, factors);
#else
  Mask sums;
  for (int i = 0; i < LANES; i++) sums[i] = wide[2 * i] * factors[0] + wide[2 * i + 1] * factors[1];
  return sums;
#endif
}
