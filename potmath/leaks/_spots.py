"""The kinds of spot by which decisions are counted."""

from collections.abc import Iterator
from typing import NamedTuple

from potmath.histories import Hand


class Spot(NamedTuple):
    """A kind of decision, and the words for doing too much or too little of each action there.

    Attributes:
        label: The spot in a few words.
        passive: What it is to call or check there.
        aggressive: What it is to bet or raise.
        where: How a sentence about it ends.
        lessons: For folding or checking too much, calling too much, and betting too much.
    """

    label: str
    passive: str
    aggressive: str
    where: str
    lessons: tuple[str, str, str]


_STEALS, _BLINDS, _THREE_BETS = "steals-and-3-bets", "defending-the-blinds", "facing-3-bets"
_DEFENCE = ("minimum-defence", "choosing-calls", "check-raising")

SPOTS = {
    "first-in": Spot("First in", "limp", "open", "when first in", ("position",) * 3),
    "limpers": Spot("After a limp", "limp along", "raise", "after a limp", ("position",) * 3),
    "open": Spot("Facing an open", "call", "3-bet", "against opens", (_BLINDS, _BLINDS, _STEALS)),
    "3-bet": Spot("Facing a 3-bet", "call", "4-bet", "against 3-bets", (_THREE_BETS,) * 3),
    "re-raise": Spot(
        "Facing a re-raise", "call", "raise", "against 4-bets and cold 3-bets", (_THREE_BETS,) * 3
    ),
    "c-bet": Spot("Could c-bet", "check", "c-bet", "on the flop", ("c-bets",) * 3),
    "facing-c-bet": Spot("Facing a c-bet", "call", "raise", "against c-bets", _DEFENCE),
    "flop": Spot(
        "Could bet the flop",
        "check",
        "bet",
        "on the flop as the caller",
        ("barrels-and-probes",) * 3,
    ),
    "turn": Spot("Could bet the turn", "check", "bet", "on the turn", ("barrels-and-probes",) * 3),
    "river": Spot(
        "Could bet the river",
        "check",
        "bet",
        "on the river",
        ("value-betting", "value-betting", "choosing-bluffs"),
    ),
    "flop-bet": Spot(
        "Facing a flop bet", "call", "raise", "against flop leads and stabs", _DEFENCE
    ),
    "turn-bet": Spot("Facing a turn bet", "call", "raise", "against turn bets", _DEFENCE),
    "river-bet": Spot(
        "Facing a river bet",
        "call",
        "raise",
        "against river bets",
        ("choosing-calls", "choosing-calls", "value-betting"),
    ),
    "raised": Spot(
        "Raised after the flop",
        "call",
        "re-raise",
        "when raised after the flop",
        ("choosing-calls",) * 3,
    ),
    "multiway": Spot("Multiway", "call", "raise", "in multiway pots", ("multiway-pots",) * 3),
}
"""Each kind of spot, by its name."""

_STREETS = ("preflop", "flop", "turn", "river")
POTS = ("unraised", "single-raised", "3-bet", "4-bet")


class Occasion(NamedTuple):
    """`checked` is whether the seat has already checked on this street."""

    spot: str
    pot: str
    checked: bool


def occasions(hand: Hand) -> Iterator[Occasion]:
    """One for each of the hand's actions, in order."""
    raisers, limped, live = list[int](), False, len(hand.seats)
    for street, moves in zip(_STREETS, hand.streets, strict=False):
        wagers, checkers = 0, set[int]()
        bettor = None
        for move in moves:
            seat, last = move.seat, raisers[-1] if raisers else None
            if street == "preflop":
                spot = _before_flop(raisers, seat, limped=limped)
            elif live > 2:
                spot = "multiway"
            elif wagers > 1:
                spot = "raised"
            elif wagers:
                spot = "facing-c-bet" if street == "flop" and bettor == last else f"{street}-bet"
            else:
                spot = "c-bet" if street == "flop" and seat == last else street
            yield Occasion(spot, POTS[min(len(raisers), 3)], seat in checkers)
            kind = move.action.kind
            limped |= kind == "call"
            live -= kind == "fold"
            checkers |= {seat} if kind == "check" else set()
            if move.action.aggressive:
                wagers, bettor = wagers + 1, seat
                raisers += [seat] * (street == "preflop")


def _before_flop(raisers: list[int], seat: int, *, limped: bool) -> str:
    if not raisers:
        return "limpers" if limped else "first-in"
    if len(raisers) == 1:
        return "open"
    return "3-bet" if len(raisers) == 2 and raisers[0] == seat else "re-raise"
