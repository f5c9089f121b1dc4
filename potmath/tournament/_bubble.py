"""The price of calling a shove, when the chips stand for prizes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import permutations
from math import fsum
from statistics import fmean

from potmath._kernel.equity.starting_hands import ORDERS, Showdowns
from potmath._numbers import Chips, any_numbers, native
from potmath._pauses import finish
from potmath.errors import InputError, blaming
from potmath.play import Betting, Stakes
from potmath.ranges import HANDS, Range, as_range
from potmath.tournament._bounties import PAID_AT_ONCE, checked_bounties, with_bounties
from potmath.tournament._choice import row_of, shares_of, weighed
from potmath.tournament._icm import FINAL_TABLE, checked_prizes, checked_stacks, equities, icm
from potmath.tournament._table import PushFoldTable

_NOISE = 1e-11  # of the prizes: ICM cannot tell a smaller change from none
_ATTEMPTS = 120_000  # three-way deals, for an error of about 0.2% of the pot


@dataclass(frozen=True)
class Bubble:
    """A call of a shove, when all the others fold that can.

    A seat that is all-in from its blind or ante, or that has nothing to call, stays in. To win is
    then to beat the shover, and each ending is a mean over where the other hands rank.

    Attributes:
        fold: The caller's prize equity after folding.
        lose: The same after calling and losing.
        tie: After calling and splitting the pot.
        win: After calling and winning.
        call_equity_chips: The equity that the call would need if chips were money.
        bubble_factor: As the function of that name gives it.
        others_in: The other seats that see a showdown, after a fold or after a call.
    """

    fold: float
    lose: float
    tie: float
    win: float
    call_equity_chips: float
    bubble_factor: float | None
    others_in: tuple[int, ...] = ()
    # With one other seat in: what a call gains, for each of the `ORDERS` of the three hands.
    _gains: tuple[float, ...] = field(default=(), repr=False)

    @property
    def call_equity(self) -> float:
        """How often the call must win to match folding, if it never ties. It is never below 0."""
        return _price(self.fold, self.lose, self.win)

    @property
    def risk_premium(self) -> float:
        """The equity that the prizes add to the price."""
        return self.call_equity - self.call_equity_chips

    def against(self, shoves: str | Range) -> dict[str, tuple[float, float]]:
        """Each starting hand's equity against a range, and what calling gains over folding.

        Both are exact, count ties, and are means over the hand's suits. Where another seat stays
        in, it holds any two cards, and what it does to the gains is sampled.
        """
        with blaming("shoves"):
            if not (hands := as_range(shoves)):
                raise InputError("The range has no hands.")
        if len(self.others_in) > 1:
            cause = "Two other seats cannot fold here, and the grid counts only three hands."
            raise InputError(cause, "shoves")
        showdowns, shares = Showdowns(list(HANDS.values())), shares_of(hands)
        chances = [
            (1 - (wins + ties) / met, ties / met, wins / met)
            for met, wins, ties in zip(*showdowns.meet(shares), strict=True)
        ]
        endings = [self.lose - self.fold, self.tie - self.fold, self.win - self.fold]
        gains = [weighed(each, endings) for each in chances]
        if self._gains:
            # Only the departure from those exact chances is sampled.
            counts, _ = finish(showdowns.sample(shares, row_of(1), _ATTEMPTS))
            shifts = [
                gain - endings[(own > shover) + (own >= shover)]
                for gain, (own, shover, _) in zip(self._gains, ORDERS, strict=True)
            ]
            rows = zip(gains, counts, strict=True)
            gains = [gain + weighed(row, shifts) / (sum(row) or 1) for gain, row in rows]
        return {
            hand: (wins + ties / 2, gain)
            for hand, (_, ties, wins), gain in zip(HANDS, chances, gains, strict=True)
        }


def _price(fold: float, lose: float, win: float) -> float:
    return max((fold - lose) / (win - lose), 0.0)


class _Shove:
    """Who stays in when the `caller` folds to the `shover`, and when it calls."""

    def __init__(self, start: Betting, shover: int, caller: int) -> None:
        self._shover, self._caller = shover, caller
        # A shove of less than the big blind still costs a whole one to call.
        self.cap = max(start.stacks[shover], start.faced)
        others = [seat for seat in range(len(start.stacks)) if seat not in (shover, caller)]
        faced = max(start.stacks[shover], *(start.bets[seat] for seat in (shover, *others)))
        if min(start.stacks[caller], faced) <= start.bets[caller]:
            raise InputError("This seat has nothing more to put in, so it has no choice.", "caller")

        def staying(bet: Chips) -> list[int]:
            return [seat for seat in others if start.bets[seat] >= min(bet, start.stacks[seat])]

        self.others_in = staying(faced)
        self._others_on_call = staying(max(faced, min(start.stacks[caller], self.cap)))

    def folded(self, table: PushFoldTable, strengths: Mapping[int, int]) -> float:
        seats = (self._shover, *self.others_in)
        return table.result({seat: strengths[seat] for seat in seats})[self._caller]

    def called(self, table: PushFoldTable, strengths: Mapping[int, int]) -> float:
        seats = (self._shover, self._caller, *self._others_on_call)
        return table.result({seat: strengths[seat] for seat in seats})[self._caller]

    def endings(self, table: PushFoldTable) -> list[float]:
        """The caller's change from a fold, a loss, a tie and a win."""
        shover, caller = self._shover, self._caller
        seats = (shover, caller, *self.others_in)
        orders = [dict(zip(seats, each, strict=True)) for each in permutations(range(len(seats)))]
        return [
            fmean(self.folded(table, order) for order in orders),
            fmean(self.called(table, order) for order in orders if order[caller] < order[shover]),
            fmean(self.called(table, order | {caller: order[shover]}) for order in orders),
            fmean(self.called(table, order) for order in orders if order[caller] > order[shover]),
        ]

    def gains(self, table: PushFoldTable) -> tuple[float, ...]:
        """Of a call over a fold, for each of the `ORDERS`, where just one other seat stays in."""
        if len(self.others_in) != 1:
            return ()
        seats = (self._caller, self._shover, *self.others_in)
        orders = (dict(zip(seats, order, strict=True)) for order in ORDERS)
        return tuple(self.called(table, order) - self.folded(table, order) for order in orders)


