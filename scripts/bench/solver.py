"""The solver, from range strings to answer. Its peer is not on PyPI, so time is counted in U."""

import tracemalloc
from functools import partial

from potmath import calculate
from scripts.bench import peers
from scripts.bench.measure import (
    cpu_seconds,
    heading,
    judged,
    megabytes,
    milliseconds,
    race,
    row,
)
from scripts.bench.workloads import FULL_FLOP, SOLVER, SolverSpot


def run() -> None:
    heading("Spot", "Time", "In U", "Target", "Memory", "Target", "Iterations", "Exploitability")
    for spot in (*SOLVER, FULL_FLOP):
        _measure(spot)


def _measure(spot: SolverSpot) -> None:
    values = {}

    def solve() -> None:
        values.update(calculate("solve", **spot.fields).values)

    if spot.units:
        times = race(partial(cpu_seconds, solve), peers.yardstick())
        seconds, units = times.ours, times.ratio
    else:
        seconds = cpu_seconds(solve)
        units = seconds / peers.yardstick()()
    # The kernel allocates nothing of its own, so Python's count is the whole of it.
    tracemalloc.start()
    solve()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    most = spot.peer_bytes and 2 * spot.peer_bytes
    row(
        spot.name,
        milliseconds(seconds),
        f"{units:,.2f}",
        judged(f"{spot.units}", units <= spot.units) if spot.units else "",
        megabytes(peak),
        judged(megabytes(most), peak <= most) if most else "",
        f"{values['iterations']}",
        f"{values['exploitability']:.2%}",
    )
