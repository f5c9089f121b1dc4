"""One hand of push or fold: who has a choice, and what each ending is worth to every seat."""

from collections.abc import Mapping, Sequence
from math import fsum
from typing import Literal, TypeAlias

from potmath._numbers import Chips, exact
from potmath.errors import InputError
from potmath.play import CALL, FOLD, Betting, Stakes
from potmath.tournament._bounties import PAID_AT_ONCE, checked_bounties, with_bounties
from potmath.tournament._icm import checked_prizes, checked_stacks, equities

MOST_SEATS = 9
"""The largest table that `push_fold` solves."""
MOST_ALL_IN = 3
"""The most players that `push_fold` lets go all-in in one hand."""

SeatsAllIn: TypeAlias = tuple[int, ...]
Freedom: TypeAlias = Literal["free", "fixed", "forced", "barred"]


class PushFoldTable:
    """Results are changes from before the blinds: in prize money if there is any, else chips.

    The stacks `elsewhere` share in the prizes, and take no part in the hand. With no prizes,
    `bounties` are in chips. With a `cap`, a seat that plays puts in no more than that.
    """

    def __init__(
        self,
        stacks: Sequence[Chips],
        stakes: Stakes,
        payouts: Sequence[Chips],
        elsewhere: Sequence[Chips] = (),
        bounties: Sequence[Chips] = (),
        cap: Chips | None = None,
    ) -> None:
        self._stacks = checked_stacks([*stacks, *elsewhere])
        self.seats = range(len(stacks))
        if not all(stacks):
            raise InputError("A seat has no chips. Leave out players who have busted.", "stacks")
        if stakes.straddle:
            raise InputError("Tournaments have no straddle.", "straddle")
        self._start = Betting.preflop(stacks, stakes)
        self._prizes = checked_prizes(payouts, len(self._stacks)) if payouts else None
        self._bounties = checked_bounties(bounties, len(self._stacks))
        self._before = self._worth(self._stacks, [0.0] * len(self._stacks))
        self._in_play = [s if cap is None else min(s, exact(cap)) for s in self._start.stacks]
        self._pots: dict[SeatsAllIn, tuple[list[float], list[tuple[float, SeatsAllIn]]]] = {}
        self._results: dict[tuple[float, ...], list[float]] = {}
        self.big_blind = float(stakes.big_blind) * self._at_stake() / fsum(self._stacks)
        if sum(not self._start.behind(seat) for seat in self.seats) >= MOST_ALL_IN:
            raise InputError(
                "The blinds and antes put three or more seats all-in, and the limit is two.",
                "stacks",
            )

    def freedom(self, all_in: SeatsAllIn) -> Freedom:
        """That of the last of these seats, when the others are all-in and the rest have folded."""
        if all_in[-1] in self._in_hand(all_in[:-1]):
            return "forced"
        return "barred" if len(self._in_hand(all_in)) > MOST_ALL_IN else "free"

    def result(self, strengths: Mapping[int, int]) -> list[float]:
        """For every seat, when these are all-in with hands of these strengths."""
        kept, pots = self._pots_of(tuple(sorted(strengths)))
        stacks = kept + self._stacks[len(kept) :]
        beaten_by: dict[int, list[int]] = {}
        for amount, eligible in pots:
            best = max(strengths[seat] for seat in eligible)
            winners = [seat for seat in eligible if strengths[seat] == best]
            for seat in winners:
                stacks[seat] += amount / len(winners)
            beaten_by |= dict.fromkeys(eligible, winners)
        # A bounty is shared by the winners of the last pot that held that player's chips.
        cash = [0.0] * len(stacks)
        for busted in (seat for seat in beaten_by if not stacks[seat]):
            for seat in beaten_by[busted]:
                cash[seat] += PAID_AT_ONCE * self._bounties[busted] / len(beaten_by[busted])
        if (key := (*stacks, *cash)) not in self._results:
            worths = zip(self._worth(stacks, cash), self._before, strict=True)
            self._results[key] = [after - before for after, before in worths]
        return self._results[key]

    def _at_stake(self) -> float:
        """All the chips, or the money that is not yet certain."""
        if self._prizes is None:
            return fsum(self._stacks)
        if min(self._prizes) == max(self._prizes) and not any(self._bounties):
            raise InputError("Every seat wins the same prize, so no play matters.", "payouts")
        return fsum(self._prizes) - len(self._prizes) * min(self._prizes) + fsum(self._bounties)

    def _worth(self, stacks: list[float], cash: list[float]) -> list[float]:
        """With the `cash` that each seat has just been paid for knockouts."""
        worths = stacks
        if self._prizes:
            left = fsum(self._bounties) - fsum(cash)
            worths = with_bounties(equities(stacks, self._prizes, self._stacks), stacks, left)
        return [worth + paid for worth, paid in zip(worths, cash, strict=True)]

    def _in_hand(self, all_in: SeatsAllIn) -> list[int]:
        """Who sees a showdown if these go all-in, and every other seat folds that can."""
        betting = self._start
        while betting.waiting:
            action = FOLD
            if betting.player in all_in:
                action = (
                    betting.wager(betting.stacks[betting.player]) if betting.may_wager else CALL
                )
            betting = betting._played(action)
        return betting.live

    def _pots_of(self, all_in: SeatsAllIn) -> tuple[list[float], list[tuple[float, SeatsAllIn]]]:
        """What each seat keeps, and the pots."""
        if all_in not in self._pots:
            start, folded = self._start, set(self.seats).difference(all_in)
            bets = [start.bets[s] if s in folded else self._in_play[s] for s in self.seats]
            pots, returned = start._replace(bets=tuple(bets), folded=frozenset(folded)).settlement()
            kept = [float(start.stacks[s] - bets[s] + returned[s]) for s in self.seats]
            self._pots[all_in] = kept, [(float(pot.amount), pot.eligible) for pot in pots]
        return self._pots[all_in]
