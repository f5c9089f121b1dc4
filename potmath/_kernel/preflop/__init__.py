"""Bindings for the solver before the flop. preflop.h explains the tree's parts."""

import struct
from array import array
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple, TypeAlias

from potmath._kernel.loader import INT, POINTER, bind, workspace, zeros
from potmath._kernel.solver import has_wide_vectors

__all__ = ["ROLES", "STARTS", "ByStart", "Point", "Pot", "Tables", "Walk"]

ByStart: TypeAlias = Sequence[float]  # A figure for each starting hand.

STARTS, ROLES = 169, 5
_ROW = 176

_fill_showdowns = bind("pm_fill_showdowns", None, POINTER, POINTER)
_fill_flops = bind("pm_fill_flops", None, POINTER, POINTER, INT, INT, POINTER, INT, INT, POINTER)
_size = bind("pm_preflop_size", INT, INT)
_start = bind("pm_start_preflop", None, POINTER, INT, INT, *[POINTER] * 6)
_iterate = bind("pm_iterate_preflop", None, POINTER, POINTER, INT, INT)
_strategy = bind("pm_preflop_strategy", None, POINTER, INT, POINTER)
_values = bind("pm_preflop_values", None, POINTER, POINTER, INT, INT, INT, POINTER)


class Point(NamedTuple):
    player: int
    options: int
    first: int
    pots: int
    live: int


class Pot(NamedTuple):
    chips: float
    depth: int
    raiser: int
    is_steal: bool
    seats: Sequence[int]


class Tables:
    """Room for the tables of `depths` depths. That for showdowns is filled at once."""

    def __init__(self, chances: "array[float]", together: ByStart, depths: int) -> None:
        self._chances, self.together = chances, _rows([together])
        self.floats = zeros("f", (1 + 2 * ROLES * depths) * STARTS * _ROW)
        _fill_showdowns(chances, self.floats)

    def fill(
        self, depth: int, role: int, traits: "array[float]", main: int, weights: Sequence[float]
    ) -> None:
        count = len(traits) // STARTS
        _fill_flops(
            self._chances, traits, count, main, array("f", weights), depth, role, self.floats
        )


class Walk:
    """One tree's regrets and strategies. `ranges` always has one for each seat."""

    def __init__(
        self,
        points: Sequence[Point],
        pots: Sequence[Pot],
        paid: Sequence[float],
        levels: int,
        tables: Tables,
    ) -> None:
        self._points = points
        packed = (struct.pack("fiiii12s4x", *p[:4], len(p.seats), bytes(p.seats)) for p in pots)
        self._buffers = (
            array("i", chain.from_iterable(points)),
            array("i", b"".join(packed)),
            array("f", paid),
            tables.floats,
            tables.together,
            zeros("f", 2 * _ROW * len(points)),
        )
        self._walk = workspace(_size(levels + 1))
        _start(self._walk, len(paid) // len(points), has_wide_vectors(), *self._buffers)

    def iterate(self, ranges: Sequence[ByStart], first: int, count: int) -> None:
        _iterate(self._walk, _rows(ranges), first, count)

    def strategy(self, point: int) -> list[ByStart]:
        rows = zeros("f", self._points[point].options * _ROW)
        _strategy(self._walk, point, rows)
        return _split(rows)

    def values(
        self, ranges: Sequence[ByStart], point: int, player: int, *, exploit: bool
    ) -> list[ByStart]:
        """The rows that `pm_preflop_values` describes."""
        rows = zeros("f", (2 + self._points[point].options) * _ROW)
        _values(self._walk, _rows(ranges), point, player, exploit, rows)
        return _split(rows)


def _rows(figures: Sequence[ByStart]) -> "array[float]":
    rows, padding = array("f"), zeros("f", _ROW - STARTS)
    for row in figures:
        rows += array("f", row) + padding
    return rows


def _split(rows: "array[float]") -> list[ByStart]:
    return [rows[start : start + STARTS] for start in range(0, len(rows), _ROW)]
