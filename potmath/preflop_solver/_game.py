"""A game to solve before the flop."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from potmath._numbers import Chips, exact
from potmath.betting import NO_RAKE, Rake
from potmath.errors import InputError
from potmath.play import Betting, Stakes
from potmath.preflop_solver._menu import BLIND

MOST_SEATS = 9
_DEEPEST = 1000  # big blinds


@dataclass(frozen=True)
class PreflopGame:
    """A table, with its amounts in any one unit.

    Attributes:
        stacks: Before blinds and antes, for two to nine seats in the order that they act.
        stakes: The forced bets.
        rake: Taken only from a hand that sees a flop.
        open: The total of the first raise, or None for a size that suits the seat and the depth.
    """

    stacks: Sequence[Chips]
    stakes: Stakes = Stakes()  # noqa: RUF009
    rake: Rake = NO_RAKE
    open: Chips | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "stacks", tuple(self.stacks))
        if len(self.stacks) > MOST_SEATS:
            raise InputError(
                f"The limit is {MOST_SEATS} seats. Leave out those that fold first.", "players"
            )
        start = self.start
        if sorted(start.stacks)[-2] > _DEEPEST * start.least_bet:
            raise InputError(f"The limit is {_DEEPEST:,} big blinds. Cut the stacks.", "stacks")
        if self.open is not None and self.open < 2 * start.faced:
            raise InputError("An open is at least twice the big blind, or the straddle.", "open")

    @property
    def start(self) -> Betting:
        """The table once the blinds are posted."""
        return Betting.preflop(self.stacks, self.stakes)

    def _hundredths(self, chips: Chips) -> int:
        return round(BLIND * exact(chips) / exact(self.stakes.big_blind))

    def _chips(self, hundredths: Fraction) -> Fraction:
        return hundredths * exact(self.stakes.big_blind) / BLIND
