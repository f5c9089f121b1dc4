"""Cards as people write them: `AhKh`, `A♥ K♥`, `10h`, `[Ks 7h 2d]`."""

import re
import unicodedata

from potmath.cards._deck import CARD_NAMES, Card
from potmath.errors import InputError, quoted
from potmath.numbers import short_enough, visible

_LONGEST = 500
_PLAIN = str.maketrans(
    {
        **dict(zip("♠♤♥♡❤♦♢♣♧", "sshhhddcc", strict=True)),
        **dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-"),
        "\r": "\n",
        **dict.fromkeys("\"'“”„‘’«»`", " "),
    }
)
# Normalising sorts each run of accents in quadratic time, so it is given short runs.
_NOT_ASCII = re.compile(r"[^\x00-\x7f]{1,32}")
_CARD = re.compile(r"(?:10|[2-9tjqka])[shdc]", re.IGNORECASE | re.ASCII)
_NUMBERS = {name.lower(): card for card, name in enumerate(CARD_NAMES)}


def plain(text: str) -> str:
    """The text with suit symbols as letters, dashes as hyphens and quotes as spaces."""
    normal = _NOT_ASCII.sub(lambda run: unicodedata.normalize("NFKC", run[0]), visible(text))
    return normal.translate(_PLAIN)


def card_named(name: str) -> Card:
    return _NUMBERS[name.lower().replace("10", "t")]


def read_cards(text: str) -> list[Card]:
    text = short_enough(text, _LONGEST)
    cards: list[Card] = []
    for word in re.findall(r"[^\s,;|/()\[\]-]+", plain(text)):
        if _CARD.sub("", word):
            raise InputError(
                f"{quoted(word)} cannot be read as cards. Write a rank, then a suit "
                "(s, h, d or c), like Ks 7h Td."
            )
        cards += map(card_named, _CARD.findall(word))
    return cards
