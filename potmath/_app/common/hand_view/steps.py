"""A hand as the steps of a replay, with the prices at each."""

from collections.abc import Iterator
from typing import NamedTuple

from potmath.histories import Hand, Moment, Move
from potmath.numbers import Share
from potmath.play import Betting
from potmath.preflop import RaisePrice, call_price

STREET_NAMES = ("preflop", "flop", "turn", "river")


class ReplayStep(NamedTuple):
    """A `move` from the table `before` to the one `after`. With no move, a street is dealt.

    Until someone calls or raises, the pot is `unopened`: nobody is weighing a call of the blind.
    """

    street: int
    board: str
    before: Betting
    after: Betting
    move: Move | None = None
    unopened: bool = False

    @property
    def call_equity(self) -> Share | None:
        """What a call needed, of the seat that made the move."""
        if not self.move or (self.unopened and self.move.action.kind != "call"):
            return None
        return call_price(self.before).equity if self.before.to_call else None

    @property
    def leaves_unopened(self) -> bool:
        return self.unopened and not (self.move and self.move.paid)

    @property
    def wager(self) -> RaisePrice | None:
        """Of a bet or raise that folds could win: not so, once an opponent is all-in."""
        before, move = self.before, self.move
        if not (move and move.action.aggressive and all(map(before.behind, before.live))):
            return None
        risk = min(move.action.amount, before.effective_stack) - before.bets[move.seat]
        return RaisePrice(risk, before.total_pot, len(before.live) - 1)


def steps_of(hand: Hand) -> list[ReplayStep]:
    return list(_steps(hand.replay()))


def _steps(moments: Iterator[Moment]) -> Iterator[ReplayStep]:
    last, unopened = None, True
    for moment in moments:
        if last and last.move:
            step = ReplayStep(
                last.street, last.board, last.betting, moment.betting, last.move, unopened
            )
        else:
            unopened = not moment.street
            step = ReplayStep(
                moment.street, moment.board, moment.betting, moment.betting, None, unopened
            )
        yield step
        last, unopened = moment, step.leaves_unopened
