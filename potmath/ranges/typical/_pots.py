"""The heads-up flops that two seats reach, with the sizes that the typical ranges assume."""

from typing import NamedTuple

from potmath.errors import InputError
from potmath.ranges.typical._library import SEATS, RangeName

_STACK = 100
_BLINDS = {"SB": 0.5, "BB": 1}
_AFTER_FLOP = (*_BLINDS, *SEATS[:-2])


class TypicalPot(NamedTuple):
    """A heads-up flop, in big blinds. `names` has each seat's range, and each put in `stake`."""

    names: dict[str, RangeName]
    stake: float

    @property
    def size(self) -> float:
        """The pot as the flop is dealt."""
        return 2 * self.stake + sum(blind for s, blind in _BLINDS.items() if s not in self.names)

    @property
    def stack(self) -> float:
        """What each player has left."""
        return _STACK - self.stake

    @property
    def in_position(self) -> str:
        """The seat that acts last."""
        return max(self.names, key=_AFTER_FLOP.index)


def pots_between(seat: str, opponent: str) -> dict[str, TypicalPot]:
    """The flops that two seats of `SEAT_LABELS` reach, by kind of pot.

    The earlier seat enters the pot first, and everyone else folds.

    >>> pots_between("BTN", "BB")["Single-raised"].size
    5.5
    """
    if seat == opponent or not {seat, opponent} <= set(SEATS):
        raise InputError(f"Give two different seats of: {', '.join(SEATS)}.")
    first, second = sorted((seat, opponent), key=SEATS.index)
    has_position = _AFTER_FLOP.index(second) > _AFTER_FLOP.index(first)
    opened = 3 if first == "SB" else 2.5
    three_bet, four_bet = (3 * opened, 22) if has_position else (11, 24)

    def pot(stake: float, *names: RangeName) -> TypicalPot:
        return TypicalPot({name.seat: name for name in names}, stake)

    pots = {
        "Single-raised": pot(
            opened, RangeName(first, "open"), RangeName(second, "call", first, "open")
        ),
        "3-bet": pot(
            three_bet,
            RangeName(second, "3-bet", first, "open"),
            RangeName(first, "call", second, "3-bet"),
        ),
        "4-bet": pot(
            four_bet,
            RangeName(first, "4-bet", second, "3-bet"),
            RangeName(second, "call", first, "4-bet"),
        ),
        "Raised limp": pot(
            4, RangeName(second, "raise", first, "limp"), RangeName(first, "call", second, "raise")
        ),
    }
    if second == "BB":  # otherwise the big blind would see the flop too
        pots["Limped"] = pot(1, RangeName(first, "limp"), RangeName(second, "check", first, "limp"))
    return pots
