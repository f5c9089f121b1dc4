"""What a cell holds: places, amounts and words."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import Literal, NamedTuple

# What a column holds, by a word in its title. The first that matches counts.
_ROLES = {
    "bounty": r"bount|knock|\bp?kos?\b|kopfgeld",
    "bb": r"\bbbs?\b|blinds",
    "%": r"%|percent|share",
    "stack": r"chip|stack|\bcounts?\b|jetons|fichas",
    "prize": r"prize|pay|amount|winnings|won|award|reward|preis|gewinn|gain|prix|pr[eê]mio",
    "place": r"^(#|no\b|rank|place|pos\b|position|seat|finish|from|platz|rang|puesto)",
    "to": r"^to$",
    "name": r"name|player|nick|spieler|joueur|jugador|^nom",
    "other": r"table|country|entries|points|rebuys|\bid\b",
}
_ORDINAL = r"(?:st|nd|rd|th|er|re|[eè]me|e|\.?[º°ª])"
_TO = r"[-\u2013\u2014]| to "
_PLACE = (
    r"(?:#|seat #?|place )\d{1,6}(?:-\d{1,6})?"
    rf"|\d{{1,6}}{_ORDINAL}?\.?(?:{_TO})\d{{1,6}}{_ORDINAL}?"
    rf"|\d{{1,6}}{_ORDINAL} ?(?:{_TO}) ?\d{{1,6}}{_ORDINAL}"
    rf"|\d{{1,6}} (?:{_TO}) \d{{1,6}}(?=[.:)]? (?!000)\D?\d)"  # alone, 1 - 500 has an amount
    rf"|\d{{1,6}}{_ORDINAL}|(?<!\()\d{{1,4}}(?:[.:)](?!\d)|:(?!\d\d:))"
)
SIGN = r"[$£¥₠-₿]"
_MONEY = rf"(?:[a-z]{{1,2}}\$|{SIGN}|(?:usd|eur|gbp|chf|kr|zł)(?![a-z]))"
_NUMBER = r"\.?\d(?:[\d.,'\u2019\u00a0\u2009\u202f]{0,24}\d)?(?:e[+-]?\d\d?)?"
SPACED = r"[1-9]\d{0,2}(?: \d{3}){1,3}(?:[.,]\d\d?)?"
_SCALE = r"k|m|thousand|million|mil|mio"


@cache
def _pattern(number: str) -> re.Pattern[str]:
    return re.compile(
        r"(?<![\w./#'-])(?<!\d:)(?:(?P<name>player \d+(?=$|:|\W+\d))"
        rf"|(?P<place>{_PLACE})(?: places?)?(?:(?<=:)|(?![\w/%-]|[.,:]\d))"
        rf"|(?P<before>bounty:? )?(?P<amount>[-−]?(?:{_MONEY}\s?)?[-−]?(?:{number})"
        rf"(?:\s?(?:{_SCALE}))?(?:\s?(?P<unit>bbs?|big blinds|%))?"
        rf"(?:\s?{_MONEY}(?!\d))?)"
        r"(?: (?:in )?(?P<label>chips?|bounty(?!:? \W?\d))| each)?(?![\w/-]|[.,:]\d))",
        re.IGNORECASE,
    )


class Piece(NamedTuple):
    """`role` says what an amount is, where its own words or its column's title tell."""

    kind: Literal["place", "amount", "words"]
    text: str
    column: int = 0
    role: str = ""

    @property
    def is_whole(self) -> bool:
        """Whether it could be a place."""
        is_bare = not self.role and self.text.isdecimal() and len(self.text) <= 6
        return is_bare or self.kind == "place"


def role_of(title: str) -> str:
    title = title.strip(' "*:').lower()
    return next((role for role, words in _ROLES.items() if re.search(words, title)), "")


def pieces_of(cell: str, column: int = 0, *, spaced: bool = False) -> Iterator[Piece]:
    """With `spaced`, a space may group thousands. Punctuation between the pieces is dropped.

    >>> [(piece.kind, piece.text) for piece in pieces_of("Seat 2: b52 (900 in chips)")]
    [('place', 'Seat 2'), ('words', 'b52'), ('amount', '900')]
    """
    done = 0
    for found in _pattern(f"{SPACED}|{_NUMBER}" if spaced else _NUMBER).finditer(cell):
        if found["name"]:
            continue
        yield from _words(cell[done : found.start()], column)
        done = found.end()
        if found["place"]:
            yield Piece("place", found["place"], column)
        else:
            role = role_of(found["before"] or found["unit"] or found["label"] or "")
            yield Piece("amount", found["amount"], column, role)
    yield from _words(cell[done:], column)


def _words(text: str, column: int) -> Iterator[Piece]:
    if text := text.strip(' \u00a0,;:.()[]"“”+=*-\u2013\u2014'):
        yield Piece("words", text, column)


def places_in(text: str) -> range:
    """It is empty if they run backwards."""
    numbers = [int(digits) for digits in re.findall(r"\d{1,9}", text)]
    return range(numbers[0], numbers[-1] + 1)


def count_up(places: Sequence[str]) -> bool:
    """Whether each place, or span of places, follows on from the last."""
    spans = [places_in(place) for place in places]
    return len(spans) > 1 and all(b and a.stop == b.start for a, b in pairwise(spans))
