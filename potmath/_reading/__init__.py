"""Turning what people type and paste into values. Nothing else in the project parses input."""

from collections.abc import Callable
from typing import TypeAlias

Warn: TypeAlias = Callable[[str], None]


def ignore(_warning: str) -> None:
    """The `Warn` of a caller with nowhere to show warnings."""
