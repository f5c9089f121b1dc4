"""The chances that a hand gave: to play before the flop, and to fold to a bet or bluff after it."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from potmath.hands import classes_of
from potmath.histories._hand import Hand

STREETS = ("preflop", "flop", "turn", "river")
BET_SIZES = ("small", "medium", "large")
"""The sizes by which a session counts bets."""
BET_SIZE_LIMITS = (Fraction(2, 5), Fraction(4, 5))
"""The largest small bet and the largest medium one, as shares of the pot."""

_NO_PAIR = ("ace high", "no made hand")


class Bet(NamedTuple):
    """The first bet of a street after the flop is dealt, with two players left.

    Attributes:
        share: Of the pot before it.
        matchable: The same, for the part that the defender's stack could match.
        reply: The defender's `fold`, `call` or `raise`.
        bluff: On the river, whether the bettor had no pair or better of their own, if known.
    """

    street: str
    size: str
    share: float
    matchable: float
    bettor: int
    defender: int
    reply: str
    bluff: bool | None


def first_bets(hand: Hand) -> Iterator[Bet]:
    """A seat that is all-in is still in the hand, so a bet into a side pot is not heads-up."""
    if not any(move.action.kind == "bet" for moves in hand.streets[1:] for move in moves):
        return
    put_in: dict[int, Fraction] = {}
    for seat, _, amount in hand.posts:
        put_in[seat] = put_in[seat] + amount if seat in put_in else amount
    left = len(hand.seats)
    for street, moves in enumerate(hand.streets):
        for place, (seat, action, paid, _) in enumerate(moves):
            if action.kind == "fold":
                left -= 1
            elif action.kind != "check":
                if street and left == 2 and action.kind == "bet":
                    yield _bet(hand, street, place, put_in)
                put_in[seat] = put_in[seat] + paid if seat in put_in else paid


def _bet(hand: Hand, street: int, place: int, put_in: dict[int, Fraction]) -> Bet:
    move, reply = hand.streets[street][place : place + 2]
    pot = sum(put_in.values(), hand.added)
    share = move.paid / pot
    behind = hand.seats[reply.seat].stack - put_in.get(reply.seat, 0)
    cards, bluff = hand.seats[move.seat].cards, None
    if STREETS[street] == "river" and len(cards) == 4:
        bluff = classes_of(cards, hand.board)[0].name in _NO_PAIR
    return Bet(
        STREETS[street],
        BET_SIZES[sum(share > largest for largest in BET_SIZE_LIMITS)],
        float(share),
        float(share if move.paid <= behind else behind / pot),
        move.seat,
        reply.seat,
        reply.action.kind,
        bluff,
    )


def preflop_choices(hand: Hand, seat: int) -> tuple[bool | None, bool | None]:
    """Whether the seat put money in by choice, and whether it raised. None if it had no chance."""
    moves = hand.streets[0]
    own = [move.action.kind for move in moves if move.seat == seat]
    if not own:
        return None, None
    if "raise" in own:
        return True, True
    return "call" in own, False if _could_raise(hand, seat) else None


def _could_raise(hand: Hand, seat: int) -> bool:
    """A raise takes chips beyond the bet faced, and a rival who has some too."""
    faced, folded = hand.stakes.straddle or hand.stakes.big_blind, {seat}
    for other, action, _, _ in hand.streets[0]:
        if other == seat:
            break
        if action.kind == "fold":
            folded.add(other)
        elif action.kind == "raise":
            faced = action.amount

    def has_more(at: int) -> bool:
        antes = [p.amount for p in hand.posts if p.seat == at and p.kind in ("ante", "dead")]
        return hand.seats[at].stack > sum(antes, faced)

    return has_more(seat) and any(has_more(at) for at in range(len(hand.seats)) if at not in folded)
