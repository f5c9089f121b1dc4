"""Checking that some ranges, a board and dead cards can be on one table."""

from collections.abc import Sequence
from typing import NamedTuple

from potmath.cards import CARD_NAMES, Card, Cards, parse_board, parse_cards
from potmath.errors import InputError, blaming, quoted
from potmath.ranges._range import Range, as_range


class Deal(NamedTuple):
    """Ranges and cards that fit on one table. Each range has lost the combos that cards block."""

    ranges: tuple[Range, ...]
    board: tuple[Card, ...]
    dead: tuple[Card, ...]


def deal(
    players: Sequence[str | Range],
    board: Cards = "",
    dead: Cards = "",
    fields: Sequence[str] | None = None,
    *,
    allow_empty: bool = False,
) -> Deal:
    """Check that these ranges, board and dead cards can be on one table.

    `fields` names each player in errors. Without it they are the rows of `player`. A range with no
    combo left is an error, unless `allow_empty`.

    >>> deal(["AA", "AsKs"], "Ah7d2c").ranges[0].combos
    1.0
    """
    known: dict[Card, str] = {}

    def place(cards: Sequence[Card], where: str) -> None:
        for card in cards:
            if card in known:
                raise InputError(f"{CARD_NAMES[card]} is given twice: it is also {known[card]}.")
            known[card] = where

    with blaming("board"):
        place(board_cards := parse_board(board), "on the board")
    with blaming("dead"):
        place(dead_cards := parse_cards(dead), "a dead card")
    seats = [(fields[row], None) if fields else ("player", row) for row in range(len(players))]
    ranges = []
    for seat, player in zip(seats, players, strict=True):
        with blaming(*seat):
            ranges.append(as_range(player))
            place(ranges[-1].hand or (), "in another hand")
    live = tuple(hands if hands.hand else hands.without(list(known)) for hands in ranges)
    for seat, hands, left in zip(seats, ranges, live, strict=True):
        if not left and not allow_empty:
            cause = f"The known cards block every combo of {quoted(str(hands))}."
            raise InputError(cause if hands else "This range has no hands in it.", *seat)
    if 52 - len(dead_cards) < 2 * len(players) + 5:
        raise InputError(f"{len(dead_cards)} dead cards leave too few to deal the hand.", "dead")
    return Deal(live, board_cards, dead_cards)
