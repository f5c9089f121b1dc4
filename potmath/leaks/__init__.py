"""Judging a whole session, to find the habits that cost most.

`find_leaks` does it all. To show progress or to keep results, take `tasks_of` the hands, judge them
with `judge_tasks` or `judge_steps`, and make a `Report` of the results so far.
"""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from potmath.histories import Hand
from potmath.leaks._habits import Entry, Leak
from potmath.leaks._judging import Task, judge_steps, judge_tasks, keys_to_judge, tasks_of
from potmath.leaks._practice import questions
from potmath.leaks._report import Period, Rate, Report
from potmath.leaks._spots import SPOTS, Spot
from potmath.leaks._verdicts import JUDGE_VERSION, JudgedPart, Option, Part, Verdict
from potmath.review import Pool

if TYPE_CHECKING:  # A browser has no use for it, and would have to fetch it.
    from concurrent.futures import Executor

__all__ = [
    "JUDGE_VERSION",
    "SPOTS",
    "Entry",
    "JudgedPart",
    "Leak",
    "Option",
    "Part",
    "Period",
    "Rate",
    "Report",
    "Spot",
    "Task",
    "Verdict",
    "find_leaks",
    "judge_steps",
    "judge_tasks",
    "keys_to_judge",
    "questions",
    "tasks_of",
]


def find_leaks(
    hands: Iterable[Hand], executor: "Executor | None" = None, *, pool: Pool = "low-stakes"
) -> Report:
    """Judges every decision of each hand's hero.

    Args:
        hands: From `potmath.histories.read`.
        executor: Any of `concurrent.futures`, or one like them, to share the work.
        pool: Whose play the opponents' is taken to be like.
    """
    return Report(judge_tasks(tasks_of(hands), executor, pool=pool))
