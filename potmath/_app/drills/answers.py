"""Answers to practice questions."""

import re
import unicodedata
from fractions import Fraction
from typing import NoReturn

from potmath.errors import InputError, quoted
from potmath.numbers import read_number, read_probability, tidy


def _refuse(doubt: str) -> NoReturn:
    """An answer is marked once, so a doubtful reading is sent back and not guessed at."""
    raise InputError(doubt)


def read_share(text: str, most: int = 1) -> Fraction:
    """A percentage or a fraction, as a share."""
    share = read_probability(text, _refuse)
    if share > most:
        raise InputError(f"{quoted(text)} is more than {100 * most:,}%.")
    return share


def read_signed(text: str, *, thousands: bool = False) -> Fraction:
    """A count or an amount, which may be a loss. Without `thousands`, 4.836 and 4,836 are small.

    >>> [str(read_signed(text)) for text in ("9 outs", "−2,5", "+1/2", "-$5")]
    ['9', '-5/2', '1/2', '-5']
    """
    unmarked = "".join(char for char in tidy(text) if unicodedata.category(char) != "Sc")
    plain = re.sub(r" ?(bb|big blind|bluff|card|chip|combo|out)s?$", "", unmarked.strip())
    number = read_number(plain.removeprefix("-").strip(), text, _refuse, thousands=thousands)
    if number is None:
        raise InputError(f"{quoted(text)} is not a number. Write it like 9 or 4.5.")
    return -number if plain.startswith("-") else number
