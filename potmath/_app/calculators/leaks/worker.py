"""What the page's judging workers run. Each keeps only the hand that it is part-way through."""

from collections.abc import Generator
from time import perf_counter
from typing import Any

from potmath.errors import InputError
from potmath.histories import read
from potmath.leaks import Part, Task, judge_steps

_SLICE_SECONDS = 0.4

_underway: dict[tuple[Part, str], Generator[float, None, str | None]] = {}


def handle(request: dict[str, Any]) -> dict[str, Any]:
    """Judges the request's `hands` for a slice, and gives a row of key and text for each finished.

    The page asks again with those that are left.
    """
    part, rows = request["part"], list[list[str | None]]()
    started = perf_counter()
    for key, text, _ in request["hands"]:
        # It is taken out while it runs, since a generator that raised cannot go on.
        steps = _underway.pop((part, key), None) or _judged(part, key, text)
        _underway.clear()
        try:
            next(steps)
            while perf_counter() < started + _SLICE_SECONDS:
                next(steps)
        except StopIteration as end:
            rows.append([key, end.value])
            if perf_counter() >= started + _SLICE_SECONDS:
                break
        else:
            _underway[part, key] = steps
            break
    return {"rows": rows, "seconds": perf_counter() - started}


def _judged(part: Part, key: str, text: str) -> Generator[float, None, str | None]:
    try:
        for hand in read(text).hands:
            return (yield from judge_steps(Task(hand, part)))._replace(key=key).to_text()
    except InputError:
        pass
    return None
