"""Playing cards in a four-colour deck."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from potmath._app.views.blocks import wrapped
from potmath._app.views.markup import Html, join, tag
from potmath.cards import CARD_NAMES, RANKS, Card

SUIT_SYMBOLS = "♠♥♦♣"
SUIT_WORDS = ("spades", "hearts", "diamonds", "clubs")
_RANK_WORDS = (*map(str, range(2, 11)), "jack", "queen", "king", "ace")
_NOT_EMOJI = "\ufe0e"


def symbols(cards: Iterable[Card], separator: str = "") -> str:
    """Cards as plain text, for sentences.

    >>> symbols([48, 45], " ")
    'A♠ K♥'
    """
    return separator.join(RANKS[card // 4] + SUIT_SYMBOLS[card % 4] for card in cards)


def spoken(card: Card) -> str:
    return f"{_RANK_WORDS[card // 4]} of {SUIT_WORDS[card % 4]}"


def face(card: Card) -> Html:
    look = f"span.pm-card.pm-{CARD_NAMES[card][1]}"
    return tag(look, symbols([card]) + _NOT_EMOJI, role="img", aria_label=spoken(card))


def faces(cards: Iterable[Card]) -> Html:
    return tag("span.pm-cards", map(face, cards))


class Faces(NamedTuple):
    """A few cards with some words after them, for a table's cell."""

    cards: Sequence[Card]
    words: str = ""

    def html(self) -> Html:
        return join([faces(self.cards), self.words and f" {self.words}"])

    def text(self) -> str:
        return f"{symbols(self.cards)} {self.words}".strip()


class CardList(NamedTuple):
    """Any number of cards under a title."""

    title: str
    cards: Sequence[Card]

    def html(self) -> Html:
        cards = tag("p.pm-card-list", map(face, self.cards))
        return tag("div", tag("p.pm-title", self.title), cards)

    def text(self) -> str:
        return wrapped(f"{self.title}: {symbols(self.cards, ' ')}")
