"""The game once it is folded to one seat. Folded cards go back, so it stands alone."""

from collections.abc import Callable, Generator, Iterator, Sequence
from math import sqrt
from operator import mul
from statistics import median

from potmath._kernel.equity.starting_hands import Showdowns
from potmath.tournament._choice import DEALT, TRACE, ByHand, PushChoice, row_of, weighed
from potmath.tournament._overcalls import Overcalls
from potmath.tournament._table import PushFoldTable, SeatsAllIn

_MOST_ITERATIONS = 2000
_BETWEEN_CHECKS = 12
# In tolerances: the gain past which a hand may not mix, and the error allowed once it does not.
_CLEAR, _PURE_SLACK = 100, 3
# Each round solves pushes and calls, then overcalls. These say how roughly.
_ROUGHNESS = (16, 8, 3, 1)


class _Reply:
    """One seat's reply to the push, when those between have folded."""

    def __init__(
        self,
        table: PushFoldTable,
        showdowns: Showdowns,
        choice: PushChoice,
        behind: list[PushChoice],
    ) -> None:
        self.choice, self.overcalls = choice, Overcalls(table, showdowns, behind)
        self._showdowns, self._is_last = showdowns, not behind
        pusher, caller = choice.all_in
        self._lost, self._tied, self._won = (
            table.result({pusher: strength, caller: 1}) for strength in range(3)
        )
        self.pushes = row_of(0)
        self.look()

    def look(self) -> None:
        """Notes how often each of the pusher's hands is called, and wins, and ties."""
        self.called, self._wins, self._ties = self._showdowns.meet(self.choice.shares)

    def values(self, seat: int, if_folds: ByHand, shifts: ByHand) -> ByHand:
        """A seat's result before this reply, by the pusher's hand."""
        lost = self._lost[seat]
        won, tied = self._won[seat] - lost, self._tied[seat] - lost
        rows = zip(if_folds, self.called, self._wins, self._ties, shifts, strict=True)
        return [
            passed + called * (lost + shift - passed) + wins * won + ties * tied
            for passed, called, wins, ties, shift in rows
        ]

    def judge(self, if_folds: ByHand) -> None:
        """Sets the caller's gains, given its result from folding, by the pusher's hand."""
        seat = self.choice.seat
        lost = self._won[seat]
        won, tied = self._lost[seat] - lost, self._tied[seat] - lost
        met, wins, ties = self._showdowns.meet(self.pushes)
        if self._is_last:  # A fold ends the hand, whatever the pusher holds.
            lost, folded = lost - if_folds[0], row_of(0)
        else:
            folded, _, _ = self._showdowns.meet(list(map(mul, self.pushes, if_folds)))
        rows = zip(met, wins, ties, folded, self.overcalls.shifts[1].means, strict=True)
        self.choice.gains = [
            lost + shift + (wins * won + ties * tied - folded) / met
            for met, wins, ties, folded, shift in rows
        ]
        self.choice.arriving = list(map(mul, DEALT, met))


