"""Reading chips and bet sizes: `$75`, `6.5bb`, `¾ pot`, `3x`, `all-in`."""

import re
from fractions import Fraction
from typing import Literal

from potmath.errors import InputError, Warn, ignore, quoted
from potmath.numbers import read_number, short_enough, tidy, within_limit
from potmath.play._sizes import ALL_IN, Size

_LONGEST_LIST = 200
_LONGEST_AMOUNT = 30  # with its unit and separator
_CURRENCY = r"[$£¥₠-₿]|usd|eur|gbp"
_UNIT = rf"{_CURRENCY}|bbs?|big blinds?|chips?"
_CHIPS = re.compile(rf"({_CURRENCY})? ?(.*?) ?([km])? ?({_UNIT})?")
_OF_POT = re.compile(r"(.*?)[ -]?(?:of )?(?:the )?pot(?:[ -]sized?)?")
# What a field prints after its chips: `75 chips, 75% pot`, `9 chips in all, 3x the bet`, `2 (33%)`.
_GLOSS = re.compile(r"(?:(?<=chip)|(?<=chips))(?: in all)?(?:, [\d.,]+(?:% pot|x the bet))?$")
_LIST_GLOSS = re.compile(r"(?<=\d) \([\d.,]+%\)")
# The commonest list, which has one reading and needs none of the slow checks.
_WHOLE_NUMBERS = re.compile(r"[1-9]\d{0,11}(?:(?: [1-9]\d{0,11})*|(?:\n[1-9]\d{0,11})*)", re.ASCII)
_INNER_COMMA = re.compile(r"(?<=\d),(?=\d)")
_UNIT_NAMES = {"usd": "$", "eur": "€", "gbp": "£", "chip": "", "big blind": "bb"}
_WORDS = {
    "": "1",
    "full": "1",
    "half": "1/2",
    "third": "1/3",
    "quarter": "1/4",
    "two thirds": "2/3",
    "three quarters": "3/4",
    "double": "2",
    "twice": "2",
}


def read_size(text: str, warn: Warn) -> Size:
    """One amount.

    >>> [float(read_size(text, print).as_bet(100)) for text in ("1.250,50 €", "1½× pot", "33%")]
    [1250.5, 150.0, 33.0]
    """
    size = _size(_GLOSS.sub("", tidy(text)).replace("x the bet", "x"), text, warn)
    if size is None:
        raise InputError(
            f"{quoted(text)} is not an amount. Write chips like 75 or 6.5bb, "
            "or a share of the pot like 75% or 3/4."
        )
    return size


def _size(plain: str, text: str, warn: Warn) -> Size | None:
    if re.fullmatch(r"all[ -]?in|jam|shove", plain):
        return ALL_IN
    of_pot = _OF_POT.fullmatch(plain)
    body = of_pot[1] if of_pot else plain
    words = re.sub(r"^(a|one) | a$", "", body.replace("-", " "))
    if words in _WORDS and (of_pot or words == "half"):
        return Size("pot", Fraction(_WORDS[words]))
    if body.endswith("%"):
        number = read_number(body[:-1].strip(), text, warn)
        return None if number is None else Size("pot", number / 100)
    if not of_pot and re.fullmatch(r"\d+ \d+/\d+", body):
        raise InputError(f"{quoted(text)} could be chips or pots. Add “chips” or “pot” to it.")
    if of_pot or body.endswith("x") or re.fullmatch(r"[\d ]+/[\d ]+", body):
        number = read_number(body.removesuffix("x").strip(), text, warn, thousands=False)
        kind: Literal["pot", "times"] = "times" if body.endswith("x") and not of_pot else "pot"
        return None if number is None else Size(kind, number)
    return _chips(body, text, warn)


def _chips(plain: str, text: str, warn: Warn) -> Size | None:
    match = _CHIPS.fullmatch(re.sub(rf"^-({_CURRENCY})", r"\1-", plain))
    if not match or (number := read_number(match[2], text, warn)) is None:
        return None
    scale = {"k": 1000, "m": 1_000_000}.get(match[3], 1)
    unit = (match[1] or match[4] or "").removesuffix("s")
    return Size("chips", within_limit(number * scale, text), _UNIT_NAMES.get(unit, unit))


