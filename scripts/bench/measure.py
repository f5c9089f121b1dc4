"""Timing, memory, and the rows they are reported in."""

import subprocess
import sys
import time
from collections.abc import Callable
from statistics import median
from typing import NamedTuple

ROUNDS = 9
_LEAST_SECONDS = 0.02

_PEAK = """
import resource, sys
{imports}
before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
{statement}
unit = 1 if sys.platform == "darwin" else 1024
print((resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before) * unit)
"""


class Race(NamedTuple):
    """Median seconds of each side, and the median of the rounds' ratios of ours to theirs."""

    ours: float
    theirs: float
    ratio: float


def cpu_seconds(work: Callable[[], object]) -> float:
    """One call's CPU time. Short calls are repeated until the clock can resolve them."""
    start, calls = time.process_time(), 0
    while not calls or time.process_time() - start < _LEAST_SECONDS:
        work()
        calls += 1
    return (time.process_time() - start) / calls


def race(ours: Callable[[], float], theirs: Callable[[], float], rounds: int = ROUNDS) -> Race:
    """Each side times itself. They take turns, so that a drifting machine slows both alike."""
    ours()
    times = [(ours(), theirs()) for _ in range(rounds)]
    return Race(
        median(own for own, _ in times),
        median(other for _, other in times),
        median(own / other for own, other in times),
    )


def peak_bytes(imports: str, statement: str) -> int:
    """How far `statement` raises a new process's peak resident memory."""
    script = _PEAK.format(imports=imports, statement=statement)
    # A forked child starts from its parent's peak, so a small shell goes in between.
    command = ["sh", "-c", '"$0" -c "$1"; exit $?', sys.executable, script]
    return int(subprocess.run(command, capture_output=True, check=True).stdout)


def milliseconds(seconds: float) -> str:
    return f"{1000 * seconds:,.{0 if seconds >= 0.1 else 1 if seconds >= 0.002 else 2}f} ms"


def megabytes(size: float) -> str:
    return f"{size / 1e6:,.{0 if size >= 1e8 else 1 if size >= 1e6 else 2}f} MB"


def judged(target: str, met: bool) -> str:
    return target if met else f"{target}: **missed**"


def heading(*columns: str) -> None:
    row(*columns)
    print("|---" * len(columns) + "|")


def row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)
