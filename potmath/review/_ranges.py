"""The ranges that real players would hold in a hand. They use nobody's hole cards."""

from collections.abc import Generator

from potmath.errors import InputError, quoted
from potmath.histories import Hand
from potmath.play import FOLD
from potmath.play._actions import STREETS, Street
from potmath.ranges import Range
from potmath.review._cache import StreetCache
from potmath.review._history import checked_seat
from potmath.review._pools import Pool
from potmath.review._settings import Settings
from potmath.review._tracking import Step, Tracker, steps_of


def range_of(
    hand: Hand, seat: int, street: Street | None = None, *, pool: Pool = "low-stakes"
) -> Range:
    """What a real player in a seat would hold as a `street` is dealt, or at the end of the hand.

    The likeliest combo has a weight of 1, and only those that the board blocks have none.

    Raises:
        InputError: If the seat is not at the table, or the hand has no such street.
    """
    seat, steps = checked_seat(hand, seat), list(steps_of(hand))
    if street is not None:
        starts = (at for at, step in enumerate(steps) if STREETS.get(len(step.board)) == street)
        if (start := next(starts, None)) is None:
            raise InputError(f"This hand has no street called {quoted(str(street))}.", "street")
        steps = steps[: start + 1]
    return _tracked(hand, steps, pool, seat).range(seat, steps[-1].board)


def ranges_at(hand: Hand, move: int, *, pool: Pool = "low-stakes") -> dict[int, Range]:
    """The range of each seat that is still in, once the hand has had `move` actions."""
    steps = list(steps_of(hand))
    end = next((at for at, step in enumerate(steps) if step.move == move), len(steps) - 1)
    tracker, last = _tracked(hand, steps[: end + 1], pool, None), steps[end]
    return {seat: tracker.range(seat, last.board) for seat in last.betting.live}


def range_steps(
    hand: Hand, seat: int, *, pool: Pool = "low-stakes"
) -> Generator[float, None, list[dict[int, Range]]]:
    """`ranges_at` for each count of actions, for as long as a seat is in. It pauses often.

    If that seat folds, the last of them also has the hands that it would fold.
    """
    seat, found = checked_seat(hand, seat), list[dict[int, Range]]()
    habits = Settings("real", "sketch", pool, StreetCache()).checked().habits
    tracker, ranges, board = Tracker(hand, habits, seat), dict[int, Range](), None
    for step in (each for each in steps_of(hand) if each.action):
        if step.board != board:
            board = step.board
            ranges = {each: tracker.range(each, board) for each in step.betting.live}
        found.append(ranges)
        yield from tracker.take(step)
        actor, has_folded = step.betting.player, step.action == FOLD
        ranges = {each: hands for each, hands in ranges.items() if each != actor}
        if actor == seat or not has_folded:
            ranges[actor] = tracker.range(actor, step.board)
        if actor == seat and has_folded:
            break
    return [*found, ranges]


def _tracked(hand: Hand, steps: list[Step], pool: Pool, watched: int | None) -> Tracker:
    """Up to the last of the steps, which is not taken."""
    habits = Settings("real", "sketch", pool, StreetCache()).checked().habits
    tracker = Tracker(hand, habits, watched)
    for step in steps[:-1]:
        for _ in tracker.take(step):
            pass
    return tracker
