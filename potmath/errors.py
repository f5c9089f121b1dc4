"""The one error that bad input raises, and the warnings that doubtful input gets."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import TypeAlias

__all__ = ["InputError"]

_LONGEST_QUOTE = 40

Warn: TypeAlias = Callable[[str], None]


def ignore(_warning: str) -> None:
    """The `Warn` of a caller with nowhere to show warnings."""


class InputError(ValueError):
    """Input that cannot be used.

    Attributes:
        cause: What is wrong, as a sentence that quotes the offending text.
        field: The field or argument that holds it.
        row: Which entry of a list field, counted from 0.
    """

    def __init__(self, cause: str, field: str = "", row: int | None = None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.field = field
        self.row = row

    def __reduce__(self) -> tuple[object, ...]:
        # A subclass's arguments are not its message, so it is rebuilt without them.
        return type(self).__new__, (type(self), *self.args), vars(self)

    def __str__(self) -> str:
        place = self.field if self.row is None else f"{self.field} {self.row + 1}"
        return f"{place}: {self.cause}" if place else self.cause


@contextmanager
def blaming(field: str, row: int | None = None) -> Iterator[None]:
    """Name the field in any InputError that does not know its own."""
    try:
        yield
    except InputError as error:
        if not error.field:
            error.field, error.row = field, row
        raise


@contextmanager
def blaming_instead(fields: Mapping[str, str]) -> Iterator[None]:
    """Rename the field of any InputError, where an argument and its field go by different names."""
    try:
        yield
    except InputError as error:
        error.field = fields.get(error.field, error.field)
        raise


def quoted(text: str, longest: int = _LONGEST_QUOTE) -> str:
    """A user's text, made short and safe to print inside a message."""
    shown = "".join(char if char.isprintable() else " " for char in text[:longest])
    return f"“{shown}{'…' if len(text) > longest else ''}”"