def read_sizes(text: str, warn: Warn) -> list[Size]:
    """A list of amounts. A space separates, and so does a comma that cannot be part of a number.

    >>> [str(size.number) for size in read_sizes("2 6,5 half pot, 75 %", print)]
    ['2', '13/2', '1/2', '3/4']
    """
    listed = short_enough(text, _LONGEST_LIST).strip().strip("\"'“”")
    parts = re.split(r"[;\n]|,(?!\d)|(?<=[^\d\s]),", _LIST_GLOSS.sub("", listed))
    words = [word for part in parts for word in _split_on_spaces(part)]
    items = [item for word in words for item in _split_on_commas(word)]
    if len(items) == 1 and re.fullmatch(r"[1-9]\d*,[1-9]\d*", items[0]):
        warn(f"{quoted(items[0])} was read as one size. For two, put a space between them.")
    return [read_size(item, warn) for item in items]


def read_amounts(text: str, warn: Warn, most: int) -> list[Size]:
    """Up to `most` amounts, as typed or as pasted from a row or column of a spreadsheet.

    >>> [float(size.number) for size in read_amounts("$1,500\\n2k; 12,5 40", print, 9)]
    [1500.0, 2000.0, 12.5, 40.0]
    """
    listed = short_enough(text, _LONGEST_LIST + _LONGEST_AMOUNT * most).strip()
    if _WHOLE_NUMBERS.fullmatch(listed) and len(words := listed.split()) <= most:
        return [Size("chips", Fraction(int(word))) for word in words]
    parts = re.split(r"[;\t\r\n]|,(?!\d)|(?<=[^\d\s]),", listed.strip("[]()"))
    cells = [cell for part in parts if (cell := part.strip().strip('"“”'))]
    items = [item for cell in cells for item in _amounts_in(cell, warn, alone=len(cells) == 1)]
    if len(items) == 1:
        items = _split_on_commas(items[0])
    if len(items) > most:
        raise InputError(f"{quoted(text)} has {len(items):,} amounts. The limit is {most:,}.")
    return [read_size(item, warn) for item in items]


def _amounts_in(cell: str, warn: Warn, *, alone: bool) -> list[str]:
    """A space separates, unless it groups the thousands of one cell among others."""
    cell = re.sub(r"(?<=\d)[\u00a0\u2009\u202f](?=\d{3}(?!\d))", "'", cell)
    if not alone and re.fullmatch(r"\D*[1-9]\d{0,2}( \d{3})+([.,]\d+)?\D*", cell):
        if not re.search(r" 0", cell):
            warn(f"{quoted(cell)} was read as one amount. For more, separate them all alike.")
        return [cell]
    if re.search(r"\d 0\d\d", cell):
        raise InputError(
            f"A space in {quoted(cell)} could separate amounts or thousands. "
            "Write each amount without spaces."
        )
    return _split_on_spaces(cell)


def _split_on_commas(word: str) -> list[str]:
    """The sizes in `2,6.5,17`, or the one in `6,5` or `1,250,000`."""
    pieces = _INNER_COMMA.split(word)
    if len(pieces) == 1:
        return pieces
    is_number = _size(tidy(word), word, ignore) is not None
    is_list = not any(re.match(r"0(?!\.)", piece) for piece in pieces)
    if is_number and (len(pieces) == 2 or not is_list):
        return [word]
    if is_list and not is_number:
        return pieces
    raise InputError(
        f"The commas in {quoted(word)} could separate sizes or be part of a number. "
        "Put a space between sizes, or write a number without commas."
    )


def _split_on_spaces(text: str) -> list[str]:
    items: list[str] = []
    for word in text.split():
        if items and _continues(tidy(items[-1]), tidy(word)):
            items[-1] += f" {word}"
        else:
            items.append(word)
    for sign in "%/":
        shares = [item for item in items if sign in tidy(item)]
        with_pot = [item for item in shares if item.lower().endswith(" pot")]
        if with_pot and len(with_pot) < len(shares):
            share = with_pot[0][: -len(" pot")]
            raise InputError(
                f"{quoted(with_pot[0])} could be one size or two. "
                f"Write {quoted(share)} for one, or {quoted(share + ' 100%')} for two."
            )
    return items


def _continues(item: str, word: str) -> bool:
    """Whether a word belongs to the amount before it, as in `75 €` and `half pot`."""
    if word == "pot":
        is_share = re.search(r"(%|x|/\d+|of|the)$", item)
        return bool(is_share) or item.replace("-", " ") in _WORDS
    joins = rf"{_UNIT}|[%xk]|of|the|in|thirds|quarters"
    if re.fullmatch(_CURRENCY, word):
        return not re.search(_CURRENCY, item)
    return bool(re.fullmatch(joins, word) or re.fullmatch(_CURRENCY, item))
