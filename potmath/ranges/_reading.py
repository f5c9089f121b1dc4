"""A range's text, in the weight spellings of the common tools, as a weight for each combo."""

import re
from collections.abc import Iterable
from decimal import Decimal

from potmath.cards._deck import COMBO_NAMES, Combo
from potmath.errors import InputError, Warn, quoted
from potmath.numbers import NOT_UTF_8, is_garbled
from potmath.ranges._files import only_range
from potmath.ranges._notation import combos_of, top_share

LONGEST_TEXT = 200_000
"""The most characters that are read as a range, or as a file of ranges."""
_MOST_ENTRIES = 5_000
_MOST_WARNINGS = 10

_NUMBER = r"(?:\d{1,24}(?:\.\d{0,400})?|\.\d{1,400})(?:e[+-]?\d{1,3})?"
_COMMA_NUMBER = r"\d{1,3},\d{1,24}"
_CARD = r"(?:10|[2-9tjqka])[shdc]"
_END = r"(?![^\s,;:@()\[\]{}])"
_TOKEN = re.compile(
    rf"""[\s,;]*+(?:
      \[[ ]*(?P<slash>/?)[ ]*(?P<bracket>{_COMMA_NUMBER}|{_NUMBER})[ ]*%?[ ]*\]
    | (?P<group>(?:0,\d{{1,24}}|{_NUMBER})[ ]?%?)[ ]?\(
    | (?P<mark>[{{}})\[\]])
    | (?:
        (?:top[ ])?(?P<share>(?<![,;])(?:{_COMMA_NUMBER})|{_NUMBER})[ ]?%{_END}
      | (?P<entry>{_CARD}[ \t]*,?\s*{_CARD}{_END}|any[ ]two|(?:[ ]*-[ ]*|[^\s,;:@()\[\]{{}}])++)
      )
      (?:[ \t]*(?P<sign>[:@])[ \t]*
        (?P<weight>
          0,\d{{1,24}}(?![^\s,;)\[\]}}])
        | {_COMMA_NUMBER}[ ]?%
        | {_NUMBER}(?:[ ]?%)?{_END}
        | [^\s,;]*
        )
      )?
    | (?P<stray>\S)
    )""",
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
_FOUR_CARDS = re.compile(rf"\b{_CARD}(, ?|\s){_CARD}\1{_CARD}\1{_CARD}\b", re.IGNORECASE)
# Inside braces, `55:A5s` is 55% of A5s.
_BRACE_WEIGHT = re.compile(rf"[\s,;]*+({_NUMBER})[ ]?%?[ ]*:", re.ASCII)


def read_range(text: str, warn: Warn) -> dict[Combo, float]:
    if len(text) > LONGEST_TEXT:
        raise InputError(f"It has {len(text):,} characters, and the limit is {LONGEST_TEXT:,}.")
    try:
        weights = _RangeReader(only_range(text, warn).strip(" \n,;"), warn).read()
    except InputError as error:
        if is_garbled(text):
            error.cause += f" {NOT_UTF_8}"
        raise
    if is_garbled(text):
        warn(NOT_UTF_8)
    return weights


def _percentage(number: str, shown: str) -> float:
    share = Decimal(number.strip(" %").replace(",", ".")) / 100
    if share > 1:
        raise InputError(f"{quoted(shown)} is more than 100%.")
    return float(share)


def _weight(number: str, shown: str) -> float:
    if number.endswith("%"):
        return _percentage(number, shown)
    weight = float(number.replace(",", "."))
    if weight > 1:
        advice = f" Write {number.strip()}% or {weight / 100:g}." if weight <= 100 else ""
        raise InputError(f"The weight in {quoted(shown)} is more than 1.{advice}")
    return weight


class _RangeReader:
    def __init__(self, text: str, warn: Warn) -> None:
        self._text, self._tell = text, warn
        self._warnings: set[str] = set()
        self._weights: dict[Combo, float] = {}
        self._seen_weights: set[float] = set()
        self._overlap_told = False
        self._group_weight = 1.0
        self._opener = self._closer = ""

    def read(self) -> dict[Combo, float]:
        if four := _FOUR_CARDS.search(self._text):
            self._warn(
                f"{quoted(four[0])} was read as two hold'em hands. If it is one Omaha hand, "
                "these figures do not apply."
            )
        place = entries = 0
        while place < len(self._text):
            if self._closer == "}" and (label := _BRACE_WEIGHT.match(self._text, place)):
                self._group_weight = _percentage(label[1], label[0].strip(" ,;"))
                place = label.end()
                continue
            token = _TOKEN.match(self._text, place)
            if token is None:
                break
            self._take(token)
            place, entries = token.end(), entries + 1
            if entries > _MOST_ENTRIES:
                raise InputError(f"It has more than the limit of {_MOST_ENTRIES:,} entries.")
        if self._closer:
            raise InputError(f"{quoted(self._opener)} is never closed by {quoted(self._closer)}.")
        return self._weights

    def _warn(self, sentence: str) -> None:
        if len(self._warnings) < _MOST_WARNINGS:
            self._warnings.add(sentence)
            self._tell(sentence)

    def _take(self, token: re.Match[str]) -> None:
        shown = token[0].lstrip(" \t\r\n,;")
        if token["entry"]:
            self._add(combos_of(token["entry"], self._warn), token, shown)
        elif token["share"]:
            self._take_share(token, shown)
        elif token["bracket"]:
            self._take_bracket(token, shown)
        elif token["group"]:
            self._open(shown, ")", _weight(token["group"].strip(), shown))
        elif shown == "{":
            self._open(shown, "}", 1.0)
        elif shown in ")}":
            self._close(shown)
        elif token["stray"]:
            rest = self._text[token.start("stray") :]
            raise InputError(f"{quoted(rest)} has no hand or weight before its “{shown}”.")

    def _take_share(self, token: re.Match[str], shown: str) -> None:
        share = _percentage(token["share"], shown)
        if token.start() == 0 and not token["sign"] and token.end() < len(self._text):
            self._warn(f"The leading {quoted(shown)} was read as a label, and not as hands.")
        else:
            self._add(top_share(share * 100), token, shown)

    def _take_bracket(self, token: re.Match[str], shown: str) -> None:
        weight = _percentage(token["bracket"], shown)
        if token["slash"]:
            matches = self._closer.startswith("[") and weight == self._group_weight
            self._close(self._closer if matches else shown)
        else:
            self._open(shown, f"[/{token['bracket']}]", weight)

    def _open(self, opener: str, closer: str, weight: float) -> None:
        if self._closer:
            raise InputError(f"{quoted(opener)} opens before {quoted(self._opener)} is closed.")
        self._opener, self._closer, self._group_weight = opener, closer, weight

    def _close(self, closer: str) -> None:
        if closer != self._closer:
            opened = f"does not match {quoted(self._opener)}" if self._closer else "closes nothing"
            raise InputError(f"{quoted(closer)} {opened}.")
        self._opener, self._closer, self._group_weight = "", "", 1.0

    def _own_weight(self, token: re.Match[str], shown: str) -> float:
        number = token["weight"]
        if not re.fullmatch(rf"({_COMMA_NUMBER}|{_NUMBER}) ?%?", number, re.IGNORECASE | re.ASCII):
            raise InputError(
                f"{quoted(shown)} has no usable weight. Write it like AA:0.5 or AA:50%."
            )
        if re.fullmatch("0,[2-9]{2}", number):
            raise InputError(
                f"{quoted(shown)} could be one weight, or a weight of 0 and then the hand "
                f"{number[2:]}. Write 0.{number[2:]}, or put a space after the comma."
            )
        if token["sign"] == ":":
            return _weight(number, shown)
        weight = _percentage(number, shown)
        if 0 < weight < 0.01 and "%" not in number:
            self._warn(f"{quoted(shown)} was read as {number}%. For a share, write a colon, not @.")
        return weight

    def _add(self, combos: Iterable[Combo], token: re.Match[str], shown: str) -> None:
        weight = self._group_weight * (self._own_weight(token, shown) if token["sign"] else 1)
        entry = dict.fromkeys(combos, weight)
        self._seen_weights.add(weight)
        if len(self._seen_weights) > 1 and not self._overlap_told:
            overlap = (combo for combo in entry if self._weights.get(combo, weight) != weight)
            if (combo := next(overlap, None)) is not None:
                self._overlap_told = True
                self._warn(
                    f"{quoted(shown)} gives {COMBO_NAMES[combo]} a second weight. Where entries "
                    "overlap, the last one wins."
                )
        self._weights.update(entry)
