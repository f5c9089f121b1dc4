"""Habits: what a player does in one kind of spot more often than chance explains."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from math import fsum, sqrt
from typing import NamedTuple

from potmath.leaks._spots import SPOTS
from potmath.leaks._verdicts import JudgedPart, Verdict

# About a hundred habits are tried. At this many standard errors, chance alone would name one of
# them in fewer than one report in twenty.
_SURE = 3.3
_LEAST_SLIPS = 5
_SEATS = {
    "SB": "in the small blind",
    "BB": "in the big blind",
    "BTN": "on the button",
    "CO": "in the cutoff",
}
_EARLY = "in early seats"
_BY_SEAT = ("first-in", "open")


class Entry(NamedTuple):
    """A decision, with the part of the hand that it is in."""

    hand: JudgedPart
    verdict: Verdict


class Leak(NamedTuple):
    """A costly habit.

    Attributes:
        name: For programs, like `open/SB/1`: the spot, the seat and the choice.
        words: Like “You call too often against opens in the small blind”.
        spot: One of `SPOTS`.
        seat: Like `SB`, `early` for those before the cutoff, or "" for all.
        cost: In big blinds per 100 hands.
        error: Either side of that, 19 times in 20, from the luck of the sample.
        chances: How often the spot came up.
        taken: The share of those in which this choice was made.
        solver: The solver's share, with the same cards in the same spots.
        entries: The decisions that it cost, the costliest first.
        lesson: By the last part of its address.
    """

    name: str
    words: str
    spot: str
    seat: str
    cost: float
    error: float
    chances: int
    taken: float
    solver: float
    entries: Sequence[Entry]
    lesson: str


def is_sure(gaps: Sequence[float]) -> bool:
    """Whether choices (1 or 0) less the solver's shares add up to more than chance explains.

    The variance is midway between that of the solver's own mixing and that of the gaps seen.
    """
    return fsum(gaps) >= _SURE * sqrt(fsum(map(abs, gaps)) / 2) > 0


def group_of(entry: Entry) -> tuple[str, str]:
    """The spot, and the seat where that matters, in which a habit is looked for."""
    spot, seat = entry.verdict.spot, entry.hand.seat
    return spot, (seat if seat in _SEATS else "early") if spot in _BY_SEAT else ""


def leaks_in(entries: Iterable[Entry], hands: int) -> list[Leak]:
    """The costliest first."""
    groups: dict[tuple[str, str], list[Entry]] = defaultdict(list)
    for entry in entries:
        if entry.verdict.solver:
            groups[group_of(entry)].append(entry)
    found = (
        leak for (spot, seat), group in groups.items() for leak in _leaks(spot, seat, group, hands)
    )
    return sorted(found, key=lambda leak: -leak.cost)


def _leaks(spot: str, seat: str, group: Sequence[Entry], hands: int) -> Iterator[Leak]:
    costly = [entry for entry in group if entry.verdict.counted]
    for choice in range(3):
        slips = [entry for entry in costly if entry.verdict.choice == choice]
        if len(slips) < _LEAST_SLIPS:
            continue
        expected = [entry.verdict.solver[choice] for entry in group if entry.verdict.solver]
        gaps = [(e.verdict.choice == choice) - p for e, p in zip(group, expected, strict=True)]
        if not is_sure(gaps):
            continue
        slips.sort(key=lambda entry: -entry.verdict.loss)
        losses, count = [entry.verdict.loss for entry in slips], len(group)
        yield Leak(
            f"{spot}/{seat}/{choice}",
            _words(spot, seat, choice),
            spot,
            seat,
            100 * fsum(losses) / hands,
            196 * sqrt(fsum(loss**2 for loss in losses)) / hands,
            count,
            (fsum(gaps) + fsum(expected)) / count,
            fsum(expected) / count,
            slips,
            SPOTS[spot].lessons[choice],
        )


def _words(spot: str, seat: str, choice: int) -> str:
    kind = SPOTS[spot]
    verb = ("fold", kind.passive, kind.aggressive)[choice]
    habit = f"You {verb} too often {kind.where}"
    if spot == "first-in":
        habit = f"You {verb} too often" if choice else "You open too few hands"
    return f"{habit} {_SEATS.get(seat, _EARLY)}" if seat else habit
