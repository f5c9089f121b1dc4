"""Amounts, cards, times and currencies, as the sites spell them."""

import re
from datetime import MAXYEAR, MINYEAR, datetime, timedelta
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache

from potmath.errors import quoted
from potmath.histories._record import UnreadableError

_PLACES = 4
UNITS: int = 10**_PLACES  # in a chip or a dollar: whole numbers are quicker than fractions
CENT = UNITS // 100
_LARGEST = 10**15

NUMBER = r"\d++(?:[.,'’ \xa0\u202f\ufffd]\d++)*+"
# A dollar or anything beyond ASCII, such as what is left of a sign saved in another encoding.
# Written as a range of all those characters, it would take `re` seconds to compile in a browser.
_SIGN = r"[^\x00-#%-\x7f]{1,3}+"
AMOUNT = rf"(?:[A-Z]{{0,2}}{_SIGN} ?)?({NUMBER})(?: ?{_SIGN})?+(?: [A-Z]{{3}}\b)?"

_NUMBER = re.compile(NUMBER, re.ASCII)
_BLINDS = re.compile(rf"{AMOUNT} ?/ ?{AMOUNT}", re.ASCII)
_DECIMALS = re.compile(r"(0|.*(?=[.,](?!\d{3}$)))[.,](\d+)")
_SUITS = {"♠": "s", "♥": "h", "♦": "d", "♣": "c"}
_CARD = re.compile(r"(10|[2-9TJQKA])([shdc♠♥♦♣])(?!(?-i:[a-z]))", re.IGNORECASE | re.ASCII)
_WORD = re.compile(r"(?<!\w)(?![Xx\d]+\b)\w{2,}")  # X is a card that is face down.
_PLAIN_CARDS = re.compile("(?:[2-9TJQKA][shdc] ?)*+")
_TIME = re.compile(r"(\d{4})[/-](\d\d?)[/-](\d\d?)[ T-]{1,3}(\d\d?):(\d\d?):(\d\d?)")
_OFFSET = re.compile(r"(?:\.\d+)?([+-])(\d\d):?(\d\d)")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_CODE = re.compile(r"\b(?:USDT|USD|EUR|GBP|CAD|AUD|INR|CNY|SEK|NOK|DKK|RUB|BRL|CHF|PLN)\b")
_CURRENCIES = {"$": "USD", "€": "EUR", "£": "GBP", "₹": "INR", "¥": "CNY", "￥": "CNY", "₮": "USDT"}


@lru_cache(1 << 14)
def units(text: str) -> int:
    """The first amount in the text. No site prints three decimals, so those are thousands.

    >>> [units(text) / UNITS for text in ("$1,234.5", "1.234,50 €", "1 234", "1.234", "0,35")]
    [1234.5, 1234.5, 1234.0, 1234.0, 0.35]
    """
    number = _NUMBER.search(text)
    if not number or len(number[0]) > 24:
        raise UnreadableError(f"{quoted(text)} is not an amount.")
    parts = _DECIMALS.fullmatch(number[0])
    whole, decimals = parts.groups() if parts else (number[0], "")
    return int(re.sub(r"\D", "", whole)) * UNITS + int(decimals[:_PLACES].ljust(_PLACES, "0"))


def units_of_field(value: object, key: str) -> int:
    """A number from TOML or JSON."""
    try:
        if abs(number := Decimal(str(value))) < _LARGEST:
            return round(number * UNITS)
    except (ArithmeticError, ValueError):
        pass
    raise UnreadableError(f"An amount in its {key} is unknown, or is not a number.")


def sum_of_units(text: str) -> int:
    return sum(map(units, _NUMBER.findall(text)))


@lru_cache(1 << 16)
def chips(amount: int) -> Fraction:
    """Units as the table's money. The cache lets a year of hands share their fractions."""
    return Fraction(amount, UNITS)


def figure(amount: int) -> str:
    return f"{amount / UNITS:,.4f}".rstrip("0").rstrip(".")


@lru_cache(1 << 8)
def blinds_in(text: str) -> tuple[int, int]:
    """The first pair like `$1/$2`, or zeros."""
    found = _BLINDS.search(text)
    return (units(found[1]), units(found[2])) if found else (0, 0)


@lru_cache(1 << 14)
def cards(text: str) -> str:
    """The cards in the text. Those that are face down are left out.

    >>> cards("ks, 10♥ ??")
    'KsTh'
    """
    if _PLAIN_CARDS.fullmatch(text):
        return text.replace(" ", "")
    found = _CARD.findall(text)
    return "".join(
        ("T" if rank == "10" else rank.upper()) + _SUITS.get(suit, suit.lower())
        for rank, suit in found
    )


def only_cards(text: str) -> str:
    """The same, for a text that has nothing else: a spelling that is not known loses no card."""
    if not _PLAIN_CARDS.fullmatch(text) and _WORD.search(_CARD.sub(" ", text)):
        raise UnreadableError(f"The cards {quoted(text.strip())} are not understood.")
    return cards(text)


def time_in(text: str) -> datetime | None:
    """The first time that is written from the year down. An ISO time with an offset is in UTC."""
    if not (found := _TIME.search(text)):
        return None
    time = time_of(*found.groups())
    if time and MINYEAR < time.year < MAXYEAR and (offset := _OFFSET.match(text, found.end())):
        sign, hours, minutes = offset.groups()
        time -= timedelta(hours=int(sign + hours), minutes=int(sign + minutes))
    return time


def time_of(year: str, month: str, day: str, *clock: str) -> datetime | None:
    """The month is a number or an English name. A hand is still good without its time."""
    try:
        number = int(month) if month.isdigit() else _MONTHS.index(month[:3].lower()) + 1
        hour, minute, second = map(int, clock)
        return datetime(int(year), number, int(day), hour, minute, second)
    except (ValueError, OverflowError):
        return None


@lru_cache(1 << 8)
def currency_in(text: str) -> str:
    if code := _CODE.search(text):
        return code[0]
    return next((code for sign, code in _CURRENCIES.items() if sign in text), "")
