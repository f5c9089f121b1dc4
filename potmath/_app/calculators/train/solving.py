"""Waiting for the solves that a hand is played in."""

from collections.abc import Generator, Iterator
from typing import TypeAlias, TypeVar

from potmath._app.calculators.solve.run import Run, SolveRequest
from potmath._app.calculators.solve.shelf import Shelf
from potmath.errors import InputError
from potmath.solver import Solution

T = TypeVar("T")

Solving: TypeAlias = Generator[Solution, None, T]
"""Work that yields whichever solve it is waiting for."""


def finished(shelf: Shelf, question: SolveRequest, beside: Run | None = None) -> Solving[Run]:
    run = shelf.run_for(question, beside=beside)
    try:
        yield from unfinished(run.main.steps)
    except InputError:
        shelf.discard_broken()
        raise
    run.resume()  # the solver's page may have stopped it, and it is now finished
    return run


def unfinished(steps: Iterator[Solution]) -> Solving[None]:
    """Closing this leaves the `steps` open, for the next input to go on with."""
    return (solution for solution in steps if solution.progress < 1)
