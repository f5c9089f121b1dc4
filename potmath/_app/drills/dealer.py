"""Dealing cards that make a fair question."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from random import Random
from typing import NamedTuple, TypeAlias

from potmath import draws, hands
from potmath.cards import COMBO_CARDS, Card
from potmath.ranges import Range

Dealt: TypeAlias = tuple[Card, ...]

_PLAYABLE = "22+, A2s+, K9s+, Q9s+, J8s+, T8s+, 97s+, 86s+, 75s+, 65s, 54s, ATo+, KJo+, QJo, JTo"
_DRAWS = ("flush draw", "open-ended", "gutshot", "double gutshot", "combo draw", "combo draw")


class Draw(NamedTuple):
    """A hand with no pair yet, and the cards that make it a flush, or failing that a straight."""

    hand: Dealt
    board: Dealt
    flush: Dealt
    straight: Dealt

    @property
    def outs(self) -> int:
        return len(self.flush) + len(self.straight)

    @property
    def unseen(self) -> int:
        return 50 - len(self.board)


@cache
def _playable() -> list[tuple[Card, Card]]:
    return [COMBO_CARDS[combo] for combo in Range.parse(_PLAYABLE).weights]


def hole_cards(rng: Random, seen: Sequence[Card] = ()) -> Dealt:
    """A hand that people play."""
    while True:
        hand = rng.choice(_playable())
        if set(hand).isdisjoint(seen):
            return hand


def plain_board(rng: Random, size: int, seen: Sequence[Card]) -> Dealt:
    """A board that is unpaired, and that no next card turns into a straight or a flush."""
    stub = [card for card in range(52) if card not in seen]
    while True:
        board = rng.sample(stub, size)
        ranks = {card // 4 for card in board}
        with_low_ace = ranks | {-1} if 12 in ranks else ranks
        run = max(len(with_low_ace.intersection(range(low, low + 5))) for low in range(-1, 9))
        if len(ranks) == size and run < 4 and max(Counter(c % 4 for c in board).values()) < 3:
            return (*sorted(board[:3], reverse=True), *board[3:])


def draw(rng: Random, size: int) -> Draw:
    """The kind of draw is chosen first, or nearly all of them would be gutshots."""
    wanted = hands.class_named(rng.choice(_DRAWS))
    while True:
        hand = hole_cards(rng)
        board = plain_board(rng, size, hand)
        unpaired = len({card // 4 for card in hand + board}) == size + 2
        classes = hands.classes_of(hand, board) if unpaired else ()
        if wanted in classes and hands.class_named("straight") not in classes:
            break
    strong = draws.count_outs(hand, board).strong
    straight = strong.pop(hands.class_named("straight"), ())
    flush = sorted((card for cards in strong.values() for card in cards), reverse=True)
    return Draw(hand, board, tuple(flush), straight)
