"""The solver, from range strings to answer. Its peer is not on PyPI, so time is counted in U."""

from functools import partial

from potmath import calculate
from scripts.bench import peers
from scripts.bench.measure import (
    cpu_seconds,
    heading,
    judged,
    megabytes,
    milliseconds,
    peak_bytes,
    race,
    row,
)
from scripts.bench.workloads import FULL_FLOP, SOLVER, SolverSpot

# Solving a tiny spot first keeps the cost of importing and of the evaluator's tables out.
_WARM = """
from potmath import calculate
calculate("solve", board="2c3c4c5c6c", oop="AA", ip="KK", pot="1", stack="1", bets="1")
"""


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
    peak = peak_bytes(_WARM, f"calculate('solve', **{spot.fields})")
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
