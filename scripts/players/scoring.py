"""How well the model's ranges foretell real cards, on hands that it was not fitted to."""

from collections.abc import Sequence
from math import comb, log2, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from potmath._pauses import finish
from potmath.cards import Card, Combo
from potmath.histories import Hand
from potmath.ranges import Range
from potmath.review._pools import Habits
from potmath.review._tracking import Step, Tracker, steps_of
from scripts.bench.measure import heading, judged, row
from scripts.players.samples import always_known, known_seats

_WORST = -10  # bits
_RULED_OUT = -6  # bits: 64 times less likely than with any two cards
_BLUFF = 0.35  # equity
_RIVER_BETS = {"River, up to 40%": 0.4, "River, up to 80%": 0.8, "River, more": float("inf")}
_MULTIWAY = "Multiway"


class Wager(NamedTuple):
    kind: str
    expected: float
    was_bluff: bool


class Score(NamedTuple):
    """The bits of each seat that is always known: as the flop is dealt, and at the end."""

    bits: list[tuple[float, float]]
    wagers: list[Wager]


def score(habits: Habits, hand: Hand) -> Score:
    known, tracker = known_seats(hand), Tracker(hand, habits)
    first, last, wagers = dict[int, float](), dict[int, float](), []
    for step in steps_of(hand):
        seat, action = step.betting.player, step.action
        is_scored = bool(action and step.board) and seat in known and always_known(hand, seat)
        if is_scored and seat not in first:
            first[seat] = last[seat] = _bits(
                tracker.range(seat, step.board), known[seat], step.board
            )
        if not (seen := finish(tracker.take(step))) or seat not in known or not action:
            continue
        now = tracker.range(seat, step.board)
        if is_scored:
            last[seat] = _bits(now, known[seat], step.board)
        # Whether a river bet is called does not depend on its cards, so those shown are fair.
        if (kind := _kind(step)) and (is_scored or len(step.board) == 5):
            bluffs = now.only(combo for combo, equity in seen.equities.items() if equity < _BLUFF)
            wagers.append(Wager(kind, bluffs.combos / now.combos, known[seat] in bluffs.weights))
    return Score([(first[seat], last[seat]) for seat in first], wagers)


def _kind(step: Step) -> str | None:
    """The row of the table of bluffs that an action after the flop counts in."""
    action, betting = step.action, step.betting
    if action and action.aggressive and len(betting.live) > 2:
        return _MULTIWAY
    if action and action.kind == "bet" and len(step.board) == 5:
        size = float(action.amount / betting.pot)
        return next(kind for kind, most in _RIVER_BETS.items() if size <= most)
    return None


def _bits(hands: Range, real: Combo, board: Sequence[Card]) -> float:
    return max(log2(hands.weights[real] / hands.combos * comb(52 - len(board), 2)), _WORST)


def report(pool: str, scores: Sequence[Score]) -> None:
    bits = [pair for each in scores for pair in each.bits]
    early, later = [first for first, _ in bits], [last - first for first, last in bits]
    ruled_out = fmean(last < _RULED_OUT for _, last in bits)
    heading(
        "Pool",
        "Hands",
        "Bits by the flop",
        "Target",
        "More after it",
        "Target",
        "Ruled out",
        "Target",
    )
    row(
        pool,
        f"{len(bits):,}",
        *(_mean(early), judged("0.6", fmean(early) >= 0.6)),
        *(_mean(later), judged("0.2", fmean(later) >= 0.2)),
        *(f"{ruled_out:.1%}", judged("2%", ruled_out <= 0.02)),
    )
    heading("Wager", "Count", "Bluffs expected", "Bluffs shown")
    for kind in (*_RIVER_BETS, _MULTIWAY):
        wagers = [wager for each in scores for wager in each.wagers if wager.kind == kind]
        shown = _mean([100 * wager.was_bluff for wager in wagers], 0)
        row(kind, f"{len(wagers)}", f"{fmean(each.expected for each in wagers):.0%}", f"{shown}%")


def _mean(figures: Sequence[float], places: int = 2) -> str:
    return f"{fmean(figures):.{places}f} ± {stdev(figures) / sqrt(len(figures)):.{places}f}"
