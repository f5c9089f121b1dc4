"""The kinds of number that the formulas take, and exact readings of numbers as people type them.

`Chips`, `Share` and `Combos` are each a `Number`: a `float` or a `Fraction`. The readers know the
spellings of different countries. They raise `InputError`, and tell `warn` of a doubtful reading.
"""

import codecs
import re
import unicodedata
from fractions import Fraction

from potmath._numbers import Chips, Combos, Number, Share, exact, native
from potmath.errors import InputError, Warn, quoted

__all__ = [
    "NOT_UTF_8",
    "Chips",
    "Combos",
    "Number",
    "Share",
    "encoding_of",
    "exact",
    "is_garbled",
    "native",
    "read_count",
    "read_large",
    "read_number",
    "read_probability",
    "short_enough",
    "tidy",
    "visible",
    "within_limit",
]

LARGEST = 10**12
LONGEST = 60
NOT_UTF_8 = (
    "Some characters could not be read, because the file is not UTF-8. "
    "Save it again with the encoding set to UTF-8."
)
"""What to tell someone whose text `is_garbled`."""

_VULGAR_FRACTION = re.compile("[¼-¾⅐-⅞]")
_FRACTION = re.compile(r"(?:(\d+) )?(\d+) ?/ ?(\d+)", re.ASCII)
_DECIMAL = re.compile(r"(\d+[.,]?\d*|[.,]\d+)(?:e([+-]?\d+))?", re.ASCII)
_GROUPED = re.compile(r"([1-9]\d{0,2}([,. '])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?", re.ASCII)
_LOOKALIKES = str.maketrans({"\u2044": "/", "−": "-", "\u2013": "-", "×": "x", "\u2019": "'"})
_INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u202a-\u202e\u2060\ufe0e\ufe0f]")


def visible(text: str) -> str:
    """The text without byte-order marks, emoji selectors and other marks that take no room."""
    return _INVISIBLE.sub("", text)


def encoding_of(start: bytes) -> str:
    """UTF-8, unless a file starts with the mark by which Windows declares UTF-16."""
    return "utf-16" if start[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "utf-8-sig"


def is_garbled(text: str) -> bool:
    """Whether the text shows signs of bytes that were not UTF-8."""
    return "\ufffd" in text or "\0" in text


def short_enough(text: str, limit: int) -> str:
    """The visible text, unless there is too much of it to read."""
    if len(text) > limit:
        raise InputError(f"{quoted(text)} is longer than the limit of {limit} characters.")
    return visible(text)


def tidy(text: str) -> str:
    """Lower-case text with single spaces and ASCII digits and signs."""
    seen = short_enough(text, LONGEST)
    if re.search("[¹²³⁰-⁹]", text):
        raise InputError(f"{quoted(text)} has a power in it. Write the number out.")
    # Without the space, normalising would turn 1½ into 11/2.
    spaced = _VULGAR_FRACTION.sub(r" \g<0>", seen)
    plain = unicodedata.normalize("NFKC", spaced).translate(_LOOKALIKES).lower()
    return " ".join(plain.strip().strip("\"'“”").split())


def read_number(digits: str, text: str, warn: Warn, *, thousands: bool = True) -> Fraction | None:
    """The number that tidied `digits` spell, or None. Messages quote the user's whole `text`."""
    if re.match(r"- ?[\d.,]", digits):
        raise InputError(f"{quoted(text)} is negative. Give a number of 0 or more.")
    digits = digits.removeprefix("+")
    if match := _FRACTION.fullmatch(digits):
        whole, top, bottom = (int(part or 0) for part in match.groups())
        if bottom == 0:
            raise InputError(f"{quoted(text)} divides by zero.")
        return within_limit(whole + Fraction(top, bottom), text)
    if thousands and (match := _GROUPED.fullmatch(digits)):
        groups, separator, decimals = match.groups()
        ungrouped = groups.replace(separator, "")
        if separator != "." or decimals or groups.count(".") > 1:
            return within_limit(Fraction(f"{ungrouped}.{decimals or 0}"), text)
        warn(
            f"{quoted(text)} was read with a decimal point, as {float(groups):g}. "
            f"For thousands write {ungrouped} or {int(ungrouped):,}."
        )
    if match := _DECIMAL.fullmatch(digits):
        exponent = int(match[2] or 0)
        if abs(exponent) > 30:
            raise _out_of_range(text)
        return within_limit(Fraction(match[1].replace(",", ".")) * Fraction(10) ** exponent, text)
    return None


def read_large(digits: str, text: str, warn: Warn) -> Fraction | None:
    """As `read_number`, with `k` or `thousand`, and `m` or `million`."""
    digits = re.sub(r"mil(lions?)?$", "m", re.sub(r"thousands?$", "k", digits))
    scale = {"k": 10**3, "m": 10**6}.get(digits[-1:], 1)
    number = read_number(digits[:-1].strip() if scale > 1 else digits, text, warn)
    return number and within_limit(number * scale, text)


def within_limit(number: Fraction, text: str) -> Fraction:
    """The number, if it is 0 or from 1e-12 to 1e12. Otherwise an error that quotes `text`."""
    if number > LARGEST or 0 < number < Fraction(1, LARGEST):
        raise _out_of_range(text)
    return number


def read_count(text: str, warn: Warn, noun: str = "") -> Fraction:
    """A count, which may be followed by the `noun` that it counts."""
    digits = re.sub(rf" ?{re.escape(noun)}s?$", "", tidy(text)) if noun else tidy(text)
    number = read_large(digits, text, warn)
    if number is None:
        raise InputError(f"{quoted(text)} is not a number.")
    return number


def read_probability(text: str, warn: Warn) -> Fraction:
    """A percentage or a fraction, as a share. A bare number is a percentage.

    >>> [str(read_probability(text, print)) for text in ("33", "33,5 %", "1/3")]
    ['33/100', '67/200', '1/3']
    """
    plain = tidy(text)
    digits = re.sub(r" ?(%|per ?cent)$", "", plain)
    number = read_number(digits, text, warn, thousands=False)
    if number is None:
        raise InputError(f"{quoted(text)} is not a percentage. Write it like 33% or 1/3.")
    bare = digits == plain
    if bare and re.fullmatch(r"\d+ ?/ ?\d+", digits):
        return number
    if bare and 0 < number <= 1:
        warn(
            f"{quoted(text)} was read as {float(number):g}%, because a bare number is a "
            f"percentage. If you meant {float(number * 100):g}%, write that."
        )
    return number / 100


def _out_of_range(text: str) -> InputError:
    return InputError(f"{quoted(text)} is out of range: numbers run from 1e-12 to {LARGEST:,}.")
