"""The registry of calculators. Each is one module here, imported when first used."""

from collections.abc import Sequence
from importlib import import_module
from typing import SupportsFloat, TypeAlias

from potmath._app.framework.calculator import Calculator, Result
from potmath.errors import InputError, quoted

__all__ = ["NAMES", "Result", "calculate", "load"]

_Given: TypeAlias = str | SupportsFloat

NAMES = (
    "bet",
    "implied",
    "bluffs",
    "semi-bluff",
    "value-bet",
    "streets",
    "geometric",
    "exploit",
    "preflop",
    "pots",
    "equity",
    "range",
    "draws",
    "defend",
    "bluff-picker",
    "leaks",
    "history",
    "review",
    "solve",
    "solve-preflop",
    "train",
    "variance",
    "tournament-variance",
    "icm",
    "bubble",
    "push-fold",
)


def load(name: str) -> Calculator:
    if name not in NAMES:
        raise InputError(f"There is no calculator {quoted(name)}. Choose from {', '.join(NAMES)}.")
    calculator: Calculator = import_module(f"{__name__}.{name.replace('-', '_')}").CALCULATOR
    return calculator


def calculate(name: str, /, **fields: _Given | Sequence[_Given] | None) -> Result:
    """Run a calculator on text as a person would type it.

    A number stands for itself, and a list of numbers for a list of amounts. In a percentage field
    a `Fraction` is a share, and any other number is a percentage, as it is when typed.

    >>> calculate("bet", pot="$100", bet="¾ pot").values["call_equity"]
    0.3

    Raises:
        InputError: If a field cannot be used. The message names it and quotes its text.
    """
    calculator = load(name)
    declared = {field.name: field for field in calculator.fields}
    texts = {
        field: declared[field].text_of(value) if field in declared else ""
        for field, value in fields.items()
        if value is not None
    }
    return calculator.run(texts)
