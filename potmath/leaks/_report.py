"""Adding up verdicts."""

import csv
import io
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cached_property
from math import fsum
from typing import NamedTuple

from potmath.leaks._habits import Entry, is_sure, leaks_in
from potmath.leaks._verdicts import JudgedPart, Verdict

# Each usual statistic's chances, and the choice that it counts.
_RATES: dict[str, tuple[Callable[[Verdict], bool], int]] = {
    "Opens": (lambda v: v.spot == "first-in", 2),
    "Limps": (lambda v: v.spot == "first-in", 1),
    "Calls an open": (lambda v: v.spot == "open", 1),
    "3-bets": (lambda v: v.spot == "open", 2),
    "Folds to a 3-bet": (lambda v: v.spot == "3-bet", 0),
    "C-bets": (lambda v: v.spot == "c-bet", 2),
    "Folds to a c-bet": (lambda v: v.spot == "facing-c-bet", 0),
    "Check-raises": (lambda v: v.checked and v.spot != "raised", 2),
    "Calls a river bet": (lambda v: v.spot == "river-bet", 1),
}
_MAY_WAIT = 0.1
_PERIODS, _LEAST_IN_A_PERIOD = 12, 200
_CSV_FIELDS = ("street", "spot", "board", "action", "best", "loss", "error", "grade", "why")


class Rate(NamedTuple):
    """How often a choice was `taken`, beside the `solver` with the same cards in the same spots.

    `seat` is a `JudgedPart.position`, or "" for all. It is `off` if chance cannot explain the gap.
    """

    name: str
    seat: str
    chances: int
    taken: float
    solver: float
    off: bool


class Period(NamedTuple):
    """A run of hands in order of time, from `start` on, and its loss in big blinds per 100."""

    start: str
    hands: int
    loss_per_100: float


class Report:
    """Where the money goes, in big blinds. It can be made at any point of the judging.

    The largest pots are judged first, and a pot grows by calls and bets, so those would seem too
    frequent. Say how many parts after the flop are `waiting`, and until nine in ten are judged,
    `leaks` and `rates` keep to the play before it.

    Attributes:
        preflop_only: Whether they do so.
        hands: How many have been judged, before the flop at least.
        entries: Every decision, in the order of the parts.
        judged: The share of those that have a verdict.
        loss_per_100: Against the best options, leaving out what is within the error.
        rake_per_100: What the hero paid.
        leaks: The habits that chance does not explain, the costliest first.
    """

    def __init__(self, parts: Iterable[JudgedPart], waiting: int = 0) -> None:
        self._parts = list({(part.key, part.part): part for part in parts}.values())
        self.hands = len({part.key for part in self._parts})
        self.entries = [Entry(part, each) for part in self._parts for each in part.verdicts]
        verdicts, hundreds = [entry.verdict for entry in self.entries], self.hands / 100 or 1
        self.judged = sum(bool(each.best) for each in verdicts) / (len(verdicts) or 1)
        self.loss_per_100 = fsum([each.counted for each in verdicts if each.loss]) / hundreds
        self.rake_per_100 = fsum(part.rake for part in self._parts) / hundreds
        later = sum(part.part == "postflop" for part in self._parts)
        self.preflop_only = waiting > _MAY_WAIT * (later + waiting)
        self._unbiased = self.entries
        if self.preflop_only:
            self._unbiased = [entry for entry in self.entries if entry.hand.part == "preflop"]
        self.leaks = leaks_in(self._unbiased, self.hands)

    @cached_property
    def costliest(self) -> list[Entry]:
        """The mistakes, from the largest loss down."""
        mistakes = (entry for entry in self.entries if entry.verdict.mistake)
        return sorted(mistakes, key=lambda entry: -entry.verdict.loss)

    @cached_property
    def rates(self) -> list[Rate]:
        """The usual frequencies, for all seats and then for each."""
        rates = []
        for name, (is_chance, choice) in _RATES.items():
            by_seat: dict[str, list[tuple[bool, float]]] = defaultdict(list)
            for hand, verdict in self._unbiased:
                if verdict.solver and is_chance(verdict):
                    for seat in ("", hand.position):
                        by_seat[seat].append((verdict.choice == choice, verdict.solver[choice]))
            for seat, pairs in by_seat.items():
                taken, solver = (fsum(column) / len(pairs) for column in zip(*pairs, strict=True))
                sign = 1 if taken > solver else -1
                is_off = is_sure([sign * (took - share) for took, share in pairs])
                rates.append(Rate(name, seat, len(pairs), taken, solver, is_off))
        return rates

    @cached_property
    def periods(self) -> list[Period]:
        """The hands that have a time, in up to twelve runs of about equal length."""
        losses: dict[tuple[str, str], float] = defaultdict(float)
        for part in self._parts:
            if part.time:
                losses[part.time, part.key] += fsum(each.counted for each in part.verdicts)
        order = sorted(losses)
        count = min(max(len(order) // _LEAST_IN_A_PERIOD, 1), _PERIODS, len(order))
        runs = (
            order[len(order) * at // count : len(order) * (at + 1) // count] for at in range(count)
        )
        return [
            Period(run[0][0], len(run), 100 * fsum(map(losses.__getitem__, run)) / len(run))
            for run in runs
        ]

    def csv(self) -> str:
        """A row for each decision. A spreadsheet can take no name for a formula or a number."""
        text = io.StringIO()
        writer = csv.writer(text)
        writer.writerow(["hand", "time", "player", "seat", "cards", *_CSV_FIELDS])
        for hand, verdict in self.entries:
            name = hand.player if hand.player[:1].isalpha() else f"'{hand.player}"
            figures = (getattr(verdict, field) for field in _CSV_FIELDS)
            writer.writerow([hand.key, hand.time, name, hand.seat, hand.cards, *figures])
        return text.getvalue()
