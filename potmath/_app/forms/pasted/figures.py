"""The spellings of amounts that only a whole list or column can settle."""

import re
from collections.abc import Sequence

from potmath._app.forms.pasted.pieces import SIGN
from potmath.errors import InputError, Warn, quoted
from potmath.play import Size, read_amounts, read_size

_AMOUNT = rf"{SIGN}? ?[\d.,]{{1,20}} ?(?:[km%]|bbs?|{SIGN})?"
_REPEATED = rf"(?<![^\s,;])(\d{{1,5}}) ?[x×*] ?({_AMOUNT})(?<![ ,])(?![^\s,;])"
_DOTTED = r"(?<![\d.,])[1-9]\d{0,2}\.\d{3}(?![\d.,]*\d| ?[km%b]\b| ?bb)"


def spelled_out(text: str, most: int) -> str:
    """A line like `50/30/20` or `6x10`, as a plain list."""
    if "\n" in text.strip():
        return text
    for mark in "/-":
        parts = [part.strip() for part in text.split(mark)]
        if len(parts) > 1 and all(re.fullmatch(_AMOUNT, part, re.IGNORECASE) for part in parts):
            is_negative = re.search(r" -\S", text)
            return text if is_negative else "; ".join(parts)
    count = sum(int(times) for times, _ in re.findall(_REPEATED, text, re.IGNORECASE))
    if count > most:
        raise InputError(
            f"{quoted(text)} is {count:,} amounts, and the limit is {most:,}. "
            "The count comes first: 6x10 is six of 10."
        )
    return re.sub(_REPEATED, lambda m: " ".join([m[2]] * int(m[1])), text, flags=re.IGNORECASE)


def read_list(text: str, warn: Warn, most: int) -> list[Size]:
    if not text.replace(" ", "").isdecimal():
        (text,) = _plain([text], warn)
    return read_amounts(text, warn, most) if text.strip() else []


def read_column(amounts: Sequence[str], warn: Warn) -> list[Size]:
    spaced = [amount for amount in amounts if re.search(r"\d \d", amount)]
    if spaced and not any(re.search(rf" 0|,|{SIGN}", amount) for amount in spaced):
        warn(f"{quoted(spaced[0])} was read as one amount.")
    return [read_size(amount, warn) for amount in _plain(amounts, warn)]


def _plain(texts: Sequence[str], warn: Warn) -> list[str]:
    """Rewrites what one amount alone would leave in doubt, such as `1.000` and `1,00,000`."""
    rewrites = [
        (r"(?i)\b[a-z]{1,2}\$", "$"),
        (r"(?i) ?(?<![a-z])(chf|kr|zł)(?![a-z])", ""),
        (r"(?i)(?<=\d) ?(million|mil|mio)\b", "m"),
        (r"(?i)(?<=\d) ?thousand\b", "k"),
        (rf"(?i)({SIGN}[\d.,]{{1,20}}) (usd|eur|gbp)\b", r"\1"),
    ]
    joined = "\0".join(texts)
    for pattern, plain in rewrites:
        joined = re.sub(pattern, plain, joined)
    if re.search(rf"[\0\s;]|{SIGN}", joined):  # Alone, 5,10,100 is a list.
        lakhs = r"(?<![\d,.])\d\d?(,\d\d){1,4},\d{3}(?![\d,]*\d)"
        joined = re.sub(lakhs, lambda found: found[0].replace(",", ""), joined)
    dotted = re.findall(_DOTTED, joined, re.IGNORECASE)
    has_decimal_point = re.search(r"\.(\d\d?|\d{4,})(?!\d)|\d{4}\.|,\d{3}|\b0\.", joined)
    if dotted and not has_decimal_point:
        is_sure = re.search(rf"{SIGN}|\.\d{{3}}[.,]\d", joined)  # Money has no third decimal.
        if is_sure or any(each.endswith("0") for each in dotted):
            joined = re.sub(_DOTTED, lambda m: m[0].replace(".", ""), joined, flags=re.IGNORECASE)
            if not is_sure:
                warn(f"{quoted(dotted[0])} was read as thousands. For a decimal, use fewer places.")
    return joined.split("\0")
