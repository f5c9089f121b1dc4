"""The solver before the flop, from a game to its first decision's figures."""

import tracemalloc
from functools import partial

from potmath.betting import Rake
from potmath.play import Stakes
from potmath.preflop_solver import PreflopGame, solve_preflop
from scripts.bench import peers
from scripts.bench.measure import cpu_seconds, heading, judged, megabytes, milliseconds, race, row

_RAKE, _ANTES = Rake(0.05, 0.6), Stakes(big_blind_ante=1)
# Each game, and its target in U.
_GAMES = {
    "Heads-up, 100 bb": (PreflopGame([100] * 2), 25),
    "Six seats, 100 bb, raked": (PreflopGame([100] * 6, rake=_RAKE), 250),
    "Six seats, unequal stacks": (PreflopGame([130, 85, 100, 40, 210, 95], _ANTES), 250),
    "Nine seats, 40 bb, antes": (PreflopGame([40] * 9, _ANTES), None),
}
_ROUNDS = 3


def run() -> None:
    heading("Game", "Time", "In U", "Target", "Memory", "Deviation, bb")
    tracemalloc.start()
    solve_preflop(PreflopGame([100] * 2))
    tables, _ = tracemalloc.get_traced_memory()  # which every later solve shares
    tracemalloc.stop()
    for name, (game, units) in _GAMES.items():
        times = race(partial(cpu_seconds, partial(solve_preflop, game)), peers.yardstick(), _ROUNDS)
        tracemalloc.start()
        deviation = solve_preflop(game).deviation
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        target = judged(f"{units}", times.ratio <= units) if units else ""
        figures = milliseconds(times.ours), f"{times.ratio:.1f}", target, megabytes(tables + peak)
        row(name, *figures, f"{deviation:.4f}")
