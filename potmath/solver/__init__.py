"""A heads-up solver for the flop, turn and river, over weighted ranges with card removal."""

import os
import sys
from collections import deque
from collections.abc import Iterator, Sequence

from potmath._numbers import any_numbers
from potmath.errors import InputError
from potmath.play import Action
from potmath.solver._gain import Gain
from potmath.solver._game import Game, Later, Lock, read_locks
from potmath.solver._limits import MEMORY_LIMIT, tree_for
from potmath.solver._node import Node
from potmath.solver._solution import Solution, begin
from potmath.solver._tree import Tuning

__all__ = [
    "MEMORY_LIMIT",
    "Action",
    "Gain",
    "Game",
    "Later",
    "Lock",
    "Node",
    "Solution",
    "memory_needed",
    "read_locks",
    "solve",
    "solve_steps",
]

_LEAST_TARGET = 1e-5
_MOST_THREADS = 64
_USUAL_THREADS = 8


def solve(
    game: Game, target: float = 0.005, locks: Sequence[Lock] = (), *, threads: int | None = None
) -> Solution:
    """Solve until exploitability is at most `target`, a share of the pot, or for 20,000 iterations.

    A large tree is shared among `threads`, by default one a processor, up to eight. The answer is
    the same for any number. A browser has only one.

    >>> game = Game("Ks7h2d9c3s", "AA, 65s", "QQ", pot=100, stack=100, bets="100%")
    >>> fold, call = solve(game, target=0.0001).node("bet 100").frequencies
    >>> round(fold, 2)
    0.5

    Raises:
        InputError: If the spot cannot be played, or needs more than `MEMORY_LIMIT`.
    """
    return deque(solve_steps(game, target, locks, threads=threads), maxlen=1).pop()


@any_numbers
def solve_steps(
    game: Game, target: float = 0.005, locks: Sequence[Lock] = (), *, threads: int | None = None
) -> Iterator[Solution]:
    """The same as `solve`, pausing often. Stop whenever you like, and keep what it has so far."""
    _require_target(target)
    solution = begin(game, target, locks, _thread_count(threads), Tuning())
    for _ in solution._run(locks):
        yield solution
    yield solution


@any_numbers
def memory_needed(game: Game, target: float = 0.005, locks: Sequence[Lock] = ()) -> int:
    """The bytes that solving would take. Nothing large is allocated to find out."""
    _require_target(target)
    return tree_for(game, target, locks, Tuning()).layout.memory


def _require_target(target: float) -> None:
    if not _LEAST_TARGET <= target <= 1:
        raise InputError(
            f"It must be from 0.001% to 100% of the pot, not {100 * target:g}%.", "target"
        )


def _thread_count(wanted: int | None) -> int:
    if wanted is not None and wanted not in range(1, _MOST_THREADS + 1):
        raise InputError(f"It must be from 1 to {_MOST_THREADS}, not {wanted}.", "threads")
    if sys.platform == "emscripten":
        return 1
    return int(wanted or min(os.cpu_count() or 1, _USUAL_THREADS))
