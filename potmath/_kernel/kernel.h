// What every file of the kernel shares. The kernel is freestanding: it calls no libc, allocates
// nothing, and keeps no state but tables that are written once.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef _WIN32
#define EXPORT __declspec(dllexport)
#else
#define EXPORT __attribute__((visibility("default")))
#endif

// On a shared table, this saves each use a detour through the dynamic linker's offsets.
#ifdef _WIN32
#define INTERNAL
#else
#define INTERNAL __attribute__((visibility("hidden")))
#endif

#define INLINE static inline __attribute__((always_inline))

// A card is rank * 4 + suit. A combo is high * (high - 1) / 2 + low, for cards high > low.
enum { RANKS = 13, SUITS = 4, CARDS = 52, COMBOS = 1326, BOARD_CARDS = 5 };

INLINE int combo_of(int a, int b) { return a > b ? a * (a - 1) / 2 + b : b * (b - 1) / 2 + a; }
