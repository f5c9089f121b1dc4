"""Plays a hand's moves by the rules of betting, in units.

Sites differ on the least raise and on what reopens the betting, so a wager that a site allowed is
taken as made. Turns, calls and stacks must be right.
"""

from functools import lru_cache
from typing import Any, Literal

from potmath.histories._parts import Move
from potmath.histories._record import CUT_OFF, Event, EventKind, UnreadableError
from potmath.histories._seating import Seating
from potmath.histories._table import opening, turned_to
from potmath.histories._values import chips, figure
from potmath.play import CALL, CHECK, FOLD, Action
from potmath.play._pots import TABLE_SIZES

_STREETS = ("before the flop", "on the flop", "on the turn", "on the river")
_FOLD, _CALL, _PAY_TO, _MATCH = EventKind.FOLD, EventKind.CALL, EventKind.PAY_TO, EventKind.MATCH
_STREET, _CAP = EventKind.STREET, EventKind.CAP


class PlayedOut:
    """The hand after its moves.

    Attributes:
        put_in: Each seat's antes and bets, before any are returned.
        overpaid: What a seat paid to call a blind in full, though no rival could match it.
        cap: The table's cap, if a seat reached it. Play stops there, to start again with the
            stacks cut to it.
    """

    def __init__(self, seating: Seating, moves: list[Event], added: int, rounding: int = 0) -> None:
        self._rounding = rounding
        names, stacks, button, posts, _, big_blind = seating
        played = bool(moves) and moves[0][0] is not _STREET
        # Typed loosely, because the rules are declared in fractions.
        start: Any = opening(stacks, posts, big_blind, button, added, played=played)
        self.betting = start
        if any(bet > stack for bet, stack in zip(start.bets, start.stacks, strict=True)):
            raise UnreadableError("A player posts more than their stack.")
        self.put_in: list[int] = [a + bet for a, bet in zip(start.paid, start.bets, strict=True)]
        self.dead: int = start.pot - sum(start.paid)
        self.overpaid = [0] * len(names)
        self.streets: list[list[Move]] = [[]]
        self.board, self.cap = "", 0
        seats = {name: seat for seat, name in enumerate(names)}
        for kind, name, value in moves:
            if kind is _STREET:
                self._deal(value)
            elif kind is _CAP and name in seats:
                self.cap = self.put_in[seats[name]]
                return
            elif name in seats:
                self._act(kind, seats[name], value)
        if self.betting.waiting:
            raise UnreadableError(CUT_OFF)

    def run_out(self, board: str) -> None:
        """Checks a summary's board, which may be the only place that has an all-in's cards."""
        if not board.startswith(self.board):
            if _in_order(board[:6]) != _in_order(self.board[:6]) or not board.startswith(
                self.board[6:], 6
            ):
                raise UnreadableError("Its summary has another board.")
            board = self.board + board[len(self.board) :]  # GGPoker can reorder the flop.
        while board != self.board and self.betting.all_in and len(self.betting.live) > 1:
            self._deal(board[len(self.board) :][: 2 if self.board else 6])

    def _deal(self, cards: str) -> None:
        if self.betting.waiting:
            raise self._fault("the betting does not finish")
        if self.betting.state == "folded":
            return  # a look at the cards that would have come
        if len(cards) != (2 if self.board else 6) or len(self.board) == 10:
            raise UnreadableError("Its board cannot be read.")
        self.board += cards
        self.betting = self.betting.next_street()
        self.streets.append([])

    def _act(self, kind: EventKind, seat: int, amount: int) -> None:
        betting = self.betting
        if kind is _FOLD:
            if seat not in betting.folded and len(betting.folded) < len(betting.stacks) - 1:
                self.betting = turned_to(seat, betting)._played(FOLD)
                self.streets[-1].append(_FOLDS[seat])
            return
        bet, stack, faced = betting.bets[seat], betting.stacks[seat], betting.faced
        owed = min(faced, stack)
        total = amount if kind is _PAY_TO else owed if kind is _MATCH else bet + amount
        if self._rounding:
            total = next((to for to in (owed, stack) if abs(to - total) <= self._rounding), total)
        if seat not in betting.waiting:
            self._act_needlessly(seat, total - bet, owed - bet)
            return
        if total > stack:
            raise self._fault(f"a player puts in {figure(total)} from a stack of {figure(stack)}")
        betting = turned_to(seat, betting)
        if total > faced and kind is not _CALL:
            action = Action("raise" if faced else "bet", total)  # type: ignore[arg-type]
        elif total == owed or bet <= total == betting.effective_stack < owed:
            action = CHECK if bet == faced else CALL
        else:
            due, paid = figure(owed - bet), figure(total - bet)
            raise self._fault(f"a player pays {paid} with {due} to call")
        self.betting = betting._played(action)
        reached = self.betting.bets[seat]
        self.put_in[seat] += reached - bet
        self.overpaid[seat] += total - reached
        self.streets[-1].append(_move(seat, action.kind, reached, reached - bet, reached == stack))

    def _act_needlessly(self, seat: int, paid: int, owed: int) -> None:
        """Some sites have the last seat with chips check, or complete its blind."""
        betting = self.betting
        if betting.waiting or seat in betting.folded or not betting.all_in or paid not in (0, owed):
            raise self._fault("a player acts out of turn")
        self.overpaid[seat] += paid

    def _fault(self, what: str) -> UnreadableError:
        return UnreadableError(f"It does not add up: {_STREETS[len(self.streets) - 1]}, {what}.")


def _in_order(cards: str) -> list[str]:
    return sorted(cards[at : at + 2] for at in range(0, len(cards), 2))


@lru_cache(1 << 15)
def _move(
    seat: int,
    kind: Literal["fold", "check", "call", "bet", "raise"],
    total: int,
    paid: int,
    all_in: bool,
) -> Move:
    wager = Action(kind, chips(total), all_in)
    return Move(seat, wager if wager.aggressive else Action(kind), chips(paid), all_in)


_FOLDS = [_move(seat, "fold", 0, 0, False) for seat in range(TABLE_SIZES[-1])]
