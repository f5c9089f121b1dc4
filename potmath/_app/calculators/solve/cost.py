"""What a solve is expected to take on a page."""

from math import floor, log10, sqrt
from typing import NamedTuple

from potmath._app.calculators.solve.run import SolveRequest
from potmath._app.views.formats import counted, number

LONG_SECONDS = 5

# Time grows with the tree, and with the iterations, which go as one over the target's square root.
# docs/calculators/solve.md has the solves that this was fitted to.
_SECONDS_A_MEGABYTE = 0.22
_FITTED_TARGET = 0.005


class Cost(NamedTuple):
    seconds: float
    memory: int

    def __str__(self) -> str:
        return f"roughly {_duration(self.seconds)} and {megabytes(self.memory)}"


def cost_of(question: SolveRequest, memory: int) -> Cost:
    solves = 2 if question.locks else 1
    each = _SECONDS_A_MEGABYTE * memory / 1e6 * sqrt(_FITTED_TARGET / question.target)
    return Cost(solves * each, memory)


def megabytes(memory: int) -> str:
    return f"{number(memory / 1e6, 1 if memory < 1e7 else 0)} MB"


def _duration(seconds: float) -> str:
    """To one figure, which is all that the model is good for."""
    amount, unit = (seconds / 60, "minute") if seconds >= 55 else (max(seconds, 1), "second")
    return counted(round(amount, -floor(log10(max(amount, 1)))), unit)
