"""What a third player changes, once a push has been called.

The two-way showdown is exact, and only the change is sampled: each three-way showdown is set
against the two-way one on the same cards. So the error is small where overcalls are rare.
"""

from collections.abc import Generator, Iterator, Sequence
from math import sqrt
from statistics import median
from typing import NamedTuple

from potmath._kernel.equity.starting_hands import ORDERS, Showdowns
from potmath.tournament._choice import DEALT, TRACE, ByHand, PushChoice, row_of, weighed
from potmath.tournament._table import PushFoldTable, SeatsAllIn

# A push or a call feels an overcall only now and then, so it needs fewer samples.
_FEWER = 4


class OvercallShift(NamedTuple):
    """The change for one of the first two players, by hand, and each one's variance."""

    means: ByHand
    variances: ByHand


class Overcalls:
    """The `choices` of the seats behind a push and a call, in order.

    Attributes:
        shifts: The pusher's and the caller's, given that those two are all-in.
        means: Each seat's mean change, given the same.
    """

    def __init__(
        self, table: PushFoldTable, showdowns: Showdowns, choices: Sequence[PushChoice]
    ) -> None:
        self.choices, self._table, self._showdowns = choices, table, showdowns
        self.shifts = [OvercallShift(row_of(0), row_of(0))] * 2
        self.means = [0.0 for _ in table.seats]

    def sample(
        self, pushes: ByHand, calls: ByHand, attempts: int, *, reply: bool
    ) -> Generator[None, None, None]:
        """Measures it all afresh. With `reply`, each free seat first takes its best reply."""
        # A range that is never played stands for aces.
        ranges = [[max(weights[0], TRACE), *weights[1:]] for weights in (pushes, calls)]
        others = [self._showdowns.meet(weights)[0] for weights in reversed(ranges)]
        both = weighed(
            DEALT, [own * other for own, other in zip(ranges[0], others[0], strict=True)]
        )
        self.shifts = [OvercallShift(row_of(0), row_of(0))] * 2
        self.means = [0.0 for _ in self._table.seats]
        joining = []
        for choice in reversed(self.choices):
            joins = yield from self._sample_third(choice, ranges, attempts, reply=reply)
            joining.append(joins)
            for role in (0, 1):
                yield from self._sample_shift(choice, role, ranges, others[role], attempts, joins)
        waiting = both
        for choice, joins in zip(self.choices, reversed(joining), strict=True):
            choice.arriving = [waiting * share for share in choice.arriving]
            waiting *= 1 - joins

    def _sample_third(
        self, choice: PushChoice, ranges: Sequence[ByHand], attempts: int, *, reply: bool
    ) -> Generator[None, None, float]:
        """Returns how often the seat overcalls."""
        counts, _ = yield from self._showdowns.sample(ranges[0], ranges[1], attempts)
        changes = self._changes(choice.all_in, (choice.seat, *choice.all_in[:2]))
        own, met = [change[choice.seat] for change in changes], [sum(row) for row in counts]
        means = [weighed(row, own) / (n or 1) for row, n in zip(counts, met, strict=True)]
        choice.gains = [mean - self.means[choice.seat] for mean in means]
        choice.error = median(_errors(counts, own, means))
        if reply and choice.freedom == "free":
            choice.shares = [float(gain > 0) for gain in choice.gains]

        total = weighed(DEALT, met) or 1
        choice.arriving = [dealt * n / total for dealt, n in zip(DEALT, met, strict=True)]
        joins = min(weighed(choice.arriving, choice.shares), 1)
        calling = [dealt * share / total for dealt, share in zip(DEALT, choice.shares, strict=True)]
        endings = [weighed(calling, column) for column in zip(*counts, strict=True)]
        self.means = [
            weighed(endings, column) + (1 - joins) * later
            for column, later in zip(zip(*changes, strict=True), self.means, strict=True)
        ]
        return joins

    def _sample_shift(
        self,
        choice: PushChoice,
        role: int,
        ranges: Sequence[ByHand],
        met: ByHand,
        attempts: int,
        joins: float,
    ) -> Generator[None, None, None]:
        if not any(choice.shares):
            return
        seat, other = choice.all_in[role], choice.all_in[1 - role]
        sample = self._showdowns.sample(ranges[1 - role], choice.shares, attempts // _FEWER)
        counts, worth = yield from sample
        changes = self._changes(choice.all_in, (seat, other, choice.seat))
        own, later, passes = [change[seat] for change in changes], self.shifts[role], 1 - joins
        squares, shift = [change**2 for change in own], OvercallShift([], [])
        for row, chance, mean, variance in zip(counts, met, *later, strict=True):
            scale = chance and worth / chance
            shift.means.append(scale * weighed(row, own) + passes * mean)
            shift.variances.append(scale**2 * weighed(row, squares) + passes**2 * variance)
        self.shifts[role] = shift

    def _changes(self, all_in: SeatsAllIn, sampled: SeatsAllIn) -> list[list[float]]:
        """For each of `ORDERS` among the `sampled` seats, what the third changes for every seat."""
        changes = []
        for order in ORDERS:
            strengths = dict(zip(sampled, order, strict=True))
            three = self._table.result(strengths)
            two = self._table.result({seat: strengths[seat] for seat in all_in[:2]})
            changes.append([a - b for a, b in zip(three, two, strict=True)])
        return changes


def _errors(counts: Sequence[Sequence[int]], figures: ByHand, means: ByHand) -> Iterator[float]:
    squares = [figure**2 for figure in figures]
    for row, mean in zip(counts, means, strict=True):
        met = sum(row) or 1
        yield sqrt(max(weighed(row, squares) / met - mean**2, 0) / met)