@any_numbers
def bubble(
    stacks: Sequence[Chips],
    stakes: Stakes,
    payouts: Sequence[Chips],
    shover: int,
    caller: int,
    *,
    elsewhere: Sequence[Chips] = (),
    bounties: Sequence[Chips] = (),
) -> Bubble:
    """For two to ten `stacks`, before the blinds and antes. Those `elsewhere` are at other tables.

    `bounties` has the whole amount on each head, for the `stacks` and then for those `elsewhere`.

    >>> call = bubble([2500] * 4, Stakes(100, 200), [50, 30, 20], shover=2, caller=3)
    >>> round(call.call_equity, 3), call.call_equity_chips
    (0.618, 0.46)
    """
    checked_stacks(stacks, FINAL_TABLE)
    _check_seats(len(stacks), shover=shover, caller=caller)
    everyone, stakes = checked_stacks([*stacks, *elsewhere]), Stakes(*map(native, stakes))
    prizes = checked_prizes(payouts, len(everyone))
    shove = _Shove(Betting.preflop(stacks, stakes), shover, caller)
    in_chips = PushFoldTable(stacks, stakes, (), cap=shove.cap)
    in_money = PushFoldTable(stacks, stakes, prizes, elsewhere, bounties, shove.cap)
    now = icm(everyone, prizes, bounties=bounties)[caller]
    fold, lose, tie, win = (now + change for change in shove.endings(in_money))
    if win - lose <= _NOISE * fsum(prizes):
        raise InputError("With these prizes, winning pays no more than losing.", "payouts")
    folded, lost, _, won = shove.endings(in_chips)
    return Bubble(
        *(fold, lose, tie, win),
        call_equity_chips=_price(folded, lost, won),
        bubble_factor=bubble_factor(everyone, prizes, caller, shover, bounties=bounties),
        others_in=tuple(shove.others_in),
        _gains=shove.gains(in_money),
    )


@any_numbers
def bubble_factor(
    stacks: Sequence[Chips],
    payouts: Sequence[Chips],
    player: int,
    opponent: int,
    *,
    bounties: Sequence[Chips] = (),
) -> float | None:
    """Money lost over money gained when the smaller of two stacks changes hands, with no blinds.

    It is None if winning gains the `player` nothing that can be measured.

    >>> round(bubble_factor([2500] * 4, [50, 30, 20], 0, 1), 3)
    1.875
    """
    chips = checked_stacks(stacks)
    prizes = checked_prizes(payouts, len(chips))
    heads = checked_bounties(bounties, len(chips))
    _check_seats(len(chips), opponent=opponent, player=player)

    def worth(won: float) -> float:
        after = chips.copy()
        after[player] += won
        after[opponent] -= won
        cash = PAID_AT_ONCE * heads[opponent] if won > 0 and not after[opponent] else 0
        shares = with_bounties(equities(after, prizes, chips), after, fsum(heads) - cash)
        return shares[player] + cash

    stake, now = min(chips[player], chips[opponent]), worth(0)
    gained = worth(stake) - now
    return (now - worth(-stake)) / gained if gained > _NOISE * fsum(prizes) else None


def _check_seats(count: int, **seats: int) -> None:
    for name, seat in seats.items():
        if seat not in range(count):
            raise InputError(f"Seats run from 0 to {count - 1}, not {seat}.", name)
    first, second = seats
    if seats[first] == seats[second]:
        raise InputError(f"The {second} is also the {first}. Choose two different seats.", second)
