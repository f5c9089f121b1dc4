"""Judging with no page to do it: for the command and the library, and for the example."""

import os
import signal
import sys
from collections.abc import Iterator, Sequence
from importlib import import_module

from potmath._app.calculators.leaks.session import Session
from potmath.histories import read
from potmath.leaks import Task, judge_steps, judge_tasks

_FEW_HANDS = 50  # are judged sooner than processes start and solve the same spots again


def judge_here(session: Session, processes: int | None) -> Iterator[None]:
    """Adds each missing verdict to the session, pausing often."""
    missing = session.verdicts.missing(session.wanted)
    hands = {key: hand for key, (_, hand) in session.pasted.items()}
    for key in {key for keys in missing.values() for key in keys} - hands.keys():
        [hands[key]] = read(session.kept.waiting[key]).hands
        yield
    tasks = [Task(hands[key], part) for part, keys in missing.items() for key in keys]
    if processes is None:
        processes = 1 if len(hands) < _FEW_HANDS else os.cpu_count() or 1
    if processes > 1 and len(tasks) > 1 and sys.platform != "emscripten":
        yield from _in_processes(session, tasks, min(processes, len(tasks)))
        return
    for task in tasks:
        steps = judge_steps(task)
        try:
            while True:
                next(steps)
                yield
        except StopIteration as end:
            session.verdicts.add(end.value)
            yield


def _in_processes(session: Session, tasks: Sequence[Task], processes: int) -> Iterator[None]:
    # An import statement would have the site's build ship the whole of multiprocessing.
    executor = import_module("concurrent.futures").ProcessPoolExecutor(
        processes,
        # Ctrl+C reaches them all, and is for this one to answer.
        initializer=signal.signal,
        initargs=(signal.SIGINT, signal.SIG_IGN),
    )
    try:
        for judged in judge_tasks(tasks, executor):
            session.verdicts.add(judged)
            yield
    finally:
        executor.shutdown(cancel_futures=True)
