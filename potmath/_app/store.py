"""Calls to the page's database of hands, which Python cannot reach by itself.

Work yields a `StoreCall`, which ends its slice. The page runs that method of
docs/assets/js/saved/hands-database.js or engine/judging.js, and its next request brings
the outcome.
"""

from collections.abc import Generator, Mapping
from typing import Any


class StoreError(Exception):
    """Its one argument is `full`, `blocked` or `later`, for a later release's database."""


class StoreCall:
    def __init__(self, method: str, *values: object) -> None:
        self.request = {"method": method, "values": values}
        self.outcome: Mapping[str, Any] = {}


def call(method: str, *values: object) -> Generator[StoreCall, None, Any]:
    """The method's result. The work may instead be dropped here, with the call made or not."""
    asked = StoreCall(method, *values)
    yield asked
    if "problem" in asked.outcome:
        raise StoreError(asked.outcome["problem"])
    return asked.outcome.get("result")
