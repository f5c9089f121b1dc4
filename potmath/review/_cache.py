"""Remembering solved streets."""

from collections.abc import Generator, Hashable
from typing import TypeVar, cast

from potmath.errors import InputError

T = TypeVar("T")

_STREETS_KEPT = 20


class StreetCache:
    """The last few streets that reviews have solved, or found to be beyond the solver."""

    def __init__(self) -> None:
        self._outcomes: dict[Hashable, object] = {}

    def _outcome(self, key: Hashable, work: Generator[float, None, T]) -> Generator[float, None, T]:
        """Yields the share of the work done: 0 before it starts, nothing if it is not needed."""
        outcome = self._outcomes.pop(key, None)
        if outcome is None:
            yield 0.0
            try:
                outcome = yield from work
            except InputError as error:
                outcome = error.cause
        self._outcomes[key] = outcome  # at the end, where it is the last to be forgotten
        if len(self._outcomes) > _STREETS_KEPT:
            del self._outcomes[next(iter(self._outcomes))]
        if isinstance(outcome, str):
            raise InputError(outcome)
        return cast("T", outcome)
