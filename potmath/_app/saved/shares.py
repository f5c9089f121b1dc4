"""Which browser earned which part of a score, so that an import counts no answer twice.

Totals alone cannot tell an old backup of this browser from another browser's work. So each browser
counts under a random name, and a file carries the share of every name that it has met.
"""

import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

StoredCounters: TypeAlias = dict[str, int]
Totals: TypeAlias = dict[str, StoredCounters]  # by kind of question

UNNAMED = ""  # what was counted before there were names
LARGEST = 2**53 - 1  # JavaScript reads these too, and holds whole numbers exactly only this far.
_NOT_A_SUM = "streak"


class Gain(NamedTuple):
    """What an import added to one counter of one browser's share."""

    browser: str
    kind: str
    counter: str
    amount: int


def new_id() -> str:
    return os.urandom(8).hex()


@dataclass
class Shares:
    """This browser's share, under the name `own`, is whatever the `others` leave of the totals."""

    own: str = UNNAMED
    others: dict[str, Totals] = field(default_factory=dict)

    def claim(self, totals: Totals) -> None:
        """Takes a name if there is none, which must come before anything is added to `totals`."""
        if self.own == UNNAMED:
            self.others, self.own = self.of(totals), new_id()

    def of(self, totals: Totals) -> dict[str, Totals]:
        """Every browser's share, this one's included."""
        shares = {name: share for name, share in self.others.items() if name != self.own}
        own: Totals = {}
        for kind, counters in totals.items():
            for counter, total in counters.items():
                theirs = sum(share.get(kind, {}).get(counter, 0) for share in shares.values())
                if counter != _NOT_A_SUM and total > theirs:
                    own.setdefault(kind, {})[counter] = total - theirs
        return shares | {self.own: own} if own else shares

    def merge(self, totals: Totals, given: dict[str, Totals]) -> list[Gain]:
        """Adds to `totals` what is new in the `given` shares."""
        known = self.of(totals)
        gains = [
            Gain(browser, kind, *more)
            for browser, share in given.items()
            for kind, counters in share.items()
            for more in _beyond(counters, known.get(browser, {}).get(kind, {}))
        ]
        if gains:
            self.claim(totals)
        for gain in gains:
            _add(totals, gain)
            if gain.browser != self.own:
                _add(self.others.setdefault(gain.browser, {}), gain)
        return gains

    def take_back(self, totals: Totals, gain: Gain) -> None:
        """A reset may have taken it already, and what was counted since then stays."""
        share = self.others.get(gain.browser, {})
        if amount := min(gain.amount, share.get(gain.kind, {}).get(gain.counter, 0)):
            for counted in (totals, share):
                _add(counted, gain._replace(amount=-amount))
            if not share:
                del self.others[gain.browser]


def _beyond(given: StoredCounters, known: StoredCounters) -> Iterator[tuple[str, int]]:
    """The least that makes `known` hold as many right answers, misses and the rest as `given`."""

    def misses(counters: StoredCounters) -> int:
        return max(counters.get("asked", 0) - counters.get("right", 0), 0)

    more = {name: max(count - known.get(name, 0), 0) for name, count in given.items()}
    more["asked"] = more.get("right", 0) + max(misses(given) - misses(known), 0)
    return ((name, count) for name, count in more.items() if count)


def _add(totals: Totals, gain: Gain) -> None:
    counters = totals.setdefault(gain.kind, {})
    counters[gain.counter] = min(max(counters.get(gain.counter, 0), 0) + gain.amount, LARGEST)
    if counters[gain.counter] <= 0:
        del counters[gain.counter]
    if not counters.keys() - {_NOT_A_SUM}:
        del totals[gain.kind]
