"""What the reader needs to know about a format."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from potmath.histories._record import SiteRecord


class Site(NamedTuple):
    """One format.

    Attributes:
        name: The site's.
        number: Finds the hand's number in its text, as the first group.
        read: Turns one hand's text into events.
        hands: Joins the pieces into hands that each read alone, where a piece is not a hand.
        start: A pattern at which the text is cut, wherever it stands. It has no groups, and each
            choice begins with a fixed letter, so that `re` can skip quickly to the candidates.
        line_start: One that counts only at the start of a line. It has no groups.
    """

    name: str
    number: re.Pattern[str]
    read: Callable[[str], SiteRecord]
    hands: Callable[[Iterator[str]], Iterable[str]] = iter
    start: str = ""
    line_start: str = ""

    def called(self, text: str) -> str:
        return f"{self.name} hand {number_in(text, self.number)}".rstrip()


def number_in(text: str, number: re.Pattern[str]) -> str:
    found = number.search(text)
    return found[1] if found else ""
