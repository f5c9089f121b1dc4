"""Numbers for display. This is the only place that rounds, and halves go away from zero."""

from collections.abc import Callable, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import TypeVar

from potmath.numbers import Number

T = TypeVar("T")

_MOST_PLACES = 12
_MOST_LISTED = 10


def fixed(value: Number, places: int = 1) -> str:
    """A number with exactly this many decimals.

    >>> fixed(6.25), fixed(-0.15), fixed(1234.5, 0)
    ('6.3', '−0.2', '1,235')
    """
    # A float that is a half on paper may sit just under it in binary.
    exact = Decimal(f"{value:.14g}") if isinstance(value, float) else value
    top, bottom = exact.as_integer_ratio()
    units = (2 * abs(top) * 10**places + bottom) // (2 * bottom)
    whole, decimals = divmod(units, 10**places)
    sign = "−" if top < 0 and units else ""
    return f"{sign}{whole:,}.{decimals:0{places}}" if places else f"{sign}{whole:,}"


def apportioned(shares: Sequence[float], places: int) -> list[Fraction]:
    """Shares that are rounded to keep their sum: those with the largest remainders go up.

    >>> [int(share) for share in apportioned([1.4, 1.35, 1.25], 0)]
    [2, 1, 1]
    """
    scaled = [share * 10**places for share in shares]
    units = [int(share) for share in scaled]
    by_remainder = sorted(range(len(units)), key=lambda at: units[at] - scaled[at])
    for at in by_remainder[: int(sum(scaled) + 0.5 + 1e-6) - sum(units)]:
        units[at] += 1
    return [Fraction(unit, 10**places) for unit in units]


def shortened(items: Sequence[T], written: Callable[[T], str]) -> str:
    """A list in full, or the two ends of a long one."""
    if len(items) <= _MOST_LISTED:
        return " · ".join(map(written, items))
    return " · ".join([*map(written, items[:3]), "…", *map(written, items[-2:])])


def number(value: Number, places: int = 2) -> str:
    """Chips or combos, without trailing zeros. A small amount gets the places it needs to show.

    >>> number(75), number(4.2857), number(0.0004)
    ('75', '4.29', '0.0004')
    """
    while places and 1e-9 < abs(float(value)) < 10**-places:
        places += 1
    text = fixed(value, places)
    return text.rstrip("0").rstrip(".") if places else text


def signed(value: Number, places: int = 2) -> str:
    """A win or a loss, with its sign. What is left of a solve's noise is 0.

    >>> signed(0.004), signed(4e-8)
    ('+0.004', '0')
    """
    is_noise = isinstance(value, float) and abs(value) < 10 ** -(places + 2)
    text = "0" if is_noise else number(value, places)
    return f"+{text}" if value > 0 and text != "0" else text


def signed_fixed(value: Number, places: int = 1) -> str:
    """The same with exactly this many decimals, for a column.

    >>> signed_fixed(9), signed_fixed(0.04)
    ('+9.0', '0.0')
    """
    text = fixed(value, places)
    return f"+{text}" if value > 0 and text.strip("0.") else text


def brief(value: Number, places: int) -> str:
    """A win or a loss in four characters or so, which is all that fits a square of a grid.

    >>> [brief(ev, 1) for ev in (0.004, 2.25, -172.6, -1726, 250_000)]
    ['0', '+2.3', '−173', '−2k', '+.3m']
    """
    size = abs(float(value))
    if size >= 99_500:
        return f"{signed(value / 10**6, 0 if size >= 950_000 else 1)}m".replace("0.", ".")
    if size >= 999.5:
        return f"{signed(value / 1000, 0)}k"
    places = places if size < 9.95 else 0
    return signed_fixed(value, places).removesuffix(".0")


def unsigned(value: Number, places: int = 2) -> str:
    """The size of a win or a loss."""
    return signed(value, places).lstrip("+−")


def in_unit(figure: str, unit: str) -> str:
    """A formatted amount, in big blinds, a currency or, with no `unit`, chips.

    >>> in_unit("−2.5", "$"), in_unit("+1", ""), in_unit("3", "bb").split()
    ('−$2.5', '+1 chip', ['3', 'bb'])
    """
    digits = figure.lstrip("+−")
    if unit == "bb":
        return f"{figure}\u00a0bb"
    if unit:
        return f"{figure.removesuffix(digits)}{unit}{digits}"
    return f"{figure} chip" if digits == "1" else f"{figure} chips"


def with_any_unit(chips: Number, unit: str) -> str:
    """Where “chips” goes without saying, so that with no `unit` the number stands alone."""
    return in_unit(number(chips), unit) if unit else number(chips)


def unit_name(unit: str) -> str:
    """What follows “in”, for a title."""
    return "big blinds" if unit == "bb" else unit or "chips"


def percent(share: Number, places: int = 1) -> str:
    """A share as a percentage.

    >>> percent(1 / 16)
    '6.3%'
    """
    return f"{fixed(share * 100, places)}%"


def chance(share: Number) -> str:
    """A percentage that never rounds to impossible or certain.

    >>> chance(0.0002), chance(0.25)
    ('<0.1%', '25.0%')
    """
    return "<0.1%" if share < 0.001 else ">99.9%" if share > 0.999 else percent(share)


def span(low: Number, high: Number, places: int = 2) -> str:
    """The two ends of an interval of wins or losses."""
    return f"{signed(low, places)} to {signed(high, places)}"


def short_percent(share: Number, places: int = 1) -> str:
    """A percentage without trailing zeros, for bet sizes and axes."""
    return f"{number(share * 100, places)}%"


def percents_apart(first: Number, second: Number) -> tuple[str, str]:
    """Two percentages, with the places it takes to show that they differ.

    >>> percents_apart(0.333, 1 / 3)
    ('33.30%', '33.33%')
    """
    for places in range(1, _MOST_PLACES):
        if percent(first, places) != percent(second, places):
            return percent(first, places), percent(second, places)
    return percent(first), percent(second)


def ratio(value: Number, places: int = 1) -> str:
    """Odds in the form `2.3 : 1`, kept on one line."""
    return f"{number(value, places)}\u00a0:\u00a01"


def counted(value: Number, noun: str, places: int = 1) -> str:
    """A number with its noun.

    >>> counted(1, "bluff"), counted(4.28, "bluff")
    ('1 bluff', '4.3 bluffs')
    """
    text = number(value, places)
    return f"{text} {noun}" if text == "1" else f"{text} {noun}s"