class Opening:
    """`if_folds` is each seat's result when the `seat` folds too."""

    def __init__(
        self,
        table: PushFoldTable,
        showdowns: Showdowns,
        seat: int,
        if_folds: Sequence[float],
        choice_of: Callable[[SeatsAllIn], PushChoice],
    ) -> None:
        self.push, self._if_folds, self._table = choice_of((seat,)), if_folds, table
        self._steal, self._calls = table.result({seat: 0}), []
        for caller in table.seats[seat + 1 :]:
            behind = [choice_of((seat, caller, third)) for third in table.seats[caller + 1 :]]
            self._calls.append(_Reply(table, showdowns, choice_of((seat, caller)), behind))
        self._learners = [self.push, *(call.choice for call in self._calls)]
        self._overcalls = [each for call in self._calls for each in call.overcalls.choices]
        self.choices = self._learners + self._overcalls

    def solve(self, tolerance: float, attempts: int) -> Generator[float, None, None]:
        """Yields the share that is done. The last sample only measures, so it is independent."""
        rounds = [(roughness, True) for roughness in _ROUGHNESS if self._overcalls] + [(1, False)]
        done, total = 0.0, sum(1 / roughness for roughness, _ in rounds)
        for roughness, reply in rounds:
            yield from (done for _ in self._converge(tolerance * roughness**2))
            for call in self._calls:
                shares, size = call.choice.shares, attempts // roughness
                steps = call.overcalls.sample(call.pushes, shares, size, reply=reply)
                yield from (done for _ in steps)
                done += 1 / roughness / total / len(self._calls)
        self._judge()
        self._note_errors()

    def results(self) -> list[float]:
        """Each seat's mean result."""
        pushing = [dealt * share for dealt, share in zip(DEALT, self.push.shares, strict=True)]
        results = []
        for seat, if_folds in enumerate(self._if_folds):
            values = row_of(self._steal[seat])
            for call in reversed(self._calls):
                values = call.values(seat, values, row_of(call.overcalls.means[seat]))
            results.append(if_folds + weighed(pushing, [value - if_folds for value in values]))
        return results

    def _converge(self, tolerance: float) -> Iterator[None]:
        """Until no free seat can gain more than `tolerance` each time that it has its choice."""
        for choice in self._learners:
            choice.forget()
        for iteration in range(1, _MOST_ITERATIONS + 1):
            self._judge(iteration)
            if iteration % _BETWEEN_CHECKS and iteration < _MOST_ITERATIONS:
                continue
            latest = [choice.shares for choice in self._learners]
            self._adopt([choice.average() for choice in self._learners])
            self._judge()
            yield
            if iteration == _MOST_ITERATIONS:
                return
            if self._is_within(tolerance):
                # An average keeps a little of hands that early steps played by mistake.
                self._adopt([choice.purified(_CLEAR * tolerance) for choice in self._learners])
                self._judge()
                if self._is_within(_PURE_SLACK * tolerance):
                    return
            self._adopt(latest)

    def _is_within(self, tolerance: float) -> bool:
        free = (choice for choice in self._learners if choice.freedom == "free")
        return all(choice.deviation <= tolerance * choice.chance for choice in free)

    def _adopt(self, shares: Sequence[ByHand]) -> None:
        for choice, row in zip(self._learners, shares, strict=True):
            choice.shares = row
        for call in self._calls:
            call.look()

    def _judge(self, iteration: int = 0) -> None:
        """Sets every gain, from the last seat back. In an `iteration`, each seat learns from it."""
        pusher, reach = self.push.seat, self.push.shares
        for call in self._calls:
            call.pushes = [weight or TRACE for weight in reach]
            if call is not self._calls[-1]:
                reach = [w * (1 - called) for w, called in zip(reach, call.called, strict=True)]
        values = {seat: row_of(self._steal[seat]) for seat in self._table.seats[pusher:]}
        for call in reversed(self._calls):
            call.judge(values.pop(call.choice.seat))
            if iteration:
                call.choice.learn(iteration)
                call.look()
            shifts, means = call.overcalls.shifts[0].means, call.overcalls.means
            for seat, if_folds in values.items():
                shift = shifts if seat == pusher else row_of(means[seat])
                values[seat] = call.values(seat, if_folds, shift)
        folding = self._if_folds[pusher]
        self.push.gains = [value - folding for value in values[pusher]]
        if iteration:
            self.push.learn(iteration)

    def _note_errors(self) -> None:
        variances = row_of(0)
        for call in reversed(self._calls):
            of_pusher, of_caller = call.overcalls.shifts
            call.choice.error = sqrt(median(of_caller.variances))
            rows = zip(call.called, of_pusher.variances, variances, strict=True)
            variances = [called**2 * own + (1 - called) ** 2 * later for called, own, later in rows]
        self.push.error = sqrt(median(variances))
