"""Cuts a stream of text into hands, and recognises the site of each."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, groupby
from operator import itemgetter

from potmath.errors import InputError
from potmath.histories._pasting import tidied
from potmath.histories._sites import SITES
from potmath.histories._sites.site import Site

LONGEST_GAP = 1_000_000  # characters from the start of one hand to the next


def _starts(*sites: Site) -> str:
    lines = "|".join(site.line_start for site in sites if site.line_start)
    choices = [lines and rf"\n[ \t]*+(?:{lines})", *(site.start for site in sites)]
    return "|".join(filter(None, choices))


# What 888poker, partypoker and iPoker put before a hand belongs neither to it nor to the last.
_PREFACE = r"#Game No ?:|Game #\w{1,40} starts|<\?xml "
_START = re.compile(f"{_starts(*SITES)}|{_PREFACE}")
_OWN_STARTS = [(site, re.compile(_starts(site))) for site in SITES]
_SEAT = re.compile(r"\n ?Seat \d+: ")
_STRANGER = re.compile(r"\n\n(?=[^\n\d]{0,80}\d{5}(?:[^\n]{0,300}+\n){1,7}? ?Seat \d+: )")


def hands_in(blocks: Iterable[str]) -> Iterator[tuple[Site | None, str]]:
    """Each hand's site and text. The site is None for what only looks like a hand."""
    for site, run in groupby(_recognised(_pieces(tidied(blocks))), key=itemgetter(0)):
        pieces = map(itemgetter(1), run)
        for text in site.hands(pieces) if site else pieces:
            yield site, text.strip()


def _pieces(blocks: Iterable[str]) -> Iterator[str]:
    """The text, cut wherever a site's pattern starts."""
    rest, searched = "\n", 0
    for block in chain(blocks, ["\n"]):
        text, start = rest + block, 0
        whole_lines = text.rfind("\n") if "\n" in block else len(text)
        for found in _START.finditer(text, searched, whole_lines):
            if not _is_chat(text, found.start()):
                yield text[start : found.start()]
                start = found.start()
            searched = found.end()
        # A start that the block's end cut short is looked for again.
        rest, searched = text[start:], max(searched, whole_lines - 200) - start
        if len(rest) > LONGEST_GAP:
            yield rest
            raise InputError(f"It runs for over {LONGEST_GAP:,} characters with no new hand.")
    yield rest


def _is_chat(text: str, place: int) -> bool:
    return 'said, "' in text[max(place - 300, 0) : place + 1].rpartition("\n")[2]


def _recognised(pieces: Iterable[str]) -> Iterator[tuple[Site | None, str]]:
    for piece in pieces:
        site = next((site for site, start in _OWN_STARTS if start.match(piece)), None)
        seats = (not site or "\n\n" in piece.rstrip()) and _SEAT.search(piece)
        stranger = seats and _STRANGER.search(piece, seats.end())
        if site and stranger:
            yield site, piece[: stranger.start()]
            yield from ((None, text) for text in _STRANGER.split(piece[stranger.end() :]))
        elif site:
            yield site, piece
        elif seats:
            yield from ((None, text) for text in _STRANGER.split(piece) if _SEAT.search(text))
