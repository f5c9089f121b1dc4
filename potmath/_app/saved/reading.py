"""The lessons that the reader has marked as read, and the path that they follow.

The page changes this part of saved work itself, so that a lesson needs no Python.
"""

from dataclasses import dataclass, field
from typing import Any

from potmath.errors import InputError


@dataclass
class Reading:
    """`path` is empty for the whole course. A name that this release lacks is kept."""

    lessons: list[str] = field(default_factory=list)
    path: str = ""


def reading_of(stored: Any) -> Reading:
    match stored:
        case {"lessons": list(names), "path": str(path)} if all(type(n) is str for n in names):
            return Reading(list(dict.fromkeys(names)), path)
    raise InputError("Its list of lessons read is damaged.")
