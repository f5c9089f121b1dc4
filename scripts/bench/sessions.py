"""Judging the first hands of a real session: `python -m scripts.bench.sessions FILE [HANDS]`."""

import resource
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import median

from potmath.histories import read
from potmath.leaks import Report, find_leaks, judge_tasks, tasks_of
from scripts.bench import peers
from scripts.bench.measure import heading, judged, megabytes, row

_HANDS, _MOST_U, _MOST_BYTES, _LEAST_SPEEDUP = 1000, 4500, 400e6, 1.6
_TASKS_A_YARDSTICK = 50


def measure(path: Path, count: int) -> None:
    """Two processes go first, so that they inherit no solve from this one."""
    hands, yardstick = read(path.read_bytes()).hands[:count], peers.yardstick()
    start = time.perf_counter()
    with ProcessPoolExecutor(2) as processes:
        find_leaks(hands, processes)
    shared = time.perf_counter() - start
    parts, units, spent = [], [], Counter[str]()
    start = time.process_time()
    for part in judge_tasks(tasks_of(hands)):
        spent[part.part] += round(1000 * (time.process_time() - start))
        parts.append(part)
        if len(parts) % _TASKS_A_YARDSTICK == 1:
            units.append(yardstick())
        start = time.process_time()
    seconds, report = spent.total() / 1000, Report(parts)
    in_u, most_u = seconds / median(units), _MOST_U * len(hands) / _HANDS
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (
        1 if sys.platform == "darwin" else 1024
    )
    heading("Hands", "Judged", "Time", "Before the flop", "In U", "Target", "Memory", "Two cores")
    row(
        f"{len(hands):,}",
        f"{report.judged:.1%}",
        f"{seconds:.0f} s",
        f"{spent['preflop'] / spent.total():.0%}",
        f"{in_u:,.0f}",
        judged(f"{most_u:,.0f}", in_u <= most_u),
        judged(megabytes(peak), peak <= _MOST_BYTES),
        judged(f"{seconds / shared:.2f}×", seconds / shared >= _LEAST_SPEEDUP),
    )


if __name__ == "__main__":
    measure(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else _HANDS)
